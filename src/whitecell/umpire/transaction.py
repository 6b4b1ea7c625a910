"""One change to a saved game: the acts that it logs, which are all saved or else none is."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from whitecell.engine import keyed
from whitecell.names import listed
from whitecell.record import game_file
from whitecell.record.store import Store
from whitecell.refusal import Damage, OutOfDate, Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Act, act_from, written
from whitecell.umpire.log.entry import Entry, entry_at
from whitecell.umpire.log.recording import record
from whitecell.umpire.log.stored import Waiting
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.waiting import EndWait, Wait
from whitecell.umpire.reports.known import known_to, must_wait
from whitecell.umpire.rights import Rights

_PLAY = (stored.STATE.name, stored.SETUP.name)


class Transaction:
    def __init__(self, store: Store, rights: Rights) -> None:
        self.rights = rights
        self.entries: list[Entry] = []
        self.read_back = ""
        self.replaced = False  # whether orders took the place of earlier ones
        self.request = ""  # the key of the request in hand, which goes with the next entry that it makes
        self._store = store

    @property
    def game(self) -> OpenGame:
        """The game as it stands after the acts logged so far."""
        return OpenGame(self._store)

    @property
    def known(self) -> OpenGame:
        """The same, as far as the sender may know it."""
        return known_to(self.game, self.rights.side) if self.rights.side else self.game

    def log(self, act: Act, by: tuple[str, ...] = ()) -> None:
        entry = record(self._store, act, by, self.request)
        self.entries.append(entry)
        self.read_back, self.request = entry.read_back or self.read_back, ""

    def send(self, act: Act, side: str, *, timeless: bool = False) -> None:
        """Carry out a side's orders or event. If it must wait, check it against what the side knows, and keep it."""
        game = self.game
        if not must_wait(game, side):
            self.log(act, (side,))
            return
        game.require_playing()
        known = known_to(game, side, with_events=True)
        step = "" if timeless else known.stage.id
        act.apply(known)
        self.log(Wait(waiting=Waiting(side, written(act), known.read_back, step)), (side,))

    def end_waits(self, *, despite_drafts: bool = False) -> None:
        """Carry out, in the order in which it came, whatever no longer has to wait."""
        game = self.game
        held = () if despite_drafts else game.ledger.sides_in(stored.DRAFTS)
        for key, waiting in game.ledger.all(stored.WAITING).items():
            if waiting.side in held or self.game.half_done:
                continue
            fault = ""
            try:
                self.entries.append(record(self._store, act_from(waiting.act), (waiting.side,)))
            except Damage:
                raise
            except OutOfDate:
                fault = "The step that it was for had already been resolved."
            except Refusal as refusal:
                fault = refusal.explanation
            self.entries.append(record(self._store, EndWait(key=key, fault=fault)))

    def consenting(self, what: str) -> tuple[str, ...]:
        return self.game.sides_named(self.rights.require_consent(what))

    def require_consent_to_dice(self, dice: Sequence[int] | None, by: tuple[str, ...]) -> None:
        """Typing dice where Whitecell rolls them is an override, so with no referee one side cannot do it alone."""
        game = self.game
        charter = game.charter
        if dice is None or charter.referee or charter.real_dice:
            return
        if charter.solo and not game.play.open_dice:
            raise Refusal("Some of this game's rolls are secret, so Whitecell rolls them", "Send this without dice.")
        if not game.all_agree(by):
            cause = f"Whitecell rolls this game's dice, unless {listed(game.stage.sides)} agree"
            raise Refusal(cause, "Send this without dice.")


@contextmanager
def writing(path: Path) -> Iterator[Store]:
    """The file is checked before it is changed, and backed up after any change to play."""
    with game_file.opened(path, write=True) as store:
        store.check_end()
        large, first = game_file.is_large(path), store.head().entries + 1
        game_id = keyed.commitment(OpenGame(store).charter.seed)[:8]
        # A backup always goes with a check, so that a damaged file never takes the place of a sound copy.
        if not large:
            store.check_state()
        elif game_file.checkup_due(path, game_id, store.head().entries):
            store.check_state()
            game_file.back_up(path, game_id)
        yield store
        new = (entry_at(store, number) for number in range(first, store.head().entries + 1))
        back_up = not large and any(shelf.startswith(_PLAY) for entry in new for shelf in entry.changes)
    if back_up:
        game_file.back_up(path, game_id)
