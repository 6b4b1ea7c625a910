"""What a game gives Whitecell so that it can be saved and umpired."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.document import Block, Blocks, Steps, Text
from whitecell.engine.game import Ruling, Setup
from whitecell.engine.model import Model, Name
from whitecell.engine.working import UMPIRE, Audience, Step
from whitecell.names import yes_or_no

StateT = TypeVar("StateT", bound=Model)
ViewT = TypeVar("ViewT")
AnySetup = Setup[Any, Any]
Passages = tuple[tuple[Blocks, Blocks], ...]  # of a report, each as it reads and as it is to read


class Amendment(Model):
    """A game adds fields for the units and sides that can join it later."""

    game: str = ""
    options: dict[str, Any] = Field(default_factory=dict)
    tables: dict[str, Any] = Field(default_factory=dict)


class Scenario(Amendment):
    """A game adds fields for its sides and units."""

    title: Name = "Untitled game"
    referee: bool = True
    real_dice: bool = False
    hold_reports: bool = False
    automatic: tuple[Name, ...] = Field((), max_length=100, description="the sides that Whitecell plays")
    solo: Name | None = Field(None, description="to play alone, your side; Whitecell plays the rest, and referees")


@dataclass(frozen=True)
class Notice:
    """`aids` are tables or passages that go with it, to the same audience."""

    step: Step
    audience: Audience = UMPIRE
    aids: Blocks = ()


@dataclass(frozen=True)
class Request:
    """Something asked of one side. Its id comes from game time, never from a counter that sides share.

    Other sides see whether it has been answered only if it is `public`. The step waits for it if it is `needed`.
    If it has `events`, it is answered at once by one of those, and forms offer them in place of orders.
    """

    side: str
    id: str
    kind: str
    text: str
    public: bool = False
    needed: bool = True
    events: tuple[str, ...] = ()  # as lines of the order form


@dataclass(frozen=True)
class Lag:
    """The time as a side last knew it, where the clock has since moved for reasons that are not its own."""

    side: str
    id: str
    time: str


@dataclass(frozen=True)
class Stage:
    """Where play stands. A side may know all of this except the other sides' requests.

    A side that is among the `lags` is shown the time that it last knew, and not the true time.
    """

    id: str
    time: str
    next: str
    sides: tuple[str, ...]
    requests: tuple[Request, ...] = ()
    board: tuple[Block, ...] = ()
    lags: tuple[Lag, ...] = ()

    def known_to(self, side: str | None) -> "Stage":
        return next((replace(self, id=lag.id, time=lag.time) for lag in self.lags if lag.side == side), self)


class Checked(NamedTuple):
    """Legal orders or a legal event, with names spelt as the game spells them, and the words that read them back.

    A `warning` says what an event would do that its sender may not mean. Pages and terminals show it and ask first.
    """

    value: Model
    read_back: str
    warning: str = ""


class Edit(NamedTuple):
    """The umpire's change to a side's report: `new` in place of `old` or, with no `old`, in place of the whole text.

    With an `event`, the change is that event's, as `Play.rewrite` gave it.
    """

    side: str
    old: str
    new: str
    event: Model | None = None


class Rewrite(NamedTuple):
    """An event's change to a side's held reports."""

    side: str
    passages: Passages


class Bulletin(NamedTuple):
    """One report to a side, as a mail's summary is made from it. A message has no `picture`."""

    time: str
    news: Blocks
    picture: Blocks


class Figure(NamedTuple):
    """A picture that goes with a mail. `draw` gives its SVG."""

    title: str
    draw: Callable[[], str]


class Given(NamedTuple):
    request: Request
    orders: Any


@dataclass(frozen=True)
class Change(Generic[StateT]):
    state: StateT
    notices: tuple[Notice, ...] = ()


class Look(NamedTuple):
    """A question about a game in play, such as its map. It is answered from the asker's view, and never rolls."""

    name: str
    model: type[Model]
    rule: Callable[[Any, Any, AnySetup], Ruling]  # view, fields, setup
    advice: bool = False  # whether it is only for a side, and so is not offered to the umpire
    umpires: bool = False  # whether it is refused to every side
    public: bool = False  # whether a phone that the sides share may ask it, and is answered from `public_view`


class Moment(NamedTuple):
    """A change in one play of a study, and the event that made it. The start and the steps have no event."""

    state: Any
    notices: tuple[Notice, ...]
    event: Model | None = None


class Measured(NamedTuple):
    """A key is one of the game's `measures`, alone or as "measure: whose". One that has no value is left out.

    `working` holds any steps that the values rest on, and that no notice or roll has shown.
    """

    values: Mapping[str, bool | int | float]
    working: Sequence[Step] = ()


class Play(ABC, Generic[StateT, ViewT]):
    """Pure functions of frozen values. Those that answer a side take its view, and so cannot leak the state.

    Each item of a `dict` field of the state is saved apart, so keep whatever is numerous in one. Its order is not kept.
    A `Collection` field is saved in the same way, but is not loaded whole: use one for whatever runs to thousands.
    """

    scenario: ClassVar[type[Scenario]]
    amendment: ClassVar[type[Amendment]] = Amendment
    state: ClassVar[type[Model]]
    orders: ClassVar[Mapping[str, type[Model]]]  # by the kind of request
    events: ClassVar[Mapping[str, type[Model]]] = {}  # by the name that users type
    umpires_events: ClassVar[Container[str]] = ()  # the names of those that no side may enter
    table_events: ClassVar[Container[str]] = ()  # those of the umpire's by which a solo player reports on the table
    mailed_events: ClassVar[Sequence[str]] = ()  # examples for the order form, as "paint UNIT, TARGET"
    timeless_events: ClassVar[Sequence[str]] = ()  # the names of those that still stand if play has moved on meanwhile
    answer_lines: ClassVar[str] = ""  # a pattern for any request's `events`, which are refused once it has changed
    looks: ClassVar[Sequence[Look]] = ()
    step: ClassVar[type[Model]] = Model  # what the umpire may say when resolving, such as how far the clock moves
    needs_referee: ClassVar[bool] = False
    results_first: ClassVar[bool] = False  # whether a report opens with the notices that have aids, before the rolls
    summary_name: ClassVar[str] = "summary"  # what a side's mail is called
    open_dice: ClassVar[bool] = False  # whether every side sees every roll
    open_table: ClassVar[bool] = False  # whether the view holds no secret, so that anyone may look with no referee
    measures: ClassVar[Mapping[str, str]] = {}  # what a study reports, and the meaning of each

    @abstractmethod
    def begin(self, scenario: Any, setup: AnySetup, /) -> Change[StateT]: ...

    def amend(self, state: StateT, amendment: Any, setup: AnySetup, /) -> Change[StateT]:
        """Add any units and sides, and refuse a state that cannot be played under this setup."""
        return Change(state)

    def check_state(self, state: StateT, setup: AnySetup, /) -> None:
        """Refuse a state that play could never reach, such as a unit of no side. It is asked after every override."""
        return

    @abstractmethod
    def stage(self, state: StateT, setup: AnySetup) -> Stage: ...

    @abstractmethod
    def resolve(
        self, state: StateT, given: Sequence[Given], step: Any, setup: AnySetup, dice: Dice, /
    ) -> Change[StateT]: ...

    def happen(self, state: StateT, event: Any, setup: AnySetup, dice: Dice) -> Change[StateT]:
        """Apply a checked event at once, with a notice for the log. A game that has `events` must say how."""
        raise NotImplementedError

    @abstractmethod
    def view(self, state: StateT, side: str | None, setup: AnySetup, /) -> ViewT:
        """Built by adding what the side may know. The umpire, who is `None`, may know everything."""

    def solo_view(self, state: StateT, side: str, setup: AnySetup, /) -> ViewT:
        """The view of someone who plays alone. He moves every piece, so add what he needs in order to do that."""
        return self.view(state, side, setup)

    def step_after_orders(self, view: ViewT, /) -> Model | None:
        """The step that Whitecell runs once a solo player has sealed all that he owes. With None, it waits for him."""
        return self.step()

    def solo_step(self, step: Any, side: str, /) -> Model:
        """The step that a solo player asks for, changed if the way in which it ends could tell him a secret."""
        return cast(Model, step)

    def has_finished(self, state: StateT, /) -> bool:
        """Whether nothing is left to play, so that Whitecell ends a solo game and opens its review."""
        return False

    @property
    def has_public_view(self) -> bool:
        return any(look.public for look in self.looks)

    def public_view(self, state: StateT, setup: AnySetup, /) -> ViewT:
        """Only what every side knows. A game that has a `public` look must give it."""
        raise NotImplementedError

    @abstractmethod
    def report(self, view: ViewT, setup: AnySetup, /) -> tuple[Block, ...]: ...

    def summary(self, asks: Sequence[str], bulletins: Sequence[Bulletin], /) -> Blocks:
        """A side's mail: what it must do, what happened, and then the detail.

        It is given only what the side has been asked and told, as the umpire edited it, and so can add no secret.
        """
        blocks: list[Block] = [Text("What you must do", tuple(asks))] if asks else []
        for bulletin in bulletins:
            for block in bulletin.news:
                is_news = isinstance(block, Steps) and block.heading in ("News", "What happened", "")
                blocks.append(replace(block, heading=f"What happened: {bulletin.time}") if is_news else block)
        pictures = [each for each in bulletins if each.picture]
        blocks += pictures[-1].picture if pictures else ()
        for earlier, later in pairwise(pictures):
            if earlier.time != later.time:  # what has since left the picture, such as a turn's board
                headings = {block.heading for block in later.picture}
                gone = (block for block in earlier.picture if block.heading and block.heading not in headings)
                blocks += [replace(block, heading=f"{block.heading} (as at {earlier.time})") for block in gone]
        return tuple(blocks)

    def figures(self, summary: Blocks, view: ViewT, setup: AnySetup, /) -> Sequence[Figure]:
        """The pictures for a side's mail. News must come from its words alone, since the view may be further on."""
        return ()

    def is_answer_line(self, line: str) -> bool:
        return bool(self.answer_lines and re.fullmatch(self.answer_lines, line.strip(), re.IGNORECASE))

    def check_orders(self, view: ViewT, request: Request, orders: Any, setup: AnySetup) -> Checked:
        """By default, whatever fits the model is legal."""
        return _as_given(orders)

    def check_event(self, view: ViewT, event: Any, setup: AnySetup) -> Checked:
        """Any side may enter any event but the `umpires_events`, unless this raises a `Refusal`."""
        return _as_given(event)

    def orders_after(self, request: Request, orders: Any, event: Any, /) -> Any:
        """Sealed orders, changed to agree with a later event that speaks of the same things."""
        return orders

    def premise(self, view: ViewT, event: str, fields: Mapping[str, Any], /) -> str | None:
        """Words that describe the one thing that an event is about. Its form goes stale only when those words change.

        `fields` are those that the form was opened with, as text. With None, the form is good for the present step.
        """
        return None

    def join_steps(self, view: ViewT, earlier: Any, later: Any, /) -> Model | None:
        """With no referee, one step that does what two sides have each asked for, or None if they disagree.

        The view is that of the side that asks `later`.
        """
        return later if later == earlier else None

    def as_told(self, state: StateT, before: StateT, edit: Edit, setup: AnySetup, /) -> StateT:
        """Make what the side has come to believe since `before` agree with the umpire's edit of its report."""
        return state

    def knock_on(self, state: StateT, before: StateT, edit: Edit, setup: AnySetup, /) -> Passages:
        """The other passages that must change when the umpire rewords a report, so that they do not betray the edit."""
        return ()

    def rewrite(self, state: StateT, event: Any, setup: AnySetup, /) -> Rewrite | None:
        """If an umpire's event is about an item of a report that has been written, what it does to that report."""
        return None

    def template(self, view: ViewT, request: Request, orders: Any | None, setup: AnySetup) -> str:
        """Commented YAML, filled in with `orders` if there are any. By default, a line for each field."""
        given = {name: f" {_typed(value)}" for name, value in orders.model_dump(mode="json").items()} if orders else {}
        fields = self.orders[request.kind].model_fields.items()
        notes = {name: f"  # {field.description}" if field.description else "" for name, field in fields}
        return "".join(f"{name}:{given.get(name, '')}{note}\n" for name, note in notes.items())

    def as_scenario(self, state: StateT, setup: AnySetup, /) -> Mapping[str, Any] | None:
        """The game's own fields of a scenario that starts with the forces as they now stand."""
        return None

    def truth_for_review(self, before: StateT, after: StateT, setup: AnySetup) -> Blocks:
        """Any truth behind this move that the umpire's report leaves out, for the after-action review."""
        return ()

    def repeat(self, view: ViewT, orders: Any, /) -> Any:
        """Earlier orders, without whatever can no longer be carried out."""
        return orders

    def measure(self, history: Sequence[Moment], setup: AnySetup, /) -> Measured:
        """What came of one whole play."""
        return Measured({})


def _as_given(value: Model) -> Checked:
    fields = value.model_dump(mode="json").items()
    return Checked(value, ", ".join(f"{name.replace('_', ' ')} {_typed(each)}" for name, each in fields) + ".")


def _typed(value: object) -> str:
    return yes_or_no(value) if isinstance(value, bool) else json.dumps(value, ensure_ascii=False)
