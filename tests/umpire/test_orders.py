from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.table import declare, faces, latest, said, summary
from whitecell import Refusal, SavedGame, verify


def test_the_last_revision_is_used_and_each_is_acknowledged(battle):
    game = battle()
    game.orders({"units": ["Konrad, ecm 1"]}, side="SDR")
    assert game.status().awaited == ("Mercs",)
    declare(game)
    assert summary(game)["ECM / jamming"][0] == "2 / 0"
    assert game.report("SDR").sent == ("Orders (declare-1): Konrad, ECM 1.", "Orders (declare-1): Konrad, ECM 2.")


def test_a_step_waits_for_every_side(battle):
    game = battle()
    game.orders({}, side="SDR")
    with pytest.raises(Refusal, match="awaited from Mercs"):
        game.resolve()


def test_a_late_form_cannot_land_in_the_next_turn(battle, tmp_path):
    game, form = battle(), tmp_path / "sdr.yaml"
    form.write_text(game.template("SDR"))
    declare(game)
    game.resolve()
    with pytest.raises(Refusal, match="line 4: These orders answer 'declare-1', which is not open"):
        game.orders(form)


def test_a_form_cannot_be_sent_as_the_other_side(battle):
    with pytest.raises(Refusal, match="have side 'SDR', but were sent with side 'Mercs'"):
        battle().orders({"side": "SDR"}, side="Mercs")


def test_an_empty_file_is_not_an_order_to_do_nothing(battle, tmp_path):
    (tmp_path / "empty.yaml").write_text("# nothing yet\n")
    with pytest.raises(Refusal, match="no orders in this"):
        battle().orders(tmp_path / "empty.yaml", side="SDR")


def test_same_as_last_turn(battle, tmp_path):
    game = battle()
    with pytest.raises(Refusal, match="no earlier orders"):
        game.orders(side="SDR", same=True)
    declare(game)
    game.resolve()
    (tmp_path / "reply.txt").write_text("Same as last turn.\n")
    assert game.orders(tmp_path / "reply.txt", side="SDR").read_back == "Konrad, ECM 2."
    assert game.orders(side="Mercs", same=True).read_back == "Janus, ECM 3, jamming 3; Racoon, no EW."


def test_the_order_and_spelling_of_orders_change_no_roll(battle):
    first, second = battle(), battle()
    declare(first, SDR=["Konrad, ecm 2"], Mercs=["Janus, ecm 3, jamming 3", "Racoon, ecm 1"])
    second.orders({"Units": ["RACOON, ECM=1", {"name": " janus", "jamming": "3", "ecm": 3}]}, side="mercs")
    second.orders({"unit": "konrad, ecm 2"}, side="sdr")
    second.resolve()
    assert first.resolve() == second.resolve()


def test_a_phrase_changes_the_dice_and_closes_at_the_first_roll(battle):
    swarm = ["Konrad, side SDR, ecm 2", "Nutrocker, side SDR, count 12", "Janus, side Mercs"]
    plain, salted = battle(swarm), battle(swarm)
    for game in (plain, salted):
        declare(game)
    salted.phrase("SDR", "no fuel")
    assert faces(plain.resolve()) != faces(salted.resolve())
    assert "no fuel" not in str(salted.reports("Mercs"))
    salted.rewind(1)
    with pytest.raises(Refusal, match="too late"):
        salted.phrase("Mercs", "no maps")
    assert "The phrase from SDR was: no fuel" in said(salted.end())


def test_typed_dice_are_saved_half_done_and_can_be_taken_back(battle):
    game = battle(real_dice=True)
    declare(game)
    assert game.resolve().status.wanted.text == "Neuspotter, shock roll (d6)"
    game.resolve(dice=[1, 6])
    for blocked in (lambda: game.event("lost", {"unit": "Janus", "by": "overrun"}), game.end, game.resolve):
        with pytest.raises(Refusal, match=r"waiting for dice|Another number is needed"):
            blocked()
    assert SavedGame(game.path).take_back().status.wanted.text == "Nutrocker 1, shock roll (d6)"
    with pytest.raises(Refusal, match="1 die too many"):
        game.resolve(dice=[2, 3, 4])
    assert game.report("SDR").number == 2
    assert faces(game.resolve(dice=[2, 3])) == [1, 2, 3]
    assert "On the table - SDR: Nutrocker 2 is shocked" in latest(game, "SDR")
    assert verify(game.path).verdict == "consistent"


def test_a_half_done_step_can_be_called_off(battle):
    game = battle(real_dice=True)
    declare(game)
    game.resolve()
    assert game.take_back().status.wanted is None
    assert "destroyed" in said(game.event("lost", {"unit": "Janus", "by": "overrun"}))


def test_simultaneous_orders_are_all_kept_and_a_step_runs_once(battle):
    game = battle()

    def resolve(_):
        try:
            return SavedGame(game.path).resolve(step="declare-1")
        except Refusal:
            return None

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda side: SavedGame(game.path).orders({}, side=side), ["SDR", "Mercs"] * 6))
        assert sum(outcome is not None for outcome in pool.map(resolve, range(6))) == 1
    assert [entry.kind for entry in game.log()] == ["new", *["orders"] * 12, "resolve"]
