"""YAML and JSON, with every value kept as it was typed.

A YAML loader would read the hex 0214 as 140, 12:30 as 750 and NO as false, and keep the last of two equal keys.
Here the model that a value is meant for converts it.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from sys import intern
from typing import Any

import yaml
from pydantic import BaseModel

from whitecell.files.limits import MOST_LEVELS, MOST_ROWS, MOST_VALUES, too_many
from whitecell.files.model_fields import field_named, most_of
from whitecell.files.source import Source
from whitecell.names import quoted
from whitecell.refusal import FieldPath, Refusal

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader  # a browser has only the second
_NOTHING = {"", "~", "null", "Null", "NULL"}
_SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_LONG = 200_000  # characters, which take a twentieth of a second to parse
_BLOCK_LIST = re.compile(r"\n(\w[\w ]{0,60}):[^\n]*+(?:\n[ \r]*+(?:#[^\n]*+)?(?=\n))*+(\n *+- )")
_NEXT_FIELD = re.compile(r"\n\w")


def parse_yaml(text: str, name: str, model: type[BaseModel] | None = None) -> Source:
    if text.count(",") > MOST_VALUES:
        raise _too_large(name)
    for key, length in _lengths(text) if len(text) > _LONG else ():
        field = field_named(key, model) if model else None
        if length > (most := most_of(model, field) if model and field else MOST_ROWS):
            raise too_many(field or quoted(key), most, name)
    # Mail programs indent with no-break spaces, and JSON escapes an emoji in a way that YAML does not.
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text.replace("\u00a0", " "))
    try:
        return _Reader(text, name).source()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        place = f"{name}, line {mark.line + 1}" if mark else name
        if "nesting depth" in (error.problem or ""):  # the scanner looks ahead, and has a limit of its own
            raise _too_deep(place) from None
        advice = "Indent with spaces, put a space after each colon, and put quotes round text with : or # in it."
        advice = "Start a comment with #, not //." if re.search(r"(?m)^ *//", text) else advice
        raise Refusal(f"This cannot be read as YAML or JSON: {error.problem}", advice, place=place) from None
    except (yaml.YAMLError, UnicodeEncodeError):
        raise Refusal("This has characters that are not text", "Save it as plain text.", place=name) from None


def _too_deep(place: str) -> Refusal:
    return Refusal(f"This is nested past the limit of {MOST_LEVELS} levels", "Flatten it.", place=place)


def _too_large(name: str) -> Refusal:
    return Refusal(f"This is over the limit of {MOST_VALUES:,} values", "Make the file smaller.", place=name)


def _lengths(text: str) -> Iterator[tuple[str, int]]:
    """The outermost lists' lengths at a glance, since parsing one that is over its limit would take seconds."""
    if text.lstrip().startswith("{"):
        with suppress(ValueError, RecursionError):
            yield from ((key, len(items)) for key, items in json.loads(text).items() if isinstance(items, list))
    text = f"\n{text}"
    for start in _BLOCK_LIST.finditer(text):
        end = _NEXT_FIELD.search(text, start.end())
        yield start[1], text.count(start[2], start.start(), end.start() if end else None)


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self._events = yaml.parse(text, Loader=_LOADER)
        self._name = name
        self._places: dict[FieldPath, str] = {(): name}
        self._values = 0
        self._line, self._at = -1, name

    def source(self) -> Source:
        data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (document := self._value(event, (), "")) is not None:
                if data is not None:
                    raise self._refusal(event, "A second document starts here", "Remove the line of dashes above it.")
                data = document
        return Source(data, self._places)

    def _value(self, event: Any, path: FieldPath, around: str, place: str = "") -> Any:
        """Only a value on another line than the thing `around` it needs a place of its own."""
        self._values += 1
        if self._values > MOST_VALUES:
            raise _too_large(self._name)
        if len(path) > MOST_LEVELS:
            raise _too_deep(self._place(event))
        place = (place or self._place(event)) if path else ""
        if place != around:
            self._places[path] = place
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NOTHING else event.value
        if isinstance(event, yaml.SequenceStartEvent):
            return self._sequence(path, place)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(path, place)
        raise self._refusal(event, "Aliases such as *name are not read", "Write the value out.")

    def _sequence(self, path: FieldPath, place: str) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if len(items) == MOST_ROWS:
                raise too_many("This list", MOST_ROWS, place or self._name)
            items.append(self._value(event, (*path, len(items)), place))
        return items

    def _mapping(self, path: FieldPath, place: str) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "A field's name must be plain text", "Write it as 'name: value'.")
            if (key := intern(event.value)) in fields:
                raise self._refusal(event, f"{quoted(key)} is given twice", "Keep one.")
            if len(fields) == MOST_ROWS:
                raise too_many("This list", MOST_ROWS, place or self._name)
            fields[key] = self._value(next(self._events), (*path, key), place, self._place(event))
        return fields

    def _place(self, event: Any) -> str:
        if (line := event.start_mark.line) != self._line:
            self._line, self._at = line, f"{self._name}, line {line + 1}"
        return self._at

    def _refusal(self, event: Any, cause: str, advice: str) -> Refusal:
        return Refusal(cause, advice, place=self._place(event))
