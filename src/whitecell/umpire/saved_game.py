"""A saved game, for programs and fronts. Each call is one transaction, and a refused call changes nothing."""

import logging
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
from whitecell.engine.played import OutOfDice
from whitecell.files.fitting import fit, plain
from whitecell.files.reading import Input, read
from whitecell.files.source import Source
from whitecell.names import find, listed, match, quoted
from whitecell.record import game_file
from whitecell.refusal import Refusal
from whitecell.umpire import dispatch, drafting, shelves
from whitecell.umpire.acts.consent import Reply, open_proposal
from whitecell.umpire.acts.orders import awaited, open_request
from whitecell.umpire.acts.overrides import FixRoll, Patch, ReplaceRoll, last_run
from whitecell.umpire.acts.post import EditReport, Message, Release
from whitecell.umpire.acts.rewind import FreshDice, Rewind
from whitecell.umpire.acts.start_and_end import End, Phrase
from whitecell.umpire.acts.steps import Event, Ready, Resolve, TakeBack, TypeDice, require_orders
from whitecell.umpire.command import Command
from whitecell.umpire.history import Logged, log_of, rewind_point
from whitecell.umpire.outcome import Outcome, Preview, preview_of
from whitecell.umpire.performing import act_from, rehearse
from whitecell.umpire.shelves import Report, Run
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
            return dispatch.numbered(sitting, sitting.side_named(side), number)

    def reports(self, side: str, since: int = 0) -> tuple[Report, ...]:
        with self._reading() as sitting:
            side = sitting.side_named(side)
            numbers = range(max(since, 0) + 1, dispatch.mailbox(sitting, side).reports + 1)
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

    def template(self, side: str, request: str = "") -> str:
        """A commented order form, filled in with the side's latest orders."""
        with self._reading() as sitting:
            return drafting.template_for(sitting, sitting.side_named(side), request)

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
            return preview_of(sitting, _next_step(sitting, fields, dice))

    # Playing

    def orders(
        self, orders: Input = None, *, side: str | None = None, request: str = "", same: bool = False
    ) -> Outcome:
        """Seal or revise a side's orders. With no referee, the last side to commit resolves the step."""
        with self._command() as command:
            side, act, source = drafting.orders_from(command.now, orders, side, request, same)
            with source.blamed():
                command.do(act, (side,))
            now = command.now
            read_back = now.ledger.need(shelves.ORDERS, shelves.side_key(side, act.request)).read_back
            if not (now.charter.referee or awaited(now) or not_ready(now)):
                command.do(_next_step(now), now.stage.sides)
            return replace(command.outcome(side), read_back=read_back)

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
            act = _next_step(now, fields, dice, hold)
            if now.charter.referee or isinstance(act, TypeDice):
                command.do(act)
            else:
                require_orders(now)
                by = command.consenting(sides, "that the step may go ahead") if not_ready(now) else ()
                if set(not_ready(now)) <= set(by):
                    command.require_consent_to_dice(dice, by)
                    command.do(act, now.stage.sides)
                elif dice or read(fields).fields:
                    waiting = listed(side for side in not_ready(now) if side not in by)
                    raise Refusal(f"{waiting} must be ready before dice are typed", "Name every side with --side.")
                else:
                    command.do(Ready(), by)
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
            run = _run(now, event.model_dump(mode="json", exclude_unset=True), dice, hold)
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
        self, roll: str, dice: Sequence[int], *, reason: str, coming: bool = False, tell: Sides = (), sides: Sides = ()
    ) -> Outcome:
        """Replace a roll of the last step, which is run again, or fix one of the `coming` step."""
        with self._command() as command:
            now = command.now
            if coming or not now.play.open_dice:
                now.require_unlocked("Looking up that roll")
            rolls = rehearse(command.now, _next_step(now)).rolls if coming else last_run(now).rolls
            found = drafting.roll_named(roll, rolls, dice)
            act = (FixRoll if coming else ReplaceRoll)(key=found.key, label=found.label, faces=tuple(dice))
            return command.decide(act, reason, tell, sides)

    def override_state(
        self, values: Mapping[str, object], *, reason: str, tell: Sides = (), sides: Sides = ()
    ) -> Outcome:
        """Set parts of the state, each named by a path such as "Nutrocker 1.shocked"."""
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
        self, amendment: Input = None, *, options: Input = None, reason: str, tell: Sides = (), sides: Sides = ()
    ) -> Outcome:
        """Change options or tables from now on, or add units and sides."""
        with self._command() as command:
            act, source = drafting.amendment_from(command.now, amendment, options)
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
                command.do(act_from(proposed.act), now.stage.sides)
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
            command = Command(store)
            game_id = commitment(command.now.charter.seed)[:8]
            yield command
        if command.moved_play:
            try:
                game_file.back_up(self.path, game_id)
            except Refusal as refusal:  # the command is committed, so it must not be reported as refused
                logging.getLogger("whitecell").warning("The game is saved, but its backup failed. %s", refusal)


def _run(sitting: Sitting, fields: shelves.Json, dice: Sequence[int] | None, hold: bool) -> Run:
    if hold and not sitting.charter.referee:
        raise Refusal("Only a referee can hold reports", "Leave out --hold.")
    return Run(fields, real_dice=sitting.charter.real_dice or dice is not None, typed=tuple(dice or ()), hold=hold)


def _next_step(
    sitting: Sitting, fields: Input = None, dice: Sequence[int] | None = None, hold: bool = False
) -> Resolve | TypeDice:
    step, _ = fit(sitting.play.step, read(fields))
    run = _run(sitting, step.model_dump(mode="json", exclude_unset=True), dice, hold)
    if half_done := sitting.ledger.get(shelves.HALF_DONE):
        if not dice:
            raise OutOfDice(half_done.wanted)
        return TypeDice(typed=run.typed, hold=hold)
    return Resolve(run=run)
