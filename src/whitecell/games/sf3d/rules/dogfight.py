"""Dogfight totals: EW16."""

from collections.abc import Iterable
from typing import NamedTuple

from whitecell.engine.working import Basis, Step
from whitecell.games.sf3d.rules.contest import Contests


class Fighter(NamedTuple):
    name: str
    rating: int
    emitting: bool
    shocked: bool = False


def ratings_added(fighters: Iterable[Fighter]) -> tuple[Step, ...]:
    return tuple(map(_rating_added, fighters))


def _rating_added(fighter: Fighter) -> Step:
    if fighter.emitting:
        return Step("EW16", Basis.PRINTED, f"{fighter.name} is emitting, so adds no rating", 0)
    if fighter.shocked:
        return Step("EW16", Basis.RULING, f"{fighter.name} is shocked, so adds no rating", 0)
    return Step("EW16", Basis.PRINTED, f"{fighter.name}, dogfight rating", fighter.rating)


def dogfight_bonus(side: str, contests: Contests, enemy_automated: bool) -> Step:
    ecm, jamming = contests.ecm.held_by(side), contests.jamming.held_by(side)
    if not jamming:
        return Step("EW16", Basis.PRINTED, f"{side}, active ECM" if ecm else f"{side}, no active EW", ecm)
    if not enemy_automated:
        return Step("EW16", Basis.RULING, f"{side}, active ECM {ecm}; jamming {jamming} does nothing to crews", ecm)
    return Step(
        "EW16", Basis.RULING, f"{side}, the higher of active ECM {ecm} and jamming {jamming}", max(ecm, jamming)
    )
