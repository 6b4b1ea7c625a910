"""ECM clouds for Star Fleet Battles."""

from pathlib import Path
from typing import TYPE_CHECKING

from whitecell.engine.game import Game
from whitecell.games.sfb.options import Options
from whitecell.games.sfb.questions import QUESTIONS
from whitecell.games.sfb.tables import Tables

if TYPE_CHECKING:
    from whitecell.engine.trials import Trials
    from whitecell.games.sfb.play import Battle


def _play() -> "Battle":
    from whitecell.games.sfb.play import Battle

    return Battle()


def _trials() -> "Trials":
    from whitecell.games.sfb.trials import TRIALS

    return TRIALS


GAME = Game(
    name="sfb",
    title="Star Fleet Battles ECM clouds",
    credit="From (IP5), an unsigned fan rule for Star Fleet Battles, by Stephen V. Cole and Amarillo Design Bureau.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play=_play,
    trials=_trials,
)
