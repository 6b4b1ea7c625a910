"""What a hit on each ship is worth to the player."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.games.cas.forces import MOST_SHIPS, Ship
from whitecell.names import find, fold, listed, quoted
from whitecell.refusal import FieldPath, Refusal

_WORTH = re.compile(r"(.*?[^\s=:])[\s=:]+(\d{1,6}(?:\.\d{1,6})?)")


class Valuing(Model):
    values: tuple[Annotated[str, Field(max_length=80)], ...] = Field(
        (),
        max_length=MOST_SHIPS,
        description="what a hit is worth, by ship or kind, as in tanker 5, Ohio 10; any other is worth 1",
    )

    def worth(self, ships: Sequence[Ship]) -> dict[str, float]:
        given = []
        for text in self.values:
            if not (parts := _WORTH.fullmatch(text.strip())):
                advice = 'Write a ship or a kind, and then a number from 0 to 999999, as in "Ohio 10".'
                raise Refusal(f"{quoted(text)} is not a value", advice, at=("values",))
            given.append((parts[1], float(parts[2])))
        found = given_to(ships, [name for name, _ in given], ("values",))
        return {ship.name: given[found[ship.name]][1] if ship.name in found else 1.0 for ship in ships}


class Trading(Valuing):
    plane_value: float = Field(0, ge=0, le=10**6, description="what losing a plane costs, on the scale of the values")


def given_to(ships: Sequence[Ship], names: Sequence[str], at: FieldPath) -> dict[str, int]:
    """For each ship, which of these names or kinds means it. Its own name comes before its kind."""
    known = dict.fromkeys(word for ship in ships for word in (ship.name, ship.kind) if word)
    places: dict[str, int] = {}
    for place, name in enumerate(names):
        if places.setdefault(fold(find(name, known, "a ship or a kind of ship here", at=at)), place) != place:
            raise Refusal(f"{quoted(name)} is given twice", "Keep one.", at=at)
    return {
        ship.name: places[word] for ship in ships for word in map(fold, (ship.kind or "", ship.name)) if word in places
    }


def worth_text(worth: dict[str, float]) -> str:
    by_value: dict[float, list[str]] = {}
    for name, value in worth.items():
        by_value.setdefault(value, []).append(name)
    said = [f"{value:g} on {listed(names)}" for value, names in sorted(by_value.items(), reverse=True) if value != 1]
    if 1 in by_value:
        said.append("1 on any other ship" if said else "1 on any ship")
    return f"A hit is worth {'; '.join(said)}. Each hit counts the same, however many a ship has taken."
