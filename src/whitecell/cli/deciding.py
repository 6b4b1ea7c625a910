"""The umpire's decisions. With no referee each is a proposal until every side agrees."""

from typing import Annotated

import typer

from whitecell.cli.arguments import Consenting, File, show_outcome
from whitecell.cli.fields import House, Options, options_from, pairs
from whitecell.cli.terminal import at_terminal, numbers, show
from whitecell.files.reading import read_text
from whitecell.refusal import Refusal
from whitecell.reports.progress import outcome_text
from whitecell.umpire.saved_game import SavedGame

Reason = Annotated[str, typer.Option("--reason", metavar="TEXT", help="Why, for the log.")]
Tell = Annotated[
    list[str] | None, typer.Option("--tell", metavar="NAME", help="A side to tell, or all. By default, nobody is told.")
]


def add_commands(app: typer.Typer) -> None:
    for command in (override, amend, rewind, agree, end):
        app.command()(command)


def override(
    file: File,
    reason: Reason,
    roll: Annotated[str | None, typer.Option(metavar="NAME", help="Whose roll, in the last step, to replace.")] = None,
    dice: Annotated[str, typer.Option(metavar="3,5", help="With --roll: what it is to be.")] = "",
    coming: Annotated[bool, typer.Option("--next", help="With --roll: a roll of the coming step.")] = False,
    values: Annotated[list[str] | None, typer.Option("--set", metavar="PATH=VALUE", help="Change the state.")] = None,
    report: Annotated[str | None, typer.Option(metavar="SIDE", help="Whose draft or latest report to edit.")] = None,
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
    game, told, consenting = SavedGame(file), tell or (), sides or ()
    kinds = bool(roll or dice or coming) + bool(values) + bool(report or old or text or new is not None)
    if kinds == 1 and roll and dice:
        outcome = game.override_roll(
            roll, numbers(dice), coming={} if coming else None, reason=reason, tell=told, sides=consenting
        )
    elif kinds == 1 and values:
        outcome = game.override_state(pairs(values, "--set"), reason=reason, tell=told, sides=consenting)
    elif kinds == 1 and report and old and new is not None and not text:
        outcome = game.override_report(report, new, old=old, reason=reason, tell=told)
    elif kinds == 1 and report and text and not old:
        outcome = game.override_report(report, read_text(text), reason=reason, tell=told)
    else:
        advice = "Use --roll with --dice, or --set, or --report with --text or with --replace and --with."
        raise Refusal("It is not clear what to override", advice)
    show_outcome(game, outcome)


def amend(
    file: File,
    reason: Reason,
    amendment: Annotated[str | None, typer.Argument(metavar="CHANGES", help="New units.")] = None,
    options: Options = None,
    house: House = None,
    tell: Tell = None,
    sides: Consenting = None,
) -> None:
    """Change options or tables from now on, or add units."""
    game = SavedGame(file)
    show_outcome(
        game,
        game.amend(
            amendment, options=options_from(options), house=house, reason=reason, tell=tell or (), sides=sides or ()
        ),
    )


def rewind(
    file: File,
    to: Annotated[
        str | None, typer.Option(metavar="POINT", help='An entry of the log, or a time such as "turn 2".')
    ] = None,
    fresh_dice: Annotated[bool, typer.Option("--fresh-dice", help="New dice for the rolls set aside.")] = False,
    reason: Annotated[str | None, typer.Option("--reason", metavar="TEXT", help="Why, for the log.")] = None,
    tell: Tell = None,
    sides: Consenting = None,
) -> None:
    """Go back, by default to just before the last step, event or override.

    Nothing leaves the log, and the same dice come up again. --fresh-dice without --to goes no further back.
    """
    game, told, consenting = SavedGame(file), tell or (), sides or ()
    if fresh_dice and to is None:
        outcome = game.fresh_dice(reason=reason, tell=told, sides=consenting)
    else:
        outcome = game.rewind(to, fresh_dice=fresh_dice, reason=reason, tell=told, sides=consenting)
    show(outcome_text(outcome))


def agree(
    file: File,
    sides: Consenting = None,
    decline: Annotated[bool, typer.Option("--no", help="Decline it, or withdraw it.")] = False,
    proposal: Annotated[int | None, typer.Option(metavar="N", help="Refuse unless this is the open one.")] = None,
) -> None:
    """With no referee, answer a proposal."""
    game = SavedGame(file)
    show_outcome(game, game.agree(sides or (), agrees=not decline, proposal=proposal))


def end(
    file: File,
    sides: Consenting = None,
    sure: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """End a game for good, and publish its dice."""
    if at_terminal() and not sure:
        typer.confirm("An ended game cannot be played on. End it?", abort=True)
    show(outcome_text(SavedGame(file).end(sides=sides or ()), board=False))
