"""The verbs that a rule may use. Each is defined here as it is played; `odds` gives each its meaning as branches."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import add
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple

from whitecell.engine.working import UMPIRE, Audience, Basis

T = TypeVar("T", bound=Hashable)
S = TypeVar("S")
Args = TypeVarTuple("Args")
Totals = tuple[int, ...]


class Purpose(NamedTuple):
    """What a roll is for. Its key, and so its faces, depend on the rule, subject, occasion and repeat alone."""

    rule: str
    basis: Basis
    label: str
    subject: str
    occasion: str = ""
    repeat: int = 0
    audience: Audience = UMPIRE

    @property
    def key(self) -> str:
        return json.dumps([self.rule, self.subject, self.occasion, self.repeat], separators=(",", ":"))


@dataclass(frozen=True)
class Throw(Generic[T]):
    """Dice, by their numbers of sides, and two functions of their faces: what they mean, and how to say so.

    Each function is given one argument for each die.
    `needs` is shown beside the prompt for a real die, as in "It hits on 17 or more."
    """

    sides: tuple[int, ...]
    means: Callable[..., T]
    says: Callable[..., str]
    needs: str = ""


class Astray(NamedTuple):
    """A roll that each picker makes first. On `on` or less it picks from this pool in place of its own."""

    purposes: tuple[Purpose, ...]
    die: int
    on: int
    pool: tuple[Hashable, ...]

    @property
    def throw(self) -> Throw[bool]:
        def says(face: int) -> str:
            return f"{face}, {'astray' if face <= self.on else 'as briefed'}"

        return Throw((self.die,), lambda face: face <= self.on, says)


class Pickers(NamedTuple):
    """Subjects that are alike, each of which picks one target from the same pool."""

    purposes: tuple[Purpose, ...]
    pool: tuple[Hashable, ...]
    astray: Astray | None = None

    def shares(self) -> Counter[Any]:
        """A target's chance of being picked is its share over their total."""
        if not (self.pool and (astray := self.astray)):
            return Counter(self.pool)
        own = {each: n * (astray.die - astray.on) * len(astray.pool) for each, n in Counter(self.pool).items()}
        other = {each: n * astray.on * len(self.pool) for each, n in Counter(astray.pool).items()}
        return Counter(own) + Counter(other)


class Crowd(NamedTuple):
    """A promise about a spread with one total: once a target has `enough` pickers, each further one adds `more`."""

    enough: Callable[[Any], int]
    more: int = 0


Picked = tuple[tuple[Purpose, ...], ...]
Meet = Callable[["Dice", T, Picked], Totals]
Pass = Callable[["Dice", T, S], tuple[T, Totals]]  # a state and an item, to the next state and what it adds
Phase = Callable[["Dice", S, Any], Any]  # a subject's state before it, to its state after


def summed(first: Totals, second: Totals) -> Totals:
    """Running totals added place by place. The empty tuple stands for all zeros."""
    return tuple(map(add, first, second)) if first and second else first or second


class Dice(ABC):
    by_hand = False  # whether the user types every roll, and not only the results from a book

    @abstractmethod
    def roll(self, purpose: Purpose, throw: Throw[T]) -> T:
        """What one throw means."""

    @abstractmethod
    def read(self, purpose: Purpose, most: int) -> int:
        """A result from 0 to `most` that the user reads from a table in their own book."""

    def each(self, subjects: Sequence[S], purpose: Callable[[S], Purpose], throw: Throw[bool]) -> tuple[S, ...]:
        """The subjects whose own throw succeeds. Odds count them as one binomial, so they must be alike."""
        return tuple(subject for subject in subjects if self.roll(purpose(subject), throw))

    def pick(self, purpose: Purpose, options: Sequence[T]) -> T:
        """One option at random, by a die with a face for each. No die is rolled if they are all equal."""
        if len(set(options)) == 1:
            return options[0]

        def option(face: int) -> T:
            return options[face - 1]

        sides = len(options)
        return self.roll(purpose, Throw((sides,), option, lambda face: f"{face}, {option(face)}", _how_to_roll(sides)))

    def pick_some(self, purpose: Purpose, count: int, options: Sequence[T]) -> tuple[T, ...]:
        """`count` of the options at random, or all if there are no more, with equal ones side by side."""
        left = list(options)
        picked = left if count >= len(left) else []
        while len(picked) < min(count, len(options)):
            picked.append(self.pick(purpose._replace(repeat=purpose.repeat + len(picked)), left))
            left.remove(picked[-1])
        return tuple(sorted(picked, key=options.index))

    def picks(self, group: Pickers) -> Sequence[Any]:
        """The target of each subject in turn. With an empty pool there are none."""
        picked = []
        for index, purpose in enumerate(group.purposes if group.pool else ()):
            pool, astray = group.pool, group.astray
            if astray and self.roll(astray.purposes[index], astray.throw):
                pool = astray.pool
            picked.append(self.pick(purpose, pool))
        return picked

    def phases(self, phases: tuple[Phase[S], ...], starts: Mapping[S, Hashable]) -> dict[S, Any]:
        """Every subject goes through a phase before any goes through the next.

        Odds solve a phase once for each distinct state, so the subject may give a roll its name but not its chances.
        """
        states = dict(starts)
        for phase in phases:
            states = {subject: phase(self, subject, state) for subject, state in states.items()}
        return states

    def solve(self, procedure: Callable[["Dice", *Args], T], *args: *Args) -> T:
        """Run a sub-procedure. Odds solve it once for each distinct set of arguments, which must be hashable."""
        return procedure(self, *args)

    def fold(self, items: Iterable[S], start: T, step: Pass[T, S]) -> tuple[T, Totals]:
        """Loop over ships or turns. Each pass gives the state that the next depends on, and what it adds to totals."""
        state = start
        totals: Totals = ()
        for item in items:
            state, gained = step(self, state, item)
            totals = summed(totals, gained)
        return state, totals

    def repeat(self, count: Callable[["Dice"], int], trial: Callable[["Dice", int], int]) -> int:
        """The sum of so many trials, numbered from 0. Odds solve the first alone, so they must be alike."""
        return sum(trial(self, number) for number in range(count(self)))

    def spread(
        self, groups: Sequence[Pickers], targets: Sequence[T], meet: Meet[T], crowd: Crowd | None = None
    ) -> Totals:
        """Every subject picks a target. Then `meet` runs for each picked target, with its pickers group by group.

        `crowd` changes no result. It lets the odds for a single group be worked out far faster.
        """
        picks = [list(zip(group.purposes, self.picks(group), strict=False)) for group in groups]
        totals: Totals = ()
        for target in targets:
            picked = tuple(tuple(each for each, pick in group if pick == target) for group in picks)
            if any(picked):
                totals = summed(totals, meet(self, target, picked))
        return totals


@cache
def _how_to_roll(sides: int) -> str:
    """For a die that is in nobody's bag."""
    larger = next((each for each in (4, 6, 8, 10, 12, 20, 100) if each >= sides), sides)
    return f"Use a d{larger}, and roll again if it is over {sides}." if larger > sides else ""
