"""The map and the forces, as players enter them."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import EVERYONE, Basis, Step
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play.state import Kind, State, Unit
from whitecell.games.sfb.questions.fleets import MOST_UNITS
from whitecell.games.sfb.questions.line import MOST_CLOUDS
from whitecell.games.sfb.rules.clouds import Box, Cloud, Sky
from whitecell.games.sfb.rules.hexes import Hex, HexNumber, hex_at
from whitecell.games.sfb.tables import Sensor, Speed
from whitecell.names import match, quoted
from whitecell.refusal import FieldPath, Refusal


class Entered(Model):
    name: Name = Field(description="the unit's name")
    side: Name = Field(description="whose unit it is")
    hex: HexNumber = Field(description="its hex")
    speed: Speed | None = Field(None, description="its speed, which a base does not need")
    kind: Kind = Field(Kind.SHIP, description="what it is")
    sensor: Sensor = Field(6, description="its sensor rating")
    cloaked: bool = Field(False, description="it starts cloaked")
    ignores_ecm: bool | None = Field(None, description="it ignores ECM, as a monster does unless you say no")


class Amendment(play.Amendment):
    units: tuple[Entered, ...] = Field((), description="units that join the battle")
    clouds: tuple[Cloud, ...] = Field((), max_length=MOST_CLOUDS, description="clouds that were left out")


class Scenario(play.Scenario):
    units: tuple[Entered, ...] = Field(min_length=1, description="each unit")
    clouds: tuple[Cloud, ...] = Field((), max_length=MOST_CLOUDS, description="each cloud")
    last_hex: HexNumber = Field("4230", description="the map's bottom right hex")


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    empty = State(
        turn=1, impulse=0, sides=(), last_hex=scenario.last_hex, clouds=scenario.clouds, units={}, locks={}, rolls={}
    )
    state = joined(empty, scenario.units)
    if len(state.sides) < 2:
        raise Refusal("There is only one side", "Give another side a unit.", at=("units",))
    covers = Step("IP5.26", Basis.PRINTED, "Clouds cover every kind of unit, and hinder every kind that fires.")
    steps = [covers, *Sky(state.clouds, rules).notices()] if state.clouds else []
    return Change(state, tuple(Notice(step, EVERYONE) for step in steps))


def amend(state: State, amendment: Amendment) -> Change[State]:
    for key, unit in state.units.items():
        named = [unit.seeking.target, unit.seeking.guide or key] if unit.seeking else []
        if key != unit.name or unit.side not in state.sides or not set(named) <= state.units.keys():
            raise Refusal("That would name a unit or side that is not in the battle", "Add a new one with `amend`.")
        require_on_map(unit, state, ())
    return Change(joined(state.having(clouds=(*state.clouds, *amendment.clouds)), amendment.units))


def joined(state: State, entered: Sequence[Entered]) -> State:
    for index, row in enumerate(entered):
        at, side = ("units", index), match(row.side, state.sides) or row.side
        if row.speed is None and row.kind is not Kind.BASE:
            raise Refusal(f"{row.name} has no speed", "Give it, since lock-on depends on it.", rule="G13.331", at=at)
        ignores = row.kind is Kind.MONSTER if row.ignores_ecm is None else row.ignores_ecm
        fields = row.model_dump() | {"side": side, "speed": row.speed or 0, "ignores_ecm": ignores}
        state = added(state.having(sides=tuple(dict.fromkeys([*state.sides, side]))), Unit(place=0, **fields), at)
    return state


def added(state: State, unit: Unit, at: FieldPath) -> State:
    if match(unit.name, state.units):
        raise Refusal(f"There is already a unit named {quoted(unit.name)}", "Give this one another name.", at=at)
    if ">" in unit.name:
        raise Refusal(f"{quoted(unit.name)} has a > in it, which joins the names of a pair", "Leave it out.", at=at)
    if len(state.listed()) >= MOST_UNITS:
        raise Refusal(f"This is over the limit of {MOST_UNITS} units on the map", "Enter fewer.", at=at)
    require_on_map(unit, state, at)
    return state.having([unit.but(place=len(state.units))])


def require_on_map(unit: Unit, state: State, at: FieldPath) -> None:
    if not Box(Hex(1, 1), hex_at(state.last_hex)).holds(hex_at(unit.hex)):
        advice = f"The map ends at {state.last_hex}. For a larger one, set last_hex."
        what = unit.hex if unit.name == unit.hex else f"{unit.name} at {unit.hex}"
        raise Refusal(f"{what} would be off the map", advice, at=at)
