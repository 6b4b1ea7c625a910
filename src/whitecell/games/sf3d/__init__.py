"""Electronic warfare for SF3D."""

from pathlib import Path

from whitecell.engine.game import Game
from whitecell.games.sf3d.options import Options
from whitecell.games.sf3d.questions import QUESTIONS
from whitecell.games.sf3d.tables import Tables

GAME = Game(
    name="sf3d",
    title="SF3D electronic warfare",
    credit="From an unsigned fan supplement to SF3D, Hobby Japan's hex game of Kow Yokoyama's Maschinen Krieger.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play_at=f"{__name__}.play:Play",
    trials_at=f"{__name__}.trials:TRIALS",
    screens_at=f"{__name__}.screens:Screens",
    automatic_at=f"{__name__}.automatic:Player",
    showcase=True,
)
