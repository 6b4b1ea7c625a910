import re
from collections.abc import Collection, Mapping
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from math import prod
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from whitecell.engine.model import Cited, Model
from whitecell.engine.working import Basis
from whitecell.names import counted, quoted
from whitecell.refusal import Refusal

MOST_LOSSES = 99
_MOST_FACES = 10_000
_PLAIN_NUMBER = re.compile(r"\d{1,4}(?:\.\d+)?")
_MOST_PLACES = 20  # so that quarters and their sums fit a Decimal's 28 digits, and are never rounded


def short(number: Decimal) -> Decimal:
    if -int(number.as_tuple().exponent) > _MOST_PLACES:
        raise Refusal(f"{quoted(number)} has over {_MOST_PLACES} decimal places", "Round it.")
    return number


@lru_cache(maxsize=64)
def sides_of(dice: str) -> tuple[int, ...]:
    """The dice that are added for a roll, from d10, 2d6, d6+d10 or d%."""
    terms = [re.fullmatch(r"([1-9]?)d([1-9]\d{0,3}|%)", each) for each in dice.lower().replace(" ", "").split("+")]
    sides = [int(term[2].replace("%", "100")) for term in terms if term for _ in range(int(term[1] or 1))]
    if not all(terms) or min(sides) < 2:
        raise Refusal(f"{quoted(dice)} does not name dice", "Write them as d10, 2d6, d6+d10 or d100.")
    if prod(sides) > _MOST_FACES:
        raise Refusal(
            f"{dice} is over the limit of {_MOST_FACES:,} ways to fall", "Read this table from your book instead."
        )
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


def _is_complete(row: object) -> bool:
    return isinstance(row, Mapping) and "strength" in row and isinstance(row.get("losses"), list | tuple)


def _is_plain(table: Mapping[str, Any]) -> bool:
    """Whether it is all lone numbers, as our own table is. A question then need not load the reader of the rest."""
    rows = table.get("rows")
    if table.get("rolls") or not isinstance(rows, list | tuple) or not all(map(_is_complete, rows)):
        return False
    cells = (cell for row in rows for cell in (row["strength"], *row["losses"]))
    return all(_PLAIN_NUMBER.fullmatch(str(cell)) for cell in cells)


class AaTable(Cited):
    dice: NamedDice
    rolls: tuple[int, ...] = ()
    rows: tuple[AaRow, ...] = Field(min_length=1, max_length=200)

    @property
    def columns(self) -> tuple[int, ...]:
        """The lowest roll of each column."""
        sides = sides_of(self.dice)
        return self.rolls or tuple(range(len(sides), sum(sides) + 1))

    @model_validator(mode="before")
    @classmethod
    def _as_printed(cls, table: Any) -> Any:
        """Headings such as 2-7, 11+ and 00 become the lowest roll or strength that they cover. A dash is no loss."""
        if not isinstance(table, Mapping) or _is_plain(table):
            return table
        from whitecell.games.cas.printed_tables import is_dash, lowest_rolls, lowest_strengths

        table = dict(table)
        if table.get("rolls") and isinstance(table["rolls"], list | tuple) and isinstance(table.get("dice"), str):
            try:
                table["rolls"] = lowest_rolls(table["rolls"], sides_of(table["dice"]), table["dice"])
            except Refusal as refusal:
                refusal.rule, refusal.at = "AA13", ("rolls",)
                raise
        rows = table.get("rows")
        if isinstance(rows, list | tuple) and all(map(_is_complete, rows)):
            strengths = lowest_strengths([row["strength"] for row in rows])
            table["rows"] = [
                {**row, "strength": strength, "losses": [0 if is_dash(cell) else cell for cell in row["losses"]]}
                for row, strength in zip(rows, strengths, strict=True)
            ]
        return table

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

    @model_validator(mode="before")
    @classmethod
    def _as_printed(cls, table: Any) -> Any:
        """What it needs may be printed as 17+, 17-20, ≤25, 01-25 or 00, and no bonus as a dash."""
        if not isinstance(table, Mapping) or not isinstance(table.get("dice"), str):
            return table
        typed = [table[field] for field in ("needs", "press_home") if isinstance(table.get(field), str)]
        if all(re.fullmatch(r"[1-9]\d{0,3}", each) for each in typed):
            return table
        from whitecell.games.cas.printed_tables import is_dash, roll_needed

        table = dict(table)
        if is_dash(table.get("press_home")):
            table["press_home"] = 0
        if isinstance(table.get("needs"), str):
            under = table.get("roll_under") is True
            table["needs"], table["roll_under"] = roll_needed(table["needs"], sides_of(table["dice"]), under)
        return table

    def check_changed(self, fields: Collection[str]) -> None:
        """A roll means nothing without its dice, and our stand-in's have changed from a d10 to a d20."""
        if self.basis is not Basis.HOUSE:
            return
        if "needs" in fields and "dice" not in fields:
            advice = (
                'Add them. If it was written for our earlier stand-in, add "dice: d10". '
                'To adjust the present one, add "dice: d20".'
            )
            raise Refusal("This attack table gives what it needs, but not its dice", advice, rule="AA14")
        if "needs" not in fields and ("dice" in fields or "roll_under" in fields):
            advice = 'Give both "dice" and "needs". Our earlier stand-in needed 8 on a d10, 9 to glide and 10 if level.'
            raise Refusal("This attack table changes the roll, but does not say what it needs", advice, rule="AA14")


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
