"""Dealing the other side's plan, and laying it out as objects, routes and dated changes."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.dice import Dice, Purpose, Throw
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.objects import things_of
from whitecell.games.thunder.places import Locator, locator, places_in
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.crisis.records import Deal
from whitecell.games.thunder.play.crisis.script import Alternative, Calendar, Part, Plan, Script
from whitecell.games.thunder.play.movement import RouteRow, date_changes, guide_of, set_going, set_lying_low
from whitecell.games.thunder.play.world import Register
from whitecell.games.thunder.rules.globe import miles
from whitecell.games.thunder.rules.warning_score import Call
from whitecell.games.thunder.times import dated
from whitecell.names import quoted
from whitecell.refusal import FieldPath, Refusal

_THERE_MILES = 0.1  # a force that is so near to the end of its route is there already


class Written(NamedTuple):
    """A part, and where it is in the scenario."""

    part: Part
    at: FieldPath


def parts_of(script: Script, plan: Plan, alternatives: Sequence[Written]) -> list[Written]:
    own = Written(plan, ("crisis", "plans", script.plans.index(plan)))
    return [own, Written(script, ("crisis",)), *alternatives]


def alternatives_for(script: Script, plan: Plan) -> dict[str, list[Written]]:
    """By the variation's name. One that has nothing for this plan is left out."""
    found = {
        variation.name: [
            Written(each, ("crisis", "variations", index, "one_of", place))
            for place, each in enumerate(variation.one_of)
            if each.goes_with(plan)
        ]
        for index, variation in enumerate(script.variations)
    }
    return {name: fitting for name, fitting in found.items() if fitting}


def deal(campaign: Campaign, dice: Dice) -> None:
    """Only the umpire is told of these rolls, or of anything that comes of them."""
    crisis = campaign.state.crisis
    assert crisis
    script, brief = Script.model_validate(crisis.script), crisis.known.brief

    def rolled(what: str, words: Sequence[str]) -> int:
        purpose = Purpose("GT32", Basis.HOUSE, f"The deal, {what}", "The deal", what)
        throw: Throw[int] = Throw((len(words),), lambda face: face - 1, lambda face: f"{face}, {words[face - 1]}")
        return dice.roll(purpose, throw) if len(words) > 1 else 0

    days, slips = range(script.earliest, script.latest + 1), range(-script.slip, script.slip + 1)
    plan = script.plans[rolled("plan", [each.name for each in script.plans])]
    day = days[rolled("day", [f"day {each}" for each in days])]
    slip = slips[rolled("slip of rough times", [f"{each:+} days" for each in slips])]
    alternatives = [
        fitting[rolled(f"variation {name}", [f"alternative {int(each.at[-1]) + 1}" for each in fitting])]
        for name, fitting in alternatives_for(script, plan).items()
    ]
    parts, truth = parts_of(script, plan, alternatives), Call(what=plan.what, where=plan.where, day=day)
    story = tuple(part.story for part, _ in parts if part.story)
    campaign.note(
        Step(
            "GT32", Basis.HOUSE, " ".join([f"The plan that is dealt: {truth.words}, on {brief.day_text(day)}.", *story])
        )
    )
    danger = lay_out(campaign, parts, Calendar(brief.start, day, slip))
    campaign.set(crisis=changed(crisis, script={}, deal=Deal(truth=truth, story=story, danger=danger)))


def lay_out(campaign: Campaign, parts: Sequence[Written], calendar: Calendar) -> tuple[str, ...]:
    """Gives the names of the dangerous objects. Of two routes that start together, the later part's is followed."""
    locate, register = _locator(campaign, parts), Register(campaign.state)
    for part, at in parts:
        try:
            things = things_of(part.objects, locate, campaign.rules)
        except Refusal as refusal:
            refusal.at = (*at, *refusal.at)
            raise
        for index, thing in enumerate(things):
            if register.get(thing.name):
                cause = f"Two objects are named {quoted(thing.name)}"
                raise Refusal(cause, "Give each its own name.", at=(*at, "objects", index))
            register.keep(thing)
    campaign.state = register.state()
    register, danger = Register(campaign.state), set()
    for part, at in parts:
        danger |= {thing.name for name in part.danger for thing in register.named(name, (*at, "danger"))}
    for part, at in parts:
        set_lying_low(campaign, part.lie_low, (*at, "lie_low"))
    _date_changes(campaign, parts, calendar)
    routes = [(row, (*at, "routes", index)) for part, at in parts for index, row in enumerate(part.routes)]
    for row, at in sorted(routes, key=lambda each: calendar.minute_of(each[0].start, (*each[1], "start"))):
        _set_going(campaign, row, at, calendar, locate)
    return tuple(sorted(danger))


def _locator(campaign: Campaign, parts: Sequence[Written]) -> Locator:
    places = {name: area.place for name, area in campaign.state.areas.items()}
    for part, at in parts:
        for name, text in part.places.items() if isinstance(part, Alternative) else ():
            places[name] = campaign.locate(text, (*at, "places", name))._replace(name=name)
    return locator(places)


def _date_changes(campaign: Campaign, parts: Sequence[Written], calendar: Calendar) -> None:
    rows = [(row, (*at, "changes", index)) for part, at in parts for index, row in enumerate(part.changes)]
    date_changes(
        campaign, [(changed(row, at=dated(calendar.minute_of(row.at, (*at, "at")), year=True)), at) for row, at in rows]
    )


def _set_going(campaign: Campaign, row: RouteRow, at: FieldPath, calendar: Calendar, locate: Locator) -> None:
    start = calendar.minute_of(row.start, (*at, "start"))
    arrive = dated(calendar.minute_of(row.arrive, (*at, "arrive")), year=True) if row.arrive else ""
    points = [place.point for place in places_in(row.to, locate, (*at, "to"))]
    origin = guide_of(Register(campaign.state).named(row.name, (*at, "name")), start)
    if points and all(miles(origin, point) < _THERE_MILES for point in points):
        row = RouteRow(name=row.name, stop=True)  # another part may have sent it there, and a deal must never fail
    else:
        row = changed(row, to=tuple(map(str, points)), arrive=arrive)
    set_going(campaign, [(changed(row, start=dated(start, year=True)), at)])
