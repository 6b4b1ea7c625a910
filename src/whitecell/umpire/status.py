"""Where a game stands, as one reader may know it."""

from dataclasses import dataclass

from whitecell.engine.document import Block
from whitecell.engine.play import Stage
from whitecell.engine.played_dice import Wanted
from whitecell.umpire.log import stored
from whitecell.umpire.log.stored import Json, Mailing, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.deadlines import overdue
from whitecell.umpire.play.sealed_orders import ready_to_choose
from whitecell.umpire.reports.issuing import mailbox
from whitecell.umpire.reports.known import has_begun_for, known_to


@dataclass(frozen=True)
class OpenRequest:
    """`orders` reads back what was sent, and is there only for the side that sent it.

    If Whitecell chose the orders, its reason follows them. An automatic side counts as having `answered`.
    """

    side: str
    id: str
    text: str
    needed: bool
    answered: bool
    orders: str = ""


@dataclass(frozen=True)
class OpenProposal:
    number: int
    text: str
    awaited: tuple[str, ...]


@dataclass(frozen=True)
class Post:
    """Of a side's `reports`, so many have gone out by mail."""

    side: str
    to: tuple[str, ...]
    sent: int
    reports: int

    @property
    def unsent(self) -> Mailing | None:
        return Mailing(self.sent + 1, self.reports) if self.sent < self.reports else None


@dataclass(frozen=True)
class Status:
    game: str
    title: str
    sides: tuple[str, ...]
    referee: bool
    ended: bool
    step: str
    time: str
    next: str
    requests: tuple[OpenRequest, ...]
    awaited: tuple[str, ...]
    agreed: Json  # with no referee, the fields of the step that some side is ready for
    wanted: Wanted | None
    proposal: OpenProposal | None
    drafts: tuple[str, ...]
    messages: tuple[str, ...]
    board: tuple[Block, ...]
    deadline: str
    overdue: bool
    post: tuple[Post, ...]  # for the umpire, in a game that is played by mail
    waiting: tuple[str, ...]  # for the umpire: what sides have sent while his dice are awaited or their reports held
    automatic: tuple[str, ...] = ()  # the sides that Whitecell plays; under a referee, a side is told only of itself
    solo: str = ""  # the side of someone who plays alone
    unanswered: tuple[str, ...] = ()  # the sides that sent the `messages`


def status_for(game: OpenGame, side: str | None) -> Status:
    """With no side, this is the umpire's status, or where there is no referee what all may see."""
    begun = side is None or has_begun_for(game, side)
    game = known_to(game, side) if side and begun else game
    charter, stage, ledger = game.charter, game.stage.known_to(side), game.ledger
    umpire = side is None and charter.referee
    requests = () if game.ended else _requests(game, side, umpire)
    half_done, asked = ledger.get(stored.HALF_DONE), ledger.get(stored.PROPOSAL)
    deadline = None if game.ended else ledger.get(stored.DEADLINE)
    unanswered = {each: ledger.queued(stored.UNANSWERED, each) for each in ledger.sides_in(stored.UNANSWERED) if umpire}
    if not begun:
        stage, requests = Stage("", "Before play", "Wait for your first report.", stage.sides), ()
    agreed = (*asked.agreed, *game.automatic) if asked else ()
    awaited = tuple(dict.fromkeys(each.side for each in requests if each.needed and not each.answered))
    return Status(
        game=charter.game,
        title=charter.title,
        sides=stage.sides,
        referee=charter.referee,
        ended=game.ended,
        step=stage.id,
        time=stage.time,
        next=stage.next,
        requests=requests,
        awaited=awaited or (() if half_done or game.ended else not_ready(game)),
        agreed=next(iter(ledger.all(stored.READY).values()), {}),
        wanted=half_done.wanted if half_done and (umpire or not charter.referee) else None,
        proposal=OpenProposal(asked.number, asked.text, _others(stage.sides, agreed)) if asked else None,
        drafts=ledger.sides_in(stored.DRAFTS) if umpire else (),
        messages=tuple(f"{sender}: {text}" for sender, texts in unanswered.items() for text in texts),
        board=stage.board,
        deadline=str(deadline) if deadline else "",
        overdue=overdue(game) and not game.ended,
        post=_post(game) if umpire else (),
        waiting=tuple(f"{each.side}: {each.read_back}" for each in ledger.all(stored.WAITING).values() if umpire),
        automatic=tuple(each for each in game.automatic if side in (None, each) or not charter.referee),
        solo=charter.solo,
        unanswered=tuple(unanswered),
    )


def _post(game: OpenGame) -> tuple[Post, ...]:
    books, gone = game.ledger.all(stored.ADDRESSES), game.ledger.all(stored.MAILINGS)
    return tuple(
        Post(side, books.get(side, ()), gone[side].last if side in gone else 0, mailbox(game, side).reports)
        for side in (game.stage.sides if books or gone else ())
    )


def not_ready(game: OpenGame, fields: Json | None = None) -> tuple[str, ...]:
    """With no referee, the sides that must still say that a step may go ahead, apart from those that owe orders."""
    if game.charter.referee or game.charter.solo:
        return ()
    ordering = tuple(request.side for request in game.stage.requests if request.needed and request.public)
    ready = (side for side, agreed in game.ledger.all(stored.READY).items() if fields in (None, agreed))
    return _others(game.stage.sides, (*ordering, *ready, *game.automatic))


def _others(sides: tuple[str, ...], these: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(side for side in sides if side not in these)


def _requests(game: OpenGame, side: str | None, umpire: bool) -> tuple[OpenRequest, ...]:
    orders, requests = game.ledger.all(stored.ORDERS), []
    for request in game.stage.requests:
        if umpire or request.public or request.side == side:
            sent = orders.get(side_key(request.side, request.id))
            own = f"{sent.read_back} {sent.why}".rstrip() if sent and request.side == side else ""
            chooses = ready_to_choose(game) if umpire else game.automatic  # a side must not learn of a held report
            answered = bool(sent) or request.side in chooses
            requests.append(OpenRequest(request.side, request.id, request.text, request.needed, answered, own))
    return tuple(requests)
