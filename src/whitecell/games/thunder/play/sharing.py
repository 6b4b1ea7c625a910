"""A team gives an ally one of its reports."""

import re

from pydantic import Field, model_validator

from whitecell.engine.dice import Dice
from whitecell.engine.play import Checked
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.events import MissionEvent, mission_named
from whitecell.games.thunder.play.mission_reports import blocks_of
from whitecell.games.thunder.play.running_picture import filed, report_key
from whitecell.games.thunder.play.view import View
from whitecell.names import find
from whitecell.refusal import Refusal


class Share(MissionEvent):
    """A team gives another the report of a mission, just as it got it, but without the names of its craft."""

    button = "Share a report"
    to: str = Field(max_length=60, description="the team that gets it")

    @model_validator(mode="before")
    @classmethod
    def _as_a_sentence(cls, given: object) -> object:
        """As in "share 3 with Red"."""
        if not isinstance(given, dict) or "to" in given:
            return given
        said = re.fullmatch(r"(?i)(.*\d) (?:with|to) (.+)", str(given.get("mission", ""))[:200])
        return given | {"mission": said[1], "to": said[2]} if said else given

    def named(self, view: View) -> Checked:
        side, number = mission_named(view, self.mission)
        ally = find(self.to, (each for each in view.sides if each != side), "another team", at=("to",))
        return Checked(changed(self, mission=f"{side} {number}", to=ally), f"mission {number}, shared with {ally}.")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        state, (side, _, number) = campaign.state, self.mission.rpartition(" ")
        if not (mission := state.delivered.get(self.mission)):
            raise Refusal(f"{side} has no report of mission {number}", "Share it once it is in.", at=("mission",))
        if not mission.report:
            advice = "It is from before reports could be shared. Pass its words on in a message."
            raise Refusal(f"The report of mission {number} cannot be shared", advice, at=("mission",))
        key = report_key(side, mission.report)
        own = state.reports[key]
        if self.to in own.shared_with:
            raise Refusal(f"{self.to} already has the report of mission {number}", at=("to",))
        campaign.set(reports=state.reports.having({key: changed(own, shared_with=(*own.shared_with, self.to))}))
        copy = changed(own, source=f"{side}'s mission {number}", conditions=own.open_conditions, shared_with=())
        if own.place.startswith("contact "):  # the ally has its own contact of that number
            centre = str(own.searched.centre)
            copy = changed(copy, place=centre, title=own.title.replace(f"{own.place} ({centre})", centre))
        campaign.state, told = filed(campaign.state, self.to, copy, campaign.rules)
        campaign.tell(side, Step("GT24", Basis.HOUSE, f"{self.to} has been given the report of mission {number}."))
        campaign.tell(self.to, Step("GT24", Basis.HOUSE, f"{side} shares a report with you."), blocks_of(told))
