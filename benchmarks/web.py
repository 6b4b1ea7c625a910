"""Thirty clients at ten games on loopback, while one more asks for heavy odds without a pause.

Each client acts four times as often as an open page does. Run: .venv/bin/python benchmarks/web.py
"""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx2

from whitecell import SavedGame, verify

GAMES = 10
SECONDS = 20
PAUSE = 0.5
HEAVY = {
    "ships": [{"name": f"Ship {n}", "kind": "merchant", "area_aa": 1 + n / 4, "light_aa": 2} for n in range(20)],
    "flights": [
        {"planes": 60, "attack": attack, "targets": ["merchant"], "by": "plane"} for attack in ("dive", "torpedo")
    ],
}


def client(base: str, seat: dict[str, str], number: int) -> tuple[list[float], int]:
    """The time of each request, and how many orders were acknowledged."""
    random, times, sent = Random(number), [], 0
    with httpx2.Client(base_url=base) as http:
        home, end = http.get(f"/join/{seat['token']}").headers["location"], time.monotonic() + SECONDS
        while time.monotonic() < end:
            time.sleep(random.uniform(0, 2 * PAUSE))
            choice, start = random.random(), time.perf_counter()
            if seat["side"] and choice < 0.3:
                assert http.post(f"{home}do/orders", data={"request": "declare-1"}).status_code == 303
                sent += 1
            else:
                http.get("/ask/sf3d/shot?base=8&ecm=1" if choice > 0.9 else home).raise_for_status()
            times.append(time.perf_counter() - start)
    return times, sent


def heavy(base: str) -> list[float]:
    times, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        response = httpx2.post(f"{base}/api/ask/cas/strike", json={"input": HEAVY}, timeout=60).raise_for_status()
        times.append(response.elapsed.total_seconds())
    return times


def main() -> None:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-u", "-m", "whitecell", "serve", folder, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                base = re.findall(r"http://[^/]+", server.stdout.readline())[0]
                games = [httpx2.post(f"{base}/api/new/sf3d", json={"sample": "sf3d"}).json() for _ in range(GAMES)]
                seats = [seat for game in games for seat in game]
                with ThreadPoolExecutor(len(seats) + 1) as pool:
                    slow = pool.submit(heavy, base)
                    results = list(pool.map(client, [base] * len(seats), seats, range(len(seats))))
            finally:
                server.terminate()
        paths = list(Path(folder).glob("*.whitecell"))
        kept = sum(entry.kind == "orders" for path in paths for entry in SavedGame(path).log())
        assert all(verify(path).ok for path in paths)
    times = [each * 1000 for taken, _ in results for each in taken]
    print(f"{len(times)} requests: median {median(times):.0f} ms, 95% under {quantiles(times, n=20)[-1]:.0f} ms")
    print(f"{len(slow.result())} heavy questions, median {median(slow.result()):.1f} s")
    print(f"{sum(sent for _, sent in results)} orders acknowledged, {kept} in the logs")


if __name__ == "__main__":
    main()
