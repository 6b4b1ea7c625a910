"""What a team writes in its mail, and what the umpire reads at the desk."""

import re

import pytest

from tests.games.thunder.conftest import FLEET
from tests.games.thunder.test_campaign import looked, request
from tests.table import latest
from whitecell import Refusal


def told(game, *target, **fields):
    request(game, *target, **fields)
    return " ".join(latest(game, "Blue").split())


@pytest.mark.parametrize(
    ("fields", "title"),
    [
        ({"target": "0, 0, ships"}, "ships at 0.000N 0.000E"),
        ({"target": "0, 0, subs, tanks", "objectives": "ports"}, "subs, tanks and ports at 0.000N 0.000E"),
        ({"target": "Tripoli, Libya, ships and aircraft"}, "ships and aircraft at Tripoli, Libya"),
        ({"target": "Tripoli, Libya"}, "everything at Tripoli, Libya"),
    ],
)
def test_objectives_may_follow_the_target(campaign, fields, title):
    assert f"is opened: {title}." in request(campaign(), **fields)


def test_an_area_keeps_a_name_that_ends_like_an_objective(campaign):
    game = campaign(areas=[{"name": "Kessa, port", "position": "0, 0", "radius": 9}])
    assert "To be reported, within 9 miles: everything." in told(game, "Kessa, port")


def test_gt4_objectives_joined_by_and_count_as_two(campaign):
    # The pass is at 10:30. A spot takes 6 to 36 hours, and the second objective 2 more.
    assert "Expect it 1 Jan 18:30 to 3 Jan 00:30" in request(campaign(), objectives="destroyers and runways")


def test_gt3_an_objective_can_name_the_band(campaign):
    game = campaign([*FLEET, "Mercury, side Blue, station 0N 0E"])
    assert "Bands: radar." in told(game, objectives="air defense radars", using="Mercury")
    assert "Bands" not in told(game, objectives="radars")
    assert "Bands: VHF." in told(game, objectives="radars", using="signals", bands="VHF")
    with pytest.raises(Refusal, match="needs a band"):
        request(game, objectives="ships", using="Mercury")


def test_gt29_a_strategic_uav_uses_its_radar_unless_told_otherwise(campaign):
    game = campaign(uavs=["Global Hawk, side Blue, base 0N 0E", "Pioneer, side Blue"])
    assert "Sensor: radar." in told(game, using="Global Hawk")
    assert "Sensor: photo." in told(game, using="Global Hawk", sensor="photo")
    with pytest.raises(Refusal, match="sensor is not chosen"):
        request(game, using="Pioneer")


def test_towns_of_one_name_in_one_country_need_a_position(campaign):
    with pytest.raises(Refusal, match="Give its position instead"):
        request(campaign(), "Fuzhou")


@pytest.mark.parametrize(
    ("event", "fields"),
    [
        ("urgent", {}),
        ("urgent", {"mission": "it"}),
        ("request", {"target": "0,0", "using": "radar"}),
    ],
)
def test_a_team_is_not_sent_to_the_umpires_commands(campaign, event, fields):
    with pytest.raises(Refusal) as refused:
        campaign().event(event, fields, side="Blue")
    assert not re.search("--side|FILE", str(refused.value))


def test_the_map_in_words_lists_what_is_nearest(campaign):
    game = campaign(objects=[f"Ship {n}, class large ship, position 0N {n / 100}E" for n in range(23)])
    words = looked(game, "map", centre="0N 0.22E", radius=50)
    assert re.findall(r"Ship (\d+)", words) == [str(n) for n in range(22, 2, -1)]
    assert "And 3 more true objects" in words
    request(game, radius=0.1)
    game.resolve({"days": 3})
    assert re.search(r"Sighting at 0.000N 0.000E: 1 x large ship", looked(game, "map", "Blue"))
    assert "Ship" not in looked(game, "map", "Blue")
