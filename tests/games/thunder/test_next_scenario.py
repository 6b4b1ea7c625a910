"""A scenario that is exported from a campaign has the same future as the campaign."""

import pytest

from tests.games.thunder.conftest import FLEET
from tests.suite.random_play import peek
from whitecell import Refusal, SavedGame
from whitecell.games.thunder.play.world import world_at
from whitecell.games.thunder.rules.globe import miles
from whitecell.games.thunder.times import HOUR
from whitecell.render.exports import exported
from whitecell.umpire.samples import sample_path


def started_from(game, folder):
    (name,) = (name for name in exported(game.seat()) if name.endswith("scenario.yaml"))
    (folder / "next.yaml").write_bytes(exported(game.seat())[name])
    return SavedGame.new(folder / "next", folder / "next.yaml", seed=1)


def future_of(game):
    def worlds(state):
        return [{each.name: each for each in world_at(state, state.now + hours * HOUR)} for hours in range(0, 500, 7)]

    return peek(game, lambda now: worlds(now.state))


def assert_same_future(game, folder):
    for was, now in zip(future_of(game), future_of(started_from(game, folder)), strict=True):
        assert was.keys() == now.keys()
        for name, thing in was.items():
            assert miles(thing.point, now[name].point) < 0.5, name
            assert (thing.bands, thing.lies_low) == (now[name].bands, now[name].lies_low)


@pytest.mark.parametrize("hours", [0, 5, 30, 210])
def test_routes_patrols_dated_changes_and_hiding_are_kept(tmp_path, hours):
    game = SavedGame.new(tmp_path / "g", sample_path("thunder/tanker-war"), seed=1)
    game.event("lie-low", {"name": "Coastal Brigade"})
    game.event("move", {"name": "Tankers", "stop": True, "start": "2000-03-07 15:00"})
    for what, day in (("appears", 7), ("goes", 8), ("goes", 16), ("appears", 18)):
        game.event("change", {"name": "Boats", "what": what, "at": f"2000-03-{day:02}"})
    game.resolve({"hours": hours})
    assert_same_future(game, tmp_path)


def test_an_object_with_its_formations_name_keeps_its_own_route(campaign, tmp_path):
    places = {"Fleet": "0N 0E", "Screen": "0.1N 0E", "Tender": "0.3N 0E"}
    game = campaign(
        objects=[f"{name}, class large ship, position {at}, formation Fleet" for name, at in places.items()]
    )
    game.event("move", {"name": "Fleet", "to": ["0N 3W"], "knots": 5})
    game.event("move", {"name": "Tender", "stop": True})
    game.resolve({"hours": 5})
    assert_same_future(game, tmp_path)


def test_a_made_up_island_is_kept_and_is_hidden_with_its_area(campaign, tmp_path):
    area = {"name": "Isle", "position": "0N 0E", "radius": 9, "secret": True, "coast": ["0N 0E", "0.1N 0E", "0N 0.1E"]}
    game = campaign(FLEET, areas=[area])
    assert game.view().islands == started_from(game, tmp_path).view().islands == (((0, 0), (0.1, 0), (0, 0.1)),)
    assert game.view("Blue").islands == ()
    with pytest.raises(Refusal, match="three points"):
        campaign(areas=[area | {"coast": ["0N 0E"]}])
