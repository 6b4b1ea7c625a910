"""The checks of single values that the rest are made of."""

from collections.abc import Iterable

from whitecell.games.thunder.play.state import (
    MOST_MILES,
    Zone,
)
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.times import EARLIEST, LATEST
from whitecell.names import find, quoted
from whitecell.refusal import Refusal

MOST_HOURS = 100_000  # more than the ten years that any work may take
MOST_MISSIONS = 1_000_000


def require_same(what: str, was: object, now: object) -> None:
    if was != now:
        raise Refusal(f"{what} cannot be changed by an override", f"It must stay {was}.")


def require_between(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise Refusal(f"{what} cannot be {quoted(value)}", f"It must be from {least:,} to {most:,}.")


def require_times(what: str, *minutes: int | None) -> None:
    for minute in minutes:
        if minute is not None:
            require_between(f"{what}, in minutes since 1970 began,", minute, EARLIEST, LATEST)


def require_one_of(name: str, names: Iterable[str], what: str) -> None:
    if name not in names:
        raise Refusal(f"{quoted(name)} is not {what}", f"Write it as {find(name, names, what)}.")


def check_point(what: str, point: Point) -> None:
    require_between(f"The latitude of {what}", point.lat, -90, 90)
    require_between(f"The longitude of {what}", point.lon, -180, 180)


def check_zone(zone: Zone) -> None:
    check_point(zone.name, zone.point)
    if not 0 < zone.radius <= MOST_MILES:
        raise Refusal(f"The radius of {zone.name} must be more than 0, and at most {MOST_MILES:,} miles")
