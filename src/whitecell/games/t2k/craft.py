"""What can be said of an aircraft, vehicle, ship or installation. A rating that is None is not listed."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from whitecell.engine.model import Model

Rating = Annotated[int, Field(ge=0, le=20)]


class Kind(StrEnum):
    AIRCRAFT = "aircraft"
    VEHICLE = "vehicle"
    SHIP = "ship"
    INSTALLATION = "installation"


class Aspect(StrEnum):
    FRONT = "front"
    OBLIQUE = "oblique"
    SIDE = "side"
    REAR = "rear"
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


class Engine(StrEnum):
    FRONT = "front"
    CENTRE = "centre"
    REAR = "rear"


class Exhaust(StrEnum):
    FRONT = "front"
    REAR = "rear"
    LEFT = "left"
    RIGHT = "right"


class Incidental(StrEnum):
    GUNS = "guns"
    SHAPED = "shaped"


class Echo(Model):
    stealth: Rating | None = Field(None, description="its stealth against radar")
    ecm: Rating | None = Field(None, description="its ECM")


class Signature(Echo):
    ir_stealth: Rating | None = Field(None, description="its IR stealth")
    incidental: Incidental | None = Field(None, description="its ECM 0 jams gun radars, or any radar if it is shaped")
    kind: Kind | None = Field(None, description="what it is, if not an aircraft")
    horsepower: int | None = Field(None, ge=1, le=1_000_000, description="a vehicle's horsepower")
    unarmoured: bool | None = Field(None, description="it is a vehicle with no armour")
    nets: bool | None = Field(None, description="it is under fitted camouflage nets")
    engine: Engine | None = Field(None, description="where a vehicle's engine is")
    exhaust: Exhaust | None = Field(None, description="where a vehicle's exhaust is, if shrouded or cooled")

    @property
    def what(self) -> Kind:
        on_the_ground = self.horsepower or self.unarmoured or self.nets or self.engine or self.exhaust
        return self.kind or (Kind.VEHICLE if on_the_ground else Kind.AIRCRAFT)

    @property
    def aspects(self) -> tuple[Aspect, ...]:
        """Its two flanks differ only if one of them has the exhaust."""
        lopsided = self.exhaust in (Exhaust.LEFT, Exhaust.RIGHT)
        flanks = (Aspect.LEFT, Aspect.RIGHT) if lopsided else (Aspect.SIDE,)
        below = (Aspect.BOTTOM,) if self.what is Kind.AIRCRAFT else ()
        return Aspect.FRONT, Aspect.OBLIQUE, *flanks, Aspect.REAR, Aspect.TOP, *below


class Craft(Signature):
    eccm: Rating | None = Field(None, description="its ECCM")
    elint: Rating | None = Field(None, description="its ELINT")
    dedicated: bool | None = Field(None, description="it is a dedicated EW aircraft")
    radio_jammer: bool | None = Field(None, description="whether its ECM has radio jamming gear, if that is unusual")
    uav: bool | None = Field(None, description="it is flown by radio")
