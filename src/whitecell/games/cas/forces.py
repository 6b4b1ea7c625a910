"""Ships and flights, as players enter them for a question or a saved game."""

import re
from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from whitecell.engine.model import Model, Name
from whitecell.games.cas.gun_lists import require_readable
from whitecell.games.cas.tables import Modifier, Strength, short
from whitecell.names import find, fold, quoted
from whitecell.refusal import Refusal

MOST_SHIPS = 200
MOST_FLIGHTS = 200
MOST_PLANES = 1000


class Attack(StrEnum):
    DIVE = "dive"
    GLIDE = "glide"
    LEVEL = "level"
    TORPEDO = "torpedo"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """Books and rosters also write "Dive bombing", "Torpedo bombers" and the like."""
        word = re.sub(r"(bomb(ing|ers?)?|attack)$", "", fold(str(value)))
        return next((each for each in cls if each.value == word), None)


class Tactic(StrEnum):
    NORMAL = "normal"
    PRESS_HOME = "press_home"
    EARLY_RELEASE = "early_release"

    @property
    def word(self) -> str:
        return self.replace("_", " ")


class By(StrEnum):
    PLANE = "plane"
    SECTION = "section"
    FLIGHT = "flight"


class Visibility(StrEnum):
    FAIR = "fair"
    POOR = "poor"


class Book(StrEnum):
    """A table that the players read for themselves."""

    AA = "aa"
    DIVE = "dive"
    GLIDE = "glide"
    LEVEL = "level"
    TORPEDO = "torpedo"


def _a_tactic(name: str) -> str:
    return find(name, [each.value for each in Tactic], "a tactic", rule="AA4")


Miles = Annotated[Decimal, Field(ge=-20_000, le=20_000), AfterValidator(short)]
Knots = Annotated[Decimal, Field(gt=0, le=2000), AfterValidator(short)]
Names = Annotated[tuple[Name, ...], Field(max_length=MOST_SHIPS)]
Guns = Annotated[tuple[Annotated[str, Field(max_length=200)], ...], Field(max_length=20)]
Course = Annotated[float, Field(ge=0, le=360)]
Doctrine = Annotated[str, AfterValidator(_a_tactic)]  # not a choice, so that a bare "press home" in a row is the tactic


class Ship(Model):
    name: Name = Field(description="the ship's or ground target's name, which both sides see")
    kind: Name | None = Field(None, description="any word that orders can use, such as tanker or hangar")
    area_aa: Strength = Field(Decimal(0), description="its Area AA strength")
    light_aa: Strength = Field(Decimal(0), description="its Light AA strength")
    light_guns: Guns = Field((), description="its Light AA guns, as in 20mm+40mm")
    supports: Names = Field((), title="Covers", description="the ships that it covers, as in Ohio+Dorset")
    within: Names = Field(
        (), title="Ships in range", description="without positions, all the ships within three miles of it"
    )
    size: Decimal | None = Field(
        None, gt=0, le=10**7, description="its tonnage or any measure, for orders to attack the biggest"
    )
    x: Miles | None = Field(None, title="Miles east", description="nautical miles east of any point")
    y: Miles | None = Field(None, title="Miles north", description="nautical miles north of that point")
    course: Course | None = Field(None, description="the formation's course in degrees; one ship's is enough")
    lead: bool = Field(False, description="the referee says that it leads")
    nearest: bool = Field(False, description="the referee says that it is nearest to the planes")
    unseen: bool = Field(False, description="the pilots cannot see it")
    seen_as: Name | None = Field(None, description="the kind that the pilots take it for")
    modifier: Modifier = Field(0, description="your own modifier to attacks on it")
    side: Name = Field("Defender", description="whose it is")

    @model_validator(mode="after")
    def _has_whole_position(self) -> Self:
        require_both(self.name, self.x, self.y)
        return self


class Flight(Model):
    name: Name | None = Field(None, description="the flight's or division's name")
    planes: int = Field(ge=1, le=MOST_PLANES, description="how many planes it has")
    attack: Attack = Field(description="how they attack")
    targets: Names = Field((), description="names or kinds, or biggest, lead or nearest, as in merchant+tanker")
    by: By | None = Field(
        None, title="Who picks", description="who picks a target (the flight if it has targets, or else each section)"
    )
    tactic: Tactic | None = Field(None, description="the tactic that is briefed")
    doctrine: Doctrine | None = Field(None, description="the tactic that it uses when none is briefed")
    section: int = Field(3, ge=3, le=4, description="the planes in a section")
    radio: bool = Field(False, description="it can be briefed on sighting")
    x: Miles | None = Field(None, title="Miles east", description="nautical miles east, as for ships")
    y: Miles | None = Field(None, title="Miles north", description="nautical miles north")
    speed: Knots | None = Field(None, description="its speed in knots, if it has a position")
    modifier: Modifier = Field(0, description="your own modifier to its attacks")
    wave: int = Field(1, ge=1, le=99, description="the first wave in which it flies")
    side: Name = Field("Attacker", description="whose it is")

    @property
    def called(self) -> str:
        return self.name or self.attack.capitalize()

    @model_validator(mode="after")
    def _has_whole_position(self) -> Self:
        require_both(self.called, self.x, self.y)
        if self.x is not None and self.speed is None:
            raise Refusal(f"{self.called} has a position but no speed", "Give it in knots.", rule="AA5")
        return self


def require_both(name: str, x: Decimal | None, y: Decimal | None) -> None:
    if (x is None) != (y is None):
        raise Refusal(f"{name} has only half of a position", "Give both x and y, or neither.")


def squared_miles(first: Ship | Flight, second: Ship) -> Decimal | None:
    """Squared, so that a limit is compared exactly. None unless both have positions."""
    if first.x is None or first.y is None or second.x is None or second.y is None:
        return None
    return (first.x - second.x) ** 2 + (first.y - second.y) ** 2


def figure(number: Decimal) -> str:
    return f"{number.normalize():f}"


def require_distinct(names: Sequence[str], field: str, known: Sequence[str] = ()) -> None:
    seen = set(map(fold, known))
    for index, name in enumerate(names):
        if fold(name) in seen:
            raise Refusal(f"Two {field} are named {quoted(name)}", "Rename one.", at=(field, index))
        seen.add(fold(name))


def require_readable_guns(ships: Sequence[Ship]) -> None:
    """This is asked of ships as they are entered, and not by the model, which must also take those of old games."""
    for index, ship in enumerate(ships):
        require_readable(ship.light_guns, ("ships", index, "light_guns"))


def require_within_limits(ships: Sequence[Ship], flights: Sequence[Flight]) -> None:
    for field, what, count, most in (
        ("ships", "ships", len(ships), MOST_SHIPS),
        ("flights", "flights", len(flights), MOST_FLIGHTS),
        ("flights", "aircraft", sum(flight.planes for flight in flights), MOST_PLANES),
    ):
        if count > most:
            raise Refusal(f"{count:,} {what} is over the limit of {most:,}", "Give fewer.", at=(field,))
