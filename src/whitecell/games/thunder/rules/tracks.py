"""The stand-in tracking map, and what a satellite covers: GT11, GT12 and GT14."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step, total
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.rules.globe import Point, miles, wrapped
from whitecell.games.thunder.tables import SatelliteType
from whitecell.games.thunder.times import DAY, HOUR
from whitecell.names import find
from whitecell.refusal import FieldPath, Refusal

HIGHEST = 5
REVOLUTION = 2 * HOUR
OWN_TRACK = "Own track"
ORBIT_HELP = "1 or 2, the two standard tracks over the poles; by day, each passes over the gaps that the other leaves"
SLOWING_DELAY = HOUR
_MID_MORNING = 10.5 * HOUR  # local time, as on the two standard orbits
_TURN = 360 / DAY  # degrees of longitude a minute
_STRIDE = 10  # minutes between the samples that bracket a nearest approach
Level = Annotated[int, Field(ge=1, le=HIGHEST), BeforeValidator(lambda level: str(level).lstrip("Ee"))]


class Path(Model):
    """A station, or a track that crosses the equator northward at this longitude and minute of the day.

    `late` is how many minutes manoeuvres have added to `minute` since the craft was put on this track.
    """

    name: str
    longitude: float = 0
    minute: float = 0
    station: Point | None = None
    late: int = 0

    def __str__(self) -> str:
        if not self.late:
            return self.name
        return f"{self.name}, {abs(self.late)} min {'late' if self.late > 0 else 'early'}"


class Approach(NamedTuple):
    miles: float
    minute: int  # of the day


def swath_steps(spec: SatelliteType, level: int) -> tuple[Step, ...]:
    if not spec.sensor.images:
        return (Step(spec.rule, spec.basis, "Swath in miles", spec.swath_miles),)
    full = Step(spec.rule, spec.basis, "Swath in miles at E5", spec.swath_miles)
    lost = min(100 * (HIGHEST - level), spec.swath_miles)
    return (full, Step("GT11", Basis.PRINTED, f"At E{level}", -lost)) if lost else (full,)


def tracks_step(rules: Rules) -> Step:
    house = any(orbit.basis is Basis.HOUSE for orbit in rules.tables.orbits.values())
    return Step("GT12", Basis.HOUSE if house else Basis.USER, "Each track repeats every day")


def reach(spec: SatelliteType, level: int) -> float:
    """How far from its track or station a satellite sees."""
    return total(swath_steps(spec, level)) / 2


def level_of(name: str, spec: SatelliteType, level: int | None, at: FieldPath) -> int:
    if level is None and spec.sensor.images:
        raise Refusal(f"The elevation of {name} is missing", "Give one from 1 to 5.", rule="GT11", at=at)
    return level or HIGHEST


def path_of(name: str, spec: SatelliteType, orbit: str, station: Point | None, rules: Rules, at: FieldPath) -> Path:
    if not spec.revolutions:
        if station is None or orbit:
            raise Refusal(f"{name} is stationary", "Give its station, and no orbit.", rule="GT11", at=at)
        return stationed(station)
    orbits = rules.tables.orbits
    if station or not orbit:
        advice = f"Give it no station, and its orbit: {ORBIT_HELP}."
        raise Refusal(f"{name} follows a track", advice, rule="GT12", at=at)
    key = find(orbit.casefold().removeprefix("orbit"), sorted(orbits), "an orbit", rule="GT12", at=at)
    return Path(name=f"Orbit {key}", longitude=orbits[key].longitude, minute=orbits[key].hour * HOUR)


def stationed(station: Point) -> Path:
    return Path(name=str(station), station=station)


def path_over(target: Point, minute: int) -> Path:
    """A track that passes over the target at this minute of the day, in its first revolution."""
    south = target.lat < 0
    after = (180 - target.lat if south else target.lat) / 360 * REVOLUTION
    longitude = wrapped(target.lon + after * _TURN + (180 if south else 0))
    return Path(name=OWN_TRACK, longitude=longitude, minute=(minute - after) % DAY)


def path_for(spec: SatelliteType, target: Point, minute: int | None) -> Path:
    """A station above the target, or a track over it at this minute of the day, or else in its mid-morning."""
    if not spec.revolutions:
        return stationed(target)
    return path_over(target, round(_MID_MORNING - target.lon * 4) % DAY if minute is None else minute)


def delayed(path: Path, minutes: int) -> Path:
    """Over the same ground, but so much later. A station has no passes to delay."""
    if path.station:
        return path
    return path.model_copy(update={"minute": (path.minute + minutes) % DAY, "late": path.late + minutes})


def climbing_delay(level: int, new_level: int, rules: Rules) -> int:
    """The minutes by which a change of level delays a craft's passes. Going down makes them earlier."""
    return (new_level - level) * rules.tables.climbing.minutes


def beneath(path: Path, minute: float) -> Point:
    if path.station:
        return path.station
    since = (minute - path.minute) % DAY
    angle = (since / REVOLUTION * 360 + 90) % 360 - 90
    if angle > 90:  # it has crossed the pole, and is going south
        return Point(180 - angle, wrapped(path.longitude - since * _TURN + 180))
    return Point(angle, wrapped(path.longitude - since * _TURN))


def on_line(path: Path, revolutions: int, minute: float) -> bool:
    """A six-revolution craft uses only the first, third and later odd revolutions."""
    return revolutions != 6 or (minute - path.minute + 1e-6) % (2 * REVOLUTION) <= REVOLUTION + 2e-6


def approaches(path: Path, revolutions: int, target: Point) -> tuple[Approach, ...]:
    """Each time in a day that the satellite is at its nearest, nearest first."""
    if path.station:
        return (Approach(round(miles(path.station, target), 1), 0),)
    minutes = [path.minute + since for since in range(0, DAY, _STRIDE)]
    away = [miles(beneath(path, each), target) if on_line(path, revolutions, each) else 1e9 for each in minutes]
    lows = [minutes[n] for n in range(len(away)) if away[n - 1] > away[n] <= away[(n + 1) % len(away)]]
    return tuple(sorted(nearest(path, revolutions, target, minute, _STRIDE) for minute in lows))


def nearest(path: Path, revolutions: int, target: Point, minute: float, within: float) -> Approach:
    """The nearest approach within so many minutes of this one."""

    def away(when: float) -> float:
        # Off its line a craft sees nothing, and the slope leads the search back on to it.
        return miles(beneath(path, when), target) if on_line(path, revolutions, when) else 1e9 + abs(when - minute)

    best = _lowest(away, minute - within, minute + within)
    return Approach(round(min(away(best - 1e-4), away(best), away(best + 1e-4)), 1), round(best) % DAY)


def _lowest(height: Callable[[float], float], low: float, high: float) -> float:
    while high - low > 1e-4:
        left, right = high - (high - low) * 0.55, low + (high - low) * 0.55
        low, high = (low, right) if height(left) < height(right) else (left, high)
    return (low + high) / 2
