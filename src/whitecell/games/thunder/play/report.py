"""A view, laid out for reading."""

from collections.abc import Iterator, Sequence

from whitecell.engine.document import Block, Grid, Text
from whitecell.games.thunder.intervals import interval_text
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.crisis.wording import situation_of
from whitecell.games.thunder.play.plans import dwell, passes
from whitecell.games.thunder.play.schedule import due
from whitecell.games.thunder.play.state import Booster, Docket, Move, Satellite, State, Team
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.sky import light_at
from whitecell.games.thunder.times import dated
from whitecell.names import counted, listed

STAGES = {1: "Stage I, peace", 2: "Stage II, war", 3: "Stage III, tactical combat"}


def report(view: View, rules: Rules) -> tuple[Block, ...]:
    blocks: list[Block] = [situation_of(view.crisis, view.now)] if view.crisis else []
    blocks += [block for team in view.teams.values() for block in _team(view, team, rules)]
    return (*blocks, _world(view.truth)) if view.truth else tuple(blocks)


def pass_table(heading: str, craft: Sequence[tuple[str, str, Move]], target: Point, now: int, rules: Rules) -> Block:
    """The next day's passes of each craft, given by name, type and orbit."""
    found = [
        (each.minute if spec.revolutions else 0, name, each.miles)
        for name, kind, orbit in craft
        for spec in [rules.tables.satellites[kind]]
        for each in passes(spec, orbit, target, now)
    ]
    rows = [
        (
            dated(minute) if minute else "always",
            name,
            f"{away:.0f}",
            light_at(target, minute, rules).value if minute else "-",
        )
        for minute, name, away in sorted(found)
    ]
    return Grid(heading, (("UTC", "Satellite", "Miles off", "Light"), *rows)) if rows else Text(heading, ("None.",))


def booster_text(team: Team, booster: Booster) -> str:
    what = booster.name if booster.type in booster.name else f"{booster.name} ({booster.type})"
    return f"{team.name}'s launch of {what} over {booster.over.place} awaits the umpire's consent."


def _team(view: View, team: Team, rules: Rules) -> Iterator[Block]:
    whose = "Your" if view.side else f"{team.name}'s"
    dates = due(view.truth, team.name) if view.truth else {}
    if dockets := [_docket(each, view, dates) for each in view.dockets if each.side == team.name]:
        yield Text(f"{whose} missions in hand", tuple(dockets))
    if fleet := [_satellite(each, view.now, rules) for each in view.satellites if each.side == team.name]:
        yield Grid(f"{whose} satellites", (("Satellite", "Where", "Fuel", "Notes"), *fleet))
    if uavs := [
        (each.name, each.type, str(each.count), str(each.base or "with the troops"))
        for each in view.uavs
        if each.side == team.name
    ]:
        yield Grid(f"{whose} UAVs", (("Unit", "Type", "Aircraft", "Base"), *uavs))
    yield Text(f"{whose} agency", tuple(_agency(view, team)))


def _docket(docket: Docket, view: View, dates: dict[str, int]) -> str:
    key = f"{docket.side} {docket.number}"
    drafted = view.truth and view.truth.missions[key].findings
    return f"{docket.number}. {docket.title}: {docket.status}. Expected {docket.estimate}." + (
        f" Drafted, and due {dated(dates[key])}." if drafted else ""
    )


def _satellite(satellite: Satellite, now: int, rules: Rules) -> tuple[str, ...]:
    spec, orbit = rules.tables.satellites[satellite.type], satellite.orbit
    if satellite.gone:
        return satellite.name, "-", "-", satellite.gone
    where = f"{orbit.path}, E{orbit.level}" if spec.sensor.images else str(orbit.path)
    return (
        satellite.name,
        where,
        f"{satellite.fuel}%" if spec.manoeuvres else "-",
        ", ".join(_notes(satellite, now, rules)),
    )


def _notes(satellite: Satellite, now: int, rules: Rules) -> Iterator[str]:
    if satellite.type not in satellite.name:
        yield satellite.type
    if not satellite.working(now):
        yield f"out until {dated(satellite.out_until or now)}"
    if satellite.wear:
        yield f"{counted(satellite.wear, 'step')} worse"
    if hours := dwell(satellite, rules):
        yield f"dwell {hours} h"
    if satellite.real_time:
        yield "real time"
    if satellite.capsules is not None:
        yield counted(satellite.capsules, "capsule")
    if satellite.expires is not None:
        yield f"ends {dated(satellite.expires, year=True)}"


def _agency(view: View, team: Team) -> Iterator[str]:
    zones = listed(f"{zone.name} ({zone.radius:g} miles)" for zone in team.war_zones)
    posture = f"{STAGES[view.stage]}. DEFCON {team.defcon}."
    yield f"{posture} War zones: {zones}." if zones else posture
    if team.tired_until is not None and team.tired_until > view.now and not team.on_war_footing(view.stage, None):
        yield f"The analysts are tired until {dated(team.tired_until)} (GT9)."
    yield from (booster_text(team, each) for each in team.boosters)
    for task in team.standing:
        every = interval_text(task.every)
        yield f"Standing task {task.missions[0]}: {task.title}, {every} until you cancel it. Next: {dated(task.next)}."
    if team.places:
        yield f"Your names for places: {listed(str(zone.place) for zone in team.places)}."
    if view.truth:  # a team's own report leaves it out, since the umpire may yet edit that report's items
        yield f"The running picture holds {counted(team.sightings, 'sighting')}."
    if view.truth and team.urgent:
        danger = f"{len(team.danger)} found danger"
        if team.danger:
            danger += f" ({listed(map(str, team.danger))})"
        yield f"For the evaluation: {counted(len(team.urgent), 'urgent mission')}, of which {danger} (GT8)."
    if view.truth and team.abstract:
        yield f"Communications and navigation: {team.abstract} (GT28)."


def _world(state: State) -> Block:
    skies = (f"{name}: {sky.word}." for name, area in sorted(state.areas.items()) if (sky := area.weather(state.now)))
    lines = [f"{counted(state.population, 'object')}.", *skies, f"Elsewhere the sky is {state.weather.word}."]
    if state.crisis and (deal := state.crisis.deal):
        lines += [f"The secret plan: {deal.truth.words}, on day {deal.truth.day}.", *deal.story]
    return Text("The world", tuple(lines))
