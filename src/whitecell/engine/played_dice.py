"""Dice that are really thrown: recorded earlier, typed by the user, or keyed."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from whitecell.engine.dice import Dice, Purpose, T, Throw
from whitecell.engine.keyed import keyed_faces
from whitecell.engine.working import Audience, Basis, Step
from whitecell.names import counted
from whitecell.refusal import Refusal


class Origin(StrEnum):
    KEYED = "keyed"
    TYPED = "typed"
    UMPIRE = "umpire"


@dataclass(frozen=True)
class Rolled:
    """A roll as the record keeps it. A result read from a book has no sides and one face."""

    key: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    origin: Origin
    draw: int
    label: str
    step: Step
    audience: Audience


@dataclass(frozen=True)
class Faces:
    """Faces that are settled before a rule runs."""

    faces: tuple[int, ...]
    origin: Origin
    draw: int = 0


@dataclass(frozen=True)
class Wanted:
    """One number that the user must type before a rule can go on."""

    text: str
    rule: str
    least: int
    most: int
    needs: str = ""

    def check(self, number: int) -> int:
        """The number that is meant. A d10 shows its top face as 0, and a d100 as 00."""
        if type(number) is int and number == 0 and self.least == 1 and self.most in (10, 100):
            return self.most
        if type(number) is not int or not self.least <= number <= self.most:
            advice = f"Type a number from {self.least} to {self.most}."
            raise Refusal(f"{number} is not possible for {self.text}", advice, rule=self.rule)
        return number


class Typed(NamedTuple):
    """A number that was typed. `die` names the roll, and which of its dice this is. `said` is the roll's result."""

    die: str
    wanted: Wanted
    number: int
    said: str = ""


def die_name(key: str, index: int) -> str:
    return f"{key} {index}"


class OutOfDice(Refusal):
    """The typed dice ran out. Ask for `wanted`, then run the rule again with all the answers so far."""

    def __init__(self, wanted: Wanted) -> None:
        advice = f"Add a number from {wanted.least} to {wanted.most} to the dice."
        super().__init__(f"Another number is needed, for {wanted.text}", advice, rule=wanted.rule)
        self.wanted = wanted


class Keys(NamedTuple):
    secret: bytes
    draw: Callable[[str], int] = lambda key: 0


class PlayedDice(Dice):
    """A roll takes its recorded faces if it has any, else keyed ones if there are keys, else the next typed ones.

    Results from a book are always recorded or typed. Numbers that were typed before a correction are `kept` by the
    name of their die, so that they stay with their own rolls whatever the correction changes.
    """

    def __init__(
        self,
        *,
        keys: Keys | None = None,
        typed: Iterable[int] = (),
        recorded: Mapping[str, Faces] | None = None,
        kept: Mapping[str, int] | None = None,
    ) -> None:
        self.taken: list[Typed] = []
        self.kept = dict(kept or {})
        self._keys = keys
        self.by_hand = keys is None
        self._typed = deque(typed)
        self._recorded = recorded or {}
        self._rolls: dict[str, Rolled] = {}

    def roll(self, purpose: Purpose, throw: Throw[T]) -> T:
        thrown = self._recorded.get(purpose.key) or self._thrown(purpose, throw)
        self._keep(purpose, throw.sides, thrown, throw.says(*thrown.faces))
        return throw.means(*thrown.faces)

    def read(self, purpose: Purpose, most: int) -> int:
        wanted = Wanted(purpose.label, purpose.rule, 0, most)
        thrown = self._recorded.get(purpose.key) or Faces((self._take(die_name(purpose.key, 0), wanted),), Origin.TYPED)
        self._keep(purpose._replace(basis=Basis.USER), (), thrown, f"{thrown.faces[0]}, from your book")
        return wanted.check(thrown.faces[0])

    def finish(self) -> tuple[Rolled, ...]:
        """Every roll made, in order. Dice left over are refused, since they were meant for something."""
        if self._typed:
            used = sum(len(roll.faces) for roll in self._rolls.values() if roll.origin is Origin.TYPED)
            cause = f"{counted(len(self._typed), 'die', 'dice')} too many"
            raise Refusal(cause, f"This takes {used}." if used else "Nothing is rolled here, so give no dice.")
        return tuple(self._rolls.values())

    def _thrown(self, purpose: Purpose, throw: Throw[T]) -> Faces:
        key = purpose.key
        if self._keys:
            draw = self._keys.draw(key)
            faces = keyed_faces(self._keys.secret, key, draw, throw.sides)
            if die_name(key, 0) not in self.kept:
                return Faces(faces, Origin.KEYED, draw)
            for index, face in enumerate(faces):  # the rest of a roll that was begun by hand
                self.kept.setdefault(die_name(key, index), face)
        dice = enumerate(replace(wanted, needs=throw.needs) for wanted in wanted_dice(purpose, throw.sides))
        return Faces(tuple(self._take(die_name(key, index), wanted) for index, wanted in dice), Origin.TYPED)

    def _take(self, die: str, wanted: Wanted) -> int:
        number = self.kept.pop(die, None)
        if number is None or not wanted.least <= number <= wanted.most:
            if not self._typed:
                raise OutOfDice(wanted)
            number = wanted.check(self._typed.popleft())
        self.taken.append(Typed(die, wanted, number))
        return number

    def _keep(self, purpose: Purpose, sides: tuple[int, ...], thrown: Faces, said: str) -> None:
        key = purpose.key
        if key in self._rolls:
            raise RuntimeError(f"the roll key {key} was used twice")
        step = Step(purpose.rule, purpose.basis, f"{purpose.label}: {said}")
        if thrown.origin is Origin.TYPED and key not in self._recorded:
            self.taken[-1] = self.taken[-1]._replace(said=said)
        self._rolls[key] = Rolled(
            key, sides, thrown.faces, thrown.origin, thrown.draw, purpose.label, step, purpose.audience
        )


def wanted_dice(purpose: Purpose | Rolled, sides: tuple[int, ...]) -> list[Wanted]:
    rule = purpose.rule if isinstance(purpose, Purpose) else purpose.step.rule
    which = [f", die {number} of {len(sides)}" if len(sides) > 1 else "" for number in range(1, len(sides) + 1)]
    return [Wanted(f"{purpose.label} (d{size}{die})", rule, 1, size) for size, die in zip(sides, which, strict=True)]
