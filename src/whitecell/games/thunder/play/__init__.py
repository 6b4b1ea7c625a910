"""Global Thunder as a saved game. Requests are events, and the one kind of step moves the clock."""

from collections.abc import Sequence
from dataclasses import replace

from whitecell.engine.dice import Dice
from whitecell.engine.document import Block as Block
from whitecell.engine.document import Blocks
from whitecell.engine.events import PlayWithEvents
from whitecell.engine.play import Change, Checked, Given, Lag, Request, Stage
from whitecell.engine.play import Measured as Measured
from whitecell.engine.play import Moment as Moment
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play import (
    draft_edits,
    manoeuvres,
    movement,
    object_changes,
    place_names,
    posture,
    requests,
    satellite_launches,
    sharing,
    umpire_events,
)
from whitecell.games.thunder.play.campaign import Campaign
from whitecell.games.thunder.play.clock import Advance, advance
from whitecell.games.thunder.play.crisis.turns import advance_crisis
from whitecell.games.thunder.play.crisis.warning import Warn
from whitecell.games.thunder.play.edited_reports import as_told, knock_on, rewrite
from whitecell.games.thunder.play.events import Event
from whitecell.games.thunder.play.looks import LOOKS
from whitecell.games.thunder.play.mail_maps import maps_of
from whitecell.games.thunder.play.mail_summary import summary
from whitecell.games.thunder.play.manoeuvres import Consent
from whitecell.games.thunder.play.next_scenario import as_scenario
from whitecell.games.thunder.play.plan_changes import authorise, request_for
from whitecell.games.thunder.play.premises import premise
from whitecell.games.thunder.play.report import report
from whitecell.games.thunder.play.scenario import Amendment, Scenario, amend, begin
from whitecell.games.thunder.play.state import Mission, State
from whitecell.games.thunder.play.state_check import check_state
from whitecell.games.thunder.play.study_measures import MEASURES, measured
from whitecell.games.thunder.play.view import View, view_of
from whitecell.games.thunder.summary import figures, truth_beside
from whitecell.games.thunder.times import dated, moment

_ORDERS = {"authorise": Consent}
_TEAMS_EVENTS: dict[str, type[Event]] = {
    "request": requests.Request,
    "authorise": manoeuvres.Authorise,
    "urgent": requests.Urgent,
    "cancel": requests.Cancel,
    "manoeuvre": manoeuvres.Manoeuvre,
    "launch-satellite": satellite_launches.LaunchSatellite,
    "posture": posture.Posture,
    "work": requests.Work,
    "share": sharing.Share,
    "name-place": place_names.NamePlace,
    "warn": Warn,
}
_UMPIRES_EVENTS: dict[str, type[Event]] = {
    "world": object_changes.World,
    "put": object_changes.Put,
    "import-map": object_changes.ImportMap,
    "move": movement.Move,
    "routes": movement.Routes,
    "change": movement.Change,
    "changes": movement.Changes,
    "lie-low": movement.LieLow,
    "weather": umpire_events.Sky,
    "stage": umpire_events.Stage,
    "launch": umpire_events.Launch,
    "allow-launch": satellite_launches.AllowLaunch,
    "refit": umpire_events.Refit,
    "assess": draft_edits.Assess,
    "word": draft_edits.Word,
    "accept": draft_edits.Accept,
    "rush": draft_edits.Rush,
    "danger": draft_edits.Danger,
}
_NEXT = "Enter the teams' requests, then resolve to move the clock past the next thing due, or by some days or hours."
_NEXT_IN_A_CRISIS = (
    'Request a look with each free satellite, then resolve to play a turn. The event "warn" ends the crisis.'
)


class Play(PlayWithEvents[State, View]):
    scenario = Scenario
    amendment = Amendment
    state = State
    orders = _ORDERS
    events = _TEAMS_EVENTS | _UMPIRES_EVENTS
    umpires_events = _UMPIRES_EVENTS
    mailed_events = (
        "request PLACE, objectives ships, aircraft",
        "request PLACE, radius 20, using CRAFT, urgent",
        "request PLACE, using signals, bands radio, radar",
        "request contact 12, every 3 days",
        "urgent MISSION NUMBER",
        "cancel MISSION NUMBER",
        "share MISSION NUMBER, to TEAM",
        "name-place OUR WORD, 50 nm SE of PLACE",
        "manoeuvre CRAFT, elevation 3, over PLACE",
        "launch-satellite TYPE, over PLACE, elevation 2",
        "posture defcon 3, war zone PLACE, radius 99",
        "work WHAT IT IS, days 4",
    )
    timeless_events = tuple(_TEAMS_EVENTS.keys() - {"authorise"})  # a manoeuvre may have been planned again
    answer_lines = r"authorise \d+, plan \d+(, decline)?"
    looks = LOOKS
    step = Advance
    summary_name = "intelligence summary"
    needs_referee = True
    measures = MEASURES

    begin = staticmethod(begin)
    amend = staticmethod(amend)
    check_state = staticmethod(check_state)
    as_told = staticmethod(as_told)
    knock_on = staticmethod(knock_on)
    rewrite = staticmethod(rewrite)
    summary = staticmethod(summary)
    figures = staticmethod(maps_of)
    premise = staticmethod(premise)
    as_scenario = staticmethod(as_scenario)
    view = staticmethod(view_of)
    report = staticmethod(report)
    measure = staticmethod(measured)

    def truth_for_review(self, before: State, after: State, setup: Rules) -> Blocks:
        done = (after.delivered.get(key) for key in before.missions if key not in after.missions)
        return tuple(
            replace(truth_beside(each.findings), heading=f"{each.id}, {each.title}: {figures(each.findings)}")
            for each in done
            if each and each.findings
        )

    def stage(self, state: State, setup: Rules) -> Stage:
        lags = tuple(Lag(side, *_named(known.now)) for side, known in state.lagging.items())
        what_next = _NEXT_IN_A_CRISIS if state.crisis else _NEXT
        return Stage(*_named(state.now), what_next, state.sides, tuple(_awaited(state, setup)), lags=lags)

    def resolve(self, state: State, given: Sequence[Given], step: Advance, setup: Rules, dice: Dice) -> Change[State]:
        campaign = Campaign(state, setup)
        for request, consent in given:
            if mission := {(each.side, each.id): one for each, one in _awaited(campaign.state, setup).items()}.get(
                (request.side, request.id)
            ):
                authorise(campaign, mission, consent.authorise)
            else:
                campaign.tell(
                    request.side,
                    Step(
                        "GT13",
                        Basis.RULING,
                        f"Your answer to {request.id} is not used, since your previous answer has changed that plan.",
                    ),
                )
        if state.crisis and not self.has_finished(state):
            advance_crisis(campaign, step, dice)
        else:
            advance(campaign, step, dice)
        return campaign.change()

    def solo_view(self, state: State, side: str, setup: Rules) -> View:
        return replace(view_of(state, side, setup), alone=True)

    def solo_step(self, step: Advance, side: str) -> Advance:
        """A stop for the next thing due could be for another team's mission, and would show that it has one."""
        amounts = (step.days, step.hours, step.weeks)
        stated = step.to or any(each is not None for each in amounts)
        return step if stated else Advance(news_for=side)

    def has_finished(self, state: State) -> bool:
        return bool(state.crisis and state.crisis.known.verdict)

    def repeat(self, view: View, orders: Consent) -> None:
        """No answer stands for the next manoeuvre."""

    def check_orders(self, view: View, request: Request, orders: Consent, setup: Rules) -> Checked:
        answer = f"the manoeuvre is {'authorised' if orders.authorise else 'declined'}."
        return Checked(orders, f"{answer} {orders.note}".strip())


def _named(minute: int) -> tuple[str, str]:
    return f"{moment(minute):%Y-%m-%d-%H%M}", f"{dated(minute, year=True)} UTC"


def _awaited(state: State, rules: Rules) -> dict[Request, Mission]:
    missions = (each for side in state.sides for each in state.missions_of(side))
    return {request_for(state, each, rules): each for each in missions if each.waiting}
