"""What a player is told that a die needs, and some corners of the briefing and of Light AA."""

import pytest

from whitecell import Refusal, ask
from whitecell.games.cas.advice import briefing_search
from whitecell.games.cas.rules.aa_table import aa_throw
from whitecell.games.cas.rules.attack import attack_throw
from whitecell.games.cas.tables import AaTable, AttackTable

USERS = {"rule": "AA14", "basis": "user", "press_home": 0}


@pytest.mark.parametrize(
    ("losses", "needs"),
    [
        ([0, 0, 1, 2], "It needs 3 or more on d4 to take a plane."),
        ([0] * 4, "No roll takes a plane."),
        ([1, 0, 0, 1], ""),
    ],
)
def test_aa13_the_prompt_gives_the_least_roll_that_takes_a_plane(losses, needs):
    table = AaTable(rule="AA13", basis="user", dice="d4", rows=[{"strength": 1, "losses": losses}])
    assert aa_throw(table.rows[0], table).needs == needs


@pytest.mark.parametrize(
    ("under", "always", "modifier", "needs"),
    [
        (False, True, 2, "It hits on 15 or more on d20."),
        (False, True, -4, "It hits on 21 or more on d20, or on a natural 20."),
        (False, False, -4, "It hits on 21 or more on d20."),
        (True, False, -4, "It hits on 13 or less on d20."),
    ],
)
def test_aa14_the_prompt_gives_the_roll_that_hits(under, always, modifier, needs):
    table = AttackTable(**USERS, dice="d20", needs=17, roll_under=under, best_always_hits=always)
    assert attack_throw(table, modifier).needs == needs


@pytest.mark.parametrize(("order", "target"), [("lead", "Ajax"), ("nearest", "Ohio")])
def test_aa1_a_ship_leads_by_a_fraction_of_a_mile_and_the_nearest_is_another(order, target):
    ships = ["Ohio, x 0, y 0.1, course 0", "Ajax, x 0, y 0.3"]
    flight = f"planes 1, dive, targets {order}, x 0, y -5, speed 200"
    assert f"1 plane against {target}" in ask("cas", "strike", {"ships": ships, "flights": [flight]}).headline


def test_aa11_light_guns_take_one_of_mixed_attackers_after_all_have_dropped(raid):
    aa = {"dice": "d2", "rows": [{"strength": 0.1, "losses": [1, 1]}]}
    game = raid(["Ohio, light aa 1"], ["Stukas, planes 1, dive", "Kates, planes 1, torpedo"], tables={"aa": aa})
    game.orders({}, side="Attacker")
    game.resolve()
    game.resolve(dice=[20, 20, 1, 2])  # two hits, the Light AA roll, and the second plane falls
    assert [(flight.hits, flight.lost) for flight in game.view("Attacker").flights] == [(1, 0), (1, 1)]


def test_aa10_a_prompt_from_the_book_has_the_ships_modifier_and_comes_after_heavy_guns(raid):
    game = raid(["Ohio, light aa 1, light guns 40mm, modifier 3"], ["Stukas, planes 4, dive"], book="all")
    game.orders({}, side="Attacker")
    game.resolve()
    assert "Light AA 'half'" in str(game.report("Defender"))
    game.resolve()
    assert "hits by 3 x Stukas dive (modifier +3)" in game.resolve(dice=[2]).status.wanted.text


def test_a_briefing_that_is_too_much_work_is_refused_before_the_search(monkeypatch):
    """Each of 200 Light AA rows has 100 results to weigh, after each of 100 Area AA results, for three tactics."""
    monkeypatch.setattr(briefing_search.Planner, "runs", lambda *_: pytest.fail("The search was begun"))
    rows = [{"strength": strength, "losses": list(range(100))} for strength in range(1, 201)]
    ships = [f"S{number}, area aa 1, light aa {number}" for number in range(1, 201)]
    house = {"tables": {"aa": {"dice": "d100", "rows": rows}}}
    with pytest.raises(Refusal, match="limit of work"):
        ask("cas", "best-briefing", {"ships": ships, "flights": ["planes 500, dive"]}, house=house)
