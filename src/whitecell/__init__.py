"""An umpire for electronic warfare, stealth and reconnaissance in tabletop wargames. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from whitecell.engine.played import OutOfDice
    from whitecell.refusal import Refusal
    from whitecell.reports.checking import verify_reports
    from whitecell.reports.exports import export_game
    from whitecell.reports.mail import write_packet
    from whitecell.reports.reports import report_text
    from whitecell.study.simulation import simulate
    from whitecell.study.sweep import compare
    from whitecell.umpire.asking import Answer, ask
    from whitecell.umpire.postbag import Postbag
    from whitecell.umpire.saved_game import SavedGame
    from whitecell.umpire.verifying import verify

__all__ = [
    "Answer",
    "OutOfDice",
    "Postbag",
    "Refusal",
    "SavedGame",
    "ask",
    "compare",
    "export_game",
    "report_text",
    "simulate",
    "verify",
    "verify_reports",
    "write_packet",
]

# Imported on first use, so that the command line loads only what one command needs.
_HOMES = {
    "Answer": "umpire.asking",
    "OutOfDice": "engine.played",
    "Postbag": "umpire.postbag",
    "Refusal": "refusal",
    "SavedGame": "umpire.saved_game",
    "ask": "umpire.asking",
    "compare": "study.sweep",
    "export_game": "reports.exports",
    "report_text": "reports.reports",
    "simulate": "study.simulation",
    "verify": "umpire.verifying",
    "verify_reports": "reports.checking",
    "write_packet": "reports.mail",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'whitecell' has no attribute {name!r}")
    return getattr(import_module(f"whitecell.{_HOMES[name]}"), name)
