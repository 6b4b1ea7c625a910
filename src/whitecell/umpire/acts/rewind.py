"""Going back, and fresh dice for the rolls that have been seen."""

from whitecell.engine.played import Origin
from whitecell.engine.working import EVERYONE, only
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Decision
from whitecell.umpire.dispatch import released_after
from whitecell.umpire.entry import ENTRY
from whitecell.umpire.sitting import Sitting


class Rewind(Decision):
    kind = "rewind"
    to: int
    point: str
    fresh_dice: bool = False

    def describe(self, sitting: Sitting) -> str:
        return f"go back to {self.point}" + (", with fresh dice" if self.fresh_dice else "")

    def apply(self, sitting: Sitting) -> None:
        sitting.require_playing()
        sent = sitting.ledger.all(shelves.ORDERS)
        sitting.go_back(self.to)
        sitting.follows = self.to
        self.announce(sitting, f"Rewind: go back to {self.point}")
        time, readers = sitting.stage.time, []
        for side in sitting.stage.sides:
            if withdrawn := released_after(sitting, side, self.to):
                sitting.withdraws[side] = withdrawn
                if sitting.charter.referee and not self.audience.includes(side):
                    readers.append(side)
        if readers:
            sitting.tell(f"The umpire has taken the game back to {time}.", only(*readers))
        standing = sitting.ledger.all(shelves.ORDERS)
        for key, orders in sent.items():
            if standing.get(key) != orders:
                side, earlier = orders.request.side, standing.get(key)
                now = f"These earlier ones stand: {earlier.read_back}" if earlier else "Send them again when asked."
                sitting.tell(f"The latest orders from {side} ({orders.request.id}) are set aside. {now}", only(side))
        if self.fresh_dice:
            _freshen(sitting)


class FreshDice(Decision):
    kind = "fresh dice"

    def describe(self, sitting: Sitting) -> str:
        return "use fresh dice for the rolls that were set aside"

    def apply(self, sitting: Sitting) -> None:
        sitting.require_settled()
        if not stale_keys(sitting):
            raise Refusal("No roll has been set aside", "To go back as well, say where with --to.")
        self.announce(sitting, "Fresh dice")
        _freshen(sitting)


def stale_keys(sitting: Sitting) -> list[str]:
    """The rolls that have been made and set aside, and would come up the same again."""
    draws, live = sitting.ledger.all(shelves.DRAWS), sitting.ledger.all(shelves.ROLLED)
    rolls = (roll for text in sitting.store.entries() for roll in ENTRY.load(text).rolls)
    seen = {roll.key for roll in rolls if roll.origin is Origin.KEYED and roll.draw == draws.get(roll.key, 0)}
    return sorted(seen - live.keys())


def _freshen(sitting: Sitting) -> None:
    for key in stale_keys(sitting):
        sitting.ledger.put(shelves.DRAWS, (sitting.ledger.get(shelves.DRAWS, key) or 0) + 1, key)
    sitting.tell("Rolls that were set aside will be made with fresh dice.", EVERYONE)
