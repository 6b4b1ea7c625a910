"""A campaign as it is saved. Times are minutes, as in times.py."""

from operator import not_
from typing import Any, NamedTuple

from pydantic import Field

from whitecell.engine.collection import Collection
from whitecell.engine.model import Model
from whitecell.games.thunder.places import Place
from whitecell.games.thunder.play.crisis.records import Crisis
from whitecell.games.thunder.rules.contacts import Contact, Searched, Trace
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.mission import Findings, Row, Ruled
from whitecell.games.thunder.rules.report_entries import Entry
from whitecell.games.thunder.rules.routes import Route
from whitecell.games.thunder.rules.sensors import Viewing
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.rules.tracks import Level, Path
from whitecell.games.thunder.rules.uavs import Fitted
from whitecell.games.thunder.tables import Percent
from whitecell.games.thunder.world_object import WorldObject

MOST_MILES = 2500  # of any radius


class Zone(Model):
    name: str
    point: Point
    radius: float
    town: bool = False

    @property
    def place(self) -> Place:
        return Place(self.name, self.point, self.radius, self.town)

    def holds(self, point: Point) -> bool:
        return miles(self.point, point) <= self.radius


def zone_of(place: Place, radius: float | None, usual: float) -> Zone:
    return Zone(name=place.name, point=place.point, radius=radius or place.radius or usual, town=place.town)


class Area(Zone):
    """`skies` gives the weather from each time on. If it is `changeable`, that from `rolled_for` came of a die."""

    secret: bool = False
    masked: bool = False
    backscatter: int = 0
    skies: tuple[tuple[int, Weather], ...] = ()
    changeable: bool = False
    rolled_for: int | None = None
    coast: tuple[Point, ...] = Field((), exclude_if=not_)  # of a made-up island, which is only drawn

    def weather(self, minute: int) -> Weather | None:
        return next((weather for start, weather in reversed(self.skies) if start <= minute), None)


class Booster(Model):
    """A satellite that a team asks to launch over a place. `minute` is the time of day of its pass."""

    name: str
    type: str
    over: Zone
    minute: int | None = None
    level: Level


class Standing(Model):
    """A request that is made again `every` so many minutes. `missions` are the numbers of its first and its latest."""

    title: str
    request: dict[str, Any]
    every: int
    next: int
    missions: tuple[int, int]


class Team(Model):
    """`boosters` are the launches that await the umpire's consent, and `places` those that the team has named.

    `contacts` and `reports` are the last numbers given. `sightings` counts the contacts that it still believes in.
    """

    name: str
    defcon: int = Field(5, ge=1, le=5)
    intelligence: bool = False
    weather_satellite: bool = False
    watch: tuple[Zone, ...] = ()
    war_zones: tuple[Zone, ...] = ()
    abstract: str = ""
    missions: int = 0
    sightings: int = 0
    urgent: tuple[int, ...] = ()
    danger: tuple[int, ...] = ()
    tired_until: int | None = None
    boosters: tuple[Booster, ...] = ()
    contacts: int = 0
    reports: int = 0
    places: tuple[Zone, ...] = ()
    standing: tuple[Standing, ...] = ()

    def on_war_footing(self, stage: int, target: Point | None) -> bool:
        return stage > 1 or self.defcon <= 2 or any(target and zone.holds(target) for zone in self.war_zones)


class Move(Model):
    """Where a satellite is, or would be after a manoeuvre."""

    path: Path
    level: Level


class Craft(Model):
    name: str
    side: str
    type: str

    @property
    def id(self) -> str:
        return f"{self.side}/{self.name}"


class Satellite(Craft):
    """The enemy believes in `known` until `stale_until`. `gone` says why it no longer works.

    `slowed` is the extra hours of dwell that it has for its next look.
    """

    orbit: Move
    known: Move | None = None
    stale_until: int | None = None
    fuel: Percent = 100
    slowed: int = Field(0, ge=0)
    wear: int = Field(0, ge=0)
    out_until: int | None = None
    expires: int | None = None
    capsules: int | None = None
    real_time: bool = False
    gone: str = ""

    def working(self, now: int) -> bool:
        return not self.gone and (self.out_until is None or self.out_until <= now)


class Uav(Craft):
    base: Point | None = None
    count: int = Field(ge=0)


class Task(Model):
    """One craft's part in a mission. With a `move`, the pass is the one that the manoeuvre would give."""

    craft: str
    type: str
    at: int
    offset: float = 0
    live: bool = False
    move: Move | None = None
    window: tuple[int, int] | None = None  # a UAV's earliest and latest, since `at` comes from a roll
    viewing: Viewing | None = None


class Mission(Model):
    """With no target it is other agency work. `place` is its place in the queue of urgent missions.

    `faces` are its rolls so far, so that a redraft repeats none. `edits` are the umpire's, by the object's name.
    Once delivered, `report` is its number among all that its team has been told.
    """

    side: str
    number: int
    title: str
    target: Zone | None = None
    objectives: tuple[str, ...] = ()
    bands: tuple[str, ...] = ()
    tasks: tuple[Task, ...] = ()
    over_at: int | None = None
    daylight: bool = False
    hours: float = 0
    sensor: Fitted | None = None
    tactical: bool = False
    urgent: bool = False
    place: int = 0
    saved: int = 0
    asked: int = 0
    fatigued: bool = False
    wartime: bool = False
    war_footing: bool = False
    worked: int = 0
    faces: dict[str, tuple[int, ...]] = Field(default_factory=dict)
    ruled: Ruled = Field(default_factory=Ruled)
    edits: dict[str, Row] = Field(default_factory=dict)
    findings: Findings | None = None
    report: int = 0
    standing: int = 0  # the standing task that it is a later turn of
    accepted: bool = Field(False, exclude_if=not_)  # the umpire has read its draft as it now stands

    @property
    def id(self) -> str:
        return f"{self.side} {self.number}"

    @property
    def waiting(self) -> bool:
        return any(task.move for task in self.tasks)

    @property
    def holds(self) -> bool:
        """Whether the agency's other work waits for this mission."""
        return self.urgent and not self.war_footing


class Told(Model):
    """A mission's report just as a team has it. The running picture is made from these and from nothing else.

    `numbers` gives the contact of each entry, `lost` those not seen again, and `counted` the last number given before.
    `conditions` are the lines on its looks, and `open_conditions` the same without the names of craft, for an ally.
    `if_empty` is what it says in place of entries.
    """

    source: str
    title: str
    place: str
    searched: Searched
    conditions: tuple[str, ...]
    open_conditions: tuple[str, ...]
    if_empty: str
    entries: tuple[Entry, ...]
    numbers: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    counted: int = 0
    changes: tuple[str, ...] = ()
    shared_with: tuple[str, ...] = ()
    retyped: bool = False  # the umpire has changed its layout, so that its contacts must stay as he left them


class Docket(NamedTuple):
    """A mission in hand, as its team knows it.

    One that waits has the number of its `plan`, the question that it `asks`, and its `effects` on other missions.
    """

    side: str
    number: int
    title: str
    target: Zone | None
    crafts: tuple[str, ...]
    status: str
    estimate: str
    plan: int = 0
    asks: str = ""
    effects: str = ""
    due: tuple[int, int] = (0, 0)  # the estimate's earliest and latest minutes


class Foreign(NamedTuple):
    """Another side's satellite, on the path that intelligence last worked out for it."""

    side: str
    type: str
    orbit: Move

    @property
    def name(self) -> str:
        return f"{self.side} {self.type}"


class Known(Model):
    """All that a team knows which the passing of time can change."""

    now: int
    satellites: tuple[Satellite, ...]
    dockets: tuple[Docket, ...]
    foreign: tuple[Foreign, ...]


class State(Model):
    """`days` counts the daily rounds made, the first at `start`. Objects and sightings are keyed by cell.

    A team in `lagging` has not been told how far the clock has moved, and sees things as they then stood.
    `old_routes` are those that objects have left, by name and the time that they did. `histories` are by team, contact
    and report, and `reports` by team and number.
    """

    start: int
    now: int
    days: int = 0
    stage: int = Field(1, ge=1, le=3)
    weather: Weather = Weather.CLEAR
    changeable: bool = False
    sides: tuple[str, ...] = ()
    population: int = 0
    crisis: Crisis | None = Field(None, exclude_if=not_)
    teams: dict[str, Team] = Field(default_factory=dict)
    areas: dict[str, Area] = Field(default_factory=dict)
    satellites: dict[str, Satellite] = Field(default_factory=dict)
    uavs: dict[str, Uav] = Field(default_factory=dict)
    missions: dict[str, Mission] = Field(default_factory=dict)
    lagging: dict[str, Known] = Field(default_factory=dict)
    objects: Collection[str, WorldObject] = Field(default_factory=Collection)
    sightings: Collection[str, Contact] = Field(default_factory=Collection)
    histories: Collection[str, Trace] = Field(default_factory=Collection)
    reports: Collection[str, Told] = Field(default_factory=Collection)
    old_routes: Collection[str, Route] = Field(default_factory=Collection)
    delivered: Collection[str, Mission] = Field(default_factory=Collection)

    def missions_of(self, side: str) -> list[Mission]:
        return sorted((each for each in self.missions.values() if each.side == side), key=lambda each: each.number)

    def fleet_of(self, side: str) -> list[Satellite]:
        return [each for _, each in sorted(self.satellites.items()) if each.side == side]
