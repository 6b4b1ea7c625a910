"""Running the next step."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from whitecell.engine.played_dice import OutOfDice
from whitecell.names import listed, match, quoted
from whitecell.refusal import OutOfDate, Refusal, Remedy, Unconfirmed
from whitecell.umpire.house_rules import spelt
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Act
from whitecell.umpire.log.entry import entry_at
from whitecell.umpire.log.ledger import REWOUND
from whitecell.umpire.log.stored import Json, Run
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.automatic_sides import enter_automatic_events, seal_automatic_orders
from whitecell.umpire.play.deadlines import StandingOrders, has_late_sides
from whitecell.umpire.play.running import carry_out, require_orders, run_of, step_of, withdraw_readiness
from whitecell.umpire.play.sealed_orders import awaited
from whitecell.umpire.play.sides_acts import SealOrders
from whitecell.umpire.rights import Rights
from whitecell.umpire.status import not_ready
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.dice import TypeDice
from whitecell.umpire.verbs.verb import Fields, Hold, RealDice, TypedFaces, Verb, input_of

_PREVIEWED = "preview-"
_BEARS_ON_A_STEP = (REWOUND, stored.WAITING.name, stored.PHRASES.name, stored.DRAWS.name)


class Resolve(Verb):
    """Run the next step, or go on with one that waits for dice."""

    word = "resolve"
    button = "Run the step"
    step: str | None = Field(None, description="do nothing unless this is the step that is open")
    fields: Fields = Field(default_factory=dict)
    real_dice: RealDice = False
    dice: TypedFaces = None
    hold: Hold = False
    sure: bool = Field(
        True, description="with no referee: if not, ask before setting aside what another side asked for"
    )

    def carry_out(self, transaction: Transaction) -> None:
        game, dice = transaction.game, () if self.real_dice and self.dice is None else self.dice
        if self.step is not None and not match(self.step, [game.stage.id]):
            raise OutOfDate(
                f"The step {quoted(self.step)} is not the one that is open", f"It is now {game.stage.time}."
            )
        run = step_of(game, input_of(self.fields), dice, self.hold)
        if half_done := game.half_done:
            if run.fields and run.fields != half_done.run.fields:
                remedy = Remedy("Call it off", "take-back")
                raise Refusal(
                    "A step is already under way", "Give only the dice that the step is waiting for.", remedies=[remedy]
                )
            if not dice:
                raise OutOfDice(half_done.wanted)
            transaction.log(TypeDice(typed=run.typed, hold=self.hold))
            return
        transaction.end_waits(despite_drafts=True)  # play does not move on past what a side has sent
        if transaction.game.half_done:
            return
        if has_late_sides(transaction.game):
            transaction.log(StandingOrders())
        if game.charter.referee:
            _run_step(transaction, run)
        elif game.charter.solo:
            transaction.require_consent_to_dice(dice, (game.charter.solo,))
            step = game.play.solo_step(game.play.step.model_validate(run.fields), game.charter.solo)
            _run_step(transaction, replace(run, fields=step.model_dump(mode="json", exclude_defaults=True)))
        else:
            self._agree_to(transaction, run, dice)

    def premise(self, known: OpenGame, rights: Rights) -> str:
        return known.stage.known_to(rights.side).id

    def what_has_changed(self, known: OpenGame, rights: Rights) -> str:
        """A step that was previewed is out of date if anything has been done since that could change its outcome."""
        if not (previewed := re.fullmatch(rf"{_PREVIEWED}([0-9]{{1,9}})", self.seen)) or not rights.umpire:
            return super().what_has_changed(known, rights)
        later = [entry_at(known.store, number) for number in range(int(previewed[1]) + 1, known.number)]
        changes = [entry for entry in later if any(name.startswith(_BEARS_ON_A_STEP) for name in entry.changes)]
        if not changes:
            return ""
        said = " ".join(entry.notices[0].step.text for entry in changes[-3:] if entry.notices)
        return f"This has changed since the preview, so the step may go differently. {said}".rstrip(". ")

    def _agree_to(self, transaction: Transaction, run: Run, dice: Sequence[int] | None) -> None:
        """With no referee, run a step if every side has agreed to it, and otherwise note those that now have."""
        game = transaction.game
        require_orders(game)
        by = transaction.consenting("that the step may go ahead") if not_ready(game, run.fields) else ()
        others = {side: fields for side, fields in game.ledger.all(stored.READY).items() if (side,) != by}
        joined = _joined(game, by, next(iter(others.values())), run.fields) if others and by else run.fields
        if joined is None and not self.sure:
            theirs = next(iter(others.values()))
            cause = f"{listed(others)} asked for a different step: {spelt(theirs) if theirs else 'simply to go on'}"
            raise Unconfirmed(cause, "If you go ahead, yours takes its place, and they must agree again.")
        agreed = by
        if joined is not None:
            run, agreed = replace(run, fields=joined), (*by, *others)
        if not (waiting := [side for side in not_ready(game, run.fields) if side not in agreed]):
            transaction.require_consent_to_dice(dice, by)
            _run_step(transaction, run, game.stage.sides)
        elif dice:
            remedy = Remedy("If every player is here and agrees, say so", fields={"side": "all"})
            raise Refusal(f"{listed(waiting)} must be ready before dice are typed", remedies=[remedy])
        else:
            transaction.log(Ready(fields=run.fields, joins=() if joined is None else tuple(others)), by)


class Ready(Act):
    """With no referee, a side's word that the next step may go ahead. It `joins` sides that asked for part of it."""

    kind = "ready"
    fields: Json
    joins: tuple[str, ...] = ()

    def apply(self, game: OpenGame) -> None:
        game.require_settled()
        for side in (*game.by, *self.joins):
            game.ledger.remove(stored.READY, side)
        if any(fields != self.fields for fields in game.ledger.all(stored.READY).values()):
            withdraw_readiness(game)
        for side in (*game.by, *self.joins):
            game.ledger.put(stored.READY, self.fields, side)
        game.tell(f"Ready to go on: {listed(game.by)}.")


class RunStep(Act):
    kind = "resolve"
    moves_play = True
    run: Run

    def apply(self, game: OpenGame) -> None:
        game.require_settled()
        require_orders(game)
        carry_out(game, self.run)


def seen_at_preview(game: OpenGame) -> str:
    return f"{_PREVIEWED}{game.number - 1}"


def resolve_if_all_in(transaction: Transaction) -> None:
    """With no referee, the last side to seal its orders sets the step off."""
    game = transaction.game
    sealed = [each.act["request"] for each in transaction.entries if each.kind == SealOrders.kind and not each.unasked]
    if not sealed or game.charter.referee or game.half_done or awaited(game) or not_ready(game):
        return
    if not (solo := game.charter.solo):
        _run_step(transaction, step_of(game, None, None, hold=False), game.stage.sides)
        return
    owed = any(each.needed and each.side == solo and each.id in sealed for each in game.stage.requests)
    if owed and (step := game.play.step_after_orders(game.view(solo))):
        _run_step(transaction, run_of(game, step.model_dump(mode="json", exclude_defaults=True), None, hold=False))


def _run_step(transaction: Transaction, run: Run, by: tuple[str, ...] = ()) -> None:
    """The automatic sides choose at the last moment, so that they know all that the table has told them."""
    if transaction.game.automatic:
        transaction.game.require_settled()
        require_orders(transaction.game)
        enter_automatic_events(transaction)
        if transaction.game.half_done:  # one of their events waits for dice, and the step must be asked for again
            return
        seal_automatic_orders(transaction)
    transaction.log(RunStep(run=run), by)


def _joined(game: OpenGame, by: tuple[str, ...], earlier: Json, later: Json) -> Json | None:
    """What the sides have asked for between them, or None if they disagree."""
    steps = map(game.play.step.model_validate, (earlier, later))
    joined = game.play.join_steps(game.view(by[0]), *steps)
    return None if joined is None else joined.model_dump(mode="json", exclude_defaults=True)
