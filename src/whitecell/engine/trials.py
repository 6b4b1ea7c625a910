"""What the shared test suite needs from a game. Everything here is plain input, as a user would type it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from whitecell.engine.play import AnySetup, Request

Input = dict[str, Any]


class Trials(NamedTuple):
    """`twin_scenario` and `twin_orders` change only what the named side cannot learn, and plant a word in it.

    They are None for a game whose only secrets are its sealed orders. For a side that knows the whole scenario,
    `twin_scenario` gives it back unchanged.
    """

    questions: Mapping[str, Sequence[Input]]  # small enough to tally every sequence of faces
    scenario: Callable[[Random], Input]
    orders: Callable[[Any, Request, AnySetup, Random], Input]  # legal, from a side's view
    event: Callable[[Any, Random], tuple[str, Input] | None] = lambda view, random: None  # by anyone; may be refused
    twin_scenario: Callable[[Input, str, str], Input] | None = None  # scenario, side kept in the dark, word
    twin_orders: Callable[[Input, str], Input] | None = None  # another side's orders, word
    looks: Mapping[str, Sequence[Input]] = {}  # asked for a side throughout the twin test, and may be refused
    step: Callable[[Random], Input] = lambda random: {}  # the umpire's fields for a step
