"""Commands for play by mail."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from whitecell.cli.arguments import File
from whitecell.cli.progress import what_next
from whitecell.cli.terminal import files_matching, printable, show
from whitecell.files.reading import read_text
from whitecell.names import counted, listed
from whitecell.render.text import bullets, joined, wrapped
from whitecell.umpire.seat import Seat

if TYPE_CHECKING:
    from whitecell.mail.received import Received

_RULE = "-" * 40
_LINES_SHOWN = 60  # of a reply that the umpire is asked about
Folder = Annotated[Path | None, typer.Option("--dir", metavar="DIR", help="The folder to write to.")]


def add_commands(app: typer.Typer) -> None:
    for command in (mail, reply, export):
        app.command()(command)


def mail(
    file: File,
    sides: Annotated[list[str] | None, typer.Option("--side", metavar="NAME", help="Only this side.")] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Write the reports of the side's last mail again too.")
    ] = False,
    since: Annotated[
        int | None, typer.Option(metavar="N", help="Every report after this number. 0 gives them all.")
    ] = None,
    folder: Folder = None,
) -> None:
    """Write each side's new reports and order form, ready to send.

    Each comes as an .eml draft, text, a web page, and Markdown, whole and in pieces for Discord.
    They go in FILE.outbox, and count as gone out.
    """
    from whitecell.mail.correspondence import Postbag
    from whitecell.mail.formats import discord_pieces, write_packet

    bag, lines = Postbag(file), []
    packets = bag.packets(sides or (), again=again, since=since)
    for packet in packets:
        draft = write_packet(packet, folder or f"{file}.outbox")[0]
        pieces, maps = len(discord_pieces(packet)), len(packet.figures)
        beside = f".txt, .html, .md, {counted(maps, 'map')} as PNG" if maps else ".txt, .html, .md"
        to = f"to {listed(packet.to)}" if packet.to else "with no address"
        lines += [
            wrapped(f"{packet.side}: {packet.mailing}{', a correction' if packet.corrects else ''}, {to}."),
            f"  {draft}",
            f"  Beside it: {beside}, and {counted(pieces, 'piece')} for Discord.",
        ]
    bag.mark_sent(packets)
    status = Seat.at_file(file).status()
    held = status.drafts
    show(
        joined(
            "\n".join(lines) or "Every report has gone out. --again writes the last mail once more.",
            f"Reports for {listed(held)} are still in draft: `release` them, then `mail`." if held else "",
            "The deadline has passed, so the mail gives none. Set a new `deadline`."
            if status.overdue and lines
            else "",
        )
    )


def reply(
    file: File,
    mails: Annotated[list[str], typer.Argument(metavar="MAIL", help="Saved as .eml or text, or - to paste one.")],
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="The side that sent the reply, if it has no order form.")
    ] = None,
    anyway: Annotated[bool, typer.Option("--anyway", help="Take a doubtful reply as it was shown.")] = False,
    edited: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Take this file's lines in place of the reply's, or - to type them."),
    ] = None,
) -> None:
    """Take the orders in players' replies, and give an answer to send back to each."""
    take_replies(file, mails, side, anyway=anyway, edited=edited)


def take_replies(
    file: Path, mails: Sequence[str], side: str | None, *, anyway: bool = False, edited: str | None = None
) -> None:
    from whitecell.mail.correspondence import Postbag

    text = None if edited is None else read_text(edited)
    taken = Postbag(file).take(files_matching(mails), side=side, anyway=anyway, edited=text)
    faulty = [each for each in taken if each.faults or not each.read_back]
    if sound := [each for each in taken if each not in faulty]:
        show(joined(*map(_answer, sound), what_next(Seat.at_file(file).status())))
    if faulty:
        print(printable(joined(*map(_answer, faulty))), file=sys.stderr)
        raise typer.Exit(2)


def _answer(received: "Received") -> str:
    from whitecell.mail.answers import received_text

    private = list(_for_the_umpire(received))
    if private:
        private.insert(0, f"{received.heading if received.faults else received.name}, for you only:")
    to = f" to {received.side}" if received.side else ""
    answer = f"To send back{to}, for {received.name}:\n{_RULE}\n{received_text(received)}\n{_RULE}"
    return joined("\n".join(private), answer)


def _for_the_umpire(received: "Received") -> Iterator[str]:
    question, notes = received.question, list(received.notes)
    if question:
        lines = question.reply.splitlines()
        yield "The reply:"
        yield from (f"  | {line}".rstrip() for line in lines[:_LINES_SHOWN])
        if len(lines) > _LINES_SHOWN:
            yield f"  and {counted(len(lines) - _LINES_SHOWN, 'more line')}"
    if question and question.proposed:
        yield "What is left to take:" if received.read_back else "What would be taken:"
        yield from (f"    {line}".rstrip() for line in question.proposed.splitlines())
    if received.doubtful:
        notes.append("To take it all the same, add --anyway.")
    if question and not question.side:
        notes.append("If it has no form, say whose it is with --side.")
    elif question:
        notes.append("To take other lines in its place, add --edited and a file of them, or --edited - to type them.")
    if notes:
        yield bullets(notes)


def export(
    file: File,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Only what this side knows.")] = None,
    folder: Folder = None,
) -> None:
    """Write a game out as a scenario, as spreadsheets and, once it has ended, as a review.

    They go in FILE.export. Without --side, they hold every side's secrets.
    """
    from whitecell.render.exports import export_game

    show("\n".join(map(str, export_game(file, folder or f"{file}.export", side))))
