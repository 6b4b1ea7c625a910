"""How long a mission's analysis takes: GT4 to GT10."""

from enum import StrEnum
from typing import NamedTuple

from whitecell.engine.dice import Dice, Purpose, Throw, Totals
from whitecell.engine.working import Basis, Step, total
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.tables import Sensor
from whitecell.names import counted

_LEAST_HOURS = 6


class Scope(StrEnum):
    SPOT = "spot"
    ZOOM = "zoom"
    WIDE = "wide"


class Analysis(NamedTuple):
    """The work on what one craft brings back."""

    name: str
    sensor: Sensor
    scope: Scope
    bands: int = 1
    quick_film: bool = False


class Work(NamedTuple):
    """`war_footing` is wartime, a war zone or DEFCON 2. Work with no analyses is seen live, and takes no time."""

    analyses: tuple[Analysis, ...]
    objectives: int = 1
    urgent: bool = False
    fatigued: bool = False
    wartime: bool = False
    war_footing: bool = False
    saved: int = 0
    subject: str = "Mission"

    @property
    def gains(self) -> bool:
        all_quick = self.wartime and all(each.quick_film for each in self.analyses)
        return (self.urgent or self.war_footing) and not all_quick


class _Formula(NamedTuple):
    fixed: int
    die: int
    each: int
    step: Step


def scope_of(radius: float, rules: Rules) -> Scope:
    table = rules.tables.scopes
    return Scope.SPOT if radius <= table.spot_miles else Scope.ZOOM if radius <= table.zoom_miles else Scope.WIDE


def _formula(analysis: Analysis, wartime: bool) -> _Formula:
    name = analysis.name
    if analysis.sensor is Sensor.SIGNALS:
        text = f"{name}, {counted(analysis.bands, 'band')}: 24 + d6 x {8 * analysis.bands} hours"
        return _Formula(24, 6, 8 * analysis.bands, Step("GT6", Basis.PRINTED, text))
    if analysis.quick_film and wartime:
        return _Formula(0, 3, 12, Step("GT5", Basis.RULING, f"{name}, in wartime: d3 x 12 hours in all"))
    each, film = {Scope.SPOT: 6, Scope.ZOOM: 8, Scope.WIDE: 12}[analysis.scope], analysis.sensor is Sensor.PHOTO_OPTIC
    text = f"{name}, {analysis.scope}: d6 x {each} hours" + ", and 24 for film" * film
    return _Formula(24 * film, 6, each, Step("GT5", Basis.PRINTED, text))


def formula_steps(work: Work) -> tuple[Step, ...]:
    return tuple(_formula(each, work.wartime).step for each in work.analyses)


def roll_hours(dice: Dice, work: Work, rules: Rules) -> tuple[Step, ...]:
    """Steps that add up to the hours."""

    def one(dice: Dice, state: None, numbered: tuple[int, Analysis]) -> tuple[None, Totals]:
        number, analysis = numbered
        fixed, die, each, step = _formula(analysis, work.wartime)
        label = f"{work.subject}, analysis of {analysis.name}"
        purpose = Purpose(step.rule, step.basis, label, work.subject, f"d{die}", number)
        throw = Throw((die,), lambda face: fixed + face * each, lambda face: f"{face}, {fixed + face * each} hours")
        return None, (dice.roll(purpose, throw),)

    rolled = sum(dice.fold(list(enumerate(work.analyses)), None, one)[1])
    purpose = Purpose("GT8", Basis.RULING, f"{work.subject}, days gained", work.subject)
    return _steps(work, rolled, dice.roll(purpose, Throw((3,), int, str)) if work.gains and rolled else 0, rules)


def bounding_steps(work: Work, rules: Rules) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    """The steps under the best dice and under the worst, for an estimate that gives away no roll."""
    formulas = [_formula(each, work.wartime) for each in work.analyses]
    least, most = (
        sum(each.fixed + each.each for each in formulas),
        sum(each.fixed + each.die * each.each for each in formulas),
    )
    return _steps(work, least, 3 * work.gains, rules), _steps(work, most, work.gains, rules)


def _steps(work: Work, rolled: int, days: int, rules: Rules) -> tuple[Step, ...]:
    count, scopes, fatigue = len(work.analyses), rules.tables.scopes, rules.tables.fatigue
    if not count:
        return (Step("GT10", Basis.PRINTED, "Seen in real time, with no wait for analysis", 0, "h"),)
    steps = [Step("GT7", Basis.PRINTED, "Analysis", rolled, "h")]
    if count > 1:
        steps.append(Step("GT7", Basis.PRINTED, f"{count} satellites on one target", -6 * count, "h"))
    if work.objectives > 1:
        more = scopes.objective_hours * (work.objectives - 1)
        steps.append(Step("GT4", scopes.basis, f"{work.objectives} objectives", more, "h"))
    if work.fatigued and not work.war_footing:
        radar = any(each.sensor is Sensor.RADAR for each in work.analyses)
        percent = fatigue.radar_percent if radar else fatigue.percent
        longer = -(-total(steps, "h") * percent // 100)
        steps.append(Step("GT9", fatigue.basis, f"Tired by an urgent mission: {percent}% longer", longer, "h"))
    if days and work.war_footing:
        steps.append(Step("GT10", Basis.PRINTED, "Urgent speed on a war footing", -24 * days, "h"))
    elif days:
        steps.append(Step("GT8", Basis.RULING, "Urgent", -24 * days, "h"))
    if work.saved:
        steps.append(Step("GT20", Basis.UMPIRE, "Rushed", -work.saved, "h"))
    if (short := _LEAST_HOURS - total(steps, "h")) > 0:
        steps.append(Step("GT7", Basis.RULING, f"No mission takes under {_LEAST_HOURS} hours", short, "h"))
    return tuple(steps)
