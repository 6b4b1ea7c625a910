"""What a game gives Whitecell. It registers a `Game` under the entry point group `whitecell.games`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from whitecell.engine.dice import Dice, T
from whitecell.engine.document import Block
from whitecell.engine.model import Model
from whitecell.engine.odds import Measure, Odds
from whitecell.engine.working import Step

if TYPE_CHECKING:
    from whitecell.engine.play import Play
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
    """The part of a ruling that takes dice. `roll` gives a frozen record. A measure given by name is a field of it."""

    roll: Callable[[Dice], T]
    measures: tuple[str | Measure[T], ...]
    says_odds: Callable[[Odds], str]
    says_outcome: Callable[[T], str]
    aids: Callable[[T], tuple[Block, ...]] = lambda outcome: ()
    odds_aids: Callable[[Odds], tuple[Block, ...]] = lambda odds: ()


class Ruling(NamedTuple):
    """What is certain before any die is rolled. `picture` draws SVG, given the outcome if dice were rolled."""

    headline: str
    result: Mapping[str, Any]
    working: tuple[Step, ...]
    chance: Chance[Any] | None = None
    aids: tuple[Block, ...] = ()
    picture: Callable[[Any | None], str] | None = None


class Question(NamedTuple):
    """The model's docstring and field descriptions are the question's help."""

    name: str
    model: type[Model]
    rule: Callable[[Any, Setup[Any, Any]], Ruling]


class Game(NamedTuple):
    """`folder` holds data/rules.yaml, data/tables.yaml and samples/.

    `play` and `trials` are loaded on demand, so that a question does not pay for them. `sheets` turns the rows of
    a user's spreadsheet, sheet by sheet, into house tables. The `showcase` is the game that `demo` plays by default.
    """

    name: str
    title: str
    credit: str
    folder: Path
    options: type[Model]
    tables: type[Model]
    questions: tuple[Question, ...]
    play: Callable[[], "Play[Any, Any]"]
    trials: Callable[[], "Trials"]
    sheets: Callable[[Sequence[Sheet]], Mapping[str, Any]] | None = None
    showcase: bool = False
