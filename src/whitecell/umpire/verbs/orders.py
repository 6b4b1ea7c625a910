"""Sealing a side's orders."""

from contextlib import suppress
from dataclasses import replace

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.engine.play import Request
from whitecell.files.model_fields import rosters_of
from whitecell.files.reading import is_roster, read
from whitecell.files.source import Source
from whitecell.files.validation import fit, tidy
from whitecell.names import fold, match, quoted
from whitecell.refusal import FieldPath, OutOfDate, Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.stored import side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.automatic_sides import choose_once
from whitecell.umpire.play.sealed_orders import filled_in, last_orders, open_request
from whitecell.umpire.play.sides_acts import SealOrders
from whitecell.umpire.reports.known import known_to
from whitecell.umpire.rights import Rights, Who
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.verb import Fields, Verb, fingerprint, input_of

_SAME = {"same", "sameaslastturn", "sameaslasttime"}
_ORDER_NOTHING = Remedy("Order nothing", fields={"none": True})
_REPEAT = Remedy("Repeat the last orders", fields={"same": True})


class Orders(Verb):
    """Seal a side's orders. Sending them again replaces them all."""

    word = "orders"
    button = "Seal the orders"
    who = Who.ANYONE  # whoever runs the game may give a file that names its own side
    request: str = Field("", description="the id of the request that these orders answer")
    same: bool = Field(False, description="the same as last turn")
    changes: bool = Field(False, description="the same as last turn, but for the fields that are given")
    auto: bool = Field(False, description="let Whitecell choose, from what the side knows")
    fields: Fields = Field(default_factory=dict)

    def carry_out(self, transaction: Transaction) -> None:
        if self.auto:
            self._leave_to_whitecell(transaction)
            return
        side, act, source = self.understood(transaction.game, transaction.rights)
        transaction.replaced = bool(
            known_to(transaction.game, side).ledger.get(stored.ORDERS, side_key(side, act.request))
        )
        passed_round = transaction.rights.shared and transaction.rights.side
        transaction.rights = replace(transaction.rights, side=side)
        with source.blamed():
            transaction.send(act, side)
        if (self.same or self.changes) and passed_round:
            transaction.read_back = ""  # the other player could press this too, and so read the last orders

    def _leave_to_whitecell(self, transaction: Transaction) -> None:
        if self.same or self.changes or read(input_of(self.fields)).data:
            raise Refusal("These are both orders of your own and left to Whitecell", "Send one or the other.")
        told = choose_once(transaction, transaction.rights.own_side(), self.request)
        transaction.read_back = "" if transaction.rights.shared else told  # the other player could press this too

    def premise(self, known: OpenGame, rights: Rights) -> str:
        """The blank form, which changes with the step, and with the units that it lists."""
        with suppress(Refusal):
            request = open_request(known, rights.own_side(), self.request)
            return fingerprint(request.id, filled_in(known, request, blank=True))
        return "none is wanted"

    def repeated(self, known: OpenGame, rights: Rights, read_back: str) -> None:
        sealed = known.ledger.get(stored.ORDERS, side_key(rights.side or "", self.request))
        if sealed and sealed.read_back != read_back and not self.auto:
            raise OutOfDate(
                "These orders were taken before, and have since been replaced", "Send them again to use them."
            )

    def try_out(self, game: OpenGame, rights: Rights) -> str:
        """Read the orders back, or refuse them, from the game as the side knows it. Nothing is logged."""
        side, act, source = self.understood(game, rights)
        known = known_to(game, side)
        known.by = (side,)
        with source.blamed():
            act.apply(known)
        return known.read_back

    def understood(self, game: OpenGame, rights: Rights) -> tuple[str, SealOrders, Source]:
        """The side, its orders, and their source. A file may name its own side and request."""
        given, same = input_of(self.fields), self.same
        source = Source({}) if is_roster(given) or given is None else read(given)
        if isinstance(source.data, str) and says_same(source.data):
            source, same = Source({}), True
        if source.data is None:
            raise Refusal("There are no orders in this", place=source.place(()), remedies=[_ORDER_NOTHING])
        if not (side := _heading(source, "side", rights.side or "")):
            rights.require(Who.SIDE)
        places: dict[FieldPath, str] = {(name,): source.part(name).place(()) for name in ("side", "request")}
        with Source(None, places).blamed():
            known = known_to(game, side := game.side_named(side))
            request = open_request(known, side, _heading(source, "request", self.request))
        model, body = game.play.orders[request.kind], source.without("side", "request")
        if is_roster(given):
            body = read(given, model)
        if same:
            orders = _same(known, request, body)
        elif given is None:
            remedies = [Remedy("Print a form", fields={"template": True}), _REPEAT, _ORDER_NOTHING]
            raise Refusal("No orders are given", remedies=remedies)
        else:
            orders, source = fit(model, _over_last(known, request, tidy(model, body)) if self.changes else body)
        written_out = orders.model_dump(mode="json", exclude_unset=True)
        return side, SealOrders(request=request.id, orders=written_out, repeated=same), source


def says_same(text: str) -> bool:
    return fold(text.strip(" .!")) in _SAME


def _heading(source: Source, field: str, given: str) -> str:
    written = source.part(field)
    if written.data and given and not match(given, [str(written.data)]):
        cause = f"These orders have {field} {quoted(written.data)}, but were sent with {field} {quoted(given)}"
        raise Refusal(cause, "Check that this is the right file.", place=written.place(()))
    return str(written.data or given)


def _same(game: OpenGame, request: Request, body: Source) -> Model:
    if body.fields:
        raise Refusal("These are both new orders and the same as last time", "Send one or the other.")
    if (orders := last_orders(game, request)) is None:
        raise Refusal(f"{request.side} has no earlier orders to repeat", "Write the orders out this time.")
    return orders


def _over_last(game: OpenGame, request: Request, changes: Source) -> Source:
    """The side's last orders with these changes. A row of a list goes over the row that has the same name."""
    last = last_orders(game, request)
    fields = last.model_dump(mode="json", exclude_defaults=True) if last else {}
    for name, changed in changes.fields.items():
        if record := rosters_of(game.play.orders[request.kind]).get(name):
            key = next(iter(record.model_fields))
            rows = {fold(row[key]): row for row in fields.get(name, ())}
            changed = [*(rows.pop(fold(row.get(key, "")), {}) | row for row in changed), *rows.values()]
        fields[name] = changed
    return Source(fields, changes.places)
