"""What a running server has, and how a request gets its seat."""

from dataclasses import dataclass, field
from threading import RLock
from typing import Annotated

from fastapi import Depends, HTTPException, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from whitecell.umpire.saved_game import SavedGame
from whitecell.web.houses import Houses
from whitecell.web.links import HOST, Link, Links
from whitecell.web.seats import Seat
from whitecell.web.workers import Workers

COOKIE = "seat"
NO_ENTRY = "This link is not valid. It may have been replaced: ask whoever runs the game for yours."


@dataclass
class Site:
    """`address` is the one that other devices can reach, if there is one."""

    links: Links
    address: str | None
    houses: Houses
    workers: Workers = field(default_factory=Workers)
    turns: "dict[str, RLock]" = field(default_factory=dict)  # by game: the server's own writers queue here

    def seat(self, link: Link | None, acting_as: str | None) -> Seat:
        if link is None or link.id == HOST:
            raise HTTPException(403, NO_ENTRY)
        game = SavedGame(self.links.folder / link.file)
        if game.id() != link.game_id:
            raise HTTPException(403, NO_ENTRY)
        if link.side and link.side not in game.status().sides:
            raise HTTPException(403, "The game has been rewound to before your side joined it.")
        return Seat(link, game, self.turns.setdefault(link.file, RLock()), acting_as)


def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
ActingAs = Annotated[str | None, Query(alias="as", description="For whoever runs the game: the side to act for.")]


def link_for(seat_id: str, request: Request, site: TheSite) -> Link:
    link = site.links.opened_by(request.cookies.get(COOKIE, ""))
    if link is None or link.id != seat_id:
        raise HTTPException(403, NO_ENTRY)
    return link


def _by_cookie(link: Annotated[Link, Depends(link_for)], site: TheSite, acting_as: ActingAs = None) -> Seat:
    return site.seat(link, acting_as)


def _by_bearer(
    bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())], site: TheSite, acting_as: ActingAs = None
) -> Seat:
    return site.seat(site.links.opened_by(bearer.credentials), acting_as)


PageSeat = Annotated[Seat, Depends(_by_cookie)]
ApiSeat = Annotated[Seat, Depends(_by_bearer)]
