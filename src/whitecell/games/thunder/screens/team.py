"""What a team's pages show and offer."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.document import Blocks
from whitecell.engine.working import Step
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.mission_reports import CHANGES, blocks_of
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.contacts import Searched
from whitecell.games.thunder.rules.sensors import only_listens
from whitecell.games.thunder.screens.hints import OBJECTIVES

FORECAST = "Forecast for tomorrow: "
_LATEST = 8


class Report(NamedTuple):
    """`mission` is its number, unless another team shared it."""

    source: str
    mission: str
    place: str
    area: Searched
    blocks: Blocks


class Choices(NamedTuple):
    """For a request. The `listeners` are those of its `crafts` that need a band."""

    crafts: Sequence[str]
    listeners: Sequence[str]
    objectives: Sequence[str]
    bands: Sequence[str]
    radii: Sequence[tuple[str, str]]


def latest_reports(view: View) -> list[Report]:
    assert view.side
    return [
        Report(
            source=told.source,
            mission=told.source.removeprefix("Mission ") if told.source.startswith("Mission ") else "",
            place=told.place,
            area=told.searched,
            blocks=tuple(sorted(blocks_of(told, items=False), key=lambda block: block.heading == CHANGES)),
        )
        for told in view.reports(view.side, _LATEST)
    ]


def latest_forecast(news: Sequence[Step]) -> str:
    return next((step.text for step in reversed(news) if FORECAST in step.text), "")


def still_current(news: Sequence[Step]) -> list[Step]:
    latest = latest_forecast(news)
    return [step for step in news if FORECAST not in step.text or step.text == latest]


def choices_for(view: View, rules: Rules) -> Choices:
    tables, fleet = rules.tables, [each for each in view.satellites if not each.gone]
    miles = dict.fromkeys((tables.scopes.spot_miles, tables.scopes.zoom_miles, 100))
    return Choices(
        crafts=[each.name for each in (*fleet, *view.uavs)],
        listeners=[each.name for each in fleet if only_listens(tables.satellites[each.type])],
        objectives=OBJECTIVES,
        bands=tables.bands.names,
        radii=[(f"{each:g}", f"{each:g} miles") for each in miles],
    )
