"""An entry of the log, and the line of play that leads to it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from itertools import takewhile
from pathlib import Path

from whitecell.engine.game import Game
from whitecell.engine.play import Notice
from whitecell.engine.played import Origin, Rolled
from whitecell.engine.working import Audience, Basis, Step
from whitecell.record.store import Store
from whitecell.umpire.ledger import Shelf
from whitecell.umpire.shelves import Json


@dataclass(frozen=True)
class Entry:
    """`follows` is the entry whose play this one goes on from: the one before it, or for a rewind its point.

    `by` is empty for the umpire. `time` is the game's time afterwards, and `at` the real time.
    """

    format: int
    number: int
    follows: int
    act: Json
    by: tuple[str, ...]
    time: str
    at: str
    rules: str
    rolls: tuple[Rolled, ...]
    notices: tuple[Notice, ...]
    changes: dict[str, Json]

    @property
    def kind(self) -> str:
        return str(self.act["kind"])


ENTRY = Shelf("the log", Entry)


@dataclass(frozen=True)
class Line:
    """A notice, or a roll if it has an origin."""

    step: Step
    audience: Audience
    origin: Origin | None = None


def lines_of(rolls: Sequence[Rolled], notices: Sequence[Notice]) -> list[Line]:
    """In reading order: what the umpire did, then the dice, then what came of them."""
    told = [Line(notice.step, notice.audience) for notice in notices]
    first = list(takewhile(lambda line: line.step.basis is Basis.UMPIRE, told))
    return [*first, *(Line(roll.step, roll.audience, roll.origin) for roll in rolls), *told[len(first) :]]


def entry_at(store: Store, number: int) -> Entry:
    return ENTRY.load(store.entry(number))


def line_of_play(store: Store) -> Iterator[Entry]:
    """The entries that have not been set aside, latest first."""
    number = store.head().entries
    while number:
        entry = entry_at(store, number)
        yield entry
        number = min(entry.follows, number - 1)


@cache
def rules_version(game: Game) -> str:
    """The release, and a hash of the code that plays this game, so that no change to a rule can go unmarked."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256()
    for folder in (game.folder, package / "engine", package / "umpire"):
        for path in sorted(folder.rglob("*.py"), key=Path.as_posix):
            digest.update(path.read_text(encoding="utf-8").encode())
    return f"{version('whitecell')}+{digest.hexdigest()[:12]}"
