"""A list of records kept in a spreadsheet."""

from collections.abc import Mapping, Sequence
from operator import itemgetter

from pydantic import BaseModel

from whitecell.files.limits import too_many
from whitecell.files.merged_cells import Continued, without_continued
from whitecell.files.model_fields import field_named, most_of, rosters_of
from whitecell.files.sheets import Rows, Sheet
from whitecell.files.source import Source
from whitecell.names import fold, listed, near, quoted
from whitecell.refusal import FieldPath, Refusal

REMARKS = {"note", "notes", "comment", "comments", "remark", "remarks"}
_ROWS_ABOVE_HEADER = 30
_MOST_COLUMNS = 200
_MOST_UNKNOWN = 10  # that a refusal names
_TABS_OF_TABLES = {"tables", "housetables", "houserules", "platforms", "catalogue", "catalog"}
_TOTALS = {"total", "totals", "subtotal", "grandtotal", "sum"}
# Where a record has no field by a column's own heading, it may have one by another word of the same set.
_ALIKE = (
    ("name", "unit", "unitname", "ship", "shipname", "callsign", "designation", "squadron"),
    ("kind", "type", "shiptype", "unittype"),
    ("side", "team", "party", "player"),
    ("count", "quantity", "qty"),
    ("size", "tons", "tonnage", "displacement"),
)


def known_columns(rows: Rows, model: type[BaseModel] | None) -> int:
    rosters = rosters_of(model) if model else {}
    return max((_header(rows, field, record)[0] for field, record in rosters.items()), default=0)


def is_named_for_tables(sheet: Sheet) -> bool:
    """Whether the name on a sheet's tab says that it holds tables, where its columns alone might pass for a roster."""
    return fold(sheet[0].rpartition(", ")[2]) in _TABS_OF_TABLES


def rosters_in(sheets: Sequence[Sheet], name: str, model: type[BaseModel] | None) -> Source:
    """Each sheet fills the model's list whose fields its header names best. The rest are the `other_sheets`."""
    if not (model and (rosters := rosters_of(model))):
        raise Refusal("A spreadsheet cannot be used here", "Give YAML or JSON.", place=name)
    candidates = [sheet for sheet in sheets if not is_named_for_tables(sheet)] or sheets
    headers = [
        max(((*_header(rows, *roster), roster[0], place, rows) for roster in rosters.items()), key=itemgetter(0))
        for place, rows in candidates
    ]
    enough = min(max((known for known, *_ in headers), default=0), 2)
    if not enough:
        fields = ", ".join(next(iter(rosters.values())).model_fields)
        raise Refusal("No row names the columns", f"Add a header from: {fields}.", place=name)
    found, used = Source({}, {(): name}), set()
    for _, header, field, place, rows in (each for each in headers if each[0] >= enough):
        if field in found.fields:
            advice = "Put them all on one sheet. If one holds tables or a catalogue, name that sheet Tables."
            raise Refusal(f"More than one sheet lists {field}", advice, place=name)
        columns = _columns(without_continued(rows[header]), field, rosters[field], f"{place}, row {header + 1}")
        found = found.under(_records(rows, header, columns, place, field, most_of(model, field)))
        used.add(place)
    if not any(found.fields.values()):
        raise Refusal("There are no rows under the header", "Check that the sheet was saved whole.", place=name)
    return found._replace(other_sheets=tuple(sheet for sheet in sheets if sheet[0] not in used))


def _field_for(column: str, roster: str, record: type[BaseModel]) -> str | None:
    """A list of flights may head its names "Flight" or "Flight name". A field's title can head its column."""
    if field := field_named(column, record):
        return field
    word = fold(column)
    titles = {fold(each.title): name for name, each in record.model_fields.items() if each.title}
    if word in titles:
        return titles[word]
    alike = ("name",) if f"{word.removesuffix('name')}s" == roster else next((s for s in _ALIKE if word in s), ())
    return next((each for each in alike if each in record.model_fields), None)


def _header(rows: Rows, roster: str, record: type[BaseModel]) -> tuple[int, int]:
    """How many fields its best row names, and which row that is."""
    heads = (set(row[:_MOST_COLUMNS]) for row in rows[:_ROWS_ABOVE_HEADER])
    known = [len({_field_for(cell, roster, record) for cell in head} - {None}) for head in heads] or [0]
    return max(known), known.index(max(known))


def _columns(header: Sequence[str], roster: str, record: type[BaseModel], place: str) -> Mapping[int, str]:
    """The field of each column that has a heading, which for a column of remarks is empty."""
    headings = {at: cell.strip() for at, cell in enumerate(header) if cell.strip()}
    unknown = [each for each in headings.values() if not _field_for(each, roster, record) and fold(each) not in REMARKS]
    if unknown:
        raise _not_read(unknown[:_MOST_UNKNOWN], record, place)
    columns: dict[int, str] = {}
    for at, column in headings.items():
        field = _field_for(column, roster, record)
        if field and (twin := next((header[at] for at in columns if columns[at] == field), None)):
            cause = f"The columns {quoted(twin.strip())} and {quoted(column)} both give the {field}"
            raise Refusal(cause, "Keep one, or head the other Notes.", place=place)
        columns[at] = field or ""
    return columns


def _not_read(columns: Sequence[str], record: type[BaseModel], place: str) -> Refusal:
    """One refusal for them all, so that the spreadsheet needs to be mended only once."""
    guesses = {column: field for column in columns if (field := near(column, record.model_fields))}
    if len(columns) == 1:
        cause, meant = f"{quoted(columns[0])} is not a column that is read", list(guesses.values())
    else:
        cause = f"{listed(map(quoted, columns))} are not columns that are read"
        meant = [f"{field} for {quoted(column)}" for column, field in guesses.items()]
    advice = [f"Did you mean {listed(meant)}?"] if meant else []
    if len(guesses) < len(columns):
        advice.append(f"The columns are: {', '.join(record.model_fields)}.")
    return Refusal(cause, " ".join([*advice, "Any columns of your own can be headed Notes."]), place=place)


def _records(rows: Rows, header: int, columns: Mapping[int, str], name: str, field: str, most: int) -> Source:
    records: list[dict[str, str]] = []
    places: dict[FieldPath, str] = {(field,): name}
    for number, row in enumerate(rows[header + 1 :], header + 2):
        filled, place = {at: cell for at, cell in enumerate(row) if cell.strip()}, f"{name}, row {number}"
        filled = {at: cell for at, cell in filled.items() if at in columns or not isinstance(cell, Continued)}
        if stray := next((cell for at, cell in filled.items() if at not in columns), None):
            advice = "Name the column, or put quotes round text that has the separator in it."
            raise Refusal(f"{quoted(stray)} is in a column with no name", advice, place=place)
        if all(not columns[at] or fold(cell) == fold(rows[header][at]) for at, cell in filled.items()):
            continue  # empty, or the header again
        cells = {columns[at]: cell for at, cell in filled.items() if columns[at]}
        if fold(first := next(iter(cells.values()))).rstrip(":") in _TOTALS:
            raise Refusal(f"{quoted(first)} looks like a row of totals", "Delete it.", place=place)
        if len(cells) > 1 and all(isinstance(cell, Continued) for cell in list(cells.values())[1:]):
            advice = "Delete it, or unmerge its cells and fill each in."
            raise Refusal(f"{quoted(first)} is merged across its row, so looks like a heading", advice, place=place)
        if len(records) == most:
            raise too_many(field, most, place)
        places[field, len(records)] = place
        records.append(cells)
    return Source({field: records}, places)
