"""Files that Whitecell writes. A user's words in them cannot become a formula or a path."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from whitecell.refusal import Refusal

_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[-+]?[0-9]+)?")
_FORMULA = re.compile(r"[\t\r]|\s*[-=+@\uff0d\uff1d\uff0b\uff20]")  # some spreadsheets obey the full-width signs too


def file_name(words: str) -> str:
    """Letters, digits and hyphens, short enough for any system. The end is kept, since a number may stand there."""
    name = re.sub(r"[\W_]+", "-", words).strip("-")
    return name if len(name) <= 50 else f"{name[:25]}-{name[-24:]}"


def write_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        advice = "Check the folder, or choose another."
        raise Refusal(
            f"This cannot be written: {error.strerror}", advice, place=str(error.filename or folder)
        ) from None
    return [folder / name for name in files]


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
