"""A place is never guessed. Positions of towns are from an atlas, and need only be near."""

import pytest

from tests.games.thunder.test_campaign import request
from whitecell import Refusal
from whitecell.games.thunder.places import place_of
from whitecell.games.thunder.rules.globe import Point, miles


@pytest.mark.parametrize(
    "text",
    [
        "-33.5, 70.25",
        "-33.5 70.25",
        "(-33.5, 70.25)",
        "33.5S 70.25E",
        "s33.5 e70.25",
        "33°30'S, 70°15'00\"E",
        "70.25E 33.5S",
        "3330S07015E",
        "3330 S 07015 E",
        "S333000 E0701500",
        "-33,5; 70,25",
        "33-30S 070-15E",
        "33-30.0 S, 070-15.0 E",
        "S33-30-00 E070-15-00",
        "3330.0S 07015.0E",
        "333000S0701500E",
        "333000.0S/0701500.0E",
        "3330S 7015E",
        "33 30 00 S 070 15 00 E",
        "33.30.00S 070.15.00E",
        "33d30mS 70d15mE",
        "Lat 33 30 South, Long 70 15 East",
        "33,5S 70,25E",
    ],
)
def test_a_position_as_people_type_it(text):
    assert place_of(text, {}, ()).point == (-33.5, 70.25)


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("38S MB 44 84", (33.3, 44.4)),
        ("38smb4484", (33.3, 44.4)),
        ("38 S MB 44000 84000", (33.3, 44.4)),
        ("4QFJ 12345 67890", (21.41, -157.92)),
        ("St Petersburg", (59.94, 30.31)),
        ("St. Petersburg", (59.94, 30.31)),
        ("Saint Petersburg, Florida", (27.77, -82.68)),
        ("Odessa, Ukraine", (46.48, 30.73)),
        ("Alexandria", (31.2, 29.92)),
        ("Odesa", (46.48, 30.73)),
        ("Odessa, TX", (31.85, -102.37)),
        ("London", (51.51, -0.13)),
        ("Bombay", (19.07, 72.88)),
        ("Singapore", (1.29, 103.85)),
        ("Ft Worth", (32.73, -97.32)),
        ("Kiev", (50.45, 30.52)),
        ("Tripoli, Libya", (32.89, 13.19)),
        ("sao paulo", (-23.55, -46.64)),
    ],
)
def test_a_grid_reference_or_a_town(text, point):
    assert miles(place_of(text, {}, ()).point, Point(*point)) < 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Tripoli", "Libya.*Lebanon"),
        ("Odessa", "Odesa, Ukraine.*Odessa, TX"),
        ("York", "York, United Kingdom"),
        ("Stanley", "Falkland"),
        ("Syracuse", "Siracusa"),
        ("Calcutta", "Kolkata"),
        ("Strait of Hormoz", "Did you mean Strait of Hormuz"),
        ("50 m SE of Jask", "unit"),
        ("50 nm NS of Jask", "not a direction"),
        ("Al Udeid, Japan", "not a known place"),
        ("33-61S 070-15E", "under 60"),
        ("California", "or a state"),
        ("40R DR 21000 012", "same number of digits"),
        ("40RDR2100 012345", "same number of digits"),
        ("40R DR 21 00 00 12", "same number of digits"),
        ("40R DR 210000 012000", "up to 5"),
        ("40R AR 0100 0120", "not a square"),  # 99 km too far west to be in zone 40
        ("40R JR 2100 0120", "not a square"),
        ("40I DR 2100 0120", "not a square"),
        ("61R DR 2100 0120", "not a square"),
        ("38TMB4484", "MGRS"),
        ("38SMB448", "MGRS"),
        ("95, 10", "off the globe"),
        ("10N 20S", "N or S"),
        ("10 61N 20E", "under 60"),
        ("(33.5); (70.25)", "not a known place"),
        ("Xyzzy", "not a known place"),
    ],
)
def test_a_place_is_never_guessed(text, cause):
    with pytest.raises(Refusal, match=cause):
        place_of(text, {}, ())


def test_a_namesake_is_taken_if_it_is_near_a_place_that_the_team_knows(campaign):
    game = campaign(areas=["Crimea, position 45N 34E, radius 90"])
    assert "at Odesa, Ukraine" in request(game, "Odessa")


def test_a_team_knows_the_targets_of_its_own_missions_and_no_one_elses(campaign):
    game = campaign(areas=["Depot, position 46N 31E, radius 9, secret"])
    request(game, "Sevastopol", side="Red")
    game.event("authorise", {"mission": 1}, side="Red")
    game.resolve({"days": 9})
    assert not game.view("Red").dockets
    assert "at Odesa, Ukraine" in request(game, "Odessa", side="Red")
    with pytest.raises(Refusal, match="could be Odesa"):
        request(game, "Odessa")
    with pytest.raises(Refusal, match="could be Odesa"):
        game.event("request", {"target": "Odessa", "team": "Blue"})


def test_the_best_known_is_not_taken_over_one_that_is_near(campaign):
    with pytest.raises(Refusal, match=r"Russia.*St\. Petersburg, FL"):
        request(campaign(areas=["Tampa, radius 20"]), "St Petersburg")


@pytest.mark.parametrize(
    ("text", "point", "within", "radii"),
    [
        ("the Straits of Hormuz", (26.6, 56.4), 20, (20, 60)),
        ("Persian Gulf", (26.9, 51.6), 60, (200, 350)),
        ("Gulf of Oman", (24.7, 58.5), 60, (100, 250)),
        ("Bering Sea", (58, -178), 250, (400, 900)),
        ("Suez Canal", (30.6, 32.3), 15, (40, 60)),
        ("Kharg Island", (29.25, 50.32), 2, (3, 10)),
        ("Diego Garcia", (-7.31, 72.41), 5, (5, 20)),
        ("Crete", (35.2, 24.9), 25, (60, 100)),
        ("Lebanon", (33.9, 35.9), 20, (40, 90)),
        ("North Korea", (40.1, 127.2), 50, (150, 300)),
        ("UAE", (24, 54.3), 50, (100, 220)),
        ("Al Udeid", (25.12, 51.32), 2, None),
        ("Al Dhafra air base", (24.25, 54.55), 2, None),
        ("Incirlik", (37, 35.43), 2, None),
        ("OIKB", (27.22, 56.38), 2, None),
        ("Bushehr airfield, Iran", (28.94, 50.83), 2, None),
        ("RAF Lakenheath", (52.41, 0.56), 2, None),
        ("port of Chabahar", (25.29, 60.64), 3, None),
        ("the waters off Jask", (25.64, 57.77), 2, None),
        ("Busan, ROK", (35.1, 129.03), 6, None),
        # A degree of a great circle is 69.09 miles, 60.04 nautical miles and 111.2 km.
        ("60 nm due north of 10N 20E", (11, 20), 0.1, None),
        ("111.2km W of 0, 0", (0, -1), 0.1, None),
        ("69.1 miles bearing 180 from 10N 20E", (9, 20), 0.1, None),
        ("50 nm south-east of Jask", (25.06, 58.43), 2, None),
        ("fifty nm SE Jask", (25.06, 58.43), 2, None),
        ("1,112 km S of 10N 20E", (0, 20), 0.5, None),
        ("Long Island, NY", (40.8, -73.1), 10, (40, 70)),
    ],
)
def test_a_place_in_a_players_words(text, point, within, radii):
    place = place_of(text, {}, ())
    assert miles(place.point, Point(*point)) < within
    assert radii[0] <= place.radius <= radii[1] if radii else place.radius is None


@pytest.mark.parametrize(
    ("text", "point", "within"),
    [
        ("Wake", (19.3, 166.6), 10),
        ("Midway Island", (28.2, -177.4), 10),
        ("the Channel", (50, -2), 60),
        ("Channel Islands", (49.4, -2.3), 20),
        ("Rota, Spain", (36.6, -6.4), 10),
        ("Rota Island", (14.15, 145.2), 10),
        ("Trinidad", (10.4, -61.3), 20),
    ],
)
def test_an_island_or_a_water_is_not_taken_for_its_namesake(text, point, within):
    assert miles(place_of(text, {}, ()).point, Point(*point)) < within


@pytest.mark.parametrize(
    ("text", "why"),
    [("Rota", "Rota, Spain"), ("Midway", "Midway Islands"), ("Atlantic", "South Atlantic"), ("Florida", "a state")],
)
def test_an_obscure_namesake_is_not_guessed(text, why):
    with pytest.raises(Refusal, match=why):
        place_of(text, {}, ())


def test_sinai_is_known_and_the_gulf_is_the_one_near_a_known_place():
    assert place_of("the Sinai", {}, ()).name == "Sinai"
    assert place_of("the Gulf", {"Base": place_of("Dubai", {}, ())}, ()).name == "Persian Gulf"
    with pytest.raises(Refusal, match=r"could be .*Gulf of Mexico"):
        place_of("the Gulf", {}, ())


def test_an_airfield_near_a_known_place_comes_before_towns_that_are_all_far_away():
    found = place_of("Mount Pleasant", {"Base": place_of("51.7S 57.9W", {}, ())}, ())
    assert found.name == "Mount Pleasant Airport"
    with pytest.raises(Refusal, match="could be Mount Pleasant, SC"):
        place_of("Mount Pleasant", {}, ())
