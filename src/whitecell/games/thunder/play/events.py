"""The kinds of event. A team's is checked against its view, and names no one else's craft or missions."""

import re
from abc import abstractmethod
from typing import Self

from pydantic import Field

from whitecell.engine import events
from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.play import Change, Checked
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.state import Docket, Satellite, State, Uav
from whitecell.games.thunder.play.view import View
from whitecell.names import find, listed, match, quoted
from whitecell.refusal import Refusal


class Event(events.Event):
    def checked(self, view: View, rules: Rules) -> Checked:
        named = self.understood(view, rules).named(view)
        assert isinstance(named.value, Event)
        return named._replace(warning=named.value.warning(view, rules))

    def happen(self, state: State, rules: Rules, dice: Dice) -> Change[State]:
        campaign = Campaign(state, rules)
        self.carry_out(campaign, dice)
        return campaign.change()

    def understood(self, view: View, rules: Rules) -> Self:
        """With what a player would think goes without saying."""
        return self

    def named(self, view: View) -> Checked:
        """With its team, mission or craft named in full, and its read-back."""
        return Checked(self, "")

    def warning(self, view: View, rules: Rules) -> str:
        """What it would do that its sender may not mean."""
        return ""

    @abstractmethod
    def carry_out(self, campaign: Campaign, dice: Dice) -> None: ...


class ForTeam(Model):
    """Listed first among an event's bases, so that the field comes last among its words."""

    team: str = Field("", description="the team that it is for, when the umpire enters it")


class TeamEvent(Event):
    def named(self, view: View) -> Checked:
        return Checked(changed(self, team=view.team_named(self.model_dump()["team"])), self.read_back())

    @abstractmethod
    def read_back(self) -> str: ...


class MissionEvent(Event):
    """Once checked, `mission` is the id of one that is in hand."""

    mission: str = Field(max_length=80, description='its number, to which the umpire adds the team: "Blue 3"')

    def in_hand(self, view: View) -> "MissionEvent":
        side, number = mission_named(view, self.mission)
        numbers = [str(each.number) for each in view.dockets if each.side == side]
        if str(number) not in numbers:
            advice = f"Those in hand are {listed(numbers)}." if numbers else "It has none in hand."
            raise Refusal(f"{side} has no mission {number} in hand", advice, at=("mission",))
        return changed(self, mission=f"{side} {number}")


class Answer(MissionEvent):
    """A team's word on one of its missions."""

    def named(self, view: View) -> Checked:
        event = self.in_hand(view)
        return Checked(event, f"mission {event.mission.split()[-1]}, {self.word()}.")

    def word(self) -> str:
        return type(self).__name__.lower()


def mission_named(view: View, text: str) -> tuple[str, int]:
    if not (read := re.fullmatch(r"(.*?)[ /-]*(?:mission )?(?<!\d)(\d{1,9})", text, re.IGNORECASE)):
        advice = "Give its number." if view.side else 'Give its team and number, as "Blue 3".'
        raise Refusal(f"{quoted(text)} is not a mission", advice, at=("mission",))
    if not (read[1] or view.side):
        raise Refusal(f"It is not clear whose mission {read[2]} is", f'Write it as "{view.sides[0]} {read[2]}".')
    return view.team_named(read[1]), int(read[2])


def docket_named(view: View, text: str) -> Docket | None:
    named = mission_named(view, text)
    return next((each for each in view.dockets if (each.side, each.number) == named), None)


def craft_named(crafts: tuple[Satellite | Uav, ...], name: str, what: str) -> str:
    """Its id. Where two teams use one name, it is written TEAM/NAME."""
    ids = [each.id for each in crafts if match(name, [each.name, each.id])]
    if len(ids) > 1:
        raise Refusal(f"{quoted(name)} could be {listed(ids, 'or')}", "Write the one that you mean.")
    return ids[0] if ids else find(name, (each.name for each in crafts), what)
