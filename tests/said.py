"""What the games say: checks on each line of working, roll and refusal as it is made, and short ways to read them."""

import re
from functools import cache, lru_cache

import pytest

from whitecell.engine.dice import Purpose
from whitecell.engine.working import Audience, Basis, Step
from whitecell.refusal import Refusal
from whitecell.umpire.registry import game_named, game_names
from whitecell.umpire.rulebook import rules_of


@cache
def _rule_ids():
    return {"", *(rule.id for name in game_names() for rule in rules_of(game_named(name)))}


@lru_cache(4096)
def _is_text(text):
    """Python's None shows where a missing value has been written out."""
    return isinstance(text, str) and not re.search(r"\bNone\b(?! (?:of|is|was|has|can)\b)", text)


def _step(step):
    cited = step.rule in _rule_ids() and isinstance(step.basis, Basis)
    return cited and step.text and _is_text(step.text) and isinstance(step.value, int | None) and _is_text(step.unit)


def _purpose(roll):
    cited = roll.rule and roll.rule in _rule_ids() and isinstance(roll.basis, Basis)
    named = all(map(_is_text, (roll.label, roll.subject, roll.occasion)))
    return cited and named and isinstance(roll.repeat, int) and isinstance(roll.audience, Audience)


def _refusal(refusal):
    placed = isinstance(refusal.at, tuple) and all(isinstance(part, str | int) for part in refusal.at)
    return refusal.rule in _rule_ids() and _is_text(refusal.cause) and _is_text(refusal.advice) and placed


def watch_all_that_is_said(monkeypatch):
    _rule_ids()
    for kind, method, sound in (
        (Step, "__init__", _step),
        (Purpose, "__new__", _purpose),
        (Refusal, "__init__", _refusal),
    ):
        make = getattr(kind, method)

        def checked(first, *args, _make=make, _sound=sound, **named):
            made = _make(first, *args, **named)
            if not _sound(made or first):
                pytest.fail(f"not fit to show: {args} {named}")
            return made

        monkeypatch.setattr(kind, method, checked)


def lines(steps):
    """As in "-1 Enemy ECM 1"."""
    return [step.text if step.value is None else f"{step.value:+d}{step.unit} {step.text}" for step in steps]


def refusal_of(call, *args, **named):
    with pytest.raises(Refusal) as caught:
        call(*args, **named)
    return caught.value
