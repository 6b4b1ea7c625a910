"""A seat that has come in by a link, with what its pages need."""

import secrets
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from whitecell.draw.svg import side_class
from whitecell.engine.document import Blocks
from whitecell.engine.game import Ruling
from whitecell.engine.play import Notice
from whitecell.engine.screens import Scene, Table
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.pages.exchange import Response, redirect
from whitecell.pages.inbox import Inbox
from whitecell.pages.links import HOST, Link, not_valid
from whitecell.pages.outbox import Outgoing, outbox_of
from whitecell.pages.site import Site
from whitecell.refusal import Forbidden
from whitecell.umpire.asking import answer_to
from whitecell.umpire.log.stored import Report
from whitecell.umpire.outcome import Outcome
from whitecell.umpire.registry import game_named
from whitecell.umpire.rights import Who
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.decision import NO_MOVE
from whitecell.umpire.verbs.verb import Verb, all_verbs

_LATEST_REPORTS = 5


class Visit:
    def __init__(self, site: Site, link: Link, acting_for: str | None = None) -> None:
        if link.id == HOST:
            raise not_valid()
        path = site.links.folder / link.file
        if link.side and acting_for:
            raise Forbidden("This link cannot act for another side")
        self.site, self.link = site, link
        self.seat = Seat.of_side(path, link.side) if link.side else Seat.of_host(path, acting_for)
        if self.seat.game_id() != link.game_id:
            raise not_valid()
        self.rights, self.status = self.seat.rights, self.seat.status()
        if self.rights.side and self.rights.side not in self.status.sides:
            raise Forbidden("The game has been rewound to before your side joined it")
        self.game = game_named(self.status.game)
        self.play, self.screens = self.game.play(), self.game.screens()

    def acting_for(self, side: str) -> "Visit":
        """For whoever runs the game, the same link as one side sees it."""
        return Visit(self.site, self.link, side)

    def do(self, verb: Verb) -> Outcome:
        with self.site.turn_at(self.link.file):
            return self.seat.do(verb)

    @cached_property
    def form_id(self) -> str:
        return self.seat.next_id()

    @cached_property
    def last_move(self) -> str:
        """The premise of going back one move. It is empty if there is none that this seat could undo."""
        premise = self.premise("rewind") if self.rights.decides and not self.status.ended else NO_MOVE
        return "" if premise == NO_MOVE else premise

    @cached_property
    def undo_costs(self) -> str:
        """In a game by mail, the last move may be days old, so the referee is told what it was."""
        return self.seat.undo_costs() if self.status.post else ""

    def premise(self, word: str, **fields: Any) -> str:
        return self.seat.premise(all_verbs()[word], **fields)

    @cached_property
    def table(self) -> Table:
        rights, status = self.rights, self.status
        return Table(
            side=rights.side,
            sides=status.sides,
            umpire=rights.umpire,
            shared=rights.shared,
            decides=rights.decides,
            step=status.step,
            time=status.time,
            ended=status.ended,
            requests=tuple(request.id for request in status.requests),
            awaited=status.awaited,
            wanted=status.wanted.text if status.wanted else "",
            board=status.board,
            solo=status.solo,
            automatic=status.automatic,
        )

    @cached_property
    def scene(self) -> Scene[Any] | None:
        """There is none before the side's first report, or on a shared phone where any view would hold a secret."""
        rights, status = self.rights, self.status
        for_all_to_see = self.play.open_table or self.play.has_public_view
        if not status.step or (rights.shared and not (rights.side or for_all_to_see)):
            return None
        view, setup = self.seat.view()

        def read(reader: Callable[[Any], Any]) -> Any:
            with self.seat.viewing() as (opened, _):
                return reader(opened)

        def told(side: str) -> Blocks:
            reports: Sequence[Report] = ()
            if side in status.drafts:
                reports = self.seat.drafts(side)
            elif side == rights.side and not rights.shared:
                reports = self.seat.reports(-_LATEST_REPORTS, standing=True)
            return tuple(block for report in reports for block in report.blocks)

        def look(name: str, fields: Any) -> Ruling:
            found = next(each for each in self.play.looks if each.name == name)
            answer = answer_to(read(lambda opened: found.rule(opened, fit(found.model, Source(fields))[0], setup)))
            return Ruling(answer.headline, answer.result, answer.working, aids=answer.aids)

        def last() -> list[Notice]:
            done = self.seat.last_done() if rights.decides else None
            return [Notice(line.step, line.audience, line.aids) for line in (done.lines if done else ())]

        return Scene(
            **vars(self.table),
            view=view,
            setup=setup,
            look=look,
            picture=lambda: self.play.report(view, setup),
            last=last,
            read=read,
            told=told,
        )

    @cached_property
    def inbox(self) -> Inbox:
        self.rights.require(Who.UMPIRE)
        return Inbox(self.seat.path, self.link.game_id)

    @cached_property
    def outbox(self) -> list[Outgoing]:
        status = self.status
        return outbox_of(self.seat, [each for each in status.sides if status.ended or each not in status.automatic])

    def colour_of(self, side: str | None) -> str:
        """The class that gives a side its colour."""
        return side_class(self.status.sides.index(side)) if side in self.status.sides else ""

    def url(self, path: str = "", /, *, plain: bool = False, **query: str | int) -> str:
        """An address of this seat, which unless `plain` keeps the side that it is acting for."""
        side = self.rights.side if self.rights.stands_in and not plain else None
        values = ({"as": side} if side else {}) | query
        return f"/seat/{self.link.id}/{path}" + (f"?{urlencode(values)}" if values else "")

    def shown_next(self, response: Response) -> Response:
        """Send the browser on to this page, so that reloading it or going back to it does not send a form again."""
        key = secrets.token_hex(12)
        self.site.to_show.keep(f"{self.link.id}/{key}", response)
        return redirect(self.url(f"shown/{key}", plain=True))
