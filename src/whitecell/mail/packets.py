"""What is to go out to a side: a summary of its new reports, and its order form."""

from dataclasses import dataclass, field

from whitecell.engine.play import Figure
from whitecell.mail.order_form import order_form
from whitecell.umpire.log import stored
from whitecell.umpire.log.stored import Contents, Mailing, Report, Summary, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.deadlines import overdue
from whitecell.umpire.reports import issuing
from whitecell.umpire.reports.known import has_begun_for, known_to
from whitecell.umpire.reports.summaries import next_number, summary_key, summary_of


@dataclass(frozen=True)
class Packet:
    """All that one mail to a side is made from. `place` is the side's place in the game's list of them, from 1.

    `repeats` is whether "same" is an answer.
    """

    side: str
    place: int
    contents: Contents
    summary: Summary
    reports: tuple[Report, ...]
    form: tuple[str, ...]
    repeats: bool
    deadline: str
    to: tuple[str, ...]
    sender: str
    figures: tuple[Figure, ...] = field(default=(), compare=False)

    @property
    def mailing(self) -> Mailing:
        return self.contents.mailing

    @property
    def corrects(self) -> tuple[int, ...]:
        return self.summary.corrects

    @property
    def key(self) -> str:
        return summary_key(self.side, self.mailing.last, self.summary.code)


def packet_for(game: OpenGame, side: str, again: bool, since: int | None) -> Packet | None:
    begun = has_begun_for(game, side)  # if not, it can have had only messages
    game = known_to(game, side) if begun else game
    ledger, last = game.ledger, issuing.mailbox(game, side).reports
    gone = ledger.get(stored.MAILINGS, side) or Mailing(1, 0)
    if since is not None:
        first = max(since, 0) + 1
    elif again:
        first = gone.first
    else:
        first = gone.last + 1
    # A report that was withdrawn before it went out may hold what the umpire took back, so it never goes.
    numbers = [n for n in range(first, last + 1) if not ledger.need(stored.ISSUES, side_key(side, n)).withdrawn]
    if not numbers:
        return None
    deadline = None if game.ended or overdue(game) else ledger.get(stored.DEADLINE)
    own = [each for each in game.stage.requests if each.side == side]
    earlier = [ledger.get(stored.LAST_ORDERS, side_key(side, each.kind)) is not None and each.needed for each in own]
    asks = [each.text for each in own if begun and not ledger.get(stored.ORDERS, side_key(side, each.id))]
    if asks and any(each.events for each in own):
        asks.append("The form below has a line for each answer. Take the # off the one that you mean.")
    elif asks:
        asks.append("Answer on the form at the end of this mail.")
    if deadline:
        asks.append(f"Reply by {deadline}.")
    contents = Contents(
        next_number(game, side, last), Mailing(first, last), tuple(numbers), () if game.ended else tuple(asks)
    )
    summary = summary_of(game, side, contents)
    return Packet(
        side=side,
        place=game.stage.sides.index(side) + 1,
        contents=contents,
        summary=summary,
        reports=tuple(issuing.numbered(game, side, number) for number in numbers),
        form=order_form(game, side, first=first == 1) if begun else (),
        repeats=earlier == [True],
        deadline=str(deadline) if deadline else "",
        to=ledger.get(stored.ADDRESSES, side) or (),
        sender="".join(ledger.get(stored.ADDRESSES) or ()),
        figures=tuple(game.play.figures(summary.blocks, game.play.view(game.state, side, game.setup), game.setup)),
    )
