"""Time a cold answer against importing the four libraries that it stands on.

Run: .venv/bin/python benchmarks/cold_start.py
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

RUNS = 41
WHITECELL = str(Path(sys.executable).with_name("whitecell"))
COMMANDS = {
    "import typer, rich, yaml, pydantic": [sys.executable, "-c", "import typer, rich, yaml, pydantic"],
    "sf3d shot, from flags": [WHITECELL, "sf3d", "shot", "--base", "8", "--ecm", "1"],
    "sf3d shock, from standard input": [WHITECELL, "sf3d", "shock", "-", "--json"],
    "t2k detect": [WHITECELL, "t2k", "detect", "--sensor", "radar", "--target", "f22", "--asset", "16"],
    "sfb fire": [WHITECELL, "sfb", "fire", "--firer", "1010", "--target", "0708", "--cloud", "1010, radius 6"],
    "cas strike": [WHITECELL, "cas", "strike", "--ship", "Ohio, light aa 2", "--flight", "planes 6, dive"],
    "thunder time": [WHITECELL, "thunder", "time", "--task", "KH-12, spot"],
}


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, input=b"{jamming: 1, units: 4}", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    # The commands take turns, so that a busy moment slows them all alike.
    rounds = [[seconds(command) for command in COMMANDS.values()] for _ in range(RUNS)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, taken in zip(COMMANDS, medians, strict=True):
        print(f"{name:<36}{taken * 1000:6.0f} ms{taken / medians[0]:7.2f} x")


if __name__ == "__main__":
    main()
