"""The arguments that the commands on a saved game share, and how their outcomes are shown."""

from pathlib import Path
from typing import Annotated

import typer

from whitecell.cli.terminal import at_terminal, prompt_for, show
from whitecell.reports.progress import outcome_text
from whitecell.umpire.outcome import Outcome
from whitecell.umpire.saved_game import SavedGame
from whitecell.umpire.status import Status

File = Annotated[Path, typer.Argument(metavar="FILE", help="The game file.", readable=False)]
Side = Annotated[str | None, typer.Option(metavar="NAME", help="The side.")]
Consenting = Annotated[
    list[str] | None, typer.Option("--side", metavar="NAME", help="With no referee: a side that consents, or all.")
]
Hold = Annotated[bool, typer.Option("--hold", help="Keep the reports as drafts until you release them.")]


def show_outcome(game: SavedGame, outcome: Outcome, before: Status | None = None) -> None:
    """At a terminal, first ask for any dice that the step waits for. Each is saved as it is typed.

    The turn summary is left out if it is as it was `before`.
    """
    while outcome.status.wanted and at_terminal():
        number = prompt_for(outcome.status.wanted)
        outcome = game.take_back() if number is None else game.resolve(dice=[number])
    same = before is not None and (before.time, before.board) == (outcome.status.time, outcome.status.board)
    show(outcome_text(outcome, board=bool(outcome.lines) and not (same or outcome.status.wanted)))
