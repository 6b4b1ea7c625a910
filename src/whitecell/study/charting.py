"""A chart of one figure over the things that were varied."""

from collections.abc import Sequence

from whitecell.draw.chart import Chart, Mark
from whitecell.refusal import Refusal
from whitecell.study.axes import Axis


def chart_over(axes: Sequence[Axis], title: str, marks: Sequence[Mark | None], chances: bool) -> Chart:
    """`marks` are in the order of the answers. Where only the second axis is of numbers, it runs along the chart."""
    if len(axes) > 2:
        raise Refusal("A chart shows one or two things varied", "Vary fewer, or use a table.")
    along, width = axes[0], len(marks) // len(axes[0].values)
    if len(axes) == 1:
        return Chart(title, along.title, _labels(along), _positions(along), "", {"": marks}, chances)
    other, lines = axes[1], [marks[index::width] for index in range(width)]
    if _positions(other) and not _positions(along):
        along, other, lines = other, along, [marks[start : start + width] for start in range(0, len(marks), width)]
    series = dict(zip(_labels(other), lines, strict=True))
    return Chart(title, along.title, _labels(along), _positions(along), other.title, series, chances)


def _labels(axis: Axis) -> list[str]:
    return list(map(axis.label, axis.values))


def _positions(axis: Axis) -> list[float]:
    numbers = [float(each) for each in map(axis.typed, axis.values) if not isinstance(each, str | bool)]
    return numbers if len(set(numbers)) == len(axis.values) > 2 else []
