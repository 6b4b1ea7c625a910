"""What a command hands back, holding only what whoever gave it may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from whitecell.engine.working import only
from whitecell.umpire import dispatch, shelves
from whitecell.umpire.acts.act import Act
from whitecell.umpire.entry import Entry, Line, lines_of
from whitecell.umpire.performing import rehearse
from whitecell.umpire.shelves import Report
from whitecell.umpire.sitting import Sitting
from whitecell.umpire.status import Status, status_for


@dataclass(frozen=True)
class Outcome:
    """`reports` are the side and number of each report released. `read_back`, and whether
    the orders `replaced` earlier ones, are for the side that sent them alone.

    `same_dice` is set after a rewind past rolls that will come up the same unless fresh dice are called for.
    """

    lines: tuple[Line, ...]
    reports: tuple[tuple[str, int], ...]
    status: Status
    read_back: str = ""
    replaced: bool = False
    same_dice: bool = False


@dataclass(frozen=True)
class Preview:
    """What a step would do, and the reports that it would write."""

    outcome: Outcome
    reports: tuple[Report, ...]


def outcome_for(sitting: Sitting, entries: Sequence[Entry], side: str | None) -> Outcome:
    """For a side, or else the umpire. With no referee players share a screen, so it holds only what all may know."""
    lines = [line for entry in entries for line in lines_of(entry.rolls, entry.notices)]
    cells = [report for entry in entries for report in entry.changes.get(shelves.REPORTS.name, {}).values()]
    numbers = sorted((report["number"], report["side"]) for report in cells)
    reports = [(each, number) for each in sitting.stage.sides for number, reader in numbers if reader == each]
    if not sitting.charter.referee:
        return Outcome(tuple(line for line in lines if line.audience.everyone), (), status_for(sitting, None))
    if side is None:
        return Outcome(tuple(lines), tuple(reports), status_for(sitting, None))
    own = tuple(report for report in reports if report[0] == side)
    told = tuple(Line(line.step, only(side), aids=line.aids) for line in lines if own and line.audience.includes(side))
    return Outcome(told, own, status_for(sitting, side))


def preview_of(sitting: Sitting, act: Act) -> Preview:
    outcome = outcome_for(sitting, [rehearse(sitting, act)], None)
    released = [dispatch.numbered(sitting, side, number) for side, number in outcome.reports]
    return Preview(
        outcome, (*released, *(each for side in outcome.status.drafts for each in dispatch.held(sitting, side)))
    )
