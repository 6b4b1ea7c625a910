"""A scenario's `crisis`, as the umpire writes it: the briefing, the plans, and the ways in which they vary."""

import re
from typing import NamedTuple

from pydantic import Field

from whitecell.engine.model import Model, Name
from whitecell.games.thunder.objects import Listed
from whitecell.games.thunder.play.crisis.records import Passage, Watched
from whitecell.games.thunder.play.movement import ChangeRow, RouteRow
from whitecell.games.thunder.play.state import MOST_MILES
from whitecell.games.thunder.rules.warning_score import plan_words
from whitecell.games.thunder.times import DAY, minute_of_day
from whitecell.names import match, quoted
from whitecell.refusal import FieldPath, Refusal

_MOST_ROWS, MOST_DAYS = 200, 365
_TIME = re.compile(r"(?i)(?:day (?P<day>\d{1,3})|(?P<about>about )?D ?(?P<off>[-+] ?\d{1,3})?)(?: (?P<clock>\S+))?")


class Part(Model):
    """Something that the other side does. Its times are written as "day 3", "D-4 18:00" or "about D-8"."""

    story: str = Field("", max_length=1000, description="what the team is told of it at the end")
    objects: tuple[Listed, ...] = Field((), max_length=_MOST_ROWS, description="those that only this part has")
    routes: tuple[RouteRow, ...] = Field((), max_length=_MOST_ROWS, description="each as for a move, with a start")
    changes: tuple[ChangeRow, ...] = Field((), max_length=_MOST_ROWS, description="each as for a change, with a time")
    lie_low: tuple[str, ...] = Field((), max_length=_MOST_ROWS, description="what always hides from expected passes")
    danger: tuple[str, ...] = Field((), max_length=_MOST_ROWS, description="what justifies an urgent mission")


class Plan(Part):
    what: Name = Field(description="the kind of plan, such as landing")
    where: str = Field("", max_length=60, description="the area that it is aimed at, if any")

    @property
    def name(self) -> str:
        return plan_words(self.what, self.where)


class Alternative(Part):
    only: tuple[str, ...] = Field((), max_length=50, description='the plans that it goes with, by "what" or in full')
    places: dict[Name, str] = Field(
        default_factory=dict, max_length=20, description="secret names for places, which every part may use"
    )

    def goes_with(self, plan: Plan) -> bool:
        return not self.only or any(match(name, (plan.what, plan.name)) for name in self.only)


class Variation(Model):
    name: Name = Field(description="what varies, such as The decoys")
    one_of: tuple[Alternative, ...] = Field(min_length=1, max_length=20, description="one of these is dealt")


class Script(Part):
    """Its own objects, routes and changes are in every deal."""

    side: Name = Field(description="the team that must give the warning")
    earliest: int = Field(ge=2, le=MOST_DAYS, description="the first day on which the blow can fall")
    latest: int = Field(ge=2, le=MOST_DAYS, description="the last such day")
    slip: int = Field(1, ge=0, le=10, description='the most days by which times marked "about" are early or late')
    turn_days: int = Field(2, ge=1, le=30, description="the days in a turn")
    picture_miles: float = Field(25, gt=0, le=MOST_MILES, description="the largest radius of a picture")
    invented: bool = Field(False, description="its places are made up, so maps leave out the real names")
    briefing: tuple[Passage, ...] = Field(min_length=1, max_length=30, description="what the team is told at the start")
    places: tuple[Watched, ...] = Field(min_length=1, max_length=30, description="the areas that it is offered")
    plans: tuple[Plan, ...] = Field(min_length=2, max_length=20, description="one of these is dealt")
    variations: tuple[Variation, ...] = Field((), max_length=20, description="the ways in which a deal varies")


class Calendar(NamedTuple):
    """The blow falls as `day` begins, and whatever is timed "about" is `slip` days late."""

    start: int
    day: int
    slip: int

    def minute_of(self, text: str, at: FieldPath) -> int:
        if not (read := _TIME.fullmatch(text.strip())):
            cause = f"{quoted(text)} is not a time in a plan" if text else "This needs a time"
            advice = 'Write "day 3" for the third day, or "D-4 18:00" or "about D-8" to count back from the blow.'
            raise Refusal(cause, advice, rule="GT32", at=at)
        day = int(read["day"]) if read["day"] else self.day + int((read["off"] or "0").replace(" ", ""))
        day += self.slip if read["about"] else 0
        if day < 1:
            cause = f"{quoted(text)} is before the crisis begins, if the blow falls on day {self.day}"
            raise Refusal(cause, "Make it later, or raise the earliest day.", rule="GT32", at=at)
        return self.start + (day - 1) * DAY + (minute_of_day(read["clock"], at) if read["clock"] else 0)
