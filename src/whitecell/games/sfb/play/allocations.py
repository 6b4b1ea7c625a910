"""A side's sealed ECM and ECCM for a turn: D6.31."""

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.files.order_lines import form_line
from whitecell.games.sfb.play.state import Unit
from whitecell.games.sfb.play.view import View
from whitecell.games.sfb.rules.ecm import require_within_sensor
from whitecell.games.sfb.tables import Points, Speed
from whitecell.refusal import Refusal


class Allocation(Model):
    name: str = Field(min_length=1, description="one of your units")
    ecm: Points = Field(0, description="points against enemy fire")
    eccm: Points = Field(0, description="points against enemy ECM")
    speed: Speed | None = Field(None, description="its speed as the turn starts, if that changes")


class Allocations(Model):
    """Allocate ECM and ECCM. A unit that is left out has none."""

    units: tuple[Allocation, ...] = Field((), description="each unit that uses EW")


def own_units(view: View) -> list[Unit]:
    return [unit for unit in view.plot.units if unit.side == view.side and not unit.seeking]


def check(view: View, orders: Allocations) -> Checked:
    given: dict[str, Allocation] = {}
    for index, row in enumerate(orders.units):
        at = ("units", index)
        unit = view.plot.unit_named(row.name, at, view.side)
        if unit.seeking:
            raise Refusal(f"{unit.name} is a seeking weapon", "It keeps the ECCM that it was launched with.", at=at)
        if unit.name in given:
            raise Refusal(f"{unit.name} is given twice", "Keep one.", at=at)
        require_within_sensor(unit.name, row.ecm, row.eccm, unit.sensor, at)
        given[unit.name] = row.model_copy(update={"name": unit.name})
    rows = tuple(given.get(unit.name, Allocation(name=unit.name)) for unit in own_units(view))
    return Checked(Allocations(units=rows), f"{'; '.join(map(_words, rows)) or 'no units'}.")


def _words(row: Allocation) -> str:
    return f"{row.name}, ECM {row.ecm}, ECCM {row.eccm}" + ("" if row.speed is None else f", speed {row.speed}")


def repeat(view: View, orders: Allocations) -> Allocations:
    """The same EW, at whatever speed each unit now has."""
    present = {unit.name for unit in own_units(view)}
    return Allocations(
        units=tuple(row.model_copy(update={"speed": None}) for row in orders.units if row.name in present)
    )


def template(view: View, orders: Allocations | None) -> str:
    rows = {row.name: row for row in (orders.units if orders else ())}
    lines = ['# To start the turn at a new speed, add it, as in ", speed 12".', "units:"]
    for unit in own_units(view):
        row = rows.get(unit.name, Allocation(name=unit.name))
        lines.append(form_line(_words(row), row, f"{unit.sensor} points in all"))
    return "\n".join(lines)
