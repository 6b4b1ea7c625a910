"""Setting a deadline."""

from typing import Annotated

from pydantic import Field

from whitecell.names import fold
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Decision
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play import real_time
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import decide
from whitecell.umpire.verbs.verb import Bare, Verb


class Deadline(Verb):
    """Set when this step's orders are due. After that, late sides get their standing orders when it is resolved."""

    word = "deadline"
    button = "Set a deadline"
    needs_company = True
    when: Annotated[str, Bare(takes_rest=True)] = Field(
        "", description="such as 2031-03-09 18:00, Friday 6pm Europe/Berlin, 3 days, now or none"
    )
    each: str = Field("", description="the time for each later step, such as 7 days")

    def carry_out(self, transaction: Transaction) -> None:
        deadline = None if fold(self.when) in ("", "none") else real_time.deadline_in(self.when, self.each)
        decide(transaction, SetDeadline(deadline=deadline))


class SetDeadline(Decision):
    kind = "deadline"
    deadline: real_time.Deadline | None

    def describe(self, game: OpenGame) -> str:
        if self.deadline is None:
            return "play with no deadline"
        hours = self.deadline.hours
        later = f", and then allow {real_time.length(hours)} for each step" if hours else ""
        return f"have this step's orders in by {self.deadline}{later}"

    def apply(self, game: OpenGame) -> None:
        game.require_playing()
        game.ledger.remove(stored.DEADLINE)
        if self.deadline:
            game.ledger.put(stored.DEADLINE, self.deadline)
        self.announce(game, f"Deadline: {self.describe(game)}")
