"""ECM clouds for Star Fleet Battles."""

from pathlib import Path

from whitecell.engine.game import Game
from whitecell.games.sfb.options import Options
from whitecell.games.sfb.questions import QUESTIONS
from whitecell.games.sfb.tables import Tables

GAME = Game(
    name="sfb",
    title="Star Fleet Battles ECM clouds",
    credit="From (IP5), an unsigned fan rule for Star Fleet Battles, by Stephen V. Cole and Amarillo Design Bureau.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play_at=f"{__name__}.play:Play",
    trials_at=f"{__name__}.trials:TRIALS",
    screens_at=f"{__name__}.screens:Screens",
    automatic_at=f"{__name__}.automatic:Player",
)
