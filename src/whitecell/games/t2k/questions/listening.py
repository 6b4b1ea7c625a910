"""The question about hours at a listening post."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.document import Block, Grid
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.model import Model
from whitecell.engine.odds import Measure, Odds, odds_of, percent
from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.questions.rulings import figures, wanting
from whitecell.games.t2k.questions.signals import MOST_HOURS, Helped, Intercepting
from whitecell.games.t2k.rules import listening, outlook
from whitecell.games.t2k.rules.computer import Job, program
from whitecell.games.t2k.rules.elint import Aim, holding_steps, least_elint, too_early
from whitecell.games.t2k.rules.listening import (
    HOUR,
    Effort,
    Heard,
    Keeper,
    Post,
    by_computer,
    by_operator,
    clock,
    held_at,
)
from whitecell.names import counted, listed
from whitecell.refusal import Refusal

_EVEN = 0.5
_WHEN = {"broken": "the code is broken", "lost": "contact has lapsed"}


class Code(StrEnum):
    SIMPLE_CODE = "simple_code"
    ENCRYPTION = "encryption"
    HOPPING = "hopping"


class _Watch(Model):
    hours: int = Field(0, ge=0, le=MOST_HOURS, description="how long they listen")
    minutes: int = Field(0, ge=0, le=MOST_HOURS * HOUR, description="any minutes on top of that")
    code: Code | None = Field(None, description="what the computer tries to break")
    keep_up: Effort | None = Field(None, description="what they try to keep up")


class Listen(Helped, Intercepting, _Watch):
    """Hours at a listening post: the odds by hour, or with dice a timeline."""


class _Column(NamedTuple):
    name: str
    heading: str
    of: Callable[[Heard, int], bool]
    alone: Callable[[Dice, int], bool]


def listen(asked: Listen, rules: Rules) -> Ruling:
    minutes = asked.hours * HOUR + asked.minutes
    if not 0 < minutes <= MOST_HOURS * HOUR:
        raise Refusal("Say how long they listen", f"Give hours or minutes, up to {MOST_HOURS} hours in all.")
    elint, _ = asked.rating(rules)
    code = program(Job(asked.code), elint, asked.expert, rules) if asked.code else None
    effort, kept_up = _effort(asked, asked.keep_up, elint, rules) if asked.keep_up else (None, ())
    aim = Aim.FIND_TRANSMITTER if elint >= least_elint(Aim.FIND_TRANSMITTER, rules) else Aim.FIND_RADAR
    finding, sources = asked.task_of(aim, rules)
    at_once = bool(asked.keep_up and asked.keep_up.job)
    waiting = Step("ST22", Basis.RULING, "Work on the net starts at the first contact, and a lapse does not stop it")
    working = (
        *sources,
        *finding.working,
        *holding_steps(aim, rules),
        *(code.working if code else ()),
        *kept_up,
        *([waiting] if code or (effort and not at_once) else []),
        *too_early(asked.year, elint, (asked.keep_up or "",), rules),
    )
    post = Post(by_operator("ST21", "Contact", finding, rules), code, effort, at_once)
    if asked.asset is None:
        return Ruling(f"For contact, {finding.summary}", figures(finding), working, wanting("asset"))
    return Ruling(f"After {clock(minutes)}", figures(finding), working, _chance(post, minutes))


def _effort(asked: Listen, effort: Effort, elint: int, rules: Rules) -> tuple[Keeper, tuple[Step, ...]]:
    if effort.job:
        job = program(effort.job, elint, asked.expert, rules)
        return by_computer(job), job.working
    task, _ = asked.task_of(Aim(effort), rules)
    return by_operator("ST22", effort.word, task, rules), task.working


def _columns(post: Post) -> Iterator[_Column]:
    yield _Column(
        "found",
        "Found",
        lambda heard, end: any(change.minute < end for change in heard.contact_changes),
        lambda dice, end: outlook.found_by(dice, post, end),
    )
    yield _Column(
        "lost",
        "Ever lost",
        lambda heard, end: any(change.minute < end and not change.held for change in heard.contact_changes),
        lambda dice, end: outlook.lost_by(dice, post, end),
    )
    yield _Column(
        "contact",
        "In contact",
        lambda heard, end: held_at(heard.contact_changes, end),
        lambda dice, end: outlook.contact_at(dice, post, end),
    )
    if code := post.code:
        yield _Column(
            "broken",
            "Code broken",
            lambda heard, end: heard.broken_at is not None and heard.broken_at <= end,
            lambda dice, end: outlook.broken_by(dice, post, code, end),
        )
    if effort := post.effort:
        yield _Column(
            "kept_up",
            f"{effort.name} up",
            lambda heard, end: held_at(heard.effort_changes, end),
            lambda dice, end: outlook.effort_at(dice, post, effort, end),
        )


def _chance(post: Post, minutes: int) -> Chance[Heard]:
    # In order of time, so that each hour's odds build on the hour before.
    suffixes = {end: f"_hour_{end // HOUR}" for end in range(HOUR, minutes, HOUR)} | {minutes: ""}
    columns = list(_columns(post))

    def measure(column: _Column, end: int) -> Measure[Heard]:
        name = column.name + suffixes[end]
        return Measure(name, lambda heard: column.of(heard, end), lambda dice: column.alone(dice, end), minor=True)

    def by_hour(odds: Odds) -> tuple[Block, ...]:
        rows = [
            (clock(end), *(percent(odds.chance(column.name + suffix)) for column in columns))
            for end, suffix in suffixes.items()
        ]
        return (Grid("The odds by hour", (("After", *(column.heading for column in columns)), *rows)),)

    def says_odds(odds: Odds) -> str:
        shown = [column for column in columns if column.name not in ("lost", "contact")]
        chances = ", ".join(f"{_lowered(column.heading)} {percent(odds.chance(column.name))}" for column in shown)
        likely = [(column, _even_by(column, odds, suffixes)) for column in columns if column.name in ("broken", "lost")]
        times = [f"{_WHEN[column.name]} by {clock(end)}" for column, end in reversed(likely) if end]
        return chances + f". As likely as not, {listed(times)}" * bool(times)

    return Chance(
        lambda dice: listening.listen(dice, post, minutes),
        measures=tuple(measure(column, end) for end in suffixes for column in columns),
        says_odds=says_odds,
        says_outcome=partial(_said, post, minutes),
        aids=partial(_timeline, post),
        odds_aids=by_hour,
    )


def _even_by(column: _Column, odds: Odds, suffixes: Mapping[int, str]) -> int | None:
    """The first minute by which a thing that cannot be undone has at least an even chance."""
    hour = next((end for end, suffix in suffixes.items() if odds.chance(column.name + suffix) >= _EVEN), None)
    if hour is None:
        return None

    def even(end: int) -> bool:
        return odds_of(lambda dice: column.alone(dice, end), [Measure("so", bool)]).chance("so") >= _EVEN

    minutes = range((hour - 1) // HOUR * HOUR + 1, hour)
    return minutes.start + bisect_left(minutes, True, key=even)


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:]


def _said(post: Post, minutes: int, heard: Heard) -> str:
    changes, parts = heard.contact_changes, []
    if changes:
        parts.append(f"found at {clock(changes[0].minute)}, lost {counted(len(changes) // 2, 'time')}")
    if post.code and changes:
        parts.append("code not broken" if heard.broken_at is None else f"code broken at {clock(heard.broken_at)}")
    if post.effort and heard.effort_changes:
        marks = [*(change.minute for change in heard.effort_changes), minutes]
        up = sum(end - start for start, end in zip(marks[::2], marks[1::2], strict=False))
        parts.append(f"{_lowered(post.effort.name)} up for {up} of {counted(minutes, 'minute')}")
    return ", ".join(parts if changes else ["nothing found", *parts])


def _timeline(post: Post, heard: Heard) -> tuple[Block, ...]:
    events = [] if heard.broken_at is None else [(heard.broken_at, "The code is broken")]
    events += [(minute, "Contact is made" if held else "Contact is lost") for minute, held in heard.contact_changes]
    name = post.effort.name if post.effort else ""
    events += [(minute, f"{name} is {'up' if held else 'down'}") for minute, held in heard.effort_changes]
    rows = [(clock(minute), text) for minute, text in sorted(events, key=lambda event: event[0])]
    return (Grid("Timeline", (("Time", "What happens"), *rows)),) if rows else ()
