"""Teams, craft and areas as the umpire lists them, and how each enters a campaign."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field, model_validator

from whitecell.engine.model import Model, Name
from whitecell.games.thunder.places import places_in
from whitecell.games.thunder.play.campaign import Campaign
from whitecell.games.thunder.play.state import MOST_MILES, Area, Move, Satellite, Team, Uav, zone_of
from whitecell.games.thunder.rules.catalogue import satellite_named, satellite_names, uav_named
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.rules.tracks import ORBIT_HELP, OWN_TRACK, Level, Path, level_of, path_for, path_of
from whitecell.games.thunder.tables import Percent, SatelliteType
from whitecell.games.thunder.times import HOUR, minute_of, minute_of_day, months_after
from whitecell.names import find, fold, match, quoted
from whitecell.refusal import FieldPath, Refusal

MOST_SATELLITES = 500
BLUFOR = "BLUFOR"


class SideRow(Model):
    name: Name = Field(description="the team's name")
    defcon: int = Field(5, ge=1, le=5, description="its posture")
    intelligence: bool = Field(False, description="it knows when enemy satellites pass")
    weather_satellite: bool = Field(False, description="it gets the better forecasts")
    watch: tuple[str, ...] = Field((), max_length=20, description="places for which it gets enemy pass times weekly")
    abstract: str = Field("", max_length=500, description="your note on its communications and navigation satellites")


class AreaRow(Model):
    name: Name = Field(description="a name that can then be used as a place")
    position: str = Field("", max_length=100, description="its centre, if the name is not a town's")
    radius: float = Field(gt=0, le=MOST_MILES, title="Radius in miles", description="how far the area reaches")
    weather: Weather | None = Field(None, description="its own weather, for which teams get forecasts")
    changeable: bool = Field(False, description="its weather changes by itself each day")
    urban: bool = Field(False, title="Near a city", description="smog blurs pictures of it")
    masked: bool = Field(False, description="its terrain hides things")
    backscatter: int = Field(0, ge=0, le=10, description="how many causes of backscatter it has")
    secret: bool = Field(False, description="teams do not know its name")
    coast: tuple[str, ...] = Field((), max_length=200, description="for a made-up island, the points of its outline")


class Track(Model):
    longitude: float = Field(ge=-180, le=180, description="where it crosses the equator northward")
    hour: float = Field(ge=0, le=24, description="when it does so, UTC")


class SatelliteRow(Model):
    name: Name = Field("", description="its name, if that is not just its type")
    side: Name = Field(description="its team")
    type: str = Field("", description="such as KH-12; else the start of its name")
    orbit: str = Field("", description=ORBIT_HELP)
    elevation: Level | None = Field(None, description="1 to 5, for a photo or radar satellite")
    station: str = Field("", max_length=100, description="the place that a stationary satellite is over")
    fuel: Percent = Field(100, description="as a percentage")
    expires: str = Field("", description="a film craft's last date, if not the longest that its type allows")
    track: Track | None = Field(None, description="a track of its own, in place of an orbit")
    over: str = Field("", max_length=100, description="a place that it is launched to pass over, in place of an orbit")
    at: str = Field("", max_length=20, description="the time of day, UTC, that it does so; else mid-morning there")

    @model_validator(mode="before")
    @classmethod
    def _named_for_its_type(cls, row: Any) -> Any:
        return row | {"name": row["type"]} if isinstance(row, dict) and row.get("type") and not row.get("name") else row


class UavRow(Model):
    name: Name = Field(description="the detachment's name")
    side: Name = Field(description="its team")
    type: str = Field("", description="its type, if the name does not start with one")
    base: str = Field("", max_length=100, description="where it flies from; a Predator or Global Hawk needs one")
    count: int | None = Field(None, ge=1, le=1000, description="its aircraft, if not the usual number")


class Additions(Model):
    sides: tuple[SideRow, ...] = Field((), max_length=50)
    areas: tuple[AreaRow, ...] = Field((), max_length=1000)
    satellites: tuple[SatelliteRow, ...] = Field((), max_length=MOST_SATELLITES)
    uavs: tuple[UavRow, ...] = Field((), max_length=500)


def add(campaign: Campaign, additions: Additions) -> None:
    for index, area in enumerate(additions.areas):
        _add_area(campaign, area, ("areas", index))
    for index, row in enumerate(additions.sides):
        at = ("sides", index)
        watch = tuple(zone_of(campaign.locate(text, at, row.name), None, 1) for text in row.watch)
        _add_team(campaign, Team(**row.model_dump(exclude={"watch"}), watch=watch), at)
    listed_sides = bool(campaign.state.sides)
    for index, satellite in enumerate(additions.satellites):
        if not satellite.name:
            raise Refusal("This satellite has no type", "Give its type or its name.", at=("satellites", index))
        _add_satellite(
            campaign, satellite, _owner(campaign, satellite, listed_sides, ("satellites", index)), ("satellites", index)
        )
    for index, uav in enumerate(additions.uavs):
        _add_uav(campaign, uav, _owner(campaign, uav, listed_sides, ("uavs", index)), ("uavs", index))


def require_new(name: str, taken: Iterable[str], at: FieldPath) -> None:
    if match(name, taken):
        raise Refusal(
            f"The name {quoted(name)} is already in use", "Give each its own, as in KH-12 A and KH-12 B.", at=at
        )


def _add_area(campaign: Campaign, row: AreaRow, at: FieldPath) -> None:
    require_new(row.name, campaign.state.areas, at)
    place = campaign.locate(row.position or row.name, at)
    weather = row.weather or (campaign.state.weather if row.changeable else None)
    skies = ((campaign.state.now, weather),) if weather else ()
    fields = row.model_dump(include={"name", "radius", "masked", "backscatter", "secret", "changeable"})
    coast = tuple(each.point for each in places_in(row.coast, campaign.locate, (*at, "coast")))
    if len(coast) in (1, 2):
        raise Refusal("A coast needs at least three points", "Give more, or none.", at=(*at, "coast"))
    campaign.keep(Area(**fields, point=place.point, town=row.urban, skies=skies, coast=coast))


def _add_team(campaign: Campaign, team: Team, at: FieldPath) -> None:
    require_new(team.name, campaign.state.sides, at)
    if "/" in team.name:
        raise Refusal(f"{quoted(team.name)} has a slash in it", "Name the team without one.", at=at)
    campaign.keep(team)
    campaign.set(sides=(*campaign.state.sides, team.name))


def _owner(campaign: Campaign, row: SatelliteRow | UavRow, listed_sides: bool, at: FieldPath) -> str:
    if not listed_sides and not match(row.side, campaign.state.sides):
        _add_team(campaign, Team(name=row.side), at)
    side = find(row.side, campaign.state.sides, "a team", at=at)
    crafts = (*campaign.state.satellites.values(), *campaign.state.uavs.values())
    require_new(row.name, (each.name for each in crafts if each.side == side), at)
    return side


def _type_in(row: SatelliteRow | UavRow, types: Iterable[str]) -> str:
    words = row.name.split()
    starts = {fold("".join(words[:end])) for end in range(1, len(words) + 1)}
    return row.type or max((each for each in types if fold(each) in starts), key=len, default=row.name)


def _add_satellite(campaign: Campaign, row: SatelliteRow, side: str, at: FieldPath) -> None:
    rules = campaign.rules
    kind = satellite_named(_type_in(row, satellite_names(rules)), rules, at)
    spec = rules.tables.satellites[kind]
    orbit = Move(path=_path(campaign, row, spec, at), level=level_of(row.name, spec, row.elevation, at))
    satellite = put_in_orbit(campaign, row.name, side, kind, orbit)
    campaign.keep(satellite, fuel=row.fuel, expires=minute_of(row.expires, at) if row.expires else satellite.expires)


def _path(campaign: Campaign, row: SatelliteRow, spec: SatelliteType, at: FieldPath) -> Path:
    if (row.track or row.over) and sum(map(bool, (row.orbit, row.station, row.track, row.over))) > 1:
        raise Refusal(f"{row.name} is given more than one path", "Give one of orbit, station, track and over.", at=at)
    if row.at and not (row.over and spec.revolutions):
        raise Refusal(f"{row.name} has a time to pass, but no place to pass over", "Leave out the time.", at=at)
    if row.over:
        return path_for(spec, campaign.locate(row.over, at).point, minute_of_day(row.at, at) if row.at else None)
    if row.track and spec.revolutions:
        return Path(name=OWN_TRACK, longitude=row.track.longitude, minute=row.track.hour * HOUR)
    station = campaign.locate(row.station, at).point if row.station else None
    return path_of(row.name, spec, row.orbit, station, campaign.rules, at)


def put_in_orbit(campaign: Campaign, name: str, side: str, kind: str, orbit: Move) -> Satellite:
    """With a full tank, all its capsules, and the longest life that its type has."""
    spec = campaign.rules.tables.satellites[kind]
    if len(campaign.state.satellites) >= MOST_SATELLITES:
        raise Refusal(f"This is over the limit of {MOST_SATELLITES} satellites", "Add fewer.")
    expires = months_after(campaign.state.now, spec.months) if spec.months else None
    return campaign.keep(
        Satellite(name=name, side=side, type=kind, orbit=orbit, expires=expires, capsules=spec.capsules or None)
    )


def _add_uav(campaign: Campaign, row: UavRow, side: str, at: FieldPath) -> None:
    types = campaign.rules.tables.uavs
    kind = uav_named(_type_in(row, types), campaign.rules, at)
    others = {each.side for each in campaign.state.uavs.values() if types[each.type].strategic}
    if types[kind].strategic and {*others, match(BLUFOR, campaign.state.sides) or side} != {side}:
        raise Refusal(
            f"Only one team, {BLUFOR}, may have a {kind}", "Give the others tactical UAVs.", rule="GT29", at=at
        )
    if types[kind].range_miles and not row.base:
        raise Refusal(f"The base of {row.name} is missing", "Give the place that it flies from.", rule="GT29", at=at)
    base = campaign.locate(row.base, at).point if row.base else None
    campaign.keep(Uav(name=row.name, side=side, type=kind, base=base, count=row.count or types[kind].stock))
