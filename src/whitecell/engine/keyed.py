"""Dice that players can check. docs/dice.md gives this method to them, so it is part of the file format."""

import hashlib
import hmac
import json
import os
from collections.abc import Mapping
from itertools import count

_HASHES = 2**256


def new_seed(number: int | None = None) -> str:
    """256 random bits in hex, or for demos and tests the same bits every time for the same number."""
    return os.urandom(32).hex() if number is None else hashlib.sha256(f"whitecell {number}".encode()).hexdigest()


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def secret(seed: str, phrases: Mapping[str, str]) -> bytes:
    mixed = json.dumps([seed, phrases], sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(mixed.encode()).digest()


def keyed_faces(secret: bytes, key: str, draw: int, sides: tuple[int, ...]) -> tuple[int, ...]:
    """`draw` is 0 unless the umpire has called for fresh dice after a rewind."""
    return tuple(_face(secret, f"{key}|{draw}|{die}", size) for die, size in enumerate(sides))


def _face(secret: bytes, message: str, sides: int) -> int:
    numbers = (int.from_bytes(hmac.digest(secret, f"{message}|{attempt}".encode(), "sha256")) for attempt in count())
    # Hashes past the last whole multiple of `sides` would favour the low faces.
    return next(number for number in numbers if number < _HASHES - _HASHES % sides) % sides + 1
