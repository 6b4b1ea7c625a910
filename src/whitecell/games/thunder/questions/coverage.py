"""The questions about what a satellite covers, and how sharply."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from whitecell.engine.document import Grid
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Place, place_of
from whitecell.games.thunder.questions.analysis_time import span
from whitecell.games.thunder.rules.catalogue import satellite_named
from whitecell.games.thunder.rules.resolution import Blur, hazed, roll_blur, sharpness_of
from whitecell.games.thunder.rules.sensors import Viewing
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.rules.tracks import (
    ORBIT_HELP,
    Level,
    Path,
    approaches,
    level_of,
    path_of,
    reach,
    swath_steps,
)
from whitecell.games.thunder.tables import SatelliteType
from whitecell.games.thunder.times import DAY, HOUR
from whitecell.refusal import FieldPath


class Craft(Model):
    satellite: str = Field(description="its type, such as KH-12")
    elevation: Level | None = Field(None, description="its level, 1 to 5; a signals satellite needs none")

    def known(self, rules: Rules, at: FieldPath) -> tuple[str, SatelliteType, int]:
        name = satellite_named(self.satellite, rules, at)
        spec = rules.tables.satellites[name]
        return name, spec, level_of(name, spec, self.elevation, at)


class Overhead(Craft):
    offset_miles: float = Field(0, ge=0, le=13_000, description="the target's distance from its track or station")
    constellation: int | None = Field(None, ge=1, le=500, description="how many Tselina Is work, if not all eight")

    def viewing(self, conditions: "Conditions", rules: Rules, at: FieldPath) -> Viewing:
        name, spec, level = self.known(rules, at)
        return Viewing(
            name=name,
            payload=spec,
            level=level,
            offset=self.offset_miles / (reach(spec, level) or 1e-9),
            company=min(1, (self.constellation or spec.constellation) / spec.constellation),
            weather=conditions.weather,
            urban=conditions.urban,
            backscatter=conditions.backscatter,
        )


class Conditions(Model):
    weather: Weather = Field(Weather.CLEAR, description="the sky over the target")
    urban: bool = Field(False, description="the target is near a city")
    backscatter: int = Field(0, ge=0, le=10, description="how many causes of backscatter lie within 1 km")
    rush: bool = Field(False, description="the analysis is rushed")


class Picture(Conditions, Overhead):
    """The resolution of one satellite's look at a target."""

    title: ClassVar[str] = "Sharpness of a picture"


class Cover(Craft):
    """How near a satellite comes to a target in a day, whatever the light, and whether it sees it."""

    title: ClassVar[str] = "Can it see the target?"
    orbit: str = Field("", description=ORBIT_HELP)
    station: str = Field("", description="the place that a stationary satellite is over")
    target: str = Field(max_length=100, description="latitude and longitude, MGRS or a town")


@dataclass(frozen=True)
class Resolved:
    metres: float


def covering(spec: SatelliteType, level: int, offset: float) -> tuple[dict[str, float | bool], tuple[Step, ...]]:
    half = reach(spec, level)
    text = f"It sees {half:g} miles to each side, and the target is {offset:g} away"
    return {"swath_miles": round(2 * half), "covered": offset <= half}, (
        *swath_steps(spec, level),
        Step("GT11", Basis.PRINTED, text),
    )


def blur_steps(viewings: list[Viewing], rush: bool) -> list[Step]:
    smog = "two near this city" if any(each.urban for each in viewings) else "none away from a city"
    steps = []
    if any(map(hazed, viewings)):
        steps.append(Step("GT20", Basis.PRINTED, f"Haze, by a d6: one step worse on 3 to 6, and otherwise {smog}"))
    if rush and any(each.payload.sensor.images for each in viewings):
        steps.append(Step("GT20", Basis.PRINTED, "A rush, by a d6: one step worse on 1 to 3, and otherwise two"))
    return steps


def resolution(asked: Picture, rules: Rules) -> Ruling:
    _, spec, level = asked.known(rules, ("satellite",))
    result, steps = covering(spec, level, asked.offset_miles)
    if not result["covered"]:
        return Ruling("out of view", result, steps)
    viewing = asked.viewing(asked, rules, ("satellite",))
    chance = Chance(
        lambda dice: Resolved(sharpness_of(viewing, roll_blur(dice, [viewing], asked.rush, "Picture"), rules).metres),
        measures=("metres",),
        says_odds=lambda odds: f"{span(odds, 'metres')} m",
        says_outcome=lambda outcome: f"{outcome.metres:g} m",
    )
    working = (*steps, *sharpness_of(viewing, Blur(), rules).steps, *blur_steps([viewing], asked.rush))
    return Ruling("resolution", result, working, chance)


def cover(asked: Cover, rules: Rules) -> Ruling:
    name, spec, level = asked.known(rules, ("satellite",))
    target = place_of(asked.target, {}, ("target",))
    station = place_of(asked.station, {}, ("station",)).point if asked.station else None
    path = path_of(name, spec, asked.orbit, station, rules, ("orbit",))
    near = approaches(path, spec.revolutions, target.point)
    offset = round(near[0].miles, 1)
    result, steps = covering(spec, level, offset)
    times = sorted((each.minute, each.miles) for each in near if each.miles <= reach(spec, level) and not station)
    rows = [(f"{minute // HOUR:02d}:{minute % HOUR:02d}", f"{away:.0f}") for minute, away in times]
    orbits = (
        [] if station else [rules.tables.orbits[path.name.removeprefix("Orbit ")].step(f"{name} follows {path.name}")]
    )
    verdict = "covered" if result["covered"] else "out of view"
    return Ruling(
        f"{target} is {verdict}: {offset:g} miles from the {'station' if station else 'track'}",
        result | {"offset_miles": offset},
        (*orbits, *steps),
        aids=(Grid("Passes, every day", (("UTC", "Miles from the track"), *rows)),) if rows else (),
        picture=lambda _: _picture(name, spec, level, path, target),
    )


def _picture(name: str, spec: SatelliteType, level: int, path: Path, target: Place) -> str:
    from whitecell.games.thunder.picture.chart import Chart, Mark, drawn
    from whitecell.games.thunder.picture.shapes import Sweep

    sweep = Sweep(name, 0, path, spec.revolutions, reach(spec, level), path.minute, path.minute + DAY)
    return drawn(Chart(f"{name}, {path.name}: one day's cover", [sweep], [Mark(target.point, target.name, "target")]))
