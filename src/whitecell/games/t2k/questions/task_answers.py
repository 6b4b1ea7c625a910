"""A task as an answer: from one aspect, or from each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from whitecell.engine.dice import Dice, Purpose
from whitecell.engine.document import Grid
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.odds import Measure, odds_of, percent
from whitecell.engine.working import Basis, Step, signed
from whitecell.games.t2k.craft import Aspect, Signature
from whitecell.games.t2k.rules.task import Result, Task, amount
from whitecell.names import listed
from whitecell.refusal import Refusal

_PURPOSE = Purpose("ST1", Basis.BASE, "The roll", "task")


@dataclass(frozen=True)
class Outcome:
    success: bool
    outstanding: bool


def figures(task: Task) -> dict[str, Any]:
    return {"difficulty": task.difficulty or "beyond", "points": task.points, "needs": task.needs}


def chance_of(task: Task) -> Fraction | None:
    if not task.settled:
        return None
    return odds_of(lambda dice: task.passes(dice, _PURPOSE), [Measure("success", bool)]).chance("success")


def cells(task: Task) -> tuple[str, str, str]:
    """Its difficulty, points and number needed, for a table."""
    if task.difficulty is None:
        return "Beyond", "-", "-"
    return task.difficulty.title(), signed(task.points), "-" if task.needs is None else str(task.needs)


def shown(chance: Fraction | float | None) -> str:
    return "-" if chance is None else percent(chance)


def wanting(fields: str) -> Chance[None]:
    """No odds, and for anyone who tries to roll, the reason why not."""

    def roll(dice: Dice) -> None:
        raise Refusal("There is no one number to roll against", f"Give {fields}.", rule="ST1")

    return Chance(roll, (), str, str)


def ruling_of(task: Task, before: Sequence[Step] = (), after: Sequence[Step] = ()) -> Ruling:
    def roll(dice: Dice) -> Outcome:
        result = task.attempt(dice, _PURPOSE)
        return Outcome(bool(result), result is Result.OUTSTANDING)

    chance = Chance(
        roll,
        measures=("success", Measure("outstanding", lambda outcome: outcome.outstanding, minor=True)),
        says_odds=lambda odds: percent(odds.chance("success")),
        says_outcome=_said,
    )
    working = (*before, *task.working, *after)
    return Ruling(task.summary, figures(task), working, chance if task.settled else wanting("asset"))


def _said(outcome: Outcome) -> str:
    if outcome.outstanding:
        return Result.OUTSTANDING.word
    return Result.SUCCESS.word if outcome.success else Result.FAILURE.word


def by_aspect(
    task: Callable[[Aspect], Task], aspect: Aspect | None, craft: Signature, before: Sequence[Step]
) -> Ruling:
    if aspect:
        return ruling_of(task(aspect), [*before, Step("ST2", Basis.UMPIRE, f"Its aspect is {aspect}")])
    tasks = {each: task(each) for each in craft.aspects}
    groups = alike(tasks)
    if len(groups) == 1:
        return ruling_of(tasks[Aspect.FRONT], before)
    headline = "\n".join(
        f"{aspects.capitalize()}: {each.summary}" + (f": {shown(chance_of(each))}" if each.settled else "") + "."
        for aspects, each in groups.items()
    )
    return Ruling(
        headline, {"aspects": aspect_figures(tasks)}, (*before, *merged_working(groups)), wanting("the aspect")
    )


def alike(tasks: Mapping[Aspect, Task]) -> dict[str, Task]:
    """One task for each set of aspects that share their modifiers."""
    groups: dict[Task, list[Aspect]] = {}
    for aspect, task in tasks.items():
        groups.setdefault(task, []).append(aspect)
    return {listed(aspects, "or"): task for task, aspects in groups.items()}


def merged_working(groups: Mapping[str, Task]) -> list[Step]:
    """What holds from every aspect, and then the rest in words, so that it is not added in with the others."""
    first, *others = groups.values()
    shared = [step for step in first.working if all(step in other.working for other in others)]
    return shared + [
        replace(step, text=f"{aspects.capitalize()}: {step.text}{_worth(step)}", value=None, unit="")
        for aspects, task in groups.items()
        for step in task.working
        if step not in shared
    ]


def _worth(step: Step) -> str:
    return "" if step.value is None else f", {amount(step)}"


def aspect_figures(tasks: Mapping[Aspect, Task]) -> dict[str, Any]:
    chances = {aspect: chance_of(task) for aspect, task in tasks.items()}
    return {
        aspect: figures(task) | {"chance": None if chances[aspect] is None else str(chances[aspect])}
        for aspect, task in tasks.items()
    }


def aspect_grid(heading: str, tasks: Mapping[Aspect, Task]) -> Grid:
    rows = [(aspect.title(), *cells(task), shown(chance_of(task))) for aspect, task in tasks.items()]
    return Grid("", ((heading, "Difficulty", "Points", "Needs", "Chance"), *rows))
