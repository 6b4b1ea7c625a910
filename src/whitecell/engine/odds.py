"""The odds of a rule's measures: exact within a budget of work, and sampled past it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import lcm, sqrt
from operator import attrgetter
from typing import Generic, NamedTuple

from whitecell.engine.dice import Dice, T
from whitecell.engine.solver.branches import NeedsBook, OverBudget, Solver
from whitecell.engine.solver.sampled_dice import SampledDice

Value = bool | int | float
Spread = Mapping[Value, Fraction]
Sampler = Callable[[int], Mapping[str, Mapping[Value, int]]]  # in so many trials, how often each measure has each value

BUDGET = 2_750_000  # of work and not of time, so that an answer is the same on every machine
SAMPLES = 2_500  # which puts a chance within two points, 19 times in 20
Z_95 = 1.96


class Method(StrEnum):
    EXACT = "exact"
    SAMPLED = "sampled"
    UNAVAILABLE = "unavailable"


class Odds(NamedTuple):
    method: Method
    measures: Mapping[str, Spread]

    def chance(self, measure: str) -> Fraction:
        """The chance that a measure is true, or is not zero."""
        return 1 - self.measures[measure].get(0, Fraction())

    def mean(self, measure: str) -> float:
        return float(mean_of(self.measures[measure]))


def mean_of(spread: Spread) -> Fraction | float:
    """Exact for whole numbers. It is summed over one denominator, since adding fractions is slow."""
    if any(isinstance(value, float) for value in spread):
        return sum(value * share for value, share in spread.items())
    whole = lcm(*[share.denominator for share in spread.values()])
    parts = [int(value) * share.numerator * (whole // share.denominator) for value, share in spread.items()]
    return Fraction(sum(parts), whole)


@dataclass(frozen=True)
class Measure(Generic[T]):
    """`alone` runs the same rule but keeps only this measure, where the whole outcome has too many values to solve.

    A `minor` measure gets no histogram.
    """

    name: str
    of: Callable[[T], Value]
    alone: Callable[[Dice], Value] | None = None
    minor: bool = False


def as_measures(measures: Sequence[str | Measure[T]]) -> list[Measure[T]]:
    return [Measure(each, attrgetter(each)) if isinstance(each, str) else each for each in measures]


def odds_of(
    rule: Callable[[Dice], T],
    measures: Sequence[str | Measure[T]],
    budget: int = BUDGET,
    *,
    sample: bool = True,
    sampler: Sampler | None = None,
) -> Odds:
    """Without `sample`, there are no odds past the budget."""
    asked, solver = as_measures(measures), Solver(budget)
    try:
        try:
            whole = {} if all(each.alone for each in asked) else solver.weigh(rule)
            weights = [solver.weigh(each.alone) if each.alone else _merged(whole, each) for each in asked]
            method = Method.EXACT
        except OverBudget:
            if not sample:
                return Odds(Method.UNAVAILABLE, {})
            counts = sampler(SAMPLES) if sampler else _sampled(rule, asked)
            method, weights = Method.SAMPLED, [dict(counts[each.name]) for each in asked]
    except NeedsBook:
        return Odds(Method.UNAVAILABLE, {})
    return Odds(method, {each.name: _spread(found) for each, found in zip(asked, weights, strict=True)})


def _sampled(rule: Callable[[Dice], T], measures: Sequence[Measure[T]]) -> dict[str, dict[Value, int]]:
    """Each outcome is measured and dropped at once, since thousands of large ones would fill the memory."""
    dice, readers = SampledDice(), [each.of for each in measures]
    rows = [[read(outcome) for read in readers] for outcome in (rule(dice) for _ in range(SAMPLES))]
    return {each.name: Counter(column) for each, column in zip(measures, zip(*rows, strict=True), strict=True)}


def interval(share: Fraction) -> tuple[float, float]:
    """Wilson's 95% interval for a sampled chance."""
    pull = Z_95**2 / SAMPLES
    margin = Z_95 * sqrt(share * (1 - share) / SAMPLES + pull / (4 * SAMPLES))
    return max(0.0, (share + pull / 2 - margin) / (1 + pull)), min(1.0, (share + pull / 2 + margin) / (1 + pull))


def percent(share: Fraction | float) -> str:
    """To the nearest whole, except that only the impossible is 0% and only the certain is 100%."""
    whole = int(share * 100 + Fraction(1, 2))
    if whole == 0 and share > 0:
        return "<1%"
    return ">99%" if whole == 100 and share < 1 else f"{whole}%"


def sampled_percent(share: Fraction | float) -> str:
    """Trials cannot show that anything is certain or impossible, so this is never 0% or 100%."""
    return percent(min(max(float(share), 0.001), 0.999))


def _merged(weights: Mapping[T, int], measure: Measure[T]) -> dict[Value, int]:
    merged: dict[Value, int] = {}
    for value, weight in zip(map(measure.of, weights), weights.values(), strict=True):
        merged[value] = merged.get(value, 0) + weight
    return merged


def _spread(weights: Mapping[Value, int]) -> Spread:
    whole = sum(weights.values())
    return {value: Fraction(weights[value], whole) for value in sorted(weights)}
