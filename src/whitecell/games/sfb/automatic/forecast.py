"""What one unit's fire at another may be worth in the coming turn, for any balance of ECM and ECCM.

The shift, the range and the lock-on rolls are the played rules. Weapons and courses are on the table and out of
Whitecell's sight, so the weights here are our own.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from whitecell.engine.working import total
from whitecell.games.sfb.automatic.courses import Course, likely_courses
from whitecell.games.sfb.automatic.past_turns import PastTurn
from whitecell.games.sfb.pairs_table import Pair
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import Unit, pair_key
from whitecell.games.sfb.rules.cloak_damage import damage_modifier, damage_throw
from whitecell.games.sfb.rules.ecm import net_ecm, shift_for
from whitecell.games.sfb.rules.effective_range import effective_range
from whitecell.games.sfb.rules.hexes import hex_at, range_between
from whitecell.games.sfb.rules.lock_on import Attempt, chance_of
from whitecell.games.sfb.rules.rolls_due import Lock, rolls_due

CLOUD_ERRORS = (-1, 0, 1)  # in the count of ECM, so that no split is picked for only just reaching a shift
COST_OF_A_SHIFT = (
    1 / 6
)  # of the chance to hit, at any range: the shift is added to a weapon's die, so it costs one face
HALVING_RANGE = 8  # the hexes over which the chance to hit halves
EXPOSED = 0.25  # the share of volleys that are fired just as the target exposes itself by firing (IP5.24)
CLOAKED_FIRE = 0.5  # the chance that a cloaked unit uncloaks and fires this turn, which is anyone's guess
GUIDED_WEAPON = 0.5  # what a seeking weapon in flight is worth, in volleys at range 0, while its guide has lock-on


class Split(NamedTuple):
    ecm: int
    eccm: int


class Opening(NamedTuple):
    """The shift and the chance of lock-on as the turn begins."""

    shift: int
    lock: float


class Fire:
    """One unit's fire at another, over the courses that the two may take. `now` is how they stand."""

    def __init__(self, plot: Plot, courses: list[Course]) -> None:
        firer, target = courses[0][0]
        self._plot, self._ignores_ecm = plot, firer.ignores_ecm
        self._courses = [[plot.pair(*meeting) for meeting in course] for course in courses]
        self.now = self._courses[0][0]
        self._share = _share_of_fire(firer, target, plot)
        self._firing = [[CLOAKED_FIRE if unit.cloaked else 1 for unit, _ in course] for course in courses]
        seeking = (unit.seeking for unit in plot.units if unit.seeking)
        self._guided = sum((each.guide, each.target) == (firer.name, target.name) for each in seeking)
        self._worth = cache(self._worth_at)

    def worth(self, firer: Split, target: Split) -> float:
        """In volleys at range 0."""
        spare_ecm = self._spare_ecm(firer, target)
        return sum(self._worth(spare_ecm + error) for error in CLOUD_ERRORS) / len(CLOUD_ERRORS)

    def opening(self, firer: Split, target: Split) -> Opening:
        pair = _with_ecm(self.now, self._spare_ecm(firer, target))
        return Opening(self._shift(pair), next(self._lock_chances([pair])))

    def _spare_ecm(self, firer: Split, target: Split) -> int:
        return (0 if self._ignores_ecm else target.ecm) - firer.eccm

    def _worth_at(self, spare_ecm: int) -> float:
        courses = ([_with_ecm(pair, spare_ecm) for pair in course] for course in self._courses)
        return fmean(map(self._along, courses, self._firing))

    def _along(self, pairs: list[Pair], firing: list[float]) -> float:
        locks = list(self._lock_chances(pairs))
        volleys = (chance * self._volley(pair, lock) for chance, pair, lock in zip(firing, pairs, locks, strict=True))
        return self._share * fmean(volleys) + GUIDED_WEAPON * self._guided * min(locks)

    def _shift(self, pair: Pair) -> int:
        return shift_for(net_ecm(pair.balance(self._plot.rules)))

    def _volley(self, pair: Pair, lock: float) -> float:
        lock += 0 if pair.cloaked else EXPOSED * (1 - lock)
        near, far = (total(effective_range(pair.sight, held, pair.cloaked, self._plot.rules)) for held in (True, False))
        shift = self._shift(pair)
        return (lock * _hit_chance(near, shift) + (1 - lock) * _hit_chance(far, shift)) * self._left_by_cloak(pair)

    def _left_by_cloak(self, pair: Pair) -> float:
        """The share of its damage that a hit does on average (G13.37)."""
        if not pair.cloaked:
            return 1
        rules = self._plot.rules
        throw = damage_throw(total([damage_modifier(pair.sight, pair.warfare.eccm, rules)]), rules)
        return fmean(throw.means(face) for face in range(1, throw.sides[0] + 1)) / 100

    def _lock_chances(self, pairs: list[Pair]) -> Iterator[float]:
        """After the rolls that each meeting calls for."""
        state, rules = self._plot.state, self._plot.rules
        before: list[tuple[Lock | None, float]] = [(state.locks.get(pair_key(*pairs[0][:2])), 1.0)]
        for pair in pairs:
            number, held = total(pair.number(Attempt.RETAIN, rules)), 0.0
            for was, chance in before:
                if due := rolls_due(was, pair.cover, number, state.turn):
                    held += chance * chance_of(*(total(pair.number(attempt, rules)) for attempt in due.attempts))
                elif was and was.held:
                    held += chance
            yield held
            before = [
                (Lock(held=holds, cover=pair.cover, number=number, turn=state.turn), chance)
                for holds, chance in ((True, held), (False, 1 - held))
                if chance
            ]


def _hit_chance(weapons_range: int, shift: int) -> float:
    return max(float(0.5 ** (weapons_range / HALVING_RANGE)) - shift * COST_OF_A_SHIFT, 0)


def _with_ecm(pair: Pair, spare_ecm: int) -> Pair:
    return pair._replace(warfare=pair.warfare._replace(ecm=max(spare_ecm, 0), eccm=max(-spare_ecm, 0)))


def _share_of_fire(firer: Unit, target: Unit, plot: Plot) -> float:
    """A unit has one volley for all its enemies, and the nearer that one is, the likelier it is to be the target."""
    enemies = (unit for unit in plot.units if unit.side != firer.side and not unit.seeking)
    nearness = {unit.name: 1 / (1 + range_between(hex_at(firer.hex), hex_at(unit.hex))) for unit in enemies}
    return nearness[target.name] / sum(nearness.values())


class Duel(NamedTuple):
    enemy: Unit
    ours: Fire
    theirs: Fire

    def margin(self, own: Split, enemy: Split) -> float:
        return self.ours.worth(own, enemy) - self.theirs.worth(enemy, own)


def duel_between(own: Unit, enemy: Unit, plot: Plot, past: Sequence[PastTurn]) -> Duel:
    courses = likely_courses(own, enemy, plot, past)
    turned = [[(theirs, ours) for ours, theirs in course] for course in courses]
    return Duel(enemy, Fire(plot, courses), Fire(plot, turned))
