"""The map of a view."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from heapq import nsmallest
from typing import ClassVar

from pydantic import Field

from whitecell.engine.document import Text
from whitecell.engine.game import Ruling
from whitecell.engine.model import Model
from whitecell.games.thunder.objects import row_of
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.picture.chart import Chart, Mark, drawn
from whitecell.games.thunder.picture.shapes import Night, Sweep, great_circles
from whitecell.games.thunder.picture.symbols import side_in, symbol_for
from whitecell.games.thunder.play.events import craft_named
from whitecell.games.thunder.play.plans import passes
from whitecell.games.thunder.play.state import MOST_MILES, Foreign, Satellite, Zone
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.play.world import around, on_routes, world_at
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.sensors import Trait
from whitecell.games.thunder.rules.sky import midnight_at
from whitecell.games.thunder.rules.tracks import reach
from whitecell.games.thunder.times import HOUR, age, dated
from whitecell.games.thunder.world_object import WorldObject
from whitecell.names import counted

_CORNER = 1.81  # a close-up's corner, in radii
_HALF_A_PASS = 30
_MOST_LISTED = 20


class Map(Model):
    """The world with the next hours' swaths, or a close-up with each satellite's next pass."""

    title: ClassVar[str] = "Map to print or save"
    centre: str = Field("", max_length=100, description="the place for a close-up")
    radius: float = Field(600, ge=5, le=MOST_MILES * 0.9, description="miles from a close-up's centre to its top")
    satellites: tuple[str, ...] | None = Field(None, description="draw only these, or none")
    hours: float = Field(2, gt=0, le=24, description="how far ahead the world map's tracks run")


def chart(view: View, asked: Map, rules: Rules) -> Ruling:
    place = view.locate(asked.centre, ("centre",)) if asked.centre else None
    zone = Zone(name="", point=place.point, radius=asked.radius * _CORNER) if place else None
    title = f"{view.side or 'For the umpire only'}, {dated(view.now, year=True)} UTC"
    if place:
        title += f": {place}"
    night = Night(midnight_at(view.now), rules.tables.daylight.degrees)
    sweeps, marks = list(sweeps_of(view, asked, zone, rules)), list(_marks(view, zone))
    whole = with_made_up_places(Chart(title, sweeps, marks, night, zone.point if zone else None, asked.radius), view)
    if view.truth:
        whole = whole._replace(routes=routes_of(on_routes(view.truth), view.now))
    files = {ending: partial(_for_a_program, whole, ending) for ending in (".kml", ".geojson")}
    result = {"satellites": [each.name for each in sweeps], "marks": len(marks)}
    return Ruling(title, result, (), aids=(_in_words(whole),), picture=lambda _: drawn(whole), files=files)


def with_made_up_places(whole: Chart, view: View) -> Chart:
    whole = whole._replace(islands=view.islands)
    if not view.invented:
        return whole
    areas = [Mark(each.point, each.name, "target", each.radius or 1) for each in view.places.values()]
    return whole._replace(marks=[*whole.marks, *areas], real_names=False)


def routes_of(things: Iterable[WorldObject], minute: int) -> dict[str, list[Point]]:
    """Where each formation, or object that is in none, is going or is yet to go. One member's line stands for all."""
    routes: dict[str, list[Point]] = {}
    for thing in things:
        if (name := thing.formation or thing.name) not in routes:
            in_force = thing.route_at(minute)
            ahead = [r for r in thing.routes if r.start > minute or (r is in_force and r.under_way(minute))]
            if len(points := [point for route in ahead for point in route.points]) > 1:
                routes[name] = great_circles(points)
    return routes


def _for_a_program(whole: Chart, ending: str) -> bytes:
    from whitecell.games.thunder.picture.mapping_programs import geojson_of, kml_of

    return kml_of(whole) if ending == ".kml" else geojson_of(whole)


def _in_words(whole: Chart) -> Text:
    """Objects and sightings may run to thousands, so only the first few are listed."""
    lines = [f"Satellites: {', '.join(each.name for each in whole.sweeps) or 'none'}."]
    lines += [f"{mark.text}: target at {mark.point}." for mark in whole.marks if mark.kind == "target"]
    for kind, name in (("sighting", "sighting"), ("object", "true object")):
        marks = [mark for mark in whole.marks if mark.kind == kind]
        shown = nsmallest(_MOST_LISTED, marks, key=lambda mark: miles(mark.point, whole.centre) if whole.centre else 0)
        lines += [f"{name.capitalize()} at {mark.point}: {mark.words}." for mark in shown]
        if more := len(marks) - len(shown):
            lines.append(f"And {counted(more, f'more {name}')}. A close-up lists those nearest to its centre.")
    return Text("On the map", tuple(lines))


def sweeps_of(view: View, asked: Map, zone: Zone | None, rules: Rules) -> Iterator[Sweep]:
    ids = {craft_named(view.satellites, name, "a satellite on this map") for name in asked.satellites or ()}
    own = [each for each in view.satellites if each.working(view.now) and (asked.satellites is None or each.id in ids)]
    shown: list[Satellite | Foreign] = [*own, *(view.foreign if asked.satellites is None else ())]
    for each in shown:
        spec, first, last = rules.tables.satellites[each.type], view.now, view.now + asked.hours * HOUR
        name = each.name
        if zone and spec.revolutions:
            if not (coming := passes(spec, each.orbit, zone.point, view.now)):
                continue
            first, last = coming[0].minute - _HALF_A_PASS, coming[0].minute + _HALF_A_PASS
            name += f" {dated(coming[0].minute)}"
        colour = view.sides.index(each.side)
        yield Sweep(name, colour, each.orbit.path, spec.revolutions, reach(spec, each.orbit.level), first, last)


def _marks(view: View, zone: Zone | None) -> Iterator[Mark]:
    for docket in view.dockets:
        if docket.target:
            name = f"{'Mission' if view.side else docket.side} {docket.number}"
            yield Mark(docket.target.point, name, "target", docket.target.radius)
    symbol = cache(lambda kind, side: symbol_for(kind, side, view.sides, view.side))
    if view.truth:
        state = view.truth
        things = around(state, zone.point, zone.radius, on_routes(state)) if zone else world_at(state, state.now)
        for thing in things:
            # A route makes it moving only for now, so a file that is read in again must not say that it always is.
            facts = row_of(thing.having(traits=[t for t in thing.traits if not (thing.routes and t is Trait.MOVING)]))
            text = thing.name if zone else ""
            yield Mark(thing.point, text, "object", 0, thing.name, symbol(thing.kind, thing.side), facts)
    for side in view.teams:
        for entry in view.sightings(side, zone):
            old = age(view.now - entry.seen)
            text = f"{entry.text.partition(',')[0]} ({old})" if zone and view.side else ""
            name = f"Contact {entry.number}" if view.side else f"{side}'s contact {entry.number}"
            facts = {"name": name, "sighting": entry.text, "seen": f"{dated(entry.seen, year=True)} UTC"}
            shape = symbol(entry.kind, side_in(entry.text, view.sides))
            yield Mark(entry.point, text, "sighting", 0, f"{entry.text}, as {side} saw it {old} ago", shape, facts)
