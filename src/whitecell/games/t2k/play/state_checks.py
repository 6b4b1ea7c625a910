"""What must be true of any scene. New units are held to it, and so is the state after an override."""

from collections.abc import Sequence

from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.duties import about, require_able, require_asset
from whitecell.games.t2k.play.missiles import LOCKING
from whitecell.games.t2k.play.state import REFEREE, Lock, State, Track, Trouble, Unit, Work
from whitecell.games.t2k.play.work_event import require_equipped
from whitecell.games.t2k.questions.fields import FIRST_YEAR, LAST_YEAR, MOST_ALTITUDE, MOST_CALIBRE
from whitecell.games.t2k.rules.catalogue import key_of
from whitecell.games.t2k.rules.detection import Sensor
from whitecell.games.t2k.rules.elint import elint_row
from whitecell.games.t2k.rules.ir_stealth import Shooting, against_heat
from whitecell.games.t2k.rules.jamming import eccm_of, eccm_row
from whitecell.games.t2k.rules.listening import Effort
from whitecell.games.t2k.rules.locks import breaks
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.names import match, quoted
from whitecell.refusal import FieldPath, Refusal

MOST_PARTIES = 12
_KEYED = "Dice and contacts are keyed to names, sides and numbers. Add a new unit by an amendment."


def parties_with(known: tuple[str, ...], names: Sequence[str]) -> tuple[str, ...]:
    for name in (name for name in names if not match(name, [REFEREE, "umpire"])):
        if "/" in name or match(name, ["all", "both", "everyone"]):
            raise Refusal(f"{quoted(name)} cannot be a party's name", "Choose another, with no slash in it.")
        alike = [each for each in known if key_of(each).rstrip("s") == key_of(name).rstrip("s")]
        if alike and not match(name, known):
            raise Refusal(f"{quoted(name)} looks like a slip for {alike[0]}", "Spell them alike, or rename one.")
        if not match(name, known):
            known += (name,)
    if len(known) > MOST_PARTIES:
        raise Refusal(f"This is over the limit of {MOST_PARTIES} parties", "Give the others to the referee.")
    return known


def require_sound(unit: Unit, rules: Rules, at: FieldPath) -> None:
    """Refuse now whatever would stop a later roll, where a refusal would give the unit away."""
    craft = unit.craft
    try:
        if (unit.x is None) != (unit.y is None):
            raise Refusal("A position needs both x and y", "Give both, or neither.")
        if unit.on_air and not unit.radio:
            raise Refusal("It has times on the air, but no radio", "Say how it transmits.")
        if unit.on_air_every and not unit.on_air:
            raise Refusal("It has no times on the air to repeat", "Give the first, such as 10 to 15.")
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


def check_state(state: State, rules: Rules) -> None:
    if not state.parties or parties_with((), state.parties) != state.parties:
        raise Refusal("A scene needs at least one party, and each is named once", "The referee is not one of them.")
    if state.year is not None:
        _require_within("The year", state.year, FIRST_YEAR, LAST_YEAR)
    for key, unit in state.units.items():
        if key != unit.id or unit.side not in (*state.parties, REFEREE):
            raise Refusal("Names, sides and numbers cannot be changed", _KEYED)
    for unit in state.units.values():
        _check_unit(unit, state, rules)
    for key, track in state.tracks.items():
        _check_contact(key, track, state)
    for key, lock in state.locks.items():
        _check_lock(key, lock, state)
    for key, work in state.works.items():
        _check_work(key, work, state, rules)


def _check_unit(unit: Unit, state: State, rules: Rules) -> None:
    friends = [each for each in state.units.values() if each.side == unit.side and each is not unit]
    if not 0 <= unit.place <= len(friends) or any(each.place == unit.place for each in friends):
        raise Refusal("Each unit has a place of its own in its side's list", "To swap two, set both at once.")
    if not {each.to for each in unit.shown} <= state.units.keys():
        raise Refusal("A unit can show an aspect only to units of the scene", "Enter the aspect as an event.")
    if not set(unit.covers) <= {each.id for each in friends}:
        raise Refusal("A unit can cover only other units of its own side", "Enter the cover as an event.", rule="ST17")
    if not set(unit.done) <= {*Sensor, LOCKING} or not set(unit.troubles) <= set(Trouble):
        raise Refusal("That is not a roll or a kind of jamming that a scene has", "Leave it as it is, or empty it.")
    if min(unit.flares_until, unit.chaff_until, unit.firing_until, unit.listens_at) < 0:
        raise Refusal("A time cannot be before the scene began", "Times are counted in phases, from 0.")
    if unit.dropped_from is not None:
        _require_within("The height of flares, in metres,", unit.dropped_from, 0, MOST_ALTITUDE)
    if unit.calibre is not None and not 0 < unit.calibre <= MOST_CALIBRE:
        raise Refusal("No weapon has that calibre", f"Give it in millimetres, up to {MOST_CALIBRE}.", rule="ST11")
    require_sound(unit, rules, ())


def _check_contact(key: str, track: Track, state: State) -> None:
    if key != track.id:
        raise Refusal("Names, sides and numbers cannot be changed", _KEYED)
    target = state.units.get(track.target)
    if target is None or target.side == track.side:
        raise Refusal("A contact must be a unit of another side", "Write it as SIDE/NAME.")
    if sum((each.side, each.target) == (track.side, track.target) for each in state.tracks.values()) > 1:
        raise Refusal("A side has only one contact for each unit", "Name a unit that it has not found.")
    if not all(fix.unit in state.units and state.units[fix.unit].side == track.side for fix in track.fixes):
        raise Refusal("A contact can be held only by units of the side that found it", "Write each as SIDE/NAME.")


def _check_lock(key: str, lock: Lock, state: State) -> None:
    if key != lock.unit:
        raise Refusal("A lock cannot pass to another unit", "Let that unit lock on for itself.", rule="ST2")
    _contact_of(state.units[key], lock.contact, state)
    require_asset(state.units[key])
    if lock.flight is not None and lock.flight < 1:
        raise Refusal("A missile in flight is at least one turn away", "If none is in flight, set it to none.")


def _check_work(key: str, work: Work, state: State, rules: Rules) -> None:
    if key != work.id:
        raise Refusal("Work cannot pass to another unit, task or contact", "Stop it, and start the other.")
    if min(work.due, work.worked) < 0:
        raise Refusal("A time cannot be before the scene began", "Times are counted from 0.")
    unit = state.units[work.unit]
    radio = None if work.effort is Effort.JAM_GPS else _contact_of(unit, work.contact, state).radio
    if work.going:
        try:
            require_equipped(unit, work.effort, radio, rules)
        except Refusal as refusal:
            raise Refusal(
                f"{unit.name} is at work. {refusal.cause}", "Stop that work first.", rule=refusal.rule
            ) from None


def _contact_of(unit: Unit, number: int | None, state: State) -> Track:
    if (track := state.tracks.get(f"{unit.side}/Contact {number}")) is None:
        raise Refusal("That side has no such contact", "Give the number of one that it has found.")
    return track


def _require_within(what: str, number: float, least: int, most: int) -> None:
    if not least <= number <= most:
        raise Refusal(f"{what} must be from {least} to {most}")
