"""What the browser's map draws, from a view. Its script holds no rule, so every line and ring is worked out here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from whitecell.engine.document import Steps
from whitecell.engine.screens import Scene
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.picture.shapes import Night, circle, flat_ring, swath_of, tracks_of, unwrapped
from whitecell.games.thunder.picture.symbols import Symbol, side_in, symbol_for
from whitecell.games.thunder.play.campaign_map import Map, routes_of, sweeps_of
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.play.world import with_old_routes
from whitecell.games.thunder.rules.contacts import Contact, after
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.sky import Weather, midnight_at
from whitecell.games.thunder.rules.tracks import beneath
from whitecell.games.thunder.rules.uavs import range_of
from whitecell.games.thunder.screens.team import FORECAST, latest_forecast
from whitecell.games.thunder.times import HOUR, WEEK, age, dated
from whitecell.refusal import Refusal

_FADED_AFTER = 3 * WEEK
_CLOUD = {Weather.CLEAR: 0, Weather.HAZY: 1, Weather.PARTLY_CLOUDY: 2, Weather.MOSTLY_CLOUDY: 3, Weather.OVERCAST: 4}
Json = dict[str, Any]


def minute_asked(values: Mapping[str, str], view: View) -> int:
    if not re.fullmatch(r"-?[0-9]{1,5}(\.[0-9]{1,20})?", hours := values.get("hours") or "0"):
        raise Refusal("That is not a number of hours")
    return view.now + round(float(hours) * HOUR)


def ground(scene: Scene[View], minute: int) -> Json:
    told = scene.told(scene.side) if scene.side else ()
    forecast = latest_forecast([step for block in told if isinstance(block, Steps) for step in block.steps])
    data: Json = scene.read(partial(_ground, minute=minute, forecast=forecast, rules=scene.setup))
    return data


def _ground(view: View, minute: int, forecast: str, rules: Rules) -> Json:
    """Objects and sightings may run to many thousands, so each is a short list that gives its symbol by number."""
    symbols: dict[Symbol, int] = {}

    @cache
    def symbol(kind: str, side: str) -> int:
        return symbols.setdefault(symbol_for(kind, side, view.sides, view.side), len(symbols))

    things = [each for each in with_old_routes(view.truth, minute) if each.is_there(minute)] if view.truth else []
    objects = [(*each.point_at(minute), symbol(each.kind, each.side), each.name) for each in things]
    seen_from = min(minute, view.now) if _in_review(view) else view.now
    sightings = [
        {
            "at": each.point,
            "symbol": symbol(each.kind, side_in(each.text, view.sides)),
            "team": team,
            "number": each.number,
            "text": each.text,
            "age": age(seen_from - each.seen),
            "faded": round(min((seen_from - each.seen) / _FADED_AFTER, 1), 2),
        }
        for team in view.teams
        for each in _sightings(view, team, seen_from)
    ]
    return {
        "time": f"{dated(minute)} UTC",
        "objects": objects,
        "sightings": sightings,
        "symbols": list(symbols),
        "routes": [_line(line) for line in routes_of((each for each in things if each.routes), minute).values()],
        "areas": [_zone(place.name, place.point, place.radius or 1) for place in view.places.values()],
        "targets": [
            _zone(f"{'Mission' if view.side else each.side} {each.number}", each.target.point, each.target.radius)
            | {"team": each.side}
            for each in view.dockets
            if each.target
        ],
        "ranges": [
            _zone(each.name, each.base, reach) | {"team": each.side, "colour": view.sides.index(each.side)}
            for each in view.uavs
            if each.base and (reach := range_of(each.type, rules))
        ],
        "weather": list(_weather(view, minute, forecast)),
        "passes": _passes(view),
        "islands": list(map(_ring, view.islands)),
        "invented": view.invented,
    }


def _in_review(view: View) -> bool:
    return bool(view.truth and view.crisis and view.crisis.verdict)


def _sightings(view: View, team: str, minute: int) -> Iterator[Contact]:
    """For an earlier minute, the picture as the looks made by then give it."""
    if minute >= view.now:
        yield from view.sightings(team, None)
        return
    for number in sorted(each.number for each in view.contacts(team, None)):
        contact = None
        for trace in (each for each in view.history(team, number) if each.seen <= minute):
            contact = after(contact, trace, number)
        if contact and not contact.lost:
            yield contact


def sky(view: View, minute: int, rules: Rules) -> Json:
    """Each satellite from an hour before this minute to an hour after."""
    sweeps = (each._replace(first=minute - HOUR, last=minute + HOUR) for each in sweeps_of(view, Map(), None, rules))
    return {
        "night": _ring(Night(midnight_at(minute), rules.tables.daylight.degrees).ring),
        "satellites": [
            {
                "name": each.name if view.side else f"{view.sides[each.colour]} {each.name}",
                "team": view.side or view.sides[each.colour],
                "colour": each.colour,
                "at": beneath(each.path, minute),
                "tracks": list(map(_line, tracks_of(each))),
                "swath": list(map(_ring, swath_of(each))),
            }
            for each in sweeps
        ],
    }


def _passes(view: View) -> list[tuple[str, float]]:
    """For the umpire, the looks that missions are yet to have, and in how many hours."""
    missions = view.truth.missions.values() if view.truth else ()
    looks = sorted((task.at, each.id, task.craft) for each in missions for task in each.tasks if task.at >= view.now)
    return [(f"{mission}: {craft}, {dated(at)}", round((at - view.now) / HOUR, 4)) for at, mission, craft in looks]


def _weather(view: View, minute: int, forecast: str) -> Iterator[Json]:
    """A team has only its latest forecast."""
    if view.truth:
        for area in view.truth.areas.values():
            if weather := area.weather(minute):
                yield _zone(weather.word, area.point, area.radius) | {"cloud": _CLOUD[weather.as_cloud()]}
        return
    foretold = forecast.partition(FORECAST)[2].removesuffix(".").split("; ")
    for name, place in view.places.items():
        for weather in (each for each in _CLOUD if f"{name} {each.word}" in foretold):
            yield _zone(f"forecast {weather.word}", place.point, place.radius or 1) | {"cloud": _CLOUD[weather]}


def _zone(name: str, centre: Point, radius: float) -> Json:
    return {"name": name, "at": centre, "ring": _ring(circle(centre, radius, 5 if radius < 500 else 2))}


def _ring(points: Sequence[Point]) -> list[tuple[float, float]]:
    return [(round(lat, 4), round(lon, 4)) for lat, lon in flat_ring(points)]


def _line(points: Sequence[Point]) -> list[tuple[float, float]]:
    return [(round(lat, 4), round(lon, 4)) for lat, lon in unwrapped(points)]
