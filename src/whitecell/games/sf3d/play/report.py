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
from whitecell.games.sf3d.summary import shock_on, summary_grid
from whitecell.names import listed


def board(public: Public, rules: Rules) -> tuple[Block, ...]:
    grids = [summary_grid(standing, public.sides, rules) for standing in public.standings]
    lines = tuple(_on_the_table(public, rules))
    return (*grids, *([Text("On the table", lines)] if lines else []))


def report(view: View, rules: Rules) -> tuple[Block, ...]:
    sides = [view.side] if view.side else view.public.sides
    return (*board(view.public, rules), *(grid for side in sides for grid in _units(view, side, rules)))


def _on_the_table(public: Public, rules: Rules) -> Iterator[str]:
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
        rows = [(each.unit.name, _ratings(each.unit, rules), str(each.unit.attacks)) for each in own]
        yield Grid(heading, (("Unit", "Has", "Attacks"), *rows))
    else:
        rows = [(each.unit.name, _doing(each), _attacks_left(each)) for each in own]
        yield Grid(heading, (("Unit", "This turn", "Attacks left (EW5)"), *rows))


def _ratings(unit: Unit, rules: Rules) -> str:
    pool = pool_of(unit.rated, rules)
    rated = [f"{ability.word} {rating}" for ability in Ability if (rating := unit.rated.strength(ability))]
    parts = [
        "automated" * unit.automated,
        f"aircraft of rating {unit.dogfight_rating}" * unit.aircraft,
        "deep" * unit.deep,
        *(rated if pool is None else [f"{pool} power units"]),
        f"spotting {unit.spotting}" * bool(unit.spotting),
        f"targeting +{unit.targeting}" * bool(unit.targeting),
        f"controlled by {unit.controller}" * bool(unit.controller),
    ]
    return ", ".join(filter(None, parts)) or "no EW"


def _doing(own: Own) -> str:
    unit, turn = own.unit, own.unit.turn
    parts = [
        "destroyed" if unit.lost else "out of action" * own.helpless,
        turn.mission.word * unit.aircraft,
        "deep" * unit.deep,
    ]
    for ability, strength in zip(Ability, (turn.ecm, turn.jamming), strict=True):
        role = "stopped" if ability not in own.emits else "" if ability in own.leads else "backup"
        notes = ", ".join(filter(None, ["countering" * (ability in turn.countering), role]))
        parts += [f"{ability.word} {strength}" + f" ({notes})" * bool(notes)] if strength else []
    parts += ["spotting" * bool(turn.spotted), "painting" * bool(turn.painted)]
    return ", ".join(filter(None, parts)) or "no EW"


def _attacks_left(own: Own) -> str:
    if own.helpless or own.unit.lost or own.unit.arena is None:
        return "-"
    return str(total(attacks_left(own.unit.attacks, own.unit.turn.actions)))
