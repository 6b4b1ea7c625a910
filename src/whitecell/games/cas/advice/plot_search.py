"""The search among AA plots. A ship's cost depends only on the row of the AA table that its Area AA reaches."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import pairwise
from math import exp
from random import Random

from whitecell.engine.advice import PLACES
from whitecell.engine.solver.branches import OverBudget, Solver
from whitecell.engine.solver.cheapest_choices import Option, cheapest
from whitecell.engine.solver.packed_weights import Spend
from whitecell.games.cas.forces import Ship
from whitecell.games.cas.options import Rules
from whitecell.games.cas.rules.aa_table import row_for
from whitecell.games.cas.rules.area_defence import out_of_range, share_of
from whitecell.names import fold

Covering = dict[str, tuple[str, ...]]  # for each ship on area defence, the ships that it covers
Costs = Mapping[str, Mapping[int | None, float]]  # by ship and row, weakest first

_BUDGET = 4_000_000
_TRIES = 100_000
_ROUNDS = 2  # in each, a worse plot is at first taken up readily, and at last hardly ever
_HEAT = 0.1  # of the largest step in a ship's cost from one row to the next
_COOLING = 30
_RALLY = 8  # ships that are asked in one rally


class Lending:
    def __init__(self, ships: Sequence[Ship], attacked: Sequence[str], rules: Rules) -> None:
        self._own, self._most = {ship.name: ship.area_aa for ship in ships}, rules.tables.area_defence.ships
        self._shares = {ship.name: share_of(ship, rules) for ship in ships}
        self._row = cache(lambda strength: row_for(strength, rules.tables.aa))
        targets = [ship for ship in ships if ship.name in attacked]
        reach = {ship.name: [each.name for each in targets if _may_cover(ship, each, rules)] for ship in ships}
        self._reach = {donor: names for donor, names in reach.items() if names and self._shares[donor]}
        self._donors = sorted(self._reach, key=lambda donor: -self._shares[donor])
        self._helpers = {ship: [donor for donor in self._donors if ship in self._reach[donor]] for ship in self._own}

    def rows(self, ship: str) -> list[int | None]:
        """Every row that some plot may bring a ship to."""
        top = self._row(self._own[ship] + sum(self._shares[donor] for donor in self._helpers[ship]))
        return [None, *range(0 if top is None else top + 1)]

    def search(self, costs: Costs, budget: int = 0, tries: int = 0) -> tuple[list[Covering], bool]:
        """The best plot and the best that is worse, and whether that is certain. A quicker search gives its limits."""
        try:
            plots = self._every_plot(costs, Solver(budget or _BUDGET).spend)
        except OverBudget:
            best = self._tidied(self._annealed(costs, tries or _TRIES), costs)
            worse = sorted(_with_one_gift_less(best), key=lambda each: self._cost(each, costs))
            return [best, *worse[:1]], False
        # Cover that changes no row was left out, which is safe unless a table's higher row does less harm.
        return plots, all(b <= a + 10**-PLACES for each in costs.values() for a, b in pairwise(each.values()))

    def _every_plot(self, costs: Costs, spend: Spend) -> list[Covering]:
        spend(sum(2 ** len(helpers) for helpers in self._helpers.values()))
        stages = [list(self._options(ship, costs[ship])) for ship in self._own]
        return [
            _covering([(donor, ship) for ship, donors in zip(self._own, chosen, strict=True) for donor in donors])
            for chosen in cheapest(stages, len(self._donors), self._most, spend)
        ]

    def _options(self, ship: str, costs: Mapping[int | None, float]) -> Iterator[Option[tuple[str, ...]]]:
        """A ship that keeps its own Area AA takes all that it had to give."""
        starts: list[tuple[Decimal, dict[int, int]]] = [(self._own[ship], {})]
        if ship in self._reach:
            starts = [(self._own[ship], {self._donors.index(ship): self._most}), (Decimal(0), {})]
        for own, kept in starts:
            for donors, strength in [((), own), *self._gifts(own, self._helpers[ship])]:
                uses = kept | {self._donors.index(donor): 1 for donor in donors}
                yield Option(donors, costs[self._row(strength)], uses, len(donors))

    def _gifts(self, strength: Decimal, donors: Sequence[str]) -> Iterator[tuple[tuple[str, ...], Decimal]]:
        """Each set of these donors, who are strongest first, in which even the weakest lifts the ship a row."""
        for at, donor in enumerate(donors):
            more = strength + self._shares[donor]
            if self._row(more) != self._row(strength):
                yield (donor,), more
            yield from (((donor, *others), total) for others, total in self._gifts(more, donors[at + 1 :]))

    def _annealed(self, costs: Costs, tries: int) -> Covering:
        """Change the plot a little at random, again and again. The changes are the same on every run."""
        if not self._donors:
            return {}
        random, strengths = Random(0).random, dict(self._own)
        plot: Covering = dict.fromkeys(self._donors, ())
        steps = [abs(a - b) for each in costs.values() for a, b in pairwise(each.values())]
        hottest = max(steps) * _HEAT or 1
        best, lowest, cost = dict(plot), 0.0, 0.0
        for tried in range(tries):
            change = self._nearby(plot, random) if tried % 4 else self._rallied(plot, strengths, random)
            moved = self._moved(strengths, plot, change)
            rise = sum([costs[s][self._row(to)] - costs[s][self._row(strengths[s])] for s, to in moved.items()])
            if rise <= 0 or random() < exp(-rise * _COOLING ** (tried * _ROUNDS / tries % 1) / hottest):
                plot.update(change)
                strengths.update(moved)
                cost += rise
                if cost < lowest - 10**-PLACES:
                    best, lowest = dict(plot), cost
        return best

    def _nearby(self, plot: Covering, random: Callable[[], float]) -> Covering:
        """New cover from one ship, and often from a second, which takes up some of what the first gave up."""
        donor, other = (self._donors[int(random() * len(self._donors))] for _ in range(2))
        reach = self._reach[donor]
        new = [ship for ship in plot[donor] if random() < 0.5]
        if random() < 0.85:
            pool = [ship for ship in plot[other] if ship in reach] if random() < 0.5 else []
            new += [
                *pool[:: 1 if random() < 0.5 else -1],
                *[reach[int(random() * len(reach))] for _ in range(self._most)],
            ]
        change = {donor: tuple(dict.fromkeys(new))[: self._most]}
        if other != donor and random() < 0.5:
            left = [ship for ship in plot[donor] if ship not in change[donor] and ship in self._reach[other]]
            kept = sorted(plot[other], key=change[donor].__contains__)
            change[other] = tuple(dict.fromkeys([*left, *kept]))[: self._most]
        return change

    def _rallied(self, plot: Covering, strengths: Mapping[str, Decimal], random: Callable[[], float]) -> Covering:
        """Several ships turn to one until it reaches the next row, which no one of them might manage alone."""
        reach = self._reach[self._donors[int(random() * len(self._donors))]]
        ship = reach[int(random() * len(reach))]
        change: Covering = {}
        helpers, strength = self._helpers[ship], strengths[ship]
        for _ in range(_RALLY):
            donor = helpers[int(random() ** 2 * len(helpers))]  # the strong, who come first, are likelier
            if donor not in change and ship not in plot[donor] and self._row(strength) == self._row(strengths[ship]):
                change[donor] = (ship, *plot[donor][:: 1 if random() < 0.5 else -1])[: self._most]
                strength += self._shares[donor]
        return change

    def _moved(self, strengths: Mapping[str, Decimal], plot: Covering, change: Covering) -> dict[str, Decimal]:
        """The new Area AA of each ship that a change to the plot bears on."""
        moved: dict[str, Decimal] = {}
        for donor, new in change.items():
            old, share = plot.get(donor, ()), self._shares[donor]
            own_before, own_after = (Decimal(0) if covered else self._own[donor] for covered in (old, new))
            gains = [(donor, own_after - own_before)]
            for ship, gain in gains + [(ship, -share) for ship in old] + [(ship, share) for ship in new]:
                moved[ship] = moved.get(ship, strengths[ship]) + gain
        return moved

    def _cost(self, plot: Covering, costs: Costs) -> float:
        strengths = self._own | self._moved(self._own, {}, plot)
        return round(sum(costs[ship][self._row(strength)] for ship, strength in strengths.items()), PLACES)

    def _tidied(self, plot: Covering, costs: Costs) -> Covering:
        """Without any cover that does no good."""
        gifts, cost = _gifts_in(plot), self._cost(plot, costs)
        for gift in list(gifts):
            fewer = [each for each in gifts if each != gift]
            if (without := self._cost(_covering(fewer), costs)) <= cost:
                gifts, cost = fewer, without
        return _covering(gifts) if gifts == _gifts_in(plot) else self._tidied(_covering(gifts), costs)


def _may_cover(donor: Ship, other: Ship, rules: Rules) -> bool:
    return donor is not other and fold(donor.side) == fold(other.side) and not out_of_range(donor, other, rules)


def _gifts_in(plot: Covering) -> list[tuple[str, str]]:
    return [(donor, ship) for donor, ships in plot.items() for ship in ships]


def _covering(gifts: Sequence[tuple[str, str]]) -> Covering:
    plot: Covering = {}
    for donor, ship in gifts:
        plot[donor] = (*plot.get(donor, ()), ship)
    return plot


def _with_one_gift_less(plot: Covering) -> Iterator[Covering]:
    gifts = _gifts_in(plot)
    return (_covering([each for each in gifts if each != gift]) for gift in gifts)
