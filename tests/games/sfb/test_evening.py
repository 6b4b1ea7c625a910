"""What players do at the table, between the rulings."""

import pytest

from tests.table import said
from whitecell import Refusal, SavedGame


@pytest.fixture
def game(tmp_path):
    """The cloud runs down column 10 from 1004 to 1016. Ajax needs 6 - 1 + 2 - 4 = 3 to retain lock-on to Talon."""
    units = ["Ajax, side Blue, hex 1001, speed 8", "Talon, side Red, hex 1004, speed 12"]
    scenario = {"game": "sfb", "clouds": ["1010, radius 6"], "units": units, "real_dice": True, "referee": False}
    game = SavedGame.new(tmp_path / "game", scenario, seed=1)
    for side in ("Blue", "Red"):
        game.orders({"units": []}, side=side)
    game.resolve(dice=[3])
    return game


def test_ip5_24_a_sides_move_after_a_shot_is_in_the_next_impulse(game):
    game.event("fire", {"unit": "Talon"}, side="Red")
    moved = game.event("move", {"moves": ["Talon, hex 1005"]}, side="Red", dice=[4])
    assert "Ajax loses lock-on to Talon: the impulse in which the target fired is over" in said(moved)
    assert game.event("move", {"moves": ["Ajax, hex 1002"]}, side="Blue").status.time == "Turn 1, impulse 2"


def test_a_weapon_that_is_removed_as_the_impulse_ends_does_not_stop_the_other_moves(game):
    game.event("launch", {"unit": "Ajax", "target": "Talon", "name": "Drone", "speed": 8}, side="Blue")
    game.event("fire", {"unit": "Talon"}, side="Red")
    told = said(game.event("move", {"moves": ["Drone, hex 1003", "Ajax, hex 1002"]}, side="Blue", dice=[4]))
    assert "Drone is removed" in told
    assert "Ajax is at 1002" in told
    assert "Drone is at" not in told


def test_d6_31_ew_changes_in_mid_turn_within_the_sensor_rating(game):
    # Net ECM goes from 1 to 4, so the shift from 1 to 2.
    assert "the number fell from 3 to 2" in said(game.event("ew", {"unit": "Talon", "ecm": 3}, side="Red", dice=[2]))
    for fields, cause in (({"unit": "Talon", "eccm": 4}, "D6.31"), ({"unit": "Talon"}, "Nothing changes")):
        with pytest.raises(Refusal, match=cause):
            game.event("ew", fields, side="Red")


def test_anyone_may_ask_about_hexes_under_the_battles_cloud(game):
    game.event("ew", {"unit": "Ajax", "eccm": 2}, side="Blue")
    by_hex, by_unit = (game.look("fire", {"firer": firer, "target": "1008"}).result for firer in ("1001", "Ajax"))
    assert (by_hex["range"], by_hex["net_ecm"], by_unit["net_ecm"]) == (7, 5, 3)  # 1004 to 1008
    with pytest.raises(Refusal, match="5001 would be off the map"):
        game.look("fire", {"firer": "Ajax", "target": "5001"})


def test_the_battle_says_what_its_cloud_forbids(game):
    def allowed(action, *involved):
        return game.look("allowed", {"action": action, "involved": involved}).result["allowed"]

    assert (allowed("web", "1003"), allowed("web", "1003", "1004")) == (True, False)
    assert (allowed("lend_ew", "Ajax", "1002"), allowed("lend_ew", "Talon", "1002")) == (True, False)
    with pytest.raises(Refusal, match="the lender and the receiver"):
        allowed("lend_ew", "Ajax")
