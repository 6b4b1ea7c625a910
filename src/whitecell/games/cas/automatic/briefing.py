"""The briefing: the adviser's averages, with each division moved to the ship and tactic where it scores most."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import product

from whitecell.engine.automatic import Choice, Knowledge
from whitecell.engine.solver.branches import OverBudget
from whitecell.games.cas.advice.briefing_search import Planner, Run
from whitecell.games.cas.automatic.enemy_aa import Supposed, supposed_ships
from whitecell.games.cas.automatic.ship_profiles import PLANE_POINTS, Profile, hits_left, points_for, profiles
from whitecell.games.cas.forces import Flight, Tactic, figure
from whitecell.games.cas.odds.averages import TACTICS
from whitecell.games.cas.play.briefing import Briefing, Order
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.rules.briefing import tactic_of
from whitecell.names import counted, listed

_MOST_PARTIES = 10  # that are sent separately. Smaller ones add little, and lengthen the search.
_MOST_TARGETS = 8  # that are weighed for each party, from the ship on which a hit is worth most
_MOST_SHARED = 4  # ships among which a first plan may share the strike
_PASSES = 3
_WHIM = 0.1  # each ship's worth is moved by up to this share, so that close targets are mixed and cannot be foreseen
_SLIGHT = 1e-9

_Task = tuple[str, Tactic] | None  # a ship and a tactic, or staying at home
_Sent = tuple[tuple[int, Tactic], ...]  # divisions by number, each with its tactic


def choose_briefing(known: Knowledge[View]) -> Choice:
    view = known.view
    if not afloat(view.enemy):
        return Choice(Briefing(grounded=tuple(flight.name for flight in view.hearing)), "No ship is in sight.")
    profile = profiles([each.ship for each in view.enemy])
    with suppress(OverBudget):
        supposed = supposed_ships(known, profile)
        search = _Search(known, supposed, profile)
        runs = search.best()
        return Choice(search.briefing(runs), _why(view, runs, search.divisions, supposed, profile))
    best = max(afloat(view.enemy), key=lambda ship: profile[ship.name].points).name
    return Choice(Briefing(targets=(best,)), f"The AA table is too large to weigh, and {best} is worth most.")


class _Search:
    """Flights that are already out with no radio keep their tasks, and come last among the `divisions`."""

    def __init__(self, known: Knowledge[View], supposed: Mapping[str, Supposed], profile: dict[str, Profile]) -> None:
        view = known.view
        self._hearing, self._profile = view.hearing, profile
        self._enemy = {each.ship.name: each for each in view.enemy}
        self._whim = {name: 1 + known.chance(f"worth of {name}").uniform(-_WHIM, _WHIM) for name in supposed}
        self.divisions = _divided(self._hearing)
        self._free, parties = len(self.divisions), min(len(self.divisions), _MOST_PARTIES)
        self._parties = [range(first, self._free, parties) for first in range(parties)]
        self._fixed: dict[str, list[tuple[int, Tactic]]] = {}
        for sortie in view.sorties:
            if not sortie.radio and len(sortie.targets) == 1 and sortie.targets[0] in supposed:
                self._fixed.setdefault(sortie.targets[0], []).append((len(self.divisions), tactic_of(sortie)))
                self.divisions.append(sortie)
        ships = [each.ship for each in supposed.values()]
        self._planner = Planner(ships, self.divisions, dict.fromkeys(supposed, 1.0), known.setup)
        self._ranked = sorted(self._planner.targets, key=lambda name: -self._points(name, 1))
        self._run = cache(self._run_on)

    def best(self) -> list[Run]:
        options = [self._tasks_for(party) for party in self._parties]
        every = dict.fromkeys(task for tasks in options for task in tasks)
        together = [[task if task in tasks else None for tasks in options] for task in every]
        starts = [max(together, key=self._score), max(self._spread(options), key=self._score)]
        return self._runs(max((self._improved(start, options) for start in starts), key=self._score))

    def briefing(self, runs: Sequence[Run]) -> Briefing:
        """A flight that can reach no ship is sent for the best one, so that the table can fly it there."""
        tasks = {at: (run.ship, tactic) for run in runs for at, tactic in run.tactics.items()}
        parts: dict[str, Counter[tuple[str, Tactic]]] = {flight.name: Counter() for flight in self._hearing}
        for at, division in enumerate(self.divisions[: self._free]):
            if at in tasks:
                parts[division.called][tasks[at]] += division.planes
            elif self._ranked and not self._planner.reach[at]:
                parts[division.called][self._ranked[0], Tactic.NORMAL] += division.planes
        orders = []
        for name, sent in parts.items():
            for number, ((ship, tactic), planes) in enumerate(sent.most_common()):
                orders.append(Order(name=name, planes=planes if number else None, targets=(ship,), tactic=tactic))
        return Briefing(flights=tuple(orders), grounded=tuple(name for name, sent in parts.items() if not sent))

    def _tasks_for(self, party: range) -> list[_Task]:
        """Part of a flight cannot stay at home, so a divided flight always flies."""
        near = [name for name in self._ranked if any(name in self._planner.reach[at] for at in party)]
        tasks: list[_Task] = [(name, tactic) for name in near[:_MOST_TARGETS] for tactic in TACTICS]
        return tasks if tasks and self._free > len(self._hearing) else [*tasks, None]

    def _spread(self, options: Sequence[list[_Task]]) -> Iterator[list[_Task]]:
        """Plans that share the strike evenly among the best few ships.

        Moving one party at a time never finds these, since a party that went alone would be shot down.
        """
        for ships, tactic in product(range(2, _MOST_SHARED + 1), TACTICS):
            wanted = [self._ranked[party * ships // len(options) :][:1] for party in range(len(options))]
            yield [
                (ship[0], tactic) if ship and (ship[0], tactic) in tasks else tasks[0]
                for ship, tasks in zip(wanted, options, strict=True)
            ]

    def _improved(self, start: list[_Task], options: Sequence[list[_Task]]) -> list[_Task]:
        plan = [task if task in tasks else tasks[0] for task, tasks in zip(start, options, strict=True)]
        score = self._score(plan)
        for _ in range(_PASSES):
            before = score
            for party, tasks in enumerate(options):
                for task in tasks:
                    tried = [*plan[:party], task, *plan[party + 1 :]]
                    if (better := self._score(tried)) > score + _SLIGHT:
                        plan, score = tried, better
            if score == before:
                break
        return plan

    def _runs(self, plan: Sequence[_Task]) -> list[Run]:
        sent = {ship: list(fixed) for ship, fixed in self._fixed.items()}
        for party, task in zip(self._parties, plan, strict=True):
            if task:
                ship, tactic = task
                sent.setdefault(ship, []).extend((at, tactic) for at in party if ship in self._planner.reach[at])
        return [self._run(ship, tuple(each)) for ship, each in sent.items()]

    def _run_on(self, ship: str, sent: _Sent) -> Run:
        run = self._planner.run(ship, {at: self._planner.allowed(at, tactic) for at, tactic in sent})
        return run._replace(value=self._points(ship, run.hits))

    def _points(self, ship: str, hits: float) -> float:
        return self._whim[ship] * points_for(hits, self._enemy[ship], self._profile[ship])

    def _score(self, plan: Sequence[_Task]) -> float:
        return sum(run.value - PLANE_POINTS * run.lost for run in self._runs(plan))


def _divided(flights: Sequence[Flight]) -> list[Flight]:
    """Each flight in even divisions of a section or more, as many as the search has room for."""
    room = max(_MOST_PARTIES // len(flights), 1)
    divisions = []
    for flight in flights:
        count = max(min(room, flight.planes // flight.section), 1)
        divisions += [flight.model_copy(update={"planes": (flight.planes + at) // count}) for at in range(count)]
    return divisions


def _why(
    view: View,
    runs: Sequence[Run],
    divisions: Sequence[Flight],
    supposed: Mapping[str, Supposed],
    profile: Mapping[str, Profile],
) -> str:
    if not runs:
        return "No ship within three minutes' flight is worth the planes that an attack would cost."
    runs = sorted(runs, key=lambda run: -run.value)
    hoped = [
        f"{run.hits:.1f} hits on {run.ship} from {counted(sum(divisions[at].planes for at in run.tactics), 'plane')}"
        for run in runs[:3]
    ]
    main, lost = supposed[runs[0].ship], sum(run.lost for run in runs)
    name = main.ship.name
    left = hits_left(next(each for each in view.enemy if each.ship.name == name), profile[name])
    reason = "by its looks" if main.lost is None else f"having lost {counted(round(main.lost), 'plane')} over it"
    return (
        f"It expects {listed(hoped)}, for {lost:.1f} planes lost in all. It reckons that {counted(left, 'more hit')} "
        f"would sink {name} and, {reason}, that its Area AA is about {figure(main.ship.area_aa)}."
    )
