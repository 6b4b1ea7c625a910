"""Does Whitecell allocate EW better than random orders, and than the best fixed order?

The table is this study's own stand-in. For four turns, Federation ships chase the nearest Romulan to range 3. Each
Romulan makes for a random hex in or near the cloud at a random speed, and cloaks for one turn in four. Units are moved
every 8 impulses. Each uncloaked ship fires once a turn, at the nearest enemy, after one of those moves. A volley hits
on a die plus the shift, by the range that weapons use, and does half against a cloak. The score is the volleys to be
expected on target, less the enemy's. Whitecell is told none of this.

In the first two battles, the best fixed order is picked for one role and one fleet. In the varied battles, each play
draws the role, one or two ships a side, their sensors and the cloud. A fixed order is then a fixed share of ECM.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from statistics import fmean

from matches import FixedOrders, Match, RandomOrders, Timed, best_in_heats, print_row

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.sfb.automatic import Player
from whitecell.games.sfb.play.allocations import Allocation, Allocations, own_units
from whitecell.games.sfb.play.clock import Advance
from whitecell.games.sfb.play.events import Cloak, Fire
from whitecell.games.sfb.play.moves import Moved
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import IMPULSES, State, Unit
from whitecell.games.sfb.play.view import View
from whitecell.games.sfb.rules.hexes import Hex, hex_at, range_between
from whitecell.study.one_play import OnePlay
from whitecell.umpire.samples import sample_path

WHITECELL = Timed(Player())
TURNS, MOVES, CHASE_TO = 4, (8, 16, 24, 32), 3
REPORTED = range(200, 280)
SEARCH = ((range(1000, 1003), 7), (range(1003, 1013), 3), (range(1013, 1033), 1))  # plays, and the orders then kept
NEEDS = ((2, 6), (4, 5), (8, 4), (15, 3), (30, 2))  # up to each range, the most that a die plus the shift may make
VARIED_SEARCH = range(1000, 1060)
SIDES = ("Federation", "Romulans")
TWO_ON_ONE = {
    "game": "sfb",
    "clouds": ["2015, radius 6"],
    "units": [
        "Resolute, side Federation, hex 1115, speed 16",
        "Swift, side Federation, hex 1409, speed 20, sensor 4",
        "Talon, side Romulans, hex 1716, speed 12",
    ],
}


class FixedShare(Automatic[View]):
    """Every ship puts so many sixths of its points into ECM, and the rest into ECCM."""

    def __init__(self, sixths: int) -> None:
        self._sixths = sixths

    def orders(self, known: Knowledge[View], request: Request) -> Choice:
        rows = []
        for unit in own_units(known.view):
            ecm = unit.sensor * self._sixths // 6
            rows.append(Allocation(name=unit.name, ecm=ecm, eccm=unit.sensor - ecm))
        return Choice(Allocations(units=tuple(rows)), "The share is always the same.")


def nearest_enemy(unit: Unit, state: State) -> Unit:
    enemies = (each for each in state.listed() if each.side != unit.side)
    return min(enemies, key=lambda each: range_between(hex_at(unit.hex), hex_at(each.hex)))


def towards(start: Hex, goal: Hex, hexes: int, stop_at: int) -> str:
    for _ in range(min(hexes, range_between(start, goal) - stop_at)):
        around = (Hex(start.column + across, start.row + down) for across, down in product((-1, 0, 1), repeat=2))
        start = min((each for each in around if range_between(start, each) == 1), key=lambda h: range_between(h, goal))
    return str(start)


class Hunt:
    def __init__(self, scenario: object, side: str) -> None:
        self.side, self.enemy = side, SIDES[1 - SIDES.index(side)]
        self.match = Match(scenario, self.play)

    def play(self, played: OnePlay, random: Random) -> float:
        score = 0.0
        for _ in range(TURNS):
            played.step(Advance())
            fires_on = {unit.name: random.choice(MOVES) for unit in played.state.listed()}
            courses = {}
            for unit in (each for each in played.state.listed() if each.side == "Romulans"):
                courses[unit.name] = Hex(random.randint(14, 26), random.randint(10, 20)), random.randint(4, 20)
                if (cloaks := random.random() < 1 / 4) != unit.cloaked:
                    played.event(Cloak(unit=unit.name, on=cloaks))
            for impulse in MOVES:
                played.step(Advance(impulse=impulse, moves=tuple(self.moves(played.state, courses))))
                firers = [unit for unit in played.state.listed() if fires_on[unit.name] == impulse and not unit.cloaked]
                for unit in firers:
                    played.event(Fire(unit=unit.name))
                score += sum(self.volley(unit, played.state) * (1 if unit.side == self.side else -1) for unit in firers)
            played.step(Advance(end_turn=True))
        return round(score, 6)

    def moves(self, state: State, courses: dict[str, tuple[Hex, int]]) -> Iterator[Moved]:
        for unit in state.listed():
            goal, speed = courses.get(unit.name, (hex_at(nearest_enemy(unit, state).hex), unit.speed))
            place = towards(
                hex_at(unit.hex), goal, speed * MOVES[0] // IMPULSES, 0 if unit.name in courses else CHASE_TO
            )
            yield Moved(name=unit.name, hex=place, speed=speed)

    def volley(self, firer: Unit, state: State) -> float:
        plot, target = Plot(state, self.match.setup), nearest_enemy(firer, state)
        row = plot.row(plot.pair(firer, target))
        needs = next((most for reach, most in NEEDS if row.effective_range <= reach), 0)
        return max(needs - row.shift, 0) / 6 * (0.5 if target.cloaked else 1)

    def scores(self, player: Automatic, opponent: Automatic, plays: range) -> list[float]:
        return self.match.scores({self.side: player, self.enemy: opponent}, plays)

    def fixed_orders(self) -> Iterator[FixedOrders]:
        """Every way of splitting all of each ship's points. An unused point never helps here."""
        own = [unit for unit in self.match.start.state.listed() if unit.side == self.side]
        ways = ([Allocation(name=u.name, ecm=ecm, eccm=u.sensor - ecm) for ecm in range(u.sensor + 1)] for u in own)
        for rows in product(*ways):
            yield FixedOrders(self.match.game, {"allocate": Allocations(units=rows)})

    def best_fixed(self, opponent: Automatic) -> Automatic:
        """In heats, on plays that are not reported."""
        return best_in_heats(self.fixed_orders(), lambda orders, plays: self.scores(orders, opponent, plays), SEARCH)


@cache
def varied_hunt(number: int) -> Hunt:
    random, units = Random(f"battle {number}"), []
    for side, column, speed in (("Federation", 11, 16), ("Romulans", 15, 12)):
        for ship in range(random.randint(1, 2)):
            place, sensor = Hex(column, random.randint(10, 20)), random.randint(4, 6)
            units.append(f"{side} {ship + 1}, side {side}, hex {place}, speed {speed}, sensor {sensor}")
    cloud = f"2015, radius {random.choice((2, 4, 6, 8))}"
    return Hunt({"game": "sfb", "clouds": [cloud], "units": units}, random.choice(SIDES))


def varied_scores(player: Automatic, opponent: Automatic, plays: range) -> list[float]:
    return [varied_hunt(number).scores(player, opponent, range(number, number + 1))[0] for number in plays]


def best_share(opponent: Automatic) -> FixedShare:
    return max(map(FixedShare, range(7)), key=lambda share: fmean(varied_scores(share, opponent, VARIED_SEARCH)))


def main() -> None:
    print("| Battle | Whitecell plays | Opponent | Its score | Gain over random | Gain over best fixed |")
    print("|---|---|---|---|---|---|")
    for battle, scenario in (("the sample", sample_path("sfb")), ("two on one", TWO_ON_ONE)):
        tables = {side: Hunt(scenario, side) for side in SIDES}
        random = RandomOrders(tables["Romulans"].match.game)
        against_random = {side: table.best_fixed(random) for side, table in tables.items()}
        for side, table in tables.items():
            for name, opponent in (("random", random), ("strong fixed", against_random[table.enemy])):
                fixed = against_random[side] if opponent is random else table.best_fixed(opponent)
                scores = (table.scores(player, opponent, REPORTED) for player in (WHITECELL, random, fixed))
                print_row(f"{battle} | {side} | {name}", *scores)
    strong = best_share(random)
    for name, opponent, share in (("random", random, strong), ("strong fixed", strong, best_share(strong))):
        scores = (varied_scores(player, opponent, REPORTED) for player in (WHITECELL, random, share))
        print_row(f"varied | either | {name}", *scores)
    print(
        f"\n{len(REPORTED)} plays a row, with 95% intervals. The slowest choice took {WHITECELL.slowest:.3f} s of CPU."
    )


if __name__ == "__main__":
    main()
