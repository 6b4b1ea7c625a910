"""The questions about accuracy, failures and launches."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from whitecell.engine.dice import Dice, Totals
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.model import Model
from whitecell.engine.odds import percent
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.options import Failures, Rules
from whitecell.games.thunder.questions.analysis_time import span
from whitecell.games.thunder.rules.accuracy import deviation_die, roll_accuracy
from whitecell.games.thunder.rules.catalogue import families, families_step, satellite_named
from whitecell.games.thunder.rules.failures_and_launches import (
    DETECTS_ON,
    FAILS_ON,
    Aloft,
    roll_detection,
    roll_failure,
    rollers,
)
from whitecell.games.thunder.rules.sightings import roll_bonus, with_bonus
from whitecell.games.thunder.tables import Sensor
from whitecell.names import counted


class Fleet(Model):
    """How many of one side's satellites fail in a week."""

    title: ClassVar[str] = "Breakdowns"
    satellites: tuple[str, ...] = Field(min_length=1, max_length=500, description="their types, such as KH-12")

    def aloft(self, rules: Rules) -> list[Aloft]:
        names = [satellite_named(name, rules, ("satellites", index)) for index, name in enumerate(self.satellites)]
        return [Aloft(f"{name} (no. {number})", rules.tables.satellites[name]) for number, name in enumerate(names, 1)]


class Report(Fleet):
    """The share of a satellite report's entries that are right."""

    title: ClassVar[str] = "Accuracy of a report"
    fatigued: bool = Field(False, description="an urgent mission ended within the week")


class Launch(Model):
    """The chance that a missile's launch is detected."""

    title: ClassVar[str] = "Launch warning"
    watchers: int = Field(ge=0, le=500, description="how many Prowlers cover the launch site")


@dataclass(frozen=True)
class Right:
    percent: int


@dataclass(frozen=True)
class Failed:
    failures: int


@dataclass(frozen=True)
class Watched:
    detected: bool


def accuracy_steps(sensors: list[Sensor], fatigued: bool, rules: Rules) -> tuple[Step, ...]:
    bonus, count = rules.tables.bonus, len(families(sensors))
    row = ", ".join(map(str, bonus.two if count == 2 else bonus.three))
    check = "Accuracy starts at 100, and loses 5 on a d6 of 1 and then 1 to 3"
    steps = [families_step(sensors), Step("GT22", Basis.PRINTED, check)]
    if fatigued:
        steps.append(Step("GT22", Basis.RULING, "Tired analysts roll twice, and the losses add up"))
    if count > 1:
        steps.append(bonus.step(f"{count} families add {row} by the face of a d6, up to 100"))
    return (*steps, Step("GT23", Basis.PRINTED, f"Each error has a deviation of d{deviation_die(sensors)}"))


def accuracy(asked: Report, rules: Rules) -> Ruling:
    sensors = [each.spec.sensor for each in asked.aloft(rules)]

    def roll(dice: Dice) -> Right:
        bonus = roll_bonus(dice, sensors, "Report", rules)
        return Right(round(with_bonus(roll_accuracy(dice, asked.fatigued, "Report"), bonus, rules).percent))

    chance = Chance(roll, ("percent",), lambda odds: f"{span(odds, 'percent')}%", lambda right: f"{right.percent}%")
    working = accuracy_steps(sensors, asked.fatigued, rules)
    return Ruling("accuracy", {"deviation_die": deviation_die(sensors)}, working, chance)


def failures(asked: Fleet, rules: Rules) -> Ruling:
    rolling = rollers("The side", asked.aloft(rules), rules)

    def one(dice: Dice, state: None, roller: tuple[str, int]) -> tuple[None, Totals]:
        return None, (int(roll_failure(dice, *roller, 1)),)

    chance = Chance(
        lambda dice: Failed(sum(dice.fold(rolling, None, one)[1])),
        measures=("failures",),
        says_odds=lambda odds: percent(odds.chance("failures")),
        says_outcome=lambda failed: counted(failed.failures, "failure"),
    )
    who = "The side rolls once" if rules.options.failures is Failures.PER_SIDE else "Each satellite rolls"
    troubled = (
        rules.tables.breakdowns.step(f"{name} fails on {needs} or more") for name, needs in rolling if needs != FAILS_ON
    )
    working = (Step("GT25", Basis.RULING, f"{who}, and fails on a d100 of {FAILS_ON} or more"), *troubled)
    return Ruling("a failure this week", {}, working, chance)


def launch(asked: Launch, rules: Rules) -> Ruling:
    watchers = [f"Prowler {number}" for number in range(1, asked.watchers + 1)]
    chance = Chance(
        lambda dice: Watched(bool(roll_detection(dice, watchers, "launch"))),
        measures=("detected",),
        says_odds=lambda odds: percent(odds.chance("detected")),
        says_outcome=lambda watched: "detected" if watched.detected else "missed",
    )
    basis = Basis.RULING if asked.watchers > 1 else Basis.PRINTED  # that each one rolls is our reading
    step = Step("GT26", basis, f"Each Prowler detects it on a d100 of {DETECTS_ON} or less")
    return Ruling(f"detection by {counted(asked.watchers, 'Prowler')}", {}, (step,), chance)
