"""Bombs and torpedoes: the modifiers of AA9 and AA12, and the tables of AA14."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from whitecell.engine.dice import Throw
from whitecell.engine.working import Basis, Step, signed, total
from whitecell.games.cas.forces import Attack, Book, Tactic
from whitecell.games.cas.options import Rules
from whitecell.games.cas.rules.planes import Kind
from whitecell.games.cas.tables import AttackTable, sides_of
from whitecell.names import capitalised


def table_for(attack: Attack, rules: Rules) -> AttackTable:
    table: AttackTable = getattr(rules.tables, attack)
    return table


def modifiers(kind: Kind, ship_modifier: int, book: Collection[Book], rules: Rules) -> Iterator[Step]:
    table, early = table_for(kind.attack, rules), rules.tables.early_release
    if kind.tactic is Tactic.PRESS_HOME and Book(kind.attack) not in book:
        yield Step("AA14", table.basis, "pressing home", table.press_home)
    if kind.tactic is Tactic.EARLY_RELEASE:
        yield Step("AA12", early.basis, "early release", early.modifier)
    for whose, value in (("flight's", kind.modifier), ("target's", ship_modifier)):
        if value:
            yield Step("AA14", Basis.USER, f"the {whose} own modifier", value)


def modifier_text(kind: Kind, ship_modifier: int, book: Collection[Book], rules: Rules) -> str:
    """The supplement does not print the bonus for pressing home, so a table in the book brings its own."""
    known = total(modifiers(kind, ship_modifier, book, rules))
    if kind.tactic is Tactic.PRESS_HOME and Book(kind.attack) in book:
        return f"bonus{signed(known) if known else ''}"
    return signed(known)


def attack_steps(kinds: Iterable[Kind], book: Collection[Book], rules: Rules) -> Iterable[Step]:
    """What flights have in common is said once."""
    return dict.fromkeys(step for kind in kinds for step in _steps_for(kind, book, rules))


def _steps_for(kind: Kind, book: Collection[Book], rules: Rules) -> Iterator[Step]:
    table, name = table_for(kind.attack, rules), capitalised(kind.name)
    for step in modifiers(kind, 0, book, rules):
        yield Step(step.rule, step.basis, f"{name}: {signed(step.value or 0)} for {step.text}")
    name = kind.attack.capitalize()
    if Book(kind.attack) in book:
        yield Step("AA14", Basis.USER, f"{name}: hits are read from your book")
        if kind.tactic is Tactic.PRESS_HOME:
            yield Step("AA9", Basis.PRINTED, "Mod 'bonus': add your book's bonus for pressing home")
        return
    needs = f"is at most {table.needs} + modifier" if table.roll_under else f"+ modifier makes {table.needs} or more"
    always = f", or on a natural {_best_roll(table)}" if table.best_always_hits else ""
    yield table.step(f"{name}: each plane hits if {table.dice} {needs}{always}")


def _best_roll(table: AttackTable) -> int:
    sides = sides_of(table.dice)
    return len(sides) if table.roll_under else sum(sides)


def attack_throw_for(kind: Kind, ship_modifier: int, rules: Rules) -> Throw[bool]:
    return attack_throw(table_for(kind.attack, rules), total(modifiers(kind, ship_modifier, (), rules)))


@lru_cache(maxsize=4096)  # the odds know a throw that they have met before only if it is the very same one
def attack_throw(table: AttackTable, modifier: int) -> Throw[bool]:
    needs = table.needs + modifier if table.roll_under else table.needs - modifier
    natural = _best_roll(table) if table.best_always_hits else None

    def makes_it(roll: int) -> bool:
        return roll <= needs if table.roll_under else roll >= needs

    def hits(*faces: int) -> bool:
        return makes_it(sum(faces)) or sum(faces) == natural

    def says(*faces: int) -> str:
        result = "hit" if makes_it(sum(faces)) else "a natural hit" if hits(*faces) else "miss"
        return f"{sum(faces)}, needing {needs} or {'less' if table.roll_under else 'more'}, {result}"

    wanted = f"It hits on {needs} or {'less' if table.roll_under else 'more'} on {table.dice}"
    always = f", or on a natural {natural}" if natural is not None and not makes_it(natural) else ""
    return Throw(sides_of(table.dice), hits, says, f"{wanted}{always}.")
