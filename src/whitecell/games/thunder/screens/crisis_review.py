"""The review of a crisis that is over: each report beside the truth, and the map's timeline."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.mission import Row
from whitecell.games.thunder.screens.digests import MOST_REPORTS, Digest, digests_of
from whitecell.games.thunder.times import HOUR

_HIDDEN = {"lying low": "In hiding", "camouflaged": "Under camouflage", "jammed": "Hidden by jamming"}


class Hindsight(NamedTuple):
    """A report beside the truth. Its look was made so many `hours` from now.

    `tricks` are the lines on what the other side hid or faked, and `slips` those on what else the report got wrong.
    """

    told: Digest
    centre: Point
    radius: float
    hours: float
    tricks: Sequence[str]
    slips: Sequence[str]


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


def hindsight_of(view: View) -> list[Hindsight]:
    """For the umpire's view, which a solo player has once the game is over. The first report comes first."""
    assert view.truth
    assert view.crisis
    brief, found = view.crisis.brief, []
    for told, digest in zip(reversed(view.reports(brief.side, MOST_REPORTS)), digests_of(view, brief), strict=True):
        mission, area = view.truth.delivered.get(f"{brief.side} {told.source.removeprefix('Mission ')}"), told.searched
        rows = mission.findings.rows if mission and mission.findings else ()
        hours = round((area.minute - view.now) / HOUR, 4)
        found.append(Hindsight(digest, area.centre, area.radius, hours, *_tricks_and_slips(rows)))
    return found


def _tricks_and_slips(rows: Sequence[Row]) -> tuple[list[str], list[str]]:
    """Objects are given by their true names. Those that were rightly reported are left out."""
    tricks, slips = defaultdict(list), defaultdict(list)
    for row in (row for row in rows if row.note != "silent in those bands"):
        if row.entry and ", decoy" in row.truth:
            tricks["Decoys"].append(row.name)
        elif row.note in _HIDDEN:
            tricks[_HIDDEN[row.note]].append(row.name)
        elif not row.entry:
            why = "cloud or a poor view" if row.note.startswith(("pS", "no view")) else row.note
            slips[f"Missed ({why})"].append(row.name)
        elif row.note.startswith("FALSE"):
            slips["Misreported"].append(row.name)
    return _lines(tricks), _lines(slips)


def _lines(names: dict[str, list[str]]) -> list[str]:
    return [f"{fate}: {', '.join(sorted(each))}" for fate, each in sorted(names.items())]
