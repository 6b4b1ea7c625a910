"""Whitecell as a Star Fleet Battles player, and as the referee of a game for one."""

import pytest

from tests.suite.fronts import Player as Reader
from whitecell import Refusal, SavedGame
from whitecell.engine.automatic import Choice
from whitecell.games.sfb.automatic import Player
from whitecell.games.sfb.play.allocations import Allocation, Allocations

AJAX, TALON = "Ajax, side Blue, hex 1003, speed 12", "Talon, side Red, hex 1007, speed 12"


@pytest.fixture
def fight(tmp_path_factory):
    def start(units=(AJAX, TALON), clouds=(), **settings):
        path = tmp_path_factory.mktemp("sfb") / "game.whitecell"
        return SavedGame.new(path, {"game": "sfb", "units": list(units), "clouds": list(clouds)}, seed=1, **settings)

    return start


def chosen(game, side):
    return game.orders(side=side, auto=True).read_back


def test_d6_34_equal_ships_in_the_open_split_evenly(fight):
    """With all six points used on each side, both shifts are the same whatever the splits."""
    assert "Ajax, ECM 3, ECCM 3." in chosen(fight(), "Blue")


def test_ip5_31_the_hunter_takes_eccm_and_the_ship_in_the_cloud_takes_ecm(fight):
    """The shifts are again the same, but only the hunter has to roll for lock-on."""
    game = fight(["Ajax, side Blue, hex 1003, speed 0", "Talon, side Red, hex 1007, speed 16"], ["1011, radius 4"])
    assert "Ajax, ECM 0, ECCM 6." in chosen(game, "Blue")
    assert "Talon, ECM 6, ECCM 0." in chosen(game, "Red")


def test_one_ship_against_three_takes_ecm(fight):
    """Its ECM counts against three volleys, and its ECCM for one."""
    game = fight([TALON, *(f"Ajax {n}, side Blue, hex 100{n}, speed 12" for n in (2, 3, 4))])
    assert "Talon, ECM 6, ECCM 0." in chosen(game, "Red")


def test_ip5_29_it_wastes_no_ecm_on_an_enemy_that_ignores_it(fight):
    assert "Talon, ECM 0, ECCM 6." in chosen(fight([f"{AJAX}, ignores ecm", TALON], ["whole_map"]), "Red")


def test_it_remembers_the_allocation_that_was_revealed_last_turn(fight):
    game = fight(automatic=["Red"])
    game.orders({"units": ["Ajax, ecm 5, eccm 1"]}, side="Blue")
    game.resolve()
    game.resolve({"end_turn": True})
    assert "Against last turn's ECM 5 and ECCM 1" in chosen(game, "Red")


def test_it_copes_with_the_maps_rim_odd_sensors_and_no_enemy(fight):
    units = ["A, side Blue, hex 0101, speed 30, sensor 0", "B, side Red, hex 4101, speed 31, sensor 20"]
    game = fight([*units, "C, side Green, hex 0101, speed 0, cloaked"], ["2101, radius 3"], automatic=["Blue", "Red"])
    chosen(game, "Green")
    game.resolve()
    for name in "AC":
        game.event("remove", {"unit": name})
    game.resolve({"end_turn": True})
    assert "B, ECM 20, ECCM 0. B had no enemy" in chosen(game, "Red")
    assert not [each for each in game.seat().automatic_choices() if "could not choose" in each.why]


def test_its_allocation_does_not_change_with_the_enemys_sealed_one(fight):
    first, twin = (fight(clouds=["1011, radius 4"]) for _ in "ab")
    first.orders({"units": ["Ajax, ecm 6"]}, side="Blue")
    twin.orders({"units": ["Ajax, eccm 6, speed 31"]}, side="Blue")
    assert chosen(first, "Red") == chosen(twin, "Red")


def test_a_solo_players_pages_show_neither_its_coming_allocation_nor_its_reasons(fight, monkeypatch):
    def pages_against(ecm_on_turn_two, why):
        def orders(_, known, request):
            ecm = 3 if known.view.plot.state.turn == 1 else ecm_on_turn_two
            return Choice(Allocations(units=(Allocation(name="Talon", ecm=ecm),)), why)

        monkeypatch.setattr(Player, "orders", orders)
        game = fight(solo="Blue")
        game.orders({"units": ["Ajax, eccm 6"]})
        game.resolve({"end_turn": True})
        return [Reader(game, None).page(path) for path in ("", "facts", "log", "reports", "export", "truth", "choices")]

    first = pages_against(0, "It felt bold.")
    assert first == pages_against(6, "It felt shy.")
    assert b"Red allocated to Talon, ECM 3" in first[2][1]


def test_only_a_solo_player_enters_the_doings_of_the_other_sides_ships(fight):
    alone, two = fight(solo="Blue"), fight(automatic=["Red"])
    alone.orders({})
    alone.event("move", {"moves": ["Talon, hex 1008"]})
    assert "Talon cloaks" in alone.event("cloak", {"unit": "Talon"}).read_back
    alone.resolve({"end_turn": True})
    with pytest.raises(Refusal, match="Talon is a unit of Red"):
        alone.orders({"units": ["Talon, ecm 1"]})
    two.orders({}, side="Blue")
    two.resolve()
    with pytest.raises(Refusal, match="Talon is a unit of Red"):
        two.event("cloak", {"unit": "Talon"}, side="Blue")


def test_ip5_31_it_learns_which_ship_hides_in_the_cloud(fight):
    """The two end the turn where they began, far from the cloud. Only the hunter had to roll for lock-on."""
    for hider, ecm in (("Talon", 0), ("Ajax", 6)):
        hunter = "Ajax" if hider == "Talon" else "Talon"
        game = fight(["Ajax, side Blue, hex 3003, speed 16", "Talon, side Red, hex 3007, speed 16"], ["1011, radius 4"])
        game.orders({"units": ["Ajax, ecm 3, eccm 3"]}, side="Blue")
        game.orders({"units": ["Talon, ecm 3, eccm 3"]}, side="Red")
        game.resolve()
        game.resolve({"impulse": 16, "moves": [f"{hunter}, hex 1004", f"{hider}, hex 1007"]})
        game.resolve({"impulse": 32, "moves": ["Ajax, hex 3003", "Talon, hex 3007"]})
        game.resolve({"end_turn": True})
        assert f"Ajax, ECM {ecm}," in chosen(game, "Blue")
