"""What a side knows: its own units, and what is plain to both sides."""

from typing import NamedTuple

from whitecell.engine.units import unit_named
from whitecell.engine.working import total
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.active_ew import ActiveEw
from whitecell.games.sf3d.play.state import Phase, State, Turn, Unit
from whitecell.games.sf3d.rules.contest import Ability
from whitecell.games.sf3d.rules.control import controller_effect, shock_effect
from whitecell.games.sf3d.rules.shock import crash_cause
from whitecell.games.sf3d.turn_summary import Standing
from whitecell.names import fold
from whitecell.refusal import FieldPath, Refusal

DESTROYED = "destroyed"


class Own(NamedTuple):
    unit: Unit
    helpless: bool
    emits: tuple[Ability, ...]
    leads: tuple[Ability, ...]
    ecm_on: int  # the enemy's, as it reaches this unit
    jamming_on: int
    paint_bonus: int  # what its paint gives its friends


class Condition(NamedTuple):
    """Something about a unit that shows on the table."""

    side: str
    name: str
    rule: str
    text: str


class Adrift(NamedTuple):
    """A unit that is jammed harder than the summary says, because it has lost its controller."""

    side: str
    name: str
    ecm: int
    jamming: int


class Mark(NamedTuple):
    """A target that a side has painted for a bonus, or else spotted."""

    side: str
    target: str
    bonus: int | None


class Public(NamedTuple):
    turn: int
    phase: Phase
    sides: tuple[str, ...]
    standings: tuple[Standing, ...]
    conditions: tuple[Condition, ...]
    adrift: tuple[Adrift, ...]
    marks: tuple[Mark, ...]


class View(NamedTuple):
    """Someone who plays `alone` also moves the other side's counters, which are `handled`. They show no declaration."""

    side: str | None
    public: Public
    own: tuple[Own, ...]
    alone: bool = False
    handled: tuple[Own, ...] = ()

    @property
    def pieces(self) -> tuple[Own, ...]:
        """The units whose doings on the table the reader may enter."""
        return *self.own, *self.handled

    @property
    def speaks_for(self) -> tuple[str, ...]:
        return (self.side,) if self.side and not self.alone else self.public.sides


def view_of(state: State, side: str | None, rules: Rules) -> View:
    ew = ActiveEw(state, rules)
    return View(side, public_of(state, rules), tuple(_own(ew, u) for u in ew.units if side in (None, u.side)))


def solo_view(state: State, side: str, rules: Rules) -> View:
    ew = ActiveEw(state, rules)
    handled = tuple(_as_on_the_table(ew, unit) for unit in ew.units if unit.side != side)
    return view_of(state, side, rules)._replace(alone=True, handled=handled)


def _as_on_the_table(ew: ActiveEw, unit: Unit) -> Own:
    turn = unit.turn
    seen = Turn(
        mission=turn.mission, fired_in_overrun=turn.fired_in_overrun, spotted=turn.spotted, painted=turn.painted
    )
    counter = unit.model_copy(update={"turn": seen})
    return _own(ew, unit)._replace(unit=counter, emits=(), leads=())


def public_view(state: State, rules: Rules) -> View:
    """For a phone that both players share."""
    return View(None, public_of(state, rules), ())


def public_of(state: State, rules: Rules) -> Public:
    ew, declared = ActiveEw(state, rules), state.phase is Phase.ACTION
    adrift = [
        Adrift(unit.side, unit.name, ew.ecm_on(unit), ew.jamming_on(unit))
        for unit in ew.units
        if declared and unit.arena and ew.jamming_on(unit) > ew.fought[unit.arena].jamming.against(unit.side)
    ]
    conditions = tuple(condition for unit in ew.units for condition in _conditions(ew, unit, rules))
    standings = ew.standings() if declared else ()
    return Public(state.turn, state.phase, state.sides, standings, conditions, tuple(adrift), _marks(ew))


def _own(ew: ActiveEw, unit: Unit) -> Own:
    emits = tuple(ability for ability in Ability if ew.emitter(unit).strength(ability))
    leads = tuple(ability for ability in emits if ew.leaders[unit.side, unit.arena, ability] is unit)
    return Own(unit, ew.helpless(unit), emits, leads, ew.ecm_on(unit), ew.jamming_on(unit), total(ew.paint_bonus(unit)))


def _conditions(ew: ActiveEw, unit: Unit, rules: Rules) -> list[Condition]:
    if unit.lost:
        return [Condition(unit.side, unit.name, "", DESTROYED)]
    conditions = []
    if ew.state.controller_lost(unit):
        effect = controller_effect(ew.state.permanent_jamming, unit.reduced_defence, rules.options)
        conditions.append(Condition(unit.side, unit.name, "EW21", effect))
    if unit.shocked and not ew.out_of_control_for_good(unit):
        conditions.append(Condition(unit.side, unit.name, "EW12", shock_effect(unit.reduced_defence, rules.options)))
        if unit.aircraft:
            conditions.append(Condition(unit.side, unit.name, "EW17", f"going to crash if {crash_cause(rules)}"))
    return conditions


def _marks(ew: ActiveEw) -> tuple[Mark, ...]:
    """Only the best paint on a target counts (EW14). They are sorted by target, so their order names no painter."""
    painted: dict[tuple[str, str], Mark] = {}
    spotted: dict[tuple[str, str], Mark] = {}
    for unit in ew.units:
        if target := unit.turn.painted:
            mark, key = Mark(unit.side, target, total(ew.paint_bonus(unit))), (unit.side, fold(target))
            painted[key] = max(painted.get(key, mark), mark, key=lambda each: each.bonus or 0)
        spotted |= {(unit.side, fold(each)): Mark(unit.side, each, None) for each in unit.turn.spotted}
    return tuple(marks[key] for marks in (painted, spotted) for key in sorted(marks))


def own_named(view: View, name: str, at: FieldPath) -> Own:
    """One of the reader's pieces. Whoever speaks for both sides writes SIDE/NAME for a name that both use."""
    side = None if view.alone else view.side
    what = f"one of the units entered for {side or 'this game'}"
    advice = "A side speaks only for its own units." if side else ""
    unit = unit_named(name, [own.unit for own in view.pieces], what, at, advice)
    return next(own for own in view.pieces if own.unit is unit)


def require_action_phase(view: View) -> None:
    if view.public.phase is not Phase.ACTION:
        advice = "Both sides declare first. If this happened last turn, rewind and enter it there."
        raise Refusal(f"The EW phase of turn {view.public.turn} is not over", advice, rule="EW1")


def require_able(own: Own, at: FieldPath) -> None:
    if own.unit.lost:
        raise Refusal(f"{own.unit.name} has been destroyed", "It can do nothing more.", rule="EW7", at=at)
    if own.helpless:
        raise Refusal(
            f"{own.unit.name} is shocked or out of control", "It can do nothing until it recovers.", rule="EW12", at=at
        )
