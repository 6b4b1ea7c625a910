"""An ELINT operator's tasks: ST21 to ST23, ST27 and ST28."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.rules.jamming import Jamming, against_detection, countered
from whitecell.games.t2k.rules.task import Operator, Task, by_ruling, row_of, ruled, skilled_start, task
from whitecell.games.t2k.tables import Elint, Skilled
from whitecell.names import counted
from whitecell.refusal import Refusal


class Aim(StrEnum):
    FIND_RADAR = "find_radar"
    FIND_TRANSMITTER = "find_transmitter"
    INTRUSION = "intrusion"
    INTERFERENCE = "interference"
    MEACONING = "meaconing"
    JAMMING = "jamming"

    @property
    def finds(self) -> bool:
        return self in (Aim.FIND_RADAR, Aim.FIND_TRANSMITTER)

    @property
    def word(self) -> str:
        return self.replace("find_", "finding a ").capitalize()


def elint_row(elint: int, rules: Rules) -> Elint:
    return row_of(rules.tables.elint, elint, "ELINT", "elint", "ST21")


def require_elint(elint: int, least: int, what: str, rule: str, rules: Rules) -> None:
    if elint < least:
        has = f"This set has only ELINT {elint}." if elint else "This set has no ELINT rating, so give it one."
        raise Refusal(f"{what} needs ELINT {least}", has, rule=rule)
    elint_row(elint, rules)


def least_elint(aim: Aim, rules: Rules) -> int:
    """A radio transmitter is found only by a set that can do something to one."""
    if aim is Aim.FIND_RADAR:
        return 1
    return min(row.elint for row in rules.tables.miji.values()) if aim.finds else rules.tables.miji[aim].elint


def elint_task(aim: Aim, elint: int, operator: Operator, jamming: Jamming, eccm: int, rules: Rules) -> Task:
    require_elint(elint, least_elint(aim, rules), aim.word, "ST21" if aim is Aim.FIND_RADAR else "ST22", rules)
    equipment = elint_row(elint, rules)
    row: Skilled = equipment if aim.finds else rules.tables.miji[aim]
    if aim is Aim.FIND_TRANSMITTER:
        row = row.model_copy(update={"rule": "ST22", "basis": ruled(row.basis)})
    start = skilled_start(f"{aim.word} with ELINT {elint}", row, operator.skill)
    bonus = [Step("ST23", equipment.basis, f"ELINT {elint}", equipment.points)] if equipment.points else []
    if row.points and not aim.finds:
        bonus.append(Step(row.rule, row.basis, aim.word, row.points))

    def jammed(ecm: Sequence[Step]) -> Task:
        return task(start, [*bonus, *(_as_stand_in(step, rules) for step in ecm)], operator, rules)

    return countered(jammed, _under_ecm(jamming, rules), eccm, rules)


def _as_stand_in(step: Step, rules: Rules) -> Step:
    """The figures of ECM and ECCM are printed for detection. Against ELINT they are ST28's stand-in."""
    if step.value is None or step.basis is Basis.USER:
        return step
    table = rules.tables.elint_under_ecm
    return replace(step, rule=table.rule, basis=table.basis)


def _under_ecm(jamming: Jamming, rules: Rules) -> list[Step]:
    table = rules.tables.elint_under_ecm
    if not jamming.best:
        return []
    if not table.applies:
        return [table.step("ECM does nothing to ELINT")]
    text = f"ECM {jamming.best} against ELINT, as against detection"
    steps = against_detection(jamming, False, rules)
    return [step if step.value is None or step.basis is Basis.USER else replace(step, text=text) for step in steps]


def holding_steps(aim: Aim, rules: Rules) -> tuple[Step, ...]:
    table = rules.tables.holding
    hold = table.step(f"Roll again in {counted(table.every, 'minute')} to hold it")
    retry = by_ruling(table.step(f"After a failure, roll again in {counted(table.retry, 'minute')}"))
    if aim.finds:
        gives = Step(
            "ST21", Basis.PRINTED, "Success gives its strength, type, frequency and position, and whether it is jamming"
        )
        return gives if aim is Aim.FIND_RADAR else by_ruling(gives), hold, retry
    victim = "The victim can tell" if aim is Aim.JAMMING else "The victim is not told"
    return Step("ST22", Basis.RULING, f"The transmitter must have been found first. {victim}"), hold, retry


def too_early(year: int | None, elint: int, jobs: tuple[str, ...], rules: Rules) -> tuple[Step, ...]:
    """A notice for each of these abilities that the year does not have yet."""
    dates = rules.tables.dates
    firsts = {f"ELINT {elint}": dates.elint_2 if elint > 1 else dates.elint_1} if elint else {}
    later = {"jam_gps": "Jamming GPS", "jam_uav": "Jamming a UAV", "take_uav": "Taking over a UAV"}
    firsts |= {later[job]: getattr(dates, job) for job in jobs if job in later}
    return tuple(
        dates.step(f"{what} is not usual before {first}, and the year is {year}")
        for what, first in firsts.items()
        if year is not None and year < first
    )
