"""What a game gives Whitecell for the web table. A game with no screens gets pages that are made from its models.

Screens are given only a view, so they cannot show what their reader may not know. Their templates go in the game's
screens/templates folder, and any scripts and styles in screens/static.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple

from whitecell.engine.document import Blocks
from whitecell.engine.game import Ruling
from whitecell.engine.play import AnySetup, Notice, ViewT
from whitecell.names import fold

Pairs = Sequence[tuple[str, str]]  # a form's or an address's names and values


@dataclass(frozen=True)
class Hints:
    """What a game's screens know that its models do not. Each is by field name.

    In `in_rows`, `choices`, `suggestions`, `labels` and `notes`, "ships.name" is a field of the rows of ships alone.
    """

    first: Sequence[str] = ()  # the fields in view, in place of the first few
    in_rows: Sequence[str] = ()  # the same, within a row
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # all that a text field can be
    suggestions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    widened: Collection[str] = ()  # where `choices` take the place of the model's own
    unwanted: Collection[str] = ()
    places: Mapping[str, int] = field(default_factory=dict)  # for a short list of choices, how many pickers it gets
    rows: Mapping[str, Collection[str]] | None = None  # for a form with fixed rows: each row's fields, by its name
    notes: Mapping[str, str] = field(default_factory=dict)  # on a field, or on a fixed row by its name
    all_rows: bool = False  # for a step: each of `rows` is always shown, and is sent only if it is filled in
    carried: Collection[str] = ()  # fields that a new row takes from the row above
    digits: Collection[str] = ()  # text fields that want a phone's number pad
    labels: Mapping[str, str] = field(default_factory=dict)  # a player's words for a field or a choice
    starts: Mapping[str, object] = field(default_factory=dict)  # where a stepper starts, if not at the default or 0
    most: Mapping[str, int] = field(default_factory=dict)  # where a stepper stops, if before the model's own limit
    # By the field that picks from a catalogue, and then by what is picked: the values that other fields then have.
    catalogues: Mapping[str, Mapping[str, Mapping[str, object]]] = field(default_factory=dict)


@dataclass(frozen=True)
class Table:
    """What a seat may know of where play stands.

    The seat `decides` if it may run steps or, where there is no referee, ask for them.
    `requests` are the ids of those that are open, and `awaited` the sides that the step waits for.
    `wanted` is any die that is awaited. `solo` is the side of someone who plays alone. Once such a game has ended,
    his seat is the umpire's. Whitecell plays the sides that are `automatic`.
    """

    side: str | None
    sides: tuple[str, ...]
    umpire: bool
    shared: bool
    decides: bool
    step: str
    time: str
    ended: bool
    requests: tuple[str, ...]
    awaited: tuple[str, ...]
    wanted: str
    board: Blocks
    solo: str
    automatic: tuple[str, ...]


@dataclass(frozen=True)
class Scene(Table, Generic[ViewT]):
    """A game as one seat may know it.

    `look` answers one of the game's looks, and `picture` gives its report, both from this view. `last` is what was
    last done, for whoever decides. A view's large collections can be read only by a function that is given to `read`.
    `told` gives a side's latest reports if it is this seat, and for the umpire those of its reports that are held.
    """

    view: ViewT
    setup: AnySetup
    look: Callable[[str, Mapping[str, Any]], Ruling]
    picture: Callable[[], Blocks]
    last: Callable[[], Sequence[Notice]]
    read: Callable[[Callable[[ViewT], Any]], Any]
    told: Callable[[str], Blocks]


class Panel(NamedTuple):
    """One of the game's templates, and the `data` that it is given. Unless it `has_tray`, the dice tray goes above."""

    template: str
    data: Any = None
    has_tray: bool = False


class Tab(NamedTuple):
    """A tab of a seat's page. Those named now, forces, reports and more need no panel. `waiting` is a count to show.

    The counts of those named inbox and send also take in the mail, and a game that has send gets no Reports tab.
    """

    name: str
    title: str
    panel: Panel | None = None
    waiting: int = 0


class Fact(NamedTuple):
    """Something that can be corrected by an override, at this `path` of the state."""

    thing: str
    label: str
    path: str
    value: str
    choices: Sequence[str] = ()


class TableSheet(NamedTuple):
    """Some of a game's `tables` as cells to edit, which its reader of spreadsheets takes back. It is shown with `odds`.

    It is a `stand_in` while any of its figures are Whitecell's. With `any_shape`, it can gain rows and columns.
    """

    title: str
    about: str
    tables: Sequence[str]
    rows: Sequence[Sequence[str]]
    odds: Blocks
    stand_in: bool
    any_shape: bool


class Shown(NamedTuple):
    """A page of the game's own. If it names a `question`, the template is also given the answer to these `fields`."""

    template: str
    data: Any
    question: str = ""
    fields: Mapping[str, Any] = {}


class Data(NamedTuple):
    """What a page's script asks for, to be sent as JSON."""

    value: Any


class SoloStart(NamedTuple):
    """A sample and a side that Play alone offers. A `showpiece` comes first, before those that need a table."""

    sample: str
    side: str
    title: str
    about: str
    showpiece: bool = False


class Screens(Generic[ViewT]):
    pages: ClassVar[Mapping[str, str]] = {}  # the title of each page that needs no saved game, by its name
    featured: ClassVar[Sequence[str]] = ()  # the questions that the home page shows first, if not the first three
    usually_refereed: ClassVar[bool] = True  # which way the start page is set
    repeats: ClassVar[bool] = True  # whether "same as last turn" makes sense
    takes_orders: ClassVar[bool] = True  # if not, its requests are answered by events, which its panel offers
    seat_pages: ClassVar[Sequence[str]] = ()  # addresses of its further pages, for the test that none of them leaks
    # Static files that are not in its folder, by name: those of a library, and those that are made from its data.
    libraries: ClassVar[Mapping[str, Callable[[], bytes]]] = {}
    made_files: ClassVar[Mapping[str, Callable[[], bytes]]] = {}
    solo_starts: ClassVar[Sequence[SoloStart]] = ()
    start_template: ClassVar[str] = ""  # shown on the start page, above the rows of the forces

    def question_hints(self, question: str, setup: AnySetup) -> Hints:
        return Hints()

    def above_form(self, verb: str, scene: Scene[ViewT]) -> Panel | None:
        """What to show on a verb's own page, such as a map that fills in its form."""
        return None

    def scenario_hints(self, setup: AnySetup) -> Hints:
        return Hints()

    def play_hints(self, form: str, view: ViewT, setup: AnySetup) -> Hints:
        """`form` is "resolve", "amend", an event's name, "orders" and a request's id, or "look" and a look's name."""
        return Hints()

    def standing_orders(self, view: ViewT) -> dict[str, Any]:
        """What to fill an order form with, where the game's own template is blank."""
        return {}

    def events(self, names: Iterable[str], scene: Scene[ViewT]) -> list[str]:
        """Of those that this seat may enter, the ones that are worth offering now."""
        return list(names)

    def looks(self, names: Iterable[str], scene: Scene[ViewT]) -> list[str]:
        return list(names)

    def next_words(self, step: str, ordering: bool) -> str | None:
        """What running the open step does. With None, the game's own words for it are used."""
        return None

    def todo(self, table: Table) -> str | None:
        """One line that says what to do now, when no die, proposal or draft comes first. It may be given a `Scene`."""
        return None

    def tabs(self, scene: Scene[ViewT]) -> Sequence[Tab]:
        """Reports and More are added, unless they are among these."""
        return (Tab("now", "Now"), Tab("forces", "Forces"))

    def facts(self, scene: Scene[ViewT]) -> Sequence[Fact] | None:
        """What is offered for correction. With None, the umpire is offered all of the state."""
        return None

    def table_sheets(self, setup: AnySetup) -> Sequence[TableSheet]:
        """Any other table that is a stand-in is edited figure by figure, and keeps its shape."""
        return ()

    def headed(self, sheet: TableSheet, cells: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
        """What was typed or pasted for a sheet, with any heading that the game's reader needs in order to know it."""
        return cells

    def page(self, name: str, values: Pairs, setup: AnySetup) -> Shown | None:
        """The page at /NAME/GAME."""
        return None

    def seat_page(self, name: str, values: Pairs, scene: Scene[ViewT]) -> Shown | Data | None:
        """A further page of a seat."""
        return None


def shortest_names(names_by_id: Mapping[str, str]) -> list[str]:
    """Each unit's name, or its id where two sides use that name."""
    uses = Counter(map(fold, names_by_id.values()))
    return [name if uses[fold(name)] == 1 else unit_id for unit_id, name in names_by_id.items()]
