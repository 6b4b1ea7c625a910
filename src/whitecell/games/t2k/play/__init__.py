"""Twilight: 2000 as a saved game, behind a screen. Events take no time, and a step moves the clock."""

from collections.abc import Sequence

from whitecell.engine.dice import Dice
from whitecell.engine.events import PlayWithEvents
from whitecell.engine.model import Model
from whitecell.engine.play import Change, Checked, Given, Request, Stage
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play import duties
from whitecell.games.t2k.play.clock import Advance, advance
from whitecell.games.t2k.play.duties import Duties, Row
from whitecell.games.t2k.play.events import EVENTS, Assign
from whitecell.games.t2k.play.looks import LOOKS
from whitecell.games.t2k.play.next_scenario import as_scenario
from whitecell.games.t2k.play.report import report
from whitecell.games.t2k.play.scenario import Amendment, Scenario, amend, begin
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import State
from whitecell.games.t2k.play.state_checks import check_state
from whitecell.games.t2k.play.study_measures import MEASURES, measured
from whitecell.games.t2k.play.view import View, solo_view_of, view_of

_ORDERS = {"duties": Duties}


class Play(PlayWithEvents[State, View]):
    scenario = Scenario
    amendment = Amendment
    state = State
    orders = _ORDERS
    events = EVENTS
    umpires_events = table_events = ("aspect", "move", "range", "cover", "lost")
    mailed_events = (
        "search UNIT, sensor radar",
        "lock UNIT, contact 1",
        "launch UNIT, turns 2",
        "flares UNIT, phases 3",
        "chaff UNIT, phases 3",
        "fire UNIT",
        "work UNIT, task intrusion, contact 1",
    )
    looks = LOOKS
    step = Advance
    needs_referee = True
    measures = MEASURES

    begin = staticmethod(begin)
    amend = staticmethod(amend)
    check_state = staticmethod(check_state)
    as_scenario = staticmethod(as_scenario)
    report = staticmethod(report)
    measure = staticmethod(measured)
    repeat = staticmethod(duties.repeat)

    def stage(self, state: State, setup: Rules) -> Stage:
        step, asked = f"phase-{state.now + 1}", "Change any unit's standing duties, if you wish."
        requests = tuple(Request(party, step, "duties", asked, needed=False) for party in state.parties)
        coming = "Enter events as they happen. Then move the clock on by a phase, or by several phases or minutes."
        return Stage(step, state.clock.time(state.now), coming, state.parties, requests)

    def resolve(self, state: State, given: Sequence[Given], step: Advance, setup: Rules, dice: Dice) -> Change[State]:
        scene = Scene(state, setup)
        for request, orders in given:
            for row in orders.units:
                duties.assign(scene, scene.units[f"{request.side}/{row.name}"], row.duty)
        advance(scene, step, dice)
        return scene.change()

    def view(self, state: State, side: str | None, setup: Rules) -> View:
        return view_of(state, side)

    def solo_view(self, state: State, side: str, setup: Rules) -> View:
        return solo_view_of(state, side)

    def solo_step(self, step: Advance, side: str) -> Advance:
        """The clock stops only for the player's own news. Whitecell draws nothing from such a stop."""
        if step.until_news or step.until_any_news or step.until_news_of:
            return Advance(phases=step.phases, minutes=step.minutes, until_news_of=side, openly=True)
        return step

    def check_orders(self, view: View, request: Request, orders: Duties, setup: Rules) -> Checked:
        return duties.check(view, orders, setup)

    def orders_after(self, request: Request, orders: Duties, event: Model) -> Duties:
        """A change of duties is made to the unit's sealed line too, which would otherwise undo it at the step."""
        if not isinstance(event, Assign):
            return orders
        rows = (
            Row(name=row.name, **dict(event.applied_to(row.duty)))
            if f"{request.side}/{row.name}" == event.unit
            else row
            for row in orders.units
        )
        return Duties(units=tuple(rows))

    def template(self, view: View, request: Request, orders: Duties | None, setup: Rules) -> str:
        return duties.template(view, orders, setup)
