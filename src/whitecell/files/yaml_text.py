"""YAML and JSON, with every value kept as it was typed.

A YAML loader would read the hex 0214 as 140, 12:30 as 750 and NO as false, and keep the last of two equal keys.
Here the model that a value is meant for converts it.
"""

import json
import re
from typing import Any

import yaml

from whitecell.files.source import MOST_LEVELS, Source
from whitecell.names import quoted
from whitecell.refusal import FieldPath, Refusal

_NOTHING = {"", "~", "null", "Null", "NULL"}
_SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


def parse_yaml(text: str, name: str) -> Source:
    # Mail programs indent with no-break spaces, and JSON escapes an emoji in a way that YAML does not.
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text.replace("\u00a0", " "))
    try:
        return _Reader(text, name).source()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        place = f"{name}, line {mark.line + 1}" if mark else name
        advice = "Indent with spaces, put a space after each colon, and put quotes round text with : or # in it."
        raise Refusal(f"This cannot be read as YAML or JSON: {error.problem}", advice, place=place) from None
    except yaml.YAMLError:
        raise Refusal("This has characters that are not text", "Save it as plain text.", place=name) from None


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self._events = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._name = name
        self._places: dict[FieldPath, str] = {(): name}

    def source(self) -> Source:
        data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (document := self._value(event, ())) is not None:
                if data is not None:
                    raise self._refusal(event, "A second document starts here", "Remove the line of dashes above it.")
                data = document
        return Source(data, self._places)

    def _value(self, event: Any, path: FieldPath) -> Any:
        if len(path) > MOST_LEVELS:
            raise self._refusal(event, f"This is nested past the limit of {MOST_LEVELS} levels", "Flatten it.")
        self._places.setdefault(path, self._place(event))
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NOTHING else event.value
        if isinstance(event, yaml.SequenceStartEvent):
            return self._sequence(path)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(path)
        raise self._refusal(event, "Aliases such as *name are not read", "Write the value out.")

    def _sequence(self, path: FieldPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, (*path, len(items))))
        return items

    def _mapping(self, path: FieldPath) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "A field's name must be plain text", "Write it as `name: value`.")
            if event.value in fields:
                raise self._refusal(event, f"{quoted(event.value)} is given twice", "Keep one.")
            self._places[*path, event.value] = self._place(event)
            fields[event.value] = self._value(next(self._events), (*path, event.value))
        return fields

    def _place(self, event: Any) -> str:
        return f"{self._name}, line {event.start_mark.line + 1}"

    def _refusal(self, event: Any, cause: str, advice: str) -> Refusal:
        return Refusal(cause, advice, place=self._place(event))
