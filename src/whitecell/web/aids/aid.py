"""What the pages can do for a game beyond what its models say."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, NamedTuple

from fastapi import APIRouter

from whitecell.engine.play import AnySetup
from whitecell.names import fold
from whitecell.umpire.status import Status
from whitecell.web.forms import Hints
from whitecell.web.seats import Seat


class Panel(NamedTuple):
    """A template in templates/aids, and what it shows. That comes from the seat's own view."""

    template: str
    data: Any
    reads: bool = False  # whether it is for reading, and so kept up to date, or goes with the forms
    asks: bool = False  # whether it has its own place for the number that a half-done step wants


class Aid:
    """A game with no aid of its own gets this one, and so the pages that are made from its models."""

    router: ClassVar[APIRouter] = APIRouter()
    pages: ClassVar[tuple[tuple[str, str], ...]] = ()  # the title and address of each page of its own
    repeats: ClassVar[bool] = True  # whether "same as last turn" makes sense
    large_board: ClassVar[bool] = False

    def question_hints(self, question: str) -> Hints:
        return Hints()

    def under(self, setup: AnySetup, hints: Hints) -> Hints:
        """The hints, with whatever names the house rules add to the game's catalogues."""
        return hints

    def scenario_hints(self) -> Hints:
        return Hints()

    def play_hints(self, form: str, view: Any) -> Hints:
        """`form` is "resolve", "amend", an event's name, "orders" and a request's id, or "look" and a look's name."""
        return Hints()

    def standing_orders(self, view: Any) -> dict[str, Any]:
        """What to fill an order form with, where the game's own template is blank."""
        return {}

    def events(self, names: Iterable[str], seat: Seat) -> list[str]:
        """Of those that this seat may enter, the ones that are worth offering now."""
        return list(names)

    def looks(self, names: Iterable[str], seat: Seat) -> list[str]:
        return list(names)

    def next_words(self, status: Status) -> str:
        return status.next

    def panel(self, seat: Seat) -> Panel | None:
        return None


def shortest_names(names_by_id: Mapping[str, str]) -> list[str]:
    """Each unit's name, or its id where two sides use that name."""
    uses = Counter(map(fold, names_by_id.values()))
    return [name if uses[fold(name)] == 1 else unit_id for unit_id, name in names_by_id.items()]
