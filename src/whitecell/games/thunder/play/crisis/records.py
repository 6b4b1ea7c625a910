"""A crisis as it is saved, with what its team may know kept apart from the rest."""

from typing import Any

from pydantic import Field

from whitecell.engine.model import Model, Name
from whitecell.engine.working import Step
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.rules.warning_score import Call
from whitecell.games.thunder.times import DAY, moment


class Passage(Model):
    heading: Name = Field(description="its heading")
    text: str = Field(max_length=2000, description="a paragraph")


class Watched(Model):
    name: Name = Field(description="one of the scenario's areas")
    about: str = Field("", max_length=300, description="what the team knows of it at the start")


class Brief(Model):
    """What the team is told at the start, whatever is dealt. `choices` has each plan's what and where."""

    side: str
    start: int
    earliest: int
    latest: int
    turn_days: int
    picture_miles: float
    invented: bool
    briefing: tuple[Passage, ...]
    places: tuple[Watched, ...]
    choices: tuple[tuple[str, str], ...]

    def day_at(self, minute: int) -> int:
        return (minute - self.start) // DAY + 1

    def start_of(self, day: int) -> int:
        return self.start + (day - 1) * DAY

    def day_text(self, day: int) -> str:
        date = moment(self.start_of(day))
        return f"day {day} ({date.day} {date:%b})"


class Verdict(Model):
    """The values of the `lines` add up to the score. `story` is what was dealt, and the blow fell on `truth.day`."""

    headline: str
    won: bool
    lines: tuple[Step, ...]
    truth: Call
    story: tuple[str, ...]


class Outlook(Model):
    """A forecast for the day that starts at `minute`."""

    minute: int
    area: str
    weather: Weather


class Situation(Model):
    """All that the team knows of the crisis. `read` is how many reports it had before the clock last moved."""

    brief: Brief
    outlook: tuple[Outlook, ...] = ()
    read: int = 0
    verdict: Verdict | None = None


class Deal(Model):
    """An urgent mission was no false alarm if it reported one of the objects named in `danger`."""

    truth: Call
    story: tuple[str, ...]
    danger: tuple[str, ...]


class Crisis(Model):
    """`script` is the scenario's own section, which is kept only until it has been dealt from."""

    known: Situation
    script: dict[str, Any] = Field(default_factory=dict)
    deal: Deal | None = None
