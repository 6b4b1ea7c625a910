"""Whitecell as a team's agency, in positions whose right answer is plain."""

import pytest

from whitecell import Refusal

AREAS = ["Busy, position 0N 0E, radius 300", "Quiet, position 0N 30E, radius 300"]
FLEET = [f"Ship {n}, side Red, class large ship, position 0.{n}N 0E" for n in range(1, 6)]
RADAR = "Lacrosse, side Blue, orbit 1, elevation 1"
RED = "Arkon, side Red, orbit 1, elevation 1"


def chosen(game):
    return game.orders(side="Blue", auto=True).read_back


def test_it_looks_everywhere_once_and_then_goes_back_to_where_the_forces_are(campaign):
    game, looks = campaign([RADAR, RED], FLEET, areas=AREAS), []
    for _ in range(3):
        looks.append(chosen(game))
        game.resolve({"days": 4})
    assert sorted("at Busy" in each for each in looks[:2]) == [False, True]
    assert "at Busy" in looks[2]
    assert "holds 5 contacts" in looks[2]
    assert "urgent" not in "".join(looks)


def test_it_moves_a_satellite_that_sees_nothing_and_leaves_one_that_sees_well(campaign):
    between_tracks = ["Gap, position 0N 7.5E, radius 20"]
    moved = chosen(campaign([RADAR + ", fuel 10", RED], areas=between_tracks))
    assert "Moving Lacrosse over Gap" in moved
    assert "request for everything at Gap" in moved
    assert "manoeuvre" not in chosen(campaign([RADAR, RED], areas=AREAS[:1]))


@pytest.mark.parametrize(("fuel", "answer"), [(40, "authorised"), (30, "declined")])
def test_it_keeps_a_reserve_when_a_persons_mission_asks_for_fuel(campaign, fuel, answer):
    game = campaign([f"{RADAR}, fuel {fuel}", RED])
    game.event("request", {"target": "0N 7.5E"}, side="Blue")
    assert f"mission 1, manoeuvre {answer}" in chosen(game)


def test_gt15_it_spends_fuel_to_catch_out_a_force_that_has_vanished(campaign):
    tanks = ["Tanks, side Red, class vehicle, count 9, position 0.01N 0E"]
    game = campaign([RADAR, RED], tanks, areas=AREAS[:1], sides=["Blue", "Red, intelligence yes"])
    for _ in range(2):
        assert "manoeuvre" not in chosen(game)
        game.resolve({"days": 4})
        game.event("lie-low", {"name": "Tanks"})
    assert "1 force vanished at Busy" in chosen(game)
    game.resolve({"days": 4})
    assert len(game.look("picture", side="Blue").result["sightings"]) == 1


def test_its_choice_does_not_change_with_forces_that_it_has_not_found(campaign):
    games = [campaign([RADAR, RED], objects, areas=AREAS) for objects in ([], FLEET)]
    for _ in range(2):
        assert chosen(games[0]) == chosen(games[1])  # the first look is at the quiet place
        for game in games:
            game.resolve({"days": 4})
    assert chosen(games[0]) != chosen(games[1])


def test_with_nowhere_to_look_it_does_nothing_and_a_big_fleet_gets_six_missions(campaign):
    assert "would do nothing" in chosen(campaign([RADAR, RED]))
    fleet = [f"Lacrosse {n}, side Blue, orbit 1, elevation 1" for n in range(40)]
    areas = [f"Area {n}, position 0N {30 * (n % 6)}.{n}E, radius 300" for n in range(60)]
    assert chosen(campaign([*fleet, RED], areas=areas)).count("request for") == 6


def test_a_solo_player_is_not_left_waiting_for_consent_to_a_launch(campaign):
    with pytest.raises(Refusal, match="needs an umpire's consent"):
        campaign(solo="Blue").event("launch-satellite", {"type": "Yantar", "over": "0N 0E", "elevation": 1})


def test_one_release_is_enough_when_reports_are_held(campaign):
    game = campaign(
        [RADAR, RADAR.replace("Lacrosse", "Oblik"), RED], areas=AREAS, automatic=["Blue"], hold_reports=True
    )
    game.resolve({"days": 4})
    game.release()
    assert not game.status().drafts
    assert len(game.seat().automatic_choices()) == 2


@pytest.mark.parametrize("step", [{}, {"exact": True}, {"news_for": "Red"}])
def test_where_a_solo_players_clock_stops_says_nothing_of_whitecells_missions(campaign, step):
    """Red has somewhere to look in only one of the games."""
    sides = [["Blue", {"name": "Red", "watch": watched}] for watched in ([], ["0N 0E"])]
    games = [campaign([RADAR, RED], sides=each, solo="Blue") for each in sides]
    for game in games:
        game.resolve(step)
        game.event("request", {"target": "0N 0E"})
        game.resolve(step)
    assert games[0].status() == games[1].status()
    assert games[0].reports("Blue") == games[1].reports("Blue")
    assert "The report of mission 1 is in" in str(games[0].report("Blue"))
    for game in games:
        game.end()
    assert [bool(game.seat().automatic_choices()) for game in games] == [False, True]


def test_no_satellite_is_left_idle_while_there_is_a_place_that_it_can_see(campaign):
    twins = [RADAR, RADAR.replace("Lacrosse", "Lacrosse 2"), RED]
    game = campaign(twins, FLEET, areas=AREAS[:1])
    chosen(game)
    assert sorted(name for docket in game.view("Blue").dockets for name in docket.crafts) == ["Lacrosse", "Lacrosse 2"]
