"""All that the pages share: the folder of games, their links, and the house rules."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock

from whitecell.engine.game import Game
from whitecell.files.reading import OneInput
from whitecell.files.source import Source
from whitecell.pages.exchange import Response
from whitecell.pages.export_record import note_start
from whitecell.pages.house_files import Houses
from whitecell.pages.links import Link, Links
from whitecell.refusal import Forbidden, Refusal
from whitecell.umpire.saved_game import SavedGame

MOST_GAMES = 200
_MOST_KEPT = 100


class Recent(dict[str, Response]):
    """Responses that may be asked for again. The oldest is dropped when there are too many."""

    def keep(self, key: str, response: Response) -> None:
        self[key] = response
        for old in list(self)[:-_MOST_KEPT]:
            self.pop(old, None)


@dataclass
class Site:
    """`addresses` are those that other devices can reach, the best first. Anyone can reach a `public` one.

    A site that is `on_device` runs in the user's own browser, and no other device can reach it.
    """

    links: Links
    houses: Houses = field(default_factory=lambda: Houses({}))
    addresses: Sequence[str] = ()
    public: bool = False
    on_device: bool = False
    answered: Recent = field(default_factory=Recent)  # to forms that must act only once
    to_show: Recent = field(default_factory=Recent)  # pages that came of a form, and wait to be fetched
    _turns: "dict[str, RLock]" = field(default_factory=dict)

    def turn_at(self, name: str) -> "RLock":
        """The site's own writers queue here, which is fairer than waiting on a file's lock."""
        return self._turns.setdefault(name, RLock())

    def require_may_start(self, token: str | None) -> None:
        if self.public and self.links.opened_by(token or "") != self.links.host:
            raise Forbidden("On this server, only its host can start a game", "Ask the host to start yours.")

    def new_file(self, game: str) -> Path:
        folder = self.links.folder
        if sum(1 for _ in folder.glob("*.whitecell")) >= MOST_GAMES:
            advice = "Export some, and delete them." if self.on_device else "Move some out of the host's folder."
            raise Refusal(f"There is no room for more than {MOST_GAMES} games here", advice)
        return folder / f"{game}-{secrets.token_hex(4)}.whitecell"

    def start_game(self, game: Game, scenario: list[OneInput], options: Source, house: Source) -> list[Link]:
        path = self.new_file(game.name)
        SavedGame.new(path, scenario, game=game.name, options=options, house=house)
        if self.on_device:
            note_start(path)
        try:
            return self.links.of_game(path.name)
        except Refusal:
            path.unlink()  # nobody could open it
            raise
