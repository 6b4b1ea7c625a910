"""Reports: drafting them from a side's view, releasing them with a receipt, and withdrawing them."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from whitecell.engine.document import Block, Steps
from whitecell.engine.keyed import commitment
from whitecell.engine.working import Step
from whitecell.record.chain import canonical, link
from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.log.entry import Line, lines_of
from whitecell.umpire.log.stored import Draft, Issue, Mailbox, Report, side_key
from whitecell.umpire.open_game import OpenGame

_RECEIPT_DIGITS = 32


def picture(game: OpenGame, side: str | None) -> tuple[Block, ...]:
    return game.play.report(game.view(side), game.setup)


def write_reports(game: OpenGame) -> None:
    """Write to each side that has news. A side that has none cannot tell that anything happened."""
    lines, stage = lines_of(game.rolls, game.notices), game.stage
    for side in stage.sides:
        told = tuple(line.step for line in lines if line.audience.includes(side))
        if told and game.letter:
            release(game, side, letter(game, side, told))
        elif told or side in game.due:
            standing = picture(game, side)
            news = _news([line for line in lines if line.audience.includes(side)], game.play.results_first)
            blocks = (*news, *standing)
            issue, time = Issue(game.number, standing=len(standing)), stage.known_to(side).time
            post(game, side, Draft(issue, time, blocks, game.withdraws.get(side, ())))
    for side in game.ledger.names(stored.HELD_SINCE):
        if not game.holds_report_for(side):
            game.ledger.remove(stored.HELD_SINCE, side)


def _news(lines: list[Line], results_first: bool) -> Iterator[Block]:
    results = [line for line in lines if line.aids and results_first]
    rest = [line for line in lines if not (line.aids and results_first)]
    for heading, part in (("What happened", results), ("How it came about" if results else "News", rest)):
        if part:
            yield Steps(heading, tuple(line.step for line in part))
            yield from (aid for line in part for aid in line.aids)


def letter(game: OpenGame, side: str, steps: tuple[Step, ...]) -> Draft:
    return Draft(Issue(game.number, letter=True), time_known(game, side), (Steps("", steps),))


def time_known(game: OpenGame, side: str) -> str:
    """The time as the side knows it. While its reports are held, it is that of the last one that it has."""
    if not game.holds_report_for(side):
        return game.stage.known_to(side).time
    last = latest(game, side)
    return last.time if last else "Before play"


def post(game: OpenGame, side: str, draft: Draft) -> None:
    """Release a report, unless reports are being held. None overtakes an earlier draft.

    The answer to an automatic side's own event is not held, or the umpire would have one more to release for each.
    """
    always = game.charter.hold_reports and not (game.by == (side,) and side in game.automatic)
    if (game.holds_report_for(side) or game.hold or always) and not game.ended:
        game.ledger.put(stored.HELD_SINCE, last_entry_known(game, side), side)
        game.ledger.enqueue(stored.DRAFTS, side, draft)
    else:
        release(game, side, draft)


def last_entry_known(game: OpenGame, side: str) -> int:
    """The last entry before the side's reports began to be held."""
    if (number := game.ledger.get(stored.HELD_SINCE, side)) is not None:
        return number
    drafts = game.ledger.queued(stored.DRAFTS, side)
    return (drafts[0].issue.entry if drafts else game.number) - 1


def mailbox(game: OpenGame, side: str) -> Mailbox:
    return game.ledger.get(stored.MAILBOXES, side) or Mailbox()


def acknowledge(game: OpenGame, side: str, sent: str) -> None:
    """Note something that a side has sent, for its next report and receipt to cover."""
    game.ledger.enqueue(stored.SENT, side, sent)


def sent_since_report(game: OpenGame, side: str) -> tuple[str, ...]:
    return (*mailbox(game, side).sent, *game.ledger.queued(stored.SENT, side))


def as_released(game: OpenGame, side: str, draft: Draft, before: Report | None) -> Report:
    """The report that a draft becomes after the report `before`."""
    box, charter = mailbox(game, side), game.charter
    number = before.number + 1 if before else 1
    sent = sent_since_report(game, side) if number == box.reports + 1 else ()
    fixed = commitment(charter.seed)
    report = Report(charter.title, side, number, draft.time, draft.blocks, sent, draft.withdraws, fixed, "")
    return replace(
        report, receipt=receipt_for(json.loads(stored.REPORTS.dump(report)), before.receipt if before else "")
    )


def receipt_for(report: stored.Json, previous: str) -> str:
    covered = {field: value for field, value in report.items() if field != "receipt"}
    return f"{report['number']}-{link(previous, canonical(covered))[:_RECEIPT_DIGITS]}"


def latest(game: OpenGame, side: str) -> Report | None:
    return game.ledger.get(stored.REPORTS, side_key(side, mailbox(game, side).reports))


def numbered(game: OpenGame, side: str, number: int | None) -> Report:
    """A released report: by default the latest."""
    last = mailbox(game, side).reports
    if not last:
        raise Refusal(
            f"No report has been released to {side}", "The umpire has yet to release the side's first report."
        )
    if number is not None and not 1 <= number <= last:
        raise Refusal(f"{side} has no report {number}", f"Its reports run from 1 to {last}.")
    return game.ledger.need(stored.REPORTS, side_key(side, number or last))


def held(game: OpenGame, side: str) -> tuple[Report, ...]:
    reports: list[Report] = []
    for draft in game.ledger.queued(stored.DRAFTS, side):
        reports.append(as_released(game, side, draft, reports[-1] if reports else latest(game, side)))
    return tuple(reports)


def release(game: OpenGame, side: str, draft: Draft) -> None:
    ledger, report = game.ledger, as_released(game, side, draft, latest(game, side))
    ledger.put(stored.REPORTS, report, side_key(side, report.number))
    ledger.put(stored.ISSUES, draft.issue, side_key(side, report.number))
    ledger.put(stored.MAILBOXES, Mailbox(report.number), side)
    ledger.requeue(stored.SENT, side)
    for number in draft.withdraws:
        issue = ledger.need(stored.ISSUES, side_key(side, number))
        ledger.put(stored.ISSUES, replace(issue, withdrawn=True), side_key(side, number))


def set_aside(game: OpenGame, undone: Callable[[int], bool]) -> bool:
    """Drop the drafts of the entries that are undone, and have each side's next report withdraw their released ones.

    True if the umpire had edited any of them.
    """
    ledger, edited = game.ledger, False
    for side in ledger.sides_in(stored.DRAFTS):
        drafts = ledger.queued(stored.DRAFTS, side)
        kept = tuple(draft for draft in drafts if draft.issue.letter or not undone(draft.issue.entry))
        edited |= any(draft.issue.edited for draft in drafts if draft not in kept)
        if kept != drafts:
            ledger.requeue(stored.DRAFTS, side, kept)
    for key, issue in ledger.all(stored.ISSUES).items():
        if undone(issue.entry) and not (issue.letter or issue.withdrawn):
            side, number = key.split("\t")
            game.withdraws[side] = tuple(sorted((*game.withdraws.get(side, ()), int(number))))
            edited |= issue.edited
    return edited


@contextmanager
def watching(game: OpenGame) -> Iterator[None]:
    """A side whose picture changes gets a new report, whether or not it is told why."""
    seen = {side: picture(game, side) for side in game.stage.sides}
    yield
    game.due |= {side for side in game.stage.sides if picture(game, side) != seen.get(side)}
