"""What the referee enters between steps, or a solo player for either side's pieces.

Each takes effect at once.
"""

from decimal import Decimal

from pydantic import Field

from whitecell.engine.model import Name
from whitecell.engine.play import Change
from whitecell.engine.working import EVERYONE, only
from whitecell.games.cas.forces import MOST_PLANES, Course, Guns, Knots, Miles, Names, figure
from whitecell.games.cas.gun_lists import require_readable
from whitecell.games.cas.play.base_events import Event, ShipEvent, referees_word, ship_named, who_sees
from whitecell.games.cas.play.sighting_events import Mark, Reveal
from whitecell.games.cas.play.state import Phase, Placed, Squadron, State, Vessel
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.tables import Strength
from whitecell.names import counted, find, fold, listed, match
from whitecell.refusal import Refusal, Remedy


class Target(Event):
    """Overrule a target: put a flight's planes beside another ship."""

    button = "Change the target"
    flight: Name = Field(description="the flight")
    ship: Name = Field(description="the ship that they are to attack")
    planes: int | None = Field(None, ge=1, le=MOST_PLANES, description="only so many of them")
    away_from: Name | None = Field(None, description="only those now beside this ship")

    def _names(self, view: View) -> dict[str, object]:
        if view.phase is not Phase.ATTACK:
            raise Refusal("No planes are placed", "Place the planes first, and then change their target.", rule="AA5")
        flights = {each.kind.flight: each.kind.side for each in view.placed}
        names = {"flight": find(self.flight, flights, "a flight in this wave", at=("flight",))}
        names["ship"] = ship_named(self.ship, view)
        if any(ship.name == names["ship"] and ship.side == flights[names["flight"]] for ship in afloat(view.own)):
            raise Refusal(f"{names['ship']} and {names['flight']} are on one side", "Name an enemy.", at=("ship",))
        return {**names, "away_from": self.away_from and ship_named(self.away_from, view, "away_from")}

    def _change(self, state: State) -> Change[State]:
        free = [each for each in state.placed if each.kind.flight == self.flight and each.ship != self.ship]
        free = [each for each in free if self.away_from in (None, each.ship)]
        available = sum(each.planes for each in free)
        moving = self.planes or available
        if not 0 < moving <= available:
            cause = f"{self.flight} has {counted(available, 'plane')} that could be moved to {self.ship}"
            raise Refusal(cause, "The strike sheet shows where they are.", at=("planes",))
        if moving < available and len(places := dict.fromkeys(each.ship for each in free)) > 1 and None not in places:
            cause = f"{self.flight} is beside {listed(map(str, places))}"
            remedies = [Remedy(f"Take them from {place}", fields={"away_from": place}) for place in places]
            raise Refusal(cause, "Say which ship they are to leave.", at=("away_from",), remedies=remedies)
        placed, left = list(state.placed), moving
        for each in sorted(free, key=lambda each: each.ship is not None):
            if planes := min(left, each.planes):
                placed[placed.index(each)] = each.model_copy(update={"planes": each.planes - planes})
                placed.append(Placed(kind=each.kind, ship=self.ship, planes=planes))
                left -= planes
        state = state.having(state.ships[self.ship].model_copy(update={"unseen": False}))
        text = f"The referee puts {counted(moving, 'plane')} of {self.flight} beside {self.ship}."
        return Change(state.model_copy(update={"placed": tuple(placed)}), (referees_word(text, EVERYONE),))


class Sink(ShipEvent):
    """A ship sinks, or a ground target is destroyed."""

    button = "Sink ship"

    def read_back(self) -> str:
        return f"{self.ship} is sunk."

    def _change(self, state: State) -> Change[State]:
        ship = state.ships[self.ship].model_copy(update={"sunk": True})
        return Change(state.having(ship), (referees_word(f"{ship.name} is sunk.", who_sees(ship)),))


class Damage(ShipEvent):
    """A ship's AA is reduced. Only its own side is told."""

    button = "Reduce AA"
    area_aa: Strength | None = Field(None, description="its Area AA from now on")
    light_aa: Strength | None = Field(None, description="its Light AA from now on")
    light_guns: Guns | None = Field(None, description="the Light AA guns that it has left")

    def _names(self, view: View) -> dict[str, object]:
        require_readable(self.light_guns or (), ("light_guns",))
        return super()._names(view)

    def _change(self, state: State) -> Change[State]:
        return _rearmed(state, state.ships[self.ship].model_copy(update=self._given()))

    def read_back(self) -> str:
        return f"The AA of {self.ship} is changed."


class KnockOut(ShipEvent):
    """A ship loses a share of the AA that it has left. This needs no knowledge of its strengths."""

    button = "Knock out AA"
    percent: int = Field(ge=1, le=100, description="the share of its Area and Light AA that is lost")

    def _change(self, state: State) -> Change[State]:
        ship, left = state.ships[self.ship], Decimal(100 - self.percent) / 100
        strengths = {"area_aa": round(ship.area_aa * left, 2), "light_aa": round(ship.light_aa * left, 2)}
        return _rearmed(state, ship.model_copy(update={name: Decimal(figure(to)) for name, to in strengths.items()}))

    def read_back(self) -> str:
        return f"{self.ship} loses {self.percent}% of its AA."


def _rearmed(state: State, ship: Vessel) -> Change[State]:
    guns = f" ({', '.join(ship.light_guns)})" if ship.light_guns else ""
    text = f"{ship.name} now has Area AA {figure(ship.area_aa)} and Light AA {figure(ship.light_aa)}{guns}."
    return Change(state.having(ship), (referees_word(text, only(ship.side)),))


class Tape(ShipEvent):
    """Say which ships are within three miles of one. Cover between it and any other lapses."""

    button = "Set ships in range"
    within: Names = Field((), description="all the ships in range of it")

    def _names(self, view: View) -> dict[str, object]:
        ships = view.ships
        ship = next(each for each in ships if each.name == ship_named(self.ship, view))
        if ship.x is not None:
            move = Remedy(f"Move {ship.name}", "event move", {"name": ship.name, "x": None, "y": None})
            raise Refusal(f"{ship.name} has a position, which settles its range", rule="AA8", remedies=[move])
        friends = [each.name for each in ships if each.side == ship.side]
        near = {find(name, friends, f"a ship of {ship.side}", rule="AA8", at=("within",)) for name in self.within}
        return {"ship": ship.name, "within": tuple(name for name in friends if name in near - {ship.name})}

    def _change(self, state: State) -> Change[State]:
        # A ship with no list is in range of all, so one that has nobody near lists itself.
        ship = state.ships[self.ship].model_copy(update={"within": self.within or (self.ship,)})
        for other in (each for each in state.fleet() if match(ship.name, each.within) and each.name not in self.within):
            rest = tuple(name for name in other.within if fold(name) != fold(ship.name))
            state = state.having(other.model_copy(update={"within": rest or (other.name,)}))
        return Change(state.having(ship), (referees_word(self.read_back(), only(ship.side)),))

    def read_back(self) -> str:
        return f"In range of {self.ship}: {listed(self.within) or 'no other ship'}."


class Move(Event):
    """A ship or a flight is at a new position."""

    button = "Move ship or flight"
    name: Name = Field(description="the ship or flight")
    x: Miles = Field(description="nautical miles east")
    y: Miles = Field(description="nautical miles north")
    course: Course | None = Field(None, description="the new course of a ship's whole formation")
    speed: Knots | None = Field(None, description="a flight's speed in knots")

    def _names(self, view: View) -> dict[str, object]:
        flights = [*(flight.name for flight in view.flights), *view.enemy_flights]
        ships = [] if self.speed and match(self.name, flights) else [ship.name for ship in view.ships]
        return {"name": find(self.name, [*ships, *flights], "a ship or a flight", at=("name",))}

    def _change(self, state: State) -> Change[State]:
        unit: Vessel | Squadron
        at = {"x": self.x, "y": self.y}
        if self.name in state.flights and (self.speed or self.name not in state.ships):
            unit = state.flights[self.name]
            if not (self.speed or unit.speed):
                raise Refusal(f"{unit.name} has no speed", "Give its speed in knots.", rule="AA5", at=("speed",))
            unit = unit.model_copy(update=at | {"speed": self.speed or unit.speed})
        else:
            if self.course is not None:
                fleet = (each for each in state.fleet() if each.side == state.ships[self.name].side)
                state = state.having(*(each.model_copy(update={"course": self.course}) for each in fleet))
            unit = state.ships[self.name].model_copy(update=at)
        return Change(state.having(unit), (referees_word(self.read_back(), only(unit.side)),))

    def read_back(self) -> str:
        return f"{self.name} is now at {figure(self.x)}, {figure(self.y)}."


EVENTS: dict[str, type[Event]] = {
    "target": Target,
    "sink": Sink,
    "damage": Damage,
    "knock-out": KnockOut,
    "tape": Tape,
    "mark": Mark,
    "reveal": Reveal,
    "move": Move,
}
