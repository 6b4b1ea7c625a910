"""Make Global Thunder's coastlines from Natural Earth (public domain), as packaged in npm's world-atlas.

Run: npm pack world-atlas && tar xf world-atlas-*.tgz && .venv/bin/python scripts/extract_land.py package
"""

import gzip
import json
import sys
from itertools import accumulate
from pathlib import Path

DATA = Path(__file__).parents[1] / "src" / "whitecell" / "games" / "thunder" / "data"


def rings(path: Path) -> list[list[tuple[float, float]]]:
    """Each ring of a TopoJSON file's land, as latitudes and longitudes."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    (wide, high), (west, south) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [
            (round(south + y * high, 2), round(west + x * wide, 2))
            for x, y in zip(*map(accumulate, zip(*arc, strict=True)), strict=True)
        ]
        for arc in topology["arcs"]
    ]
    return [
        [point for index in ring for point in (arcs[index] if index >= 0 else arcs[~index][::-1])[1:]]
        for land in topology["objects"]["land"]["geometries"]
        for polygon in land["arcs"]
        for ring in polygon
    ]


def main() -> None:
    for name, scale in (("coarse", "110m"), ("fine", "50m")):
        # Antarctica is closed by a ring round the pole itself, which the maps add for themselves.
        land = [ring for ring in rings(Path(sys.argv[1]) / f"land-{scale}.json") if max(ring)[0] > -89]
        text = json.dumps(land, separators=(",", ":"))
        (DATA / f"land-{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
