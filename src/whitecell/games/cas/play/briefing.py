"""The attacker's sealed orders: AA1 and AA4."""

import json
from collections.abc import Iterator, Sequence

from pydantic import Field

from whitecell.engine.model import Model, Name
from whitecell.engine.play import Checked
from whitecell.games.cas.forces import MOST_FLIGHTS, MOST_PLANES, By, Flight, Names, Tactic
from whitecell.games.cas.play.state import Phase, Squadron
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.rules.briefing import tactic_of, tactic_steps, understood
from whitecell.names import counted, find, fold, listed, match
from whitecell.refusal import FieldPath, Refusal

_TARGETS = "names or kinds, or biggest, lead or nearest"


class Order(Model):
    name: Name = Field(description="one of your flights")
    planes: int | None = Field(None, ge=1, le=MOST_PLANES, description="only so many of its planes")
    targets: Names = Field((), description=_TARGETS)
    by: By | None = Field(None, description="who picks a target")
    tactic: Tactic | None = Field(None, description="how they attack")


class Briefing(Model):
    """Brief the whole strike, and any flight, division or plane that is to do otherwise."""

    targets: Names = Field((), description=f"for the whole strike: {_TARGETS}")
    by: By | None = Field(None, description="who picks a target")
    tactic: Tactic | None = Field(None, description="how the whole strike attacks")
    flights: tuple[Order, ...] = Field((), max_length=MOST_FLIGHTS, description="orders for a flight or part of one")
    grounded: Names = Field((), description="flights that take no part in this wave, or all")


def addressed(view: View, briefing: Briefing) -> list[Squadron]:
    """At take-off, every flight. At the sighting, those with radio for which there are new orders."""
    if view.phase is not Phase.SIGHTING:
        return view.ready
    named = {*briefing.grounded, *(order.name for order in briefing.flights)}
    general = briefing.targets or briefing.by or briefing.tactic
    return [flight for flight in view.ready if flight.radio and (general or flight.name in named)]


def sorties(view: View, briefing: Briefing) -> Iterator[Flight]:
    """Each part of a flight, under its own order, else the flight's, else the strike's, else the scenario's."""
    for flight in (each for each in addressed(view, briefing) if each.name not in briefing.grounded):
        orders = [order for order in briefing.flights if order.name == flight.name]
        whole = _told(Flight(**flight.model_dump(include=set(Flight.model_fields))), briefing)
        whole = next((_told(whole, order) for order in orders if order.planes is None), whole)
        parts = [_told(whole, order).model_copy(update={"planes": order.planes}) for order in orders if order.planes]
        if rest := flight.planes - sum(part.planes for part in parts):
            yield whole.model_copy(update={"planes": rest})
        yield from parts


def _told(flight: Flight, order: Order | Briefing) -> Flight:
    told = {"targets": order.targets or flight.targets, "by": order.by or flight.by}
    return flight.model_copy(update=told | {"tactic": order.tactic or flight.tactic})


def check(view: View, briefing: Briefing) -> Checked:
    names = [flight.name for flight in view.flights]
    if any(fold(name) == "all" and not match(name, names) for name in briefing.grounded):
        grounded = {each.name for each in view.hearing}
    else:
        grounded = {_heard(view, name, ("grounded",), flying=False) for name in briefing.grounded}
    orders: list[Order] = []
    for index, order in enumerate(briefing.flights):
        name = _heard(view, order.name, ("flights", index), flying=True)
        if order == Order(name=order.name):  # a form's row that is left blank
            continue
        orders.append(order.model_copy(update={"name": name}))
        _require_planes(view, orders, grounded, ("flights", index))
    # In one order whatever was typed, since a part's dice are keyed to its number.
    orders.sort(key=lambda each: (names.index(each.name), sorted(map(fold, each.targets)), each.model_dump_json()))
    staying = tuple(flight.name for flight in view.ready if flight.name in grounded)
    checked = briefing.model_copy(update={"flights": tuple(orders), "grounded": staying})
    said = [line for sortie in sorties(view, checked) for line in _read_back(sortie, view)]
    if staying:
        said.append(f"Not flying: {listed(staying)}")
    if view.phase is Phase.SIGHTING and (deaf := [flight.name for flight in view.ready if not flight.radio]):
        said.append(f"With no radio, and flying as briefed: {listed(deaf)}")
    return Checked(checked, f"{'. '.join(said) or 'No new orders'}.")


def _heard(view: View, name: str, at: FieldPath, *, flying: bool) -> str:
    name = find(name, (flight.name for flight in view.flights), f"a flight of {view.side}", at=at)
    ready = next((flight for flight in view.ready if flight.name == name), None)
    if flying and not ready:
        raise Refusal(f"{name} has no planes for wave {view.wave}", "Leave it out.", rule="AA1", at=at)
    if ready and view.phase is Phase.SIGHTING and not ready.radio:
        raise Refusal(f"{name} has no radio", "It flies as it was briefed before take-off.", rule="AA1", at=at)
    return name


def _require_planes(view: View, orders: Sequence[Order], grounded: set[str], at: FieldPath) -> None:
    flight = next(each for each in view.ready if each.name == orders[-1].name)
    sizes = [order.planes for order in orders if order.name == flight.name]
    if flight.name in grounded:
        raise Refusal(f"{flight.name} is both grounded and given orders", "Do one or the other.", rule="AA1", at=at)
    if sizes.count(None) > 1:
        raise Refusal(f"{flight.name} is briefed twice", "Say how many planes one order is for.", rule="AA1", at=at)
    if (ordered := sum(filter(None, sizes))) > flight.planes:
        cause = f"{flight.name} has {counted(flight.planes, 'plane')}, and these orders are for {ordered}"
        raise Refusal(cause, "Order fewer planes.", rule="AA1", at=at)


def _read_back(sortie: Flight, view: View) -> list[str]:
    tactic_of(sortie)
    try:
        said = [step.text for step in understood(sortie, afloat(view.enemy)).steps]
    except Refusal:  # the order is legal: it is for the referee to mark the ship before the planes are placed
        who = f"{sortie.called} ({counted(sortie.planes, 'plane')})"
        said = [f"{who} goes for {listed(sortie.targets)}, which the referee will point out"]
    return [*said, *(step.text for step in tactic_steps(sortie))]


def repeat(view: View, briefing: Briefing) -> Briefing:
    """Detachments shrink with their flights."""
    left = {each.name: each.planes for each in view.hearing}
    grounded, orders = tuple(name for name in briefing.grounded if name in left), []
    for order in (each for each in briefing.flights if each.name in left):
        if order.planes is None:
            orders.append(order)
        elif planes := min(order.planes, left[order.name]):
            left[order.name] -= planes
            orders.append(order.model_copy(update={"planes": planes}))
    return briefing.model_copy(update={"flights": tuple(orders), "grounded": grounded})


def template(view: View, briefing: Briefing | None) -> str:
    briefing = briefing or Briefing()
    kinds = dict.fromkeys(ship.kind for ship in afloat(view.enemy) if ship.kind)
    lines = [
        f"# In sight: {', '.join(ship.name for ship in afloat(view.enemy)) or 'nothing'}",
        f"# Targets are those names, kinds ({', '.join(kinds) or 'none known'}), or biggest, lead or nearest.",
        "# by: plane, section or flight.  tactic: normal, press home or early release.",
        "",
        "# The whole strike. With no targets, each section picks at random.",
        f"targets: {_yaml(briefing.targets)}",
        f"by: {briefing.by or ''}".rstrip(),
        f"tactic: {briefing.tactic or ''}".rstrip(),
        f"grounded: {_yaml(briefing.grounded)}    # flights that take no part",
        "",
        "# Flights with orders of their own. For a division or one plane, add a line that gives its planes.",
        "flights:",
    ]
    for flight in view.ready:
        orders = [order for order in briefing.flights if order.name == flight.name]
        note = f"{flight.planes} {flight.attack}"
        if view.phase is Phase.SIGHTING and not flight.radio:
            note += ", no radio"
        lines += [f"  - {_line(order)}    # {note}" for order in orders]
        if not orders:
            lines.append(f"  # - {_line(Order(name=flight.name))}    # {note}")
    return "\n".join(lines)


def _line(order: Order) -> str:
    fields = {name: value for name, value in order if value is not None}
    return "{" + ", ".join(f"{name}: {_yaml(value)}" for name, value in fields.items()) + "}"


def _yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
