"""What a form sends, as a model's fields. A control's name is its field's path, such as units.0.name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, get_origin

from pydantic import BaseModel

from whitecell.files.model_fields import is_model, item_of, kinds_of
from whitecell.files.source import Source
from whitecell.names import yes_or_no
from whitecell.refusal import FieldPath

OPTION = "_option."  # starts the name of a control for one of the game's options
CONTROL = "control "  # starts a place that is the name of a control


class Values(Mapping[str, str]):
    """A name may have several values, and then stands for its last."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self.pairs = list(pairs)
        self._lists: dict[str, list[str]] = {}
        for name, value in self.pairs:
            self._lists.setdefault(name, []).append(value)

    def getlist(self, name: str) -> list[str]:
        return self._lists.get(name, [])

    def having(self, changes: Mapping[str, str | None]) -> "Values":
        """With these in place of any values of the same names. None takes a name out."""
        kept = [pair for pair in self.pairs if pair[0] not in changes]
        return Values([*kept, *((name, value) for name, value in changes.items() if value is not None)])

    def __getitem__(self, name: str) -> str:
        return self._lists[name][-1]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lists)

    def __len__(self) -> int:
        return len(self._lists)


def row_numbers(path: str, values: Values) -> list[int]:
    pattern = re.compile(rf"{re.escape(path)}\.([0-9]{{1,4}})\.")
    return sorted({int(found[1]) for name in values if (found := pattern.match(name))})


def posted(model: type[BaseModel], values: Values, prefix: str = "") -> dict[str, Any]:
    """The fields that were filled in, as text. Anything else in the form is ignored."""
    fields: dict[str, Any] = {}
    for name, kind in kinds_of(model).items():
        path = prefix + name
        if is_model(item_of(kind)):
            rows = (posted(item_of(kind), values, f"{path}.{number}.") for number in row_numbers(path, values))
            fields[name] = [row for row in rows if row]
        elif is_model(kind):
            fields[name] = posted(kind, values, f"{path}.")
        elif get_origin(kind) is not dict:
            typed = [each for each in values.getlist(path) if each.strip()]
            # Pickers send more than one value, even if blank, and what was picked is not split at its commas.
            picked = item_of(kind) and len(values.getlist(path)) > 1 and typed not in (["none"], ["all"])
            fields[name] = typed if picked else next(reversed(typed), None)
    return {name: value for name, value in fields.items() if value}


def posted_source(model: type[BaseModel], values: Values, prefix: str = "") -> Source:
    """The same, where each field's place is the name of its control, so that a fault can be shown there."""
    return Source(posted(model, values, prefix), dict(_places(model, values, prefix, ())))


def _places(model: type[BaseModel], values: Values, prefix: str, above: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    for name, kind in kinds_of(model).items():
        path, row = prefix + name, item_of(kind)
        yield (*above, name), CONTROL + path
        if is_model(row):
            filled = (each for each in row_numbers(path, values) if posted(row, values, f"{path}.{each}."))
            for index, number in enumerate(filled):
                yield (*above, name, index), f"{CONTROL}{path}.{number}"
                yield from _places(row, values, f"{path}.{number}.", (*above, name, index))
        elif is_model(kind):
            yield from _places(kind, values, f"{path}.", (*above, name))


def values_of(data: Any, prefix: str = "") -> list[tuple[str, str]]:
    """A dumped model as a form would send it."""
    if isinstance(data, dict):
        return [pair for name, value in data.items() for pair in values_of(value, f"{prefix}{name}.")]
    if isinstance(data, list):
        rows = (values_of(each, f"{prefix}{n}." if isinstance(each, dict) else prefix) for n, each in enumerate(data))
        return [pair for row in rows for pair in row]
    return [] if data is None else [(prefix[:-1], yes_or_no(data) if isinstance(data, bool) else str(data))]
