"""A mail, saved or pasted, as lines that each know how deeply they are quoted."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import Message
from email.utils import parseaddr
from html.parser import HTMLParser
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import NamedTuple, cast

from whitecell.files.limits import MOST_ROWS, too_many
from whitecell.files.reading import decoded, read_bytes, read_text
from whitecell.names import quoted
from whitecell.refusal import Refusal

_RETYPED = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2018\u2019\u201a", "'"),
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f", " "),
        **dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff"),
    }
)
_QUOTE = re.compile(r"(?: {0,3}>)* ?")
# How mail programs, in several languages, bring in an earlier mail that they do not mark with ">".
_RULE = re.compile(r"_{10,}|-{2,}[^-]*(?:mess|mens|nachricht|bericht|meddel|wiadom|viesti)[^-]*-{2,}", re.IGNORECASE)
_WROTE = re.compile(
    r"(?:.*\s)?(?:wrote|écrit|escribió|scritto|escreveu|kirjoitti|писал\S*) ?:"
    r"|.*\d.*\b(?:schrieb|schreef|skrev|napisał).*:"
)
_FROM = re.compile(r"\*?(?:From|Von|De|Da|Van|Från|Fra|Od) ?:.*")
_HEADER = re.compile(r"\*?\w+(?: \w+)? ?[:\uff1a].*")
_DATED = re.compile(r"\d[:.]\d\d")
_SENT = re.compile(r".*\d{4}.*\d[:.]\d\d")  # a year, then a time of day
_ADDRESS = re.compile(r"[\w+'-]+(\.[\w+'-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII | re.IGNORECASE)


class Line(NamedTuple):
    depth: int  # 0 for the writer's own words, 1 for the mail that is answered, and so on
    text: str


class Letter(NamedTuple):
    name: str
    lines: tuple[Line, ...]
    sender: str = ""
    written: datetime | None = None
    pages: tuple[str, ...] = ()  # the HTML that is attached


def read_letter(path: str | PathLike[str]) -> Letter:
    """An .eml or .html file, or else text."""
    suffix, name = Path(path).suffix.lower(), "standard input" if path == "-" else str(path)
    if suffix == ".eml":
        return saved_letter(read_bytes(path), name)
    if suffix == ".msg":
        raise Refusal("This is Outlook's own format", "Save the mail as .eml or as text, or paste it.", place=name)
    return pasted_letter(page_text(read_text(path)) if suffix in (".html", ".htm") else read_text(path), name)


def pasted_letter(text: str, name: str) -> Letter:
    return Letter(name, _lines(text.splitlines(), name))


def saved_letter(data: bytes, name: str) -> Letter:
    """Any text files that are attached are the writer's own words, and come first."""
    try:
        mail = message_from_bytes(data, policy=policy.default)
        others = [(Path(each.get_filename("")).suffix.lower(), each) for each in mail.iter_attachments()]
        files = [decoded(_bytes_of(part), name) for kind, part in others if kind in (".txt", ".yaml", ".yml")]
        pages = tuple(decoded(_bytes_of(part), name) for kind, part in others if kind in (".html", ".htm"))
        # Some programs break the text in two round a picture.
        more = [part for kind, part in others if not kind and part.get_content_maintype() == "text"]
        body = "\n".join(map(_text_of, [*filter(None, [mail.get_body(("plain", "html"))]), *more]))
        sender, written = parseaddr(str(mail["From"] or ""))[1], mail["Date"] and mail["Date"].datetime
    except Exception:  # the library's parsers raise many kinds on a malformed mail
        raise Refusal("This cannot be read as a mail", "Save it again, or paste its text.", place=name) from None
    lines = tuple(line for text in (*files, body) for line in _lines([*text.splitlines(), ""], name, sender))
    return Letter(name, lines, sender, written and written.replace(tzinfo=written.tzinfo or UTC), pages)


def essence(text: str) -> str:
    """What a writer can mean, without the spacing, quotes and dashes that a mail program can change."""
    return re.sub(r"[^\w#+.-]|_|[-+.](?!\d)", "", re.sub("[\u2013\u2212]", "-", text.replace("\\", ""))).casefold()


def addresses_in(text: str) -> tuple[str, ...]:
    """From "Ann <ann@example.org>, bob@example.org"."""
    parts = filter(str.strip, re.split("[,;]", re.sub(r'"[^"]*"', "", text)))
    found = [part.rpartition("<")[2].strip(" >") for part in parts]
    if not (text.isprintable() and all(map(_ADDRESS.fullmatch, found))):
        advice = "Write it as ann@example.org, with commas between several."
        raise Refusal(f"{quoted(text)} is not a mail address", advice)
    return tuple(dict.fromkeys(found))


def page_text(html: str) -> str:
    page = _Page()
    page.feed(html)
    page.close()
    return "\n".join("> " * depth + "".join(words) for depth, words in page.lines)


def _bytes_of(part: Message) -> bytes:
    return cast(bytes, part.get_payload(decode=True))


def _text_of(part: Message) -> str:
    text = _bytes_of(part).decode(part.get_content_charset("utf-8"), "replace")
    if part.get_content_subtype() == "html":
        return page_text(text)
    if str(part.get_param("format")).lower() != "flowed":
        return text
    # RFC 3676: a line that ends in a space runs on into the next, which repeats its quote marks.
    space = "" if str(part.get_param("delsp")).lower() == "yes" else " "
    return re.sub(r"(?<=[^\n>-]) \r?\n>* ?(?=[^\r\n])", space, text)


def _lines(raw: list[str], name: str, sender: str = "") -> tuple[Line, ...]:
    if len(raw) > MOST_ROWS:
        raise too_many("The number of lines", MOST_ROWS, name)
    marked = [_marked(text.translate(_RETYPED).expandtabs(4).rstrip()) for text in raw]
    lines = tuple(_with_unmarked_quotes(_with_introductions(marked)))
    # A writer who answers a mail of his own is one step further from the one that he was sent.
    first = next((index for index, line in enumerate(lines) if line.depth), 0)
    heading = (line.text[:200] for line in lines[max(first - 3, 0) : first + 2])
    own = any(
        sender.casefold() in text.casefold() and (_WROTE.fullmatch(text.strip("()")) or _FROM.match(text))
        for text in heading
    )
    return tuple(Line(line.depth + bool(line.depth and sender and own), line.text) for line in lines)


def _marked(text: str) -> Line:
    marks = cast(re.Match[str], _QUOTE.match(text))[0]
    return Line(marks.count(">"), text[len(marks) :]) if ">" in marks else Line(0, text)


def _with_introductions(lines: list[Line]) -> list[Line]:
    """The line or two that bring in a marked quote, with a date or an address and a colon, are not the writer's own.

    They are put in brackets, so as not to be taken for the heading of a further mail.
    """
    filled = [index for index, line in enumerate(lines) if line.text]
    for index, following in pairwise(filled):
        if lines[index].text.endswith(":") and lines[following].depth > lines[index].depth:
            wrapped = index > 0 and len(lines[index - 1].text) > 50 and _DATED.search(lines[index - 1].text)
            span = range(index - bool(wrapped and not _DATED.search(lines[index].text)), index + 1)
            if any(_DATED.search(lines[each].text) or _WROTE.fullmatch(lines[each].text[:200]) for each in span):
                said = " ".join(lines[each].text for each in span)
                lines[span.start : span.stop] = [Line(lines[following].depth, f"({said})") for _ in span]
    return lines


def _with_unmarked_quotes(lines: list[Line]) -> Iterable[Line]:
    """All that follows the heading of an earlier mail is quoted once more. A pasted mail may start with its own."""
    filled, starts = [index for index, line in enumerate(lines) if line.text], set()
    within_block: set[int] = set()
    for place, index in enumerate(filled):
        line, following = lines[index], [lines[each] for each in filled[place + 1 : place + 3]]
        text, before = line.text.strip()[:200], lines[filled[place - 1]].text.strip()[:200]
        block = [text, *(each.text[:200] for each in following)]
        first = len(block) > 2 and all(map(_HEADER.match, block))
        foreign = not "".join(re.split("[:\uff1a]", each)[0] for each in block).isascii()  # as no field of a form is
        headed = first and index - 1 not in within_block and (_FROM.match(text) or _SENT.match(block[1]) or foreign)
        within_block |= {index} if headed or (index - 1 in within_block and _HEADER.match(text)) else set()
        unmarked = following and following[0].depth == line.depth
        if (
            _RULE.fullmatch(text)
            or (headed and place and not _RULE.fullmatch(before))
            or (unmarked and _WROTE.fullmatch(text))
        ):
            starts.add(index - 1 if text == "wrote:" and "@" in before else index)
    within: list[int] = []  # the depth at which each of those headings stood
    for index, line in enumerate(lines):
        while within and line.text and within[-1] > line.depth:
            within.pop()
        within += [line.depth] * (index in starts)
        yield Line(line.depth + len(within), line.text)


class _Page(HTMLParser):
    _BREAKS = frozenset({"br", "p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "hr"})

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[int, list[str]]] = [(0, [])]
        self._open = dict.fromkeys(("blockquote", "pre", "style", "script", "title"), 0)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._turn(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        if tag != "br":
            self._turn(tag, -1)

    def handle_data(self, data: str) -> None:
        if self._open["style"] or self._open["script"] or self._open["title"]:
            return
        first, *rest = data.split("\n") if self._open["pre"] else [re.sub(r"[ \t\r\n]+", " ", data)]
        words = self.lines[-1][1]
        if words or first != " ":
            words.append(first if words or self._open["pre"] else first.lstrip(" "))
        self.lines += [(self._depth, [line]) for line in rest]

    @property
    def _depth(self) -> int:
        return min(self._open["blockquote"], 9)

    def _turn(self, tag: str, by: int) -> None:
        if tag in self._open:
            self._open[tag] = max(self._open[tag] + by, 0)
        if tag in self._BREAKS:
            if tag != "br" and not self.lines[-1][1]:
                self.lines.pop()
            self.lines.append((self._depth, []))
