"""Duties that stand, radios with times, positions, and a clock that runs until there is news."""

import pytest

from whitecell import Refusal, SavedGame, report_text, verify

POST = "Post, side Blue, kind vehicle, elint 3, asset 10, listen"
RADAR = "Radar, side Blue, kind installation, asset 10, search radar, heat, x 0, y 0, radar range 50, optical range 5"


def scene(tmp_path, *units):
    return SavedGame.new(tmp_path / "scene", {"game": "t2k", "units": units}, seed=1)


def hq(**fields):
    return {
        "name": "HQ",
        "kind": "installation",
        "radio": "simple_code",
        "aspect": "front",
        "traffic": "Dawn.",
    } | fields


def news(game):
    return " ".join(" ".join(map(report_text, game.reports("Blue"))).split())


def holders(game):
    return [fix.sensor for contact in game.view("Blue").contacts for fix in contact.fixes]


def test_the_form_and_the_same_orders_keep_a_change_made_by_an_event(tmp_path):
    game = scene(tmp_path, POST)
    game.orders({"units": ["Post, listen, silent"]}, side="Blue")
    game.resolve()
    game.event("duty", {"unit": "Post", "listen": False}, side="Blue")
    game.amend({"units": ["Van, side Blue, kind vehicle, elint 2, asset 9, listen"]}, reason="it arrives")
    for blank in (False, True):
        rows = [line.strip() for line in game.template("Blue", blank=blank).splitlines() if line.startswith("  -")]
        assert rows == ["- Post, silent", "- Van, listen"]
    game.orders(side="Blue", same=True)
    game.resolve()
    assert not game.view("Blue").own[0].duty.listen


def test_an_unchanged_line_does_not_undo_a_later_event(tmp_path):
    game = scene(tmp_path, POST)
    assert game.orders({"units": ["Post, listen"]}, side="Blue").read_back == "No duties change."
    game.event("duty", {"unit": "Post", "break_codes": True}, side="Blue")
    game.resolve()
    assert game.view("Blue").own[0].duty.break_codes


def test_st22_a_radio_is_heard_only_at_its_times_and_the_clock_stops_for_it(tmp_path):
    game = scene(tmp_path, POST, hq(on_air="30-35", on_air_every=60))
    # An empty band, the find at 30, the loss at 40, an empty band again, and the find at 90.
    times = [game.resolve({"until_news": True}, dice=dice).status.time for dice in ([1, 1], [1], [1, 1])]
    assert times == ["Minute 30, phase 2", "Minute 40, phase 2", "Minute 90, phase 2"]
    assert "Minute 30: Post hears Contact 1" in news(game)
    assert "moved on by 30 minutes and 1 phase" in news(game)
    assert verify(game.path).verdict == "consistent"


def test_st24_a_post_told_once_breaks_what_it_finds(tmp_path):
    game = scene(tmp_path, f"{POST}, break codes", hq(on_air=["30 to 300"]))
    # The empty band, the find, then at 40 the contact and a failed try, and at 50 the contact and the 8 that it needs.
    assert game.resolve({"minutes": 55}, dice=[1, 1, 1, 7, 1, 8]).status.wanted is None
    assert "Minute 50: Post breaks the code of Contact 1, after 20 minutes" in news(game)
    assert "Dawn." in news(game)


def test_the_clock_stops_for_the_referees_own_units_only_if_asked(tmp_path):
    picket = "Picket, kind installation, asset 30, search radar"
    game = scene(tmp_path, "Jet, side Blue, stealth 0, aspect side", picket)
    assert game.resolve({"minutes": 5, "until_news": True}, dice=[1]).status.time == "Minute 5, phase 1"
    game.event("aspect", {"unit": "Jet", "aspect": "away"})
    game.event("aspect", {"unit": "Jet", "aspect": "side"})
    step = {"minutes": 5, "until_any_news": True, "openly": True}
    assert game.resolve(step, dice=[1]).status.time == "Minute 5, phase 2"


@pytest.mark.parametrize("stop", [{"until_news": True}, {"until_news_of": "Red"}, {"until_any_news": True}])
def test_the_clock_does_not_stop_for_one_partys_news_in_front_of_another(tmp_path, stop):
    game = scene(tmp_path, "Jet, side Blue, stealth 0, aspect side", "Sam, side Red, kind ship, asset 30, search radar")
    with pytest.raises(Refusal, match=r"Blue .*could tell that another side had news"):
        game.resolve(stop)
    assert game.resolve(stop | {"openly": True}, dice=[1]).status.time == "Minute 0, phase 2"


def test_st12_range_follows_from_positions_for_each_sensor(tmp_path):
    game, held = scene(tmp_path, RADAR, "Jet, stealth 0, x 30, y 40.1"), []
    for x, y in [(30, 40.1), (30, 40), (3, 4), (-6, 0), (0, 51)]:
        game.event("move", {"unit": "Jet", "x": x, "y": y})
        game.resolve(dice=[1, 1])
        held.append(holders(game))
    assert held == [[], ["radar"], ["radar", "heat"], ["radar"], []]
    game.event("move", {"unit": "Jet", "x": 1, "y": 1})
    game.event("aspect", {"unit": "Jet", "aspect": "away"})
    game.resolve(dice=[1, 1])
    assert not holders(game)
    assert "40.1" not in news(game)


def test_st21_elint_has_its_own_range(tmp_path):
    game = scene(tmp_path, f"{POST}, x 0, y 0, elint range 20", hq(x=21, y=0))
    game.resolve({"minutes": 3})
    assert not holders(game)
    game.event("move", {"unit": "HQ", "x": 20, "y": 0})
    game.resolve({"until_news": True})
    assert holders(game) == [None]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"on_air": "dawn"}, "not a spell"),
        ({"on_air": "15-10"}, "does not end after"),
        ({"on_air": "5", "radio": None}, "no radio"),
        ({"x": 3}, "both x and y"),
        ({"break_codes": True, "elint": 2}, "ELINT 3"),
    ],
)
def test_slips_are_refused(tmp_path, fields, cause):
    with pytest.raises(Refusal, match=cause):
        scene(tmp_path, POST, hq(**fields))
