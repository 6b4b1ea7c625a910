import re
from pathlib import Path

import pytest

from whitecell import ask
from whitecell.engine.working import Basis
from whitecell.umpire.demo import play_sample
from whitecell.umpire.house_rules import house_template, set_up, shipped_setup
from whitecell.umpire.rulebook import rules_of

GAMES = Path(__file__).parents[1] / "games"


@pytest.mark.in_this_repository
def test_every_rule_has_a_test_named_after_it(game):
    """As in test_ew3_..., or test_ip5_21_... for IP5.21."""
    source = "".join(path.read_text(encoding="utf-8") for path in GAMES.glob(f"{game.name}/test_*.py"))
    names = re.findall(r"^def test(_\w+)", source, re.MULTILINE)
    untested = [
        rule.id
        for rule in rules_of(game)
        if not any(re.search(rf"_{rule.id.lower().replace('.', '_')}_(?!\d)", name) for name in names)
    ]
    assert not untested


def test_every_rule_is_cited_in_the_code_and_the_code_cites_no_other(game):
    ids = {rule.id for rule in rules_of(game)}
    source = "".join(path.read_text(encoding="utf-8") for path in game.folder.rglob("*.py"))
    source += (game.folder / "data" / "tables.yaml").read_text(encoding="utf-8")
    cited = set(re.findall(r'(?:Step\(\s*"|Purpose\(\s*"|\brule="|rule: (?=[A-Z]))([\w.]+)', source))
    assert cited == ids, "Each rule in rules.yaml, and no other, must be named by a Step, a Purpose or a table."


def test_every_ruling_has_its_reason(game):
    for rule in rules_of(game):
        assert (Basis.RULING in rule.basis) == bool(rule.rulings), rule.id


def test_working_cites_only_the_games_rules(game, tmp_path):
    steps = [line.step for entry in play_sample(game.name, tmp_path / "a", 1).log() for line in entry.lines]
    for question, examples in game.trials().questions.items():
        steps += [step for fields in examples for step in ask(game.name, question, fields, seed=1).working]
    assert {step.rule for step in steps if step.basis is not Basis.UMPIRE} <= {rule.id for rule in rules_of(game)}


def test_the_house_template_changes_nothing(game, tmp_path):
    (tmp_path / "house.yaml").write_text(house_template(game), encoding="utf-8")
    assert set_up(game, tmp_path / "house.yaml") == shipped_setup(game)
