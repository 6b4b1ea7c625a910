"""What a side knows: its own forces, the enemy's ships as its pilots see them, and the planes that are placed."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.games.cas.forces import Book, Flight, Ship
from whitecell.games.cas.options import Rules
from whitecell.games.cas.play.state import Phase, Placed, Squadron, State, Vessel
from whitecell.games.cas.rules.briefing import sighted
from whitecell.games.cas.rules.placement import Placement, placement_of
from whitecell.games.cas.rules.strike import Strike

# Not whether the enemy's pilots see it, or what they take it for.
_OWNER_KNOWS = {"name", "side", "kind", "size", "x", "y", "course", "within", "modifier"}
_OWNER_KNOWS |= {"area_aa", "light_aa", "light_guns", "supports"}


class Known(NamedTuple):
    ship: Ship
    bomb_hits: int
    torpedo_hits: int
    sunk: bool


class View(NamedTuple):
    side: str | None
    wave: int
    phase: Phase
    book: tuple[Book, ...]
    own: tuple[Known, ...]
    enemy: tuple[Known, ...]
    flights: tuple[Squadron, ...]
    sorties: tuple[Flight, ...]
    placed: tuple[Placed, ...]
    may_cover: int  # how many others one ship can lend its Area AA to
    enemy_flights: tuple[str, ...] = ()  # for a solo player: those that have a place on the table, which he moves

    @property
    def ships(self) -> list[Ship]:
        """Every ship afloat that the reader knows of."""
        return afloat((*self.own, *self.enemy))

    @property
    def ready(self) -> list[Squadron]:
        """The flights that can take off, or that have."""
        if self.phase is Phase.SIGHTING:
            return [each for each in self.flights if any(sortie.name == each.name for sortie in self.sorties)]
        return [flight for flight in self.flights if flight.planes and flight.wave <= self.wave]

    @property
    def hearing(self) -> list[Squadron]:
        """Those that orders can reach: after take-off, only by radio."""
        return [flight for flight in self.ready if flight.radio or self.phase is not Phase.SIGHTING]


def afloat(known: Sequence[Known]) -> list[Ship]:
    return [each.ship for each in known if not each.sunk]


def view_of(state: State, side: str | None, rules: Rules) -> View:
    def known(ship: Ship) -> Known:
        true = state.ships[ship.name]
        return Known(ship, true.bomb_hits, true.torpedo_hits, true.sunk)

    def as_owned(ship: Vessel) -> Ship:
        return Ship(**ship.model_dump(include=_OWNER_KNOWS)) if side else ship

    def as_seen(ship: Ship) -> Ship:
        """The referee's modifier shows on the strike sheet, and so only once planes are beside the ship."""
        return ship if any(each.ship == ship.name for each in state.placed) else ship.model_copy(update={"modifier": 0})

    fleet = state.fleet()
    return View(
        side,
        state.wave,
        state.phase,
        state.book,
        tuple(known(as_owned(ship)) for ship in fleet if side in (None, ship.side)),
        tuple(known(as_seen(ship)) for ship in sighted(fleet, side)) if side else (),
        tuple(flight.model_copy(update={"place": 0}) for flight in state.air() if side in (None, flight.side)),
        tuple(sortie for sortie in state.sorties if side in (None, sortie.side)),
        tuple(each for each in state.placed if each.ship or side in (None, each.kind.side)),
        rules.tables.area_defence.ships,
    )


def solo_view_of(state: State, side: str, rules: Rules) -> View:
    flying = (each for each in state.air() if each.side != side and each.planes and each.wave <= state.wave)
    return view_of(state, side, rules)._replace(enemy_flights=tuple(each.name for each in flying if each.x is not None))


def strike_on(ships: Sequence[Ship], view: View, rules: Rules) -> tuple[Strike, Placement]:
    """The part of the wave that is placed beside these ships."""
    names = [ship.name for ship in ships]
    planes = {(each.ship, each.kind): each.planes for each in view.placed if each.ship in names}
    kinds = list(dict.fromkeys(kind for _, kind in planes))
    beside = {name: {kind: planes.get((name, kind), 0) for kind in kinds} for name in names}
    return Strike(ships, view.book, f"wave {view.wave}", rules), placement_of(beside)
