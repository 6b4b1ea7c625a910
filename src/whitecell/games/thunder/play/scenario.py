"""The start of a campaign, and changes to it."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.collection import Collection
from whitecell.engine.play import Change
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.objects import MOST_OBJECTS, Listed, things_of
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.campaign import Campaign
from whitecell.games.thunder.play.crisis.opening import open_crisis
from whitecell.games.thunder.play.crisis.script import Script
from whitecell.games.thunder.play.forces import BLUFOR, Additions, add
from whitecell.games.thunder.play.movement import ChangeRow, RouteRow, date_changes, set_going, set_lying_low
from whitecell.games.thunder.play.plan_changes import posture_changed, replan
from whitecell.games.thunder.play.state import State, Uav
from whitecell.games.thunder.play.view import locator_for
from whitecell.games.thunder.play.world import filed_as
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.times import minute_of
from whitecell.games.thunder.world_object import WorldObject
from whitecell.names import match
from whitecell.refusal import Refusal

_STOCKS = (
    ("Global Hawk Edwards", "Global Hawk", Point(34.905, -117.884), 2),
    ("Global Hawk Eglin", "Global Hawk", Point(30.483, -86.525), 1),
    ("Predator CINCLANT", "Predator", Point(36.937, -76.289), 4),
    ("Predator CINCPAC", "Predator", Point(21.386, -157.907), 4),
)


class Amendment(play.Amendment, Additions):
    pass


class Scenario(play.Scenario, Additions):
    start: str = "1 January 2000"
    stage: int = Field(1, ge=1, le=3)
    weather: Weather = Weather.CLEAR
    objects: tuple[Listed, ...] = Field((), max_length=MOST_OBJECTS)
    changeable: bool = False
    routes: tuple[RouteRow, ...] = Field((), max_length=MOST_OBJECTS)
    changes: tuple[ChangeRow, ...] = Field((), max_length=MOST_OBJECTS)
    lie_low: tuple[str, ...] = Field((), max_length=MOST_OBJECTS, description="what hides from expected passes")
    crisis: Script | None = None


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    start = minute_of(scenario.start, ("start",))
    campaign = Campaign(State(start=start, now=start, stage=scenario.stage, weather=scenario.weather), rules)
    campaign.set(changeable=scenario.changeable)
    add(campaign, scenario)
    if not campaign.state.sides:
        raise Refusal(
            "The scenario has no teams", "List their satellites, as the sample scenario does.", at=("satellites",)
        )
    if (side := match(BLUFOR, campaign.state.sides)) and not any(
        rules.tables.uavs[each.type].strategic for each in campaign.state.uavs.values()
    ):
        for name, kind, base, count in _STOCKS:
            campaign.keep(Uav(name=name, side=side, type=kind, base=base, count=count))
    populate(campaign, things_of(scenario.objects, locator_for(campaign.state, None), rules))
    if scenario.routes:
        set_going(campaign, [(row, ("routes", index)) for index, row in enumerate(scenario.routes)])
    if scenario.changes:
        date_changes(campaign, [(row, ("changes", index)) for index, row in enumerate(scenario.changes)])
    if scenario.lie_low:
        set_lying_low(campaign, scenario.lie_low, ("lie_low",))
    if scenario.crisis:
        open_crisis(campaign, scenario.crisis)
    campaign.note(
        Step(
            "GT12",
            Basis.HOUSE,
            "The tracking map and several tables are stand-ins, which you can replace with house rules.",
        )
    )
    return campaign.change()


def amend(state: State, amendment: Amendment, rules: Rules) -> Change[State]:
    """An override may have changed anything, so every object is filed again and every plan made again."""
    campaign, things = Campaign(state, rules), list(state.objects.whole().values())
    populate(campaign, things)
    add(campaign, amendment)
    campaign.catch_up(
        side for side, known in state.lagging.items() if list(known.satellites) != campaign.state.fleet_of(side)
    )
    for side in campaign.state.sides:
        posture_changed(campaign, side)
        replan(campaign, side, {each.name for each in campaign.state.fleet_of(side)})
    return campaign.change()


def populate(campaign: Campaign, things: Sequence[WorldObject]) -> None:
    campaign.set(objects=Collection({filed_as(thing): thing for thing in things}), population=len(things))
