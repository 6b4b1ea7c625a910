"""Questions about a campaign in play. Each is answered from the asker's view."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple

from pydantic import Field

from whitecell.engine.document import Block, Grid, Text, handover
from whitecell.engine.game import Ruling
from whitecell.engine.model import Model
from whitecell.engine.play import Look
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.advice import Aim, best_tasking
from whitecell.games.thunder.play.campaign_map import Map, chart
from whitecell.games.thunder.play.crisis.wording import briefing_of
from whitecell.games.thunder.play.drafts import as_the_team_gets
from whitecell.games.thunder.play.events import ForTeam, mission_named
from whitecell.games.thunder.play.object_list import Objects, objects
from whitecell.games.thunder.play.report import pass_table
from whitecell.games.thunder.play.request_fields import Wanted
from whitecell.games.thunder.play.schedule import due
from whitecell.games.thunder.play.state import MOST_MILES, Satellite, Uav, zone_of
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.contacts import News
from whitecell.games.thunder.rules.tracks import tracks_step
from whitecell.games.thunder.rules.uavs import radius_covered
from whitecell.games.thunder.summary import figures, truth_beside
from whitecell.games.thunder.times import age, dated
from whitecell.names import counted, listed
from whitecell.refusal import Refusal, Remedy


class Options(ForTeam, Wanted):
    """Which of a team's craft can look at a target, when, and in what light."""

    title: ClassVar[str] = "What can see a place"


class Passes(Model):
    """The next day's passes over a place, with foreign ones if the team's intelligence is good."""

    title: ClassVar[str] = "Passes over a place"
    place: str = Field(max_length=100, description="latitude and longitude, MGRS, a town or a named area")


class _Beliefs(Model):
    near: str = Field("", max_length=100, description="a place, to list only what is round it")
    radius: float | None = Field(None, gt=0, le=MOST_MILES, description="in miles; else a named area's, or 100")


class Beliefs(ForTeam, _Beliefs):
    """A team's running picture: all that it believes, with the age of each sighting."""

    title: ClassVar[str] = "List of contacts"


class _History(Model):
    number: int = Field(ge=1, le=999_999_999, description="the contact's number")


class History(ForTeam, _History):
    """All that a team has been told of one contact."""

    title: ClassVar[str] = "A contact's history"


class Draft(Model):
    """For the umpire: a mission's working, the truth beside its report, and just what the team gets."""

    title: ClassVar[str] = "A draft's working"
    mission: str = Field(max_length=80, description='its team and number, as "Blue 3"')


class Briefing(Model):
    """What a team was told at the start of its crisis."""

    title: ClassVar[str] = "The briefing"


class Offer(NamedTuple):
    """What one craft could do about a target. `move` is any manoeuvre that it would take."""

    craft: str
    text: str
    able: bool = True
    move: str = ""


def offers(view: View, side: str, want: plans.Want, rules: Rules) -> Iterator[Offer]:
    own = replace(view, dockets=tuple(each for each in view.dockets if each.side == side))
    crafts: list[Satellite | Uav] = [*view.satellites, *view.uavs]
    for craft in (each for each in crafts if each.side == side):
        try:
            if isinstance(craft, Uav):
                task = plans.flight_for(own, craft, want.target, rules.tables.unprinted.full_hours, rules)
                _, cut = radius_covered(craft.type, want.target.radius, rules)
                flight = f"{plans.task_text(task, None, want.target, rules)}."
                yield Offer(craft.name, f"{flight} {cut.text}." if cut else flight)
            else:
                task = plans.task_for(craft, want, view.now, rules)
                move = plans.move_text(craft, task.move, want.target) if task.move else ""
                yield Offer(craft.name, f"{plans.task_text(task, craft, want.target, rules)}.", move=move)
        except Refusal as refusal:
            cause = refusal.cause if craft.name in refusal.cause else f"{craft.name}: {refusal.cause}"
            yield Offer(craft.name, f"{cause}.", able=False)


def options(view: View, asked: Options, rules: Rules) -> Ruling:
    side, want = view.team_named(asked.team), asked.want(view, rules)
    found = list(offers(view, side, want, rules))
    lines = [f"{each.text} It needs your word to {each.move}." if each.move else each.text for each in found]
    able = [each.craft for each in found if each.able and not each.move]
    headline = f"{len(able)} of {side}'s craft can look at {want.target.place} with no manoeuvre"
    return Ruling(headline, {"able": able}, (tracks_step(rules),), aids=(Text("", tuple(lines)),))


def passes(view: View, asked: Passes, rules: Rules) -> Ruling:
    place = view.locate(asked.place, ("place",))
    own = [
        (each.name if view.side else each.id, each.type, each.orbit)
        for each in view.satellites
        if each.working(view.now)
    ]
    aids = [pass_table("Your satellites" if view.side else "All satellites", own, place.point, view.now, rules)]
    if view.side and view.teams[view.side].intelligence:
        foreign = [(each.name, each.type, each.orbit) for each in view.foreign]
        aids.append(pass_table("Foreign satellites, as last worked out (GT15)", foreign, place.point, view.now, rules))
    return Ruling(f"Passes over {place}", {}, (tracks_step(rules),), aids=tuple(aids))


def picture(view: View, asked: Beliefs, rules: Rules) -> Ruling:
    side = view.team_named(asked.team)
    zone = zone_of(view.locate(asked.near, ("near",)), asked.radius, 100) if asked.near else None
    contacts = view.contacts(side, zone)
    held, lost = [each for each in contacts if not each.lost], sorted(each.number for each in contacts if each.lost)
    rows = [(str(each.number), str(each.point), age(view.now - each.seen), each.text) for each in held]
    aids: tuple[Block, ...] = (Grid("", (("Contact", "Position", "Age", "Sighting"), *rows)),) if rows else ()
    if lost:
        aids += (Text("", (f"Not seen again, and so left out: contact {listed(map(str, lost))}.",)),)
    return Ruling(
        f"{side}'s picture at {dated(view.now)}: {counted(len(held), 'sighting')}",
        {
            "sightings": [each.model_dump(include={"number", "point", "text", "seen"}) for each in held],
            "not_seen_again": lost,
        },
        (),
        aids=aids,
    )


def history(view: View, asked: History, rules: Rules) -> Ruling:
    side = view.team_named(asked.team)
    if not (traces := sorted(view.history(side, asked.number), key=lambda each: each.seen)):
        raise Refusal(f"{side} has no contact {asked.number}", "Its picture lists those that it has.", at=("number",))
    lines = [
        f"{dated(each.seen)}, {each.source}: {each.news}."
        if each.news is News.LOST
        else f"{dated(each.seen)}, {each.source}: {each.news}, at {each.point}: {each.text}."
        for each in traces
    ]
    result = {"history": [each.model_dump(exclude={"kind", "sought"}) for each in traces]}
    return Ruling(f"{side}'s contact {asked.number}", result, (), aids=(Text("", tuple(lines)),))


def briefing(view: View, asked: Briefing, rules: Rules) -> Ruling:
    if not view.crisis:
        raise Refusal("You have no briefing, since you have no crisis to warn of", rule="GT32")
    return Ruling("The briefing", {}, (), aids=tuple(briefing_of(view.crisis.brief, rules)))


def draft(view: View, asked: Draft, rules: Rules) -> Ruling:
    state = view.truth
    assert state
    side, number = mission_named(view, asked.mission)
    key = f"{side} {number}"
    mission = state.missions.get(key) or state.delivered.get(key)
    if not (mission and mission.findings):
        advice = "A mission is drafted at its last pass. Your report lists those in hand."
        raise Refusal(f"{key} has no draft", advice, at=("mission",), remedies=[Remedy("Move the clock on", "resolve")])
    when = f"due {dated(due(state, side)[key])}" if key in state.missions else "delivered"
    looks = [f"{each.name}: {each.light}, {each.weather.word}." for task in mission.tasks if (each := task.viewing)]
    aids: list[Block] = [Text("At the target", tuple(looks))] if looks else []
    aids += [
        truth_beside(mission.findings),
        handover(f"What {side} gets"),
        *as_the_team_gets(state, mission, rules),
    ]
    result = mission.findings.model_dump(exclude={"working"})
    return Ruling(f"{key}, {when}: {figures(mission.findings)}", result, mission.findings.working, aids=tuple(aids))


LOOKS = (
    Look("options", Options, options),
    Look("best-tasking", Aim, best_tasking, advice=True),
    Look("passes", Passes, passes),
    Look("picture", Beliefs, picture),
    Look("map", Map, chart),
    Look("contact", History, history),
    Look("briefing", Briefing, briefing),
    Look("objects", Objects, objects, umpires=True),
    Look("draft", Draft, draft, umpires=True),
)
