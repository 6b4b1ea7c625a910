"""Taking a side's reply by mail: all of it or, if any part is at fault, none."""

from contextlib import suppress
from typing import NamedTuple

from whitecell.files.letters import Letter
from whitecell.names import fold, match
from whitecell.refusal import Refusal
from whitecell.umpire import dispatch, shelves
from whitecell.umpire.acts.mail import Replied
from whitecell.umpire.command import Command
from whitecell.umpire.finding import Doubt, Found, orders_in
from whitecell.umpire.form_reading import Filled, Section, at_line, event_in, is_field, read_form
from whitecell.umpire.order_form import digest, seal_of, step_of
from whitecell.umpire.shelves import side_key
from whitecell.umpire.sitting import Sitting

_LATEST = "Use the form in your latest report."


class Reply(NamedTuple):
    side: str
    letter: Letter
    found: Found
    filled: Filled

    @property
    def digest(self) -> str:
        return digest([str(self.found.code), *self.found.lines])[:32]


def reply_in(sitting: Sitting, letter: Letter, side: str | None, *, anyway: bool) -> Reply:
    """Until the side is settled, a refusal holds nothing from the game."""
    sitting.require_playing()
    found = orders_in(letter, lambda name: is_field(name, sitting.play), anyway=anyway)
    filled, given = read_form(found.lines, sitting.play), side and sitting.side_named(side)
    if found.code:
        sealed = (each for each in sitting.stage.sides if seal_of(sitting, each, found.code.report) == found.code.seal)
        if (side := next(sealed, None)) is None:
            raise Refusal("This form is from another game, or its first line has been changed", _LATEST)
    elif (side := given) is None:
        advice = "Reply to your report, keeping its form's first line. Or the umpire can say whose it is, with --side."
        raise Refusal("This reply does not show which side it is from", advice)
    books = sitting.ledger.all(shelves.ADDRESSES)
    senders = [each for each, known in books.items() if each and letter.sender.casefold() in map(str.casefold, known)]
    if any(not match(each, [side]) for each in filter(None, [given, filled.side, *senders])):
        raise Refusal("This reply is from one side, and its form is for another", _LATEST)
    return Reply(side, letter, found, filled)


def take_phrase(command: Command, reply: Reply) -> str:
    """One that comes too late is no reason to refuse the orders that come with it."""
    if not (phrase := reply.filled.phrase):
        return ""
    if command.now.ledger.get(shelves.PHRASES, reply.side) != " ".join(phrase.split()):
        with suppress(Refusal):
            command.phrase(reply.side, phrase)
    if taken := command.now.ledger.get(shelves.PHRASES, reply.side):
        return f"Phrase for the dice: {taken}"
    return "Your phrase came too late: the dice are in use."


def take(command: Command, reply: Reply, *, anyway: bool) -> tuple[str, ...]:
    """What was understood, in words for the side."""
    now, side, filled = command.now, reply.side, reply.filled
    sections = [each for each in filled.sections if _answers(now, side, each)]
    message = "\n".join(filled.message).strip()
    if not (sections or reply.found.same or filled.events or message or filled.phrase):
        raise Refusal("The form in this reply orders nothing", "A line that starts with # is only a note.")
    if not anyway:
        _require_new(now, reply, sections)
    command.do(Replied(digest=reply.digest, written=reply.letter.written), (side,))
    said = [take_phrase(command, reply)]
    if reply.found.same:
        said.append(f"Orders: {command.orders(None, side, '', same=True).read_back}")
    for section in sections:
        with section.blamed():
            sent = command.orders(section.source(), side, section.request)
        said.append(f"Orders ({sent.request.id}): {sent.read_back}")
    said += [_happen(command, side, text) for text in filled.events]
    if message:
        command.message(message, side, ())
        said.append(f"Message: {message}")
    command.resolve_if_all_in()
    return tuple(filter(None, said))


def _answers(sitting: Sitting, side: str, section: Section) -> bool:
    """A part of the form that is left blank is an answer only if the step cannot do without one."""
    needed = [each.id for each in sitting.stage.requests if each.side == side and each.needed]
    with section.blamed():
        return any(section.source().fields.values()) or bool(match(section.request, needed))


def _happen(command: Command, side: str, text: str) -> str:
    before = dispatch.mailbox(command.now, side).reports
    try:
        command.event(*event_in(text, command.now.play), side)
    except Refusal as refusal:
        refusal.place = at_line(text)
        raise
    box = dispatch.mailbox(command.now, side)  # what it has sent passes to its next report, if it has had one since
    return (box.sent if box.reports == before else dispatch.numbered(command.now, side, None).sent)[-1]


def _require_new(sitting: Sitting, reply: Reply, sections: list[Section]) -> None:
    side, code, written = reply.side, reply.found.code, reply.letter.written
    ordering = bool(sections or reply.found.same)
    if code and (issue := sitting.ledger.get(shelves.ISSUES, side_key(side, code.report))) and issue.withdrawn:
        raise Doubt(f"This form came with report {code.report}, which has been withdrawn", _LATEST)
    timeless = set(map(fold, sitting.play.timeless_events))
    timed = any(fold("".join(text.split()[:1]).strip(":,")) not in timeless for text in reply.filled.events)
    timed = timed or reply.found.same or not all(each.request for each in sections)  # a request's id has its own check
    if code and timed and code.step != step_of(sitting, side):
        raise Doubt(f"This form came with report {code.report}, and play has moved on since", _LATEST)
    taken = sitting.ledger.between(shelves.TAKEN, side_key(side, ""), side_key(side, "~"))
    if code and side_key(side, reply.digest) in taken:
        raise Doubt("These very orders have been taken before", "If you mean them again, tell the umpire.")
    if ordering and written and any(each.written and each.written > written for each in taken.values()):
        raise Doubt("A later reply has already been taken", "If you mean this one, send it again.")
