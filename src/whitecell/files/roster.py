"""A list of records kept in a spreadsheet."""

import csv
from collections import Counter
from collections.abc import Sequence
from io import BytesIO, StringIO
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from whitecell.files.shapes import field_named, rosters_of
from whitecell.files.source import Source
from whitecell.names import fold, quoted, suggest
from whitecell.refusal import FieldPath, Refusal

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

Rows = Sequence[Sequence[str]]
Sheet = tuple[str, Rows]  # its place, for messages, and its rows

_SEPARATORS = "\t;,|"  # where two fit alike, the commas are more likely decimal ones
_ROWS_ABOVE_HEADER = 30
_REMARKS = {"note", "notes", "comment", "comments", "remarks"}


def separated_sheet(text: str, name: str, model: type[BaseModel] | None = None) -> Sheet:
    """Under the separator that gives a header with the most known columns or, failing that, the most rows alike."""
    try:
        readings = [
            list(csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
            for separator in _SEPARATORS
        ]
    except csv.Error as error:
        raise Refusal(f"This cannot be read as CSV: {error}", "Look for an unclosed quote.", place=name) from None
    records = rosters_of(model).values() if model else ()

    def fit(rows: Rows) -> tuple[int, int]:
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max((_header(rows, record)[0] for record in records), default=0), max(widths.values(), default=0)

    return name, max(readings, key=fit)


def workbook_sheets(data: bytes, name: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        merges = not name.lower().endswith(".ods")  # the library cannot find them in that format
        sheets = [book.get_sheet_by_name(sheet, load_merged_cells=merges) for sheet in book.sheet_names]
        return [(f"{name}, {sheet.name}", _rows(sheet, merges)) for sheet in sheets]
    except CalamineError:
        raise Refusal("This cannot be read as a spreadsheet", "Save it again, as xlsx or CSV.", place=name) from None


def _rows(sheet: "CalamineSheet", merges: bool) -> Rows:
    rows = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    # A cell that is merged down several rows, as a side's name often is, belongs to each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def _text(cell: Any) -> str:
    cell = getattr(cell, "value", cell)  # an error such as #DIV/0!, which must not pass for an empty cell
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def rosters_in(sheets: Sequence[Sheet], name: str, model: type[BaseModel] | None) -> Source:
    """Each sheet fills the model's list whose fields its header names best. A sheet with no such header is skipped."""
    rosters = rosters_of(model) if model else {}
    if not rosters:
        raise Refusal("A spreadsheet cannot be used here", "Give YAML or JSON.", place=name)
    headers = [
        max(((*_header(rows, record), field, place, rows) for field, record in rosters.items()), key=itemgetter(0))
        for place, rows in sheets
    ]
    enough = min(max((known for known, *_ in headers), default=0), 2)
    if not enough:
        columns = ", ".join(next(iter(rosters.values())).model_fields)
        raise Refusal("No row names the columns", f"Add a header from: {columns}.", place=name)
    found = Source({}, {(): name})
    for _, header, field, place, rows in (each for each in headers if each[0] >= enough):
        if field in found.fields:
            raise Refusal(f"More than one sheet lists {field}", "Put them all on one sheet.", place=name)
        found = found.under(_records(rows, header, place, field, rosters[field]))
    return found


def _header(rows: Rows, record: type[BaseModel]) -> tuple[int, int]:
    known = [len({field_named(cell, record) for cell in row} - {None}) for row in rows[:_ROWS_ABOVE_HEADER]] or [0]
    return max(known), known.index(max(known))


def _records(rows: Rows, header: int, name: str, field: str, record: type[BaseModel]) -> Source:
    columns = [cell.strip() for cell in rows[header]]
    _check_columns(columns, record, f"{name}, row {header + 1}")
    records: list[dict[str, str]] = []
    places: dict[FieldPath, str] = {(field,): name}
    for number, row in enumerate(rows[header + 1 :], header + 2):
        filled = [(columns[at] if at < len(columns) else "", cell) for at, cell in enumerate(row) if cell.strip()]
        cells = {column: cell for column, cell in filled if fold(column) not in _REMARKS}
        if "" in cells:
            advice = "Name the column, or put quotes round text that has the separator in it."
            raise Refusal(f"{quoted(cells[''])} is in a column with no name", advice, place=f"{name}, row {number}")
        if cells and any(fold(column) != fold(cell) for column, cell in cells.items()):
            places[field, len(records)] = f"{name}, row {number}"
            records.append(cells)
    return Source({field: records}, places)


def _check_columns(columns: Sequence[str], record: type[BaseModel], place: str) -> None:
    seen = set()
    for column in columns:
        if not column or fold(column) in _REMARKS:
            continue
        field = field_named(column, record)
        if field is None:
            advice = f"{suggest(column, record.model_fields)} A column of your own can be headed Notes."
            raise Refusal(f"{quoted(column)} is not a column that is read", advice, place=place)
        if field in seen:
            raise Refusal(f"The column {quoted(column)} is given twice", "Keep one.", place=place)
        seen.add(field)
