"""A game looked back on: the truth at each move, beside what each side had then been told."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from whitecell.engine.document import Block
from whitecell.record import game_file
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import kind_of_act
from whitecell.umpire.log.entry import Line, entry_from
from whitecell.umpire.log.history import log_of
from whitecell.umpire.log.stored import Report
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports import issuing


@dataclass(frozen=True)
class Chapter:
    """One time in the game. `lines` are all that was done in it, and `told` the reports that each side got.

    `standing` counts, by receipt, the blocks at the end of each report that are the side's picture and not news.
    """

    time: str
    lines: tuple[Line, ...]
    truth: tuple[Block, ...]
    told: dict[str, tuple[Report, ...]]
    standing: dict[str, int]


def chapters_of(game: OpenGame) -> Iterator[Chapter]:
    """One for the start and for each step, with the events that followed it. What was rewound is left out."""
    if not game.ended:
        raise Refusal("A review shows every secret, so it waits for the end", remedies=[Remedy("End the game", "end")])
    log = log_of(game)
    lines: list[Line] = []
    truth: list[Block] = []
    shown: dict[str, int] = {}
    with game_file.scratch() as replay:
        for logged, text in zip(log, game.store.entries(), strict=True):
            then, entry = OpenGame(replay), entry_from(text, logged.number or 0)
            playing = entry.number > 1 and not logged.set_aside
            if playing and entry.time != then.stage.time and entry.follows == entry.number - 1:
                yield _chapter(game, then, lines, truth, shown)
                lines, truth = [], []
            before: Any = then.state if playing and kind_of_act(entry.kind).moves_play else None
            replay.append(json.loads(text))
            if not logged.set_aside:
                lines += logged.lines
            if before is not None:
                now = OpenGame(replay)
                truth += now.play.truth_for_review(before, now.state, now.setup)
        yield _chapter(game, OpenGame(replay), lines, truth, shown)


def _chapter(ended: OpenGame, then: OpenGame, lines: list[Line], truth: list[Block], shown: dict[str, int]) -> Chapter:
    told, standing = {}, dict[str, int]()
    for side in then.stage.sides:
        first, shown[side] = shown.get(side, 0) + 1, issuing.mailbox(then, side).reports
        issues = {n: ended.ledger.need(stored.ISSUES, stored.side_key(side, n)) for n in range(first, shown[side] + 1)}
        told[side] = tuple(issuing.numbered(then, side, n) for n, issue in issues.items() if not issue.withdrawn)
        standing |= {report.receipt: issues[report.number].standing for report in told[side]}
    return Chapter(then.stage.time, tuple(lines), (*truth, *issuing.picture(then, None)), told, standing)
