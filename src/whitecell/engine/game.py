"""What a game gives Whitecell. It registers a `Game` under the entry point group `whitecell.games`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from whitecell.engine.dice import Dice, T
from whitecell.engine.document import Block
from whitecell.engine.model import Model
from whitecell.engine.odds import Measure, Odds, Sampler
from whitecell.engine.working import Step
from whitecell.refusal import Refusal

if TYPE_CHECKING:
    from whitecell.engine.automatic import Automatic
    from whitecell.engine.play import Play
    from whitecell.engine.screens import Screens
    from whitecell.engine.trials import Trials

OptionsT = TypeVar("OptionsT", bound=Model)
TablesT = TypeVar("TablesT", bound=Model)
Sheet = tuple[str, Sequence[Sequence[str]]]  # its place, for messages, and its rows


@dataclass(frozen=True)
class Setup(Generic[OptionsT, TablesT]):
    """The options and tables in force: the shipped ones, under any house rules."""

    options: OptionsT
    tables: TablesT


@dataclass(frozen=True)
class Chance(Generic[T]):
    """The part of a ruling that takes dice. `roll` gives a frozen record. A measure given by name is a field of it.

    A `sampler` is a short cut for rules that are too slow to run thousands of times. A test must hold it equal to them.
    """

    roll: Callable[[Dice], T]
    measures: tuple[str | Measure[T], ...]
    says_odds: Callable[[Odds], str]
    says_outcome: Callable[[T], str]
    aids: Callable[[T], tuple[Block, ...]] = lambda outcome: ()
    odds_aids: Callable[[Odds], tuple[Block, ...]] = lambda odds: ()
    sampler: Sampler | None = None


class Ruling(NamedTuple):
    """What is certain before any die is rolled. `picture` draws SVG, given the outcome if dice were rolled.

    `files` write the same picture for other programs, by the ending of each kind of file, such as ".kml".
    """

    headline: str
    result: Mapping[str, Any]
    working: tuple[Step, ...]
    chance: Chance[Any] | None = None
    aids: tuple[Block, ...] = ()
    picture: Callable[[Any | None], str] | None = None
    files: Mapping[str, Callable[[], bytes]] = {}


def _load(address: str) -> Any:
    module, _, name = address.partition(":")
    return getattr(import_module(module), name)


class Question(NamedTuple):
    """`model_at` is "module:Model". The rule is the function in that module that is named after the question.

    The model's docstring and field descriptions are the question's help. Both are loaded on demand.
    `bare` names the fields whose values may be typed in that order, with no flags.
    `comparison_check_at` is "module:function". It is given every input of a comparison, and refuses one too large.
    """

    name: str
    model_at: str
    bare: tuple[str, ...] = ()
    comparison_check_at: str = ""

    def check_comparison(self, inputs: Iterable[Model]) -> None:
        if self.comparison_check_at:
            _load(self.comparison_check_at)(inputs)

    @property
    def model(self) -> type[Model]:
        model: type[Model] = _load(self.model_at)
        return model

    @property
    def rule(self) -> Callable[[Any, Setup[Any, Any]], Ruling]:
        rule: Callable[..., Ruling] = _load(f"{self.model_at.partition(':')[0]}:{self.name.replace('-', '_')}")
        return rule


class Game(NamedTuple):
    """`folder` holds data/rules.yaml, data/tables.yaml and samples/.

    The fields that end in `_at` are "module:name", so that a question does not pay for loading them.
    `sheets_at` is a function that turns the rows of a user's spreadsheet, sheet by sheet, into house tables.
    `table_sheet_at` is one that says whether a sheet beside the rosters of a workbook holds such tables.
    The `showcase` is the game that `demo` plays by default. `libraries` are those whose results its rules use.
    """

    name: str
    title: str
    credit: str
    folder: Path
    options: type[Model]
    tables: type[Model]
    questions: tuple[Question, ...]
    play_at: str
    trials_at: str
    sheets_at: str = ""
    showcase: bool = False
    screens_at: str = ""
    libraries: tuple[str, ...] = ()
    table_sheet_at: str = ""
    automatic_at: str = ""

    def play(self) -> "Play[Any, Any]":
        play: Play[Any, Any] = _load(self.play_at)()
        return play

    def automatic(self) -> "Automatic[Any]":
        if not self.automatic_at:
            raise Refusal(f"Whitecell cannot play a side of {self.title}", "Each side needs a player.")
        player: Automatic[Any] = _load(self.automatic_at)()
        return player

    def screens(self) -> "Screens[Any]":
        screens: Screens[Any] = _load(self.screens_at or "whitecell.engine.screens:Screens")()
        return screens

    def trials(self) -> "Trials":
        trials: Trials = _load(self.trials_at)
        return trials

    def holds_tables(self, sheet: Sheet) -> bool:
        return bool(self.table_sheet_at and _load(self.table_sheet_at)(sheet))

    def tables_in(self, sheets: Sequence[Sheet]) -> Mapping[str, Any]:
        tables: Mapping[str, Any] = _load(self.sheets_at)(sheets)
        return tables
