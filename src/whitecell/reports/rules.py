"""A game's rules, for reading."""

from collections.abc import Sequence

from whitecell.engine.working import Basis
from whitecell.reports.text import joined, wrapped
from whitecell.umpire.rulebook import Rule


def rules_text(rules: Sequence[Rule], credit: str) -> str:
    bases = [basis for basis in Basis if any(basis in rule.basis for rule in rules)]
    return joined(*map(_rule_text, rules), "\n".join(f"{basis}: {basis.meaning}" for basis in bases), wrapped(credit))


def _rule_text(rule: Rule) -> str:
    lines = [f"{rule.id}  {rule.title} [{', '.join(rule.basis)}]", wrapped(rule.text, "  ")]
    for reading in rule.rulings:
        lines += [wrapped(reading.ruling, "  Ruling: "), wrapped(reading.reason, "     Why: ")]
    return "\n".join(lines)
