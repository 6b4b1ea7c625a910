"""Large libraries that only some commands need."""

from collections.abc import Iterator
from contextlib import contextmanager

from whitecell.refusal import Refusal


@contextmanager
def extra(name: str, purpose: str) -> Iterator[None]:
    """Import an extra's libraries inside this, and a user who lacks them is told what to install."""
    try:
        yield
    except ModuleNotFoundError as missing:
        advice = f'Install Whitecell again with its "{name}" extra. In its folder: uv tool install --force ".[{name}]"'
        raise Refusal(f"{purpose} needs {missing.name}, which is not installed", advice) from None
