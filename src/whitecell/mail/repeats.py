"""Telling a new request from one that has been taken already.

A new mail is a new request. The same mail passed in twice is not, and nor is the corrected resend of a reply that
was partly taken. Where that cannot be told, the umpire is asked.
"""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from whitecell.mail.order_form import step_of
from whitecell.mail.reply import PASTED, Reply
from whitecell.umpire.log import stored
from whitecell.umpire.log.entry import entry_at, line_of_play
from whitecell.umpire.log.mail_acts import LinesTaken
from whitecell.umpire.log.stored import PartlyTaken, Taken, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.waiting import EndWait, Wait
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.take_back import TakeBack


class Earlier(NamedTuple):
    """A line like this one that has been taken, and whether it is `certain` that they are the same request."""

    taken: Taken
    certain: bool


class Repeats:
    """What has been taken of a side's events and messages, as one reply finds it and leaves it."""

    def __init__(self, transaction: Transaction, reply: Reply) -> None:
        self._transaction, self._reply, self._question = transaction, reply, reply.question
        self._step = step_of(transaction.known, reply.side)
        first = side_key(reply.side, "")
        self._partly = transaction.game.ledger.between(stored.PARTLY_TAKEN, first, f"{first}~")
        self._lines: dict[str, Taken] = {}

    def earlier(self, line: str, undated_key: str) -> Earlier | None:
        """`line` is a hash of what it asks for. A game of format 1 keeps such a line under `undated_key`."""
        game, first = self._transaction.game, side_key(self._reply.side, line)
        found = []
        for taken in game.ledger.between(stored.TAKEN_LINES, first, f"{first}~").values():
            if (earlier := self._compared(taken)) and _has_effect(game, taken.entry):
                found.append(earlier)
        if undated := game.ledger.get(stored.TAKEN, undated_key):
            found.append(Earlier(undated, certain=False))
        return max(found, key=lambda each: each.certain, default=None)

    def _compared(self, taken: Taken) -> Earlier | None:
        question = self._question
        pasted = question.mail.startswith(PASTED) or taken.mail.startswith(PASTED)
        if taken.mail == question.mail or (pasted and taken.entry > question.asked):
            return Earlier(taken, certain=True)
        if partly := self._partly.get(side_key(question.side, taken.mail)):
            same_step = partly.step == self._step
            if same_step or not partly.mended:
                return Earlier(taken, certain=same_step and not partly.mended)
        other_form = taken.form and question.form and taken.form != question.form
        return Earlier(taken, certain=False) if pasted and not other_form else None

    def keep(self, line: str, read_back: str, entry: int) -> None:
        question = self._question
        key = side_key(question.side, f"{line} {question.mail}")
        self._lines[key] = Taken(None, read_back, entry, question.mail, question.form)

    def log(self, *, whole: bool) -> None:
        """A reply whose events are all taken mends any that were left in part."""
        ledger, own = self._transaction.game.ledger, side_key(self._question.side, self._question.mail)
        lines = {key: each for key, each in self._lines.items() if ledger.get(stored.TAKEN_LINES, key) != each}
        replies = {}
        if not whole and lines:
            replies = {own: PartlyTaken(self._step, mended=False)}
        elif whole and self._reply.filled.events:
            replies = {key: replace(each, mended=True) for key, each in self._partly.items() if not each.mended}
        if lines or replies:
            self._transaction.log(LinesTaken(lines=lines, replies=replies), (self._question.side,))


def _has_effect(game: OpenGame, number: int) -> bool:
    """False of an event that was dropped while it waited, set aside by a rewind, or called off for want of dice."""
    entry = entry_at(game.store, number)
    if entry.kind == Wait.kind:
        key = f"{number:09}"
        if game.ledger.get(stored.WAITING, key):
            return True
        later = (entry_at(game.store, each) for each in range(number + 1, game.number))
        ended = next((each for each in later if each.kind == EndWait.kind and each.act["key"] == key), None)
        return bool(ended and not ended.act["fault"] and _has_effect(game, ended.number - 1))
    if "run" not in entry.act:
        return True  # a message, which no rewind takes back
    since = list(takewhile(lambda each: each.number >= number, line_of_play(game.store)))[::-1]
    if not since or since[0].number != number:
        return False
    own = takewhile(lambda each: "run" not in each.act, since[1:])
    return not any(each.kind == TakeBack.kind and each.changes.get(stored.HALF_DONE.name) == {"": None} for each in own)
