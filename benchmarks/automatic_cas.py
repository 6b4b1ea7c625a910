"""Whitecell as a Command at Sea player, against random orders and the best fixed orders.

Run it as `python benchmarks/automatic_cas.py`. A battle is three waves of a sample. After each, the table sinks the
ships that have taken their hits, and knocks out a fifth of a ship's AA for each new hit. A ship scores its points in
proportion to its damage, by its true kind, and each plane lost costs one point. The attacker wants that score high,
and the defender low. The table's figures are on purpose not those by which Whitecell judges a ship.
"""

import time
from collections.abc import Iterator
from itertools import product
from math import ceil
from random import Random

from matches import FixedOrders, Match, Timed, best_in_heats, gain_over, mean_of, shown

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.cas.automatic import Player
from whitecell.games.cas.forces import By, Tactic
from whitecell.games.cas.play.briefing import Briefing, Order
from whitecell.games.cas.play.events import KnockOut, Sink
from whitecell.games.cas.play.plot import Allocation, Plot
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.play.wave_steps import Advance
from whitecell.games.cas.rules.area_defence import out_of_range
from whitecell.study.one_play import OnePlay
from whitecell.umpire.samples import sample_path

WHITECELL = Timed(Player())
WAVES = 3
PLAYS = range(5000, 5100)  # kept for the report: tune Whitecell's player on other plays
SEARCH_PLAYS = (range(1000, 1004), range(1100, 1116), range(1200, 1240))  # each heat keeps the best quarter
# The points for sinking a ship, and the hits that it takes.
SHIPS = {"carrier": (50, 7), "cruiser": (15, 4), "destroyer": (5, 2), "oiler": (10, 3)}
SHIPS |= {"tanker": (10, 2), "merchant": (6, 2)}


def battle(played: OnePlay, random: Random) -> float:
    taken = dict.fromkeys(played.state.ships, 0)
    for _ in range(WAVES):
        played.step(Advance())
        played.step(Advance())
        for ship in played.state.afloat():
            hits = ship.bomb_hits + ship.torpedo_hits
            if hits >= SHIPS[ship.kind][1]:
                played.event(Sink(ship=ship.name))
            elif hits > taken[ship.name]:
                played.event(KnockOut(ship=ship.name, percent=min(20 * (hits - taken[ship.name]), 100)))
            taken[ship.name] = hits
    damage = sum(SHIPS[s.kind][0] * min(taken[s.name] / SHIPS[s.kind][1], 1) for s in played.state.fleet())
    return damage - sum(flight.lost for flight in played.state.air())


class Haphazard(Automatic[View]):
    """Each flight gets any target and tactic. Each ship is as likely to defend itself as to cover two in range."""

    def orders(self, known: Knowledge[View], request: Request) -> Choice:
        random, own = known.chance(request.id), afloat(known.view.own)
        if request.kind == "plot":
            rows = []
            for donor in (ship for ship in own if random.random() < 0.5):
                near = [each.name for each in own if each is not donor and not out_of_range(donor, each, known.setup)]
                rows.append(Allocation(name=donor.name, supports=tuple(random.sample(near, min(len(near), 2)))))
            return Choice(Plot(ships=tuple(rows)), "It is random.")
        words = [(), *((word,) for ship in afloat(known.view.enemy) for word in (ship.name, ship.kind))]
        orders = [
            Order(name=e.name, targets=random.choice(words), by=random.choice([*By]), tactic=random.choice([*Tactic]))
            for e in known.view.hearing
        ]
        return Choice(Briefing(flights=tuple(orders)), "It is random.")


class FixedPlot(Automatic[View]):
    """The same plot in every wave, without the ships that have sunk."""

    def __init__(self, plot: Plot) -> None:
        self.plot = plot

    def orders(self, known: Knowledge[View], request: Request) -> Choice:
        left = {ship.name for ship in afloat(known.view.own)}
        rows = [Allocation(name=r.name, supports=tuple(n for n in r.supports if n in left)) for r in self.plot.ships]
        return Choice(Plot(ships=tuple(row for row in rows if row.name in left)), "It is always the same.")


def fixed_briefings(view: View) -> Iterator[Briefing]:
    """One pool for the whole strike, or each flight in turn for one of the two biggest ships of the best kind."""
    ships = sorted(afloat(view.enemy), key=lambda ship: (-SHIPS[ship.kind][0], -(ship.size or 0)))
    kinds, best = list(dict.fromkeys(ship.kind for ship in ships)), [ship.name for ship in ships[:2]]
    pools = [kinds[:1], kinds[:2], best, best[:1], *([["biggest"]] if ships[0].size else [])]
    for pool, by, tactic in product(pools, By, Tactic):
        if by is By.FLIGHT or pool in (kinds[:1], kinds[:2], best):
            yield Briefing(targets=tuple(pool), by=by, tactic=tactic)
    for names in product(best, repeat=len(view.flights)):
        orders = (Order(name=flight.name, targets=(name,)) for flight, name in zip(view.flights, names, strict=True))
        yield Briefing(targets=tuple(kinds[:1]), tactic=Tactic.PRESS_HOME, flights=tuple(orders))


def fixed_plots(view: View, match: Match) -> Iterator[Plot]:
    """No cover, and each way for some kinds of warship to cover one or two of the best ships that are in range."""
    ships = sorted(afloat(view.own), key=lambda ship: (-SHIPS[ship.kind][0], -(ship.size or 0)))
    prizes = [ship for ship in ships if ship.kind not in ("cruiser", "destroyer")]
    lenders = (["cruiser"], ["destroyer"], ["cruiser", "destroyer"], list(SHIPS))
    yield Plot(ships=())
    for kinds, pool in product(lenders, (prizes[:1], prizes[1:2], prizes[:2], prizes[:4], prizes)):
        rows, turn = [], 0
        for donor in (ship for ship in ships if ship.kind in kinds and ship not in pool):
            near = [each.name for each in pool[turn:] + pool[:turn] if not out_of_range(donor, each, match.setup)]
            rows.append(Allocation(name=donor.name, supports=tuple(near[:2])))
            turn = (turn + 2) % len(pool)
        yield Plot(ships=tuple(rows))


def best_fixed(match: Match, side: str, tried: list[Automatic], others: dict[str, Automatic], sign: int) -> Automatic:
    def scores(player: Automatic, plays: range) -> list[float]:
        return [sign * score for score in match.scores({**others, side: player}, plays)]

    heats = [(plays, ceil(len(tried) / 4**number)) for number, plays in enumerate(SEARCH_PLAYS, 1)]
    return best_in_heats(tried, scores, heats)


def study(sample: str) -> None:
    path = sample_path(f"cas/{sample}")
    match = Match(path, battle)
    play, random = match.game.play(), Haphazard()
    state = match.start.state
    attacker, defender = state.sides
    briefings = [
        FixedOrders(match.game, {"brief": e}) for e in fixed_briefings(play.view(state, attacker, match.setup))
    ]
    plots = [FixedPlot(each) for each in dict.fromkeys(fixed_plots(play.view(state, defender, match.setup), match))]
    briefing = best_fixed(match, attacker, briefings, {defender: random}, 1)
    plot = best_fixed(match, defender, plots, {attacker: briefing}, -1)
    scattered = best_fixed(match, defender, plots, {attacker: random}, -1)
    print(f"{sample}: the best of {len(briefings)} fixed briefings, and of {len(plots)} fixed plots")
    rows = [
        (attacker, 1, defender, "random", random, briefing),
        (attacker, 1, defender, "best fixed", plot, briefing),
        (defender, -1, attacker, "random", random, scattered),
        (defender, -1, attacker, "best fixed", briefing, plot),
    ]
    for side, sign, other, name, opponent, fixed in rows:
        ours, by_chance, unchanging = (
            [sign * score for score in match.scores({other: opponent, side: player}, PLAYS)]
            for player in (WHITECELL, random, fixed)
        )
        gains = shown(gain_over(ours, by_chance)), shown(gain_over(ours, unchanging))
        print(f"  {side:8} {name:11} {mean_of(ours).mean:7.2f}  {gains[0]:26} {gains[1]}")


if __name__ == "__main__":
    print(f"{len(PLAYS)} battles for each figure, with 95% intervals")
    print(f"  {'Side':8} {'Opponent':11} {'Score':>7}  {'Gain over random':26} Gain over the best fixed")
    for each in ("carriers", "convoy"):
        study(each)
    print(f"Slowest choice: {WHITECELL.slowest:.2f} s of CPU. In all: {time.process_time():.0f} s.")
