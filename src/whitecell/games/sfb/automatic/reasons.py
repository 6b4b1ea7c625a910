"""Why Whitecell allocated as it did, for the review."""

from collections.abc import Sequence

from whitecell.games.sfb.automatic.allocating import STEPS, Allocated, splits_of
from whitecell.games.sfb.automatic.forecast import Opening
from whitecell.names import counted

_MOST_EXPLAINED = 2
_AS_GOOD_AS_CERTAIN = 0.995


def reason_for(made: Sequence[Allocated]) -> str:
    """It explains the units that are nearest to an enemy."""
    ranked = sorted(made, key=lambda each: each.nearest.ours.now.sight.range if each.nearest else 0)
    said = [_reason(each) for each in ranked[:_MOST_EXPLAINED]]
    if others := ranked[_MOST_EXPLAINED:]:
        said.append(f"It weighed {counted(len(others), 'other unit')} in the same way.")
    return " ".join(said) or "It had no unit to allocate for."


def _reason(made: Allocated) -> str:
    if not (duel := made.nearest):
        return f"{made.name} had no enemy to fire at, so it put everything into ECM."
    enemy, sight = duel.enemy, duel.ours.now.sight
    supposed = made.habit or splits_of(enemy)[STEPS // 2]
    source = "last turn's" if made.habit else "an even"
    cloud = f"through {counted(sight.cloud_hexes, 'cloud hex', 'cloud hexes')}" if sight.cloud_hexes else "in the open"
    ours, theirs = duel.ours.opening(made.split, supposed), duel.theirs.opening(supposed, made.split)
    lot = f", and drew its split by lot, at {max(made.chance, 0.01):.0%}" if made.chance < _AS_GOOD_AS_CERTAIN else ""
    faced = f"the cloaked {enemy.name}" if enemy.cloaked else enemy.name
    return (
        f"{made.name} faced {faced} at range {sight.range}, {cloud}{lot}. "
        f"Against {source} ECM {supposed.ecm} and ECCM {supposed.eccm}, {made.name} "
        f"would start with {_words(ours)}, and {enemy.name} with {_words(theirs)}."
    )


def _words(opening: Opening) -> str:
    lock = {0.0: "no lock-on", 1.0: "lock-on"}.get(opening.lock, f"lock-on {opening.lock:.0%} of the time")
    return f"shift {opening.shift} and {lock}"
