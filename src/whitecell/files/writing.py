"""Files that Whitecell writes. A user's words in them cannot become a formula or a path."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from whitecell.refusal import Refusal

_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[-+]?[0-9]+)?")
_SIGN = r"[-=+@\uff0d\uff1d\uff0b\uff20]"  # some spreadsheets obey the full-width signs too
_FORMULA = re.compile(rf"[\t\r]|\s*{_SIGN}")
# A spreadsheet that splits at another mark pays no heed to our quotes, so a cell can also start after one of these.
_INNER_FORMULA = re.compile(rf'(?<=[;\t\r\n])[ "]*+(?={_SIGN})')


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


def replace_private_file(path: Path, data: bytes) -> None:
    """Only its owner may read the file, and it is never left half written."""
    partial = path.with_name(f"{path.name}.partial")
    with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it. None is an empty cell.

    Rows end in a bare line feed, which a text stream turns into the system's own.
    """
    return "".join(map(_line, rows))


def _line(row: Iterable[object]) -> str:
    # The writer quotes only the line breaks that are in its own terminator, so it keeps its default of both.
    line = io.StringIO()
    cells = [_cell(value) for value in row]
    if cells and cells[0].startswith("-") and not all(_NUMBER.fullmatch(cell) for cell in cells if cell):
        cells[0] = f"'{cells[0]}"  # read with the words after it as one cell, it would start a formula
    csv.writer(line).writerow(cells)
    return line.getvalue().removesuffix("\r\n") + "\n"


def _cell(value: object) -> str:
    text = "" if value is None else str(value)
    if _FORMULA.match(text) and not _NUMBER.fullmatch(text):
        text = f"'{text}"
    return _INNER_FORMULA.sub(r"\g<0>'", text)


def yaml_text(fields: Mapping[str, object]) -> str:
    """With a row of a list on each line, as people write them."""
    import yaml

    class WithoutAliases(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

    return yaml.dump(
        fields, Dumper=WithoutAliases, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200
    )
