"""ECM and ECCM: ST12 to ST18."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.craft import Craft, Incidental, Kind
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.rules.stealth import stealth_row
from whitecell.games.t2k.rules.task import LEVELS, Operator, Task, row_of, ruled, skilled_start, task
from whitecell.games.t2k.tables import Eccm, Ecm
from whitecell.refusal import Refusal


class Jamming(NamedTuple):
    """The ECM that is up and in range: the craft's own, its further pods, and its escorts'."""

    ecm: int = 0
    incidental: Incidental | None = None
    pods: tuple[int, ...] = ()
    escorts: tuple[int, ...] = ()

    @property
    def best(self) -> int:
        return max((self.ecm, *self.pods, *self.escorts))

    @property
    def own(self) -> int:
        return max((self.ecm, *self.pods))


def ecm_row(ecm: int, rules: Rules) -> Ecm:
    return row_of(rules.tables.ecm, ecm, "ECM", "ecm", "ST13")


def eccm_row(eccm: int, rules: Rules) -> Eccm:
    return row_of(rules.tables.eccm, eccm, "ECCM", "eccm", "ST18")


def eccm_of(craft: Craft, rules: Rules) -> int:
    if craft.eccm is not None:
        return craft.eccm
    return rules.tables.dedicated.eccm if craft.dedicated else 0


def against_detection(jamming: Jamming, gun_radar: bool, rules: Rules) -> tuple[Step, ...]:
    row = ecm_row(jamming.best, rules)
    if jamming.best:
        guns = [Step("ST15", Basis.RULING, "A gun radar is jammed as any other is")] if gun_radar else []
        penalty = Step(row.rule, row.basis, f"ECM {jamming.best} against detection", row.detection)
        return *_sources(jamming, rules), penalty, *guns
    if jamming.incidental is Incidental.SHAPED:
        return (Step("ST14", row.basis, "ECM 0 with stealth shaping, for this phase", row.detection),)
    if jamming.incidental and gun_radar:
        return (Step("ST14", ruled(row.basis), "ECM 0 against a gun radar, for this phase", row.detection),)
    if jamming.incidental:
        return (Step("ST14", Basis.PRINTED, "Without stealth shaping, ECM 0 jams only gun radars"),)
    return ()


def against_guidance(jamming: Jamming, rules: Rules) -> tuple[Step, ...]:
    if not jamming.best:
        return ()
    row = ecm_row(jamming.best, rules)
    return *_sources(jamming, rules), Step(row.rule, row.basis, f"ECM {jamming.best} against guidance", row.guidance)


def _sources(jamming: Jamming, rules: Rules) -> Iterator[Step]:
    table = rules.tables.dedicated
    if any(jamming.escorts):
        yield table.step(f"It is in the {table.arc} degree arc of an EW aircraft")
    if len([ecm for ecm in (jamming.ecm, *jamming.pods, *jamming.escorts) if ecm]) > 1:
        yield Step("ST17", Basis.RULING, "Of several jammers, only the best counts")


def countered(build: Callable[[Sequence[Step]], Task], ecm: Sequence[Step], eccm: int, rules: Rules) -> Task:
    """The task that `build` makes of the ECM's steps, once ECCM has done what it can."""
    row, penalty = eccm_row(eccm, rules), -sum(step.value or 0 for step in ecm)
    if not eccm:
        return build(ecm)
    if not penalty:
        return build([*ecm, Step("ST18", Basis.RULING, f"ECCM {eccm} has no ECM to cancel")])

    def with_eccm(text: str, value: int, unit: str = "", basis: Basis | None = None) -> Task:
        return build([*ecm, Step(row.rule, basis or ruled(row.basis), f"ECCM {eccm} {text}", value, unit)])

    if not row.levels:
        if row.cancels > penalty:
            return with_eccm("cancels the ECM, and no more", penalty)
        return with_eccm("cancels ECM", row.cancels, basis=row.basis)
    # A level's worth is held between the ECCM's own points and the whole of the ECM.
    unjammed = with_eccm("is worth a level, but leaves it no better than with no ECM", penalty)
    if row.cancels >= penalty or unjammed.beyond:
        return unjammed
    by_points = with_eccm(f"is worth a level, but cancels at least {row.cancels} points", row.cancels)
    by_level = with_eccm("makes it easier", row.levels, LEVELS)
    if by_level.needs is None or unjammed.needs is None or by_points.needs is None:
        if by_level.difficulty is by_points.difficulty:
            return by_points
        bounds = f"The number can be no better than with no ECM, and at most {penalty - row.cancels} worse"
        return by_level._replace(working=(*by_level.working, Step("ST18", Basis.RULING, bounds)))
    if by_level.needs > unjammed.needs:
        return unjammed
    return by_points if by_level.needs < by_points.needs else by_level


def bring_up(what: str, operator: Operator, rules: Rules, *modifiers: Step) -> Task:
    """Jamming, counter-jamming and breaking a lock by ECM are all this task."""
    table = rules.tables.jamming
    points = [Step(table.rule, table.basis, what, table.points)] if table.points else []
    return task(skilled_start(what, table, operator.skill), [*points, *modifiers], operator, rules)


def require_jammer(craft: Craft) -> None:
    if not (craft.ecm or craft.incidental):
        advice = "Give its ECM. If the referee lets its ECM 0 jam, say that it is incidental: guns or shaped."
        raise Refusal("It has no ECM to jam with", advice, rule="ST14")


def radio_jamming(craft: Craft, operator: Operator, rules: Rules) -> Task:
    ecm = craft.ecm or 0
    row = ecm_row(ecm, rules)
    if row.radio is None:
        able = min((int(rating) for rating, each in rules.tables.ecm.items() if each.radio is not None), default=0)
        raise Refusal(f"ECM {ecm} cannot jam radios", f"That takes ECM {able} or better.", rule="ST16")
    stealthy = craft.what is Kind.AIRCRAFT and stealth_row(craft.stealth or 0, rules).true_stealth
    if craft.radio_jammer is False or (stealthy and not craft.radio_jammer):
        cause = "A stealth aircraft carries no radio jammer" if stealthy else "It carries no radio jammer"
        raise Refusal(cause, "If this one does, say that it has a radio jammer.", rule="ST16")
    basis = ruled(row.basis) if ecm > 3 else row.basis  # nothing is printed for ECM 4
    return bring_up("Jamming radios", operator, rules, Step("ST16", basis, f"ECM {ecm} against radios", row.radio))
