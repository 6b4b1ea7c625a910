"""Air attacks on ships for Command at Sea."""

from pathlib import Path

from whitecell.engine.game import Game
from whitecell.games.cas.options import Options
from whitecell.games.cas.questions import QUESTIONS
from whitecell.games.cas.tables import Tables

GAME = Game(
    name="cas",
    title="Command at Sea air attacks",
    credit="From Larry Bond's draft changes to Command at Sea, 3rd edition (Clash of Arms), in The Naval SITREP 25.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play_at=f"{__name__}.play:Play",
    trials_at=f"{__name__}.trials:TRIALS",
    automatic_at=f"{__name__}.automatic:Player",
    screens_at=f"{__name__}.screens:Screens",
    sheets_at=f"{__name__}.house_sheets:tables_in",
    table_sheet_at=f"{__name__}.house_sheets:holds_tables",
)
