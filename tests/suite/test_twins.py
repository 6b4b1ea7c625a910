"""Two games that differ only in what a side has not learned must give that side the same bytes."""

import pytest
from pydantic_core import to_json

from tests.suite.twins import WORD, twins
from whitecell import Refusal, SavedGame, report_text, verify
from whitecell.reports.answers import answer_text
from whitecell.reports.progress import log_text, status_text
from whitecell.umpire import dispatch
from whitecell.umpire.registry import game_named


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


def play_twins(game, folder, seed, referee):
    for first, twin, side in twins(game, folder, seed, referee):
        assert everything_for(first, side) == everything_for(twin, side)
    assert whole_history_for(first, side) == whole_history_for(twin, side)
    assert WORD not in str(whole_history_for(twin, side))
    assert (WORD.encode() in twin.path.read_bytes()) == bool(referee or game.trials().twin_scenario)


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
