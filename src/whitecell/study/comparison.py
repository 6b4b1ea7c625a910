"""The answers of a sweep, as tables, charts, CSV and JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from whitecell.draw.chart import Chart, Mark, charts_picture
from whitecell.engine.document import Grid
from whitecell.engine.odds import SAMPLES, Method
from whitecell.engine.working import borrowings
from whitecell.files.writing import csv_text
from whitecell.names import capitalised, listed
from whitecell.refusal import Refusal
from whitecell.study.axes import Axis, Choice, described
from whitecell.study.charting import chart_over
from whitecell.study.figures import Figure, Kind, by_interest, derived_figure, figure_named, figures_of, in_words
from whitecell.umpire.asking import Answer

_MOST_COLUMNS = 5
_MOST_GRIDS = 2
_MOST_GAPS = 3


class Point(NamedTuple):
    """It has an answer, or else the rules' reason for giving none."""

    values: Mapping[str, bool | int | float | str]
    answer: Answer | None
    refusal: Refusal | None = None


@dataclass(frozen=True)
class Comparison:
    """Where a call takes `show`, it names the figures that are wanted. With none, the main ones are chosen."""

    axes: tuple[Axis, ...]
    choices: tuple[Choice, ...]
    points: tuple[Point, ...]

    @property
    def answers(self) -> list[Answer]:
        return [point.answer for point in self.points if point.answer]

    @property
    def names(self) -> list[str]:
        """Of every figure, with the main ones first."""
        return self._ranked[0]

    @property
    def example(self) -> str:
        """The first answer in words, which says what the figures are."""
        choice, answer = next((c, p.answer) for c, p in zip(self.choices, self.points, strict=True) if p.answer)
        return f"With {described(choice)}: {answer.headline}"

    def shown(self, show: Sequence[str] = ()) -> list[str]:
        if not show:
            return self._foremost if len(self.axes) == 2 else self.names[: min(self._ranked[1], _MOST_COLUMNS)]
        measures = list(dict.fromkeys(name for answer in self.answers for name in answer.odds))
        return list(dict.fromkeys(figure_named(name, self.names, measures) for name in show))

    def column(self, name: str) -> list[Figure]:
        """One figure at every point."""
        return [
            (figures.get(name) or derived_figure(name, point.answer)) if point.answer else Figure(None)
            for point, figures in zip(self.points, self._figures, strict=True)
        ]

    def heading(self, name: str) -> str:
        """A figure's name in a player's words."""
        return self._marked_if_mean(name, in_words(name))

    def _marked_if_mean(self, name: str, words: str) -> str:
        return f"mean {words}" if any(figure.kind is Kind.MEAN for figure in self.column(name)) else words

    def grids(self, show: Sequence[str] = ()) -> list[Grid]:
        """A grid for each figure where two things are varied, and otherwise one table of them all."""
        columns = {name: [each.with_interval for each in self.column(name)] for name in self.shown(show)}
        if len(self.axes) == 2:
            down, across = self.axes
            headings = [down.title, *map(across.label, across.values)]
            by = f"by {down.title} (down) and {across.title} (across)"
            return [
                Grid(f"{capitalised(self.heading(name))}, {by}", crossed(headings, map(down.label, down.values), cells))
                for name, cells in columns.items()
            ]
        labels = [[axis.label(value) for axis, value in choice] for choice in self.choices]
        rows = [(*label, *cells) for label, *cells in zip(labels, *columns.values(), strict=True)]
        return [Grid("", ((*(axis.title for axis in self.axes), *map(self.heading, columns)), *rows))]

    def charts(self, show: Sequence[str] = ()) -> list[Chart]:
        """One for each figure that is a number."""
        charts = []
        for name in self.shown(show or self._foremost):
            column = self.column(name)
            marks = [None if each.number is None else Mark(each.number, each.text, each.interval) for each in column]
            if any(marks):
                chances = any(each.kind is Kind.CHANCE for each in column)
                charts.append(chart_over(self.axes, capitalised(self.heading(name)), marks, chances))
        if not charts:
            raise Refusal(
                f"A chart needs numbers, and {listed(map(self.heading, self.shown(show)))} has none",
                "Show another figure.",
            )
        return charts

    def picture(self, show: Sequence[str] = ()) -> str:
        return charts_picture(self.charts(show), self.sources)

    @property
    def sources(self) -> list[str]:
        """Says how the odds were found, if they are not exact, and which figures are not the published game's."""
        methods = {answer.method for answer in self.answers if not answer.rolls}
        lines = []
        if Method.SAMPLED in methods:
            lines.append(f"Odds with a 95% interval are from {SAMPLES:,} trials.")
        if Method.UNAVAILABLE in methods:
            lines.append("There are no odds where results are read from your book.")
        return [*lines, *borrowings(step for answer in self.answers for step in answer.working)]

    @property
    def gaps(self) -> list[str]:
        """Why some values have no answer."""
        first: dict[str, str] = {}
        for choice, (_, _, refusal) in zip(self.choices, self.points, strict=True):
            if refusal:
                rule = f" ({refusal.rule})" if refusal.rule else ""
                reason = f"No answer with {described(choice)}: {refusal.cause}{rule}. {refusal.advice}"
                first.setdefault(refusal.cause, reason.rstrip())
        reasons = list(first.values())
        if len(reasons) > _MOST_GAPS:
            return [*reasons[:_MOST_GAPS], "To learn why another answer is missing, ask that question by itself."]
        return reasons

    def as_csv(self, show: Sequence[str] = ()) -> str:
        """A row for each answer, with every figure unless some are named. A chance runs from 0 to 1."""
        columns = dict(each for name in (self.shown(show) if show else self.names) for each in self._cells(name))
        notes = [" ".join(borrowings(p.answer.working)) if p.answer else str(p.refusal) for p in self.points]
        if any(notes):
            columns["note"] = notes
        rows = (
            (*(value for _, value in choice), *cells)
            for choice, *cells in zip(self.choices, *columns.values(), strict=True)
        )
        return csv_text([(*(axis.name for axis in self.axes), *columns), *rows])

    def as_json(self) -> list[dict[str, Any]]:
        """Every item is an answer, so a gap is refused."""
        for point in self.points:
            if point.refusal:
                raise point.refusal
        return [{"vary": dict(point.values), **point.answer.as_json()} for point in self.points if point.answer]

    def _cells(self, name: str) -> Iterator[tuple[str, Sequence[object]]]:
        column, heading = self.column(name), self._marked_if_mean(name, name.replace("_", " "))
        yield heading, [each.value if each.kind is Kind.PLAIN else each.number for each in column]
        if any(each.interval for each in column):
            for end, word in enumerate(("low", "high")):
                yield f"{heading} {word}", [each.interval and each.interval[end] for each in column]

    @property
    def _foremost(self) -> list[str]:
        """Those that are each worth a grid or a chart: the odds if they change, and otherwise what is certain."""
        names = self.names[: min(self._ranked[1], _MOST_GRIDS)]
        return [name for name in names if any(name in answer.odds for answer in self.answers)] or names

    @cached_property
    def _figures(self) -> list[dict[str, Figure]]:
        return [figures_of(point.answer) if point.answer else {} for point in self.points]

    @cached_property
    def _ranked(self) -> tuple[list[str], int]:
        return by_interest(self.answers, list(filter(None, self._figures)))


def crossed(headings: Sequence[str], labels: Iterable[str], cells: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """The rows of a grid, from its cells in reading order."""
    width = len(headings) - 1
    return tuple(headings), *((label, *cells[row * width : (row + 1) * width]) for row, label in enumerate(labels))
