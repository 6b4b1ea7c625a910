"""A made-up game, registered as any other package would be.

It uses the parts of the core that SF3D does not: a clock, secret rolls, optional orders, new sides, events that roll,
mixed flights, and results read from a book.
"""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pydantic import Field

from whitecell.draw import svg
from whitecell.engine import play
from whitecell.engine.automatic import Automatic, Choice
from whitecell.engine.dice import Pickers, Purpose, Throw
from whitecell.engine.document import Text
from whitecell.engine.game import Chance, Game, Question, Ruling
from whitecell.engine.model import Cited, Model
from whitecell.engine.odds import percent
from whitecell.engine.play import Change, Checked, Look, Notice, Play, Request, Stage
from whitecell.engine.trials import Trials
from whitecell.engine.working import Basis, Step, only


class Sighting(Cited):
    needs: int


class Tables(Model):
    sighting: Sighting


class Raid(Model):
    """Planes raid the ships."""

    planes: int = Field(0, ge=0, le=1000, description="planes that may pick any ship")
    bold: int = Field(0, ge=0, le=1000, description="planes that pick one of the first two, and hit more often")
    ships: int = Field(2, ge=1, le=200, description="how many ships there are")
    book: bool = Field(False, description="losses are read from a book")
    die: int = Field(6, ge=1, le=100, description="the die that is used")


@dataclass(frozen=True)
class Raided:
    hits: int
    lost: int


def fly(dice, asked, occasion=""):
    def purpose(subject, label):
        return Purpose("W2", Basis.HOUSE, label, subject, occasion)

    def meet(dice, ship, picked):
        kinds = ["plain"] * len(picked[0]) + ["bold"] * len(picked[1])
        fire = purpose(f"fire {ship}", f"Ship {ship}, losses")
        lost = dice.read(fire, len(kinds)) if asked.book else dice.roll(fire, Throw((2,), lambda face: face - 1, str))
        for kind in dice.pick_some(purpose(f"victim {ship}", f"Ship {ship}, victim"), lost, kinds):
            kinds.remove(kind)
        hits = 0
        for kind, planes, needs in (("plain", picked[0], asked.die), ("bold", picked[1], 2)):
            throw = Throw((asked.die,), lambda face, needs=needs: face >= needs, str)
            survivors = planes[: kinds.count(kind)]
            hits += len(dice.each(survivors, lambda plane: purpose(f"bomb {plane.subject}", "Bomb"), throw))
        return hits, lost

    ships = tuple(range(1, asked.ships + 1))
    flights = [
        Pickers(tuple(purpose(f"{kind} {n}", f"Plane {n}, target") for n in range(count)), pool)
        for kind, count, pool in (("plain", asked.planes, ships), ("bold", asked.bold, ships[:2]))
    ]
    return Raided(*dice.spread(flights, ships, meet) or (0, 0))


def raid(asked, setup):
    chance = Chance(lambda dice: fly(dice, asked), ("hits", "lost"), lambda odds: percent(odds.chance("hits")), str)
    return Ruling("a hit", {}, (Step("W2", Basis.HOUSE, "Planes pick at random"),), chance)


class Ship(Model):
    name: str
    side: str
    seen_by: tuple[str, ...] = ()


class Scenario(play.Scenario):
    ships: tuple[Ship, ...]


class Amendment(play.Amendment):
    ships: tuple[Ship, ...] = ()


class State(Model):
    day: int = 0
    raids: int = 0
    sides: tuple[str, ...] = ()
    ships: dict[str, Ship] = Field(default_factory=dict)


class Watch(Model):
    """Keep watch."""

    watching: bool = Field(False, description="the side keeps watch")


class Advance(Model):
    days: int = Field(1, ge=1, le=10_000, description="how far the clock moves")


class Chart(Model):
    """The ships that are known."""


def chart(view, asked, setup):
    names = [svg.label(name, (50, 20 * row)) for row, name in enumerate(view, 1)]
    return Ruling(
        f"{len(view)} known", {}, (), picture=lambda _: svg.picture(100, 200, "Chart", ", ".join(view), names)
    )


class Coast(Play):
    looks = (Look("chart", Chart, chart),)
    scenario, amendment, state, step = Scenario, Amendment, State, Advance
    orders = {"watch": Watch}  # noqa: RUF012
    events = {"raid": Raid}  # noqa: RUF012

    def begin(self, scenario, setup):
        return self.amend(State(), scenario, setup)

    def amend(self, state, amendment, setup):
        sides = tuple(dict.fromkeys([*state.sides, *(ship.side for ship in amendment.ships)]))
        ships = state.ships | {ship.name: ship for ship in amendment.ships}
        return Change(state.model_copy(update={"sides": sides, "ships": ships}))

    def stage(self, state, setup):
        requests = tuple(Request(side, f"day-{state.day}", "watch", "Watch?", needed=False) for side in state.sides)
        return Stage(f"day-{state.day}", f"Day {state.day}", "The clock moves on.", state.sides, requests)

    def resolve(self, state, given, step, setup, dice):
        ships, notices = dict(state.ships), []
        throw = Throw((6,), lambda face: face <= setup.tables.sighting.needs, str)
        for day in range(state.day + 1, state.day + step.days + 1):
            for side in (request.side for request, orders in given if orders.watching):
                for name, ship in list(ships.items()):
                    purpose = Purpose("W1", Basis.HOUSE, f"{side} looks for {name}", f"{side}/{name}", f"day {day}")
                    if (
                        side not in (ship.side, *ship.seen_by)
                        and not name.startswith("Sub")
                        and dice.roll(purpose, throw)
                    ):
                        ships[name] = ship.model_copy(update={"seen_by": (*ship.seen_by, side)})
                        notices.append(Notice(setup.tables.sighting.step(f"Day {day}: {name} is sighted."), only(side)))
        return Change(state.model_copy(update={"day": state.day + step.days, "ships": ships}), tuple(notices))

    def happen(self, state, event, setup, dice):
        raided = fly(dice, event, f"raid {state.raids}")
        notice = Notice(Step("W2", Basis.HOUSE, f"{raided.hits} hits, {raided.lost} lost."))
        return Change(state.model_copy(update={"raids": state.raids + 1}), (notice,))

    def view(self, state, side, setup):
        return tuple(name for name, ship in state.ships.items() if side in (None, ship.side, *ship.seen_by))

    def report(self, view, setup):
        return (Text("Known ships", view),)

    def check_orders(self, view, request, orders, setup):
        return Checked(orders, "watching." if orders.watching else "resting.")


class Lookout(Automatic):
    """It mixes its watches, and rests once it has made a sighting."""

    def orders(self, known, request):
        earlier = list(islice(known.earlier(), 2))
        if len(earlier) == 2 and len(earlier[0]) > len(earlier[1]):
            return Choice(Watch(watching=False), "It has just made a sighting.")
        return Choice(Watch(watching=known.chance("watch").random() < 0.7), "It keeps watch on most days.")


TRIALS = Trials(
    questions={"raid": [{"planes": 2, "bold": 1, "ships": 3, "die": 3}, {"planes": 1, "bold": 2, "die": 3}]},
    scenario=lambda random: {
        "game": "watch",
        "ships": [f"{side} {n}, side {side}" for side in ("Blue", "Red", "Green") for n in range(random.randint(1, 3))],
    },
    orders=lambda view, request, setup, random: {"watching": random.random() < 0.7},
    event=lambda view, random: ("raid", {"planes": random.randint(1, 4)}),
    twin_scenario=lambda scenario, side, word: (
        scenario | {"ships": [*scenario["ships"], f"Sub {word}, side {'Red' if side == 'Blue' else 'Blue'}"]}
    ),
    looks={"chart": [{}]},
    step=lambda random: {"days": random.randint(1, 3)},
    twin_orders=lambda orders, word: {"watching": not orders["watching"]},
)

GAME = Game(
    "watch",
    "Coast watch",
    "Made up for the tests.",
    Path(__file__).parent,
    Model,
    Tables,
    (Question("raid", "watch:Raid"),),
    "watch:Coast",
    "watch:TRIALS",
    automatic_at="watch:Lookout",
)
