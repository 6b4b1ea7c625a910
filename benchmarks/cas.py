"""Time the odds of air strikes, in total and for each ship, from a carrier's deck load up to the limits.

Run: .venv/bin/python benchmarks/cas.py
"""

import time
from typing import Any

from whitecell import ask

MIXED = [("dive", "normal"), ("torpedo", "press_home"), ("glide", "early_release"), ("level", "normal")]
STRIKES = [  # planes, ships, kinds of flight, who picks
    (36, 8, 1, "plane"),
    (72, 8, 1, "plane"),
    (36, 8, 2, "section"),
    (60, 20, 3, "plane"),
    (1000, 200, 1, "plane"),
    (1000, 200, 2, "section"),
    (1000, 200, 4, "plane"),
]


def strike(planes: int, ships: int, kinds: int, by: str) -> dict[str, Any]:
    """There are eight classes of ship, each with different AA."""
    strengths = [0.1, 0.5, 1, 2, 4, 8, 16, 3]
    fleet = [
        {"name": f"S{n}", "area_aa": strengths[n % 8], "light_aa": strengths[(n + 3) % 8], "light_guns": 20 << n % 2}
        for n in range(ships)
    ]
    flights = [{"planes": planes // kinds, "attack": a, "tactic": t, "by": by} for a, t in MIXED[:kinds]]
    return {"ships": fleet, "flights": flights}


def main() -> None:
    for planes, ships, kinds, by in STRIKES:
        start = time.process_time()
        answer = ask("cas", "strike", strike(planes, ships, kinds, by))
        taken = time.process_time() - start
        print(f"{planes:>5} planes of {kinds} kinds by {by:<8}{ships:>4} ships  {answer.method:<8}{taken:6.1f} s")


if __name__ == "__main__":
    main()
