"""What must be true of any battle. The state is held to it after an override."""

from itertools import combinations

from whitecell.games.sfb.limits import require_measurable
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play.state import State, Unit
from whitecell.games.sfb.rules.clouds import Box
from whitecell.games.sfb.rules.ecm import require_within_sensor
from whitecell.games.sfb.rules.hexes import Hex, hex_at
from whitecell.refusal import FieldPath, Refusal

_STRANGER = "That would name a unit or side that is not in the battle"


def check_state(state: State, rules: Rules) -> None:
    units = state.units
    if sorted(state.sides) != sorted({unit.side for unit in units.values()}):
        raise Refusal(_STRANGER, "Each side has a unit, and each unit a side. Add new ones by an amendment.")
    if any(key != unit.name for key, unit in units.items()):
        raise Refusal(_STRANGER, "Dice and lock-ons are keyed to names. Add a new unit by an amendment.")
    if sorted(unit.place for unit in units.values()) != list(range(len(units))):
        raise Refusal("Each unit has a place of its own in the order of play", "To swap two, set both at once.")
    for unit in units.values():
        require_on_map(unit, state, ())
        _check_unit(unit, state)
    require_measurable_battle(state, ())
    for loan in state.loans:
        lender, receiver = units.get(loan.lender), units.get(loan.receiver)
        if not (lender and receiver and lender.side == receiver.side):
            raise Refusal("EW is lent only between units of one side", "Enter the loan as an event.", rule="D6.31")
    if not all(1 <= lock.turn <= state.turn for lock in state.locks.values()):
        raise Refusal("A lock-on can date only from a turn that has begun", "To go back in time, rewind.")
    if any(made < 0 for made in state.rolls.values()):
        raise Refusal("The number of rolls that a pair has made cannot be below 0")


def _check_unit(unit: Unit, state: State) -> None:
    seeking = unit.seeking
    if (unit.kind is None) != (seeking is not None):
        raise Refusal("A seeking weapon has no kind, and every other unit has one", "Neither can become the other.")
    if seeking is None:
        require_within_sensor(unit.name, unit.ecm, unit.eccm, unit.sensor, ())
        return
    target, guide = state.units.get(seeking.target), state.units.get(seeking.guide or unit.name)
    if target is None or guide is None:
        raise Refusal(_STRANGER, "Spell the name as the battle has it.")
    if target.side == unit.side or guide.side != unit.side or (seeking.guide and guide.seeking):
        advice = "Its guide cannot be a weapon. To end its run, remove it."
        raise Refusal(f"{unit.name} must seek an enemy, and be guided by a friend or by itself", advice)
    if unit.cloaked or not (seeking.guide or seeking.self_guiding):
        fault = "cloak" if unit.cloaked else "guide itself"
        raise Refusal(f"{unit.name} is a seeking weapon that cannot {fault}")


def require_measurable_battle(state: State, at: FieldPath) -> None:
    enemies = (pair for pair in combinations(state.listed(), 2) if pair[0].side != pair[1].side)
    require_measurable(((hex_at(one.hex), hex_at(other.hex)) for one, other in enemies), at)


def require_on_map(unit: Unit, state: State, at: FieldPath) -> None:
    if not Box(Hex(1, 1), hex_at(state.last_hex)).holds(hex_at(unit.hex)):
        advice = f"The map ends at {state.last_hex}. For a larger one, give its last hex."
        what = unit.hex if unit.name == unit.hex else f"{unit.name} at {unit.hex}"
        raise Refusal(f"{what} would be off the map", advice, at=at)
