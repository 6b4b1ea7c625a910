"""The part of a question's page that compares answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import Any, NamedTuple

from pydantic import BaseModel

from whitecell.draw.chart import charts_picture
from whitecell.engine.document import Grid
from whitecell.engine.game import Game, Question
from whitecell.files.form_values import Values
from whitecell.files.source import Source
from whitecell.names import quoted
from whitecell.pages.controls import Control, label_for
from whitecell.refusal import Refusal
from whitecell.study.axes import varied_names
from whitecell.study.sweep import compare

MOST_SECONDS = 20  # so that a few large comparisons cannot take up the workers for everyone
SHOW = "_show"
_AXES = {"_vary": "Vary", "_and": "And vary"}


class Compared(NamedTuple):
    """`figures` are the name and heading of each that could be shown."""

    example: str
    grids: list[Grid]
    charts: list[str]
    notes: list[str]
    figures: list[tuple[str, str]]
    csv: str
    picture: str


def axes_posted(values: Values) -> dict[str, str | None]:
    axes: dict[str, str | None] = {}
    for axis in (axis for axis in _AXES if values.get(axis)):
        (rows, dot, field), row = values[axis].partition("."), values.get(f"{axis}_row", "").strip()
        name = f"{rows}.{row}.{field}" if row and dot and rows != "options" else values[axis]
        if name in axes:
            raise Refusal(f"{quoted(name)} is varied twice", "Choose two different things to vary.")
        axes[name] = values.get(f"{axis}_values", "").strip() or None
    return axes


def axis_controls(game: Game, question: Question, values: Values, labels: Mapping[str, str]) -> list[list[Control]]:
    """A field is offered under the label that the form gives it."""
    fields, capitals = list(varied_names(question.model)), _capitals(question.model)
    names = [*fields, *(f"options.{name}" for name in game.options.model_fields)]
    choices = [
        (name, labels.get(name) or ": ".join(label_for(part, capitals) for part in name.split("."))) for name in names
    ]

    def axis(name: str, label: str) -> Iterator[Control]:
        yield Control("pick", name, label, values=values.getlist(name), choices=choices)
        typed = "such as 0 to 5, or 1, 3, 8; blank for all the choices"
        yield Control("text", f"{name}_values", "Values", typed, values.getlist(f"{name}_values"))
        if any("." in field for field in fields):
            row = "its name or number; blank for every row"
            yield Control("text", f"{name}_row", "Only in row", row, values.getlist(f"{name}_row"))

    return [list(axis(name, label)) for name, label in _AXES.items()]


@cache
def _capitals(model: type[BaseModel]) -> str:
    """The words in capitals that its fields' descriptions use, such as ECM."""
    return " ".join(set(re.findall(r"\b[A-Z]{2,}\b", str(model.model_json_schema()))))


def compared(game: str, question: str, fields: Source, show: Sequence[str], **how: Any) -> Compared:
    """It runs in a worker. A figure that was chosen for other fields, and is no longer there, is let go."""
    deadline = monotonic() + MOST_SECONDS

    def keep_time(done: int, whole: int) -> None:
        if done < whole and monotonic() > deadline:
            raise Refusal(f"This takes more than {MOST_SECONDS} seconds", "Give fewer values.")

    found = compare(game, question, fields, progress=keep_time, **how)
    show, charts = [name for name in show if name in found.names], []
    with suppress(Refusal):  # words make a table, but no chart
        charts = found.charts(show)
    return Compared(
        found.example,
        found.grids(show),
        [charts_picture([chart]) for chart in charts],
        [*found.gaps, *found.sources],
        [(name, found.heading(name)) for name in found.names],
        found.as_csv(),
        found.picture(show) if charts else "",
    )
