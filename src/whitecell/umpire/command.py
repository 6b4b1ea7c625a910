"""One command to a saved game: the acts that it logs, and the consent that they need."""

from collections.abc import Sequence
from dataclasses import replace

from whitecell.files.fitting import plain
from whitecell.names import listed
from whitecell.record.store import Store
from whitecell.refusal import Refusal
from whitecell.umpire import drafting, shelves
from whitecell.umpire.acts.act import Act, Decision
from whitecell.umpire.acts.consent import Propose
from whitecell.umpire.acts.rewind import Rewind, stale_keys
from whitecell.umpire.acts.steps import Ready, Resolve, require_orders
from whitecell.umpire.entry import Entry
from whitecell.umpire.outcome import Outcome, outcome_for
from whitecell.umpire.performing import perform, written
from whitecell.umpire.sitting import Sitting
from whitecell.umpire.status import not_ready


class Command:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries: list[Entry] = []

    @property
    def now(self) -> Sitting:
        """The game as it stands after the acts done so far."""
        return Sitting(self._store)

    @property
    def moved_play(self) -> bool:
        changed = (shelf for entry in self._entries for shelf in entry.changes)
        return any(shelf.startswith((shelves.STATE.name, shelves.SETUP.name)) for shelf in changed)

    def do(self, act: Act, by: tuple[str, ...] = ()) -> None:
        self._entries.append(perform(self._store, act, by))

    def outcome(self, side: str | None = None) -> Outcome:
        now = self.now
        outcome = outcome_for(now, self._entries, side)
        rewound = any(entry.kind == Rewind.kind for entry in self._entries)
        if rewound and (now.unlocked or now.play.open_dice) and stale_keys(now):
            return replace(outcome, same_dice=True)
        return outcome

    def decide(
        self, act: Decision, reason: str | None, tell: str | Sequence[str], sides: str | Sequence[str]
    ) -> Outcome:
        """Do what the umpire decides. With no referee, do it if every side consents, and otherwise propose it."""
        now = self.now
        reason = "" if reason is None else plain(drafting.free_text(reason, "reason"))
        act = act.model_copy(update={"reason": reason, "audience": drafting.audience_of(now, tell)})
        if now.charter.referee:
            self.do(act)
        elif (by := self.consenting(sides, "who asks for this")) == now.stage.sides:
            self.do(act, by)
        else:
            text = f"{act.describe(now)}." + (f" Reason: {reason}" if reason else "")
            self.do(Propose(text=text, act=written(act)), by)
        return self.outcome()

    def go_ahead(self, step: Resolve, sides: str | Sequence[str], dice: Sequence[int] | None) -> None:
        """With no referee, run a step if every side has agreed to it, and otherwise note those that now have."""
        now = self.now
        require_orders(now)
        unready = not_ready(now, step.run.fields)
        by = self.consenting(sides, "that the step may go ahead") if unready else ()
        if not (waiting := [side for side in unready if side not in by]):
            self.require_consent_to_dice(dice, by)
            self.do(step, now.stage.sides)
        elif dice:
            raise Refusal(f"{listed(waiting)} must be ready before dice are typed", "Name every side with --side.")
        else:
            self.do(Ready(fields=step.run.fields), by)

    def consenting(self, sides: str | Sequence[str], what: str) -> tuple[str, ...]:
        if not sides:
            advice = "Name a side with --side, or use --side all if every player is here and agrees."
            raise Refusal(f"With no referee, the sides must say {what}", advice)
        return drafting.sides_named(self.now, sides)

    def require_consent_to_dice(self, dice: Sequence[int] | None, by: tuple[str, ...]) -> None:
        """Typing dice where Whitecell rolls them is an override, so with no referee one side cannot do it alone."""
        charter, sides = self.now.charter, self.now.stage.sides
        if dice is not None and not charter.referee and not charter.real_dice and by != sides:
            raise Refusal(
                f"Whitecell rolls this game's dice, unless {listed(sides)} agree",
                "Leave out --dice, or for a step use --side all.",
            )
