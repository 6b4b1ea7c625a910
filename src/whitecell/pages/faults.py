"""A refusal in a player's words, at the control that it is about."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from whitecell.files.form_values import CONTROL, Values
from whitecell.names import capitalised
from whitecell.refusal import Refusal, Undecided

_IDENTIFIER = re.compile(r"""(?<![\w./@-])(?!\w*\.\w{2,5}\b)[a-z][a-z0-9]*(?:_[a-z0-9]+)+""")


class Fault(NamedTuple):
    """`at` is the name of a control, or what the names in a row start with. It is empty if it is the whole form's."""

    at: str
    text: str
    refusal: Refusal

    @property
    def is_question(self) -> bool:
        return isinstance(self.refusal, Undecided)


def fault_in(refusal: Refusal, values: Values | None = None, labels: Iterable[tuple[str, str]] = ()) -> Fault:
    """`labels` are the name and label of each of the form's controls."""
    at = refusal.place.removeprefix(CONTROL) if refusal.place.startswith(CONTROL) else ""
    bare = Refusal(refusal.cause, refusal.advice, rule=refusal.rule, place="" if at else refusal.place)
    text, field = bare.explanation, at.rpartition(".")[2]
    if label := dict(labels).get(at):
        text = re.sub(rf"^{re.escape(field)}\b", lambda _: label, text)
    if not bare.place and "_" not in text.partition(" ")[0]:  # a file's name or an identifier keeps its case
        text = capitalised(text)
    text = spoken(text)
    row = re.match(r".*\.\d+(?=\.|$)", at)
    name = values and row and values.get(f"{row[0]}.name")
    return Fault(at, f"{name}: {text}" if name and name not in text else text, refusal)


def spoken(text: str) -> str:
    """With words in place of identifiers such as press_home. Either spelling can be typed."""
    return _IDENTIFIER.sub(lambda found: found[0].replace("_", " "), text)
