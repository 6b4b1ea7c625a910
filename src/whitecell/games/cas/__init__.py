"""Air attacks on ships for Command at Sea."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whitecell.engine.game import Game, Sheet
from whitecell.games.cas.options import Options
from whitecell.games.cas.questions import QUESTIONS
from whitecell.games.cas.tables import Tables

if TYPE_CHECKING:
    from whitecell.engine.trials import Trials
    from whitecell.games.cas.play import Battle


def _play() -> "Battle":
    from whitecell.games.cas.play import Battle

    return Battle()


def _trials() -> "Trials":
    from whitecell.games.cas.trials import TRIALS

    return TRIALS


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
    play=_play,
    trials=_trials,
    sheets=_sheets,
)
