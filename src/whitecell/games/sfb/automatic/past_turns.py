"""What the battle has shown so far, which every side saw."""

from itertools import groupby, islice

from whitecell.engine.automatic import Knowledge
from whitecell.games.sfb.play.state import Unit
from whitecell.games.sfb.play.view import View

MOST_STEPS = 16  # that are looked back over, since each is slow to read from a saved game
MOST_TURNS = 2
MOST_MOMENTS = 4  # of one turn

Moment = dict[str, Unit]  # the units as they stood after one step
PastTurn = list[Moment]


def past_turns(known: Knowledge[View]) -> list[PastTurn]:
    """The latest turn first. Each has moments from across the turn, in order, ending with its last."""
    states = (view.plot.state for view in islice(known.earlier(), MOST_STEPS))
    turns = groupby((state for state in states if state.impulse), lambda state: state.turn)
    return [_spread([state.units for state in steps]) for _, steps in islice(turns, MOST_TURNS)]


def _spread(latest_first: list[Moment]) -> PastTurn:
    stride = max(len(latest_first) // MOST_MOMENTS, 1)
    return latest_first[::stride][:MOST_MOMENTS][::-1]
