"""Running a step or an event, and the dice that it waits for."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from whitecell.engine.play import Change, Given
from whitecell.engine.played_dice import (
    Faces,
    Keys,
    Origin,
    OutOfDice,
    PlayedDice,
    Rolled,
    Typed,
    Wanted,
    die_name,
    wanted_dice,
)
from whitecell.engine.working import EVERYONE
from whitecell.files.reading import Input, read
from whitecell.files.validation import fit
from whitecell.names import listed
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.house_rules import spelt
from whitecell.umpire.log import stored
from whitecell.umpire.log.stored import HalfDone, Json, LastRun, Run, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.sealed_orders import awaited, check_again, give_way_to
from whitecell.umpire.reports.issuing import set_aside, watching

_MOST_FROM_A_BOOK = 1000


def run_of(game: OpenGame, fields: Json, dice: Sequence[int] | None, hold: bool) -> Run:
    """`dice` are real ones. None leaves them to the game's own way of rolling."""
    if hold and not game.charter.referee:
        raise Refusal("Only a referee can hold reports", "Send this again without holding the reports.", at=("hold",))
    return Run(fields, real_dice=game.charter.real_dice or dice is not None, typed=tuple(dice or ()), hold=hold)


def step_of(game: OpenGame, fields: Input, dice: Sequence[int] | None, hold: bool) -> Run:
    step, _ = fit(game.play.step, read(fields))
    return run_of(game, step.model_dump(mode="json", exclude_defaults=True), dice, hold)


def require_orders(game: OpenGame) -> None:
    late = awaited(game)
    if late and (game.unlocked or all(request.public for request in late)):
        sides = list(dict.fromkeys(request.side for request in late))
        remedies = [Remedy("Send them", "orders", {"side": sides[0]}), Remedy("Set a deadline", "deadline")]
        if any(map(game.holds_report_for, sides)):
            remedies = [Remedy("First release the reports that are held", "release")]
        raise Refusal(f"Orders are still awaited from {listed(sides)}", remedies=remedies)
    if late:
        raise Refusal("Orders are still awaited", "Each side can see what it owes in its own status.")


def carry_out(game: OpenGame, run: Run, before: int | None = None) -> None:
    """Run a step or event to its end, or save it half done with the question that it stopped at."""
    ledger, dice = game.ledger, _dice_for(game, run)
    try:
        change = _outcome_of(game, run, dice)
    except OutOfDice as stop:
        # Where Whitecell rolls the rest, only results from a book are taken in order.
        rolled = {each.die: each.number for each in dice.taken if each.wanted.least and not run.real_dice}
        run = replace(
            run, typed=tuple(each.number for each in dice.taken if each.die not in rolled), kept=dice.kept | rolled
        )
        ledger.put(stored.HALF_DONE, HalfDone(run, stop.wanted))
        ledger.remove(stored.LAST_RUN)
        game.tell(f"Half done. Typed so far: {', '.join(map(str, run.typed)) or 'nothing'}.")
        return
    game.rolls, game.hold = dice.finish(), game.hold or run.hold
    _keep_rolls(game, game.rolls)
    time = game.stage.time
    if run.event:
        give_way_to(game, game.play.events[run.event].model_validate(run.fields))
        if any(notice.audience.everyone for notice in change.notices):
            withdraw_readiness(game)  # a side that was ready may want to answer this
    else:
        _use_orders(game)
    ledger.remove(stored.HALF_DONE)
    game.adopt(change)
    _close_phrases(game, time_moved=not run.event or game.stage.time != time)
    ledger.put(stored.LAST_RUN, LastRun(run, game.number, before or game.follows, game.rolls))
    check_again(game)


def run_again(game: OpenGame, last: LastRun, run: Run, settled: Mapping[str, Faces]) -> None:
    """Do the last step or event afresh, with some of its rolls `settled`. Its reports are corrected."""
    ledger, sealed = game.ledger, game.ledger.all(stored.ORDERS)
    if set_aside(game, lambda entry: entry > last.before):
        game.hold = True
        game.tell("You had edited a report of that step. The new ones are held as drafts, without your edits.")
    game.due |= game.withdraws.keys()
    with watching(game):
        game.go_back(last.before)
        ledger.remove(stored.HALF_DONE)
        for key, faces in settled.items():
            ledger.put(stored.SETTLED, faces, key)
        carry_out(game, run, last.before)
        if not ledger.get(stored.HALF_DONE):
            for key in settled:
                ledger.remove(stored.SETTLED, key)
        for key, sent in sealed.items():
            ledger.put(stored.ORDERS, sent, key)
        check_again(game)


def typed_so_far(game: OpenGame) -> tuple[Typed, ...]:
    """The numbers that were typed for the half-done step or, if there is none, for the last one."""
    if half_done := game.half_done:
        dice = _dice_for(game, half_done.run)
        with suppress(OutOfDice):
            _outcome_of(game, half_done.run, dice)
        return tuple(dice.taken)
    last = game.ledger.get(stored.LAST_RUN)
    return tuple(
        Typed(die_name(roll.key, index), wanted, number, roll.step.text.removeprefix(f"{roll.label}: "))
        for roll in (last.rolls if last else ())
        if roll.origin is Origin.TYPED
        for index, (wanted, number) in enumerate(zip(numbers_wanted_for(roll), roll.faces, strict=True))
    )


def numbers_wanted_for(roll: Rolled) -> list[Wanted]:
    """A result from a book has no dice, and its rule checks its range when it is run again."""
    return wanted_dice(roll, roll.sides) or [Wanted(roll.label, roll.step.rule, 0, _MOST_FROM_A_BOOK)]


def withdraw_readiness(game: OpenGame) -> None:
    """With no referee, every side must agree to the step again. Whatever a side had asked for with it is named."""
    asked = {side: fields for side, fields in game.ledger.all(stored.READY).items() if fields}
    if asked:
        words = spelt(next(iter(asked.values())))
        game.tell(f"The step that {listed(asked)} asked for has not been run, and is set aside: {words}.", EVERYONE)
    game.ledger.clear(stored.READY)


def _dice_for(game: OpenGame, run: Run) -> PlayedDice:
    keys = None if run.real_dice else Keys(game.secret, lambda key: game.ledger.get(stored.DRAWS, key) or 0)
    return PlayedDice(keys=keys, typed=run.typed, recorded=game.ledger.all(stored.SETTLED), kept=run.kept)


def _outcome_of(game: OpenGame, run: Run, dice: PlayedDice) -> Change[Any]:
    play = game.play
    if run.event:
        return play.happen(game.state, play.events[run.event].model_validate(run.fields), game.setup, dice)
    sent = game.ledger.all(stored.ORDERS)
    given = [
        Given(request, play.orders[request.kind].model_validate(sent[key].orders))
        for request in game.stage.requests
        if (key := side_key(request.side, request.id)) in sent
    ]
    return play.resolve(game.state, given, play.step.model_validate(run.fields), game.setup, dice)


def _keep_rolls(game: OpenGame, rolls: Sequence[Rolled]) -> None:
    ledger = game.ledger
    for roll in rolls:
        if ledger.get(stored.ROLLED, roll.key):
            remedy = Remedy("Go back in time", "rewind")
            raise Refusal(f"{roll.label} has been rolled for this time before", remedies=[remedy])
        ledger.put(stored.ROLLED, True, roll.key)
        ledger.remove(stored.SETTLED, roll.key)


def _close_phrases(game: OpenGame, *, time_moved: bool) -> None:
    """Where rolls are secret, they also close when time moves: to refuse one later would show that a die was rolled."""
    ledger = game.ledger
    closing = any(roll.origin is Origin.KEYED for roll in game.rolls) or (time_moved and not game.play.open_dice)
    if closing and not ledger.get(stored.MARKS, "phrases_closed"):
        ledger.put(stored.MARKS, game.number, "phrases_closed")


def _use_orders(game: OpenGame) -> None:
    for sent in game.ledger.all(stored.ORDERS).values():
        # Repeated orders leave out what cannot be done just now, so the ones that they repeat stay the standing ones.
        if not sent.repeated:
            game.ledger.put(stored.LAST_ORDERS, sent.orders, side_key(sent.request.side, sent.request.kind))
    game.ledger.clear(stored.ORDERS)
    game.ledger.clear(stored.READY)
