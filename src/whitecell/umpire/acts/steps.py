"""Moving play on: steps, events, and the dice that they wait for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from whitecell.engine.play import Change, Given
from whitecell.engine.played import Keys, Origin, OutOfDice, PlayedDice, Rolled
from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Act
from whitecell.umpire.acts.orders import awaited, check_again
from whitecell.umpire.dispatch import acknowledge
from whitecell.umpire.shelves import HalfDone, Json, LastRun, Run, side_key
from whitecell.umpire.sitting import Sitting


class Ready(Act):
    """With no referee, a side's word that the next step may go ahead."""

    kind = "ready"
    fields: Json

    def apply(self, sitting: Sitting) -> None:
        sitting.require_settled()
        if any(fields != self.fields for fields in sitting.ledger.all(shelves.READY).values()):
            sitting.ledger.clear(shelves.READY)
        for side in sitting.by:
            sitting.ledger.put(shelves.READY, self.fields, side)
        sitting.tell(f"Ready to go on: {listed(sitting.by)}.")


class Resolve(Act):
    kind = "resolve"
    moves_play = True
    run: Run

    def apply(self, sitting: Sitting) -> None:
        sitting.require_settled()
        require_orders(sitting)
        carry_out(sitting, self.run)


class Event(Act):
    """One of several that a side sent `in_a_row` does not wait for the reports on those before it."""

    kind = "event"
    moves_play = True
    run: Run
    in_a_row: bool = False

    def apply(self, sitting: Sitting) -> None:
        sitting.require_settled()
        side = next(iter(sitting.by), None)
        if side and not self.in_a_row:
            sitting.require_informed(side)
        if side and self.run.event in sitting.play.umpires_events:
            raise Refusal("Only the referee can enter that", "Ask for it in a message.")
        event = sitting.play.events[self.run.event].model_validate(self.run.fields)
        checked = sitting.play.check_event(sitting.view(side), event, sitting.setup)
        if side:
            acknowledge(sitting, side, f"Event: {checked.read_back}")
        carry_out(sitting, replace(self.run, fields=checked.value.model_dump(mode="json")))


class TypeDice(Act):
    kind = "dice"
    typed: tuple[int, ...]
    hold: bool = False

    def apply(self, sitting: Sitting) -> None:
        run = _half_done(sitting).run
        carry_out(sitting, replace(run, typed=(*run.typed, *self.typed), hold=run.hold or self.hold))


class TakeBack(Act):
    kind = "take back"

    def apply(self, sitting: Sitting) -> None:
        run = _half_done(sitting).run
        if run.typed:
            sitting.announce(f"The last number typed, {run.typed[-1]}, is taken back.")
            carry_out(sitting, replace(run, typed=run.typed[:-1]))
        else:
            sitting.announce("The step that was waiting for dice is called off.")
            sitting.ledger.remove(shelves.HALF_DONE)
            sitting.ledger.clear(shelves.READY)


def require_orders(sitting: Sitting) -> None:
    late = awaited(sitting)
    if late and (sitting.unlocked or all(request.public for request in late)):
        sides = listed(dict.fromkeys(request.side for request in late))
        raise Refusal(f"Orders are still awaited from {sides}", "Send them with `orders`, or set a `deadline`.")
    if late:
        raise Refusal("Orders are still awaited", "Each side can see what it owes with `status --side`.")


def _half_done(sitting: Sitting) -> HalfDone:
    if (half_done := sitting.ledger.get(shelves.HALF_DONE)) is None:
        raise Refusal("No step is waiting for dice", "To undo a finished step, use `whitecell rewind`.")
    return half_done


def carry_out(sitting: Sitting, run: Run, before: int | None = None) -> None:
    """Run a step or event to its end, or save it half done with the question that it stopped at."""
    ledger = sitting.ledger
    keys = Keys(sitting.secret, lambda key: ledger.get(shelves.DRAWS, key) or 0)
    dice = PlayedDice(keys=None if run.real_dice else keys, typed=run.typed, recorded=ledger.all(shelves.SETTLED))
    try:
        change = _happen(sitting, run, dice) if run.event else _resolve(sitting, run, dice)
    except OutOfDice as stop:
        ledger.put(shelves.HALF_DONE, HalfDone(run, stop.wanted))
        ledger.remove(shelves.LAST_RUN)
        sitting.tell(f"Half done. Typed so far: {', '.join(map(str, run.typed)) or 'nothing'}.")
        return
    sitting.rolls, sitting.hold = dice.finish(), sitting.hold or run.hold
    _keep_rolls(sitting, sitting.rolls)
    if not run.event:
        _use_orders(sitting)
    elif any(notice.audience.everyone for notice in change.notices):
        ledger.clear(shelves.READY)  # a side that was ready may want to answer this
    ledger.remove(shelves.HALF_DONE)
    sitting.adopt(change)
    ledger.put(shelves.LAST_RUN, LastRun(run, sitting.number, before or sitting.follows, sitting.rolls))
    check_again(sitting)


def _happen(sitting: Sitting, run: Run, dice: PlayedDice) -> Change[Any]:
    event = sitting.play.events[run.event].model_validate(run.fields)
    return sitting.play.happen(sitting.state, event, sitting.setup, dice)


def _resolve(sitting: Sitting, run: Run, dice: PlayedDice) -> Change[Any]:
    play, sent = sitting.play, sitting.ledger.all(shelves.ORDERS)
    given = [
        Given(request, play.orders[request.kind].model_validate(sent[key].orders))
        for request in sitting.stage.requests
        if (key := side_key(request.side, request.id)) in sent
    ]
    return play.resolve(sitting.state, given, play.step.model_validate(run.fields), sitting.setup, dice)


def _keep_rolls(sitting: Sitting, rolls: Sequence[Rolled]) -> None:
    ledger = sitting.ledger
    for roll in rolls:
        if ledger.get(shelves.ROLLED, roll.key):
            raise Refusal(f"{roll.label} has been rolled for this time before", "To go back in time, use `rewind`.")
        ledger.put(shelves.ROLLED, True, roll.key)
        ledger.remove(shelves.SETTLED, roll.key)
    # Where rolls are secret, phrases close at the first step: refusing one later would show that a die had been rolled.
    closing = any(roll.origin is Origin.KEYED for roll in rolls) or not sitting.play.open_dice
    if closing and not ledger.get(shelves.MARKS, "phrases_closed"):
        ledger.put(shelves.MARKS, sitting.number, "phrases_closed")


def _use_orders(sitting: Sitting) -> None:
    for sent in sitting.ledger.all(shelves.ORDERS).values():
        # Repeated orders leave out what cannot be done just now, so the ones that they repeat stay the standing ones.
        if not sent.repeated:
            sitting.ledger.put(shelves.LAST_ORDERS, sent.orders, side_key(sent.request.side, sent.request.kind))
    sitting.ledger.clear(shelves.ORDERS)
    sitting.ledger.clear(shelves.READY)
