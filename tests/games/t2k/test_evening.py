"""What a referee does behind the screen, between the rulings."""

import pytest

from whitecell import SavedGame, ask

RADAR = "Radar, side Blue, kind installation, asset 5, search radar"
POST = "Post, side Blue, kind vehicle, elint 1, asset 5, listen"


@pytest.fixture
def scene(tmp_path):
    return lambda *units: SavedGame.new(tmp_path / "scene", {"game": "t2k", "units": units}, seed=1)


def rolls(game, minutes, dice):
    outcome = game.resolve({"minutes": minutes}, dice=dice)
    assert outcome.status.wanted is None
    return [line.step.text for line in outcome.lines if line.origin]


def test_six_empty_hours_take_one_die_for_each_duty(scene):
    assert len(rolls(scene(RADAR, POST), 360, [1, 1])) == 2


def test_st2_a_radar_sweeps_in_every_phase_as_minutes_pass_until_it_finds(scene):
    made = rolls(scene(RADAR, "Jet, aspect side"), 30, [11, 11, 10])  # Average is 5 x 2
    assert "minute 0 (Blue may roll): 11" in made[0]
    assert "minute 0, phase 3 (behind the screen): 10. Jet needs 10, success" in made[2]


def test_st2_a_target_that_flares_put_beyond_finding_is_sought_again_when_they_burn_out(scene):
    game = scene("Eye, side Blue, asset 5, search flir", "Jet, aspect side, ir stealth 4")  # 2L, and 2L for flares
    game.event("flares", {"unit": "Jet", "phases": 5, "dropped_from": 100})
    assert "phase 6 (behind the screen): 2. Jet needs 2, success" in rolls(game, 1, [1, 2])[1]


def test_st14_ecm_0_is_rolled_afresh_against_each_sweep_and_its_owner_is_none_the_wiser(scene):
    game = scene(RADAR, "Jet, side Red, aspect side, incidental shaped, asset 8, jam")
    made = rolls(game, 1, [8, 10, 9, 10])
    assert "Jet needs 9, failure" in made[1]
    assert "Jet needs 10, success" in made[3]
    assert game.view("Red").own[0].ecm_up


def test_st21_the_referee_throws_the_retries_and_the_player_the_roll_to_hold(scene):
    made = rolls(scene(POST, "Site, aspect front, asset 1, search radar"), 11, [1, 11, 10, 10])
    listening = [each.partition(":")[0] for each in made if each.startswith("Post")]
    assert listening == [
        "Post, listening, minute 0 (Blue may roll)",
        "Post, listening, minute 1 (behind the screen)",
        "Post, listening, minute 11 (Blue may roll)",
    ]


def test_a_listening_post_is_told_when():
    # Contact is made at once 19 times in 20, and the first try at the code is 55%: 52% by 0:10.
    # Each roll to hold fails 1 time in 20. 0.95 ** 13 is over a half and 0.95 ** 14 under, and the 14th is at 2:20.
    headline = ask("t2k", "listen", {"hours": 6, "elint": 3, "asset": 12, "code": "encryption"}).headline
    assert headline.endswith("As likely as not, the code is broken by 0:10 and contact has lapsed by 2:21")
