"""A task on d20: ST1 and ST2."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import IntEnum, StrEnum
from typing import NamedTuple, TypeVar

from whitecell.engine.dice import Dice, Purpose, Throw
from whitecell.engine.working import Basis, Step, signed, total
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.tables import Difficulty, Skilled
from whitecell.names import listed
from whitecell.refusal import Refusal

Row = TypeVar("Row")

DIE = 20
LEVELS = "L"
_LADDER = tuple(Difficulty)


class Skill(StrEnum):
    ELECTRONICS = "electronics"
    PILOT = "pilot"


class Result(IntEnum):
    FAILURE = 0
    SUCCESS = 1
    OUTSTANDING = 2

    @property
    def word(self) -> str:
        return "outstanding success" if self is Result.OUTSTANDING else self.name.lower()


class Operator(NamedTuple):
    asset: int | None
    skill: Skill = Skill.ELECTRONICS
    unskilled: bool = False


class Start(NamedTuple):
    difficulty: Difficulty
    why: Step


class Task(NamedTuple):
    """`difficulty` is None beyond impossible. `needs` is None then, and also if no asset is known."""

    start: Difficulty
    difficulty: Difficulty | None
    points: int
    needs: int | None
    outstanding: int
    working: tuple[Step, ...]

    @property
    def beyond(self) -> bool:
        return self.difficulty is None

    @property
    def settled(self) -> bool:
        """Whether its chance is known."""
        return self.beyond or self.needs is not None

    @property
    def summary(self) -> str:
        level = self.difficulty.title() if self.difficulty else "beyond Impossible"
        shift = level if self.difficulty is self.start else f"{self.start.title()} becomes {level}"
        if self.beyond:
            return f"{shift}, so there is no roll"
        return f"{shift}, {signed(self.points) if self.points else 'no points'}, {self.roll_needed}"

    @property
    def roll_needed(self) -> str:
        if self.needs is None:
            return "roll low on d20"
        if self.needs < 1:
            return f"needs {self.needs}, so on d20 only a 1 succeeds"
        if self.needs >= DIE:
            return f"needs {self.needs}, so on d20 anything but a {DIE} succeeds"
        return f"needs {self.needs} or under on d20"

    def result(self, face: int) -> Result:
        if self.needs is None or not self.succeeds(face):
            return Result.FAILURE
        return Result.OUTSTANDING if face <= self.needs - self.outstanding else Result.SUCCESS

    def says(self, face: int) -> str:
        return f"{face} against {self.needs}, {self.verdict(face)}"

    def verdict(self, face: int) -> str:
        """The result, with the reason where the number needed would suggest the other."""
        word = self.result(face).word
        if self.needs is not None and self.succeeds(face) != (face <= self.needs):
            return f"{word}, as a {face} always is"
        return word

    def succeeds(self, face: int) -> bool:
        return self.needs is not None and face != DIE and (face <= self.needs or face == 1)

    @property
    def throw(self) -> Throw[bool]:
        return Throw((DIE,), self.succeeds, self.says, self._prompt)

    @property
    def _prompt(self) -> str:
        return f"It {self.roll_needed}."

    def attempt(self, dice: Dice, purpose: Purpose) -> Result:
        if self.beyond:
            return Result.FAILURE
        return dice.roll(purpose, Throw((DIE,), self.result, self.says, self._prompt))

    def passes(self, dice: Dice, purpose: Purpose) -> bool:
        return not self.beyond and dice.roll(purpose, self.throw)


def modifier(rule: str, basis: Basis, text: str, figure: str) -> Step:
    """A table's figure as a line of working. Like points, levels are negative when they make a task harder."""
    if figure.endswith(LEVELS):
        return Step(rule, basis, text, -abs(int(figure.removesuffix(LEVELS))), LEVELS)
    return Step(rule, basis, text, int(figure))


def amount(step: Step) -> str:
    return signed(step.value or 0) + step.unit


def ruled(basis: Basis) -> Basis:
    """The basis of a published figure that only a ruling brings into play."""
    return Basis.RULING if basis in (Basis.PRINTED, Basis.BASE) else basis


def by_ruling(step: Step) -> Step:
    return replace(step, basis=ruled(step.basis))


def row_of(table: Mapping[str, Row], rating: int, what: str, name: str, rule: str) -> Row:
    if (row := table.get(str(rating))) is None:
        known = listed(sorted(table, key=int), "or")
        advice = f"Use {known}, or define it in a house file, under tables and {name}."
        raise Refusal(f"There is no {what} {rating}", advice, rule=rule)
    return row


def usual_start(what: str, difficulty: Difficulty | None, rules: Rules) -> Start:
    if difficulty is None:
        usual = Difficulty(rules.options.tasks_start)
        option = "" if usual is Difficulty.AVERAGE else f" (tasks_start is {usual})"
        return Start(usual, Step("ST2", Basis.RULING, f"{what} starts at {usual.title()}{option}"))
    return Start(difficulty, Step("ST2", Basis.UMPIRE, f"{what} starts at {difficulty.title()}"))


def skilled_start(what: str, row: Skilled, skill: Skill) -> Start:
    choices = [f"{getattr(row, each).title()} {each.title()}" for each in sorted(Skill, key=lambda each: each != skill)]
    return Start(getattr(row, skill), row.step(f"{what} is {choices[0]} (or {choices[1]})"))


def task(start: Start, modifiers: Iterable[Step], operator: Operator, rules: Rules) -> Task:
    table = rules.tables.tasks
    unskilled = [modifier(table.rule, table.basis, "Unskilled", table.unskilled)] if operator.unskilled else []
    steps = (start.why, *modifiers, *unskilled)
    rung, points = max(_LADDER.index(start.difficulty) - total(steps, LEVELS), 0), total(steps)
    if rung >= len(_LADDER):
        beyond = Step("ST2", Basis.RULING, "Past Impossible there is no roll and no chance")
        return Task(start.difficulty, None, points, None, table.outstanding, (*steps, beyond))
    difficulty = _LADDER[rung]
    share: int = getattr(table, difficulty)
    if operator.asset is None:
        text = f"{difficulty.title()} needs asset x {share / 100:g}, then the points. Give an asset for the number"
        return Task(start.difficulty, difficulty, points, None, table.outstanding, (*steps, table.step(text)))
    before, dropped = divmod(operator.asset * share, 100)
    multiplied = table.step(f"{difficulty.title()} is asset {operator.asset} x {share / 100:g} = {before}")
    if dropped:
        multiplied = Step(table.rule, ruled(table.basis), f"{multiplied.text}, rounded down")
    working = (*steps, multiplied, *_after_multiplying(before, points))
    return Task(start.difficulty, difficulty, points, before + points, table.outstanding, working)


def _after_multiplying(before: int, points: int) -> Iterator[Step]:
    needs = before + points
    if points:
        yield Step("ST2", Basis.RULING, f"The points come last: {before} and {signed(points)} make {needs}")
    if needs < 1:
        yield Step("ST1", Basis.BASE, "A 1 always succeeds")
    if needs >= DIE:
        yield Step("ST1", Basis.RULING, f"A {DIE} always fails")
