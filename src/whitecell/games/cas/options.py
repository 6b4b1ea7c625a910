from enum import StrEnum

from pydantic import Field

from whitecell.engine.game import Setup
from whitecell.engine.model import Model
from whitecell.games.cas.tables import Tables


class TwoPounder(StrEnum):
    LIGHT = "light"
    HEAVY = "heavy"


class Options(Model):
    two_pounder: TwoPounder = Field(
        TwoPounder.LIGHT, description="whether the 2-pounder counts as 35 mm or more (AA10)"
    )


Rules = Setup[Options, Tables]
