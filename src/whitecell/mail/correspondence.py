"""Play by mail, for programs and fronts: what is to go out to each side, and taking what comes back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike

from whitecell.mail import replies
from whitecell.mail.letters import Letter, in_order_written, read_letter
from whitecell.mail.packets import Packet, packet_for
from whitecell.mail.received import Question, Received
from whitecell.mail.reply import Reply, question_on, reply_as_edited, reply_in, side_of
from whitecell.mail.reply_parser import ReplyParser
from whitecell.refusal import Damage, Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.mail_acts import Mailed
from whitecell.umpire.rights import Who
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.address import Address


class Postbag:
    """The mail of whoever runs a game. Each reply is taken from the seat of the side that wrote it."""

    def __init__(self, path: str | PathLike[str] | Seat) -> None:
        self._seat = path if isinstance(path, Seat) else Seat.at_file(path)
        self.path = self._seat.path
        if self._seat.rights.solo:
            raise Refusal("A game that you play alone has no mail", "Read your reports in the game itself.")
        if isinstance(path, Seat):
            path.rights.require(Who.UMPIRE)

    def address(self, addresses: str, side: str | None = None) -> str:
        """Keep a side's addresses or, with no side, the one that reports come from. They are read back."""
        return Seat.at_file(self.path, side).do(Address(addresses=addresses)).read_back

    def packets(
        self, sides: str | Sequence[str] = (), *, again: bool = False, since: int | None = None
    ) -> tuple[Packet, ...]:
        """For each side that has any, the reports that have not gone out. Nothing is changed.

        `again` adds those of its last mail, and `since` takes all after that number. Until the end, a side that
        Whitecell plays has mail only if it is named.
        """
        with self._seat.reading() as (game, rights):
            if not (sides or rights.umpire):
                remedy = Remedy("Name one side", fields={"side": None})
                raise Refusal(
                    "Every side's mail would show sealed orders, and this game has no referee", remedies=[remedy]
                )
            people = [side for side in game.stage.sides if game.ended or side not in game.automatic]
            named = game.sides_named(sides) or people
            return tuple(filter(None, (packet_for(game, side, again, since) for side in named)))

    def mark_sent(self, packets: Sequence[Packet]) -> None:
        """Note that these have gone out, so that the next packets start after them."""
        with self._seat.writing() as transaction:
            gone = transaction.game.ledger.all(stored.MAILINGS)
            new = (each for each in packets if each.side not in gone or each.mailing.last > gone[each.side].last)
            mailings, ledger = {each.side: each.mailing for each in new}, transaction.game.ledger
            summaries = {each.side: each.contents for each in packets if not ledger.get(stored.SUMMARIES, each.key)}
            if mailings or summaries:
                transaction.log(Mailed(mailings=mailings, summaries=summaries))

    def take(
        self,
        mails: Sequence[str | PathLike[str] | Letter],
        *,
        side: str | None = None,
        anyway: bool = False,
        edited: str | None = None,
    ) -> tuple[Received, ...]:
        """Take replies in the order in which they were written. `edited` is taken in place of one reply's orders.

        Their phrases go in first, since the first event of any of them would close the dice to the rest.
        """
        letters = in_order_written(each if isinstance(each, Letter) else read_letter(each) for each in mails)
        if edited is not None and len(letters) != 1:
            raise Refusal("Edited orders stand for one reply", "Give only the reply that you have edited.")
        with self._seat.reading() as (game, _):
            game.require_playing()
            side = game.side_named(side) if side else None
        phrases = [self._phrase(letter, side, anyway) if len(letters) > 1 else () for letter in letters]
        taken = [self._take(self._read(letter, side, edited), anyway or edited is not None) for letter in letters]
        return tuple(
            replace(each, read_back=phrase) if each.faults and not each.read_back else each
            for each, phrase in zip(taken, phrases, strict=True)
        )

    def settle(self, question: Question, text: str | None = None, *, side: str | None = None) -> Received:
        """Take what a question proposes, or else this text. `side` says whose it is, if that was not known."""
        text = question.proposed if text is None else text
        with self._seat.reading() as (game, _):
            game.require_playing()
            if not question.side:
                question = replace(question, side=game.side_named(side) if side else "", form="")
            try:
                question = replace(question, side=question.side or side_of(game, question, None))
                reply: Reply | Received = reply_as_edited(game, question, text)
            except Refusal as refusal:
                reply = _refused(replace(question, proposed=text), refusal)
        return self._take(reply, anyway=True)

    def _read(self, letter: Letter, side: str | None, edited: str | None = None) -> Reply | Received:
        parser = ReplyParser(letter)
        with self._seat.reading() as (game, _):
            question = question_on(game, letter, parser)
            try:
                question = replace(question, side=side_of(game, question, side))
                if edited is None:
                    return reply_in(game, letter, parser, question)
                return reply_as_edited(game, question, edited)
            except Refusal as refusal:
                return _refused(replace(question, proposed=edited or parser.likeliest_orders), refusal)

    def _phrase(self, letter: Letter, side: str | None, anyway: bool) -> tuple[str, ...]:
        reply = self._read(letter, side)
        if isinstance(reply, Reply) and (anyway or not reply.found.doubts):
            with suppress(Refusal), Seat.of_side(self.path, reply.side).writing() as transaction:
                return replies.take_phrase(transaction, reply)
        return ()

    def _take(self, reply: Reply | Received, anyway: bool) -> Received:
        """With no referee there is no question, since it would show sealed orders."""
        received = self._received(reply, anyway) if isinstance(reply, Reply) else reply
        return received if self._seat.rights.referee else replace(received, question=None)

    def _received(self, reply: Reply, anyway: bool) -> Received:
        with suppress(_Declined), Seat.of_side(self.path, reply.side).writing() as transaction:
            try:
                received = replies.take(transaction, reply, anyway=anyway)
            except Refusal as refusal:
                received = _refused(replace(reply.question, proposed=reply.filled.written_out()), refusal)
                raise _Declined from None
        return received


class _Declined(Exception):
    """Undoes a reply's transaction. A fault of the game file is not the writer's, and is raised as it is."""


def _refused(question: Question, refusal: Refusal) -> Received:
    if isinstance(refusal, Damage):
        raise refusal
    return replies.refused(question, [refusal])
