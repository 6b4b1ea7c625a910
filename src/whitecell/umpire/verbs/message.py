"""Messages."""

from typing import Annotated

from pydantic import Field

from whitecell.engine.working import only
from whitecell.files.validation import free_text
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports.issuing import acknowledge
from whitecell.umpire.rights import Who
from whitecell.umpire.verbs.verb import Bare, LoggedVerb


class Message(LoggedVerb):
    """Send a message from a side to the umpire, or from the umpire to sides. With no referee, every side gets it."""

    word = kind = "message"
    button = "Send the message"
    needs_company = True
    who = Who.ANYONE
    text: Annotated[str, Bare()] = Field(description="the message")
    to: tuple[str, ...] = Field((), description="from the umpire: a side that gets it, or all")

    def apply(self, game: OpenGame) -> None:
        text = free_text(self.text, "message")
        game.letter = True
        if bool(game.by) == bool(self.to) or (self.to and not game.charter.referee):
            remedies = [Remedy("Name the side that sends it", fields={"side": None})]
            if game.charter.referee:
                remedies.append(Remedy("Or, from the umpire, choose the sides that get it", fields={"to": None}))
            raise Refusal("It is not clear who this message is from", remedies=remedies)
        if self.to:
            readers = game.sides_named(self.to)
            game.tell(f"Message from the umpire: {text}", only(*readers))
            for side in readers:
                game.ledger.requeue(stored.UNANSWERED, side)
            return
        (side,) = game.by
        game.read_back = f"Message: {text}"
        acknowledge(game, side, game.read_back)
        if game.charter.referee:
            game.ledger.enqueue(stored.UNANSWERED, side, text)
        game.announce(f"Message from {side}: {text}")
