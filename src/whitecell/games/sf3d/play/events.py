"""What happens on the table in mid-turn. Each event is checked against its side's view, and takes effect at once."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from pydantic import Field

from whitecell.engine import events
from whitecell.engine.dice import Dice
from whitecell.engine.model import Name
from whitecell.engine.play import Change, Checked, Notice
from whitecell.engine.working import EVERYONE, Basis, Step, only, signed, total
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.active_ew import ActiveEw
from whitecell.games.sf3d.play.clock import controller_steps
from whitecell.games.sf3d.play.shot import Shoot, require_may_attack
from whitecell.games.sf3d.play.state import State, Unit
from whitecell.games.sf3d.play.view import DESTROYED, Own, View, own_named, require_able, require_action_phase
from whitecell.games.sf3d.rules.actions import Action, attacks_left, require_allowed, require_spottable
from whitecell.games.sf3d.rules.contest import Ability, Arena, Loss, contest_step, loss_step, overrun_step
from whitecell.games.sf3d.rules.dogfight import Fighter, ratings_added
from whitecell.names import counted, find, fold, listed, match
from whitecell.refusal import Refusal

_UNIT = ("unit",)


class Event(events.Event):
    def checked(self, view: View, rules: Rules) -> Checked:
        require_action_phase(view)
        return self._checked(view)

    @abstractmethod
    def _checked(self, view: View) -> Checked: ...


class _UnitEvent(Event):
    unit: str = Field(min_length=1, description="the unit's name")

    def _checked(self, view: View) -> Checked:
        own = own_named(view, self.unit, _UNIT)
        if own.unit.lost:
            raise Refusal(f"{own.unit.name} has already been destroyed", "If that was a mistake, rewind.", at=_UNIT)
        return Checked(self.model_copy(update={"unit": own.unit.id}), f"{own.unit.name} {self._legal(own, view)}.")

    def happen(self, state: State, rules: Rules, dice: Dice) -> Change[State]:
        before = ActiveEw(state, rules)
        unit = self._after(state.units[self.unit])
        after = ActiveEw(state.having(unit), rules)
        return Change(after.state, (*self._notices(unit, after, rules), *_contests_again(before, after)))

    @abstractmethod
    def _legal(self, own: Own, view: View) -> str:
        """Refuse the event, or say what the unit does."""

    @abstractmethod
    def _after(self, unit: Unit) -> Unit: ...

    @abstractmethod
    def _notices(self, unit: Unit, ew: ActiveEw, rules: Rules) -> Iterator[Notice]: ...


class Lost(_UnitEvent):
    """A unit is destroyed."""

    button = "Record a loss"
    by: Loss = Field(description="how it was destroyed")

    def _legal(self, own: Own, view: View) -> str:
        return f"is destroyed ({self.by.replace('_', ' ')})"

    def _after(self, unit: Unit) -> Unit:
        return unit.model_copy(update={"lost": self.by})

    def _notices(self, unit: Unit, ew: ActiveEw, rules: Rules) -> Iterator[Notice]:
        for step in (loss_step(f"{unit.name} ({unit.side})", self.by), *controller_steps(ew.state, unit, rules)):
            yield Notice(step, EVERYONE)


class Overrun(_UnitEvent):
    """A unit makes or meets an overrun. Enter this before its dice, and its loss afterwards if it dies."""

    button = "Record an overrun"
    fires: bool = Field(description="whether it fires; physical combat does not count")

    def _legal(self, own: Own, view: View) -> str:
        if own.unit.aircraft:
            raise Refusal(f"{own.unit.name} is an aircraft", "Aircraft take no part in overruns.", rule="EW6", at=_UNIT)
        if self.fires:
            require_able(own, _UNIT)
        return "fires in an overrun" if self.fires else "does not fire in an overrun"

    def _after(self, unit: Unit) -> Unit:
        return unit.doing(fired_in_overrun=True) if self.fires else unit

    def _notices(self, unit: Unit, ew: ActiveEw, rules: Rules) -> Iterator[Notice]:
        yield Notice(overrun_step(f"{unit.name} ({unit.side})", self.fires), EVERYONE)


class Spot(_UnitEvent):
    """A unit spots enemies in its line of sight for indirect fire."""

    button = "Spot targets"
    targets: tuple[Name, ...] = Field(min_length=1, description="the enemy units that it spots")

    def _legal(self, own: Own, view: View) -> str:
        _require_sensor(own, Action.SPOTTING, own.unit.spotting, "EW13")
        _require_enemies(self.targets, own, view, "EW13")
        require_spottable(own.unit.name, own.unit.spotting, len(self._after(own.unit).turn.spotted), ("targets",))
        return f"spots {listed(self.targets)}"

    def _after(self, unit: Unit) -> Unit:
        return unit.doing(spotted=tuple({fold(name): name for name in (*unit.turn.spotted, *self.targets)}.values()))

    def _notices(self, unit: Unit, ew: ActiveEw, rules: Rules) -> Iterator[Notice]:
        text = f"{unit.side} may use indirect fire on {listed(self.targets)} this turn."
        yield Notice(Step("EW13", Basis.PRINTED, text), EVERYONE)


class Paint(_UnitEvent):
    """A unit paints one enemy for the rest of the turn."""

    button = "Paint a target"
    target: Name = Field(description="the enemy that it paints, in sight and in its own arena")

    def _legal(self, own: Own, view: View) -> str:
        _require_sensor(own, Action.PAINTING, own.unit.targeting, "EW14")
        _require_enemies([self.target], own, view, "EW14")
        if painted := own.unit.turn.painted:
            raise Refusal(f"{own.unit.name} has already painted {painted}", "It paints one target a turn.", rule="EW14")
        return f"paints {self.target}"

    def _after(self, unit: Unit) -> Unit:
        return unit.doing(painted=self.target)

    def _notices(self, unit: Unit, ew: ActiveEw, rules: Rules) -> Iterator[Notice]:
        working = ew.paint_bonus(unit)
        text = f"{unit.name} ({unit.side}) paints {self.target}: its friends add {signed(total(working))} against it."
        basis = Basis.RULING if any(step.basis is Basis.RULING for step in working) else Basis.PRINTED
        for step in (Step("EW14", basis, text), *(working if len(working) > 1 else ())):
            yield Notice(step, EVERYONE)


class Depth(_UnitEvent):
    """A submarine enters or leaves deep water, and takes its EW with it."""

    button = "Change depth"
    deep: bool = Field(description="it is now in deep water")

    def _legal(self, own: Own, view: View) -> str:
        require_able(own, _UNIT)
        if own.unit.aircraft:
            raise Refusal(f"{own.unit.name} is an aircraft", "Its mission sets its arena.", rule="EW18", at=_UNIT)
        return self._move

    @property
    def _move(self) -> str:
        return "is in deep water" if self.deep else "is out of deep water"

    def _after(self, unit: Unit) -> Unit:
        return unit.model_copy(update={"deep": self.deep})

    def _notices(self, unit: Unit, ew: ActiveEw, rules: Rules) -> Iterator[Notice]:
        yield Notice(Step("EW18", Basis.PRINTED, f"{unit.name} ({unit.side}) {self._move}."), EVERYONE)


class Attacks(_UnitEvent):
    """Tell both sides how many attacks a unit's EW has left it. Ask when a unit of Whitecell's has a target."""

    button = "Show attacks left"

    def _legal(self, own: Own, view: View) -> str:
        require_able(own, _UNIT)
        require_may_attack(own.unit, _UNIT)
        return "shows how many attacks it has"

    def _after(self, unit: Unit) -> Unit:
        return unit

    def _notices(self, unit: Unit, ew: ActiveEw, rules: Rules) -> Iterator[Notice]:
        left = total(attacks_left(unit.attacks, unit.turn.actions))
        does = f"may make {counted(left, 'attack')}" if left else "has no attack left, and holds its fire"
        yield Notice(Step("EW5", Basis.PRINTED, f"{unit.name} ({unit.side}) {does} this turn."), EVERYONE)


class Dogfight(Event):
    """Work out a side's dogfight total."""

    button = "Total the dogfight"
    total_for: Name | None = Field(None, description="the side, if you speak for both")
    others: int = Field(0, ge=0, le=1000, description="the dogfight ratings of its aircraft that were not entered")

    def _checked(self, view: View) -> Checked:
        if not (self.total_for or view.side):
            raise Refusal("The side is missing", f"Name {listed(view.public.sides, 'or')}.")
        asked = self.total_for or str(view.side)
        side = find(asked, view.speaks_for, "a side whose total you can ask for", at=("total_for",))
        return Checked(
            self.model_copy(update={"total_for": side}), f"dogfight, with {self.others} from other aircraft."
        )

    def happen(self, state: State, rules: Rules, dice: Dice) -> Change[State]:
        ew, side = ActiveEw(state, rules), str(self.total_for)
        own = [unit for unit in ew.units if unit.side == side and unit.arena is Arena.DOGFIGHT and not unit.lost]
        fighters = [Fighter(u.name, u.dogfight_rating, bool(u.turn.ecm or u.turn.jamming), u.shocked) for u in own]
        if self.others:
            fighters.append(Fighter("Other aircraft", self.others, emitting=False))
        ratings, bonus = ratings_added(fighters), ew.dogfight_bonus(side)
        made_of = f"{total(ratings)} from its aircraft and {bonus.value} from EW"
        result = Step("EW16", bonus.basis, f"{side} has a dogfight total of {total((*ratings, bonus))}: {made_of}.")
        return Change(state, (*(Notice(step, only(side)) for step in (*ratings, bonus)), Notice(result, EVERYONE)))


EVENTS: dict[str, type[events.Event]] = {
    "lost": Lost,
    "overrun": Overrun,
    "paint": Paint,
    "spot": Spot,
    "dogfight": Dogfight,
    "depth": Depth,
    "shot": Shoot,
    "attacks": Attacks,
}


def _require_sensor(own: Own, action: Action, rating: int, rule: str) -> None:
    unit = own.unit
    require_able(own, _UNIT)
    if not rating:
        raise Refusal(f"{unit.name} has no rating for {action}", "Choose another unit.", rule=rule, at=_UNIT)
    if unit.aircraft:
        require_allowed(unit.name, action, unit.turn.mission, _UNIT)


def _require_enemies(targets: Sequence[str], own: Own, view: View, rule: str) -> None:
    """A target is the player's own words, so only what is sure to be a slip is refused."""
    side = own.unit.side
    friends = [each.unit.name for each in view.pieces if each.unit.side == side]
    dead = [each.name for each in view.public.conditions if each.side != side and each.text == DESTROYED]
    for target in targets:
        if match(target, friends):
            advice = f'For an enemy of the same name, write "enemy {target}".'
            raise Refusal(f"{target} is a unit of {side}", advice, rule=rule)
        if match(target, dead):
            raise Refusal(f"{target} has been destroyed", "Name another target.", rule=rule)


def _contests_again(before: ActiveEw, after: ActiveEw) -> Iterator[Notice]:
    """A contest that has changed is public. Which unit took over is its own side's secret."""
    for arena in Arena:
        for ability, was, now in zip(Ability, before.fought[arena], after.fought[arena], strict=True):
            for side in after.state.sides:
                old, new = (ew.leaders.get((side, arena, ability)) for ew in (before, after))
                if old and new and old.id != new.id:
                    text = f"{new.name} takes over {ability.word}, at {now.scores[side]}."
                    yield Notice(Step("EW7", Basis.PRINTED, text), only(side))
            if was != now:
                yield Notice(contest_step(now, arena), EVERYONE)
