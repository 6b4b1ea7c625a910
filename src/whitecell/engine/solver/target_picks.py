"""The odds of `Dice.spread`, as a convolution over the targets.

Target by target, all that the next one depends on is how many of each group are still free. For each such count, the
weights of the totals are packed into big integers, so that adding a target's gains to them is one multiplication.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import comb, gcd, lcm, prod
from typing import NamedTuple

from whitecell.engine.dice import Pickers, T, Totals, summed
from whitecell.engine.solver.packed_weights import Spend, unpacked, width_for

Counts = tuple[int, ...]  # one for each group

_MOVE_COST = 12
_BITS_A_UNIT = 1_500  # multiplying two numbers this long is one unit of work


class _Part(NamedTuple):
    """Weights that are all to be divided by `scale`."""

    weights: Mapping[Totals, int]
    scale: int


class _Move(NamedTuple):
    free: Counts
    taken: Counts
    ways: int


def spread_weights(
    groups: Sequence[Pickers], targets: Sequence[T], meet: Callable[[T, Counts], Mapping[Totals, int]], spend: Spend
) -> Counter[Totals]:
    """`meet` gives the weights of what a target gains from so many of each group."""
    shares = [group.shares() for group in groups]
    start = tuple(len(group.purposes) if group.pool else 0 for group in groups)
    passes = list(_passes(shares, targets))
    spend(_MOVE_COST * _most_moves(start, passes))  # first, so that a hopeless case costs nothing
    states = {start: _Part({(): 1}, 1)}
    for target, here, later in passes:
        moves: dict[Counts, list[_Move]] = defaultdict(list)
        for free in states:
            for choice in product(*map(_takings, free, here, later)):
                taken, left, ways = zip(*choice, strict=True)
                moves[left].append(_Move(free, taken, prod(ways)))
        met = dict.fromkeys(move.taken for into in moves.values() for move in into)
        gains = {taken: _lowest_terms(meet(target, taken) if any(taken) else {(): 1}) for taken in met}
        states = _convolved(states, gains, moves, spend)
    elsewhere = passes[-1][2] if passes else [share.total() for share in shares]
    common = lcm(*(part.scale for part in states.values()))
    weights: Counter[Totals] = Counter()
    for free, part in states.items():
        ways_out = prod(map(pow, elsewhere, free)) * (common // part.scale)
        weights.update({totals: weight * ways_out for totals, weight in part.weights.items()})
    return weights


def _passes(shares: Sequence[Counter[T]], targets: Sequence[T]) -> Iterator[tuple[T, Counts, Counts]]:
    """Each target that can be picked, with each group's share in it and in all that are not yet passed."""
    later = tuple(share.total() for share in shares)
    for target in targets:
        here = tuple(share[target] for share in shares)
        later = tuple(left - share for left, share in zip(later, here, strict=True))
        if any(here):
            yield target, here, later


def _most_moves(start: Counts, passes: Iterable[tuple[T, Counts, Counts]]) -> int:
    moves, begun = 0, [False] * len(start)
    for _, here, later in passes:
        each = []
        for group, size in enumerate(start):
            free_varies = begun[group] and bool(here[group] or later[group])
            taken_varies = bool(here[group] and later[group])
            unsettled = [free_varies, taken_varies].count(True)
            each.append(comb(size + unsettled, unsettled))
            begun[group] |= bool(here[group])
        moves += prod(each)
    return moves


def _takings(free: int, here: int, later: int) -> list[tuple[int, int, int]]:
    """How many of a group may take this target, how many that leaves, and in how many ways."""
    counts = range(0 if later else free, (free if here else 0) + 1)
    return [(count, free - count, comb(free, count) * here**count) for count in counts]


def _lowest_terms(weights: Mapping[Totals, int]) -> _Part:
    factor = gcd(*weights.values())
    return _Part({totals: weight // factor for totals, weight in weights.items()}, sum(weights.values()) // factor)


def _convolved(
    states: Mapping[Counts, _Part], gains: Mapping[Counts, _Part], moves: Mapping[Counts, list[_Move]], spend: Spend
) -> dict[Counts, _Part]:
    masses = {free: sum(part.weights.values()) for free, part in states.items()}
    scales, factors, heaviest = {}, {}, 0
    for left, into in moves.items():
        apart = [states[move.free].scale * gains[move.taken].scale for move in into]
        scale = scales[left] = lcm(*apart)
        factors[left] = [move.ways * (scale // own) for move, own in zip(into, apart, strict=True)]
        mass = sum(masses[move.free] * move.ways * (scale // states[move.free].scale) for move in into)
        heaviest = max(heaviest, mass)
    width = width_for(heaviest)
    (low, so_far), (least, gained) = _packed(states, width, spend), _packed(gains, width, spend)
    sizes = [{key: sum(map(_size, rows.values())) for key, rows in side.items()} for side in (so_far, gained)]
    spend(int(sum(sizes[0][move.free] * sizes[1][move.taken] for into in moves.values() for move in into)))
    after = {}
    for left, into in moves.items():
        sums: dict[Totals, int] = defaultdict(int)
        for move, factor in zip(into, factors[left], strict=True):
            for (rest, number), (more, other) in product(so_far[move.free].items(), gained[move.taken].items()):
                sums[summed(rest, more)] += number * (other * factor)
        after[left] = _Part(dict(_unpacked(sums, width, low + least)), scales[left])
    return after


def _size(number: int) -> float:
    """Long numbers are multiplied in less than the square of their length."""
    return max(0.5, float((number.bit_length() / _BITS_A_UNIT) ** 0.85))


def _packed(parts: Mapping[Counts, _Part], width: int, spend: Spend) -> tuple[int, dict[Counts, dict[Totals, int]]]:
    """The first of the totals, less its lowest value, is a weight's place in a number. The others choose the number."""
    firsts = [totals[0] if totals else 0 for part in parts.values() for totals in part.weights]
    low = min(firsts)
    spend(len(firsts) + (sum(firsts) - low * len(firsts)) * width // 2_000)
    packed: dict[Counts, dict[Totals, int]] = {key: defaultdict(int) for key in parts}
    for key, part in parts.items():
        for totals, weight in part.weights.items():
            first, rest = (totals[0], (0, *totals[1:])) if totals else (0, ())
            packed[key][rest] += weight << 8 * width * (first - low)
    return low, packed


def _unpacked(packed: Mapping[Totals, int], width: int, low: int) -> Iterator[tuple[Totals, int]]:
    for rest, number in packed.items():
        for first, weight in unpacked(number, width, low):
            yield (first, *rest[1:]) if rest else (), weight
