"""Typing in a real die, or a result from a book."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from whitecell.refusal import OutOfDate, Refusal, Remedy
from whitecell.umpire.log.act import Act
from whitecell.umpire.log.stored import HalfDone
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.running import carry_out, typed_so_far
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.verb import Bare, Verb


class Dice(Verb):
    """Type the number that a half-done step is waiting for."""

    word = "dice"
    button = "Enter the number"
    number: Annotated[int, Bare()] = Field(description="what came up")
    wanted: str = Field("", description="do nothing unless the step is asking for a number in these words")
    place: int | None = Field(
        None, description="do nothing unless the step is asking for this one of its numbers, counting from 1"
    )

    def carry_out(self, transaction: Transaction) -> None:
        game = transaction.game
        wanted = half_done_step(game).wanted
        if self.wanted not in ("", wanted.text) or (self.place and self.place != len(typed_so_far(game)) + 1):
            raise OutOfDate("That number is no longer the one wanted", "Look at what is asked now.")
        transaction.log(TypeDice(typed=(self.number,)))


class TypeDice(Act):
    kind = "dice"
    typed: tuple[int, ...]
    hold: bool = False

    def apply(self, game: OpenGame) -> None:
        run = half_done_step(game).run
        carry_out(game, replace(run, typed=(*run.typed, *self.typed), hold=run.hold or self.hold))


def half_done_step(game: OpenGame) -> HalfDone:
    if (half_done := game.half_done) is None:
        remedies = [Remedy("Correct a number of the last step", "correct"), Remedy("Or undo the whole step", "rewind")]
        raise Refusal("No step is waiting for dice", remedies=remedies)
    return half_done
