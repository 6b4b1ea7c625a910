"""Carrying out a request within a transaction, for a seat or for a reply by mail."""

from whitecell.refusal import Forbidden, OutOfDate
from whitecell.umpire.log import stored
from whitecell.umpire.log.entry import entry_at
from whitecell.umpire.play.automatic_sides import answer_changes
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.end import end_if_finished
from whitecell.umpire.verbs.resolve import resolve_if_all_in
from whitecell.umpire.verbs.verb import Verb


def carry_out(transaction: Transaction, verb: Verb) -> bool:
    """Do a request, if its sender may. False if it had been done before. One that is out of date is refused."""
    rights = transaction.rights
    rights.require(verb.who)
    if rights.solo and verb.needs_company:
        raise Forbidden("That is for a game with other players", "You are playing this one alone.")
    if rights.side:
        transaction.game.side_named(rights.side)
    transaction.read_back, transaction.request = "", verb.key(rights)
    if earlier := transaction.game.ledger.get(stored.REQUESTS, transaction.request):
        read_back, transaction.request = entry_at(transaction.game.store, earlier).read_back, ""
        verb.repeated(transaction.known, rights, read_back)
        transaction.read_back = "" if rights.shared else read_back
        return False
    if verb.seen and (changed := verb.what_has_changed(transaction.known, rights)):
        raise OutOfDate(changed, "Nothing has been done. Check this, and send it again if it still holds.")
    verb.carry_out(transaction)
    return True


def follow_up(transaction: Transaction) -> None:
    """Do whatever was only waiting for the requests that have just been carried out."""
    resolve_if_all_in(transaction)
    transaction.end_waits()
    answer_changes(transaction)
    end_if_finished(transaction)
