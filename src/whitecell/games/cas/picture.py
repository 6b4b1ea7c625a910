"""The formation: who covers whom, and who attacks whom."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import atan2, cos, dist, pi, sin
from textwrap import wrap
from xml.etree.ElementTree import Element

from whitecell.draw.svg import Point, label, path, picture, shape
from whitecell.games.cas.forces import Ship, figure
from whitecell.games.cas.rules.area_defence import Cover
from whitecell.names import listed

_APART = 190  # room for a ship's labels
_WIDEST = 1800
_NARROWEST = 520
_MARGIN = 120
_LINE = 15
_LONGEST = 26
_MOST_LINES = 5
_HULL = 21
_UNDER = 44  # the depth of the name and notes under a ship
_BESIDE = 62  # half the width of its labels


def formation(ships: Sequence[Ship], covers: Mapping[str, Cover], attacks: Mapping[str, Sequence[str]]) -> str:
    """Each side's ships get a panel. `covers` holds only the ships whose AA the reader may know."""
    fleets = [[ship for ship in ships if ship.side == side] for side in dict.fromkeys(ship.side for ship in ships)]
    layouts = [_chart(fleet) or _ring(fleet) for fleet in fleets]
    width = max([_NARROWEST, *(max(x for x, _ in spots.values()) + 2 * _MARGIN for spots, _ in layouts)])
    shapes, top = [*_legend()], 40.0
    lines = {ship.name: _lines(attacks.get(ship.name, ())) for ship in ships}
    over = {name: (36 + _LINE * len(each)) * bool(each) for name, each in lines.items()}
    for fleet, (spots, caption) in zip(fleets, layouts, strict=True):
        left = (width - max(x for x, _ in spots.values())) / 2
        above = 36 + max(over[ship.name] for ship in fleet)
        at = {name: (x + left, y + top + above + 20) for name, (x, y) in spots.items()}
        shapes.append(label(f"{fleet[0].side}: {caption}", (16, top + 20), size=14, anchor="start", font_weight=600))
        for donor, name in ((ship.name, name) for ship in fleet for name in ship.supports):
            shapes += _arrow(_clear(at[donor], at[name], over[donor]), _clear(at[name], at[donor], over[name]), "side0")
        for ship in fleet:
            shapes += _ship(ship, at[ship.name], covers.get(ship.name), lines[ship.name])
        top = max(y for _, y in at.values()) + 70
    words = [f"{ship.name} covers {listed(ship.supports)}." for ship in ships if ship.supports]
    words += [f"{name} is attacked by {listed(planes)}." for name, planes in attacks.items()]
    return picture(width, top, "The formation", " ".join(words) or "No ship is covered or attacked.", shapes)


def _chart(fleet: Sequence[Ship]) -> tuple[dict[str, Point], str] | None:
    """To scale, if every ship has a position of its own."""
    miles = {ship.name: (float(ship.x), -float(ship.y)) for ship in fleet if ship.x is not None and ship.y is not None}
    if len(set(miles.values())) < max(len(fleet), 2):
        return None
    xs, ys = zip(*miles.values(), strict=True)
    across = max(max(xs) - min(xs), max(ys) - min(ys))
    scale = min(_APART / min(dist(*pair) for pair in combinations(miles.values(), 2)), _WIDEST / across)
    spots = {name: ((x - min(xs)) * scale, (y - min(ys)) * scale) for name, (x, y) in miles.items()}
    return spots, f"to scale, north at the top, {across:.1f} miles across"


def _ring(fleet: Sequence[Ship]) -> tuple[dict[str, Point], str]:
    """Each donor stands between the ships that it covers, where it can, so that its arrows are short."""
    order = [name for ship in fleet if ship.supports for name in (*ship.supports[:1], ship.name, *ship.supports[1:])]
    names = list(dict.fromkeys([*order, *(ship.name for ship in fleet)]))
    radius = _APART / 2 / sin(pi / len(names)) if len(names) > 1 else 0
    angles = [2 * pi * (index - 0.5) / len(names) for index in range(len(names))]
    points = [(radius * sin(angle), -radius * cos(angle)) for angle in angles]
    left, top = min(x for x, _ in points), min(y for _, y in points)
    return {name: (x - left, y - top) for name, (x, y) in zip(names, points, strict=True)}, "not to scale"


def _ship(ship: Ship, at: Point, cover: Cover | None, attackers: Sequence[str]) -> Iterator[Element]:
    x, y = at
    hull = [(x - 15, y - 6), (x + 7, y - 6), (x + 17, y), (x + 7, y + 6), (x - 15, y + 6)]
    colour = "alert" if attackers else "side0" if ship.supports else "faint"
    yield shape("path", f"{colour} line" if ship.unseen else colour, d=path(hull, closed=True))
    yield label(_cut(ship.name), (x, y + 22), "ink halo", font_weight=600)
    notes = [ship.kind, "unseen" * ship.unseen, cover and f"Area {figure(cover.total)}"]
    yield label(_cut(", ".join(filter(None, notes))), (x, y + 36), "ink halo", size=11)
    if attackers:
        yield from _arrow((x, y - 31), (x, y - 9), "alert", width=3)
    for row, line in enumerate(reversed(attackers)):
        yield label(line, (x, y - 36 - row * _LINE), "alert halo", size=12)


def _lines(attackers: Sequence[str]) -> list[str]:
    lines = [line for each in attackers for line in wrap(each, _LONGEST)]
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "and more: see the sheet"]


def _clear(ship: Point, towards: Point, over: float) -> Point:
    """Where a line from a ship has passed its hull and its labels."""
    length = dist(ship, towards)
    dx, dy = (towards[0] - ship[0]) / length, (towards[1] - ship[1]) / length
    past = min((_UNDER if dy > 0 else over) / abs(dy), _BESIDE / max(abs(dx), 0.01)) if abs(dy) > 0.3 else 0
    gap = min(max(past, _HULL), length * 0.45)
    return ship[0] + gap * dx, ship[1] + gap * dy


def _arrow(start: Point, tip: Point, colour: str, width: float = 1.5) -> Iterator[Element]:
    angle = atan2(tip[1] - start[1], tip[0] - start[0])

    def back(length: float, turn: float = 0) -> Point:
        return tip[0] - length * cos(angle + turn), tip[1] - length * sin(angle + turn)

    yield shape("path", f"{colour} line", d=path([start, back(6)]), stroke_width=width)
    yield shape("path", colour, d=path([tip, back(11, 0.45), back(11, -0.45)], closed=True))


def _legend() -> Iterator[Element]:
    for left, colour, width, meaning in ((0, "side0", 1.5, "covers with Area AA"), (200, "alert", 3, "attacks")):
        yield from _arrow((left + 16, 20), (left + 54, 20), colour, width)
        yield label(meaning, (left + 62, 24), size=12, anchor="start")


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
