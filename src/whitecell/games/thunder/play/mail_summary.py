"""A team's intelligence summary, from the reports that its mail covers.

It works on their words, so that it follows the umpire's edits. Whatever it does not recognise is passed on whole.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from whitecell.engine.document import Block, Blocks, Grid, Steps, Text
from whitecell.engine.play import Bulletin
from whitecell.games.thunder.bearings import way_from
from whitecell.games.thunder.play.edited_reports import point_or_none
from whitecell.games.thunder.play.mission_reports import CHANGES, SIGHTINGS

_TIME = r"\d+ \w+ \d\d:\d\d"
_DATED = rf"{_TIME}: "
_FORECAST = re.compile(rf"({_DATED})Forecast for tomorrow: (.*)")
_OPENED = re.compile(
    rf"{_DATED}Mission (\d+) (?:is opened[^:]*|has a new plan): (.*?)\. (?:If authorised now, e|E)xpect it .*"
)
_SAID_ELSEWHERE = re.compile(
    rf"{_DATED}(?:Mission \d+ \([^()]*\) is now expected |Mission \d+ waits for your word "
    r"|The report of mission \d+ is in: |This week's foreign passes |.* shares a report with you\.$)"
)
_NAMES_A_MISSION = re.compile(r"\bMission (\d+)(?= is (?:scrubbed|cancelled))")
_REPORT = re.compile(r"(?:Mission|.*'s mission) \d+: .* miles of (.*?)(?: \(([^()]*)\))?")
_MISSED = re.compile(r"(?:Round )?(.*?): contact (\d+) was not seen again: ")
_COULD_BE = re.compile(r"(.*?: contact \d+ is new, or could be contact )(\d+)(: .*)")
_PLAN = re.compile(r"Mission (\d+)")
_IN_HAND, _FLEET, _UAVS, _AGENCY = "Your missions in hand", "Your satellites", "Your UAVs", "Your agency"
_PASSES = "Foreign passes over "


@dataclass
class _Sorted:
    """The news by what becomes of it. Of forecasts, plans and tables of passes, only the latest is kept."""

    changes: list[str] = field(default_factory=list)
    seen_at: list[str] = field(default_factory=list)  # for each change, from the mission's report that follows it
    news: list[str] = field(default_factory=list)
    reports: list[Block] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)
    plans: dict[str, tuple[str, ...]] = field(default_factory=dict)
    passes: dict[str, Block] = field(default_factory=dict)
    forecast: str = ""

    def add(self, block: Block) -> None:
        if isinstance(block, Steps):
            for step in block.steps:
                self._add_line(step.text)
        elif isinstance(block, Text) and block.heading == CHANGES:
            self.changes += block.lines
        elif isinstance(block, Text) and (plan := _PLAN.fullmatch(block.heading)):
            self.plans[plan[1]] = block.lines
        elif block.heading.startswith(_PASSES):
            self.passes[block.heading] = block
        elif isinstance(block, Grid) and block.heading == SIGHTINGS and self.reports:
            self.reports[-1:] = _with_sightings(self.reports[-1], block)
        else:
            self.reports.append(block)
            when = re.search(_TIME, " ".join(block.lines)) if isinstance(block, Text) else None
            self.seen_at += [when[0] if when else "" for _ in self.changes[len(self.seen_at) :]]

    def changes_told_apart(self) -> list[str]:
        """If a contact has changed more than once, each change is given its time."""
        changes = [each for each in zip_longest(_moves_joined(self.changes), self.seen_at) if each[0]]
        contacts = re.findall(r"contact (\d+)", " ".join(line for line, _ in changes))
        if len(contacts) == len(set(contacts)):
            return [line for line, _ in changes]
        return [f"{when}, {line}" if when else line for line, when in changes]

    def _add_line(self, text: str) -> None:
        if forecast := _FORECAST.fullmatch(text):
            self.forecast = f"Made on {forecast[1].removesuffix(': ')}, for the next day: {forecast[2]}"
        elif opened := _OPENED.fullmatch(text):
            self.titles[opened[1]] = opened[2]
        elif not _SAID_ELSEWHERE.match(text):
            self.news.append(_NAMES_A_MISSION.sub(self._with_title, text))

    def _with_title(self, named: re.Match[str]) -> str:
        return f"{named[0]} ({self.titles[named[1]]})" if named[1] in self.titles else named[0]


def _moves_joined(changes: Sequence[str]) -> list[str]:
    """A force that was missed at one place, and may have turned up at another, keeps one line. Its other is empty."""
    lines = list(changes)
    missed = {said[2]: (index, said[1]) for index, line in enumerate(lines) if (said := _MISSED.match(line))}
    for index, line in enumerate(changes):
        if (said := _COULD_BE.fullmatch(line)) and said[2] in missed:
            earlier, place = missed.pop(said[2])
            lines[earlier], lines[index] = "", f"{said[1]}{said[2]}, which was not seen again at {place}{said[3]}"
    return lines


def summary(asks: Sequence[str], bulletins: Sequence[Bulletin]) -> Blocks:
    found = _Sorted()
    bulletins = list(map(_with_picture_apart, bulletins))
    for block in (block for bulletin in bulletins for block in bulletin.news):
        found.add(block)
    picture = next((each.picture for each in reversed(bulletins) if each.picture), ())
    if found.reports and all(_REPORT.fullmatch(each.heading) for each in found.reports):
        found.reports.sort(key=_own_then_shared)
        found.changes = found.changes or ["Nothing in your running picture."]
    blocks = [
        Text("Your decision", tuple(asks)),
        Text(CHANGES, tuple(found.changes_told_apart())),
        Text("News", tuple(found.news)),
        *found.reports,
        *(_in_brief(block, found.plans) for block in picture),
        *map(_passes_in_brief, found.passes.values()),
        Text("Forecast", (found.forecast,) if found.forecast else ()),
    ]
    return tuple(block for block in blocks if not isinstance(block, Text) or block.lines)


def _with_picture_apart(bulletin: Bulletin) -> Bulletin:
    """A report from before there were summaries does not say where its news ends."""
    own = tuple(each for each in bulletin.news if each.heading in (_IN_HAND, _FLEET, _UAVS, _AGENCY))
    return Bulletin(bulletin.time, tuple(each for each in bulletin.news if each not in own), bulletin.picture or own)


def _own_then_shared(report: Block) -> tuple[bool, str, int]:
    whose, _, number = report.heading.partition(": ")[0].rpartition(" ")
    return whose != "Mission", whose, int(number) if number.isdecimal() else 0


def _with_sightings(report: Block, table: Grid) -> list[Block]:
    """A line for each, under the mission's own heading."""
    header, *rows = table.rows
    heading = _REPORT.fullmatch(report.heading)
    if not (heading and isinstance(report, Text) and {"Contact", "Position", "Sighting"} <= set(header)):
        return [report, table]
    centre, lines = point_or_none(heading[2] or heading[1]), []
    for cells in (dict(zip(header, row, strict=True)) for row in rows):
        point = point_or_none(cells["Position"])
        way = way_from(centre, point) if centre and point else ""
        where = f"{way} ({cells['Position']})" if way else f"at {cells['Position']}"
        seen = f", {cells['Seen']}" if "Seen" in cells else ""
        lines.append(f"Contact {cells['Contact']}: {cells['Sighting']}, {where}{seen}")
    return [Text(report.heading, (*report.lines, *lines))]


def _in_brief(block: Block, plans: dict[str, tuple[str, ...]]) -> Block:
    if isinstance(block, Text) and block.heading == _IN_HAND:
        return Text(block.heading, tuple(_with_plans(block.lines, plans)))
    if isinstance(block, Grid) and block.heading == _FLEET:
        return Text(block.heading, tuple(_satellite(*row) for row in block.rows[1:]))
    if isinstance(block, Grid) and block.heading == _UAVS:
        return Text(
            block.heading, tuple(f"{name}: {count} x {kind}, {base}." for name, kind, count, base in block.rows[1:])
        )
    if isinstance(block, Text):
        return Text(block.heading, tuple(re.sub(r" \(GT\d+\)", "", line) for line in block.lines), block.kind)
    return block


def _with_plans(lines: Sequence[str], plans: dict[str, tuple[str, ...]]) -> Iterator[str]:
    """The pass that was planned for a mission that waits has gone by, or will."""
    for line in lines:
        plan = () if "awaits authorisation" in line else plans.get(line.partition(".")[0], ())
        yield " ".join([line, *plan])


def _satellite(name: str, where: str, fuel: str, notes: str) -> str:
    facts = (where, f"fuel {fuel}" if fuel != "-" else "", notes)
    return f"{name}: {', '.join(each for each in facts if each not in ('', '-'))}."


def _passes_in_brief(block: Block) -> Block:
    """They repeat daily, so each satellite needs only its times of day."""
    if not isinstance(block, Grid):
        return block
    times: dict[str, list[str]] = {}
    for when, name, *_ in block.rows[1:]:
        times.setdefault(name, []).append(when.rpartition(" ")[2])
    line = "; ".join(f"{name} {', '.join(sorted(each))}" for name, each in times.items())
    return Text(f"{block.heading}, daily", (f"{line}.",))
