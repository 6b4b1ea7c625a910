"""Checks of satellites and UAVs."""

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.state import (
    Craft,
    Move,
    Satellite,
    Uav,
)
from whitecell.games.thunder.play.state_check.values import (
    MOST_HOURS,
    check_point,
    require_between,
    require_one_of,
    require_same,
    require_times,
)
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.times import DAY
from whitecell.refusal import Refusal


def _check_craft(key: str, craft: Craft) -> None:
    side, _, name = key.partition("/")
    require_same(f"The side of {name}", side, craft.side)
    require_same("A craft's name", name, craft.name)


def check_orbit(name: str, kind: str, orbit: Move, rules: Rules) -> None:
    require_one_of(kind, rules.tables.satellites, "a type of satellite")
    path, stationary = orbit.path, not rules.tables.satellites[kind].revolutions
    if stationary != bool(path.station):
        has = "a station" if stationary else "a track, and no station"
        raise Refusal(f"As a {kind}, {name} must have {has}", rule="GT11")
    check_point(name, path.station or Point(0, path.longitude))
    require_between(f"The minute of the day at which {name} crosses the equator", path.minute, 0, DAY)
    require_between(f"The minutes that {name} runs late", path.late, -MOST_HOURS, MOST_HOURS)


def check_satellite(key: str, satellite: Satellite, rules: Rules) -> None:
    _check_craft(key, satellite)
    name = satellite.name
    for orbit in filter(None, (satellite.orbit, satellite.known)):
        check_orbit(name, satellite.type, orbit, rules)
    require_times(f"A date of {name}", satellite.stale_until, satellite.out_until, satellite.expires)
    require_between(f"The hours that {name} is slowed", satellite.slowed, 0, 1000)
    require_between(f"The wear of {name}", satellite.wear, 0, 1000)
    require_between(f"The capsules of {name}", satellite.capsules or 0, 0, 10_000)


def check_uav(key: str, uav: Uav, rules: Rules) -> None:
    _check_craft(key, uav)
    require_one_of(uav.type, rules.tables.uavs, "a type of UAV")
    require_between(f"The aircraft of {uav.name}", uav.count, 0, 1000)
    if uav.base:
        check_point(uav.name, uav.base)
    elif rules.tables.uavs[uav.type].range_miles:
        raise Refusal(f"As a {uav.type}, {uav.name} must have a base", rule="GT29")
