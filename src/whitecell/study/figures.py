"""The figures in an answer that a table or a chart can show."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from math import sqrt
from typing import Any, NamedTuple

from whitecell.engine.odds import SAMPLES, Z_95, Method, Spread, interval, mean_of, percent, sampled_percent
from whitecell.names import find, fold, yes_or_no
from whitecell.umpire.asking import Answer

HEADLINE = "answer"
_LONGEST_CELL = 160  # a paragraph is shown only if it is asked for
_DERIVED = re.compile(r"(.+?)\s*(?:\.(least|most)|>=\s*(-?[0-9]{1,9}(?:\.[0-9]{1,6})?))")


class Kind(Enum):
    PLAIN = auto()
    CHANCE = auto()
    MEAN = auto()


class Figure(NamedTuple):
    """Only one that was sampled has an `interval`."""

    value: Fraction | float | str | None
    kind: Kind = Kind.PLAIN
    interval: tuple[float, float] | None = None

    @property
    def number(self) -> float | None:
        return None if self.value is None or isinstance(self.value, str) else float(self.value)

    @property
    def text(self) -> str:
        value = self.value
        if value is None or isinstance(value, str):
            return "-" if value is None else value
        if self.kind is Kind.CHANCE:
            return sampled_percent(value) if self.interval else percent(value)
        if isinstance(value, bool):
            return yes_or_no(value)
        if self.kind is Kind.MEAN:
            return f"{float(value):.2f}"
        if round(value, 3) == value:
            return f"{float(value):.10g}"
        return f"{float(value):.2f}" if abs(float(value)) >= 0.1 else f"{float(value):.2g}"

    @property
    def with_interval(self) -> str:
        if self.interval is None:
            return self.text
        form = "{:.1%} to {:.1%}" if self.kind is Kind.CHANCE else "{:.2f} to {:.2f}"
        return f"{self.text} ({form.format(*self.interval)})"


def figures_of(answer: Answer) -> dict[str, Figure]:
    """What is certain, then each chance or mean. With dice, the outcome takes the place of the odds."""
    figures = dict(_flattened("", answer.result))
    for name, spread in ({} if answer.rolls else answer.odds).items():
        is_chance = all(isinstance(value, bool) for value in spread)
        figures[name] = _chance(spread.get(True, Fraction()), answer) if is_chance else _mean(spread, answer)
    return figures | {HEADLINE: Figure(answer.headline)}


def figure_named(name: str, known: Sequence[str], measures: Sequence[str]) -> str:
    """A measure that depends on dice also gives NAME.least, NAME.most and the chance NAME>=N."""
    if (derived := _DERIVED.fullmatch(name.strip())) and fold(name) not in map(fold, known):
        measure = find(derived[1], measures, "a figure that depends on dice here")
        return f"{measure}.{derived[2]}" if derived[2] else f"{measure}>={derived[3]}"
    return find(name, known, "a figure of this answer")


def in_words(name: str) -> str:
    """For example, "aspects.front.needs" is "needs (front)", and "pairs.2.shift" is "shift (pair 2)"."""
    if derived := _DERIVED.fullmatch(name):
        measure = in_words(derived[1])
        return f"{measure}, at {derived[2]}" if derived[2] else f"{measure}, {derived[3]} or more"
    words = name.replace("_", " ")
    if ": " in words:  # what follows is a user's own name, which may have dots in it
        return words
    *within, figure = re.split(r"\.(?! )", words)
    if len(within) < 2:
        return ", ".join([*within, figure])
    *outer, group, member = within
    if member.isdecimal():
        member = f"{group.removesuffix('s')} {member}"
    elif not group.endswith("s"):  # a plural, such as "aspects", says nothing that its member does not
        outer.append(group)
    return f"{figure} ({', '.join([*outer, member])})"


def derived_figure(name: str, answer: Answer) -> Figure:
    derived = _DERIVED.fullmatch(name)
    if not derived or not (spread := answer.odds.get(derived[1])):
        return Figure(None)
    if derived[2]:
        return Figure(min(spread) if derived[2] == "least" else max(spread))
    return _chance(sum((share for value, share in spread.items() if value >= float(derived[3])), Fraction()), answer)


def by_interest(answers: Sequence[Answer], figures: Sequence[Mapping[str, Figure]]) -> tuple[list[str], int]:
    """Every figure's name, and how many of the first are shown unasked: those that change, and are not details."""
    names = [name for name in dict.fromkeys(name for each in figures for name in each) if name != HEADLINE]
    rolled = {name for answer in answers for name in answer.odds}
    major = rolled - {name for answer in answers for name in answer.minor}
    headlines = " ".join(dict.fromkeys(answer.headline for answer in answers)).casefold()

    def rank(name: str) -> tuple[bool, bool, bool, bool, int]:
        values = {each.get(name) for each in figures}
        same = len(values) == 1 or any(each and len(each.text) > _LONGEST_CELL for each in values)
        said = headlines.find(name.replace("_", " ").casefold())
        detail = name not in major and said < 0
        return same, detail and bool(re.search(r"[:.]", name)), name not in major, detail, 0 if name in rolled else said

    ranks = {name: rank(name) for name in names}
    names.sort(key=ranks.__getitem__)
    return [*names, HEADLINE], max(1, sum(ranks[name][:2] == ranks[names[0]][:2] for name in names))


def _chance(share: Fraction, answer: Answer) -> Figure:
    return Figure(share, Kind.CHANCE, interval(share) if answer.method is Method.SAMPLED else None)


def _mean(spread: Spread, answer: Answer) -> Figure:
    mean = mean_of(spread)
    if answer.method is not Method.SAMPLED:
        return Figure(mean, Kind.MEAN)
    margin = Z_95 * sqrt(sum((value - mean) ** 2 * share for value, share in spread.items()) / (SAMPLES - 1))
    return Figure(mean, Kind.MEAN, (mean - margin, mean + margin))


def _flattened(name: str, value: Any) -> Iterator[tuple[str, Figure]]:
    if isinstance(value, list) and not any(isinstance(each, dict | list) for each in value):
        yield name, Figure(", ".join(map(str, value)) or None)
    elif isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _flattened(f"{name}.{key}" if name else str(key), each)
    elif name.endswith("chance") and re.fullmatch(r"[0-9]+(/[0-9]+)?", str(value)):
        yield name, Figure(Fraction(value), Kind.CHANCE)
    else:
        yield name, Figure(value)
