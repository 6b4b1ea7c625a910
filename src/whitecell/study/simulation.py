"""A scenario played many times, in this process, on this computer's cores or on a Dask cluster."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import closing, contextmanager
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from itertools import pairwise, starmap
from time import perf_counter
from typing import Any

from whitecell.extras import extra
from whitecell.files.reading import Input
from whitecell.refusal import Refusal
from whitecell.study.axes import Vary
from whitecell.study.design import Cases, Design, cases_of, design_of
from whitecell.study.findings import Findings
from whitecell.study.processes import process_pool
from whitecell.study.sweep import Progress
from whitecell.study.tally import MOST_PLAYS, Tally, tally_plays

USUAL_PLAYS = 400
FEWEST_PLAYS = 10
MOST_WORKERS = 61  # Windows allows no more
_TRIAL_PLAYS = 200  # by which every move must have been made once
_BATCH_SECONDS = 0.25
_MOST_BATCHES = 4_000
_WORTH_SHARING = 2.0  # seconds of work, below which starting the processes would cost more than it saves
_PATIENCE = 10  # seconds to wait for a scheduler, and for its first worker


def simulate(
    scenario: Input,
    *,
    vary: Vary | None = None,
    plays: int = USUAL_PLAYS,
    seed: int = 1,
    options: Input = None,
    house: Input = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
    early: Callable[[Findings], object] | None = None,
) -> Findings:
    """Play a scenario's `moves` so many times for each case. `scenario` may start with a sample's name.

    With `workers` None, every core is used. A script that uses more than one needs `if __name__ == "__main__":`.
    `early` is given the findings of the first plays, so that a slip in how they are to be shown can stop a long study.
    """
    if workers is not None and not 1 <= workers <= MOST_WORKERS:
        raise Refusal(f"workers must be from 1 to {MOST_WORKERS}, not {workers}", "Correct it.")
    design = design_of(scenario, vary, options, house)
    cases = cases_of(design)
    most = MOST_PLAYS // len(cases.each)
    if not FEWEST_PLAYS <= plays <= most:
        why = (
            f"A study has a limit of {MOST_PLAYS:,} in all its cases."
            if plays > most
            else "Fewer plays would tell you nothing."
        )
        raise Refusal(f"plays must be from {FEWEST_PLAYS} to {most:,} here", why)
    tallies = [Tally() for _ in cases.each]
    with closing(_batches(design, seed, plays, workers, scheduler)) as batches:
        for done, batch in batches:
            for tally, later in zip(tallies, batch, strict=True):
                tally.add(later)
            if progress:
                progress(done * len(tallies), plays * len(tallies))
            if done == min(plays, _TRIAL_PLAYS):
                _require_moves_made(cases, tallies, done)
                if early:
                    early(Findings(cases, tuple(tallies), done, seed, design.sample))
    return Findings(cases, tuple(tallies), plays, seed, design.sample)


def _batches(
    design: Design, seed: int, plays: int, workers: int | None, scheduler: str | None
) -> Generator[tuple[int, list[Tally]], None, None]:
    """In order, each with the plays done so far. The first two plays are made here, to find faults and the pace."""
    play = partial(tally_plays, design, seed)
    yield 1, play(range(1))
    start, second = perf_counter(), play(range(1, 2))
    seconds = max(perf_counter() - start, 1e-5)
    yield 2, second
    if workers is None:
        cores = getattr(os, "process_cpu_count", os.cpu_count)() or 1
        workers = min(cores, MOST_WORKERS) if seconds * plays > _WORTH_SHARING else 1
    size = max(min(int(_BATCH_SECONDS / seconds), plays // (4 * workers)), plays // _MOST_BATCHES, 1)
    ranges = list(starmap(range, pairwise(sorted({*range(2, plays, size), min(plays, _TRIAL_PLAYS), plays}))))
    ends = (each.stop for each in ranges)
    if scheduler:
        with _cluster(scheduler) as executor:
            yield from zip(ends, executor.map(play, ranges), strict=True)
    elif workers > 1:
        with _processes(workers) as executor:
            yield from zip(ends, executor.map(play, ranges), strict=True)
    else:
        yield from zip(ends, map(play, ranges), strict=True)


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    pool = process_pool(workers)
    try:
        yield pool
    except BrokenExecutor:
        raise Refusal("A worker process stopped", "Try again with fewer workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    with extra("cluster", "A study on a cluster"):
        import distributed
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError):
        advice = "Give the address that the Dask scheduler prints, such as tcp://127.0.0.1:8786."
        raise Refusal("No Dask scheduler answers here", advice, place=address) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
            versions = set(client.run(version, "whitecell").values())
        except TimeoutError:
            raise Refusal("This scheduler has no workers", "Start some in Dask.", place=address) from None
        except PackageNotFoundError:
            versions = set()
        if versions != {version("whitecell")}:
            cause = f"Not every worker has Whitecell {version('whitecell')}"
            raise Refusal(cause, "Install the same version on each.", place=address)
        try:
            yield client.get_executor(pure=False)
        except (OSError, CancelledError, distributed.KilledWorker):
            raise Refusal("The cluster stopped before the study was done", "Run it again.", place=address) from None


def _require_moves_made(cases: Cases, tallies: Sequence[Tally], plays: int) -> None:
    """A move that the rules refuse every time is most likely a slip, and would spoil the figures unseen."""
    for case, tally in zip(cases.each, tallies, strict=True):
        for line, _ in case.turns:
            if line.title not in tally.made and not line.optional and (why := tally.reasons.get(line.title)):
                advice = f"{why.advice} If the dice may well rule it out, add 'optional: yes'.".strip()
                cause = f"{case.within}{line.title} could not be made in any of {plays} plays. {why.cause}"
                raise Refusal(cause, advice, rule=why.rule, place=line.place)
