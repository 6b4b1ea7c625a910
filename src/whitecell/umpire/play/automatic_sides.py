"""Whitecell as the player of a side. It reads only that side's view, and what it sends is checked like anyone's."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from whitecell.engine import keyed
from whitecell.engine.automatic import MOST_ROUNDS, Choice, Knowledge, chance_for, events_chosen, name_of_event
from whitecell.engine.play import Request
from whitecell.refusal import Damage, Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.log.entry import line_of_play
from whitecell.umpire.log.stored import Run, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.deadlines import standing_orders
from whitecell.umpire.play.sealed_orders import checked, open_request, ready_to_choose
from whitecell.umpire.play.sides_acts import EnterEvent, SealOrders
from whitecell.umpire.reports.issuing import last_entry_known
from whitecell.umpire.reports.known import game_after, known_to
from whitecell.umpire.transaction import Transaction

_WORTH_ANSWERING = (stored.STATE.name, stored.DRAFTS.shelf.name, stored.AUTOMATIC.name)


def choose_once(transaction: Transaction, side: str, request_id: str = "") -> str:
    """Do for a side whatever Whitecell would do now, and say what that was and why."""
    player = transaction.game.supplement.automatic()
    transaction.game.require_playing()
    if request_id or not (player.enters_events or _requests_of(transaction.game, side)):
        request_id = open_request(known_to(transaction.game, side), side, request_id).id
    told = list(_enter_events(transaction, side, unasked=False))
    for request in _requests_of(transaction.game, side):
        if request_id in ("", request.id) and (choice := player.orders(_knowledge(transaction, side), request)):
            transaction.send(_sealing(request, choice, unasked=False), side)
            told.append(f"{transaction.read_back} {choice.why}")
    return " ".join(told) or f"Whitecell would do nothing more for {side} just now."


def answer_changes(transaction: Transaction) -> None:
    """Let the automatic sides answer what has just happened, or the reports that have just reached them."""
    if any(shelf.startswith(_WORTH_ANSWERING) for entry in transaction.entries for shelf in entry.changes):
        enter_automatic_events(transaction)


def enter_automatic_events(transaction: Transaction) -> None:
    read_back, request = transaction.read_back, transaction.request
    transaction.request = ""
    for _ in range(MOST_ROUNDS):
        entries = len(transaction.entries)
        for side in transaction.game.automatic:
            if side in ready_to_choose(game := transaction.game) and not (game.ended or game.half_done):
                list(_enter_events(transaction, side, unasked=True))
        if len(transaction.entries) == entries:
            break
    transaction.read_back, transaction.request = read_back, request  # these are the sender's, and must hold no secret


def seal_automatic_orders(transaction: Transaction) -> None:
    """Just before a step. Orders that a person has given for an automatic side stand."""
    game, read_back, key = transaction.game, transaction.read_back, transaction.request
    transaction.request, choosing = "", ready_to_choose(game)
    for request in (each for each in game.stage.requests if each.side in choosing):
        sent = game.ledger.get(stored.ORDERS, side_key(request.side, request.id))
        if (sent is None or sent.why) and (choice := _legal_choice(transaction, request)):
            transaction.log(_sealing(request, choice, unasked=True), (request.side,))
    transaction.read_back, transaction.request = read_back, key


def _legal_choice(transaction: Transaction, request: Request) -> Choice | None:
    """Nobody can give these orders in a solo game, so a refusal must not stop play, or be shown to the other side."""
    game = transaction.game
    try:
        choice = game.supplement.automatic().orders(_knowledge(transaction, request.side), request)
        if choice:
            checked(game, request, choice.value.model_dump(mode="json", exclude_unset=True), repeated=False)
    except Damage:
        raise
    except Refusal as refusal:
        standing = game.play.orders[request.kind].model_validate(standing_orders(game, request).orders)
        return Choice(standing, f"These are its standing orders, since it could not choose: {refusal.cause}.")
    return choice


def _enter_events(transaction: Transaction, side: str, *, unasked: bool) -> Iterator[str]:
    """It stops at an event that is refused, or that waits for real dice."""
    game = transaction.game
    for choice in events_chosen(game.supplement.automatic(), partial(_knowledge, transaction, side)):
        name, fields = name_of_event(game.play, choice.value), choice.value.model_dump(mode="json", exclude_unset=True)
        act = EnterEvent(run=Run(fields, name, game.charter.real_dice), why=choice.why, unasked=unasked)
        try:
            transaction.send(act, side, timeless=name in game.play.timeless_events)
        except Damage:
            raise
        except Refusal:
            return
        yield f"{transaction.read_back} {choice.why}"
        if transaction.game.half_done and (unasked or not game.charter.referee):
            return


def _sealing(request: Request, choice: Choice, *, unasked: bool) -> SealOrders:
    orders = choice.value.model_dump(mode="json", exclude_unset=True)
    return SealOrders(request=request.id, orders=orders, why=choice.why, unasked=unasked)


def _requests_of(game: OpenGame, side: str) -> list[Request]:
    return [each for each in known_to(game, side).stage.requests if each.side == side]


def _knowledge(transaction: Transaction, side: str) -> Knowledge[Any]:
    """Its chances leave out the sides' phrases, which it has not been told."""
    game = transaction.game
    known = known_to(game, side, with_events=True)
    chance = chance_for(keyed.secret(game.charter.seed, {}), side, known.stage.known_to(side).id)
    return Knowledge(side, _view(known, side), known.setup, partial(_earlier_views, game, side), chance)


def _earlier_views(game: OpenGame, side: str) -> Iterator[Any]:
    last = last_entry_known(game, side)
    for entry in line_of_play(game.store, last):
        ran = entry.changes.get(stored.LAST_RUN.name, {}).get("")
        if entry.number > last or not ran or ran["entry"] != entry.number:
            continue
        last = ran["before"]  # which passes over any earlier run of a step that was corrected
        if not ran["run"]["event"]:
            if side not in (then := game_after(game, entry.number)).stage.sides:
                return
            yield _view(then, side)


def _view(game: OpenGame, side: str) -> Any:
    """The side's own, without the other side's pieces that a solo player also handles."""
    return game.play.view(game.state, side, game.setup)
