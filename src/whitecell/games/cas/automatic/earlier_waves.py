"""What a side has seen of the last few waves."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from whitecell.engine.automatic import Knowledge
from whitecell.games.cas.play.state import Phase, Placed
from whitecell.games.cas.play.view import View

_STEPS_REMEMBERED = 7  # about three waves. Older ones were flown against a fleet that has since changed.


class EarlierWave(NamedTuple):
    """`lost` is the side's own planes that fell over each ship. A flight's losses are shared among its targets."""

    placed: tuple[Placed, ...]
    lost: dict[str, float]


def earlier_waves(known: Knowledge[View]) -> Iterator[EarlierWave]:
    """The latest comes first."""
    if known.view.wave == 1:
        return
    for after, before in pairwise(islice(known.earlier(), _STEPS_REMEMBERED)):
        if before.phase is Phase.ATTACK:
            placed = tuple(each for each in before.placed if each.ship)
            yield EarlierWave(placed, _losses(placed, before, after))


def _losses(placed: tuple[Placed, ...], before: View, after: View) -> dict[str, float]:
    had_lost = {flight.name: flight.lost for flight in before.flights}
    fell = {flight.name: max(flight.lost - had_lost.get(flight.name, 0), 0) for flight in after.flights}
    flew: Counter[str] = Counter()
    for each in placed:
        flew[each.kind.flight] += each.planes
    lost: dict[str, float] = {}
    for each in placed:
        if each.ship and each.kind.flight in fell:
            lost[each.ship] = lost.get(each.ship, 0) + fell[each.kind.flight] * each.planes / flew[each.kind.flight]
    return lost
