"""Feed mangled text to each parser in tests/files/parsers.py, and look for a traceback or a hang. It needs POSIX.

.venv/bin/python -m scripts.fuzz [NAME ...] [--seconds 120] [--seed 2]
"""

import argparse
import signal
import sys
import time
import traceback
from random import Random

from tests.files.parsers import PARSERS, Parser, is_taken, mangled

HANG_SECONDS = 1


def _hung(*_: object) -> None:
    raise RuntimeError(f"it took more than {HANG_SECONDS} s")


def fuzz(parser: Parser, seconds: float, random: Random) -> tuple[int, int, dict[str, str]]:
    """How many texts were tried and taken, and the shortest for each fault. Those taken are mangled further."""
    tried, taken, faults, pool = 0, 0, {}, list(parser.examples)
    end = time.process_time() + seconds
    while time.process_time() < end:
        text = mangled(random.choice((pool, parser.examples)), random)
        tried += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
        try:
            if is_taken(parser, text):
                taken += 1
                if 0 < len(text) < 300 and len(pool) < 10_000:
                    pool.append(text)
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {where.filename}:{where.lineno}"
            faults[fault] = min(faults.get(fault, text), text, key=len)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return tried, taken, faults


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    flags.add_argument("names", nargs="*", default=list(PARSERS))
    flags.add_argument("--seconds", type=float, default=120, help="of processor time, for each parser")
    flags.add_argument("--seed", type=int, default=2)
    given, failed = flags.parse_args(), False
    signal.signal(signal.SIGVTALRM, _hung)
    for name in given.names:
        tried, taken, faults = fuzz(PARSERS[name], given.seconds, Random(given.seed))
        print(f"{name}: {tried:,} texts, {taken:,} taken, {len(faults)} faults", flush=True)
        for fault, text in faults.items():
            print(f"  {fault}: {text[:200]!a} ({len(text)} characters)")
        failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
