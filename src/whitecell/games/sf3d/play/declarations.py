"""A side's sealed orders for the EW phase: EW2."""

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.files.order_lines import form_line
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.state import Unit
from whitecell.games.sf3d.play.view import View, own_named, require_able
from whitecell.games.sf3d.rules.actions import Action, Mission, require_allowed
from whitecell.games.sf3d.rules.contest import Ability, Emitter
from whitecell.games.sf3d.rules.control import jamming_played
from whitecell.games.sf3d.rules.power import pool_of, require_within_rating
from whitecell.games.sf3d.tables import Rating
from whitecell.names import fold
from whitecell.refusal import FieldPath, Refusal


class Declaration(Model):
    name: str = Field(min_length=1, description="one of your units")
    ecm: Rating = Field(0, description="the ECM that it uses")
    jamming: Rating = Field(0, description="the jamming that it uses")
    countering: tuple[Ability, ...] = Field((), description="what it uses only to counter")
    mission: Mission = Field(Mission.NOT_FLYING, description="an aircraft's mission")

    @property
    def idle(self) -> bool:
        return not (self.ecm or self.jamming) and self.mission is Mission.NOT_FLYING


class Declarations(Model):
    """Declare ECM, jamming and missions. A unit that is left out neither emits nor flies."""

    units: tuple[Declaration, ...] = Field((), max_length=500, description="each unit that emits or flies")


def check(view: View, orders: Declarations, rules: Rules) -> Checked:
    declared: dict[str, Declaration] = {}
    by_name = {fold(own.unit.name): own for own in view.own}
    for index, row in enumerate(orders.units):
        at = ("units", index)
        own = by_name.get(fold(row.name)) or own_named(View(view.side, view.public, view.own), row.name, at)
        if own.unit.name in declared:
            raise Refusal(f"{own.unit.name} is declared twice", "Keep one.", rule="EW2", at=at)
        if not row.idle:
            require_able(own, at)
        declared[own.unit.name] = _legal(own.unit, row, rules, at)
    ordered = [own for own in view.own if takes_orders(own.unit)]
    rows = [declared.get(own.unit.name, Declaration(name=own.unit.name)) for own in ordered]
    said = (
        f"{row.name}, {'out of action' if own.helpless else _words(row, own.unit)}"
        for row, own in zip(rows, ordered, strict=True)
    )
    return Checked(Declarations(units=tuple(row for row in rows if not row.idle)), f"{'; '.join(said) or 'no EW'}.")


def takes_orders(unit: Unit) -> bool:
    return not unit.lost and bool(unit.ecm or unit.jamming or unit.aircraft)


def _legal(unit: Unit, row: Declaration, rules: Rules, at: FieldPath) -> Declaration:
    emitter = Emitter(unit.side, row.ecm, row.jamming)
    if row.jamming != jamming_played(row.jamming, rules.options):
        raise Refusal("There is no jamming under SF3D II's control rules", "Declare none.", rule="EW21", at=at)
    if row.mission is not Mission.NOT_FLYING and not unit.aircraft:
        raise Refusal(f"{unit.name} is not an aircraft", "Give it no mission.", rule="EW15", at=(*at, "mission"))
    require_within_rating(unit.name, emitter, unit.rated, rules, at)
    for ability in Ability:
        if unit.aircraft and emitter.strength(ability):
            require_allowed(unit.name, Action(ability), row.mission, at)
        if ability in row.countering and not emitter.strength(ability):
            advice = f"Give its {ability.word} a strength, or do not counter with it."
            raise Refusal(f"{unit.name} counters with no {ability.word} declared", advice, rule="EW4", at=at)
    countering = tuple(ability for ability in Ability if ability in row.countering)
    return row.model_copy(update={"name": unit.name, "countering": countering})


def _words(row: Declaration, unit: Unit) -> str:
    said = [row.mission.word] if unit.aircraft else []
    said += [_strength(row, ability) for ability in Ability if getattr(row, ability)]
    silent = (unit.ecm or unit.jamming) and not (row.ecm or row.jamming) and said != [Mission.NOT_FLYING.word]
    return ", ".join([*said, "no EW"] if silent else said)


def _strength(row: Declaration, ability: Ability) -> str:
    strength = f"{ability.word} {getattr(row, ability)}"
    return f"{strength} countering" if ability in row.countering else strength


def repeat(view: View, orders: Declarations) -> Declarations:
    able = {own.unit.name for own in view.own if not own.unit.lost and not own.helpless}
    return Declarations(units=tuple(row for row in orders.units if row.name in able))


def template(view: View, orders: Declarations | None, rules: Rules) -> str:
    rows = {row.name: row for row in (orders.units if orders else ())}
    ordered = [own for own in view.own if takes_orders(own.unit)]
    lines = ['# To counter only, write it after the strength, as in "ECM 2 countering".']
    if any(own.unit.aircraft for own in ordered):
        lines.append(f"# Missions: {', '.join(mission.word for mission in Mission)}.")
    lines.append("units:")
    for unit, helpless, *_ in ordered:
        row = rows.get(unit.name, Declaration(name=unit.name))
        lines.append(f"  # {unit.name} is out of action." if helpless else _line(unit, row, rules))
    return "\n".join(lines)


def _line(unit: Unit, row: Declaration, rules: Rules) -> str:
    ratings = Emitter(unit.side, unit.ecm, jamming_played(unit.jamming, rules.options))
    abilities, pool = [ability for ability in Ability if ratings.strength(ability)], pool_of(unit.rated, rules)
    mission = [row.mission.word] if unit.aircraft else []
    text = ", ".join([unit.name, *mission, *(_strength(row, each) for each in abilities)])
    limits = ", ".join(f"{ability.word} {ratings.strength(ability)}" for ability in abilities)
    note = f"{pool} power units in all" if pool is not None else f"up to {limits}" if limits else ""
    return form_line(text, row, note)
