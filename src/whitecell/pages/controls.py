"""The controls of a form, made from a model."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Any, get_origin

from pydantic import BaseModel

from whitecell.engine.play import AnySetup
from whitecell.engine.screens import Hints
from whitecell.files.form_values import OPTION, Values, posted, row_numbers
from whitecell.files.model_fields import choices_of, is_model, item_of, kinds_of
from whitecell.names import capitalised, match, yes_or_no
from whitecell.pages.faults import spoken
from whitecell.umpire.house_rules import option_text

NEW_ROW = "__row__"  # stands for the number of a row that a script adds
_FIELDS_IN_VIEW = 5
_ROW_FIELDS_IN_VIEW = 4
_MOST_CHIPS = 13
_MOST_CHIP_LETTERS = 70


@dataclass(frozen=True)
class Control:
    """`placeholder` is the value that holds if it is left alone, and `default` what that is with nothing picked.

    A control for rows that can be added to has a `blank_row`. One that picks from a `catalogue` has that as JSON.
    """

    kind: str
    name: str
    label: str
    help: str = ""
    values: Sequence[str] = ()
    choices: Sequence[tuple[str, str]] = ()
    placeholder: str = ""
    default: str = ""
    start: str = ""
    least: float | None = None
    most: float | None = None
    folded: bool = False
    rows: Sequence["Row"] = ()
    blank_row: "Row | None" = None
    places: int = 0
    carried: bool = False
    digits: bool = False
    required: bool = False
    catalogue: str = ""
    listed: bool = False  # whether a catalogue can give its value

    @property
    def value(self) -> str:
        return self.values[-1] if self.values else ""

    @property
    def filled(self) -> bool:
        return any(self.values) or any(control.filled for row in self.rows for control in row.controls)


@dataclass(frozen=True)
class Row:
    """The names of its controls start with its own."""

    name: str
    controls: Sequence[Control]


def controls(
    model: type[BaseModel], values: Values, hints: Hints, prefix: str = "", skip: Collection[str] = ()
) -> list[Control]:
    names = [
        name
        for name, kind in kinds_of(model).items()
        if get_origin(kind) is not dict and name not in (*skip, *hints.unwanted)
    ]
    in_row = prefix[-2:-1].isdigit() or prefix.endswith(f"{NEW_ROW}.")
    first = [name for name in (hints.in_rows if in_row else hints.first) if name in names]
    usual = names[: _ROW_FIELDS_IN_VIEW if in_row else _FIELDS_IN_VIEW]
    shown = {*(first or usual), *(name for name in names if model.model_fields[name].is_required())}
    if len(names) == len(shown) + 1:
        shown = set(names)
    return [
        replace(_control(model, name, prefix, values, hints), folded=name not in shown)
        for name in (names if in_row else dict.fromkeys([*first, *names]))
    ]


def option_controls(setup: AnySetup, values: Values) -> list[Control]:
    """Each is a picker, so that one left alone stays as a scenario or the house rules have it."""
    model, switch = type(setup.options), [("off", "off"), ("on", "on")]
    shown = controls(model, values, Hints(first=list(model.model_fields)), OPTION)
    in_force = (option_text(value).replace("_", " ") for _, value in setup.options)
    return [
        replace(each, kind="pick", choices=switch if each.kind == "tick" else each.choices, placeholder=value)
        for each, value in zip(shown, in_force, strict=True)
    ]


def labels_in(shown: Sequence[Control]) -> Iterator[tuple[str, str]]:
    for control in shown:
        yield control.name, control.label
        for row in control.rows:
            yield from labels_in(row.controls)


def label_for(name: str, description: str) -> str:
    """A word is in capitals if its description has it so, as ECM is."""
    words = " ".join(
        word.upper() if word.upper() in re.findall(r"\w\w+", description) else word for word in re.split("[_-]", name)
    )
    return capitalised(words)


def title_of(model: type[BaseModel], name: str) -> str:
    """A question's, look's or event's own words for itself, or else its name."""
    return str(getattr(model, "title", "") or getattr(model, "button", "") or label_for(name, model.__doc__ or ""))


def _control(model: type[BaseModel], name: str, prefix: str, values: Values, hints: Hints) -> Control:
    info, kind, path = model.model_fields[name], kinds_of(model)[name], prefix + name
    about = spoken(f"{info.description or ''} {hints.notes.get(name, '')}".strip())
    control = Control("rows", path, hints.labels.get(name) or info.title or label_for(name, about), about)
    if is_model(row := item_of(kind)):
        hints = _for_rows_of(name, hints)
        blank = Row(f"{path}.{NEW_ROW}", controls(row, Values(), hints, f"{path}.{NEW_ROW}."))
        return replace(
            control, rows=list(_rows(row, path, values, hints)), blank_row=None if hints.rows is not None else blank
        )
    if is_model(kind):
        return replace(control, rows=[Row(path, controls(kind, values, hints, f"{path}."))])
    default = None if info.is_required() else info.get_default(call_default_factory=True)
    usual = "" if default in (None, ()) else _said(default)
    listed = any(name in figures for catalogue in hints.catalogues.values() for figures in catalogue.values())
    control = replace(
        control,
        values=values.getlist(path),
        default=usual,
        placeholder=_from_catalogue(name, prefix, values, hints) or usual,
        listed=listed,
        required=info.is_required(),
        catalogue=_as_json(hints.catalogues[name]) if name in hints.catalogues else "",
    )
    if choices := _choices(name, kind, hints, tick=default is False and not listed):
        if item_of(kind):
            return replace(
                control,
                kind="picks" if name in hints.places else "ticks",
                choices=choices,
                places=hints.places.get(name, 0),
            )
        few = len(choices) <= _MOST_CHIPS and sum(len(text) for _, text in choices) <= _MOST_CHIP_LETTERS
        return replace(control, kind="chips" if few else "pick", choices=choices)
    if kind is bool:
        return replace(control, kind="tick")
    if kind in (int, float, Decimal):
        least, most = _limits(model, name)
        start, most = str(hints.starts.get(name, "")), hints.most.get(name, most)
        return replace(control, kind="whole" if kind is int else "number", least=least, most=most, start=start)
    offered = [(each, each) for each in hints.suggestions.get(name, ())]
    return replace(control, kind="text", choices=offered, carried=name in hints.carried, digits=name in hints.digits)


def _for_rows_of(roster: str, hints: Hints) -> Hints:
    def narrowed(by_field: Mapping[str, Any]) -> dict[str, Any]:
        own = {name.partition(".")[2]: value for name, value in by_field.items() if name.startswith(f"{roster}.")}
        return {**by_field, **own}

    return replace(
        hints,
        in_rows=list(narrowed(dict.fromkeys(hints.in_rows))),
        choices=narrowed(hints.choices),
        suggestions=narrowed(hints.suggestions),
        labels=narrowed(hints.labels),
        notes=narrowed(hints.notes),
    )


def _choices(name: str, kind: Any, hints: Hints, *, tick: bool) -> list[tuple[str, str]]:
    if kind is bool:
        return [] if tick else [("yes", "yes"), ("no", "no")]
    own = choices_of(item_of(kind) or kind)
    if own and name not in hints.widened:
        return [(each, hints.labels.get(each) or each.replace("_", " ")) for each in own]
    return [(each, each.replace("_", " ") if each in own else each) for each in hints.choices.get(name, ())]


def _from_catalogue(name: str, prefix: str, values: Values, hints: Hints) -> str:
    for picker, catalogue in hints.catalogues.items():
        if (picked := match(values.get(prefix + picker, ""), catalogue)) and name in catalogue[picked]:
            return _said(catalogue[picked][name])
    return ""


def _as_json(catalogue: Mapping[str, Mapping[str, object]]) -> str:
    return json.dumps({name: {field: _said(value) for field, value in row.items()} for name, row in catalogue.items()})


def _said(value: object) -> str:
    return yes_or_no(value) if isinstance(value, bool) else str(value).replace("_", " ")


def _rows(model: type[BaseModel], path: str, values: Values, hints: Hints) -> Iterator[Row]:
    """Rows that can be added to start with one that is blank. A browser with no script asks for more, or fewer."""
    numbers = [number for number in row_numbers(path, values) if posted(model, values, f"{path}.{number}.")]
    spare = max(numbers, default=-1) + 1
    if hints.rows is None:
        numbers = [number for number in numbers if values.get("_more") != f"-{path}.{number}"]
        if not numbers or values.get("_more") == path:
            numbers.append(spare)
        for number in numbers:
            yield Row(f"{path}.{number}", controls(model, values, hints, f"{path}.{number}."))
        return
    key = next(iter(model.model_fields))
    names = {number: values.get(f"{path}.{number}.{key}", "") for number in numbers}
    if hints.all_rows:
        names |= enumerate([name for name in hints.rows if name not in names.values()], spare)
    for number, name in names.items():
        prefix = f"{path}.{number}."
        wanted = [
            each for each in model.model_fields if each != key and each in hints.rows.get(name, model.model_fields)
        ]
        title = Control("title", prefix + key, name, hints.notes.get(name, ""), values=[name])
        yield Row(prefix[:-1], [title, *(_control(model, each, prefix, values, hints) for each in wanted)])


@cache
def _schemas(model: type[BaseModel]) -> dict[str, Any]:
    return dict(model.model_json_schema()["properties"])


def _limits(model: type[BaseModel], name: str) -> tuple[float | None, float | None]:
    schema = _schemas(model)[name]
    least, most = (
        next((each[limit] for each in [schema, *schema.get("anyOf", ())] if limit in each), None)
        for limit in ("minimum", "maximum")
    )
    return least, most
