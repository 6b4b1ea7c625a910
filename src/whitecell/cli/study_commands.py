"""`whitecell aid` and `whitecell study`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from whitecell.cli.fields import AsCsv, AsJson, Figures, House, Options, Picture, Vary, options_from
from whitecell.cli.reference import GameName
from whitecell.cli.terminal import named_as, show, write_text
from whitecell.refusal import Refusal
from whitecell.render.text import block_text, joined, wide_grid_text, wrapped


def add_commands(app: typer.Typer) -> None:
    for command in (aid, study):
        app.command()(command)


def aid(
    game: GameName,
    options: Options = None,
    house: House = None,
    page: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Save it as a page to print.")] = None,
) -> None:
    """Make a player aid: a game's tables, under your options and house rules."""
    from whitecell.study.player_aid import player_aid

    made = player_aid(game, options=options_from(options), house=house)
    if page:
        from whitecell.pages.drawing import player_aid_file

        write_text(named_as(page, ".html"), player_aid_file(made))
        show(f"The player aid is in {page}. Open it in a browser, and print it.")
        return
    tables = []
    for table in made.tables:
        grid, across = table.grid, f"Across: {table.across}" if table.across else ""
        body = wide_grid_text(replace(grid, heading="")) if grid.rows else ""
        lines = (wrapped(grid.heading), across, body, wrapped(table.note), wrapped(table.sources))
        tables.append("\n".join(filter(None, lines)))
    show(joined(f"{made.title}: player aid\n{wrapped(made.options)}".rstrip(), *tables, wrapped(made.foot)))


def study(
    scenario: Annotated[
        list[str],
        typer.Argument(metavar="SCENARIO", help="A game, for its sample, or files: a scenario and its moves."),
    ],
    vary: Vary = None,
    plays: Annotated[int, typer.Option(metavar="N", help="How many times each case is played.")] = 400,
    seed: Annotated[int, typer.Option(metavar="N", help="The same N gives the same result.")] = 1,
    options: Options = None,
    house: House = None,
    figures: Figures = None,
    picture: Picture = None,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="How many processes to use. By default, one for each core.")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    template: Annotated[bool, typer.Option("--template", help="Print a sample's moves, to save and edit.")] = False,
) -> None:
    """Play a scenario many times, and compare options or plans."""
    from whitecell.cli.comparison import Output, progress_bar, varied
    from whitecell.render.charts import chart_text
    from whitecell.study.design import sample_plan
    from whitecell.study.simulation import simulate

    if template:
        show(sample_plan(scenario[0]).read_text(encoding="utf-8").rstrip())
        return
    if scheduler and workers:
        raise Refusal("A cluster has its own workers", "Leave out --workers or --scheduler.")
    output = Output.checked(figures, as_csv, as_json, picture)
    gc.enable()  # this command can run for minutes
    with _without_logging(), progress_bar("Playing") as progress:
        found = simulate(
            [*scenario],
            vary=varied(vary) if vary else None,
            plays=plays,
            seed=seed,
            options=options_from(options),
            house=house,
            workers=workers,
            scheduler=scheduler,
            progress=progress,
            early=lambda so_far: so_far.charts(output.figures) if picture else so_far.shown(output.figures),
        )

    def text() -> str:
        names, drawn = output.figures, len(found.cases.axes) < 3
        notes = (found.meanings(names), [*found.notes, *([] if names else found.left_out("--show can also give"))])
        return joined(
            wrapped(found.heading),
            *map(block_text, found.grids(names)),
            *map(chart_text, found.charts(names)[:1] if drawn else ()),
            *("\n".join(map(wrapped, lines)) for lines in notes),
        )

    output.give(found, text)


@contextmanager
def _without_logging() -> Iterator[None]:
    """Dask logs a traceback for a lost connection, which is refused in plain words."""
    import logging

    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
