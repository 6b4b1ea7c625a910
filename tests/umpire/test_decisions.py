"""Overrides, amendments and rewinds."""

import pytest

from tests.table import declare, faces, latest, said, summary
from whitecell import Refusal, verify

SWARM = ["Konrad, side SDR, ecm 2", "Nutrocker, side SDR, count 12", "Janus, side Mercs"]


@pytest.fixture
def rolled(battle):
    """A game whose first turn has just ended, with the faces rolled."""
    game = battle(SWARM)
    declare(game)
    yield game, faces(game.resolve())
    assert verify(game.path).verdict == "consistent"


def test_replacing_a_roll_keeps_the_other_dice_and_corrects_the_reports(rolled):
    game, before = rolled
    game.override_roll("Nutrocker 1", [7 - before[0]], reason="cocked die")
    outcome = game.override_roll("2", [7 - before[1]], reason="off the table", tell="SDR")
    assert faces(outcome) == [7 - before[0], 7 - before[1], *before[2:]]
    assert game.report("Mercs").withdraws == (4,)
    assert "off the table" in latest(game, "SDR")
    assert "Reason" not in str(game.reports("Mercs"))
    assert f"a roll of {7 - before[0]}, not {before[0]}. Reason: cocked die" in said(game.log()[-2])


def test_replacing_a_roll_keeps_orders_sent_since_unless_they_become_illegal(battle):
    game = battle(["Robot, side SDR, automated, ecm 1", "Janus, side Mercs"])
    declare(game, Mercs=["Janus, jamming 1"])
    game.resolve(dice=[1])
    game.orders({"units": ["Robot, ecm 1"]}, side="SDR")
    game.orders(side="Mercs", same=True)
    assert game.override_roll("Robot", [6], reason="misread").status.awaited == ("SDR",)
    assert "handed back. Robot is shocked" in latest(game, "SDR")
    assert "handed back" not in latest(game, "Mercs")


@pytest.mark.parametrize(
    ("roll", "dice", "message"),
    [("Nutroker 1", [1], "Did you mean Nutrocker 1"), ("1", [7], "7 is not possible"), ("1", [1, 2], "1 die too many")],
)
def test_an_impossible_override_is_refused(rolled, roll, dice, message):
    with pytest.raises(Refusal, match=message):
        rolled[0].override_roll(roll, dice, reason="why not")


def test_a_patch_is_reported_only_to_sides_whose_picture_changes(battle):
    game = battle()
    game.override_state({"racoon.jamming": 1}, reason="a flat battery")
    assert "Racoon ECM 1, jamming 1" in latest(game, "Mercs")
    assert "battery" not in latest(game, "Mercs")
    assert game.report("SDR").number == 1
    declare(game)
    game.override_state({"Mercs/Janus.turn.jamming": 1, "Janus.turn.countering": "ecm"}, reason="misheard")
    assert summary(game)["Active"] == ("- / -", "0 / 1")


def test_a_patch_can_bring_a_unit_back(battle):
    game = battle()
    declare(game)
    game.event("lost", {"unit": "Janus", "by": "overrun"})
    game.override_state({"Janus.lost": "none"}, reason="wrong counter")
    assert summary(game)["Active"] == ("- / -", "1 / 3")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("Janus.shoked", "no", "Did you mean Janus.shocked"),
        ("Janus.ecm", "-1", "ecm must be at least 0"),
        ("Janus.lost", "eaten", "not a choice"),
        ("Janus.name", "Bob", "cannot be changed"),
    ],
)
def test_an_impossible_patch_is_refused(battle, path, value, message):
    with pytest.raises(Refusal, match=message):
        battle().override_state({path: value}, reason="why not")


def test_an_amendment_adds_units_in_secret_and_hands_back_illegal_orders(battle):
    game = battle()
    game.amend({"units": ["Janus 2, side Mercs"]}, reason="reinforcements")
    assert game.report("SDR").number == 1
    game.orders({"units": ["Janus 2, ecm 3, jamming 3"]}, side="Mercs")
    assert game.amend(options={"power_units": True}, reason="agreed", tell="all").status.awaited == ("SDR", "Mercs")
    assert "set power units to on" in latest(game, "SDR")
    assert "EW20" in latest(game, "Mercs")
    with pytest.raises(Refusal, match="changes nothing"):
        game.amend(options={"power_units": "on"}, reason="again")


def test_a_rewind_sets_aside_overrides_and_brings_the_same_dice(rolled):
    game, before = rolled
    game.override_roll("1", [7 - before[0]], reason="cocked die")
    outcome = game.rewind("Turn 1 action", reason="a forgotten overrun")
    assert outcome.same_dice
    assert [entry.kind for entry in game.log() if entry.set_aside] == ["resolve", "override roll"]
    assert "rewound the game to Turn 1, action" in latest(game, "SDR")
    assert "forgotten" not in latest(game, "SDR")
    assert game.report("SDR").withdraws == (4,)
    assert faces(game.resolve()) == before


def test_fresh_dice_change_only_the_rolls_that_were_set_aside(rolled):
    game, first_turn = rolled
    declare(game)
    second_turn = faces(game.resolve())
    game.rewind()
    assert not game.fresh_dice(reason="they were seen").same_dice
    assert "fresh dice" in latest(game, "Mercs")
    fresh = faces(game.resolve())
    assert fresh != second_turn
    game.rewind("turn 1, action")
    assert faces(game.resolve()) == first_turn
    declare(game)
    assert faces(game.resolve()) == fresh
    with pytest.raises(Refusal, match="No roll has been set aside"):
        game.fresh_dice()


def test_undoing_twice_goes_two_moves_back_and_can_be_undone(rolled):
    game, _ = rolled
    board = game.status().board
    assert [game.rewind().status.time for _ in range(2)] == ["Turn 1, action", "Turn 1, EW phase"]
    assert game.status().awaited == ()
    with pytest.raises(Refusal, match="Nothing has been played"):
        game.rewind()
    assert game.rewind(5).status.board == board


def test_a_side_is_told_when_its_orders_are_set_aside(rolled):
    game, _ = rolled
    game.orders(side="Mercs", same=True)
    game.rewind("turn 2")
    assert "set aside. Send them again" in latest(game, "Mercs")
    assert game.report("SDR").number == 3


@pytest.mark.parametrize(
    ("to", "message"), [(0, "no earlier entry"), (5, "no earlier entry"), ("turn 12", "not a time")]
)
def test_a_point_that_is_not_behind_is_refused(rolled, to, message):
    with pytest.raises(Refusal, match=message):
        rolled[0].rewind(to)


def test_the_start_of_a_turn_keeps_a_correction_to_the_turn_before(battle):
    game = battle()
    declare(game)
    game.resolve(dice=[1, 6, 1])
    game.override_roll("Nutrocker 1", [1], reason="misread")
    declare(game)
    assert game.rewind("turn 2").status.board == ()
    assert [entry.number for entry in game.log() if entry.set_aside] == [5, 7, 8, 9]


def test_replacing_a_roll_keeps_the_other_dice_even_after_fresh_ones_were_called_for(rolled):
    game, before = rolled
    game.rewind("turn 1 action", fresh_dice=True)
    game.rewind(5)
    assert faces(game.override_roll("1", [6], reason="misread"))[1:] == before[1:]


def test_setting_the_clock_back_cannot_use_a_roll_twice(rolled):
    game, _ = rolled
    game.override_state({"turn": 1}, reason="time travel")
    declare(game)
    with pytest.raises(Refusal, match="Go back in time"):
        game.resolve()


def test_a_step_that_was_called_off_is_not_a_move(battle):
    game = battle(real_dice=True)
    declare(game)
    game.event("lost", {"unit": "Racoon", "by": "other"})
    game.resolve()
    game.take_back()
    game.rewind()
    assert "destroyed" not in latest(game, "SDR")


def test_a_side_never_hears_an_entrys_number(rolled):
    game, _ = rolled
    game.rewind(4, tell="all")
    assert "entry" not in latest(game, "SDR")
