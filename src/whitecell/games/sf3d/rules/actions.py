"""A unit's EW actions, what they cost, and which a mission allows: EW5, EW13 to EW15, and EW18."""

from collections.abc import Collection
from enum import StrEnum

from whitecell.engine.working import Basis, Step
from whitecell.games.sf3d.rules.contest import Arena
from whitecell.names import counted, listed
from whitecell.refusal import FieldPath, Refusal


class Action(StrEnum):
    ECM = "ecm"
    JAMMING = "jamming"
    SPOTTING = "spotting"
    PAINTING = "painting"

    @property
    def word(self) -> str:
        return "ECM" if self is Action.ECM else self.value


class Mission(StrEnum):
    GROUND_ATTACK = "ground_attack"
    DOGFIGHT = "dogfight"
    OBSERVATION = "observation"
    NOT_FLYING = "not_flying"

    @property
    def word(self) -> str:
        return self.value.replace("_", " ")

    @property
    def arena(self) -> Arena | None:
        if self is Mission.NOT_FLYING:
            return None
        return Arena.DOGFIGHT if self is Mission.DOGFIGHT else Arena.SURFACE

    @property
    def allows(self) -> tuple[Action, ...]:
        return {
            Mission.GROUND_ATTACK: tuple(Action),
            Mission.DOGFIGHT: (Action.ECM, Action.JAMMING),
            Mission.OBSERVATION: (Action.SPOTTING, Action.PAINTING),
            Mission.NOT_FLYING: (),
        }[self]


def require_allowed(aircraft: str, action: Action, mission: Mission, at: FieldPath) -> None:
    if action not in mission.allows:
        needed = listed((each.word for each in Mission if action in each.allows), "or")
        article = "an" if mission is Mission.OBSERVATION else "a"
        doing = "while it is not flying" if mission is Mission.NOT_FLYING else f"on {article} {mission.word} mission"
        cause = f"{aircraft} cannot use {action.word} {doing}"
        raise Refusal(cause, f"That needs the mission {needed}.", rule="EW15", at=at)


def attacks_left(attacks: int, used: Collection[Action]) -> tuple[Step, ...]:
    steps = [Step("EW5", Basis.BASE, "Attacks", attacks)]
    for action in (action for action in Action if action in used):
        # That all of a turn's spotting is one action is our reading of EW13.
        basis = Basis.RULING if action is Action.SPOTTING else Basis.PRINTED
        steps.append(Step("EW5", basis, f"Uses {action.word}", -1))
    if len(used) > attacks:
        steps.append(Step("EW5", Basis.RULING, "EW is not limited by attacks, which stop at 0", len(used) - attacks))
    return tuple(steps)


def require_spottable(spotter: str, rating: int, targets: int, at: FieldPath) -> None:
    if targets > rating:
        cause = f"{spotter} spots {counted(rating, 'unit')} a turn, and this would make {targets}"
        raise Refusal(cause, "Name fewer, or use another spotter.", rule="EW13", at=at)
