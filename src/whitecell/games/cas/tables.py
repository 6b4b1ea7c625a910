import re
from decimal import Decimal
from itertools import pairwise
from math import prod
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from whitecell.engine.model import Cited, Model
from whitecell.names import counted, quoted
from whitecell.refusal import Refusal

MOST_LOSSES = 99
_MOST_FACES = 10_000
_MOST_PLACES = 20  # so that quarters and their sums fit a Decimal's 28 digits, and are never rounded


def short(number: Decimal) -> Decimal:
    if -int(number.as_tuple().exponent) > _MOST_PLACES:
        raise Refusal(f"{quoted(number)} has over {_MOST_PLACES} decimal places", "Round it.")
    return number


def sides_of(dice: str) -> tuple[int, ...]:
    """The dice that are added for a roll, from d10, 2d6, d6+d10 or d%."""
    terms = [re.fullmatch(r"([1-9]?)d([1-9]\d{0,3}|%)", each) for each in dice.lower().replace(" ", "").split("+")]
    sides = [int(term[2].replace("%", "100")) for term in terms if term for _ in range(int(term[1] or 1))]
    if not all(terms) or min(sides) < 2:
        raise Refusal(f"{quoted(dice)} does not name dice", "Write them as d10, 2d6, d6+d10 or d100.")
    if prod(sides) > _MOST_FACES:
        raise Refusal(f"{dice} is over the limit of {_MOST_FACES:,} ways to fall", "Use book mode for this table.")
    return tuple(sides)


def _named_dice(dice: str) -> str:
    sides_of(dice)
    return dice


Strength = Annotated[Decimal, Field(ge=0, le=1000), AfterValidator(short)]
Modifier = Annotated[int, Field(ge=-200, le=200)]
NamedDice = Annotated[str, Field(max_length=30), AfterValidator(_named_dice)]


class AaRow(Model):
    strength: Strength
    losses: tuple[Annotated[int, Field(ge=0, le=MOST_LOSSES)], ...]


class AaTable(Cited):
    dice: NamedDice
    rolls: tuple[int, ...] = ()
    rows: tuple[AaRow, ...] = Field(min_length=1, max_length=200)

    @property
    def columns(self) -> tuple[int, ...]:
        """The lowest roll of each column."""
        sides = sides_of(self.dice)
        return self.rolls or tuple(range(len(sides), sum(sides) + 1))

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        sides, columns = sides_of(self.dice), self.columns
        if columns[0] != len(sides) or columns[-1] > sum(sides) or any(a >= b for a, b in pairwise(columns)):
            advice = f"Give each column's lowest roll, rising from {len(sides)} to at most {sum(sides)}."
            raise Refusal(f"The AA table's columns do not fit {self.dice}", advice, rule="AA13", at=("rolls",))
        for index, row in enumerate(self.rows):
            if len(row.losses) != len(columns):
                cause = f"The row for strength {row.strength} has {counted(len(row.losses), 'result')}"
                raise Refusal(cause, f"Give {len(columns)}, one for each column.", rule="AA13", at=("rows", index))
            if index and row.strength <= self.rows[index - 1].strength:
                cause = f"The row for strength {row.strength} is out of order"
                raise Refusal(cause, "List each strength once, weakest first.", rule="AA13", at=("rows", index))
        return self


class AttackTable(Cited):
    dice: NamedDice
    needs: int = Field(ge=0, le=_MOST_FACES)
    roll_under: bool
    press_home: Modifier
    best_always_hits: bool


class EarlyRelease(Cited):
    modifier: Modifier


class AreaDefence(Cited):
    percent: int = Field(ge=0, le=100)
    ships: int = Field(ge=1, le=10)
    miles: Strength


class HeavyGuns(Cited):
    mm: int = Field(ge=1, le=500)


class Identification(Cited):
    die: int = Field(ge=2, le=100)
    fair: int = Field(ge=0, le=100)
    poor: int = Field(ge=0, le=100)


class Tables(Model):
    aa: AaTable
    dive: AttackTable
    glide: AttackTable
    level: AttackTable
    torpedo: AttackTable
    early_release: EarlyRelease
    area_defence: AreaDefence
    heavy_guns: HeavyGuns
    identification: Identification
