"""The list of commands in `whitecell --help`, sorted by what they are for."""

from typing import Any

from typer.core import TyperGroup

from whitecell.umpire.registry import game_names

_PURPOSES = {
    "Start here": ("serve", "demo", "new", "status"),
    "Ask for a ruling": ("rules", "aid", "study"),
    "Play a game": ("orders", "resolve", "event", "look", "report", "message", "automatic", "agree", "log", "end"),
    "Use real dice": ("dice", "take-back", "correct", "roll-rest"),
    "Put something right": ("rewind", "override", "amend", "fresh-dice"),
    "Play by mail": ("address", "mail", "reply", "release", "deadline", "phrase", "verify", "export"),
    "Make a file to edit": ("sample", "house", "schema"),
}
_THE_REST = "Other commands"


class CommandsByPurpose(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Each command is shown with the whole of its first sentence."""
        purposes = _PURPOSES | {"Ask for a ruling": (*game_names(), *_PURPOSES["Ask for a ruling"])}
        placed = {name for names in purposes.values() for name in names}
        for purpose, names in (purposes | {_THE_REST: tuple(sorted(self.commands.keys() - placed))}).items():
            shown = [name for name in names if name in self.commands]
            if rows := [(name.ljust(10), self.commands[name].get_short_help_str(limit=200)) for name in shown]:
                with formatter.section(purpose):
                    formatter.write_dl(rows)
