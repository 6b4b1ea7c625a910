"""Where a side's mail goes."""

import re
from typing import Annotated

from pydantic import Field

from whitecell.names import fold, listed, match, quoted
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Act
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.rights import Who
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.verb import Bare, Verb

_ADDRESS = re.compile(r"[\w+'-]+(\.[\w+'-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII | re.IGNORECASE)


class Address(Verb):
    """Keep a side's mail addresses or, with no side, the one that reports come from."""

    word = "address"
    button = "Keep the address"
    needs_company = True
    who = Who.HOST
    addresses: Annotated[str, Bare(takes_rest=True)] = Field(
        "", description="one or more mail addresses, or none to remove them"
    )

    def carry_out(self, transaction: Transaction) -> None:
        side = transaction.rights.side or ""
        found = () if fold(self.addresses) == "none" else addresses_in(self.addresses)
        if not side and len(found) > 1:
            remedy = Remedy("To address a side, name it", fields={"side": None})
            raise Refusal("Reports can come from only one address", remedies=[remedy])
        transaction.log(KeepAddresses(side=side, addresses=found))


class KeepAddresses(Act):
    """With no side, it is the address that reports come from."""

    kind = "address"
    side: str
    addresses: tuple[str, ...]

    def apply(self, game: OpenGame) -> None:
        for other, known in game.ledger.all(stored.ADDRESSES).items():
            shared = [each for each in self.addresses if each.casefold() in map(str.casefold, known)]
            if shared and other and self.side and not match(other, [self.side]):
                cause = f"{shared[0]} already gets the reports for {other}"
                raise Refusal(cause, f"If that player has changed sides, first give {other} its new addresses.")
        game.ledger.put(stored.ADDRESSES, self.addresses, self.side)
        whose = f"for {self.side} go to" if self.side else "come from"
        game.read_back = f"Reports {whose} {listed(self.addresses) or 'no address'}."
        game.tell(game.read_back)


def addresses_in(text: str) -> tuple[str, ...]:
    """From "Ann <ann@example.org>, bob@example.org"."""
    found: list[str] = []
    for part in re.split("[,;]", re.sub(r'"[^"]*"', "", text)):
        words = part.replace("<", " ").replace(">", " ").split()
        found += [word for word in words if "@" in word] if "<" in part and "@" in part else words
    if not (text.isprintable() and all(map(_ADDRESS.fullmatch, found))):
        advice = "Write it as ann@example.org, with commas between several."
        raise Refusal(f"{quoted(text)} is not a mail address", advice)
    return tuple(dict.fromkeys(found))
