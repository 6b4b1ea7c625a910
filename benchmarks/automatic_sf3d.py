"""Does Whitecell play SF3D better than random orders, and than the best fixed order?

The table is this study's own stand-in. For six turns every unit fires all the attacks that its EW leaves it, and so do
4 to 8 suits a side that were not entered. A shot needs 6, 7 or 8 before EW. Each turn, each EW vehicle has one chance
in eight of being overrun before the firing. In the air, each side adds a die to its dogfight total, and one that is
beaten by 3 or more by fighters loses an aircraft. The score is the hits to be expected less the enemy's, with two
for an aircraft. Whitecell is told none of these figures.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from matches import FixedOrders, Match, RandomOrders, Timed, best_in_heats, print_row

from whitecell.engine.automatic import Automatic
from whitecell.engine.working import total
from whitecell.games.sf3d.advice.turn import Firer, Turn
from whitecell.games.sf3d.automatic import Player
from whitecell.games.sf3d.play.active_ew import ActiveEw
from whitecell.games.sf3d.play.declarations import Declaration, Declarations
from whitecell.games.sf3d.play.events import Lost
from whitecell.games.sf3d.play.state import Unit
from whitecell.games.sf3d.rules.actions import Mission, attacks_left
from whitecell.games.sf3d.rules.contest import Arena
from whitecell.games.sf3d.rules.dogfight import Fighter, ratings_added
from whitecell.games.sf3d.rules.power import pool_of
from whitecell.study.one_play import OnePlay
from whitecell.umpire.samples import sample_path

WHITECELL = Timed(Player())
TURNS = 6
REPORTED = range(90)
SEARCH = ((range(1000, 1003), 12), (range(1003, 1013), 4), (range(1013, 1043), 1))  # plays, and the orders then kept
OVERRUN, DECISIVE_LEAD, AIRCRAFT = 1 / 8, 3, 2
SIDES = ("SDR", "Mercenaries")


class Ridge:
    def __init__(self, side: str, power_units: bool) -> None:
        self.side, self.enemy = side, SIDES[1 - SIDES.index(side)]
        self.match = Match(sample_path("sf3d"), self.play, {"power_units": power_units})
        self.rules, self.game = self.match.setup, self.match.game
        self.hits = Turn((), (), None, self.rules).hits

    def play(self, played: OnePlay, random: Random) -> float:
        suits, score = {side: random.randint(4, 8) for side in SIDES}, dict.fromkeys(SIDES, 0.0)
        for _ in range(TURNS):
            played.step(self.game.play().step())
            for unit in played.state.listed():
                if random.random() < OVERRUN and (unit.ecm or unit.jamming) and not (unit.aircraft or unit.lost):
                    played.event(Lost(unit=unit.id, by="overrun"))
            if downed := self.dogfight(ActiveEw(played.state, self.rules), random):
                played.event(Lost(unit=downed.id, by="other"))
                score[downed.side] -= AIRCRAFT
            ew, base = ActiveEw(played.state, self.rules), random.randint(6, 8)
            for side in SIDES:
                score[side] += sum(self.firing(ew, side, suits[side], base))
            played.step(self.game.play().step())
        return round(score[self.side] - score[self.enemy], 6)

    def dogfight(self, ew: ActiveEw, random: Random) -> Unit | None:
        totals, up, pick = {}, {}, random.random()
        for side in SIDES:
            up[side] = [
                unit for unit in ew.units if unit.side == side and unit.aircraft and unit.arena and not unit.lost
            ]
            fighting = (unit for unit in up[side] if unit.arena is Arena.DOGFIGHT)
            fighters = [Fighter(u.name, u.dogfight_rating, bool(u.turn.ecm or u.turn.jamming)) for u in fighting]
            totals[side] = random.randint(1, 6) + total((*ratings_added(fighters), ew.dogfight_bonus(side)))
        loser, winner = sorted(SIDES, key=totals.get)
        has_fighters = any(unit.arena is Arena.DOGFIGHT for unit in up[winner])
        if has_fighters and up[loser] and totals[winner] - totals[loser] >= DECISIVE_LEAD:
            return up[loser][int(pick * len(up[loser]))]
        return None

    def firing(self, ew: ActiveEw, side: str, suits: int, base: int) -> Iterator[float]:
        yield suits * self.hits(Firer(0, 0, False, 1, base, 0), ew.fought[Arena.SURFACE].ecm.against(side), 0)
        for unit in (each for each in ew.units if each.side == side and not (each.lost or each.shocked)):
            if not unit.aircraft or unit.turn.mission is Mission.GROUND_ATTACK:
                shot = self.hits(Firer(0, 0, unit.automated, 1, base, 0), ew.ecm_on(unit), ew.jamming_on(unit))
                yield shot * total(attacks_left(unit.attacks, unit.turn.actions))

    def scores(self, player: Automatic, opponent: Automatic, plays: range) -> list[float]:
        return self.match.scores({self.side: player, self.enemy: opponent}, plays)

    def fixed_orders(self) -> Iterator[FixedOrders]:
        """Every mission with every way of using each unit's abilities in full or not at all."""
        units = [unit for unit in self.match.start.state.listed() if unit.side == self.side]
        for rows in product(*(self.rows(unit) for unit in units if unit.ecm or unit.jamming or unit.aircraft)):
            yield FixedOrders(self.game, {"declare": Declarations(units=rows)})

    def rows(self, unit: Unit) -> list[Declaration]:
        pool = pool_of(unit.rated, self.rules)
        strengths = set(product((0, unit.ecm), (0, unit.jamming)))
        if pool is not None:
            strengths = {(0, 0), *((ecm, pool - ecm) for ecm in range(pool + 1))}
        missions = (Mission.GROUND_ATTACK, Mission.DOGFIGHT) if unit.aircraft else (Mission.NOT_FLYING,)
        ways = product(missions, sorted(strengths))
        rows = [Declaration(name=unit.name, mission=m, ecm=ecm, jamming=jamming) for m, (ecm, jamming) in ways]
        return [*rows, Declaration(name=unit.name)] if unit.aircraft else rows

    def best_fixed(self, opponent: Automatic) -> Automatic:
        """In heats, on plays that are not reported."""
        return best_in_heats(self.fixed_orders(), lambda orders, plays: self.scores(orders, opponent, plays), SEARCH)


def main() -> None:
    print("| Power units | Whitecell plays | Opponent | Its score | Gain over random | Gain over best fixed |")
    print("|---|---|---|---|---|---|")
    for power_units in (False, True):
        tables = {side: Ridge(side, power_units) for side in SIDES}
        random = RandomOrders(tables["SDR"].game)
        against_random = {side: table.best_fixed(random) for side, table in tables.items()}
        for side, table in tables.items():
            for name, opponent in (("random", random), ("strong fixed", against_random[table.enemy])):
                fixed = against_random[side] if opponent is random else table.best_fixed(opponent)
                scores = (table.scores(player, opponent, REPORTED) for player in (WHITECELL, random, fixed))
                print_row(f"{'on' if power_units else 'off'} | {side} | {name}", *scores)
    print(
        f"\n{len(REPORTED)} plays a row, with 95% intervals. The slowest choice took {WHITECELL.slowest:.3f} s of CPU."
    )


if __name__ == "__main__":
    main()
