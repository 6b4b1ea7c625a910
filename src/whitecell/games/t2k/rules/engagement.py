"""One missile, from the first jamming to the hit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from whitecell.engine.dice import Dice, Purpose, Totals
from whitecell.engine.working import Basis
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.rules.detection import Quarry, Searcher, Sensor, detection, guidance
from whitecell.games.t2k.rules.jamming import Jamming, bring_up
from whitecell.games.t2k.rules.locks import Break, breaks, tries
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.games.t2k.rules.task import Operator, Task
from whitecell.games.t2k.tables import Difficulty


class Stages(NamedTuple):
    """The tasks, once it is known whose electronics are up."""

    detect: Task
    lock: Task | None
    ways: list[Break]
    guide: Task


@dataclass(frozen=True)
class Engaged:
    """`broken_in` is the turn of flight in which the lock was broken, or 0 if that was as it was made."""

    jamming: bool
    countering: bool
    detected: bool = False
    locked: bool = False
    held: bool = False
    hit: bool = False
    broken_in: int | None = None


@dataclass(frozen=True)
class Engagement:
    """The quarry's decoys go out after the launch, so they meet the missile and not the sensor."""

    sensor: Sensor
    seeker: Seeker
    searcher: Searcher
    gunner: Searcher
    lock: Difficulty | None
    quarry: Quarry
    crew: Operator
    turns: int
    ecm_up: bool
    eccm_up: bool
    rules: Rules

    @property
    def _jammable(self) -> bool:
        return self.sensor.is_radar or self.seeker is not Seeker.HEAT

    @cached_property
    def jam(self) -> Task | None:
        own = self.quarry.jamming.own or self.quarry.jamming.incidental
        return bring_up("Jamming", self.crew, self.rules) if own and self._jammable and not self.ecm_up else None

    @cached_property
    def counter(self) -> Task | None:
        needed = self.searcher.eccm and self._jammable and any(self.quarry.jamming) and not self.eccm_up
        return bring_up("Counter-jamming", self.searcher.operator, self.rules) if needed else None

    def _stages_for(self, ecm_up: bool, eccm_up: bool) -> Stages:
        jamming = self.quarry.jamming if ecm_up else Jamming(escorts=self.quarry.jamming.escorts)
        quarry, eccm = self.quarry._replace(jamming=jamming), self.searcher.eccm if eccm_up else 0
        searcher, unwarned = self.searcher._replace(eccm=eccm), quarry._replace(flare=None, chaff=False)
        locker = searcher._replace(difficulty=self.lock)
        return Stages(
            detection(self.sensor, searcher, unwarned, self.rules),
            detection(self.sensor, locker, unwarned, self.rules, "Locking on") if self.lock else None,
            breaks(quarry.craft.stealth or 0, jamming.own, self.seeker, self.crew, self.rules),
            guidance(self.seeker, self.gunner._replace(eccm=eccm), quarry, self.rules),
        )

    def play(self, dice: Dice) -> Engaged:
        ecm_up = not self.jam or self.jam.passes(dice, Purpose("ST12", Basis.PRINTED, "Jamming", "jam"))
        jamming = self._jammable and bool(any(self.quarry.jamming) if ecm_up else any(self.quarry.jamming.escorts))
        countering = jamming and bool(self.searcher.eccm)
        if countering and self.counter:
            countering = self.counter.passes(dice, Purpose("ST12", Basis.PRINTED, "Counter-jamming", "counter"))
        stages = self.stages(ecm_up, countering)
        if not stages.detect.passes(dice, Purpose("ST2", Basis.RULING, "Detection", "detect")):
            return Engaged(jamming, countering)
        if stages.lock and not stages.lock.passes(dice, Purpose("ST2", Basis.RULING, "Locking on", "lock")):
            return Engaged(jamming, countering, detected=True)

        def turn(dice: Dice, broken_in: int | None, number: int) -> tuple[int | None, Totals]:
            if broken_in is None and _broken(dice, stages.ways, number):
                broken_in = number
            return broken_in, ()

        unbroken: int | None = None
        broken_in, _ = dice.fold(range(self.turns + 1), unbroken, turn)
        held = broken_in is None
        hit = held and stages.guide.passes(dice, Purpose("ST2", Basis.RULING, "Guidance", "guide"))
        return Engaged(jamming, countering, detected=True, locked=True, held=held, hit=hit, broken_in=broken_in)

    @cached_property
    def stages(self) -> Callable[[bool, bool], Stages]:
        """Given whether ECM and ECCM are up."""
        return cache(self._stages_for)


def _broken(dice: Dice, ways: list[Break], turn: int) -> bool:
    when = f"Turn {turn}" if turn else "At the lock"
    return any(
        way.task.passes(dice, Purpose(way.when.rule, way.basis, f"{when}, break by {way.means.word}", way.means, when))
        for way in tries(ways, turn)
    )
