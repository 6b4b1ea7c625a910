"""Going back. The umpire may rewind. With no referee, every side must agree."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from pydantic import Field

from whitecell.engine.working import Basis, Step, only
from whitecell.names import listed
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Decision, act_from
from whitecell.umpire.log.entry import Entry, line_of_play
from whitecell.umpire.log.rewind_points import rewind_point
from whitecell.umpire.log.stored import Sent
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.sides_acts import EnterEvent
from whitecell.umpire.play.waiting import drop
from whitecell.umpire.reports import issuing
from whitecell.umpire.reports.issuing import letter, release, set_aside
from whitecell.umpire.reports.known import has_begun_for, known_to
from whitecell.umpire.rights import Rights, Who
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import Correction, decide, last_move_seen
from whitecell.umpire.verbs.fresh_dice import freshen
from whitecell.umpire.verbs.override_report import EditReport


class Rewind(Correction):
    """Go back, by default to just before the last step, event or override.

    Nothing leaves the log, and the same dice come up again.
    """

    word = "rewind"
    button = "Go back"
    who = Who.DECIDER
    to: str | None = Field(
        None, description="a time in the game, such as turn 2, or a log entry's number; leave it out to undo one move"
    )
    fresh_dice: bool = Field(False, description="use new dice for the rolls that are set aside")

    def carry_out(self, transaction: Transaction) -> None:
        number, point = rewind_point(transaction.game, self.to)
        decide(transaction, GoBack(to=number, point=point, fresh_dice=self.fresh_dice), self)

    def premise(self, known: OpenGame, rights: Rights) -> str:
        return last_move_seen(known)


class GoBack(Decision):
    kind = "rewind"
    to: int
    point: str
    fresh_dice: bool = False

    def describe(self, game: OpenGame) -> str:
        return f"go back to {self.point}" + (", with fresh dice" if self.fresh_dice else "")

    def apply(self, game: OpenGame) -> None:
        game.require_playing()
        sent, sides = game.ledger.all(stored.ORDERS), game.stage.sides
        kept = {entry.number for entry in line_of_play(game.store, self.to)}
        undone = list(takewhile(lambda entry: entry.number not in kept, line_of_play(game.store)))[::-1]
        pictures = {side: issuing.picture(known_to(game, side), side) for side in sides if has_begun_for(game, side)}
        set_aside(game, lambda entry: entry not in kept)
        game.go_back(self.to)
        game.follows = self.to
        for edit in (act_from(entry.act) for entry in undone if entry.kind == EditReport.kind):
            if isinstance(edit, EditReport) and edit.first in kept:  # the report that it changed still stands
                edit.change_beliefs(game)
        game.due |= {side for side in game.stage.sides if issuing.picture(game, side) != pictures.get(side)}
        self._tell_of_rewind(game, sides)
        _tell_of_orders(game, sent)
        _tell_of_events(game, undone)
        if self.fresh_dice:
            freshen(game)

    def _tell_of_rewind(self, game: OpenGame, earlier_sides: tuple[str, ...]) -> None:
        stage = game.stage
        self.announce(game, "Rewind" if stage.lags else f"Rewind: go back to {self.point}")
        game.tell(f"Play goes on from entry {self.to}.")
        for side in (side for side in stage.sides if side in game.withdraws or side in game.due):
            if game.charter.referee and not self.audience.includes(side):
                game.tell(f"The umpire has rewound the game to {stage.known_to(side).time}.", only(side))
        for side in (side for side in earlier_sides if side not in stage.sides):
            gone = Step("", Basis.UMPIRE, "The game has been rewound to before you joined it.")
            release(game, side, replace(letter(game, side, (gone,)), withdraws=game.withdraws.get(side, ())))


def _tell_of_orders(game: OpenGame, sent: Mapping[str, Sent]) -> None:
    standing = game.ledger.all(stored.ORDERS)
    for key, orders in sent.items():
        if (earlier := standing.get(key)) != orders:
            side = orders.request.side
            now = f"These earlier orders stand: {earlier.read_back}" if earlier else "Send them again when asked."
            game.tell(f"The latest orders from {side} ({orders.request.id}) are set aside. {now}", only(side))


def _tell_of_events(game: OpenGame, undone: Sequence[Entry]) -> None:
    """A side is told of each thing that it sent and that will not now happen, even if it never saw the result."""
    for entry in undone:
        if entry.kind == EnterEvent.kind and entry.read_back and game.charter.referee:
            game.tell(f"This, from {listed(entry.by)}, is set aside. {entry.read_back}", only(*entry.by))
    for key, waiting in game.ledger.all(stored.WAITING).items():
        if waiting.side not in game.stage.sides or waiting.step not in ("", game.stage.id):
            drop(game, key, "The game has been rewound to before the step that it was for.")
