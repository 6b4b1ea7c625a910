"""Corners of the rules that the worked cases do not reach."""

import pytest

from whitecell import SavedGame, ask

SHOT = {"seeker": "radar", "turns": 1, "aspect": "side", "asset": 5, "crew_asset": 10}


def test_st18_nobody_rolls_to_counter_ecm_without_eccm_or_eccm_without_ecm():
    for fields in ({"ecm": 1, "ecm_up": True}, {"eccm": 1}):
        assert "Counter-jamming" not in repr(ask("t2k", "engage", SHOT | fields))
    assert "Counter-jamming" in repr(ask("t2k", "engage", SHOT | {"ecm": 1, "ecm_up": True, "eccm": 1}))


def test_st1_a_roll_of_just_the_number_needed_is_a_plain_success():
    said = repr(ask("t2k", "detect", {"sensor": "radar", "stealth": 0, "asset": 5}, dice=[10]))
    assert "10 against 10, success" in said
    assert "as a 10 always is" not in said


@pytest.mark.parametrize(("flares_from", "needs"), [(250, 5), (251, 10)])
def test_st19_in_a_scene_only_low_flares_dazzle_an_eye_on_the_ground(tmp_path, flares_from, needs):
    """Average is twice the asset of 5, and one level harder is the asset itself."""
    units = ["Scout, side Blue, kind vehicle, asset 5, search eye", "Jet, stealth 0, aspect side"]
    game = SavedGame.new(tmp_path / "scene", {"game": "t2k", "units": units})
    game.event("flares", {"unit": "Jet", "phases": 2, "dropped_from": flares_from})
    assert f"needs {needs} or under" in game.look("needs", {"unit": "Scout", "target": "Jet", "sensor": "eye"}).headline


def test_st10_a_side_view_does_not_ask_where_the_engine_is():
    fields = {"sensor": "heat", "kind": "vehicle", "ir_stealth": 2, "aspect": "side", "asset": 5}
    assert ask("t2k", "detect", fields).result["needs"] == 10 - 2
