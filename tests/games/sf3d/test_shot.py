"""A shot inside a saved game. As in the printed example, the SDR is under ECM 1 and jamming 3."""

import pytest

from tests.table import declare, latest, said
from whitecell import Refusal, SavedGame, ask, verify

UNITS = ["Konrad, side SDR, ecm 2", "Nutrocker, side SDR", "Neuspotter, side SDR", "Janus, side Mercs"]


def battle(tmp_path, *more, **scenario):
    game = SavedGame.new(tmp_path / "battle", {"game": "sf3d", "units": [*UNITS, *more], **scenario}, seed=1)
    declare(game)
    return game


def needs(game, side=None, **fields):
    return game.look("shot", {"base": 8, **fields}, side=side).result["needs"]


def test_ew9_ew10_ew14_a_shot_takes_its_ew_from_the_game(tmp_path):
    game = battle(tmp_path)
    game.event("paint", {"unit": "Neuspotter", "target": "the suit"}, side="SDR")
    assert [needs(game, firer=name) for name in ("Konrad", "Nutrocker", "Janus")] == [7, 5, 8]
    painted = [needs(game, firer=name, target="The Suit") for name in ("Konrad", "Nutrocker", "Neuspotter", "Janus")]
    assert painted == [9, 7, 5, 8]
    assert needs(game, "SDR", automated=True, deep=True) == 8
    asked = ask("sf3d", "shot", {"base": 8, "ecm": 1, "jamming": 3, "automated": True, "painted": 3})
    assert game.look("shot", {"base": 8, "firer": "Nutrocker", "target": "the suit"}).odds == asked.odds


def test_a_shared_phone_gets_the_number_but_no_names(tmp_path):
    game = battle(tmp_path, referee=False)
    assert (needs(game, fired_by="SDR"), needs(game, fired_by="SDR", automated=True)) == (7, 5)
    for name in ("Nutrocker", "Nobody"):
        with pytest.raises(Refusal, match="list of units is its own secret"):
            needs(game, firer=name)


def test_ew21_a_unit_with_no_controller_is_named_in_public(tmp_path):
    game = battle(tmp_path, "Drone, side SDR, automated, controller Konrad", referee=False, permanent_jamming=5)
    game.event("lost", {"unit": "Konrad", "by": "other"}, side="SDR")
    assert needs(game, firer="Drone") == needs(game, "SDR", firer="Drone") == 3


def test_ew22_a_shot_is_rolled_on_the_record(tmp_path):
    game, shot = battle(tmp_path), {"base": 8, "firer": "Nutrocker"}
    assert "2 + 3 = 5, a hit" in said(game.event("shot", shot, dice=[2, 3]))
    assert "and misses" in said(game.event("shot", shot, dice=[3, 3]))
    game.event("shot", {"base": 13}, side="Mercs")
    assert "A crewed unit of Mercs fires, and hits" in latest(game, "SDR")
    assert verify(game.path).verdict == "consistent"


def test_a_side_rolls_only_for_its_own_able_units(tmp_path):
    game = battle(tmp_path)
    game.event("lost", {"unit": "Konrad", "by": "other"})
    for fields, cause in [
        ({"fired_by": "Mercs"}, "only its own shots"),
        ({"firer": "Janus"}, "not one of the units"),
        ({"firer": "Konrad"}, "destroyed"),
    ]:
        with pytest.raises(Refusal, match=cause):
            game.event("shot", {"base": 8, **fields}, side="SDR")
