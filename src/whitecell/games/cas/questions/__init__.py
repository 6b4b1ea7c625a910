"""The questions that can be asked with nothing set up."""

from whitecell.engine.game import Question
from whitecell.games.cas.questions import defence, raid

QUESTIONS = (
    Question("aa", defence.Formation, defence.aa),
    Question("strike", raid.Raid, raid.strike),
)
