"""What one side can declare on the surface, and what a turn is then worth to it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from whitecell.engine.advice import average
from whitecell.engine.dice import Purpose
from whitecell.engine.odds import BUDGET
from whitecell.engine.solver.branches import Solver
from whitecell.engine.working import Basis, total
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.rules.actions import Action, attacks_left
from whitecell.games.sf3d.rules.contest import Ability, Emitter, contests
from whitecell.games.sf3d.rules.control import jamming_played
from whitecell.games.sf3d.rules.power import pool_of
from whitecell.games.sf3d.rules.shock import Subject, roll_for_shock
from whitecell.games.sf3d.rules.shot import hit_throw, painted_bonus, to_hit
from whitecell.games.sf3d.tables import MOST_RATING

_SHOT = Purpose("EW22", Basis.BASE, "To hit", "shot")


class Firer(NamedTuple):
    """All that the worth of a turn depends on in a unit. One that is `helpless` can still be shocked again."""

    ecm: int
    jamming: int
    automated: bool
    attacks: int
    base: int
    painted: int
    helpless: bool = False


class Emission(NamedTuple):
    name: str
    firer: Firer
    ecm: int
    jamming: int


Declared = tuple[Emission, ...]
Force = Sequence[tuple[str, Firer]]


def declarations(force: Force, rules: Rules) -> list[Declared]:
    """Only a side's top unit counts, and more never does less. So each ability has one unit or none, at its most."""
    names: dict[Firer, list[str]] = {}
    for name, firer in force:
        if not firer.helpless:
            names.setdefault(firer, []).append(name)
    limits = {firer: list(_limits(firer, rules)) for firer in names}
    ecm, jamming = ({firer: max(each[at] for each in limits[firer]) for firer in names} for at in (0, 1))
    alone = [
        (Emission(names[firer][0], firer, *strengths),)
        for firer in names
        for strengths in dict.fromkeys([(ecm[firer], 0), (0, jamming[firer]), *limits[firer]])
        if any(strengths)
    ]
    pairs = [
        (Emission(names[first][0], first, ecm[first], 0), Emission(names[other][-1], other, 0, jamming[other]))
        for first, other in product(filter(ecm.get, names), filter(jamming.get, names))
        if names[first][0] != names[other][-1]
    ]
    return [(), *alone, *pairs]


def _limits(firer: Firer, rules: Rules) -> Iterator[tuple[int, int]]:
    """The ECM and jamming that it can declare together, with nothing to spare."""
    pool = pool_of(Emitter("", firer.ecm, firer.jamming), rules)
    for ecm, jamming in [(firer.ecm, firer.jamming)] if pool is None else ((n, pool - n) for n in range(pool + 1)):
        if jamming_played(jamming, rules.options) == jamming or pool is None:
            yield min(ecm, MOST_RATING), jamming_played(min(jamming, MOST_RATING), rules.options)


class Turn:
    """`shock_value` is the hits that a shocked unit is worth, if not those of its next turn with no EW."""

    def __init__(self, own: Force, enemy: Force, shock_value: float | None, rules: Rules) -> None:
        self._forces = [Counter(firer for _, firer in force) for force in (own, enemy)]
        self._shock_value, self._rules, self._solver = shock_value, rules, Solver(BUDGET)
        self._chance, self.shocked = cache(self._hit_chance), cache(self._shock_chance)
        self.hits, self._silent = cache(self._shot_by), cache(self._worth_if_silent)

    def margin(self, own: Declared, enemy: Declared) -> float:
        """What the turn is worth to the first side, less what it is worth to the other."""
        sides = ("own", "enemy")
        emitters = [
            Emitter(side, each.ecm, each.jamming)
            for side, declared in zip(sides, (own, enemy), strict=True)
            for each in declared
        ]
        fought = contests(emitters, sides)
        first, second = ((fought.ecm.against(side), fought.jamming.against(side)) for side in sides)
        return self._worth(0, own, *first) - self._worth(1, enemy, *second)

    def _worth(self, side: int, declared: Declared, ecm: int, jamming: int) -> float:
        """`ecm` and `jamming` are active against the side."""
        forgone = sum(_attacks_spent(each) * self.hits(each.firer, ecm, jamming) for each in declared)
        return self._silent(side, ecm, jamming) - forgone

    def _worth_if_silent(self, side: int, ecm: int, jamming: int) -> float:
        worth = 0.0
        for firer, count in self._forces[side].items():
            worth += 0 if firer.helpless else count * firer.attacks * self.hits(firer, ecm, jamming)
            if firer.automated:
                stake = firer.attacks * self.hits(firer, 0, 0) if self._shock_value is None else self._shock_value
                worth -= count * self.shocked(jamming) * stake
        return worth

    def _shot_by(self, firer: Firer, ecm: int, jamming: int) -> float:
        modifiers = (*to_hit(ecm, jamming, firer.automated), *painted_bonus(firer.painted, ecm, self._rules.options))
        return self._chance(firer.base + total(modifiers))

    def _hit_chance(self, needs: int) -> float:
        return average(self._solver.weigh(lambda dice: dice.roll(_SHOT, hit_throw(needs, self._rules.options.edition))))

    def _shock_chance(self, jamming: int) -> float:
        unit = [Subject("unit", "A unit")]
        return average(self._solver.weigh(lambda dice: len(roll_for_shock(dice, unit, jamming, 1, self._rules))))


@cache
def _left(attacks: int, used: tuple[Action, ...]) -> int:
    return total(attacks_left(attacks, used))


def _attacks_spent(emission: Emission) -> int:
    used = tuple(Action(ability) for ability in Ability if getattr(emission, ability))
    return emission.firer.attacks - _left(emission.firer.attacks, used)
