"""Lists of the rolls, facts and times that a correction can start from, so that nobody types a path."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from whitecell.engine.screens import Fact
from whitecell.names import yes_or_no
from whitecell.pages.controls import label_for
from whitecell.pages.drawing import page
from whitecell.pages.exchange import Request, Response
from whitecell.pages.routes import route
from whitecell.pages.visit import Visit
from whitecell.umpire.rights import Who

_FIXED = ("name", "side", "id")


@route("GET", "rolls", seated=True)
def rolls(request: Request, visit: Visit) -> Response:
    return page("rolls", visit=visit, rolls=visit.seat.last_rolls())


@route("GET", "facts", seated=True)
def facts(request: Request, visit: Visit) -> Response:
    visit.rights.require(Who.DECIDER)
    offered = visit.screens.facts(visit.scene) if visit.scene else None
    if offered is None:
        offered = list(_facts_in(visit.seat.state())) if visit.rights.umpire else []
    return page(
        "facts", visit=visit, things=[(thing, list(own)) for thing, own in groupby(offered, lambda fact: fact.thing)]
    )


def _facts_in(state: Mapping[str, Any]) -> Iterator[Fact]:
    """The plain values of each thing that the state keeps by name."""
    for field, things in state.items():
        for key, thing in things.items() if isinstance(things, dict) else ():
            if isinstance(thing, dict) and "name" in thing:
                yield from _facts_of(key.replace("/", ": "), f"{field}.{key}", thing)


def _facts_of(name: str, path: str, thing: Mapping[str, Any]) -> Iterator[Fact]:
    for field, value in thing.items():
        if isinstance(value, bool):
            yield Fact(name, label_for(field, ""), f"{path}.{field}", yes_or_no(value), ("yes", "no"))
        elif isinstance(value, int | float | str) and field not in _FIXED:
            yield Fact(name, label_for(field, ""), f"{path}.{field}", str(value).replace("_", " "))
