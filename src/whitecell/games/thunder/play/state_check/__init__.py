"""Whether a campaign is still one that play could have reached, after the umpire has overridden part of it."""

from pydantic import ValidationError

from whitecell.games.thunder import intervals
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.crisis.script import MOST_DAYS, Script
from whitecell.games.thunder.play.requests import Request
from whitecell.games.thunder.play.state import (
    Area,
    Known,
    Standing,
    State,
    Team,
)
from whitecell.games.thunder.play.state_check.crafts import check_orbit, check_satellite, check_uav
from whitecell.games.thunder.play.state_check.missions import check_mission, check_progress
from whitecell.games.thunder.play.state_check.objects import check_objects
from whitecell.games.thunder.play.state_check.reports import check_sightings
from whitecell.games.thunder.play.state_check.values import (
    MOST_MISSIONS,
    check_point,
    check_zone,
    require_between,
    require_one_of,
    require_same,
    require_times,
)
from whitecell.games.thunder.times import DAY, LATEST
from whitecell.refusal import Refusal


def check_state(state: State, rules: Rules) -> None:
    _check_clock(state)
    if not state.sides or sorted(state.sides) != sorted(state.teams):
        raise Refusal("The sides cannot be changed by an override", "An amendment can add one.")
    for name, team in state.teams.items():
        require_same("A team's name", name, team.name)
        _check_team(team, state, rules)
    _check_crisis(state)
    for name, area in state.areas.items():
        require_same("An area's name", name, area.name)
        _check_area(area)
    for key, satellite in state.satellites.items():
        check_satellite(key, satellite, rules)
    for key, uav in state.uavs.items():
        check_uav(key, uav, rules)
    for key, mission in state.missions.items():
        check_mission(key, mission, state, rules)
        check_progress(mission, state, rules)
    for key, mission in state.delivered.whole().items():
        check_mission(key, mission, state, rules)
        if not (mission.findings and mission.target):
            raise Refusal(f"{key} has been delivered, so it must keep its target and its report")
    for side, known in state.lagging.items():
        _check_known(side, known, state, rules)
    check_objects(state, rules)
    check_sightings(state, rules)


def _check_area(area: Area) -> None:
    check_zone(area)
    for point in area.coast:
        check_point(f"the coast of {area.name}", point)
    require_between(f"The causes of backscatter at {area.name}", area.backscatter, 0, 10)
    require_times(f"A change of weather at {area.name}", area.rolled_for, *(minute for minute, _ in area.skies))


def _check_crisis(state: State) -> None:
    if not (crisis := state.crisis):
        return
    brief = crisis.known.brief
    if brief.side not in state.teams or brief.start != state.start:
        raise Refusal("A crisis must belong to one of the teams, and start when the game does", rule="GT32")
    if any(each.name not in state.areas for each in brief.places):
        raise Refusal("Each of a crisis's places must be one of the areas", rule="GT32")
    require_between("The last day of the crisis", brief.latest, 2, MOST_DAYS)
    require_between("The earliest day of the crisis", brief.earliest, 2, brief.latest)
    require_between("The days in a turn", brief.turn_days, 1, MOST_DAYS)
    if crisis.deal:
        require_between("The day of the blow", crisis.deal.truth.day, brief.earliest, brief.latest)
        return
    try:
        Script.model_validate(crisis.script)
    except ValidationError:
        raise Refusal("The crisis would have no plans that could be dealt", rule="GT32") from None


def _check_clock(state: State) -> None:
    """A daily round is made at the start and every 24 hours after it."""
    require_times("The date", state.start, state.now)
    not_begun = state.days == 0 and state.now == state.start
    if not (not_begun or (state.now >= state.start and state.days == (state.now - state.start) // DAY + 1)):
        advice = "Move the clock on by resolving, or back by rewinding."
        raise Refusal("The start, the time now and the days that have been played would not agree", advice)


def _check_team(team: Team, state: State, rules: Rules) -> None:
    for zone in (*team.watch, *team.war_zones, *team.places, *(each.over for each in team.boosters)):
        check_zone(zone)
    for booster in team.boosters:
        require_one_of(booster.type, rules.tables.satellites, "a type of satellite")
    for task in team.standing:
        _check_standing(task, team, state)
    require_times(f"The end of {team.name}'s fatigue", team.tired_until)
    require_between(f"The number of {team.name}'s missions", team.missions, 0, MOST_MISSIONS)
    for number in team.urgent:
        require_between(f"The number of an urgent mission of {team.name}", number, 1, team.missions)
    if not set(team.danger) <= set(team.urgent):
        raise Refusal(f"Only an urgent mission of {team.name} can have found danger", rule="GT8")


def _check_standing(task: Standing, team: Team, state: State) -> None:
    require_between("The minutes between the turns of a standing task", task.every, intervals.LEAST, intervals.MOST)
    require_between("The next turn of a standing task, in minutes since 1970 began,", task.next, state.now, LATEST)
    for number in task.missions:
        require_between("The number of a standing task's mission", number, 1, team.missions)
    try:
        Request.model_validate(task.request)
    except ValidationError:
        raise Refusal("That standing task would no longer be a request", "Cancel it, and ask again.") from None


def _check_known(side: str, known: Known, state: State, rules: Rules) -> None:
    require_between(f"The time that {side} last knew, in minutes since 1970 began,", known.now, state.start, state.now)
    for satellite in known.satellites:
        require_one_of(satellite.id, [each.id for each in state.fleet_of(side)], f"a satellite of {side}")
        check_satellite(satellite.id, satellite, rules)
    for docket in known.dockets:
        require_same(f"The side of a mission that {side} knows of", side, docket.side)
    for foreign in known.foreign:
        require_one_of(foreign.side, state.sides, "a side")
        check_orbit(foreign.name, foreign.type, foreign.orbit, rules)
