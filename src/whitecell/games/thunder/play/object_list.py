"""The umpire's list of the objects, for any date."""

from typing import ClassVar

from pydantic import Field

from whitecell.engine.document import Text
from whitecell.engine.game import Ruling
from whitecell.engine.model import Model
from whitecell.games.thunder.objects import row_of
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.movement import change_text, route_text
from whitecell.games.thunder.play.state import MOST_MILES, zone_of
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.play.world import as_listed
from whitecell.games.thunder.times import dated, minute_of
from whitecell.games.thunder.world_object import WorldObject
from whitecell.names import counted, fold

_MOST_IN_WORDS = 100


class Objects(Model):
    """For the umpire: the objects with all their facts, at any date. As a sheet, it can be read in as the world."""

    title: ClassVar[str] = "List of objects"
    search: str = Field("", max_length=200, description="words that must all be among an object's facts")
    at: str = Field("", max_length=60, description="the date and time; else now")
    near: str = Field("", max_length=100, description="a place, to list only what is round it")
    radius: float | None = Field(None, gt=0, le=MOST_MILES, description="in miles; else the place's own, or 100")


def objects(view: View, asked: Objects, rules: Rules) -> Ruling:
    assert view.truth
    minute = minute_of(asked.at, ("at",), view.now) if asked.at else view.now
    zone = zone_of(view.locate(asked.near, ("near",)), asked.radius, 100) if asked.near else None
    things = [each for each in as_listed(view.truth, minute) if not zone or zone.holds(each.point)]
    if words := [fold(word) for word in asked.search.split()]:
        facts = ((each, fold(facts_of(each, minute))) for each in things)
        things = [each for each, text in facts if all(word in text for word in words)]
    lines = [facts_of(each, minute) for each in things[:_MOST_IN_WORDS]]
    if more := len(things) - len(lines):
        lines.append(f"And {counted(more, 'more object')}. Search for fewer, or take them all as a sheet.")
    headline = f"{counted(len(things), 'object')} at {dated(minute, year=True)}"
    return Ruling(headline, {"objects": list(map(row_of, things))}, (), aids=(Text("", tuple(lines)),) if lines else ())


def facts_of(thing: WorldObject, minute: int) -> str:
    seen = thing.as_at(minute)
    facts = [f"{seen}, {thing.detail}" if thing.detail else str(seen)]
    if thing.formation:
        facts.append(f"Formation: {thing.formation}")
    if thing.lies_low:
        facts.append("It lies low")
    in_force = thing.route_at(minute)
    routes = (each for each in thing.routes if each.start > minute or (each is in_force and each.under_way(minute)))
    facts += [f"It {route_text(route)}" for route in routes]
    facts += [f"It {change_text(change)}" for change in thing.changes if change.at > minute]
    if thing.notes:
        facts.append(f"Notes: {thing.notes.removesuffix('.')}")
    return f"{'. '.join(facts)}."
