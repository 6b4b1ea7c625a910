"""What can be said of a strike besides its rolls: the rules and tables that it uses, and whether it needs dice."""

from collections.abc import Iterator

from whitecell.engine.working import Basis, Step
from whitecell.games.cas.forces import Book, Tactic, figure
from whitecell.games.cas.rules.attack import attack_steps, table_for
from whitecell.games.cas.rules.light_aa import Bite, bite, bite_steps
from whitecell.games.cas.rules.placement import Placement, kinds_in
from whitecell.games.cas.rules.planes import Planes
from whitecell.games.cas.rules.strike import Strike, Struck, Target
from whitecell.names import listed


def bites(ship: Target, planes: Planes) -> list[Bite]:
    """For each kind that is there. Empty if the ship makes no Light AA roll."""
    if ship.light_aa.row is None:
        return []
    return [bite(kind.tactic, ship.heavy_guns) for kind in planes.kinds]


def strike_steps(strike: Strike, placed: Placement) -> Iterator[Step]:
    if not placed:
        yield Step("AA7", Basis.PRINTED, "No ship is attacked, so none fires")
        return
    table, ships = strike.rules.tables.aa, [strike.ships[name] for name in placed]
    yield Step("AA6", Basis.PRINTED, "Area AA fires first, and the planes that it shoots down do not drop")
    yield Step("AA7", Basis.RULING, "Each attacked ship rolls once for Area AA and once for Light AA")
    every_bite = {when for name, planes in placed.items() for when in bites(strike.targets[name], planes)}
    yield from bite_steps(every_bite, ships, strike.rules)
    yield from _pressing_steps(strike, placed)
    if Book.AA in strike.book:
        yield Step("AA13", Basis.USER, "AA losses are read from your book")
    else:
        least = figure(table.rows[0].strength)
        yield table.step(f"AA rolls {table.dice} on the highest row that it reaches, and not at all under {least}")
    yield from attack_steps(kinds_in(placed), strike.book, strike.rules)
    for ship in ships:
        if ship.modifier:
            yield Step("AA14", Basis.USER, f"Attacks on {ship.name} take its own modifier of {ship.modifier:+d}")


def _pressing_steps(strike: Strike, placed: Placement) -> Iterator[Step]:
    """Our rulings on planes that press home, where they bear on this strike."""
    pressed = [name for name, planes in placed.items() if Bite.BEFORE in bites(strike.targets[name], planes)]
    if any(strike.targets[name].heavy_guns for name in pressed):
        yield Step("AA9", Basis.RULING, "Planes pressing home take all of their losses first, even from heavier guns")
    if any(placed[name].using(Tactic.NORMAL) for name in pressed):
        yield Step("AA7", Basis.RULING, "Light AA's losses fall on planes pressing home before any others")


def stand_ins_used(strike: Strike, struck: Struck) -> Iterator[Step]:
    """Both sides are told these, so the line for AA must not depend on whether a ship had any AA to roll."""
    if struck.placed and Book.AA not in strike.book and strike.rules.tables.aa.basis is Basis.HOUSE:
        yield Step("AA13", Basis.HOUSE, "The AA losses rest on our stand-in table, not the published game's.")
    dropped = dict.fromkeys(kind.attack for each in struck.attacking.values() for kind in each.planes.kinds)
    rolled = (attack for attack in dropped if Book(attack) not in strike.book)
    if ours := [attack for attack in rolled if table_for(attack, strike.rules).basis is Basis.HOUSE]:
        text = f"The hits by {listed(ours)} attacks rest on our stand-in figures, not the published game's."
        yield Step("AA14", Basis.HOUSE, text)


def is_all_from_book(strike: Strike, placed: Placement) -> bool:
    return Book.AA in strike.book and all(Book(kind.attack) in strike.book for kind in kinds_in(placed))


def reads_book(strike: Strike, placed: Placement) -> bool:
    """Whether any result may have to be read from the players' book, which leaves a strike with no odds."""
    if Book.AA in strike.book and any(_fires(strike.targets[name]) for name in placed):
        return True
    return any(Book(kind.attack) in strike.book for kind in kinds_in(placed))


def _fires(ship: Target) -> bool:
    return ship.area_aa.row is not None or ship.light_aa.row is not None


def may_roll(strike: Strike, placed: Placement) -> bool:
    """Whether any die may be needed: for a table that is not in the book, or to pick a loss among mixed planes."""
    for name, planes in placed.items():
        if any(Book(kind.attack) not in strike.book for kind in planes.kinds):
            return True
        if _fires(strike.targets[name]) and (len(planes.kinds) > 1 or Book.AA not in strike.book):
            return True
    return False
