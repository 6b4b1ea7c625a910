"""Going back, and fresh dice for the rolls that have been seen."""

from dataclasses import replace

from whitecell.engine.played import Origin
from whitecell.engine.working import EVERYONE, Basis, Step, only
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Decision
from whitecell.umpire.dispatch import letter, release, set_aside, watching
from whitecell.umpire.entry import all_entries, line_of_play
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
        sent, sides = sitting.ledger.all(shelves.ORDERS), sitting.stage.sides
        kept = {entry.number for entry in line_of_play(sitting.store, self.to)}
        set_aside(sitting, lambda entry: entry not in kept)
        with watching(sitting):
            sitting.go_back(self.to)
        sitting.follows, stage = self.to, sitting.stage
        self.announce(sitting, "Rewind" if stage.lags else f"Rewind: go back to {self.point}")
        sitting.tell(f"Play goes on from entry {self.to}.")
        affected = [side for side in stage.sides if side in sitting.withdraws or side in sitting.due]
        for side in affected:
            if sitting.charter.referee and not self.audience.includes(side):
                sitting.tell(f"The umpire has rewound the game. It is now {stage.known_to(side).time}.", only(side))
        for side in (side for side in sides if side not in stage.sides):
            gone = Step("", Basis.UMPIRE, "The game has been rewound to before you joined it.")
            release(sitting, side, replace(letter(sitting, side, (gone,)), withdraws=sitting.withdraws.get(side, ())))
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
    rolls = (roll for entry in all_entries(sitting.store) for roll in entry.rolls)
    seen = {roll.key for roll in rolls if roll.origin is Origin.KEYED and roll.draw == draws.get(roll.key, 0)}
    return sorted(seen - live.keys())


def _freshen(sitting: Sitting) -> None:
    for key in stale_keys(sitting):
        sitting.ledger.put(shelves.DRAWS, (sitting.ledger.get(shelves.DRAWS, key) or 0) + 1, key)
    sitting.tell("Rolls that were set aside will be made with fresh dice.", EVERYONE)
