"""What a cloud forbids, and what it leaves alone: IP5.11 to IP5.14, IP5.231, IP5.232 and IP5.52 to IP5.54."""

from enum import StrEnum
from typing import NamedTuple

from whitecell.engine.working import Basis, Step
from whitecell.refusal import Refusal


class Action(StrEnum):
    WEB = "web"
    ESG = "esg"
    TEMPORAL_ELEVATOR = "temporal_elevator"
    LEND_EW = "lend_ew"
    TRANSFER = "transfer"
    RELEASE = "release"
    FIRE_CONTROL = "fire_control"
    ECCM = "eccm"
    BASE = "base"
    MOVE_CLOUD = "move_cloud"
    HARM_CLOUD = "harm_cloud"


class Restriction(NamedTuple):
    """`hexes` says whose hexes decide it, and is empty where no hex matters."""

    step: Step
    in_cloud: bool
    hexes: tuple[str, ...] = ()


RESTRICTIONS = {
    Action.WEB: Restriction(
        Step("IP5.13", Basis.PRINTED, "No web is laid or cast in a cloud hex"), False, ("the web",)
    ),
    Action.ESG: Restriction(Step("IP5.52", Basis.PRINTED, "An ESG does not work in a cloud"), False, ("the ship",)),
    Action.TEMPORAL_ELEVATOR: Restriction(
        Step("IP5.52", Basis.PRINTED, "A temporal elevator does not work in a cloud"), False, ("the base",)
    ),
    Action.LEND_EW: Restriction(
        Step("IP5.54", Basis.RULING, "No EW is lent if either unit is in a cloud"),
        False,
        ("the lender", "the receiver"),
    ),
    Action.TRANSFER: Restriction(
        Step("IP5.53", Basis.RULING, "Control cannot pass if either unit, or the weapon, is in a cloud"),
        False,
        ("the giver", "the receiver", "the weapon"),
    ),
    Action.RELEASE: Restriction(Step("IP5.53", Basis.PRINTED, "A self-guiding weapon can be released anywhere"), True),
    Action.FIRE_CONTROL: Restriction(
        Step("IP5.231", Basis.PRINTED, "Fire control costs a unit none of its cover"), True
    ),
    Action.ECCM: Restriction(Step("IP5.232", Basis.PRINTED, "ECCM costs a unit none of its cover"), True),
    Action.BASE: Restriction(
        Step("IP5.14", Basis.RULING, "A base comes to no harm in a cloud, and has its cover"), True
    ),
    Action.MOVE_CLOUD: Restriction(Step("IP5.11", Basis.PRINTED, "Clouds do not move"), False),
    Action.HARM_CLOUD: Restriction(
        Step("IP5.12", Basis.PRINTED, "Nothing damages, tractors or freezes a cloud"), False
    ),
}


def is_allowed(action: Action, any_in_cloud: bool) -> bool:
    restriction = RESTRICTIONS[action]
    return restriction.in_cloud or bool(restriction.hexes and not any_in_cloud)


def require_allowed(action: Action, in_cloud: list[str]) -> None:
    """`in_cloud` names those of the units involved that are in one."""
    if not is_allowed(action, bool(in_cloud)):
        step = RESTRICTIONS[action].step
        raise Refusal(step.text, f"In a cloud now: {', '.join(in_cloud)}.", rule=step.rule)
