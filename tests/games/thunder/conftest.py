import pytest

from whitecell import SavedGame

FLEET = ["KH-12, side Blue, orbit 1, elevation 1", "Arkon, side Red, orbit 1, elevation 1"]
WORLD = ["Secret name, side Red, class large ship, type cruiser, count 2, position 0.01N 0.01E"]
SOUND = {"breakdowns": {"severity": ["out"], "out_days": 0}}


@pytest.fixture
def campaign(tmp_path):
    """By default failures do no harm, and the first week's are behind it."""

    def start(satellites=FLEET, objects=WORLD, begun=True, **more):
        scenario = {"game": "thunder", "satellites": satellites, "objects": objects, "tables": SOUND}
        game = SavedGame.new(tmp_path / f"g{len(list(tmp_path.iterdir()))}", scenario | more, seed=1)
        if begun:
            game.resolve({"hours": 1})
        return game

    return start
