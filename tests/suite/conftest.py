from pathlib import Path

import pytest

from whitecell.umpire.registry import game_named, game_names

GAMES = Path(__file__).parents[1] / "games"


def pytest_generate_tests(metafunc):
    """Registering a game is all that it takes to enrol it in this suite."""
    games = [game_named(name) for name in game_names()]
    if metafunc.definition.get_closest_marker("in_this_repository"):
        games = [game for game in games if (GAMES / game.name).is_dir()]
    if "referee" in metafunc.fixturenames:
        ways = [(game, referee) for game in games for referee in {True, game.play().needs_referee}]
        metafunc.parametrize(("game", "referee"), [pytest.param(*way, id=f"{way[0].name}-{way[1]}") for way in ways])
    elif "game" in metafunc.fixturenames:
        metafunc.parametrize("game", games, ids=[game.name for game in games])
