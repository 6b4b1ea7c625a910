"""The umpire's last word on a roll."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from whitecell.engine.played_dice import Faces, Origin, OutOfDice, Rolled
from whitecell.names import counted, listed, match, quoted, suggest
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Decision
from whitecell.umpire.log.recording import rehearse
from whitecell.umpire.log.stored import LastRun
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.automatic_sides import seal_automatic_orders
from whitecell.umpire.play.running import numbers_wanted_for, run_again, step_of
from whitecell.umpire.rights import Rights
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import Reasoned, decide, last_move_seen
from whitecell.umpire.verbs.resolve import RunStep
from whitecell.umpire.verbs.verb import Fields, input_of


class OverrideRoll(Reasoned):
    """Replace a roll of the last step, which is run again with its other dice as they fell."""

    word = "override-roll"
    button = "Replace a roll"
    roll: str = Field(description="the unit whose roll it is, or the roll's place in the step")
    dice: tuple[int, ...] = Field(description="the new faces, and then any further dice that the step needs")
    coming: Fields | None = Field(None, description="to fix a roll of the next step instead, that step's fields")

    def carry_out(self, transaction: Transaction) -> None:
        game = transaction.game
        if self.coming is not None or not game.play.open_dice:
            game.require_unlocked("Looking up that roll")
        game.require_settled()
        if self.coming is None:
            last = _last_run(game)
            roll, faces = self._named(last.rolls)
            more = self.dice[len(faces) :]
            act = ReplaceRoll(key=roll.key, label=roll.label, faces=faces, more=more, replaces=last.entry)
            decide(transaction, act, self)
            return
        step = replace(step_of(game, input_of(self.coming), None, hold=False), real_dice=False)
        seal_automatic_orders(transaction)
        roll, faces = self._named(rehearse(transaction.game, RunStep(run=step)).rolls)
        if len(self.dice) > len(faces):
            raise Refusal(f"{roll.label} takes {counted(len(faces), 'die', 'dice')}", "Give that many.", at=("dice",))
        decide(transaction, FixRoll(key=roll.key, label=roll.label, faces=faces), self)

    def premise(self, known: OpenGame, rights: Rights) -> str:
        return last_move_seen(known)

    def _named(self, rolls: Sequence[Rolled]) -> tuple[Rolled, tuple[int, ...]]:
        """The roll with this subject, or this place in the step. With it, those of the dice that are its own."""
        name, numbered = self.roll, {str(number): roll for number, roll in enumerate(rolls, 1)}
        subjects = [roll for roll in rolls if match(name, [roll.label, roll.label.partition(",")[0]])]
        found = subjects or ([numbered[name]] if name in numbered else [])
        if not found:
            labels = [roll.label.partition(",")[0] for roll in rolls]
            raise Refusal(f"{quoted(name)} is not a roll of that step", suggest(name, labels))
        if len(found) > 1:
            choices = (f"{number} ({roll.label})" for number, roll in numbered.items() if roll in found)
            raise Refusal(f"{quoted(name)} made more than one roll", f"Give its number: {listed(choices, 'or')}.")
        (roll,) = found
        wanted = numbers_wanted_for(roll)
        if len(self.dice) < len(wanted):
            raise Refusal(f"{roll.label} takes {counted(len(wanted), 'die', 'dice')}", "Give that many.", at=("dice",))
        return roll, tuple(die.check(face) for die, face in zip(wanted, self.dice, strict=False))


class _RollOverride(Decision):
    moves_play = True
    key: str
    label: str
    faces: tuple[int, ...]

    def describe(self, game: OpenGame) -> str:
        return f'make "{self.label}" a roll of {listed(map(str, self.faces))}'


class FixRoll(_RollOverride):
    """A roll of the coming step."""

    kind = "override next roll"

    def apply(self, game: OpenGame) -> None:
        game.require_settled()
        game.ledger.put(stored.SETTLED, Faces(self.faces, Origin.UMPIRE), self.key)
        game.ledger.remove(stored.LAST_RUN)
        self.announce(game, f"Override: {self.describe(game)}")


class ReplaceRoll(_RollOverride):
    """A roll of the last step or event, which is run again with its other dice as they fell.

    `more` are typed dice for any rolls that it then makes for the first time.
    """

    kind = "override roll"
    replaces: int
    more: tuple[int, ...] = ()

    def apply(self, game: OpenGame) -> None:
        game.require_settled()
        last = _last_run(game)
        settled = {roll.key: Faces(roll.faces, roll.origin, roll.draw) for roll in last.rolls}
        self.announce(game, f"Override: {self.describe(game)}, not {listed(map(str, settled[self.key].faces))}")
        settled[self.key] = Faces(self.faces, Origin.UMPIRE)
        run_again(game, last, replace(last.run, typed=self.more, kept={}), settled)
        if half_done := game.half_done:
            raise OutOfDice(half_done.wanted)


def _last_run(game: OpenGame) -> LastRun:
    last = game.ledger.get(stored.LAST_RUN)
    if last is None or not last.rolls:
        remedies = [
            Remedy("Go back to just after the step that made the roll", "rewind", {"to": None}),
            Remedy("Or fix a roll of the coming step", fields={"next": True}),
        ]
        raise Refusal("The last thing done to this game rolled no dice", remedies=remedies)
    return last
