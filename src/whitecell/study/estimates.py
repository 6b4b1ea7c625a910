"""Means and chances from counted plays, with their 95% intervals."""

from collections.abc import Mapping
from math import fsum, sqrt
from typing import NamedTuple

from whitecell.engine.odds import Value

_Z = 1.959964


class Estimate(NamedTuple):
    """Of `plays` in which the measure had a value. With only one there is no interval."""

    mean: float
    interval: tuple[float, float] | None
    plays: int


def estimated_mean(counts: Mapping[Value, int]) -> Estimate:
    """The interval is Student's."""
    plays = sum(counts.values())
    mean = float(next(iter(counts))) if len(counts) == 1 else fsum(v * n for v, n in counts.items()) / plays
    if plays == 1:
        return Estimate(mean, None, plays)
    variance = fsum((value - mean) ** 2 * count for value, count in counts.items()) / (plays - 1)
    margin = _student(plays - 1) * sqrt(variance / plays)
    return Estimate(mean, (mean - margin, mean + margin), plays)


def estimated_chance(successes: int, plays: int) -> Estimate:
    """The interval is Wilson's, which keeps a width even where every play went one way."""
    share, pull = successes / plays, _Z**2 / plays
    margin = _Z * sqrt(share * (1 - share) / plays + pull / (4 * plays))
    low, high = ((share + pull / 2 + way * margin) / (1 + pull) for way in (-1, 1))
    return Estimate(share, (low if successes else 0.0, high if successes < plays else 1.0), plays)


def _student(freedom: int) -> float:
    """The 97.5% point of t. Past the first two, the Cornish-Fisher series gives it to about a thousandth."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return _Z + fsum(term / freedom**power for power, term in enumerate(terms, 1))
