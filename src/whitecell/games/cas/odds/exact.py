"""Exact odds, one count at a time, through only those parts of the rule that the count depends on.

The short cuts are that ships with the same guns are solved once, that flights which pick alike are one group, and
that a ship treats all large numbers of planes alike.
"""

from collections.abc import Callable, Hashable, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from whitecell.engine.dice import Crowd, Dice, Picked, Totals
from whitecell.games.cas.rules.aa_table import Battery
from whitecell.games.cas.rules.placement import Group
from whitecell.games.cas.rules.planes import Kind, Planes
from whitecell.games.cas.rules.strike import Attacking, Strike, Target

Count = Callable[[Dice], int]
_AtShip = Callable[[Dice, str, Planes], int]  # of a ship, and the planes placed beside it


@lru_cache(maxsize=4096)
def _any_ship(area_row: int | None, light_row: int | None, heavy_guns: bool, modifier: int) -> Target:
    """A target with only what the chances depend on, so that it stands for every ship that is alike."""
    area_aa, light_aa = Battery("Area", Decimal(0), area_row), Battery("Light", Decimal(0), light_row)
    return Target("", "", area_aa, light_aa, heavy_guns, modifier)


class _Coming(NamedTuple):
    ship: Target
    planes: Planes


class _Dropping(NamedTuple):
    ship: Target
    attacking: Attacking


class ExactCounts:
    """`hits`, `lost` and `attacked` each give the rule for their sum over any list of ships."""

    def __init__(self, strike: Strike, groups: Sequence[Group]) -> None:
        self._strike, self._groups = strike, merged(groups)
        self._pickers = [group.pickers for group in self._groups]
        self._kinds = list(dict.fromkeys(group.kind for group in groups))
        self._meet, self._one_plane = cache(self._meet_for), cache(self._plane_for)

    def hits(self, ships: Sequence[str]) -> Count:
        """Where every plane needs the same roll, it is enough to know how many drop in all."""
        modifiers = {self._strike.targets[ship].modifier for ship in ships}
        if len(modifiers) != 1 or len(self._kinds) != 1:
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
        return Crowd(lambda ship: ceil(self._most_losses(ship) / size), each * size)

    def _most_losses(self, name: str) -> int:
        ship, rows = self._strike.targets[name], self._strike.rules.tables.aa.rows
        return sum(max(rows[row].losses) for row in (ship.area_aa.row, ship.light_aa.row) if row is not None)

    def _over(self, ships: Sequence[str], count: _AtShip, crowd: Crowd | None = None) -> Count:
        reached = [ship for ship in ships if not all(ship in group.too_far for group in self._groups)]
        pickers, meet = self._pickers, self._meet(count)
        return lambda dice: sum(dice.spread(pickers, reached, meet, crowd))

    def _meet_for(self, count: _AtShip) -> Callable[[Dice, str, Picked], Totals]:
        def meet(dice: Dice, ship: str, picked: Picked) -> Totals:
            counts: dict[Kind, int] = {}
            for group, came in zip(self._groups, picked, strict=True):
                if came and ship not in group.too_far:
                    counts[group.kind] = counts.get(group.kind, 0) + group.size * len(came)
            return (count(dice, ship, Planes(counts.items())),) if counts else ()

        return meet

    def _plane_for(self, modifier: int) -> Callable[[Dice, int], int]:
        ship = _any_ship(None, None, False, modifier)
        return lambda dice, number: self._strike.hits_by(dice, ship, self._kinds[0], 1)

    def _drops(self, dice: Dice, ship: str, planes: Planes) -> int:
        return self._after(dice, ship, planes, _number_dropping)

    def _hits(self, dice: Dice, ship: str, planes: Planes) -> int:
        return self._after(dice, ship, planes, _released, self._all_hits)

    def _lost(self, dice: Dice, ship: str, planes: Planes) -> int:
        return planes.total - self._after(dice, ship, planes, self._number_left)

    def _after(self, dice: Dice, name: str, planes: Planes, *last: Callable[..., Hashable]) -> int:
        ship = self._strike.targets[name]
        start = _Coming(_any_ship(ship.area_aa.row, ship.light_aa.row, ship.heavy_guns, ship.modifier), planes)
        count: int = dice.phases((self._area_aa, self._light_aa_before, *last), {name: start})[name]
        return count

    # The rule's own parts, as phases. Each forgets the guns that have fired, so that more states are equal.

    def _area_aa(self, dice: Dice, name: str, state: _Coming) -> _Coming:
        ship, left = state.ship, self._strike.area_aa(dice, *state)
        return _Coming(_any_ship(None, ship.light_aa.row, ship.heavy_guns, ship.modifier), left)

    def _light_aa_before(self, dice: Dice, name: str, state: _Coming) -> _Dropping:
        attacking = self._strike.light_aa_before(dice, *state)
        light_row = state.ship.light_aa.row if attacking.doomed is None else None
        return _Dropping(_any_ship(None, light_row, False, state.ship.modifier), attacking)

    def _number_left(self, dice: Dice, name: str, state: _Dropping) -> int:
        return self._strike.light_aa_after(dice, *state).total

    def _all_hits(self, dice: Dice, name: str, state: _Coming) -> int:
        def add_hits(dice: Dice, nothing: None, planes: tuple[Kind, int]) -> tuple[None, Totals]:
            return None, (self._strike.hits_by(dice, state.ship, *planes),)

        if len(state.planes) < 2:
            return sum(self._strike.attack(dice, *state).values())
        return dice.fold(state.planes, None, add_hits)[1][0]


def _released(dice: Dice, name: str, state: _Dropping) -> _Coming:
    return _Coming(_any_ship(None, None, False, state.ship.modifier), state.attacking.planes)


def _number_dropping(dice: Dice, name: str, state: _Dropping) -> int:
    return state.attacking.planes.total


def _one(dice: Dice, ship: str, planes: Planes) -> int:
    return 1


def merged(groups: Sequence[Group]) -> list[Group]:
    """Groups that differ only in their names are one group to the odds."""
    alike: dict[Hashable, Group] = {}
    for group in groups:
        key = (group.kind, group.size, group.too_far, tuple(group.pickers.shares().items()))
        purposes = (*alike[key].pickers.purposes, *group.pickers.purposes) if key in alike else group.pickers.purposes
        alike[key] = group._replace(pickers=group.pickers._replace(purposes=purposes))
    return list(alike.values())
