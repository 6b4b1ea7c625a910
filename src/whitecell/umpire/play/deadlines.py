"""Keeping the deadline from step to step, and standing orders for the sides that miss it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from pydantic import ValidationError

from whitecell.engine.play import Request
from whitecell.engine.working import EVERYONE, only
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Act
from whitecell.umpire.log.stored import Sent, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.sealed_orders import awaited, checked, last_orders

NEW_DEADLINE = Remedy("Set a new deadline", "deadline")


class StandingOrders(Act):
    """For each side that still owes orders once the deadline has passed. It is logged just before the step."""

    kind = "standing orders"

    def apply(self, game: OpenGame) -> None:
        game.require_settled()
        for request in awaited(game):
            if game.holds_report_for(request.side):  # it cannot be late for what it has not been asked
                raise Refusal(f"{request.side} has a report still in draft", remedies=[Remedy("Release it", "release")])
            if request.side in game.ledger.need(stored.DEADLINE).excused:
                cause = f"{request.side} has had no fair chance to meet this deadline"
                raise Refusal(
                    cause, "The side's orders were handed back, or its report was late.", remedies=[NEW_DEADLINE]
                )
            sent, missed = standing_orders(game, request), f"{request.side} missed the deadline"
            game.ledger.put(stored.ORDERS, sent, side_key(request.side, request.id))
            if not game.charter.referee and request.public:
                game.tell(f"{missed}.", EVERYONE)
            game.tell(f"{missed}, so has its standing orders ({request.id}): {sent.read_back}", only(request.side))


def overdue(game: OpenGame) -> bool:
    deadline = game.ledger.get(stored.DEADLINE)
    return deadline is not None and game.at >= deadline.at


def has_late_sides(game: OpenGame) -> bool:
    return overdue(game) and not game.half_done and bool(awaited(game))


@contextmanager
def keeping_deadline(game: OpenGame) -> Iterator[None]:
    """A new step has a new deadline, unless some side has not been told of the step, and would learn of it so.

    Within a step, a side is excused if its orders are taken from it, or its report is held until too late.
    """
    ledger = game.ledger
    if (deadline := ledger.get(stored.DEADLINE)) is None:
        yield
        return
    step, sent, held = game.stage.id, ledger.all(stored.ORDERS), ledger.sides_in(stored.DRAFTS)
    yield
    if game.stage.id == step:
        sides = [each.request.side for key, each in sent.items() if not ledger.get(stored.ORDERS, key)]
        sides += [side for side in held if game.at >= deadline.at and side not in ledger.sides_in(stored.DRAFTS)]
        if sides:
            ledger.put(stored.DEADLINE, replace(deadline, excused=tuple(sorted({*deadline.excused, *sides}))))
    elif not game.stage.lags:
        ledger.remove(stored.DEADLINE)
        if deadline.hours:
            ledger.put(stored.DEADLINE, deadline.renewed(game.at))
            game.due |= set(game.stage.sides)  # a side with no news must still be sent its new deadline and form


def standing_orders(game: OpenGame, request: Request) -> Sent:
    """Its last orders if they are still legal, and otherwise those that order nothing."""
    last = last_orders(game, request)
    for orders in (*([last.model_dump(mode="json", exclude_unset=True)] if last else []), {}):
        with suppress(Refusal, ValidationError):
            return checked(game, request, orders, repeated=True)
    remedy = Remedy("Give it some", "orders", {"side": request.side})
    raise Refusal(f"{request.side} is late, and has no orders that can stand", remedies=[remedy])
