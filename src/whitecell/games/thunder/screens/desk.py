"""What the umpire's desk shows: what falls due, the drafts, and the places that a reply leaves in doubt."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from whitecell.engine.screens import Scene
from whitecell.games.thunder.play.running_picture import report_key
from whitecell.games.thunder.play.schedule import due
from whitecell.games.thunder.play.state import Mission, State
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.mission import Row
from whitecell.games.thunder.rules.report_entries import Entry, as_printed
from whitecell.games.thunder.summary import figures, in_order
from whitecell.games.thunder.times import dated

_UNKNOWN_PLACE = re.compile(r"""(['"])((?:(?!\1).)+)\1 (?:is not a known place|could be |is a country or a state)""")


class Due(NamedTuple):
    """A mission's report, or if it has no draft yet, the pass that will bring one."""

    minute: int
    when: str
    side: str
    mission: str
    title: str
    what: str


class Missing(NamedTuple):
    """An object that has no item. `fields` are those of the edit that gives it one."""

    truth: str
    why: str
    struck: bool
    fields: dict[str, str]


class Draft(NamedTuple):
    """Each of its `items` has the row that it came of, unless the umpire put it in a held report."""

    mission: str
    side: str
    whole: Mission
    when: str
    figures: str
    held: bool
    accepted: bool
    items: Sequence[tuple[Row | None, Entry]]
    missing: Sequence[Missing]


def unknown_places(faults: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(found[2] for fault in faults for found in _UNKNOWN_PLACE.finditer(fault)))


def coming_of(view: View) -> list[Due]:
    """A mission has no date until its hours are rolled, with its draft."""
    state, found = view.truth, []
    assert state
    for side in view.sides:
        for key, minute in due(state, side).items():
            mission, what = state.missions[key], "will go out"
            if mission.tasks and not mission.findings:
                minute, what = max(task.at for task in mission.tasks), "will be drafted"
            found.append(Due(minute, dated(minute), side, key, mission.title, what))
    return sorted(found)


def drafts_of(scene: Scene[View]) -> list[Draft]:
    """Held reports come first, and then drafts in the order in which they fall due."""
    state = scene.view.truth
    assert state
    headings = ((side, block.heading) for side in scene.sides for block in scene.told(side))
    held = [f"{side} {said[1]}" for side, heading in headings if (said := re.match(r"Mission (\d+): ", heading))]
    drafts: list[Draft] = scene.read(partial(_held, held)) if held else []
    for coming in coming_of(scene.view):
        if (mission := state.missions[coming.mission]).findings:
            drafts.append(_draft(mission, f"Due {coming.when}", in_order(mission.findings.rows), held=False))
    return drafts


def _held(keys: Sequence[str], view: View) -> list[Draft]:
    state = view.truth
    assert state
    missions = (each for key in dict.fromkeys(keys) if (each := state.delivered.get(key)) and each.report)
    return [_draft(each, "Held", list(_as_written(each, state)), held=True) for each in missions]


def _as_written(mission: Mission, state: State) -> Iterator[tuple[Row | None, Entry]]:
    """A held report keeps no note of where its items came from. One that was reworded is known by its position."""
    assert mission.findings
    entries = state.reports[report_key(mission.side, mission.report)].entries
    same = {row.entry: row for row in mission.findings.rows if row.entry}
    reworded = {entry.point: row for entry, row in same.items() if entry not in entries}
    return ((same.get(entry) or reworded.pop(entry.point, None), entry) for entry in entries)


def _draft(mission: Mission, when: str, items: Sequence[tuple[Row | None, Entry]], *, held: bool) -> Draft:
    assert mission.findings
    reported = {row.name for row, _ in items if row}
    things = {thing.name: thing for task in mission.tasks if task.viewing for thing in task.viewing.things}
    added = {entry.point for row, entry in items if row and row.note == "added"}
    missing = []
    for row in (row for row in mission.findings.rows if row.name not in reported and not row.name.startswith("\t")):
        if row.entry:
            missing.append(
                Missing(row.truth, "struck", True, {"text": row.entry.text, "position": str(row.entry.point)})
            )
        elif row.name in mission.edits:
            missing.append(Missing(row.truth, row.note, True, {"restore": row.name}))
        elif (thing := things.get(row.name)) and as_printed(thing.point) not in added:
            fields = {"text": f"{thing.count} x {thing.kind}", "position": str(thing.point)}
            missing.append(Missing(row.truth, row.note, False, fields))
        else:
            missing.append(Missing(row.truth, row.note, False, {}))
    accepted = mission.accepted and not held
    return Draft(mission.id, mission.side, mission, when, figures(mission.findings), held, accepted, items, missing)
