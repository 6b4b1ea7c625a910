"""Fitting input to a model: forgiving about spelling, strict about meaning."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from functools import cache
from types import NoneType
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from whitecell.files.limits import MOST_CHARACTERS, MOST_ROWS, too_many
from whitecell.files.model_fields import TRUTHS, bare, choices_of, field_named, is_model, item_of, kinds_of, most_of
from whitecell.files.numbers import Trimmed, number_in
from whitecell.files.row_text import parse_row
from whitecell.files.source import Source
from whitecell.names import find, fold, listed, match, quoted, suggest, yes_or_no
from whitecell.refusal import FieldPath, Refusal

M = TypeVar("M", bound=BaseModel)

_ALL_ITEMS = {"all", "both"}
_NO_ITEMS = {"none", "no", "nothing", ""}
# Text that is copied from a page brings these along. They make a name differ from itself, or reverse what follows it.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_WRONG = {
    "int_parsing": "must be a whole number",
    "int_parsing_size": "must be a smaller number",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_parsing": "must be a number",
    "decimal_parsing": "must be a number",
    "finite_number": "must be a number",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "string_too_long": "must be at most {max_length} characters",
    "string_type": "must be text",
    "bool_parsing": "must be yes or no",
    "bool_type": "must be yes or no",
    "model_type": "must be a set of named fields",
    "dict_type": "must be a set of named fields",
    "tuple_type": "must be a list",
}


def fit(model: type[M], source: Source) -> tuple[M, Source]:
    """The model, and a source whose paths are the model's own, with which to blame later refusals."""
    tidied = tidy(model, source)
    return validated(model, tidied), tidied


def tidy(model: type[BaseModel], source: Source) -> Source:
    """The input in the model's own spelling and shape. It is not yet checked, so it may be incomplete."""
    tidier = _Tidier(source)
    return Source(tidier.value(source.fields, model, (), ()), tidier.places)


def refit(record: M, values: Mapping[tuple[str, ...], str]) -> M:
    """A record with typed values put in at these paths. "none" empties a field."""
    data = record.model_dump(mode="json")
    for path, value in values.items():
        kind, parent = type(record), data
        for key in path[:-1]:
            kind, parent = _kind_within(kind, key), parent[key]
        field = kind.model_fields[path[-1]] if is_model(kind) else None
        kind = _kind_within(kind, path[-1])
        choices = choices_of(kind)
        empty = fold(value) in (_NO_ITEMS if choices else {"none"}) and not (item_of(kind) or fold(value) in choices)
        parent[path[-1]] = _emptied(field, path[-1]) if empty else _Tidier(Source(None)).value(value, kind, (), path)
    return validated(type(record), Source(data))


def _emptied(field: FieldInfo | None, name: str) -> object:
    if field and NoneType in get_args(field.annotation):
        return None
    if field is None or field.is_required() or field.default:
        raise Refusal(f"{name} cannot be empty", "Give it a value.")
    return field.default


def _kind_within(kind: Any, key: str) -> Any:
    return kinds_of(kind)[key] if is_model(kind) else bare(get_args(kind)[1])


def validated(model: type[M], source: Source) -> M:
    try:
        return model.model_validate(source.data)
    except ValidationError as error:
        raise _explained(error, model, source) from None


def plain(text: str) -> str:
    """Text on one line. Control characters could act on a terminal or hide part of a report, so they are refused."""
    line = " ".join((text if text.isascii() else _INVISIBLE.sub("", text)).split())
    if not line.isprintable() and any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise Refusal(f"{quoted(line)} has a control character in it", "Type it again as plain text.")
    return unicodedata.normalize("NFC", line)


def free_text(text: str, what: str) -> str:
    """A user's own words, with their line breaks and indents."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"The {what} is over the limit of {MOST_CHARACTERS:,} characters", "Shorten it.")
    if not plain(text):
        raise Refusal(f"The {what} is empty", "Write something.")
    return "\n".join(line.expandtabs(4).rstrip() for line in text.strip("\r\n").splitlines())


class _Tidier:
    """Walks the input beside its model. `was` is a value's path in the input, and `now` its path in the model."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.places: dict[FieldPath, str] = {}

    def value(self, value: Any, kind: Any, was: FieldPath, now: FieldPath, most: int = MOST_ROWS) -> Any:
        if (place := self._source.places.get(was)) is not None:
            self.places[now] = place
        try:
            if _is_scalar(kind):
                return _scalar(value, kind, now)
            if is_model(kind):
                return self._record(value, kind, was, now)
            if item := item_of(kind):
                return self._list(value, item, was, now, most)
            return self._free(value, bare(get_args(kind)[1]) if get_args(kind) else Any, was, now)
        except Refusal as refusal:
            refusal.place = refusal.place or self._source.place(was)
            raise

    def _record(self, value: Any, model: type[BaseModel], was: FieldPath, now: FieldPath) -> Any:
        if isinstance(value, str):
            value = parse_row(value, model)
        if not isinstance(value, Mapping):
            return value
        kinds, record, seen = kinds_of(model), {}, set()
        for key, item in value.items():
            field = key if key in kinds else field_named(str(key), model)
            if field is None or field in seen:
                fault = "is given twice" if field else "is not known here"
                advice = "Keep one." if field else suggest(str(key), kinds)
                if ":" in str(key):
                    advice = "Put a space after the colon."
                raise Refusal(f"{quoted(key)} {fault}", advice, place=self._source.place((*was, key)))
            seen.add(field)
            if not _blank(item):
                record[field] = self.value(item, kinds[field], (*was, key), (*now, field), most_of(model, field))
        return record

    def _list(self, value: Any, item: Any, was: FieldPath, now: FieldPath, most: int) -> list[Any]:
        if isinstance(value, list | tuple) and len(value) == 1 and _stands_for_list(value[0], choices_of(item)):
            value = value[0]
        if isinstance(value, list | tuple):
            parts = [((*was, index), each) for index, each in enumerate(value)]
        elif isinstance(value, str) and fold(value) in _NO_ITEMS:
            parts = []
        elif is_model(item) and _keyed_by_name(value):
            first = next(iter(item.model_fields))
            parts = [((*was, name), {first: name, **(fields or {})}) for name, fields in value.items()]
        else:
            parts = [(was, piece) for piece in ([value] if is_model(item) else _pieces(value, choices_of(item)))]
        parts = [(path, each) for path, each in parts if not _blank(each)]
        if len(parts) > most:
            raise too_many(_field(now), most)
        return [self.value(each, item, path, (*now, index)) for index, (path, each) in enumerate(parts)]

    def _free(self, value: Any, item: Any, was: FieldPath, now: FieldPath) -> Any:
        if not isinstance(value, Mapping):
            return value
        return {
            plain(str(key)): self.value(each, item, (*was, key), (*now, plain(str(key)))) for key, each in value.items()
        }


@cache
def _is_scalar(kind: Any) -> bool:
    return not (is_model(kind) or item_of(kind) or get_origin(kind) is dict or kind is Any)


def _blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _stands_for_list(value: Any, choices: list[str]) -> bool:
    """Whether an item is a word such as "all" or "none", and not one of the choices."""
    return (
        bool(choices) and isinstance(value, str) and fold(value) in _ALL_ITEMS | _NO_ITEMS and not match(value, choices)
    )


def _pieces(value: Any, choices: list[str]) -> list[Any]:
    if not isinstance(value, str) or (isinstance(value, Trimmed) and "." in value):
        return [value]
    if choices and fold(value) in _ALL_ITEMS:
        return choices
    words = [word for word in re.findall(r"\w+", value) if word.casefold() != "and"]
    if choices and words and all(match(word, choices) for word in words):
        return words
    return re.split(r"[,;]|(?<=\w)\s*\+", value)


def _keyed_by_name(value: Any) -> bool:
    """Whether a list of records is written as `name: {field: 2}`."""
    return isinstance(value, Mapping) and all(each is None or isinstance(each, Mapping) for each in value.values())


def _scalar(value: Any, kind: Any, path: FieldPath) -> Any:
    if isinstance(value, bool):
        return value if kind is bool else yes_or_no(value)
    if kind is str and isinstance(value, int):
        return str(value)
    if not isinstance(value, str):
        return value
    text = value if isinstance(value, Trimmed) else plain(value)
    if kind is str:
        return text
    if choices := choices_of(kind):
        with suppress(ValueError):
            return kind(text).value  # an enum's `_missing_` may know other words for a choice
        short = [choice for choice in choices if choice.split("_")[0] == fold(text)]
        return short[0] if len(short) == 1 else find(text, choices, f"a choice for {_field(path)}")
    if kind is bool:
        return TRUTHS.get(text.casefold(), text)
    return number_in(text) if kind in (int, float, Decimal) else text


def _field(path: FieldPath) -> str:
    return next((part for part in reversed(path) if isinstance(part, str)), "this")


def _explained(error: ValidationError, model: type[BaseModel], source: Source) -> Refusal:
    fault = error.errors()[0]
    path, context = fault["loc"], fault.get("ctx", {})
    field, place = _field(path), source.place(path)
    if isinstance(refusal := context.get("error"), Refusal):
        refusal.place = refusal.place or source.place((*path, *refusal.at))
        return refusal
    meaning = _description(model, path)
    if fault["type"] in ("missing", "too_short"):
        return Refusal(f"{field} is missing", f"Give it{meaning}.", place=place)
    if fault["type"] == "too_long":
        return too_many(field, context["max_length"], place)
    wrong = _WRONG[fault["type"]].format(**context) if fault["type"] in _WRONG else f"is wrong ({fault['msg']})"
    return Refusal(f"{field} {wrong}, not {quoted(fault['input'])}", f"Correct it{meaning}.", place=place)


def _description(kind: Any, path: FieldPath) -> str:
    description = ""
    for part in path:
        if is_model(kind) and part in kind.model_fields:
            description = kind.model_fields[part].description or ""
            kind = kinds_of(kind)[str(part)]
            if choices := ["yes", "no"] if kind is bool else choices_of(kind):
                description = f"{description}: {listed(choices, 'or')}".removeprefix(": ")
        else:
            kind = item_of(kind)
    return f" ({description})" if description else ""
