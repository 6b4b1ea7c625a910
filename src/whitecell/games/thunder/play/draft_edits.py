"""The umpire's hand in a mission before its report is due."""

from collections.abc import Sequence
from itertools import count
from operator import not_

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.play import Checked
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Locator
from whitecell.games.thunder.play import plan_changes
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.drafts import redraft
from whitecell.games.thunder.play.events import MissionEvent, mission_named
from whitecell.games.thunder.play.state import Mission
from whitecell.games.thunder.play.view import View, locator_for
from whitecell.games.thunder.rules.catalogue import class_in
from whitecell.games.thunder.rules.mission import Row, Ruled
from whitecell.games.thunder.rules.report_entries import Entry, as_printed
from whitecell.games.thunder.rules.sky import Light, Weather
from whitecell.games.thunder.summary import figures, in_order, truth_beside
from whitecell.names import counted, find
from whitecell.refusal import Refusal, Remedy


class _Edit(MissionEvent):
    def named(self, view: View) -> Checked:
        return Checked(self.in_hand(view), "")

    def drafted(self, campaign: Campaign) -> Mission:
        mission = campaign.state.missions[self.mission]
        if not mission.findings:
            wait = Remedy("Move the clock on", "resolve")
            raise Refusal(f"{mission.id} has no draft yet", "It is drafted at its last pass.", remedies=[wait])
        return mission


def _show(campaign: Campaign, mission: Mission) -> None:
    assert mission.findings
    campaign.note(
        Step("", Basis.UMPIRE, f"{mission.id} is redrafted: {figures(mission.findings)}."),
        [truth_beside(mission.findings)],
    )


class Assess(Ruled, _Edit):
    """You change a step of a drafted mission. It is drafted again with the same dice."""

    button = "Change a step of a draft"
    weather: Weather | None = Field(None, description="the weather at its passes")
    light: Light | None = Field(None, description="the light at its passes")
    urban: bool | None = Field(None, description="the target is near a city")
    backscatter: int | None = Field(None, ge=0, le=10, description="causes of backscatter over the whole target")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        mission, given = self.drafted(campaign), {field: value for field, value in self if value is not None}
        ruled = {field: given.pop(field) for field in Ruled.model_fields if field in given}
        del given["mission"]
        if not (ruled or given):
            raise Refusal("This changes nothing", "Give a step's figure, such as the sightings, or the weather.")
        if self.backscatter is not None:
            given["in_backscatter"] = ()
        tasks = tuple(changed(task, viewing=changed(task.viewing, **given)) for task in mission.tasks if task.viewing)
        _show(campaign, redraft(campaign, changed(mission, tasks=tasks, ruled=changed(mission.ruled, **ruled)), dice))


class Word(_Edit):
    """You reword, move or strike an item of a draft or a held report or, with no item, add one."""

    button = "Edit an item"
    item: int | None = Field(None, ge=1, le=1_000_000, description="its number in the draft")
    text: str = Field("", max_length=500, description="what the team reads")
    position: str = Field("", max_length=100, description="where it is said to be")
    strike: bool = Field(False, description="leave the item out")
    restore: str = Field(
        "", max_length=200, exclude_if=not_, description="an object's true name, to undo your edit of its item"
    )

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        mission = self.drafted(campaign)
        assert mission.findings
        if self.restore:
            if self.item or self.text or self.position or self.strike:
                raise Refusal("An item cannot be restored and changed at once", "Give only its object's name.")
            name = find(self.restore, mission.edits, "an object whose item you have changed", at=("restore",))
            edits = {each: row for each, row in mission.edits.items() if each != name}
            _show(campaign, redraft(campaign, changed(mission, edits=edits), dice))
            return
        sent = in_order(mission.findings.rows)
        minute, locate = max(task.at for task in mission.tasks), locator_for(campaign.state, None)
        entry = self.entry_among([entry for _, entry in sent], minute, locate, campaign.rules)
        if self.item is None:
            number = next(each for each in count(len(mission.edits)) if f"\t{each}" not in mission.edits)
            row = Row(name=f"\t{number}", truth="your own entry", entry=entry, note="added")
        else:
            row = changed(sent[self.item - 1][0], entry=entry, note="your words" if entry else "struck")
        _show(campaign, redraft(campaign, changed(mission, edits=mission.edits | {row.name: row}), dice))

    def entry_among(self, entries: Sequence[Entry], minute: int, locate: Locator, rules: Rules) -> Entry | None:
        """The item as it is to be, or None if it is struck. A new one was seen at `minute`."""
        point = as_printed(locate(self.position, ("position",)).point) if self.position else None
        kind = class_in(self.text, rules)
        if self.item is None:
            if self.strike or not (self.text and point):
                raise Refusal("A new item needs text and a position", "To change an item, give its number.")
            return Entry(point=point, text=self.text, kind=kind, seen=minute)
        if self.item > len(entries):
            raise Refusal(f"The draft has {counted(len(entries), 'item')}, and no item {self.item}", at=("item",))
        if self.strike == bool(self.text or point):
            advice = "Either strike it, or give new text or a position."
            raise Refusal("It is not clear what to do with this item", advice)
        if self.strike:
            return None
        entry = entries[self.item - 1]
        if self.text and self.text != entry.text:
            entry = changed(entry, text=self.text, kind=kind)
        return changed(entry, point=point or entry.point)


class Accept(_Edit):
    """You mark a draft as read. It goes out when it is due, whether or not you do."""

    button = "Accept a draft"

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        mission = campaign.keep(self.drafted(campaign), accepted=True)
        campaign.note(Step("", Basis.UMPIRE, f"The draft of {mission.id} is accepted."))


class Rush(_Edit):
    """A team asks for a rush, and you say what it saves. The pictures suffer."""

    button = "Rush a mission"
    hours: int = Field(ge=1, le=1000, description="the hours saved")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        mission = campaign.state.missions[self.mission]
        if not mission.tasks:
            raise Refusal(f"{mission.id} is not reconnaissance", rule="GT20")
        with plan_changes.moving_dates(campaign, mission.side):
            mission = campaign.keep(mission, saved=self.hours)
            campaign.tell(
                mission.side,
                Step("GT20", Basis.UMPIRE, f"Mission {mission.number} is rushed, to save {self.hours} hours."),
            )
            if mission.findings:
                _show(campaign, redraft(campaign, mission, dice))


class Danger(MissionEvent):
    """You mark an urgent mission as having found real danger, for the final evaluation."""

    button = "Mark danger found"

    def named(self, view: View) -> Checked:
        side, number = mission_named(view, self.mission)
        if number not in view.teams[side].urgent:
            raise Refusal(f"{side} {number} was not an urgent mission", rule="GT8")
        return Checked(changed(self, mission=f"{side} {number}"), "")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        side, _, number = self.mission.rpartition(" ")
        team = campaign.state.teams[side]
        campaign.keep(team, danger=tuple(sorted({*team.danger, int(number)})))
        campaign.note(Step("GT8", Basis.UMPIRE, f"{self.mission} found danger."))
