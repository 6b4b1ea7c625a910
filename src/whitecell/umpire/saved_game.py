"""A saved game, for programs and fronts. Each call is one transaction, and a refused call changes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from whitecell.engine.document import Block
from whitecell.engine.keyed import commitment
from whitecell.engine.model import Model
from whitecell.engine.play import Play
from whitecell.files.fitting import fit, plain
from whitecell.files.reading import Input, read
from whitecell.files.source import Source
from whitecell.names import counted, find, match, quoted
from whitecell.record import game_file
from whitecell.refusal import Refusal
from whitecell.umpire import dispatch, drafting, shelves
from whitecell.umpire.acts.consent import Reply, open_proposal
from whitecell.umpire.acts.orders import awaited, open_request
from whitecell.umpire.acts.overrides import FixRoll, Patch, ReplaceRoll, last_run
from whitecell.umpire.acts.post import EditReport, Message, Release
from whitecell.umpire.acts.rewind import FreshDice, Rewind
from whitecell.umpire.acts.start_and_end import End, Phrase
from whitecell.umpire.acts.steps import Event, Resolve, TakeBack, TypeDice
from whitecell.umpire.asking import Answer, answer_to
from whitecell.umpire.command import Command
from whitecell.umpire.history import Logged, last_of, log_of, rewind_point
from whitecell.umpire.outcome import Outcome, Preview, preview_of
from whitecell.umpire.performing import act_from, rehearse
from whitecell.umpire.shelves import Report
from whitecell.umpire.sitting import Sitting
from whitecell.umpire.status import Status, not_ready, status_for

Sides = str | Sequence[str]


class SavedGame:
    """Where a call takes `sides`, they are those that consent in a game with no referee. `tell` is the audience."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)

    @classmethod
    def new(
        cls,
        path: str | PathLike[str],
        scenario: Input,
        *,
        game: str | None = None,
        referee: bool | None = None,
        real_dice: bool | None = None,
        options: Input = None,
        house: Input = None,
        seed: int | None = None,
    ) -> "SavedGame":
        """Start a game in a new file. `game`, `referee`, `real_dice` and `options` take the place of the scenario's."""
        settings = {"game": game, "referee": referee, "real_dice": real_dice}
        given = Source({field: value for field, value in settings.items() if value is not None})
        act, source = drafting.new_game(scenario, given.under(read(options).named("options")), house, seed)
        with game_file.created(Path(path)) as store, source.blamed():
            Command(store).do(act)
        return cls(path)

    # Reading

    def status(self, side: str | None = None) -> Status:
        with self._reading() as sitting:
            return status_for(sitting, side and sitting.side_named(side))

    def report(self, side: str, number: int | None = None) -> Report:
        """The side's latest released report, or the one with this number."""
        with self._reading() as sitting:
            return dispatch.numbered(sitting, _reader(sitting, side), number)

    def reports(self, side: str, since: int = 0) -> tuple[Report, ...]:
        """The side's reports after this number. -2 gives its last two."""
        with self._reading() as sitting:
            side = _reader(sitting, side)
            last = dispatch.mailbox(sitting, side).reports
            numbers = range(max(since if since >= 0 else last + since, 0) + 1, last + 1)
            return tuple(dispatch.numbered(sitting, side, number) for number in numbers)

    def drafts(self, side: str) -> tuple[Report, ...]:
        """The side's held reports, just as they would be released."""
        with self._reading() as sitting:
            return dispatch.held(sitting, sitting.side_named(side))

    def truth(self) -> tuple[Block, ...]:
        """The umpire's picture of the game."""
        with self._reading() as sitting:
            sitting.require_unlocked("The umpire's report")
            return dispatch.picture(sitting, None)

    def log(self) -> tuple[Logged, ...]:
        with self._reading() as sitting:
            return log_of(sitting)

    def last_done(self) -> Logged | None:
        """The latest entry of the log, without reading the rest."""
        with self._reading() as sitting:
            return last_of(sitting)

    def template(self, side: str, request: str = "", *, blank: bool = False) -> str:
        """A commented order form, which unless `blank` is filled in with the side's latest orders."""
        with self._reading() as sitting:
            return drafting.template_for(sitting, sitting.side_named(side), request, blank)

    def order_form(self, side: str, request: str = "") -> type[Model]:
        """The model of the orders that are wanted from a side."""
        with self._reading() as sitting:
            return sitting.play.orders[open_request(sitting, sitting.side_named(side), request).kind]

    def play(self) -> Play[Any, Any]:
        """The game's own models, from which a front makes its flags and forms."""
        with self._reading() as sitting:
            return sitting.play

    def preview(self, fields: Input = None, *, dice: Sequence[int] | None = None) -> Preview:
        """What `resolve` would do. Nothing is saved, and the same dice come up when it is done."""
        with self._reading() as sitting:
            sitting.require_unlocked("A preview")
            return preview_of(sitting, drafting.next_step(sitting, fields, dice))

    def look(self, name: str, fields: Input = None, *, side: str | None = None) -> Answer:
        """Ask one of the game's questions about play, such as its map, from a side's view or else the umpire's."""
        with self._reading() as sitting:
            looks = {look.name: look for look in sitting.play.looks}
            look = looks[find(name, looks, f"something to look at in {sitting.game.name}")]
            view = _view(sitting, side)
            asked, source = fit(look.model, read(fields, look.model))
            with source.blamed():
                return answer_to(look.rule(view, asked, sitting.setup))

    def view(self, side: str | None = None) -> Any:
        """What a side may know, or else the umpire, as the game's own type. It is for fronts, and may change."""
        with self._reading() as sitting:
            return _view(sitting, side)

    def id(self) -> str:
        """The hash of the seed, which tells this game from any other."""
        with self._reading() as sitting:
            return commitment(sitting.charter.seed)

    def copy_to(self, path: str | PathLike[str]) -> None:
        """Write a whole copy, which is safe even while the game is being played."""
        game_file.copy(self.path, Path(path))

    def check_orders(self, orders: Input, *, side: str | None = None, request: str = "") -> str:
        """Read orders back, or refuse them, without sending them."""
        with self._reading() as sitting:
            sender, act, source = drafting.orders_from(sitting, orders, side, request, same=False)
            sitting.by = (sender,)
            with source.blamed():
                act.apply(sitting)
            return sitting.ledger.need(shelves.ORDERS, shelves.side_key(sender, act.request)).read_back

    # Playing

    def orders(
        self, orders: Input = None, *, side: str | None = None, request: str = "", same: bool = False
    ) -> Outcome:
        """Seal or revise a side's orders. With no referee, the last side to commit resolves the step."""
        with self._command() as command:
            side, act, source = drafting.orders_from(command.now, orders, side, request, same)
            key = shelves.side_key(side, act.request)
            replaced = command.now.ledger.get(shelves.ORDERS, key) is not None
            with source.blamed():
                command.do(act, (side,))
            now = command.now
            read_back = now.ledger.need(shelves.ORDERS, key).read_back
            settled = now.ledger.get(shelves.HALF_DONE) is None
            if settled and not (now.charter.referee or awaited(now) or not_ready(now)):
                command.do(drafting.next_step(now), now.stage.sides)
            return replace(command.outcome(side), read_back=read_back, replaced=replaced)

    def resolve(
        self,
        fields: Input = None,
        *,
        dice: Sequence[int] | None = None,
        sides: Sides = (),
        step: str | None = None,
        hold: bool = False,
    ) -> Outcome:
        """Run the next step, or go on with a half-done one. If typed dice run out, the status says what is wanted.

        Giving the `step` of a status makes sure that two calls cannot run two steps.
        """
        with self._command() as command:
            now = command.now
            if step is not None and not match(step, [now.stage.id]):
                raise Refusal(f"The step {quoted(step)} is not the one that is open", f"It is now {now.stage.time}.")
            act = drafting.next_step(now, fields, dice, hold)
            if now.charter.referee or isinstance(act, TypeDice):
                command.do(act)
            else:
                command.go_ahead(act, sides, dice)
            return command.outcome()

    def take_back(self) -> Outcome:
        """Take back the last number typed into a half-done step or, if there is none, call the step off."""
        with self._command() as command:
            command.do(TakeBack())
            return command.outcome()

    def event(
        self,
        name: str,
        fields: Input = None,
        *,
        side: str | None = None,
        dice: Sequence[int] | None = None,
        hold: bool = False,
    ) -> Outcome:
        """Enter something that has happened on the table. It takes effect at once."""
        with self._command() as command:
            now = command.now
            name = find(name, now.play.events, f"an event of {now.game.name}")
            event, source = fit(now.play.events[name], read(fields, now.play.events[name]))
            if side is None and not now.charter.referee:
                raise Refusal("With no referee, each side enters its own events", "Say whose this is with --side.")
            by = (now.side_named(side),) if side else ()
            command.require_consent_to_dice(dice, by)
            run = drafting.run_from(now, event.model_dump(mode="json", exclude_unset=True), dice, hold)
            with source.blamed():
                command.do(Event(run=replace(run, event=name)), by)
            return command.outcome(*by)

    def phrase(self, side: str, text: str) -> Outcome:
        """Mix a side's own words into the dice, before the first roll."""
        with self._command() as command:
            side = command.now.side_named(side)
            command.do(Phrase(text=plain(drafting.free_text(text, "phrase"))), (side,))
            return command.outcome(side)

    def message(self, text: str, *, side: str | None = None, to: Sides = ()) -> Outcome:
        """Send words from a `side`, or from the umpire `to` sides."""
        with self._command() as command:
            now = command.now
            if bool(side) == bool(to) or (to and not now.charter.referee):
                advice = "Use --side for one from a side" + (
                    ", or --to for one from the umpire." * now.charter.referee or "."
                )
                raise Refusal("It is not clear who this message is from", advice)
            by = (now.side_named(side),) if side else ()
            command.do(Message(text=drafting.free_text(text, "message"), to=drafting.sides_named(now, to)), by)
            return command.outcome(*by)

    def release(self, to: Sides = "all") -> Outcome:
        with self._command() as command:
            command.do(Release(sides=drafting.sides_named(command.now, to)))
            return command.outcome()

    # The umpire's decisions

    def override_roll(
        self, roll: str, dice: Sequence[int], *, reason: str, coming: Input = None, tell: Sides = (), sides: Sides = ()
    ) -> Outcome:
        """Replace a roll of the last step, which is run again. `dice` go on to any new typed rolls that it needs.

        To fix a roll of the next step instead, give that step's fields, or {}, as `coming`.
        """
        with self._command() as command:
            now = command.now
            if coming is not None or not now.play.open_dice:
                now.require_unlocked("Looking up that roll")
            if coming is None:
                last = last_run(now)
                found, own = drafting.roll_named(roll, last.rolls, dice)
                faces, more = tuple(dice[:own]), tuple(dice[own:])
                act = ReplaceRoll(key=found.key, label=found.label, faces=faces, more=more, replaces=last.entry)
                return command.decide(act, reason, tell, sides)
            now.require_settled()
            keyed = Resolve(run=replace(drafting.step_from(now, coming, None, hold=False), real_dice=False))
            found, own = drafting.roll_named(roll, rehearse(command.now, keyed).rolls, dice)
            if len(dice) > own:
                raise Refusal(f"{found.label} takes {counted(own, 'die', 'dice')}", "Give that many with --dice.")
            return command.decide(FixRoll(key=found.key, label=found.label, faces=tuple(dice)), reason, tell, sides)

    def override_state(
        self, values: Mapping[str, object], *, reason: str, tell: Sides = (), sides: Sides = ()
    ) -> Outcome:
        """Set parts of the state, each named by a path such as "Scout 1.lost"."""
        with self._command() as command:
            act = Patch(values={plain(path): plain(str(value)) for path, value in sorted(values.items())})
            return command.decide(act, reason, tell, sides)

    def override_report(self, side: str, new: str, *, old: str = "", reason: str, tell: Sides = ()) -> Outcome:
        """Put `new` in place of `old`, or of the whole text, in a side's drafts or else in a correction."""
        with self._command() as command:
            command.now.require_unlocked("Editing a report")
            new = plain(new) if old else drafting.free_text(new, "report")
            return command.decide(
                EditReport(side=command.now.side_named(side), old=plain(old), new=new), reason, tell, ()
            )

    def amend(
        self,
        amendment: Input = None,
        *,
        options: Input = None,
        house: Input = None,
        reason: str,
        tell: Sides = (),
        sides: Sides = (),
    ) -> Outcome:
        """Change options or tables from now on, or add units and sides."""
        with self._command() as command:
            act, source = drafting.amendment_from(command.now, amendment, options, house)
            with source.blamed():
                return command.decide(act, reason, tell, sides)

    def rewind(
        self,
        to: int | str | None = None,
        *,
        reason: str | None = None,
        fresh_dice: bool = False,
        tell: Sides = (),
        sides: Sides = (),
    ) -> Outcome:
        """Go back to just after an entry, or to the start of a time in the game, or by default one move."""
        with self._command() as command:
            number, point = rewind_point(command.now, to)
            return command.decide(Rewind(to=number, point=point, fresh_dice=fresh_dice), reason, tell, sides)

    def fresh_dice(self, *, reason: str | None = None, tell: Sides = (), sides: Sides = ()) -> Outcome:
        """Have the rolls that rewinds have set aside come up anew."""
        with self._command() as command:
            return command.decide(FreshDice(), reason, tell, sides)

    def end(self, *, sides: Sides = ()) -> Outcome:
        """End the game for good: publish the seed and unlock the umpire's views."""
        with self._command() as command:
            return command.decide(End(), None, (), sides)

    def agree(self, sides: Sides, *, agrees: bool = True, proposal: int | None = None) -> Outcome:
        """Answer the open proposal in a game with no referee. It is carried out when the last side agrees."""
        with self._command() as command:
            now = command.now
            proposed, by = open_proposal(now, proposal), command.consenting(sides, "whose answer this is")
            if agrees and {*proposed.agreed, *by} >= set(now.stage.sides):
                try:
                    command.do(act_from(proposed.act), now.stage.sides)
                except Refusal as fault:  # checking it any sooner would let one side probe another's secrets
                    command.do(Reply(agrees=False, fault=str(fault)), by)
            else:
                command.do(Reply(agrees=agrees), by)
            return command.outcome()

    @contextmanager
    def _reading(self) -> Iterator[Sitting]:
        with game_file.opened(self.path) as store:
            yield Sitting(store)

    @contextmanager
    def _command(self) -> Iterator[Command]:
        with game_file.opened(self.path, write=True) as store:
            store.check_end()
            command, large = Command(store), game_file.is_large(self.path)
            game_id = commitment(command.now.charter.seed)[:8]
            # A backup always goes with a check, so that a damaged file never takes the place of a sound copy.
            if not large:
                store.check_state()
            elif game_file.checkup_due(self.path, game_id, store.head().entries):
                game_file.back_up(self.path, game_id, store.check_state)
            yield command
        if command.moved_play and not large:
            game_file.back_up(self.path, game_id)


def _view(sitting: Sitting, side: str | None) -> Any:
    if not side:
        sitting.require_unlocked("The umpire's view")
        return sitting.view(None)
    sitting.require_informed(side := sitting.side_named(side))
    return sitting.view(side)


def _reader(sitting: Sitting, name: str) -> str:
    """A side that has been rewound out of the game keeps its reports."""
    return match(name, sitting.ledger.all(shelves.MAILBOXES)) or sitting.side_named(name)
