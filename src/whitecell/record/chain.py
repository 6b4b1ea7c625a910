"""How the record is written as text and hashed."""

import hashlib
import json
from typing import Any


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)


def link(previous: str, text: str) -> str:
    """The next hash of a chain."""
    return hashlib.sha256(f"{previous}\n{text}".encode()).hexdigest()
