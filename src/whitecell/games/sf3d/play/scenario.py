"""The forces, as players enter them."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import EVERYONE, Basis, Step, only
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.state import Phase, State, Unit
from whitecell.games.sf3d.play.state_checks import check_control
from whitecell.games.sf3d.play.unit_row import RATINGS, UnitRow, unit_of
from whitecell.games.sf3d.rules.availability import usual_vehicles
from whitecell.games.sf3d.sides import sides_of
from whitecell.games.sf3d.tables import Rating
from whitecell.names import counted, find, fold, listed, numbered, quoted
from whitecell.refusal import Refusal

MOST_UNITS = 500


class Side(Model):
    name: Name = Field(description="the side's name")
    platoons: int = Field(0, ge=0, le=1000, description="its platoons of vehicles")
    suits: int = Field(0, ge=0, le=10_000, description="its armoured suits")


class Amendment(play.Amendment):
    units: tuple[UnitRow, ...] = Field((), max_length=MOST_UNITS, description="units that join the battle")
    permanent_jamming: Rating | None = Field(None, description="the jamming of a unit whose controller is destroyed")


class Scenario(play.Scenario):
    units: tuple[UnitRow, ...] = Field(min_length=1, max_length=MOST_UNITS, description="the EW and automated units")
    sides: tuple[Side, ...] = Field((), max_length=2, description="the two sides")
    permanent_jamming: Rating = Field(0, description="the jamming of a unit whose controller is destroyed")


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    named = sides_of([side.name for side in scenario.sides], "sides")
    sides = sides_of([unit.side for unit in scenario.units], "units", named)
    if len(sides) < 2:
        advice = "Give the other side a unit, or list both under sides."
        raise Refusal("There is only one side", advice, at=("units",))
    empty = State(turn=1, phase=Phase.EW, sides=sides, permanent_jamming=scenario.permanent_jamming, units={})
    joined = _joined(empty, scenario.units, rules)
    scarce = [notice for side in scenario.sides for notice in _scarcity(joined.state, side, rules)]
    order = Step("EW1", Basis.PRINTED, "Declare each turn after air commitment, and before dogfights.")
    return Change(joined.state, (Notice(order, EVERYONE), *joined.notices, *scarce))


def amend(state: State, amendment: Amendment, rules: Rules) -> Change[State]:
    if amendment.permanent_jamming is not None:
        state = state.model_copy(update={"permanent_jamming": amendment.permanent_jamming})
    sides_of([unit.side for unit in amendment.units], "units", state.sides)
    return _joined(state, amendment.units, rules)


def _joined(state: State, entered: Sequence[UnitRow], rules: Rules) -> Change[State]:
    notices, rows = [], {}
    renamed: dict[tuple[str, str], str] = {}
    earlier = state.listed()
    for index, row in enumerate(entered):
        at, side = ("units", index), find(row.side, state.sides, "a side")
        first, source = unit_of(row, side, rules, at)
        names = _names_for(row, [unit for unit in earlier if unit.side == side], state, side)
        if names != row.names:
            text = f"That name has been used before, so {side} adds {listed(names)}."
            notices.append(Notice(Step("EW2", Basis.UMPIRE, text), only(side)))
            renamed |= {(side, fold(typed)): name for typed, name in zip(row.names, names, strict=True)}
        for name in names:
            own = [fold(unit.name) for unit in state.units.values() if unit.side == side]
            if fold(name) in own:
                raise Refusal(f"{side} has two units named {quoted(name)}", "Rename one, or use count.", at=at)
            if len(state.units) == MOST_UNITS:
                raise Refusal(
                    f"This is over the limit of {MOST_UNITS} units", "Enter only EW and automated ones.", at=at
                )
            unit = first.model_copy(update={"name": name, "place": len(own)})
            state, rows[unit.id] = state.having(unit), at
        if source:
            notices.append(Notice(source, only(side)))
    for unit in [state.units[key] for key in rows]:
        # A new unit's controller is the new unit of that name, and not the destroyed one.
        controller = state.controller_of(unit)
        if controller and controller.lost and (name := renamed.get((unit.side, fold(controller.name)), "")):
            state = state.having(unit.model_copy(update={"controller": name}))
    for unit in state.listed():
        check_control(state, unit, rules, rows.get(unit.id, ()))
    return Change(state, tuple(notices))


def _names_for(row: UnitRow, earlier: Sequence[Unit], state: State, side: str) -> list[str]:
    """Reinforcements are numbered on from those of their name: a group always, and one unit if its namesake is lost."""
    wanted = set(map(fold, row.names))
    namesakes = [unit for unit in earlier if fold(unit.name) in wanted]
    if not namesakes or (row.count == 1 and not namesakes[0].lost):
        return row.names
    taken = [unit.name for unit in state.units.values() if unit.side == side]
    for _ in row.names:
        taken.append(numbered(namesakes[0].name, taken))
    return taken[-row.count :]


def _scarcity(state: State, side: Side, rules: Rules) -> Iterator[Notice]:
    name = find(side.name, state.sides, "a side")
    own = [unit for unit in state.listed() if unit.side == name and not unit.aircraft and not unit.plentiful]
    vehicles = sum(any(getattr(unit, rating) for rating in RATINGS) for unit in own)
    usual, step = usual_vehicles(side.platoons, side.suits, rules.tables.availability)
    if usual and vehicles > usual:
        text = f"{name} has {counted(vehicles, 'EW vehicle')}, which is allowed. {step.text}."
        yield Notice(Step(step.rule, Basis.USER if step.basis is Basis.USER else Basis.RULING, text), only(name))
