"""A mail, saved or pasted."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import Message
from email.utils import parseaddr
from os import PathLike
from pathlib import Path
from typing import NamedTuple, cast

import webencodings

from whitecell.files.reading import decoded, read_bytes, read_text
from whitecell.mail.page_text import page_text
from whitecell.mail.quoting import Line, essence, lines_in
from whitecell.refusal import Refusal

_STRUCK_OUT = re.compile(r"<(?:s|strike|del)[\s>]|style=[^>]{0,400}line-through", re.IGNORECASE)
_FLOWED_LINE = re.compile(r"(>*) ?(.*)")


class Letter(NamedTuple):
    """`id` tells a mail from every other. Pasted text has none, and nor has a mail with no date or Message-ID."""

    name: str
    lines: tuple[Line, ...]
    sender: str = ""
    written: datetime | None = None
    pages: tuple[str, ...] = ()  # the HTML that is attached
    id: str = ""
    laid_out: tuple[Line, ...] = ()  # the lines of its HTML part, where the plain text has run some of them together
    struck_out: bool = False  # whether its HTML has words with a line through them, which plain text does not show
    unread: tuple[str, ...] = ()  # the names of attached documents that are neither text nor HTML


def in_order_written(letters: Iterable[Letter]) -> list[Letter]:
    """The order in which replies are taken. Those with no date come last."""
    return sorted(letters, key=lambda letter: letter.written or datetime.max.replace(tzinfo=UTC))


def read_letter(path: str | PathLike[str]) -> Letter:
    """An .eml or .html file, or else text."""
    suffix, name = Path(path).suffix.lower(), "standard input" if path == "-" else str(path)
    if suffix == ".eml":
        return saved_letter(read_bytes(path), name)
    if suffix == ".msg":
        raise Refusal("This is Outlook's own format", "Save the mail as .eml or as text, or paste it.", place=name)
    return pasted_letter(page_text(read_text(path)) if suffix in (".html", ".htm") else read_text(path), name)


def pasted_letter(text: str, name: str) -> Letter:
    return Letter(name, lines_in(text.splitlines(), name))


def saved_letter(data: bytes, name: str) -> Letter:
    """Any text files that are attached are the writer's own words, and come first."""
    try:
        mail = message_from_bytes(data, policy=policy.default)
        others = [(Path(each.get_filename("")).suffix.lower(), each) for each in mail.iter_attachments()]
        files = [decoded(_bytes_of(part), name) for kind, part in others if kind in (".txt", ".yaml", ".yml")]
        pages = tuple(decoded(_bytes_of(part), name) for kind, part in others if kind in (".html", ".htm"))
        # Some programs break the text in two round a picture.
        more = [part for kind, part in others if not kind and part.get_content_maintype() == "text"]
        unread = tuple(
            str(part.get_filename())
            for kind, part in others
            if kind not in ("", ".txt", ".yaml", ".yml", ".html", ".htm") and part.get_content_maintype() != "image"
        )
        first, page = mail.get_body(("plain", "html")), mail.get_body(("html",))
        body = "\n".join(map(_text_of, [*filter(None, [first]), *more]))
        html = _characters_of(page) if page else ""
        sender, written = parseaddr(str(mail["From"] or ""))[1], mail["Date"] and mail["Date"].datetime
        mark = str(mail["Message-ID"] or "").strip() or (f"{written.timestamp()} {essence(body)}" if written else "")
        shown = page_text(html)
    except Exception:  # the library's parsers raise many kinds on a malformed mail
        raise Refusal("This cannot be read as a mail", "Save it again, or paste its text.", place=name) from None

    def lines_with(text: str) -> tuple[Line, ...]:
        return tuple(line for each in (*files, text) for line in lines_in([*each.splitlines(), ""], name, sender))

    return Letter(
        name,
        lines_with(body),
        sender,
        written and written.replace(tzinfo=written.tzinfo or UTC),
        pages,
        id=hashlib.sha256(mark.encode(errors="replace")).hexdigest()[:24] if mark else "",
        laid_out=lines_with(shown) if _line_starts(shown) - _line_starts(body) else (),
        struck_out=bool(_STRUCK_OUT.search(html)),
        unread=unread,
    )


def _line_starts(text: str) -> Counter[str]:
    return Counter(filter(None, (essence(line[:200])[:24] for line in text.splitlines())))


def _bytes_of(part: Message) -> bytes:
    return cast(bytes, part.get_payload(decode=True))


def _characters_of(part: Message) -> str:
    label = part.get_content_charset("utf-8")
    encoding = webencodings.lookup(label)
    return _bytes_of(part).decode(encoding.codec_info.name if encoding else label, "replace")


def _text_of(part: Message) -> str:
    text = _characters_of(part)
    if part.get_content_subtype() == "html":
        return page_text(text)
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, delete_space=str(part.get_param("delsp")).lower() == "yes")
    return text


def _unflowed(text: str, *, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space runs on into the next, if that is quoted as deeply."""
    lines: list[list[str]] = []
    open_marks = None
    for marks, words in (cast(re.Match[str], _FLOWED_LINE.match(line)).groups() for line in text.splitlines()):
        flows = words.endswith(" ") and words.strip() not in ("", "--")
        if marks != open_marks or not words:
            lines.append([f"{marks} " if marks else ""])
        lines[-1].append(words[:-1] if flows and delete_space else words)
        open_marks = marks if flows else None
    return "\n".join(map("".join, lines))
