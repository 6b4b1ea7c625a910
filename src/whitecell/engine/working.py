"""The reasons behind a number, and who may hear them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from whitecell.names import listed


class Basis(StrEnum):
    PRINTED = "printed"
    RULING = "ruling"
    BASE = "base"
    HOUSE = "house"
    USER = "user"
    UMPIRE = "umpire"

    @property
    def meaning(self) -> str:
        return {
            Basis.PRINTED: "the supplement says so",
            Basis.RULING: "our reading where the supplement is unclear or silent",
            Basis.BASE: "from the base game",
            Basis.HOUSE: "our stand-in, not the published game's figure",
            Basis.USER: "from your own tables",
            Basis.UMPIRE: "the umpire's decision",
        }[self]


@dataclass(frozen=True)
class Step:
    """One line of working. With a value it is a modifier, so a total and its explanation come from one list.

    A `unit`, such as "L" for levels, keeps apart modifiers that are not added to the plain ones.
    """

    rule: str
    basis: Basis
    text: str
    value: int | None = None
    unit: str = ""


def total(steps: Iterable[Step], unit: str = "") -> int:
    return sum(step.value or 0 for step in steps if step.unit == unit)


def borrowings(steps: Iterable[Step]) -> list[str]:
    """A sentence for each kind of figure among these that is not the published game's."""
    cited, lines = dict.fromkeys((step.basis, step.rule) for step in steps), []
    for basis, whose in (
        (Basis.HOUSE, "our stand-in, not the published game's figures,"),
        (Basis.USER, "your own figures"),
    ):
        if rules := [rule for its, rule in cited if its is basis]:
            lines.append(f"This rests on {whose} for {listed(rules)}.")
    return lines


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


@dataclass(frozen=True)
class Audience:
    """Who is told, besides the umpire."""

    sides: tuple[str, ...] = ()
    everyone: bool = False

    def includes(self, side: str) -> bool:
        return self.everyone or side in self.sides


UMPIRE = Audience()
EVERYONE = Audience(everyone=True)


def only(*sides: str) -> Audience:
    return Audience(sides)
