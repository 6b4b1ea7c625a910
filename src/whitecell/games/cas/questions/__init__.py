"""The questions that can be asked with nothing set up."""

from whitecell.engine.game import Question

QUESTIONS = (
    Question("aa", f"{__name__}.defence:Formation"),
    Question("strike", f"{__name__}.raid:Raid"),
    Question("best-plot", f"{__name__}.advising:Defence"),
    Question("best-briefing", f"{__name__}.advising:Offence"),
)
