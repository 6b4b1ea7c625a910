"""The fleets, areas and objects as they now stand, with the routes and changes to come, as a scenario."""

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.next_world import world_rows
from whitecell.games.thunder.play.state import Area, Satellite, State, Team
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.times import HOUR, dated


def as_scenario(state: State, rules: Rules) -> dict[str, object]:
    return {
        "start": dated(state.now, year=True),
        "stage": state.stage,
        "weather": state.weather,
        "changeable": state.changeable,
        "sides": [_side(state.teams[side], state) for side in state.sides],
        "areas": [_area(area, state.now) for area in state.areas.values()],
        "satellites": [
            _satellite(each, rules) for side in state.sides for each in state.fleet_of(side) if not each.gone
        ],
        "uavs": [
            each.model_dump(exclude={"base"}) | {"base": each.base and _exactly(each.base)}
            for each in state.uavs.values()
            if each.count
        ],
        **world_rows(state),
    }


def _exactly(point: Point) -> str:
    return f"{point.lat:.6f}, {point.lon:.6f}"


def _side(team: Team, state: State) -> dict[str, object]:
    row = team.model_dump(include={"name", "defcon", "intelligence", "weather_satellite", "abstract"})
    return row | {"watch": [zone.name if zone.name in state.areas else _exactly(zone.point) for zone in team.watch]}


def _area(area: Area, now: int) -> dict[str, object]:
    row = area.model_dump(
        include={"name", "radius", "masked", "backscatter", "secret", "changeable"}, exclude_defaults=True
    )
    row["coast"] = list(map(str, area.coast))
    return row | {"position": _exactly(area.point), "urban": area.town, "weather": area.weather(now)}


def _satellite(satellite: Satellite, rules: Rules) -> dict[str, object]:
    path = satellite.orbit.path
    row = satellite.model_dump(include={"name", "side", "type", "fuel"})
    row["expires"] = None if satellite.expires is None else dated(satellite.expires, year=True)
    row["elevation"] = satellite.orbit.level if rules.tables.satellites[satellite.type].sensor.images else None
    if path.station:
        return row | {"station": _exactly(path.station)}
    if not path.late and (orbit := path.name.removeprefix("Orbit ")) in rules.tables.orbits:
        return row | {"orbit": orbit}
    return row | {"track": {"longitude": path.longitude, "hour": path.minute / HOUR}}
