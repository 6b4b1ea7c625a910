"""What Whitecell supposes of a ship from its kind and size. These figures steer its choices, and change no roll."""

from collections.abc import Sequence
from decimal import Decimal
from math import exp, sqrt
from typing import NamedTuple

from whitecell.games.cas.forces import Ship
from whitecell.games.cas.play.view import Known

# The points that a lost plane costs. A dive bomber that lives scores about this much in its next attack on a cruiser.
PLANE_POINTS = 1.0


class Profile(NamedTuple):
    """`points` are for sinking the ship. Its Area AA includes the cover that such a ship is usually lent."""

    points: float
    hits_to_sink: int
    area_aa: Decimal
    light_aa: Decimal
    light_guns: tuple[str, ...]


_LIGHT, _HEAVY = ("20mm",), ("40mm",)
_TANKER = Profile(12, 3, Decimal(1), Decimal(1), _LIGHT)
_MERCHANT = Profile(6, 2, Decimal("0.5"), Decimal("0.5"), _LIGHT)
_ESCORT = Profile(4, 2, Decimal(1), Decimal(1), _LIGHT)
_UNKNOWN = Profile(9, 3, Decimal(2), Decimal(2), _LIGHT)

# By a word in the ship's kind; the first that fits is used. The order of worth is that of wartime target lists.
_BY_WORD = {
    "carrier": Profile(60, 6, Decimal(6), Decimal(6), _HEAVY),
    "battle": Profile(50, 10, Decimal(6), Decimal(8), _HEAVY),
    "cruiser": Profile(14, 4, Decimal(3), Decimal(3), _HEAVY),
    **dict.fromkeys(("tanker", "oiler", "transport", "troop"), _TANKER),
    **dict.fromkeys(("merchant", "freighter", "cargo"), _MERCHANT),
    **dict.fromkeys(("destroyer", "escort", "frigate", "corvette", "sloop"), _ESCORT),
}
_BY_HULL_CODE = {"cv": "carrier", "cvl": "carrier", "cve": "carrier", "bb": "battle", "bc": "battle", "ao": "oiler"}
_BY_HULL_CODE |= {"ca": "cruiser", "cl": "cruiser", "dd": "destroyer", "de": "escort", "ap": "troop", "ak": "cargo"}


def profiles(ships: Sequence[Ship]) -> dict[str, Profile]:
    """A size may be in any measure, so it only marks a ship down against the biggest of its own sort."""
    sorts = {ship.name: _sort_of(ship) for ship in ships}
    biggest: dict[Profile, Decimal] = {}
    for ship in ships:
        biggest[sorts[ship.name]] = max(biggest.get(sorts[ship.name], Decimal(0)), ship.size or Decimal(0))
    found = {}
    for ship in ships:
        sort = sorts[ship.name]
        found[ship.name] = sort._replace(points=sort.points * sqrt(ship.size / biggest[sort])) if ship.size else sort
    return found


def _sort_of(ship: Ship) -> Profile:
    kind = (ship.kind or "").casefold()
    kind = _BY_HULL_CODE.get(kind, kind)
    return next((profile for word, profile in _BY_WORD.items() if word in kind), _UNKNOWN)


def hits_left(known: Known, profile: Profile) -> int:
    """Damage is settled on the table, so a ship that is still afloat is always worth one more hit."""
    return max(profile.hits_to_sink - known.bomb_hits - known.torpedo_hits, 1)


def points_for(mean_hits: float, known: Known, profile: Profile) -> float:
    """Each hit earns an equal share of the ship's points until it sinks. The hits are taken to be a Poisson count."""
    useful, exactly, more = 0.0, exp(-mean_hits), 1.0
    for hits in range(1, hits_left(known, profile) + 1):
        more -= exactly
        useful += more
        exactly *= mean_hits / hits
    return useful * profile.points / profile.hits_to_sink
