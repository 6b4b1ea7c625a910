"""The log as a reader may see it, and the points in it that a rewind can go back to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from whitecell.names import quoted, suggest
from whitecell.refusal import Refusal
from whitecell.umpire import shelves
from whitecell.umpire.acts.deadlines import StandingOrders
from whitecell.umpire.acts.mail import Replied
from whitecell.umpire.acts.orders import Orders
from whitecell.umpire.acts.overrides import ReplaceRoll
from whitecell.umpire.acts.steps import Ready, TakeBack
from whitecell.umpire.entry import Entry, Line, all_entries, entry_at, line_of_play, lines_of
from whitecell.umpire.ledger import REWOUND
from whitecell.umpire.performing import ACTS
from whitecell.umpire.sitting import Sitting

_COMMITMENTS = (Orders.kind, Ready.kind, StandingOrders.kind, Replied.kind)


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


def log_of(sitting: Sitting) -> tuple[Logged, ...]:
    """The whole log, or while it is locked only what every side was told."""
    line = list(line_of_play(sitting.store))
    live = {entry.number for entry in line} - {entry.act.get("replaces") for entry in line}
    log, time, unlocked = [], "", sitting.unlocked
    for entry in all_entries(sitting.store):
        set_aside = entry.number not in live and any(shelf.startswith(REWOUND) for shelf in entry.changes)
        log.append(_logged(entry, time or entry.time, set_aside, unlocked))
        time = entry.time
    return tuple(filter(None, log))


def last_of(sitting: Sitting) -> Logged | None:
    seen = (_logged(entry, entry.time, False, sitting.unlocked) for entry in line_of_play(sitting.store))
    return next(filter(None, seen), None)


def _logged(entry: Entry, time: str, set_aside: bool, unlocked: bool) -> Logged | None:
    lines = tuple(line for line in lines_of(entry.rolls, entry.notices) if unlocked or line.audience.everyone)
    number, at = (entry.number, entry.at) if unlocked else (None, "")
    return Logged(number, entry.kind, entry.by, time, at, set_aside, lines) if lines or unlocked else None


def rewind_point(sitting: Sitting, to: int | str | None) -> tuple[int, str]:
    """The entry to go back to, and its description. It is given by number, by game time, or as one move back."""
    if to is None:
        return _one_back(sitting)
    if isinstance(to, str) and not re.fullmatch(r"[0-9]{1,9}", to):
        return _start_of(sitting, to)
    if not sitting.unlocked:
        raise Refusal("With no referee the log has no numbers", 'Give a time in the game, as in --to "turn 2".')
    if not 1 <= int(to) < sitting.follows:
        raise Refusal(f"There is no earlier entry {to}", f"The log runs from 1 to {sitting.follows}, which is now.")
    return int(to), f"a point in {entry_at(sitting.store, int(to)).time}"


def _one_back(sitting: Sitting) -> tuple[int, str]:
    entries = line_of_play(sitting.store)
    undone = _last_move(entries)
    if undone is None:
        raise Refusal("Nothing has been played yet", "Orders can be revised by sending them again.")
    point = next(entries)
    # With no referee, the last commitment set the step off, so it would run again at once if they all stood.
    while not sitting.charter.referee and undone.kind == "resolve" and point.kind in _COMMITMENTS:
        point = next(entries)
    return point.number, f"just before the last move ({point.time})"


def _last_move(entries: Iterator[Entry]) -> Entry | None:
    called_off = False
    for entry in entries:
        if ACTS[entry.kind].moves_play and not called_off:
            return entry
        ended = entry.kind == TakeBack.kind and entry.changes.get(shelves.HALF_DONE.name) == {"": None}
        called_off = ended or (called_off and not ACTS[entry.kind].moves_play)
    return None


def _start_of(sitting: Sitting, time: str) -> tuple[int, str]:
    wanted = _words(time)
    starts: dict[str, int] = {}
    corrected = set()
    for entry in line_of_play(sitting.store):
        if entry.time not in corrected:
            starts[entry.time] = entry.number
        # A time starts from the step before it as that step was last run.
        if entry.kind == ReplaceRoll.kind and not entry.changes[shelves.LAST_RUN.name][""]["run"]["event"]:
            corrected.add(entry.time)
    found = [(number, each) for each, number in starts.items() if wanted and _words(each)[: len(wanted)] == wanted]
    if not found:
        raise Refusal(f"{quoted(time)} is not a time that this game has reached", suggest(time, reversed(starts)))
    number, reached = min(found)
    return number, f"the start of {reached}"


def _words(time: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", time.casefold())
