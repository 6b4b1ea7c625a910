"""Commands that read a game."""

from pathlib import Path
from typing import Annotated

import typer

from whitecell.cli.arguments import File, Side
from whitecell.cli.fields import TAKES_FIELDS, AsJson, Picture, in_order, listing, parse_fields
from whitecell.cli.progress import status_text
from whitecell.cli.questions import show_answer
from whitecell.cli.remedies import sentence_for
from whitecell.cli.terminal import files_matching, show, show_json
from whitecell.files.writing import csv_text
from whitecell.names import find
from whitecell.refusal import Refusal
from whitecell.render.answers import listed_rows
from whitecell.render.log import log_text
from whitecell.render.reports import body_text, report_text
from whitecell.render.text import WIDTH, block_text, bullets, joined
from whitecell.umpire.log import verification
from whitecell.umpire.seat import Seat


def add_commands(app: typer.Typer) -> None:
    for command in (status, report, log, verify):
        app.command()(command)
    app.command(context_settings=TAKES_FIELDS)(look)


def status(file: File, side: Side = None, as_json: AsJson = False) -> None:
    """Show the turn summary, who is awaited and what comes next."""
    found = Seat.at_file(file, side).status()
    if as_json:
        show_json(found)
    else:
        show(status_text(found))


def report(
    file: File,
    side: Side = None,
    number: Annotated[int | None, typer.Option(metavar="N", help="An earlier report.")] = None,
    since: Annotated[
        int | None, typer.Option(metavar="N", help="Every report after this number. 0 gives them all.")
    ] = None,
    draft: Annotated[
        bool, typer.Option("--draft", help="The reports that are held, as they would be released.")
    ] = False,
    body: Annotated[bool, typer.Option("--body", help="Only the part that `override --text` replaces.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print a side's latest report, or with no side the umpire's."""
    seat = Seat.at_file(file, side)
    side, choices = seat.rights.side, [number is not None, since is not None, draft].count(True)
    if choices > 1 or (choices and not side):
        raise Refusal("It is not clear which report is wanted", "Give --side, and one of --number, --since or --draft.")
    if side is None:
        truth = seat.truth()
        if as_json:
            show_json(truth)
        else:
            show(joined(f"For the umpire only\n{seat.status().time}", *map(block_text, truth)))
        return
    several = draft or since is not None
    if draft:
        reports = Seat.at_file(file).drafts(side)
    else:
        reports = seat.reports(since or 0) if several else (seat.report(number),)
    if as_json:
        show_json(reports if several else reports[0])
    else:
        show(f"\n\n{'=' * WIDTH}\n\n".join(map(body_text if body else report_text, reports)) or "There are none.")


def look(
    context: typer.Context,
    file: File,
    words: Annotated[list[str] | None, typer.Argument(metavar="NAME FIELDS", hidden=True)] = None,
    side: Side = None,
    picture: Picture = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print its list as CSV, for a spreadsheet.")] = False,
) -> None:
    """Ask about a game in play, or draw its map.

    With --side, the answer holds only what that side may know. `whitecell look FILE` lists what can be asked.
    """
    seat = Seat.at_file(file, side)
    looks = {each.name: each.model for each in seat.supplement().play().looks}
    if not words:
        show(listing(looks))
        return
    name = find(words[0], looks, "something to look at in this game")
    fields = in_order(parse_fields(words[1:], looks[name], context), looks[name])
    answer = seat.look(name, fields)
    if as_csv:
        show(csv_text(listed_rows(answer)).removesuffix("\n"))
    else:
        show_answer(answer, picture, as_json)


def log(
    file: File,
    last: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the last N entries.")] = None,
    times: Annotated[bool, typer.Option("--times", help="Show when each entry was made.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show all that has been done. With no referee, only what is public."""
    entries = Seat.at_file(file).log()
    if last:
        entries = entries[-last:]
    if as_json:
        show_json(entries)
    else:
        show(log_text(entries, times=times))


def verify(
    file: File,
    mails: Annotated[
        list[Path] | None, typer.Argument(metavar="REPORTS", help="Your reports as you got them, or their folder.")
    ] = None,
    receipts: Annotated[list[str] | None, typer.Option("--receipt", metavar="CODE", help="From a report.")] = None,
    repair: Annotated[bool, typer.Option("--repair", help="Rebuild the current state from the log.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a game's record, its dice, and that it has your reports or receipts just as they were sent."""
    if mails and (receipts or repair):
        raise Refusal("Reports are checked by themselves", "Leave out --receipt and --repair.")
    if mails:
        from whitecell.mail.verification import verify_reports

        found = verify_reports(file, files_matching(map(str, mails)))
    else:
        found = verification.verify(file, receipts or (), repair=repair)
    if as_json:
        show_json({"verdict": found.verdict, "findings": found.findings})
    else:
        show(f"{found.verdict.capitalize()}.\n{bullets([*found.findings, *map(sentence_for, found.remedies)])}")
    raise typer.Exit(0 if found.ok else 1)
