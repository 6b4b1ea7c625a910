"""Who is asking, and so what they may read and do. Pages and the JSON API both go through this."""

import hashlib
from threading import RLock
from typing import Any
from urllib.parse import urlencode

from fastapi import HTTPException
from pydantic_core import to_json

from whitecell.names import find
from whitecell.umpire.history import Logged
from whitecell.umpire.registry import game_named
from whitecell.umpire.saved_game import SavedGame
from whitecell.umpire.shelves import Report
from whitecell.web.links import Link


class Seat:
    """A side's; or the umpire's; or with no referee the `shared` phone's, which may act for all and read no secret."""

    def __init__(self, link: Link, game: SavedGame, turn: "RLock", acting_as: str | None) -> None:
        self.link, self.game, self.turn = link, game, turn
        self.runs_game = link.side is None
        self.require(self.runs_game or acting_as is None)
        self.status = game.status(link.side)
        self.referee = self.status.referee
        self.shared = self.runs_game and not (self.referee or self.status.ended)
        self.side = link.side or (find(acting_as, self.status.sides, "a side in this game") if acting_as else None)
        self.umpire = self.side is None and not self.shared
        self.open_table = game_named(self.status.game).play().open_table
        self.has_view = self.side is not None or not self.shared or self.open_table
        if self.runs_game and self.side and not self.shared:
            self.status = game.status(self.side)

    @staticmethod
    def require(allowed: bool) -> None:
        if not allowed:
            raise HTTPException(403, "This link does not open that.")

    @property
    def decides(self) -> bool:
        """Whether it may run steps and make corrections, or with no referee propose them."""
        return self.umpire or not self.referee

    @property
    def consent(self) -> str | tuple[()]:
        return () if self.referee else self.side or "all"

    def reader(self) -> str | None:
        """The side whose secrets it may read, or None for the umpire's."""
        self.require(not self.shared)
        return self.side

    def own_side(self) -> str:
        if self.side is None:
            raise HTTPException(403, "That is for a side to do. Choose one first.")
        return self.side

    def reports(self, since: int = 0) -> tuple[Report, ...]:
        self.reader()
        return self.game.reports(self.own_side(), since)

    def template(self, request: str = "") -> str:
        return self.game.template(self.own_side(), request, blank=self.shared)

    def view(self) -> Any:
        """On a shared phone this is a side's own, for the names on its forms, once it has said who it is."""
        self.require(self.has_view)
        return self.game.view(self.side)

    def log(self) -> tuple[Logged, ...]:
        """With no referee it is the public log until the end. With one, a side has it only after the end."""
        self.require(self.decides or self.status.ended)
        return self.game.log()

    def mark(self) -> str:
        """Changes when something is done that this seat can see, so that a form can tell that it is out of date."""
        return hashlib.sha256(to_json(self.game.last_done())).hexdigest()[:16] if self.decides else ""

    def require_file(self) -> None:
        self.require(self.umpire or self.status.ended)

    def url(self, path: str = "", *, plain: bool = False, **query: str | int) -> str:
        """An address of this seat, which unless `plain` keeps the side that it is acting for."""
        acting = {"as": self.side} if self.runs_game and self.side and not plain else {}
        return f"/seat/{self.link.id}/{path}" + (f"?{urlencode(acting | query)}" if acting or query else "")
