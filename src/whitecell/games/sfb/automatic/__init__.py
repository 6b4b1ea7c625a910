"""Whitecell as a Star Fleet Battles player. It allocates ECM and ECCM, and leaves movement and fire to the table."""

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.sfb.automatic.allocating import allocate
from whitecell.games.sfb.automatic.past_turns import past_turns
from whitecell.games.sfb.automatic.reasons import reason_for
from whitecell.games.sfb.play.allocations import Allocation, Allocations, own_units
from whitecell.games.sfb.play.view import View


class Player(Automatic[View]):
    def orders(self, known: Knowledge[View], request: Request) -> Choice:
        past = past_turns(known)
        made = [allocate(unit, known.view.plot, past, known.chance(unit.name)) for unit in own_units(known.view)]
        rows = tuple(Allocation(name=each.name, ecm=each.split.ecm, eccm=each.split.eccm) for each in made)
        return Choice(Allocations(units=rows), reason_for(made))
