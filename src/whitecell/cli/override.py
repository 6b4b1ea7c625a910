"""`whitecell override`, which is one command for three verbs."""

from typing import Annotated

import typer

from whitecell.cli.arguments import Consenting, File, show_outcome
from whitecell.cli.fields import pairs
from whitecell.cli.terminal import numbers
from whitecell.files.reading import read_text
from whitecell.refusal import Refusal
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.verb import verb_from

Reason = Annotated[str, typer.Option("--reason", metavar="TEXT", help="The reason, which goes in the log.")]
Tell = Annotated[
    list[str] | None, typer.Option("--tell", metavar="NAME", help="A side to tell, or all. By default, nobody is told.")
]


def add_commands(app: typer.Typer) -> None:
    app.command()(override)


def override(
    file: File,
    reason: Reason,
    roll: Annotated[str | None, typer.Option(metavar="NAME", help="Replace this unit's roll in the last step.")] = None,
    dice: Annotated[str, typer.Option(metavar="3,5", help="With --roll: the new faces.")] = "",
    coming: Annotated[bool, typer.Option("--next", help="With --roll: a roll of the coming step.")] = False,
    values: Annotated[list[str] | None, typer.Option("--set", metavar="PATH=VALUE", help="Change the state.")] = None,
    report: Annotated[
        str | None, typer.Option(metavar="SIDE", help="Edit this side's held report, or else its latest one.")
    ] = None,
    old: Annotated[str, typer.Option("--replace", metavar="TEXT", help="With --report: the words to take out.")] = "",
    new: Annotated[
        str | None, typer.Option("--with", metavar="TEXT", help="With --replace: the words to put in.")
    ] = None,
    text: Annotated[str | None, typer.Option(metavar="FILE", help="With --report: its whole new text.")] = None,
    tell: Tell = None,
    sides: Consenting = None,
) -> None:
    """Replace a roll, change the state, or edit a report.

    \b
    whitecell override FILE --roll UNIT --dice 2 --reason "cocked die"
    whitecell override FILE --set UNIT.FIELD=VALUE --reason "a slip"
    whitecell override FILE --report SIDE --replace "a tank" --with "a truck" --reason fog
    """
    given: dict[str, object]
    kinds = bool(roll or dice or coming) + bool(values) + bool(report or old or text or new is not None)
    if kinds == 1 and roll and dice:
        word, given = "override-roll", {"roll": roll, "dice": numbers(dice), "coming": {} if coming else None}
    elif kinds == 1 and values:
        word, given = "override-state", {"values": pairs(values, "--set")}
    elif kinds == 1 and report and old and new is not None and not text:
        word, given = "override-report", {"side": report, "old": old, "new": new}
    elif kinds == 1 and report and text and not old:
        word, given = "override-report", {"side": report, "new": read_text(text)}
    else:
        advice = "Use --roll with --dice, or --set, or --report with --text or with --replace and --with."
        raise Refusal("It is not clear what to override", advice)
    seat = Seat.at_file(file, None, sides or ())
    show_outcome(seat, seat.do(verb_from(word, given | {"reason": reason, "tell": tell or ()})))
