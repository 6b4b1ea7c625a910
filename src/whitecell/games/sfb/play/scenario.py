"""The map and the forces, as players enter them."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import EVERYONE, Basis, Step
from whitecell.games.sfb.limits import MOST_CLOUDS, MOST_UNITS, Clouds
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play.state import Kind, State, Unit
from whitecell.games.sfb.play.state_checks import require_measurable_battle, require_on_map
from whitecell.games.sfb.rules.clouds import Cloud, Sky, off_the_map
from whitecell.games.sfb.rules.hexes import HexNumber, hex_at
from whitecell.games.sfb.tables import Sensor, Speed
from whitecell.names import match, numbered, quoted
from whitecell.refusal import FieldPath, Refusal

_LONGEST_NAME = 60


class UnitRow(Model):
    name: Name = Field(description="the unit's name")
    side: Name = Field(description="whose unit it is")
    hex: HexNumber = Field(description="its hex")
    speed: Speed | None = Field(None, description="its speed, which a base does not need")
    kind: Kind = Field(Kind.SHIP, description="what it is")
    sensor: Sensor = Field(6, description="its sensor rating")
    cloaked: bool = Field(False, description="it starts cloaked")
    ignores_ecm: bool | None = Field(None, description="it ignores ECM, as a monster does unless you say no")


class Amendment(play.Amendment):
    units: tuple[UnitRow, ...] = Field((), description="units that join the battle")
    clouds: Clouds = Field((), max_length=MOST_CLOUDS, description="clouds to add")


class Scenario(play.Scenario):
    units: tuple[UnitRow, ...] = Field(min_length=1, description="each unit")
    clouds: Clouds = Field((), max_length=MOST_CLOUDS, description="each cloud")
    last_hex: HexNumber = Field("4230", description="the map's bottom right hex")


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    empty = State(
        turn=1, impulse=0, sides=(), last_hex=scenario.last_hex, clouds=scenario.clouds, units={}, locks={}, rolls={}
    )
    state = joined(empty, scenario.units).state
    if len(state.sides) < 2:
        raise Refusal("There is only one side", "Give another side a unit.", at=("units",))
    covers = Step("IP5.26", Basis.PRINTED, "Clouds cover every kind of unit, and hinder every kind that fires.")
    steps = [covers, *_cloud_notices(state, state.clouds, rules)] if state.clouds else []
    return Change(state, tuple(Notice(step, EVERYONE) for step in steps))


def amend(state: State, amendment: Amendment, rules: Rules) -> Change[State]:
    state = state.having(clouds=(*state.clouds, *amendment.clouds))
    if amendment.clouds and len(state.clouds) > MOST_CLOUDS:
        raise Refusal(f"This is over the limit of {MOST_CLOUDS} clouds", "List several shapes as one.", at=("clouds",))
    change = joined(state, amendment.units)
    steps = _cloud_notices(state, amendment.clouds, rules) if amendment.clouds else []
    return Change(change.state, (*change.notices, *(Notice(step, EVERYONE) for step in steps)))


def _cloud_notices(state: State, new: Sequence[Cloud], rules: Rules) -> list[Step]:
    return [*Sky(state.clouds, rules).notices(), *off_the_map(new, hex_at(state.last_hex))]


def joined(state: State, entered: Sequence[UnitRow]) -> Change[State]:
    notices = []
    for index, row in enumerate(entered):
        at, side, name = ("units", index), match(row.side, state.sides) or row.side, row.name
        if row.speed is None and row.kind is not Kind.BASE:
            raise Refusal(f"{name} has no speed", "Give one, since lock-on depends on speed.", rule="G13.331", at=at)
        if (namesake := match(name, state.units)) and state.units[namesake].removed:
            name = next_name(name, state, at)
            text = f"{namesake} has left the battle, so the new one is {name}."
            notices.append(Notice(Step("D6.11", Basis.UMPIRE, text), EVERYONE))
        ignores = row.kind is Kind.MONSTER if row.ignores_ecm is None else row.ignores_ecm
        fields = row.model_dump() | {"name": name, "side": side, "speed": row.speed or 0, "ignores_ecm": ignores}
        state = state.having(sides=tuple(dict.fromkeys([*state.sides, side])))
        state = added(state, Unit(place=0, **fields), at)
    if entered:
        require_measurable_battle(state, ("units",))
    return Change(state, tuple(notices))


def next_name(name: str, state: State, at: FieldPath) -> str:
    """A name that has been used, with the next number."""
    if len(name := numbered(name, state.units)) > _LONGEST_NAME:
        raise Refusal(f"{quoted(name)} is too long a name", "Give this one a shorter name.", at=at)
    return name


def added(state: State, unit: Unit, at: FieldPath) -> State:
    if match(unit.name, state.units):
        raise Refusal(f"There is already a unit named {quoted(unit.name)}", "Give this one another name.", at=at)
    if ">" in unit.name:
        raise Refusal(f"{quoted(unit.name)} has the sign >, which joins the names of a pair", "Leave it out.", at=at)
    if len(state.listed()) >= MOST_UNITS:
        raise Refusal(f"This is over the limit of {MOST_UNITS} units on the map", "Enter fewer.", at=at)
    require_on_map(unit, state, at)
    return state.having([unit.but(place=len(state.units), placed_at=state.now)])
