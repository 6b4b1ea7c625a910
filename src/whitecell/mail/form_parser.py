"""A filled-in form, however a mail program has indented, wrapped and retyped its lines."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from whitecell.engine.play import Play
from whitecell.files.model_fields import field_named
from whitecell.files.order_lines import without_note
from whitecell.files.row_text import parse_loose_row
from whitecell.files.source import Source
from whitecell.files.yaml_text import parse_yaml
from whitecell.names import find, fold, match
from whitecell.refusal import Refusal
from whitecell.umpire.verbs.orders import says_same

MOST_CHARACTERS = 100_000
ITEM = re.compile(r"(?:[-*\u00b7\u2010-\u2015\u2022\u2212\u25aa\u25cf\u25e6\uf0b7]+ *|(?:\d\d?[.)]|o) +)(.*)")
FIELD = re.compile(r"(\w[\w -]{0,40}?) ?: *(.*)")
_OURS = ("side", "request", "events", "phrase", "message")
_IN_BRITISH = {"authorize": "authorise", "maneuver": "manoeuvre", "manoeuver": "manoeuvre"}
_REQUEST_ID = re.compile(r"[^\W\d]\w*(-\d+)+")
_LONGEST_ORDER = 2000
_WRAPPED_AT = 70  # mail programs wrap at 72 columns or more, less any quote marks


@dataclass
class Section:
    """The answer to one request, as lines of YAML."""

    request: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def orders(self) -> list[str]:
        return [without_note(line) for line in self.lines]

    def source(self) -> Source:
        parsed = parse_yaml("\n".join(self.lines), "")
        return Source(parsed.data or {}, parsed.places)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """A player cannot count a mail's lines, so a refusal quotes the line at fault."""
        try:
            yield
        except Refusal as refusal:
            number = re.fullmatch(r", line (\d+)", refusal.place)
            lines = self.lines[int(number[1]) - 1 :] if number else []
            refusal.place = at_line(lines[0]) if lines else ""
            raise


@dataclass
class Filled:
    """`examples` are the notes that read as orders. `unread` are the lines that belong under no heading."""

    side: str = ""
    sections: list[Section] = field(default_factory=list)
    same: bool = False
    events: list[str] = field(default_factory=list)
    phrase: list[str] = field(default_factory=list)
    message: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def orders(self) -> list[str]:
        return [line for section in self.sections for line in section.orders]

    def written_out(self) -> str:
        """As a form with no notes, which reads back the same."""
        lines = list(self.unread)
        if self.same:
            lines.append("same")
        for section in self.sections:
            if section.request:
                lines.append(f"request: {section.request}")
            lines += [line[: len(line) - len(line.lstrip())] + without_note(line) for line in section.lines]
        if self.events:
            lines += ["events:", *(f"  - {text}" for text in self.events)]
        if phrase := " ".join(self.phrase).strip():
            lines.append(f"phrase: {phrase}")
        if message := "\n".join(self.message).strip():
            lines.append(f"message: {message}")
        return "\n".join(lines)


def at_line(text: str) -> str:
    return f'At "{(without_note(text) or text.strip())[:200]}"'


def is_field(name: str, play: Play[Any, Any]) -> bool:
    return bool(match(name, _OURS)) or any(field_named(name, model) for model in play.orders.values())


def read_form(lines: Sequence[str], play: Play[Any, Any]) -> Filled:
    if sum(map(len, lines)) > MOST_CHARACTERS:
        raise Refusal(f"The form is over the limit of {MOST_CHARACTERS:,} characters", "Take out its notes.")
    filled, under, item_indent = Filled(), "", None
    for line in _unwrapped(lines, play):
        text, indent = line.strip(), len(line) - len(line.lstrip())
        named, item = FIELD.fullmatch(text), ITEM.fullmatch(text)
        nested = item_indent is not None and indent > item_indent + 1 and not (named and match(named[1], _OURS))
        if named and not nested and _is_heading(named[1], named[2], under, play):
            under, item_indent = _start(filled, named[1], named[2]), None
        elif under == "message" or (under == "phrase" and not (text.startswith("#") or any(filled.phrase))):
            (filled.message if under == "message" else filled.phrase).append(text)
        elif not text or text.startswith("#"):
            filled.examples += _example_in(text, under)
        elif says_same(order := without_note(item[1] if item else text)):
            filled.same = True
        elif under == "events" or (named and match(named[1], play.events)):
            _add_event(filled.events, order, starts=bool(item or event_named(order, play)))
        elif under == "list" and named and nested:
            filled.sections[-1].lines.append(f"    {text}")
        elif under == "list" and (item or not named):
            filled.sections[-1].lines.append(f"  - {_list_item(item[1] if item else text)}")
            item_indent = indent
        else:
            (filled.events if event_named(order, play) else filled.unread).append(order)
    return filled


def _add_event(events: list[str], text: str, *, starts: bool) -> None:
    """A line that does not plainly start an event goes on from one that ends in a comma."""
    if events and events[-1].endswith(",") and not starts:
        events[-1] += f" {text}"
    else:
        events.append(text)


def event_named(text: str, play: Play[Any, Any]) -> str | None:
    """The event whose name a line starts with, if it is one that a side can enter."""
    names = (each for each in play.events if each not in play.umpires_events)
    return match(re.split(r"[\s:,]", text, maxsplit=1)[0], names)


def event_in(text: str, play: Play[Any, Any]) -> tuple[str, Source]:
    """From a line such as "paint Scout, Tank"."""
    word, *rest = re.split(r"[\s:,]+", text, maxsplit=1)
    word = word if match(word, play.events) else _IN_BRITISH.get(word.casefold(), word)
    name = find(word, [each for each in play.events if each not in play.umpires_events], "something that you can do")
    return name, Source(parse_loose_row("".join(rest), play.events[name]))


def _is_heading(name: str, value: str, under: str, play: Play[Any, Any]) -> bool:
    """Request and side are also everyday words, and the first can be an event."""
    if fold(name) == "request" and (under == "message" or match(name, play.events)):
        return bool(_REQUEST_ID.fullmatch(without_note(value)))
    if under == "events" and match(name, play.events) and re.match(r"\d|mission", value, re.IGNORECASE):
        return False  # as in "authorise: 7", where a form also has a field of that name
    return is_field(name, play) and not (under == "message" and fold(name) == "side")


def _start(filled: Filled, name: str, value: str) -> str:
    """Take a field's line, and say what the lines below it belong to."""
    heading, bare = fold(name), without_note(value)
    if heading == "side":
        filled.side = bare
    elif heading == "request":
        filled.sections.append(Section(bare))
    elif heading in ("phrase", "message"):
        (filled.phrase if heading == "phrase" else filled.message).append(value)
    elif heading == "events":
        if bare not in ("", "[]"):
            filled.events.append(bare)
    else:
        filled.sections = filled.sections or [Section()]
        filled.sections[-1].lines.append(f"{name}: {value}")
        return "" if bare else "list"
    return heading


def _list_item(text: str) -> str:
    """As YAML, which would take the number in Suit #1 for a comment."""
    order = without_note(text)
    return json.dumps(order, ensure_ascii=False) if "#" in order and order[0] not in "\"'{" else text


def _example_in(note: str, under: str) -> list[str]:
    """Our own notes start with a capital or run on from one, and our examples start with a dash."""
    text = note.lstrip("# ")
    item = ITEM.fullmatch(text)
    if item and not text[0].isalnum():
        return [without_note(item[1])]
    return [text] if under == "events" and text[:1].islower() else []


def _unwrapped(lines: Sequence[str], play: Play[Any, Any]) -> list[str]:
    """A line goes on from the last if that left a bracket open, or if its first word would not have fitted there.

    One with a comma may be an order, so it never goes on from a note.
    """
    whole: list[str] = []
    last = ""
    for line in lines:
        text, named = line.strip(), FIELD.fullmatch(line.strip())
        starts = re.match(r"#|\W |-\D|\d\d?[.)] ", text) or (named and is_field(named[1], play))
        event = "," in text and match(text.split()[0], play.events)
        broken = text and not (starts or event) and last.strip() and len(last) + len(text.split()[0]) >= _WRAPPED_AT
        begun = whole[-1][:_LONGEST_ORDER] if whole else ""
        begun = "" if fold(begun[:20]).startswith(("message", "phrase")) else begun.strip()
        order = without_note(begun)
        noted = order != begun
        bracketed = without_note(begun.removeprefix("# - "))  # an example is wrapped as an order is
        unclosed = sum(map(bracketed.count, "{[")) > sum(map(bracketed.count, "}]"))
        if (broken and not (noted and "," in text)) or (text and not text.startswith("#") and unclosed):
            whole[-1] += f" {text}"
        else:
            whole.append(line)
        last = line
    return whole
