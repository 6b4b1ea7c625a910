"""A guess at each enemy ship's AA: the usual for its kind, moved by the planes that have been lost over it."""

from collections.abc import Sequence
from decimal import Decimal
from math import exp, log
from typing import NamedTuple

from whitecell.engine.automatic import Knowledge
from whitecell.engine.solver.branches import Solver
from whitecell.games.cas.automatic.earlier_waves import earlier_waves
from whitecell.games.cas.automatic.ship_profiles import Profile
from whitecell.games.cas.forces import Ship
from whitecell.games.cas.odds.averages import Averages
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.rules.planes import Planes
from whitecell.games.cas.rules.strike import Strike

# How many times the usual AA a ship may have, and the weight of each before any plane has met it.
_MULTIPLES = {0.25: 1, 0.5: 2, 1.0: 4, 2.0: 2, 4.0: 1}
_FEWEST_LOSSES = 0.05  # expected over any ship, so that no loss is held to be impossible
_BUDGET = 1_000_000


class Supposed(NamedTuple):
    ship: Ship
    lost: float | None  # planes that fell over it in the waves remembered, if it was attacked


def supposed_ships(known: Knowledge[View], profile: dict[str, Profile]) -> dict[str, Supposed]:
    seen, waves = afloat(known.view.enemy), list(earlier_waves(known))
    met = [ship for ship in seen if any(ship.name in wave.lost for wave in waves)]
    evidence = {ship.name: {multiple: log(weight) for multiple, weight in _MULTIPLES.items()} for ship in met}
    for multiple in _MULTIPLES if met else ():
        armed = [_armed(ship, profile[ship.name], multiple) for ship in met]
        averages = Averages(Strike(armed, (), "", known.setup), Solver(_BUDGET).spend)
        for wave in waves:
            for name in (name for name in evidence if name in wave.lost):
                planes = Planes.of({each.kind: each.planes for each in wave.placed if each.ship == name})
                expected = max(averages.against(name, planes).lost, _FEWEST_LOSSES)
                evidence[name][multiple] += wave.lost[name] * log(expected) - expected  # as a Poisson count
    found = {ship.name: Supposed(_armed(ship, profile[ship.name], 1), None) for ship in seen}
    for ship in met:
        armed_ship = _armed(ship, profile[ship.name], _likeliest(list(evidence[ship.name].items())))
        found[ship.name] = Supposed(armed_ship, sum(wave.lost.get(ship.name, 0) for wave in waves))
    return found


def _likeliest(evidence: Sequence[tuple[float, float]]) -> float:
    """The geometric mean of the multiples, each with the logarithm of its weight."""
    top = max(weight for _, weight in evidence)
    weights = [(multiple, exp(weight - top)) for multiple, weight in evidence]
    return exp(sum(log(multiple) * weight for multiple, weight in weights) / sum(weight for _, weight in weights))


def _armed(ship: Ship, profile: Profile, multiple: float) -> Ship:
    area_aa, light_aa = (round(usual * Decimal(multiple), 1) for usual in (profile.area_aa, profile.light_aa))
    return ship.model_copy(update={"area_aa": area_aa, "light_aa": light_aa, "light_guns": profile.light_guns})
