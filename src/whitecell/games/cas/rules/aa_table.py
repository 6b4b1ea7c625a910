"""The AA table: AA13."""

from bisect import bisect
from decimal import Decimal
from functools import cache

from whitecell.engine.dice import Throw
from whitecell.games.cas.forces import figure
from whitecell.games.cas.tables import AaRow, AaTable, sides_of


def row_for(strength: Decimal, table: AaTable) -> int | None:
    """The highest row that the strength reaches, or None where there is no roll."""
    reached = bisect([row.strength for row in table.rows], strength)
    return reached - 1 if reached and strength else None


def aa_throw(row: AaRow, table: AaTable) -> Throw[int]:
    columns, results = table.columns, row.losses

    @cache
    def losses(*faces: int) -> int:
        return results[bisect(columns, sum(faces)) - 1]

    def says(*faces: int) -> str:
        return f"{sum(faces)} on row {figure(row.strength)} gives {losses(*faces)}"

    return Throw(sides_of(table.dice), losses, says)
