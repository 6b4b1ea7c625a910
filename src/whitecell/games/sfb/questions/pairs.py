"""The question about every pair of units at once."""

from itertools import combinations
from typing import ClassVar

from pydantic import Field

from whitecell.engine.game import Ruling
from whitecell.engine.model import Model, Name
from whitecell.games.sfb.limits import MOST_CLOUDS, MOST_UNITS, Clouds, require_measurable
from whitecell.games.sfb.odds.quick_sky import QuickSky
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.pairs_table import Pair, key_steps, pairs_grid, pairs_result, row_of
from whitecell.games.sfb.rules.clouds import off_the_standard_map
from whitecell.games.sfb.rules.ecm import Warfare
from whitecell.games.sfb.rules.hexes import HexNumber, hex_at
from whitecell.games.sfb.rules.rolls_due import cover_of
from whitecell.games.sfb.tables import Points, Sensor, Speed
from whitecell.names import counted, find, fold, match, quoted
from whitecell.refusal import Refusal


class Placed(Model):
    name: Name = Field(description="the unit's name")
    hex: HexNumber = Field(description="its hex")
    speed: Speed = Field(description="its speed")
    side: Name | None = Field(None, description="its side, to leave out pairs of friends")
    sensor: Sensor = Field(6, description="its sensor rating")
    ecm: Points = Field(0, description="its ECM")
    eccm: Points = Field(0, description="its ECCM")
    cloaked: bool = Field(False, description="it is cloaked")
    ignores_ecm: bool = Field(False, description="it ignores ECM, as a monster does")
    no_lock: tuple[Name, ...] = Field((), max_length=MOST_UNITS, description="the units that it has no lock-on to")


class Fleets(Model):
    """Range, ECM and lock-on between every pair of units."""

    title: ClassVar[str] = "All pairs"
    units: tuple[Placed, ...] = Field(min_length=1, max_length=MOST_UNITS, description="each unit")
    clouds: Clouds = Field((), max_length=MOST_CLOUDS, description="each cloud")


def pairs(asked: Fleets, rules: Rules) -> Ruling:
    sky, rows, names = QuickSky(asked.clouds, rules), [], [unit.name for unit in asked.units]
    enemies = [(one, other) for one, other in combinations(asked.units, 2) if _enemies(one, other)]
    require_measurable(((hex_at(one.hex), hex_at(other.hex)) for one, other in enemies), ("units",))
    for index, firer in enumerate(asked.units):
        if match(firer.name, names[:index]):
            raise Refusal(f"Two units are named {quoted(firer.name)}", "Rename one.", at=("units", index))
        lost = {find(name, names, "a unit", at=("units", index, "no_lock")) for name in firer.no_lock}
        for target in (target for target in asked.units if _enemies(firer, target)):
            sight = sky.measure(hex_at(firer.hex), hex_at(target.hex))
            warfare = Warfare(target.ecm, firer.eccm, ignores_ecm=firer.ignores_ecm)
            cover = cover_of(sight.target_in_cloud, target.cloaked, fired=False, voided=False)
            pair = Pair(firer.name, target.name, sight, warfare, firer.sensor, target.speed, target.cloaked, cover)
            rows.append(row_of(pair, not firer.cloaked and target.name not in lost, rules, can_roll=not firer.cloaked))

    def picture(_: None) -> str:
        from whitecell.games.sfb.picture import Marker, map_picture, part_in_play

        sides = list(dict.fromkeys(fold(unit.side or "") for unit in asked.units))
        markers = [Marker(unit.name, hex_at(unit.hex), sides.index(fold(unit.side or ""))) for unit in asked.units]
        box = part_in_play([marker.place for marker in markers])
        return map_picture(box, sky, markers, None, None, f"{counted(len(markers), 'unit')}.", rules)

    working = (
        *key_steps(rules),
        *sky.notices(),
        *off_the_standard_map(asked.clouds, [hex_at(unit.hex) for unit in asked.units]),
    )
    return Ruling(counted(len(rows), "pair"), pairs_result(rows), working, aids=(pairs_grid(rows),), picture=picture)


def _enemies(one: Placed, other: Placed) -> bool:
    friends = one.side and fold(one.side) == fold(other.side or "")
    return one is not other and not friends
