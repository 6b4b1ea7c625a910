"""The declarations for one arena: the best mix against an enemy who mostly, but not always, repeats itself."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from whitecell.engine.automatic import Knowledge
from whitecell.engine.solver.zero_sum import equilibrium
from whitecell.games.sf3d.advice.turn import Declared, Emission, Firer, Turn, declarations
from whitecell.games.sf3d.automatic.enemy import Enemy, Score, enemy_in, scores_shown
from whitecell.games.sf3d.automatic.missions import (
    EnemyAir,
    Flights,
    dogfight_worth,
    enemy_air,
    full_strength,
    missions_of,
    ways_to_fly,
)
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.declarations import Declaration
from whitecell.games.sf3d.play.state import Unit
from whitecell.games.sf3d.play.view import Own, Public, View
from whitecell.games.sf3d.rules.actions import Mission
from whitecell.games.sf3d.rules.contest import Arena

# The table is out of Whitecell's sight, so it supposes an ordinary turn. Each side has this many crewed units firing
# that were never entered: half of a platoon of twelve suits, or one boat.
UNLISTED_FIRERS = {Arena.SURFACE: 6, Arena.DEEP: 1}
USUAL_NUMBER = 7  # that a shot needs before EW: the middle of two dice
# The chance that the enemy does as it has lately done. Otherwise it is taken to find the best reply to Whitecell's mix.
CHANCE_OF_HABIT = 0.6
MOST_PLANS = 24  # for each way of flying, past which only the strongest are weighed, to keep the choice quick
_TIE_BREAK = 1e-5  # hits for each point declared, so that an ability which costs nothing is used

_CREWED = Firer(0, 0, automated=False, attacks=1, base=USUAL_NUMBER, painted=0)


class Plan(NamedTuple):
    """`expected` is its margin of hits if the enemy keeps its habits, and `replies` that against each other choice."""

    flights: Flights
    declared: Declared
    expected: float
    replies: list[float]


class Decision(NamedTuple):
    """`chance` is the plan's share of the mix, and `gain` the hits that it expects over doing nothing."""

    arena: Arena
    enemy: Enemy
    plan: Plan
    chance: float
    gain: float
    rows: list[Declaration]


def decide(arena: Arena, known: Knowledge[View], turns: Sequence[Public]) -> Decision:
    rules, enemy = known.setup, enemy_in(arena, known, turns)
    present = [own for own in known.view.own if not own.unit.lost and own.unit.deep == (arena is Arena.DEEP)]
    aircraft = [own.unit for own in present if own.unit.aircraft and not own.helpless]
    ground = [own for own in present if not own.unit.aircraft]
    air = enemy_air(aircraft, scores_shown(Arena.DOGFIGHT, known.side, turns))
    ways = ways_to_fly(aircraft)
    plans = [plan for flights in ways for plan in _plans(flights, ground, UNLISTED_FIRERS[arena], enemy, air, rules)]
    mix = equilibrium([_payoffs(plan) for plan in plans]).own
    plan, chance = known.chance(arena).choices(list(zip(plans, mix, strict=True)), mix)[0]
    idle = next(each for each in plans if each.flights == Flights() and not each.declared)
    return Decision(arena, enemy, plan, chance, plan.expected - idle.expected, _rows(plan, ground, rules))


def _payoffs(plan: Plan) -> list[float]:
    settled = CHANCE_OF_HABIT * plan.expected + _TIE_BREAK * _strength(plan.declared)
    return [settled + (1 - CHANCE_OF_HABIT) * margin for margin in plan.replies]


def _strength(declared: Declared) -> int:
    return sum(each.ecm + each.jamming for each in declared)


def _plans(
    flights: Flights, ground: Sequence[Own], unlisted: int, enemy: Enemy, air: Sequence[EnemyAir], rules: Rules
) -> Iterator[Plan]:
    force = [(own.unit.name, _firer(own.unit, own.helpless)) for own in ground]
    force += [(unit.name, _firer(unit, helpless=False)) for unit in flights.attackers]
    crews = [("", _CREWED)] * unlisted
    theirs = [*crews, ("", _CREWED), *[("", _CREWED._replace(automated=True))] * enemy.automated]  # one may emit
    turn = Turn([*force, *crews], theirs, None, rules)
    in_the_air = [dogfight_worth(flights, each, rules) - each.attacks * turn.hits(_CREWED, 0, 0) for each in air]
    silent, *emitting = declarations(_worth_trying(force), rules)
    for declared in (silent, *sorted(emitting, key=_strength, reverse=True)[:MOST_PLANS]):
        margins = {score: turn.margin(declared, _as_declared(score)) for score in enemy.able}
        expected = sum(chance * margins[score] for score, chance in enemy.habits) + fmean(in_the_air)
        yield Plan(flights, declared, expected, [sum(each) for each in product(margins.values(), in_the_air)])


def _worth_trying(force: Sequence[tuple[str, Firer]]) -> list[tuple[str, Firer]]:
    """Only a side's top unit counts (EW3), so of a large force these are the two best in each ability."""
    able = sorted((each for each in force if not each[1].helpless), key=lambda each: each[1].attacks)
    best_ecm = sorted(able, key=lambda each: -each[1].ecm)[:2]
    best_jamming = sorted(able, key=lambda each: -each[1].jamming)[:2]
    return list(dict.fromkeys([*best_ecm, *best_jamming]))


def _firer(unit: Unit, helpless: bool) -> Firer:
    return Firer(unit.ecm, unit.jamming, unit.automated, unit.attacks, USUAL_NUMBER, 0, helpless)


def _as_declared(score: Score) -> Declared:
    return (Emission("", _CREWED, *score),) if any(score) else ()


def _rows(plan: Plan, ground: Sequence[Own], rules: Rules) -> list[Declaration]:
    """A unit with no attack to give up is a backup that costs nothing (EW5, EW7)."""
    rows = {row.name: row for row in missions_of(plan.flights, rules)}
    for unit in (own.unit for own in ground if not (own.helpless or own.unit.attacks)):
        rows[unit.name] = Declaration(name=unit.name, **full_strength(unit, rules)._asdict())
    for name, _, ecm, jamming in plan.declared:
        mission = rows[name].mission if name in rows else Mission.NOT_FLYING
        rows[name] = Declaration(name=name, ecm=ecm, jamming=jamming, mission=mission)
    return [row for row in rows.values() if not row.idle]
