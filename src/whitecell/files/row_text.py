"""A record typed on one line, such as "Scout, speed 3, hidden"."""

import re

from pydantic import BaseModel

from whitecell.files.model_fields import choices_of, field_named, item_of, kinds_of
from whitecell.names import listed, match, quoted, suggest
from whitecell.refusal import Refusal

_PAIR = re.compile(r'([^=:"]+)(?:=|(?<!\d):|:(?!\d\d))(.*)', re.DOTALL)  # but not the time in 'at 09:00'
_PART = re.compile(r"""(?:(?<![^\s,=:])"[^"]*"(?=\s*(?:,|$))|[^,])+""")


def parse_row(text: str, model: type[BaseModel]) -> dict[str, str]:
    """Commas part the fields. The first field, a yes and a choice may each stand without a field name.

    A value that has a comma in it goes in double quotes.
    """
    row: dict[str, str] = {}
    kinds, field = kinds_of(model), ""
    for index, part in enumerate(_parts(text)):
        if field and match(part, choices_of(item_of(kinds[field]))):
            found = [(field, part)]
        else:
            found = _marked(*(_named(part, model) if index else _first(part, model)), model)
        for field, value in found:
            if field in row and not item_of(kinds[field]):
                raise Refusal(f"{field} is given twice in {quoted(text)}", "Keep one.")
            row[field] = f"{row[field]},{value}" if field in row else _unquoted(value)
    return row


def parse_loose_row(text: str, model: type[BaseModel]) -> dict[str, str]:
    """As `parse_row`, but parts with no field name fill the required fields in turn, and then run on from the last.

    So "Tripoli, Libya, seeking ships, aircraft" has two fields. Words run on past a number or a yes.
    """
    row: dict[str, str] = {}
    field = worded = ""
    for part in _parts(text):
        if field and kinds_of(model)[field] not in (int, float, bool):
            worded = field
        missing = [name for name, info in model.model_fields.items() if info.is_required() and name not in row]
        try:
            named, value = _named(part, model) if row or not missing else _first(part, model)
        except Refusal:
            if not (missing or field):
                raise
            named, value = next(iter(missing), ""), part
            field = worded if worded and part[0].isalpha() else field
        in_list = field and value == part and not missing and item_of(kinds_of(model)[field])
        field, value = (field, f"{row.pop(field)}, {part}") if in_list or not named else (named, value)
        if field in row:
            raise Refusal(f"{field} is given twice in {quoted(text)}", "Keep one.")
        row[field] = _unquoted(value)
    return row


def _parts(text: str) -> list[str]:
    return [part.strip() for part in _PART.findall(text) if part.strip()]


def _unquoted(value: str) -> str:
    return value[1:-1] if re.fullmatch(r'"[^"]*"', value) else value


def _marked(field: str, value: str, model: type[BaseModel]) -> list[tuple[str, str]]:
    """A part such as "speed 2 secret" also puts speed in the list `secret`."""
    rest, _, last = value.rpartition(" ")
    mark = field_named(last, model) if rest else None
    if mark and field in choices_of(item_of(kinds_of(model)[mark])):
        return [(field, rest), (mark, field)]
    return [(field, value)]


def _first(part: str, model: type[BaseModel]) -> tuple[str, str]:
    words, first = part.split(), next(iter(model.model_fields))
    if _unquoted(part) != part:
        return first, part
    flag = kinds_of(model).get(field_named(part, model) or "") is bool
    if _PAIR.fullmatch(part) or (
        (flag or (len(words) > 1 and field_named(words[0], model))) and not _is_name(words, model)
    ):
        return _named(part, model)
    if any(field_named(word, model) for word in words[1:-1]):
        advice = f"Put a comma before each field, or write {first}=... if this is all one {first}."
        raise Refusal(f"{quoted(part)} seems to hold more than one field", advice)
    return first, part


def _is_name(words: list[str], model: type[BaseModel]) -> bool:
    """Where the first field is required, "Pod 1" is its value and not the field `pod`."""
    first, field = next(iter(model.model_fields.items()))
    return field.is_required() and field_named(words[0], model) != first


def _named(part: str, model: type[BaseModel]) -> tuple[str, str]:
    kinds = kinds_of(model)
    if pair := _PAIR.fullmatch(part):
        readings = [(pair[1], pair[2])]
    else:
        words = part.split()
        readings = [(" ".join(words[:end]), " ".join(words[end:])) for end in range(min(len(words), 4), 0, -1)]
    for name, value in readings:
        if (field := field_named(name, model)) and (value or kinds[field] is bool):
            return field, value.strip() or "yes"
    chosen = [field for field, kind in kinds.items() if match(part, choices_of(kind))]
    if len(chosen) == 1:
        return chosen[0], part
    name = readings[-1][0].strip()
    if field := field_named(name, model):
        values = listed(choices_of(item_of(kinds[field]) or kinds[field]), "or") or "one"
        raise Refusal(f"{field} needs a value", f"Write {values} after it.")
    choices = [choice for kind in kinds.values() for choice in choices_of(kind)]
    raise Refusal(f"{quoted(name)} is not a field", suggest(name, [*kinds, *choices]))
