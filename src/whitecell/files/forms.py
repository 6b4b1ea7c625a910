"""Lines of an order form, which must read back as they were meant."""

import json
import re

from pydantic import BaseModel

from whitecell.files.shapes import field_named


def form_line(text: str, row: BaseModel, note: str = "") -> str:
    """A YAML list item for a row that starts with a name. It is `text`, unless that name could be misread there."""
    model = type(row)
    name = str(getattr(row, next(iter(model.model_fields))))
    if not re.fullmatch(r"\w[\w .'-]*", name) or any(field_named(word, model) for word in re.findall(r"\w+", name)):
        text = json.dumps(row.model_dump(mode="json"), ensure_ascii=False)
    return f"  - {text:<40}  # {note}" if note else f"  - {text}"
