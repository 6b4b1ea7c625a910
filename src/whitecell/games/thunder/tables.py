from enum import StrEnum
from typing import Annotated

from pydantic import Field

from whitecell.engine.model import Cited, Model

Percent = Annotated[int, Field(ge=0, le=100)]
Amount = Annotated[int, Field(ge=0, le=10_000)]
Positive = Annotated[float, Field(gt=0, le=100_000)]
ByFace = Annotated[tuple[Percent, ...], Field(min_length=6, max_length=6)]


class Sensor(StrEnum):
    PHOTO_OPTIC = "photo_optic"
    EO_IR = "eo_ir"
    EO = "eo"
    IR = "ir"
    RADAR = "radar"
    SIGNALS = "signals"

    @property
    def family(self) -> str:
        return self.value if self in (Sensor.RADAR, Sensor.SIGNALS) else "photo"

    @property
    def images(self) -> bool:
        return self is not Sensor.SIGNALS

    @property
    def needs_light(self) -> bool:
        return self in (Sensor.PHOTO_OPTIC, Sensor.EO)


class Payload(Cited):
    sensor: Sensor
    metres: Positive
    sea_only: bool = False
    heat: bool = False
    penetrates: bool = False
    through_smoke: bool = False
    warning: bool = False


class SatelliteType(Payload):
    rule: str = "GT1"
    also: str = ""
    revolutions: int = Field(12, ge=0, le=12, multiple_of=6)
    manoeuvres: bool = False
    swath_miles: int = Field(ge=1, le=12_000)
    dwell_hours: Amount = 0
    stealth: bool = False
    refuels: bool = False
    constellation: int = Field(1, ge=1, le=100)
    months: int = Field(0, ge=0, le=600)
    capsules: Amount = 0
    quick_film: bool = False
    troubled: bool = False

    @property
    def payload(self) -> Payload:
        return Payload(**{field: getattr(self, field) for field in Payload.model_fields})


class UavType(Cited):
    rule: str = "GT29"
    sensors: tuple[Sensor, ...] = Field(min_length=1)
    strategic: bool = False
    through_smoke: bool = False
    metres: Positive | None = None
    radar_metres: Positive | None = None
    range_miles: Positive | None = None
    knots: Positive | None = None
    endurance_hours: Positive | None = None
    station_hours: Positive | None = None
    prepare_die: int = Field(0, ge=0, le=100)
    prepare_days: int = Field(0, ge=0, le=365)
    stock: int = Field(1, ge=1, le=1000)


class UavLimits(Cited):
    rule: str = "GT29"
    radius_miles: Positive
    range_miles: Positive | None = None


class Unprinted(Cited):
    metres: Positive
    knots: Positive
    full_hours: Positive


class Scopes(Cited):
    spot_miles: Positive
    zoom_miles: Positive
    objective_hours: Amount


class Fatigue(Cited):
    percent: Amount
    radar_percent: Amount


class Orbit(Cited):
    rule: str = "GT12"
    longitude: float = Field(ge=-180, le=180)
    hour: float = Field(ge=0, lt=24)


class Climbing(Cited):
    minutes: int = Field(ge=0, le=300)


class Daylight(Cited):
    degrees: float = Field(ge=0, le=30)


class Stale(Cited):
    days: Amount


class Jamming(Cited):
    miles: float = Field(ge=0, le=500)


class Clouds(Cited):
    clear: Percent
    hazy: Percent
    partly_cloudy: Percent
    mostly_cloudy: Percent
    overcast: Percent


class Bonus(Cited):
    two: ByFace
    three: ByFace


class Hindrances(Cited):
    terrain: Percent
    oblique_terrain: Percent | None = None
    twilight: Percent
    backscatter: Percent
    edge: Percent
    vertical: Percent
    rush: Percent


class Altitude(Cited):
    steps: tuple[Percent, ...] = Field(min_length=5, max_length=5)


class ObjectClass(Cited):
    rule: str = "GT21"
    size: Amount
    detect: Positive
    recognise: Positive
    identify: Positive
    describe: Positive
    sea: bool = False
    fixed: bool = False
    words: tuple[str, ...] = ()
    types: tuple[str, ...] = ()


class Bands(Cited):
    names: tuple[str, ...] = Field(min_length=1)


class Severity(StrEnum):
    OUT = "out"
    WORN = "worn"
    LEAK = "leak"
    LOST = "lost"


class Breakdowns(Cited):
    troubled_on: int = Field(ge=1, le=101)
    severity: tuple[Severity, ...] = Field(min_length=1, max_length=100)
    out_days: Amount
    leak_percent: Percent


class Forecast(Model):
    every_days: int = Field(ge=1, le=365)
    right_in_six: int = Field(ge=0, le=6)


class Forecasts(Cited):
    with_satellite: Forecast
    without: Forecast


class Objective(Cited):
    rule: str = "GT4"
    classes: tuple[str, ...] = Field(min_length=1)


class Contacts(Cited):
    same_miles: float = Field(ge=0, le=10)
    mph: Positive
    under_way_miles: float = Field(ge=0, le=2500)
    lost_miles: float = Field(ge=0, le=2500)


class Changeable(Cited):
    steps: tuple[Annotated[int, Field(ge=-4, le=4)], ...] = Field(min_length=2, max_length=100)


class WarningScore(Cited):
    what: Amount
    where: Amount
    when: tuple[Amount, ...] = Field(min_length=1, max_length=30)
    early_day: Amount
    early_most: Amount
    false_alarm: Amount
    to_win: Amount


class Tables(Model):
    satellites: dict[str, SatelliteType]
    uavs: dict[str, UavType]
    uav_limits: dict[str, UavLimits]
    unprinted: Unprinted
    scopes: Scopes
    fatigue: Fatigue
    orbits: dict[str, Orbit]
    climbing: Climbing
    daylight: Daylight
    stale: Stale
    jamming: Jamming
    clouds: Clouds
    bonus: Bonus
    hindrances: Hindrances
    altitude: Altitude
    classes: dict[str, ObjectClass]
    bands: Bands
    breakdowns: Breakdowns
    forecasts: Forecasts
    objectives: dict[str, Objective]
    contacts: Contacts
    changeable: Changeable
    warning: WarningScore
