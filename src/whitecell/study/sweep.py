"""One question, asked over a range of values of its fields or options."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from whitecell.files.reading import Input, read
from whitecell.files.shapes import field_named
from whitecell.files.source import Source
from whitecell.names import find, quoted
from whitecell.refusal import Refusal
from whitecell.umpire.asking import Answer, ask, question_named
from whitecell.umpire.registry import game_named

MOST_ANSWERS = 1_000
_RANGE = re.compile(r"([-+]?\d{1,9})\s*\.\.\s*([-+]?\d{1,9})")


class Point(NamedTuple):
    values: Mapping[str, str]
    answer: Answer


def sweep(
    game: str, question: str, input: Input, vary: Mapping[str, str], *, options: Input = None, **how: Any
) -> list[Point]:
    """`vary` maps a field or option to "0..5" or "a,b,c". The last one changes fastest. `how` is passed to `ask`."""
    known = game_named(game)
    model = question_named(known, question).model
    fields, chosen = read(input, model), read(options)
    names = [*model.model_fields, *known.options.model_fields]
    axes = {field_named(name, model) or find(name, names, "a field or an option"): _values(vary[name]) for name in vary}
    if prod(map(len, axes.values())) > MOST_ANSWERS:
        raise Refusal(f"--vary asks for more than the limit of {MOST_ANSWERS:,} answers", "Narrow it.")
    points = []
    for values in product(*axes.values()):
        point = dict(zip(axes, map(str, values), strict=True))
        varied = Source({name: value for name, value in point.items() if name in model.model_fields})
        option = Source({name: value for name, value in point.items() if name not in model.model_fields})
        points.append(Point(point, ask(game, question, fields.under(varied), options=chosen.under(option), **how)))
    return points


def _values(text: str) -> Sequence[int | str]:
    if ends := _RANGE.fullmatch(text.strip()):
        first, last = map(int, ends.groups())
        return range(first, last + 1) if first <= last else range(first, last - 1, -1)
    if values := [value.strip() for value in text.split(",") if value.strip()]:
        return values
    raise Refusal(f"{quoted(text)} is not a list of values", "Write a range such as 0..5, or a list such as 1,3,5.")
