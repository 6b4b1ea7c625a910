"""Star Fleet Battles as a saved game. Each turn has sealed allocations, then as many of its impulses as matter."""

from collections.abc import Sequence

from whitecell.engine.dice import Dice
from whitecell.engine.document import Block
from whitecell.engine.events import PlayWithEvents
from whitecell.engine.play import Change, Checked, Given, Request, Stage
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play import allocations
from whitecell.games.sfb.play.allocations import Allocations
from whitecell.games.sfb.play.battle import Battle
from whitecell.games.sfb.play.clock import Advance, begin_turn, go_on
from whitecell.games.sfb.play.events import EVENTS
from whitecell.games.sfb.play.joint_step import join_steps
from whitecell.games.sfb.play.looks import LOOKS
from whitecell.games.sfb.play.next_scenario import as_scenario
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.report import board
from whitecell.games.sfb.play.scenario import Amendment, Scenario, amend, begin
from whitecell.games.sfb.play.state import State
from whitecell.games.sfb.play.state_checks import check_state
from whitecell.games.sfb.play.study_measures import MEASURES, measured
from whitecell.games.sfb.play.view import View, solo_view, view_of

_ORDERS = {"allocate": Allocations}


class Play(PlayWithEvents[State, View]):
    scenario = Scenario
    amendment = Amendment
    state = State
    orders = _ORDERS
    events = EVENTS
    mailed_events = (
        "move UNIT, hex 1214, speed 12",
        "fire UNIT",
        "cloak UNIT, on yes",
        "lend UNIT, to UNIT, ecm 2",
        "launch UNIT, TARGET, name NAME, speed 20",
    )
    looks = LOOKS
    step = Advance
    open_dice = True
    open_table = True
    measures = MEASURES

    begin = staticmethod(begin)
    amend = staticmethod(amend)
    check_state = staticmethod(check_state)
    as_scenario = staticmethod(as_scenario)
    view = staticmethod(view_of)
    solo_view = staticmethod(solo_view)
    join_steps = staticmethod(join_steps)
    measure = staticmethod(measured)
    repeat = staticmethod(allocations.repeat)

    def stage(self, state: State, setup: Rules) -> Stage:
        turn, shown = state.turn, board(Plot(state, setup))
        if state.impulse:
            coming = (
                "Enter events. Then go on to a later impulse with any moves, or end the turn. "
                "If you name neither, any rolls that are due are made, or else play goes on one impulse."
            )
            return Stage(f"impulse-{turn}.{state.impulse}", state.time, coming, state.sides, board=shown)
        asked = "Allocate ECM and ECCM."
        present = {unit.side for unit in state.listed() if not unit.seeking}
        requests = tuple(
            Request(side, f"allocate-{turn}", "allocate", asked, public=True) for side in state.sides if side in present
        )
        coming = "Every side allocates in secret. Then the turn's first lock-on rolls are made."
        return Stage(f"allocate-{turn}", state.time, coming, state.sides, requests, shown)

    def resolve(self, state: State, given: Sequence[Given], step: Advance, setup: Rules, dice: Dice) -> Change[State]:
        battle = Battle(state, setup, dice)
        return go_on(battle, step) if state.impulse else begin_turn(battle, given, step)

    def report(self, view: View, setup: Rules) -> tuple[Block, ...]:
        return board(view.plot)

    def check_orders(self, view: View, request: Request, orders: Allocations, setup: Rules) -> Checked:
        return allocations.check(view, orders)

    def template(self, view: View, request: Request, orders: Allocations | None, setup: Rules) -> str:
        return allocations.template(view, orders)
