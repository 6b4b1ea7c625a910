"""`whitecell orders`."""

from dataclasses import replace
from typing import Annotated

import typer

from whitecell.cli.arguments import File, Side, show_outcome
from whitecell.cli.fields import parse_fields, with_files
from whitecell.cli.mail_commands import take_replies
from whitecell.cli.progress import what_next
from whitecell.cli.terminal import at_terminal, printable, show
from whitecell.files.model_fields import rosters_of
from whitecell.files.reading import Input
from whitecell.names import fold
from whitecell.refusal import Refusal
from whitecell.render.text import wrapped
from whitecell.umpire.outcome import Outcome
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.orders import Orders
from whitecell.umpire.verbs.verb import FromFiles


def orders(
    context: typer.Context,
    file: File,
    words: Annotated[list[str] | None, typer.Argument(metavar="ORDERS", hidden=True)] = None,
    side: Side = None,
    template: Annotated[bool, typer.Option("--template", help="Print a commented form to fill in.")] = False,
    same: Annotated[bool, typer.Option("--same", help="The same as last turn.")] = False,
    none: Annotated[bool, typer.Option("--none", help="Order nothing.")] = False,
    auto: Annotated[bool, typer.Option("--auto", help="Let Whitecell choose, from what the side knows.")] = False,
    request: Annotated[str, typer.Option(metavar="ID", help="The request that these orders answer.")] = "",
) -> None:
    """Seal a side's orders. Sending them again replaces them all.

    \b
    From a form:  whitecell orders FILE --side NAME --template > orders.yaml
                  whitecell orders FILE orders.yaml
    By flags:     whitecell orders FILE --side NAME --unit "UNIT, FIELD VALUE"
    In secret:    whitecell orders FILE --side NAME
                  asks for them on a screen that is then wiped

    The form shows the fields that each unit can have. For a reply by mail, use `whitecell reply`.
    """
    seat, words = Seat.at_file(file, side), words or []
    if [template, same, none, auto, bool(words)].count(True) > 1:
        raise Refusal(
            "Those are different ways to give orders", "Use one of a file, flags, --same, --none, --auto, --template."
        )
    if template:
        show(seat.template(request))
        return
    if len(words) == 1 and words[0].lower().endswith(".eml"):
        take_replies(file, words, side)
        return
    alone = seat.rights.solo
    if auto:
        outcome, in_sight = seat.do(Orders(request=request, auto=True)), seat.rights.referee or alone
    elif not (words or same or none) and at_terminal():
        outcome, in_sight = _in_secret(seat, request), False
    else:
        given = {} if none else _given(seat, words, request, context)
        outcome = seat.do(Orders(fields=FromFiles(given), request=request, same=same))
        # Players with no referee share the screen, so orders are read back only if they are already on it.
        in_sight = outcome.status.referee or alone or any(word.startswith("--") for word in words)
    if in_sight:
        show(wrapped(outcome.read_back, "Chosen: ") if auto else _sealed(outcome))
    else:
        show("Sealed." if outcome.lines else "Sealed. `status --side` reads them back.")
    if outcome.status.referee:
        show(what_next(Seat.at_file(file).status()))
    else:
        show_outcome(seat, replace(outcome, read_back=""))


def _sealed(outcome: Outcome) -> str:
    return wrapped(
        f"{outcome.read_back} {'These replace all the earlier orders.' if outcome.replaced else ''}", "Sealed: "
    )


def _given(seat: Seat, words: list[str], request: str, context: typer.Context) -> Input:
    if len(words) == 1 and (seat.rights.side is None or "," not in words[0]) and not words[0].startswith("--"):
        return words[0]
    if not words:
        return None
    model = seat.orders_model(request)
    parsed = parse_fields(words, model, context)
    return with_files(parsed, model)


def _in_secret(seat: Seat, request: str) -> Outcome:
    """Take orders on the terminal's second screen, so that they are left in no scrollback and no shell history."""
    from rich.console import Console

    form, roster = seat.template(request), rosters_of(seat.orders_model(request))
    if not roster:
        raise Refusal("No orders are given", "Give a file or flags. --template prints a form to fill in.")
    with Console().screen(hide_cursor=False):
        show(f"{form}\n\nType a line for each, like those above, then an empty line. Or type same, or none.")
        outcome = _typed(seat, request, next(iter(roster)))
        input(printable(f"{_sealed(outcome)}\nPress Enter to wipe the screen."))
        return outcome


def _typed(seat: Seat, request: str, field: str) -> Outcome:
    rows: list[str] = []
    while True:
        line = input("> ").strip().removeprefix("- ")
        try:
            if rows and fold(line) in ("", "done"):
                return seat.do(Orders(fields={field: rows}, request=request))
            if not rows and fold(line) in ("same", "none"):
                return seat.do(Orders(request=request, same=fold(line) == "same"))
            if line:
                seat.check_orders(Orders(fields={field: [*rows, line]}, request=request))
                rows.append(line)
        except Refusal as refusal:
            show(f"{refusal} That line is dropped.")
