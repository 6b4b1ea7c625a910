"""Time and memory at each game's usual size and at ten times it, with the game already loaded. It needs Linux or macOS.

Run: .venv/bin/python benchmarks/growth.py [sf3d turns t2k sfb hexes cas thunder years]
"""

import csv
import gc
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from whitecell import SavedGame, ask, verify

Jobs = Iterator[tuple[str, Callable[[], object]]]
Rows = list[dict[str, Any]]


def sheet(path: Path, rows: Rows) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def started(game: SavedGame, name: str, *parts: Any) -> Callable[[], object]:
    return partial(SavedGame.new, game.path, [{"game": name}, *parts], seed=1)


def sf3d(size: int, game: SavedGame) -> Jobs:
    units = [{"name": f"U{n}", "side": "AB"[n % 2], "jamming": 1 + n % 2, "automated": "yes"} for n in range(size)]

    def turn() -> None:
        for side in "AB":
            game.orders(
                {"units": [f"{u['name']}, jamming {u['jamming']}" for u in units if u["side"] == side]}, side=side
            )
        game.resolve()
        game.resolve()

    yield "`new`", started(game, "sf3d", sheet(game.path.with_suffix(".csv"), units))
    yield "a turn", turn


def turns(size: int, game: SavedGame) -> Jobs:
    def play() -> None:
        for _ in range(size):
            game.orders({"units": ["Janus, jamming 3"]}, side="A")
            game.orders({}, side="B")
            game.resolve()
            game.resolve()

    started(game, "sf3d", {"units": ["Janus, side A", "Nutrocker, side B, count 4"]})()
    yield "playing them", play
    yield "`log`", game.log
    yield "`rewind`", game.rewind
    yield "`verify`", partial(verify, game.path)


def t2k(size: int, game: SavedGame) -> Jobs:
    """One radar on each side, so that the job grows with the units."""
    radars = [f"Radar {side}, side {side}, platform Hawk, asset 12, search radar, sensors radar" for side in "AB"]
    units = [f"U{n}, side {'AB'[n % 2]}, platform MiG-29, aspect front" for n in range(size - 2)]
    yield "`new`", started(game, "t2k", {"units": radars + units})
    yield "a step", game.resolve


def sfb(size: int, game: SavedGame) -> Jobs:
    random, clouds = Random(1), {"clouds": ["centre 2115, radius 8"]}
    units = [
        {"name": f"U{n}", "side": "AB"[n % 2], "hex": f"{random.randint(1, 42)}/{random.randint(1, 30)}", "speed": 12}
        for n in range(size)
    ]

    def turn() -> None:
        for side in "AB":
            game.orders({}, side=side)
        game.resolve()

    file = sheet(game.path.with_suffix(".csv"), units)
    yield "`pairs`, a hundred times as many", partial(ask, "sfb", "pairs", [file, clouds])
    yield "`new`", started(game, "sfb", file, clouds)
    yield "a turn's lock-on, for those pairs", turn


def hexes(size: int, game: SavedGame) -> Jobs:
    cloud = {"centre": f"{size // 2}.{size // 2}", "radius": size // 3}
    yield (
        "`fire` across it",
        partial(ask, "sfb", "fire", {"firer": "1.1", "target": f"{size}.{size - 7}", "clouds": [cloud]}),
    )


def cas(size: int, game: SavedGame) -> Jobs:
    ships = [{"name": f"S{n}", "area_aa": 1 + n % 3, "light_aa": 2, "light_guns": "20mm"} for n in range(size // 5)]
    flights = [{"name": f"F{n}", "planes": 10, "attack": ("dive", "torpedo")[n % 2]} for n in range(size // 10)]
    forces = {"ships": ships, "flights": flights}

    def wave() -> None:
        first = game.status().time.partition(",")[0]
        while game.status().time.startswith(first):
            for request in game.status().requests:
                game.orders({}, side=request.side, request=request.id)
            game.resolve()

    yield "`strike`, with its odds", partial(ask, "cas", "strike", forces)
    yield "`new`", started(game, "cas", forces)
    yield "a wave", wave


def thunder(size: int, game: SavedGame) -> Jobs:
    """Objects stand in bases of 20, and there is a named area for each 200."""
    random = Random(1)
    bases = [(35.0, 45.0), *((random.uniform(-60, 70), random.uniform(-179, 179)) for _ in range(size // 20 - 1))]
    objects = [
        {"name": f"O{n}", "side": "Red", "class": "vehicle", "position": f"{lat + n % 20 / 200:.3f}, {lon:.3f}"}
        for n, (lat, lon) in enumerate(bases * 20)
    ]
    areas = [
        {"name": f"A{n}", "position": f"{at[0]:.2f}, {at[1]:.2f}", "radius": 9} for n, at in enumerate(bases[::10])
    ]
    satellites = [f"KH-12 {n}, side {'AB'[n % 2]}, orbit 1, elevation 4" for n in range(size // 400)]
    game.path.with_suffix(".json").write_text(json.dumps({"objects": objects, "areas": areas}), encoding="utf-8")
    world = sheet(
        game.path.with_suffix(".csv"), [each | {"count": 1 + (n % 100 == 0)} for n, each in enumerate(objects)]
    )
    del objects, bases
    yield "`new`, from JSON", started(game, "thunder", game.path.with_suffix(".json"), {"satellites": satellites})
    yield (
        "a mission and a week",
        lambda: (game.event("request", {"target": "A0"}, side="A"), game.resolve({"weeks": 1})),
    )
    yield "`world`, from CSV", partial(game.event, "world", world)
    yield "`override`", partial(game.override_state, {"A.defcon": 4}, reason="tension")
    yield "`rewind`", game.rewind


def years(size: int, game: SavedGame) -> Jobs:
    started(
        game, "thunder", {"satellites": [f"KH-12 {n}, side {'AB'[n % 2]}, orbit 1, elevation 4" for n in range(40)]}
    )()
    yield "`resolve`", partial(game.resolve, {"weeks": 52 * size})


SIZES = {
    sf3d: ("SF3D", 50, "units"),
    turns: ("SF3D", 10, "turns"),
    t2k: ("Twilight: 2000", 20, "units"),
    sfb: ("Star Fleet Battles", 10, "units"),
    hexes: ("Star Fleet Battles", 999, "hexes a side"),
    cas: ("Command at Sea", 100, "aircraft on 20 ships"),
    thunder: ("Global Thunder", 20_000, "objects and 50 satellites"),
    years: ("Global Thunder", 1, "year in one advance"),
}


def measured(job: Callable[[], object]) -> tuple[float, float]:
    """Seconds of processor time, and the megabytes added at the peak, in a fork of this process."""
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)

    def work() -> None:
        start, held = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        job()
        added = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - held
        writer.send((time.process_time() - start, added / (1e6 if sys.platform == "darwin" else 1e3)))

    child = context.Process(target=work)
    child.start()
    writer.close()
    child.join()
    return reader.recv()  # type: ignore[no-any-return]


def main() -> None:
    print("| Usual size | Job | Time | At ten times | Ratio | Memory added at each |\n|---|---|---|---|---|---|")
    for jobs, (title, size, what) in SIZES.items():
        if sys.argv[1:] and jobs.__name__ not in sys.argv:
            continue
        with tempfile.TemporaryDirectory() as folder:
            for _, job in jobs(min(size, max(size // 25, 10)), SavedGame(Path(folder, "warm"))):
                job()
            usual, larger = (
                {name: measured(job) for name, job in jobs(each, SavedGame(Path(folder, str(each))))}
                for each in (size, 10 * size)
            )
        for number, name in enumerate(usual):
            (time_1, memory_1), (time_10, memory_10) = usual[name], larger[name]
            head = "" if number else f"{title}, {size:,} {what}"
            cells = f"{time_1:.2f} s | {time_10:.2f} s | {time_10 / time_1:.0f} | {memory_1:.0f}, {memory_10:.0f} MB"
            print(f"| {head} | {name} | {cells} |", flush=True)


if __name__ == "__main__":
    gc.disable()  # as the command does
    main()
