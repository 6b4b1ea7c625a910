"""With no referee, answering a proposal."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from whitecell.engine.working import EVERYONE
from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Act, act_from
from whitecell.umpire.log.stored import Proposal
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.verb import Flag, Verb


class Agree(Verb):
    """With no referee, answer a proposal. It is carried out when the last side agrees."""

    word = "agree"
    button = "Agree"
    needs_company = True
    agrees: Annotated[bool, Flag("no")] = Field(True, description="decline the proposal, or withdraw your own")
    proposal: int | None = Field(None, description="do nothing unless the open proposal has this number")

    def carry_out(self, transaction: Transaction) -> None:
        sides = transaction.game.stage.sides
        proposed, by = open_proposal(transaction.game, self.proposal), transaction.consenting("whose answer this is")
        if not (self.agrees and transaction.game.all_agree((*proposed.agreed, *by))):
            transaction.log(Reply(agrees=self.agrees), by)
            return
        try:
            transaction.log(act_from(proposed.act), sides)
        except Refusal as fault:  # checking it any sooner would let one side probe another's secrets
            transaction.log(Reply(agrees=False, fault=fault.explanation), by)


class Reply(Act):
    """A side's answer that does not yet carry the proposal."""

    kind = "reply"
    agrees: bool
    fault: str = ""

    def apply(self, game: OpenGame) -> None:
        proposal = open_proposal(game)
        if self.agrees:
            agreed = tuple(dict.fromkeys((*proposal.agreed, *game.by)))
            game.ledger.put(stored.PROPOSAL, replace(proposal, agreed=agreed))
        else:
            game.ledger.remove(stored.PROPOSAL)
        if self.fault:
            game.tell(f"Proposal {proposal.number} cannot be carried out, and is dropped. {self.fault}", EVERYONE)
        else:
            answer = "agreed" if self.agrees else "declined"
            game.tell(f"Proposal {proposal.number} is {answer} by {listed(game.by)}.", EVERYONE)


def open_proposal(game: OpenGame, number: int | None = None) -> Proposal:
    proposal = game.ledger.get(stored.PROPOSAL)
    if proposal is None:
        raise Refusal("Nothing is proposed", "A proposal lapses when play moves on, so it may need making again.")
    if number not in (None, proposal.number):
        raise Refusal(
            f"Proposal {number} is not open", f"The open one is proposal {proposal.number}, to {proposal.text}"
        )
    return proposal
