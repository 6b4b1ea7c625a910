"""What is done in each play of a study: standing orders, events and steps."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from whitecell.engine.model import Model, Name
from whitecell.engine.play import Play
from whitecell.files.model_fields import TRUTHS, choices_of, kinds_of
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.names import find, match
from whitecell.refusal import FieldPath, Refusal

MOST_MOVES = 2_000
_Percent = Annotated[float, BeforeValidator(lambda given: str(given).removesuffix("%")), Field(ge=0, le=100)]


class Move(Model):
    """It is a step, unless it has orders or an event, or hands a side to Whitecell."""

    name: Name | None = Field(None, description="a name by which its chance can be varied")
    side: Name | None = Field(None, description="whose orders or event it is")
    orders: dict[str, Any] | None = Field(None, description="orders, which stand until that side gives others")
    auto: bool = Field(False, description="Whitecell plays the side, until the side is next given orders")
    request: Name | None = Field(None, description="the kind of orders, where that is not plain")
    event: Name | None = Field(None, description="the name of an event")
    fields: dict[str, Any] = Field(default_factory=dict, description="the event's or the step's fields")
    chance: _Percent = Field(100, description="the percentage chance that it happens")
    times: int = Field(1, ge=1, le=MOST_MOVES, description="how many times over it is made")
    plan: tuple[Name, ...] = Field((), description="the plans that it belongs to, if not all")
    when: dict[str, tuple[str, ...]] = Field(default_factory=dict, description="the options that it is made under")
    optional: bool = Field(False, description="the dice may rule it out in every play")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.orders is not None and (self.event or self.fields):
            raise Refusal("This move is both orders and an event or a step", "Make it two moves.")
        if self.auto and (self.orders is not None or self.event or self.fields):
            raise Refusal("This move both hands a side to Whitecell and does something else", "Make it two moves.")
        if (self.orders is not None or self.auto) and not self.side:
            raise Refusal("These orders do not say whose they are", "Add side.")
        if self.side and self.orders is None and not (self.event or self.auto):
            raise Refusal("This move has a side, but no orders or event", "For no orders, write 'orders: {}'.")
        return self


class Group(Move):
    moves: tuple[Move, ...] = Field((), max_length=MOST_MOVES, description="moves that are made together, in its place")

    @model_validator(mode="after")
    def _is_only_a_group(self) -> Self:
        if self.moves and (self.orders is not None or self.event or self.fields or self.auto):
            raise Refusal("This is both a move and a list of moves", "Put the move in the list.")
        return self


Moves = Annotated[tuple[Group, ...], Field(max_length=MOST_MOVES)]


class Line(NamedTuple):
    """A move as it is written. `orders` has a reading for each kind of request that its words fit."""

    title: str
    place: str
    optional: bool
    side: str | None
    orders: Mapping[str, Model]
    event: str
    fields: Model | None
    auto: bool


class Turn(NamedTuple):
    """One making of a move. It happens if each of its `chances` comes up, which are keyed as rolls are."""

    line: Line
    chances: tuple[tuple[str, float], ...]


def plans_in(moves: Sequence[Mapping[str, Any]]) -> list[str]:
    """The names of the plans in tidied input."""
    every = (each for move in moves if isinstance(move, Mapping) for each in (move, *_listed(move.get("moves"))))
    plans: list[str] = []
    for name in (name for each in every if isinstance(each, Mapping) for name in _listed(each.get("plan"))):
        if not match(str(name), plans):
            plans.append(str(name))
    return plans


def _listed(given: object) -> Sequence[Any]:
    return given if isinstance(given, list) else ()


def turns_of(moves: Sequence[Group], source: Source, play: Play[Any, Any], options: Model, plan: str) -> list[Turn]:
    """The moves of one plan under these options, with every repeat written out."""
    if sum(move.times * (sum(each.times for each in move.moves) or 1) for move in moves) > MOST_MOVES:
        cause = f"With their repeats, these moves are over the limit of {MOST_MOVES:,}"
        raise Refusal(cause, "Give fewer.", place=source.place(("moves",)))

    def expanded(moves: Sequence[Move], above: FieldPath) -> Iterator[Turn]:
        for index, move in enumerate(moves):
            at = (*above, "moves", index)
            with source.blamed():
                wanted = _is_under(move, options, at) and (not move.plan or match(plan, move.plan))
            inner = list(expanded(move.moves, at)) if wanted and isinstance(move, Group) else []
            if wanted and not (isinstance(move, Group) and move.moves):
                inner = [Turn(_line(move, source, at, play), ())]
            for time in range(move.times):
                key = f"{_number(at)} time {time}"
                own = ((key, move.chance),) if move.chance < 100 else ()
                for line, chances in inner:
                    within = ((f"{key} {inner_key}", chance) for inner_key, chance in chances)
                    yield Turn(line._replace(optional=line.optional or move.optional), (*own, *within))

    return list(expanded(moves, ()))


def _is_under(move: Move, options: Model, at: FieldPath) -> bool:
    kinds, wanted = kinds_of(type(options)), True
    for name, values in move.when.items():
        option = find(name, kinds, "an option", at=(*at, "when"))
        known = {each: each for each in choices_of(kinds[option])} or TRUTHS
        meant = [known[find(each, known, f"a choice for {option}", at=(*at, "when"))] for each in values]
        wanted &= getattr(options, option) in meant
    return wanted


def _line(move: Move, source: Source, at: FieldPath, play: Play[Any, Any]) -> Line:
    place, event, fields, orders = source.place(at), "", None, {}
    with source.blamed():
        if move.orders is not None:
            kinds = play.orders
            if move.request:
                named = find(move.request, kinds, "a kind of orders", at=(*at, "request"))
                kinds = {named: kinds[named]}
            orders = _readings(Source(move.orders, {(): place}), kinds)
        elif not move.auto:
            event = find(move.event, play.events, "an event of this game", at=(*at, "event")) if move.event else ""
            fields = fit(play.events[event] if event else play.step, Source(move.fields, {(): place}))[0]
    what = move.name or event or (f"orders of {move.side}" if orders or move.auto else "a step")
    return Line(f"Move {_number(at)} ({what})", place, move.optional, move.side, orders, event, fields, move.auto)


def _readings(given: Source, kinds: Mapping[str, type[Model]]) -> dict[str, Model]:
    readings, faults = {}, []
    for kind, model in kinds.items():
        try:
            readings[kind] = fit(model, given)[0]
        except Refusal as refusal:
            faults.append((sum(bool(match(str(name), model.model_fields)) for name in given.fields), refusal))
    if not readings:
        raise max(faults, key=lambda fault: fault[0])[1]  # from the kind that knows most of its fields
    return readings


def _number(at: FieldPath) -> str:
    return ".".join(str(index + 1) for index in at if isinstance(index, int))
