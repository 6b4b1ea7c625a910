"""Phones to play on, and the sheets that their screens are laid out on."""

import base64
import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from tests.web.browsing import settle
from whitecell import SavedGame
from whitecell.umpire.samples import sample_path

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
PHONE = {"width": 390, "height": 760}
GAP = 12


class Studio:
    def __init__(self, browser: Browser, hosts_link: str, folder: Path) -> None:
        self._browser, self._hosts_link, self._folder = browser, hosts_link, folder
        self._games = count()
        self._screens: list[bytes] = []

    def phone(self, address: str = "/", size: dict[str, int] = PHONE) -> Page:
        """A browser of its own, which has joined no game."""
        page = self._browser.new_page(base_url=self._hosts_link.partition("/join")[0], viewport=size)
        page.set_default_timeout(15_000)
        page.goto(address)
        return page

    def game(self, sample: str, seed: int = 1, **settings: Any) -> tuple[SavedGame, Callable[..., Page]]:
        """A game whose dice are always the same, and a way to open a side's page, or with no side the runner's."""
        file = self._folder / f"{next(self._games)}.whitecell"
        game = SavedGame.new(file, sample_path(sample), seed=seed, **settings)
        self.phone(self._hosts_link).close()  # the host's page makes each game's links
        links = json.loads((self._folder / ".whitecell-links.json").read_bytes())
        tokens = {each["side"]: each["token"] for each in links if each["file"] == file.name}
        return game, lambda side=None, size=PHONE: self.phone(f"/join/{tokens[side]}", size)

    def shoot(self, page: Page) -> None:
        settle(page)
        page.mouse.move(0, 0)
        self._screens.append(page.screenshot(animations="disabled"))

    def save(self, name: str) -> None:
        """Lay the screens that have been shot since the last sheet side by side, as docs/pictures/NAME.png."""
        images = "".join(
            f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}">' for each in self._screens
        )
        style = f"display:inline-flex;align-items:start;gap:{GAP}px;padding:{GAP}px;background:#565d66"
        sheet = self._browser.new_page(viewport={"width": 2000, "height": 1000})
        sheet.set_content(f'<div style="{style}">{images}</div>')
        sheet.locator("div").screenshot(path=PICTURES / f"{name}.png")
        sheet.close()
        self._screens.clear()
