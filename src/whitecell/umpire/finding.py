"""Finding a player's new orders in a reply, among his other words and all that it quotes."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from whitecell.files.letters import Letter, Line
from whitecell.refusal import Refusal
from whitecell.umpire.drafting import says_same
from whitecell.umpire.order_form import BEGIN, END, Code, code_in, digest

_BEGIN, _END = (re.compile(rf"[\s*`]*{mark}\b(.*)", re.IGNORECASE) for mark in (BEGIN, END))
_RECEIPT = re.compile(r"\W*Receipt \d+-[0-9a-f]{32}\W*")
_CHAT = re.compile(r"\s*(`{3,}\w*|\(\d+ of \d+\))")  # what stands between the pieces of a long chat message
_COPY = f"Copy the form, from {BEGIN} to {END}, to the top of a new reply, and fill it in there."


class Found(NamedTuple):
    """`code` is that of the form that is answered, if the reply has one anywhere."""

    code: Code | None
    lines: tuple[str, ...]
    same: bool = False


class Doubt(Refusal):
    """Orders that can be read, but may not be meant. The umpire can take them anyway."""


class _Form(NamedTuple):
    code: Code | None
    lines: tuple[str, ...]
    depth: int
    under_report: bool  # it stands where we put it
    whole: bool

    @property
    def filled(self) -> bool:
        return self.code is None or not digest(self.lines).startswith(self.code.blank)


def orders_in(letter: Letter, is_field: Callable[[str], bool], *, anyway: bool) -> Found:
    """Orders count if they are in the writer's own words, or are typed into our own mail as the reply quotes it."""
    forms, prose = _parted(letter.lines)
    if own := [each for each in forms if not each.depth and (each.filled or not each.under_report)]:
        if len({digest(each.lines) for each in own if each.filled}) > 1:
            raise Refusal("This reply has two forms, filled in differently", "Send just the one that you mean.")
        return _from(max(own, key=lambda each: each.filled), forms)
    loose = tuple(_loose_orders(prose, is_field))
    same, code = any(map(says_same, prose)), next((each.code for each in forms if each.code), None)
    filled = [each for each in forms if each.filled]
    in_place = bool(filled) and filled[0] is forms[0] and forms[0].depth == 1 and forms[0].under_report
    if (loose or same) and in_place:
        raise Refusal("This reply has orders both in the quoted form and outside it", _COPY)
    if loose or same:
        return Found(code, loose, same)
    if in_place or (filled and anyway):
        return _from(filled[0], forms)
    if filled:
        raise Doubt("The only orders in this reply are quoted from an earlier mail", _COPY)
    raise Refusal("The form in this reply is not filled in" if forms else "There are no orders in this reply", _COPY)


def _from(form: _Form, forms: Sequence[_Form]) -> Found:
    if not form.whole:
        raise Refusal(f"The form has lost its last line, {END}, so some orders may be missing", _COPY)
    return Found(form.code or next((each.code for each in forms if each.code), None), form.lines)


def _parted(lines: Sequence[Line]) -> tuple[list[_Form], list[str]]:
    """The forms, and the writer's own words outside them."""
    forms: list[_Form] = []
    prose, receipt_depth, index = [], None, 0
    while index < len(lines):
        line, index = lines[index], index + 1
        if not (begun := _BEGIN.match(line.text)):
            receipt_depth = line.depth if _RECEIPT.fullmatch(line.text) else receipt_depth
            prose += [line.text] * (not line.depth)
            continue
        start = index
        while index < len(lines) and not (_BEGIN.match(lines[index].text) or _END.match(lines[index].text)):
            index += 1
        body = tuple(each.text for each in lines[start:index] if not _CHAT.fullmatch(each.text))
        whole = index < len(lines) and bool(_END.match(lines[index].text))
        forms.append(_Form(code_in(begun[1]), body, line.depth, receipt_depth == line.depth, whole))
        receipt_depth, index = None, index + whole
    ours = any(each.under_report and not each.depth for each in forms)  # so the words round it are our report
    return forms, [] if ours else list(takewhile(lambda text: text != "--", prose))


def _loose_orders(prose: Sequence[str], is_field: Callable[[str], bool]) -> Iterator[str]:
    """Orders with no form round them run from a field's name to the end of its paragraph, and on through any list."""
    begun = False
    for _, paragraph in groupby(prose, bool):
        within = False
        for text in paragraph:
            name, colon, _ = text.partition(":")
            within = within or bool(colon and is_field(name)) or (begun and bool(re.match(r"\s*[^\w\s] ", text)))
            begun = begun or within
            if within:
                yield text
