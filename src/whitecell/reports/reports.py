"""A side's report. It is drawn from the stored report alone, so it can hold nothing else."""

from whitecell.names import listed
from whitecell.reports.text import block_text, bullets, joined, wrapped
from whitecell.umpire.shelves import Report


def report_text(report: Report) -> str:
    title = f"{report.title}: report {report.number} for {report.side}\n{report.time}"
    withdrawn = f"report{'s' * (len(report.withdraws) > 1)} {listed(map(str, report.withdraws))}"
    return joined(
        title,
        wrapped(f"This takes the place of {withdrawn}.") if report.withdraws else "",
        body_text(report),
        f"Received from you\n{bullets(report.sent)}" if report.sent else "",
        f"The dice are fixed by a secret seed with this hash:\n{report.commitment}" if report.number == 1 else "",
        f"Receipt {report.receipt}",
    )


def body_text(report: Report) -> str:
    """The part of a report that the umpire can rewrite."""
    return joined(*map(block_text, report.blocks))
