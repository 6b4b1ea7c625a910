"""SF3D as a saved game. A turn has two steps: the sealed declarations, then events until the turn is ended."""

from collections.abc import Sequence

from whitecell.engine.dice import Dice
from whitecell.engine.events import PlayWithEvents
from whitecell.engine.model import Model
from whitecell.engine.play import Change, Checked, Given, Request, Stage
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play import declarations
from whitecell.games.sf3d.play.clock import end_turn, reveal
from whitecell.games.sf3d.play.declarations import Declarations
from whitecell.games.sf3d.play.events import EVENTS
from whitecell.games.sf3d.play.looks import LOOKS
from whitecell.games.sf3d.play.next_scenario import as_scenario
from whitecell.games.sf3d.play.report import board, report
from whitecell.games.sf3d.play.scenario import Amendment, Scenario, amend, begin
from whitecell.games.sf3d.play.state import Phase, State
from whitecell.games.sf3d.play.state_checks import check_state
from whitecell.games.sf3d.play.study_measures import MEASURES, measured
from whitecell.games.sf3d.play.view import View, public_of, public_view, solo_view, view_of

_ORDERS = {"declare": Declarations}


class Play(PlayWithEvents[State, View]):
    scenario = Scenario
    amendment = Amendment
    state = State
    orders = _ORDERS
    events = EVENTS
    mailed_events = (
        "paint UNIT, TARGET",
        "spot UNIT, TARGET, TARGET",
        "overrun UNIT, fires yes",
        "lost UNIT, by opportunity fire",
        "depth UNIT, deep yes",
        "shot 8, firer UNIT",
    )
    looks = LOOKS
    open_dice = True
    measures = MEASURES

    begin = staticmethod(begin)
    amend = staticmethod(amend)
    check_state = staticmethod(check_state)
    as_scenario = staticmethod(as_scenario)
    view = staticmethod(view_of)
    solo_view = staticmethod(solo_view)
    public_view = staticmethod(public_view)
    report = staticmethod(report)
    measure = staticmethod(measured)
    repeat = staticmethod(declarations.repeat)

    def stage(self, state: State, setup: Rules) -> Stage:
        turn, shown = state.turn, board(public_of(state, setup), setup)
        if state.phase is Phase.ACTION:
            coming = "Enter losses and other events as they happen. Then end the turn, and roll for shock."
            return Stage(f"end-{turn}", f"Turn {turn}, action", coming, state.sides, board=shown)
        asked = "Declare ECM, jamming and missions."
        requests = tuple(Request(side, f"declare-{turn}", "declare", asked, public=True) for side in state.sides)
        coming = "Both sides declare in secret. Then the contests are settled."
        return Stage(f"declare-{turn}", f"Turn {turn}, EW phase", coming, state.sides, requests, shown)

    def resolve(self, state: State, given: Sequence[Given], step: Model, setup: Rules, dice: Dice) -> Change[State]:
        return reveal(state, given, setup) if state.phase is Phase.EW else end_turn(state, setup, dice)

    def check_orders(self, view: View, request: Request, orders: Declarations, setup: Rules) -> Checked:
        return declarations.check(view, orders, setup)

    def template(self, view: View, request: Request, orders: Declarations | None, setup: Rules) -> str:
        return declarations.template(view, orders, setup)
