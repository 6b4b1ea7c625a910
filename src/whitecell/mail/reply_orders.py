"""The part of a reply that answers requests: checking it, and sealing it."""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.mail.form_parser import Section, at_line
from whitecell.mail.order_form import digest
from whitecell.mail.reply import Reply
from whitecell.names import match
from whitecell.refusal import Damage, Refusal
from whitecell.umpire.dispatch import carry_out
from whitecell.umpire.log import stored
from whitecell.umpire.log.mail_acts import Replied
from whitecell.umpire.log.stored import Taken, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.sealed_orders import open_request
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.orders import Orders
from whitecell.umpire.verbs.verb import FromFiles

_AS_THEY_STAND = "If you want exactly those orders, send the form again with nothing else filled in."
_MOST_FAULTS = 20  # in the answer to one request


class Answers(NamedTuple):
    """The parts of the form that answer requests, a word on any that were passed over, and any doubt."""

    sections: list[Section]
    remarks: tuple[str, ...] = ()
    doubts: tuple[Refusal, ...] = ()


def answers_in(game: OpenGame, reply: Reply) -> Answers:
    """A part that is left blank counts as an answer only if the step needs one.

    Orders that are left as we sent them count only if nothing else on the form has been filled in.
    """
    filled, code = reply.filled, reply.found.code
    needed = [each.id for each in game.stage.requests if each.side == reply.side and each.needed]
    sections = [each for each in filled.sections if not _is_blank(each, game) or match(each.request, needed)]
    if not (sections and reply.found.in_form and code and digest(filled.orders).startswith(code.orders)):
        return Answers(sections)
    sealed = any(game.ledger.get(stored.ORDERS, side_key(reply.side, each.request)) for each in sections)
    if filled.same:
        return Answers([])
    if filled.events or any(filled.message) or any(filled.phrase):
        if sealed:
            return Answers(
                [], ("You left the form's orders unchanged, so the orders that you sent before still stand.",)
            )
        if needed:
            return Answers(
                [], (f"You left the form's orders unchanged, so no orders have been taken. {_AS_THEY_STAND}",)
            )
        if any(line.startswith("  - ") for each in sections for line in each.lines):
            return Answers([])  # a list of units that need not be sent shows only how they stand
        doubt = Refusal(
            "This answer was already in the form when it was sent to you", "If you mean it, tell the umpire."
        )
        doubt.place = at_line(next(iter(sections[0].lines), sections[0].request))
    elif not digest(reply.found.lines).startswith(code.blank):
        doubt = Refusal("Only the form's notes have been changed", "All that follows a # is a note, and is not read.")
    elif sealed:
        doubt = Refusal("This form is not filled in, and you have sent orders already", "Your earlier orders stand.")
    else:
        return Answers(sections)
    return Answers(sections, doubts=(doubt,))


def _is_blank(section: Section, game: OpenGame) -> bool:
    """Whether nothing is filled in, or a required field is left blank whatever stands beside it."""
    try:
        fields = section.source().fields
    except Refusal:
        return False
    every = (field for model in game.play.orders.values() for field in model.model_fields.items())
    required = [name for name, field in every if field.is_required()]
    return not any(fields.values()) or any(not value and match(name, required) for name, value in fields.items())


def faults_in_orders(transaction: Transaction, reply: Reply, sections: list[Section]) -> Iterator[Refusal]:
    """The rules stop at the first fault, so each faulty row is taken out in turn, and the rest are tried again."""
    if reply.filled.same and sections:
        yield Refusal("This reply has both new orders and the word same", "Send one or the other.")
    elif reply.filled.same and (fault := _fault_in(transaction, None)):
        yield fault
    for section in sections:
        left = Section(section.request, list(section.lines))
        for tries in range(_MOST_FAULTS):
            if (fault := _fault_in(transaction, left)) is None:
                break
            rows = [line for line in left.lines if line.startswith("  - ") and at_line(line) == fault.place]
            if rows or not tries:
                yield fault
            if not rows:
                break
            start = left.lines.index(rows[0])
            del left.lines[start]
            while start < len(left.lines) and left.lines[start].startswith("    "):
                del left.lines[start]


def _fault_in(transaction: Transaction, section: Section | None) -> Refusal | None:
    """With no section, the orders are the same as last time."""
    try:
        with (section or Section()).blamed():
            _verb_for(section).try_out(transaction.game, transaction.rights)
    except Damage:
        raise
    except Refusal as refusal:
        return refusal
    return None


def _verb_for(section: Section | None) -> Orders:
    if section is None:
        return Orders(same=True)
    return Orders(fields=FromFiles(section.source()), request=section.request)


def doubts_on_orders(transaction: Transaction, reply: Reply, sections: list[Section]) -> Iterator[Refusal]:
    """Whether these orders would take the place of newer ones."""
    if not (sections or reply.filled.same):
        return
    written, earlier = reply.question.written, _earlier(transaction, reply)
    before = earlier.get(_key(reply, sections))
    if before and _stands(transaction.known, reply.side, before):
        return
    if before and not (written and before.written and written > before.written):
        yield Refusal("These very orders have been taken before", "If you mean them again, tell the umpire.")
    elif written and any(each.written and each.written > written for each in earlier.values()):
        yield Refusal("Orders from a later reply have already been taken", "If you mean these, send them again.")


def overtaken(transaction: Transaction, reply: Reply, sections: list[Section]) -> bool:
    """Whether other orders have been taken by mail since the umpire was asked about these."""
    earlier = _earlier(transaction, reply)
    before = earlier.get(_key(reply, sections))
    if not (sections or reply.filled.same) or (before and _stands(transaction.known, reply.side, before)):
        return False
    return any(each.entry > reply.question.asked for each in earlier.values())


def seal_orders(transaction: Transaction, reply: Reply, sections: list[Section]) -> list[str]:
    """Gives their read-backs. Orders that stand already are not sealed again."""
    if not (sections or reply.filled.same):
        return []
    key, written = _key(reply, sections), reply.question.written
    before = _earlier(transaction, reply).get(key)
    if before and _stands(transaction.known, reply.side, before):
        taken = Taken(max(filter(None, [written, before.written]), default=None), before.read_back, before.entry)
    else:
        words = [_seal(transaction, each) for each in sections] or [_seal(transaction, None)]
        taken = Taken(written, "\n".join(words), transaction.entries[-1].number)
    if taken != before:
        transaction.log(Replied(key=key, taken=taken), (reply.side,))
    if not transaction.game.charter.referee:
        return ["Orders: sealed."]  # the players may share the screen
    return [f"Orders for {words}" for words in taken.read_back.split("\n")]


def _seal(transaction: Transaction, section: Section | None) -> str:
    with (section or Section()).blamed():
        carry_out(transaction, orders := _verb_for(section))
    request = open_request(transaction.known, transaction.rights.own_side(), orders.request)
    return f"{request.id}: {transaction.read_back}"


def _key(reply: Reply, sections: list[Section]) -> str:
    lines = (line for section in sections for line in section.orders)
    return reply.key("orders", [*(each.request for each in sections), *lines])


def _earlier(transaction: Transaction, reply: Reply) -> dict[str, Taken]:
    first = side_key(reply.side, "orders")
    return transaction.game.ledger.between(stored.TAKEN, first, f"{first}~")


def _stands(known: OpenGame, side: str, taken: Taken) -> bool:
    own = (each for each in known.ledger.all(stored.ORDERS).values() if each.request.side == side)
    return set(taken.read_back.split("\n")) <= {f"{each.request.id}: {each.read_back}" for each in own}
