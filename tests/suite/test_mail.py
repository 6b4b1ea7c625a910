"""Every game can be played by mail, against a deadline, and written out."""

import csv
import io
from itertools import cycle
from random import Random

import pytest

from tests.mail.programs import PROGRAMS, form_in, sent_to, take
from tests.suite.random_play import calls, is_shipped, start
from whitecell import Refusal, SavedGame, export_game, verify
from whitecell.files.validation import fit
from whitecell.mail.form_parser import event_in
from whitecell.render.exports import exported
from whitecell.umpire.demo import play_sample


def test_a_form_sent_back_through_any_mail_program_gives_the_same_orders(game, tmp_path):
    played, programs, tried = start(game.name, tmp_path / "a", 0), cycle(PROGRAMS[:4]), 0
    for call in calls(played, 0, steps=4):
        outcome = call.on(played)
        if call.method == "orders":
            sent = sent_to(played, call.named["side"])
            taken = take(played, next(programs)(form_in(sent), sent), anyway=True)
            assert not taken.refusal or "orders nothing" in taken.refusal
            assert outcome.read_back in [each.orders for each in played.status(taken.side).requests]
            tried += any(outcome.read_back in line for line in taken.read_back)
    assert tried or not game.screens().takes_orders


def test_the_forms_examples_are_well_formed(game):
    play = game.play()
    for example in play.mailed_events:
        name, fields = event_in(example, play)
        assert len(fit(play.events[name], fields)[0].model_fields_set) >= 1
    assert set(play.timeless_events) <= play.events.keys()


@pytest.mark.parametrize("late", [0, 1, None])
def test_only_late_sides_get_standing_orders(game, tmp_path, late, referee):
    """With none, one or all of the sides late."""
    played, steps = start(game.name, tmp_path / "a", 1, referee=referee), 0
    sides, consent = played.status().sides, {} if referee else {"sides": "all"}
    for call in calls(played, 1, steps=4):
        if call.method == "orders" and call.named["side"] in sides[:late]:
            continue
        if call.method != "resolve":
            call.on(played)
            continue
        owing = [
            (each.side, each.id)
            for side in sides
            for each in played.status(side).requests
            if each.side == side and each.needed and not each.answered
        ]
        played.deadline("now", **consent)
        try:
            call.on(played)
        except Refusal as refusal:
            if not is_shipped(game) and "has no orders that can stand" in refusal.cause:
                pytest.skip("this game refuses empty orders, so a late side's are the umpire's to give")
            raise
        steps += 1
        assert {side for side, _ in owing} <= set(sides[:late])
        for side in sides:
            told = str(played.reports(side, -2))
            assert all(
                (f"{side} missed the deadline, so has its standing orders ({name})" in told)
                for each, name in owing
                if each == side
            )
            assert side in sides[:late] or "standing orders (" not in told
    assert steps
    assert verify(played.path).verdict == "consistent"


def rows_in(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_an_exported_scenario_starts_the_same_game(game, tmp_path):
    played = play_sample(game.name, tmp_path / "a", seed=1)
    files = {each.name: each for each in export_game(played.path, tmp_path / "out")}
    again = SavedGame.new(tmp_path / "b", files["scenario-at-start.yaml"], seed=1)
    assert all(again.report(side) == played.report(side, 1) for side in again.status().sides)
    if "scenario.yaml" in files:
        assert SavedGame.new(tmp_path / "c", files["scenario.yaml"]).scenario() == played.scenario()


@pytest.mark.parametrize("seed", range(2))
def test_the_forces_after_random_play_start_a_new_game(game, tmp_path, seed):
    played = start(game.name, tmp_path / "a", seed)
    for call in calls(played, seed, steps=4):
        call.on(played)
    scenario = played.scenario() or played.first_scenario()
    again = SavedGame.new(tmp_path / "b", scenario)
    assert (again.scenario() or again.first_scenario()) == scenario


def test_no_export_has_the_live_seed_and_text_stays_text(game, tmp_path):
    played = start(game.name, tmp_path / "a", 1, title="=1+1")
    side = Random(1).choice(played.status().sides)
    played.override_report(side, "=HYPERLINK(1)\n@SUM(1)", reason="a trap")
    before = str([exported(played.seat(each)) for each in (side, None)])
    assert [row[4] for row in rows_in(exported(played.seat(side))["reports.csv"])[-3:-1]] == [
        "'=HYPERLINK(1)",
        "'@SUM(1)",
    ]
    with pytest.raises(Refusal, match="waits for the end"):
        played.review()
    seed = played.end().lines[0].step.text.split()[-1]
    assert len(seed) == 64
    assert seed not in before


def test_the_review_has_the_truth_beside_what_each_side_was_told_at_each_step(game, tmp_path):
    played, truths = start(game.name, tmp_path / "a", 1), {}
    for call in calls(played, 1, steps=4):
        truths[played.status().time] = played.truth()
        call.on(played)
    played.message("A wrong turn.", to="all")
    played.rewind()
    truths[played.status().time] = played.truth()
    played.end()
    review = played.review()
    assert [each.time for each in review] == list(truths)
    assert all(each.truth[-len(truths[each.time]) :] == truths[each.time] for each in review)
    for side in played.status().sides:
        withdrawn = {number for each in played.reports(side) for number in each.withdraws}
        kept = [each for each in played.reports(side) if each.number not in withdrawn]
        assert [report for each in review for report in each.told[side]] == kept
    assert b"What " + side.encode() + b" believed" in exported(played.seat(side))["review.html"]
