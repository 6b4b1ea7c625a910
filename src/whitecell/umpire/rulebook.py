"""A game's rules in our own words."""

from whitecell.engine.game import Game
from whitecell.engine.model import Model
from whitecell.engine.working import Basis
from whitecell.files.fitting import fit
from whitecell.files.reading import Input, read_shipped
from whitecell.names import find
from whitecell.umpire.house import read_house


class Reading(Model):
    """Our choice where the source is unclear."""

    ruling: str
    reason: str


class Rule(Model):
    id: str
    title: str
    text: str
    basis: tuple[Basis, ...]
    rulings: tuple[Reading, ...] = ()


class _Rulebook(Model):
    rules: tuple[Rule, ...]


class _Rewordings(Model):
    rules: dict[str, str]


def rules_of(game: Game, rule_id: str | None = None, house: Input = None) -> tuple[Rule, ...]:
    rules = {rule.id: rule for rule in fit(_Rulebook, read_shipped(game.folder / "data" / "rules.yaml"))[0].rules}
    what = f"a rule of {game.name}"
    theirs = read_house(game, house).without("game", "options", "tables")
    if theirs.part("rules").data:
        reworded, source = fit(_Rewordings, theirs)
        for name, text in reworded.rules.items():
            with source.blamed():
                rule = rules[find(name, rules, what, at=("rules", name))]
            rules[rule.id] = Rule(id=rule.id, title=rule.title, text=text, basis=(Basis.USER,))
    return (rules[find(rule_id, rules, what)],) if rule_id else tuple(rules.values())
