from enum import StrEnum

from pydantic import Field

from whitecell.engine.game import Setup
from whitecell.engine.model import Model
from whitecell.games.thunder.tables import Tables


class Failures(StrEnum):
    PER_SATELLITE = "per_satellite"
    PER_SIDE = "per_side"


class Options(Model):
    failures: Failures = Field(Failures.PER_SATELLITE, description="who makes the weekly failure roll (GT25)")


Rules = Setup[Options, Tables]
