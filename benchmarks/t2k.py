"""Time the exact odds of Twilight: 2000's two long questions, with the game already loaded.

Run: .venv/bin/python benchmarks/t2k.py
"""

import time
from statistics import median
from typing import Any

from whitecell import ask

RUNS = 21
MISSILE = {"seeker": "radar", "turns": 10, "target": "F-35", "asset": 14, "eccm": 2, "crew_asset": 6, "lock": "easy"}
POST = {"hours": 24, "elint": 3, "asset": 3, "keep_up": "jamming"}
QUESTIONS = {
    "engage, 10 turns, every aspect": ("engage", MISSILE),
    "listen, 24 hours, encryption": ("listen", POST | {"code": "encryption", "keep_up": None}),
    "listen, 24 hours, a simple code and jamming": ("listen", POST | {"code": "simple_code"}),
    "listen, 24 hours, encryption and jamming": ("listen", POST | {"code": "encryption"}),
}


def seconds(question: str, fields: dict[str, Any]) -> float:
    start = time.process_time()
    if ask("t2k", question, fields).method != "exact":
        raise SystemExit(f"{question} was not exact")
    return time.process_time() - start


def main() -> None:
    for name, (question, fields) in QUESTIONS.items():
        print(f"{name:<46}{median(seconds(question, fields) for _ in range(RUNS)) * 1000:6.1f} ms")


if __name__ == "__main__":
    main()
