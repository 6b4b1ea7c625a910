"""The AA plot: the adviser's search, against the strike that the fleet's worth and the earlier waves suggest."""

from collections.abc import Sequence
from contextlib import suppress

from whitecell.engine.automatic import Choice, Knowledge
from whitecell.engine.solver.branches import OverBudget, Solver
from whitecell.games.cas.advice.plot_search import Costs, Covering, Lending
from whitecell.games.cas.automatic.earlier_waves import earlier_waves
from whitecell.games.cas.automatic.ship_profiles import PLANE_POINTS, Profile, points_for, profiles
from whitecell.games.cas.forces import Attack, Ship, Tactic, figure
from whitecell.games.cas.odds.averages import Averages
from whitecell.games.cas.play.plot import Allocation, Plot, standing
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.rules.area_defence import covers
from whitecell.games.cas.rules.planes import Kind, Planes
from whitecell.games.cas.rules.strike import Strike
from whitecell.names import counted, listed

# Before any planes are seen: a squadron of dive bombers, of which some press home.
_USUAL_RAID = Planes.of({Kind(Attack.DIVE, Tactic.NORMAL): 6, Kind(Attack.DIVE, Tactic.PRESS_HOME): 3})
_STRAY_SECTION = Planes.of({Kind(Attack.DIVE, Tactic.NORMAL): 3})
_SQUADRONS = 1.5  # that are expected in a strike, each of which picks a ship
_STRAYING = 0.25  # the chance that any one ship meets a section that was briefed badly, or not at all (AA2)
_GREED = 3  # an attacker's liking for a ship is the worth of a hit on it, to this power
_HABIT = 2.0  # the last wave counts this many times as much as that guess, and each wave before it half as much again
_WHIM = 0.2  # each ship's danger is moved by up to this share, so that close plots are mixed and cannot be foreseen
_MOST_GUARDED = 16  # ships that may be given cover, which keeps the search short in a big fleet
_BUDGET, _TRIES = 30_000, 2_500  # for the exact search, and then for the rough one
_WEIGHING_BUDGET = 3_000_000

_Raids = list[tuple[float, Planes]]  # each with the chance that it comes


def choose_plot(known: Knowledge[View]) -> Choice:
    view, rules = known.view, known.setup
    ships, profile = afloat(view.own), profiles([each.ship for each in view.own])
    raids, came = _expected_raids(known, ships, profile)
    danger = {name: sum(chance for chance, _ in each) for name, each in raids.items()}
    guarded = sorted(danger, key=lambda name: -danger[name] * profile[name].points)[:_MOST_GUARDED]
    lending = Lending(ships, guarded, rules)
    with suppress(OverBudget):
        plots, _ = lending.search(_costs(known, lending, raids, profile), _BUDGET, _TRIES)
        rows = tuple(Allocation(name=donor, supports=names) for donor, names in plots[0].items() if names)
        return Choice(Plot(ships=rows), _why(known, plots[0], guarded, danger, came))
    return Choice(standing(view), "The AA table is too large to weigh a new plot, so the old one stands.")


def _expected_raids(
    known: Knowledge[View], ships: Sequence[Ship], profile: dict[str, Profile]
) -> tuple[dict[str, _Raids], dict[str, int]]:
    """With the planes that came to each ship in the last wave that attacked any of them."""
    liking = {ship.name: (profile[ship.name].points / profile[ship.name].hits_to_sink) ** _GREED for ship in ships}
    everyone = sum(liking.values())
    picked = {name: 1 - (1 - each / everyone) ** _SQUADRONS for name, each in liking.items()}
    raids = {name: [(each, _USUAL_RAID), ((1 - each) * _STRAYING, _STRAY_SECTION)] for name, each in picked.items()}
    came: dict[str, int] = {}
    weight, weights = _HABIT, 1.0
    for wave in earlier_waves(known):
        beside = {name: Planes.of({e.kind: e.planes for e in wave.placed if e.ship == name}) for name in raids}
        if attacked := {name: planes for name, planes in beside.items() if planes}:
            for name, planes in attacked.items():
                raids[name].append((weight, planes))
            came = came or {name: planes.total for name, planes in attacked.items()}
            weights, weight = weights + weight, weight / 2
    return {name: [(chance / weights, planes) for chance, planes in each] for name, each in raids.items()}, came


def _costs(known: Knowledge[View], lending: Lending, raids: dict[str, _Raids], profile: dict[str, Profile]) -> Costs:
    """For each ship and each row of the AA table: the points that it can expect to lose, less the planes downed."""
    averages = Averages(Strike(afloat(known.view.own), (), "", known.setup), Solver(_WEIGHING_BUDGET).spend)
    costs = {}
    for own in (each for each in known.view.own if not each.sunk):
        name = own.ship.name
        rows, whim = lending.rows(name), 1 + known.chance(f"danger to {name}").uniform(-_WHIM, _WHIM)
        costs[name] = dict.fromkeys(rows, 0.0)
        for chance, planes in raids[name]:
            by_losses = averages.exactly(name, [averages.arrival_of(planes, name)], averages.losses_on(rows))
            for row in rows:
                hits, lost = averages.on_row(row, by_losses)
                costs[name][row] += whim * chance * (points_for(hits, own, profile[name]) - PLANE_POINTS * lost)
    return costs


def _why(
    known: Knowledge[View], plot: Covering, guarded: Sequence[str], danger: dict[str, float], came: dict[str, int]
) -> str:
    if came:
        most = sorted(came, key=lambda name: -came[name])[:2]
        seen = "The last strike sent " + listed(f"{counted(came[name], 'plane')} for {name}" for name in most)
    else:
        seen = "With no strike to judge by, it expects the enemy to go for the ships that are worth most"
    ships = [ship.model_copy(update={"supports": plot.get(ship.name, ())}) for ship in afloat(known.view.own)]
    cover, own = covers(ships, known.setup), {ship.name: ship.area_aa for ship in ships}
    raised = [
        f"{name} ({danger[name]:.0%} likely to be attacked) from {figure(own[name])} to {figure(cover[name].total)}"
        for name in guarded
        if cover[name].total > own[name]
    ]
    if not raised:
        return f"{seen}. No cover in range is worth the Area AA that the escort would give up."
    return f"{seen}. This plot raises the Area AA of {listed(raised[:3])}."
