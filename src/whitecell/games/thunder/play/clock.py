"""The one clock. It goes from each thing due to the next, so the size of an advance changes nothing: GT24."""

from collections.abc import Iterator

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.daily_round import age_fleets, daily_round
from whitecell.games.thunder.play.drafts import begin_analysis, deliver
from whitecell.games.thunder.play.observations import looked
from whitecell.games.thunder.play.plan_changes import refresh, replan
from whitecell.games.thunder.play.requests import repeat_requests
from whitecell.games.thunder.play.schedule import due, jobs_of
from whitecell.games.thunder.play.state import Mission, State
from whitecell.games.thunder.play.view import known_now
from whitecell.games.thunder.rules.urgent_queue import being_worked
from whitecell.games.thunder.summary import figures
from whitecell.games.thunder.times import DAY, HOUR, WEEK, dated, minute_of
from whitecell.names import find
from whitecell.refusal import Refusal, Remedy

_MOST_MINUTES = 3653 * DAY
_WATCH = 6 * HOUR  # the shortest analysis, so that a draft is still in hand when its watch ends


class Advance(Model):
    """With no amount or date, the clock stops at the first 00, 06, 12 or 18 hours by which there is a draft or news."""

    days: float | None = Field(None, ge=0, description="days to advance")
    hours: float | None = Field(None, ge=0, description="hours to advance")
    weeks: float | None = Field(None, ge=0, description="weeks to advance")
    to: str = Field("", max_length=60, description="a date and time to advance to, such as 2000-03-05 14:00")
    exact: bool = Field(False, description="stop on the minute of the next draft, report, failure or expiry")
    news_for: str = Field("", max_length=60, description="stop only for this team's news, or else after a week")

    def until(self, now: int) -> int | None:
        amounts = ((self.weeks, WEEK), (self.days, DAY), (self.hours, HOUR))
        given = [amount * unit for amount, unit in amounts if amount is not None]
        minutes = sum(given)
        if minutes and self.to:
            raise Refusal("This gives both an amount and a date", "Give one or the other.")
        if self.exact and (given or self.to):
            raise Refusal(
                "An exact stop is for the next thing due", "Leave it out, or give no amount or date.", at=("exact",)
            )
        if self.news_for and (given or self.to or self.exact):
            raise Refusal("This gives both a team's news and another stop", "Give one or the other.", at=("news_for",))
        if self.to and (minutes := minute_of(self.to, ("to",), now) - now) <= 0:
            back = Remedy("Go back to an earlier time", "rewind")
            raise Refusal(f"It is already {dated(now, year=True)}", "Give a later date.", at=("to",), remedies=[back])
        if minutes > _MOST_MINUTES:
            raise Refusal("This is over the limit of 10 years in one advance", "Advance by less.")
        return now + round(minutes) if given or self.to else None


def advance(campaign: Campaign, step: Advance, dice: Dice) -> None:
    """Where the clock stops for the next thing due, that tells who is looking where, and when.

    So each team is left at the time of its own last news. It learns the time when it next acts, so unless the step is
    `exact` the stop is also rounded up to a watch. Any team's news is a reason to stop, so that its reports are the
    same whatever the others do.
    """
    until = step.until(campaign.state.now)
    if step.news_for:
        _to_news_for(campaign, find(step.news_for, campaign.state.sides, "a team", at=("news_for",)), dice)
        return
    to_next, start = until is None, campaign.state.start
    if until is not None:
        campaign.catch_up(campaign.state.sides)
    else:
        _leave_behind(campaign)
        busy = any(not each.waiting for each in campaign.state.missions.values())
        until = (
            campaign.state.now + _MOST_MINUTES if busy else start + ((campaign.state.now - start) // WEEK + 1) * WEEK
        )
        until = until if step.exact else _watch_end(until)
    while True:
        news = age_fleets(campaign)
        if campaign.state.now >= start + campaign.state.days * DAY:
            news |= daily_round(campaign, dice)
        refresh(campaign)
        repeat_requests(campaign, dice)
        news |= _observe(campaign)
        drafted = [each for each in _collecting(campaign.state) if all(task.viewing for task in each.tasks)]
        for mission in drafted:
            _review(campaign, begin_analysis(campaign, mission, dice))
        # A report that is due at once still stops the clock as a draft, so that the umpire can edit it.
        editing = to_next and any(step.exact or _due_this_watch(campaign.state, each) for each in drafted)
        news = editing or (_deliver(campaign) | news)
        if to_next:
            _leave_behind(campaign)
        if editing or (step.exact and news):
            return
        if to_next and not step.exact and campaign.has_news:
            until = _watch_end(campaign.state.now)
        if campaign.state.now >= until:
            return
        _work(campaign, min([until, *(each for each in _coming(campaign.state) if each > campaign.state.now)]))


def _to_news_for(campaign: Campaign, side: str, dice: Dice) -> None:
    """Watch by watch, so that where it stops says nothing of any other team."""
    last = campaign.state.now + WEEK
    while campaign.state.now < last and not campaign.has_news_for(side):
        now = campaign.state.now
        advance(campaign, Advance(hours=(_watch_end(now + 1) - now) / HOUR), dice)


def _leave_behind(campaign: Campaign) -> None:
    state = campaign.state
    campaign.set(
        lagging={side: state.lagging.get(side) or known_now(state, side, campaign.rules) for side in state.sides}
    )


def _watch_end(minute: int) -> int:
    return minute + -minute % _WATCH


def _due_this_watch(state: State, mission: Mission) -> bool:
    return due(state, mission.side)[mission.id] <= _watch_end(state.now)


def _coming(state: State) -> Iterator[int]:
    yield state.start + state.days * DAY
    for satellite in state.satellites.values():
        yield from (each for each in (satellite.expires, satellite.stale_until) if each is not None)
    for mission in state.missions.values():
        # A waiting mission is planned again just after each pass that it lets go by.
        yield from (task.at + 1 if mission.waiting else task.at for task in mission.tasks if task.at > state.now)
    for side in state.sides:
        yield from (each.next for each in state.teams[side].standing)
        yield from due(state, side).values()


def _work(campaign: Campaign, until: int) -> None:
    state = campaign.state
    for side in state.sides:
        for key in being_worked(jobs_of(state, side), state.now):
            campaign.keep(state.missions[key], worked=state.missions[key].worked + until - state.now)
    campaign.set(now=until)


def _observe(campaign: Campaign) -> bool:
    """Make the looks that are due, one mission at a time, since each may use a last capsule. True if one did."""
    spent = False
    for key in [each.id for each in _collecting(campaign.state)]:
        mission = campaign.state.missions.get(key)
        if mission and not mission.waiting and _looks(campaign, mission):
            spent |= age_fleets(campaign)
    return spent


def _collecting(state: State) -> list[Mission]:
    missions = (each for side in state.sides for each in state.missions_of(side))
    return [each for each in missions if each.tasks and not (each.waiting or each.findings)]


def _looks(campaign: Campaign, mission: Mission) -> bool:
    """A look uses up a capsule, and any dwell that slowing gave. True if any was made."""
    tasks, unslowed = list(mission.tasks), set()
    for index, task in enumerate(tasks):
        if not task.viewing and task.at <= campaign.state.now:
            tasks[index] = changed(task, viewing=looked(campaign, mission, task))
            campaign.keep(mission, tasks=tuple(tasks))
            satellite = campaign.state.satellites.get(f"{mission.side}/{task.craft}")
            if satellite and satellite.capsules:
                satellite = campaign.keep(satellite, capsules=satellite.capsules - 1)
            if satellite and satellite.slowed:
                unslowed.add(campaign.keep(satellite, slowed=0).name)
    replan(campaign, mission.side, unslowed)
    return tuple(tasks) != mission.tasks


def _review(campaign: Campaign, mission: Mission) -> None:
    assert mission.findings
    false = sum(row.note.startswith("FALSE") for row in mission.findings.rows)
    summary = f"{figures(mission.findings)}, {false} false" if false else figures(mission.findings)
    when = dated(due(campaign.state, mission.side)[mission.id])
    text = f"{mission.id} is drafted: {summary}. It is due {when}, and until then you can read and change its draft."
    campaign.note(Step("GT24", Basis.RULING, text))


def _deliver(campaign: Campaign) -> bool:
    before = len(campaign.state.missions)
    for side in campaign.state.sides:
        for key, minute in due(campaign.state, side).items():
            if minute <= campaign.state.now:
                deliver(campaign, campaign.state.missions[key])
    return len(campaign.state.missions) < before
