"""Stealth, ECM and ELINT for Twilight: 2000."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from whitecell.engine.game import Game, Sheet
from whitecell.games.t2k.options import Options
from whitecell.games.t2k.questions import QUESTIONS
from whitecell.games.t2k.tables import Tables


def _sheets(sheets: Sequence[Sheet]) -> Mapping[str, Any]:
    from whitecell.games.t2k.sheets import platforms_in

    return platforms_in(sheets)


GAME = Game(
    name="t2k",
    title="Twilight: 2000 stealth, ECM and ELINT",
    credit="From an unsigned fan supplement whose tasks fit version 2.2 of Game Designers' Workshop's Twilight: 2000.",
    folder=Path(__file__).parent,
    options=Options,
    tables=Tables,
    questions=QUESTIONS,
    play_at=f"{__name__}.play:Screen",
    trials_at=f"{__name__}.trials:TRIALS",
    sheets=_sheets,
)
