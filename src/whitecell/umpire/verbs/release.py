"""Releasing held reports."""

from pydantic import AliasChoices, Field

from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports.issuing import release
from whitecell.umpire.rights import Who
from whitecell.umpire.verbs.verb import LoggedVerb


class Release(LoggedVerb):
    """Release the reports that are held as drafts."""

    word = kind = "release"
    button = "Release the reports"
    who = Who.UMPIRE
    to: tuple[str, ...] = Field(
        (),
        validation_alias=AliasChoices("to", "sides"),
        description="a side whose reports to release; by default every side",
    )  # format 1 logged these as sides

    def apply(self, game: OpenGame) -> None:
        sides = game.sides_named(self.to or "all")
        held = {side: drafts for side in sides if (drafts := game.ledger.queued(stored.DRAFTS, side))}
        if not held:
            raise Refusal(f"No report for {listed(sides, 'or')} is in draft", "All have been released.")
        for side, drafts in held.items():
            game.ledger.requeue(stored.DRAFTS, side)
            for draft in drafts:
                release(game, side, draft)
        game.tell(f"Reports are released to {listed(held)}.")
