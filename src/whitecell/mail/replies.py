"""Taking a side's reply by mail."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from whitecell.files.validation import free_text, plain
from whitecell.mail.form_parser import Filled, Section, at_line, event_named
from whitecell.mail.order_form import digest, examples_for, step_of
from whitecell.mail.received import Question, Received
from whitecell.mail.repeats import Repeats
from whitecell.mail.reply import LATEST, Reply
from whitecell.mail.reply_events import doubts_on_events, enter_events, event_lines, faults_in_events
from whitecell.mail.reply_orders import answers_in, doubts_on_orders, faults_in_orders, overtaken, seal_orders
from whitecell.mail.reply_parser import COPY
from whitecell.refusal import Refusal
from whitecell.umpire.dispatch import carry_out, follow_up
from whitecell.umpire.log import stored
from whitecell.umpire.log.stored import side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.message import Message
from whitecell.umpire.verbs.phrase import Phrase, phrase_read_back, phrase_sent_by
from whitecell.umpire.verbs.verb import fingerprint


def take_phrase(transaction: Transaction, reply: Reply) -> tuple[str, ...]:
    """One that comes too late is no reason to refuse the orders that come with it."""
    if not (phrase := plain(" ".join(reply.filled.phrase))):
        return ()
    if phrase_sent_by(transaction.game, reply.side) != phrase:
        with suppress(Refusal):
            carry_out(transaction, Phrase(text=phrase))
    if phrase_sent_by(transaction.game, reply.side) != phrase:
        return ("Your phrase came too late: the dice are in use.",)
    return (phrase_read_back(transaction.game, reply.side, phrase),)


def take(transaction: Transaction, reply: Reply, *, anyway: bool) -> Received:
    """A doubt, or a fault in anything but an event, leaves nothing taken. So does a refusal that is raised."""
    known, repeats = transaction.known, Repeats(transaction, reply)
    answers, events = answers_in(known, reply), event_lines(known, reply, repeats)
    filled = replace(reply.filled, sections=answers.sections)
    faults = [*_faults_in_form(known, reply, filled), *faults_in_orders(transaction, reply, answers.sections)]
    doubts = [*reply.found.doubts, *_out_of_date(known, reply), *answers.doubts]
    doubts += [*doubts_on_orders(transaction, reply, answers.sections), *doubts_on_events(events)]
    notes = reply.notes
    if reply.edited:
        doubts = list(_changes_since_asked(transaction, reply, answers.sections))
    elif anyway:
        notes += tuple(f"Taken anyway. {_without_advice(each)}" for each in doubts)
        doubts = []
    question = replace(reply.question, step=step_of(known, reply.side))
    if faults or doubts:
        question = replace(question, proposed=filled.written_out(), asked=known.follows if doubts else question.asked)
        faulty = {fault.place for fault in faults} - {""}
        every = [*(each for each in doubts if each.place not in faulty), *faults]
        every += faults_in_events(transaction, reply, events)
        return replace(refused(question, every), doubtful=bool(doubts and not faults), notes=reply.notes)
    said = [*take_phrase(transaction, reply), *answers.remarks, *seal_orders(transaction, reply, answers.sections)]
    said += _take_message(transaction, reply, repeats)
    entered = enter_events(transaction, reply, events, repeats)
    repeats.log(whole=not entered.left)
    follow_up(transaction)
    done = (*reply.question.done, *entered.done)
    question = replace(question, proposed=Filled(events=entered.left).written_out(), done=done)
    received = replace(refused(question, entered.faults), question=question if entered.left else None)
    return replace(received, read_back=(*said, *entered.read_back), notes=(*notes, *entered.notes))


def refused(question: Question, faults: Sequence[Refusal]) -> Received:
    """Advice that several faults share is given once, after the last of them."""
    said = []
    for place, fault in enumerate(faults, 1):
        given_later = fault.advice == COPY and any(each.advice == COPY for each in faults[place:])
        said.append(_without_advice(fault) if given_later else fault.explanation)
    return Received(question.name, question.side, faults=tuple(said), sender=question.sender, question=question)


def _without_advice(fault: Refusal) -> str:
    return fault.explanation.removesuffix(fault.advice).strip()


def _changes_since_asked(transaction: Transaction, reply: Reply, sections: list[Section]) -> Iterator[Refusal]:
    """The umpire's word is for the game as it stood when he was asked."""
    known, step = transaction.known, reply.question.step
    if overtaken(transaction, reply, sections):
        yield Refusal(
            "Other orders have been taken since the umpire was asked about these", "Your earlier orders stand."
        )
    elif step and step != step_of(known, reply.side) and _is_for_one_step(known, reply.filled):
        yield Refusal("Play has moved on since the umpire was asked about this", LATEST)


def _is_for_one_step(game: OpenGame, filled: Filled) -> bool:
    """An answer that names its request is not counted, since that name has a check of its own."""
    names = filter(None, (event_named(text, game.play) for text in filled.events if not game.play.is_answer_line(text)))
    timed = any(name not in game.play.timeless_events for name in names)
    return timed or filled.same or not all(each.request for each in filled.sections)


def _out_of_date(game: OpenGame, reply: Reply) -> Iterator[Refusal]:
    if (code := reply.found.code) is None:
        return
    if (issue := game.ledger.get(stored.ISSUES, side_key(reply.side, code.report))) and issue.withdrawn:
        yield Refusal(f"This form came with report {code.report}, which has been withdrawn", LATEST)
    elif _is_for_one_step(game, reply.filled) and code.step != step_of(game, reply.side):
        yield Refusal(f"This form came with report {code.report}, and play has moved on since", LATEST)


def _faults_in_form(game: OpenGame, reply: Reply, filled: Filled) -> Iterator[Refusal]:
    """An example that has been changed was meant as an order. An old form's examples may be out of date."""
    code, ours = reply.found.code, examples_for(game, reply.side)
    current = code is None or code.step == step_of(game, reply.side)
    changed = [
        text for text in filled.examples if digest([text]) not in ours and (current or event_named(text, game.play))
    ]
    changed = [text for text in changed if not game.play.is_answer_line(text)]
    for text in changed:
        advice = "Take the # off if it is an order, or else delete the line."
        yield Refusal("This line has been changed, but its # makes it a note", advice, place=at_line(f"# {text}"))
    for text in filled.unread:
        advice = "Each order goes under its heading, as in the form. Put # before a line that is only a note."
        yield Refusal("This line is not understood", advice, place=at_line(text))
    for what, lines in (("phrase", filled.phrase), ("message", filled.message)):
        try:
            if plain(" ".join(lines)):
                free_text("\n".join(lines), what)
        except Refusal as refusal:
            yield refusal
    if not (reply.found.lines or reply.edited):
        yield Refusal("No orders can be found in this reply", COPY)
    elif not (changed or filled.written_out()):
        yield Refusal("The form in this reply orders nothing", "Write each order on a line under its heading.")


def _take_message(transaction: Transaction, reply: Reply, repeats: Repeats) -> list[str]:
    """The umpire is not asked about one that may be a repeat, since he has read its words either way."""
    if not (message := "\n".join(reply.filled.message).strip()):
        return []
    line = fingerprint(plain(message), reply.origin)
    if earlier := repeats.earlier(line, reply.key("message", [plain(message).encode().hex()])):
        if earlier.taken.entry:
            repeats.keep(line, earlier.taken.read_back, earlier.taken.entry)
        return [earlier.taken.read_back or f"Message: {message}"]
    carry_out(transaction, Message(text=message))
    repeats.keep(line, transaction.read_back, transaction.entries[-1].number)
    return [transaction.read_back]
