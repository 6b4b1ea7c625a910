"""Checking a game from a player's chair, against the reports that he was sent."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from whitecell.files.letters import pasted_letter, read_letter
from whitecell.files.page_text import page_text
from whitecell.files.quoting import essence
from whitecell.names import counted, listed
from whitecell.refusal import Refusal
from whitecell.reports.html import environment
from whitecell.reports.mail import without_repeats
from whitecell.reports.reports import report_text
from whitecell.umpire.saved_game import SavedGame
from whitecell.umpire.shelves import Report
from whitecell.umpire.verifying import Verdict, Verification, verify

_RECEIPT = re.compile(r"Receipt\s+(\d{1,9}-[0-9a-f]{32})")
_BETWEEN_PIECES = re.compile(r"\(\d+ of \d+\)(\s*\n[^-#`\n][^\n]{0,50}\d:\d\d[^\n]{0,9}$)?", re.MULTILINE)
_KINDS = (".eml", ".txt", ".md", ".html", ".htm", "")


class _Copy(NamedTuple):
    """The words above a receipt, back to the one before. If they are `quoted`, the player may have typed among them."""

    words: str
    file: str
    quoted: bool


def verify_reports(path: str | PathLike[str], mails: Sequence[str | PathLike[str]]) -> Verification:
    """Check a game, and that it has each report in these files or folders, word for word."""
    copies = _copies_in([file for each in map(Path, mails) for file in (_files_in(each) if each.is_dir() else [each])])
    if not copies:
        raise Refusal("There is no report in those files", "Give the mails or pages that the umpire sent you.")
    if not (whole := verify(path, list(copies))).ok:
        return whole
    game, findings = SavedGame(path), list(whole.findings[: -len(copies)])  # each receipt has a line of its own there
    for side in game.status().sides:
        issued = game.reports(side)
        held, read = [each for each in issued if each.receipt in copies], set()
        for report, copy in ((each, copy) for each in held for copy in copies[each.receipt]):
            if any(copy.words.endswith(_words(each)) for each in _as_sent(report, issued)):
                read.add(report.number)
            elif not copy.quoted:
                fault = f"Report {report.number} for {side}, in {copy.file}, does not read as the game's own copy does."
                advice = f'Compare it with `whitecell report FILE --side "{side}" --number {report.number}`.'
                return Verification(Verdict.DAMAGED, (f"{fault} {advice}",))
        findings += _covered(held, read, issued) if held else ()
    return Verification(whole.verdict, tuple(findings))


def _files_in(folder: Path) -> list[Path]:
    return sorted(each for each in folder.rglob("[!.]*") if each.is_file() and each.suffix.lower() in _KINDS)


def _copies_in(files: Sequence[Path]) -> dict[str, list[_Copy]]:
    """By receipt. A report that was sent in pieces may run on from one file to the next."""
    copies: dict[str, list[_Copy]] = defaultdict(list)
    above: list[str] = []
    for letter in map(read_letter, files):
        attached = (line for page in letter.pages for line in pasted_letter(page_text(page), letter.name).lines)
        for line in (*letter.lines, *attached):
            found = _RECEIPT.search(line.text)
            above.append(line.text[: found.end()] if found else line.text)
            if found:
                words, above = _words(_BETWEEN_PIECES.sub("", "\n".join(above))), []
                copies[found[1]].append(_Copy(words, letter.name, line.depth > 0))
    return copies


def _words(text: str) -> str:
    return essence(text).replace("#", "")  # which starts Markdown's headings


def _as_sent(report: Report, issued: Sequence[Report]) -> Iterator[str]:
    """Each way in which it can have been sent. Markdown has the same words as text."""
    as_html = environment().get_template("blocks.html").module.report  # type: ignore[attr-defined]
    for each in (report, *(without_repeats(report, later) for later in issued[report.number :])):
        yield report_text(each)
        yield page_text(as_html(each, None))


def _covered(held: Sequence[Report], read: set[int], issued: Sequence[Report]) -> Iterator[str]:
    last, side = held[-1].number, held[0].side
    yield f"This game has your {counted(len(held), 'receipt')}, and your {counted(len(read), 'report')} word for word."
    if unread := [str(each.number) for each in held if each.number not in read]:
        yield f"The words of these were not checked, since you have only quotes of them that differ: {listed(unread)}."
    yield f"Nothing that {side} sent or was told up to report {last} has been rewritten."
    if later := [str(each.number) for each in issued[last:]]:
        yield f"The game has later reports for {side}, which these do not vouch for: {listed(later)}."
