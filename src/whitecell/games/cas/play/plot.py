"""The defender's sealed orders: AA8."""

import json

from pydantic import Field

from whitecell.engine.model import Model, Name
from whitecell.engine.play import Checked
from whitecell.games.cas.forces import MOST_SHIPS, Names, figure
from whitecell.games.cas.options import Rules
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.rules.area_defence import out_of_range, plotted
from whitecell.names import find, listed
from whitecell.refusal import Refusal


class Allocation(Model):
    name: Name = Field(description="one of your ships")
    supports: Names = Field((), description="the ships that it covers, as in Ohio+Dorset")


class Plot(Model):
    """Plot area defence. A ship that is left out defends itself."""

    ships: tuple[Allocation, ...] = Field((), max_length=MOST_SHIPS, description="each ship on area defence")


def check(view: View, plot: Plot, rules: Rules) -> Checked:
    ships = {ship.name: ship for ship in afloat(view.own)}
    covering: dict[str, tuple[str, ...]] = {}
    for index, row in enumerate(plot.ships):
        at = ("ships", index)
        name = find(row.name, ships, f"a ship that {view.side} has afloat", rule="AA8", at=at)
        if name in covering:
            raise Refusal(f"{name} is plotted twice", "Keep one.", rule="AA8", at=at)
        covering[name] = plotted(ships[name], row.supports, list(ships.values()), rules, at).supports
    rows = tuple(Allocation(name=name, supports=covering[name]) for name in ships if covering.get(name))
    said = "".join(f"{row.name} covers {listed(row.supports)}. " for row in rows)
    return Checked(Plot(ships=rows), f"{said}Every {'other ' * bool(rows)}ship defends itself.")


def standing(view: View) -> Plot:
    return Plot(ships=tuple(Allocation(name=ship.name, supports=ship.supports) for ship in afloat(view.own)))


def template(view: View, plot: Plot | None, rules: Rules) -> str:
    ships, table = afloat(view.own), rules.tables.area_defence
    covering = {row.name: row.supports for row in (plot or standing(view)).ships}
    lines = [
        f"# A ship gives {table.percent}% of its Area AA to each of up to {table.ships} others, and keeps none.",
        "# One that supports nobody defends itself.",
        "ships:",
    ]
    for ship in (each for each in ships if each.area_aa or covering.get(each.name)):
        others = [each for each in ships if each is not ship]
        near = [each.name for each in others if not out_of_range(ship, each, rules)]
        reach = f"; in range: {', '.join(near) or 'none'}" * (len(near) < len(others))
        name, supports = (json.dumps(each, ensure_ascii=False) for each in (ship.name, covering.get(ship.name, ())))
        lines.append(f"  - {{name: {name}, supports: {supports}}}    # Area AA {figure(ship.area_aa)}{reach}")
    return "\n".join(lines)
