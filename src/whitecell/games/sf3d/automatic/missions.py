"""Which aircraft go to the dogfight, and what the dogfight is worth.

The supplement has no dogfight table and the enemy's aircraft are secret, so every figure here is our own.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from whitecell.engine.working import total
from whitecell.games.sf3d.automatic.enemy import Score
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.declarations import Declaration
from whitecell.games.sf3d.play.state import Unit
from whitecell.games.sf3d.rules.actions import Mission
from whitecell.games.sf3d.rules.contest import Emitter, contests
from whitecell.games.sf3d.rules.control import jamming_played
from whitecell.games.sf3d.rules.dogfight import Fighter, dogfight_bonus, ratings_added
from whitecell.games.sf3d.rules.power import pool_of
from whitecell.games.sf3d.tables import MOST_RATING

# A point of lead in the dogfight is taken as one chance in six of downing an aircraft, which is worth two hits.
HITS_FOR_A_POINT = 1 / 3
GREATEST_LEAD = 6  # past which that chance can rise no further
EVERY_WAY_UP_TO = 3  # aircraft. Of more, only the best fighters are tried in the dogfight, to keep the choice quick


class Flights(NamedTuple):
    """`emitter` is the one of the `fighters` that uses its pod. Aircraft in neither group stay on the ground."""

    fighters: tuple[Unit, ...] = ()
    emitter: Unit | None = None
    attackers: tuple[Unit, ...] = ()


class EnemyAir(NamedTuple):
    """What the enemy may have in the air: a ground attack, or fighters of this `rating` with this `score`."""

    attacks: bool = False
    fights: bool = False
    rating: int = 0
    score: Score = Score()


def ways_to_fly(aircraft: Sequence[Unit]) -> Iterator[Flights]:
    ranked = sorted(aircraft, key=lambda unit: -unit.dogfight_rating)
    count = len(ranked)
    groups = [tuple(ranked[:size]) for size in sorted({0, count // 3, 2 * count // 3, count})]
    if count <= EVERY_WAY_UP_TO:
        groups = [group for size in range(count + 1) for group in combinations(ranked, size)]
    for fighters in groups:
        names = {unit.name for unit in fighters}
        attackers = tuple(unit for unit in aircraft if unit.name not in names)
        yield Flights(fighters, None, attackers)
        if pods := [unit for unit in fighters if unit.ecm or unit.jamming]:
            yield Flights(
                fighters, max(pods, key=lambda unit: (unit.ecm, unit.jamming, -unit.dogfight_rating)), attackers
            )
    if aircraft:
        yield Flights()


def enemy_air(aircraft: Sequence[Unit], shown: Sequence[Score]) -> list[EnemyAir]:
    """It is supposed to be a match for the side's own. EW in last turn's dogfight shows that it has fighters."""
    if not aircraft:
        return [EnemyAir()]
    rating = sum(unit.dogfight_rating for unit in aircraft)
    if shown and any(shown[0]):
        return [EnemyAir(fights=True, rating=max(rating - max(shown[0]), 0), score=shown[0]), EnemyAir(attacks=True)]
    return [EnemyAir(), EnemyAir(attacks=True), EnemyAir(fights=True, rating=rating)]


def dogfight_worth(flights: Flights, enemy: EnemyAir, rules: Rules) -> float:
    """In hits. A lead is worth nothing against a side that has no aircraft up."""
    pod = _pod_score(flights.emitter, rules)
    fought = contests([Emitter("own", *pod), Emitter("enemy", *enemy.score)], ("own", "enemy"))
    ratings = ratings_added(Fighter(u.name, u.dogfight_rating, u is flights.emitter) for u in flights.fighters)
    own = total((*ratings, dogfight_bonus("own", fought, enemy_automated=False)))
    theirs = enemy.rating + total([dogfight_bonus("enemy", fought, any(u.automated for u in flights.fighters))])
    loser_flies = (enemy.attacks or enemy.fights) if own > theirs else (flights.fighters or flights.attackers)
    return HITS_FOR_A_POINT * max(-GREATEST_LEAD, min(own - theirs, GREATEST_LEAD)) if loser_flies else 0


def missions_of(flights: Flights, rules: Rules) -> Iterator[Declaration]:
    """An aircraft whose pod only spots or paints can do both on observation, out of reach of the enemy's pods."""
    for unit in flights.fighters:
        ecm, jamming = _pod_score(unit if unit is flights.emitter else None, rules)
        yield Declaration(name=unit.name, mission=Mission.DOGFIGHT, ecm=ecm, jamming=jamming)
    for unit in flights.attackers:
        observes = (unit.spotting or unit.targeting) and not (unit.ecm or unit.jamming)
        yield Declaration(name=unit.name, mission=Mission.OBSERVATION if observes else Mission.GROUND_ATTACK)


def _pod_score(unit: Unit | None, rules: Rules) -> Score:
    return full_strength(unit, rules) if unit else Score()


def full_strength(unit: Unit, rules: Rules) -> Score:
    """Power units all go to ECM, which works on any enemy."""
    pool = pool_of(unit.rated, rules)
    if pool is None:
        return Score(unit.ecm, jamming_played(unit.jamming, rules.options))
    return Score(min(pool, MOST_RATING), 0)
