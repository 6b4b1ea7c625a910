"""The objects and their futures, as the rows of a scenario that starts now."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from whitecell.games.thunder.bearings import MILES_A_NAUTICAL_MILE
from whitecell.games.thunder.objects import exact_position, row_of
from whitecell.games.thunder.play.movement import LEAST_KNOTS, LEAST_MILES, MOST_KNOTS, guide_of
from whitecell.games.thunder.play.state import State
from whitecell.games.thunder.rules.routes import Route, in_station, miles_along
from whitecell.games.thunder.times import HOUR, dated
from whitecell.games.thunder.world_object import DatedChange, What, WorldObject
from whitecell.names import fold

Row = dict[str, object]


def world_rows(state: State) -> dict[str, object]:
    """An object that has gone for good is left out."""
    now, every = state.now, state.objects.whole().values()
    things = sorted(
        (each for each in every if each.is_there(now) or any(c.what is What.APPEARS for c in _to_come(each, now))),
        key=lambda each: each.name,
    )
    return {
        "objects": [row_of(each.changed_by(now).having(point=each.point_at(now))) for each in things],
        "routes": list(_route_rows(things, now)),
        "changes": [_change_row(each, change) for each in things for change in _to_come(each, now)],
        "lie_low": [_name(each) for each in things if each.lies_low],
    }


def _name(thing: WorldObject) -> object:
    return row_of(thing)["name"]


def _to_come(thing: WorldObject, now: int) -> Iterator[DatedChange]:
    """A coming or going that would change nothing is left out, since the first of them says whether it is there now."""
    there = thing.is_there(now)
    for change in (each for each in thing.changes if each.at > now):
        if not change.of_presence:
            yield change
        elif there != (change.what is What.APPEARS):
            there = not there
            yield change


def _change_row(thing: WorldObject, change: DatedChange) -> Row:
    return {"name": _name(thing), "what": change.what, "at": dated(change.at, year=True), "bands": change.bands}


def _route_rows(things: Sequence[WorldObject], now: int) -> Iterator[Row]:
    """An object that has its formation's name moves the whole formation, so the other members' rows follow its own."""
    formations = defaultdict(list)
    for thing in things:
        formations[fold(thing.formation)].append(thing)
    leaders = {each.name: each for each in things if each.routes and fold(each.name) == fold(each.formation)}
    for leader in leaders.values():
        members = formations[fold(leader.formation)]
        yield from _routes_of(leader, members, now)
        yield from (_stop(each, now) for each in members if each is not leader)
    for thing in (each for each in things if each.name not in leaders):
        yield from _routes_of(thing, [thing], now)


def _stop(thing: WorldObject, minute: int) -> Row:
    return {"name": _name(thing), "stop": True, "start": dated(minute, year=True)}


def _routes_of(thing: WorldObject, moved_with: Sequence[WorldObject], now: int) -> Iterator[Row]:
    cut_off = [each.start for each in thing.routes[1:]]
    for index, whole in enumerate(thing.routes):
        ends = cut_off[index] if index < len(cut_off) else float("inf")
        for route in (each for each in _from_now(whole, now) if now < ends and each.start < ends):
            length = miles_along(route.points)[-1]
            if length < LEAST_MILES:
                yield _stop(thing, route.start)
                continue
            guide, own = guide_of(moved_with, route.start), thing.point_at(route.start)
            knots = length / MILES_A_NAUTICAL_MILE / (route.minutes[-1] / HOUR)
            yield {
                "name": _name(thing),
                "to": [exact_position(in_station(guide, own, each)) for each in route.points[1:]],
                "knots": min(max(round(knots, 6), LEAST_KNOTS), MOST_KNOTS),
                "start": dated(route.start, year=True),
                "patrol": route.patrol or None,
            }


def _from_now(route: Route, now: int) -> Iterator[Route]:
    """A patrol that is under way becomes the rest of its present run, and then a patrol from that end."""
    if route.start >= now:
        yield route
    elif route.under_way(now):
        whole = route.minutes[-1]
        runs, gone = divmod(now - route.start, whole)
        run = _turned_round(route) if runs % 2 else route
        leg = bisect_right(run.minutes, gone)
        points = (route.point_at(now), *run.points[leg:])
        rest = Route(start=now, points=points, minutes=(0, *(each - gone for each in run.minutes[leg:])))
        yield rest
        if route.patrol:
            yield _turned_round(run).model_copy(update={"start": rest.end})


def _turned_round(route: Route) -> Route:
    minutes = tuple(route.minutes[-1] - each for each in reversed(route.minutes))
    return route.model_copy(update={"points": route.points[::-1], "minutes": minutes})
