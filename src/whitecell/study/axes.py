"""What is varied: a field, an option or a figure of a table, and the values that it takes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from enum import Enum, auto
from itertools import islice, product
from math import prod
from typing import Any, NamedTuple, get_origin

from pydantic import BaseModel

from whitecell.engine.game import Game, Setup
from whitecell.files.model_fields import TRUTHS, choices_of, field_named, is_model, item_of, kinds_of
from whitecell.files.source import Source
from whitecell.files.validation import plain
from whitecell.names import find, fold, listed, match, quoted, suggest, yes_or_no
from whitecell.refusal import FieldPath, Refusal
from whitecell.umpire.house_rules import overlaid

Values = str | Sequence[object] | None  # as typed after the equals sign, or one by one, or None for every choice
Vary = Mapping[str, Values]

MOST_VALUES = 1_000
_NUMBER = r"[-+]?[0-9]{1,9}(?:\.[0-9]{1,6})?"
_RANGE = re.compile(rf"({_NUMBER})\s*(?:\.\.|to|[-\u2013])\s*({_NUMBER})(?:\s*(?:by|:)\s*({_NUMBER}))?", re.IGNORECASE)
_HOW = "Write a range such as 0 to 5 or 0 to 20 by 5, or a list such as 1,3,5."
_NONE = "none"

_Found = tuple[FieldPath, Any]  # a place in the input, and the type that it holds


class Part(Enum):
    FIELDS = auto()
    OPTIONS = auto()
    TABLES = auto()


class Axis(NamedTuple):
    """It has several `paths` where one field is varied in every row of a list."""

    name: str
    part: Part
    paths: tuple[FieldPath, ...]
    kind: Any
    values: tuple[str, ...]

    @property
    def title(self) -> str:
        return " ".join(re.sub(r"[._]", " ", self.name).split())

    @property
    def place(self) -> str:
        """Where a refusal says that a faulty value is."""
        return f"The values of {self.title}"

    def typed(self, value: str) -> bool | int | float | str:
        """A value as JSON holds it."""
        if self.kind is bool:
            return TRUTHS.get(value.casefold(), value)
        if self.kind in (int, float, Decimal) and re.fullmatch(_NUMBER, value):
            return float(value) if "." in value else int(value)
        return value

    def label(self, value: str) -> str:
        return value.replace("_", " ") if choices_of(item_of(self.kind) or self.kind) else value


Choice = Sequence[tuple[Axis, str]]  # a value of each axis


def axes_of(vary: Vary, model: type[BaseModel], fields: Source, setup: Setup[Any, Any]) -> tuple[Axis, ...]:
    """`fields` have been tidied to the model."""
    axes = tuple(_axis(plain(name), values, model, fields, setup) for name, values in vary.items())
    for index, axis in enumerate(axes):
        for other in (each for each in axes[:index] if each.part is axis.part):
            if any(ours[: len(its)] == its[: len(ours)] for ours in axis.paths for its in other.paths):
                raise Refusal(f"{other.name} and {axis.name} vary the same thing", "Keep one.")
    return axes


def choices_along(axes: Sequence[Axis], most: int, what: str) -> list[Choice]:
    """The last axis changes fastest."""
    if prod(len(axis.values) for axis in axes) > most:
        raise Refusal(f"This varies over more than the limit of {most:,} {what}", "Give fewer values.")
    return [tuple(zip(axes, values, strict=True)) for values in product(*(axis.values for axis in axes))]


def described(choice: Choice) -> str:
    return listed(f"{axis.title} {axis.label(value)}" for axis, value in choice)


def fields_at(choice: Choice, fields: Source) -> Source:
    data, places = fields.data, dict(fields.places)
    for axis, value in (each for each in choice if each[0].part is Part.FIELDS):
        empty = fold(value) == _NONE and _NONE not in choices_of(axis.kind) and not item_of(axis.kind)
        for path in axis.paths:
            data, places[path] = _put(data, path, None if empty else value), axis.place
    return Source(data, places)


def setup_at(choice: Choice, game: Game, setup: Setup[Any, Any]) -> Setup[Any, Any]:
    for axis, value in (each for each in choice if each[0].part is not Part.FIELDS):
        (path,) = axis.paths
        # A house file replaces a list whole, so the layer holds all of the table in which one figure changes.
        was = setup.tables.model_dump(mode="json", include={str(path[0])}) if axis.part is Part.TABLES else {}
        layer = Source(_put(was, path, value), {(): axis.place}).named(axis.part.name.lower())
        setup = overlaid(game, setup, layer)
    return setup


def varied_names(model: type[BaseModel]) -> Iterator[str]:
    """Each field. One in a list of records is named for every row."""
    for field, kind in kinds_of(model).items():
        if is_model(record := item_of(kind) or kind):
            yield from (f"{field}.{name}" for name in varied_names(record))
        elif get_origin(kind) is not dict:
            yield field


def _every_value(kind: Any) -> list[str]:
    """Empty unless the type has only a few."""
    if choices := choices_of(item_of(kind)):
        return [_NONE, *choices]
    return ["no", "yes"] if kind is bool else choices_of(kind)


def _axis(name: str, given: Values, model: type[BaseModel], fields: Source, setup: Setup[Any, Any]) -> Axis:
    head, _, tail = name.partition(".")
    options: type[BaseModel] = type(setup.options)
    paths: tuple[FieldPath, ...]
    if tail and match(head, ["table", "tables"]):
        part, (path, kind) = Part.TABLES, _in_tables(tail, setup)
        name, paths = ".".join(str(key + 1 if isinstance(key, int) else key) for key in ("tables", *path)), (path,)
    elif (tail and match(head, ["option", "options"])) or (field_named(name, options) and not field_named(name, model)):
        part, name = Part.OPTIONS, find(tail or name, options.model_fields, "an option")
        paths, kind = ((name,),), kinds_of(options)[name]
    else:
        part, found = Part.FIELDS, _in_fields(name, model, fields, options)
        name, paths, kind = field_named(name, model) or name, tuple(path for path, _ in found), found[0][1]
    every = ["off", "on"] if kind is bool and part is Part.OPTIONS else _every_value(kind)
    values = every if given is None or given == "" else list(islice(_values(given, setup), MOST_VALUES + 1))
    if not values:
        raise Refusal(f"{name} needs its values", _HOW)
    if len(values) > MOST_VALUES:
        raise Refusal(f"{name} is over the limit of {MOST_VALUES:,} values", "Give fewer.")
    return Axis(name, part, paths, kind, tuple(dict.fromkeys(values)))


def _in_fields(name: str, model: type[BaseModel], fields: Source, options: type[BaseModel]) -> list[_Found]:
    found = list(_within(name, model, fields.data, ()))
    if not found:
        head, _, tail = name.rpartition(".")
        known = list(varied_names(model))
        if head and (lists := [each.partition(".")[0] for each in known if match(tail, [each.partition(".")[2]])]):
            rows = [row for each in lists for row in fields.fields.get(each) or ()]
            names = filter(None, map(_row_name, rows))
            advice = f"{suggest(head.rpartition('.')[2], names)} A row can also be given by number: {lists[0]}.1.{tail}"
            raise Refusal(f"{quoted(head)} is not a row of {listed(lists, 'or')}", advice)
        raise Refusal(f"{quoted(name)} is not a field or an option", suggest(name, [*known, *options.model_fields]))
    if len(lists := list(dict.fromkeys(str(path[0]) for path, _ in found))) > 1:
        ways = listed((f"{each}.{name}" for each in lists), "or")
        raise Refusal(f"{quoted(name)} could mean more than one thing", f"Write {ways}.")
    return found


def _within(name: str, kind: Any, data: Any, path: FieldPath) -> Iterator[_Found]:
    """The places that a dotted name means. It may leave out a list's name, and with no row it means every row."""
    head, _, tail = name.partition(".")
    if not name:
        yield path, kind
    elif is_model(kind):
        record, kinds = data if isinstance(data, Mapping) else {}, kinds_of(kind)
        if field := field_named(head, kind):
            yield from _within(tail, kinds[field], record.get(field), (*path, field))
        elif not head.isdecimal():
            for each in (each for each in kinds if is_model(item_of(kinds[each]) or kinds[each])):
                yield from _within(name, kinds[each], record.get(each), (*path, each))
    elif item := item_of(kind):
        for index, row, rest in _rows_meant(name, data or [None]):
            yield from _within(rest, item, row, (*path, index))


def _rows_meant(name: str, rows: Sequence[Any]) -> list[tuple[int, Any, str]]:
    """Each with its index, and what is left of the name. A row's own name may have dots in it."""
    words = name.split(".")
    splits = {fold(".".join(words[:end])): ".".join(words[end:]) for end in range(1, len(words))}
    named = [(index, row, splits[key]) for index, row in enumerate(rows) if (key := fold(_row_name(row))) in splits]
    if named:
        return named
    if re.fullmatch(r"[0-9]{1,6}", words[0]):
        return [(index, row, ".".join(words[1:])) for index, row in enumerate(rows) if index + 1 == int(words[0])]
    return [(index, row, name) for index, row in enumerate(rows)]


def _row_name(row: Any) -> str:
    return str(row.get("name") or "") if isinstance(row, Mapping) else ""


def _in_tables(name: str, setup: Setup[Any, Any]) -> _Found:
    data: Any = setup.tables.model_dump(mode="json")
    path: FieldPath = ()
    for word in name.split("."):
        keys = {str(index + 1): index for index in range(len(data))} if isinstance(data, list) else {}
        known: Mapping[str, str | int] = {key: key for key in data} if isinstance(data, dict) else keys
        key = known[find(word, known, f"a part of {'.'.join(['tables', *name.split('.')[: len(path)]])}")]
        data, path = data[key], (*path, key)
    if isinstance(data, dict | list):
        inner = listed(data, "or") if isinstance(data, dict) else "a row's number"
        raise Refusal(f"tables.{name} is more than one figure", f"Add a dot, and {inner}.")
    return path, type(data)


def _values(given: str | Sequence[object], setup: Setup[Any, Any]) -> Iterator[str]:
    """Semicolons part values that have commas in them."""
    if not isinstance(given, str):
        yield from (yes_or_no(each) if isinstance(each, bool) else plain(str(each)) for each in given)
        return
    for piece in filter(None, map(plain, given.split(";" if ";" in given else ","))):
        if piece.startswith("tables."):
            yield from _entries(setup.tables.model_dump(mode="json"), piece.split(".")[1:])
        elif ".." in piece or _RANGE.fullmatch(piece):
            yield from _range(piece)
        else:
            yield piece


def _range(text: str) -> Iterator[str]:
    ends = _RANGE.fullmatch(text)
    if not ends or not (step := abs(Decimal(ends[3] or 1))):
        raise Refusal(f"{quoted(text)} is not a range", _HOW)
    first, last = Decimal(ends[1]), Decimal(ends[2])
    count = int(abs(last - first) / step) + 1
    width = len(ends[1]) if re.fullmatch(r"0[0-9]+", ends[1]) else 0  # a hex keeps its leading zero
    steps = (first + index * step.copy_sign(last - first) for index in range(count))
    return (f"{number.normalize():f}".zfill(width) for number in steps)


def _entries(data: Any, words: Sequence[str]) -> Iterator[str]:
    """The names in a table, or one column of its rows."""
    if isinstance(data, list):
        yield from (entry for row in data for entry in _entries(row, words))
    elif words:
        key = find(words[0], data if isinstance(data, dict) else (), "a part of the tables")
        yield from _entries(data[key], words[1:])
    elif isinstance(data, dict):
        yield from sorted(data, key=int) if all(map(str.isdecimal, data)) else data
    else:
        yield str(data)


def _put(data: Any, path: FieldPath, value: Any) -> Any:
    """A copy with one value changed."""
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return [_put(row, rest, value) if index == key else row for index, row in enumerate(data or [None])]
    record = data if isinstance(data, Mapping) else {}
    return {**record, key: _put(record.get(key), rest, value)}
