"""The fields that say where a line of fire runs: two hexes and the clouds, or a range and a count."""

from collections.abc import Callable
from typing import NamedTuple

from pydantic import Field

from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.limits import MOST_CLOUDS, Clouds
from whitecell.games.sfb.odds.quick_sky import QuickSky
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.rules.clouds import Sight, Sky, off_the_standard_map
from whitecell.games.sfb.rules.ecm import Warfare
from whitecell.games.sfb.rules.hexes import HexNumber, hex_at
from whitecell.games.sfb.tables import Points
from whitecell.refusal import Refusal, Remedy


class Measured(NamedTuple):
    sight: Sight
    working: tuple[Step, ...]
    draw: Callable[[str], str] | None  # given a caption


class Line(Model):
    firer: HexNumber | None = Field(None, description="the firer's hex")
    target: HexNumber | None = Field(None, description="the target's hex")
    clouds: Clouds = Field((), max_length=MOST_CLOUDS, description="each cloud")
    range: Points | None = Field(None, description="the true range, in place of hexes")
    count: Points | None = Field(None, description="with range, the cloud hexes on the line")
    in_cloud: bool | None = Field(None, description="with range, whether the target is in a cloud")
    eccm: Points = Field(0, description="the firer's ECCM, lent points included")
    shade: bool = Field(False, description="in the picture, show the firer's shift against every hex")

    def measured(self, rules: Rules, *, place_matters: bool) -> Measured:
        typed = [name for name in ("range", "count", "in_cloud") if getattr(self, name) is not None]
        if self.firer and self.target and not typed:
            sky = QuickSky(self.clouds, rules)
            sight = sky.sight(hex_at(self.firer), hex_at(self.target))
            ends = [hex_at(self.firer), hex_at(self.target)]
            working = (*sky.steps(sight), *off_the_standard_map(self.clouds, ends))
            return Measured(sight, working, lambda caption: self._picture(sky, sight, caption, rules))
        if self.range is None or self.firer or self.target or self.clouds:
            advice = "Give both hexes and any clouds, or else the range and the count of cloud hexes."
            raise Refusal(
                "Whitecell cannot tell where the line of fire runs", advice, rule="IP5.21", at=tuple(typed[:1])
            )
        count = self.count or 0
        if self.in_cloud and not count:
            raise Refusal(
                "A target in a cloud has at least its own hex on the line",
                "Give the count of cloud hexes.",
                rule="IP5.21",
            )
        if place_matters and count and self.in_cloud is None:
            answers = [
                Remedy("Say that it is", fields={"in_cloud": "yes"}),
                Remedy("Say that it is not", fields={"in_cloud": "no"}),
            ]
            raise Refusal("It matters here whether the target is in a cloud", rule="IP5.41", remedies=answers)
        step = Step("IP5.21", Basis.UMPIRE, f"Range {self.range} and a count of {count}, as typed")
        return Measured(Sight(self.range, count, bool(self.in_cloud)), (step,), None)

    def _picture(self, sky: Sky, sight: Sight, caption: str, rules: Rules) -> str:
        from whitecell.games.sfb.picture import Marker, Shading, map_picture, part_in_play

        firer, target = sight.line[0][0], sight.line[-1][0]
        markers, shading = [Marker("Firer", firer, 0), Marker("Target", target, 1)], Shading(firer, self.eccm)
        return map_picture(
            part_in_play([firer, target]), sky, markers, sight, shading if self.shade else None, caption, rules
        )


class Aimed(Line):
    ecm: Points = Field(0, description="the target's own ECM, lent points included")
    terrain_ecm: Points = Field(0, description="ECM from other terrain")
    ignores_ecm: bool = Field(False, description="the firer ignores ECM, as a monster does")
    cloaked: bool = Field(False, description="the target is cloaked")

    @property
    def warfare(self) -> Warfare:
        return Warfare(self.ecm, self.eccm, self.terrain_ecm, self.ignores_ecm)


def aside(step: Step) -> Step:
    """A figure from another sum, taken out of the column of modifiers."""
    return step if step.value is None else Step(step.rule, step.basis, f"{step.text}: {step.value}")
