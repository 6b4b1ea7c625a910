from typing import Annotated

from pydantic import Field

from whitecell.engine.model import Cited, Model

MOST_RATING = 20
Rating = Annotated[int, Field(ge=0, le=MOST_RATING)]


class Shock(Cited):
    die: int = Field(ge=2, le=100)
    shocked_on: int = Field(ge=1, le=200)


class Power(Cited):
    percent: int = Field(ge=0, le=100)


class Availability(Cited):
    suits_per_vehicle: int = Field(ge=1, le=1000)


class Equipment(Cited):
    ecm: Rating = 0
    jamming: Rating = 0
    spotting: Rating = 0
    targeting: Rating = 0


class Pod(Equipment):
    rule: str = "EW15"


class UnitType(Equipment):
    rule: str = "EW2"
    automated: bool = False
    plentiful: bool = False
    ew_vehicle: bool = False


class Tables(Model):
    shock: Shock
    power: Power
    availability: Availability
    pods: dict[str, Pod]
    units: dict[str, UnitType]
