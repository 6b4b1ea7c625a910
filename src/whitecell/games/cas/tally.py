"""One count of a strike at a time, through only those phases of the rule that it depends on."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from whitecell.engine.dice import Crowd, Dice, Picked, Totals
from whitecell.games.cas.rules.placement import Group
from whitecell.games.cas.rules.strike import Drop, Fight, Strike

Count = Callable[[Dice], int]
_AtShip = Callable[[Dice, str, Totals], int]  # of a ship, and the planes placed beside it


class Tally:
    """`hits`, `lost` and `attacked` each give the rule for their sum over any list of ships."""

    def __init__(self, strike: Strike, groups: Sequence[Group]) -> None:
        self._strike, self._groups = strike, merged(groups)
        self._pickers = [group.pickers for group in self._groups]
        self._to_drop = (strike.area_aa, strike.light_aa_before)
        self._meet, self._one_plane = cache(self._meet_for), cache(self._plane_for)

    def hits(self, ships: Sequence[str]) -> Count:
        """Where every plane needs the same roll, it is enough to know how many drop in all."""
        modifiers = {self._strike.ships[ship].modifier for ship in ships}
        if len(modifiers) != 1 or len(self._strike.kinds) > 1:
            return self._over(ships, self._hits)
        drops, plane = self._over(ships, self._drops, self._crowd(each=1)), self._one_plane(*modifiers)
        return lambda dice: dice.repeat(drops, plane)

    def lost(self, ships: Sequence[str]) -> Count:
        return self._over(ships, self._lost, self._crowd(each=0))

    def attacked(self, ships: Sequence[str]) -> Count:
        return self._over(ships, _one, Crowd(lambda ship: 1))

    def _crowd(self, each: int) -> Crowd | None:
        """Once a ship has as many planes as it can shoot down, any more come through untouched."""
        if len(self._groups) != 1:
            return None
        size = self._groups[0].size
        return Crowd(lambda ship: -(-self._strike.most_losses(ship) // size), each * size)

    def _over(self, ships: Sequence[str], count: _AtShip, crowd: Crowd | None = None) -> Count:
        reached = [ship for ship in ships if not all(ship in group.too_far for group in self._groups)]
        pickers, meet = self._pickers, self._meet(count)
        return lambda dice: sum(dice.spread(pickers, reached, meet, crowd))

    def _meet_for(self, count: _AtShip) -> Callable[[Dice, str, Picked], Totals]:
        def meet(dice: Dice, ship: str, picked: Picked) -> Totals:
            planes = [0] * len(self._strike.kinds)
            for group, came in zip(self._groups, picked, strict=True):
                planes[group.kind] += 0 if ship in group.too_far else group.size * len(came)
            return (count(dice, ship, tuple(planes)),) if any(planes) else ()

        return meet

    def _plane_for(self, modifier: int) -> Callable[[Dice, int], int]:
        drop = Drop((1,), modifier)
        return lambda dice, number: self._strike.hits_by(dice, f"Drop {number}", drop, 0)

    def _after(self, dice: Dice, ship: str, planes: Totals, *phases: Callable[..., Hashable]) -> int:
        count: int = dice.phases((*self._to_drop, *phases), {ship: self._strike.fight(ship, planes)})[ship]
        return count

    def _drops(self, dice: Dice, ship: str, planes: Totals) -> int:
        return self._after(dice, ship, planes, _flying)

    def _hits(self, dice: Dice, ship: str, planes: Totals) -> int:
        return self._after(dice, ship, planes, self._strike.release, self._all_hits)

    def _lost(self, dice: Dice, ship: str, planes: Totals) -> int:
        return sum(planes) - self._after(dice, ship, planes, self._strike.light_aa_after, _flying)

    def _all_hits(self, dice: Dice, ship: str, drop: Drop) -> int:
        strike, there = self._strike, [at for at, planes in enumerate(drop.planes) if planes]
        if len(there) < 2:
            return sum(strike.attack(dice, ship, drop))
        return dice.fold(there, None, lambda dice, _, at: (None, (strike.hits_by(dice, ship, drop, at),)))[1][0]


def _flying(dice: Dice, ship: str, fight: Fight) -> int:
    return sum(fight.flying)


def _one(dice: Dice, ship: str, planes: Totals) -> int:
    return 1


def merged(groups: Sequence[Group]) -> list[Group]:
    """Groups that differ only in their names are one group to the odds."""
    alike: dict[Hashable, Group] = {}
    for group in groups:
        key = (group.kind, group.size, group.too_far, tuple(group.pickers.shares().items()))
        purposes = (*alike[key].pickers.purposes, *group.pickers.purposes) if key in alike else group.pickers.purposes
        alike[key] = group._replace(pickers=group.pickers._replace(purposes=purposes))
    return list(alike.values())
