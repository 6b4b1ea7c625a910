"""Two games that differ only in what a side has not learned must give that side the same bytes."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from pydantic_core import to_json

from tests.suite.fronts import Player
from tests.suite.random_play import calls, is_shipped, peek, start
from tests.suite.twins import WORD, hides_from, shown, twins
from whitecell import Postbag, Refusal, report_text, verify
from whitecell.cli.progress import status_text
from whitecell.engine.document import Text
from whitecell.engine.play import Notice
from whitecell.engine.working import UMPIRE
from whitecell.mail import order_form
from whitecell.mail.formats import packet_files
from whitecell.render.answers import answer_text
from whitecell.render.exports import exported
from whitecell.render.log import log_text
from whitecell.umpire.registry import game_named
from whitecell.umpire.reports import issuing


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


def files_for(game, side, since=0):
    """Its mail in every format, with the form, and its export."""
    (packet,) = Postbag(game.path).packets(side, since=since)
    return packet_files(packet) | (exported(game.seat(side)) if not since else {})


def whole_history_for(game, side):
    given = [*everything_for(game, side), to_json(game.reports(side)), files_for(game, side)]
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
    mailed = 0
    for first, twin, side in twins(game, folder, seed, referee):
        assert everything_for(first, side) == everything_for(twin, side)
        if not seed:
            assert Player(first, side).now() == Player(twin, side).now()
        if not seed and (last := first.report(side).number) > mailed:
            assert files_for(first, side, mailed) == files_for(twin, side, mailed)
            mailed = last
    assert whole_history_for(first, side) == whole_history_for(twin, side)
    assert WORD not in str(whole_history_for(twin, side))
    if not seed:
        assert Player(first, side).everything() == Player(twin, side).everything()
    assert (WORD.encode() in twin.path.read_bytes()) == (referee or hides_from(game, side, seed))


@pytest.mark.parametrize("seed", range(3))
def test_twins_give_a_side_the_same_bytes(game, tmp_path, seed, referee):
    play_twins(game, tmp_path, seed, referee)


def test_the_twin_test_fails_when_a_leak_is_planted(game, tmp_path, monkeypatch):
    honest = issuing.picture

    def leaky(sitting, side):
        """The truth or, where only orders are secret, the count of the log's entries."""
        return honest(sitting, None) if game.trials().twin_scenario else (Text("", (str(sitting.number),)),)

    monkeypatch.setattr(issuing, "picture", leaky)
    with pytest.raises(AssertionError):
        play_twins(game, tmp_path, 0, referee=True)


def test_a_leak_that_is_planted_in_a_report_or_form_shows_in_every_format(game, tmp_path, monkeypatch):
    """The leak is the count of the log's entries, which tells how much the others have done."""
    picture, body = issuing.picture, order_form._body

    def differing(prefix):
        *_, (first, twin, side) = twins(game, tmp_path, 0, True, steps=1, prefix=prefix)
        ours, theirs = files_for(first, side), files_for(twin, side)
        return {name.rpartition(".")[2] for name in ours if ours[name] != theirs[name]}

    with monkeypatch.context() as planted:
        planted.setattr(issuing, "picture", lambda at, side: (*picture(at, side), Text("", (str(at.number),))))
        assert differing("report") == {"txt", "md", "html", "eml", "csv"}
    monkeypatch.setattr(order_form, "_body", lambda at, *rest: [*body(at, *rest), f"# {at.number}"])
    assert differing("form") == {"txt", "md", "html", "eml"}


def naming(fields, name):
    """These fields, with the name in place of each word of theirs in turn."""
    text = json.dumps(fields, default=str)
    for value in re.finditer(r'(?<=: )"[^"]*"|(?<=\[)"[^"]*"', text):
        yield json.loads(f'{text[: value.start()]}"{name}"{text[value.end() :]}')


def answer_to(call, *args, **named):
    try:
        return shown(result) if not isinstance(result := call(*args, **named), str) else result
    except Refusal as refusal:
        return str(refusal)


def test_naming_what_is_hidden_gets_the_same_answer_as_naming_nothing(game, tmp_path):
    """The twin has things that are so named, which the side has not found. The first game has none."""
    *_, (first, twin, side) = twins(game, tmp_path, 0, True, steps=1)
    trials, random, tried = game.trials(), Random(0), 0
    hidden = sorted({WORD, *re.findall(rf'"([^"]*{WORD}[^"]*)"', json.dumps(twin.first_scenario()))})[:3]
    view, setup, stage = peek(first, lambda sitting: (sitting.view(side), sitting.setup, sitting.stage))
    events = dict(filter(None, (trials.event(view, random) for _ in range(20))))
    for name in hidden:
        for request in (each for each in stage.requests if each.side == side):
            for orders in naming(trials.orders(view, request, setup, random), name):
                asked = [answer_to(each.check_orders, orders, side=side, request=request.id) for each in (first, twin)]
                assert asked[0] == asked[1]
                tried += 1
        for event, fields in ((kind, each) for kind in events for each in naming(events[kind], name)):
            assert answer_to(first.event, event, fields, side=side) == answer_to(twin.event, event, fields, side=side)
            tried += 1
        for asked, fields in ((n, each) for n in trials.looks for f in trials.looks[n] for each in naming(f, name)):
            assert look(first, side, asked, fields) == look(twin, side, asked, fields)
    assert tried or not is_shipped(game)  # a small game's orders may name nothing


def test_a_side_is_told_only_what_names_it_as_its_audience(game, tmp_path):
    played = start(game.name, tmp_path / "a", 0)
    for call in calls(played, 0, steps=4):
        call.on(played)
    lines = [line for entry in played.log() for line in entry.lines]
    assert Notice(lines[0].step).audience == UMPIRE
    for side in played.status().sides:
        news = [
            step
            for each in played.reports(side)
            for block in each.blocks
            if block.heading in ("News", "What happened", "How it came about")
            for step in block.steps
        ]
        told = [[line for line in entry.lines if line.audience.includes(side)] for entry in played.log()]
        if game.play().results_first:
            told = [sorted(each, key=lambda line: not line.aids) for each in told]
        assert news == [line.step for each in told for line in each]
        assert len(news) < len(lines)


def test_another_sides_orders_show_as_a_ready_mark_at_most(game, tmp_path, referee):
    played, checked = start(game.name, tmp_path / "a", 0, referee=referee), 0

    def seen_by(side):
        status = played.status(side)
        marks = tuple(replace(each, answered=each.answered and each.side == side) for each in status.requests)
        return replace(status, requests=marks, awaited=()), everything_for(played, side)[2 : None if referee else -1]

    for call in calls(played, 0, steps=4):
        others = [side for side in played.status().sides if call.method == "orders" and side != call.named["side"]]
        before, step = list(map(seen_by, others)), played.status().step
        call.on(played)
        if others and played.status().step == step:
            assert list(map(seen_by, others)) == before
            checked += 1
    assert checked
