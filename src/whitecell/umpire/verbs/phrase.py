"""Mixing a side's own words into the dice."""

from typing import Annotated

from pydantic import Field

from whitecell.files.validation import free_text, plain
from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports.issuing import acknowledge, mailbox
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
        if game.ledger.get(stored.MARKS, "phrases_closed"):
            raise Refusal("It is too late for a phrase: the dice are in use", "Play on without one.")
        if not mailbox(game, side).reports:
            raise Refusal(f"{side} has not yet been given the seed's hash", "Send the phrase after its first report.")
        game.ledger.put(stored.PHRASES, text, side)
        game.read_back = f"Phrase for the dice: {text}"
        acknowledge(game, side, game.read_back)
        game.tell(f"{side} mixed a phrase into the dice: {text}")
