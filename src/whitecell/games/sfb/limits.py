"""How large a question or a battle may be, so that every answer comes in a few seconds."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from whitecell.games.sfb.rules.clouds import Cloud
from whitecell.games.sfb.rules.hexes import Hex, range_between
from whitecell.refusal import FieldPath, Refusal

MOST_UNITS = 100
MOST_CLOUDS = 200
MOST_LISTED_HEXES = 50_000
MOST_TOTAL_RANGE = 4_000_000


def _few_enough_hexes(clouds: Any) -> Any:
    """They are counted before they are read, which is what takes the time."""
    lists = [cloud.get("hexes", ()) for cloud in clouds if isinstance(cloud, Mapping)]
    if sum(len(str(each).split()) for hexes in lists for each in hexes) > MOST_LISTED_HEXES:
        advice = "Give the large clouds as discs or rectangles."
        raise Refusal(f"This is over the limit of {MOST_LISTED_HEXES:,} hexes of cloud listed one by one", advice)
    return clouds


Clouds = Annotated[tuple[Cloud, ...], BeforeValidator(_few_enough_hexes)]


def require_measurable(pairs: Iterable[tuple[Hex, Hex]], at: FieldPath) -> None:
    """`pairs` has the hexes of every two enemies, once. The work of counting their lines grows with the ranges."""
    if (total := sum(range_between(*pair) for pair in pairs)) > MOST_TOTAL_RANGE:
        cause = f"The ranges between these units add up to {total:,} hexes, over the limit of {MOST_TOTAL_RANGE:,}"
        raise Refusal(cause, "Leave out or remove the units that are too far off to matter.", at=at)
