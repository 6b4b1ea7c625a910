"""One command to a saved game: the acts that it logs, and the consent that they need."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from whitecell.engine.keyed import commitment
from whitecell.files.fitting import fit, plain
from whitecell.files.reading import Input, read
from whitecell.names import find, listed
from whitecell.record import game_file
from whitecell.record.store import Store
from whitecell.refusal import Refusal
from whitecell.umpire import drafting, shelves
from whitecell.umpire.acts.act import Act, Decision
from whitecell.umpire.acts.consent import Propose
from whitecell.umpire.acts.orders import Orders, awaited
from whitecell.umpire.acts.post import Message
from whitecell.umpire.acts.rewind import Rewind, stale_keys
from whitecell.umpire.acts.start_and_end import Phrase
from whitecell.umpire.acts.steps import Event, Ready, Resolve, require_orders
from whitecell.umpire.entry import Entry
from whitecell.umpire.outcome import Outcome, outcome_for
from whitecell.umpire.performing import perform, written
from whitecell.umpire.shelves import Sent, side_key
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

    def orders(self, orders: Input, side: str | None, request: str, *, same: bool = False) -> Sent:
        side, act, source = drafting.orders_from(self.now, orders, side, request, same)
        with source.blamed():
            self.do(act, (side,))
        return self.now.ledger.need(shelves.ORDERS, side_key(side, act.request))

    def resolve_if_all_in(self) -> None:
        """With no referee, the last side to commit resolves the step."""
        now = self.now
        ordered = any(entry.kind == Orders.kind for entry in self._entries)
        settled = now.ledger.get(shelves.HALF_DONE) is None
        if ordered and settled and not (now.charter.referee or awaited(now) or not_ready(now)):
            self.do(drafting.next_step(now), now.stage.sides)

    def event(
        self,
        name: str,
        fields: Input,
        side: str | None,
        dice: Sequence[int] | None = None,
        *,
        hold: bool = False,
        in_a_row: bool = False,
    ) -> None:
        now, by = self.now, (side,) if side else ()
        name = find(name, now.play.events, f"an event of {now.game.name}")
        event, source = fit(now.play.events[name], read(fields, now.play.events[name]))
        if not (side or now.charter.referee):
            raise Refusal("With no referee, each side enters its own events", "Say whose this is with --side.")
        self.require_consent_to_dice(dice, by)
        run = drafting.run_from(now, event.model_dump(mode="json", exclude_unset=True), dice, hold)
        with source.blamed():
            self.do(Event(run=replace(run, event=name), in_a_row=in_a_row), by)

    def phrase(self, side: str, text: str) -> None:
        self.do(Phrase(text=plain(drafting.free_text(text, "phrase"))), (side,))

    def message(self, text: str, side: str | None, to: str | Sequence[str]) -> None:
        now = self.now
        if bool(side) == bool(to) or (to and not now.charter.referee):
            or_to = ", or --to for one from the umpire" * now.charter.referee
            raise Refusal("It is not clear who this message is from", f"Use --side for one from a side{or_to}.")
        act = Message(text=drafting.free_text(text, "message"), to=drafting.sides_named(now, to))
        self.do(act, (side,) if side else ())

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


@contextmanager
def reading(path: Path) -> Iterator[Sitting]:
    with game_file.opened(path) as store:
        yield Sitting(store)


@contextmanager
def commanding(path: Path) -> Iterator[Command]:
    with game_file.opened(path, write=True) as store:
        store.check_end()
        command, large = Command(store), game_file.is_large(path)
        game_id = commitment(command.now.charter.seed)[:8]
        # A backup always goes with a check, so that a damaged file never takes the place of a sound copy.
        if not large:
            store.check_state()
        elif game_file.checkup_due(path, game_id, store.head().entries):
            game_file.back_up(path, game_id, store.check_state)
        yield command
    if command.moved_play and not large:
        game_file.back_up(path, game_id)
