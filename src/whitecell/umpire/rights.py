"""Who is at a game, and so what they may do. Each verb says which `Who` may use it."""

from dataclasses import dataclass
from enum import Enum

from whitecell.refusal import Forbidden, Refusal, Remedy


class Who(Enum):
    ANYONE = "Anyone may do that"
    SIDE = "That is for a side to do"
    DECIDER = "Only the referee can do that"  # or, with no referee, the sides together
    UMPIRE = "Only the umpire can do that"
    HOST = "Only whoever runs the game can do that"


@dataclass(frozen=True)
class Rights:
    """`side` is the side that the seat acts for, if any.

    A seat that `runs_game` is at the file itself if it `has_file`, and otherwise has come by the host's link.
    With no referee, the players pass that seat's screen round, so it is `shared`: it may act for any side, but may
    read no secret. `consenting` names the sides whose consent comes with a decision.
    Until a `solo` game ends, every seat at that game belongs to its one player.
    """

    side: str | None
    runs_game: bool
    shared: bool
    consenting: tuple[str, ...]
    referee: bool
    ended: bool
    has_file: bool
    solo: bool = False

    @property
    def umpire(self) -> bool:
        return self.side is None and not self.shared

    @property
    def decides(self) -> bool:
        """Whether it may run steps and make corrections or, with no referee, propose them."""
        return self.umpire or not self.referee

    @property
    def stands_in(self) -> bool:
        """Whether whoever runs the game is acting for a side, and has a page of their own to go back to."""
        return self.runs_game and self.side is not None and not self.solo

    @property
    def sender(self) -> str:
        """Each sender has request ids of its own, so that none can learn of another's."""
        return f"{'host' if self.runs_game else 'player'}\t{self.side or ''}"

    def allows(self, who: Who) -> bool:
        return {
            Who.ANYONE: True,
            Who.SIDE: self.side is not None,
            Who.DECIDER: self.decides,
            Who.UMPIRE: self.umpire,
            Who.HOST: self.runs_game,
        }[who]

    def require(self, who: Who) -> None:
        if self.allows(who):
            return
        if who is Who.SIDE:
            raise Forbidden(who.value, remedies=[Remedy("Choose the side", fields={"side": None})])
        if who is Who.UMPIRE and not self.referee:
            raise secret_until_the_end("That", solo=self.solo)
        raise Forbidden(who.value)

    def own_side(self) -> str:
        self.require(Who.SIDE)
        assert self.side is not None
        return self.side

    def reader(self) -> str | None:
        """The side whose secrets it may read, or None for the umpire's."""
        if self.shared:
            self.require(Who.UMPIRE)
        return self.side

    def require_consent(self, what: str) -> tuple[str, ...]:
        if not self.consenting:
            remedies = [
                Remedy("Name a side", fields={"side": None}),
                Remedy("If every player is here and agrees, say so", fields={"side": "all"}),
            ]
            raise Refusal(f"With no referee, the sides must say {what}", remedies=remedies)
        return self.consenting


def secret_until_the_end(what: str, *, solo: bool) -> Forbidden:
    if solo:
        return Forbidden(f"{what} would show the secrets that you are playing against", "They open when the game ends.")
    advice = "Each side can read its own report. The rest opens when the game ends."
    return Forbidden(f"{what} would show sealed orders, and this game has no referee", advice)
