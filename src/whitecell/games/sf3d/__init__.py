"""Electronic warfare for SF3D."""

from pathlib import Path
from typing import TYPE_CHECKING

from whitecell.engine.game import Game
from whitecell.games.sf3d.options import Options
from whitecell.games.sf3d.questions import QUESTIONS
from whitecell.games.sf3d.tables import Tables

if TYPE_CHECKING:
    from whitecell.engine.trials import Trials
    from whitecell.games.sf3d.play import Battle


def _play() -> "Battle":
    from whitecell.games.sf3d.play import Battle

    return Battle()


def _trials() -> "Trials":
    from whitecell.games.sf3d.trials import TRIALS

    return TRIALS


GAME = Game(
    name="sf3d",
    title="SF3D electronic warfare",
    credit="From an unsigned fan supplement to SF3D, Hobby Japan's hex game of Kow Yokoyama's Maschinen Krieger.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play=_play,
    trials=_trials,
    showcase=True,
)
