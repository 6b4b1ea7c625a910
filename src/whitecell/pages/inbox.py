"""The replies that the umpire has given in. They are kept in a file beside the game, until they are put away."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from whitecell.files.writing import replace_private_file
from whitecell.mail.answers import received_text
from whitecell.mail.letters import Letter
from whitecell.mail.received import Received
from whitecell.refusal import Refusal

_MOST_SETTLED = 30
_MOST_LINES = 200


class Reply(NamedTuple):
    words: str
    received: Received

    @property
    def answer(self) -> str:
        return received_text(self.received)


@dataclass(frozen=True)
class _Stored:
    game_id: str
    changes: int = 0
    replies: dict[str, Reply] = field(default_factory=dict)


@cache
def _as_json() -> TypeAdapter[_Stored]:
    return TypeAdapter(_Stored)


def inbox_file(game: Path) -> Path:
    return game.with_name(f"{game.name}.inbox")


class Inbox:
    def __init__(self, game: Path, game_id: str) -> None:
        self._path, self._stored = inbox_file(game), _Stored(game_id)
        if self._path.exists():
            try:
                stored = _as_json().validate_json(self._path.read_bytes())
            except ValidationError:
                advice = "Delete that file, and give any unsettled replies again. The game is unharmed."
                raise Refusal("The inbox is damaged", advice, place=self._path.name) from None
            if stored.game_id == game_id:  # and not an earlier game that had the same file name
                self._stored = stored

    @property
    def replies(self) -> dict[str, Reply]:
        return self._stored.replies

    @property
    def stamp(self) -> str:
        """It changes whenever the inbox does, so that a form that is sent twice acts once."""
        return f"{self._stored.game_id[:16]}-{self._stored.changes}"

    @property
    def unsettled(self) -> int:
        return sum(bool(each.received.question) for each in self.replies.values())

    @property
    def in_order(self) -> list[tuple[str, Reply]]:
        """Those that are to be settled and then the rest, each from the latest back."""
        return sorted(self.replies.items(), key=lambda each: bool(each[1].received.question))[::-1]

    def add(self, letters: Sequence[Letter], taken: Sequence[Received]) -> None:
        new = (Reply(_words_of(letter), received) for letter, received in zip(letters, taken, strict=True))
        replies = self.replies | {secrets.token_hex(6): each for each in new}
        old = [key for key, each in self.replies.items() if not each.received.question][:-_MOST_SETTLED]
        self._keep({key: each for key, each in replies.items() if key not in old})

    def settle(self, key: str, taken: Received) -> None:
        words, before = self.replies[key]
        self._keep(self.replies | {key: Reply(words, replace(taken, read_back=(*before.read_back, *taken.read_back)))})

    def put_away(self, key: str) -> None:
        self._keep({each: reply for each, reply in self.replies.items() if each != key})

    def _keep(self, replies: dict[str, Reply]) -> None:
        stored = replace(self._stored, changes=self._stored.changes + 1, replies=replies)
        try:
            replace_private_file(self._path, _as_json().dump_json(stored))
        except OSError as error:
            advice = "Free some space, and give the replies again. Nothing in them will be taken twice."
            raise Refusal(f"The inbox cannot be saved: {error.strerror}", advice) from None
        self._stored = stored


def _words_of(letter: Letter) -> str:
    """Without the form's own notes, and without what is quoted unless all of it is."""
    lines = [line for line in letter.lines if line.text.strip() and not line.text.lstrip().startswith("#")]
    own = [line for line in lines if not line.depth]
    return "\n".join(line.text for line in (own or lines)[:_MOST_LINES])
