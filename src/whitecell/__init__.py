"""An umpire for electronic warfare, stealth and reconnaissance in tabletop wargames. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from whitecell.engine.played import OutOfDice
    from whitecell.refusal import Refusal
    from whitecell.reports.reports import report_text
    from whitecell.study.simulation import simulate
    from whitecell.study.sweep import compare
    from whitecell.umpire.asking import Answer, ask
    from whitecell.umpire.saved_game import SavedGame
    from whitecell.umpire.verifying import verify

__all__ = ["Answer", "OutOfDice", "Refusal", "SavedGame", "ask", "compare", "report_text", "simulate", "verify"]

# Imported on first use, so that the command line loads only what one command needs.
_HOMES = {
    "Answer": "umpire.asking",
    "OutOfDice": "engine.played",
    "Refusal": "refusal",
    "SavedGame": "umpire.saved_game",
    "ask": "umpire.asking",
    "compare": "study.sweep",
    "report_text": "reports.reports",
    "simulate": "study.simulation",
    "verify": "umpire.verifying",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'whitecell' has no attribute {name!r}")
    return getattr(import_module(f"whitecell.{_HOMES[name]}"), name)
