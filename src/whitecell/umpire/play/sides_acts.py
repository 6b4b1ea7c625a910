"""The two things that a side does, whether a person or Whitecell plays it: sealing orders and entering an event."""

from dataclasses import replace

from pydantic import Field

from whitecell.refusal import Refusal, Remedy, Unconfirmed
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import SidesAct
from whitecell.umpire.log.stored import Json, Run, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.running import carry_out
from whitecell.umpire.play.sealed_orders import checked, open_request
from whitecell.umpire.reports.issuing import acknowledge


class SealOrders(SidesAct):
    kind = "orders"
    request: str
    orders: Json
    repeated: bool = False

    def apply(self, game: OpenGame) -> None:
        (side,) = game.by
        request = open_request(game, side, self.request)
        if not ((half_done := game.half_done) and half_done.run.event):  # an event uses no orders
            game.require_settled()
        sent, key = checked(game, request, self.orders, self.repeated), side_key(side, request.id)
        revised = "revised " if game.ledger.get(stored.ORDERS, key) else ""
        game.ledger.put(stored.ORDERS, replace(sent, why=self.why), key)
        game.read_back = sent.read_back
        acknowledge(game, side, f"Orders ({request.id}): {sent.read_back}")
        if self.why:
            game.tell(f"Whitecell chose {revised}orders for {side} ({request.id}): {sent.read_back} {self.why}")
        else:
            game.tell(f"{side} sent {revised}orders ({request.id}): {sent.read_back}")


class EnterEvent(SidesAct):
    kind = "event"
    moves_play = True
    run: Run
    sure: bool = Field(True, exclude=True)

    def apply(self, game: OpenGame) -> None:
        game.require_settled()
        side, name = next(iter(game.by), None), self.run.event
        from_the_table = side == game.charter.solo and name in game.play.table_events
        if side and name in game.play.umpires_events and not from_the_table:
            if game.charter.solo:
                raise Refusal("Whitecell is this game's referee, and sees to that itself")
            raise Refusal("Only the referee can enter that", remedies=[Remedy("Ask for it in a message", "message")])
        event = game.play.events[name].model_validate(self.run.fields)
        checked = game.play.check_event(game.view(side), event, game.setup)
        if checked.warning and not self.sure:
            raise Unconfirmed(checked.warning.removesuffix("."))
        if side:
            game.read_back = f"Event: {checked.read_back}"
            acknowledge(game, side, game.read_back)
        if self.why:
            game.tell(f"Whitecell chose this for {side}: {checked.read_back} {self.why}")
        carry_out(game, replace(self.run, fields=checked.value.model_dump(mode="json")))
