"""Picking targets, and placing planes beside them: AA1 to AA3, and AA5."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from whitecell.engine.dice import Astray, Dice, Pickers, Purpose
from whitecell.engine.working import Basis, Step
from whitecell.games.cas.forces import By, Flight, Ship, Visibility, figure, squared_miles
from whitecell.games.cas.options import Rules
from whitecell.games.cas.rules.briefing import Understood, sighted, tactic_steps, understood
from whitecell.games.cas.rules.planes import Kind, Planes
from whitecell.names import listed

_TURNS_AN_HOUR = 20  # of three minutes

Placement = dict[str, Planes]  # by attacked ship


class Group(NamedTuple):
    """Pickers that are alike: each brings `size` planes of one kind, and cannot reach the ships that are `too_far`."""

    kind: Kind
    size: int
    pickers: Pickers
    too_far: frozenset[str] = frozenset()

    @property
    def reaches(self) -> list[str]:
        return [ship for ship in self.pickers.shares() if ship not in self.too_far]


class Approach(NamedTuple):
    groups: tuple[Group, ...]
    steps: tuple[Step, ...]


def approaches(
    flights: Mapping[int, Flight],
    kinds: Sequence[Kind],
    ships: Sequence[Ship],
    visibility: Visibility | None,
    occasion: str,
    rules: Rules,
) -> Iterator[Approach]:
    """For each flight, by its row and with its kind, what is settled before targets are rolled for."""
    seen = {side: sighted(ships, side) for side in {flight.side for flight in flights.values()}}
    parts: Counter[str] = Counter()
    for (index, flight), kind in zip(flights.items(), kinds, strict=True):
        parts[flight.called] += 1
        orders = understood(flight, seen[flight.side], ("flights", index, "targets"))
        yield _approach(flight, kind, parts[flight.called], orders, seen[flight.side], visibility, occasion, rules)


def _approach(
    flight: Flight,
    kind: Kind,
    part: int,
    orders: Understood,
    seen: Sequence[Ship],
    visibility: Visibility | None,
    occasion: str,
    rules: Rules,
) -> Approach:
    table, everyone = rules.tables.identification, tuple(ship.name for ship in seen)
    mistakes = visibility and orders.by_kind and orders.pool != everyone
    astray_on = 0  # AA3: on this roll or less, a picker mistakes a ship's kind
    if mistakes:
        astray_on = min(table.fair if visibility is Visibility.FAIR else table.poor, table.die)
    reach = (flight.speed or Decimal(0)) / _TURNS_AN_HOUR
    may_pick = [ship for ship in seen if astray_on or ship.name in orders.pool]
    far = [ship.name for ship in may_pick if (squared_miles(flight, ship) or 0) > reach**2]
    name = f"{flight.called} (part {part})" if part > 1 else flight.called

    def purposes(numbers: range, rule: str, basis: Basis, what: str) -> tuple[Purpose, ...]:
        who = [name if orders.by is By.FLIGHT else f"{name} {orders.by} {number}" for number in numbers]
        subjects = [f"{flight.called}/{part}/{number}/{what}" for number in numbers]
        return tuple(
            Purpose(rule, basis, f"{label}, {what}", subject, occasion)
            for label, subject in zip(who, subjects, strict=True)
        )

    size = {By.PLANE: 1, By.SECTION: flight.section, By.FLIGHT: flight.planes}[orders.by]
    whole, short = divmod(flight.planes, size)
    groups = []
    for numbers, planes in ((range(1, whole + 1), size), (range(whole + 1, whole + 2), short)):
        if numbers and planes and orders.pool:
            astray = Astray(purposes(numbers, "AA3", table.basis, "recognition"), table.die, astray_on, everyone)
            picks = purposes(numbers, orders.steps[-1].rule, orders.steps[-1].basis, "target")
            pickers = Pickers(picks, orders.pool, astray if astray_on else None)
            groups.append(Group(kind, planes, pickers, frozenset(far)))
    steps = [*orders.steps, *tactic_steps(flight)]
    if astray_on:
        text = f"{name}: on {astray_on} or less on d{table.die}, a pick is among all the ships in sight"
        steps.append(table.step(text))
    if far:
        text = f"{name} flies {figure(reach)} miles in three minutes, so cannot yet be placed by {listed(far)}"
        steps.append(Step("AA5", Basis.PRINTED, text))
    return Approach(tuple(groups), tuple(steps))


def place(dice: Dice, groups: Sequence[Group], ships: Sequence[str]) -> Placement:
    """AA5: each picker's planes go beside the ship that it picks, if that is within three minutes."""
    beside = _empty_counts(groups, ships)
    for group in groups:
        for ship in dice.picks(group.pickers):
            if ship not in group.too_far:
                beside[ship][group.kind] += group.size
    return placement_of(beside)


def most_placed(groups: Sequence[Group], ships: Sequence[str]) -> Placement:
    """The most planes that may come to each ship."""
    beside = _empty_counts(groups, ships)
    for group in groups:
        for ship in group.reaches:
            beside[ship][group.kind] += group.size * len(group.pickers.purposes)
    return placement_of(beside)


def _empty_counts(groups: Sequence[Group], ships: Sequence[str]) -> dict[str, dict[Kind, int]]:
    """Every ship lists the kinds in the same order, which is that of their dice."""
    no_planes = dict.fromkeys((group.kind for group in groups), 0)
    return {ship: dict(no_planes) for ship in ships}


def placement_of(beside: Mapping[str, Mapping[Kind, int]]) -> Placement:
    return {ship: Planes.of(counts) for ship, counts in beside.items() if any(counts.values())}


def kinds_in(placed: Placement) -> list[Kind]:
    return list(dict.fromkeys(kind for planes in placed.values() for kind in planes.kinds))


def is_certain(groups: Sequence[Group]) -> bool:
    return all(len(group.pickers.shares()) == 1 or not group.reaches for group in groups)
