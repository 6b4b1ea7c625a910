"""A player's own AA and attack tables, typed into a spreadsheet.

A row that starts with "Strength" and names the dice heads the AA table. One with "Attack" heads the others.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from whitecell.engine.game import Sheet
from whitecell.engine.model import Cited
from whitecell.files.merged_cells import without_continued
from whitecell.files.roster import REMARKS
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.games.cas.forces import Attack
from whitecell.games.cas.tables import AaTable, AttackTable
from whitecell.names import fold, match, quoted, suggest
from whitecell.refusal import FieldPath, Refusal

Row = tuple[str, list[str]]  # its place, and its cells

_DICE = re.compile(r"(?<![a-z])\d* ?d ?(?:\d+|%)", re.IGNORECASE)
_UNSAID = {"roll_under": "no", "best_always_hits": "no"}
_HEADERS = 'Head the AA table with a row such as "Strength 2d6, 2-7, 8-10, 11-12", and the others with "Attack".'
_ATTACKS = {"attack", "needs"}
_FORCES = {"name", "ship", "planes"}  # the columns by which a workbook's sheets of ships and flights are passed over


def holds_tables(sheet: Sheet) -> bool:
    """Whether a sheet is meant as a table, even if its header is wrong. Notes and records of play are not."""
    place, rows = sheet
    tab = fold(place.rpartition(", ")[2])
    if tab in REMARKS:
        return False
    for row in rows:
        filled = [cell.strip() for cell in without_continued(row) if cell.strip()]
        if _is_header(filled) and (_DICE.search(filled[0]) or "needs" in map(fold, filled) or _figures(filled) > 1):
            return True
        if _figures(filled) > 1 and ("table" in tab or _DICE.search(filled[0])):
            return True
    return False


def _is_header(filled: Sequence[str]) -> bool:
    words = [fold(cell) for cell in filled]
    if len(words) < 2:
        return False
    return words[0] == "attack" or words[0].startswith(("strength", "aastrength")) or set(words) >= _ATTACKS


def _figures(filled: Sequence[str]) -> int:
    return sum(cell[0].isdigit() for cell in filled)


def tables_in(sheets: Sequence[Sheet]) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for header, *rows in (block for sheet in sheets for block in _blocks(sheet)):
        if not rows:
            raise Refusal("This table has no rows", "Type them under its header.", place=header[0])
        found = _attack_tables(header, rows) if fold(header[1][0]) == "attack" else [("aa", _aa_table(header, rows))]
        for name, table in found:
            if name in tables:
                raise Refusal(f"The {name} table is given twice", "Keep one.", place=header[0])
            tables[name] = table.model_dump(mode="json", exclude={"rule", "basis"})
    if not tables:
        raise Refusal("No table is in this spreadsheet", _HEADERS, place=sheets[0][0] if sheets else "")
    return tables


def _blocks(sheet: Sheet) -> list[list[Row]]:
    """Each header with the rows under it. Titles above the first, rows that start with # and Notes are left out."""
    blocks: list[list[Row]] = []
    kept: list[int] = []
    for number, row in enumerate(sheet[1], 1):
        cells = [cell.strip() for cell in row]
        own = [cell.strip() for cell in without_continued(row)]
        filled = [cell for cell in own if cell]
        if not filled or filled[0].startswith("#"):
            continue
        if _is_header(filled):
            blocks.append([])
            kept = [at for at, cell in enumerate(own) if cell and fold(cell) not in REMARKS]
            kept.sort(key=lambda at: fold(cells[at]) != "attack")
            named = {at for at, cell in enumerate(own) if cell}
        place = f"{sheet[0]}, row {number}"
        if not blocks and _figures(filled) > 1:
            raise Refusal("These figures are under no table's header", _HEADERS, place=place)
        if not blocks and len(filled) > 1 and _FORCES & set(map(fold, filled)):
            break
        if blocks:
            if stray := next((cell for at, cell in enumerate(own) if cell and at not in named), None):
                raise Refusal(f"{quoted(stray)} is in a column with no name", "Name it, or clear it.", place=place)
            blocks[-1].append((place, [cells[at] if at < len(cells) else "" for at in kept]))
    return blocks


def _aa_table(header: Row, rows: Sequence[Row]) -> AaTable:
    place, (corner, *columns) = header
    dice = _DICE.search(corner)
    if not dice:
        raise Refusal("The AA table does not name its dice", 'Head it as in "Strength d10".', rule="AA13", place=place)
    places: dict[FieldPath, str] = {(): place} | {("rows", index): row[0] for index, row in enumerate(rows)}
    for row_place, cells in rows:
        if not all(cells):
            raise Refusal("This row of the AA table has an empty cell", "Write 0 or - for no loss.", place=row_place)
    typed = [{"strength": cells[0], "losses": cells[1:]} for _, cells in rows]
    table = {"dice": corner[dice.start() :].strip(" ()[]:,/"), "rolls": columns, "rows": typed}
    return fit(AaTable, Source(table, places))[0]


def _attack_tables(header: Row, rows: Sequence[Row]) -> Iterator[tuple[str, AttackTable]]:
    """Nothing is taken from our stand-ins, so a table that is typed here is wholly the player's."""
    columns = [_attack_column(heading, header[0]) for heading in header[1][1:]]
    if len(set(columns)) < len(columns):
        raise Refusal("A column is given twice", "Keep one.", place=header[0])
    for place, (name, *cells) in rows:
        try:
            attack = Attack(name).value
        except ValueError:
            raise Refusal(f"{quoted(name)} is not an attack", suggest(name, Attack), rule="AA14", place=place) from None
        typed = {column: cell for column, cell in zip(columns, cells, strict=True) if cell}
        yield attack, fit(AttackTable, Source(_UNSAID).under(Source(typed, {(): place})))[0]


def _attack_column(heading: str, place: str) -> str:
    column = "needs" if fold(heading) == "tohit" else match(heading, AttackTable.model_fields)
    if column is None:
        figures = [field for field in AttackTable.model_fields if field not in Cited.model_fields]
        raise Refusal(f"{quoted(heading)} is not a column of the attack tables", suggest(heading, figures), place=place)
    return column
