"""The truth of a scene. Times are counted in phases from its start."""

from enum import StrEnum
from math import sqrt
from typing import Annotated

from pydantic import Field

from whitecell.engine.model import Model, Name
from whitecell.engine.units import SidedUnit
from whitecell.games.t2k.craft import Aspect, Craft
from whitecell.games.t2k.play.air_time import Spell
from whitecell.games.t2k.questions.fields import Asset
from whitecell.games.t2k.rules.computer import Job
from whitecell.games.t2k.rules.detection import Sensor
from whitecell.games.t2k.rules.listening import Effort
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.games.t2k.rules.task import Operator, Skill
from whitecell.games.t2k.tables import Difficulty, Points

REFEREE = "Referee"  # the side of every unit that no party has
Kilometres = Annotated[float, Field(ge=-100_000, le=100_000)]
Reach = Annotated[float, Field(ge=0, le=100_000)]
Turns = Annotated[int, Field(ge=0, le=100)]


class Facing(StrEnum):
    """The aspect that a unit shows, or that it is out of range."""

    FRONT = "front"
    OBLIQUE = "oblique"
    SIDE = "side"
    REAR = "rear"
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"
    AWAY = "away"

    @property
    def aspect(self) -> Aspect | None:
        return None if self is Facing.AWAY else Aspect(self.value)


class Radio(StrEnum):
    CLEAR = "clear"
    SIMPLE_CODE = "simple_code"
    ENCRYPTION = "encryption"
    HOPPING = "hopping"

    @property
    def job(self) -> Job | None:
        return None if self is Radio.CLEAR else Job(self.value)

    @property
    def word(self) -> str:
        return {
            Radio.CLEAR: "in clear",
            Radio.SIMPLE_CODE: "in a simple code",
            Radio.ENCRYPTION: "encrypted",
            Radio.HOPPING: "hopping frequencies",
        }[self]


class Trouble(StrEnum):
    """Jamming that its victim can tell."""

    RADIO = "radio is jammed"
    GPS = "GPS is jammed"
    CONTROL = "control link is cut"


class Clock(Model):
    phases_per_minute: int = Field(ge=1, le=60)

    def time(self, now: int) -> str:
        minute, phase = divmod(now, self.phases_per_minute)
        return f"Minute {minute}, phase {phase + 1}"

    def stamp(self, now: int) -> str:
        return self.time(now) if now % self.phases_per_minute else f"Minute {now // self.phases_per_minute}"


class Duty(Model):
    search: tuple[Sensor, ...] = Field((), description="the sensors that it sweeps with in every phase")
    jam: bool = Field(False, title="Jam radars", description="it brings its ECM up")
    counter_jam: bool = Field(False, description="it brings its ECCM up")
    jam_radios: bool = Field(False, description="it jams radios with its ECM")
    listen: bool = Field(False, description="it listens with its ELINT")
    silent: bool = Field(False, title="Radio silence", description="it keeps radio silence")
    break_codes: bool = Field(False, description="it works at every code that its side hears")


class Kit(Model):
    asset: Asset | None = Field(None, description="its crew's asset")
    skill: Skill = Field(Skill.ELECTRONICS, description="the skill of that asset")
    unskilled: bool = Field(False, description="its crew lacks the skill")
    missile_asset: Asset | None = Field(None, description="the asset for guidance, if it differs")
    expert: tuple[Asset, ...] = Field(
        (), max_length=50, title="Expert's asset", description="the Electronics asset of each expert"
    )
    sensors: tuple[Sensor, ...] = Field((), description="what it can search with")
    rating: Points = Field(0, title="Heat sensor rating", description="its heat sensor's rating")
    difficulty: Difficulty | None = Field(None, description="the starting difficulty of its detection, if unusual")
    lock: Difficulty | None = Field(None, description="a roll to lock on; without it, detection is enough")
    guidance: Difficulty | None = Field(None, description="the starting difficulty of its guidance, if unusual")
    missiles: tuple[Seeker, ...] = Field((), description="what its missiles home on")
    gps_jammer: bool = Field(False, description="it has the computer and emitter for jamming GPS")
    radio: Radio | None = Field(None, description="how it transmits, if it does")
    on_air: tuple[Spell, ...] = Field(
        (), max_length=100, description="the minutes at which it transmits, such as 10 to 15; otherwise always"
    )
    on_air_every: int | None = Field(None, ge=1, le=100_000, description="the minutes after which those times repeat")
    x: Kilometres | None = Field(None, title="Km east", description="kilometres east")
    y: Kilometres | None = Field(None, title="Km north", description="kilometres north")
    radar_range: Reach | None = Field(None, description="how far its radars reach, in kilometres")
    optical_range: Reach | None = Field(None, description="how far its heat and light sensors reach, in kilometres")
    elint_range: Reach | None = Field(None, description="how far its ELINT reaches, in kilometres")
    jam_range: Reach | None = Field(None, description="how far it jams radios and GPS, in kilometres")

    @property
    def operator(self) -> Operator:
        return Operator(self.asset, self.skill, self.unskilled)

    @property
    def missile_operator(self) -> Operator:
        return self.operator if self.missile_asset is None else Operator(self.missile_asset)

    def range_of(self, sensor: Sensor) -> float | None:
        return self.radar_range if sensor.is_radar else self.optical_range


class RefereesWords(Model):
    """The referee's words, for a party that earns them."""

    appears: str = Field("", max_length=200, description="what a sensor shows of it")
    emitter: str = Field("", max_length=200, description="its emitter's strength, type and frequency, for ELINT")
    position: str = Field("", max_length=200, description="where ELINT places it")
    traffic: str = Field("", max_length=1000, description="what its radio is saying")
    neutral: bool = Field(False, description="whoever finds it can tell that it is neutral, as with an airliner")


class Shown(Model):
    to: str
    facing: Facing


class Unit(SidedUnit, RefereesWords, Kit):
    craft: Craft
    duty: Duty
    facing: Facing
    shown: tuple[Shown, ...] = ()  # to those who see it otherwise
    masked: bool = False  # it has a position, but the referee has put it out of range all the same
    turns_away: Turns | None = None  # for a missile, if the referee has said; 0 is beyond any
    covers: tuple[str, ...] = ()
    lost: bool = False
    ecm_up: bool = False
    eccm_up: bool = False
    radio_jammer_up: bool = False
    flares_until: int = 0
    dropped_from: float | None = None
    chaff_until: int = 0
    firing_until: int = 0
    calibre: float | None = None
    listens_at: int = 0
    done: tuple[str, ...] = ()  # the rolls that it has had in this phase
    troubles: tuple[str, ...] = ()  # jamming that it can tell

    def distance_to(self, other: "Unit") -> float | None:
        """In kilometres, to the metre, if both have positions."""
        if self.x is None or self.y is None or other.x is None or other.y is None:
            return None
        east, north = self.x - other.x, self.y - other.y
        return round(sqrt(east * east + north * north), 3)

    def aspect_to(self, other: "Unit", sensor: Sensor | None = None) -> Aspect | None:
        """None unless it is an enemy in range of that sensor of the other's or, with none named, of any."""
        reaches = [other.range_of(each) for each in ([sensor] if sensor else other.sensors)] or [None]
        return next(filter(None, (self.aspect_within(other, reach) for reach in reaches)), None)

    def aspect_within(self, other: "Unit", reach: float | None) -> Aspect | None:
        """ST12: a reach and two positions settle the range. Without all three, the referee's word does."""
        if self.lost or other.lost or self.side == other.side:
            return None
        shown = next((each.facing for each in self.shown if each.to == other.id), None)
        if reach is None or (distance := self.distance_to(other)) is None:
            return (shown or self.facing).aspect
        if distance > reach:
            return None
        if shown:
            return shown.aspect
        return None if self.masked else self.facing.aspect or Aspect.OBLIQUE

    def hears(self, other: "Unit") -> bool:
        """Whether the other is an enemy in range of its ELINT."""
        return other.aspect_within(self, self.elint_range) is not None

    def jams_as_far_as(self, other: "Unit") -> bool:
        if self.jam_range is None or self.distance_to(other) is None:
            return self.aspect_within(other, None) is not None
        return other.aspect_within(self, self.jam_range) is not None


class Fix(Model):
    """One unit's hold on a contact. With no sensor, it is by ELINT."""

    unit: str
    sensor: Sensor | None = None


class Contact(Model):
    """What a side has learned of a unit. It keeps the words, so later changes to the unit do not show."""

    side: Name
    number: int  # in the order of that side's own finds
    fixes: tuple[Fix, ...] = ()
    seen: str = ""
    heard: str = ""
    radio: Radio | None = None
    broken: bool = False
    traffic: str = ""

    @property
    def name(self) -> str:
        return f"Contact {self.number}"


class Track(Contact):
    target: str

    @property
    def id(self) -> str:
        return f"{self.side}/{self.name}"


class Lock(Model):
    """`flight` is the turns that its missile has still to fly. A `fresh` one has yet to meet stealth's first try."""

    unit: str
    contact: int
    seeker: Seeker
    fresh: bool = True
    flight: int | None = None


class Work(Model):
    """With no effort, it is code-breaking. One that is stopped is kept, so that starting again earns no early roll."""

    unit: str
    contact: int | None
    effort: Effort | None
    due: int
    going: bool = True
    up: bool = False
    worked: int = 0  # minutes

    @property
    def id(self) -> str:
        return f"{self.unit}/{self.effort or 'code'}/{self.contact or ''}"

    @property
    def word(self) -> str:
        what = self.effort.word if self.effort else "Code-breaking"
        return f"{what} (Contact {self.contact})" if self.contact else what


class State(Model):
    now: int = Field(ge=0)
    clock: Clock
    year: int | None
    parties: tuple[Name, ...]
    units: dict[str, Unit]
    tracks: dict[str, Track]
    locks: dict[str, Lock]  # by the unit that holds it
    works: dict[str, Work]

    def listed(self) -> list[Unit]:
        sides = (*self.parties, REFEREE)
        return sorted(self.units.values(), key=lambda unit: (sides.index(unit.side), unit.place))
