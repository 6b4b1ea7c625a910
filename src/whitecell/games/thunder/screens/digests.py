"""A crisis's reports in a few lines each, with what has changed since the last look at the same place."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from whitecell.games.thunder.play.crisis.records import Brief
from whitecell.games.thunder.play.state import Told
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.contacts import News, reading_of
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.report_entries import FIX, Entry, is_signals_fix

MOST_REPORTS = 200
_NEAR_MILES = 15  # from a place, for a sighting to be listed as at it
_LISTENING = ", listening to "
_ON_THE_AIR = " on the air"


class Digest(NamedTuple):
    """`new` are those of its `lines` that the team did not know, and `gone` are lines on what was there before.

    If it has no news, `same_since` is the first of the days on which the place has looked just so.
    """

    source: str
    place: str
    day: int
    how: str
    crafts: Sequence[str]
    lines: Sequence[str]
    limits: Sequence[str]
    new: Sequence[str] = ()
    gone: Sequence[str] = ()
    same_since: int = 0


def digests_of(view: View, brief: Brief) -> list[Digest]:
    """The first report comes first. Pictures are compared with pictures, and listening with listening."""
    digests = []
    last_view: dict[tuple[str, bool], Digest] = {}
    known: dict[str, dict[int, list[Entry]]] = defaultdict(dict)  # what pictures of each place said of each contact
    for told in reversed(view.reports(brief.side, MOST_REPORTS)):
        digest, looks = _by_itself(told, view, brief), _looks(told)
        listened = bool(looks) and all(_LISTENING in line for line in looks)
        before = last_view.get((told.place, listened))
        if listened and before:
            digest = _with_changes_heard(digest, before)
        elif not listened:
            digest = _with_changes_seen(digest, before, told, known[told.place], view, brief)
        if listened or told.entries or told.searched.shown:
            # Another sensor's agreement is news, since it may show that what was seen is no decoy.
            if before and (digest.crafts, digest.lines) == (before.crafts, before.lines) and not digest.gone:
                digest = digest._replace(same_since=before.same_since or before.day)
            last_view[told.place, listened] = digest
        digests.append(digest)
    return digests


def _looks(told: Told) -> list[str]:
    return [line for line in told.conditions if re.search(r"\d\d:\d\d", line)]


def _by_itself(told: Told, view: View, brief: Brief) -> Digest:
    looks = _looks(told)
    unsaid = rf", \d+ \w+ \d\d:\d\d|, (daylight|radar)\b|{_LISTENING}[^.]*|, for standing task \d+"
    return Digest(
        source=told.source,
        place=told.place,
        day=brief.day_at(told.searched.minute),
        how=" ".join(re.sub(unsaid, "", line) for line in looks).removesuffix("."),
        crafts=[each.name for each in view.satellites if any(line.startswith(f"{each.name}, ") for line in looks)],
        lines=_merged(told.entries, told, view, brief) or [told.if_empty],
        limits=[line for line in told.conditions if line not in looks],
    )


def _with_changes_heard(digest: Digest, before: Digest) -> Digest:
    now, then = ([line for line in each.lines if _ON_THE_AIR in line] for each in (digest, before))
    return digest._replace(
        new=[line for line in now if line not in then],
        gone=[line.replace(_ON_THE_AIR, f" no longer{_ON_THE_AIR}") for line in then if line not in now],
    )


def _with_changes_seen(
    digest: Digest, before: Digest | None, told: Told, known: dict[int, list[Entry]], view: View, brief: Brief
) -> Digest:
    """It goes by contacts, since two sensors have different words for one thing. `known` is brought up to date."""
    fresh = []
    for number, entry in zip(told.numbers, told.entries, strict=True):
        if _is_news(entry, known.get(number, ())):
            fresh += _merged([entry], told, view, brief)
        known.setdefault(number, []).append(entry)
    missed = []
    for number in told.lost:
        known.pop(number, None)
        history = view.history(brief.side, number)
        missed += [each for each in history if each.news is News.LOST and each.source == told.source]
    changed = [line for line in digest.lines if before and line not in before.lines]
    return digest._replace(
        new=[line for line in changed if _without_number(line) in map(_without_number, fresh)],
        gone=[f"No longer seen: {line}" for line in _merged(missed, told, view, brief)],
    )


def _is_news(entry: Entry, earlier: Sequence[Entry]) -> bool:
    """It is new here, or differs in number, or shows a detail that no picture has shown."""
    if not earlier or reading_of(entry).number != reading_of(earlier[-1]).number:
        return True
    return not set(entry.text.split(", ")[1:]) <= {note for each in earlier for note in each.text.split(", ")}


def _without_number(line: str) -> str:
    return re.sub(r"\d+ x ", "", line, count=1)


def _merged(entries: Sequence[Entry], told: Told, view: View, brief: Brief) -> list[str]:
    """Like sightings are added up. In a report on a wide area, each is put at the nearest named place."""
    wide = told.searched.radius > brief.picture_miles
    counts: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        number, words = _in_brief(entry, view.sides)
        counts[f"{_where(entry.point, view, brief)}: " if wide else "", words] += number
    lines = [f"{where}{number} x {words}" if number else f"{where}{words}" for (where, words), number in counts.items()]
    return sorted(lines, key=_without_number)


def _in_brief(entry: Entry, sides: Sequence[str]) -> tuple[int, str]:
    """Its number, and its words without the side, the class of what is identified, or the error of a fix."""
    if is_signals_fix(entry) and entry.kind and ", emitting " in entry.text:
        return 0, f"{_one_of(entry.kind)}{_ON_THE_AIR}"
    number, times, words = entry.text.partition(" x ")
    if not (times and number.isdecimal()):
        return 0, entry.text.partition(FIX)[0]
    side = next((f"{side} " for side in sides if words.startswith(f"{side} ")), "")
    return int(number), re.sub(r" \([^()]*\)", "", words.removeprefix(side), count=1)


def _one_of(kind: str) -> str:
    if kind.endswith("s"):
        return f"{kind} are"
    if kind == "artillery":
        return f"{kind} is"
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind} is"


def _where(point: Point, view: View, brief: Brief) -> str:
    small = [each for each in view.places.values() if (each.radius or 0) <= brief.picture_miles]
    nearest = min(small, key=lambda each: miles(each.point, point), default=None)
    if nearest and miles(nearest.point, point) <= _NEAR_MILES:
        return nearest.name
    return f"{miles(nearest.point, point):.0f} miles from {nearest.name}" if nearest else str(point)
