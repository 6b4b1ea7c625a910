"""Stealth, ECM and ELINT for Twilight: 2000."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whitecell.engine.game import Game, Sheet
from whitecell.games.t2k.options import Options
from whitecell.games.t2k.questions import QUESTIONS
from whitecell.games.t2k.tables import Tables

if TYPE_CHECKING:
    from whitecell.engine.trials import Trials
    from whitecell.games.t2k.play import Screen


def _play() -> "Screen":
    from whitecell.games.t2k.play import Screen

    return Screen()


def _trials() -> "Trials":
    from whitecell.games.t2k.trials import TRIALS

    return TRIALS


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
    play=_play,
    trials=_trials,
    sheets=_sheets,
)
