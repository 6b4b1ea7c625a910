"""Odds are worked out in other processes, so that a heavy question holds up neither a game nor a light question."""

import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from threading import BoundedSemaphore
from time import monotonic
from typing import Any, TypeVar

from whitecell.pages.exchange import Busy
from whitecell.study.processes import follow_parent

T = TypeVar("T")
Gone = Callable[[], bool]  # whether the asker has stopped waiting

HEAVY_SECONDS = 1.5
MOST_SECONDS = 60
_MOST_WAITING = 14  # each holds one of the server's 40 threads, and games need the rest
_GLANCE_SECONDS = 0.1


class Workers:
    """Up to `most` jobs run at once, and up to `heavy` of them for long. Another long one starts again in its turn."""

    def __init__(self, most: int, heavy: int) -> None:
        self._waiting, self._running, self._heavy = map(BoundedSemaphore, (_MOST_WAITING, most, heavy))
        self._idle: SimpleQueue[_Worker] = SimpleQueue()

    def run(self, job: Callable[[], T], gone: Gone) -> T:
        """The job's result, or its refusal. It is stopped if its asker goes."""
        if not self._waiting.acquire(blocking=False):
            raise Busy("Too many questions are waiting", "Try again in a moment.")
        with ExitStack() as held:
            held.callback(self._waiting.release)

            def may_run_long() -> bool:
                free = self._heavy.acquire(blocking=False)
                if free:
                    held.callback(self._heavy.release)
                return free

            if (done := self._attempt(job, gone, may_run_long)) is None:
                held.enter_context(_turn_at(self._heavy, gone))
                done = self._attempt(job, gone, lambda: True)
        if isinstance(done, Exception):
            raise done
        assert done is not None
        result: T = done[0]
        return result

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().stop()

    def _attempt(self, job: Callable[[], Any], gone: Gone, may_run_long: Callable[[], bool]) -> Any:
        """What the worker sends back, or None if the job is heavy and must wait."""
        with _turn_at(self._running, gone), ExitStack() as unless_done:
            try:
                worker = self._idle.get_nowait()
            except Empty:
                worker = _Worker()
            unless_done.callback(worker.stop)
            worker.start(job)
            if not worker.done_within(HEAVY_SECONDS, gone):
                if not may_run_long():
                    return None
                if not worker.done_within(MOST_SECONDS, gone):
                    raise Busy(f"That question had no answer after {MOST_SECONDS} seconds", "Try a smaller question.")
            done = worker.received()
            unless_done.pop_all()
            self._idle.put(worker)
            return done


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    def start(self, job: Callable[[], Any]) -> None:
        """Wait until it has loaded the job, since that time says nothing of how heavy the job is."""
        with _alive():
            self._pipe.send(job)
        self.received()

    def done_within(self, seconds: float, gone: Gone) -> bool:
        end = monotonic() + seconds
        with _alive():
            while not self._pipe.poll(_GLANCE_SECONDS):
                _require_asker(gone)
                if monotonic() > end:
                    return False
        return True

    def received(self) -> Any:
        with _alive():
            return self._pipe.recv()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _work(pipe: Connection) -> None:
    """In the worker: for each job, say that it has started, and then send its result in a tuple, or its error."""
    follow_parent()
    while True:
        try:
            job = pipe.recv()
        except EOFError:
            return
        pipe.send(None)
        try:
            pipe.send((job(),))
        except Exception as error:
            pipe.send(error)


@contextmanager
def _alive() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise Busy("That question stopped its worker", "Try a smaller question.") from None


@contextmanager
def _turn_at(room: BoundedSemaphore, gone: Gone) -> Iterator[None]:
    while not room.acquire(timeout=_GLANCE_SECONDS):
        _require_asker(gone)
    try:
        yield
    finally:
        room.release()


def _require_asker(gone: Gone) -> None:
    if gone():
        raise Busy("The question was withdrawn")
