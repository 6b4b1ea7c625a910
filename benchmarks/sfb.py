"""Time a line across a huge cloud, and all the pairs of a large battle.

Run: .venv/bin/python benchmarks/sfb.py
"""

from functools import partial
from random import Random
from statistics import median
from timeit import repeat
from typing import Any

from whitecell import ask

RANDOM = Random(1)
HUGE = [{"centre": "500.500", "radius": 450}]
UNITS = [
    {"name": f"Ship {n}", "hex": f"{RANDOM.randint(1, 42)}.{RANDOM.randint(1, 30)}", "speed": 12, "ecm": 2, "eccm": 3}
    for n in range(40)
]
QUESTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "down a 901-hex cloud": ("fire", {"firer": "500.10", "target": "500.990", "clouds": HUGE}),
    "slantwise across it": ("fire", {"firer": "60.250", "target": "940.717", "clouds": HUGE}),
    "along hexsides across it": ("fire", {"firer": "40.500", "target": "960.500", "clouds": HUGE}),
    "all 1,560 pairs of 40 units": ("pairs", {"units": UNITS, "clouds": [{"centre": "2115", "radius": 12}]}),
}

if __name__ == "__main__":
    for name, (question, fields) in QUESTIONS.items():
        times = repeat(partial(ask, "sfb", question, fields), number=1, repeat=21)
        print(f"{name:<30}{median(times) * 1000:7.1f} ms")
