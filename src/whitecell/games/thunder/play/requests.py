"""What a team asks of its agency."""

import re
from dataclasses import replace
from typing import Self

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.bearings import miles_in
from whitecell.games.thunder.gazetteer import country_codes
from whitecell.games.thunder.intervals import interval_text, minutes_in, without_interval
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import is_place
from whitecell.games.thunder.play import plan_changes, plans
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.crisis.limits import free_satellites, open_brief, require_within_limits
from whitecell.games.thunder.play.drafts import redraft
from whitecell.games.thunder.play.events import Answer, ForTeam, TeamEvent, mission_named
from whitecell.games.thunder.play.request_fields import Wanted
from whitecell.games.thunder.play.state import Mission, Standing, Uav, Zone
from whitecell.games.thunder.play.view import View, view_of
from whitecell.games.thunder.rules.catalogue import bands_in, classes_sought, objectives_in
from whitecell.games.thunder.rules.uavs import (
    Fitted,
    payload_of,
    preparation,
    radius_covered,
    roll_preparation,
    usual_sensor,
)
from whitecell.games.thunder.times import DAY
from whitecell.games.thunder.towns import regions, spelling
from whitecell.names import listed, quoted
from whitecell.refusal import Refusal

_MOST_STANDING = 50
_OBJECTIVES_FIRST = re.compile(r"(?i)(?:for )?(.+?) (?:in|at|near|off|a?round) (.+)")  # as in "warships off Jask"
_OBJECTIVES_LAST = re.compile(r"(?i)(.+?) (?:for(?: any)?|[-\u2013\u2014]) (.+)")  # as in "Jask for warships"
_UNTIL_CANCELLED = r"(?i)until (cancell?ed|further notice)\.?"


class _Request(Wanted):
    using: tuple[str, ...] = Field(
        (), max_length=20, description="craft by name or type, or photo, radar or signals; else the best satellite"
    )
    urgent: bool = Field(False, description="it is urgent")
    hours: float | None = Field(None, gt=0, le=1000, description="a UAV's hours on station; else enough to see all")
    sensor: Fitted | None = Field(None, description="a UAV's sensor; else radar, if it has one")
    tactical: bool = Field(False, description="a UAV flies in tactical combat, as it always does in Stage III")
    every: str = Field("", max_length=60, description="for a standing task, how often, such as 3 days")


class Request(ForTeam, _Request, TeamEvent):
    """A team asks for a target to be looked at, and is given an estimate."""

    button = "Request a mission"

    def understood(self, view: View, rules: Rules) -> Self:
        """Objectives may follow the target after a comma, and one that names a band tells a satellite what to hear."""
        split = [without_interval(words) for words in (self.target, *self.objectives)]
        every = self.every or next((interval for _, interval in split if interval), "")
        parts = split[0][0].split(",")
        objectives = [words for words, _ in split[1:] if words and not re.fullmatch(_UNTIL_CANCELLED, words)]
        radius = self._radius_taken_from(parts, objectives)
        while len(parts) > 1 and objectives_in(parts[-1], rules) and not is_place(",".join(parts), view.locate):
            objectives.insert(0, parts.pop().strip())
        trailed = _OBJECTIVES_LAST.fullmatch(parts[-1])
        if trailed and objectives_in(trailed[2], rules) and not is_place(",".join(parts), view.locate):
            parts[-1], objectives = trailed[1], [trailed[2], *objectives]
        if not is_place(",".join(parts), view.locate):
            _refuse_unknown_word(parts, view, rules)
        if (led := _OBJECTIVES_FIRST.fullmatch(parts[0])) and not is_place(",".join(parts), view.locate):
            sought = objectives_in(led[1], rules)
            parts[0], objectives = led[2] if sought else parts[0], [*sought, *objectives]
        objectives = [each for words in objectives for each in objectives_in(words, rules) or [words]]
        fleet = [each for each in view.satellites if each.side == view.team_named(self.team)]
        listens = plans.needs_band(fleet, self.using, rules)
        bands = self.bands or (bands_in(objectives, rules) if listens else ())
        return changed(
            self, target=",".join(parts), objectives=tuple(objectives), bands=bands, every=every, radius=radius
        )

    def _radius_taken_from(self, *lists: list[str]) -> float | None:
        """A part such as "within 20 miles" is taken out of its list."""
        radii = [self.radius] if self.radius else []
        for parts in lists:
            for part in list(parts):
                if (within := re.fullmatch(r"(?i)\s*within (.+)", part)) and (radius := miles_in(within[1])):
                    parts.remove(part)
                    radii.append(radius)
        if len(set(radii)) > 1:
            raise Refusal("This request has two radii", "Keep one.", at=("radius",))
        if not lists[0]:
            raise Refusal("This request has no target", "Say where to look.", at=("target",))
        return next(iter(radii), None)

    def read_back(self) -> str:
        words = f"{'urgent request' if self.urgent else 'request'} for {listed(self.sought)} at {self.target}"
        if self.radius:
            words += f", within {self.radius:g} miles"
        if self.using:
            words += f", using {listed(self.using)}"
        if self.every:
            return f"{words}, {interval_text(minutes_in(self.every, ('every',)))} until cancelled."
        return f"{words}."

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        self.open_mission(campaign, dice)
        if self.every:
            self._stand(campaign)

    def _stand(self, campaign: Campaign) -> None:
        """Only its first mission is urgent, if that is."""
        team, every = campaign.state.teams[self.team], minutes_in(self.every, ("every",))
        if len(team.standing) >= _MOST_STANDING:
            raise Refusal(f"This is over the limit of {_MOST_STANDING} standing tasks", "Cancel one.", at=("every",))
        task = Standing(
            title=campaign.state.missions[f"{team.name} {team.missions}"].title,
            request=self.model_dump(mode="json", exclude={"every", "urgent", "team"}, exclude_defaults=True),
            every=every,
            next=campaign.state.now + every,
            missions=(team.missions, team.missions),
        )
        campaign.keep(team, standing=(*team.standing, task))
        text = (
            f"Mission {team.missions} begins a standing task, which is done {interval_text(every)} until you cancel it."
        )
        campaign.tell(team.name, Step("GT4", Basis.HOUSE, text))

    def open_mission(self, campaign: Campaign, dice: Dice) -> None:
        campaign.catch_up([self.team])
        rules, view = campaign.rules, view_of(campaign.state, self.team, campaign.rules)
        want = self.want(view, rules)
        mission = _next(campaign, self.team, f"{listed(self.sought)} at {want.target.name}")
        mission = changed(
            mission,
            target=want.target,
            objectives=self.sought,
            bands=want.bands,
            over_at=want.over_at,
            daylight=want.daylight,
        )
        if uav := plans.uav_meant(view, self.using, want.target.point):
            self._fly(campaign, dice, view, uav, mission, want.target)
        elif self.hours or self.sensor or self.tactical:
            cause = "Hours on station, a sensor and tactical combat are for a UAV"
            raise Refusal(cause, "Say which UAV is to be used, or leave them out.", at=("using",))
        else:
            fleet = view.satellites if self.using else free_satellites(view) or view.satellites
            tasks = plans.chosen(replace(view, satellites=fleet), self.using, want, rules)
            require_within_limits(view, tasks, want.target, rules)
            _open(campaign, changed(mission, tasks=tuple(tasks)), self.urgent)

    def _fly(self, campaign: Campaign, dice: Dice, view: View, uav: Uav, mission: Mission, target: Zone) -> None:
        rules, spec = campaign.rules, campaign.rules.tables.uavs[uav.type]
        sensor, hours = self.sensor or usual_sensor(spec), self.hours or rules.tables.unprinted.full_hours
        payload_of(uav.type, sensor, rules)  # which refuses a sensor that it does not carry
        task = plans.flight_for(view, uav, target, hours, rules)
        task = changed(task, at=task.at + (roll_preparation(dice, spec, mission.id) - preparation(spec)[0]) * DAY)
        radius, cut = radius_covered(uav.type, target.radius, rules)
        mission = changed(mission, target=changed(target, radius=radius), tasks=(task,), hours=hours, sensor=sensor)
        _open(campaign, changed(mission, tactical=self.tactical or view.stage == 3), self.urgent)
        if cut:
            campaign.tell(self.team, replace(cut, text=f"{cut.text}, for mission {mission.number}."))
        if uav.base is None:
            text = f"{uav.id} has no base, so whether it can reach {target.name} is yours to judge."
            campaign.note(Step("GT29", Basis.RULING, text))


def _refuse_unknown_word(parts: list[str], view: View, rules: Rules) -> None:
    """If a target is a place until its last comma, what follows is at fault, unless it is a country or a state."""
    last = parts[-1].strip()
    if len(parts) > 1 and is_place(",".join(parts[:-1]), view.locate) and not re.search(r"\d", last):
        if spelling(last) in regions() or country_codes(last):
            return
        try:
            classes_sought([last], rules)
        except Refusal as refusal:
            cause = f"{quoted(last)} is neither an objective nor a country"
            raise Refusal(cause, refusal.advice, rule="GT4", at=("target",)) from None


def repeat_requests(campaign: Campaign, dice: Dice) -> None:
    """Open a mission for each standing task that is due. A turn that cannot be done is missed, and the task stands."""
    for side in campaign.state.sides:
        for index, task in enumerate(campaign.state.teams[side].standing):
            if task.next > campaign.state.now:
                continue
            repeated = _repeated(campaign, side, task, dice)
            tasks = list(campaign.state.teams[side].standing)
            tasks[index] = repeated
            campaign.keep(campaign.state.teams[side], standing=tuple(tasks))


def _repeated(campaign: Campaign, side: str, task: Standing, dice: Dice) -> Standing:
    """In a crisis a satellite takes one mission at a time, so the task waits from day to day for its last report."""
    (first, latest), now = task.missions, campaign.state.now
    last = campaign.state.missions.get(f"{side} {latest}")
    if last and open_brief(view_of(campaign.state, side, campaign.rules)):
        return changed(task, next=now + DAY)
    try:
        if last and last.waiting:
            raise Refusal(f"Mission {latest} still waits for your word")
        Request.model_validate(task.request | {"team": side}).open_mission(campaign, dice)
        latest = campaign.state.teams[side].missions
        campaign.keep(campaign.state.missions[f"{side} {latest}"], standing=first)
    except Refusal as refusal:
        campaign.tell(side, Step("GT4", Basis.HOUSE, f"Standing task {first} misses a turn. {refusal.cause}."))
    return changed(task, next=now + task.every, missions=(first, latest))


class _Work(Model):
    what: str = Field(max_length=100, description="what the work is")
    days: float = Field(gt=0, le=3653, description="how many days it takes")


class Work(ForTeam, _Work, TeamEvent):
    """The agency takes on other work, which an urgent mission holds up too."""

    button = "Take on other work"

    def read_back(self) -> str:
        return f"other work: {self.what}."

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        _open(campaign, changed(_next(campaign, self.team, self.what), hours=self.days * 24), urgent=False)


def _next(campaign: Campaign, side: str, title: str) -> Mission:
    return Mission(side=side, number=campaign.state.teams[side].missions + 1, title=title)


def _open(campaign: Campaign, mission: Mission, urgent: bool) -> None:
    with plan_changes.moving_dates(campaign, mission.side):
        campaign.keep(campaign.state.teams[mission.side], missions=mission.number)
        mission = plan_changes.on_present_terms(campaign.state, mission)
        mission = campaign.keep(plan_changes.made_urgent(campaign, mission) if urgent else mission)
        what = "is opened as urgent" if mission.holds else "is opened"
        if mission.war_footing and mission.tasks:
            what += ", on a war footing"
        plan_changes.announce(campaign, mission, what)


class Urgent(Answer):
    """A team makes a mission urgent. No roll is made again."""

    button = "Make a mission urgent"

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        mission = campaign.state.missions[self.mission]
        if mission.urgent or mission.war_footing or not mission.tasks:
            cause = "already has urgent speed" if mission.tasks else "is not reconnaissance"
            raise Refusal(f"Mission {mission.number} {cause}", rule="GT8")
        with plan_changes.moving_dates(campaign, mission.side):
            mission = campaign.keep(plan_changes.made_urgent(campaign, mission))
            campaign.tell(
                mission.side,
                Step("GT8", Basis.PRINTED, f"Mission {mission.number} is urgent. Other work waits for it."),
            )
            if mission.findings:
                redraft(campaign, mission, dice)


class Cancel(Answer):
    """A team calls off a mission. The number of a standing task, or of its latest mission, ends that task too."""

    button = "Cancel a mission"

    def named(self, view: View) -> Checked:
        side, number = mission_named(view, self.mission)
        if task := next((each for each in view.teams[side].standing if number in each.missions), None):
            return Checked(changed(self, mission=f"{side} {number}"), f"standing task {task.missions[0]}, cancel.")
        return super().named(view)

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        side, _, number = self.mission.rpartition(" ")
        team = campaign.state.teams[side]
        for task in (each for each in team.standing if int(number) in each.missions):
            campaign.keep(team, standing=tuple(each for each in team.standing if each != task))
            campaign.tell(side, Step("GT4", Basis.HOUSE, f"Standing task {task.missions[0]} is cancelled."))
        if mission := campaign.state.missions.get(self.mission):
            with plan_changes.moving_dates(campaign, side):
                campaign.close(mission)
                campaign.tell(side, Step("GT24", Basis.RULING, f"Mission {mission.number} is cancelled."))
