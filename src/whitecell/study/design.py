"""A study as it is set out: its scenario and moves, and the cases that it compares."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from pydantic import Field, create_model

from whitecell.engine.game import Game
from whitecell.engine.model import Model
from whitecell.engine.play import AnySetup, Change, Play
from whitecell.files.reading import Input, is_roster, read
from whitecell.files.source import Source
from whitecell.files.validation import fit, tidy
from whitecell.names import find, match
from whitecell.refusal import Refusal
from whitecell.study.axes import Axis, Choice, Part, Vary, axes_of, choices_along, described, fields_at, setup_at
from whitecell.study.plan import Moves, Turn, plans_in, turns_of
from whitecell.umpire.house_rules import overlaid, read_house, shipped_setup, tables_beside
from whitecell.umpire.new_game import game_of
from whitecell.umpire.registry import game_named, game_names
from whitecell.umpire.samples import sample_path

MOST_CASES = 100
PLAN = "plan"


@dataclass(frozen=True)
class Design:
    """Plain data, which can be sent to another process or computer. Each makes the cases from it once."""

    game: str = field(compare=False)
    given: Source = field(compare=False)
    house: Source = field(compare=False)
    options: Source = field(compare=False)
    vary: Vary | None = field(compare=False)
    sample: bool = field(compare=False)
    id: str = field(default_factory=lambda: uuid4().hex)


class Case(NamedTuple):
    choice: Choice
    setup: AnySetup
    start: Change[Any]
    turns: Sequence[Turn]

    @property
    def within(self) -> str:
        return f"With {described(self.choice)}: " if self.choice else ""


class Cases(NamedTuple):
    title: str
    play: Play[Any, Any]
    axes: tuple[Axis, ...]
    each: tuple[Case, ...]


def sample_plan(name: str) -> Path:
    path = sample_path(name).with_name("study.yaml")
    if not path.is_file():
        raise Refusal(f"The sample {name} has no moves for a study", "Write them in a file, and name it too.")
    return path


def design_of(scenario: Input, vary: Vary | None, options: Input, house: Input) -> Design:
    """A sample's name stands for its scenario, and for its moves unless a later file has some."""
    given = scenario if isinstance(scenario, list) else [scenario]
    sample = str(given[0]) if given and _is_sample(given[0]) else ""
    parts = [
        each if is_roster(each) else read(each) for each in ([sample_path(sample), *given[1:]] if sample else given)
    ]
    plain = read([each for each in parts if not is_roster(each)])
    game = game_of(plain)
    if sample and plain.part("moves").data is None:
        parts.insert(1, read(sample_plan(sample)))
    whole = read([*parts], _model(game))
    return Design(game.name, whole, read_house(game, house), read(options).named("options"), vary, bool(sample))


def _is_sample(given: object) -> bool:
    return isinstance(given, str) and "." not in given and bool(match(given.partition("/")[0], game_names()))


@cache
def _model(game: Game) -> type[Model]:
    moves = Field(min_length=1, description="the orders, events and steps of one play")
    vary: Any = Field(default_factory=dict, description="what is compared")
    return create_model("Study", __base__=game.play().scenario, moves=(Moves, moves), vary=(dict[str, Any], vary))


@lru_cache(maxsize=2)
def cases_of(design: Design) -> Cases:
    game = game_named(design.game)
    play, model = game.play(), _model(game)
    if not play.measures:
        raise Refusal(f"{game.title} has no measures for a study", "Its questions can be compared instead.")
    beside = tables_beside(game, design.given)
    setup = overlaid(game, shipped_setup(game), beside, design.house, design.given, design.options)
    tidied = tidy(model, design.given)
    axes, cases, title = _axes(design, model, tidied, setup), [], ""
    for choice in choices_along(axes, MOST_CASES, "cases"):
        own = [(axis, value) for axis, value in choice if axis.paths]
        plan = next((value for axis, value in choice if not axis.paths), "")
        rules = setup_at(own, game, setup)
        fields: Any
        fields, source = fit(model, fields_at(own, tidied))
        case = Case(choice, rules, Change(fields), ())
        try:
            with source.blamed():
                start = play.begin(fields, rules)
        except Refusal as refusal:
            refusal.cause = f"{case.within}{refusal.cause}"
            raise
        cases.append(case._replace(start=start, turns=turns_of(fields.moves, source, play, rules.options, plan)))
        title = fields.title
    return Cases(title, play, axes, tuple(cases))


def _axes(design: Design, model: type[Model], tidied: Source, setup: AnySetup) -> tuple[Axis, ...]:
    """What the caller varies takes the place of what the file does. Plans are always compared, and change fastest."""
    written = tidied.part("vary").fields if design.vary is None else design.vary
    vary = {
        name: each if each is None or isinstance(each, list | tuple | range) else str(each)
        for name, each in written.items()
    }
    plans = plans_in(tidied.fields.get("moves") or ())
    named = vary.pop(match(PLAN, vary) or PLAN, None)
    axes = axes_of(vary, model, tidied, setup)
    for axis in axes:
        if axis.paths[0][0] == "moves" and len(axis.paths) > 1:
            advice = "Give the move a name, and write it as in kill.chance."
            raise Refusal(f"{axis.name} does not say which move", advice)
    chosen = named.split(",") if isinstance(named, str) else named or plans
    values = tuple(dict.fromkeys(find(str(each), plans, "a plan in these moves") for each in chosen))
    return (*axes, Axis(PLAN, Part.FIELDS, (), str, values)) if values else axes
