"""Time three cold commands in the first week and after a year, with 40 satellites, 20,000 objects and 2,000 missions.

Run: .venv/bin/python benchmarks/thunder.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median

RUNS, MISSIONS, DAYS = 11, 2000, 365
WHITECELL = str(Path(sys.executable).with_name("whitecell"))
SIDES = ("Blue", "Red", "Green", "Gold")
TYPES = ("KH-12", "KH-13", "8X", "Lacrosse", "Oblik")
CLASSES = ("large ship", "small ship", "aircraft", "radar site", "vehicle", "artillery", "troops", "airfield")
COMMANDS = {
    "status": ["status"],
    "report --side": ["report", "--side", "Blue"],
    "report, the umpire's": ["report"],
    "one more mission": ["event", "request", "35N 45E", "--side", "Blue"],
    "a day's resolve": ["resolve", "--days", "1"],
}


def play(folder: Path) -> None:
    """Objects stand in 1,000 bases of 20, and each mission looks at one base."""
    from whitecell import SavedGame

    random = Random(1)
    bases = [(35, 45), *((random.uniform(-60, 70), random.uniform(-179, 179)) for _ in range(999))]
    objects = [
        {
            "class": random.choice(CLASSES),
            "position": f"{lat + random.random() / 9:.3f}, {lon + random.random() / 9:.3f}",
        }
        for lat, lon in bases
        for _ in range(20)
    ]
    satellites = [
        {"name": f"{kind} {orbit}", "side": side, "orbit": orbit, "elevation": 4}
        for side in SIDES
        for kind in TYPES
        for orbit in (1, 2)
    ]
    # No satellite is lost for good, so that the year ends with all 40.
    scenario = {
        "game": "thunder",
        "satellites": satellites,
        "objects": objects,
        "tables": {"breakdowns": {"severity": ["out"]}},
    }
    game = SavedGame.new(folder / "year.whitecell", scenario, seed=1)
    for day in range(DAYS):
        for number in range(day * MISSIONS // DAYS, (day + 1) * MISSIONS // DAYS):
            lat, lon = random.choice(bases)
            game.event("request", {"target": f"{lat:.3f}, {lon:.3f}", "radius": 15}, side=SIDES[number % len(SIDES)])
        game.resolve({"days": 1})
        if day == 5:
            shutil.copy(game.path, folder / "week.whitecell")


def measured(words: list[str], path: Path) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    start = time.perf_counter()
    process = subprocess.Popen([WHITECELL, words[0], str(path), *words[1:]], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{words} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with ProcessPoolExecutor(1) as pool:  # apart, since a child's peak memory starts from its parent's
            pool.submit(play, folder).result()
        paths = [folder / "week.whitecell", folder / "year.whitecell"]
        print(f"{'':<28}{'week one':>18}{'after a year':>18}  ratio")
        print(f"{'file':<28}" + "".join(f"{path.stat().st_size / 1e6:15.0f} MB" for path in paths))
        rows = [
            *((title, words, False) for title, words in COMMANDS.items()),
            ("a mission, with a checkup", COMMANDS["one more mission"], True),
        ]
        for title, words, checkup in rows:
            rounds = []
            for _ in range(RUNS):
                for backups in folder.glob("*.backups") if checkup else ():
                    shutil.rmtree(backups)
                rounds.append([measured(words, path) for path in paths])
            week, year = ([median(each) for each in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True))
            print(
                f"{title:<28}"
                + "".join(f"{s * 1000:8.0f} ms{mb:4.0f} MB" for s, mb in (week, year))
                + f"{year[0] / week[0]:7.2f}"
            )


if __name__ == "__main__":
    main()
