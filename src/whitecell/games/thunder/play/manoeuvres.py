"""A team spends fuel: GT13 and GT14."""

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play import plan_changes, plans
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.consent import question_of
from whitecell.games.thunder.play.events import Answer, Event, craft_named, docket_named
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.tracks import Level
from whitecell.games.thunder.times import minute_of_day
from whitecell.refusal import Refusal


class Consent(Model):
    """The answer to a request for a manoeuvre."""

    authorise: bool = Field(description="yes to spend the fuel, or no")
    note: str = Field("", max_length=500, description="any words for the umpire")


class Authorise(Answer):
    """A team authorises the manoeuvre that a mission waits for, or declines it."""

    button = "Decide on a manoeuvre"
    decline: bool = Field(False, description="go on without that satellite")
    plan: int | None = Field(
        None, ge=1, le=1_000_000, description="the number of the plan that you are answering, which must be the latest"
    )

    def warning(self, view: View, rules: Rules) -> str:
        docket = docket_named(view, self.mission)
        return f"The manoeuvre {docket.effects}." if docket and docket.effects and not self.decline else ""

    def word(self) -> str:
        return f"manoeuvre {'declined' if self.decline else 'authorised'}"

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        mission = campaign.state.missions[self.mission]
        if not mission.waiting:
            raise Refusal(f"Mission {mission.number} needs no manoeuvre", rule="GT13")
        if self.plan not in (None, mission.asked + 1):
            question = question_of(campaign.state, mission, campaign.rules)
            advice = f"{question} That is plan {mission.asked + 1}."
            raise Refusal(f"Plan {self.plan} is not the present one", advice, rule="GT13", at=("plan",))
        plan_changes.authorise(campaign, mission, not self.decline)


class Manoeuvre(Event):
    """A team spends a tenth of a satellite's fuel. One order may change level, track and speed together."""

    button = "Manoeuvre a satellite"
    satellite: str = Field(max_length=130, description="its name")
    elevation: Level | None = Field(None, description="its new level, 1 to 5")
    over: str = Field("", max_length=100, description="a place for its new track or station to be over")
    at: str = Field("", max_length=20, description="the time of day, UTC, to pass over it; else mid-morning there")
    slow: bool = Field(False, description="slow it, for one more hour of dwell at its next look")

    def named(self, view: View) -> Checked:
        key = craft_named(
            view.satellites, self.satellite, "one of the team's satellites" if view.side else "a satellite"
        )
        return Checked(changed(self, satellite=key), f"manoeuvre by {key.partition('/')[2]}.")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        satellite = campaign.state.satellites[self.satellite]
        reason = (
            plans.why_no_manoeuvre(satellite, campaign.rules)
            if satellite.working(campaign.state.now)
            else "is out of action"
        )
        if reason:
            raise Refusal(f"{satellite.name} {reason}", rule="GT14")
        if (self.slow or self.at) and satellite.orbit.path.station:
            raise Refusal(f"{satellite.name} is stationary, so it has no passes to time or slow", rule="GT14")
        if self.at and not self.over:
            raise Refusal("This gives a time to pass, but no place", "Give the place too.", rule="GT14", at=("over",))
        images = campaign.rules.tables.satellites[satellite.type].sensor.images
        level = self.elevation if self.elevation and images else satellite.orbit.level
        if self.over:
            target = campaign.locate(self.over, ("over",), satellite.side).point
            minute = minute_of_day(self.at, ("at",)) if self.at else None
            orbit = changed(plans.over(satellite, target, minute, campaign.rules), level=level)
        else:
            orbit = plans.at_level(satellite.orbit, level, campaign.rules)
        if orbit == satellite.orbit and not self.slow:
            advice = "Give it a new elevation or a place to pass over, or slow it."
            raise Refusal(f"That would change nothing for {satellite.name}", advice)
        plan_changes.make_manoeuvres(campaign, satellite.side, {satellite.name: orbit}, slow=self.slow)
