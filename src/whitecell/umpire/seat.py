"""Someone at a saved game: the one way in for every front and for mail. It decides what may be read and done."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self

from whitecell.engine import keyed
from whitecell.engine.collection import Collection
from whitecell.engine.document import Block
from whitecell.engine.game import Game
from whitecell.engine.model import Model
from whitecell.engine.play import AnySetup
from whitecell.engine.played_dice import Rolled, Typed
from whitecell.files.reading import Input, read
from whitecell.files.validation import fit
from whitecell.names import find, match
from whitecell.record import game_file
from whitecell.refusal import Forbidden
from whitecell.umpire.asking import Answer, answer_to
from whitecell.umpire.dispatch import carry_out, follow_up
from whitecell.umpire.log import stored
from whitecell.umpire.log.after_action_review import Chapter, chapters_of
from whitecell.umpire.log.history import Chosen, Logged, choices_in, last_of, log_of, read_back_at
from whitecell.umpire.log.rewind_points import what_undo_costs
from whitecell.umpire.log.scenario_export import scenario_at_start, scenario_now
from whitecell.umpire.log.stored import Json, Report, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.outcome import Outcome, Preview, outcome_of
from whitecell.umpire.play.running import typed_so_far
from whitecell.umpire.play.sealed_orders import last_orders, open_request, template_for
from whitecell.umpire.reports import issuing
from whitecell.umpire.reports.issuing import mailbox
from whitecell.umpire.reports.known import known_to
from whitecell.umpire.rights import Rights, Who, secret_until_the_end
from whitecell.umpire.status import Status, status_for
from whitecell.umpire.transaction import Transaction, writing
from whitecell.umpire.verbs.orders import Orders
from whitecell.umpire.verbs.resolve import Resolve, seen_at_preview
from whitecell.umpire.verbs.verb import Verb


@dataclass
class Seat:
    """Make a seat with `at_file`, `of_host` or `of_side`.

    Each call is one transaction on the file, and a refused call changes nothing.
    """

    path: Path
    acting_for: str | None = None
    runs_game: bool = True
    passed_round: bool = False  # whether, with no referee, the players share it even while it acts for a side
    consenting: tuple[str, ...] = ()

    @classmethod
    def at_file(cls, path: str | PathLike[str], side: str | None = None, consenting: str | Sequence[str] = ()) -> Self:
        """Whoever has the game's file, at a terminal or in a program. They are trusted to say whom they act for."""
        return cls(
            Path(path), side or None, consenting=(consenting,) if isinstance(consenting, str) else (*consenting,)
        )

    @classmethod
    def of_host(cls, path: Path, acting_for: str | None = None) -> Self:
        """The umpire's own link or, with no referee, the shared phone's."""
        return cls(path, acting_for, passed_round=True, consenting=(acting_for or "all",))

    @classmethod
    def of_side(cls, path: Path, side: str) -> Self:
        """A player's private link, or a reply by mail."""
        return cls(path, side, runs_game=False, consenting=(side,))

    @cached_property
    def rights(self) -> Rights:
        with self._opened() as (_, rights):
            return rights

    def may(self, verb: type[Verb]) -> bool:
        return self.rights.allows(verb.who) and not (self.rights.solo and verb.needs_company)

    # Doing

    def do(self, verb: Verb) -> Outcome:
        with self.writing() as transaction:
            repeated = not carry_out(transaction, verb)
            follow_up(transaction)
            return replace(outcome_of(transaction), repeated=repeated)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """For mail, whose parts are taken together."""
        with writing(self.path) as store:
            yield Transaction(store, self._rights_in(OpenGame(store)))

    def preview(self, step: Resolve) -> Preview:
        """What a step would do. Nothing is saved, and the same dice come up when it is done."""
        with game_file.rehearsed(self.path) as store:
            transaction = Transaction(store, self._rights_in(OpenGame(store)))
            transaction.rights.require(Who.UMPIRE)
            seen = seen_at_preview(transaction.game)
            step.carry_out(transaction)
            game, outcome = transaction.game, outcome_of(transaction)
            released = [issuing.numbered(game, side, number) for side, number in outcome.reports]
            held = [report for side in outcome.status.drafts for report in issuing.held(game, side)]
            return Preview(outcome, (*released, *held), seen)

    def check_orders(self, orders: Orders) -> str:
        """Read orders back, or refuse them, without sending them."""
        with self._opened() as (game, rights):
            return orders.try_out(game, rights)

    def next_id(self) -> str:
        """An id for this seat's next request. It changes only when one of its own is taken, and so tells nothing."""
        with self._opened() as (game, rights):
            return f"form-{game.ledger.get(stored.REQUEST_COUNTS, rights.sender) or 0}"

    def taken(self, key: str) -> str:
        """The read-back of one of this seat's requests, as the log has it. `key` is the end of the request's own."""
        with self._opened() as (game, rights):
            number = None if rights.shared else game.ledger.get(stored.REQUESTS, f"{rights.sender}\t{key}")
            return read_back_at(game, number) if number else ""

    def premise(self, verb: type[Verb], **fields: Any) -> str:
        """What a form that is opened with these fields must send back as `seen`."""
        with self.reading() as (known, rights):
            return verb.model_construct(**fields).premise(known, rights)

    # Reading

    @contextmanager
    def reading(self) -> Iterator[tuple[OpenGame, Rights]]:
        """The game as far as this seat may know it."""
        with self._opened() as (game, rights):
            yield known_to(game, rights.side) if rights.side else game, rights

    def status(self) -> Status:
        with self._opened() as (game, rights):
            return status_for(game, None if rights.shared else rights.side)

    def game_id(self) -> str:
        """The hash of the seed, which tells this game from any other."""
        with self._opened() as (game, _):
            return keyed.commitment(game.charter.seed)

    def supplement(self) -> Game:
        with self._opened() as (game, _):
            return game.supplement

    def report(self, number: int | None = None) -> Report:
        """The side's latest released report, or the one with this number."""
        with self._opened() as (game, rights):
            return issuing.numbered(game, _reader(rights), number)

    def reports(self, since: int = 0, *, standing: bool = False) -> tuple[Report, ...]:
        """The side's reports after this number. -2 gives its last two. Those `standing` have not been withdrawn."""
        with self._opened() as (game, rights):
            side = _reader(rights)
            last = mailbox(game, side).reports
            numbers = list(range(max(since if since >= 0 else last + since, 0) + 1, last + 1))
            if standing:
                numbers = [
                    each for each in numbers if not game.ledger.need(stored.ISSUES, side_key(side, each)).withdrawn
                ]
            return tuple(issuing.numbered(game, side, number) for number in numbers)

    def drafts(self, side: str) -> tuple[Report, ...]:
        """A side's held reports, just as they would be released."""
        with self._opened() as (game, rights):
            rights.require(Who.UMPIRE)
            return issuing.held(game, game.side_named(side))

    def truth(self) -> tuple[Block, ...]:
        """The umpire's picture of the game."""
        with self._as_umpire() as game:
            return issuing.picture(game, None)

    def log(self) -> tuple[Logged, ...]:
        """With no referee it is the public log until the end. With one, a side has it only after the end."""
        with self._deciding() as game:
            return log_of(game)

    def last_done(self) -> Logged | None:
        """The latest entry of the log, without reading the rest."""
        with self._deciding() as game:
            return last_of(game)

    def undo_costs(self) -> str:
        with self._as_umpire() as game:
            return what_undo_costs(game)

    def last_rolls(self) -> tuple[Rolled, ...]:
        """Those that an override can replace."""
        with self._deciding() as game:
            last = game.ledger.get(stored.LAST_RUN)
            return last.rolls if last and (game.unlocked or game.play.open_dice) else ()

    def typed(self) -> tuple[Typed, ...]:
        """The real dice and book results of the half-done step, or else of the last one."""
        with self._deciding() as game:
            return typed_so_far(game)

    def template(self, request: str = "", *, blank: bool = False) -> str:
        """A commented order form. It has the side's latest orders in it, unless it is `blank` or on a shared phone."""
        with self.reading() as (known, rights):
            return template_for(known, rights.own_side(), request, blank or rights.shared)

    def orders_model(self, request: str = "") -> type[Model]:
        """The model of the orders that are wanted from the side."""
        with self.reading() as (known, rights):
            return known.play.orders[open_request(known, rights.own_side(), request).kind]

    def has_earlier_orders(self, request: str = "") -> bool:
        with self.reading() as (known, rights):
            return last_orders(known, open_request(known, rights.own_side(), request)) is not None

    def view(self) -> tuple[Any, AnySetup]:
        """What the seat may know, as the game's own type, and the rules in force.

        A shared phone gets the public view, if the game has one. Once it acts for a side, it gets that side's own,
        for the names on its forms.
        """
        with self.viewing() as viewed:
            return viewed

    @contextmanager
    def viewing(self) -> Iterator[tuple[Any, AnySetup]]:
        """The same with the file kept open, so that the view's large collections can be read."""
        with self.reading() as (known, rights):
            if rights.shared and rights.side is None and known.play.has_public_view:
                yield known.play.public_view(known.state, known.setup), known.setup
                return
            if rights.side is None and not known.play.open_table:
                rights.require(Who.UMPIRE)
            yield known.view(rights.side), known.setup

    def look(self, name: str, fields: Input = None) -> Answer:
        """Ask one of the game's questions about play, such as its map."""
        with self.reading() as (known, rights):
            looks = {look.name: look for look in known.play.looks}
            look = looks[find(name, looks, f"something to look at in {known.supplement.name}")]
            public = rights.shared and look.public
            side = None if public or (rights.shared and known.play.open_table) else rights.reader()
            if side and look.umpires:
                raise Forbidden("Only the umpire may look at that", "It would show what the side does not know.")
            asked, source = fit(look.model, read(fields, look.model))
            view = known.play.public_view(known.state, known.setup) if public else known.view(side)
            with source.blamed():
                return answer_to(look.rule(view, asked, known.setup))

    def doubts_about_dice(self) -> tuple[bool, bool]:
        """Whether fresh dice were ever called for, and whether the seed was typed in. Every side is told of both."""
        with self._opened() as (game, _):
            return bool(game.ledger.names(stored.DRAWS)), game.charter.practice_seed

    def state(self) -> Json:
        """All that an override can change, apart from the collections that are too large to list."""
        with self._as_umpire() as game:
            large = {name for name, value in game.state if isinstance(value, Collection)}
            state: Json = game.state.model_dump(mode="json", exclude=large)
            return state

    def first_scenario(self) -> Json:
        """The scenario that the game began with, and its options and tables."""
        with self._as_umpire() as game:
            return scenario_at_start(game)

    def scenario(self) -> Json | None:
        """The forces as they now stand, as a scenario, if the game can give that."""
        with self._as_umpire() as game:
            return scenario_now(game)

    def review(self) -> tuple[Chapter, ...]:
        """For an ended game, the truth at each step beside what each side had been told."""
        with self._opened() as (game, _):
            return tuple(chapters_of(game))

    def automatic_choices(self) -> tuple[Chosen, ...]:
        """All that Whitecell chose for the sides that it played, with its reasons."""
        with self._opened() as (game, rights):
            if not rights.ended:
                rights.require(Who.UMPIRE)
            return choices_in(game)

    def copy_to(self, path: Path) -> None:
        """Write a whole copy, which is safe even while the game is being played."""
        if not (self.rights.ended or self.rights.has_file):
            self.rights.require(Who.UMPIRE)
        game_file.copy(self.path, path)

    @contextmanager
    def _opened(self) -> Iterator[tuple[OpenGame, Rights]]:
        with game_file.opened(self.path) as store:
            game = OpenGame(store)
            yield game, self._rights_in(game)

    @contextmanager
    def _as_umpire(self) -> Iterator[OpenGame]:
        with self._opened() as (game, rights):
            rights.require(Who.UMPIRE)
            yield game

    @contextmanager
    def _deciding(self) -> Iterator[OpenGame]:
        with self._opened() as (game, rights):
            if not rights.ended:
                rights.require(Who.DECIDER)
            yield game

    def _rights_in(self, game: OpenGame) -> Rights:
        side = self.acting_for
        if side:  # one that has been rewound out of the game keeps its reports
            side = match(side, game.ledger.names(stored.MAILBOXES)) or game.side_named(side)
        has_file = self.runs_game and not self.passed_round
        if (solo := game.charter.solo) and not game.ended:
            if side not in (None, solo):
                raise secret_until_the_end(f"Acting for {side}", solo=True)
            return Rights(solo, self.runs_game, False, (solo,), False, False, has_file, solo=True)
        shared = self.runs_game and not game.unlocked and (side is None or self.passed_round)
        return Rights(side, self.runs_game, shared, self.consenting, game.charter.referee, game.ended, has_file)


def _reader(rights: Rights) -> str:
    rights.reader()
    return rights.own_side()
