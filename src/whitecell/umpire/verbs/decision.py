"""What the verbs that decide something share. With no referee, a decision is a proposal until every side agrees."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import Field

from whitecell.engine.working import EVERYONE, Audience
from whitecell.files.validation import free_text, plain
from whitecell.names import listed
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Act, Decision, kind_of_act, written
from whitecell.umpire.log.entry import Entry, line_of_play, lines_of
from whitecell.umpire.log.stored import Json, Proposal
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.sealed_orders import check_again
from whitecell.umpire.reports.issuing import watching
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.verb import Verb, fingerprint

NO_MOVE = "none"


class Correction(Verb):
    """A decision that changes what has happened."""

    reason: str | None = Field(None, description="the reason, which goes in the log")
    tell: tuple[str, ...] = Field((), description="a side that is told the reason, or all; by default no side is told")


class Reasoned(Correction):
    reason: str = Field(description="the reason, which goes in the log")


class Propose(Act):
    kind = "propose"
    text: str
    act: Json

    def apply(self, game: OpenGame) -> None:
        game.require_playing()
        if standing := game.ledger.get(stored.PROPOSAL):
            remedies = [Remedy("Agree to it", "agree"), Remedy("Or decline it", "agree", {"agrees": False})]
            raise Refusal(f"There is already a proposal to {standing.text.removesuffix('.')}", remedies=remedies)
        number = (game.ledger.get(stored.MARKS, "proposals") or 0) + 1
        game.ledger.put(stored.MARKS, number, "proposals")
        game.ledger.put(stored.PROPOSAL, Proposal(number, self.text, self.act, game.by))
        game.tell(f"Proposal {number}, from {listed(game.by)}: {self.text}", EVERYONE)


def decide(transaction: Transaction, act: Decision, why: Correction | None = None) -> None:
    """Do what the umpire decides. With no referee, do it if every side consents, and otherwise propose it."""
    game = transaction.game
    reason = plain(free_text(why.reason, "reason")) if why and why.reason is not None else ""
    told = game.sides_named(why.tell if why else ())
    audience = EVERYONE if told == game.stage.sides else Audience(told)
    act = act.model_copy(update={"reason": reason, "audience": audience})
    if game.charter.referee:
        transaction.log(act)
    elif game.all_agree(by := transaction.consenting("who asks for this")):
        transaction.log(act, by)
    else:
        text = f"{act.describe(game)}. Reason: {reason}" if reason else f"{act.describe(game)}."
        transaction.log(Propose(text=text, act=written(act)), by)


def last_move_seen(game: OpenGame) -> str:
    """The premise of a decision about the last move. It shows only what whoever decides can read in the log."""
    for entry in line_of_play(game.store):
        if entry.number == 1 or entry.unasked or not _moves_play(entry):
            continue
        if game.unlocked:
            return fingerprint(entry.number)
        seen = [line for line in lines_of(entry.rolls, entry.notices) if game.is_open_to_players(line.audience)]
        if game.charter.solo:
            return fingerprint(entry.time, seen, entry.read_back)
        if seen:
            return fingerprint(entry.time, seen)
    return NO_MOVE


def _moves_play(entry: Entry) -> bool:
    return kind_of_act(entry.kind).moves_play or stored.LAST_RUN.name in entry.changes


@contextmanager
def changing_play(game: OpenGame) -> Iterator[None]:
    """A side whose picture changes gets a report, and sealed orders that are no longer legal are handed back."""
    game.require_settled()
    with watching(game):
        yield
        check_again(game)
