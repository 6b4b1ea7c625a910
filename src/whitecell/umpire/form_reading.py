"""A filled-in form, however a mail program has indented, wrapped and retyped its lines."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from whitecell.engine.play import Play
from whitecell.files.row_text import parse_loose_row
from whitecell.files.shapes import field_named
from whitecell.files.source import Source
from whitecell.files.yaml_text import parse_yaml
from whitecell.names import find, fold, match
from whitecell.refusal import Refusal

MOST_CHARACTERS = 100_000
_OURS = ("side", "request", "events", "phrase", "message")
_ITEM = re.compile("[-*\u2010-\u2015\u2022\u2212]+ *(.*)")
_FIELD = re.compile(r"(\w[\w -]{0,40}?) ?: *(.*)")
_WRAPPED_AT = 70  # mail programs wrap at 72 columns or more, less any quote marks


@dataclass
class Section:
    """The answer to one request, as lines of YAML."""

    request: str = ""
    lines: list[str] = field(default_factory=list)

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
    side: str = ""
    sections: list[Section] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    phrase: str = ""
    message: list[str] = field(default_factory=list)


def at_line(text: str) -> str:
    return f'At "{text.partition("  #")[0].strip()[:200] or text.strip()[:200]}"'


def is_field(name: str, play: Play[Any, Any]) -> bool:
    return bool(match(name, _OURS)) or any(field_named(name, model) for model in play.orders.values())


def read_form(lines: Sequence[str], play: Play[Any, Any]) -> Filled:
    if sum(map(len, lines)) > MOST_CHARACTERS:
        raise Refusal(f"The form is over the limit of {MOST_CHARACTERS:,} characters", "Take out its notes.")
    filled, under, item_indent = Filled(), "", None
    for line in _unwrapped(lines, play):
        text, indent = line.strip(), len(line) - len(line.lstrip())
        named, item = _FIELD.fullmatch(text), _ITEM.fullmatch(text)
        nested = item_indent is not None and indent > item_indent + 1 and not (named and match(named[1], _OURS))
        if named and is_field(named[1], play) and not nested:
            under, item_indent = _start(filled, named[1], named[2]), None
        elif under == "message":
            filled.message.append(text)
        elif not text or text.startswith("#"):
            if under == "events":
                _require_example(text, play)
        elif under == "events":
            filled.events.append(_without_note(item[1] if item else text))
        elif under == "list" and named and nested:
            filled.sections[-1].lines.append(f"    {text}")
        elif under == "list" and (item or not named):
            filled.sections[-1].lines.append(f"  - {item[1] if item else text}")
            item_indent = indent
        else:
            advice = "Each order goes under its heading, as in the form. Put # before a line that is only a note."
            raise Refusal("This line is not understood", advice, place=at_line(text))
    return filled


def event_in(text: str, play: Play[Any, Any]) -> tuple[str, Source]:
    """From a line such as "paint Scout, Tank"."""
    word, *rest = re.split(r"[\s:,]+", text, maxsplit=1)
    name = find(word, [each for each in play.events if each not in play.umpires_events], "something that you can do")
    return name, Source(parse_loose_row("".join(rest), play.events[name]))


def _start(filled: Filled, name: str, value: str) -> str:
    """Take a field's line, and say what the lines below it belong to."""
    heading, bare = fold(name), _without_note(value)
    if heading == "side":
        filled.side = bare
    elif heading == "request":
        filled.sections.append(Section(bare))
    elif heading == "phrase":
        filled.phrase = value
    elif heading == "message":
        filled.message.append(value)
    elif heading == "events":
        filled.events += [bare] * (bare not in ("", "[]"))
    else:
        filled.sections = filled.sections or [Section()]
        filled.sections[-1].lines.append(f"{name}: {value}")
        return "" if bare else "list"
    return heading


def _without_note(text: str) -> str:
    return f" {text}".partition(" #")[0].strip()


def _require_example(note: str, play: Play[Any, Any]) -> None:
    """An example that has been changed was meant as an order."""
    if (item := _ITEM.fullmatch(note.lstrip("# "))) and not match(item[1], play.mailed_events):
        advice = "Take the # off if it is an order, or else delete the line."
        raise Refusal("This line has been changed, but its # makes it a note", advice, place=at_line(note))


def _unwrapped(lines: Sequence[str], play: Play[Any, Any]) -> list[str]:
    """A line goes on from the last if that left a bracket open, or if its first word would not have fitted there."""
    whole: list[str] = []
    last = ""
    for line in lines:
        text, named = line.strip(), _FIELD.fullmatch(line.strip())
        starts = re.match(r"#|\W ", text) or (named and is_field(named[1], play))
        broken = text and not starts and last.strip() and len(last) + len(text.split()[0]) >= _WRAPPED_AT
        order = whole[-1].partition("#")[0] if whole and not fold(whole[-1]).startswith(("message", "phrase")) else ""
        if broken or (text and not text.startswith("#") and sum(map(order.count, "{[")) > sum(map(order.count, "}]"))):
            whole[-1] += f" {text}"
        else:
            whole.append(line)
        last = line
    return whole
