"""The target and tactic for each flight that trade hits against planes lost best."""

from collections.abc import Sequence
from itertools import pairwise

from whitecell.engine.advice import Advice, Column, Plan, command, typable
from whitecell.engine.document import Grid
from whitecell.engine.game import Ruling
from whitecell.games.cas.advice.briefing_search import Briefing, Planner, even_price, score, searched
from whitecell.games.cas.advice.ship_values import worth_text
from whitecell.games.cas.forces import Flight, Ship
from whitecell.games.cas.options import Rules
from whitecell.games.cas.rules.briefing import sighting_steps
from whitecell.games.cas.rules.strike_working import strike_steps
from whitecell.names import counted, listed
from whitecell.refusal import Refusal

_COLUMNS = (Column("score", "Score"), Column("value", "Value hit"), Column("hits", "Hits"), Column("lost", "Lost"))


def best_briefing(
    ships: Sequence[Ship],
    flights: Sequence[Flight],
    worth: dict[str, float],
    price: float,
    known: Sequence[str],
    rules: Rules,
) -> Ruling:
    """`known` says what is assumed about the ships."""
    planner = Planner(ships, flights, worth, rules)
    if not planner.targets:
        raise Refusal("These flights see no ship that they can be sent for", "Check the ships' sides.", rule="AA3")
    found = searched(planner, flights, price)
    plans = [_plan(each, flights, price) for each in found.best]
    best, free = plans[0].parts, "Lost planes cost nothing until you give a plane value."
    notes = [f"{name} is left out, since its name is also a kind of ship." for name in planner.vague]
    if any(flight.x is not None for flight in flights):
        notes.append("A flight is sent only for a ship within three minutes of it.")
    steps = strike_steps(planner.averages.strike, planner.placed(found.best[0] or found.trades[0] or found.best[-1]))
    return Advice(
        f"The highest score on average: the value hit, less {price:g} for each plane lost."
        if price
        else f"The most value hit on average. {free}",
        [*known, worth_text(worth), "Each flight goes whole for one ship, which it finds, or stays at home.", *notes],
        _COLUMNS,
        plans,
        f"{best['hits']:.2f} hits and {best['lost']:.2f} planes lost on average",
        found.proven,
        found.search,
        [*sighting_steps(ships), *steps],
        [_trades_grid(found.trades, flights)],
    ).ruling()


def _words(briefing: Briefing, flights: Sequence[Flight]) -> str:
    parties: dict[str, list[str]] = {}
    for at, flight in enumerate(flights):
        run = next((run for run in briefing if at in run.tactics), None)
        doing = f"for {run.ship}, {run.tactics[at].word}" if run else "at home"
        parties.setdefault(doing, []).append(flight.called)
    if len(parties) == 1 and len(flights) > 1:
        return f"All {next(iter(parties))}"
    said = {
        doing: listed(names) if len(names) < 5 else counted(len(names), "flight") for doing, names in parties.items()
    }
    return "; ".join(f"{names} {doing}" for doing, names in said.items())


def _plan(briefing: Briefing, flights: Sequence[Flight], price: float) -> Plan:
    sent = sorted((at, run.ship, tactic) for run in briefing for at, tactic in run.tactics.items())
    orders = [{"name": flights[at].called, "targets": [ship], "tactic": tactic} for at, ship, tactic in sent]
    home = [flight.called for at, flight in enumerate(flights) if not any(at in run.tactics for run in briefing)]
    parts = {
        "score": score(briefing, price),
        "value": score(briefing, 0),
        "hits": sum(run.hits for run in briefing),
        "lost": sum(run.lost for run in briefing),
        "orders": {"flights": orders, "grounded": home},
    }
    flags = [("--flight", f"{flights[at].called}, targets {ship}, {tactic.word}") for at, ship, tactic in sent]
    flags += [("--grounded", name) for name in home]
    plain = typable([*(flight.called for flight in flights), *(run.ship for run in briefing)])
    typed = command("orders", flights[0].side, *(word for flag in flags for word in flag))
    return Plan(_words(briefing, flights), parts, [typed] if plain else [])


def _trades_grid(trades: Sequence[Briefing], flights: Sequence[Flight]) -> Grid:
    prices = [0, *(even_price(bolder, safer) for bolder, safer in pairwise(trades))]
    rows = [
        (f"{price:.2f}", _words(each, flights), f"{score(each, 0):.2f}", f"{sum(run.lost for run in each):.2f}")
        for price, each in zip(prices, trades, strict=True)
    ]
    return Grid("Hits against planes lost", (("Plane value from", "Best briefing", "Value hit", "Lost"), *rows))
