"""What a side knows, which is everything but the others' sealed allocations."""

from typing import NamedTuple

from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play.impulse_chart import Mover, movers, next_move
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import State


class View(NamedTuple):
    """Every side may know the whole state, since sealed allocations are not yet part of it."""

    side: str | None
    plot: Plot
    movers: tuple[Mover, ...]
    next_move: int | None  # the next impulse of this turn on which anyone moves
    alone: bool = False  # whether the reader plays alone, and so moves every side's units

    @property
    def limited_to(self) -> str | None:
        """The one side whose doings the reader may enter, if there is such a limit."""
        return None if self.alone else self.side


def view_of(state: State, side: str | None, rules: Rules) -> View:
    return View(side, Plot(state, rules), movers(state), next_move(state))


def solo_view(state: State, side: str, rules: Rules) -> View:
    return view_of(state, side, rules)._replace(alone=True)
