"""What a game gives Whitecell so that it can play one of the sides. A saved game and a study both use it."""

import hmac
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from whitecell.engine.model import Model
from whitecell.engine.play import AnySetup, Play, Request, ViewT

MOST_EVENTS = 200  # that one side enters at a time
MOST_ROUNDS = 4  # of automatic sides answering each other's events, before play goes on


@dataclass(frozen=True)
class Knowledge(Generic[ViewT]):
    """All that an automatic side decides from. A person who played the side would have the same.

    `earlier` gives the side's view just after each past step, the latest first. Each is slow to make, so take few.
    `chance` gives random numbers for a purpose. They are keyed to the seed, the side and the step, and to no die.
    """

    side: str
    view: ViewT
    setup: AnySetup
    earlier: Callable[[], Iterator[ViewT]]
    chance: Callable[[str], Random]


class Choice(NamedTuple):
    """Orders or an event, and the reason in a sentence or two for a player to read."""

    value: Model
    why: str


class Automatic(ABC, Generic[ViewT]):
    """A player that keeps nothing between calls, so that the same knowledge always gives the same choice."""

    enters_events: ClassVar[bool] = False

    @abstractmethod
    def orders(self, known: Knowledge[ViewT], request: Request, /) -> Choice | None:
        """Legal orders. It is asked just before the step. Only a request that is not `needed` may be left alone."""

    def event(self, known: Knowledge[ViewT], /) -> Choice | None:
        """The next event to enter, if it `enters_events`. It is asked after every change, until it gives None."""
        return None


def chance_for(secret: bytes, side: str, step: str) -> Callable[[str], Random]:
    return partial(_keyed_random, secret, f"automatic|{side}|{step}")


def _keyed_random(secret: bytes, occasion: str, purpose: str) -> Random:
    return Random(hmac.digest(secret, f"{occasion}|{purpose}".encode(), "sha256"))


def events_chosen(player: Automatic[Any], knowing: Callable[[], Knowledge[Any]]) -> Iterator[Choice]:
    """Each must be entered before the next is drawn. An event whose result is still awaited is not entered twice."""
    chosen: list[Model] = []
    while player.enters_events and len(chosen) < MOST_EVENTS:
        choice = player.event(knowing())
        if choice is None or choice.value in chosen:
            return
        chosen.append(choice.value)
        yield choice


def name_of_event(play: Play[Any, Any], event: Model) -> str:
    return next(name for name, kind in play.events.items() if type(event) is kind)
