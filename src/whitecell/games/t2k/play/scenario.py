"""The scene, as the referee enters it."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.craft import Craft
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.duties import MOST_UNITS, Tasked
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import REFEREE, Clock, Facing, Kit, RefereesWords, State, Unit
from whitecell.games.t2k.play.state_checks import MOST_PARTIES, parties_with, require_sound
from whitecell.games.t2k.questions.fields import Year
from whitecell.games.t2k.rules.catalogue import assumed_kind, craft_of, known_as
from whitecell.games.t2k.rules.elint import too_early
from whitecell.games.t2k.rules.locks import breaks
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.names import find, fold, match, numbered, quoted
from whitecell.refusal import FieldPath, Refusal


class _Who(Model):
    name: str = Field(min_length=1, max_length=56, description="the unit's name")
    side: Name | None = Field(None, description="its party; with none, it is the referee's")
    platform: Name | None = Field(None, description="its platform, from the catalogue")
    aspect: Facing = Field(Facing.AWAY, description="what it shows to everyone at the start; away is out of range")


class UnitRow(RefereesWords, Tasked, Kit, Craft, _Who):
    pass


class Amendment(play.Amendment):
    units: tuple[UnitRow, ...] = Field((), max_length=MOST_UNITS, description="units that join the scene")
    parties: tuple[Name, ...] = Field((), max_length=MOST_PARTIES, description="parties that join the scene")


class Scenario(play.Scenario):
    units: tuple[UnitRow, ...] = Field(
        min_length=1, max_length=MOST_UNITS, description="everything that can see or be seen"
    )
    parties: tuple[Name, ...] = Field((), max_length=MOST_PARTIES, description="the parties, if not those of the units")
    year: Year | None = Field(None, description="the game's year")
    phases_per_minute: int = Field(12, ge=1, le=60, description="how many phases make a minute")


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    parties = parties_with((), scenario.parties or [unit.side for unit in scenario.units if unit.side])
    if not parties:
        raise Refusal("No unit belongs to a party", "Give the players' units a side, such as Team.", at=("units",))
    clock = Clock(phases_per_minute=scenario.phases_per_minute)
    empty = State(now=0, clock=clock, year=scenario.year, parties=parties, units={}, tracks={}, locks={}, works={})
    return _joined(empty, scenario.units, rules)


def amend(state: State, amendment: Amendment, rules: Rules) -> Change[State]:
    parties = parties_with(state.parties, amendment.parties)
    return _joined(state.model_copy(update={"parties": parties}), amendment.units, rules)


def _joined(state: State, entered: Sequence[UnitRow], rules: Rules) -> Change[State]:
    units, rows = dict(state.units), {}
    steps: list[Step] = []
    for index, row in enumerate(entered):
        at = ("units", index)
        side = REFEREE if match(row.side or REFEREE, [REFEREE, "umpire"]) else row.side or REFEREE
        side = find(side, (*state.parties, REFEREE), "one of the parties", at=(*at, "side"))
        own = [unit for unit in units.values() if unit.side == side]
        name = _name_for(row.name, own, at)
        if len(units) == MOST_UNITS:
            raise Refusal(f"This is over the limit of {MOST_UNITS} units", "Enter only the units that matter.", at=at)
        unit, sources = _unit(row, name, side, len(own), rules, at)
        if name != row.name:
            steps.append(Step("ST2", Basis.UMPIRE, f"{side} has had a {row.name} before, so this one is {name}"))
        units[unit.id], rows[unit.id] = unit, at
        require_sound(unit, rules, at)
        steps += [*sources, *too_early(state.year, unit.craft.elint or 0, (), rules), *_unmanned(unit, rules)]
    for unit in units.values():
        require_sound(unit, rules, rows.get(unit.id, ()))
    scene = Scene(state.model_copy(update={"units": units}), rules)
    for step in steps:
        scene.note(Notice(step))
    return scene.change()


def _name_for(name: str, own: Sequence[Unit], at: FieldPath) -> str:
    """A unit that takes the name of a destroyed one is numbered, since dice and contacts are keyed to names."""
    namesake = next((unit for unit in own if fold(unit.name) == fold(name)), None)
    if namesake is None:
        return name
    if not namesake.lost:
        raise Refusal(f"{namesake.side} has two units named {quoted(name)}", "Rename one.", at=at)
    return numbered(name, (unit.name for unit in own))


def _unit(row: UnitRow, name: str, side: str, place: int, rules: Rules, at: FieldPath) -> tuple[Unit, tuple[Step, ...]]:
    typed = {field: getattr(row, field) for field in Craft.model_fields}
    # A unit with figures of its own, such as a scout car named Ferret, is not taken for the platform of that name.
    platform = row.platform or (known_as(row.name, rules) if set(typed.values()) == {None} else None)
    craft, sources = craft_of(platform, typed, ["stealth", "ir_stealth", "ecm", "elint"], rules, (*at, "platform"))
    sources += assumed_kind(name, platform, row, rules)
    fields = {field: getattr(row, field) for field in (*Kit.model_fields, *RefereesWords.model_fields)}
    fields["sensors"], fields["missiles"] = (
        tuple(dict.fromkeys(each)) for each in (row.sensors + row.search, row.missiles)
    )
    return Unit(name=name, side=side, place=place, craft=craft, duty=row.duty, facing=row.aspect, **fields), sources


def _unmanned(unit: Unit, rules: Rules) -> list[Step]:
    ways = breaks(unit.craft.stealth or 0, 0, Seeker.RADAR, unit.operator, rules)
    text = f"{unit.name} has no asset, so it will not try to break locks"
    return [Step("ST6", Basis.RULING, text)] if ways and unit.asset is None else []
