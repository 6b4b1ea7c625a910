"""Finding a player's new orders in a reply, among his other words and all that it quotes.

Whatever makes it less than certain that they are new, his own and complete is a doubt, for the umpire to settle.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from whitecell.mail.form_parser import ITEM, at_line
from whitecell.mail.letters import Letter
from whitecell.mail.order_form import BEGIN, END, Code, code_in, digest
from whitecell.mail.quoting import Line, author_quoted, could_bring_in_a_quote, essence, without_headers
from whitecell.mail.wording import Wording
from whitecell.refusal import Refusal
from whitecell.umpire.verbs.orders import says_same

COPY = f"Copy the form, from {BEGIN} to {END}, to the top of a new reply, and fill it in there."
_BEGIN = re.compile(rf"(?:[\s*`]*|.{{0,60}}: ){BEGIN}\b(.*)", re.IGNORECASE)  # a chat may put a name before it
_END = re.compile(rf"[\s*`]*{END}\b", re.IGNORECASE)
_RECEIPT = re.compile(r"\W*Receipt \d+-[0-9a-f]{32}\W*")
_CHAT = re.compile(r"\s*(`{3,}\w*|\(\d+ of \d+\))")  # what stands between the pieces of a long chat message
_COURTESY = re.compile(
    r"\s*(hi|hello|hey|dear|thanks?|cheers|(kind )?regards|best|yours|sent (from|with)|get outlook)\b", re.IGNORECASE
)
_POINTS_DOWN = re.compile(r"\b(below|inline|here (are|is)|filled in)\b", re.IGNORECASE)
_UNSAYS = (
    r"\b(ignore|disregard|forget|scrap|scratch|retract|withdraw|cancel|hold off|(do not|don't) (use|take|enter|send))\b"
)
_UNSAYS_SOMETHING = re.compile(rf"{_UNSAYS}|\b(draft|not final|mistake|wrong)\b", re.IGNORECASE)
_UNSAYS_THESE = re.compile(
    rf"{_UNSAYS} (these|them|this(?! e?-?mail| message)|the (orders |form )?(above|below|following))\b"
    r"|\b(a draft|not final)\b",
    re.IGNORECASE,
)
_SECOND_THOUGHTS = re.compile(
    r"\b(second thoughts?|change of plan|changed? my mind|make that|correction|what (would happen )?if"
    r"|(do not|don't) (process|resolve|run))\b|^\W*(wait|actually)\b",
    re.IGNORECASE,
)
_UNSAYS_A_PART = re.compile(rf"{_UNSAYS}(?P<what>(?: [^\s.,;!?]+){{1,4}})", re.IGNORECASE)
_MOST_FORMS = 200  # any further ones are from far down a thread
_MOST_NAMED = 10  # stray lines, in the doubts on one reply


class Found(NamedTuple):
    """`code` is that of the form that is answered, wherever it stands. `rest` are the writer's other words."""

    code: Code | None
    lines: tuple[str, ...]
    in_form: bool
    rest: tuple[str, ...] = ()
    doubts: tuple[Refusal, ...] = ()


class _Form(NamedTuple):
    code: Code | None
    lines: tuple[str, ...]
    depth: int
    under_report: bool  # it stands where we put it
    whole: bool
    start: int
    stop: int

    @property
    def filled(self) -> bool:
        return self.code is None or not digest(self.lines).startswith(self.code.blank)


class ReplyParser:
    """The form's code shows the side, whose `Wording` is then needed to find the orders."""

    def __init__(self, letter: Letter) -> None:
        self._letter = letter
        self._lines = letter.laid_out or letter.lines
        self._forms = list(islice(_forms_in(self._lines), _MOST_FORMS))
        first = sorted(self._forms, key=lambda form: (not form.filled, form.depth))
        self.code = next((form.code for form in first if form.code), None)
        self.first_form = first[0].lines if first else ()
        self.text = "\n".join(f"{'> ' * min(line.depth, 9)}{line.text}".rstrip() for line in self._lines).strip()

    @property
    def likeliest_orders(self) -> str:
        """For the umpire to start from, where the side is not known."""
        return "\n".join(self.first_form or [line.text for line in self._lines if not line.depth]).strip()

    def orders(self, wording: Wording) -> Found:
        """The orders that the writer gives himself, or types into our quoted mail. Failing those, any he quotes."""
        own = self._own_words(wording)
        filled = [form for form in self._forms if form.filled]
        answered = next((form for form in self._forms if form.depth or form.under_report), None)
        if on_top := [form for form in filled if not (form.depth or form.under_report)]:
            found = self._in_form(on_top[0], own, wording)
            unsure = [form for form in filled if self._lines[form.start].unsure and not form.under_report]
            if len({digest(form.lines) for form in (*on_top, *unsure)}) > 1:
                two = Refusal("This reply has two forms, filled in differently", "Send just the one that you mean.")
                return found._replace(doubts=(two, *found.doubts))
            return found
        if answered and answered.filled and answered.depth <= 1 and answered.under_report:
            return self._in_form(answered, own, wording)
        if (loose := self._with_no_form(own, wording)).lines:
            return loose
        if unfilled_on_top := [form for form in self._forms if not (form.depth or form.under_report)]:
            return self._in_form(filled[0] if filled else unfilled_on_top[0], own, wording)
        return self._in_form(filled[0], own, wording) if filled else loose

    def _own_words(self, wording: Wording) -> dict[int, str]:
        """By their places. Where our mail is quoted with no mark or heading, it runs from our title to our form."""
        others = {index for form in self._forms for index in range(form.start, form.stop)}
        for form in self._forms:
            if form.under_report and not form.depth:
                others.update(self._report_above(form, wording))
        return {
            index: line.text
            for index, line in enumerate(self._lines)
            if not (line.depth or index in others or _CHAT.fullmatch(line.text))
        }

    def _report_above(self, form: _Form, wording: Wording) -> range:
        top = max((each.stop for each in self._forms if each.stop <= form.start), default=0)
        for index in range(top, form.start):
            text = self._lines[index].text
            if len(text) > 15 and wording.title in essence(text) and wording.is_in_a_report(text):
                return range(index, form.start)
        return range(top, form.start)

    def _in_form(self, form: _Form, own: dict[int, str], wording: Wording) -> Found:
        rest = _before_signature(list(own.values()))
        doubts = list(self._doubts_on_place(form, own, wording))
        if not form.whole:
            doubts.append(Refusal(f"The form has lost its last line, {END}, so some orders may be missing", COPY))
        strays = [text for text in rest if says_same(text) or wording.could_change_an_order(text)]
        strays += _orders_below_signature(own, wording)
        doubts += _strays(
            [*strays, *self._typed_into_quote(wording)], "This reply has orders both in the form and outside it"
        )
        if form.filled:
            doubts += self._doubts_on_lines(form.lines, wording)
        return Found(form.code or self.code, form.lines, True, rest, tuple(doubts))

    def _doubts_on_place(self, form: _Form, own: dict[int, str], wording: Wording) -> Iterator[Refusal]:
        """Whether the form may be from an earlier mail, or be taken back by the words round it."""
        rest = _before_signature(list(own.values()))
        if form.depth > 1 or (form.depth and not form.under_report):
            yield Refusal("The only orders in this reply are quoted from an earlier mail", COPY)
        elif form.under_report:
            if any(map(_UNSAYS_SOMETHING.search, rest)) or not (self._quotes_umpire(wording) or only_greets(rest)):
                yield Refusal("The orders in this reply are quoted, and could be from an earlier mail of yours", COPY)
            else:
                yield from self._doubts_on_words((), rest, form.lines)
        elif form.filled:
            above = [text for index, text in own.items() if index < form.start]
            yield from self._doubts_on_words(above, rest, form.lines)

    def _doubts_on_words(self, above: Sequence[str], rest: Sequence[str], orders: Sequence[str]) -> Iterator[Refusal]:
        """`above` are the lines over the orders."""
        if heading := next(filter(could_bring_in_a_quote, without_headers(above)), None):
            yield Refusal("The orders below this could be quoted from an earlier mail", COPY, place=at_line(heading))
        if unsaid := next(filter(_UNSAYS_THESE.search, rest), None):
            yield Refusal("These words may take the orders back", "Send just what you mean.", place=at_line(unsaid))
        elif changed := next(
            (each for each in rest if _SECOND_THOUGHTS.search(each) or _unsays_one(each, orders)), None
        ):
            yield Refusal("These words may change the orders", "Send just what you mean.", place=at_line(changed))

    def _doubts_on_lines(self, lines: Sequence[str], wording: Wording) -> Iterator[Refusal]:
        if self._letter.struck_out:
            yield Refusal("Some words in this reply are struck out", "Delete any order that you do not mean.")
        in_words = False
        for text in filter(None, map(str.strip, lines)):
            place = f'At "{text[:200]}"'
            if wording.has_field(text):
                in_words = text.casefold().startswith(("message", "phrase"))
            elif in_words and (wording.is_an_event(text) or (ITEM.match(text) and wording.could_be_an_order(text))):
                yield Refusal(
                    "This looks like an order, but it is not under a heading of the form",
                    "Put it under its heading.",
                    place=place,
                )
            if in_words and not text.startswith("#"):
                continue
            if wording.hides_an_order(text):
                advice = "All that follows a # is not read. Put each order on a line of its own."
                yield Refusal("This note has been added to, and may hide an order", advice, place=place)
            elif any(map(wording.is_an_event, re.split(r"(?<=\w)\s*[-\u2013\u2022] ", text.partition("#")[0])[1:])):
                yield Refusal("This looks like two lines run together", "Put each on a line of its own.", place=place)

    def _quotes_umpire(self, wording: Wording) -> bool:
        author = author_quoted(self._lines)
        if not author or author in wording.team:
            return False
        return author == wording.umpire or bool(self._letter.sender)  # the sender's own mail is quoted deeper

    def _typed_into_quote(self, wording: Wording) -> list[str]:
        """Lines like orders in our report as it is quoted, or in what may not be a quote at all."""
        places = {index for index, line in enumerate(self._lines) if line.unsure}
        if form := next((each for each in self._forms if each.under_report and each.depth <= 1), None):
            places.update(each for each in self._report_above(form, wording) if self._lines[each].depth == form.depth)
        places.difference_update(*(range(each.start, each.stop) for each in self._forms))
        texts = [self._lines[index].text for index in sorted(places)]
        texts = [text for text in texts if essence(text) and not text.startswith("(")]
        # A few words may be anywhere in a report, so a line is ours only if it is so together with a neighbour.
        return [
            text
            for above, text, below in zip(["#", *texts], texts, [*texts[1:], "#"], strict=False)
            if wording.could_be_an_order(text)
            and not (wording.is_in_a_report(f"{above} {text}") or wording.is_in_a_report(f"{text} {below}"))
        ]

    def _with_no_form(self, own: dict[int, str], wording: Wording) -> Found:
        texts = list(takewhile(lambda text: text != "--", own.values()))
        loose, rest, first = _sorted_out(texts, wording)
        rest = [text for text in rest if text]
        strays = [text for text in rest if wording.could_change_an_order(text) or wording.names_a_unit(text)]
        strays += [*_orders_below_signature(own, wording), *self._typed_into_quote(wording)]
        if not loose:
            strays = [text for text in strays if wording.could_be_an_order(text)]
            return Found(self.code, tuple(strays), False, tuple(rest), tuple(_strays(strays, "This may be an order")))
        doubts = [
            *self._doubts_on_words(texts[:first], rest, loose),
            *_strays(strays, "This may be an order, but it has not been read as one"),
            *self._doubts_on_lines(loose, wording),
        ]
        return Found(self.code, tuple(loose), False, tuple(rest), tuple(doubts))


def _forms_in(lines: Sequence[Line]) -> Iterator[_Form]:
    receipt_depth, index = None, 0
    while index < len(lines):
        line, start, index = lines[index], index, index + 1
        if not (begun := _BEGIN.match(line.text)):
            receipt_depth = line.depth if _RECEIPT.fullmatch(line.text) else receipt_depth
            continue
        while index < len(lines) and not (_BEGIN.match(lines[index].text) or _END.match(lines[index].text)):
            index += 1
        whole = index < len(lines) and bool(_END.match(lines[index].text))
        if not whole:
            index = next((each for each in range(start, index) if lines[each].depth > line.depth), index)
        body = tuple(each.text for each in lines[start + 1 : index] if not _CHAT.fullmatch(each.text))
        if whole:
            index += 1
        yield _Form(code_in(begun[1]), body, line.depth, receipt_depth == line.depth, whole, start, index)
        receipt_depth = None


def _unsays_one(text: str, orders: Sequence[str]) -> bool:
    """Whether it takes back something that the orders name, as "scrap the Kessa one" does."""
    unsaid = {word.casefold() for said in _UNSAYS_A_PART.finditer(text) for word in said["what"].split()}
    names = (name for line in orders for name in re.findall(r"[^\s,]{3,}", line.partition("#")[0]) if name[0].isupper())
    return bool(unsaid) and any(name.casefold() in unsaid for name in names)


def _before_signature(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, takewhile(lambda text: text != "--", texts)))


def _orders_below_signature(own: dict[int, str], wording: Wording) -> list[str]:
    """A signature may have a line such as "Note: away in March", which is like a field."""
    below = dropwhile(lambda text: text != "--", own.values())
    return [text for text in below if wording.could_be_an_order(text) and not wording.has_field(text)]


def _strays(texts: Sequence[str], cause: str) -> list[Refusal]:
    return [Refusal(cause, COPY, place=at_line(text)) for text in texts[:_MOST_NAMED]]


def only_greets(texts: Sequence[str]) -> bool:
    """Whether each line is a greeting, a name, or a few words that point to the orders."""
    for text in without_headers(texts):
        words = text.split()
        name = len(words) <= 2 and all(word[0].isupper() for word in words) and text[-1] not in ".!?"
        if not (name or (_COURTESY.match(text) and len(words) <= 4) or (_POINTS_DOWN.search(text) and len(words) <= 9)):
            return False
    return True


def _sorted_out(prose: Sequence[str], wording: Wording) -> tuple[list[str], list[str], int]:
    """Orders with no form round them, other words, and how many lines come before the orders.

    Orders start at a field's name or at an event, and go on to the end of their paragraph, or while they look so.
    """
    loose: list[str] = []
    rest: list[str] = []
    first = 0
    within = False  # a paragraph of orders, or one that has so far only a heading
    heading = ""
    for text, following in zip(prose, [*prose[1:], ""], strict=False):
        line = text.strip()
        if not loose:
            first += 1
        if not line:
            within = within and loose[-1].endswith(":")
            continue
        courtesy, in_message = _COURTESY.match(line), heading.startswith("message")
        listed = ITEM.fullmatch(line) or ("," in line and line[-1] not in ",.?!" and not courtesy)
        alone = says_same(line) and (not following.strip() or _COURTESY.match(following))
        if wording.is_an_event(line) and not (within and in_message) and not line.startswith("request: "):
            if not heading.startswith("events"):
                loose.append(heading := "events:")
            within = True
        elif wording.has_field(line):
            heading, within = line.casefold(), True
        else:
            within = bool(alone or (within and not courtesy) or (loose and listed and not in_message))
        (loose if within else rest).append(text)
        within = within and not alone
    return loose, rest, max(first - 1, 0)
