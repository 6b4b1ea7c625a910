"""Net ECM and the shift: IP5.17, IP5.18, IP5.21, IP5.29, D6.31 and D6.34."""

from math import isqrt
from typing import NamedTuple

from whitecell.engine.working import Basis, Step, total
from whitecell.games.sfb.options import Rules
from whitecell.names import counted
from whitecell.refusal import FieldPath, Refusal


class Warfare(NamedTuple):
    """The target's ECM and the firer's ECCM, lent points included, apart from any cloud."""

    ecm: int = 0
    eccm: int = 0
    terrain_ecm: int = 0
    ignores_ecm: bool = False


def cloud_ecm(cloud_hexes: int, rules: Rules) -> int:
    return cloud_hexes * rules.tables.ecm_per_hex.value


def ecm_balance(cloud_hexes: int, warfare: Warfare, rules: Rules) -> tuple[Step, ...]:
    """Modifiers that add up to the target's ECM less the firer's ECCM, which may be below 0."""
    text = f"ECM from {counted(cloud_hexes, 'cloud hex', 'cloud hexes')}"
    steps = [Step("IP5.21", rules.tables.ecm_per_hex.basis, text, cloud_ecm(cloud_hexes, rules))]
    if warfare.ignores_ecm:
        steps.append(Step("IP5.29", Basis.RULING, "The firer ignores all ECM but the cloud's"))
    else:
        if warfare.ecm:
            steps.append(Step("D6.34", Basis.BASE, "The target's own ECM", warfare.ecm))
        if warfare.terrain_ecm:
            steps.append(Step("IP5.17", Basis.RULING, "ECM from other terrain", warfare.terrain_ecm))
    if warfare.eccm:
        steps.append(Step("IP5.18", Basis.PRINTED, "The firer's ECCM", -warfare.eccm))
    return tuple(steps)


def net_ecm(balance: tuple[Step, ...]) -> int:
    return max(0, total(balance))


def shift_for(points: int) -> int:
    """Spare ECCM gives a shift below 0, which matters only to lock-on."""
    return isqrt(points) if points >= 0 else -isqrt(-points)


def require_within_sensor(unit: str, ecm: int, eccm: int, sensor: int, at: FieldPath) -> None:
    if ecm + eccm > sensor:
        cause = f"{unit} has sensor rating {sensor}, and this is {ecm + eccm} points of EW"
        raise Refusal(cause, f"Keep ECM plus ECCM to {sensor}.", rule="D6.31", at=at)


def require_within_loan(unit: str, ecm: int, eccm: int, rules: Rules) -> None:
    most = rules.tables.most_lent.value
    if max(ecm, eccm) > most:
        raise Refusal(
            f"{unit} would have {ecm} ECM and {eccm} ECCM lent to it", f"Lend at most {most} of each.", rule="D6.31"
        )
