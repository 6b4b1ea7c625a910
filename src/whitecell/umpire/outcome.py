"""What a request hands back, holding only what its sender may know."""

from dataclasses import dataclass

from whitecell.engine.working import only
from whitecell.umpire.log import stored
from whitecell.umpire.log.entry import Line, lines_of
from whitecell.umpire.log.stored import Report
from whitecell.umpire.status import Status, status_for
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.fresh_dice import stale_keys
from whitecell.umpire.verbs.rewind import GoBack


@dataclass(frozen=True)
class Outcome:
    """`reports` are the side and number of each report released. `read_back`, and whether orders `replaced` earlier
    ones, are for the side that sent them alone. With a referee, a side gets no more until its report. Only the umpire
    who has the file, and acts for a side, is also given that side's own released news.

    `same_dice` is set after a rewind past rolls that will come up the same unless fresh dice are called for.
    A request is `repeated` if it had been taken before, so that nothing more was done.
    """

    lines: tuple[Line, ...]
    reports: tuple[tuple[str, int], ...]
    status: Status
    read_back: str = ""
    replaced: bool = False
    same_dice: bool = False
    repeated: bool = False


@dataclass(frozen=True)
class Preview:
    """What a step would do, and the reports that it would write. Send `seen` with the step to be told of any change."""

    outcome: Outcome
    reports: tuple[Report, ...]
    seen: str


def outcome_of(transaction: Transaction) -> Outcome:
    """With no referee players share a screen, so it holds only what all may know."""
    game, entries, side = transaction.game, transaction.entries, transaction.rights.side
    lines = [line for entry in entries for line in lines_of(entry.rolls, entry.notices)]
    rewound = any(entry.kind == GoBack.kind for entry in entries)
    same_dice = rewound and (game.unlocked or game.play.open_dice) and bool(stale_keys(game))
    cells = [report for entry in entries for report in entry.changes.get(stored.REPORTS.name, {}).values()]
    numbers = sorted((report["number"], report["side"]) for report in cells)
    reports = [(each, number) for each in game.stage.sides for number, reader in numbers if reader == each]
    if solo := game.charter.solo:
        lines = [Line(line.step, only(solo), line.origin, line.aids) for line in lines if line.audience.includes(solo)]
        reports, side = [report for report in reports if report[0] == solo], solo
    elif not game.charter.referee:
        lines, reports, side = [line for line in lines if line.audience.everyone], [], None
    elif side:
        reports = [report for report in reports if report[0] == side and transaction.rights.has_file]
        told = (line for line in lines if reports and line.audience.includes(side))
        lines = [Line(line.step, only(side), aids=line.aids) for line in told]
    status = status_for(game, side)
    return Outcome(tuple(lines), tuple(reports), status, transaction.read_back, transaction.replaced, same_dice)
