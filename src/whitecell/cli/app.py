"""Assembling the commands. Only those that the words can reach are built, which keeps a question quick."""

from collections.abc import Sequence
from typing import Annotated

import typer

from whitecell.cli.questions import game_app
from whitecell.names import match
from whitecell.umpire.registry import game_named, game_names

_HELP = """An umpire for electronic warfare, stealth and reconnaissance in tabletop wargames.

\b
Ask for a ruling:  whitecell sf3d shot --base 8 --ecm 1
Watch a game:      whitecell demo
Umpire your own:   whitecell new my.whitecell --sample sf3d
"""
_HELP_FLAGS = {"help_option_names": ["--help", "-h"]}


def app_for(words: Sequence[str]) -> typer.Typer:
    app = typer.Typer(help=_HELP, rich_markup_mode=None, add_completion=False, context_settings=_HELP_FLAGS)
    app.callback()(_options)
    if words and words[0] in game_names():
        app.add_typer(game_app(game_named(words[0]), words[1] if len(words) > 1 else ""))
        return app
    from whitecell.cli import deciding, playing, reading, reference

    for module in (reference, playing, reading, deciding):
        module.add_commands(app)
    if not words or words[0] not in [
        command.name or getattr(command.callback, "__name__", "") for command in app.registered_commands
    ]:
        for name in game_names():
            app.add_typer(game_app(game_named(name), ""))
    return app


def spelt_out(words: Sequence[str]) -> list[str]:
    """A command with nothing after it asks for help, and --dice with nothing after it asks to be prompted."""
    spelt = [(match(word, game_names()) or word) if index == 0 else word for index, word in enumerate(words)]
    if not spelt or (len(spelt) == 1 and spelt[0] in game_names()):
        return [*spelt, "--help"]
    following = [*spelt[1:], "--"]
    return [
        "--dice=" if word == "--dice" and after.startswith("--") else word
        for word, after in zip(spelt, following, strict=True)
    ]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"whitecell {version('whitecell')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass
