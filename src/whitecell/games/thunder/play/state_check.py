"""Whether a campaign is still one that play could have reached, after the umpire has overridden part of it."""

from collections import Counter
from collections.abc import Iterable

from pydantic import ValidationError

from whitecell.engine.dice import Dice, Purpose, T, Throw
from whitecell.games.thunder import intervals
from whitecell.games.thunder.objects import MOST_COUNT
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.crisis.script import MOST_DAYS, Script
from whitecell.games.thunder.play.drafts import tasking_of
from whitecell.games.thunder.play.position_index import key_of
from whitecell.games.thunder.play.requests import Request
from whitecell.games.thunder.play.running_picture import contact_numbered
from whitecell.games.thunder.play.state import (
    MOST_MILES,
    Craft,
    Known,
    Mission,
    Move,
    Satellite,
    Standing,
    State,
    Task,
    Team,
    Told,
    Uav,
    Zone,
)
from whitecell.games.thunder.rules.catalogue import classes_sought
from whitecell.games.thunder.rules.findings import assess
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.report_entries import Entry
from whitecell.games.thunder.rules.routes import Route
from whitecell.games.thunder.rules.sensors import Thing, Viewing
from whitecell.games.thunder.rules.tracks import HIGHEST
from whitecell.games.thunder.rules.uavs import payload_of
from whitecell.games.thunder.times import DAY, EARLIEST, HOUR, LATEST
from whitecell.games.thunder.world_object import WorldObject
from whitecell.names import find, fold, quoted
from whitecell.refusal import Refusal

_MOST_HOURS = 100_000  # more than the ten years that any work may take
_MOST_MISSIONS = 1_000_000


def check_state(state: State, rules: Rules) -> None:
    _check_clock(state)
    if not state.sides or sorted(state.sides) != sorted(state.teams):
        raise Refusal("The sides cannot be changed by an override", "An amendment can add one.")
    for name, team in state.teams.items():
        _same("A team's name", name, team.name)
        _check_team(team, state, rules)
    _check_crisis(state)
    for name, area in state.areas.items():
        _same("An area's name", name, area.name)
        _check_zone(area)
        _between(f"The causes of backscatter at {name}", area.backscatter, 0, 10)
        _times(f"A change of weather at {name}", area.rolled_for, *(minute for minute, _ in area.skies))
    for key, satellite in state.satellites.items():
        _check_satellite(key, satellite, rules)
    for key, uav in state.uavs.items():
        _check_uav(key, uav, rules)
    for key, mission in state.missions.items():
        _check_mission(key, mission, state, rules)
        _check_progress(mission, state, rules)
    for key, mission in state.delivered.whole().items():
        _check_mission(key, mission, state, rules)
        if not (mission.findings and mission.target):
            raise Refusal(f"{key} has been delivered, so it must keep its target and its report")
    for side, known in state.lagging.items():
        _check_known(side, known, state, rules)
    _check_objects(state, rules)
    _check_sightings(state, rules)


def _same(what: str, was: object, now: object) -> None:
    if was != now:
        raise Refusal(f"{what} cannot be changed by an override", f"It must stay {was}.")


def _between(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise Refusal(f"{what} cannot be {quoted(value)}", f"It must be from {least:,} to {most:,}.")


def _times(what: str, *minutes: int | None) -> None:
    for minute in minutes:
        if minute is not None:
            _between(f"{what}, in minutes since 1970 began,", minute, EARLIEST, LATEST)


def _one_of(name: str, names: Iterable[str], what: str) -> None:
    if name not in names:
        raise Refusal(f"{quoted(name)} is not {what}", f"Write it as {find(name, names, what)}.")


def _check_point(what: str, point: Point) -> None:
    _between(f"The latitude of {what}", point.lat, -90, 90)
    _between(f"The longitude of {what}", point.lon, -180, 180)


def _check_zone(zone: Zone) -> None:
    _check_point(zone.name, zone.point)
    if not 0 < zone.radius <= MOST_MILES:
        raise Refusal(f"The radius of {zone.name} must be more than 0, and at most {MOST_MILES:,} miles")


def _check_crisis(state: State) -> None:
    if not (crisis := state.crisis):
        return
    brief = crisis.known.brief
    if brief.side not in state.teams or brief.start != state.start:
        raise Refusal("A crisis must belong to one of the teams, and start when the game does", rule="GT32")
    if any(each.name not in state.areas for each in brief.places):
        raise Refusal("Each of a crisis's places must be one of the areas", rule="GT32")
    _between("The last day of the crisis", brief.latest, 2, MOST_DAYS)
    _between("The earliest day of the crisis", brief.earliest, 2, brief.latest)
    _between("The days in a turn", brief.turn_days, 1, MOST_DAYS)
    if crisis.deal:
        _between("The day of the blow", crisis.deal.truth.day, brief.earliest, brief.latest)
        return
    try:
        Script.model_validate(crisis.script)
    except ValidationError:
        raise Refusal("The crisis would have no plans that could be dealt", rule="GT32") from None


def _check_clock(state: State) -> None:
    """A daily round is made at the start and every 24 hours after it."""
    _times("The date", state.start, state.now)
    not_begun = state.days == 0 and state.now == state.start
    if not (not_begun or (state.now >= state.start and state.days == (state.now - state.start) // DAY + 1)):
        advice = "Move the clock on by resolving, or back by rewinding."
        raise Refusal("The start, the time now and the days that have been played would not agree", advice)


def _check_team(team: Team, state: State, rules: Rules) -> None:
    for zone in (*team.watch, *team.war_zones, *team.places, *(each.over for each in team.boosters)):
        _check_zone(zone)
    for booster in team.boosters:
        _one_of(booster.type, rules.tables.satellites, "a type of satellite")
    for task in team.standing:
        _check_standing(task, team, state)
    _times(f"The end of {team.name}'s fatigue", team.tired_until)
    _between(f"The number of {team.name}'s missions", team.missions, 0, _MOST_MISSIONS)
    for number in team.urgent:
        _between(f"The number of an urgent mission of {team.name}", number, 1, team.missions)
    if not set(team.danger) <= set(team.urgent):
        raise Refusal(f"Only an urgent mission of {team.name} can have found danger", rule="GT8")


def _check_standing(task: Standing, team: Team, state: State) -> None:
    _between("The minutes between the turns of a standing task", task.every, intervals.LEAST, intervals.MOST)
    _between("The next turn of a standing task, in minutes since 1970 began,", task.next, state.now, LATEST)
    for number in task.missions:
        _between("The number of a standing task's mission", number, 1, team.missions)
    try:
        Request.model_validate(task.request)
    except ValidationError:
        raise Refusal("That standing task would no longer be a request", "Cancel it, and ask again.") from None


def _check_craft(key: str, craft: Craft) -> None:
    side, _, name = key.partition("/")
    _same(f"The side of {name}", side, craft.side)
    _same("A craft's name", name, craft.name)


def _check_orbit(name: str, kind: str, orbit: Move, rules: Rules) -> None:
    _one_of(kind, rules.tables.satellites, "a type of satellite")
    path, stationary = orbit.path, not rules.tables.satellites[kind].revolutions
    if stationary != bool(path.station):
        has = "a station" if stationary else "a track, and no station"
        raise Refusal(f"As a {kind}, {name} must have {has}", rule="GT11")
    _check_point(name, path.station or Point(0, path.longitude))
    _between(f"The minute of the day at which {name} crosses the equator", path.minute, 0, DAY)
    _between(f"The minutes that {name} runs late", path.late, -_MOST_HOURS, _MOST_HOURS)


def _check_satellite(key: str, satellite: Satellite, rules: Rules) -> None:
    _check_craft(key, satellite)
    name = satellite.name
    for orbit in filter(None, (satellite.orbit, satellite.known)):
        _check_orbit(name, satellite.type, orbit, rules)
    _times(f"A date of {name}", satellite.stale_until, satellite.out_until, satellite.expires)
    _between(f"The hours that {name} is slowed", satellite.slowed, 0, 1000)
    _between(f"The wear of {name}", satellite.wear, 0, 1000)
    _between(f"The capsules of {name}", satellite.capsules or 0, 0, 10_000)


def _check_uav(key: str, uav: Uav, rules: Rules) -> None:
    _check_craft(key, uav)
    _one_of(uav.type, rules.tables.uavs, "a type of UAV")
    _between(f"The aircraft of {uav.name}", uav.count, 0, 1000)
    if uav.base:
        _check_point(uav.name, uav.base)
    elif rules.tables.uavs[uav.type].range_miles:
        raise Refusal(f"As a {uav.type}, {uav.name} must have a base", rule="GT29")


def _check_mission(key: str, mission: Mission, state: State, rules: Rules) -> None:
    _same("A mission's side and number", key, mission.id)
    _between(
        f"The number of {mission.side}'s missions", state.teams[mission.side].missions, mission.number, _MOST_MISSIONS
    )
    if not bool(mission.target) == bool(mission.tasks) == bool(mission.objectives):
        raise Refusal(f"{key} must have a target, objectives and craft, or as other work none of them")
    if mission.target:
        _check_zone(mission.target)
    classes_sought(mission.objectives, rules)
    _between(f"The hours of {key}", mission.hours, 0, _MOST_HOURS)
    _between(f"The hours saved on {key}", mission.saved, 0, _MOST_HOURS)
    _between(f"The minutes worked on {key}", mission.worked, 0, _MOST_HOURS * HOUR)
    _between(
        f"The report of {key}", mission.report, 0, 0 if key in state.missions else state.teams[mission.side].reports
    )
    _between(f"The plans made for {key}", mission.asked, 0, _MOST_MISSIONS)
    _between(f"The minute of the day for {key}", mission.over_at or 0, 0, DAY - 1)
    _between(f"The place of {key} in the urgent queue", mission.place, int(mission.holds), _MOST_MISSIONS)
    for task in mission.tasks:
        _check_task(task, mission, state, rules)
    rows = list(mission.edits.values())
    if findings := mission.findings:
        _between(f"The hours of analysis of {key}", findings.hours, 0, _MOST_HOURS)
        _between(f"The pS of {key}", findings.sightings_percent, 0, 100)
        _between(f"The accuracy of {key}", findings.accuracy_percent, 0, 100)
        _between(f"The resolution of {key}", findings.metres, 0, 10**7)
        rows += findings.rows
    for entry in (row.entry for row in rows if row.entry):
        _check_entry(entry, rules)


def _check_task(task: Task, mission: Mission, state: State, rules: Rules) -> None:
    crafts = state.uavs if task.window else state.satellites
    _one_of(f"{mission.side}/{task.craft}", crafts, f"a craft that could fly {mission.id}")
    _times(f"A look of {mission.id}", task.at, *task.window or ())
    _between(f"The miles from {task.craft} to its target", task.offset, 0, 13_000)
    if task.window:
        _one_of(task.type, rules.tables.uavs, "a type of UAV")
        payload_of(task.type, mission.sensor, rules)
    else:
        _one_of(task.type, rules.tables.satellites, "a type of satellite")
    if task.move:
        _check_orbit(task.craft, task.type, task.move, rules)
    if task.viewing:
        _check_viewing(task.viewing, rules)


def _check_viewing(viewing: Viewing, rules: Rules) -> None:
    _times(f"The look of {viewing.name}", viewing.minute)
    _between(f"The level of {viewing.name}", viewing.level, 1, HIGHEST)
    _between(f"The share of its constellation that {viewing.name} has", viewing.company, 0.01, 1)
    for thing in viewing.things:
        _check_thing(thing, rules)


def _check_progress(mission: Mission, state: State, rules: Rules) -> None:
    """A mission in hand has a draft only after its last look, and its rolls must be able to make that draft again."""
    for band in mission.bands:
        _one_of(band, rules.tables.bands.names, "a band")
    if not mission.findings:
        return
    if mission.waiting or not (mission.tasks and all(task.viewing for task in mission.tasks)):
        raise Refusal(f"{mission.id} cannot have a draft before all its looks are made")
    assess(_KeptFaces(mission), tasking_of(mission, state, rules), rules)


class _KeptFaces(Dice):
    """A mission's rolls so far. It refuses one that its dice could not give, and takes a new one as all ones."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission

    def roll(self, purpose: Purpose, throw: Throw[T]) -> T:
        faces = self._mission.faces.get(purpose.key, tuple(1 for _ in throw.sides))
        if len(faces) != len(throw.sides):
            raise Refusal(f"The roll for {purpose.label} must have one number for each die")
        for face, sides in zip(faces, throw.sides, strict=True):
            _between(f"The roll for {purpose.label}", face, 1, sides)
        return throw.means(*faces)

    def read(self, purpose: Purpose, most: int) -> int:
        raise NotImplementedError("No rule of a mission reads a result from a book")


def _check_known(side: str, known: Known, state: State, rules: Rules) -> None:
    _between(f"The time that {side} last knew, in minutes since 1970 began,", known.now, state.start, state.now)
    for satellite in known.satellites:
        _one_of(satellite.id, [each.id for each in state.fleet_of(side)], f"a satellite of {side}")
        _check_satellite(satellite.id, satellite, rules)
    for docket in known.dockets:
        _same(f"The side of a mission that {side} knows of", side, docket.side)
    for foreign in known.foreign:
        _one_of(foreign.side, state.sides, "a side")
        _check_orbit(foreign.name, foreign.type, foreign.orbit, rules)


def _check_objects(state: State, rules: Rules) -> None:
    things = state.objects.whole().values()
    _same("The number of objects", len(things), state.population)
    names = Counter(fold(thing.name) for thing in things)
    for thing in things:
        if not thing.name or names[fold(thing.name)] > 1:
            raise Refusal(f"{quoted(thing.name)} cannot be an object's name", "Each must have one of its own.")
        _check_thing(thing, rules)
        _check_future(thing, rules)
    for route in state.old_routes.whole().values():
        _check_route("an object", route)


def _check_future(thing: WorldObject, rules: Rules) -> None:
    _between(f"The length of the formation of {thing.name}", len(thing.formation), 0, 60)
    _between(f"The length of the notes on {thing.name}", len(thing.notes), 0, 1000)
    for route in thing.routes:
        _check_route(thing.name, route)
    for change in thing.changes:
        _times(f"A change of {thing.name}", change.at)
        for band in change.bands:
            _one_of(band, rules.tables.bands.names, "a band")


def _check_route(name: str, route: Route) -> None:
    minutes = list(route.minutes)
    timed = len(minutes) == len(route.points) and minutes[0] == 0 and minutes == sorted(minutes)
    if not timed or (len(minutes) > 1) != (minutes[-1] > 0):
        raise Refusal(f"The times on the route of {name} would not fit its points", "Give it a new move instead.")
    _times(f"The route of {name}", route.start, route.end)
    for point in route.points:
        _check_point(f"the route of {name}", point)


def _check_thing(thing: Thing, rules: Rules) -> None:
    _one_of(thing.kind, rules.tables.classes, "a class of object")
    _between(f"The count of {thing.name}", thing.count, 1, MOST_COUNT)
    _check_point(thing.name, thing.point)
    for field, most in (("side", 60), ("type", 60), ("detail", 200)):
        _between(f"The length of the {field} of {thing.name}", len(getattr(thing, field)), 0, most)
    for band in (*thing.bands, *thing.trait_bands):
        _one_of(band, rules.tables.bands.names, "a band")


def _check_entry(entry: Entry, rules: Rules) -> None:
    _check_point("a sighting", entry.point)
    _times("The time of a sighting", entry.seen)
    if entry.kind:
        _one_of(entry.kind, rules.tables.classes, "a class of object")


def _check_sightings(state: State, rules: Rules) -> None:
    held: Counter[str] = Counter()
    for key, entry in state.sightings.whole().items():
        side, _, filed = key.partition("\t")
        held[side] += not entry.lost
        if entry.number and entry != contact_numbered(state, side, entry.number):
            raise Refusal("A contact must agree with its history", "Edit the report that it came from instead.")
        if bool(entry.number) != bool(state.teams[side].contacts):
            raise Refusal("The numbers of contacts cannot be changed by an override")
        _check_entry(entry, rules)
        _between("The time of a sighting, in minutes since 1970 began,", entry.seen, state.start, state.now)
        if filed != key_of(entry.point, filed.partition("/")[2]):
            raise Refusal("A sighting cannot be moved out of its square degree by an override")
    for side, team in state.teams.items():
        _same(f"The number of {side}'s sightings", held[side], team.sightings)
        tolds = state.reports.between(f"{side}\t", f"{side}\t:").values()
        _same(f"The number of {side}'s reports", len(tolds), team.reports)
        traces = state.histories.between(f"{side}\t", f"{side}\t:")
        _same(f"{side}'s last contact", max((int(key.split("\t")[1]) for key in traces), default=0), team.contacts)
        for trace in traces.values():
            _check_entry(trace, rules)
        for told in tolds:
            _check_told(told, team, rules)


def _check_told(told: Told, team: Team, rules: Rules) -> None:
    _same("The number of a report's entries", len(told.numbers), len(told.entries))
    for number in (*told.numbers, *told.lost, told.counted):
        _between("A contact's number", number, 0, team.contacts)
    _check_zone(Zone(name=told.source, point=told.searched.centre, radius=told.searched.radius))
    _times("The time of a report", told.searched.minute)
    for entry in told.entries:
        _check_entry(entry, rules)
