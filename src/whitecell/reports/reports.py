"""A side's report. It is drawn from the stored report alone, so it can hold nothing else."""

from collections.abc import Sequence

from whitecell.engine.document import Block, Text
from whitecell.names import listed
from whitecell.reports.text import block_text, bullets, joined, wrapped
from whitecell.umpire.shelves import Report

SEED_NOTE = "The dice are fixed by a secret seed with this hash:"


def title_of(report: Report) -> str:
    return f"{report.title}: report {report.number} for {report.side}"


def replacing(numbers: Sequence[int]) -> str:
    return f"This takes the place of report{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}." * bool(numbers)


def report_text(report: Report) -> str:
    return joined(
        f"{title_of(report)}\n{report.time}",
        wrapped(replacing(report.withdraws)),
        body_text(report),
        f"Received from you\n{bullets(report.sent)}" if report.sent else "",
        f"{SEED_NOTE}\n{report.commitment}" if report.number == 1 else "",
        f"Receipt {report.receipt}",
    )


def abridged(blocks: Sequence[Block], shown: Sequence[Block], where: str) -> tuple[Block, ...]:
    """The blocks, with one line in place of any tables that are also shown elsewhere."""
    same = [each for each in blocks if each.heading and each.kind != "steps" and each in shown]
    note = Text("", (f"{where}: {'; '.join(each.heading for each in same)}.",))
    return (*(each for each in blocks if each not in same), *[note] * bool(same))


def body_text(report: Report) -> str:
    """The part of a report that the umpire can rewrite."""
    return joined(*map(block_text, report.blocks))
