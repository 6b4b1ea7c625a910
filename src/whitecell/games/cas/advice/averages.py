"""A strike's average hits and losses at one ship, from the rule's own phases.

AA tells planes apart only by their tactic, so all planes of one tactic are as likely to drop, whatever they carry.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from heapq import nlargest
from operator import mul
from typing import NamedTuple

from whitecell.engine.advice import average, chances
from whitecell.engine.branches import Solver
from whitecell.engine.dice import Crowd, Dice, Picked, Totals
from whitecell.games.cas.forces import Attack, Ship, Tactic
from whitecell.games.cas.options import Rules
from whitecell.games.cas.rules.attack import Kind
from whitecell.games.cas.rules.placement import Group
from whitecell.games.cas.rules.strike import Drop, Fight, Strike
from whitecell.refusal import Refusal

BUDGET = 4_000_000
TACTICS = tuple(Tactic)
_NEGLIGIBLE = 1e-14  # a chance that cannot show in an average


class Fate(NamedTuple):
    """The share of each tactic's planes that drop, and the planes that are lost in all."""

    dropping: tuple[float, ...]
    lost: float


class Arrival(NamedTuple):
    """So many planes of each tactic, and the hits that each tactic would average if none were shot down."""

    chance: float
    planes: Totals
    unopposed: tuple[float, ...]


class Averages:
    def __init__(self, kinds: Sequence[Kind], ships: Sequence[Ship], rules: Rules, solver: Solver) -> None:
        self.strike, self._solver = Strike(kinds, ships, (), "", rules), solver
        self._aa = Strike([Kind(Attack.DIVE, tactic) for tactic in TACTICS], ships, (), "", rules)
        self._fate, self._past_area = cache(self._fate_of), cache(self._past_area_of)
        self._under_light, self._hit_chance = cache(self._under_light_of), cache(self._hit_chance_of)
        self._coming = cache(self._coming_of)

    def hit_chance(self, kind: int, ship: str) -> float:
        return self._hit_chance(kind, self.strike.ships[ship].modifier)

    def under(self, ship: str, row: int | None, arrivals: Sequence[Arrival]) -> tuple[float, float]:
        """The hits on a ship and the planes lost over it, if its Area AA fires on this row of the table."""
        self._solver.spend(3 * len(arrivals))
        _, _, light_row, heavy_guns, *_ = self._aa.fight(ship, ())
        hits = lost = 0.0
        for chance, planes, unopposed in arrivals:
            fate = self._fate(Fight(planes, row, light_row, heavy_guns, 0))
            hits += chance * sum(map(mul, fate.dropping, unopposed))
            lost += chance * fate.lost
        return hits, lost

    def arrivals(self, groups: Sequence[Group], ship: str, most: int) -> tuple[list[Arrival], bool]:
        """The `most` likeliest ways in which planes come to a ship, and whether there are no others."""
        found, whole = [Arrival(1.0, (), ())], True
        for tactic in TACTICS:
            counts = self._of_one_tactic(
                [each for each in groups if self.strike.kinds[each.kind].tactic is tactic], ship
            )
            self._solver.spend(len(found) * len(counts))
            found = [
                Arrival(chance * share, (*planes, count), (*unopposed, hits / share))
                for chance, planes, unopposed in found
                for count, (share, hits) in counts.items()
                if chance * share > _NEGLIGIBLE
            ]
            whole, found = whole and len(found) <= most, nlargest(most, found)
        kept = sum(each.chance for each in found)
        return [each._replace(chance=each.chance / kept) for each in found], whole

    def _of_one_tactic(self, groups: Sequence[Group], ship: str) -> dict[int, list[float]]:
        """For each number of planes: its chance, and its chance times their unopposed hits."""
        counts = {0: [1.0, 0.0]}
        for group in groups:
            shares = group.pickers.shares()
            if not shares[ship] or ship in group.too_far:
                continue
            coming, each = self._coming(group, ship), self.hit_chance(group.kind, ship)
            self._solver.spend(len(counts) * len(coming) + len(shares) // 10)
            after: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0])
            for count, (chance, hits) in counts.items():
                for planes, share in coming:
                    after[count + planes][0] += chance * share
                    after[count + planes][1] += (hits + chance * planes * each) * share
            counts = {count: pair for count, pair in after.items() if pair[0] > _NEGLIGIBLE}
        return counts

    def _coming_of(self, group: Group, ship: str) -> list[tuple[int, float]]:
        weights = self._solver.spread([group.pickers], [ship], _counted, _EVERY_ONE)
        return [(group.size * sum(came), chance) for came, chance in chances(weights) if chance > _NEGLIGIBLE]

    def _hit_chance_of(self, kind: int, modifier: int) -> float:
        one = Drop(tuple(int(at == kind) for at in range(len(self.strike.kinds))), modifier)
        return average(self._solver.weigh(self.strike.hits_by, "", one, kind))

    def _fate_of(self, fight: Fight) -> Fate:
        dropping, left = [0.0] * len(TACTICS), 0.0
        ways = self._past_area(fight.flying, fight.area_row)
        self._solver.spend(3 * len(ways))
        for flying, chance in ways:
            drop, stay = self._under_light(Fight(flying, None, *fight[2:]))
            dropping = [so_far + chance * planes for so_far, planes in zip(dropping, drop, strict=True)]
            left += chance * stay
        shares = tuple(planes / (came or 1) for planes, came in zip(dropping, fight.flying, strict=True))
        return Fate(shares, sum(fight.flying) - left)

    def _past_area_of(self, flying: Totals, row: int | None) -> list[tuple[Totals, float]]:
        weights = self._solver.weigh(self._aa.area_aa, self._anyone, Fight(flying, row, None, False, 0))
        return [(fight.flying, chance) for fight, chance in chances(weights)]

    def _under_light_of(self, fight: Fight) -> tuple[list[float], float]:
        """The planes of each tactic that drop, and the planes that fly home."""
        ways = chances(self._solver.weigh(self._aa.light_aa_before, self._anyone, fight))
        dropping = [sum(chance * way.flying[at] for way, chance in ways) for at in range(len(TACTICS))]
        ends = ((chance, self._solver.through((self._aa.light_aa_after,), self._anyone, way)) for way, chance in ways)
        return dropping, sum(chance * share * sum(end.flying) for chance, each in ends for end, share in chances(each))

    @property
    def _anyone(self) -> str:
        """A ship gives a roll its name, and nothing else."""
        return next(iter(self._aa.ships))


def _counted(dice: Dice, ship: str, picked: Picked) -> Totals:
    return (len(picked[0]),)


_EVERY_ONE = Crowd(lambda ship: 1, more=1)


def too_large() -> Refusal:
    return Refusal("This strike is too large to advise on with these tables", "Give fewer ships or tactics.")
