"""A team's DEFCON and war zones: GT10."""

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.play import plan_changes
from whitecell.games.thunder.play.campaign import Campaign
from whitecell.games.thunder.play.crisis.limits import require_no_crisis
from whitecell.games.thunder.play.events import ForTeam, TeamEvent
from whitecell.games.thunder.play.state import MOST_MILES, zone_of
from whitecell.games.thunder.play.view import View
from whitecell.names import find, listed
from whitecell.refusal import Refusal


class _Posture(Model):
    defcon: int | None = Field(None, ge=1, le=5, description="its new DEFCON")
    war_zone: str = Field("", max_length=100, description="a place to declare a war zone round")
    radius: float | None = Field(None, gt=0, le=MOST_MILES, description="the zone's radius in miles")
    lift: str = Field("", max_length=100, description="a war zone to end")


class Posture(ForTeam, _Posture, TeamEvent):
    """A team changes its DEFCON, or declares or lifts a war zone. Other teams are not told."""

    button = "Change posture"

    def named(self, view: View) -> Checked:
        require_no_crisis(view, "change its posture")
        return super().named(view)

    def read_back(self) -> str:
        parts = []
        if self.defcon:
            parts.append(f"DEFCON {self.defcon}")
        if self.war_zone:
            parts.append(f"war zone at {self.war_zone}")
        if self.lift:
            parts.append(f"{self.lift} lifted")
        if not parts:
            raise Refusal("This changes nothing", "Give a DEFCON, a war zone to declare, or one to lift.")
        return f"{listed(parts)}."

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        team = campaign.state.teams[self.team]
        zones = {zone.name: zone for zone in team.war_zones}
        if self.lift:
            del zones[find(self.lift, zones, "one of the team's war zones", at=("lift",))]
        if self.war_zone:
            place = campaign.locate(self.war_zone, ("war_zone",), self.team)
            if not (self.radius or place.radius):
                raise Refusal("The war zone's radius is missing", "Give it in miles.", rule="GT10", at=("radius",))
            zones[place.name] = zone_of(place, self.radius, 0)
        with plan_changes.moving_dates(campaign, self.team):
            campaign.keep(team, defcon=self.defcon or team.defcon, war_zones=tuple(zones.values()))
            campaign.tell(self.team, Step("GT10", Basis.PRINTED, f"Your posture is changed: {self.read_back()}"))
            plan_changes.posture_changed(campaign, self.team)
