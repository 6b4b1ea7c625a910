"""Satellites and UAVs for Global Thunder."""

from pathlib import Path

from whitecell.engine.game import Game
from whitecell.games.thunder.options import Options
from whitecell.games.thunder.questions import QUESTIONS
from whitecell.games.thunder.tables import Tables

GAME = Game(
    name="thunder",
    title="Global Thunder reconnaissance",
    credit=(
        "From Satellites & UAVs, the unsigned rules of the Global Thunder play-by-email game. "
        "Towns are from GeoNames (CC BY 4.0), airfields from airportsdata (MIT), "
        "and coasts, seas, islands, countries and ports from Natural Earth."
    ),
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play_at=f"{__name__}.play:Play",
    trials_at=f"{__name__}.trials:TRIALS",
    libraries=("astral", "pygeodesy"),
    automatic_at=f"{__name__}.automatic:Player",
    screens_at=f"{__name__}.screens:Screens",
)
