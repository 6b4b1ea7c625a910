"""The verbs that a rule may use. Each is defined here as it is played; `odds` gives each its meaning as branches."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from operator import add
from typing import Generic, NamedTuple, TypeVar, TypeVarTuple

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
    """Dice, by their numbers of sides, and two functions of their faces: what they mean, and how to say so."""

    sides: tuple[int, ...]
    means: Callable[..., T]
    says: Callable[..., str]


class Pickers(NamedTuple):
    """Subjects that are alike, each of which picks one target from the same pool."""

    purposes: tuple[Purpose, ...]
    pool: tuple[Hashable, ...]


Picked = tuple[tuple[Purpose, ...], ...]


def summed(first: Totals, second: Totals) -> Totals:
    """Running totals added place by place. The empty tuple stands for all zeros."""
    return tuple(map(add, first, second)) if first and second else first or second


class Dice(ABC):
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

        return self.roll(purpose, Throw((len(options),), option, lambda face: f"{face}, {option(face)}"))

    def pick_some(self, purpose: Purpose, count: int, options: Sequence[T]) -> tuple[T, ...]:
        """`count` of the options at random, or all if there are no more, with equal ones side by side."""
        left = list(options)
        picked = left if count >= len(left) else []
        while len(picked) < min(count, len(options)):
            picked.append(self.pick(purpose._replace(repeat=purpose.repeat + len(picked)), left))
            left.remove(picked[-1])
        return tuple(sorted(picked, key=options.index))

    def solve(self, procedure: Callable[["Dice", *Args], T], *args: *Args) -> T:
        """Run a sub-procedure. Odds solve it once for each distinct set of arguments, which must be hashable."""
        return procedure(self, *args)

    def fold(self, items: Iterable[S], start: T, step: Callable[["Dice", T, S], tuple[T, Totals]]) -> tuple[T, Totals]:
        """Loop over ships or turns. Each pass gives the state that the next depends on, and what it adds to totals."""
        state = start
        totals: Totals = ()
        for item in items:
            state, gained = step(self, state, item)
            totals = summed(totals, gained)
        return state, totals

    def spread(
        self, groups: Sequence[Pickers], targets: Sequence[T], meet: Callable[["Dice", T, Picked], Totals]
    ) -> Totals:
        """Every subject picks a target. Then `meet` runs for each picked target, with its pickers group by group."""
        picks = [[(each, self.pick(each, group.pool)) for each in group.purposes if group.pool] for group in groups]
        totals: Totals = ()
        for target in targets:
            picked = tuple(tuple(each for each, pick in group if pick == target) for group in picks)
            if any(picked):
                totals = summed(totals, meet(self, target, picked))
        return totals
