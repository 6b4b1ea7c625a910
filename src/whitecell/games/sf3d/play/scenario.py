"""The forces, as players enter them."""

import re
from collections.abc import Iterator, Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import EVERYONE, Basis, Step, only
from whitecell.games.sf3d.options import Control, Rules
from whitecell.games.sf3d.play.state import Phase, State, Unit
from whitecell.games.sf3d.rules.availability import usual_vehicles
from whitecell.games.sf3d.sides import sides_of
from whitecell.games.sf3d.tables import Equipment, Rating, UnitType
from whitecell.names import counted, find, fold, near, quoted
from whitecell.refusal import FieldPath, Refusal

MOST_UNITS = 500
_RATINGS = ("ecm", "jamming", "spotting", "targeting")


class Side(Model):
    name: Name = Field(description="the side's name")
    platoons: int = Field(0, ge=0, le=1000, description="its platoons of vehicles")
    suits: int = Field(0, ge=0, le=10_000, description="its armoured suits")


class Entered(Model):
    name: str = Field(min_length=1, max_length=56, description="the unit's name")
    side: Name = Field(description="whose unit it is")
    type: Name | None = Field(None, description="a printed type, if its name does not hold one")
    count: int = Field(1, ge=1, le=100, description="how many there are, to be numbered from 1")
    ecm: Rating | None = Field(None, description="its ECM rating")
    jamming: Rating | None = Field(None, description="its jamming rating")
    spotting: Rating | None = Field(None, description="its spotting rating")
    targeting: Rating | None = Field(None, description="its targeting bonus")
    automated: bool | None = Field(None, description="it has no crew")
    attacks: Rating = Field(1, description="the attacks on its counter")
    deep: bool = Field(False, description="it starts in deep water")
    aircraft: bool = Field(False, description="it flies missions")
    pod: Name | None = Field(None, description="an aircraft's pod, such as ECM 2")
    dogfight_rating: Rating | None = Field(None, description="an aircraft's dogfight rating")
    controller: Name | None = Field(None, description="the unit that controls it, in SF3D II")
    reduced_defence: int | None = Field(None, ge=0, le=200, description="its defence when out of control, in SF3D II")

    @property
    def names(self) -> list[str]:
        return [self.name] if self.count == 1 else [f"{self.name} {number}" for number in range(1, self.count + 1)]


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


def unit_of(row: Entered, side: str, rules: Rules, at: FieldPath) -> tuple[Unit, Step | None]:
    """The unit, and a line that says which of its figures came from a table."""
    type_name = _type_of(row, rules, at)
    kind = rules.tables.units[type_name] if type_name else UnitType()
    typed = {rating: getattr(row, rating) for rating in _RATINGS if getattr(row, rating) is not None}
    aircraft = row.aircraft or row.pod is not None or row.dogfight_rating is not None
    equipment: Equipment = kind
    figures = ["automated"] if kind.automated and row.automated is None else []
    figures += [f"{each} {getattr(kind, each)}" for each in _RATINGS if getattr(kind, each) and each not in typed]
    source = kind.step(f"{row.name} has the figures of a {type_name}: {', '.join(figures)}.") if figures else None
    if aircraft and (any(typed.values()) or row.deep):
        fault = "cannot be in deep water" if row.deep else "has only the EW of its pod"
        raise Refusal(f"{row.name} is an aircraft, so {fault}", "Write a pod as in `pod: ECM 2`.", rule="EW15", at=at)
    if row.pod:
        pod = find(row.pod, _pod_names(rules), "a pod", rule="EW15", at=(*at, "pod"))
        equipment = rules.tables.pods[_pod_names(rules)[pod]]
        source = equipment.step(f"{row.name} carries a pod, {_pod_names(rules)[pod]}, in place of its extra weapon.")
    ratings = {rating: getattr(equipment, rating) for rating in _RATINGS} | typed
    if kind.ew_vehicle and not typed and not any(ratings.values()):
        advice = "Give it ecm, jamming, spotting or targeting, and say if it is automated."
        raise Refusal(f"The supplement prints no ratings for the {type_name}", advice, at=at)
    unit = Unit(
        name=row.name,
        side=side,
        place=0,
        automated=kind.automated if row.automated is None else row.automated,
        aircraft=aircraft,
        deep=row.deep,
        plentiful=kind.plentiful,
        attacks=row.attacks,
        dogfight_rating=row.dogfight_rating or 0,
        controller=row.controller,
        reduced_defence=row.reduced_defence,
        **ratings,
    )
    return unit, source


def _pod_names(rules: Rules) -> dict[str, str]:
    """Each pod by its name, and a spotting or targeting pod by its rating too."""
    names = {name: name for name in rules.tables.pods}
    for name, pod in rules.tables.pods.items():
        if name in _RATINGS:
            names |= {f"{name} {getattr(pod, name)}": name, f"{name} +{getattr(pod, name)}": name}
    return names


def _type_of(row: Entered, rules: Rules, at: FieldPath) -> str | None:
    """A type is known by whole words of the unit's name or type, as in "HAFS Janus", "Nutrockers"."""
    words = re.findall(r"[^\W\d_]+|\d+", row.type or row.name)
    phrases = {
        fold("".join(words[start:end])) for start in range(len(words)) for end in range(start + 1, len(words) + 1)
    }
    found = [name for name in rules.tables.units if {fold(name), f"{fold(name)}s"} & phrases]
    longest = max(found, key=len, default=None)
    if longest and all(fold(name) in fold(longest) for name in found):
        return longest
    if found:
        raise Refusal(f"{quoted(row.type or row.name)} names more than one type", "Say which with type.", at=at)
    plain = row.automated is None and not row.model_fields_set & {
        *_RATINGS,
        "type",
        "aircraft",
        "pod",
        "dogfight_rating",
    }
    if plain and (meant := next(filter(None, (near(word, rules.tables.units) for word in words)), None)):
        advice = f"Did you mean {meant}? If not, give it a rating, or write `automated: no`."
        raise Refusal(f"{quoted(row.name)} has no EW and is not automated", advice, at=at)
    return row.type and find(row.type, rules.tables.units, "a printed type", at=(*at, "type"))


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
    vehicles = sum(any(getattr(unit, rating) for rating in _RATINGS) for unit in own)
    usual, step = usual_vehicles(side.platoons, side.suits, rules.tables.availability)
    if usual and vehicles > usual:
        text = f"{name} has {counted(vehicles, 'EW vehicle')}, which is allowed. {step.text}."
        yield Notice(Step(step.rule, step.basis, text), only(name))
