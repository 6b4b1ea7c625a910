"""A strike's average hits and losses at one ship, for the advisers. A test holds them equal to the strike's odds.

AA tells planes apart only by their tactic, so all planes of one tactic are as likely to drop, whatever they carry.
A row of the AA table only gives the chance of each number of losses, so those are worked out once for all rows.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from whitecell.engine.dice import Totals
from whitecell.engine.solver.packed_weights import Spend
from whitecell.games.cas.forces import Tactic
from whitecell.games.cas.odds.chances import Chances
from whitecell.games.cas.rules.light_aa import shared_out
from whitecell.games.cas.rules.placement import Group
from whitecell.games.cas.rules.planes import Kind
from whitecell.games.cas.rules.strike import Strike

TACTICS = (Tactic.NORMAL, Tactic.PRESS_HOME, Tactic.EARLY_RELEASE)  # the order of every tuple that is by tactic
_NEGLIGIBLE = 1e-14  # a chance that cannot show in an average


class Average(NamedTuple):
    hits: float
    lost: float


class Arrival(NamedTuple):
    """So many planes of each tactic, and the hits that each tactic would average if none were shot down."""

    chance: float
    planes: Totals
    unopposed: tuple[float, ...]


class Fate(NamedTuple):
    """Of the normal attackers, those pressing home and the early releasers, how many drop. Then all that are lost."""

    normal: float
    pressing: float
    early: float
    lost: float


ByLosses = Mapping[int, Average]  # by the losses that a ship's Area AA rolls


class Averages:
    def __init__(self, strike: Strike, spend: Spend) -> None:
        self.strike, self._spend, self._chances = strike, spend, Chances(strike)
        self._fate, self._under_light = cache(self._fate_of), cache(self._under_light_of)
        self._binomial = cache(self._binomial_of)

    def hit_chance(self, kind: Kind, ship: str) -> float:
        return self._chances.to_hit(kind, self.strike.targets[ship].modifier)

    def losses_on(self, rows: Sequence[int | None]) -> list[int]:
        """Every number of losses that these rows can give."""
        return sorted({losses for row in rows for losses, _ in self._chances.loss_chances(row)})

    def on_row(self, row: int | None, by_losses: ByLosses) -> Average:
        parts = [(chance, by_losses[losses]) for losses, chance in self._chances.loss_chances(row)]
        return Average(sum(p * each.hits for p, each in parts), sum(p * each.lost for p, each in parts))

    def arrival_of(self, planes: Iterable[tuple[Kind, int]], ship: str) -> Arrival:
        """These planes, which are certain to come."""
        counts, unopposed = [0] * len(TACTICS), [0.0] * len(TACTICS)
        for kind, count in planes:
            counts[TACTICS.index(kind.tactic)] += count
            unopposed[TACTICS.index(kind.tactic)] += count * self.hit_chance(kind, ship)
        return Arrival(1, tuple(counts), tuple(unopposed))

    def against(self, ship: str, planes: Iterable[tuple[Kind, int]]) -> Average:
        """What comes of these planes' attack, under the ship's Area AA as it is plotted."""
        row = self.strike.targets[ship].area_aa.row
        return self.on_row(row, self.exactly(ship, [self.arrival_of(planes, ship)], self.losses_on([row])))

    def least_work(self, planes_by_ship: Mapping[str, int]) -> int:
        """The work that `against` must do for these planes under any one tactic, found without doing it."""
        meetings = set()
        for ship, planes in planes_by_ship.items():
            target = self.strike.targets[ship]
            for losses in self.losses_on([target.area_aa.row]):
                meetings.add((max(planes - losses, 0), target.light_aa.row, target.heavy_guns))
        return sum(2 + len(self._chances.loss_chances(row)) for _, row, _ in meetings)

    def exactly(self, ship: str, arrivals: Sequence[Arrival], area_losses: Sequence[int]) -> ByLosses:
        self._spend(2 * len(arrivals) * len(area_losses))
        target, by_losses = self.strike.targets[ship], {}
        for losses in area_losses:
            hits = lost = 0.0
            for chance, planes, unopposed in arrivals:
                fate = self._fate(planes, min(losses, sum(planes)), target.light_aa.row, target.heavy_guns)
                hits += chance * hits_of(fate, planes, unopposed)
                lost += chance * fate.lost
            by_losses[losses] = Average(hits, lost)
        return by_losses

    def arrivals(self, groups: Sequence[Group], ships: Sequence[str]) -> dict[str, list[Arrival]]:
        """Every way in which planes can come to each ship."""
        shares = [chances_of_each_ship(group) for group in groups]
        found = {}
        for ship in ships:
            ways = [Arrival(1.0, (), ())]
            for tactic in TACTICS:
                pickers = [(each, share[ship]) for each, share in zip(groups, shares, strict=True) if ship in share]
                counts = self._of_one_tactic([each for each in pickers if each[0].kind.tactic is tactic], ship)
                self._spend(2 * len(ways) * len(counts))
                ways = [
                    Arrival(chance * share, (*planes, count), (*unopposed, hits / share))
                    for chance, planes, unopposed in ways
                    for count, (share, hits) in counts.items()
                    if chance * share > _NEGLIGIBLE
                ]
            found[ship] = ways
        return found

    def _of_one_tactic(self, groups: Sequence[tuple[Group, float]], ship: str) -> dict[int, list[float]]:
        """For each number of planes: its chance, and its chance times their unopposed hits."""
        counts = {0: [1.0, 0.0]}
        for group, picked in groups:
            coming, each = self._binomial(len(group.pickers.purposes), picked), self.hit_chance(group.kind, ship)
            self._spend(5 + len(counts) * len(coming))
            after: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0])
            for count, (chance, hits) in counts.items():
                for pickers, share in coming:
                    planes = pickers * group.size
                    after[count + planes][0] += chance * share
                    after[count + planes][1] += (hits + chance * planes * each) * share
            counts = {count: pair for count, pair in after.items() if pair[0] > _NEGLIGIBLE}
        return counts

    def _binomial_of(self, pickers: int, chance: float) -> list[tuple[int, float]]:
        self._spend(pickers * (1 + pickers // 30))
        every = ((n, comb(pickers, n) * chance**n * (1 - chance) ** (pickers - n)) for n in range(pickers + 1))
        return [(count, share) for count, share in every if share > _NEGLIGIBLE]

    def _fate_of(self, came: Totals, area_losses: int, light_row: int | None, heavy_guns: bool) -> Fate:
        """Area AA's losses fall at random on all the planes (AA7)."""
        normal, pressing, early = came
        sums, every_way = [0.0] * len(Fate._fields), comb(sum(came), area_losses)
        for of_normal in range(max(area_losses - pressing - early, 0), min(area_losses, normal) + 1):
            rest = area_losses - of_normal
            for of_pressing in range(max(rest - early, 0), min(rest, pressing) + 1):
                self._spend(4 + area_losses // 10)
                ways = comb(normal, of_normal) * comb(pressing, of_pressing) * comb(early, rest - of_pressing)
                left = normal - of_normal, pressing - of_pressing, early - (rest - of_pressing)
                fate, chance = self._under_light(left, light_row, heavy_guns), ways / every_way
                sums = [so_far + chance * part for so_far, part in zip(sums, fate, strict=True)]
        return Fate(sums[0], sums[1], sums[2], sums[3] + area_losses)

    def _under_light_of(self, planes: Totals, row: int | None, heavy_guns: bool) -> Fate:
        normal, pressing, early = planes
        rolls = self._chances.loss_chances(row)
        self._spend(2 + len(rolls))
        normal_lost = pressing_lost = lost = 0.0
        for losses, chance in rolls:
            of_pressing, before, after = shared_out(min(losses, normal + pressing), pressing, heavy_guns)
            normal_lost += chance * before
            pressing_lost += chance * of_pressing
            lost += chance * (of_pressing + before + after)
        return Fate(normal - normal_lost, pressing - pressing_lost, early, lost)


def hits_of(fate: Fate, planes: Sequence[int], unopposed: Sequence[float]) -> float:
    return sum([hits * dropping / came for dropping, came, hits in zip(fate, planes, unopposed, strict=False) if came])


def chances_of_each_ship(group: Group) -> dict[str, float]:
    shares = group.pickers.shares()
    whole = shares.total()
    return {ship: share / whole for ship, share in shares.items() if ship not in group.too_far}
