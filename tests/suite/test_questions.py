import json
from collections import Counter, defaultdict
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from whitecell import OutOfDice, ask
from whitecell.files.shapes import choices_of, kinds_of
from whitecell.umpire.registry import game_names

GAMES = Path(__file__).parents[1] / "games"
CASES = [
    pytest.param(case, id=f"{name}: {case['name']}")
    for name in game_names()
    for path in GAMES.glob(f"{name}/cases.yaml")
    for case in yaml.safe_load(path.read_text(encoding="utf-8"))
]


def each_option(game):
    yield {}
    for name, kind in kinds_of(game.options).items():
        yield from ({name: value} for value in choices_of(kind) or ["on", "off"])


def tally(answer, measures):
    """Play the rule with every sequence of faces, as typed dice."""
    shares, waiting = defaultdict(Counter), [((), Fraction(1))]
    while waiting:
        dice, share = waiting.pop()
        try:
            result = answer(dice).result
        except OutOfDice as stop:
            waiting += [((*dice, face), share / stop.wanted.most) for face in range(1, stop.wanted.most + 1)]
        else:
            for measure in measures:
                shares[measure][result[measure]] += share
    return shares


def test_odds_equal_a_tally_of_every_sequence_of_faces(game):
    trials = game.trials().questions
    assert set(trials) == {question.name for question in game.questions}
    for question, fields in ((name, each) for name in trials for each in trials[name]):
        for options in each_option(game):

            def answer(dice, question=question, fields=fields, options=options):
                return ask(game.name, question, fields, options=options, dice=dice)

            shown = answer(None)
            assert shown.method == "exact"
            assert shown.working
            assert shown.odds == tally(answer, shown.odds), (question, fields, options)


def test_every_field_is_explained_and_has_a_flag_of_its_own(game, whitecell):
    taken = {"option", "house", "roll", "seed", "dice", "vary", "show", "chart", "csv", "picture", "json", "help"}
    for question in game.questions:
        shown = whitecell([game.name, question.name, "--help"]).out
        assert not taken & set(question.model.model_fields)
        for name, field in question.model.model_fields.items():
            assert field.description
            assert f"--{name.replace('_', '-')} " in shown
    play = game.play()
    for model in (play.step, *play.events.values(), *play.orders.values(), *(look.model for look in play.looks)):
        assert not {"side", "dice", "hold", "request", "same", "none", "step", "preview"} & set(model.model_fields)
        assert all(field.description for field in model.model_fields.values())


def includes(got, expected):
    if isinstance(expected, dict) and "about" in expected:
        return abs(got - expected["about"]) <= expected["within"]
    if isinstance(expected, dict):
        return all(key in got and includes(got[key], value) for key, value in expected.items())
    return got == expected and isinstance(got, bool) == isinstance(expected, bool)


@pytest.mark.parametrize("case", CASES)
def test_worked_case(case, whitecell):
    words = [*case["ask"].split(), "-", "--json"]
    words += [word for name, value in case.get("options", {}).items() for word in ("--option", f"{name}={value}")]
    words += ["--dice", ",".join(map(str, case["dice"]))] if "dice" in case else []
    ran = whitecell(words, json.dumps(case["input"]))
    if "refused" in case:
        assert ran.status == 2
        assert case["refused"] in ran.err
        return
    answer = json.loads(ran.out)
    assert includes(answer["result"], case.get("result", {})), answer["result"]
    assert {measure: answer["odds"][measure] for measure in case.get("odds", {})} == case.get("odds", {})
    assert answer["working"]
    assert all(step["rule"] and step["basis"] and step["text"] for step in answer["working"])
