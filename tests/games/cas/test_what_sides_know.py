"""What is in each side's view, and what each side is told."""

import pytest

from tests.games.cas.test_automatic import fly
from whitecell.games.cas.forces import Ship
from whitecell.games.cas.rules.briefing import telltale_name

DEADLY_AA = {"aa": {"dice": "d2", "rows": [{"strength": 0.1, "losses": [9, 9]}]}}
FAR = "Kates, planes 3, torpedo, x 90, y 0, speed 100"


def view(game, side=None):
    return game.seat(side).view()[0]


def test_aa3_only_the_referee_knows_how_a_ship_is_seen_and_all_know_that_it_has_sunk(raid):
    game = raid(["Ohio, kind tanker, seen as carrier", "Sims, unseen"])
    game.event("sink", {"ship": "Ohio"})
    marks = [[(each.ship.seen_as, each.ship.unseen) for each in view(game, side).own] for side in (None, "Defender")]
    assert marks == [[("carrier", False), (None, True)], [(None, False), (None, False)]]
    assert [(each.ship.kind, each.sunk) for each in view(game, "Attacker").enemy] == [("carrier", True)]


def test_aa5_a_ships_modifier_and_a_flight_are_shown_to_the_enemy_only_once_planes_are_beside_a_ship(raid):
    game = raid(["Ohio, modifier 2, x 0, y 0", "Ajax, modifier -1, x 1, y 0"], ["Stukas, planes 6, dive, radio", FAR])
    game.orders({"targets": ["Ohio"]}, side="Attacker")
    game.orders({}, side="Defender")
    game.resolve({"sighting": True})
    assert [len(view(game, side).sorties) for side in ("Attacker", "Defender")] == [2, 0]
    assert [ship.modifier for ship in view(game, "Attacker").ships] == [0, 0]
    game.resolve()
    assert [ship.modifier for ship in view(game, "Attacker").ships] == [2, 0]
    assert [each.ship for each in view(game, "Attacker").placed] == ["Ohio", None]
    assert [each.ship for each in view(game, "Defender").placed] == ["Ohio"]


def test_a_flights_place_in_the_scenario_does_not_count_the_enemys_flights(raid):
    game = raid(["Ohio"], ["Wildcats, planes 1, dive, side Defender", "Stukas, planes 1, dive"])
    assert [flight.place for flight in view(game, "Attacker").flights] == [0]


def test_a_solo_players_own_flights_are_not_among_the_enemys(raid):
    assert view(raid(["Ohio, x 0, y 0"], [FAR], solo="Attacker"), "Attacker").enemy_flights == ()


@pytest.mark.parametrize(
    ("tables", "area_aa", "stand_ins"),
    [({}, 0, ["AA losses", "hits by dive"]), (DEADLY_AA, 0, ["hits by dive"]), (DEADLY_AA, 1, [])],
)
def test_a_wave_rests_only_on_the_stand_ins_that_it_used(raid, tables, area_aa, stand_ins):
    game = raid([f"Ohio, area aa {area_aa}"], ["Stukas, planes 3, dive"], tables=tables)
    fly(game, {})
    report = str(game.report("Attacker"))
    assert [words for words in ("AA losses", "hits by dive") if f"The {words}" in report] == stand_ins


@pytest.mark.parametrize(
    ("name", "seen_as", "tells"), [("Tanker 2", "carrier", True), ("Ohio", "carrier", False), ("Tanker 2", None, False)]
)
def test_aa3_a_name_gives_a_mistaken_ship_away_if_it_holds_the_true_kind(name, seen_as, tells):
    assert bool(telltale_name(Ship(name=name, kind="tanker", seen_as=seen_as))) is tells


def test_aa3_the_referee_alone_is_told_of_such_a_name(raid):
    game = raid(["Tanker 2, kind tanker, seen as carrier"])
    assert "this ship is no carrier" in repr(game.log())
    assert "this ship is no carrier" not in repr((game.reports("Attacker"), game.reports("Defender")))
