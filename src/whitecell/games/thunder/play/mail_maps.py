"""The maps that go with a team's mail. They are drawn from its words, so they follow the umpire's edits."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from whitecell.engine.document import Blocks, Text
from whitecell.engine.play import Figure
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.picture.chart import Chart, Mark, drawn
from whitecell.games.thunder.picture.symbols import side_in, symbol_for
from whitecell.games.thunder.play.campaign_map import with_made_up_places
from whitecell.games.thunder.play.edited_reports import point_or_none
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.catalogue import class_in
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.names import counted, listed

_HEADING = re.compile(r"((?:Mission|.*'s mission) \d+): .* within ([\d.]+) miles of (.*?)(?: \(([^()]*)\))?")
_POSITION = r"\d+\.\d+[NS] \d+\.\d+[EW]"
_CONTACT = re.compile(rf"Contact (\d+): (.*), (?:at |\d+ miles? \w+ \()({_POSITION})\)?(?:, [^,]*)?")
_MOST_MAPS, _MOST_LISTED = 6, 12
_LEAST_MILES, _MOST_MILES, _MARGIN = 8, 2200, 1.15


class _Area(NamedTuple):
    source: str
    place: str
    centre: Point
    radius: float
    lines: Sequence[str]


def maps_of(summary: Blocks, view: View, rules: Rules) -> list[Figure]:
    """One for each place that is reported on. If there are too many, the last shows all the rest."""
    by_place: dict[Point, list[_Area]] = {}
    for area in _areas_in(summary):
        by_place.setdefault(area.centre, []).append(area)
    groups = list(by_place.values())
    if len(groups) > _MOST_MAPS:
        groups[_MOST_MAPS - 1 :] = [[area for group in groups[_MOST_MAPS - 1 :] for area in group]]
    return [Figure(_title(group), partial(_drawn, group, view, rules)) for group in groups]


def _areas_in(summary: Blocks) -> Iterator[_Area]:
    for block in (each for each in summary if isinstance(each, Text)):
        if (said := _HEADING.fullmatch(block.heading)) and (centre := point_or_none(said[4] or said[3])):
            radius = float(said[2]) if re.fullmatch(r"\d{1,4}(\.\d+)?", said[2]) else 0
            yield _Area(said[1], said[3], centre, radius, block.lines)


def _title(areas: Sequence[_Area]) -> str:
    places = list(dict.fromkeys(each.place for each in areas))
    if len(places) > 2:
        return f"{len(places)} other areas"
    return f"{listed(places)}: {listed(each.source.replace('Mission ', 'mission ') for each in areas)}"


def _drawn(areas: Sequence[_Area], view: View, rules: Rules) -> str:
    """A contact that two missions saw is where the later one puts it."""
    contacts: dict[int, Mark] = {}
    for said in filter(None, (_CONTACT.fullmatch(line) for area in areas for line in area.lines)):
        if point := point_or_none(said[3]):
            symbol = symbol_for(class_in(said[2], rules), side_in(said[2], view.sides), view.sides, view.side)
            contacts[int(said[1][:9])] = Mark(point, said[1], "sighting", words=said[2], symbol=symbol)
    sightings = [mark for _, mark in sorted(contacts.items())]
    marks = [*(Mark(each.centre, "", "target", each.radius) for each in areas), *sightings]
    centre = areas[0].centre
    radius = max(_LEAST_MILES, _MARGIN * max(miles(centre, each.point) + each.radius for each in marks))
    notes = [f"Contact {each.text}: {each.words}" for each in sightings[:_MOST_LISTED]]
    if sightings[_MOST_LISTED:]:
        notes.append(f"And {counted(len(sightings) - _MOST_LISTED, 'more contact')}, which the mail lists.")
    notes = notes or [areas[-1].lines[-1] if areas[-1].lines else "Nothing was reported."]
    shown = centre if radius <= _MOST_MILES else None
    chart = Chart(_title(areas), (), marks, centre=shown, radius=radius, narrow=True, notes=notes)
    return drawn(with_made_up_places(chart, view))
