"""Whitecell as the attacker and as the defender, and a battle played alone."""

import pytest

from whitecell import Refusal
from whitecell.umpire.log.verification import verify

CARRIERS = ["Lex, kind carrier, area aa 4", "York, kind carrier, area aa 4", "Sims, kind destroyer"]


def chosen(game, side):
    return game.orders(side=side, auto=True).read_back


def fly(game, briefing):
    game.orders(briefing, side="Attacker")
    if game.status().awaited:
        game.orders({}, side="Defender")
    game.resolve()
    game.resolve()


def test_a_big_flight_presses_home_at_the_carrier(raid):
    """Pressing home turns 4 hits in 20 into 6, and Light AA takes at most a few of the 12 first."""
    told = chosen(raid(["Lex, kind carrier", "Sims, kind destroyer"], ["Vals, planes 12, dive"]), "Attacker")
    assert "Vals (12 planes) goes for Lex. Vals: press home" in told


def test_a_lone_level_bomber_stays_at_home(raid):
    """Against a destroyer it scores at best 3/20 of 2 points, and is lost more than half of the time."""
    assert "Not flying: Betty" in chosen(raid(["Sims, kind destroyer"], ["Betty, planes 1, level"]), "Attacker")


def test_it_does_not_waste_planes_on_a_ship_that_one_more_hit_would_sink(raid):
    game = raid(CARRIERS, ["Vals, planes 6, dive", "Kates, planes 6, dive"])
    game.override_state({"ships.Lex.bomb_hits": 5}, reason="a test")
    assert "hits on York from 12 planes" in chosen(game, "Attacker")


def test_a_strike_that_would_sink_one_carrier_twice_is_shared_between_two(raid):
    """Forty planes that press home make about 11 hits, and it takes six to sink a carrier."""
    told = chosen(raid(CARRIERS, ["Vals, planes 40, dive"]), "Attacker")
    assert "goes for Lex" in told
    assert "goes for York" in told


def test_a_flight_that_can_reach_no_ship_is_still_briefed(raid):
    game = raid(["Lex, kind carrier, x 0, y 0"], ["Vals, planes 6, dive, x 90, y 0, speed 200"])
    assert "goes for Lex" in chosen(game, "Attacker")


def test_with_no_ship_in_sight_nothing_flies(raid):
    assert "Not flying: Stukas and Heinkels" in chosen(raid(["Lex, unseen"]), "Attacker")


def test_heavy_losses_over_a_ship_raise_its_guess_at_that_ships_aa(raid):
    """A merchant is usually guessed at 0.5, and this one is an AA ship in disguise."""
    game = raid(["Trap, kind merchant, area aa 20, light aa 20"], ["Vals, planes 40, dive"])
    assert "by its looks, that its Area AA is about 0.5." in chosen(game, "Attacker")
    for _ in range(2):
        fly(game, {"targets": ["Trap"]})
    guess = chosen(game, "Attacker").rpartition("about ")[2]
    assert 1.5 <= float(guess.rstrip(".")) <= 2


def test_a_destroyer_covers_both_carriers(raid):
    game = raid([*CARRIERS[:2], "Sims, kind destroyer, area aa 4"])
    told = chosen(game, "Defender")
    assert "Sims covers Lex and York. Every other" in told or "Sims covers York and Lex. Every other" in told
    assert "from 4 to 5" in told


def test_the_plot_follows_the_last_strike(raid):
    ships = [f"{name}, kind merchant" for name in ("Ada", "Bea", "Cora", "Dora", "Eve")]
    game = raid([*ships, "Sims, kind destroyer, area aa 1.6"], ["Stukas, planes 8, dive, modifier -9"])
    fly(game, {"targets": ["Dora"]})
    told = chosen(game, "Defender")
    assert "The last strike sent 8 planes for Dora. This plot raises the Area AA of Dora" in told


def test_its_briefing_does_not_change_with_the_true_aa_or_kinds_or_plot(raid):
    twins = [CARRIERS, ["Lex, kind oiler, seen as carrier", "York, kind carrier, light aa 20", CARRIERS[2]]]
    first, twin = (raid(ships, name=f"game {number}") for number, ships in enumerate(twins))
    first.orders({"ships": ["Lex, supports York"]}, side="Defender")
    assert chosen(first, "Attacker") == chosen(twin, "Attacker")


def test_its_plot_does_not_change_with_the_flights_or_their_briefing(raid):
    first, twin = raid(name="first"), raid(flights=["Kates, planes 40, torpedo"], name="twin")
    first.orders({"targets": ["Dorset"]}, side="Attacker")
    assert chosen(first, "Defender") == chosen(twin, "Defender")


def test_it_copes_with_large_forces(raid):
    ships = [f"S{number}, kind {'carrier' if number < 5 else 'destroyer'}, area aa 2" for number in range(60)]
    game = raid(ships, [f"F{number}, planes 10, dive" for number in range(100)], automatic=["Attacker", "Defender"])
    game.resolve()
    briefing, plot = (each.why for each in game.seat().automatic_choices())
    assert briefing.startswith("It expects")
    assert "This plot raises" in plot


def test_a_solo_player_reports_damage_to_ships_whose_aa_he_is_never_told(raid):
    game = raid(solo="Attacker")
    told = game.event("knock-out", {"ship": "ajax", "percent": 25})
    assert told.read_back == "Event: Ajax loses 25% of its AA."
    assert "3.3" not in repr((told, game.log(), game.reports("Attacker")))
    with pytest.raises(Refusal, match="stays secret"):
        game.event("mark", {"ship": "Ohio", "seen_as": "none"})
    with pytest.raises(Refusal, match="sees to that itself"):
        game.event("target", {"flight": "Stukas", "ship": "Ohio"})
    game.end()
    assert str(game.seat().view()[0].own[2].ship.area_aa) == "3.3"


def test_a_solo_battle_ends_with_the_last_ship(raid):
    game = raid(["Ohio"], solo="Attacker")
    game.event("sink", {"ship": "Ohio"})
    assert game.status().ended
    assert verify(game.path).verdict == "consistent"


def test_a_solo_defender_moves_only_the_enemy_flights_that_are_on_the_table(raid):
    flights = ["Vals, planes 6, dive, x 90, y 0, speed 200", "Kates, planes 6, torpedo, x 9, y 0, speed 90, wave 2"]
    game = raid(["Lex, x 0, y 0"], flights, solo="Defender")
    with pytest.raises(Refusal, match="is not a ship or a flight"):
        game.event("move", {"name": "Kates", "x": 5, "y": 0})
    game.event("move", {"name": "Vals", "x": 5, "y": 0})
    game.resolve()
    assert [each.planes for each in game.seat().view()[0].placed] == [6]


def test_a_solo_player_brings_into_sight_ships_that_he_could_not_name(raid):
    games = [raid(["Lex", *more], name=f"game {len(more)}", solo="Attacker") for more in ([], ["Sims, unseen"])]
    games[1].event("reveal", {"kind": "carrier"})
    games[1].event("reveal", {"fleet": "Attacker"})
    assert [ship.name for ship in games[1].seat().view()[0].ships] == ["Lex"]
    assert len({game.event("reveal", {"fleet": "Defender"}).read_back for game in games}) == 1
    assert [ship.name for ship in games[1].seat().view()[0].ships] == ["Lex", "Sims"]
    assert "In sight: Sims." in str(games[1].report("Attacker"))
