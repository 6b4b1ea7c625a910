"""Satellites and UAVs for Global Thunder."""

from pathlib import Path
from typing import TYPE_CHECKING

from whitecell.engine.game import Game
from whitecell.games.thunder.options import Options
from whitecell.games.thunder.questions import QUESTIONS
from whitecell.games.thunder.tables import Tables

if TYPE_CHECKING:
    from whitecell.engine.trials import Trials
    from whitecell.games.thunder.play import Campaign


def _play() -> "Campaign":
    from whitecell.games.thunder.play import Campaign

    return Campaign()


def _trials() -> "Trials":
    from whitecell.games.thunder.trials import TRIALS

    return TRIALS


GAME = Game(
    name="thunder",
    title="Global Thunder reconnaissance",
    credit=(
        "From Satellites & UAVs, the unsigned rules of the Global Thunder play-by-email game. "
        "Towns are from GeoNames (CC BY 4.0), and coastlines from Natural Earth."
    ),
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play=_play,
    trials=_trials,
)
