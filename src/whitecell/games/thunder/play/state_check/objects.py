"""Checks of what is really there."""

from collections import Counter

from whitecell.games.thunder.objects import MOST_COUNT
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.state import (
    State,
)
from whitecell.games.thunder.play.state_check.values import (
    check_point,
    require_between,
    require_one_of,
    require_same,
    require_times,
)
from whitecell.games.thunder.rules.routes import Route
from whitecell.games.thunder.rules.sensors import Thing
from whitecell.games.thunder.world_object import WorldObject
from whitecell.names import fold, quoted
from whitecell.refusal import Refusal


def check_objects(state: State, rules: Rules) -> None:
    things = state.objects.whole().values()
    require_same("The number of objects", len(things), state.population)
    names = Counter(fold(thing.name) for thing in things)
    for thing in things:
        if not thing.name or names[fold(thing.name)] > 1:
            raise Refusal(f"{quoted(thing.name)} cannot be an object's name", "Each must have one of its own.")
        check_thing(thing, rules)
        _check_future(thing, rules)
    for route in state.old_routes.whole().values():
        _check_route("an object", route)


def _check_future(thing: WorldObject, rules: Rules) -> None:
    require_between(f"The length of the formation of {thing.name}", len(thing.formation), 0, 60)
    require_between(f"The length of the notes on {thing.name}", len(thing.notes), 0, 1000)
    for route in thing.routes:
        _check_route(thing.name, route)
    for change in thing.changes:
        require_times(f"A change of {thing.name}", change.at)
        for band in change.bands:
            require_one_of(band, rules.tables.bands.names, "a band")


def _check_route(name: str, route: Route) -> None:
    minutes = list(route.minutes)
    timed = len(minutes) == len(route.points) and minutes[0] == 0 and minutes == sorted(minutes)
    if not timed or (len(minutes) > 1) != (minutes[-1] > 0):
        raise Refusal(f"The times on the route of {name} would not fit its points", "Give it a new move instead.")
    require_times(f"The route of {name}", route.start, route.end)
    for point in route.points:
        check_point(f"the route of {name}", point)


def check_thing(thing: Thing, rules: Rules) -> None:
    require_one_of(thing.kind, rules.tables.classes, "a class of object")
    require_between(f"The count of {thing.name}", thing.count, 1, MOST_COUNT)
    check_point(thing.name, thing.point)
    for field, most in (("side", 60), ("type", 60), ("detail", 200)):
        require_between(f"The length of the {field} of {thing.name}", len(getattr(thing, field)), 0, most)
    for band in (*thing.bands, *thing.trait_bands):
        require_one_of(band, rules.tables.bands.names, "a band")
