"""IR stealth, and how firing spoils it: ST8 to ST11."""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.craft import Aspect, Engine, Exhaust, Kind, Signature
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.rules.task import by_ruling, modifier, row_of, ruled
from whitecell.refusal import Refusal


class Shooting(NamedTuple):
    """`calibre` is in millimetres, and matters only on the ground."""

    calibre: float | None = None


def ir_rating(craft: Signature, rules: Rules) -> int:
    """Its listed rating or, for want of one, the rating that its build earns."""
    if craft.ir_stealth is not None:
        return craft.ir_stealth
    return 1 if craft.what is not Kind.AIRCRAFT and earned_by(craft, rules) else 0


def earned_by(craft: Signature, rules: Rules) -> list[str]:
    """Whatever gives IR stealth 1 on the ground."""
    features = list(_all_round(craft, rules))
    if craft.unarmoured:
        features.append("no armour")
    if craft.exhaust:
        features.append("its exhaust")
    return features


def against_heat(craft: Signature, aspect: Aspect, shooting: Shooting | None, rules: Rules) -> tuple[Step, ...]:
    rating = ir_rating(craft, rules)
    if craft.what is Kind.AIRCRAFT:
        return _in_the_air(rating, aspect, shooting, rules)
    steps = _on_the_ground(craft, rating, aspect, shooting, rules)
    # The printed figures are for vehicles, and for installations of rating 0.
    if craft.what is Kind.SHIP or (craft.what is Kind.INSTALLATION and rating):
        return tuple(map(by_ruling, steps))
    return steps


def against_heat_seeker(craft: Signature, aspect: Aspect, shooting: Shooting | None, rules: Rules) -> tuple[Step, ...]:
    """The figures are printed for sensors. That a missile meets the same ones is our ruling."""
    return tuple(map(by_ruling, against_heat(craft, aspect, shooting, rules)))


def _on_the_ground(
    craft: Signature, rating: int, aspect: Aspect, shooting: Shooting | None, rules: Rules
) -> tuple[Step, ...]:
    if rating == 0:
        return _plain(craft, rules)
    if rating == 1:
        figures = list(_rating_1(craft, aspect, rules))
        stacked = [Step("ST10", Basis.RULING, "Only the best of its features counts")] if len(figures) > 1 else []
        return _best(figures), *stacked
    return _insulated(craft, rating, aspect, shooting, rules)


def _in_the_air(rating: int, aspect: Aspect, shooting: Shooting | None, rules: Rules) -> tuple[Step, ...]:
    row = row_of(rules.tables.ir_aircraft, rating, "IR stealth", "ir_aircraft", "ST8")
    if shooting and row.spoiled_by_firing:
        spoiled = Step("ST11", Basis.RULING, f"It has fired, so IR stealth {rating} counts as 0 for this phase")
        return spoiled, *_in_the_air(0, aspect, None, rules)
    return (modifier(row.rule, row.basis, f"IR stealth {rating}", row.from_(aspect, row.heat)),)


def _plain(craft: Signature, rules: Rules) -> tuple[Step, ...]:
    table = rules.tables.ground
    if craft.what is Kind.INSTALLATION:
        return (modifier(table.rule, table.basis, "An installation with IR stealth 0", table.installation),)
    power = f" and {craft.horsepower} hp" if craft.horsepower else ""
    return (modifier(table.rule, table.basis, f"A {craft.what} with IR stealth 0{power}", "0"),)


def _all_round(craft: Signature, rules: Rules) -> Iterator[str]:
    if craft.horsepower and craft.horsepower <= rules.tables.ground.horsepower:
        yield f"{craft.horsepower} hp"
    if craft.nets:
        yield "fitted nets"


def _rating_1(craft: Signature, aspect: Aspect, rules: Rules) -> Iterator[Step]:
    table = rules.tables.ground

    def figure(text: str, applies: bool, basis: Basis = table.basis) -> Step:
        return modifier(table.rule, basis, f"IR stealth 1{text}", table.rating_1 if applies else "0")

    if not earned_by(craft, rules):
        yield figure(", all round", True, ruled(table.basis))
    for feature in _all_round(craft, rules):
        yield figure(f" for {feature}, all round", True, ruled(table.basis))
    if craft.exhaust:
        if aspect is Aspect.SIDE and craft.exhaust in (Exhaust.LEFT, Exhaust.RIGHT):
            cause = f"Its exhaust is on the {craft.exhaust}, so its two sides differ"
            raise Refusal(cause, "Give the aspect as left or right.", rule="ST10", at=("aspect",))
        yield figure(f" for a shrouded exhaust, only from the {craft.exhaust}", craft.exhaust.value == aspect)
    if craft.unarmoured:
        engine = _engine(craft)
        if engine is Engine.CENTRE:
            yield figure(" for no armour, which a central engine undoes", False)
        else:
            yield figure(f" for no armour, except in a 30 degree arc at the {engine}", engine.value != aspect)


def _insulated(
    craft: Signature, rating: int, aspect: Aspect, shooting: Shooting | None, rules: Rules
) -> tuple[Step, ...]:
    row, firing = row_of(rules.tables.ir_ground, rating, "ground IR stealth", "ir_ground", "ST10"), rules.tables.firing
    light: tuple[Step, ...] = ()
    if shooting and row.spoiled_by_firing:
        if shooting.calibre is None:
            raise Refusal("The weapon's calibre is missing", "Give it, in millimetres.", rule="ST11")
        fired = f"Firing {shooting.calibre:g} mm"
        if shooting.calibre >= firing.calibre:
            return (modifier(firing.rule, firing.basis, f"{fired} spoils IR stealth {rating}", firing.heat),)
        light = (firing.step(f"{fired}, which is under {firing.calibre} mm, spoils nothing"),)
    figures = [modifier(row.rule, row.basis, f"IR stealth {rating}", row.from_(aspect, row.heat))]
    if row.engine and aspect in (Aspect.FRONT, Aspect.REAR):
        engines_end = modifier(row.rule, row.basis, f"IR stealth {rating}, from its engine's end", row.engine)
        # The engine's place is asked for only where it could change the answer.
        if _best([*figures, engines_end]) is engines_end and _engine(craft).value == aspect:
            figures.append(engines_end)
    return _best(figures), *light


def _engine(craft: Signature) -> Engine:
    if craft.engine is None:
        raise Refusal(
            "Its heat depends on where its engine is", "Give its engine as front, centre or rear.", rule="ST10"
        )
    return craft.engine


def _best(figures: list[Step]) -> Step:
    """For the target. Any level is worth more than points."""
    return min(figures, key=lambda step: (not step.unit, step.value or 0))
