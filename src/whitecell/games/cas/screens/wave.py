"""What the screen shows of a wave: what to do now, and a card for each ship that is attacked."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from whitecell.engine.screens import Scene
from whitecell.engine.working import Basis, Step, signed
from whitecell.games.cas.forces import Book, Ship, figure
from whitecell.games.cas.play.state import Phase
from whitecell.games.cas.play.view import View, afloat, strike_on
from whitecell.games.cas.rules.attack import attack_throw_for, modifier_text, table_for
from whitecell.games.cas.rules.light_aa import Bite, bites_before_attack
from whitecell.games.cas.rules.planes import Planes
from whitecell.games.cas.rules.strike import Strike
from whitecell.games.cas.rules.strike_working import bites, strike_steps
from whitecell.games.cas.screens.hints import may_stop_at_sighting
from whitecell.games.cas.screens.order_sheets import briefings, escorts
from whitecell.names import capitalised

_BITES = {
    Bite.BEFORE: "planes pressing home are lost before they drop",
    Bite.HALF: "half its losses, rounded up, come before the attack",
    Bite.AFTER: "the planes that it takes still drop",
    Bite.NEVER: "it cannot hit planes that release early",
}
_BITES_AFTER_PRESSING = _BITES | {
    Bite.HALF: "half of any further losses, rounded up, come before the attack",
    Bite.AFTER: "any others that it takes still drop",
}


class Roll(NamedTuple):
    """One roll on a ship's card. `needs` depends on whose tables are in use, and `about` holds under any."""

    title: str
    about: str = ""
    needs: str = ""
    stand_in: bool = False


class ShipCard(NamedTuple):
    """`rolls` are in the order in which they are made. A side is shown none of an enemy ship's AA."""

    ship: Ship
    planes: Planes
    rolls: Sequence[Roll]


class Wave:
    escorts, briefings = staticmethod(escorts), staticmethod(briefings)

    def __init__(self, scene: Scene[View]) -> None:
        self.scene, self.view = scene, scene.view
        self.may_stop = may_stop_at_sighting(self.view)
        self.solo = bool(scene.solo) and not scene.ended
        # A solo player does not know the enemy's flights, and his game ends by itself when none is left.
        self.has_planes = self.solo or any(flight.planes for flight in self.view.flights)
        self.own_ships = {each.ship.name for each in self.view.own}
        known = (*self.view.own, *self.view.enemy)
        self.damaged = [each for each in known if not each.sunk and (each.bomb_hits or each.torpedo_hits)]

    @property
    def todo(self) -> str | None:
        scene = self.scene
        if self.solo:
            return self._solo_todo()
        if self.view.phase is Phase.ATTACK:
            return "Check the targets, and attack." if scene.umpire else "The planes are placed. The referee rolls."
        if scene.umpire and not self.has_planes:
            return "No planes are left."
        if scene.umpire:
            return None if scene.awaited else "Place the planes."
        return None if scene.side in scene.awaited else "Waiting for the referee to place the planes."

    def _solo_todo(self) -> str:
        if self.view.phase is Phase.ATTACK:
            return (
                "Put the planes beside these ships, and roll the attack." if self.cards else "No planes attack. Go on."
            )
        if self.view.phase is Phase.SIGHTING:
            return "Send any orders by radio, and place the planes."
        task = "bring on the strike"
        if self.scene.side in self.scene.awaited:
            task = "brief your strike" if self.view.ready else "plot your Area AA"
        if self.damaged:
            return f"Settle the damage from your book. Then {task}, or end the battle."
        return f"{capitalised(task)}."

    @property
    def book(self) -> str:
        """Which of the usual choices of tables is in force, if any is."""
        usual = {"none": set(), "aa": {Book.AA}, "all": set(Book)}
        return next((name for name, tables in usual.items() if tables == set(self.view.book)), "")

    @cached_property
    def cards(self) -> list[ShipCard]:
        cards = []
        for known, with_aa in ((self.view.own, True), (self.view.enemy, False)):
            strike, placed = strike_on(afloat(known), self.view, self.scene.setup)
            for name, planes in placed.items():
                rolls = _rolls(strike, name, planes) if with_aa else _attacks(strike, name, planes)
                cards.append(ShipCard(strike.ships[name], planes, list(rolls)))
        return cards

    @property
    def working(self) -> list[Step]:
        strike, placed = strike_on(afloat(self.view.own), self.view, self.scene.setup)
        return list(strike_steps(strike, placed)) if placed else []

    def card_of(self, roll: str) -> ShipCard | None:
        """A roll's label starts with the name of its ship."""
        fitting = (card for card in self.cards if roll.startswith(f"{card.ship.name},"))
        return max(fitting, key=lambda card: len(card.ship.name), default=None)

    def enemies_of(self, side: str) -> list[str]:
        return [ship.name for ship in afloat(self.view.own) if ship.side != side]


def _rolls(strike: Strike, name: str, planes: Planes) -> Iterator[Roll]:
    target, cover = strike.targets[name], strike.covers[name]
    if target.area_aa.row is not None:
        shares = [f"{figure(cover.own)} its own", *(f"{figure(share)} from {donor}" for donor, share in cover.lent)]
        yield Roll(f"Area AA {figure(cover.total)}", ", ".join(shares) if cover.lent else "")
    light = f"Light AA {figure(target.light_aa.strength)}"
    when = bites(target, planes)
    first = any(bites_before_attack(kind.tactic, target.heavy_guns) for kind in planes.kinds)
    words = _BITES_AFTER_PRESSING if Bite.BEFORE in when else _BITES
    about = "; ".join(words[each] for each in Bite if each in when)
    if when and first:
        yield Roll(light, about)
    yield from _attacks(strike, name, planes)
    if not first and Bite.AFTER in when:
        yield Roll(light, about)


def _attacks(strike: Strike, name: str, planes: Planes) -> Iterator[Roll]:
    own, rules = strike.ships[name].modifier, strike.rules
    for kind, count in planes:
        modifier = modifier_text(kind, own, strike.book, rules).replace("bonus", "your book's bonus")
        if Book(kind.attack) in strike.book:
            yield Roll(kind.numbering(count), needs=f"Modifier {modifier}. Read the hits from your book.")
        else:
            needs = attack_throw_for(kind, own, rules).needs
            if modifier != signed(0):
                needs += f" That includes its modifier of {modifier}."
            ours = table_for(kind.attack, rules).basis is Basis.HOUSE
            yield Roll(kind.numbering(count), needs=needs, stand_in=ours)
