"""Lines of an order form, which must read back as they were meant."""

import json
import re

from pydantic import BaseModel

from whitecell.files.model_fields import field_named
from whitecell.names import fold, yes_or_no

# A # does not start a note inside quotes, inside a word, or before a number, as in Suit #1.
_BEFORE_NOTE = re.compile(r"""(?:(?<![^\s\[{:,])"(?:\\.|[^"\\])*"|[^#]|#(?=\d)|(?<=\S)#)*""")
_PLAIN = re.compile(r"\w[\w .'-]*")


def form_line(text: str, row: BaseModel, note: str = "") -> str:
    """A YAML list item for a row that starts with a name. It is `text`, unless that name could be misread there."""
    model = type(row)
    name = str(getattr(row, next(iter(model.model_fields))))
    if re.search(r'[,:="]', name) or any(field_named(word, model) for word in re.findall(r"\w+", name)):
        given, every = row.model_dump(mode="json", exclude_defaults=True), row.model_dump(mode="json")
        shown = [field for field in every if field in given or fold(field) in fold(text)]
        fields = (f"{field}: {_value(every[field])}" for field in shown)
        text = f"{{{', '.join(fields)}}}"
    elif not _PLAIN.fullmatch(name):
        text = json.dumps(text, ensure_ascii=False)
    return f"  - {text:<40}  # {note}" if note else f"  - {text}"


def without_note(line: str) -> str:
    order = _BEFORE_NOTE.match(line)
    return order[0].strip() if order else ""


def _value(value: object) -> str:
    if isinstance(value, bool):
        return yes_or_no(value)
    return json.dumps(value, ensure_ascii=False)
