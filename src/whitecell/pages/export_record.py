"""When each game on a device was last exported. A browser may clear its storage, so an export is the only safe copy."""

import hashlib
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from whitecell.names import counted

_FILE = ".whitecell-exports.json"
_AN_EVENING = timedelta(hours=2)


class Export(NamedTuple):
    """`digest` is of the file as it was exported. With none, `at` is the same as when the game `came` to the device."""

    came: str
    at: str
    digest: str = ""

    @property
    def age(self) -> timedelta:
        return datetime.now(UTC) - datetime.fromisoformat(self.at)


def note_export(game: Path) -> None:
    _keep(game, _last(game)._replace(at=datetime.now(UTC).isoformat(), digest=_digest(game)))


def note_start(game: Path) -> None:
    now = datetime.now(UTC).isoformat()
    _keep(game, Export(now, now))


def is_exported(game: Path) -> bool:
    """Whether the game has been exported since it last changed."""
    return _last(game).digest == _digest(game)


def export_is_due(game: Path, *, ended: bool) -> bool:
    return (ended or _last(game).age > _AN_EVENING) and not is_exported(game)


def arrival_words(game: Path) -> str:
    """When the game came to this device, which tells apart two games that have the same title."""
    came = datetime.fromisoformat(_last(game).came).astimezone()
    return f"Here since {came.day} {came:%b %Y at %H:%M}"


def export_words(game: Path) -> str:
    last = _last(game)
    if not last.digest:
        return "It has never been exported."
    hours = last.age // timedelta(hours=1)
    when = f"{counted(last.age.days, 'day')} ago" if hours > 47 else f"{counted(hours, 'hour')} ago"
    since = "has not changed" if is_exported(game) else "has been played"
    return f"It was exported {when if hours else 'within the last hour'}, and {since} since."


def _record(game: Path) -> dict[str, list[str]]:
    path = game.with_name(_FILE)
    return json.loads(path.read_bytes()) if path.exists() else {}


def _last(game: Path) -> Export:
    return Export(*_record(game)[game.name])


def _keep(game: Path, export: Export) -> None:
    game.with_name(_FILE).write_text(json.dumps({**_record(game), game.name: export}), encoding="utf-8")


def _digest(game: Path) -> str:
    return hashlib.sha256(game.read_bytes()).hexdigest()
