"""Time the refusal of input that is past each limit, in a cold command with 1 GB of address space. It needs POSIX.

Run: .venv/bin/python -m benchmarks.limits
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.files.over_limits import OVER, words_for
from whitecell import SavedGame
from whitecell.umpire.samples import sample_path

WHITECELL = str(Path(sys.executable).with_name("whitecell"))


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))


def spent() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    failed = False
    with tempfile.TemporaryDirectory() as name:
        game = SavedGame.new(Path(name, "game.whitecell"), sample_path("thunder")).path
        before = game.read_bytes()
        print("| Input | Processor time |\n|---|---|")
        for title, over in OVER.items():
            words, start = words_for(over, Path(name), game), spent()
            ran = subprocess.run([WHITECELL, *words], preexec_fn=capped, capture_output=True, text=True)
            seconds = spent() - start
            refused = ran.returncode == 2 and over.says in ran.stderr and game.read_bytes() == before
            failed |= not refused or seconds > 1
            print(f"| {title} | {seconds:.2f} s{'' if refused else f', not refused rightly: {ran.stderr[:200]}'} |")
    sys.exit(failed)


if __name__ == "__main__":
    main()
