import json
import re
from random import Random

import pytest

from tests.suite.random_play import calls, start
from whitecell import Refusal, SavedGame


def renamed(game, tmp_path, name):
    """The game's trial scenario, with this for its title and for its first side."""
    side = start(game.name, tmp_path / "plain", 1).status().sides[0]
    scenario = json.dumps(game.trials().scenario(Random(1)) | {"title": side})
    return json.loads(re.sub(rf"\b{side}\b", lambda _: json.dumps(name)[1:-1], scenario))


@pytest.mark.parametrize("escape", ["\x1b[2J", "\x9b2J", "\x1b]0;x\x07", "\b"])
def test_a_name_cannot_carry_a_terminal_escape(game, tmp_path, escape):
    with pytest.raises(Refusal, match="control character") as refusal:
        SavedGame.new(tmp_path / "a", renamed(game, tmp_path, f"A{escape}"))
    assert str(refusal.value).isprintable()


def test_a_name_that_looks_like_a_path_makes_no_file(game, tmp_path):
    folder = tmp_path / "one" / "two"
    folder.mkdir(parents=True)
    try:
        played = SavedGame.new(folder / "a", renamed(game, tmp_path, "../../x"), seed=1)
    except Refusal:  # a game may keep the slash for itself, and so the side keeps its own name
        played = start(game.name, folder / "a", 1, title="../../x")
    for call in calls(played, 1, steps=2):
        call.on(played)
    made = [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()]
    assert len(made) > 2
    assert all(re.fullmatch(r"plain|one/two/a(\.backups/[-\da-f]+\.whitecell)?", path) for path in made)
