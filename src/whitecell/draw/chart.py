"""Charts that are narrow enough for a phone, and can be read in black and white."""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil, floor, log10
from typing import NamedTuple
from xml.etree.ElementTree import Element

from whitecell.draw.svg import Point, label, path, picture, shape, side_class

_WIDTH = 360  # all of it shows on a phone, with its labels at 12 px
_MARGIN = 10
_SIZE = 13
_LETTER = 7.2  # a generous width for one character
_LINE = 17
_PLOT = 190
_LONGEST_LABEL = 20
_MOST_LINES = 6
_MOST_BARS = 40
_DASHES = ("", "7 5", "1 5", "10 4 1 4", "3 5", "14 5")

Scale = Callable[[float], float]
_Drawn = tuple[list[Element], float]  # shapes, and the height that they take


class Mark(NamedTuple):
    value: float
    text: str
    interval: tuple[float, float] | None = None


class Chart(NamedTuple):
    """Each series has a mark, or a gap, for each label. Labels that are numbers also have `positions`."""

    title: str
    along: str
    labels: Sequence[str]
    positions: Sequence[float]
    by: str
    series: Mapping[str, Sequence[Mark | None]]
    chances: bool

    @property
    def marks(self) -> list[Mark]:
        return [mark for line in self.series.values() for mark in line if mark]

    @property
    def ends(self) -> tuple[Mark, Mark]:
        ordered = sorted(self.marks, key=lambda mark: mark.value)
        return ordered[0], ordered[-1]

    @property
    def extent(self) -> tuple[float, float]:
        """It takes in zero, so that lengths can be compared."""
        ends = [0.0, *(end for mark in self.marks for end in (mark.value, *(mark.interval or ())))]
        return min(ends), max(ends) if any(ends) else 1.0

    @property
    def caption(self) -> str:
        return f"{self.title}, by {self.along}{f' and {self.by}' if self.by else ''}" if self.along else self.title


def charts_picture(charts: Sequence[Chart], notes: Sequence[str] = ()) -> str:
    """One under another, with the notes at the foot so that they go wherever the picture does."""
    groups, top = [], 0.0
    whiskers = (
        ["Thin bars are 95% intervals."] if any(mark.interval for chart in charts for mark in chart.marks) else []
    )
    parts = [part for chart in charts for part in (_words([chart.caption], bold=True), _form(chart)(chart))]
    for shapes, height in [*parts, _words([*whiskers, *notes], bold=False)]:
        groups.append(shape("g", "", *shapes, transform=f"translate(0 {top:g})"))
        top += height
    return picture(_WIDTH, top, "; ".join(chart.caption for chart in charts), " ".join(map(_said, charts)), groups)


def _form(chart: Chart) -> Callable[[Chart], _Drawn]:
    if chart.positions and len(chart.series) <= _MOST_LINES:
        return _lines
    return _shades if chart.by and len(chart.labels) * len(chart.series) > _MOST_BARS else _bars


def _said(chart: Chart) -> str:
    low, high = chart.ends
    return f"{chart.caption}: from {low.text} to {high.text}."


def _words(paragraphs: Sequence[str], *, bold: bool) -> _Drawn:
    size, weight, room = (14, "bold", 40) if bold else (_SIZE, "normal", 47)
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, room)]
    places = [(_MARGIN, (size + 4) * (row + 1) + 4) for row in range(len(lines))]
    shapes = [label(line, at, "ink", size, "start", font_weight=weight) for line, at in zip(lines, places, strict=True)]
    return shapes, (size + 4) * len(lines) + (12 if lines else 0)


def _bars(chart: Chart) -> _Drawn:
    """Where there are several series, each label heads a group with a bar for each."""
    names = [_short(name) for name in (chart.series if chart.by else chart.labels)]
    left = _MARGIN + _width(names) + (16 if chart.by else 8)
    figures = _width([mark.text for mark in chart.marks])
    x, shapes, top = _scale(*chart.extent, left, _WIDTH - _MARGIN - figures - 18), [], 0.0
    for row, heading in enumerate(chart.labels):
        if chart.by:
            shapes.append(label(_short(heading, 40), (_MARGIN, top + 14), anchor="start", font_weight="bold"))
            top += _LINE + 2
        for index, line in enumerate(chart.series.values()):
            mark, middle = line[row], top + 10
            shapes.append(label(names[index if chart.by else row], (left - 8, middle + 4), anchor="end"))
            shapes.append(label(mark.text if mark else "-", (_WIDTH - _MARGIN, middle + 4), anchor="end"))
            shapes.append(_rule((x(0), top), (x(0), top + 21), "faint"))
            if mark:
                start, end = sorted((x(0), x(mark.value)))
                colour = side_class(index) if chart.by else "side0"
                shapes.append(shape("rect", colour, x=start, y=top + 2, width=end - start, height=16, opacity=0.6))
            if mark and mark.interval:
                shapes.append(_whisker((x(mark.interval[0]), middle), (x(mark.interval[1]), middle), "ink"))
            top += 21
    return shapes, top + 8


def _lines(chart: Chart) -> _Drawn:
    shapes, top = _legend(chart)
    ticks = _ticks(*chart.extent)
    texts = [f"{tick * 100:g}%" if chart.chances else f"{tick:g}" for tick in ticks]
    left, right, bottom = _MARGIN + _width(texts) + 6, _WIDTH - _MARGIN, top + 8 + _PLOT
    x = _scale(min(chart.positions), max(chart.positions), left + 10, right - 14)
    y = _scale(ticks[0], ticks[-1], bottom, top + 8)
    for tick, text in zip(ticks, texts, strict=True):
        shapes.append(_rule((left, y(tick)), (right, y(tick)), "ground" if tick else "faint"))
        shapes.append(label(text, (left - 6, y(tick) + 4), anchor="end"))
    order, free = sorted(range(len(chart.labels)), key=chart.positions.__getitem__), 0.0
    for index in order:
        at, half = x(chart.positions[index]), _width([chart.labels[index]]) / 2 + 3
        if at - half >= free:
            shapes += [label(chart.labels[index], (at, bottom + 18)), _rule((at, bottom), (at, bottom + 4), "faint")]
            free = at + half
    shapes.append(label(_short(chart.along, 40), ((left + right) / 2, bottom + 35)))
    for number, line in enumerate(chart.series.values()):
        shapes += _line([(x(chart.positions[index]), line[index]) for index in order], y, number)
    return shapes, bottom + 44


def _line(marks: Sequence[tuple[float, Mark | None]], y: Scale, number: int) -> Iterator[Element]:
    """A gap breaks the line."""
    for _, run in groupby(marks, lambda each: each[1] is None):
        if points := [(at, y(mark.value)) for at, mark in run if mark]:
            yield _stroke(points, number)
            yield from (_dot(point, number) for point in points if len(marks) <= _MOST_BARS or len(points) == 1)
    for at, mark in marks:
        if mark and mark.interval:
            yield _whisker((at, y(mark.interval[0])), (at, y(mark.interval[1])), side_class(number))


def _legend(chart: Chart) -> _Drawn:
    shapes, left, top = list[Element](), float(_MARGIN), 8
    for number, name in enumerate(chart.series if chart.by else ()):
        text = _short(name if name[:1].isalpha() and name not in ("yes", "no") else f"{chart.by} {name}", 40)
        if left > _MARGIN and left + 38 + _width([text]) > _WIDTH:
            left, top = _MARGIN, top + _LINE
        shapes += [_stroke([(left, top), (left + 32, top)], number), _dot((left + 16, top), number)]
        shapes.append(label(text, (left + 38, top + 4), anchor="start"))
        left += 48 + _width([text])
    return shapes, top + 12 if shapes else 0


def _shades(chart: Chart) -> _Drawn:
    """A cell for each mark, darker as it grows. It holds its figure if there is room."""
    names, (low, high) = [_short(name, 12) for name in chart.labels], chart.ends
    left = _MARGIN + _width(names) + 6
    wide, tall = (_WIDTH - _MARGIN - left) / len(chart.series), max(min(20, 800 / len(names)), 2)
    roomy = tall > _SIZE and _width([mark.text for mark in chart.marks]) * 11 / _SIZE < wide
    level = _scale(low.value, high.value, 0, 5)
    shapes = [label(f"Down: {_short(chart.along)}. Across: {_short(chart.by)}.", (_MARGIN, 12), anchor="start")]
    headings = [_short(name, 12) for name in chart.series]
    upright = _width(headings) + 3 > wide and not all(len(name) < 4 for name in headings)
    top = 24 + (_width(headings) if upright else 12)
    for column, (name, line) in enumerate(zip(headings, chart.series.values(), strict=True)):
        middle = left + wide * (column + 0.5)
        if column % ceil((_SIZE if upright else _width(headings) + 3) / wide) == 0:
            turned = f"rotate({-90 if upright else 0} {middle:g} {top - 5:g})"
            at = (middle, top - 1 if upright else top - 5)
            shapes.append(label(name, at, anchor="start" if upright else "middle", transform=turned))
        for row, mark in ((row, mark) for row, mark in enumerate(line) if mark):
            box = {"x": middle - wide / 2, "y": top + row * tall, "width": wide, "height": tall}
            shapes.append(shape("rect", f"shade{round(level(mark.value))}", **box))
            if roomy:
                shapes.append(label(mark.text, (middle, top + (row + 0.5) * tall + 4), size=11))
    for row in range(0, len(names), ceil(_SIZE / tall)):
        shapes.append(label(names[row], (left - 6, top + (row + 0.5) * tall + 4), anchor="end"))
    foot = top + tall * len(names) + 10
    shapes += [shape("rect", f"shade{n}", x=140 + 20 * n, y=foot, width=20, height=12) for n in range(6)]
    shapes += [label(low.text, (134, foot + 11), anchor="end"), label(high.text, (266, foot + 11), anchor="start")]
    return shapes, foot + 22


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that take in both ends."""
    power = 10.0 ** floor(log10((high - low) / 5))
    step = next(each * power for each in (1, 2, 5, 10) if (high - low) / (each * power) <= 6)
    return [round(n * step, 10) for n in range(floor(round(low / step, 6)), ceil(round(high / step, 6)) + 1)]


def _scale(low: float, high: float, start: float, end: float) -> Scale:
    return lambda value: start + (value - low) / (high - low or 1) * (end - start)


def _stroke(points: Sequence[Point], number: int) -> Element:
    dashes = _DASHES[number] or "none"
    return shape("path", f"line {side_class(number)}", d=path(points), stroke_width=2, stroke_dasharray=dashes)


def _dot(at: Point, number: int) -> Element:
    """Colours run out after four series, and then the dots are square."""
    if number < 4:
        return shape("circle", side_class(number), cx=at[0], cy=at[1], r=3)
    return shape("rect", side_class(number), x=at[0] - 3.5, y=at[1] - 3.5, width=7, height=7)


def _rule(start: Point, end: Point, colour: str) -> Element:
    return shape("path", f"line {colour}", d=path([start, end]))


def _whisker(start: Point, end: Point, colour: str) -> Element:
    across, down = (0, 4) if start[1] == end[1] and start[0] != end[0] else (4, 0)
    caps = (path([(x - across, y - down), (x + across, y + down)]) for x, y in (start, end))
    return shape("path", f"line {colour}", d="".join([path([start, end]), *caps]), stroke_width=1.2)


def _width(texts: Sequence[str]) -> float:
    return _LETTER * max(map(len, texts), default=0)


def _short(text: str, most: int = _LONGEST_LABEL) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}\u2026"
