"""Commands that start a game and move it on."""

from typing import Annotated

import typer

from whitecell.cli.arguments import Consenting, File, Hold, Side, sent, show_outcome
from whitecell.cli.fields import (
    TAKES_FIELDS,
    House,
    Options,
    TypedDice,
    in_order,
    listing,
    options_from,
    parse_fields,
)
from whitecell.cli.orders import orders
from whitecell.cli.progress import outcome_text, status_text
from whitecell.cli.terminal import at_terminal, files_matching, numbers, show
from whitecell.names import find
from whitecell.refusal import Refusal
from whitecell.render.reports import report_text
from whitecell.render.text import bullets, joined
from whitecell.umpire.outcome import Outcome
from whitecell.umpire.samples import sample_path
from whitecell.umpire.saved_game import SavedGame
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.event import Event
from whitecell.umpire.verbs.resolve import Resolve
from whitecell.umpire.verbs.take_back import TakeBack
from whitecell.umpire.verbs.verb import FromFiles, request_of

Fields = Annotated[list[str] | None, typer.Argument(metavar="FIELDS", hidden=True)]


def add_commands(app: typer.Typer) -> None:
    app.command()(new)
    for with_fields in (orders, resolve, event):
        app.command(context_settings=TAKES_FIELDS)(with_fields)


def new(
    file: File,
    scenario: Annotated[
        list[str] | None, typer.Argument(metavar="SCENARIO", help="YAML or JSON, and any rosters.")
    ] = None,
    sample: Annotated[str | None, typer.Option(metavar="GAME", help="Use a sample in place of a scenario.")] = None,
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="The game, for a roster.")] = None,
    no_referee: Annotated[bool, typer.Option("--no-referee", help="The players run the game themselves.")] = False,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="You roll, and type the dice in.")] = False,
    solo: Annotated[str | None, typer.Option(metavar="SIDE", help="Play this side alone, against Whitecell.")] = None,
    automatic: Annotated[list[str] | None, typer.Option(metavar="SIDE", help="A side that Whitecell plays.")] = None,
    options: Options = None,
    house: House = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="For practice only: dice that can be foreseen.")] = None,
) -> None:
    """Start a game in a new file."""
    if not (scenario or sample):
        raise Refusal(
            "Give a scenario or a sample", "Write `whitecell new my.whitecell scenario.yaml`, or use --sample."
        )
    started = SavedGame.new(
        file,
        [*([sample_path(sample)] if sample else []), *files_matching(scenario or ())],
        game=game,
        referee=False if no_referee else None,
        real_dice=real_dice or None,
        options=options_from(options),
        house=house,
        seed=seed,
        solo=solo,
        automatic=automatic or None,
    )
    said = [line.step.text for entry in started.log() for line in entry.lines[1:] if not line.audience.sides]
    status = started.status()
    first = "`report` lists your units" if status.solo else "Each side's first report lists its units"
    show(joined(f"Started {file}. {first}.", bullets(said), status_text(status)))


def resolve(
    context: typer.Context,
    file: File,
    words: Fields = None,
    preview: Annotated[bool, typer.Option("--preview", help="Show what would happen, and change nothing.")] = False,
    dice: TypedDice = None,
    take_back: Annotated[bool, typer.Option("--take-back", help="Take back the last die of a half-done step.")] = False,
    sides: Consenting = None,
    step: Annotated[
        str | None, typer.Option(metavar="ID", help="Do nothing unless this is the step that is open.")
    ] = None,
    hold: Hold = False,
) -> None:
    """Run the next step of a game.

    Some games take more flags, such as how far the clock moves: `status` says so.
    With --preview, --side also shows the report that the side would get.
    """
    seat = Seat.at_file(file, None, sides or ())
    model = seat.supplement().play().step
    fields, typed = in_order(parse_fields(words or [], model, context), model), None if dice is None else numbers(dice)
    if take_back and (preview or typed):
        raise Refusal("--take-back is used alone", "Type the right die afterwards.")
    status = seat.status()
    request = request_of(
        Resolve, {"fields": FromFiles(fields), "dice": typed, "step": step or status.step, "hold": hold}
    )
    if preview:
        seen = seat.preview(request)
        shown = [find(side, seen.outcome.status.sides, "a side in this game") for side in sides or ()]
        reports = (report_text(report) for report in seen.reports if report.side in shown)
        show(joined("PREVIEW. Nothing is saved or released.", outcome_text(seen.outcome, ahead=False), *reports))
    elif take_back:
        show_outcome(seat, seat.do(TakeBack()))
    elif status.wanted and not typed and at_terminal():
        show_outcome(seat, Outcome((), (), status))
    else:
        show_outcome(seat, sent(seat, request))


def event(
    context: typer.Context,
    file: File,
    words: Annotated[list[str] | None, typer.Argument(metavar="EVENT FIELDS", hidden=True)] = None,
    side: Side = None,
    dice: TypedDice = None,
    hold: Hold = False,
) -> None:
    """Enter something that has happened in mid-turn.

    \b
    Enter one:                whitecell event FILE EVENT UNIT --FIELD VALUE
    List the game's events:   whitecell event FILE
    """
    seat = Seat.at_file(file, side)
    events = seat.supplement().play().events
    if not words:
        show(listing(events))
        return
    name = find(words[0], events, "an event of this game")
    fields = in_order(parse_fields(words[1:], events[name], context), events[name])
    given = {"name": name, "fields": FromFiles(fields), "dice": None if dice is None else numbers(dice), "hold": hold}
    before = seat.status()
    show_outcome(seat, sent(seat, request_of(Event, given)), before)
