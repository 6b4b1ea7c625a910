"""Does Whitecell keep a better picture of the other sides than random requests, or the best fixed ones, would?

Usage: python benchmarks/automatic_thunder.py [PLAYS]

The worlds are those of two samples, as they are written and again with the other sides' forces made restless.
Every player has the same allowance: one mission at a time for each satellite, and a chance to ask every two days.
The score is the share of the other sides' objects that a team has placed to within 15 miles, and seen within five
days, averaged over those evenings.
"""

import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from matches import Match, gain_over, mean_of, shown

from whitecell import SavedGame
from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.games.thunder import GAME
from whitecell.games.thunder.automatic import Player
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.clock import Advance
from whitecell.games.thunder.play.manoeuvres import Authorise
from whitecell.games.thunder.play.movement import LieLow, Move
from whitecell.games.thunder.play.requests import Request
from whitecell.games.thunder.play.view import View, view_of
from whitecell.games.thunder.play.world import world_at
from whitecell.games.thunder.rules.globe import miles, moved
from whitecell.games.thunder.rules.sensors import only_listens
from whitecell.games.thunder.times import DAY, dated
from whitecell.refusal import Refusal
from whitecell.study.one_play import OnePlay
from whitecell.umpire.house_rules import shipped_setup
from whitecell.umpire.samples import sample_path

RULES = shipped_setup(GAME)
EVENINGS, PLACED_MILES, FRESH = 6, 15, 5 * DAY
ROLES = (("tanker-war", "Blue"), ("tanker-war", "Red"), ("strait", "Blue"), ("strait", "Red"))
Order = tuple[str, float | None]  # a satellite's place, and the radius if it is not the place's own


class Simple(Automatic[View]):
    """It sends each free satellite to its fixed place, or else to a random one, and spends fuel to get there."""

    enters_events = True

    def __init__(self, fixed: dict[str, Order] | None = None) -> None:
        self.fixed = fixed

    def orders(self, known: Knowledge[View], request: Any) -> None:
        return None

    def event(self, known: Knowledge[View]) -> Choice | None:
        view = known.view
        if docket := next((each for each in view.dockets if each.plan), None):
            return Choice(Authorise(mission=str(docket.number)), "It was asked for.")
        busy = {name for docket in view.dockets for name in docket.crafts}
        for satellite in (each for each in view.satellites if each.name not in busy):
            random, spec = known.chance(satellite.name), known.setup.tables.satellites[satellite.type]
            orders = orders_for(view)
            for place, radius in [self.fixed[satellite.name]] if self.fixed else random.sample(orders, len(orders)):
                bands = (random.choice(["radio", "radar"]),) if only_listens(spec) else ()
                request = Request(target=place, using=(satellite.name,), bands=bands, radius=radius)
                try:
                    (task,) = plans.chosen(view, request.using, request.want(view, known.setup), known.setup)
                except Refusal:
                    continue
                if self.fixed or not task.move or random.random() < 0.5:
                    return Choice(request, "It is free.")
        return None


class Timed(Player):
    slowest = 0.0

    def event(self, known: Knowledge[View]) -> Choice | None:
        began = time.process_time()
        choice = super().event(known)
        Timed.slowest = max(Timed.slowest, time.process_time() - began)
        return choice


def orders_for(view: View) -> list[Order]:
    """Each place that the team knows, by itself and with a wide search round it."""
    watched = [str(zone.point) for zone in view.teams[view.side].watch if zone.name not in view.places]
    own_size = [*((name, None) for name in view.places), *((place, 30) for place in watched)]
    return [*own_size, *((place, 250) for place, _ in own_size)]


def restless(played: OnePlay, side: str, random: Random) -> Iterator[Move | LieLow]:
    """The other sides' forces each go somewhere within 150 miles on some day, and half of them lie low."""
    state = played.state
    forces = {each.formation or each.name: each for each in world_at(state, state.now) if each.side != side}
    for name, thing in sorted(forces.items()):
        if thing.kind not in ("port", "airfield", "bridge", "missile site", "radar site", "bunker"):
            to = moved(thing.point, random.uniform(0, 360), random.uniform(20, 150))
            start = dated(state.now + random.randrange(2 * EVENINGS - 4) * DAY, year=True)
            yield Move(name=name, to=(str(to),), mph=random.uniform(1, 4), start=start)
            if random.random() < 0.5:
                yield LieLow(name=name)


def opening_view(sample: str, side: str) -> View:
    with TemporaryDirectory() as folder:
        game = SavedGame.new(Path(folder, "game"), sample_path(f"thunder/{sample}"), solo=side)
        return game.seat().view()[0]


def table(side: str, moving: bool, played: OnePlay, random: Random) -> float:
    players, played.players = played.players, {}
    for event in restless(played, side, random) if moving else ():
        played.event(event)
    played.players, shares = players, []
    for _ in range(EVENINGS):
        played.step(Advance(days=2))
        state = played.state
        picture = view_of(state, side, RULES).sightings(side, None)
        fresh = [each for each in picture if state.now - each.seen <= FRESH]
        things = [each for each in world_at(state, state.now) if each.side != side]
        shares.append(
            fmean(
                any(each.kind in ("", thing.kind) and miles(each.point, thing.point) <= PLACED_MILES for each in fresh)
                for thing in things
            )
        )
    return 100 * fmean(shares)


def best_fixed(matches: list[Match], view: View) -> dict[str, Order]:
    """The best order for all the satellites, and then for each in turn, on plays that are not reported.

    It serves for both worlds, since a team does not know which it is in.
    """

    def score(fixed: dict[str, Order]) -> float:
        return fmean(each for match in matches for each in match.scores({view.side: Simple(fixed)}, range(1000, 1002)))

    names, orders = [each.name for each in view.satellites], orders_for(view)
    tried = [(score(fixed), fixed) for fixed in (dict.fromkeys(names, order) for order in orders)]
    for name in (each.name for each in view.satellites if RULES.tables.satellites[each.type].sensor.images):
        best = max(tried, key=lambda each: each[0])[1]
        tried += [(score(fixed), fixed) for fixed in (best | {name: order} for order in orders) if fixed != best]
    return max(tried, key=lambda each: each[0])[1]


def main() -> None:
    plays = range(3000, 3000 + (int(sys.argv[1]) if sys.argv[1:] else 40))  # none that the player was tuned on
    print(f"Percentage of objects placed, in {len(plays)} plays of {2 * EVENINGS} days, with 95% intervals\n")
    print("| Team | Other sides | Whitecell | Gain over random | Gain over the best fixed |\n|---|---|---|---|---|")
    for sample, side in ROLES:
        matches = [Match(sample_path(f"thunder/{sample}"), partial(table, side, moving)) for moving in (False, True)]
        fixed = best_fixed(matches, opening_view(sample, side))
        for world, match in zip(("as in the sample", "restless"), matches, strict=True):
            ours, *others = (match.scores({side: each}, plays) for each in (Timed(), Simple(), Simple(fixed)))
            gains = " | ".join(shown(gain_over(ours, each)) for each in others)
            print(f"| {sample}, {side} | {world} | {shown(mean_of(ours))} | {gains} |", flush=True)
    print(f"\nThe slowest choice took {Timed.slowest:.2f} s of CPU, and the study {time.process_time():.0f} s.")


if __name__ == "__main__":
    main()
