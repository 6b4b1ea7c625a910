"""How a warning is judged: GT32, which is ours. Its count of false alarms is GT8's final evaluation."""

from collections.abc import Iterator, Sequence

from whitecell.engine.model import Model
from whitecell.engine.working import Step
from whitecell.games.thunder.options import Rules
from whitecell.names import counted


class Call(Model):
    """What is to happen, where, and on which day of the crisis. A plan with only one possible place may name none."""

    what: str
    where: str = ""
    day: int

    @property
    def words(self) -> str:
        return plan_words(self.what, self.where)


def plan_words(what: str, where: str) -> str:
    return f"{what} at {where}" if where else what


def warning_lines(warning: Call | None, given_on: int, truth: Call, rules: Rules) -> Iterator[Step]:
    """Each part counts only if the ones before it have."""
    table = rules.tables.warning

    def line(text: str, points: int) -> Step:
        return Step(table.rule, table.basis, text, points)

    if warning is None:
        yield line("You gave no warning in time", 0)
        return
    if warning.what != truth.what:
        yield line(f"What: you said {warning.what}, and the answer was {truth.what}", 0)
        yield line("Place, day and notice score only if you named the right kind of plan", 0)
        return
    yield line(f"What: {truth.what}, as you said", table.what)
    placed, out = warning.where == truth.where, abs(warning.day - truth.day)
    if placed:
        yield line(f"Where: {truth.where}, as you said" if truth.where else "Where: it needed no place", table.where)
    else:
        yield line(f"Where: you said {warning.where}, and it was {truth.where}", 0)
    timed = out < len(table.when)
    if out:
        yield line(f"When: you said day {warning.day}, and it was day {truth.day}", table.when[out] if timed else 0)
    else:
        yield line(f"When: day {truth.day}, as you said", table.when[0])
    notice = truth.day - given_on
    if placed and timed:
        text = f"Early: {counted(notice, 'day')} ahead, at {table.early_day} a day up to {table.early_most}"
        yield line(text, min(notice * table.early_day, table.early_most))
    else:
        yield line(f"Early: {counted(notice, 'day')} ahead, which counts only if where and when have scored", 0)


def alarm_lines(urgent: Sequence[int], justified: Sequence[int], rules: Rules) -> Iterator[Step]:
    table = rules.tables.warning
    if not urgent:
        yield Step("GT8", table.basis, "Crying wolf: you made no mission urgent", 0)
    for number in urgent:
        if number in justified:
            yield Step("GT8", table.basis, f"Urgent mission {number} found real danger", 0)
        else:
            text = f"Crying wolf: urgent mission {number} found no real danger"
            yield Step("GT8", table.basis, text, -table.false_alarm)
