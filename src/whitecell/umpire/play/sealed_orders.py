"""Sealed orders: which are wanted, whether they are legal, and the form that they are written on."""

from dataclasses import replace

from whitecell.engine.model import Model
from whitecell.engine.play import Request
from whitecell.engine.working import only
from whitecell.names import listed, match, quoted
from whitecell.refusal import OutOfDate, Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.stored import Json, Sent, side_key
from whitecell.umpire.open_game import OpenGame


def open_request(game: OpenGame, side: str, request_id: str = "") -> Request:
    """The request that a side means: the one named, or else the only one open."""
    game.require_playing()
    stage = game.stage.known_to(side)
    requests = {request.id: request for request in stage.requests if request.side == side}
    if not requests:
        raise OutOfDate(f"No orders are wanted from {side} now", f"{stage.time}. Next: {stage.next}")
    if not request_id and len(requests) > 1:
        remedies = [Remedy(f"Answer {each}", fields={"request": each}) for each in requests]
        raise Refusal(f"{side} has more than one open request", remedies=remedies)
    if (found := match(request_id or next(iter(requests)), requests)) is None:
        cause = f"These orders answer {quoted(request_id)}, which is not open"
        advice = f"It is now {stage.time}. If they are meant for {listed(requests, 'or')}, send them again for that."
        raise OutOfDate(cause, advice, at=("request",))
    return requests[found]


def awaited(game: OpenGame) -> list[Request]:
    """An automatic side is not waited for, since it chooses just before the step."""
    sent, choosing = game.ledger.all(stored.ORDERS), ready_to_choose(game)
    needed = (each for each in game.stage.requests if each.needed and each.side not in choosing)
    return [each for each in needed if side_key(each.side, each.id) not in sent]


def ready_to_choose(game: OpenGame) -> list[str]:
    """The automatic sides that know where play stands. One whose report is held must wait, as a person would."""
    return [side for side in game.automatic if not game.holds_report_for(side)]


def last_orders(game: OpenGame, request: Request) -> Model | None:
    """The orders that this side last wrote out and had carried out, as far as they can be now."""
    last = game.ledger.get(stored.LAST_ORDERS, side_key(request.side, request.kind))
    if last is None:
        return None
    orders = game.play.orders[request.kind].model_validate(last)
    repeated: Model = game.play.repeat(game.view(request.side), orders)
    return repeated


def give_way_to(game: OpenGame, event: Model) -> None:
    """Where an event and orders that were sealed before it disagree, the later word wins."""
    for key, sent in game.ledger.all(stored.ORDERS).items():
        orders = game.play.orders[sent.request.kind].model_validate(sent.orders)
        if (changed := game.play.orders_after(sent.request, orders, event)) != orders:
            game.ledger.put(stored.ORDERS, replace(sent, orders=changed.model_dump(mode="json")), key)


def check_again(game: OpenGame) -> None:
    """After the state changes under sealed orders, hand back any that are no longer wanted or legal."""
    requests = {side_key(request.side, request.id): request for request in game.stage.requests}
    for key, sent in game.ledger.all(stored.ORDERS).items():
        try:
            if key not in requests:
                raise Refusal("They are no longer wanted")
            again = checked(game, requests[key], sent.orders, sent.repeated)
            game.ledger.put(stored.ORDERS, replace(again, why=sent.why), key)
        except Refusal as refusal:
            side = sent.request.side
            game.ledger.remove(stored.ORDERS, key)
            game.tell(f"The orders from {side} ({sent.request.id}) are handed back. {refusal.explanation}", only(side))


def checked(game: OpenGame, request: Request, orders: Json, repeated: bool) -> Sent:
    given = game.play.orders[request.kind].model_validate(orders)
    legal = game.play.check_orders(game.view(request.side), request, given, game.setup)
    return Sent(request, legal.value.model_dump(mode="json"), legal.read_back, repeated)


def template_for(game: OpenGame, side: str, request_id: str, blank: bool) -> str:
    import yaml

    request = open_request(game, side, request_id)
    heading = yaml.safe_dump({"side": side, "request": request.id}, sort_keys=False, allow_unicode=True)
    body = filled_in(game, request, blank=blank)
    return f"# {game.charter.title}. {game.stage.known_to(side).time}.\n# {request.text}\n{heading}{body}"


def filled_in(game: OpenGame, request: Request, *, blank: bool) -> str:
    """The game's own part of a form, which unless `blank` has the side's latest orders in it."""
    sent = game.ledger.get(stored.ORDERS, side_key(request.side, request.id))
    orders = game.play.orders[request.kind].model_validate(sent.orders) if sent else last_orders(game, request)
    return game.play.template(game.view(request.side), request, None if blank else orders, game.setup)
