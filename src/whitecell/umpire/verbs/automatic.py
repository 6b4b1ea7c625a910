"""Handing a side to Whitecell, or taking it back."""

from typing import Annotated

from pydantic import Field

from whitecell.engine.working import only
from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Decision
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import decide
from whitecell.umpire.verbs.verb import Bare, Flag, Verb


class Automatic(Verb):
    """Have Whitecell play a side from now on, as when its player has dropped out."""

    word = "automatic"
    button = "Hand a side to Whitecell"
    needs_company = True
    plays: Annotated[str, Bare()] = Field(description="the side")
    stop: Annotated[bool, Flag("stop")] = Field(False, description="give the side back to a person")

    def carry_out(self, transaction: Transaction) -> None:
        side = transaction.game.side_named(self.plays, at=("plays",))
        decide(transaction, HandOver(side=side, to_whitecell=not self.stop))


class HandOver(Decision):
    kind = "hand over"
    side: str
    to_whitecell: bool

    def describe(self, game: OpenGame) -> str:
        return f"have {'Whitecell' if self.to_whitecell else 'a person'} play {self.side} from now on"

    def apply(self, game: OpenGame) -> None:
        game.require_playing()
        player = "Whitecell" if self.to_whitecell else "A person"
        if (self.side in game.automatic) == self.to_whitecell:
            raise Refusal(f"{player} already plays {self.side}", at=("plays",))
        if self.to_whitecell:
            game.supplement.automatic()  # which refuses a game that has no automatic player
            game.ledger.put(stored.AUTOMATIC, True, self.side)
        else:
            game.ledger.remove(stored.AUTOMATIC, self.side)
        game.announce(f"{player} plays {self.side} from now on.", only(self.side))
