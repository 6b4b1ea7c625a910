"""The scenarios that come with each game."""

from pathlib import Path

from whitecell.names import find
from whitecell.umpire.registry import game_named


def sample_path(name: str) -> Path:
    """`name` is GAME/SAMPLE, or a game's name for its first sample."""
    game = game_named(name.partition("/")[0])
    samples = {f"{game.name}/{path.parent.name}": path for path in sorted(game.folder.glob("samples/*/scenario.yaml"))}
    return samples[find(name, samples, "a sample")] if "/" in name else next(iter(samples.values()))
