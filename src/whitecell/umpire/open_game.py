"""A saved game as one act finds it, and all that the act does to it."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any, get_args, get_origin

from pydantic import ValidationError

from whitecell.engine import keyed
from whitecell.engine.collection import Collection
from whitecell.engine.game import Game, Setup
from whitecell.engine.model import Model
from whitecell.engine.play import Change, Notice, Play, Stage
from whitecell.engine.played_dice import Rolled
from whitecell.engine.working import EVERYONE, UMPIRE, Audience, Basis, Step
from whitecell.names import find, match
from whitecell.record.store import Store
from whitecell.refusal import FieldPath, Refusal, Remedy
from whitecell.umpire.house_rules import shipped_setup
from whitecell.umpire.log import stored
from whitecell.umpire.log.ledger import Ledger, Shelf, Shelved, unreadable
from whitecell.umpire.log.stored import Charter, HalfDone, Json
from whitecell.umpire.play import real_time
from whitecell.umpire.registry import game_named
from whitecell.umpire.rights import secret_until_the_end


class OpenGame:
    def __init__(self, store: Store, by: tuple[str, ...] = (), at: datetime | None = None) -> None:
        self.at = at or real_time.now()
        self.store = store
        self.by = by
        self.ledger = Ledger(store)
        self.follows = store.head().entries
        self.number = self.follows + 1
        self.notices: list[Notice] = []
        self.rolls: tuple[Rolled, ...] = ()
        self.read_back = ""  # for the side that sent the act
        self.hold = False
        self.letter = False  # whether the news is a message, which goes out at once and by itself
        self.due: set[str] = set()  # sides that are owed a report even if they have no news
        self.withdraws: dict[str, tuple[int, ...]] = {}  # by side, the reports that a new one would supersede
        self._state: Model | None = None
        self._setup: Setup[Any, Any] | None = None

    @cached_property
    def charter(self) -> Charter:
        return self.ledger.need(stored.CHARTER)

    @cached_property
    def supplement(self) -> Game:
        return game_named(self.charter.game)

    @cached_property
    def play(self) -> Play[Any, Any]:
        return self.supplement.play()

    @property
    def stage(self) -> Stage:
        return self.ledger.need(stored.STAGE)

    @property
    def ended(self) -> bool:
        return self.ledger.get(stored.MARKS, "ended") is not None

    @property
    def half_done(self) -> HalfDone | None:
        """The step or event that waits for dice, if one does."""
        return self.ledger.get(stored.HALF_DONE)

    @property
    def unlocked(self) -> bool:
        """Whether the umpire's views may be shown."""
        return self.charter.referee or self.ended

    @property
    def automatic(self) -> tuple[str, ...]:
        """The sides that Whitecell plays."""
        if solo := self.charter.solo:
            return tuple(side for side in self.stage.sides if side != solo)
        named = self.ledger.names(stored.AUTOMATIC)
        return tuple(side for side in self.stage.sides if side in named)

    def all_agree(self, sides: Sequence[str]) -> bool:
        """With no referee, whether these are all the sides whose consent is needed. An automatic side always agrees."""
        return {*sides, *self.automatic} >= set(self.stage.sides)

    def is_open_to_players(self, audience: Audience) -> bool:
        """With no referee, whether whoever is at the table may read a line before the game has ended."""
        return audience.everyone or self.charter.solo in audience.sides

    @property
    def secret(self) -> bytes:
        return keyed.secret(self.charter.seed, self.ledger.all(stored.PHRASES))

    @property
    def setup(self) -> Setup[Any, Any]:
        if self._setup is None:
            kept, tables = self.ledger.all(stored.SETUP), self.supplement.tables
            try:
                # A table that was added to the game after this file was started comes as shipped.
                added = {
                    name: table for name, table in shipped_setup(self.supplement).tables if name not in kept["tables"]
                }
                self._setup = Setup(
                    self.supplement.options.model_validate(kept["options"]),
                    tables.model_validate(added | kept["tables"]),
                )
            except (KeyError, ValidationError):
                raise unreadable(stored.SETUP.name) from None
        return self._setup

    @property
    def state(self) -> Any:
        if self._state is None:
            model = self.play.state
            many: Json = {field: self.ledger.all(shelf) for field, shelf in _shelves_of(model, dict).items()}
            for field, shelf in _shelves_of(model, Collection).items():
                many[field] = Collection(saved=Shelved(self.ledger, shelf))
            try:
                self._state = model.model_validate(self.ledger.need(stored.STATE) | many)
            except ValidationError:
                raise unreadable(stored.STATE.name) from None
        return self._state

    def view(self, side: str | None) -> Any:
        if side and side == self.charter.solo:
            return self.play.solo_view(self.state, side, self.setup)
        return self.play.view(self.state, side, self.setup)

    def holds_report_for(self, side: str) -> bool:
        return side in self.ledger.sides_in(stored.DRAFTS)

    def side_named(self, name: str, at: FieldPath = ("side",)) -> str:
        return find(name, self.stage.sides, "a side in this game", at=at)

    def sides_named(self, names: str | Sequence[str]) -> tuple[str, ...]:
        """In the game's own order. "all" and "both" name every side."""
        names = [names] if isinstance(names, str) else names
        sides = self.stage.sides
        if any(match(name, ["all", "both", "everyone"]) and not match(name, sides) for name in names):
            return sides
        named = {self.side_named(name) for name in names}
        return tuple(side for side in sides if side in named)

    def adopt_setup(self, setup: Setup[Any, Any]) -> None:
        self.ledger.put(stored.SETUP, setup.options.model_dump(mode="json"), "options")
        self.ledger.put(stored.SETUP, setup.tables.model_dump(mode="json"), "tables")
        self._setup = setup

    def adopt(self, change: Change[Any]) -> None:
        """Make a rule's result the state of play."""
        collections = _shelves_of(self.play.state, Collection)
        dumped: Json = change.state.model_dump(mode="json", exclude=set(collections))
        for field, shelf in collections.items():
            Shelved(self.ledger, shelf).keep(getattr(change.state, field))
        for field, shelf in _shelves_of(self.play.state, dict).items():
            self.ledger.clear(shelf)
            for key, item in dumped.pop(field).items():
                self.ledger.put(shelf, item, key)
        self.ledger.put(stored.STATE, dumped)
        self._state = None  # read back, so that play sees just what a reopened file would give it
        self.ledger.put(stored.STAGE, self.play.stage(self.state, self.setup))
        self.ledger.remove(stored.LAST_RUN)
        self.ledger.remove(stored.PROPOSAL)
        self.notices += change.notices

    def go_back(self, number: int, *others: Shelf[Any]) -> None:
        self.ledger.restore(number, *others)
        self._state = self._setup = None

    def tell(self, text: str, audience: Audience = UMPIRE) -> None:
        self.notices.append(Notice(Step("", Basis.UMPIRE, text), audience))

    def announce(self, text: str, audience: Audience = UMPIRE) -> None:
        """Tell of something that the umpire does. With no referee all sides do it together, so all are told."""
        self.tell(text, audience if self.charter.referee else EVERYONE)

    def require_playing(self) -> None:
        if self.ended:
            raise Refusal("This game has ended, and its dice are published", "Start a new game to play again.")

    def require_settled(self) -> None:
        """Refuse a change to play while a step is half done, since its dice so far were rolled for this state."""
        self.require_playing()
        if self.ledger.get(stored.HALF_DONE):
            remedies = [Remedy("Type the dice", "dice"), Remedy("Take back what was typed", "take-back")]
            raise Refusal("A step is waiting for dice", remedies=remedies)

    def require_unlocked(self, what: str) -> None:
        if not self.unlocked:
            raise secret_until_the_end(what, solo=bool(self.charter.solo))


@cache
def _shelves_of(state: type[Model], container: type) -> dict[str, Shelf[Any]]:
    """A shelf for each field of this type. A dict's items are checked with the state, and a collection's as read."""
    kinds = {name: field.annotation for name, field in state.model_fields.items()}
    return {
        name: Shelf(f"{stored.STATE.name}.{name}", object if container is dict else get_args(kind)[1])
        for name, kind in kinds.items()
        if get_origin(kind) is container
    }
