import pytest

from whitecell.umpire.registry import game_named, game_names


@pytest.fixture(params=game_names())
def game(request):
    """Registering a game is all that it takes to enrol it in this suite."""
    return game_named(request.param)
