"""A ruling: the line that a player needs, the working, and the spread."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from whitecell.engine.odds import SAMPLES, Method, Spread, Value, interval, percent
from whitecell.engine.working import borrowings
from whitecell.names import yes_or_no
from whitecell.refusal import Refusal
from whitecell.render.text import block_text, joined, steps_text, wrapped
from whitecell.umpire.asking import Answer

_BAR = 30
_MOST_ROWS = 12
_TAIL = Fraction(1, 200)
_LARGEST_DENOMINATOR = 10**7
_METHODS = {
    Method.EXACT: "",
    Method.SAMPLED: f"These odds are from {SAMPLES:,} trials, with 95% intervals: exact ones would take too long.",
    Method.UNAVAILABLE: "There are no odds, because results are read from your book.",
}


def answer_text(answer: Answer) -> str:
    odds_shown = {} if answer.rolls else answer.odds
    spreads = [(name, odds) for name, odds in odds_shown.items() if len(odds) > 1 and name not in answer.minor]
    return joined(
        answer.headline,
        steps_text(answer.working),
        *map(block_text, answer.aids),
        *(histogram(name, odds, answer.method) for name, odds in spreads),
        wrapped(method_note(answer)),
        borrowed([answer]),
    )


class Bar(NamedTuple):
    """`height` is against the tallest, and `note` is the exact fraction or the interval."""

    label: str
    share: Fraction
    height: float
    note: str


def histogram_rows(odds: Spread, method: Method) -> list[Bar]:
    rows = [(_span(values), sum((odds[value] for value in values), Fraction())) for values in _bins(odds)]
    tallest, bars = max(share for _, share in rows), []
    for label, share in rows:
        exact = str(share) if share.denominator < _LARGEST_DENOMINATOR else ""
        note = "{:.1%} to {:.1%}".format(*interval(share)) if method is Method.SAMPLED else exact
        bars.append(Bar(label, share, float(share / tallest), note))
    return bars


def histogram(measure: str, odds: Spread, method: Method) -> str:
    bars = histogram_rows(odds, method)
    margin = max(len(bar.label) for bar in bars)
    rows = (
        f"  {label:>{margin}}  {percent(share):>4}  {'#' * round(_BAR * height):<{_BAR}}  {note}"
        for label, share, height, note in bars
    )
    return "\n".join([measure.replace("_", " ").capitalize(), *map(str.rstrip, rows)])


def method_note(answer: Answer) -> str:
    return "" if answer.rolls else _METHODS[answer.method]


def _bins(odds: Spread) -> Iterator[list[Value]]:
    """A row for each value if they fit. Otherwise the thin tails take a row each, and the rest share equally."""
    values = list(odds)
    if len(values) <= _MOST_ROWS:
        yield from ([value] for value in values)
        return
    low = sum(share < _TAIL for share in accumulate(odds.values()))
    high = len(values) - sum(share < _TAIL for share in accumulate(reversed(list(odds.values()))))
    size = ceil((high - low) / (_MOST_ROWS - 2))
    middle = [values[start : min(start + size, high)] for start in range(low, high, size)]
    yield from filter(None, [values[:low], *middle, values[high:]])


def _span(values: Sequence[Value]) -> str:
    first, last = (yes_or_no(v) if isinstance(v, bool) else f"{v:g}" for v in (values[0], values[-1]))
    return first if len(values) == 1 else f"{first} to {last}"


def borrowed(answers: Sequence[Answer]) -> str:
    return "\n".join(map(wrapped, borrowings(step for answer in answers for step in answer.working)))


def listed_rows(answer: Answer) -> list[list[object]]:
    """The first list of records in an answer's result, under a header."""
    lists = (each for each in answer.result.values() if isinstance(each, list) and each)
    if not (records := next((each for each in lists if isinstance(each[0], dict)), None)):
        raise Refusal("This answer lists nothing", "So there is nothing to put in a sheet.")
    cells = ([", ".join(map(str, v)) if isinstance(v, list) else v for v in each.values()] for each in records)
    return [[name.capitalize() for name in records[0]], *cells]
