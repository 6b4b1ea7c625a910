"""Private links. Their tokens are kept beside the games and never in them, so a game file can be handed out."""

import hmac
import json
import secrets
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import RLock

from whitecell.files.writing import replace_private_file
from whitecell.refusal import Forbidden, Refusal
from whitecell.umpire.seat import Seat

HOST = "host"
_FILE = ".whitecell-links.json"


@dataclass(frozen=True)
class Link:
    """`id` names a seat in addresses, and is no secret. With no side, it is the seat of whoever runs the game."""

    id: str
    token: str
    file: str = ""
    game_id: str = ""
    side: str | None = None


class Links:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = RLock()
        self._links: dict[str, Link] = {}
        try:
            if (folder / _FILE).exists():
                self._links = {each["id"]: Link(**each) for each in json.loads((folder / _FILE).read_bytes())}
        except OSError as error:
            raise Refusal(f"The links cannot be read: {error.strerror}", place=str(folder / _FILE)) from None
        except (ValueError, TypeError, KeyError):
            advice = "Delete it, and give the players new links. No game is lost."
            raise Refusal("This list of links is damaged", advice, place=str(folder / _FILE)) from None
        if HOST not in self._links:
            self._keep(Link(HOST, _token()))

    @property
    def host(self) -> Link:
        return self._links[HOST]

    def with_id(self, link_id: str) -> Link | None:
        return self._links.get(link_id)

    def opened_by(self, token: str) -> Link | None:
        given = token.encode(errors="replace")
        return next(
            (link for link in list(self._links.values()) if hmac.compare_digest(link.token.encode(), given)), None
        )

    def need(self, token: str | None, link_id: str | None = None) -> Link:
        """The link that a token opens, which must be the one with this id."""
        if token is None:
            cause = "This browser has not joined the game, or has forgotten it"
            raise Forbidden(cause, "Open your private link again: it still works.")
        if (link := self.opened_by(token)) is None or link_id not in (None, link.id):
            raise not_valid()
        return link

    def of_game(self, file: str) -> list[Link]:
        """The runner's link, then each side's. They are made when first asked for."""
        seat = Seat.of_host(self.folder / file)
        game_id, status = seat.game_id(), seat.status()
        sides = () if status.solo else status.sides
        with self._lock:
            known = {link.side: link for link in self._links.values() if (link.file, link.game_id) == (file, game_id)}
            return [
                known.get(side) or self._keep(Link(secrets.token_hex(6), _token(), file, game_id, side))
                for side in (None, *sides)
            ]

    def revoke(self, link: Link) -> Link:
        with self._lock:
            return self._keep(replace(link, token=_token()))

    def _keep(self, link: Link) -> Link:
        links = self._links | {link.id: link}
        try:
            replace_private_file(self.folder / _FILE, json.dumps([asdict(each) for each in links.values()]).encode())
        except OSError as error:
            advice = "The host must free some space, or use another folder. The games and their links are as they were."
            raise Refusal(f"A new link cannot be saved: {error.strerror}", advice) from None
        self._links = links
        return link


def not_valid() -> Forbidden:
    return Forbidden("This link is not valid", "It may have been replaced: ask whoever runs the game for yours.")


def _token() -> str:
    return secrets.token_urlsafe(24)
