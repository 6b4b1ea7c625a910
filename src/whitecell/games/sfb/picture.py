"""The hex map."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple
from xml.etree.ElementTree import Element

from whitecell.draw import svg
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.rules.clouds import Box, Sight, Sky
from whitecell.games.sfb.rules.ecm import Warfare, ecm_balance, net_ecm, shift_for
from whitecell.games.sfb.rules.hexes import CORNERS, MOST_HEXES, Hex

_MOST_DRAWN = (64, 48)  # past this, hexes would be too small to read, and only shapes are drawn
_SIDE = 26
_OVERVIEW = 900
_MARGIN = 2
_KEY_HEIGHT = 58
_NEIGHBOURS = ((3, 1), (0, 2), (-3, 1), (-3, -1), (0, -2), (3, -1))  # each beyond the side after that corner


class Marker(NamedTuple):
    name: str
    place: Hex
    side: int
    small: bool = False


class Shading(NamedTuple):
    """The shift that a firer would have against a target with no ECM of its own."""

    firer: Hex
    eccm: int


def part_in_play(places: Sequence[Hex], last: Hex | None = None) -> Box:
    box, last = Box.round(places), last or Hex(MOST_HEXES, MOST_HEXES)
    # A long, thin strip would show nothing of the shapes round it.
    margins = [_MARGIN if fits(box) else max(_MARGIN, (max(box.size) - size) // 2) for size in box.size]
    first = Hex(*(max(1, each - margin) for each, margin in zip(box.first, margins, strict=True)))
    return Box(
        first, Hex(*(min(most, each + margin) for each, most, margin in zip(box.last, last, margins, strict=True)))
    )


def fits(box: Box) -> bool:
    return all(size <= most for size, most in zip(box.size, _MOST_DRAWN, strict=True))


def map_picture(
    box: Box,
    sky: Sky,
    markers: Sequence[Marker],
    sight: Sight | None,
    shading: Shading | None,
    caption: str,
    rules: Rules,
) -> str:
    sheet = _Sheet(box)
    if sheet.detailed:
        shapes = [*_hexes(sheet, sky, shading, rules), *_cloud_edge(sheet, sky)]
        key = "The heavy outline is cloud."
        if shading:
            key += " Large figures are the shift."
    else:
        shapes = [*_cloud_shapes(sheet, sky)]
        key = f"Hexes {box.first} to {box.last}, too many to draw one by one. Grey is cloud."
    if sight:
        shapes += _line(sheet, sight)
        key += " Red marks count."
    width, top = max(sheet.width, 7.2 * max(len(caption), len(key)) + 20), sheet.height
    shapes += [svg.shape("rect", "paper", y=top, width=width, height=_KEY_HEIGHT), *_markers(sheet, markers)]
    shapes += [svg.label(text, (10, top + drop), anchor="start") for text, drop in ((caption, 22), (key, 42))]
    where = "; ".join(f"{marker.name} at {marker.place}" for marker in markers)
    return svg.picture(width, top + _KEY_HEIGHT, "Hex map", f"{caption} {where}.", shapes)


class _Sheet:
    """Where the map's points fall on the page."""

    def __init__(self, box: Box) -> None:
        self.box, self.detailed = box, fits(box)
        columns, rows = box.size
        side = _SIDE if self.detailed else _OVERVIEW / max(1.5 * columns, sqrt(3) * rows)
        self._scale = side / 2, side * sqrt(3) / 2
        self._pad = 8 if self.detailed else 70
        self.width = (3 * columns + 1) * self._scale[0] + 2 * self._pad
        self.height = (2 * rows + 1) * self._scale[1] + 2 * self._pad

    def at(self, place: Hex, offset: tuple[float, float] = (0, 0)) -> svg.Point:
        (x, y), first = place.centre, self.box.first
        across, down = x + offset[0] - 3 * first.column + 2, y + offset[1] - 2 * first.row + 1
        return self._pad + across * self._scale[0], self._pad + down * self._scale[1]

    def outline(self, place: Hex, size: float = 1) -> str:
        return svg.path((self.at(place, (size * x, size * y)) for x, y in CORNERS), closed=True)

    def places(self) -> Iterator[Hex]:
        first, last = self.box
        return (Hex(c, r) for c in range(first.column, last.column + 1) for r in range(first.row, last.row + 1))


def _hexes(sheet: _Sheet, sky: Sky, shading: Shading | None, rules: Rules) -> Iterator[Element]:
    fills: dict[str, list[str]] = {}
    labels = []
    for place in sheet.places():
        fill = "ground" if sky.holds(place) else "paper"
        if shading:
            balance = ecm_balance(sky.sight(shading.firer, place).cloud_hexes, Warfare(eccm=shading.eccm), rules)
            shift = shift_for(net_ecm(balance))
            fill = f"shade{min(shift, 5)}" if shift else "paper"
            if shift:
                labels.append(svg.label(str(shift), sheet.at(place, (0, 0.72)), size=13))
        fills.setdefault(fill, []).append(sheet.outline(place))
        labels.append(svg.label(str(place), sheet.at(place, (0, -0.52)), size=8.5, opacity=0.75))
    yield from (svg.shape("path", fill, d="".join(outlines)) for fill, outlines in fills.items())
    yield svg.shape("path", "faint line", d="".join(map(sheet.outline, sheet.places())), stroke_width=0.6)
    yield from labels


def _cloud_edge(sheet: _Sheet, sky: Sky) -> Iterator[Element]:
    edges = []
    for place in filter(sky.holds, sheet.places()):
        x, y = place.centre
        for index, (right, down) in enumerate(_NEIGHBOURS):
            column = (x + right) // 3
            if not sky.holds(Hex(column, (y + down - 1 + column % 2) // 2)):
                edges.append(svg.path(sheet.at(place, CORNERS[corner % 6]) for corner in (index, index + 1)))
    yield svg.shape("path", "ink line", d="".join(edges), stroke_width=2.2)


def _cloud_shapes(sheet: _Sheet, sky: Sky) -> Iterator[Element]:
    boxes = [sheet.box] if sky.shapes.everywhere else sky.shapes.boxes
    outlines = [sheet.outline(place) for place in sorted(sky.shapes.hexes)]
    for first, last in boxes:
        corners = (first, Hex(last.column, first.row), last, Hex(first.column, last.row))
        outlines.append(svg.path(map(sheet.at, corners), closed=True))
    for centre, radius in sky.shapes.discs:
        points = (sheet.at(centre, (x * (radius + 0.5), y * (radius + 0.5))) for x, y in _NEIGHBOURS)
        outlines.append(svg.path(points, closed=True))
    yield from (svg.shape("path", "ground", d=outline) for outline in outlines)


def _line(sheet: _Sheet, sight: Sight) -> Iterator[Element]:
    marks = []
    for crossing in sight.counted:
        if len(crossing) == 1:
            marks.append(sheet.outline(crossing[0], 0.86))
        else:
            first, second = ({(p.centre[0] + x, p.centre[1] + y): (x, y) for x, y in CORNERS} for p in crossing)
            marks.append(svg.path(sheet.at(crossing[0], first[corner]) for corner in sorted(first.keys() & second)))
    singles = "".join(mark for mark in marks if mark.endswith("Z"))
    yield svg.shape("path", "alert line", d=singles, stroke_width=1.6 if sheet.detailed else 5)
    yield svg.shape("path", "alert line", d="".join(mark for mark in marks if not mark.endswith("Z")), stroke_width=7)
    yield svg.shape(
        "path", "ink line", d=svg.path(sheet.at(end[0]) for end in (sight.line[0], sight.line[-1])), stroke_width=1.4
    )


def _markers(sheet: _Sheet, markers: Sequence[Marker]) -> Iterator[Element]:
    stacked: Counter[Hex] = Counter()
    for name, place, side, small in markers:
        if sheet.box.holds(place):
            (x, y), colour, above = sheet.at(place), svg.side_class(side), stacked[place]
            stacked[place] += 1
            yield svg.shape("circle", f"{colour} halo", cx=x + 8 * above, cy=y, r=3.5 if small else 6.5)
            yield svg.label(name, (x, y + 20 + 14 * above), f"{colour} halo", font_weight="bold")
