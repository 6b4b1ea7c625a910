import shutil
from contextlib import suppress
from random import Random

import pytest

from tests.suite.random_play import calls, entries, is_shipped, peek, play_cells, start
from whitecell import Refusal, SavedGame, verify
from whitecell.files.model_fields import choices_of
from whitecell.umpire.verbs.verb import all_verbs, verb_from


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


def corrections(played, random, by):
    """Fields for each verb that random play does not send itself, with the side that sends it."""
    sides = played.status().sides
    side = random.choice(sides)
    return {
        "address": (side, {"addresses": f"player{sides.index(side)}@example.org"}),
        "agree": (None, {"agrees": random.random() < 0.8}),
        "amend": (None, {"options": another_option(played), "reason": "agreed"}),
        "automatic": (None, {"plays": side, "stop": side in played.status().automatic}),
        "correct": (None, {"number": 1, "place": 1}),
        "deadline": (None, {"when": "3 days"}),
        "dice": (None, {"number": random.randint(1, 2)}),
        "fresh-dice": (None, {}),
        "message": (side, {"text": "Hello."}),
        "override-report": (None, {"new": "All quiet.", "reason": "fog"}),
        "override-roll": (None, {"roll": "1", "dice": [1, 1][: random.randint(1, 2)], "reason": "cocked"} | by),
        "override-state": (None, {"values": unchanged(played, random), "reason": "a slip"}),
        "phrase": (side, {"text": "no maps"}),
        "release": (None, {}),
        "rewind": (None, {"to": random.choice([None, None, str(random.randint(1, entries(played)))])}),
        "roll-rest": (None, {}),
        "take-back": (None, {}),
    }


def another_option(played):
    options = peek(played, lambda now: now.setup.options)
    changes = (
        {name: other}
        for name, value in options
        for other in ([not value] if isinstance(value, bool) else choices_of(type(value)))
        if other != value
    )
    return next(changes, {})


def unchanged(played, random):
    """A number in the state, and its present value."""
    state = peek(played, lambda now: now.state.model_dump(mode="json"))
    return dict(random.sample([(name, str(value)) for name, value in state.items() if type(value) is int], 1))


def play_with_corrections(played, seed, accepted):
    """Adds to the verbs that have been accepted, and tries the others most."""
    random, sides = Random(seed), played.status().sides

    def attempt(word, side, fields):
        fields |= {"side": random.choice(sides)} if word == "override-report" else {}
        with suppress(Refusal):
            played.seat(side, random.choice([*sides, "all"])).do(verb_from(word, fields))
            accepted.add(word)

    attempt("phrase", sides[0], {"text": "no maps"})
    for call in calls(played, seed, steps=6):
        with suppress(Refusal):
            if not isinstance(call.on(played), str):
                accepted.add(call.method)
        others = corrections(played, random, random.choice([{}, {"coming": {}}]))
        for word in [random.choice(sorted(others)), *sorted(others.keys() - accepted), "dice", "dice", "release"]:
            attempt(word, *others[word])
    while played.status().wanted:
        played.take_back()
    attempt("rewind", None, {"to": "1"})
    for word in ("fresh-dice", "release", "release"):
        attempt(word, None, {})
    played.end(sides="all")
    accepted.add("end")


def test_any_run_of_corrections_is_done_or_refused_and_replays_and_every_verb_is_accepted(game, tmp_path):
    ways = [
        {},
        {"hold_reports": True},
        {"real_dice": True},
        *([] if game.play().needs_referee else [{"referee": False}]),
    ]
    wanted, accepted = all_verbs().keys() - ({"agree"} if game.play().needs_referee else set()), set()
    wanted -= ({"event"} if not game.play().events else set()) | (set() if is_shipped(game) else {"amend"})
    for seed, settings in enumerate(ways * 4):
        played = start(game.name, tmp_path / str(seed), seed, **settings)
        play_with_corrections(played, seed, accepted)
        assert verify(played.path).verdict == "consistent"
        if accepted >= wanted and seed + 1 >= len(ways):
            break
    assert sorted(wanted - accepted) == []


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
