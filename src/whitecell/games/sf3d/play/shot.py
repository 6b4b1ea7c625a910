"""A shot in a battle, with its EW taken from the game. It can be looked at, or rolled on the record."""

from typing import ClassVar, NamedTuple

from pydantic import Field

from whitecell.engine.dice import Dice, Purpose
from whitecell.engine.events import Event
from whitecell.engine.game import Ruling
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Change, Checked, Notice
from whitecell.engine.working import EVERYONE, Basis, Step
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.state import State, Unit
from whitecell.games.sf3d.play.view import View, own_named, require_able, require_action_phase, view_of
from whitecell.games.sf3d.questions.shot import Factor, shot_ruling
from whitecell.games.sf3d.rules.actions import Mission
from whitecell.games.sf3d.rules.contest import Arena
from whitecell.games.sf3d.rules.shot import hit_throw, shot_modifiers
from whitecell.names import find, fold, listed, match, near, quoted
from whitecell.refusal import FieldPath, Refusal

_FIRER = ("firer",)


class Firer(NamedTuple):
    """`name` is empty for a unit that is only described. `unit` is there if the asker knows all about it."""

    side: str
    name: str
    automated: bool
    ecm: int
    jamming: int
    unit: Unit | None = None


class Aim(Model):
    """The number and odds for one shot, under the EW that is now in force."""

    title: ClassVar[str] = "Shot"
    base: Factor = Field(description="the number needed before EW")
    firer: str | None = Field(None, min_length=1, max_length=130, description="the firer, if it is an entered unit")
    target: Name | None = Field(None, description="the target, if it has been painted")
    fired_by: Name | None = Field(None, description="the side that fires, if no firer is named")
    automated: bool = Field(False, description="a firer that is not named has no crew")
    deep: bool = Field(False, description="a firer that is not named is in deep water")


def shot(view: View, aim: Aim, rules: Rules) -> Ruling:
    require_action_phase(view)
    firer = _firer(view, aim)
    modifiers = shot_modifiers(
        firer.ecm, firer.jamming, firer.automated, _paint(view, firer, aim.target), rules.options
    )
    return shot_ruling((Step("EW22", Basis.BASE, "Needed before EW", aim.base),), modifiers, rules)


class Shoot(Aim, Event):
    """Roll a shot on the record. Both sides see its working and its dice. Enter any loss afterwards."""

    button = "Roll the shot"

    def checked(self, view: View, rules: Rules) -> Checked:
        needs, firer = shot(view, self, rules).headline, _firer(view, self)
        if firer.side not in view.speaks_for:
            raise Refusal(f"That is a shot by {firer.side}", "A side rolls only its own shots.", at=("fired_by",))
        spelt = self.model_copy(update={"fired_by": firer.side, "firer": firer.unit.id if firer.unit else None})
        return Checked(spelt, f"{self._words(firer)}, and {needs}.")

    def happen(self, state: State, rules: Rules, dice: Dice) -> Change[State]:
        view = view_of(state, self.fired_by, rules)
        ruling, firer = shot(view, self, rules), _firer(view, self)
        label = f"{firer.name or firer.side}, to hit"
        purpose = Purpose("EW22", Basis.BASE, label, "shot", f"turn {state.turn}", state.shots, EVERYONE)
        hit = dice.roll(purpose, hit_throw(ruling.result["needs"], rules.options.edition))
        result = Step("EW22", Basis.BASE, f"{self._words(firer)}, and {'hits' if hit else 'misses'}.")
        notices = tuple(Notice(step, EVERYONE) for step in (*ruling.working, result))
        return Change(state.model_copy(update={"shots": state.shots + 1}), notices)

    def _words(self, firer: Firer) -> str:
        unnamed = f"{'An automated' if firer.automated else 'A crewed'} unit of {firer.side}"
        who = f"{firer.name} ({firer.side})" if firer.name else unnamed
        return f"{who} fires at {self.target}" if self.target else f"{who} fires"


def _firer(view: View, aim: Aim) -> Firer:
    sides = view.public.sides
    side = find(aim.fired_by, sides, "a side", at=("fired_by",)) if aim.fired_by else None
    if aim.firer:
        firer = _named(view, aim.firer, side)
        in_deep = firer.unit.deep if firer.unit else aim.deep
        if side not in (None, firer.side) or (aim.automated and not firer.automated) or (aim.deep and not in_deep):
            advice = "The game knows an entered unit's side, crew and depth, so leave those out."
            raise Refusal(f"That does not describe {firer.name}", advice, at=_FIRER)
        return firer
    if not (side := side or view.side):
        raise Refusal("The side that fires is missing", f"Name {listed(sides, 'or')}.", at=("fired_by",))
    arena = Arena.DEEP if aim.deep else Arena.SURFACE
    for standing in view.public.standings:
        if standing.arena is arena:
            ecm, jamming = standing.contests
            return Firer(side, "", aim.automated, ecm.against(side), jamming.against(side))
    return Firer(side, "", aim.automated, 0, 0)


def _named(view: View, name: str, side: str | None) -> Firer:
    """One of the asker's own units or else, since the table shows its figures, one that has lost its controller."""
    known = [each for own in view.pieces for each in (own.unit.name, own.unit.id)]
    if not match(name, known):
        adrift = [each for each in view.public.adrift if match(name, [each.name, f"{each.side}/{each.name}"])]
        adrift = [each for each in adrift if side in (None, each.side)]
        if len(adrift) == 1:
            return Firer(adrift[0].side, adrift[0].name, True, adrift[0].ecm, adrift[0].jamming)
        if not view.own:
            advice = "Leave the name out. Say which side fires, and whether the firer is automated."
            raise Refusal("Each side's list of units is its own secret", advice, at=_FIRER)
    own = own_named(view, f"{side}/{name}" if match(f"{side}/{name}", known) else name, _FIRER)
    require_able(own, _FIRER)
    unit = own.unit
    require_may_attack(unit, _FIRER)
    return Firer(unit.side, unit.name, unit.automated, own.ecm_on, own.jamming_on, unit)


def require_may_attack(unit: Unit, at: FieldPath) -> None:
    if unit.aircraft and unit.turn.mission is not Mission.GROUND_ATTACK:
        advice = "A dogfight is settled by its totals."
        raise Refusal(f"{unit.name} is not on a ground attack mission", advice, rule="EW15", at=at)


def _paint(view: View, firer: Firer, target: str | None) -> tuple[Step, ...]:
    """EW14: the best paint on the target counts, but a painter does not add its own."""
    marks = [mark for mark in view.public.marks if mark.side == firer.side and mark.bonus is not None]
    if not target:
        return ()
    mark = next((each for each in marks if fold(each.target) == fold(target)), None)
    if mark is None:
        alike = near(target, (each.target for each in marks))
        other = f", though {quoted(alike)} has been" if alike else ""
        return (Step("EW14", Basis.PRINTED, f"{quoted(target)} has not been painted by {firer.side}{other}"),)
    bonus = mark.bonus
    if firer.unit and fold(firer.unit.turn.painted or "") == fold(target):
        friends = [own for own in view.pieces if own.unit.side == firer.side and own.unit is not firer.unit]
        bonuses = [own.paint_bonus for own in friends if fold(own.unit.turn.painted or "") == fold(target)]
        if not bonuses:
            return (Step("EW14", Basis.PRINTED, f"{firer.name} gains nothing from its own paint"),)
        bonus = max(bonuses)
    return (Step("EW14", Basis.RULING, f"The best paint on {mark.target}, as ECM leaves it", bonus),)
