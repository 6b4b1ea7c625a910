"""A mail's lines, each with how deeply it is quoted, and without what a mail program has retyped."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile, islice, pairwise
from typing import NamedTuple, cast

from whitecell.files.limits import MOST_ROWS, too_many

_RETYPED = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2018\u2019\u201a", "'"),
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f", " "),
        **dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff"),
    }
)
_QUOTE = re.compile(r"(?: {0,3}>)* ?")
# How mail programs bring in an earlier mail that they do not mark with ">". Most are known by their shape alone.
_RULE = re.compile(r"_{10,}|-{2,} ?[^-\s](?:(?!--).)*[^-\s] ?-{2,}")
_WROTE = re.compile(
    r"(?:.*\s)?(?:wrote|écrit|escribió|scritto|escreveu|kirjoitti|писал\S*) ?:"
    r"|.*\d.*\b(?:schrieb|schreef|skrev|napisał).*:"
)
_FROM = re.compile(r"\*?(?:From|Von|De|Da|Van|Från|Fra|Od) ?:.*")
_HEADER = re.compile(r"\*?\w[^\s:,]{0,30}(?: \w+)? ?[:\uff1a].*")
_DATED = re.compile(r"\d[:.]\d\d")
_SENT = re.compile(r".*\d{4}.*\d[:.]\d\d")  # a year, then a time of day
_OF_A_FORM = re.compile(r"[-*#\u2013\u2022] |(?:message|phrase|request|events|note)\b", re.IGNORECASE)
ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")


class Line(NamedTuple):
    depth: int  # 0 for the writer's own words, 1 for the mail that is answered, and so on
    text: str
    unsure: bool = False  # it has no quote mark, and the heading above it may be only the writer's own words


def essence(text: str) -> str:
    """What a writer can mean, without the spacing, quotes and dashes that a mail program can change."""
    return re.sub(r"[^\w#+.-]|_|[-+.](?!\d)", "", re.sub("[\u2013\u2212]", "-", text.replace("\\", ""))).casefold()


def lines_in(raw: list[str], name: str, sender: str = "") -> tuple[Line, ...]:
    if len(raw) > MOST_ROWS:
        raise too_many("The number of lines", MOST_ROWS, name)
    marked = [_marked(text.translate(_RETYPED).expandtabs(4).rstrip()) for text in raw]
    lines = tuple(_with_unmarked_quotes(_with_introductions(marked), pasted=not sender))
    # A writer who answers a mail of his own is one step further from the one that he was sent.
    if sender and sender.casefold() == author_quoted(lines):
        return tuple(line._replace(depth=line.depth + 1) if line.depth else line for line in lines)
    return lines


def author_quoted(lines: Sequence[Line]) -> str:
    """The address of whoever wrote the first mail that is quoted, if its heading gives one."""
    for text in islice((line.text.strip()[:200] for line in lines if line.depth and line.text), 2):
        if address := ADDRESS.search(text):
            return address[0].casefold()
        if not _RULE.fullmatch(text):
            break
    return ""


def without_headers(texts: Sequence[str]) -> list[str]:
    """A pasted mail may start with its own."""
    words = [text for text in texts if text]
    return list(dropwhile(_HEADER.match, words)) if _starts_headers(words[:4]) else words


def could_bring_in_a_quote(text: str) -> bool:
    return bool(ADDRESS.search(text[:200]) or _SENT.match(text[:200]) or re.search(r"\d:\d\d.*:$", text[:200]))


def _marked(text: str) -> Line:
    marks = cast(re.Match[str], _QUOTE.match(text))[0]
    return Line(marks.count(">"), text[len(marks) :]) if ">" in marks else Line(0, text)


def _with_introductions(lines: list[Line]) -> list[Line]:
    """The line or two that bring in a marked quote, with a date or an address and a colon, are not the writer's own.

    They are put in brackets, so as not to be taken for the heading of a further mail.
    """
    filled = [index for index, line in enumerate(lines) if line.text]
    for index, following in pairwise(filled):
        if lines[index].text.endswith((":", "\uff1a")) and lines[following].depth > lines[index].depth:
            above = lines[index - 1].text if index else ""
            wrapped = len(above) > 50 and _DATED.search(above) and not _OF_A_FORM.match(above.strip())
            start = index - 1 if wrapped and not _DATED.search(lines[index].text) else index
            span = range(start, index + 1)
            texts = [lines[each].text[:200] for each in span]
            if any(_DATED.search(text) or ADDRESS.search(text) or _WROTE.fullmatch(text) for text in texts):
                said = " ".join(lines[each].text for each in span)
                lines[span.start : span.stop] = [Line(lines[following].depth, f"({said})") for _ in span]
    return lines


def _with_unmarked_quotes(lines: list[Line], *, pasted: bool) -> Iterable[Line]:
    """All that follows the heading of an earlier mail is quoted once more. A pasted mail may start with its own."""
    starts = set(_headings(lines, pasted=pasted))
    within: list[int] = []  # the depth at which each of those headings stood
    unsure = False
    for index, line in enumerate(lines):
        while within and line.text and within[-1] > line.depth:
            within.pop()
        if index in starts:
            if not within or unsure:
                unsure = not _surely_a_heading(
                    [each.text.strip()[:200] for each in lines[index : index + 9] if each.text]
                )
            within.append(line.depth)
        yield Line(line.depth + len(within), line.text, unsure and bool(within) and not line.depth)


def _surely_a_heading(texts: list[str]) -> bool:
    """Unlike "Bob wrote:" or "--- second group ---", it has headers, or else both a time and a heading's ending."""
    if _starts_headers(texts[:4]) or _starts_headers(texts[1:5]):
        return True
    return bool(_DATED.search(texts[0])) and (texts[0].endswith((":", "--")) or texts[1:2] == ["wrote:"])


def _headings(lines: list[Line], *, pasted: bool) -> Iterable[int]:
    """Where each earlier mail starts: at a rule, at a block of headers, or at a line that says who wrote it."""
    filled = [index for index, line in enumerate(lines) if line.text]
    texts = [lines[index].text.strip()[:200] for index in filled]
    in_heading = False
    for place, (index, text) in enumerate(zip(filled, texts, strict=True)):
        if in_heading and _HEADER.match(text):
            continue
        in_heading = bool(_RULE.fullmatch(text)) or _starts_headers(texts[place : place + 4])
        unmarked = place + 1 < len(filled) and lines[filled[place + 1]].depth == lines[index].depth
        opens_marked_quote = lines[index].depth > (lines[filled[place - 1]].depth if place else 0)
        if in_heading:
            if place or not pasted or _RULE.fullmatch(text):
                yield index
        elif unmarked and not opens_marked_quote and _says_who_wrote(text):
            yield filled[place - 1] if text == "wrote:" and "@" in texts[place - 1] else index


def _starts_headers(texts: list[str]) -> bool:
    """They start with the author, and the date comes next. A line of orders just above is not one of them."""
    if len(texts) < 3 or not all(map(_HEADER.match, texts[:3])) or _OF_A_FORM.match(texts[0]):
        return False
    if _FROM.match(texts[0]) or ADDRESS.search(texts[0]) or _SENT.match(texts[1]):
        return True
    names = "".join(re.split("[:\uff1a]", text)[0] for text in texts[:3])
    return not names.isascii() and not _starts_headers(texts[1:])  # no field of a form has such a name


def _says_who_wrote(text: str) -> bool:
    if _OF_A_FORM.match(text) or (text.startswith("(") and text.endswith(")")):
        return False
    return bool(_WROTE.fullmatch(text) or (_DATED.search(text) and ADDRESS.search(text)))
