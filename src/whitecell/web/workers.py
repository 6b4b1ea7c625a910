"""Odds are worked out in other processes, so that a heavy question cannot hold up a game."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any, NamedTuple, TypeVar

from fastapi import HTTPException

from whitecell.engine.played import OutOfDice, Wanted
from whitecell.files.source import Source
from whitecell.refusal import Refusal
from whitecell.study.processes import process_pool
from whitecell.umpire.asking import Answer, ask
from whitecell.umpire.saved_game import SavedGame

T = TypeVar("T")
_MOST_WAITING = 14  # each holds one of the server's 40 threads, and games need the rest


class Asked(NamedTuple):
    """An answer with its picture drawn, or what stopped it."""

    answer: Answer | None = None
    picture: str = ""
    wanted: Wanted | None = None
    refusal: str = ""


class Workers:
    """Games have a worker of their own, so that their maps do not queue behind anyone's questions."""

    def __init__(self) -> None:
        self._questions, self._games = _Queue(processes=2), _Queue(processes=1)

    def ask(self, game: str, question: str, fields: Source, **how: Any) -> Asked:
        return self._questions.run(partial(_answered, ask, game, question, fields, **how))

    def work_out(self, call: Callable[..., T], *args: Any, **named: Any) -> T:
        """Anything else that is made from questions. Its refusal is raised here."""
        return self._questions.run(partial(call, *args, **named))

    def look(self, path: Path, name: str, fields: Source, side: str | None) -> Asked:
        return self._games.run(partial(_answered, SavedGame(path).look, name, fields, side=side))

    def close(self) -> None:
        for queue in (self._questions, self._games):
            queue.pool.shutdown(cancel_futures=True)


class _Queue:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self.pool = process_pool(processes)
        self._room = BoundedSemaphore(_MOST_WAITING)

    def run(self, call: Callable[[], T]) -> T:
        if not self._room.acquire(blocking=False):
            raise HTTPException(503, "Too many questions are waiting. Try again in a moment.")
        try:
            return self.pool.submit(call).result()
        except BrokenExecutor:
            self.pool = process_pool(self._processes)
            raise HTTPException(503, "That question stopped its worker. Try a smaller one.") from None
        finally:
            self._room.release()


def _answered(call: Callable[..., Answer], /, *args: Any, **named: Any) -> Asked:
    try:
        answer = call(*args, **named)
        return Asked(answer._replace(picture=None), answer.picture() if answer.picture else "")
    except OutOfDice as stop:
        return Asked(wanted=stop.wanted, refusal=str(stop))
    except Refusal as refusal:
        return Asked(refusal=str(refusal))
