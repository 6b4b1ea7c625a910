"""A player's own AA and attack tables, typed into a spreadsheet.

A row that starts with "Strength" and names the dice heads the AA table. One with "Attack" heads the others.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from whitecell.engine.game import Sheet
from whitecell.files.fitting import fit
from whitecell.files.roster import REMARKS
from whitecell.files.source import Source
from whitecell.games.cas.forces import Attack
from whitecell.games.cas.tables import AaTable, AttackTable, sides_of
from whitecell.names import fold, match, quoted, suggest
from whitecell.refusal import FieldPath, Refusal

Row = tuple[str, list[str]]  # its place, and its cells

_ROLLS = re.compile(r"(\d{1,5})(?:\s*(?:[-\u2013\u2014]|to)\s*(\d{1,5})|\s*\+)?")
_UNSAID = {"roll_under": "no", "best_always_hits": "no"}
_HEADERS = "Head the AA table with a row such as `Strength 2d6, 2-7, 8-10, 11-12`, and the others with `Attack`."
_ATTACKS = {"attack", "needs"}
_FORCES = {"name", "ship", "planes"}  # the columns by which a workbook's sheets of ships and flights are passed over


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
        filled = [cell for cell in cells if cell]
        if not filled or filled[0].startswith("#"):
            continue
        words = list(map(fold, filled))
        if len(filled) > 1 and (words[0] == "attack" or words[0].startswith("strength") or set(words) >= _ATTACKS):
            blocks.append([])
            kept = [at for at, cell in enumerate(cells) if cell and fold(cell) not in REMARKS]
            kept.sort(key=lambda at: fold(cells[at]) != "attack")
            named = {at for at, cell in enumerate(cells) if cell}
        place = f"{sheet[0]}, row {number}"
        if not blocks and sum(cell[0].isdigit() for cell in filled) > 1:
            raise Refusal("These figures are under no table's header", _HEADERS, place=place)
        if not blocks and len(filled) > 1 and _FORCES & set(words):
            break
        if blocks:
            if stray := next((cell for at, cell in enumerate(cells) if cell and at not in named), None):
                raise Refusal(f"{quoted(stray)} is in a column with no name", "Name it, or clear it.", place=place)
            blocks[-1].append((place, [cells[at] if at < len(cells) else "" for at in kept]))
    return blocks


def _aa_table(header: Row, rows: Sequence[Row]) -> AaTable:
    place, (corner, *columns) = header
    dice = corner[len("strength") :].strip(" ():,/")
    if not dice:
        raise Refusal("The AA table does not name its dice", "Head it as in `Strength d10`.", rule="AA13", place=place)
    rolls: list[int] = []
    last = None
    for column in columns:
        if not (span := _ROLLS.fullmatch(column)):
            advice = "Write 7, or 2-6. Format the cell as text if the spreadsheet makes a date of it."
            raise Refusal(f"{quoted(column)} is not a roll or a range of rolls", advice, rule="AA13", place=place)
        if last is not None and int(span[1]) != last + 1:
            advice = f"Start it at {last + 1}."
            raise Refusal(f"The column {column} does not follow the one before", advice, rule="AA13", place=place)
        rolls.append(int(span[1]))
        last = int(span[2]) if span[2] else None
    places: dict[FieldPath, str] = {(): place} | {("rows", index): row[0] for index, row in enumerate(rows)}
    for row_place, cells in rows:
        if not all(cells):
            raise Refusal("This row of the AA table has an empty cell", "Write 0 or - for no loss.", place=row_place)
    typed = [
        {"strength": cells[0], "losses": [re.sub(r"^[-\u2013\u2014]$", "0", c) for c in cells[1:]]} for _, cells in rows
    ]
    table = fit(AaTable, Source({"dice": dice, "rolls": rolls, "rows": typed}, places))[0]
    if last is not None and last != (top := sum(sides_of(table.dice))):
        raise Refusal(f"The AA table's columns do not fit {dice}", f"End the last at {top}.", rule="AA13", place=place)
    return table


def _attack_tables(header: Row, rows: Sequence[Row]) -> Iterator[tuple[str, AttackTable]]:
    """Nothing is taken from our stand-ins, so a table that is typed here is wholly the player's."""
    attacks = [attack.value for attack in Attack]
    if len(set(map(fold, header[1]))) < len(header[1]):
        raise Refusal("A column is given twice", "Keep one.", place=header[0])
    for place, (name, *cells) in rows:
        if not (attack := match(name, attacks)):
            raise Refusal(f"{quoted(name)} is not an attack", suggest(name, attacks), rule="AA14", place=place)
        typed = {column: cell for column, cell in zip(header[1][1:], cells, strict=True) if cell}
        yield attack, fit(AttackTable, Source(_UNSAID).under(Source(typed, {(): place})))[0]
