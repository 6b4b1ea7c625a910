"""Which side is active, and at what rating: EW3, EW4, EW6 to EW8, and EW18."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from whitecell.engine.working import Basis, Step


class Arena(StrEnum):
    SURFACE = "surface"
    DOGFIGHT = "dogfight"
    DEEP = "deep"


class Ability(StrEnum):
    ECM = "ecm"
    JAMMING = "jamming"

    @property
    def word(self) -> str:
        return "ECM" if self is Ability.ECM else "jamming"


class Loss(StrEnum):
    OVERRUN = "overrun"
    OPPORTUNITY_FIRE = "opportunity_fire"
    OTHER = "other"


class Emitter(NamedTuple):
    side: str
    ecm: int
    jamming: int
    countering: tuple[Ability, ...] = ()

    def strength(self, ability: Ability) -> int:
        return self.ecm if ability is Ability.ECM else self.jamming

    def rank(self, ability: Ability) -> tuple[int, bool]:
        """A side's top unit is its strongest and, of equals, one that is not countering (EW4)."""
        return self.strength(ability), ability not in self.countering


class Contest(NamedTuple):
    """All of this is public. It names no unit."""

    ability: Ability
    scores: dict[str, int]
    side: str | None
    rating: int
    countered: bool

    def held_by(self, side: str) -> int:
        return self.rating if self.side == side else 0

    def against(self, side: str) -> int:
        return self.rating if self.side != side else 0


class Contests(NamedTuple):
    ecm: Contest
    jamming: Contest

    @property
    def fought(self) -> bool:
        return any(score for contest in self for score in contest.scores.values())


def contests(emitters: Iterable[Emitter], sides: Sequence[str]) -> Contests:
    """The emitters are those of one arena (EW18)."""
    present = list(emitters)
    return Contests(contest(Ability.ECM, present, sides), contest(Ability.JAMMING, present, sides))


def contest(ability: Ability, emitters: Sequence[Emitter], sides: Sequence[str]) -> Contest:
    tops = {
        side: max((each.rank(ability) for each in emitters if each.side == side), default=(0, True)) for side in sides
    }
    scores = {side: strength for side, (strength, _) in tops.items()}
    best, second, *_ = sorted([*scores.values(), 0, 0], reverse=True)
    if best == second:
        return Contest(ability, scores, None, 0, countered=False)
    winner = next(side for side in sides if scores[side] == best)
    _, attacking = tops[winner]
    return Contest(ability, scores, winner, best - second if attacking else 0, countered=not attacking)


def still_emits(lost: Loss | None, fired_in_overrun: bool) -> bool:
    return not fired_in_overrun and lost in (None, Loss.OTHER)


def loss_step(unit: str, lost: Loss) -> Step:
    if lost is Loss.OTHER:
        return Step("EW7", Basis.RULING, f"{unit} is destroyed. Any ECM or jamming from it lasts out the turn.")
    how = "in an overrun" if lost is Loss.OVERRUN else "by opportunity fire"
    return Step("EW7", Basis.PRINTED, f"{unit} is destroyed {how}. Any ECM or jamming from it stops at once.")


def overrun_step(unit: str, fires: bool) -> Step:
    if fires:
        return Step(
            "EW6", Basis.RULING, f"{unit} fires in an overrun. Any ECM or jamming from it stops before the dice."
        )
    return Step("EW6", Basis.PRINTED, f"{unit} does not fire in the overrun, so it keeps any ECM or jamming.")


def contest_step(contest: Contest, arena: Arena) -> Step:
    where = {Arena.SURFACE: "Surface", Arena.DOGFIGHT: "Dogfight", Arena.DEEP: "Deep-water"}[arena]
    scores = " against ".join(f"{side} {score}" for side, score in contest.scores.items())
    said = f"{where} {contest.ability.word}, {scores}"
    if contest.side is None:
        return Step("EW3", Basis.PRINTED, f"{said}: neither side is active.")
    if contest.countered:
        return Step("EW4", Basis.PRINTED, f"{said}: {contest.side} active at 0, as it only counters.")
    return Step("EW3", Basis.PRINTED, f"{said}: {contest.side} active at {contest.rating}.")


WHOLE_MAP = Step("EW8", Basis.PRINTED, "Active ECM and jamming cover the whole map, in sight or not.")
SEPARATE_ARENAS = Step("EW18", Basis.PRINTED, "The surface, the dogfight and deep water do not affect one another.")
