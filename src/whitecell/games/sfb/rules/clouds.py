"""Clouds, kept as shapes, and the ECM that they put on a line: IP5.16, IP5.17 and IP5.21."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.options import Hexside, Rules
from whitecell.games.sfb.rules.hexes import MOST_HEXES, Crossing, Hex, HexNumber, hex_at, line_of_fire, range_between
from whitecell.names import counted
from whitecell.refusal import Refusal

_MOST_NAMED = 16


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
                "This cloud has no shape", "Give a centre and radius, corners, hexes or whole_map.", rule="IP5.16"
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


class Sky:
    """All the clouds on a map. A hex is cloud or it is not, however many of them hold it."""

    def __init__(self, clouds: Sequence[Cloud], rules: Rules) -> None:
        self._rules = rules
        self._known: dict[Hex, bool] = {}
        self.everywhere = any(cloud.whole_map for cloud in clouds)
        self.discs = [(hex_at(cloud.centre), cloud.radius or 0) for cloud in clouds if cloud.centre]
        self.boxes = [Box.round([*map(hex_at, cloud.corners)]) for cloud in clouds if cloud.corners]
        self.hexes = {hex_at(number) for cloud in clouds for number in cloud.hexes}

    def holds(self, place: Hex) -> bool:
        if place not in self._known:
            self._known[place] = (
                self.everywhere
                or place in self.hexes
                or any(range_between(centre, place) <= radius for centre, radius in self.discs)
                or any(box.holds(place) for box in self.boxes)
            )
        return self._known[place]

    def sight(self, firer: Hex, target: Hex) -> Sight:
        line, enough = line_of_fire(firer, target), all if self._rules.options.hexside is Hexside.BOTH else any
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
            needed = "both sides" if self._rules.options.hexside is Hexside.BOTH else "either side"
            text = f"It runs along {counted(sides, 'hexside')} by cloud. One counts if there is cloud on {needed}"
            yield Step("IP5.21", Basis.RULING, text)
        yield from self.notices()

    def notices(self) -> Iterator[Step]:
        least = self._rules.tables.least_across
        edges = [Hex(c.column + way * r, c.row + way * r) for c, r in self.discs for way in (-1, 1)]
        edges += [*self.hexes, *(corner for box in self.boxes for corner in box)]
        if edges and not self.everywhere and (across := max(Box.round(edges).size)) < least.value:
            yield least.step(
                f"This cloud is {across} across, which is allowed, though {least.value} is the usual least"
            )
