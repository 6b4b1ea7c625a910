"""The umpire's notes on play by mail: where reports go, which have gone, and which replies have been taken."""

from datetime import datetime

from whitecell.names import listed, match
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Act
from whitecell.umpire.shelves import Mailing, Taken, side_key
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
    """Logged before the orders, events and message of one reply."""

    kind = "reply by mail"
    digest: str
    written: datetime | None

    def apply(self, sitting: Sitting) -> None:
        (side,) = sitting.by
        sitting.ledger.put(shelves.TAKEN, Taken(self.written), side_key(side, self.digest))
        sitting.tell(f"A reply from {side} is taken.")
