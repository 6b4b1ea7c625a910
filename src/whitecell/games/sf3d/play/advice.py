"""Advice in a battle. It takes a side's own units from its view, and the enemy's from what the player supposes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from whitecell.engine.advice import advised_side
from whitecell.engine.game import Ruling
from whitecell.engine.model import Model, Name
from whitecell.engine.working import Step
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.unit_row import UnitRow, unit_of
from whitecell.games.sf3d.play.view import View
from whitecell.games.sf3d.rules.contest import Arena
from whitecell.games.sf3d.tables import Rating
from whitecell.names import fold, quoted
from whitecell.refusal import Refusal, Remedy

if TYPE_CHECKING:
    from whitecell.games.sf3d.advice.turn import Firer

MOST_ROWS = 50
Needed = Annotated[int, Field(ge=-200, le=200)]


class Firing(Model):
    name: str = Field(min_length=1, max_length=56, description="the unit's name; a printed one brings its ratings")
    count: int = Field(1, ge=1, le=100, description="how many there are")
    ecm: Rating | None = Field(None, description="its ECM rating")
    jamming: Rating | None = Field(None, description="its jamming rating")
    automated: bool | None = Field(None, description="it has no crew")
    attacks: Rating = Field(1, description="the attacks that it could make this turn")
    base: Needed | None = Field(None, description="the number that its shots need before EW, if not the usual one")
    painted: Rating = Field(0, description="the targeting bonus painted on its targets")
    type: Name | None = Field(None, description="a printed type, unless the name contains one")

    def entered(self, side: str) -> UnitRow:
        return UnitRow(side=side, **self.model_dump(exclude={"base", "painted"}))


class Facing(Model):
    enemy: tuple[Firing, ...] = Field(min_length=1, max_length=MOST_ROWS, description="each enemy that fires or has EW")
    base: Needed = Field(description="the number that a shot usually needs before EW")
    shock_value: float | None = Field(
        None, ge=0, le=1000, description="the hits that a shocked unit is worth, if not those of its next turn"
    )

    def base_for(self, row: Firing) -> int:
        return self.base if row.base is None else row.base

    def force(self, rows: Sequence[Firing], field: str, rules: Rules) -> tuple[list[tuple[str, "Firer"]], list[Step]]:
        """The units of these rows, and lines that say which of their figures came from a table."""
        from whitecell.games.sf3d.advice.turn import Firer

        force, steps, taken = [], [], set()
        for index, row in enumerate(rows):
            entered = row.entered(field)
            unit, source = unit_of(entered, field, rules, (field, index))
            firer = Firer(unit.ecm, unit.jamming, unit.automated, unit.attacks, self.base_for(row), row.painted)
            for name in entered.names:
                if fold(name) in taken:
                    raise Refusal(f"Two units are named {quoted(name)}", "Rename one, or use count.", at=(field, index))
                taken.add(fold(name))
                force.append((name, firer))
            steps += [source] if source else []
        return force, steps


class Prospect(Facing):
    """How to split your power units, against the enemy that you suppose."""

    title: ClassVar[str] = "Best split of power"
    units: tuple[Firing, ...] = Field(
        (),
        max_length=MOST_ROWS,
        description="your other units that fire, or an entered unit with its own number to hit",
    )


def best_split(view: View, asked: Prospect, rules: Rules) -> Ruling:
    from whitecell.games.sf3d.advice import split
    from whitecell.games.sf3d.advice.turn import Firer

    side, listed = advised_side(view.side), {fold(each.unit.name) for each in view.own}
    rows = {fold(name): row for row in asked.units for name in row.entered(side).names if fold(name) in listed}
    own = []
    for unit, helpless, *_ in view.own:
        row = rows.get(fold(unit.name)) or Firing(name="Any")
        attacks = row.attacks if "attacks" in row.model_fields_set else unit.attacks
        if unit.arena is Arena.SURFACE and not (unit.lost or unit.aircraft):
            firer = Firer(unit.ecm, unit.jamming, unit.automated, attacks, asked.base_for(row), row.painted, helpless)
            own.append((unit.name, firer))
    more, steps = asked.force([row for row in asked.units if row not in rows.values()], "units", rules)
    if stray := next((name for name, firer in more if firer.ecm or firer.jamming), None):
        cause, adding = f"{stray} has EW, and is not in the game", Remedy("Or add it to the game", "amend")
        raise Refusal(cause, "Leave it out.", at=("units",), remedies=[adding])
    enemy, sources = asked.force(asked.enemy, "enemy", rules)
    known = [
        "The enemy is as you gave it, and knows your units as well as you know its own.",
        "Aircraft, deep water and the loss of a controller are left out.",
    ]
    return split.best_split(side, [*own, *more], enemy, asked.shock_value, known, [*steps, *sources], rules)
