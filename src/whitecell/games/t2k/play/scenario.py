"""The scene, as the referee enters it."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.craft import Craft
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.desk import Desk
from whitecell.games.t2k.play.duties import MOST_UNITS, Tasked, about, require_able
from whitecell.games.t2k.play.state import REFEREE, Clock, Facing, Kit, State, Tells, Unit
from whitecell.games.t2k.questions.fields import Year
from whitecell.games.t2k.rules.catalogue import craft_of, key_of, known_as
from whitecell.games.t2k.rules.elint import elint_row, too_early
from whitecell.games.t2k.rules.heat import Shooting, against_heat
from whitecell.games.t2k.rules.jamming import eccm_of, eccm_row
from whitecell.games.t2k.rules.locks import breaks
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.names import find, fold, match, quoted
from whitecell.refusal import FieldPath, Refusal

MOST_PARTIES = 12


class _Who(Model):
    name: str = Field(min_length=1, max_length=56, description="the unit's name")
    side: Name | None = Field(None, description="its party; with none, it is the referee's")
    platform: Name | None = Field(None, description="its platform, from the catalogue")
    aspect: Facing = Field(Facing.AWAY, description="what it shows to everyone at the start; away is out of range")


class Entered(Tells, Tasked, Kit, Craft, _Who):
    pass


class Amendment(play.Amendment):
    units: tuple[Entered, ...] = Field((), max_length=MOST_UNITS, description="units that join the scene")
    parties: tuple[Name, ...] = Field((), max_length=MOST_PARTIES, description="parties that join the scene")


class Scenario(play.Scenario):
    units: tuple[Entered, ...] = Field(min_length=1, max_length=MOST_UNITS, description="all that can see or be seen")
    parties: tuple[Name, ...] = Field((), max_length=MOST_PARTIES, description="the parties, if not those of the units")
    year: Year | None = Field(None, description="the game's year")
    phases_per_minute: int = Field(12, ge=1, le=60, description="how many phases make a minute")


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    parties = _parties((), scenario.parties or [unit.side for unit in scenario.units if unit.side])
    if not parties:
        raise Refusal(
            "No unit belongs to a party", "Give the players' units a side, as in `side: Team`.", at=("units",)
        )
    clock = Clock(phases_per_minute=scenario.phases_per_minute)
    empty = State(now=0, clock=clock, year=scenario.year, parties=parties, units={}, tracks={}, locks={}, works={})
    return _joined(empty, scenario.units, rules)


def amend(state: State, amendment: Amendment, rules: Rules) -> Change[State]:
    sides = (*state.parties, REFEREE)
    if any(key != unit.id or unit.side not in sides for key, unit in state.units.items()) or not _whole(state):
        advice = "The dice and the contacts are keyed to them. Use `amend` or an event."
        raise Refusal("Names, sides and numbers cannot be changed", advice)
    parties = _parties(state.parties, amendment.parties)
    return _joined(state.model_copy(update={"parties": parties}), amendment.units, rules)


def _whole(state: State) -> bool:
    """Whether everything that is named in the state is there."""
    units = state.units
    named = [name for track in state.tracks.values() for name in (track.target, *(fix.unit for fix in track.fixes))]
    held: list[tuple[str, int | None]] = [(each.unit, each.contact) for each in state.locks.values()]
    held += [(each.unit, each.contact) for each in state.works.values()]
    keys = [key == track.id for key, track in state.tracks.items()]
    keys += [key == work.id for key, work in state.works.items()] + [k == v.unit for k, v in state.locks.items()]
    return all([*keys, *(name in units for name in named)]) and all(
        unit in units and (not number or f"{units[unit].side}/Contact {number}" in state.tracks)
        for unit, number in held
    )


def _parties(known: tuple[str, ...], names: Sequence[str]) -> tuple[str, ...]:
    for name in (name for name in names if not match(name, [REFEREE, "umpire"])):
        if "/" in name or match(name, ["all", "both", "everyone"]):
            raise Refusal(f"{quoted(name)} cannot be a party's name", "Choose another, with no slash in it.")
        alike = [each for each in known if key_of(each).rstrip("s") == key_of(name).rstrip("s")]
        if alike and not match(name, known):
            raise Refusal(f"{quoted(name)} looks like a slip for {alike[0]}", "Spell them alike, or rename one.")
        known += () if match(name, known) else (name,)
    if len(known) > MOST_PARTIES:
        raise Refusal(f"This is over the limit of {MOST_PARTIES} parties", "Give the others to the referee.")
    return known


def _joined(state: State, entered: Sequence[Entered], rules: Rules) -> Change[State]:
    units, rows = dict(state.units), {}
    steps: list[Step] = []
    for index, row in enumerate(entered):
        at = ("units", index)
        side = REFEREE if match(row.side or REFEREE, [REFEREE, "umpire"]) else row.side or REFEREE
        side = find(side, (*state.parties, REFEREE), "one of the parties", at=(*at, "side"))
        own = [fold(unit.name) for unit in units.values() if unit.side == side]
        if fold(row.name) in own:
            raise Refusal(f"{side} has two units named {quoted(row.name)}", "Rename one.", at=at)
        if len(units) == MOST_UNITS:
            raise Refusal(f"This is over the limit of {MOST_UNITS} units", "Enter only those that matter.", at=at)
        unit, sources = _unit(row, side, len(own), rules, at)
        units[unit.id], rows[unit.id] = unit, at
        require_sound(unit, rules, at)
        steps += [*sources, *too_early(state.year, unit.craft.elint or 0, (), rules), *_unmanned(unit, rules)]
    for unit in units.values():
        require_sound(unit, rules, rows.get(unit.id, ()))
    desk = Desk(state.model_copy(update={"units": units}), rules)
    for step in steps:
        desk.note(Notice(step))
    return desk.change()


def _unit(row: Entered, side: str, place: int, rules: Rules, at: FieldPath) -> tuple[Unit, tuple[Step, ...]]:
    typed = {field: getattr(row, field) for field in Craft.model_fields}
    # A unit with figures of its own, such as a scout car named Ferret, is not taken for the platform of that name.
    platform = row.platform or (known_as(row.name, rules) if set(typed.values()) == {None} else None)
    craft, sources = craft_of(platform, typed, ["stealth", "ir_stealth", "ecm"], rules, (*at, "platform"))
    fields = {field: getattr(row, field) for field in (*Kit.model_fields, *Tells.model_fields)}
    fields["sensors"], fields["missiles"] = (
        tuple(dict.fromkeys(each)) for each in (row.sensors + row.search, row.missiles)
    )
    return Unit(name=row.name, side=side, place=place, craft=craft, duty=row.duty, facing=row.aspect, **fields), sources


def require_sound(unit: Unit, rules: Rules, at: FieldPath) -> None:
    """Refuse now whatever would stop a later roll, where a refusal would give the unit away."""
    craft = unit.craft
    try:
        breaks(craft.stealth or 0, craft.ecm or 0, Seeker.RADAR, unit.operator, rules)
        eccm_row(eccm_of(craft, rules), rules)
        if craft.elint:
            elint_row(craft.elint, rules)
        facings = (unit.facing, *(each.facing for each in unit.shown))
        for aspect in (*craft.aspects, *(facing.aspect for facing in facings if facing.aspect)):
            against_heat(craft, aspect, Shooting(unit.calibre) if unit.firing_until else None, rules)
    except Refusal as refusal:
        raise about(unit.name, refusal, at) from None
    require_able(unit, unit.duty, rules, at)


def _unmanned(unit: Unit, rules: Rules) -> list[Step]:
    ways = breaks(unit.craft.stealth or 0, 0, Seeker.RADAR, unit.operator, rules)
    text = f"{unit.name} has no asset, so it will not try to break locks"
    return [Step("ST6", Basis.RULING, text)] if ways and unit.asset is None else []
