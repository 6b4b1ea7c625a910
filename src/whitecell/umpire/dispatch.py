"""Reports: drafting them from a side's view, releasing them with a receipt, and withdrawing them."""

import json
from dataclasses import replace

from whitecell.engine.document import Block, Steps
from whitecell.engine.keyed import commitment
from whitecell.record.chain import canonical, link
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.entry import lines_of
from whitecell.umpire.shelves import Draft, Issue, Mailbox, Report, side_key
from whitecell.umpire.sitting import Sitting

_RECEIPT_DIGITS = 32


def picture(sitting: Sitting, side: str | None) -> tuple[Block, ...]:
    return sitting.play.report(sitting.view(side), sitting.setup)


def dispatch(sitting: Sitting) -> None:
    """Write to each side that has news. A side that has none cannot tell that anything happened."""
    lines, stage = lines_of(sitting.rolls, sitting.notices), sitting.stage
    for side in stage.sides:
        told = tuple(line.step for line in lines if line.audience.includes(side))
        if told or side in sitting.due:
            blocks = (*([Steps("News", told)] if told else []), *picture(sitting, side))
            post(sitting, side, Draft(stage.time, blocks, sitting.withdraws.get(side, ())))


def post(sitting: Sitting, side: str, draft: Draft) -> None:
    """Release a report, unless reports are being held. None overtakes an earlier draft."""
    waiting = sitting.ledger.get(shelves.DRAFTS, side) or ()
    if (waiting or sitting.hold or sitting.charter.hold_reports) and not sitting.ended:
        sitting.ledger.put(shelves.DRAFTS, (*waiting, draft), side)
    else:
        release(sitting, side, draft)


def mailbox(sitting: Sitting, side: str) -> Mailbox:
    return sitting.ledger.get(shelves.MAILBOXES, side) or Mailbox()


def acknowledge(sitting: Sitting, side: str, sent: str) -> None:
    """Note something that a side has sent, for its next report and receipt to cover."""
    box = mailbox(sitting, side)
    sitting.ledger.put(shelves.MAILBOXES, replace(box, sent=(*box.sent, sent)), side)


def as_released(sitting: Sitting, side: str, draft: Draft, before: Report | None) -> Report:
    """The report that a draft becomes after the report `before`."""
    box, charter = mailbox(sitting, side), sitting.charter
    number = before.number + 1 if before else 1
    sent = box.sent if number == box.reports + 1 else ()
    fixed = commitment(charter.seed)
    report = Report(charter.title, side, number, draft.time, draft.blocks, sent, draft.withdraws, fixed, "")
    return replace(
        report, receipt=receipt_for(json.loads(shelves.REPORTS.dump(report)), before.receipt if before else "")
    )


def receipt_for(report: shelves.Json, previous: str) -> str:
    covered = {field: value for field, value in report.items() if field != "receipt"}
    return f"{report['number']}-{link(previous, canonical(covered))[:_RECEIPT_DIGITS]}"


def latest(sitting: Sitting, side: str) -> Report | None:
    return sitting.ledger.get(shelves.REPORTS, side_key(side, mailbox(sitting, side).reports))


def numbered(sitting: Sitting, side: str, number: int | None) -> Report:
    """A released report: by default the latest."""
    last = mailbox(sitting, side).reports
    if not last:
        raise Refusal(f"No report has been released to {side}", "The umpire does that with `whitecell release`.")
    if number is not None and not 1 <= number <= last:
        raise Refusal(f"{side} has no report {number}", f"Its reports run from 1 to {last}.")
    return sitting.ledger.need(shelves.REPORTS, side_key(side, number or last))


def held(sitting: Sitting, side: str) -> tuple[Report, ...]:
    reports: list[Report] = []
    for draft in sitting.ledger.get(shelves.DRAFTS, side) or ():
        reports.append(as_released(sitting, side, draft, reports[-1] if reports else latest(sitting, side)))
    return tuple(reports)


def release(sitting: Sitting, side: str, draft: Draft) -> None:
    ledger, report = sitting.ledger, as_released(sitting, side, draft, latest(sitting, side))
    ledger.put(shelves.REPORTS, report, side_key(side, report.number))
    ledger.put(shelves.ISSUES, Issue(sitting.number), side_key(side, report.number))
    ledger.put(shelves.MAILBOXES, Mailbox(report.number), side)
    for number in draft.withdraws:
        issue = ledger.need(shelves.ISSUES, side_key(side, number))
        ledger.put(shelves.ISSUES, replace(issue, withdrawn=True), side_key(side, number))


def released_after(sitting: Sitting, side: str, entry: int) -> tuple[int, ...]:
    """The numbers of the side's reports that were released after an entry and still stand."""
    numbers = []
    for number in range(mailbox(sitting, side).reports, 0, -1):
        issue = sitting.ledger.need(shelves.ISSUES, side_key(side, number))
        if issue.entry <= entry:
            break
        if not issue.withdrawn:
            numbers.append(number)
    return tuple(reversed(numbers))
