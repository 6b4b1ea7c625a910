"""What the pages of a crisis show: a team's desk, and the review once it is over."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Place
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.crisis.limits import free_satellites
from whitecell.games.thunder.play.crisis.records import Brief, Situation
from whitecell.games.thunder.play.state import Docket, Satellite, Told
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.mission import Row
from whitecell.games.thunder.rules.report_entries import Entry
from whitecell.games.thunder.rules.sensors import only_listens
from whitecell.games.thunder.rules.warning_score import plan_words
from whitecell.games.thunder.times import HOUR

_LISTENED_TO = "radio"
_MOST_REPORTS = 200
_NEAR_MILES = 15  # from a place, for a sighting to be listed as at it


class Digest(NamedTuple):
    """A report in a few lines. `gone` is what was there before, and should have shown."""

    source: str
    place: str
    day: int
    how: str
    lines: Sequence[str]
    gone: Sequence[str]
    limits: Sequence[str]


class Target(NamedTuple):
    """`requests` are the fields that would send each free satellite, by its name. The latest report comes first."""

    name: str
    about: str
    reports: Sequence[Digest]
    watchers: Sequence[str]
    requests: dict[str, dict[str, object]]


class Asset(NamedTuple):
    """A satellite, any mission that it has, and the fields of the manoeuvre that it could make."""

    name: str
    state: str
    docket: Docket | None
    shift: dict[str, object] | None


class Desk(NamedTuple):
    brief: Brief
    day: int
    sky: str
    news: Sequence[Digest]
    targets: Sequence[Target]
    assets: Sequence[Asset]
    free: Sequence[str]
    plans: Sequence[str]
    days: Sequence[int]


class Hindsight(NamedTuple):
    """A report beside the truth. Its look was made so many `hours` from now."""

    told: Digest
    centre: Point
    radius: float
    hours: float
    truth: Sequence[str]


class Timeline(NamedTuple):
    """For the map of a review: whose picture is shown, and the hours from now to the start and to the last day."""

    side: str
    first: int
    last: int


def timeline_of(view: View) -> Timeline:
    assert view.crisis
    brief, verdict = view.crisis.brief, view.crisis.verdict
    end = brief.start_of(verdict.truth.day if verdict else brief.latest)
    return Timeline(brief.side, (brief.start - view.now) // HOUR, max((end - view.now) // HOUR, 0))


def desk_of(view: View, rules: Rules) -> Desk:
    assert view.side
    assert view.crisis
    known, brief = view.crisis, view.crisis.brief
    digests = [digest_of(each, view, brief) for each in view.reports(view.side, _MOST_REPORTS)]
    free, day = [each for each in free_satellites(view) if each.working(view.now)], brief.day_at(view.now)
    targets = [
        Target(
            name=each.name,
            about=each.about,
            reports=[digest for digest in digests if digest.place == each.name],
            watchers=[name for d in view.dockets if d.target and d.target.name == each.name for name in d.crafts],
            requests=dict(_requests(view.places[each.name], free, brief, rules)),
        )
        for each in brief.places
    ]
    return Desk(
        brief=brief,
        day=day,
        sky=_sky(known, day),
        news=digests[: view.teams[view.side].reports - known.read],
        targets=targets,
        assets=[_asset(each, view, brief, rules) for each in view.satellites],
        free=[each.name for each in free],
        plans=[plan_words(*each) for each in brief.choices],
        days=range(max(brief.earliest, day + 1), brief.latest + 1),
    )


def _requests(
    place: Place, free: Sequence[Satellite], brief: Brief, rules: Rules
) -> Iterator[tuple[str, dict[str, object]]]:
    """Pictures are offered for a place that fits in one, and listening for any that does not."""
    fits, bands = (place.radius or 0) <= brief.picture_miles, rules.tables.bands.names
    for satellite in free:
        spec = rules.tables.satellites[satellite.type]
        if spec.sensor.images == fits:
            band = {"bands": [_LISTENED_TO if _LISTENED_TO in bands else bands[0]]} if only_listens(spec) else {}
            yield satellite.name, {"target": place.name, "using": [satellite.name], **band}


def _sky(known: Situation, day: int) -> str:
    today = [each for each in known.outlook if known.brief.day_at(each.minute) == day]
    return "; ".join(each.weather.word if len(today) == 1 else f"{each.area} {each.weather.word}" for each in today)


def _asset(satellite: Satellite, view: View, brief: Brief, rules: Rules) -> Asset:
    spec, notes = rules.tables.satellites[satellite.type], []
    docket = next((each for each in view.dockets if satellite.name in each.crafts), None)
    if satellite.gone:
        return Asset(satellite.name, f"It is {satellite.gone}.", None, None)
    if not satellite.working(view.now):
        notes.append(f"Out of action until day {brief.day_at(satellite.out_until or 0)}.")
    if docket and docket.target:
        notes.append(f"On {docket.target.name}{', urgently' if 'urgent' in docket.status else ''}.")
    elif satellite.working(view.now):
        notes.append("Free.")
    if satellite.wear:
        notes.append("A failure has blurred its pictures.")
    if satellite.stale_until:
        notes.append(f"Its passes are unexpected until day {brief.day_at(satellite.stale_until)} begins.")
    can_shift = spec.revolutions and satellite.working(view.now) and not plans.fixed(satellite, rules)
    if spec.revolutions and spec.manoeuvres:
        notes.append(f"Fuel {satellite.fuel}%.")
    shift = {"satellite": satellite.name, "slow": True} if can_shift else None
    return Asset(satellite.name, " ".join(notes), docket, shift)


def digest_of(told: Told, view: View, brief: Brief) -> Digest:
    looks = [line for line in told.conditions if re.search(r"\d\d:\d\d", line)]
    how = " ".join(re.sub(r", \d+ \w+ \d\d:\d\d|, (daylight|radar)\b", "", line) for line in looks).removesuffix(".")
    wide = told.searched.radius > brief.picture_miles
    gone = [view.history(brief.side, number)[0] for number in told.lost]
    return Digest(
        source=told.source,
        place=told.place,
        day=brief.day_at(told.searched.minute),
        how=how,
        lines=_merged(told.entries, view, brief, wide=wide) or [told.if_empty],
        gone=_merged(gone, view, brief, wide=wide),
        limits=[line for line in told.conditions if line not in looks],
    )


def _merged(entries: Sequence[Entry], view: View, brief: Brief, *, wide: bool) -> list[str]:
    """Like sightings are added up. In a `wide` report, each is put at the nearest named place."""
    counts: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        number, words = _in_brief(entry.text, view.sides)
        counts[f"{_where(entry.point, view, brief)}: " if wide else "", words] += number
    lines = [f"{where}{number} x {words}" if number else f"{where}{words}" for (where, words), number in counts.items()]
    return sorted(lines, key=lambda line: re.sub(r"^\d+", "", line))


def _in_brief(text: str, sides: Sequence[str]) -> tuple[int, str]:
    """Its number, and its words without the side, the class of what is identified, or the error of a fix."""
    number, times, words = text.partition(" x ")
    if not (times and number.isdecimal()):
        return 0, text.partition("; fix within")[0]
    side = next((f"{side} " for side in sides if words.startswith(f"{side} ")), "")
    return int(number), re.sub(r" \([^()]*\)", "", words.removeprefix(side), count=1)


def _where(point: Point, view: View, brief: Brief) -> str:
    small = [each for each in view.places.values() if (each.radius or 0) <= brief.picture_miles]
    nearest = min(small, key=lambda each: miles(each.point, point), default=None)
    if nearest and miles(nearest.point, point) <= _NEAR_MILES:
        return nearest.name
    return f"{miles(nearest.point, point):.0f} miles from {nearest.name}" if nearest else str(point)


def hindsight_of(view: View) -> list[Hindsight]:
    """For the umpire's view, which a solo player has once the game is over. The first report comes first."""
    assert view.truth
    assert view.crisis
    brief, found = view.crisis.brief, []
    for told in reversed(view.reports(brief.side, _MOST_REPORTS)):
        mission, area = view.truth.delivered.get(f"{brief.side} {told.source.removeprefix('Mission ')}"), told.searched
        rows = mission.findings.rows if mission and mission.findings else ()
        hours = round((area.minute - view.now) / HOUR, 4)
        found.append(Hindsight(digest_of(told, view, brief), area.centre, area.radius, hours, list(_truth(rows))))
    return found


def _truth(rows: Sequence[Row]) -> Iterator[str]:
    """The objects by their true names, and what became of each in the report."""
    fates = defaultdict(list)
    for row in (row for row in rows if row.note != "silent in those bands"):
        if not row.entry:
            fate = f"Missed ({'cloud or a poor view' if row.note.startswith('pS') else row.note})"
        elif row.note.startswith("FALSE"):
            fate = "Misreported"
        else:
            fate = "Decoy" if ", decoy" in row.truth else "Seen"
        fates[fate].append(row.name)
    yield from (f"{fate}: {', '.join(sorted(names))}" for fate, names in sorted(fates.items()))
