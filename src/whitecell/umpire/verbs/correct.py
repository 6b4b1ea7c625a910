"""Correcting one number that was typed, and keeping the rest."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from whitecell.engine.played_dice import Faces, Origin
from whitecell.names import counted
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Decision
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.running import carry_out, run_again, typed_so_far
from whitecell.umpire.rights import Rights
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import decide
from whitecell.umpire.verbs.verb import Bare, Verb, fingerprint


class Correct(Verb):
    """Correct a real die or a book's result, in a half-done step or the last one. The other numbers are kept."""

    word = "correct"
    button = "Correct the number"
    number: Annotated[int, Bare()] = Field(description="what the number should have been")
    place: int | None = Field(
        None, ge=1, description="which typed number to correct, counting from 1; by default the last"
    )

    def carry_out(self, transaction: Transaction) -> None:
        game = transaction.game
        if not (typed := typed_so_far(game)):
            remedy = Remedy("Replace a roll that Whitecell made", "override-roll")
            raise Refusal("No number has been typed for this step or the last", remedies=[remedy])
        if (self.place or 0) > len(typed):
            raise Refusal(f"Only {counted(len(typed), 'number')} can be corrected", at=("place",))
        wrong = typed[self.place - 1] if self.place else typed[-1]
        last = game.ledger.get(stored.LAST_RUN)
        act = CorrectNumber(
            die=wrong.die, text=wrong.wanted.text, number=wrong.wanted.check(self.number), replaces=last and last.entry
        )
        if last:
            decide(transaction, act)
        else:
            transaction.log(act)

    def premise(self, known: OpenGame, rights: Rights) -> str:
        return fingerprint([each.die for each in typed_so_far(known)[: self.place]])


class CorrectNumber(Decision):
    """A finished step is run again, and may then want more dice. `replaces` is the entry that finished it."""

    kind = "correct a number"
    die: str
    text: str
    number: int
    replaces: int | None

    def describe(self, game: OpenGame) -> str:
        return f'make the number typed for "{self.text}" {self.number}'

    def apply(self, game: OpenGame) -> None:
        game.require_playing()
        kept = {each.die: each.number for each in typed_so_far(game)}
        self.announce(game, f"Correction: {self.describe(game)}, not {kept[self.die]}")
        kept[self.die] = self.number
        if half_done := game.half_done:
            carry_out(game, replace(half_done.run, typed=(), kept=half_done.run.kept | kept))
            return
        last = game.ledger.need(stored.LAST_RUN)
        others = (roll for roll in last.rolls if roll.origin is not Origin.TYPED)
        settled = {roll.key: Faces(roll.faces, roll.origin, roll.draw) for roll in others}
        run_again(game, last, replace(last.run, typed=(), kept=kept), settled)
