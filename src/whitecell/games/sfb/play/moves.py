"""Moves as players enter them, and the query for one that is further than a unit could have gone."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import IMPULSES, Unit
from whitecell.games.sfb.play.state_checks import require_measurable_battle, require_on_map
from whitecell.games.sfb.rules.hexes import HexNumber, hex_at, range_between
from whitecell.games.sfb.tables import Points, Speed
from whitecell.names import counted
from whitecell.refusal import Refusal


class Moved(Model):
    name: str = Field(min_length=1, description="the unit's name")
    hex: HexNumber | None = Field(None, description="its new hex")
    speed: Speed | None = Field(None, description="its new speed")
    terrain_ecm: Points | None = Field(None, description="the ECM that other terrain now gives it")


def moved(plot: Plot, moves: Sequence[Moved], side: str | None) -> list[Unit]:
    units: dict[str, Unit] = {}
    for index, move in enumerate(moves):
        at = ("moves", index)
        unit = plot.unit_named(move.name, at, side)
        changes = move.model_dump(exclude={"name"}, exclude_none=True)
        if not changes or unit.name in units:
            fault = "twice" if changes else "with no change"
            raise Refusal(f"{unit.name} is given {fault}", "Give it once, with its new hex or speed.", at=at)
        after = at_speed(unit, move.speed).but(**changes)
        require_on_map(after, plot.state, at)
        units[unit.name] = after if after.hex == unit.hex else after.but(placed_at=plot.state.now, top_speed=0)
    if any(move.hex for move in moves):
        require_measurable_battle(plot.state.having(units.values()), ("moves",))
    return list(units.values())


def at_speed(unit: Unit, speed: int | None) -> Unit:
    return unit if speed is None else unit.but(speed=speed, top_speed=max(unit.top_speed, unit.speed))


def too_far(before: Unit, after: Unit, now: int, rules: Rules) -> str:
    """Why a move is in doubt, if it is. A unit moves as many hexes in a turn as its speed."""
    hexes, impulses = range_between(hex_at(before.hex), hex_at(after.hex)), max(now - before.placed_at, 0)
    speed = max(before.top_speed, before.speed, after.speed)
    if not hexes or (hexes - 1) * IMPULSES < speed * (impulses + rules.tables.spare_impulses.value):
        return ""
    return (
        f"{before.name} goes {counted(hexes, 'hex', 'hexes')} from {before.hex} to {after.hex} in "
        f"{counted(impulses, 'impulse')}, which is too far for speed {speed}. Check the hex and the impulse."
    )
