from enum import StrEnum

from pydantic import Field

from whitecell.engine.game import Setup
from whitecell.engine.model import Model
from whitecell.games.sf3d.tables import Tables


class PaintedEcm(StrEnum):
    TWICE = "twice"
    ONCE = "once"


class Crash(StrEnum):
    ON_REROLL = "on_reroll"
    ON_SECOND_SHOCK = "on_second_shock"


class Control(StrEnum):
    JAMMING = "jamming"
    CONTROL = "control"
    COMBINED = "combined"


class Edition(StrEnum):
    US = "us"
    JAPAN = "japan"


class Options(Model):
    painted_ecm: PaintedEcm = Field(PaintedEcm.TWICE, description="how often ECM comes off a painted shot (EW9)")
    crash: Crash = Field(Crash.ON_REROLL, description="when a shocked automated aircraft crashes (EW17)")
    power_units: bool = Field(False, description="split one pool between ECM and jamming (EW20)")
    control: Control = Field(Control.JAMMING, description="how jamming meets SF3D II's control rules (EW21)")
    edition: Edition = Field(Edition.US, description="whether a shot's two dice are added or multiplied (EW22)")


Rules = Setup[Options, Tables]
