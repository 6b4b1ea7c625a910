"""When a unit must roll for lock-on, and why: IP5.22 to IP5.24, IP5.42, G13.332, G13.333 and G13.4."""

from enum import StrEnum
from typing import NamedTuple

from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.rules.lock_on import Attempt


class Cover(StrEnum):
    """What stands between a target and lock-on."""

    NONE = "none"
    CLOUD = "cloud"
    CLOAK = "cloak"
    FIRED = "fired"
    VOIDED = "voided"

    @property
    def hides(self) -> bool:
        return self in (Cover.CLOUD, Cover.CLOAK)


def cover_of(in_cloud: bool, cloaked: bool, fired: bool, voided: bool) -> Cover:
    if not (in_cloud or cloaked):
        return Cover.NONE
    if voided or fired:
        return Cover.VOIDED if voided else Cover.FIRED
    return Cover.CLOAK if cloaked else Cover.CLOUD


class Lock(Model):
    """One ordered pair as it was when its rolls were last made. `number` is the one to retain."""

    held: bool
    cover: Cover
    number: int
    turn: int
    blind: bool = False  # the firer was cloaked
    released: bool = False  # the firer is a weapon that has yet to roll for itself


class Due(NamedTuple):
    attempts: tuple[Attempt, ...]
    why: Step


_REGAIN = (Attempt.REGAIN, Attempt.RETAIN)


def rolls_due(was: Lock | None, cover: Cover, number: int, turn: int) -> Due | None:
    """Each attempt is made only if the one before it succeeds."""
    if was is None:
        attempts = (Attempt.ORDINARY, Attempt.RETAIN) if cover.hides else (Attempt.ORDINARY,)
        return Due(attempts, Step("IP5.22", Basis.RULING, "this is the first attempt") if cover.hides else _FIRST)
    if was.blind:
        return Due(_REGAIN if cover.hides else (Attempt.ORDINARY,), Step("IP5.51", Basis.RULING, "the firer uncloaked"))
    if not cover.hides:
        return _in_the_open(was, cover, turn)
    if was.held and not was.cover.hides:
        why = Step("G13.334", Basis.BASE, "it was released") if was.released else _hidden_again(was.cover, cover)
        return Due((Attempt.RETAIN,), why)
    if was.held and number < was.number:
        return Due((Attempt.RETAIN,), Step("G13.332", Basis.BASE, f"the number fell from {was.number} to {number}"))
    if not was.held and turn != was.turn:
        return Due(_REGAIN, Step("G13.333", Basis.BASE, "a new turn began"))
    if not was.held and was.cover.hides and number > was.number:
        return Due(_REGAIN, Step("G13.333", Basis.BASE, f"the number rose by {number - was.number}"))
    return None


_FIRST = Step("D6.11", Basis.BASE, "this is the first attempt")


def _in_the_open(was: Lock, cover: Cover, turn: int) -> Due | None:
    if turn != was.turn:
        return Due((Attempt.ORDINARY,), Step("D6.11", Basis.RULING, "a new turn began"))
    if was.held or not was.cover.hides:
        return None
    why = {
        Cover.FIRED: Step("IP5.24", Basis.RULING, "the target fired"),
        Cover.VOIDED: Step("G13.4", Basis.BASE, "the target's cover is voided"),
        Cover.NONE: Step("IP5.22", Basis.RULING, "the target came into the open"),
    }
    return Due((Attempt.ORDINARY,), why[cover])


def _hidden_again(was: Cover, cover: Cover) -> Step:
    if was is Cover.FIRED:
        return Step("IP5.24", Basis.RULING, "the impulse in which the target fired is over")
    if was is Cover.VOIDED:
        return Step("G13.4", Basis.BASE, "the void is over")
    if cover is Cover.CLOAK:
        return Step("G13.331", Basis.BASE, "the target cloaked")
    return Step("IP5.22", Basis.RULING, "the target entered a cloud")
