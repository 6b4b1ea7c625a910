"""Questions about a battle in play."""

import re
from typing import ClassVar

from pydantic import Field

from whitecell.engine.game import Ruling
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Look
from whitecell.engine.working import Basis, Step
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.pairs_table import key_steps, pairs_grid, pairs_result
from whitecell.games.sfb.picture import Marker, Shading, fits, map_picture, part_in_play
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.report import board
from whitecell.games.sfb.play.state import Unit
from whitecell.games.sfb.play.state_checks import require_on_map
from whitecell.games.sfb.play.view import View
from whitecell.games.sfb.questions.direct_fire import fire_ruling
from whitecell.games.sfb.questions.permissions import allowed_ruling
from whitecell.games.sfb.rules.clouds import Box, Sight
from whitecell.games.sfb.rules.hexes import Hex, HexNumber, hex_at
from whitecell.games.sfb.rules.restrictions import RESTRICTIONS, Action
from whitecell.names import counted, listed, match
from whitecell.refusal import FieldPath, Refusal

_SUPPOSED = Step("IP5.33", Basis.RULING, "A hex is taken for a unit with no EW of its own, and lock-on is assumed")


class _Place(Model):
    hex: HexNumber


class Pairs(Model):
    """The table of all pairs."""

    title: ClassVar[str] = "All pairs"
    unit: Name | None = Field(None, description="only the pairs that this unit is in")


def pairs(view: View, asked: Pairs, rules: Rules) -> Ruling:
    plot = _allocated(view)
    name = asked.unit and plot.unit_named(asked.unit, ("unit",)).name
    rows = [plot.row(pair) for pair in plot.pairs() if not name or name in (pair.firer, pair.target)]
    return Ruling(
        f"{plot.state.time}: {counted(len(rows), 'pair')}",
        pairs_result(rows),
        key_steps(rules),
        aids=(pairs_grid(rows),),
    )


class Fire(Model):
    """The working for one unit's fire at another, with a picture of the line."""

    title: ClassVar[str] = "Line of fire"
    firer: Name = Field(description="the firer, or a hex to fire from")
    target: Name = Field(description="the target, or a hex to fire at")


def fire(view: View, asked: Fire, rules: Rules) -> Ruling:
    plot = view.plot
    firer, target = _unit_or_hex(plot, asked.firer, ("firer",)), _unit_or_hex(plot, asked.target, ("target",))
    if firer.side or target.side:
        _allocated(view)
    if firer.seeking or (firer.side and firer.side == target.side):
        raise Refusal(f"{firer.name} does not fire at {target.name}", "Name a unit, then an enemy.")
    pair, supposed = plot.pair(firer, target), not (firer.side and target.side)
    if not supposed:
        plot.require_rolled(pair)
    lock = supposed or plot.locked(firer.name, target.name)
    sight = plot.sky.sight(hex_at(firer.hex), hex_at(target.hex))
    ruling = fire_ruling(sight, pair.warfare, lock, pair.cloaked, rules)
    box = part_in_play([hex_at(firer.hex), hex_at(target.hex)], hex_at(plot.state.last_hex))
    caption = f"{firer.name} on {target.name}: {ruling.headline}."
    working = (*plot.sky.steps(sight), *([_SUPPOSED] if supposed else []), *ruling.working)
    return ruling._replace(working=working, picture=lambda _: _drawn(plot, box, sight, None, caption))


class Allowed(Model):
    """Whether a cloud forbids something."""

    title: ClassVar[str] = "What a cloud forbids"
    action: Action = Field(description="what is wanted")
    involved: tuple[Name, ...] = Field((), max_length=20, description="each unit or weapon involved, or a web's hexes")


def allowed(view: View, asked: Allowed, rules: Rules) -> Ruling:
    units = [_unit_or_hex(view.plot, name, ("involved",)) for name in asked.involved]
    restriction = RESTRICTIONS[asked.action]
    if len(units) < len(restriction.hexes):
        advice = "Name each, or give its hex."
        raise Refusal(f"This depends on the hex of {listed(restriction.hexes)}", advice, rule=restriction.step.rule)
    return allowed_ruling(asked.action, view.plot.in_cloud(*units))


class Map(Model):
    """The map of the part in play."""

    title: ClassVar[str] = "Map"
    shade: Name | None = Field(None, description="show this unit's shift against every hex")
    close: bool = Field(False, description="draw only the part that has units in it")


def whole_map(view: View, asked: Map, rules: Rules) -> Ruling:
    plot, shading, caption = view.plot, None, f"{view.plot.state.time}."
    box = Box(Hex(1, 1), hex_at(plot.state.last_hex))
    if (asked.close or not fits(box)) and plot.units:
        box = part_in_play([hex_at(unit.hex) for unit in plot.units], box.last)
    if asked.shade:
        unit = plot.unit_named(asked.shade, ("shade",))
        shading = Shading(hex_at(unit.hex), unit.eccm + plot.lent(unit)[1])
        caption += f" The shift for {unit.name}, with ECCM {shading.eccm}, against a target with no ECM of its own."
    return Ruling(
        plot.state.time,
        {},
        key_steps(rules)[:1],
        aids=board(plot)[:1],
        picture=lambda _: _drawn(plot, box, None, shading, caption),
    )


def _unit_or_hex(plot: Plot, name: str, at: FieldPath) -> Unit:
    """A hex stands for a unit of no side, with no EW. A unit's name comes first, even if it is a number."""
    if match(name, plot.state.units) or not re.fullmatch(r"[0-9./]+", name):
        return plot.unit_named(name, at)
    number = fit(_Place, Source({"hex": name}))[0].hex
    unit = Unit.model_construct(name=number, side="", place=0, kind=None, hex=number, speed=0, sensor=0)
    require_on_map(unit, plot.state, at)
    return unit


def _allocated(view: View) -> Plot:
    if not view.plot.state.impulse:
        raise Refusal("The turn's EW has not been allocated", "Ask again when the turn has begun.", rule="D6.31")
    return view.plot


def _drawn(plot: Plot, box: Box, sight: Sight | None, shading: Shading | None, caption: str) -> str:
    sides = plot.state.sides
    markers = [
        Marker(
            f"{unit.name} (cloaked)" if unit.cloaked else unit.name,
            hex_at(unit.hex),
            sides.index(unit.side),
            bool(unit.seeking),
        )
        for unit in plot.units
    ]
    return map_picture(box, plot.sky, markers, sight, shading, caption, plot.rules)


LOOKS = (
    Look("pairs", Pairs, pairs),
    Look("fire", Fire, fire),
    Look("allowed", Allowed, allowed),
    Look("map", Map, whole_map),
)
