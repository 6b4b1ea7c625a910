"""What the automatic player of every game must pass."""

from random import Random

import pytest

from tests.suite.random_play import calls, peek, start
from tests.suite.twins import WORD, twins
from whitecell import Refusal, SavedGame
from whitecell.engine import keyed
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.record import game_file
from whitecell.study.one_play import OnePlay
from whitecell.umpire.log.verification import verify
from whitecell.umpire.samples import sample_path


@pytest.fixture(autouse=True)
def _has_a_player(game):
    if not game.automatic_at:
        pytest.skip("Whitecell does not play this game")


def chosen_for(played, side, copy):
    """What Whitecell would do for a side, tried on a copy."""
    copy.unlink(missing_ok=True)
    game_file.copy(played.path, copy)
    try:
        return SavedGame(copy).orders(side=side, auto=True).read_back
    except Refusal as refusal:
        return str(refusal)


@pytest.mark.parametrize("seed", range(2))
def test_its_choices_do_not_change_with_anything_that_it_has_not_learned(game, tmp_path, seed):
    chosen = set()
    for first, twin, side in twins(game, tmp_path, seed, referee=True, steps=4):
        told = chosen_for(first, side, tmp_path / "copy")
        assert told == chosen_for(twin, side, tmp_path / "copy")
        assert WORD not in told
        chosen.add(told)
    assert len(chosen) > 1


def test_its_choices_do_not_change_with_the_coming_dice(game, tmp_path):
    """A phrase changes every die, and nothing that the other side knows."""
    first, twin = (start(game.name, tmp_path / name, 3) for name in "ab")
    other, *_, side = first.status().sides
    twin.phrase(other, WORD)
    assert first.orders(side=side, auto=True).read_back == twin.orders(side=side, auto=True).read_back


@pytest.mark.parametrize("seed", range(2))
def test_it_plays_legally_against_random_play_and_the_game_verifies(game, tmp_path, seed):
    side = start(game.name, tmp_path / "sides", seed).status().sides[seed]
    played = start(game.name, tmp_path / "game", seed, automatic=[side])
    for call in calls(played, seed, steps=6):
        if call.named.get("side") != side:
            call.on(played)
            assert side not in played.status().awaited
    choices = played.seat().automatic_choices()
    assert all(each.side == side and each.why.endswith(".") for each in choices)
    assert not [each for each in choices if "could not choose" in each.why]
    assert verify(played.path).verdict == "consistent"


def test_a_study_and_a_saved_game_choose_alike(game, tmp_path):
    sides = SavedGame.new(tmp_path / "sides", sample_path(game.name)).status().sides
    played = SavedGame.new(tmp_path / "game", sample_path(game.name), seed=5, automatic=sides)
    setup, state = peek(played, lambda now: (now.setup, now.state))
    scenario = fit(game.play().scenario, Source(played.first_scenario()))[0]
    studied = OnePlay(game, setup, game.play().begin(scenario, setup), keyed.secret(keyed.new_seed(5), {}))
    studied.players = dict.fromkeys(sides, game.automatic())
    for _ in range(4):
        played.resolve()
        studied.step(game.play().step())
    assert {each.side for each in played.seat().automatic_choices()} <= set(sides)
    assert played.seat().automatic_choices()
    assert peek(played, lambda now: now.state.model_dump()) == studied.state.model_dump() != state


def test_the_terminal_seals_its_orders_for_the_sample(game, tmp_path, whitecell):
    path = tmp_path / "game.whitecell"
    played = SavedGame.new(path, sample_path(game.name), seed=1)
    for side in played.status().sides:
        assert "Chosen: " in whitecell(["orders", str(path), "--side", side, "--auto"]).out
    assert not played.status().awaited
    assert played.seat().automatic_choices()


def test_a_solo_player_reads_none_of_its_reasons_until_the_end(game, tmp_path):
    random, trials = Random(1), game.trials()
    own, *others = SavedGame.new(tmp_path / "sides", sample_path(game.name)).status().sides
    played = SavedGame.new(tmp_path / "game", sample_path(game.name), seed=1, solo=own)
    read = []
    for _ in range(4):
        before = played.status().step
        for request in peek(played, lambda now: [each for each in now.stage.requests if each.side == own]):
            if request.needed and played.status().step == before:
                view, setup = played.seat().view()
                read.append(played.orders(trials.orders(view, request, setup, random), request=request.id))
        if played.status().step == before:
            read.append(played.resolve())
        if played.status().ended:  # a short game ends by itself
            break
        read += [played.status(), played.log(), played.last_done(), played.reports(own)]
        for secret in (played.truth, played.review, played.seat().automatic_choices, lambda: played.report(others[0])):
            with pytest.raises(Refusal, match=r"the secrets that you are playing against|waits for the end"):
                secret()
    else:
        played.end()
    choices = played.seat().automatic_choices()
    assert choices
    assert {each.side for each in choices} <= set(others)
    reviewed = " ".join(line.step.text for chapter in played.review() for line in chapter.lines)
    for choice in choices:
        assert choice.why in reviewed
        assert repr(choice.why)[1:-1] not in repr(read)
    assert verify(played.path).verdict == "consistent"
