"""One unit's ECM and ECCM: the best mix against enemies who mostly, but not always, allocate as they last did."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from whitecell.engine.solver.zero_sum import equilibrium
from whitecell.games.sfb.automatic.forecast import Duel, Split, duel_between
from whitecell.games.sfb.automatic.past_turns import PastTurn
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import Unit
from whitecell.games.sfb.rules.hexes import hex_at, range_between

MOST_ENEMIES = 3  # the nearest, which do most of the damage and are the likeliest targets
STEPS = 6  # from all ECCM to all ECM, which is every split for the usual sensor rating
# The chance that an enemy allocates as it last did. Otherwise it is taken to find the best reply to Whitecell's mix.
CHANCE_OF_HABIT = 0.6
_TIE_BREAK = 1e-5  # volleys for each step away from an even split, which is then chosen where nothing else tells


class Allocated(NamedTuple):
    """`chance` is the split's share of the mix. The `nearest` enemy had the split `habit` last turn."""

    name: str
    split: Split
    chance: float = 1
    nearest: Duel | None = None
    habit: Split | None = None


def allocate(unit: Unit, plot: Plot, past: Sequence[PastTurn], random: Random) -> Allocated:
    """Energy is on the table, so every point that the sensors allow is used."""
    enemies = [each for each in plot.units if each.side != unit.side and not each.seeking]
    enemies.sort(key=lambda each: range_between(hex_at(unit.hex), hex_at(each.hex)))
    duels = [duel_between(unit, enemy, plot, past) for enemy in enemies[:MOST_ENEMIES]]
    if not duels:
        return Allocated(unit.name, Split(unit.sensor, 0))
    last_turn = past[0][-1] if past else {}
    habits = {name: Split(each.ecm, each.eccm) for name, each in last_turn.items()}
    splits = splits_of(unit)
    payoffs = [_payoffs(split, duels, habits) for split in splits]
    mix = equilibrium(payoffs).own
    split, chance = random.choices(list(zip(splits, mix, strict=True)), mix)[0]
    return Allocated(unit.name, split, chance, duels[0], habits.get(duels[0].enemy.name))


def splits_of(unit: Unit) -> list[Split]:
    return [Split(ecm := unit.sensor * step // STEPS, unit.sensor - ecm) for step in range(STEPS + 1)]


def _payoffs(split: Split, duels: list[Duel], habits: Mapping[str, Split]) -> list[float]:
    """Against each reply. An enemy whose habit is unknown may have any split."""
    replies = [[duel.margin(split, reply) for reply in splits_of(duel.enemy)] for duel in duels]
    expected = sum(
        duel.margin(split, habits[duel.enemy.name]) if duel.enemy.name in habits else fmean(margins)
        for duel, margins in zip(duels, replies, strict=True)
    )
    settled = CHANCE_OF_HABIT * expected - _TIE_BREAK * abs(split.ecm - split.eccm)
    return [settled + (1 - CHANCE_OF_HABIT) * sum(margins) for margins in zip(*replies, strict=True)]
