"""What the studies of the automatic sides share: many plays on the same dice, a search, and intervals.

Each game's study supplies the table, which is whatever its players would do with their pieces between the steps.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any

from whitecell.engine import keyed
from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.game import Game
from whitecell.engine.model import Model
from whitecell.engine.play import Request
from whitecell.files.reading import Input, read
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.study.estimates import Estimate, estimated_mean
from whitecell.study.one_play import OnePlay
from whitecell.umpire.house_rules import overlaid, shipped_setup
from whitecell.umpire.new_game import game_of

Table = Callable[[OnePlay, Random], float]  # plays one game out, and gives the score of the side that is studied


class RandomOrders(Automatic[Any]):
    """The random legal orders of the game's own trials."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def orders(self, known: Knowledge[Any], request: Request) -> Choice:
        typed = self._game.trials().orders(known.view, request, known.setup, known.chance(request.id))
        return Choice(fit(self._game.play().orders[request.kind], Source(typed))[0], "They are random.")


class FixedOrders(Automatic[Any]):
    """The same orders for each kind of request, as far as they can be carried out."""

    def __init__(self, game: Game, orders: Mapping[str, Model]) -> None:
        self._play, self._orders = game.play(), orders

    def orders(self, known: Knowledge[Any], request: Request) -> Choice | None:
        if request.kind not in self._orders:
            return None
        return Choice(self._play.repeat(known.view, self._orders[request.kind]), "They are always the same.")


class Timed(Automatic[Any]):
    """Another player, with the processor time that its slowest choice has taken."""

    def __init__(self, player: Automatic[Any]) -> None:
        self._player, self.enters_events = player, player.enters_events
        self.slowest = 0.0

    def orders(self, known: Knowledge[Any], request: Request) -> Choice | None:
        return self._timed(lambda: self._player.orders(known, request))

    def event(self, known: Knowledge[Any]) -> Choice | None:
        return self._timed(lambda: self._player.event(known))

    def _timed(self, choose: Callable[[], Choice | None]) -> Choice | None:
        start = time.process_time()
        choice = choose()
        self.slowest = max(self.slowest, time.process_time() - start)
        return choice


class Match:
    """Play number N has the same dice and the same table, whoever the players are."""

    def __init__(self, scenario: Input, table: Table, options: Input = None) -> None:
        given = read(scenario)
        self.game, self._table = game_of(given), table
        self.setup = overlaid(self.game, shipped_setup(self.game), given, read(options).named("options"))
        self.start = self.game.play().begin(fit(self.game.play().scenario, given)[0], self.setup)

    def scores(self, players: Mapping[str, Automatic[Any]], plays: range) -> list[float]:
        scores = []
        for number in plays:
            played = OnePlay(self.game, self.setup, self.start, keyed.secret(keyed.new_seed(number), {}))
            played.players = dict(players)
            scores.append(self._table(played, Random(number)))
        return scores


def best_in_heats(
    players: Iterable[Automatic[Any]],
    scores: Callable[[Automatic[Any], range], list[float]],
    heats: Sequence[tuple[range, int]],
) -> Automatic[Any]:
    """Each heat is its plays, and how many players go on from it. They are ranked on all their plays so far."""
    scored: dict[Automatic[Any], list[float]] = {player: [] for player in players}
    for plays, kept in heats:
        scored = {player: past + scores(player, plays) for player, past in scored.items()}
        scored = dict(sorted(scored.items(), key=lambda each: -fmean(each[1]))[:kept])
    return next(iter(scored))


def mean_of(scores: list[float]) -> Estimate:
    return estimated_mean(Counter(scores))


def gain_over(ours: list[float], theirs: list[float]) -> Estimate:
    """Play by play, so that the luck which both met cancels out."""
    return mean_of([one - other for one, other in zip(ours, theirs, strict=True)])


def shown(estimate: Estimate) -> str:
    low, high = estimate.interval or (estimate.mean, estimate.mean)
    return f"{estimate.mean:.2f} ({low:.2f} to {high:.2f})"


def print_row(heading: str, ours: list[float], *rivals: list[float]) -> None:
    """A row of a Markdown table: Whitecell's score, and its gain over each rival."""
    cells = [shown(mean_of(ours)), *(shown(gain_over(ours, rival)) for rival in rivals)]
    print(f"| {heading} | {' | '.join(cells)} |", flush=True)
