"""Advice in a campaign, from what a team knows of its own craft."""

from typing import ClassVar

from pydantic import Field

from whitecell.engine.advice import advised_side
from whitecell.engine.game import Ruling
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.request_fields import Sought
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.sensors import Trait
from whitecell.games.thunder.rules.sky import Weather


class Aim(Sought):
    """The taskings that trade best among time, fuel and detail for a target."""

    title: ClassVar[str] = "Best tasking"
    within: float | None = Field(None, gt=0, le=10_000, description="the most hours that you can wait for the report")
    fuel: int = Field(
        0, ge=0, le=100, description="the most fuel that you would spend, as a percentage; a manoeuvre takes 10"
    )
    weather: Weather = Field(Weather.CLEAR, description="the sky that you expect over the target")
    traits: tuple[Trait, ...] = Field((), max_length=20, description="what you expect of the things that you seek")
    urgent: bool = Field(False, description="the mission would be urgent")


def best_tasking(view: View, asked: Aim, rules: Rules) -> Ruling:
    from whitecell.games.thunder.advice import tasking

    return tasking.best_tasking(view, advised_side(view.side), asked, rules)
