"""Spreadsheets that Whitecell writes."""

import csv
import io
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[-+]?[0-9]+)?")
_FORMULA = re.compile(r"[\t\r]|\s*[-=+@\uff0d\uff1d\uff0b\uff20]")  # some spreadsheets obey the full-width signs too


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it. None is an empty cell.

    Rows end in a bare line feed, which a text stream turns into the system's own.
    """
    return "".join(map(_line, rows))


def _line(row: Iterable[object]) -> str:
    # The writer quotes only the line breaks that are in its own terminator, so it keeps its default of both.
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, row))
    return line.getvalue().removesuffix("\r\n") + "\n"


def _cell(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
