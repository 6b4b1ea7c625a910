"""Air attacks on ships for Command at Sea."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from whitecell.engine.game import Game, Sheet
from whitecell.games.cas.options import Options
from whitecell.games.cas.questions import QUESTIONS
from whitecell.games.cas.tables import Tables


def _sheets(sheets: Sequence[Sheet]) -> Mapping[str, Any]:
    from whitecell.games.cas.house_sheets import tables_in

    return tables_in(sheets)


GAME = Game(
    name="cas",
    title="Command at Sea air attacks",
    credit="From Larry Bond's draft changes to Command at Sea, 3rd edition (Clash of Arms), in The Naval SITREP 25.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play_at=f"{__name__}.play:Battle",
    trials_at=f"{__name__}.trials:TRIALS",
    sheets=_sheets,
)
