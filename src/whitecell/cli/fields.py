"""Flags and their help, made from a model."""

import os
import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from whitecell.cli.terminal import files_matching
from whitecell.files.model_fields import TRUTHS, choices_of, field_named, is_model, item_of, kinds_of
from whitecell.files.reading import is_roster, read
from whitecell.files.source import Source
from whitecell.names import listed, quoted, suggest
from whitecell.refusal import FieldPath, Refusal
from whitecell.render.text import joined, wrapped

# The commands that take a model's flags leave every word that they do not know for `parse_fields`.
TAKES_FIELDS = {"ignore_unknown_options": True}

Options = Annotated[list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Choose a game option.")]
House = Annotated[str | None, typer.Option(metavar="FILE", help="Use your own options and tables.")]
TypedDice = Annotated[
    str | None, typer.Option("--dice", metavar="[3,5]", help="Use real dice. With none given, you are asked for each.")
]
Picture = Annotated[
    Path | None,
    typer.Option(metavar="FILE.svg", help="Save the answer's picture. A map can also be saved as PNG, KML or GeoJSON."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print a comparison as CSV, for a spreadsheet.")]
Vary = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME[=0..5]", help="Compare values of a field or option. Give it twice for a grid."),
]
Figures = Annotated[list[str] | None, typer.Option("--show", metavar="FIGURE", help="The figures to compare.")]

_MARGIN = 24


class Parsed(NamedTuple):
    loose: list[str]
    fields: Source


def parse_fields(words: Sequence[str], model: type[BaseModel], context: typer.Context) -> Parsed:
    """A list's flag may be repeated. A yes-or-no flag may stand alone, or start with --no-."""
    kinds, left, loose = kinds_of(model), deque(words), []
    data: dict[str, Any] = {}
    places: dict[FieldPath, str] = {}
    while left:
        word = left.popleft()
        if not word.startswith("--"):
            loose.append(word)
            continue
        field, value = _field_and_value(word, left, model, context)
        places[(field,)] = flag = word.partition("=")[0]
        if is_model(item_of(kinds[field])):
            places[field, len(data.setdefault(field, []))] = f"{flag} {quoted(value)}"
            data[field].append(value)
        elif item_of(kinds[field]):
            data[field] = f"{data[field]},{value}" if field in data else value
        elif data.setdefault(field, value) != value:
            raise Refusal(f"{flag} is given twice", "Keep one.")
    return Parsed(loose, Source(data, places))


def _field_and_value(word: str, left: deque[str], model: type[BaseModel], context: typer.Context) -> tuple[str, str]:
    (name, equals, value), kinds = word[2:].partition("="), kinds_of(model)
    field = field_named(name, model)
    if field is None:
        negated = field_named(name.removeprefix("no-"), model)
        if negated and kinds[negated] is bool and not equals:
            return negated, "no"
        flags = [*map(flag_for, kinds), *(opt for each in context.command.params for opt in each.opts if opt[0] == "-")]
        raise Refusal(f"{quoted('--' + name)} is not a flag here", suggest(name, flags))
    if equals and value.strip():
        return field, value
    if kinds[field] is bool and not equals:
        return field, left.popleft() if left and left[0].casefold() in TRUTHS else "yes"
    if equals or not left or left[0].startswith("--") or not left[0].strip():
        raise Refusal(f"--{name} needs a value", f"Write it as --{name} {_kind_name(kinds[field])}.")
    return field, left.popleft()


def with_files(parsed: Parsed, model: type[BaseModel], bare: Sequence[str] = ()) -> Source:
    """A loose word names a file, which the flags override, or else fills the next `bare` field that no flag has."""
    files, data, places = [], dict(parsed.fields.fields), dict(parsed.fields.places)
    for word in files_matching(parsed.loose):
        if word == "-" or re.search(r"\.\D", word) or os.path.exists(word):  # noqa: PTH110 - Path raises on a long one
            files.append(word)
        elif field := next((each for each in bare if each not in data), None):
            data[field], places[(field,)] = word, flag_for(field)
        else:
            flag = flag_for(next((each for each in model.model_fields if each not in data), "FIELD"))
            advice = f"Write it after one, such as {flag}, in quotes if it has spaces."
            raise Refusal(f"{quoted(word)} is not a file, and has no flag before it", advice)
    return read([*files], model).under(Source(data, places))


def in_order(parsed: Parsed, model: type[BaseModel]) -> Source:
    """Loose words fill the fields that no flag has, in order. A list takes all that are left.

    A word that ends as a file's name does is read for fields.
    """
    files = [word for word in parsed.loose if is_roster(word) or word.lower().endswith((".yaml", ".yml", ".json"))]
    given = read([*files], model).under(parsed.fields)
    data, loose = dict(given.fields), [word for word in parsed.loose if word not in files]
    for field, kind in kinds_of(model).items():
        if loose and not any(field_named(str(name), model) == field for name in data):
            if item := item_of(kind):
                data[field] = loose if is_model(item) else ",".join(loose)
                loose = []
            else:
                data[field] = loose.pop(0)
    if loose:
        raise Refusal(f"{quoted(loose[0])} is one word too many", "Put quotes round a name that has spaces in it.")
    return Source(data, given.places)


def pairs(texts: Sequence[str] | None, flag: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts or ():
        name, _, value = map(str.strip, text.partition("="))
        if not (name and value):
            raise Refusal(f"{flag} {quoted(text)} needs a name and a value", f"Write it as {flag} NAME=VALUE.")
        if found.setdefault(name, value) != value:
            raise Refusal(f"{flag} {name} is given twice", "Keep one.")
    return found


def options_from(texts: Sequence[str] | None) -> Source:
    return Source(pairs(texts, "--option"), {(): "--option"})


def listing(models: Mapping[str, type[BaseModel]]) -> str:
    """Help for the things that a saved game takes by name."""
    each = (
        f"{wrapped(' '.join(f'{model.__doc__}'.split()), f'{name}: ')}\n{fields_help(model)}".rstrip()
        for name, model in models.items()
    )
    return (
        joined(*each, "Values may also follow the name without flags, in this order.") if models else "There are none."
    )


def fields_help(model: type[BaseModel]) -> str:
    return "\n".join(line for name, kind in kinds_of(model).items() for line in _field_help(name, kind, model))


def _field_help(name: str, kind: Any, model: type[BaseModel]) -> Iterator[str]:
    record = item_of(kind)
    yield _help_line(f"{flag_for(name)} {'' if kind is bool else _kind_name(kind)}", model.model_fields[name], kind)
    if is_model(record) or is_model(kind):
        repeating = "Repeat the flag for each. " if record else ""
        yield wrapped(f"{repeating}A ROW is 'field value, ...' from:", "    ")
        record = record or kind
        for field, field_kind in kinds_of(record).items():
            yield _help_line(f"    {field}", record.model_fields[field], field_kind)


def _help_line(flag: str, field: FieldInfo, kind: Any) -> str:
    choices = choices_of(item_of(kind) or kind)
    meaning = ": ".join(filter(None, [field.description, listed(choices, "and/or" if item_of(kind) else "or")]))
    about = meaning
    if field.is_required():
        about = f"{meaning} (required)".lstrip()
    elif field.default:
        about = f"{meaning} (default {field.default})".lstrip()
    return wrapped(about, f"  {flag:<{_MARGIN - 1}} ") if about else f"  {flag}"


def flag_for(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def _kind_name(kind: Any) -> str:
    if is_model(kind):
        return "ROW"
    if item := item_of(kind):
        return "ROW" if is_model(item) else f"{_kind_name(item)},..."
    return "N" if kind in (int, float, Decimal) else "CHOICE" if choices_of(kind) else "TEXT"
