"""What a side knows, which is everything but the others' sealed allocations."""

from typing import NamedTuple

from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import State


class View(NamedTuple):
    """Every side may know the whole state, since sealed allocations are not yet part of it."""

    side: str | None
    plot: Plot


def view_of(state: State, side: str | None, rules: Rules) -> View:
    return View(side, Plot(state, rules))
