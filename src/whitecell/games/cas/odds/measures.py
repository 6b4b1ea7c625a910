"""The odds of a strike, in total and for each ship."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pydantic import Field, computed_field

from whitecell.engine.dice import Dice
from whitecell.engine.document import Block, Grid
from whitecell.engine.game import Chance
from whitecell.engine.model import Model
from whitecell.engine.odds import Measure, Method, Odds, Value, percent, sampled_percent
from whitecell.engine.solver.branches import NeedsBook
from whitecell.games.cas.odds.exact import ExactCounts
from whitecell.games.cas.rules.placement import Group, Placement, is_certain, most_placed, place
from whitecell.games.cas.rules.strike import Strike
from whitecell.games.cas.rules.strike_working import is_all_from_book, may_roll, reads_book
from whitecell.games.cas.strike_sheet import (
    all_hits,
    all_lost,
    fortunes,
    hits_on,
    lost_over,
    results,
    strike_sheet,
    summary,
)
from whitecell.refusal import Refusal, Remedy


class Outcome(Model):
    struck: Any = Field(exclude=True)

    @computed_field
    def attacks(self) -> list[dict[str, str | int]]:
        return [
            {"ship": ship, "attackers": kind.name, **fortunes(self.struck, ship, kind)}
            for ship, planes in self.struck.placed.items()
            for kind in planes.kinds
        ]


def chance_of(strike: Strike, groups: Sequence[Group], *, own_dice: bool) -> Chance[Outcome]:
    """Where targets are not certain, the strike sheet comes with the outcome or with the odds."""
    ships, certain = list(strike.ships), is_certain(groups)
    most = most_placed(groups, ships)

    def roll(dice: Dice) -> Outcome:
        if dice.by_hand and not own_dice and is_all_from_book(strike, most) and (not certain or may_roll(strike, most)):
            raise Refusal(
                "Dice must pick targets or losses here, and the results from your book could be taken for them",
                "Let Whitecell roll those dice, and type only the results.",
                rule="AA7",
                remedies=[
                    Remedy("Have them rolled", fields={"roll": True}),
                    Remedy("Type the dice too", fields={"own_dice": True}),
                ],
            )
        return Outcome(struck=strike.resolve(dice, place(dice, groups, ships)))

    def aids(outcome: Outcome) -> tuple[Block, ...]:
        sheet = () if certain else (strike_sheet(strike, outcome.struck.placed),)
        return (*sheet, results(outcome.struck)) if outcome.struck.placed else ()

    def odds_aids(odds: Odds) -> tuple[Block, ...]:
        sheet = () if certain else (strike_sheet(strike, most, certain=False),)
        return (*sheet, _by_ship(odds, list(most))) if len(most) > 1 else sheet

    def says_odds(odds: Odds) -> str:
        averages = f"{odds.mean('hits'):.1f} hits and {odds.mean('lost'):.1f} planes lost on average"
        return f"{_chance(odds, 'hits')} for a hit, {averages}"

    measures = tuple(_measures(ExactCounts(strike, groups), list(most)))
    sampler = partial(_sampled, strike, groups, most)
    return Chance(roll, measures, says_odds, lambda outcome: summary(outcome.struck), aids, odds_aids, sampler)


def _chance(odds: Odds, measure: str) -> str:
    share = odds.chance(measure)
    return sampled_percent(share) if odds.method is Method.SAMPLED else percent(share)


def _by_ship(odds: Odds, ships: Sequence[str]) -> Grid:
    rows = [
        (
            ship,
            *(_chance(odds, f"{measure}: {ship}") for measure in ("attacked", "hits")),
            *(f"{odds.mean(f'{measure}: {ship}'):.2f}" for measure in ("hits", "lost")),
        )
        for ship in ships
    ]
    return Grid("Each ship", (("Ship", "Attacked", "Hit", "Mean hits", "Mean planes lost"), *rows))


def _measures(exact: ExactCounts, ships: Sequence[str]) -> Iterator[Measure[Outcome]]:
    yield Measure("hits", lambda outcome: all_hits(outcome.struck), exact.hits(ships))
    yield Measure("lost", lambda outcome: all_lost(outcome.struck), exact.lost(ships))
    yield Measure("ships_attacked", lambda outcome: len(outcome.struck.placed), exact.attacked(ships))
    for ship in ships:
        attacked = partial(_any, exact.attacked([ship]))
        yield Measure(f"attacked: {ship}", partial(_was_attacked, ship), attacked, minor=True)
        yield Measure(f"hits: {ship}", partial(_hits_on, ship), exact.hits([ship]), minor=True)
        yield Measure(f"lost: {ship}", partial(_lost_over, ship), exact.lost([ship]), minor=True)


def _any(count: Callable[[Dice], int], dice: Dice) -> bool:
    return bool(count(dice))


def _was_attacked(ship: str, outcome: Outcome) -> bool:
    return ship in outcome.struck.placed


def _hits_on(ship: str, outcome: Outcome) -> int:
    return hits_on(outcome.struck, ship)


def _lost_over(ship: str, outcome: Outcome) -> int:
    return lost_over(outcome.struck, ship)


def _sampled(strike: Strike, groups: Sequence[Group], most: Placement, trials: int) -> dict[str, Counter[Value]]:
    """The same measures, from trials."""
    from whitecell.games.cas.odds.sampled import Trials

    if reads_book(strike, most):
        raise NeedsBook
    tallies = Trials(strike, groups).run(trials, list(most))
    counts: dict[str, Counter[Value]] = defaultdict(Counter)
    for fortune, count in tallies.in_all.items():
        counts["hits"][fortune.hits] += count
        counts["lost"][fortune.lost] += count
        counts["ships_attacked"][fortune.ships_attacked] += count
    for ship, fortunes_there in tallies.by_ship.items():
        for fortune, count in fortunes_there.items():
            counts[f"attacked: {ship}"][bool(fortune.ships_attacked)] += count
            counts[f"hits: {ship}"][fortune.hits] += count
            counts[f"lost: {ship}"][fortune.lost] += count
    return counts
