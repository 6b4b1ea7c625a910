"""The questions that can be asked with nothing set up."""

from whitecell.engine.game import Question

QUESTIONS = (
    Question("fire", f"{__name__}.firing:Fire"),
    Question("lock", f"{__name__}.locking:LockOn"),
    Question("damage", f"{__name__}.firing:Volley"),
    Question("allowed", f"{__name__}.permissions:Proposed"),
    Question("pairs", f"{__name__}.fleets:Fleets"),
)
