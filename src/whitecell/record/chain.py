"""How the record is written as text and hashed."""

import hashlib
import json
from typing import Any

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), allow_nan=False)


def canonical(value: Any) -> str:
    return _CANONICAL.encode(value)


def link(previous: str, text: str) -> str:
    """The next hash of a chain."""
    return hashlib.sha256(f"{previous}\n{text}".encode()).hexdigest()
