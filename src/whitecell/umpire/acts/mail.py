"""The umpire's notes on play by mail: where reports go, which have gone, and which replies have been taken."""

from whitecell.names import listed, match
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Act
from whitecell.umpire.shelves import Mailing, Taken
from whitecell.umpire.sitting import Sitting


class Address(Act):
    """With no side, it is the address that reports come from."""

    kind = "address"
    side: str
    addresses: tuple[str, ...]

    def apply(self, sitting: Sitting) -> None:
        for other, known in sitting.ledger.all(shelves.ADDRESSES).items():
            shared = [each for each in self.addresses if each.casefold() in map(str.casefold, known)]
            if shared and other and self.side and not match(other, [self.side]):
                cause = f"{shared[0]} already gets the reports for {other}"
                raise Refusal(cause, f"If that player has changed sides, first give {other} its new addresses.")
        sitting.ledger.put(shelves.ADDRESSES, self.addresses, self.side)
        sitting.tell(self.read_back)

    @property
    def read_back(self) -> str:
        whose = f"for {self.side} go to" if self.side else "come from"
        return f"Reports {whose} {listed(self.addresses) or 'no address'}."


class Mailed(Act):
    kind = "mailed"
    mailings: dict[str, Mailing]

    def apply(self, sitting: Sitting) -> None:
        for side, mailing in sorted(self.mailings.items()):
            sitting.ledger.put(shelves.MAILINGS, mailing, side)
            sitting.tell(f"Gone out to {side}: {mailing}.")


class Replied(Act):
    """Logged after each part of a reply, so that none is taken twice."""

    kind = "by mail"
    key: str
    taken: Taken

    def apply(self, sitting: Sitting) -> None:
        sitting.ledger.put(shelves.TAKEN, self.taken, self.key)
        sitting.tell(f"That came by mail from {listed(sitting.by)}.")
