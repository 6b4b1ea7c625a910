"""What one unit's fire at another may be worth in the coming turn, for any balance of ECM and ECCM.

The shift, the range and the lock-on rolls are the played rules. Weapons and courses are on the table and out of
Whitecell's sight, so the weights here are our own.
"""

from collections.abc import Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple

from whitecell.engine.working import total
from whitecell.games.sfb.pairs_table import Pair
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import Unit, pair_key
from whitecell.games.sfb.rules.ecm import net_ecm, shift_for
from whitecell.games.sfb.rules.effective_range import effective_range
from whitecell.games.sfb.rules.hexes import hex_at, line_of_fire, range_between
from whitecell.games.sfb.rules.lock_on import Attempt, chance_of
from whitecell.games.sfb.rules.rolls_due import Lock, rolls_due

CLOSING = (0, 1 / 4, 1 / 2)  # the shares of a turn's movement at which a volley is tried, with both units closing
CLOSEST = 4  # the range at which they stop closing
LEFT_BY_A_SHIFT = 0.75  # of a volley: a shift costs one face of a die, of the four or so that hit
HALVING_RANGE = 8  # the hexes over which a volley's damage halves
EXPOSED = 0.25  # the share of volleys that are fired just as the target exposes itself by firing (IP5.24)
CLOAKED_FIRE = 0.5  # the chance that a cloaked unit uncloaks and fires this turn, which is anyone's guess
GUIDED_WEAPON = 0.5  # what a seeking weapon in flight is worth, in volleys at range 0, while its guide has lock-on


class Split(NamedTuple):
    ecm: int
    eccm: int


class Outlook(NamedTuple):
    """`worth` is in volleys at range 0. `shift` and the chance of `lock` are those as the turn begins."""

    worth: float
    shift: int
    lock: float


class Fire:
    """One unit's fire at another, which it meets at each of these places in turn."""

    def __init__(self, plot: Plot, meetings: list[tuple[Unit, Unit]]) -> None:
        self._plot, self._firer = plot, meetings[0][0]
        self.pairs = [plot.pair(firer, target) for firer, target in meetings]
        self._share = _share_of_fire(*meetings[0], plot) * (CLOAKED_FIRE if self._firer.cloaked else 1)
        seeking = (unit.seeking for unit in plot.units if unit.seeking)
        self._guided = sum((each.guide, each.target) == self.pairs[0][:2] for each in seeking)
        self._outlook = cache(self._outlook_at)

    def outlook(self, firer: Split, target: Split) -> Outlook:
        return self._outlook((0 if self._firer.ignores_ecm else target.ecm) - firer.eccm)

    def _outlook_at(self, spare_ecm: int) -> Outlook:
        warfare = self.pairs[0].warfare._replace(ecm=max(spare_ecm, 0), eccm=max(-spare_ecm, 0))
        pairs = [pair._replace(warfare=warfare) for pair in self.pairs]
        shifts = [shift_for(net_ecm(pair.balance(self._plot.rules))) for pair in pairs]
        locks = list(self._lock_chances(pairs))
        volley = fmean(map(self._volley, pairs, shifts, locks)) * self._share
        return Outlook(volley + GUIDED_WEAPON * self._guided * min(locks), shifts[0], locks[0])

    def _volley(self, pair: Pair, shift: int, lock: float) -> float:
        lock += 0 if pair.cloaked else EXPOSED * (1 - lock)
        near, far = (total(effective_range(pair.sight, held, pair.cloaked, self._plot.rules)) for held in (True, False))
        at_range = lock * 0.5 ** (near / HALVING_RANGE) + (1 - lock) * 0.5 ** (far / HALVING_RANGE)
        return float(at_range * LEFT_BY_A_SHIFT**shift)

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
        return self.ours.outlook(own, enemy).worth - self.theirs.outlook(enemy, own).worth


def duel_between(own: Unit, enemy: Unit, plot: Plot) -> Duel:
    meetings = list(_meetings(own, enemy))
    return Duel(enemy, Fire(plot, meetings), Fire(plot, [(theirs, ours) for ours, theirs in meetings]))


def _meetings(own: Unit, enemy: Unit) -> Iterator[tuple[Unit, Unit]]:
    """Each goes straight for the other. A line along the map's rim also touches hexes that are off it."""
    line = [max(crossing, key=min) for crossing in line_of_fire(hex_at(own.hex), hex_at(enemy.hex))]
    line = [place for place in line if min(place) >= 1]
    longest = max(len(line) - 1 - CLOSEST, 0) / max(own.speed + enemy.speed, 1)
    for share in CLOSING:
        ours, theirs = (int(unit.speed * min(share, longest)) for unit in (own, enemy))
        yield own.but(hex=str(line[ours])), enemy.but(hex=str(line[-1 - theirs]))
