"""With no referee, a decision waits as a proposal until every side agrees."""

from dataclasses import replace

from whitecell.engine.working import EVERYONE
from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Act
from whitecell.umpire.shelves import Json, Proposal
from whitecell.umpire.sitting import Sitting


class Propose(Act):
    kind = "propose"
    text: str
    act: Json

    def apply(self, sitting: Sitting) -> None:
        sitting.require_playing()
        if standing := sitting.ledger.get(shelves.PROPOSAL):
            raise Refusal(f"There is already a proposal to {standing.text}", "First use `agree` or `agree --no`.")
        number = (sitting.ledger.get(shelves.MARKS, "proposals") or 0) + 1
        sitting.ledger.put(shelves.MARKS, number, "proposals")
        sitting.ledger.put(shelves.PROPOSAL, Proposal(number, self.text, self.act, sitting.by))
        sitting.tell(f"Proposal {number}, from {listed(sitting.by)}: {self.text}", EVERYONE)


class Reply(Act):
    """A side's answer that does not yet carry the proposal."""

    kind = "reply"
    agrees: bool
    fault: str = ""

    def apply(self, sitting: Sitting) -> None:
        proposal = open_proposal(sitting)
        if self.agrees:
            agreed = tuple(dict.fromkeys((*proposal.agreed, *sitting.by)))
            sitting.ledger.put(shelves.PROPOSAL, replace(proposal, agreed=agreed))
        else:
            sitting.ledger.remove(shelves.PROPOSAL)
        answer = "agreed" if self.agrees else "declined"
        what = (
            f"cannot be carried out, and is dropped. {self.fault}"
            if self.fault
            else f"is {answer} by {listed(sitting.by)}."
        )
        sitting.tell(f"Proposal {proposal.number} {what}", EVERYONE)


def open_proposal(sitting: Sitting, number: int | None = None) -> Proposal:
    proposal = sitting.ledger.get(shelves.PROPOSAL)
    if proposal is None:
        raise Refusal("Nothing is proposed", "A proposal lapses when play moves on, so it may need making again.")
    if number not in (None, proposal.number):
        raise Refusal(f"Proposal {number} is not open", f"Proposal {proposal.number} is, to {proposal.text}")
    return proposal
