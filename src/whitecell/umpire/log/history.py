"""The log as a reader may see it."""

from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from whitecell.umpire.log.entry import Entry, Line, all_entries, entry_at, line_of_play, lines_of
from whitecell.umpire.log.ledger import REWOUND
from whitecell.umpire.open_game import OpenGame


@dataclass(frozen=True)
class Logged:
    """`time` is the game's time when it was done. A locked log has no numbers, which would count orders."""

    number: int | None
    kind: str
    by: tuple[str, ...]
    time: str
    at: str
    set_aside: bool
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Chosen:
    """Orders or an event that Whitecell chose for a side."""

    time: str
    side: str
    what: str
    why: str


def log_of(game: OpenGame) -> tuple[Logged, ...]:
    """The whole log, or while it is locked only what the players were told."""
    line = list(line_of_play(game.store))
    live = {entry.number for entry in line} - {entry.act.get("replaces") for entry in line}
    log, time, unlocked = [], "", game.unlocked
    for entry in all_entries(game.store):
        set_aside = entry.number not in live and any(shelf.startswith(REWOUND) for shelf in entry.changes)
        log.append(_logged(game, entry, time or entry.time, set_aside, unlocked))
        time = entry.time
    return tuple(filter(None, log))


def last_of(game: OpenGame) -> Logged | None:
    """The last thing that a person did, followed by the lines of whatever the automatic sides did in answer."""
    answers: tuple[Line, ...] = ()
    for entry in line_of_play(game.store):
        logged = _logged(game, entry, entry.time, False, game.unlocked)
        if logged and entry.unasked:
            answers = (*logged.lines, *answers)
        elif logged:
            return replace(logged, lines=(*logged.lines, *answers))
    return None


def choices_in(game: OpenGame) -> tuple[Chosen, ...]:
    """In the order of play, without what was rewound."""
    line = list(line_of_play(game.store))[::-1]
    return tuple(
        Chosen(before.time, entry.by[0], entry.read_back.removeprefix("Event: "), entry.act["why"])
        for before, entry in pairwise(line)
        if entry.act.get("why")
    )


def read_back_at(game: OpenGame, number: int) -> str:
    """What a request's sender was told. One that left the choice to Whitecell may have made several entries."""
    first = entry_at(game.store, number)
    if not first.act.get("why"):
        return first.read_back
    later = (entry_at(game.store, each) for each in range(number + 1, game.number))
    more = takewhile(lambda each: each.act.get("why") and each.by == first.by and not each.request, later)
    return " ".join(f"{each.read_back} {each.act['why']}" for each in (first, *more) if not each.unasked)


def _logged(game: OpenGame, entry: Entry, time: str, set_aside: bool, unlocked: bool) -> Logged | None:
    lines = lines_of(entry.rolls, entry.notices)
    if unlocked:
        return Logged(entry.number, entry.kind, entry.by, time, entry.at, set_aside, tuple(lines))
    seen = tuple(line for line in lines if game.is_open_to_players(line.audience))
    return Logged(None, entry.kind, entry.by, time, "", set_aside, seen) if seen else None
