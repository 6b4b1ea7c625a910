"""Turns and impulses, and the moves that are made in them."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.engine.play import Change, Given
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.play.battle import Battle
from whitecell.games.sfb.play.impulse_chart import movers, next_move
from whitecell.games.sfb.play.moves import Moved, at_speed, moved, too_far
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import IMPULSES, State
from whitecell.refusal import Refusal, Remedy


class Advance(Model):
    impulse: int | None = Field(None, ge=1, le=IMPULSES, description="the impulse to go to")
    moves: tuple[Moved, ...] = Field((), description="each unit whose hex or speed has changed")
    end_turn: bool = Field(False, description="finish the turn")
    next_move: bool = Field(False, description="go to the next impulse on which anyone moves, or else end the turn")


def impulse_after(plot: Plot, advance: Advance) -> int:
    """The impulse that a step goes to, and that its moves belong to. One past the last is the turn's end."""
    state = plot.state
    if advance.impulse:
        return advance.impulse
    if advance.next_move:
        return next_move(state) or IMPULSES + 1
    if advance == Advance() and not any(map(plot.due, plot.pairs())):
        return state.impulse + 1
    return state.impulse + 1 if _follow_fire(state, advance.moves) else state.impulse


def _follow_fire(state: State, moves: Sequence[Moved]) -> bool:
    fired = any(unit.fired for unit in state.listed())
    return fired and state.impulse < IMPULSES and any(move.hex for move in moves)


def impulse_of(battle: Battle, moves: Sequence[Moved]) -> int:
    """The impulse that moves belong to, where none is named."""
    now = battle.state.impulse
    if not _follow_fire(battle.state, moves):
        return now
    battle.tell(Step("IP5.24", Basis.RULING, f"Movement comes before fire, so it is now impulse {now + 1}."))
    return now + 1


def make_moves(battle: Battle, moves: Sequence[Moved], impulse: int, *, by_turns_end: bool = False) -> None:
    """The rolls that end an earlier impulse may remove a weapon, which then does not move."""
    named = moved(battle.plot, moves, None)
    if impulse > battle.state.impulse:
        _end_impulse(battle, min(impulse, IMPULSES))
    plot = battle.plot
    made = [move for move, unit in zip(moves, named, strict=True) if not plot.state.units[unit.name].removed]
    latest = plot.state.turn * IMPULSES if by_turns_end else plot.state.now
    for unit in moved(plot, made, None):
        if doubt := too_far(plot.state.units[unit.name], unit, latest, battle.rules):
            battle.tell(Step("IP5.22", Basis.RULING, doubt))
        was, now = bool(plot.in_cloud(plot.state.units[unit.name])), bool(plot.in_cloud(unit))
        where = "" if was == now else ", and enters a cloud" if now else ", and leaves the cloud"
        terrain = f" with {unit.terrain_ecm} ECM from terrain" if unit.terrain_ecm else ""
        battle.tell(Step("IP5.22", Basis.RULING, f"{unit.name} is at {unit.hex}, speed {unit.speed}{terrain}{where}."))
        battle.put(unit)
    battle.end_loans()


def begin_turn(battle: Battle, given: Sequence[Given], advance: Advance) -> Change[State]:
    state = battle.state
    battle.put(impulse=1)
    for _, orders in given:
        for row in orders.units:
            unit = state.units[row.name]
            battle.put(at_speed(unit, row.speed).but(ecm=row.ecm, eccm=row.eccm))
    for side in state.sides:
        own = [unit for unit in battle.state.listed() if unit.side == side and not unit.seeking]
        said = "; ".join(f"{unit.name}, ECM {unit.ecm}, ECCM {unit.eccm}" for unit in own if unit.ecm or unit.eccm)
        battle.tell(Step("D6.31", Basis.BASE, f"{side} allocated {f'to {said}' if said else 'no EW'}."))
    battle.settle()
    if advance.next_move and movers(battle.state):  # the first move of the turn is on impulse 1
        advance = advance.model_copy(update={"next_move": False, "impulse": advance.impulse or 1})
    return battle.change() if advance == Advance() else go_on(battle, advance)


def go_on(battle: Battle, advance: Advance) -> Change[State]:
    """With nothing said, make the rolls that are due or, if there are none, go to the next impulse."""
    state = battle.state
    if advance.next_move and advance.impulse:
        raise Refusal("This asks both for a numbered impulse and for the next move", "Keep one.", at=("impulse",))
    impulse = impulse_after(battle.plot, advance)
    if impulse < state.impulse:
        remedies = [Remedy("End the turn first", "resolve", {"end_turn": True}), Remedy("Go back", "rewind")]
        raise Refusal(f"It is already impulse {state.impulse}", at=("impulse",), remedies=remedies)
    if advance.moves and not (advance.impulse or advance.next_move):
        impulse = impulse_of(battle, advance.moves)
    make_moves(battle, advance.moves, impulse, by_turns_end=advance.end_turn and advance.impulse is None)
    battle.settle()
    if advance.end_turn or impulse > IMPULSES:
        _end_impulse(battle, 0)
        allocated = [unit.but(ecm=0, eccm=0) for unit in battle.state.listed() if not unit.seeking]
        battle.put(*allocated, turn=state.turn + 1, loans=())
        battle.tell(Step("D6.31", Basis.BASE, f"Turn {state.turn} is over, and its EW and loans lapse."))
    elif not battle.change().notices:
        battle.tell(Step("G13.332", Basis.BASE, f"It is impulse {impulse}, and no roll is due."))
    return battle.change()


def _end_impulse(battle: Battle, following: int) -> None:
    """Rolls still due are made, and then exposure ends, which calls for more."""
    battle.settle()
    exposed = [unit for unit in battle.state.listed() if unit.fired or unit.voided]
    battle.put(*(unit.but(fired=False, voided=unit.void_lasts) for unit in exposed))
    battle.settle()
    if following != battle.state.impulse:
        battle.put(impulse=following, rolls={})
