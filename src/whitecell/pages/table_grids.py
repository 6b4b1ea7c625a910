"""A game's tables as grids of cells that can be edited."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from whitecell.engine.play import AnySetup
from whitecell.engine.working import Basis
from whitecell.files.form_values import Values
from whitecell.names import yes_or_no

Path = tuple[str | int, ...]
_CITATION = ("rule", "basis")


class Cell(NamedTuple):
    name: str
    label: str
    value: str


class TableGrid(NamedTuple):
    title: str
    rule: str
    rows: list[tuple[str, list[Cell]]]


def stand_in_grids(setup: AnySetup, values: Values, but: Collection[str]) -> list[TableGrid]:
    grids = []
    for path, table in _stand_ins(setup):
        if path[0] in but:
            continue
        rows: dict[Path, list[Cell]] = {}
        for within, value in _cells(table):
            name = _name(path + within)
            rows.setdefault(_row_of(within), []).append(Cell(name, _spoken(within[-1:]), str(values.get(name, value))))
        grids.append(TableGrid(_spoken(path), table["rule"], [(_spoken(row), cells) for row, cells in rows.items()]))
    return grids


def edited_tables(setup: AnySetup, values: Values) -> dict[str, Any]:
    """The tables in which a cell has been changed, each whole."""
    before = setup.tables.model_dump(mode="json")
    edited = deepcopy(before)
    for path, table in _stand_ins(setup):
        for within, value in _cells(table):
            if (typed := str(values.get(_name(path + within), value)).strip()) != str(value):
                *above, last = path + within
                parent = edited
                for key in above:
                    parent = parent[key]
                parent[last] = typed
    return {name: table for name, table in edited.items() if table != before[name]}


def _stand_ins(setup: AnySetup) -> Iterator[tuple[Path, dict[str, Any]]]:
    def within(data: Any, path: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
        if isinstance(data, dict) and data.get("basis") in (Basis.HOUSE, Basis.USER):
            yield path, data
        elif isinstance(data, dict):
            for key, value in data.items():
                yield from within(value, (*path, key))

    return within(setup.tables.model_dump(mode="json"), ())


def _cells(data: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if key not in _CITATION:
                yield from _cells(value, (*path, key))
    elif data is not None:
        yield path, yes_or_no(data) if isinstance(data, bool) else data


def _row_of(path: Path) -> Path:
    """A list of numbers stays on the row of the record that holds it."""
    return path[:-2] if len(path) > 2 and isinstance(path[-1], int) and isinstance(path[-3], int) else path[:-1]


def _name(path: Path) -> str:
    return "_table/" + "/".join(map(str, path))


def _spoken(path: Path) -> str:
    return " ".join(str(key + 1) if isinstance(key, int) else key.replace("_", " ") for key in path)
