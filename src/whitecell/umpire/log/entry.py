"""An entry of the log, and the line of play that leads to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from whitecell.engine.document import Block
from whitecell.engine.play import Notice
from whitecell.engine.played_dice import Origin, Rolled
from whitecell.engine.working import Audience, Basis, Step
from whitecell.record.store import Store
from whitecell.refusal import Damage
from whitecell.umpire.log.ledger import Shelf
from whitecell.umpire.log.stored import Json


@dataclass(frozen=True)
class Entry:
    """`follows` is the entry whose play this one goes on from: the one before it, or for a rewind its point.

    `by` is empty for the umpire. `time` is the game's time afterwards, and `at` the real time.
    `read_back` is what its sender was told, and `request` is the key by which a repeat of the request is known.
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
    read_back: str = ""
    request: str = ""

    @property
    def kind(self) -> str:
        return str(self.act["kind"])

    @property
    def unasked(self) -> bool:
        """Whether an automatic side made it. It then goes with the move of the person that led to it."""
        return bool(self.act.get("unasked"))


ENTRY = Shelf("the log", Entry)


@dataclass(frozen=True)
class Line:
    """A notice, or a roll if it has an origin."""

    step: Step
    audience: Audience
    origin: Origin | None = None
    aids: tuple[Block, ...] = ()


def lines_of(rolls: Sequence[Rolled], notices: Sequence[Notice]) -> list[Line]:
    """In reading order: what the umpire did, then the dice, then what came of them."""
    told = [Line(notice.step, notice.audience, aids=notice.aids) for notice in notices]
    first = list(takewhile(lambda line: line.step.basis is Basis.UMPIRE, told))
    return [*first, *(Line(roll.step, roll.audience, roll.origin) for roll in rolls), *told[len(first) :]]


def entry_from(text: str, number: int) -> Entry:
    try:
        return ENTRY.load(text)
    except Damage:
        raise Damage(f"Entry {number} of the log cannot be read") from None


def entry_at(store: Store, number: int) -> Entry:
    return entry_from(store.entry(number), number)


def all_entries(store: Store) -> Iterator[Entry]:
    return (entry_from(text, number) for number, text in enumerate(store.entries(), 1))


def line_of_play(store: Store, last: int | None = None) -> Iterator[Entry]:
    """The entries that lead to one, by default to the present, latest first. All others are set aside."""
    number = last or store.head().entries
    while number:
        entry = entry_at(store, number)
        yield entry
        number = min(entry.follows, number - 1)
