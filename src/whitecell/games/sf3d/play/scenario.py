"""The forces, as players enter them."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import EVERYONE, Basis, Step, only
from whitecell.games.sf3d.options import Control, Rules
from whitecell.games.sf3d.play.entered import RATINGS, Entered, unit_of
from whitecell.games.sf3d.play.state import Phase, State, Unit
from whitecell.games.sf3d.rules.availability import usual_vehicles
from whitecell.games.sf3d.sides import sides_of
from whitecell.games.sf3d.tables import Rating
from whitecell.names import counted, find, fold, quoted
from whitecell.refusal import FieldPath, Refusal

MOST_UNITS = 500


class Side(Model):
    name: Name = Field(description="the side's name")
    platoons: int = Field(0, ge=0, le=1000, description="its platoons of vehicles")
    suits: int = Field(0, ge=0, le=10_000, description="its armoured suits")


class Amendment(play.Amendment):
    units: tuple[Entered, ...] = Field((), max_length=MOST_UNITS, description="units that join the battle")
    permanent_jamming: Rating | None = Field(None, description="the jamming of a unit whose controller is destroyed")


class Scenario(play.Scenario):
    units: tuple[Entered, ...] = Field(min_length=1, max_length=MOST_UNITS, description="the EW and automated units")
    sides: tuple[Side, ...] = Field((), max_length=2, description="the two sides")
    permanent_jamming: Rating = Field(0, description="the jamming of a unit whose controller is destroyed")


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    named = sides_of([side.name for side in scenario.sides], "sides")
    sides = sides_of([unit.side for unit in scenario.units], "units", named)
    if len(sides) < 2:
        advice = f"Give the other side a unit, or name both as in `sides: [{sides[0]}, Enemy]`."
        raise Refusal("There is only one side", advice, at=("units",))
    empty = State(turn=1, phase=Phase.EW, sides=sides, permanent_jamming=scenario.permanent_jamming, units={})
    joined = _joined(empty, scenario.units, rules)
    scarce = [notice for side in scenario.sides for notice in _scarcity(joined.state, side, rules)]
    order = Step("EW1", Basis.PRINTED, "Declare each turn after air commitment, and before dogfights.")
    return Change(joined.state, (Notice(order, EVERYONE), *joined.notices, *scarce))


def amend(state: State, amendment: Amendment, rules: Rules) -> Change[State]:
    if amendment.permanent_jamming is not None:
        state = state.model_copy(update={"permanent_jamming": amendment.permanent_jamming})
    if len(state.sides) != 2 or any(
        key != unit.id or unit.side not in state.sides for key, unit in state.units.items()
    ):
        raise Refusal(
            "Names and sides cannot be changed, since the dice are keyed to them", "Add a new unit with `amend`."
        )
    sides_of([unit.side for unit in amendment.units], "units", state.sides)
    return _joined(state, amendment.units, rules)


def _joined(state: State, entered: Sequence[Entered], rules: Rules) -> Change[State]:
    notices, rows = [], {}
    for index, row in enumerate(entered):
        at, side = ("units", index), find(row.side, state.sides, "a side")
        first, source = unit_of(row, side, rules, at)
        for name in row.names:
            own = [fold(unit.name) for unit in state.units.values() if unit.side == side]
            if fold(name) in own:
                raise Refusal(f"{side} has two units named {quoted(name)}", "Rename one, or use count.", at=at)
            if len(state.units) == MOST_UNITS:
                raise Refusal(
                    f"This is over the limit of {MOST_UNITS} units", "Enter only EW and automated ones.", at=at
                )
            unit = first.model_copy(update={"name": name, "place": len(own)})
            state, rows[unit.id] = state.having(unit), at
        notices += [Notice(source, only(side))] if source else []
    for unit in state.listed():
        _check_control(state, unit, rules, rows.get(unit.id, ()))
    return Change(state, tuple(notices))


def _check_control(state: State, unit: Unit, rules: Rules, at: FieldPath) -> None:
    control = rules.options.control
    if unit.controller:
        friends = [each.name for each in state.listed() if each.side == unit.side and each is not unit]
        find(unit.controller, friends, f"another unit of {unit.side}", rule="EW21", at=(*at, "controller"))
        if not unit.automated:
            raise Refusal(f"{unit.name} has a crew, so has no controller", "Mark it automated.", rule="EW21", at=at)
        if control is Control.JAMMING and not state.permanent_jamming:
            cause = "The jamming of a unit that loses its controller is not printed"
            raise Refusal(cause, "Agree on one, and give it as permanent_jamming.", rule="EW21", at=at)
    if control is Control.COMBINED and unit.automated and not unit.lost and unit.reduced_defence is None:
        cause = f"{unit.name} needs its defence when out of control"
        raise Refusal(cause, "Give it as reduced_defence, from SF3D II.", rule="EW21", at=at)


def _scarcity(state: State, side: Side, rules: Rules) -> Iterator[Notice]:
    name = find(side.name, state.sides, "a side")
    own = [unit for unit in state.listed() if unit.side == name and not unit.aircraft and not unit.plentiful]
    vehicles = sum(any(getattr(unit, rating) for rating in RATINGS) for unit in own)
    usual, step = usual_vehicles(side.platoons, side.suits, rules.tables.availability)
    if usual and vehicles > usual:
        text = f"{name} has {counted(vehicles, 'EW vehicle')}, which is allowed. {step.text}."
        yield Notice(Step(step.rule, step.basis, text), only(name))
