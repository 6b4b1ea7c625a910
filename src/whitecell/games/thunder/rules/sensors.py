"""What each sensor can find: GT3."""

from enum import StrEnum

from whitecell.engine.model import Model
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.sky import Light, Weather
from whitecell.games.thunder.tables import Payload, Sensor
from whitecell.names import fold
from whitecell.refusal import Refusal

NOWHERE = Point(0, 0)  # where things are when the umpire keeps the map and gives no positions


class Trait(StrEnum):
    HOT = "hot"
    MOVING = "moving"
    CAMOUFLAGED = "camouflaged"
    NETTED = "netted"
    DECOY = "decoy"
    UNDERGROUND = "underground"
    PERISCOPE = "periscope"
    DEEP = "deep"
    JAMMING = "jamming"


class Hindrance(StrEnum):
    TERRAIN = "terrain"
    TWILIGHT = "twilight"
    BACKSCATTER = "backscatter"
    EDGE = "edge"
    VERTICAL = "vertical"
    RUSH = "rush"


class Thing(Model):
    name: str
    side: str = ""
    kind: str
    type: str = ""
    count: int = 1
    point: Point
    traits: tuple[Trait, ...] = ()
    bands: tuple[str, ...] = ()
    detail: str = ""

    def __str__(self) -> str:
        what = " ".join(filter(None, [self.side, f"{self.type} ({self.kind})" if self.type else self.kind]))
        notes = "".join(f", {note}" for note in (*self.traits, *(f"emitting {band}" for band in self.bands)))
        named = f"{self.name}: " * (str(self.point) not in self.name)
        return f"{named}{self.count} x {what}{f' at {self.point}' * (self.point != NOWHERE)}{notes}"


class Viewing(Model):
    """One craft's look at the target, and the world as it then was.

    `offset` is the target's distance from the track as a share of half the swath. `hours` are a UAV's alone.
    """

    name: str
    payload: Payload
    minute: int = 0
    level: int = 1
    offset: float = 0
    wear: int = 0
    company: float = 1  # the share of its constellation that is working
    hours: float | None = None
    weather: Weather = Weather.CLEAR
    light: Light = Light.DAY
    urban: bool = False
    backscatter: int = 0
    hindrances: tuple[Hindrance, ...] = ()
    things: tuple[Thing, ...] = ()
    beyond: tuple[str, ...] = ()  # the things that lay outside the swath
    jammers: tuple[Point, ...] = ()

    @property
    def cloud(self) -> Weather:
        return self.weather.as_cloud(self.payload.through_smoke)


def jammers_among(things: list[Thing], team: str) -> tuple[Point, ...]:
    return tuple(
        each.point for each in things if Trait.JAMMING in each.traits and not (team and fold(each.side) == fold(team))
    )


def warm(thing: Thing) -> bool:
    """Whether it shows in infra-red. A decoy is built to."""
    covered = {Trait.NETTED, Trait.UNDERGROUND, Trait.PERISCOPE, Trait.DEEP}.intersection(thing.traits)
    return (Trait.HOT in thing.traits or Trait.DECOY in thing.traits) and not covered


def hidden_by(thing: Thing, viewing: Viewing, bands: tuple[str, ...], rules: Rules) -> str:
    """Why the sensor cannot find the thing, whatever its resolution, or nothing if it can."""
    payload, traits = viewing.payload, thing.traits
    if thing.name in viewing.beyond:
        return "outside the swath"
    if payload.sea_only and not rules.tables.classes[thing.kind].sea:
        return "not at sea"
    if payload.sensor is Sensor.SIGNALS:
        return "" if set(bands) & set(thing.bands) or (payload.heat and warm(thing)) else "silent in those bands"
    if Trait.DEEP in traits or ({Trait.UNDERGROUND, Trait.PERISCOPE}.intersection(traits) and not payload.penetrates):
        return "below the surface"
    if payload.sensor is Sensor.RADAR:
        return "jammed" * any(miles(each, thing.point) <= rules.tables.jamming.miles for each in viewing.jammers)
    return _hidden_from_lens(thing, payload.sensor, viewing.light)


def _hidden_from_lens(thing: Thing, sensor: Sensor, light: Light) -> str:
    if not sensor.needs_light and warm(thing):
        return ""
    if sensor is Sensor.IR or light is Light.NIGHT:
        return "dark" if sensor.needs_light else "shows no heat"
    return "camouflaged" * (Trait.CAMOUFLAGED in thing.traits)


def only_listens(payload: Payload) -> bool:
    return payload.sensor is Sensor.SIGNALS and not payload.heat


def require_bands(name: str, payload: Payload, bands: tuple[str, ...]) -> None:
    if only_listens(payload) and not bands:
        raise Refusal(f"{name} needs a band to listen to", "Give one or more, as in --bands radar.", rule="GT3")
