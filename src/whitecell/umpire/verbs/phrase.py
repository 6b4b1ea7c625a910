"""Mixing a side's own words into the dice."""

from typing import Annotated

from pydantic import Field

from whitecell.files.validation import free_text, plain
from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports.issuing import acknowledge, mailbox, numbered, time_known
from whitecell.umpire.rights import Who
from whitecell.umpire.verbs.verb import Bare, LoggedVerb


class Phrase(LoggedVerb):
    """Mix a side's own words into the dice, before the first roll."""

    word = kind = "phrase"
    button = "Mix a phrase into the dice"
    needs_company = True
    who = Who.SIDE
    text: Annotated[str, Bare()] = Field(description="any words")

    def apply(self, game: OpenGame) -> None:
        (side,), text = game.by, plain(free_text(self.text, "phrase"))
        game.require_playing()
        if not mailbox(game, side).reports:
            raise Refusal(f"{side} has not yet been given the seed's hash", "Send the phrase after its first report.")
        too_late = game.ledger.get(stored.MARKS, "phrases_closed")
        if too_late and not _cannot_tell_if_late(game, side):
            raise Refusal("It is too late for a phrase: the dice are in use", "Play on without a phrase.")
        game.ledger.put(stored.LATE_PHRASES if too_late else stored.PHRASES, text, side)
        game.read_back = phrase_read_back(game, side, text)
        acknowledge(game, side, game.read_back)
        if too_late:
            game.tell(f"This phrase from {side} came after the first roll, and is left out: {text}")
        else:
            game.tell(f"{side} mixed a phrase into the dice: {text}")


def phrase_sent_by(game: OpenGame, side: str) -> str | None:
    return game.ledger.get(stored.LATE_PHRASES, side) or game.ledger.get(stored.PHRASES, side)


def phrase_read_back(game: OpenGame, side: str, text: str) -> str:
    if _cannot_tell_if_late(game, side):
        return (
            f"Phrase for the dice: {text} (If a secret roll came first, it is left out. You will be told at the end.)"
        )
    return f"Phrase for the dice: {text}"


def _cannot_tell_if_late(game: OpenGame, side: str) -> bool:
    """Where rolls are secret and time has not moved, a refusal would show that someone has entered an event."""
    return not game.play.open_dice and time_known(game, side) == numbered(game, side, 1).time
