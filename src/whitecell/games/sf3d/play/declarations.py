"""A side's sealed orders for the EW phase: EW2."""

import json

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.state import Unit
from whitecell.games.sf3d.play.view import View, own_named, require_able
from whitecell.games.sf3d.rules.actions import Action, Mission, require_allowed
from whitecell.games.sf3d.rules.contest import Ability, Emitter
from whitecell.games.sf3d.rules.control import jamming_played
from whitecell.games.sf3d.rules.power import pool_of, require_within_rating
from whitecell.games.sf3d.tables import Rating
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
    """Declare ECM, jamming and missions. A unit left out emits nothing, and an aircraft left out does not fly."""

    units: tuple[Declaration, ...] = Field((), max_length=500, description="each unit that emits or flies")


def check(view: View, orders: Declarations, rules: Rules) -> Checked:
    declared: dict[str, Declaration] = {}
    for index, row in enumerate(orders.units):
        at = ("units", index)
        own = own_named(view, row.name, at)
        if own.unit.name in declared:
            raise Refusal(f"{own.unit.name} is declared twice", "Keep one.", rule="EW2", at=at)
        if not row.idle:
            require_able(own, at)
        declared[own.unit.name] = _legal(own.unit, row, rules, at)
    able = [own.unit for own in view.own if not own.unit.lost and not own.helpless]
    rows = [declared.get(unit.name, Declaration(name=unit.name)) for unit in able]
    said = [f"{row.name}, {words(row)}" for row, unit in zip(rows, able, strict=True) if unit.aircraft or not row.idle]
    return Checked(Declarations(units=tuple(row for row in rows if not row.idle)), f"{'; '.join(said) or 'no EW'}.")


def _legal(unit: Unit, row: Declaration, rules: Rules, at: FieldPath) -> Declaration:
    emitter = Emitter(unit.side, row.ecm, row.jamming)
    if row.jamming != jamming_played(row.jamming, rules.options):
        raise Refusal("There is no jamming while the option control is control", "Declare none.", rule="EW21", at=at)
    if row.mission is not Mission.NOT_FLYING and not unit.aircraft:
        raise Refusal(f"{unit.name} is not an aircraft", "Give it no mission.", rule="EW15", at=(*at, "mission"))
    require_within_rating(unit.name, emitter, unit.rated, rules, at)
    for ability in Ability:
        if unit.aircraft and emitter.strength(ability):
            require_allowed(unit.name, Action(ability), row.mission, at)
        if ability in row.countering and not emitter.strength(ability):
            advice = f"Give its {ability} a strength, or take it out of countering."
            raise Refusal(f"{unit.name} counters with no {ability.word} declared", advice, rule="EW4", at=at)
    countering = tuple(ability for ability in Ability if ability in row.countering)
    return row.model_copy(update={"name": unit.name, "countering": countering})


def words(row: Declaration) -> str:
    strengths = ((Ability.ECM, row.ecm), (Ability.JAMMING, row.jamming))
    said = [
        f"{each.word} {strength}{' countering' * (each in row.countering)}" for each, strength in strengths if strength
    ]
    return ", ".join(said if said and row.mission is Mission.NOT_FLYING else [*said, row.mission.word])


def repeat(view: View, orders: Declarations) -> Declarations:
    able = {own.unit.name for own in view.own if not own.unit.lost and not own.helpless}
    return Declarations(units=tuple(row for row in orders.units if row.name in able))


def template(view: View, orders: Declarations | None, rules: Rules) -> str:
    rows = {row.name: row for row in (orders.units if orders else ())}
    lines = ["units:"]
    for unit, helpless, *_ in view.own:
        if unit.lost or not (unit.ecm or unit.jamming or unit.aircraft):
            continue
        if helpless:
            lines.append(f"  # {unit.name} is shocked or out of control, and takes no orders.")
        else:
            lines += _form(unit, rows.get(unit.name, Declaration(name=unit.name)), rules)
    return "\n".join(lines)


def _form(unit: Unit, row: Declaration, rules: Rules) -> list[str]:
    pool = pool_of(unit.rated, rules)
    ratings = Emitter(unit.side, unit.ecm, jamming_played(unit.jamming, rules.options))
    abilities = [ability for ability in Ability if ratings.strength(ability)]
    fields = []
    if unit.aircraft:
        fields.append((f"mission: {row.mission}", ", ".join(Mission)))
    for ability in abilities:
        limit = f"0 to {ratings.strength(ability)}" if pool is None else f"{pool} power units in all (EW20)"
        fields.append((f"{ability}: {getattr(row, ability)}", limit))
    if abilities:
        fields.append(
            (f"countering: {', '.join(row.countering) or 'none'}", f"none, or any of: {', '.join(abilities)} (EW4)")
        )
    name = json.dumps(unit.name, ensure_ascii=False)
    return [f"  - name: {name}", *(f"    {field:<23} # {note}" for field, note in fields)]
