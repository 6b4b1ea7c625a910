"""A view, laid out for reading."""

from collections.abc import Iterator

from whitecell.engine.document import Block, Grid, Text
from whitecell.engine.working import signed, total
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.state import Phase, Unit
from whitecell.games.sf3d.play.view import Own, Public, View
from whitecell.games.sf3d.rules.actions import attacks_left
from whitecell.games.sf3d.rules.contest import Ability
from whitecell.games.sf3d.rules.movement import jamming_cost
from whitecell.games.sf3d.rules.power import pool_of
from whitecell.games.sf3d.rules.shot import to_hit
from whitecell.games.sf3d.turn_summary import shock_on, summary_grid
from whitecell.names import listed


def board(public: Public, rules: Rules) -> tuple[Block, ...]:
    grids = [summary_grid(standing, public.sides, rules) for standing in public.standings]
    lines = tuple(on_the_table(public, rules))
    return (*grids, *([Text("On the table", lines)] if lines else []))


def report(view: View, rules: Rules) -> tuple[Block, ...]:
    sides = [view.side] if view.side else view.public.sides
    own = [grid for side in sides for grid in _units(view, side, rules)]
    return (*board(view.public, rules), *own, *_handled(view, rules))


def _handled(view: View, rules: Rules) -> Iterator[Grid]:
    living = [each.unit for each in view.handled if not each.unit.lost]
    if rows := [(unit.name, ratings_of(unit, rules)) for unit in living]:
        yield Grid("Whitecell's units, which you move", (("Unit", "Has"), *rows))
    flying = [(unit.name, unit.turn.mission.word) for unit in living if unit.aircraft]
    if flying and view.public.phase is Phase.ACTION:
        yield Grid("Whitecell's missions", (("Aircraft", "This turn"), *flying))


def on_the_table(public: Public, rules: Rules) -> Iterator[str]:
    alike: dict[tuple[str, str, str], list[str]] = {}
    for side, name, rule, text in public.conditions:
        alike.setdefault((side, rule, text), []).append(name)
    for (side, rule, text), names in alike.items():
        yield f"{side}: {listed(names)} {'is' if len(names) == 1 else 'are'} {text}" + (f" ({rule})." if rule else ".")
    for side, name, ecm, jamming in public.adrift:
        hit, hex_cost = signed(total(to_hit(ecm, jamming, True))), signed(total([jamming_cost(jamming, True)]))
        yield f"{side}: {name} is at {hit} to hit and {hex_cost} a hex, and is shocked on {shock_on(jamming, rules)}."
    for side, target, bonus in public.marks:
        if bonus is None:
            yield f"{target} is spotted by {side}, for indirect fire (EW13)."
        else:
            yield f"{target} is painted by {side}, for {signed(bonus)} (EW14)."


def _units(view: View, side: str, rules: Rules) -> Iterator[Grid]:
    own = [each for each in view.own if each.unit.side == side and (each.emits or not each.unit.lost)]
    if not own:
        return
    heading = "Your units" if view.side else f"Units of {side}"
    if view.public.phase is Phase.EW:
        rows = [(each.unit.name, ratings_of(each.unit, rules), str(each.unit.attacks)) for each in own]
        yield Grid(heading, (("Unit", "Has", "Attacks"), *rows))
    else:
        rows = [(each.unit.name, ", ".join(_doing(each)) or "no EW", _attacks_left(each)) for each in own]
        yield Grid(heading, (("Unit", "This turn", "Attacks left (EW5)"), *rows))


def ratings_of(unit: Unit, rules: Rules) -> str:
    pool = pool_of(unit.rated, rules)
    rated = [f"{ability.word} {rating}" for ability in Ability if (rating := unit.rated.strength(ability))]
    parts = {
        "automated": unit.automated,
        f"aircraft of rating {unit.dogfight_rating}": unit.aircraft,
        "deep": unit.deep,
        **dict.fromkeys(rated if pool is None else [f"{pool} power units"], True),
        f"spotting {unit.spotting}": unit.spotting,
        f"targeting +{unit.targeting}": unit.targeting,
        f"controlled by {unit.controller}": unit.controller,
    }
    return ", ".join(part for part, applies in parts.items() if applies) or "no EW"


def _doing(own: Own) -> Iterator[str]:
    unit, turn = own.unit, own.unit.turn
    if unit.lost:
        yield "destroyed"
    elif own.helpless:
        yield "out of action"
    if unit.aircraft:
        yield turn.mission.word
    if unit.deep:
        yield "deep"
    for ability, strength in zip(Ability, (turn.ecm, turn.jamming), strict=True):
        if strength:
            yield _emission(own, ability, strength)
    if turn.spotted:
        yield "spotting"
    if turn.painted:
        yield "painting"


def _emission(own: Own, ability: Ability, strength: int) -> str:
    notes = ["countering"] if ability in own.unit.turn.countering else []
    if ability not in own.emits:
        notes.append("stopped")
    elif ability not in own.leads:
        notes.append("backup")
    return f"{ability.word} {strength} ({', '.join(notes)})" if notes else f"{ability.word} {strength}"


def _attacks_left(own: Own) -> str:
    if own.helpless or own.unit.lost or own.unit.arena is None:
        return "-"
    return str(total(attacks_left(own.unit.attacks, own.unit.turn.actions)))
