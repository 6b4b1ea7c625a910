"""A map as a picture. It draws only what it is handed, so a team's map holds only what is in the team's view."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from math import dist
from textwrap import wrap
from typing import NamedTuple
from xml.etree.ElementTree import Element

from whitecell.draw import svg
from whitecell.games.thunder.picture import basemap
from whitecell.games.thunder.picture.labels import Labels
from whitecell.games.thunder.picture.projections import WIDTH, CloseUp, Line, Projection, World, area
from whitecell.games.thunder.picture.shapes import (
    MILES_A_DEGREE,
    Night,
    Sweep,
    circle,
    closed,
    runs_of,
    swath_of,
    tracks_of,
)
from whitecell.games.thunder.picture.symbols import Symbol
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.tracks import beneath
from whitecell.names import counted, listed

_TEXT, _LINE, _NARROW = 15, 20, 400
_MOST_LABELS, _MOST_NAMES, _MOST_SYMBOLS = 60, 24, 400
_CROWDED = 24  # symbols that are closer than this share one
_ROUND_MILES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


class Mark(NamedTuple):
    point: Point
    text: str
    kind: str  # target, sighting or object
    radius: float = 0
    words: str = ""  # for the map as text
    symbol: Symbol | None = None
    facts: Mapping[str, object] = {}  # for a mapping program


class Chart(NamedTuple):
    """A `narrow` one can be read on a phone. `notes` go under it, in place of the key."""

    title: str
    sweeps: Sequence[Sweep]
    marks: Sequence[Mark]
    night: Night | None = None
    centre: Point | None = None
    radius: float = 0
    routes: Mapping[str, Sequence[Point]] = {}
    narrow: bool = False
    notes: Sequence[str] = ()
    real_names: bool = True
    islands: Sequence[Sequence[Point]] = ()  # made-up ones


def drawn(chart: Chart) -> str:
    page = _page(chart.centre, chart.radius, chart.narrow)
    layers = [
        svg.shape("rect", "shade2", width=page.width, height=page.height),
        svg.shape("path", "ground", d=_land(chart.centre, chart.radius, chart.narrow), fill_rule="evenodd"),
        svg.shape("path", "faint line", d=_strokes(page, _graticule(chart)), stroke_width=0.5, stroke_opacity=0.5),
    ]
    if chart.islands:
        layers.append(
            svg.shape("path", "ground", d=_outline(ring for each in chart.islands for ring in page.rings(each)))
        )
    if chart.night:
        layers.append(svg.shape("path", "faint", d=_outline(page.rings(chart.night.ring)), fill_opacity=0.3))
    for colour in dict.fromkeys(each.colour for each in chart.sweeps):
        # A side's swaths share one tint, so that the land still shows where several overlap.
        fills, tracks = zip(*(_swept(page, each) for each in chart.sweeps if each.colour == colour), strict=True)
        layers += [svg.shape("g", "", *fills, opacity=0.07 if chart.centre else 0.17), *tracks]
    marks = [mark for mark in chart.marks if page.shows([page.at(mark.point)])]
    labels = Labels(page.width, page.height)
    layers.append(svg.shape("path", "ink line", d=_strokes(page, chart.routes.values()), stroke_dasharray="5 4"))
    layers += [*_scale(page, labels), *_marked(page, marks, labels)]
    _label_tracks(page, chart.sweeps, labels)
    if chart.real_names:
        layers += _places(page, labels)
    layers += labels.drawn
    return _framed(chart, page, marks, layers)


def _framed(chart: Chart, page: Projection, marks: Sequence[Mark], layers: Sequence[Element]) -> str:
    letters = int(page.width / _TEXT * 1.95)
    heading = wrap(chart.title, letters * 5 // 6, max_lines=3, placeholder="…")
    notes = [
        line
        for note in (*(chart.notes or [_key(chart, marks)]), "Map: Natural Earth, GeoNames and airportsdata")
        for line in wrap(note, letters, max_lines=3, placeholder="…")
    ]
    head = 14 + 22 * len(heading)
    shapes = [svg.label(text, (10, 24 + 22 * n), size=18, anchor="start") for n, text in enumerate(heading)]
    shapes.append(svg.shape("svg", "", *layers, y=head, width=page.width, height=page.height))
    for number, text in enumerate(notes, 1):
        colour, size = ("faint", 13) if number == len(notes) else ("ink", _TEXT)
        shapes.append(svg.label(text, (10, head + page.height + 2 + _LINE * number), colour, size, "start"))
    counts = [
        counted(number, kind)
        for kind in ("target", "sighting", "object")
        if (number := sum(each.kind == kind for each in marks))
    ]
    said = listed([*(f"the cover of {each.name}" for each in chart.sweeps), *counts]) or "the coasts alone"
    height = head + page.height + _LINE * len(notes) + 12
    return svg.picture(page.width, height, chart.title, f"A map with {said}.", shapes, 2 if chart.narrow else None)


def _key(chart: Chart, marks: Sequence[Mark]) -> str:
    words = {"target": "Cross: target", "sighting": "Dashed: sighting", "object": "Solid: what is really there"}
    parts = []
    if chart.sweeps:
        parts.append("Tint: swath or footprint")
    if chart.night:
        parts.append("Grey: night at this time")
    parts += [text for kind, text in words.items() if any(each.kind == kind for each in marks)]
    parts.append(f"Top to bottom: {2 * chart.radius:,.0f} miles" if chart.centre else "Grid: 30°")
    return ". ".join(parts) + "."


def _page(centre: Point | None, radius: float, narrow: bool) -> Projection:
    width = _NARROW if narrow else WIDTH
    return CloseUp(centre, radius, width, _NARROW if narrow else 640) if centre else World(width)


@lru_cache(maxsize=32)
def _land(centre: Point | None, radius: float, narrow: bool) -> str:
    page = _page(centre, radius, narrow)
    if centre:
        coasts = basemap.coasts_round(centre, radius * dist((0, 0), (page.width, page.height)) / page.height)
    else:
        coasts = ([Point(*point) for point in each.points if point[0] > -90] for each in basemap.coasts(fine=False))
    return _outline(ring for coast in coasts for ring in page.rings(coast))


def _graticule(chart: Chart) -> list[list[Point]]:
    if chart.centre and chart.radius < 300 and abs(chart.centre.lat) < 75:
        lat, lon, reach = round(chart.centre.lat), round(chart.centre.lon), int(chart.radius / 40) + 2
        lats, lons = range(lat - reach, lat + reach + 1), range(lon - 4 * reach, lon + 4 * reach + 1)
        return [*([Point(y, x) for y in lats] for x in lons), *([Point(y, x) for x in lons] for y in lats)]
    step, fine = (10, 2) if chart.centre else (30, 30)
    meridians = [[Point(lat, lon) for lat in range(-90, 91, fine)] for lon in range(-180, 180, step)]
    return meridians + [[Point(lat, lon) for lon in range(-180, 181, fine)] for lat in range(step - 90, 90, step)]


def _outline(rings: Iterable[Line]) -> str:
    """All turned the same way, so that where they overlap they fill as one."""
    return "".join(svg.path(_rough(ring if area(ring) > 0 else ring[::-1]), closed=True) for ring in rings if ring)


def _strokes(page: Projection, lines: Iterable[Sequence[Point]]) -> str:
    return "".join(svg.path(_rough(part)) for line in lines if len(line) > 1 for part in page.lines(line))


def _rough(line: Line) -> Iterator[svg.Point]:
    return (point for point, _ in groupby((round(x, 1), round(y, 1)) for x, y in line))


def _swept(page: Projection, sweep: Sweep) -> list[Element]:
    colour = svg.side_class(sweep.colour)
    return [
        svg.shape("path", colour, d=_outline(each for ring in swath_of(sweep) for each in page.rings(ring))),
        svg.shape("path", f"{colour} line", d=_strokes(page, tracks_of(sweep)), stroke_width=1),
    ]


def _scale(page: Projection, labels: Labels) -> Iterator[Element]:
    if isinstance(page, CloseUp):
        length = max((each for each in _ROUND_MILES if each * page.scale <= 130), default=1)
        across, y = length * page.scale, page.height - 12
        yield svg.shape("path", "ink line", d=f"M12 {y - 6}v6h{across:.1f}v-6", stroke_width=2)
        labels.add(counted(length, "mile"), (12 + across, y - 3), "ink", _TEXT, 6)
        labels.keep_clear((12 + across / 2, y), across / 2, 8)


def _marked(page: Projection, marks: Sequence[Mark], labels: Labels) -> Iterator[Element]:
    targets = [each for each in marks if each.kind == "target"]
    circles = [closed(circle(each.point, each.radius, 6)) for each in targets if each.radius]
    crosses = "".join(svg.path(_rough([page.at(each.point)])) + "m-7 0h14m-7-7v14" for each in targets)
    yield svg.shape("path", "ink line", d=crosses + _strokes(page, circles), stroke_width=1.2)
    crowds = _crowds(page, [each for each in marks if each.kind != "target"])
    if len(crowds) > _MOST_SYMBOLS:
        dots = "".join(svg.path(_rough([spot])) + "h0" for spot, _ in crowds)
        yield svg.shape("path", "ink line", d=dots, stroke_width=5)
        crowds = []
    for spot, crowd in crowds:
        labels.keep_clear(spot, 14, 14)
        yield _symbol(spot, crowd)
    for spot, crowd in crowds[:_MOST_LABELS]:
        texts = [each.text for each in crowd if each.text]
        if len(texts) > 1 and labels.add(", ".join(texts), spot, "ink", _TEXT, 18):
            continue
        if texts:
            labels.add(f"{texts[0]} and {len(crowd) - 1} more" if crowd[1:] else texts[0], spot, "ink", _TEXT, 18)
    for each in (each for each in targets[:_MOST_LABELS] if each.text):
        labels.add(each.text, page.at(each.point), "ink", _TEXT, 18)


def _crowds(page: Projection, marks: Sequence[Mark]) -> list[tuple[svg.Point, list[Mark]]]:
    cells: dict[tuple[int, int], tuple[svg.Point, list[Mark]]] = {}
    for mark in marks:
        spot = page.at(mark.point)
        column, row = int(spot[0] // _CROWDED), int(spot[1] // _CROWDED)
        around = (cells.get((column + across, row + down)) for across in (0, -1, 1) for down in (0, -1, 1))
        crowd = next((each for each in around if each and dist(each[0], spot) < _CROWDED), None)
        (crowd or cells.setdefault((column, row), (spot, [])))[1].append(mark)
    return list(cells.values())


def _symbol(spot: svg.Point, crowd: Sequence[Mark]) -> Element:
    """A crowd is a stack, with its first on top."""
    symbol = crowd[0].symbol
    assert symbol
    colour = "ink" if symbol.team is None else svg.side_class(symbol.team)
    dashes = "4 3" if crowd[0].kind == "sighting" else "none"
    parts = []
    for shift in ("translate(4 -4)", "translate(0)") if crowd[1:] else ("translate(0)",):
        parts.append(svg.shape("path", "paper", d=symbol.frame, transform=shift))
        parts.append(svg.shape("path", f"{colour} line", d=symbol.frame, transform=shift, stroke_dasharray=dashes))
    parts.append(svg.shape("path", f"{colour} line", d=symbol.icon, stroke_width=1.5))
    return svg.shape("g", "", *parts, transform=f"translate({spot[0]:.1f} {spot[1]:.1f})", stroke_width=2)


def _label_tracks(page: Projection, sweeps: Sequence[Sweep], labels: Labels) -> None:
    for sweep in sweeps:
        spots = (page.at(beneath(sweep.path, minute)) for run in runs_of(sweep) for minute in run)
        for x, y in spots:
            inside = 0 < x < page.width and 40 < y < page.height - 40
            if inside and labels.add(sweep.name, (x, y), svg.side_class(sweep.colour), _TEXT, 10):
                break


def _places(page: Projection, labels: Labels) -> Iterator[Element]:
    """A close-up names the towns, seas and airfields that it has room for."""
    if not isinstance(page, CloseUp):
        return
    zoom, reach, named = basemap.zoom_for(1 / page.scale) + 1, page.width / page.scale, set[basemap.Name]()
    south, north = (page.centre.lat + way * reach / MILES_A_DEGREE for way in (-1, 1))
    for name in takewhile(lambda each: each.zoom <= zoom and len(named) < _MOST_NAMES, basemap.names()):
        if not south < name.lat < north or miles(page.centre, point := Point(name.lat, name.lon)) > reach:
            continue
        spot = page.at(point)
        if name.kind in ("town", "airfield"):
            if page.shows([spot]) and labels.add(name.text, spot, "ink", 14, 8, fill_opacity="0.8"):
                named.add(name)
                glyph = "h0" if name.kind == "town" else "m-5 1h10m-9 3l8-7"
                yield svg.shape(
                    "path", "ink line", d=svg.path([spot]) + glyph, stroke_width=5 if glyph == "h0" else 1.5
                )
        elif labels.add(name.text, spot, "side0" if name.kind == "water" else "ink", 14, None, fill_opacity="0.8"):
            named.add(name)
