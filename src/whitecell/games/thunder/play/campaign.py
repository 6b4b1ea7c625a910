"""A campaign while one step or event changes it: its state so far, and the news that has been told."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from whitecell.engine.document import Block
from whitecell.engine.model import Model
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import UMPIRE, Audience, Step, only
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Place
from whitecell.games.thunder.play.state import Area, Mission, Satellite, State, Team, Uav
from whitecell.games.thunder.play.view import locator_for
from whitecell.games.thunder.play.world import on_routes
from whitecell.games.thunder.times import dated
from whitecell.games.thunder.world_object import WorldObject
from whitecell.refusal import FieldPath

M = TypeVar("M", bound=Model)
Kept = TypeVar("Kept", Team, Area, Satellite, Uav, Mission)
_SHELVES = {Team: "teams", Area: "areas", Satellite: "satellites", Uav: "uavs", Mission: "missions"}


def changed(record: M, **fields: Any) -> M:
    return record.model_copy(update=fields)


class Campaign:
    def __init__(self, state: State, rules: Rules) -> None:
        self.state = state
        self.rules = rules
        self._notices: list[Notice] = []

    @cached_property
    def moving(self) -> list[WorldObject]:
        """The objects on routes. They are read once for all the looks of an advance, which cannot change them."""
        return on_routes(self.state)

    @property
    def has_news(self) -> bool:
        return bool(self._notices)

    def has_news_for(self, side: str) -> bool:
        return any(notice.audience.includes(side) for notice in self._notices)

    def set(self, **fields: Any) -> None:
        self.state = changed(self.state, **fields)

    def keep(self, record: Kept, **fields: Any) -> Kept:
        """Put a record in the state, with these fields changed."""
        shelf, record = _SHELVES[type(record)], changed(record, **fields)
        key = record.name if isinstance(record, Team | Area) else record.id
        self.set(**{shelf: getattr(self.state, shelf) | {key: record}})
        return record

    def locate(self, text: str, at: FieldPath, side: str | None = None) -> Place:
        """A place as the umpire means it, or as a team does."""
        return locator_for(self.state, side)(text, at)

    def close(self, mission: Mission) -> None:
        self.set(missions={key: each for key, each in self.state.missions.items() if key != mission.id})

    def tell(self, to: str | Audience, step: Step, aids: Iterable[Block] = ()) -> None:
        """Every notice is dated, since one advance of the clock may cover weeks."""
        dated_step = Step(step.rule, step.basis, f"{dated(self.state.now)}: {step.text}")
        audience = only(to) if isinstance(to, str) else to
        self._notices.append(Notice(dated_step, audience, tuple(aids)))
        self.catch_up(filter(audience.includes, self.state.sides))

    def catch_up(self, sides: Iterable[str]) -> None:
        """Let these teams know the time."""
        told = set(sides)
        self.set(lagging={side: known for side, known in self.state.lagging.items() if side not in told})

    def note(self, step: Step, aids: Iterable[Block] = ()) -> None:
        self.tell(UMPIRE, step, aids)

    def change(self) -> Change[State]:
        return Change(self.state, tuple(self._notices))
