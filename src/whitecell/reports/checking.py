"""Checking a game from a player's chair, against the reports that he was sent."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from whitecell.files.letters import page_text, read_letter
from whitecell.names import counted, listed
from whitecell.refusal import Refusal
from whitecell.reports.html import environment
from whitecell.reports.mail import without_repeats
from whitecell.reports.reports import report_text
from whitecell.umpire.saved_game import SavedGame
from whitecell.umpire.shelves import Report
from whitecell.umpire.verifying import Verdict, Verification, verify

_RECEIPT = re.compile(r"Receipt\s+(\d{1,9}-[0-9a-f]{32})")
_PIECE = re.compile(r"\(\d+ of \d+\)")
_KINDS = (".eml", ".txt", ".md", ".html", ".htm", "")


def verify_reports(path: str | PathLike[str], mails: Sequence[str | PathLike[str]]) -> Verification:
    """Check a game, and that it has each report in these files or folders, word for word."""
    files = [file for each in map(Path, mails) for file in (_files_in(each) if each.is_dir() else [each])]
    text = "\n".join(line.text for file in files for line in read_letter(str(file)).lines)
    *parts, _ = _RECEIPT.split(text)
    if not parts:
        raise Refusal("There is no report in those files", "Give the mails or pages that the umpire sent you.")
    above: dict[str, set[str]] = defaultdict(set)  # by receipt, the words above each copy of it
    for before, receipt in zip(parts[::2], parts[1::2], strict=True):
        above[receipt].add(_words(f"{before} Receipt {receipt}"))
    if not (whole := verify(path, list(above))).ok:
        return whole
    game, findings = SavedGame(path), list(whole.findings[: -len(above)])  # each receipt has a line of its own there
    for side in game.status().sides:
        issued = game.reports(side)
        held = [each for each in issued if each.receipt in above]
        read = [(each, words) for each in held for words in above[each.receipt] if _has_heading(words, each)]
        for report, words in read:
            if not any(words.endswith(_words(copy)) for copy in _copies(report, issued)):
                fault = f"Your copy of report {report.number} for {side} does not read as the game's own copy does."
                advice = f'Compare it with `whitecell report FILE --side "{side}" --number {report.number}`.'
                return Verification(Verdict.DAMAGED, (f"{fault} {advice}",))
        findings += _covered(held, len({each.number for each, _ in read}), issued) if held else ()
    return Verification(whole.verdict, tuple(findings))


def _has_heading(words: str, report: Report) -> bool:
    """A reply may quote only the end of a report, and then only its receipt can be checked."""
    return _words(f"report {report.number} for {report.side}") in words


def _files_in(folder: Path) -> list[Path]:
    return sorted(each for each in folder.rglob("[!.]*") if each.is_file() and each.suffix.lower() in _KINDS)


def _words(text: str) -> str:
    """What is left of a report in any format, however a mail program has wrapped or quoted it."""
    return re.sub(r"[\W_]", "", _PIECE.sub("", text)).casefold()


def _copies(report: Report, issued: Sequence[Report]) -> Iterator[str]:
    """Each way in which it can have been sent. Markdown has the same words as text."""
    as_html = environment().get_template("blocks.html").module.report  # type: ignore[attr-defined]
    for each in (report, *(without_repeats(report, later) for later in issued[report.number :])):
        yield report_text(each)
        yield page_text(as_html(each, None))


def _covered(held: Sequence[Report], whole: int, issued: Sequence[Report]) -> Iterator[str]:
    last, side = held[-1].number, held[0].side
    yield f"This game has your {counted(len(held), 'receipt')}, and your {counted(whole, 'report')} word for word."
    yield f"So nothing that {side} sent or was told up to report {last} has been rewritten."
    if later := [str(each.number) for each in issued[last:]]:
        yield f"The game has later reports for {side}, which these do not vouch for: {listed(later)}."
