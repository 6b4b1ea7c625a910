"""Exact odds: a rule is run down every branch, with whole-number weights."""

from __future__ import annotations  # or the nested functions would work theirs out on every call

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from math import comb, gcd, lcm, prod
from typing import Any

from whitecell.engine.dice import Args, Dice, Phase, Picked, Pickers, Purpose, S, T, Throw, Totals, summed
from whitecell.engine.spreading import Counts, spread_weights

Weights = dict[T, int]
_RUN_COST = 20  # running a rule once costs about as much as this many multiplications


class OverBudget(Exception):
    """Exact odds would take more work than is allowed."""


class NeedsBook(Exception):
    """The rule reads a table that only the user has, so it has no odds."""


class Solver:
    """One calculation: its budget of work, and the sub-procedures solved so far."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self.solved: dict[Hashable, Weights[Any]] = {}
        self.met: dict[Hashable, dict[Hashable, Weights[Totals]]] = {}

    def spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise OverBudget

    def weigh(self, rule: Callable[[Dice], T]) -> Weights[T]:
        """Each outcome's chance is its weight over the sum of the weights."""
        by_denominator: dict[int, Counter[T]] = defaultdict(Counter)
        forks: list[_Fork] = []
        while True:
            outcome = rule(_Branch(self, forks))
            self.spend(_RUN_COST + len(forks))
            by_denominator[prod(fork.total for fork in forks)][outcome] += prod(fork.weight for fork in forks)
            while forks and not forks[-1].advance():
                forks.pop()
            if not forks:
                break
        common = lcm(*by_denominator)
        weights: Counter[T] = Counter()
        for denominator, outcomes in by_denominator.items():
            weights.update({outcome: weight * (common // denominator) for outcome, weight in outcomes.items()})
        return weights

    def through(self, phases: tuple[Phase[S], ...], subject: S, start: Hashable) -> Weights[Any]:
        """The states in which a subject may leave the last phase."""
        if (phases, start) not in self.solved:
            first = self.weigh(lambda dice: phases[0](dice, subject, start))
            if phases[1:]:
                onward = [(weight, self.through(phases[1:], subject, state)) for state, weight in first.items()]
                self.spend(sum(len(weights) for _, weights in onward))
                first = _mixed(onward)
            self.solved[phases, start] = first
        return self.solved[phases, start]


def _mixed(parts: Sequence[tuple[int, Weights[T]]]) -> Weights[T]:
    wholes = [sum(weights.values()) for _, weights in parts]
    common = lcm(*wholes)
    mixed: Weights[T] = defaultdict(int)
    for (share, weights), whole in zip(parts, wholes, strict=True):
        scale = share * (common // whole)
        for outcome, weight in weights.items():
            mixed[outcome] += weight * scale
    factor = gcd(*mixed.values())
    return {outcome: weight // factor for outcome, weight in mixed.items()}


class _Fork:
    """A point where the rule branches, and the branch now being followed."""

    def __init__(self, weights: Weights[Any]) -> None:
        self.total = sum(weights.values())
        self._branches = iter([branch for branch in weights.items() if branch[1]])
        self.value, self.weight = next(self._branches)

    def advance(self) -> bool:
        branch = next(self._branches, None)
        if branch is not None:
            self.value, self.weight = branch
        return branch is not None


class _Branch(Dice):
    """One run of a rule. It follows the forks that it is given, then adds its own."""

    def __init__(self, solver: Solver, forks: list[_Fork]) -> None:
        self._solver = solver
        self._forks = forks
        self._depth = 0

    def _choose(self, weights: Callable[[], Weights[T]]) -> T:
        if self._depth == len(self._forks):
            self._forks.append(_Fork(weights()))
        value: T = self._forks[self._depth].value
        self._depth += 1
        return value

    def _meanings(self, throw: Throw[T]) -> Counter[T]:
        self._solver.spend(prod(throw.sides))
        return Counter(throw.means(*faces) for faces in product(*(range(1, size + 1) for size in throw.sides)))

    def roll(self, purpose: Purpose, throw: Throw[T]) -> T:
        return self._choose(lambda: self._meanings(throw))

    def read(self, purpose: Purpose, most: int) -> int:
        raise NeedsBook

    def each(self, subjects: Sequence[S], purpose: Callable[[S], Purpose], throw: Throw[bool]) -> tuple[S, ...]:
        def successes() -> Weights[int]:
            meanings = self._meanings(throw)
            return _binomial(len(subjects), meanings[True], meanings[False])

        return tuple(subjects[: self._choose(successes)])

    def pick_some(self, purpose: Purpose, count: int, options: Sequence[T]) -> tuple[T, ...]:
        picked: list[T] = []
        others = len(options)
        for option, alike in Counter(options).items():
            others -= alike
            picked += [option] * self._draw(min(count, len(options)) - len(picked), alike, others)
        return tuple(picked)

    def _draw(self, count: int, alike: int, others: int) -> int:
        return self._choose(lambda: {n: comb(alike, n) * comb(others, count - n) for n in range(count + 1)})

    def solve(self, procedure: Callable[[Dice, *Args], T], *args: *Args) -> T:
        def solution() -> Weights[T]:
            key, solved = (procedure, args), self._solver.solved
            if key not in solved:
                solved[key] = self._solver.weigh(lambda dice: procedure(dice, *args))
            return solved[key]

        return self._choose(solution)

    def fold(self, items: Iterable[S], start: T, step: Callable[[Dice, T, S], tuple[T, Totals]]) -> tuple[T, Totals]:
        def ends() -> Weights[tuple[T, Totals]]:
            states: dict[T, Counter[Totals]] = {start: Counter({(): 1})}
            for item in items:
                states = self._pass(states, step, item)
            return {(state, totals): weight for state, sums in states.items() for totals, weight in sums.items()}

        return self._choose(ends)

    def _pass(
        self, states: dict[T, Counter[Totals]], step: Callable[[Dice, T, S], tuple[T, Totals]], item: S
    ) -> dict[T, Counter[Totals]]:
        """Solve one pass once for each distinct state, and convolve its gains with that state's totals."""

        def solve(state: T) -> Weights[tuple[T, Totals]]:
            return self._solver.weigh(lambda dice: step(dice, state, item))

        moves = {state: solve(state) for state in states}
        common = lcm(*(sum(weights.values()) for weights in moves.values()))
        after: dict[T, Counter[Totals]] = defaultdict(Counter)
        for state, sums in states.items():
            self._solver.spend(len(sums) * len(moves[state]))
            scale = common // sum(moves[state].values())
            for (reached, gained), weight in moves[state].items():
                into = after[reached]
                for totals, so_far in sums.items():
                    into[summed(totals, gained)] += so_far * weight * scale
        return after

    def spread(
        self, groups: Sequence[Pickers], targets: Sequence[T], meet: Callable[[Dice, T, Picked], Totals]
    ) -> Totals:
        def totals() -> Weights[Totals]:
            met = self._solver.met.setdefault((meet, tuple(groups)), {})

            def meeting(target: T, counts: Counts) -> Weights[Totals]:
                if (target, counts) not in met:
                    picked = tuple(group.purposes[:count] for group, count in zip(groups, counts, strict=True))
                    met[target, counts] = self._solver.weigh(lambda dice: meet(dice, target, picked))
                return met[target, counts]

            return spread_weights(groups, targets, meeting, self._solver.spend)

        return self._choose(totals)

    def phases(self, phases: tuple[Phase[S], ...], starts: Mapping[S, Hashable]) -> dict[S, Any]:
        return {each: self._choose(partial(self._solver.through, phases, each, starts[each])) for each in starts}


def _binomial(trials: int, for_: int, against: int) -> Weights[int]:
    return {n: comb(trials, n) * for_**n * against ** (trials - n) for n in range(trials + 1)}
