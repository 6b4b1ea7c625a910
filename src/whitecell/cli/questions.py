"""`whitecell GAME QUESTION`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from whitecell.cli.fields import (
    TAKES_FIELDS,
    AsCsv,
    AsJson,
    Figures,
    House,
    Options,
    Picture,
    TypedDice,
    Vary,
    fields_help,
    options_from,
    parse_fields,
    with_files,
)
from whitecell.cli.terminal import at_terminal, numbers, prompt_for, show, show_json
from whitecell.engine.game import Game, Question
from whitecell.engine.played_dice import OutOfDice
from whitecell.files.model_fields import choices_of, kinds_of, rosters_of
from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.render.answers import answer_text
from whitecell.render.text import joined
from whitecell.umpire.asking import Answer, ask
from whitecell.umpire.house_rules import option_text, read_house


def game_app(game: Game, question: str) -> typer.Typer:
    """The game's questions, or only the one named if there is one of that name."""
    app = typer.Typer(name=game.name, help=_game_help(game), rich_markup_mode=None)
    for each in [each for each in game.questions if each.name == question] or game.questions:
        app.command(each.name, help=_question_help(each), short_help=each.model.__doc__, context_settings=TAKES_FIELDS)(
            _command(game, each)
        )
    return app


def _game_help(game: Game) -> str:
    lines = []
    for name, kind in kinds_of(game.options).items():
        field = game.options.model_fields[name]
        choices = dict.fromkeys([option_text(field.default), *(choices_of(kind) or ["off", "on"])])
        lines += [f"  {name}={'|'.join(choices)}", f"      {field.description or ''}"]
    options = "\n".join(["\b", "Choose with --option. The default comes first:", *lines]) if lines else ""
    return f"Ask about {game.title}.\n\n{options}"


def _question_help(question: Question) -> str:
    files = "YAML or JSON, or a roster in CSV or xlsx" if rosters_of(question.model) else "YAML or JSON"
    bare = f"The {listed(question.bare)} need no flags, in that order. " if question.bare else ""
    return (
        f"{question.model.__doc__}\n\n\b\nFields:\n{fields_help(question.model)}\n\n{bare}"
        "A field that is left out means none of that, unless it is required or shows a default. "
        f"Fields can also come from FILE ({files}), or from standard input with -. Flags override the file."
    )


def _command(game: Game, question: Question) -> Callable[..., None]:
    def command(
        context: typer.Context,
        words: Annotated[list[str] | None, typer.Argument(metavar="FILE --FIELD VALUE", hidden=True)] = None,
        options: Options = None,
        house: House = None,
        roll: Annotated[bool, typer.Option("--roll", help="Roll the dice.")] = False,
        seed: Annotated[int | None, typer.Option(metavar="N", help="Roll, the same way each time for this N.")] = None,
        dice: TypedDice = None,
        vary: Vary = None,
        figures: Figures = None,
        chart: Annotated[bool, typer.Option("--chart", help="With --vary, draw bars in place of the table.")] = False,
        as_csv: AsCsv = False,
        picture: Picture = None,
        as_json: AsJson = False,
    ) -> None:
        parsed = parse_fields(words or [], question.model, context)
        fields = with_files(parsed, question.model, question.bare)
        chosen, tables, typed = options_from(options), read_house(game, house), None if dice is None else numbers(dice)
        if [roll, seed is not None, dice is not None].count(True) > 1:
            raise Refusal("--roll, --seed and --dice are three ways to roll", "Use one.")
        if roll:
            from secrets import randbits

            seed = randbits(256)  # the same for each answer, and each pass if a result from a book is asked for
        if vary:
            from whitecell.cli.comparison import Output, progress_bar, show_comparison, varied
            from whitecell.study.sweep import compare

            output = Output.checked(figures, as_csv, as_json, picture)
            with progress_bar("Answering") as progress:
                how: dict[str, Any] = {"options": chosen, "house": tables, "seed": seed, "dice": typed}
                comparison = compare(game.name, question.name, fields, vary=varied(vary), progress=progress, **how)
            show_comparison(comparison, output, chart)
            return
        if figures or as_csv or chart:
            raise Refusal("--show, --chart and --csv are for a comparison", "Add --vary, as in --vary FIELD=0..5.")
        answer = _prompted(
            lambda typed: ask(game.name, question.name, fields, options=chosen, house=tables, seed=seed, dice=typed),
            typed,
        )
        show_answer(answer, picture, as_json)
        if not (seed is None or answer.rolls or as_json):
            show("\nThere is nothing to roll.")

    if "_WHITECELL_COMPLETE" in os.environ:  # the shell is asking what could come next, so nothing will be run
        from whitecell.cli.tab_completion import offering_fields

        return offering_fields(command, question.model)
    return command


def show_answer(answer: Answer, picture: Path | None, as_json: bool) -> None:
    if picture:
        from whitecell.files.writing import write_files

        if answer.picture is None:
            raise Refusal("There is no picture of this", "Leave out --picture.")
        write_files(picture.parent, {picture.name: answer.picture_file(picture.suffix.lower())})
    if as_json:
        show_json(answer.as_json())
    else:
        show(joined(answer_text(answer), f"The picture is in {picture}" if picture else ""))


def _prompted(answer: Callable[[list[int] | None], Answer], typed: list[int] | None) -> Answer:
    while True:
        try:
            return answer(typed)
        except OutOfDice as stop:
            if not at_terminal():
                raise
            number = prompt_for(stop.wanted)
            typed = (typed or [])[:-1] if number is None else [*(typed or []), number]
