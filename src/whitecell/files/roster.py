"""A list of records kept in a spreadsheet."""

import csv
from collections.abc import Sequence
from io import BytesIO, StringIO
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from whitecell.files.shapes import field_named, roster_of
from whitecell.files.source import Source
from whitecell.names import fold, quoted, suggest
from whitecell.refusal import FieldPath, Refusal

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

Rows = Sequence[Sequence[str]]

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_REMARKS = {"note", "notes", "comment", "comments", "remarks"}


def from_separated(text: str, name: str, model: type[BaseModel] | None) -> Source:
    try:
        readings = [
            (name, list(csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)))
            for separator in _SEPARATORS
        ]
    except csv.Error as error:
        raise Refusal(f"This cannot be read as CSV: {error}", "Look for an unclosed quote.", place=name) from None
    return _best(readings, name, model, one_only=False)


def from_workbook(data: bytes, name: str, model: type[BaseModel] | None) -> Source:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        merges = not name.lower().endswith(".ods")  # the library cannot find them in that format
        sheets = [book.get_sheet_by_name(sheet, load_merged_cells=merges) for sheet in book.sheet_names]
        readings = [(f"{name}, {sheet.name}", _rows(sheet, merges)) for sheet in sheets]
    except CalamineError:
        raise Refusal("This cannot be read as a spreadsheet", "Save it again, as xlsx or CSV.", place=name) from None
    return _best(readings, name, model, one_only=True)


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


def _best(readings: Sequence[tuple[str, Rows]], name: str, model: type[BaseModel] | None, *, one_only: bool) -> Source:
    """The separator or sheet, and the header row, under which most columns are known."""
    roster = roster_of(model) if model else None
    if roster is None:
        raise Refusal("A spreadsheet cannot be used here", "Give YAML or JSON.", place=name)
    field, record = roster
    headers = [(*_header(rows, record), place, rows) for place, rows in readings]
    known, header, place, rows = max(headers, key=lambda each: each[0], default=(0, 0, name, []))
    if not known:
        raise Refusal("No row names the columns", f"Add a header from: {', '.join(record.model_fields)}.", place=name)
    if one_only and sum(each[0] >= min(known, 2) for each in headers) > 1:
        raise Refusal(f"More than one sheet lists {field}", "Put them all on one sheet.", place=name)
    return _records(rows, header, place, field, record)


def _header(rows: Rows, record: type[BaseModel]) -> tuple[int, int]:
    known = [len({field_named(cell, record) for cell in row} - {None}) for row in rows[:_ROWS_ABOVE_HEADER]] or [0]
    return max(known), known.index(max(known))


def _records(rows: Rows, header: int, name: str, field: str, record: type[BaseModel]) -> Source:
    columns = [cell.strip() for cell in rows[header]]
    _check_columns(columns, record, f"{name}, row {header + 1}")
    records: list[dict[str, str]] = []
    places: dict[FieldPath, str] = {(): name}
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
