"""Whitecell as an SF3D player, and as the referee of a game for one."""

import pytest

from tests.conftest import FORCES
from tests.suite.fronts import Player as Reader
from tests.table import declare, said, summary
from whitecell import Refusal, SavedGame
from whitecell.engine.automatic import Choice
from whitecell.games.sf3d.automatic import Player
from whitecell.games.sf3d.play.declarations import Declaration, Declarations
from whitecell.umpire.samples import sample_path

FALKE = "Falke, side Mercs, dogfight rating 3"


def chosen(game, side="Mercs"):
    return game.orders(side=side, auto=True).read_back


def play_turn(game, **orders):
    declare(game, **orders)
    game.resolve()


def test_ew3_only_its_top_unit_emits_until_that_is_lost(battle):
    """The Racoon would add nothing to the Janus's 3 and 3, and would give up its attack (EW5)."""
    game = battle()
    assert "Janus, ECM 3, jamming 3; Racoon, no EW." in chosen(game)
    declare(game)
    game.event("lost", {"unit": "Janus", "by": "other"})
    game.resolve()
    assert "Racoon, ECM 1, jamming 2." in chosen(game)


def test_ew7_a_backup_with_no_attack_to_give_up_is_declared(battle):
    game = battle([*FORCES, "Truck, side Mercs, ecm 1, attacks 0"])
    assert "Truck, ECM 1" in chosen(game)


def test_ew10_it_stops_jamming_an_enemy_that_is_never_shocked(battle):
    """Jamming 3 leaves four automated units steady one time in 81, so the attack is worth more."""
    game = battle(["Konrad, side SDR, ecm 2", "Jammer, side Mercs, jamming 3"])
    assert "Jammer, jamming 3." in chosen(game)
    play_turn(game, Mercs=["Jammer, jamming 3"])
    assert "Jammer, no EW." in chosen(game)


def test_ew12_it_counts_the_units_that_it_has_shocked(battle):
    game = battle(["Nutrocker, side SDR, count 7", "Jammer, side Mercs, jamming 5"])
    play_turn(game, Mercs=["Jammer, jamming 5"])  # which always shocks
    told = chosen(game)
    assert "Jammer, jamming 5." in told
    assert "7 automated units" in told


def test_ew20_power_units_all_go_to_ecm_against_crews(battle):
    game = battle(["Konrad, side SDR, ecm 2", "Janus, side Mercs"], options={"power_units": True})
    play_turn(game, Mercs=["Janus, jamming 4"])
    assert "Janus, ECM 4." in chosen(game)


def test_ew18_deep_water_is_decided_apart(battle):
    game = battle([*FORCES, "Boat, side Mercs, ecm 6, deep, attacks 0"])
    assert "Janus, ECM 3, jamming 3; Racoon, no EW; Boat, ECM 6." in chosen(game)


def test_it_mixes_its_missions(tmp_path):
    games = (SavedGame.new(tmp_path / str(seed), sample_path("sf3d"), seed=seed) for seed in range(6))
    told = {chosen(game, "SDR") for game in games}
    assert len(told) > 1
    assert all("by lot" in each for each in told)


def test_it_copes_with_a_large_force_and_with_none(battle):
    ground = [f"Truck {n}, side Mercs, ecm {1 + n % 20}, jamming {20 - n % 19}, attacks {n % 4}" for n in range(60)]
    air = [f"Plane {n}, side Mercs, pod ECM {1 + n % 3}, dogfight rating {n % 5}" for n in range(30)]
    game = battle(["Nutrocker, side SDR", *ground, *air], options={"power_units": True})
    assert "no unit in action" in chosen(game, "SDR")
    chosen(game)
    game.resolve()
    assert int(summary(game)["ECM / jamming"][1].split()[0]) >= 20


def test_its_orders_do_not_change_with_backups_missions_or_units_that_it_has_not_seen(battle):
    first, twin = battle([*FORCES, FALKE]), battle([*FORCES, FALKE, "Spare, side Mercs, ecm 9"])
    play_turn(first, Mercs=["Janus, ecm 1, jamming 2"])
    play_turn(twin, Mercs=["Racoon, ecm 1, jamming 2", "Spare, ecm 1", "Falke, dogfight"])
    twin.orders({"units": ["Spare, ecm 9"]}, side="Mercs")
    assert chosen(first, "SDR") == chosen(twin, "SDR")


def solo_against(monkeypatch, game, *rows):
    orders = Declarations(units=tuple(Declaration(name=name, ecm=1, jamming=2) for name in rows))
    monkeypatch.setattr(Player, "orders", lambda *_: Choice(orders, f"It had {rows} in mind."))
    game.orders({"units": ["Konrad, ecm 2"]})


def test_a_solo_players_pages_do_not_show_which_of_its_units_emit_until_he_asks(monkeypatch, tmp_path):
    games = []
    for emitters in (["Janus"], ["Racoon", "Janus"]):
        (folder := tmp_path / emitters[0]).mkdir()
        games.append(SavedGame.new(folder / "game.whitecell", {"game": "sf3d", "units": FORCES}, seed=1, solo="SDR"))
        solo_against(monkeypatch, games[-1], *emitters)
        games[-1].event("shot", {"base": 7, "firer": "Racoon"})
    paths = ["", "facts", "log", "reports", "export", "overrun", "lost", "shot", "truth", "choices"]
    first, twin = ([Reader(game, None).page(path) for path in paths] for game in games)
    assert first == twin
    assert b"Does Racoon fire?" in first[0][1]
    first, twin = (said(game.event("attacks", {"unit": "Racoon"})) for game in games)
    assert "Racoon (Mercs) may make 1 attack" in first
    assert "Racoon (Mercs) has no attack left" in twin


def test_a_solo_player_reports_on_its_units_and_is_not_told_which_took_over(battle, monkeypatch):
    game = battle([*FORCES, FALKE], solo="SDR")
    solo_against(monkeypatch, game, "Janus", "Racoon")
    told = said(game.event("lost", {"unit": "Janus", "by": "overrun"}))
    assert "Janus (Mercs) is destroyed" in told
    assert "Racoon" not in told
    assert "Mercs has a dogfight total of 2" in said(game.event("dogfight", {"total_for": "Mercs", "others": 2}))
    game.resolve()
    with pytest.raises(Refusal, match="one of the units entered for SDR"):
        game.orders({"units": ["Racoon, ecm 1"]})


def test_with_two_players_neither_may_ask_about_the_others_attacks(battle):
    game = battle()
    declare(game)
    with pytest.raises(Refusal, match="one of the units entered for SDR"):
        game.event("attacks", {"unit": "Racoon"}, side="SDR")
