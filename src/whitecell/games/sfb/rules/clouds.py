"""Clouds, kept as shapes, and the ECM that they put on a line: IP5.16, IP5.17 and IP5.21."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.options import Hexside, Rules
from whitecell.games.sfb.rules.hexes import MOST_HEXES, Crossing, Hex, HexNumber, hex_at, line_of_fire, range_between
from whitecell.names import counted, listed
from whitecell.refusal import Refusal

STANDARD_MAP = Hex(42, 30)  # its last hex
_MOST_NAMED = 16
_MOST_STRAYS = 4


def _spaced(numbers: Any) -> Any:
    return [part for each in numbers for part in (each.split() if isinstance(each, str) else [each])]


HexNumbers = Annotated[tuple[HexNumber, ...], BeforeValidator(_spaced)]


class Cloud(Model):
    centre: HexNumber | None = Field(None, description="the middle of a disc")
    radius: int | None = Field(None, ge=0, le=2 * MOST_HEXES, description="the disc's reach from its centre")
    corners: HexNumbers = Field((), description="two opposite corners of a rectangle")
    hexes: HexNumbers = Field((), description="single hexes, with spaces between")
    whole_map: bool = Field(False, description="it covers everything")

    @model_validator(mode="after")
    def _has_a_shape(self) -> Self:
        if (self.centre is None) != (self.radius is None):
            raise Refusal("A disc needs a centre and a radius", "Give both.", rule="IP5.16")
        if len(self.corners) not in (0, 2):
            raise Refusal("A rectangle needs two corners", "Write them as in: corners 0505 1520.", rule="IP5.16")
        if not (self.centre or self.corners or self.hexes or self.whole_map):
            raise Refusal(
                "This cloud has no shape", "Give a centre and radius, corners, hexes or the whole map.", rule="IP5.16"
            )
        return self


class Box(NamedTuple):
    first: Hex
    last: Hex

    @classmethod
    def round(cls, places: Sequence[Hex]) -> "Box":
        columns, rows = zip(*places, strict=True)
        return cls(Hex(min(columns), min(rows)), Hex(max(columns), max(rows)))

    def holds(self, place: Hex) -> bool:
        return self.first.column <= place.column <= self.last.column and self.first.row <= place.row <= self.last.row

    def nearest(self, place: Hex) -> Hex:
        return Hex(*(min(max(n, least), most) for n, least, most in zip(place, self.first, self.last, strict=True)))

    @property
    def size(self) -> tuple[int, int]:
        return self.last.column - self.first.column + 1, self.last.row - self.first.row + 1


class Sight(NamedTuple):
    """A line of fire, measured on the map or typed in."""

    range: int
    cloud_hexes: int
    target_in_cloud: bool
    line: Sequence[Crossing] = ()
    counted: Sequence[Crossing] = ()


class Disc(NamedTuple):
    centre: Hex
    radius: int

    def holds(self, place: Hex) -> bool:
        return range_between(self.centre, place) <= self.radius


class Shapes(NamedTuple):
    everywhere: bool
    discs: tuple[Disc, ...]
    boxes: tuple[Box, ...]
    hexes: frozenset[Hex]

    def holds(self, place: Hex) -> bool:
        """A hex is cloud or it is not, however many of them hold it."""
        in_a_shape = any(disc.holds(place) for disc in self.discs) or any(box.holds(place) for box in self.boxes)
        return self.everywhere or in_a_shape or place in self.hexes


@lru_cache(2)  # a battle asks again at every step
def shapes_of(clouds: tuple[Cloud, ...]) -> Shapes:
    return Shapes(
        any(cloud.whole_map for cloud in clouds),
        tuple(Disc(hex_at(cloud.centre), cloud.radius or 0) for cloud in clouds if cloud.centre),
        tuple(Box.round([*map(hex_at, cloud.corners)]) for cloud in clouds if cloud.corners),
        frozenset(hex_at(number) for cloud in clouds for number in cloud.hexes),
    )


class Sky:
    """All the clouds on a map."""

    def __init__(self, clouds: Sequence[Cloud], rules: Rules) -> None:
        self.rules = rules
        self.shapes = shapes_of(tuple(clouds))
        self._known: dict[Hex, bool] = {}

    def holds(self, place: Hex) -> bool:
        if place not in self._known:
            self._known[place] = self.shapes.holds(place)
        return self._known[place]

    def sight(self, firer: Hex, target: Hex) -> Sight:
        line, enough = line_of_fire(firer, target), all if self.rules.options.hexside is Hexside.BOTH else any
        clouded = [crossing for crossing in line if enough(map(self.holds, crossing))]
        return Sight(range_between(firer, target), len(clouded), self.holds(target), line, clouded)

    def steps(self, sight: Sight) -> Iterator[Step]:
        """Which hexes were counted, so that players can check them with a finger."""
        line, names = sight.line, ["/".join(map(str, crossing)) for crossing in sight.counted]
        if len(names) > _MOST_NAMED:
            names[3:-3] = ["..."]
        found = f"Cloud at {', '.join(names)}" if names else "No cloud is on the line"
        yield Step("IP5.21", Basis.PRINTED, f"{line[0][0]} to {line[-1][0]} is range {sight.range}. {found}")
        if sides := sum(len(crossing) == 2 and any(map(self.holds, crossing)) for crossing in line):
            needed = "both sides" if self.rules.options.hexside is Hexside.BOTH else "either side"
            text = f"It runs along {counted(sides, 'hexside')} by cloud. One counts if there is cloud on {needed}"
            yield Step("IP5.21", Basis.RULING, text)
        if names and len(line) == 1:
            yield Step("IP5.21", Basis.RULING, "A hex that both units share counts once")
        elif names and not (self.holds(line[0][0]) or sight.target_in_cloud):
            yield Step("IP5.21", Basis.RULING, "Cloud between them counts, though neither is in it")
        yield from self.notices()

    def notices(self) -> Iterator[Step]:
        least, (everywhere, discs, boxes, hexes) = self.rules.tables.least_across, self.shapes
        edges = [Hex(centre.column + by, centre.row + by) for centre, radius in discs for by in (-radius, radius)]
        edges += [*hexes, *(corner for box in boxes for corner in box)]
        if edges and not everywhere and (across := max(Box.round(edges).size)) < least.value:
            text = f"This cloud is {across} across, which is allowed, though {least.value} is the usual least"
            yield Step(least.rule, Basis.USER if least.basis is Basis.USER else Basis.RULING, text)


def off_the_map(clouds: Sequence[Cloud], last: Hex, name: str = "the map") -> Iterator[Step]:
    """A notice of the shapes that have no hex on a map."""
    sheet, shapes = Box(Hex(1, 1), last), shapes_of(tuple(clouds))
    discs = [disc for disc in shapes.discs if not disc.holds(sheet.nearest(disc.centre))]
    strays = [
        *(f"the disc of radius {radius} at {centre}" for centre, radius in discs),
        *(f"the rectangle from {box.first} to {box.last}" for box in shapes.boxes if not sheet.holds(box.first)),
        *(f"the hex {place}" for place in sorted(shapes.hexes) if not sheet.holds(place)),
    ]
    if len(strays) > _MOST_STRAYS:
        strays[_MOST_STRAYS - 1 :] = [f"{len(strays) - _MOST_STRAYS + 1} more"]
    if strays:
        yield Step("IP5.16", Basis.RULING, f"Some cloud is wholly off {name}, which ends at {last}: {listed(strays)}")


def off_the_standard_map(clouds: Sequence[Cloud], units: Sequence[Hex]) -> Iterator[Step]:
    """A question has no map, but if all its units are on the standard one, then so should its clouds be."""
    if all(map(Box(Hex(1, 1), STANDARD_MAP).holds, units)):
        yield from off_the_map(clouds, STANDARD_MAP, "the standard map")
