"""Try to lose orders in each game, by kills, a full disk, a read-only file and twenty writers. It needs POSIX.

    .venv/bin/python -m scripts.mishaps [--times 200] [--disk FOLDER]

FOLDER is an empty disk of about 20 MB, such as a tmpfs, which is filled. Without it a limit on file size stands in.
"""

import argparse
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from tests.suite import mishaps
from whitecell.umpire.registry import game_names

_MOST_DISK = 100_000_000
_CALLS = ("orders", "resolve", "rewind")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--times", type=int, default=200, help="calls cut short by each mishap, over all the games")
    parser.add_argument("--disk", type=Path)
    given, names = parser.parse_args(), game_names()
    if given.disk and shutil.disk_usage(given.disk).total > _MOST_DISK:
        parser.error("--disk is too large to be one that was made for this")
    kinds = [mishaps.kill_at_any_moment, mishaps.kill_in_the_commit, mishaps.kill_at_a_byte, mishaps.read_only]
    print("| Mishap | The call ended | `orders` | `resolve` | `rewind` |\n|---|---|---|---|---|")
    for mishap in (*kinds, mishaps.full_disk if given.disk else mishaps.file_size_limit):
        ends: Counter[tuple[str, str]] = Counter()
        for name in names:
            disk = given.disk if mishap is mishaps.full_disk else None
            with tempfile.TemporaryDirectory(dir=disk) as folder, tempfile.TemporaryDirectory() as spare:
                ends += mishaps.suffer(name, mishap, -(-given.times // len(names)), Path(folder), Path(spare))
        for end in sorted({end for _, end in ends}):
            counts = " | ".join(str(ends[call, end]) for call in _CALLS)
            print(f"| {mishap.__name__.replace('_', ' ')} | {end} | {counts} |", flush=True)
    rounds = -(-given.times // 20 // len(names))
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            for seed in range(rounds):
                mishaps.crowd(name, Path(folder), seed)
    print(f"\nTwenty writers at once lost nothing in {rounds * len(names)} rounds.")


if __name__ == "__main__":
    main()
