"""Assembling the commands. Only those that the words can reach are built, which keeps a question quick."""

import re
from collections import deque
from collections.abc import Sequence
from typing import Annotated

import typer

from whitecell.cli.command_list import CommandsByPurpose
from whitecell.cli.questions import game_app
from whitecell.names import quoted, suggest
from whitecell.refusal import Refusal
from whitecell.umpire.registry import game_named, game_names

_HELP = """An umpire for electronic warfare, stealth and reconnaissance in tabletop wargames.

\b
Ask for a ruling:  whitecell GAME, which lists its questions
Use a browser:     whitecell serve
Watch a game:      whitecell demo
Umpire your own:   whitecell new my.whitecell --sample GAME
Play alone:        whitecell new my.whitecell --sample GAME --solo SIDE
"""
_HELP_FLAGS = {"help_option_names": ["--help", "-h"]}


def app_for(words: Sequence[str]) -> typer.Typer:
    asking = bool(words) and words[0] in game_names()
    app = typer.Typer(
        cls=CommandsByPurpose,
        help=_HELP,
        rich_markup_mode=None,
        add_completion=not asking,
        context_settings=_HELP_FLAGS,
    )
    app.callback()(_options)
    if asking:
        app.add_typer(game_app(game_named(words[0]), words[1] if len(words) > 1 else ""))
        return app
    from whitecell.cli import (
        mail_commands,
        override,
        play_commands,
        read_commands,
        reference,
        serve,
        study_commands,
        verbs,
    )

    for module in (serve, reference, study_commands, play_commands, read_commands, verbs, override, mail_commands):
        module.add_commands(app)
    commands = [command.name or getattr(command.callback, "__name__", "") for command in app.registered_commands]
    if not words or words[0] not in commands:
        _require_command(words, commands)
        for name in game_names():
            app.add_typer(game_app(game_named(name), ""))
    return app


def spelt_out(words: Sequence[str]) -> list[str]:
    """The words as the parser wants them. A command with nothing after it asks for help."""
    first = words[0].casefold() if words else ""
    named = 2 if first in game_names() else 1
    if len(words) < named:
        return [*map(str.casefold, words), "--help"]
    spelt, rest = [word.casefold() for word in words[:named]], deque(words[named:])
    while rest:
        spelt.append(rest.popleft())
        if spelt[-1] == "--dice":  # with no numbers, the user is asked for them
            faces = [rest.popleft()] if rest and not rest[0].startswith("--") else []
            while rest and re.fullmatch(r"[\d,]+", rest[0]):
                faces.append(rest.popleft())
            spelt[-1] = f"--dice={','.join(faces)}"
    return spelt


def _require_command(words: Sequence[str], commands: Sequence[str]) -> None:
    if not words or words[0].startswith("-"):
        return
    games = [name for name in game_names() if any(each.name == words[0] for each in game_named(name).questions)]
    advice = suggest(words[0], [*commands, *game_names()])
    if games:
        advice = f"Name its game first, as in `whitecell {games[0]} {words[0]}`."
    elif len(words) > 1 and words[1] in commands:
        advice = f"The command comes first, as in `whitecell {words[1]} FILE`."
    raise Refusal(f"{quoted(words[0])} is not a command", advice)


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
