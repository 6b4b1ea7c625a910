"""Platforms by name, under whatever ratings are typed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.craft import Craft, Kind, Signature
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.rules.ir_stealth import ir_rating
from whitecell.games.t2k.rules.task import ruled
from whitecell.games.t2k.tables import Platform
from whitecell.names import fold, quoted, suggest
from whitecell.refusal import FieldPath, Refusal

RATINGS = {"stealth": "Stealth", "ir_stealth": "IR stealth", "ecm": "ECM", "eccm": "ECCM", "elint": "ELINT"}
_RULES = {"stealth": "ST3", "ir_stealth": "ST8", "ecm": "ST13", "eccm": "ST18", "elint": "ST21"}


def key_of(name: str) -> str:
    """As names are compared elsewhere, and with no heed to slashes, stops or brackets."""
    return "".join(filter(str.isalnum, fold(name)))


def _names(rules: Rules) -> dict[str, str]:
    """Later names win: a platform's own over another's alias, and the user's over ours."""
    platforms = rules.tables.platforms
    ours_first = sorted(platforms, key=lambda each: platforms[each].basis is Basis.USER)
    return {also: each for each in ours_first for also in platforms[each].also} | {each: each for each in ours_first}


def known_as(name: str, rules: Rules) -> str | None:
    return {key_of(spelling): each for spelling, each in _names(rules).items()}.get(key_of(name))


def platform_named(name: str, rules: Rules, at: FieldPath) -> tuple[str, Platform]:
    if (found := known_as(name, rules)) is None:
        advice = f"{suggest(name, _names(rules))} If it is not listed, pick no platform and give its ratings."
        raise Refusal(f"{quoted(name)} is not in the catalogue", advice, at=at)
    return found, rules.tables.platforms[found]


def craft_of(
    name: str | None, typed: Mapping[str, Any], used: Sequence[str], rules: Rules, at: FieldPath
) -> tuple[Craft, tuple[Step, ...]]:
    """A craft, and the lines that say where the `used` ratings came from."""
    typed = {field: value for field, value in typed.items() if value is not None}
    if name is None:
        return Craft.model_construct(**typed), ()
    name, platform = platform_named(name, rules, at)
    listed = {field: value for field, value in platform if field in Craft.model_fields and value is not None}
    fields: dict[str, Any] = {"kind": platform.what, "elint": usual_elint(platform, rules), **listed, **typed}
    craft = Craft.model_construct(**fields)
    steps = [step for rating in used for step in _source(name, platform, craft, rating, rating in typed, rules)]
    if platform.note and used:
        steps.append(Step(_rule(used[0], craft), ruled(platform.basis), f"{name}: {platform.note.removesuffix('.')}"))
    return craft, tuple(steps)


def usual_elint(platform: Platform, rules: Rules) -> int | None:
    """The ELINT that aircraft of its sort have, for a platform with no figure of its own (ST21)."""
    table = rules.tables.usual_elint
    if not platform.usual_elint:
        return None
    return table.dedicated if platform.dedicated else table.combat


def assumed_kind(who: str, name: str | None, typed: Signature, rules: Rules) -> tuple[Step, ...]:
    """A line for a target that nothing shows to be an aircraft, since it is ruled on as one. `name` is its platform."""
    platform = rules.tables.platforms.get(known_as(name, rules) or "") if name else None
    if typed.kind or typed.what is not Kind.AIRCRAFT:
        return ()
    if platform and (platform.basis is not Basis.USER or platform.kind or platform.usual_elint):
        return ()
    if platform and platform.what is not Kind.AIRCRAFT:
        return ()
    text = f"{who} is taken to be an aircraft. If it is a vehicle, a ship or an installation, give that as its kind"
    return (Step("ST10", Basis.RULING, text),)


def _rule(rating: str, craft: Craft) -> str:
    return "ST10" if rating == "ir_stealth" and craft.what is not Kind.AIRCRAFT else _RULES[rating]


def _source(name: str, platform: Platform, craft: Craft, rating: str, typed: bool, rules: Rules) -> Iterator[Step]:
    word, listed = RATINGS[rating], getattr(platform, rating)
    rule = _rule(rating, craft)
    if typed:
        usual = usual_elint(platform, rules) if rating == "elint" and listed is None else listed
        instead = "as none is listed" if usual is None else f"in place of {usual}"
        yield Step(rule, Basis.UMPIRE, f"{name} is given {word} {getattr(craft, rating)}, {instead}")
    elif listed is not None:
        yield Step(rule, platform.basis, f"{name} has {word} {listed}")
    elif rating == "elint" and craft.elint is not None:
        sort = "dedicated EW aircraft" if platform.dedicated else "combat aircraft"
        yield rules.tables.usual_elint.step(f"{name} has ELINT {craft.elint}, as most {sort} do")
    elif rating == "eccm" and craft.dedicated:
        yield rules.tables.dedicated.step(f"{name}, a dedicated EW aircraft, has ECCM {rules.tables.dedicated.eccm}")
    elif rating == "ir_stealth" and ir_rating(craft, rules):
        yield Step(rule, ruled(platform.basis), f"{name} has no IR stealth listed, but its build earns 1")
    else:
        yield Step(rule, ruled(platform.basis), f"{name} has no {word} listed, so 0 is assumed")
