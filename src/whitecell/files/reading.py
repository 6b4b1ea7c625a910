"""Reading a user's file, whatever its kind."""

import re
import sys
from collections.abc import Mapping
from functools import partial, reduce
from math import inf
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeGuard

from pydantic import BaseModel

from whitecell.files.limits import MOST_BYTES
from whitecell.files.model_fields import rosters_of
from whitecell.files.source import Source
from whitecell.files.yaml_text import parse_yaml
from whitecell.refusal import Refusal

if TYPE_CHECKING:
    from whitecell.files.sheets import Sheet

OneInput = Mapping[str, Any] | str | PathLike[str] | Source | None
Input = OneInput | list[OneInput]

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that can read a file is taken
_FENCED = re.compile(r"(\s*)```\w*(\s*?\n.*\n)```\s*", re.DOTALL)  # as it is copied from a chat
_WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".ods"}
_SEPARATED = {".csv", ".tsv"}
_MAPS = {".kml", ".kmz", ".geojson"}


def is_roster(given: Input) -> TypeGuard[str | PathLike[str]]:
    return isinstance(given, str | PathLike) and Path(given).suffix.lower() in _WORKBOOKS | _SEPARATED | _MAPS


def read(given: Input, model: type[BaseModel] | None = None) -> Source:
    """Fields as they are given, or read from a path, or from standard input for "-". A spreadsheet is a roster.

    A list of these is read in turn, and a later field takes the place of an earlier one. Rosters are joined.
    """
    if isinstance(given, Source):
        return given
    if isinstance(given, list):
        sources, rosters = [read(each, model) for each in given], rosters_of(model) if model else ()
        return reduce(lambda first, second: first.joined(second, rosters), sources) if given else Source(None)
    if not isinstance(given, str | PathLike):
        return Source(given)
    if not is_roster(given):
        return parse_yaml(_content(given), "standard input" if given == "-" else str(given), model)
    if Path(given).suffix.lower() in _MAPS:
        from whitecell.files.map_files import rosters_on_map

        return rosters_on_map(str(given), model)
    from whitecell.files.roster import rosters_in

    return rosters_in(read_sheets(given, model), str(given), model)


def read_sheets(path: str | PathLike[str], model: type[BaseModel] | None = None) -> "list[Sheet]":
    from whitecell.files.roster import known_columns
    from whitecell.files.sheets import separated_sheet, workbook_sheets

    if Path(path).suffix.lower() in _WORKBOOKS:
        return workbook_sheets(read_bytes(path), str(path))
    return [separated_sheet(_content(path), str(path), partial(known_columns, model=model))]


def _content(path: str | PathLike[str]) -> str:
    text = read_text(path)
    if path != "-" and not text.strip():
        raise Refusal("This file is empty", "Check that the file was saved.", place=str(path))
    return fenced[1] + fenced[2] if (fenced := _FENCED.fullmatch(text)) else text


def read_text(path: str | PathLike[str]) -> str:
    return decoded(read_bytes(path), str(path))


def decoded(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # The library's own favourite can be Windows-1252 for sound UTF-8, such as a sheet of figures with minus signs.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    found = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if found is None:
        raise Refusal("This is not a text file", "Save it as UTF-8 text.", place=name)
    return str(found)


def read_shipped(path: Path) -> Source:
    """One of a game's own data files, which are UTF-8."""
    return parse_yaml(path.read_text(encoding="utf-8"), path.name)


def read_bytes(path: str | PathLike[str]) -> bytes:
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
    except OSError as error:
        cause = "There is no such file" if isinstance(error, FileNotFoundError) else f"{error.strerror}"
        raise Refusal(cause, "Check the name and the folder.", place=str(path)) from None
    if len(data) > MOST_BYTES:
        raise Refusal(f"This is over the limit of {MOST_BYTES // 10**6} MB", "Make the file smaller.", place=str(path))
    return data
