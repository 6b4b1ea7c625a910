from abc import abstractmethod
from typing import ClassVar

from whitecell.engine.model import Model
from whitecell.engine.working import UMPIRE, Audience
from whitecell.umpire.sitting import Sitting


class Act(Model):
    """An act holds all its input as plain data, so that it does the same whenever it meets the same game."""

    kind: ClassVar[str]
    moves_play: ClassVar[bool] = False  # whether a rewind with no point goes back to just before it

    @abstractmethod
    def apply(self, sitting: Sitting) -> None: ...


class Decision(Act):
    """The umpire's to make, or with no referee all the sides' together."""

    reason: str = ""
    audience: Audience = UMPIRE

    @abstractmethod
    def describe(self, sitting: Sitting) -> str:
        """What is to be done, in words that every side may read if there is no referee."""

    def announce(self, sitting: Sitting, text: str) -> None:
        sitting.announce(f"{text}. Reason: {self.reason}" if self.reason else f"{text}.", self.audience)
