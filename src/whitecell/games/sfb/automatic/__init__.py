"""Whitecell as a Star Fleet Battles player. It allocates ECM and ECCM, and leaves movement and fire to the table."""

from itertools import islice

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.sfb.automatic.allocating import allocate
from whitecell.games.sfb.automatic.reasons import reason_for
from whitecell.games.sfb.play.allocations import Allocation, Allocations, own_units
from whitecell.games.sfb.play.state import Unit
from whitecell.games.sfb.play.view import View

_STEPS_BACK = 2  # the turn's end, at which EW lapsed, and the step before it


class Player(Automatic[View]):
    def orders(self, known: Knowledge[View], request: Request) -> Choice:
        last_turn = _as_last_turn(known)
        made = [allocate(unit, known.view.plot, last_turn, known.chance(unit.name)) for unit in own_units(known.view)]
        rows = tuple(Allocation(name=each.name, ecm=each.split.ecm, eccm=each.split.eccm) for each in made)
        return Choice(Allocations(units=rows), reason_for(made))


def _as_last_turn(known: Knowledge[View]) -> dict[str, Unit]:
    """The units while they still had last turn's EW, which every side saw."""
    states = (view.plot.state for view in islice(known.earlier(), _STEPS_BACK))
    return next((state.units for state in states if state.impulse), {})
