"""The search among briefings. What some flights do to one ship does not depend on what the others do elsewhere."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from whitecell.engine.advice import PLACES
from whitecell.engine.solver.branches import OverBudget, Solver
from whitecell.engine.solver.cheapest_choices import Option, cheapest
from whitecell.games.cas.forces import Flight, Ship, Tactic
from whitecell.games.cas.odds.averages import TACTICS, Averages
from whitecell.games.cas.options import Rules
from whitecell.games.cas.rules.briefing import sighted, tactic_of, understood
from whitecell.games.cas.rules.placement import Placement, approaches, placement_of
from whitecell.games.cas.rules.planes import Kind
from whitecell.games.cas.rules.strike import Strike
from whitecell.refusal import Refusal

_BUDGET = 4_000_000
_MOST_TRADES = 24
_SLIGHT = 1e-6


class Run(NamedTuple):
    """Some flights, by number and each with its tactic, against one ship."""

    ship: str
    tactics: Mapping[int, Tactic]
    value: float
    hits: float
    lost: float


Briefing = list[Run]  # the flights that it leaves out stay at home
_Alike = Callable[[int, Flight], Hashable]

# From the quickest to the fullest: which flights are sent together, and what it means to have got no further.
_SEARCHES: tuple[tuple[_Alike, str], ...] = (
    (lambda number, flight: None, "the whole strike was kept together"),
    (lambda number, flight: flight.attack, "flights with the same attack were kept together"),
    (lambda number, flight: number, "no other choice of one ship and one tactic for each flight does better"),
)


class Planner:
    def __init__(self, ships: Sequence[Ship], flights: Sequence[Flight], worth: dict[str, float], rules: Rules) -> None:
        self._flights, self._worth, self._solver = flights, worth, Solver(_BUDGET)
        self._tactics = [{tactic: _allowed(flight, tactic) for tactic in TACTICS} for flight in flights]
        self.averages = Averages(Strike(ships, (), "", rules), self._solver.spend)
        unbriefed = {at: flight.model_copy(update={"targets": ()}) for at, flight in enumerate(flights)}
        coming = approaches(unbriefed, [self._kind(at, Tactic.NORMAL) for at in unbriefed], ships, None, "", rules)
        self.reach = [{ship for group in each.groups for ship in group.reaches} for each in coming]
        seen = sighted(ships, flights[0].side)
        self.vague = [ship.name for ship in seen if not _singled_out(ship, flights[0], seen)]
        self.targets = [ship.name for ship in seen if ship.name not in self.vague]

    def is_too_large(self) -> bool:
        """Whether even the quickest search, which sends the whole strike at each ship, would overrun the budget."""
        flights = list(zip(self._flights, self.reach, strict=True))
        planes = {ship: sum(flight.planes for flight, reach in flights if ship in reach) for ship in self.targets}
        tactics = min(len(set(allowed.values())) for allowed in self._tactics)
        return tactics * self.averages.least_work(planes) > _BUDGET

    def _kind(self, at: int, tactic: Tactic) -> Kind:
        return Kind(self._flights[at].attack, self._tactics[at][tactic], self._flights[at].modifier)

    def runs(self, parties: Sequence[Sequence[int]]) -> list[list[tuple[Run, list[int]]]]:
        """For each ship, every way to send some of the parties against it, and which those are."""
        self._solver.spend(len(self.targets) * (len(TACTICS) + 1) ** len(parties) * (20 + 2 * len(self._flights)))
        return [list(self._runs_on(ship, parties)) for ship in self.targets]

    def _runs_on(self, ship: str, parties: Sequence[Sequence[int]]) -> Iterator[tuple[Run, list[int]]]:
        able = [[at for at in party if ship in self.reach[at]] for party in parties]
        for chosen in product(*([None, *TACTICS] if party else [None] for party in able)):
            tactics = {at: self._tactics[at][t] for party, t in zip(able, chosen, strict=True) if t for at in party}
            yield self.run(ship, tactics), [number for number, tactic in enumerate(chosen) if tactic]

    def allowed(self, at: int, tactic: Tactic) -> Tactic:
        """That tactic if this flight can use it, and otherwise a normal attack."""
        return self._tactics[at][tactic]

    def run(self, ship: str, tactics: Mapping[int, Tactic]) -> Run:
        planes = [(self._kind(at, tactic), self._flights[at].planes) for at, tactic in tactics.items()]
        hits, lost = self.averages.against(ship, planes)
        return Run(ship, tactics, self._worth[ship] * hits, hits, lost)

    def best(self, runs: Sequence[Sequence[tuple[Run, list[int]]]], parties: int, price: float) -> list[Briefing]:
        """The best briefing if a plane is worth this price, and the best of those that are worse."""
        stages = [
            [Option([run], price * run.lost - run.value, dict.fromkeys(sent, 1), _fuss(run)) for run, sent in each]
            for each in runs
        ]
        stages += [[Option([], 0, {}), Option([], 0, {party: 1})] for party in range(parties)]
        found = cheapest(stages, parties, 1, self._solver.spend)
        return [[run for choice in chosen for run in choice if run.tactics] for chosen in found]

    def placed(self, briefing: Briefing) -> Placement:
        beside: dict[str, Counter[Kind]] = {run.ship: Counter() for run in briefing}
        for run in briefing:
            for at, tactic in run.tactics.items():
                beside[run.ship][self._kind(at, tactic)] += self._flights[at].planes
        return placement_of(beside)


def _allowed(flight: Flight, tactic: Tactic) -> Tactic:
    try:
        return tactic_of(flight.model_copy(update={"tactic": tactic}))
    except Refusal:
        return Tactic.NORMAL


def _singled_out(ship: Ship, flight: Flight, seen: Sequence[Ship]) -> bool:
    return understood(flight.model_copy(update={"targets": (ship.name,)}), seen).pool == (ship.name,)


def _fuss(run: Run) -> int:
    return bool(run.tactics) + sum(tactic is not Tactic.NORMAL for tactic in run.tactics.values())


class Found(NamedTuple):
    """`trades` are the briefings that are best at some price of a plane, from the most value hit to none."""

    best: list[Briefing]
    trades: list[Briefing]
    proven: bool
    search: str


def searched(planner: Planner, flights: Sequence[Flight], price: float) -> Found:
    if planner.is_too_large():
        raise _over_the_limit()
    found, tried = None, 0
    for alike, search in _SEARCHES:
        parties: dict[Hashable, list[int]] = {}
        for at, flight in enumerate(flights):
            parties.setdefault(alike(at, flight), []).append(at)
        if len(parties) == tried:
            continue
        tried = len(parties)
        try:
            runs = planner.runs(list(parties.values()))
            best = planner.best(runs, tried, price)
            trades = _trades(partial(planner.best, runs, tried))
        except OverBudget:
            break
        proven = tried == len(flights)
        found = Found(best, trades, proven, _SEARCHES[-1][1] if proven else f"there are too many to try, so {search}")
    if found is None:
        raise _over_the_limit()
    return found


def _over_the_limit() -> Refusal:
    cause = "This strike is over the adviser's limit of work, because the AA table has so many different results"
    return Refusal(cause, "Give fewer ships.", at=("ships",))


def _trades(best_at: Callable[[float], list[Briefing]]) -> list[Briefing]:
    """Between two briefings, look at the price that makes them equal for a third that is better there."""
    trades, at = [best_at(_SLIGHT)[0], []], 0
    while at + 1 < len(trades) < _MOST_TRADES:
        price = even_price(trades[at], trades[at + 1])
        if price and score(between := best_at(price)[0], price) > score(trades[at], price) + _SLIGHT:
            trades.insert(at + 1, between)
        else:
            at += 1
    return [each for at, each in enumerate(trades) if not at or even_price(trades[at - 1], each) is not None]


def even_price(bolder: Briefing, safer: Briefing) -> float | None:
    saved = sum(run.lost for run in bolder) - sum(run.lost for run in safer)
    return (score(bolder, 0) - score(safer, 0)) / saved if saved > 10**-PLACES else None


def score(briefing: Briefing, price: float) -> float:
    return sum(run.value - price * run.lost for run in briefing)
