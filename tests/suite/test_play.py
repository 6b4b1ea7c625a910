import shutil
from contextlib import suppress
from random import Random

import pytest

from tests.suite.random_play import calls, entries, play_cells, start
from whitecell import Refusal, SavedGame, verify


@pytest.mark.parametrize("seed", range(3))
def test_random_legal_play_replays(game, tmp_path, seed, referee):
    played = start(game.name, tmp_path / "a", seed, referee=referee)
    first = played.status().step
    for call in calls(played, seed, steps=12):
        call.on(played)
    assert played.status().step != first
    assert verify(played.path).verdict == "consistent"


@pytest.mark.parametrize("seed", range(2))
def test_a_game_saved_and_reopened_at_each_step_matches_an_unbroken_one(game, tmp_path, seed):
    unbroken, broken = start(game.name, tmp_path / "a", seed), start(game.name, tmp_path / "b", seed)
    for number, call in enumerate(calls(unbroken, seed)):
        broken = SavedGame(shutil.copy(broken.path, tmp_path / f"copy{number}"))
        assert verify(broken.path, repair=True).ok  # throws the saved state away, and adds it up from the log
        assert call.on(broken) == call.on(unbroken)
        assert play_cells(broken) == play_cells(unbroken)


@pytest.mark.parametrize("seed", range(2))
def test_rewinding_gives_the_state_first_seen_there(game, tmp_path, seed):
    played = start(game.name, tmp_path / "a", seed)
    seen = {1: play_cells(played)}
    for call in calls(played, seed):
        call.on(played)
        seen[entries(played)] = play_cells(played)
    for number in Random(seed).choices(list(seen)[:-1], k=8):
        played.rewind(number)
        assert play_cells(played) == seen[number]
    assert verify(played.path).verdict == "consistent"


def test_a_game_played_again_after_a_rewind_has_the_same_dice(game, tmp_path):
    played, made = start(game.name, tmp_path / "a", 1), []
    for call in calls(played, 1):
        call.on(played)
        made.append(call)
    before = [line for entry in played.log() for line in entry.lines if line.origin]
    played.rewind(1)
    for call in made:
        call.on(played)
    assert before
    assert [line for entry in played.log() if not entry.set_aside for line in entry.lines if line.origin] == before


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_corrections_is_done_or_refused_and_replays(game, tmp_path, seed, referee):
    settings = {"referee": referee, "hold_reports": referee and seed == 1, "real_dice": referee and seed == 2}
    played, random = start(game.name, tmp_path / "a", seed, **settings), Random(seed)
    sides = played.status().sides
    corrections = [
        lambda by: played.rewind(sides=by),
        lambda by: played.rewind(random.randint(1, entries(played)), fresh_dice=random.random() < 0.5, sides=by),
        lambda by: played.override_roll("1", [1], reason="cocked", sides=by),
        lambda by: played.override_roll("1", [2], coming={}, reason="the story", sides=by),
        lambda by: played.override_report(random.choice(sides), "All quiet.", reason="fog"),
        lambda by: played.message("Hello.", to=by),
        lambda by: played.resolve(dice=[random.randint(1, 2)], sides=by),
        lambda by: played.take_back(),
        lambda by: played.agree(by),
        *[lambda by: played.release()] * 4,
    ]
    for call in calls(played, seed, steps=15):
        with suppress(Refusal):
            call.on(played)
        with suppress(Refusal):
            random.choice(corrections)(random.choice([*sides, "all"]))
    assert entries(played) > 10
    assert verify(played.path).verdict == "consistent"


def test_a_preview_changes_nothing_and_comes_true(game, tmp_path):
    played = start(game.name, tmp_path / "a", 2)
    for call in calls(played, 2):
        if call.method != "resolve":
            call.on(played)
            continue
        before = played.path.read_bytes()
        preview = played.preview(*call.args)
        assert played.path.read_bytes() == before
        assert call.on(played) == preview.outcome
        assert all(played.report(report.side) == report for report in preview.reports)


@pytest.mark.parametrize("seed", range(3))
def test_a_template_sent_back_unchanged_gives_the_same_orders(game, tmp_path, seed):
    played, form = start(game.name, tmp_path / "a", seed), tmp_path / "form.yaml"
    for call in calls(played, seed):
        outcome = call.on(played)
        if call.method == "orders":
            form.write_text(played.template(**call.named), encoding="utf-8")
            assert played.orders(form).read_back == outcome.read_back
