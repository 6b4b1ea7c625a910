"""The questions about a whole mission and a UAV's flight."""

from typing import ClassVar

from pydantic import Field

from whitecell.engine.document import Steps, handover
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.model import Model
from whitecell.engine.odds import Odds
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.objects import Listed, things_of
from whitecell.games.thunder.odds.mission import measures_of
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import locator, place_of
from whitecell.games.thunder.questions.analysis_time import Pace, span, work_steps
from whitecell.games.thunder.questions.coverage import Conditions, Overhead, blur_steps
from whitecell.games.thunder.questions.reliability import accuracy_steps
from whitecell.games.thunder.rules.accuracy import uav_accuracy, uav_deviation_die
from whitecell.games.thunder.rules.analysis_time import Analysis, scope_of
from whitecell.games.thunder.rules.catalogue import EVERYTHING, band_named, classes_sought, uav_named
from whitecell.games.thunder.rules.findings import assess
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.mission import Row, Ruled, Tasking, shares_of
from whitecell.games.thunder.rules.report_entries import limit_step
from whitecell.games.thunder.rules.resolution import Blur, sharpness_of
from whitecell.games.thunder.rules.sensors import (
    NOWHERE,
    Hindrance,
    Thing,
    Viewing,
    jammers_among,
    require_bands,
    sensor_steps,
)
from whitecell.games.thunder.rules.sightings import hindrances_of, lost_to_cloud, share_of
from whitecell.games.thunder.rules.sky import Light
from whitecell.games.thunder.rules.surroundings import Surroundings, amid, listening_to
from whitecell.games.thunder.rules.uavs import Fitted, payload_of, preparation, radius_covered, transit, usual_sensor
from whitecell.games.thunder.summary import figures, sightings, truth_beside
from whitecell.refusal import Refusal

_MOST_OBJECTS, _MOST_JAMMERS = 5000, 20


class _Sortie(Conditions):
    sensor: Fitted | None = Field(None, description="the UAV's sensor; else radar, if it has one")
    distance_miles: float = Field(0, ge=0, le=13_000, description="from the UAV's base to the target")
    tactical: bool = Field(False, description="the UAV flies in tactical combat")
    light: Light = Field(Light.DAY, description="the light at the target")
    hindrances: tuple[Hindrance, ...] = Field(
        (), description="hindrances besides those that follow from the other fields"
    )

    def flown(self, uav: str, hours: float, rules: Rules) -> tuple[Viewing, list[Step]]:
        name = uav_named(uav, rules, ("uav",))
        spec = rules.tables.uavs[name]
        viewing = Viewing(
            name=name,
            payload=payload_of(name, self.sensor, rules),
            hours=hours,
            **self.model_dump(include={"weather", "light", "urban", "backscatter", "hindrances"}),
        )
        steps = []
        if not self.sensor and usual_sensor(spec):
            steps.append(Step("GT29", Basis.RULING, f"With no sensor named, the {name} uses its radar"))
        least, most = preparation(spec)
        if most:
            steps.append(spec.step(f"The {name} takes {least} to {most} days to prepare"))
        return viewing, [*steps, *transit(name, self.distance_miles, hours, rules)[1]]


class _Flight(Model):
    uav: str = Field(description="Predator, Global Hawk, Outrider or Pioneer")
    hours: float = Field(gt=0, le=1000, description="its hours over the target")


class Flight(_Sortie, _Flight):
    """The sightings and accuracy of a UAV's flight."""

    title: ClassVar[str] = "UAV flight"


class _Mission(Model):
    satellites: tuple[Overhead, ...] = Field((), max_length=20, description="each satellite on the mission")
    uav: str = Field("", description="a UAV, in place of satellites")
    hours: float | None = Field(None, gt=0, le=1000, description="the UAV's hours over the target")
    objects: tuple[Listed, ...] = Field((), max_length=_MOST_OBJECTS, description="what is really there")
    objectives: tuple[str, ...] = Field((), max_length=20, description="what is looked for; else everything")
    bands: tuple[str, ...] = Field((), max_length=20, description="the bands that signals satellites listen to")
    target: str = Field("", max_length=100, description="the area's centre; without it every object is in the area")
    radius: float = Field(5, gt=0, le=2500, description="the area's radius in miles, which sets the scope")


class Mission(Pace, _Sortie, _Mission):
    """A mission's time, pS, resolution and accuracy and, with dice, its finished report."""

    title: ClassVar[str] = "Mission and its report"


def uav(asked: Flight, rules: Rules) -> Ruling:
    viewing, steps = asked.flown(asked.uav, asked.hours, rules)
    seen, right = share_of(viewing, hindrances_of(viewing, asked.rush), rules), uav_accuracy(viewing)
    die = uav_deviation_die(asked.tactical)
    deviation = Step("GT31", Basis.PRINTED, f"Each error has a deviation of d{die}")
    sharpness = (*sharpness_of(viewing, Blur(), rules).steps, *blur_steps([viewing], asked.rush))
    return Ruling(
        f"sightings {seen.percent:.0f}%, accuracy {right.percent:.0f}%",
        {"sightings_percent": seen.percent, "accuracy_percent": right.percent, "deviation_die": die},
        (*steps, *seen.steps, *right.steps, deviation, *sharpness),
    )


def mission(asked: Mission, rules: Rules) -> Ruling:
    viewings, steps = _viewings(asked, rules)
    radius, cut = radius_covered(viewings[0].name, asked.radius, rules) if asked.uav else (asked.radius, None)
    if cut:
        steps.append(cut)
    tasking = _tasking(asked, viewings, radius, rules)
    steps += work_steps(tasking.work, rules)
    steps += [step for share in shares_of(tasking, rules) for step in share.steps]
    steps += [step for each in viewings for step in sharpness_of(each, Blur(), rules).steps]
    steps += blur_steps(viewings, tasking.rush)
    tired = asked.fatigued and not tasking.work.war_footing
    steps += uav_accuracy(viewings[0]).steps if asked.uav else accuracy_steps(tasking.sensors, tired, rules)
    steps += [step for each in viewings for step in sensor_steps(each)]
    for each in (each for each in viewings if each.payload.heat and tasking.bands):
        if lost := lost_to_cloud(amid(each, Surroundings(silent=True)), rules):
            steps.append(
                rules.tables.clouds.step(f"Cloud takes {lost} off the pS of what {each.name} finds by heat alone")
            )
    steps.append(limit_step(tasking.kinds, rules))
    scope = scope_of(radius, rules)
    placed = bool(asked.target) or any(thing.point != tasking.centre for thing in tasking.viewings[0].things)
    chance = Chance(
        lambda dice: assess(dice, tasking, rules),
        measures_of(tasking, rules),
        _says,
        figures,
        aids=lambda found: (
            Steps("As rolled", tuple(step for step in found.working if step.value != 0 and step not in steps)),
            truth_beside(found),
            handover("What the team gets"),
            sightings("The report, for the team", found.rows, placed=placed),
        ),
    )
    area = rules.tables.scopes.step(f"A radius of {radius:g} miles is {scope}")
    return Ruling("mission", {"scope": scope}, (area, *steps), chance)


def _says(odds: Odds) -> str:
    return (
        f"{span(odds, 'hours')} hours, pS {span(odds, 'sightings_percent')}%, {span(odds, 'metres')} m, "
        f"accuracy {span(odds, 'accuracy_percent')}%"
    )


def _viewings(asked: Mission, rules: Rules) -> tuple[list[Viewing], list[Step]]:
    if bool(asked.uav) == bool(asked.satellites):
        raise Refusal("A mission takes satellites or one UAV", "Give one or the other.", at=("satellites",))
    if asked.uav:
        if asked.hours is None:
            raise Refusal("hours is missing", "Give the UAV's hours over the target.", rule="GT30")
        viewing, steps = asked.flown(asked.uav, asked.hours, rules)
        return [viewing], steps
    viewings = [each.viewing(asked, rules, ("satellites", index)) for index, each in enumerate(asked.satellites)]
    for index, each in enumerate(viewings):
        if each.offset > 1:
            advice = "Try a higher level, and then another track."
            raise Refusal(
                f"The target is outside the swath of {each.name}", advice, rule="GT13", at=("satellites", index)
            )
    return [each.model_copy(update={"light": asked.light, "hindrances": asked.hindrances}) for each in viewings], []


def _why_passed_over(thing: Thing, asked: Mission, centre: Point, radius: float, kinds: tuple[str, ...]) -> str:
    reasons = []
    if asked.target and (away := miles(centre, thing.point)) > radius:
        reasons.append(f"{away:,.1f} miles from the target, outside the radius of {radius:g}")
    if thing.kind not in kinds:
        reasons.append("not among the objectives")
    return ", and ".join(reasons)


def _tasking(asked: Mission, viewings: list[Viewing], radius: float, rules: Rules) -> Tasking:
    kinds, scope = classes_sought(asked.objectives or (EVERYTHING,), rules), scope_of(radius, rules)
    bands = tuple(sorted({band_named(band, rules, ("bands",)) for band in asked.bands}))
    centre = place_of(asked.target, {}, ("target",)).point if asked.target else NOWHERE
    things = things_of(asked.objects, locator({}), rules, centre)
    within = radius + rules.tables.jamming.miles
    jammers = tuple(
        sorted({each for each in jammers_among(things, "") if not asked.target or miles(centre, each) <= within})
    )
    if len(jammers) > _MOST_JAMMERS:
        cause = f"This is over the limit of {_MOST_JAMMERS} jammers in the area of one question"
        raise Refusal(cause, "Ask about a smaller area.", at=("objects",))
    judged = [(thing, _why_passed_over(thing, asked, centre, radius, kinds)) for thing in things]
    world = {"things": tuple(thing for thing, why in judged if not why), "jammers": jammers}
    analyses = []
    for each in viewings:
        require_bands(each.name, each.payload, bands)
        spec = None if asked.uav else rules.tables.satellites[each.name]
        analyses.append(
            Analysis(each.name, each.payload.sensor, scope, len(bands) or 1, bool(spec and spec.quick_film))
        )
    live = bool(asked.uav) and not rules.tables.uavs[viewings[0].name].strategic
    return Tasking(
        asked.work([] if live else analyses, len(asked.objectives) or 1)._replace(flown=bool(asked.uav)),
        tuple(listening_to(each.model_copy(update=world), bands) for each in viewings),
        centre,
        radius,
        kinds,
        bands,
        tuple(sorted({each.side for each in things} - {""})),
        asked.rush or bool(asked.saved),
        asked.tactical,
        Ruled(),
        tuple(Row(name=thing.name, truth=str(thing), note=why) for thing, why in judged if why),
    )
