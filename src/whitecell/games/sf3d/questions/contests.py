"""Questions that set two sides' declarations against each other."""

from collections.abc import Sequence
from typing import ClassVar

from pydantic import Field

from whitecell.engine.game import Ruling
from whitecell.engine.model import Model, Name
from whitecell.engine.working import Basis, Step, total
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.rules.contest import (
    SEPARATE_ARENAS,
    WHOLE_MAP,
    Ability,
    Arena,
    Contests,
    Emitter,
    Loss,
    contest_step,
    contests,
    loss_step,
    overrun_step,
    still_emits,
)
from whitecell.games.sf3d.rules.control import control_steps, jamming_played
from whitecell.games.sf3d.rules.dogfight import Fighter, dogfight_bonus, ratings_added
from whitecell.games.sf3d.sides import sides_of
from whitecell.games.sf3d.tables import Rating
from whitecell.games.sf3d.turn_summary import Standing, summary_grid
from whitecell.names import find


class _Declaring(Model):
    name: str = Field("", max_length=60, description="the unit's name")
    side: Name = Field(description="whose unit it is")
    ecm: Rating = Field(0, description="the ECM that it declares")
    jamming: Rating = Field(0, description="the jamming that it declares")
    countering: tuple[Ability, ...] = Field((), max_length=10, description="what it uses only to counter")

    def emitter(self, sides: Sequence[str], rules: Rules) -> Emitter:
        side = find(self.side, sides, "a side")
        return Emitter(side, self.ecm, jamming_played(self.jamming, rules.options), self.countering)


class Unit(_Declaring):
    arena: Arena = Field(Arena.SURFACE, description="where it is")
    lost: Loss | None = Field(None, description="how it was destroyed this turn")
    fired_in_overrun: bool = Field(False, description="it made an overrun, or fired back in one")


class Declared(Model):
    """Who has active ECM and jamming, and what that does to each side."""

    title: ClassVar[str] = "EW contest"
    units: tuple[Unit, ...] = Field(min_length=1, max_length=500, description="each unit that declared")


def contest(asked: Declared, rules: Rules) -> Ruling:
    sides = _both(sides_of([unit.side for unit in asked.units], "units"))
    emitting = [unit for unit in asked.units if still_emits(unit.lost, unit.fired_in_overrun)]
    fought = {
        arena: contests((u.emitter(sides, rules) for u in emitting if u.arena is arena), sides) for arena in Arena
    }
    shown = [arena for arena in Arena if any(unit.arena is arena for unit in asked.units)]
    working = list(control_steps(max(unit.jamming for unit in asked.units), rules.options))
    for number, unit in enumerate(asked.units, 1):
        name = unit.name or f"Unit {number}"
        if not (unit.ecm or unit.jamming):
            working.append(Step("EW2", Basis.PRINTED, f"{name} declares nothing."))
        if unit.fired_in_overrun:
            working.append(overrun_step(name, fires=True))
        if unit.lost:
            working.append(loss_step(name, unit.lost))
    working += [contest_step(each, arena) for arena in shown for each in fought[arena]]
    working += [WHOLE_MAP, SEPARATE_ARENAS] if len(shown) > 1 else [WHOLE_MAP]
    result = {
        arena.value: {each.ability.value: {"side": each.side, "rating": each.rating} for each in fought[arena]}
        for arena in Arena
    }
    headline = "; ".join(
        _who_is_active(fought[each], "" if shown == [Arena.SURFACE] else f"{each}: ") for each in shown
    )
    aids = tuple(summary_grid(Standing(arena, fought[arena], {}), sides, rules) for arena in shown)
    return Ruling(headline, result, tuple(working), aids=aids)


def _who_is_active(fought: Contests, where: str) -> str:
    return where + ", ".join(
        f"{each.ability.word} {each.rating} to {each.side}" if each.side else f"no active {each.ability.word}"
        for each in fought
    )


def _both(sides: tuple[str, ...]) -> tuple[str, ...]:
    return sides if len(sides) == 2 else (*sides, f"not {sides[0]}")


class Aircraft(_Declaring):
    rating: int = Field(0, ge=0, le=1000, description="its dogfight rating")
    automated: bool = Field(False, description="it has no crew")


class Dogfight(Model):
    """Each side's dogfight total."""

    title: ClassVar[str] = "Dogfight"
    aircraft: tuple[Aircraft, ...] = Field(min_length=1, max_length=1000, description="each aircraft in the dogfight")


def dogfight(asked: Dogfight, rules: Rules) -> Ruling:
    named = sides_of([craft.side for craft in asked.aircraft], "aircraft")
    flying = [(craft, craft.emitter(named, rules)) for craft in asked.aircraft]
    fought = contests((emitter for _, emitter in flying), _both(named))
    working = list(control_steps(max(craft.jamming for craft in asked.aircraft), rules.options))
    working += [contest_step(each, Arena.DOGFIGHT) for each in fought if any(each.scores.values())]
    totals = {}
    for side in named:
        own = [(craft, emitter) for craft, emitter in flying if emitter.side == side]
        fighters = [
            Fighter(craft.name or f"{side} aircraft {number}", craft.rating, bool(emitter.ecm or emitter.jamming))
            for number, (craft, emitter) in enumerate(own, 1)
        ]
        automated = any(craft.automated for craft, emitter in flying if emitter.side != side)
        steps: list[Step] = [*ratings_added(fighters), dogfight_bonus(side, fought, automated)]
        totals[side] = total(steps)
        working += steps
    headline = " against ".join(f"{side} {each}" for side, each in totals.items())
    return Ruling(headline, {"totals": totals}, tuple(working))
