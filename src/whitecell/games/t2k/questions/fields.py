"""Fields that several questions take. A model's fields are listed from its last base to its first."""

from typing import Annotated

from pydantic import Field

from whitecell.engine.model import Model, Name
from whitecell.engine.working import Step
from whitecell.games.t2k.craft import Aspect, Craft, Rating, Signature
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.rules.catalogue import assumed_kind, craft_of, known_as
from whitecell.games.t2k.rules.detection import Quarry
from whitecell.games.t2k.rules.ir_stealth import Shooting
from whitecell.games.t2k.rules.jamming import Jamming, eccm_of
from whitecell.games.t2k.rules.task import Operator, Skill
from whitecell.games.t2k.tables import Difficulty, Points

MOST_ALTITUDE, MOST_CALIBRE = 100_000, 2000
FIRST_YEAR, LAST_YEAR = 1900, 3000

Asset = Annotated[int, Field(ge=0, le=60)]
Altitude = Annotated[float, Field(ge=0, le=MOST_ALTITUDE)]
Calibre = Annotated[float, Field(gt=0, le=MOST_CALIBRE)]
Year = Annotated[int, Field(ge=FIRST_YEAR, le=LAST_YEAR)]


class Rolling(Model):
    asset: Asset | None = Field(None, description="skill plus attribute; without it there is no number or chance")
    unskilled: bool = Field(False, description="the roller lacks the skill")

    @property
    def operator(self) -> Operator:
        return Operator(self.asset, unskilled=self.unskilled)


class Operating(Rolling):
    skill: Skill = Field(Skill.ELECTRONICS, description="the skill that is used")

    @property
    def operator(self) -> Operator:
        return Operator(self.asset, self.skill, self.unskilled)


class Judged(Model):
    difficulty: Difficulty | None = Field(
        None, description="the difficulty at which this task starts, if not the usual one"
    )
    modifier: Points = Field(0, description="any points of the referee's own")


class Countering(Model):
    platform: Name | None = Field(None, description="the roller's own platform, from the catalogue")
    eccm: Rating | None = Field(None, description="the roller's ECCM")

    def own_eccm(self, matters: bool, rules: Rules) -> tuple[int, tuple[Step, ...]]:
        craft, steps = craft_of(self.platform, {"eccm": self.eccm}, ["eccm"] if matters else [], rules, ("platform",))
        return eccm_of(craft, rules), steps


class _Named(Model):
    target: Name | None = Field(None, description="the target, from the catalogue; typed ratings override it")


class Targeted(Signature, _Named):
    pods: tuple[Rating, ...] = Field((), max_length=20, description="the ECM of any further pods that it carries")
    escort: Rating = Field(0, description="the ECM of an EW aircraft whose arc covers it")
    firing: bool = Field(False, description="it is firing, or has fired in this phase")
    calibre: Calibre | None = Field(None, description="the weapon that a vehicle is firing, in millimetres")

    def target_name(self, rules: Rules) -> str | None:
        return self.target and known_as(self.target, rules)

    def craft(self, radar: bool, heat: bool, rules: Rules) -> tuple[Craft, tuple[Step, ...]]:
        typed = {field: getattr(self, field) for field in Signature.model_fields}
        used = ["stealth", "ecm"] if radar else []
        if heat:
            used.append("ir_stealth")
        craft, sources = craft_of(self.target, typed, used, rules, ("target",))
        if heat:  # only IR stealth has other figures on the ground
            sources += assumed_kind("The target", self.target, self, rules)
        return craft, sources

    def quarry(self, craft: Craft, aspect: Aspect) -> Quarry:
        jamming = Jamming(craft.ecm or 0, craft.incidental, self.pods, (self.escort,) if self.escort else ())
        return Quarry(craft, aspect, jamming, Shooting(self.calibre) if self.firing or self.calibre else None)
