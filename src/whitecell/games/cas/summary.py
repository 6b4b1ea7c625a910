"""The strike sheet, and what came of it."""

from collections.abc import Iterable

from whitecell.engine.dice import Totals
from whitecell.engine.document import Grid
from whitecell.games.cas.forces import figure
from whitecell.games.cas.rules.attack import modifier_text
from whitecell.games.cas.rules.placement import Placement
from whitecell.games.cas.rules.strike import Strike, Struck


def attackers(strike: Strike, planes: Totals, certain: bool = True) -> list[str]:
    most = "" if certain else "up to "
    return [most + kind.numbering(count) for kind, count in zip(strike.kinds, planes, strict=True) if count]


def strike_sheet(strike: Strike, placed: Placement, certain: bool = True) -> Grid:
    rows = [("Ship", "Attackers", "Own+lent", "Area", "Light", "Bites", "Mod")]
    for ship, planes in placed.items():
        cover = strike.covers[ship]
        guns = f"{figure(cover.own)}+{figure(cover.borrowed)}", figure(cover.total), figure(strike.ships[ship].light_aa)
        who, bites = ", ".join(attackers(strike, planes, certain)), _in_turn(strike.bites(ship, planes))
        rows.append((ship, who, *guns, bites, _modifiers(strike, ship, planes)))
    return Grid("Strike sheet" if certain else "Strike sheet, before targets are rolled for", tuple(rows))


def open_sheet(strike: Strike, placed: Placement) -> Grid:
    """What anyone at the table can see."""
    rows = [
        (ship, ", ".join(attackers(strike, planes)), _modifiers(strike, ship, planes))
        for ship, planes in placed.items()
    ]
    return Grid("Planes placed", (("Ship", "Attackers", "Mod"), *rows))


def _modifiers(strike: Strike, ship: str, planes: Totals) -> str:
    there = [kind for kind, count in zip(strike.kinds, planes, strict=True) if count]
    return _in_turn(modifier_text(kind, strike.ships[ship].modifier, strike.book, strike.rules) for kind in there)


def _in_turn(values: Iterable[str]) -> str:
    """One for each kind of attacker, in their order, unless they are all the same."""
    each = list(values)
    return "/".join(each if len(set(each)) > 1 else each[:1]) or "-"


def fortunes(struck: Struck, ship: str, at: int) -> dict[str, int]:
    """What became of one kind of plane over one ship, in the order that it happened."""
    placed, past_area = struck.placed[ship][at], struck.past_area[ship].flying[at]
    dropped, left = struck.dropping[ship].flying[at], struck.left[ship].flying[at]
    return {
        "planes": placed,
        "lost_to_area": placed - past_area,
        "lost_before": past_area - dropped,
        "dropped": dropped,
        "hits": struck.hits[ship][at],
        "lost_after": dropped - left,
    }


def results(strike: Strike, struck: Struck) -> Grid:
    rows = [
        (ship, kind.name, *map(str, fortunes(struck, ship, at).values()))
        for ship, planes in struck.placed.items()
        for at, kind in enumerate(strike.kinds)
        if planes[at]
    ]
    header = ("Ship", "Attackers", "Came", "Area", "Light", "Drop", "Hits", "Light")
    return Grid("Results in order (Area and Light are planes lost)", (header, *rows))
