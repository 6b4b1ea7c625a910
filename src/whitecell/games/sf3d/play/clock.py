"""The two steps of a turn: settling the declarations, and the turn's end."""

from collections.abc import Iterator, Sequence

from whitecell.engine.dice import Dice
from whitecell.engine.play import Change, Given, Notice
from whitecell.engine.working import EVERYONE, Basis, Step
from whitecell.games.sf3d.options import Control, Rules
from whitecell.games.sf3d.play.active_ew import ActiveEw
from whitecell.games.sf3d.play.state import Phase, State, Turn, Unit
from whitecell.games.sf3d.rules.contest import SEPARATE_ARENAS, WHOLE_MAP, Loss, contest_step
from whitecell.games.sf3d.rules.control import controller_effect, shock_effect
from whitecell.games.sf3d.rules.shock import Fate, Subject, crash_cause, fate_of


def reveal(state: State, given: Sequence[Given], rules: Rules) -> Change[State]:
    state = state.having(*(unit.model_copy(update={"turn": Turn()}) for unit in state.listed() if not unit.shocked))
    declared = [
        state.units[f"{request.side}/{row.name}"].doing(**row.model_dump(exclude={"name"}))
        for request, orders in given
        for row in orders.units
    ]
    state = state.having(*declared).model_copy(update={"phase": Phase.ACTION})
    standings = ActiveEw(state, rules).standings()
    steps = [contest_step(contest, standing.arena) for standing in standings for contest in standing.contests]
    if state.turn == 1:
        steps.append(WHOLE_MAP)
    if len(standings) > 1:
        steps.append(SEPARATE_ARENAS)
    return Change(state, tuple(Notice(step, EVERYONE) for step in steps))


def end_turn(state: State, rules: Rules, dice: Dice) -> Change[State]:
    ew, units = ActiveEw(state, rules), []
    steps: list[Step] = []
    for unit in ew.units:
        fate = Fate.STEADY
        if not unit.lost and not ew.out_of_control_for_good(unit):
            subject = Subject(unit.id, unit.name if _only_one(ew, unit) else unit.id)
            fate = fate_of(dice, subject, ew.jamming_on(unit), unit.shocked and unit.aircraft, state.turn, rules)
            steps += _told(unit, fate, state.turn + 1, rules)
        # A shocked aircraft cannot move, so it stays on its mission.
        turn = Turn(mission=unit.turn.mission) if fate is Fate.SHOCKED else Turn()
        lost = Loss.OTHER if fate is Fate.CRASHED else unit.lost
        units.append(unit.model_copy(update={"shocked": fate is Fate.SHOCKED, "lost": lost, "turn": turn}))
    steps.append(Step("EW2", Basis.PRINTED, f"Turn {state.turn} is over, and its declarations lapse."))
    after = state.having(*units).model_copy(update={"turn": state.turn + 1, "phase": Phase.EW})
    lost_now = [unit for unit in after.listed() if unit.lost and not state.units[unit.id].lost]
    steps += [step for unit in lost_now for step in controller_steps(after, unit, rules)]
    return Change(after, tuple(Notice(step, EVERYONE) for step in steps))


def _only_one(ew: ActiveEw, unit: Unit) -> bool:
    """Whether the name alone tells this unit from the others that roll."""
    return not any(each.name == unit.name and each is not unit and ew.jamming_on(each) for each in ew.units)


def _told(unit: Unit, fate: Fate, next_turn: int, rules: Rules) -> Iterator[Step]:
    name = f"{unit.name} ({unit.side})"
    if fate is Fate.CRASHED:
        yield Step("EW17", Basis.RULING, f"{name} crashes: it was {crash_cause(rules)}.")
    elif fate is Fate.SHOCKED:
        rule = "EW21" if rules.options.control is Control.COMBINED else "EW12"
        yield Step(
            rule, Basis.RULING, f"In turn {next_turn} {name} is {shock_effect(unit.reduced_defence, rules.options)}."
        )
    elif unit.shocked:
        yield Step("EW12", Basis.PRINTED, f"{name} recovers.")


def controller_steps(state: State, lost: Unit, rules: Rules) -> Iterator[Step]:
    for unit in state.listed():
        controller = state.controller_of(unit)
        if controller and controller.id == lost.id and not unit.lost:
            effect = controller_effect(state.permanent_jamming, unit.reduced_defence, rules.options)
            # The figures for the other two variants are the scenario's, since none is printed.
            basis = Basis.PRINTED if rules.options.control is Control.CONTROL else Basis.RULING
            yield Step("EW21", basis, f"{unit.name} ({unit.side}) has lost its controller, and is {effect}.")
