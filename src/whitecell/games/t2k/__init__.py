"""Stealth, ECM and ELINT for Twilight: 2000."""

from pathlib import Path

from whitecell.engine.game import Game
from whitecell.games.t2k.options import Options
from whitecell.games.t2k.questions import QUESTIONS
from whitecell.games.t2k.tables import Tables

GAME = Game(
    name="t2k",
    title="Twilight: 2000 stealth, ECM and ELINT",
    credit="From an unsigned fan supplement whose tasks fit version 2.2 of Game Designers' Workshop's Twilight: 2000.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play_at=f"{__name__}.play:Play",
    trials_at=f"{__name__}.trials:TRIALS",
    automatic_at=f"{__name__}.automatic:Player",
    screens_at=f"{__name__}.screens:Screens",
    sheets_at=f"{__name__}.house_sheets:tables_in",
)
