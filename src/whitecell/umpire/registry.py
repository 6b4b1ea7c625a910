"""The games that are installed."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from whitecell.engine.game import Game
from whitecell.names import find


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="whitecell.games")}


def game_names() -> list[str]:
    return sorted(_registered())


def game_named(name: str) -> Game:
    game: Game = _registered()[find(name, game_names(), "a game that Whitecell knows", at=("game",))].load()
    return game
