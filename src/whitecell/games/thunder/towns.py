"""Towns by name, from the extract of GeoNames that scripts/extract_towns.py makes."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

TOWNS = Path(__file__).with_name("data") / "towns.tsv.gz"
_COUNTRIES = {"uk": "gb", "usa": "us", "uae": "ae"}


class Town(NamedTuple):
    name: str
    country: str
    code: str
    region: str
    latitude: str
    longitude: str
    spellings: str


def spelling(name: str) -> str:
    """Without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


@cache
def _text() -> str:
    import gzip

    return gzip.decompress(TOWNS.read_bytes()).decode()


@cache
def towns_named(text: str) -> tuple[Town, ...]:
    """Largest first. A country or state may follow a comma. Other names count only where no town has it as its own."""
    name, *within = map(spelling, text.split(","))
    wanted, lines, towns = f"|{name}|", _text(), []
    found = lines.find(wanted) if name else -1
    while found >= 0:
        end = lines.index("\n", found)
        towns.append(Town(*lines[lines.rfind("\n", 0, found) + 1 : end].split("\t")))
        found = lines.find(wanted, end)
    for part in filter(None, within):
        towns = [town for town in towns if _COUNTRIES.get(part, part) in map(spelling, town[1:4])]
    return tuple([town for town in towns if town.spellings.startswith(wanted)] or towns)
