"""Two games that differ only in what a side has not learned must give that side the same bytes."""

from dataclasses import replace
from random import Random

import pytest
from pydantic_core import to_json

from tests.suite.random_play import calls
from whitecell import Refusal, SavedGame, report_text, verify
from whitecell.reports.answers import answer_text
from whitecell.reports.progress import log_text, outcome_text, status_text
from whitecell.umpire import dispatch
from whitecell.umpire.registry import game_named

WORD = "Zanzibar"


def everything_for(game, side):
    """The latest report stands for the earlier ones, which its receipt covers."""
    status = game.status(side)
    given = [status_text(status), to_json(status), report_text(game.report(side)), to_json(game.report(side))]
    given += [game.template(side, request.id) for request in status.requests if request.side == side]
    given += [
        look(game, side, name, fields)
        for name, asked in game_named(status.game).trials().looks.items()
        for fields in asked
    ]
    if not status.referee:
        given.append(status_text(game.status()))
    return given


def whole_history_for(game, side):
    given = [*everything_for(game, side), to_json(game.reports(side))]
    if not game.status().referee:
        given += [log_text(game.log()), to_json(game.log()), to_json(verify(game.path))]
    return given


def look(game, side, name, fields):
    try:
        answer = game.look(name, fields, side=side)
    except Refusal as refusal:
        return str(refusal)
    return answer_text(answer), to_json(answer.as_json()), answer.picture and answer.picture()


def shown(outcome):
    return (
        outcome
        if isinstance(outcome, str)
        else (outcome_text(outcome), to_json(replace(outcome, read_back="", replaced=False)))
    )


def play_twins(game, folder, seed, referee):
    trials = game.trials()
    assert set(trials.looks) == {look.name for look in game.play().looks}
    scenario = trials.scenario(Random(seed)) | {"referee": referee}
    first = SavedGame.new(folder / "a", scenario, seed=seed)
    side = first.status().sides[seed % len(first.status().sides)]
    hidden = trials.twin_scenario(scenario, side, WORD) if trials.twin_scenario else scenario
    twin = SavedGame.new(folder / "b", hidden, seed=seed)
    for call in calls(first, seed):
        sender, other = call.named.get("side"), call
        if call.method == "orders" and sender != side:
            other = replace(call, args=(trials.twin_orders(call.args[0], WORD),)) if trials.twin_orders else call
            if referee or len(twin.status().awaited) > 1:
                # For a while the twin holds other orders, which are then revised.
                call.on(first)
                (call if trials.twin_orders else replace(call, args=({},))).on(twin)
                assert everything_for(first, side) == everything_for(twin, side)
            if referee:
                twin.message(WORD, side=sender)
                twin.message(WORD, to=sender)
        outcomes = call.on(first), other.on(twin)
        if sender == side or not (referee or isinstance(outcomes[0], str)):
            assert shown(outcomes[0]) == shown(outcomes[1])
        assert everything_for(first, side) == everything_for(twin, side)
    if referee:
        twin.override_report(next(each for each in first.status().sides if each != side), WORD, reason=WORD)
    for each in (first, twin):
        each.rewind(first.report(side, 1).time, reason="a slip", tell="all", sides=() if referee else "all")
    assert whole_history_for(first, side) == whole_history_for(twin, side)
    assert WORD not in str(whole_history_for(twin, side))
    assert (WORD.encode() in twin.path.read_bytes()) == bool(referee or trials.twin_scenario)


@pytest.mark.parametrize("seed", range(3))
def test_twins_give_a_side_the_same_bytes(game, tmp_path, seed, referee):
    play_twins(game, tmp_path, seed, referee)


def test_the_twin_test_fails_when_a_leak_is_planted(game, tmp_path, monkeypatch):
    honest = dispatch.picture
    if game.trials().twin_scenario:
        monkeypatch.setattr(dispatch, "picture", lambda sitting, side: honest(sitting, None))
    else:
        monkeypatch.setattr(SavedGame, "template", lambda self, side, request: str(self.log()[-1].lines))
    with pytest.raises(AssertionError):
        play_twins(game, tmp_path, 0, referee=True)
