"""The umpire's last word on a roll, the state or the rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from whitecell.engine.game import Setup
from whitecell.engine.played import Faces, Origin
from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Decision
from whitecell.umpire.acts.orders import check_again
from whitecell.umpire.acts.steps import carry_out
from whitecell.umpire.dispatch import picture, released_after
from whitecell.umpire.house import differences, spelt
from whitecell.umpire.patching import patched
from whitecell.umpire.shelves import Json, LastRun
from whitecell.umpire.sitting import Sitting


class _RollOverride(Decision):
    moves_play = True
    key: str
    label: str
    faces: tuple[int, ...]

    def describe(self, sitting: Sitting) -> str:
        return f'make "{self.label}" a roll of {listed(map(str, self.faces))}'

    def settle(self, sitting: Sitting) -> None:
        sitting.ledger.put(shelves.SETTLED, Faces(self.faces, Origin.UMPIRE), self.key)


class FixRoll(_RollOverride):
    """A roll of the coming step."""

    kind = "override next roll"

    def apply(self, sitting: Sitting) -> None:
        sitting.require_settled()
        self.settle(sitting)
        sitting.ledger.remove(shelves.LAST_RUN)
        self.announce(sitting, f"Override: {self.describe(sitting)}")


class ReplaceRoll(_RollOverride):
    """A roll of the last step or event, which is run again with its other dice as they fell."""

    kind = "override roll"

    def apply(self, sitting: Sitting) -> None:
        last = last_run(sitting)
        was = next(roll for roll in last.rolls if roll.key == self.key)
        withdrawn = {side: released_after(sitting, side, last.before) for side in sitting.stage.sides}
        seen = {side: picture(sitting, side) for side in withdrawn}
        sealed = sitting.ledger.all(shelves.ORDERS)
        sitting.go_back(last.before)
        for roll in last.rolls:
            if roll.origin is not Origin.KEYED:
                sitting.ledger.put(shelves.SETTLED, Faces(roll.faces, roll.origin), roll.key)
        self.settle(sitting)
        self.announce(sitting, f"Override: {self.describe(sitting)}, not {listed(map(str, was.faces))}")
        carry_out(sitting, replace(last.run, typed=()), last.before)
        for key, sent in sealed.items():
            sitting.ledger.put(shelves.ORDERS, sent, key)
        check_again(sitting)
        # Sides that are told the step's news again have their old reports withdrawn. So have any whose picture changed.
        sitting.withdraws = withdrawn
        sitting.due |= {side for side, before in seen.items() if picture(sitting, side) != before}


def last_run(sitting: Sitting) -> LastRun:
    sitting.require_settled()
    last = sitting.ledger.get(shelves.LAST_RUN)
    if last is None or not last.rolls:
        advice = "Rewind to just after the step that made it, or add --next for a roll of the coming step."
        raise Refusal("The last thing done to this game rolled no dice", advice)
    return last


class Patch(Decision):
    kind = "override state"
    moves_play = True
    values: dict[str, str]

    def describe(self, sitting: Sitting) -> str:
        return "set " + listed(f"{path} to {value}" for path, value in self.values.items())

    def apply(self, sitting: Sitting) -> None:
        with _changing(sitting):
            state = patched(sitting.state, self.values, hints=sitting.unlocked)
            self.announce(sitting, f"Override: {self.describe(sitting)}")
            sitting.adopt(sitting.play.amend(state, sitting.play.amendment(), sitting.setup))


class Amend(Decision):
    kind = "amend"
    moves_play = True
    options: Json
    tables: Json
    additions: Json

    def describe(self, sitting: Sitting) -> str:
        old = sitting.ledger.all(shelves.SETUP)
        changes = [
            *(f"set {path} to {value}" for path, value in differences(old["options"], self.options)),
            *(f"set {path} to {value}" for path, value in differences(old["tables"], self.tables)),
            *(f"add {field}: {spelt(value)}" for field, value in self.additions.items()),
        ]
        if not changes:
            raise Refusal("This amendment changes nothing", "Give an option, a table or a unit that is new.")
        return "; ".join(changes)

    def apply(self, sitting: Sitting) -> None:
        game = sitting.game
        with _changing(sitting):
            self.announce(sitting, f"Amendment, from now on: {self.describe(sitting)}")
            sitting.adopt_setup(
                Setup(game.options.model_validate(self.options), game.tables.model_validate(self.tables))
            )
            additions = sitting.play.amendment.model_validate(self.additions)
            sitting.adopt(sitting.play.amend(sitting.state, additions, sitting.setup))


@contextmanager
def _changing(sitting: Sitting) -> Iterator[None]:
    """A side whose picture changes gets a new report, whether or not it is told why."""
    sitting.require_settled()
    seen = {side: picture(sitting, side) for side in sitting.stage.sides}
    yield
    check_again(sitting)
    sitting.due |= {side for side in sitting.stage.sides if picture(sitting, side) != seen.get(side)}
