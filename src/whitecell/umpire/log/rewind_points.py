"""The points in the log that a rewind can go back to."""

import re
from collections.abc import Iterator

from whitecell.names import listed, quoted, suggest
from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import kind_of_act
from whitecell.umpire.log.entry import Entry, entry_at, line_of_play
from whitecell.umpire.open_game import OpenGame

_COMMITMENTS = ("orders", "ready", "standing orders", "by mail")  # the kinds of act that lead up to a step


def rewind_point(game: OpenGame, to: str | None) -> tuple[int, str]:
    """The entry to go back to, and its description. It is given by number, by game time, or as one move back."""
    if to is None:
        return _one_back(game)
    if not re.fullmatch(r"[0-9]{1,9}", to):
        return _start_of(game, to)
    if not game.unlocked:
        raise Refusal(
            "The log's entries have no numbers until this game ends",
            'Give a time in the game, such as "turn 2".',
            at=("to",),
        )
    if not 1 <= int(to) < game.follows:
        raise Refusal(f"There is no earlier entry {to}", f"The log runs from 1 to {game.follows}, which is now.")
    return int(to), f"a point in {entry_at(game.store, int(to)).time}"


def _one_back(game: OpenGame) -> tuple[int, str]:
    entries = line_of_play(game.store)
    undone = _last_move(entries)
    if undone is None:
        raise Refusal("Nothing has been played yet", "Orders can be revised by sending them again.")
    point = next(entries)
    # With no referee, the last commitment set the step off, so it would run again at once if they all stood.
    while not game.charter.referee and undone.kind == "resolve" and point.kind in _COMMITMENTS:
        point = next(entries)
    return point.number, f"just before the last move ({point.time})"


def what_undo_costs(game: OpenGame) -> str:
    """For a referee: whatever one move back would take from the sides. It is empty for his own unsent work."""
    entries = line_of_play(game.store)
    undone = _last_move(entries)
    if undone is None:
        return ""
    costs = []
    if undone.by and undone.read_back:
        costs.append(f"This, from {listed(undone.by)}, would be set aside. {undone.read_back}")
    latest = {
        side: game.ledger.need(stored.ISSUES, stored.side_key(side, mailing.last))
        for side, mailing in game.ledger.all(stored.MAILINGS).items()
    }
    if mailed := [side for side, issue in latest.items() if issue.entry >= undone.number and not issue.withdrawn]:
        time = next(entries).time
        costs.append(f"The game would go back to {time}, and {listed(mailed)} would need a corrected mail.")
    return " ".join(costs)


def _last_move(entries: Iterator[Entry]) -> Entry | None:
    """The latest move by a person, passing over any that was called off while it waited for dice."""
    called_off = False
    for entry in entries:
        if kind_of_act(entry.kind).moves_play and not (called_off or entry.unasked):
            return entry
        ended = entry.kind == "take back" and entry.changes.get(stored.HALF_DONE.name) == {"": None}
        called_off = ended or (called_off and not kind_of_act(entry.kind).moves_play)
    return None


def _start_of(game: OpenGame, time: str) -> tuple[int, str]:
    wanted = _words(time)
    starts: dict[str, int] = {}
    corrected = set()
    for entry in line_of_play(game.store):
        if entry.time not in corrected:
            starts[entry.time] = entry.number
        # A time starts from the step before it as that step was last run.
        again = entry.changes.get(stored.LAST_RUN.name, {}).get("") if entry.act.get("replaces") else None
        if again and not again["run"]["event"]:
            corrected.add(entry.time)
    found = [(number, each) for each, number in starts.items() if wanted and _words(each)[: len(wanted)] == wanted]
    if not found:
        raise Refusal(f"{quoted(time)} is not a time that this game has reached", suggest(time, reversed(starts)))
    number, reached = min(found)
    return number, f"the start of {reached}"


def _words(time: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", time.casefold())
