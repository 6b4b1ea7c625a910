"""Orbit 1 passes over 0, 0 at 10:30 each day, and play begins at 01:00. A degree is 69.09 miles, or 60.04 nm."""

from pathlib import Path

import pytest

from tests.games.thunder.conftest import FLEET
from tests.games.thunder.test_campaign import looked, request, state
from tests.suite.random_play import peek
from tests.table import latest, said
from whitecell import Refusal, SavedGame
from whitecell.games.thunder.coordinates import point_in
from whitecell.games.thunder.rules.coasts import on_land
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.umpire.samples import sample_path

SHIP = "Ship, side Red, class large ship, type cruiser, position 0N 0E, formation Pack, notes Zanzibar"
BOAT = "Boat, side Red, class small ship, position 0.1N 0E, formation Pack"


def where(game, at="", name="Ship"):
    rows = game.look("objects", {"at": at}).result["objects"]
    return next((point_in(row["position"]) for row in rows if row["name"] == name), None)


def is_at(point, lat, lon):
    return miles(point, Point(lat, lon)) < 0.1


@pytest.mark.parametrize("speed", [{"knots": 6.004}, {"mph": 6.909}, {"kmh": 11.12}, {"arrive": "2000-01-01 11:00"}])
def test_a_formation_keeps_its_shape_at_any_speed_and_stops_at_the_end(campaign, speed):
    game = campaign(objects=[SHIP, BOAT])
    game.event("move", {"name": "pack", "to": "0.1N 1E"} | speed)
    assert is_at(where(game, "2000-01-01 06:00", "Boat"), 0.1, 0.5)
    assert is_at(where(game, "2000-01-01 06:00"), 0, 0.5)
    assert is_at(where(game, "2000-02-01"), 0, 1)
    assert "moving" in looked(game, "objects", at="2000-01-01 06:00")
    assert "moving" not in looked(game, "objects", at="2000-02-01")


def test_a_patrol_turns_back_across_the_date_line_and_a_past_date_has_its_old_route(campaign):
    game = campaign(objects=["Ship, class large ship, position 0N 179.5E"])
    game.event("move", {"name": "Ship", "to": "0N 179.5W", "knots": 6.004, "patrol": True, "start": "2000-01-02"})
    game.resolve({"to": "2000-01-02 18:00"})
    game.event("move", {"name": "Ship", "stop": True})
    assert is_at(where(game, "2000-01-01 12:00"), 0, 179.5)
    assert is_at(where(game, "2000-01-02 08:00"), 0, -179.7)
    assert is_at(where(game, "2000-01-09"), 0, 179.7)


def test_a_satellite_sees_it_where_it_is_at_the_pass_and_no_step_writes_it(campaign):
    game = campaign(objects=[SHIP.replace("0N 0E", "0N 0.95W")])
    game.event("move", {"name": "Ship", "to": "0N 1.05E", "arrive": "2000-01-01 21:00"})
    request(game)
    before = state(game)["objects"]
    game.resolve({"days": 2}, dice=[1, 6])
    assert "0.000N 0.000E 1 x Red cruiser (large ship), moving" in latest(game, "Blue")
    assert state(game)["objects"] == before
    assert "Zanzibar" not in peek(game, lambda now: str(now.state.delivered.whole()))


def test_the_terminal_takes_places_with_commas_and_a_ship_is_warned_off_land(campaign, whitecell):
    game = campaign(objects=["Ship, class large ship, position 26.5N 52E"])
    ran = whitecell(f'event {game.path} move Ship --to "26.5, 56.4" --to "Muscat, Oman" --knots 20')
    assert (ran.status, "reaches 23." in ran.out) == (0, True)
    assert "crosses land" in said(game.event("move", {"name": "Ship", "to": "Red Sea", "knots": 9}))
    assert "crosses land" not in said(game.event("move", {"name": "Ship", "to": "28N 50.5E", "knots": 9}))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"to": "1N 1E"}, "needs one speed"),
        ({"to": "1N 1E", "knots": 3, "mph": 3}, "needs one speed"),
        ({"to": "1N 1E", "arrive": "1999-01-01"}, "later time to arrive"),
        ({"to": "1N 1E", "knots": 3, "start": "1999-01-01"}, "It is already"),
        ({"to": "0N 0E", "knots": 3}, "already there"),
        ({"name": "Pak", "stop": True}, "Did you mean Pack"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused(campaign, fields, cause):
    with pytest.raises(Refusal, match=cause):
        campaign(objects=[SHIP]).event("move", {"name": "Ship"} | fields)


def test_routes_and_changes_come_from_sheets_and_outlast_exporting_and_importing_the_world(campaign, whitecell):
    game = campaign(objects=[SHIP, BOAT, "Late, class bunker, position 1N 1E"])
    Path("routes.csv").write_text("Name,To,Knots\nShip,0N 1E,6.004\nShip,1N 1E,6.004\n", encoding="utf-8")
    changes = "Name,What,At,Bands\nLate,appears,2000-01-05,\nPack,emits,2000-01-01 02:00,radar\nBoat,goes,2000-01-06,\n"
    Path("changes.csv").write_text(changes, encoding="utf-8")
    assert whitecell(f"event {game.path} routes routes.csv").status == 0
    assert whitecell(f"event {game.path} changes changes.csv").status == 0
    game.resolve({"hours": 5})
    listed = game.look("objects").result
    Path("world.csv").write_text(whitecell(f"look {game.path} objects --csv").out, encoding="utf-8")
    assert "0 new, 0 changed, 0 gone" in " ".join(whitecell(f"event {game.path} world world.csv").out.split())
    assert game.look("objects").result == listed
    assert [(row["notes"], row["traits"]) for row in listed["objects"]] == [
        ("", ["emitting radar"]),
        ("Zanzibar", ["emitting radar"]),
    ]
    assert is_at(where(game, "2000-01-02"), 1, 1)
    assert [bool(where(game, day, name)) for name in ("Late", "Boat") for day in ("2000-01-04", "2000-01-07")] == [
        False,
        True,
        True,
        False,
    ]
    assert "1 object at" in looked(game, "objects", search="zanzibar pack")
    with pytest.raises(Refusal, match="Only the umpire"):
        game.look("objects", side="Blue")


def test_put_changes_a_whole_formation_and_keeps_a_route_unless_it_gives_a_position(campaign):
    game = campaign(objects=[SHIP, BOAT])
    game.event("move", {"name": "Pack", "to": "0.1N 1E", "knots": 6.004})
    game.event("put", {"objects": ["Pack, traits camouflaged"]})
    assert looked(game, "objects").count("camouflaged") == 2
    assert is_at(where(game, "2000-01-03"), 0, 1)
    assert "routes have ended: Boat and Ship" in said(game.event("put", {"objects": ["Pack, position 5.1N 5E"]}))
    assert is_at(where(game, "2000-01-03"), 5, 5)
    assert "2 removed, of 0 now" in said(game.event("put", {"remove": "Pack"}))


@pytest.mark.parametrize(
    ("using", "intelligence", "manoeuvres", "seen"),
    [
        ("KH-12", True, False, False),
        ("Lacrosse", True, False, False),
        ("KH-12", True, True, True),
        ("KH-12", False, False, True),
        ("KH-13", True, False, True),
    ],
)
def test_gt15_lying_low_works_only_against_passes_that_are_known(campaign, using, intelligence, manoeuvres, seen):
    fleet = [*FLEET, *(f"{name}, side Blue, orbit 1, elevation 1" for name in ("KH-13", "Lacrosse"))]
    sides = ["Blue", {"name": "Red", "intelligence": intelligence}]
    game = campaign(fleet, ["Tanks, side Red, class vehicle, position 0N 0E, formation Brigade"], sides=sides)
    game.event("lie-low", {"name": "Brigade"})
    if manoeuvres:
        game.event("manoeuvre", {"satellite": using, "elevation": 2}, side="Blue")
    request(game, using=using)
    game.resolve({"days": 3})
    assert bool(game.look("picture", side="Blue").result["sightings"]) == seen


def test_gt16_changeable_weather_follows_its_table_until_the_umpire_overrules_it(campaign):
    area = "Gulf, position 0N 0E, radius 50, weather clear, changeable"
    game = campaign(areas=[area], tables={"changeable": {"steps": [1, 1]}})
    game.resolve({"days": 2})
    assert "Gulf: partly cloudy." in str(game.truth())
    game.event("weather", {"weather": "clear", "area": "Gulf"})
    game.resolve({"days": 1})
    assert "Gulf: clear." in str(game.truth())
    game.resolve({"days": 1})
    assert "Gulf: hazy." in str(game.truth())


def test_gt23_no_false_port_is_inland_and_no_false_ship_ashore(campaign):
    fields = [f"Field {n}, class airfield, position {32 + n / 100}N 54E" for n in range(40)]
    shore = next(lat for n in range(999) if on_land(Point((lat := 25.2 + n / 1000) + 0.001, 58.1)))
    ships = [f"Ship {n}, class large ship, position {shore:.3f}N 58.1E" for n in range(40)]  # the centre is inland
    game = campaign(["KH-12, side Blue, over 29N 56E, elevation 5"], [*fields, *ships])
    request(game, "29N 56E", radius=300)
    game.resolve({"exact": True})
    game.event("assess", {"mission": "Blue 1", "accuracy": 0, "metres": 0.3, "sightings": 100})
    entries = [row["entry"] for row in game.look("draft", {"mission": "Blue 1"}).result["rows"]]
    inland = {entry["kind"] for entry in entries if entry["point"][0] > 30}
    assert "bridge" in inland
    assert "port" not in inland
    assert [on_land(Point(*entry["point"])) for entry in entries if entry["point"][0] < 30] == [False] * 40
    assert len({tuple(entry["point"]) for entry in entries if entry["point"][1] != 54}) > 5  # those on land do move


def test_one_long_advance_gives_the_same_game_as_many_short_ones(tmp_path):
    games = [SavedGame.new(tmp_path / name, sample_path("thunder/tanker-war"), seed=3) for name in "ab"]
    for game, steps in zip(games, ([240], [7, 41, 23] * 3 + [27]), strict=True):
        game.event("lie-low", {"name": "Coastal Brigade"})
        request(game, "Strait of Hormuz", radius=120, using="Lacrosse", every="2 days")
        request(game, "Gulf of Oman", side="Red", using="Oblik, Arkon", every="3 days")
        for hours in steps:
            game.resolve({"hours": hours})
    assert state(games[0]) == state(games[1])
    assert state(games[0])["teams"]["Blue"]["reports"] >= 3
