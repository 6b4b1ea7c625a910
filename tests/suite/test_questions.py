import json
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
import yaml

from tests.suite.random_play import is_shipped
from whitecell import OutOfDice, Refusal, ask
from whitecell.engine.game import Setup
from whitecell.files.model_fields import choices_of, kinds_of
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.umpire.asking import answer_to
from whitecell.umpire.house_rules import set_up, shipped_setup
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
            assert field.description, f"Give {name} in {question.name} a Field(description=...)."
            assert f"--{name.replace('_', '-')} " in shown
    play = game.play()
    for model in (play.step, *play.events.values(), *play.orders.values(), *(look.model for look in play.looks)):
        assert not {"side", "dice", "hold", "request", "same", "none", "step", "preview"} & set(model.model_fields)
        for name, field in model.model_fields.items():
            assert field.description, f"Give {name} in {model.__name__} a Field(description=...)."


def includes(got, expected):
    if isinstance(expected, dict) and "about" in expected:
        return abs(got - expected["about"]) <= expected["within"]
    if isinstance(expected, dict):
        return all(key in got and includes(got[key], value) for key, value in expected.items())
    return got == expected and isinstance(got, bool) == isinstance(expected, bool)


@pytest.mark.parametrize("case", CASES)
def test_worked_case(case, whitecell):
    words = [*case["ask"].split(), "-", "--json"]
    made_up_tables = GAMES / words[0] / "case_tables.yaml"
    if made_up_tables.exists():
        words += ["--house", str(made_up_tables)]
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


def changed(table, by):
    """With each whole number changed."""
    if isinstance(table, dict):
        return {key: changed(each, by) for key, each in table.items() if key not in ("rule", "basis")}
    if isinstance(table, list):
        return [changed(each, by) for each in table]
    return by(table) if type(table) is int else table


def test_an_answer_that_a_house_figure_changes_says_so(game):
    asked = [(name, fields, {}) for name, examples in game.trials().questions.items() for fields in examples]
    cases = (each.values[0] for each in CASES if each.values[0]["ask"].startswith(f"{game.name} "))
    asked += [(each["ask"].split()[1], each["input"], each.get("options")) for each in cases if "refused" not in each]
    questions = {each.name: each for each in game.questions if not each.name.startswith("best-")}  # which are slow
    asked = [(questions[name], fields, options) for name, fields, options in asked if name in questions]
    asked = [(each, fit(each.model, Source(fields))[0], set_up(game, None, options)) for each, fields, options in asked]
    before, unmarked, moved = [answer_to(each.rule(*given)) for each, *given in asked], set(), 0
    tables = shipped_setup(game).tables.model_dump(mode="json")
    for name, by in product(tables, (lambda number: number + 1, lambda number: number * 2)):
        with suppress(Refusal):
            house = set_up(game, {"tables": {name: changed(tables[name], by)}}).tables
            for (question, fields, setup), old in zip(asked, before, strict=True):
                with suppress(Refusal):
                    new = answer_to(question.rule(fields, Setup(setup.options, house)))
                    if (new.result, new.odds) != (old.result, old.odds):
                        moved += 1
                        unmarked |= {(name, question.name)} if "user" not in [s.basis for s in new.working] else set()
    assert moved or not is_shipped(game)
    assert not unmarked, "These (table, question) pairs need a Step that takes its basis from the table."
