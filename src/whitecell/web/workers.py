"""Odds are worked out in other processes, so that a heavy question cannot hold up a game."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from threading import BoundedSemaphore, Thread
from typing import Any, NamedTuple

from fastapi import HTTPException

from whitecell.engine.played import OutOfDice, Wanted
from whitecell.files.source import Source
from whitecell.refusal import Refusal
from whitecell.umpire.asking import Answer, ask
from whitecell.umpire.saved_game import SavedGame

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
        return self._questions.run(ask, (game, question, fields), how)

    def look(self, path: Path, name: str, fields: Source, side: str | None) -> Asked:
        return self._games.run(SavedGame(path).look, (name, fields), {"side": side})

    def close(self) -> None:
        for queue in (self._questions, self._games):
            queue.pool.shutdown(cancel_futures=True)


class _Queue:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self.pool = _pool(processes)
        self._room = BoundedSemaphore(_MOST_WAITING)

    def run(self, call: Callable[..., Answer], args: tuple[Any, ...], named: dict[str, Any]) -> Asked:
        if not self._room.acquire(blocking=False):
            raise HTTPException(503, "Too many questions are waiting. Try again in a moment.")
        try:
            return self.pool.submit(_answered, call, args, named).result()
        except BrokenExecutor:
            self.pool = _pool(self._processes)
            raise HTTPException(503, "That question stopped its worker. Try a smaller one.") from None
        finally:
            self._room.release()


def _pool(processes: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _follow_server)


def _follow_server() -> None:
    """A worker leaves Ctrl+C to the server, and does not outlive it even if it is killed."""

    def watch() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def _answered(call: Callable[..., Answer], args: tuple[Any, ...], named: dict[str, Any]) -> Asked:
    try:
        answer = call(*args, **named)
        return Asked(answer._replace(picture=None), answer.picture() if answer.picture else "")
    except OutOfDice as stop:
        return Asked(wanted=stop.wanted, refusal=str(stop))
    except Refusal as refusal:
        return Asked(refusal=str(refusal))
