"""The defender's sealed orders: AA8."""

import json
from collections.abc import Sequence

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
    """Plot area defence. A ship that is left out of a new plot defends itself. With no orders, the old plot stands."""

    # An empty list is a plot in which nobody gives cover. None is no new plot.
    ships: tuple[Allocation, ...] | None = Field(None, max_length=MOST_SHIPS, description="each ship on area defence")
    clear: bool = Field(False, description="end all cover, so that every ship defends itself")


def check(view: View, plot: Plot, rules: Rules) -> Checked:
    rows = _legal_rows(view, plot.ships or (), rules)
    if plot.clear:
        # A form comes filled in with the plot that stands, so only other cover is at odds with clearing it.
        if not set(rows) <= set(standing(view).ships or ()):
            raise Refusal(
                "These orders both clear the plot and give new cover", "Do one or the other.", rule="AA8", at=("clear",)
            )
        rows = ()
    elif plot.ships is None:
        return Checked(plot, f"The plot stands. {_in_words(standing(view))}")
    checked = Plot(ships=rows)
    return Checked(checked, _in_words(checked))


def _legal_rows(view: View, rows: Sequence[Allocation], rules: Rules) -> tuple[Allocation, ...]:
    """The ships that give cover, in the scenario's order and spelling."""
    ships = {ship.name: ship for ship in afloat(view.own)}
    covering: dict[str, tuple[str, ...]] = {}
    for index, row in enumerate(rows):
        at = ("ships", index)
        name = find(row.name, ships, f"a ship that {view.side} has afloat", rule="AA8", at=at)
        if name in covering:
            raise Refusal(f"{name} is plotted twice", "Keep one.", rule="AA8", at=at)
        covering[name] = plotted(ships[name], row.supports, list(ships.values()), rules, at).supports
    return tuple(Allocation(name=name, supports=covering[name]) for name in ships if covering.get(name))


def _in_words(plot: Plot) -> str:
    said = "".join(f"{row.name} covers {listed(row.supports)}. " for row in plot.ships or () if row.supports)
    return f"{said}Every other ship defends itself." if said else "Every ship defends itself."


def standing(view: View) -> Plot:
    return Plot(ships=tuple(Allocation(name=ship.name, supports=ship.supports) for ship in afloat(view.own)))


def template(view: View, plot: Plot | None, rules: Rules) -> str:
    ships, table = afloat(view.own), rules.tables.area_defence
    if plot is None or plot.ships is None:
        plot = standing(view)
    covering = {row.name: row.supports for row in plot.ships or ()}
    lines = [
        f"# A ship gives {table.percent}% of its Area AA to each of up to {table.ships} others, and keeps none.",
        "# One that supports nobody defends itself.",
        "ships:",
    ]
    for ship in (each for each in ships if each.area_aa or covering.get(each.name)):
        others = [each for each in ships if each is not ship]
        near = [each.name for each in others if not out_of_range(ship, each, rules)]
        reach = f"; in range: {', '.join(near) or 'none'}" if len(near) < len(others) else ""
        name, supports = (json.dumps(each, ensure_ascii=False) for each in (ship.name, covering.get(ship.name, ())))
        lines.append(f"  - {{name: {name}, supports: {supports}}}    # Area AA {figure(ship.area_aa)}{reach}")
    return "\n".join(lines)
