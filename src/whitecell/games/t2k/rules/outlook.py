"""A listening post's rolls, regrouped to answer one yes or no each.

A day has too many timelines to solve. These procedures make the rolls of `listening.listen` but forget the time of
day, so that each stretch is solved once however often it comes round. They are for odds only.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

from whitecell.engine.dice import Dice
from whitecell.games.t2k.rules.computer import Program, try_purpose
from whitecell.games.t2k.rules.listening import HOUR, Keeper, Post

_STRETCH = 20  # minutes: a longer one has more spans to solve, and a shorter one more phases to an hour


class Standing(NamedTuple):
    """`wait` is the minutes to the next roll, which is the finder's until `started`."""

    started: bool
    held: bool
    wait: int


class Sequel(NamedTuple):
    """What follows a find, given the minutes that are left. It changes only at multiples of `grain`, plus `slack`."""

    play: Callable[[Dice, Post, int], bool]
    grain: int
    slack: int = 0


def found_by(dice: Dice, post: Post, minutes: int) -> bool:
    return dice.solve(_once_found, post, Sequel(_certain, HOUR), 0, minutes)


def lost_by(dice: Dice, post: Post, minutes: int) -> bool:
    return dice.solve(_once_found, post, Sequel(_lost_within, post.contact.every, 1), 0, minutes)


def broken_by(dice: Dice, post: Post, code: Program, minutes: int) -> bool:
    return dice.solve(_once_found, post, Sequel(_broken_within, gcd(code.row.every, code.row.at_most or 0)), 0, minutes)


def contact_at(dice: Dice, post: Post, minutes: int) -> bool:
    return dice.solve(_standing, None, post.contact, minutes).held


def effort_at(dice: Dice, post: Post, effort: Keeper, minutes: int) -> bool:
    return dice.solve(_standing, None if post.at_once else post.contact, effort, minutes).held


def _certain(dice: Dice, post: Post, left: int) -> bool:
    return True


def _lost_within(dice: Dice, post: Post, left: int) -> bool:
    every = post.contact.every
    return left > every and (dice.solve(_lost_within, post, left - every) or not post.contact.roll(dice, left))


def _broken_within(dice: Dice, post: Post, left: int) -> bool:
    code = post.code
    if code is None or left <= 0:
        return False
    if code.run_out(left):
        return True
    if left % code.row.every:
        return dice.solve(_broken_within, post, left - left % code.row.every)
    return dice.solve(_broken_within, post, left - code.row.every) or code.breaks(dice, try_purpose(code, left), left)


def _once_found(dice: Dice, post: Post, sequel: Sequel, wait: int, minutes: int) -> bool:
    """Search for an hour. Then go on to what follows a find, or else search on."""
    span, left = min(minutes, HOUR) - wait, minutes - wait
    found, at = dice.solve(_rough_find, post.contact, span, sequel.grain, (left - sequel.slack) % sequel.grain)
    if found:
        return dice.solve(sequel.play, post, left - at)
    return minutes > HOUR and dice.solve(_once_found, post, sequel, at - span, minutes - HOUR)


def _rough_find(dice: Dice, finder: Keeper, span: int, grain: int, offset: int) -> tuple[bool, int]:
    """Finds that have the same sequel are all put at the latest of them."""
    at = dice.solve(_first_find, finder, span)
    return (True, at + (offset - at) % grain) if at < span else (False, at)


def _first_find(dice: Dice, finder: Keeper, span: int) -> int:
    """The minute of the first success or, if the span has none, of the first roll after it."""
    minute = 0
    while minute < span and not finder.roll(dice, minute):
        minute += finder.retry
    return minute


def _standing(dice: Dice, finder: Keeper | None, keeper: Keeper, minutes: int) -> Standing:
    """The hours before, and then the last one. As phases, its stretches are solved once for all the hours."""
    before = (minutes - 1) // HOUR * HOUR
    earlier = [_Earlier(finder, keeper, before)] if before else []
    last = [_Stretch(finder, keeper, min(_STRETCH, minutes - start)) for start in range(before, minutes, _STRETCH)]
    standing: Standing = dice.phases((*earlier, *last), {None: Standing(finder is None, False, 0)})[None]
    return standing


@dataclass(frozen=True)
class _Earlier:
    finder: Keeper | None
    keeper: Keeper
    minutes: int

    def __call__(self, dice: Dice, subject: None, start: Standing) -> Standing:
        return dice.solve(_standing, self.finder, self.keeper, self.minutes)


@dataclass(frozen=True)
class _Stretch:
    finder: Keeper | None
    keeper: Keeper
    minutes: int

    def __call__(self, dice: Dice, subject: None, was: Standing) -> Standing:
        span = self.minutes - was.wait
        if span <= 0:
            return was._replace(wait=-span)
        if self.finder and not was.started:
            return dice.solve(_begun, self.finder, self.keeper, span)
        return dice.solve(_kept, self.keeper, span)


def _begun(dice: Dice, finder: Keeper, keeper: Keeper, span: int) -> Standing:
    if finder.roll(dice, span):
        return dice.solve(_kept, keeper, span)
    left = span - finder.retry
    return dice.solve(_begun, finder, keeper, left) if left > 0 else Standing(False, False, -left)


def _kept(dice: Dice, keeper: Keeper, span: int) -> Standing:
    held = keeper.roll(dice, span)
    left = span - keeper.wait(held)
    return dice.solve(_kept, keeper, left) if left > 0 else Standing(True, held, -left)
