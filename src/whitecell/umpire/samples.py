"""The scenarios that come with each game."""

from pathlib import Path

from whitecell.engine.game import Game
from whitecell.names import find
from whitecell.umpire.registry import game_named


def sample_path(name: str) -> Path:
    """`name` is GAME/SAMPLE, or a game's name for its first sample in the alphabet."""
    game = game_named(name.partition("/")[0])
    names = sample_names(game)
    found = find(name, names, "a sample") if "/" in name else names[0]
    return game.folder / "samples" / found.partition("/")[2] / "scenario.yaml"


def sample_names(game: Game) -> list[str]:
    return [f"{game.name}/{path.parent.name}" for path in sorted(game.folder.glob("samples/*/scenario.yaml"))]
