"""Ending a game."""

from typing import Annotated

from pydantic import Field

from whitecell.engine.working import EVERYONE
from whitecell.names import listed
from whitecell.refusal import Refusal, Remedy, Unconfirmed
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Decision
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import decide
from whitecell.umpire.verbs.verb import Flag, Verb


class End(Verb):
    """End the game for good, and publish its dice."""

    word = "end"
    button = "End the game"
    sure: Annotated[bool, Flag("yes")] = Field(False, description="do not ask first")

    def carry_out(self, transaction: Transaction) -> None:
        if not self.sure:
            opens = "Every side will be able to read its secrets."
            if transaction.game.charter.solo:
                opens = "You will be able to read what Whitecell chose, and why."
            raise Unconfirmed("An ended game cannot be played on", opens)
        decide(transaction, EndGame())


class EndGame(Decision):
    kind = "end"

    def describe(self, game: OpenGame) -> str:
        return "end the game and publish its dice"

    def apply(self, game: OpenGame) -> None:
        game.require_settled()
        if drafts := game.ledger.sides_in(stored.DRAFTS):
            raise Refusal(
                f"Reports for {listed(drafts)} are still in draft", remedies=[Remedy("Release them first", "release")]
            )
        game.ledger.put(stored.MARKS, game.number, "ended")
        game.tell(f"The game has ended. Its seed was {game.charter.seed}", EVERYONE)
        for side, phrase in game.ledger.all(stored.PHRASES).items():
            game.tell(f"The phrase from {side} was: {phrase}", EVERYONE)
        for side, phrase in game.ledger.all(stored.LATE_PHRASES).items():
            game.tell(f"This phrase from {side} came after the first roll, and was left out: {phrase}", EVERYONE)


def end_if_finished(transaction: Transaction) -> None:
    """As the referee of a solo game, Whitecell ends it when nothing is left to play."""
    game = transaction.game
    if game.charter.solo and not (game.ended or game.half_done) and game.play.has_finished(game.state):
        transaction.log(EndGame())
