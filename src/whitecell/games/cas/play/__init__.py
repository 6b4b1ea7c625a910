"""Command at Sea as a saved game. In each wave, sealed orders place the planes, and then they attack."""

from collections.abc import Iterator

from whitecell.engine.events import PlayWithEvents
from whitecell.engine.model import Model
from whitecell.engine.play import Checked, Request, Stage
from whitecell.games.cas.options import Rules
from whitecell.games.cas.play import briefing, plot
from whitecell.games.cas.play.briefing import Briefing
from whitecell.games.cas.play.events import EVENTS
from whitecell.games.cas.play.looks import LOOKS
from whitecell.games.cas.play.next_scenario import as_scenario
from whitecell.games.cas.play.plot import Plot
from whitecell.games.cas.play.report import report
from whitecell.games.cas.play.scenario import Amendment, Scenario, amend, begin
from whitecell.games.cas.play.state import Phase, State
from whitecell.games.cas.play.state_checks import check_state
from whitecell.games.cas.play.study_measures import MEASURES, measured
from whitecell.games.cas.play.view import View, afloat, solo_view_of, view_of
from whitecell.games.cas.play.wave_steps import Advance, advance

_ORDERS: dict[str, type[Model]] = {"brief": Briefing, "radio": Briefing, "plot": Plot}
_NEXT = {
    Phase.PLOTTING: "Place the planes, or stop first at the sighting for orders by radio.",
    Phase.SIGHTING: "Send any orders by radio. Then place the planes.",
    Phase.ATTACK: "Overrule any target. Then go on to the AA and the attack.",
}


class Play(PlayWithEvents[State, View]):
    scenario = Scenario
    amendment = Amendment
    state = State
    orders = _ORDERS
    events = umpires_events = EVENTS
    table_events = ("sink", "damage", "knock-out", "tape", "mark", "reveal", "move")
    looks = LOOKS
    step = Advance
    needs_referee = True
    results_first = True
    measures = MEASURES

    begin = staticmethod(begin)
    amend = staticmethod(amend)
    check_state = staticmethod(check_state)
    as_scenario = staticmethod(as_scenario)
    resolve = staticmethod(advance)
    view = staticmethod(view_of)
    solo_view = staticmethod(solo_view_of)
    report = staticmethod(report)
    measure = staticmethod(measured)

    def stage(self, state: State, setup: Rules) -> Stage:
        requests = tuple(request for side in state.sides for request in _requests(view_of(state, side, setup), side))
        time = f"Wave {state.wave}, {state.phase}"
        return Stage(f"{state.phase}-{state.wave}", time, _NEXT[state.phase], state.sides, requests)

    def has_finished(self, state: State) -> bool:
        defending = {ship.side for ship in state.afloat()}
        return not any(flight.planes and defending - {flight.side} for flight in state.air())

    def check_orders(self, view: View, request: Request, orders: Briefing | Plot, setup: Rules) -> Checked:
        return plot.check(view, orders, setup) if isinstance(orders, Plot) else briefing.check(view, orders)

    def template(self, view: View, request: Request, orders: Briefing | Plot | None, setup: Rules) -> str:
        if request.kind == "plot":
            return plot.template(view, orders if isinstance(orders, Plot) else None, setup)
        return briefing.template(view, orders if isinstance(orders, Briefing) else None)

    def repeat(self, view: View, orders: Briefing | Plot) -> Briefing | Plot:
        return plot.standing(view) if isinstance(orders, Plot) else briefing.repeat(view, orders)


def _requests(view: View, side: str) -> Iterator[Request]:
    """None is public, since a request shows that a side has planes ready, or has no plot."""
    wave, ships = view.wave, afloat(view.own)
    if view.phase is Phase.PLOTTING and view.ready:
        yield Request(side, f"brief-{wave}", "brief", "Brief the strike.")
    if view.phase is Phase.SIGHTING and any(flight.radio for flight in view.ready):
        yield Request(side, f"radio-{wave}", "radio", "Give new orders by radio, if you wish.", needed=False)
    if view.phase is not Phase.ATTACK and len(ships) > 1:
        first = wave == 1 and view.phase is Phase.PLOTTING and not any(ship.supports for ship in ships)
        text = "Plot area defence." if first else "Change the AA plot, if you wish."
        yield Request(side, f"plot-{wave}", "plot", text, needed=first)
