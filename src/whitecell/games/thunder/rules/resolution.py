"""How sharp the picture is: GT19 and GT20."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.dice import Dice, Purpose, Throw
from whitecell.engine.working import Basis, Step, total
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.rules.sensors import Viewing
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.tables import Sensor
from whitecell.names import counted

_LEVELS = (0.05, 0.1, 0.3, 0.5, 1, 2, 3, 5, 10, 25)
_OUTER_FIFTH = 0.8


class Blur(NamedTuple):
    """Steps lost to the mission's one haze roll and one rush roll."""

    haze: int = 0
    rush: int = 0


class Sharpness(NamedTuple):
    metres: float
    steps: tuple[Step, ...]


def hazed(viewing: Viewing) -> bool:
    return viewing.weather is Weather.HAZY and viewing.payload.sensor.family == "photo"


def roll_blur(dice: Dice, viewings: Sequence[Viewing], rush: bool, subject: str) -> Blur:
    def roll(what: str, low: int, up_to: int, high: int) -> int:
        def lost(face: int) -> int:
            return low if face <= up_to else high

        throw = Throw((6,), lost, lambda face: f"{face}, {counted(lost(face), 'step')} worse")
        return dice.roll(Purpose("GT20", Basis.PRINTED, f"{subject}, {what}", subject, what), throw)

    smog = 2 * any(each.urban for each in viewings)
    return Blur(
        roll("haze", smog, 2, 1) if any(map(hazed, viewings)) else 0,
        roll("rush", 1, 3, 2) if rush and any(each.payload.sensor.images for each in viewings) else 0,
    )


def sharpness_of(viewing: Viewing, blur: Blur, rules: Rules) -> Sharpness:
    payload, name, altitude = viewing.payload, viewing.name, rules.tables.altitude
    if not payload.sensor.images:
        metres = payload.metres / viewing.company
        basis = Basis.HOUSE if viewing.company < 1 else Basis.RULING
        return Sharpness(metres, (Step("GT3", basis, f"{name} locates an emitter to within {metres:g} m"),))
    radar = payload.sensor is Sensor.RADAR
    height = altitude.steps[viewing.level - 1] * (viewing.hours is None)
    losses = [
        Step("GT19", altitude.basis, f"At E{viewing.level}", height, " st"),
        Step("GT25", rules.tables.breakdowns.basis, "Worn by failures", viewing.wear, " st"),
        Step("GT20", Basis.PRINTED, "Haze", blur.haze * hazed(viewing), " st"),
        Step("GT20", Basis.PRINTED, "Backscatter", viewing.backscatter * radar, " st"),
        Step("GT20", Basis.PRINTED, "In the swath's outer fifth", int(viewing.offset > _OUTER_FIFTH), " st"),
        Step("GT20", Basis.PRINTED, "A rush", blur.rush, " st"),
    ]
    lost, scale = total(losses, " st"), [payload.metres, *(level for level in _LEVELS if level > payload.metres)]
    metres = scale[min(lost, len(scale) - 1)]
    result = [Step("GT19", Basis.RULING, f"{counted(lost, 'step')} worse is {metres:g} m")] * bool(lost)
    best = payload.step(f"{name} resolves {payload.metres:g} m at best")
    return Sharpness(metres, (best, *(each for each in losses if each.value), *result))
