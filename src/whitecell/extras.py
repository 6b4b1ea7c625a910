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
        advice = (
            f'It is in the "{name}" extra. To get every extra, in Whitecell\'s folder: uv tool install --force ".[all]"'
        )
        raise Refusal(f"{purpose} needs {missing.name}, which is not installed", advice) from None
