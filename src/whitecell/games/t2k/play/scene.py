"""A working copy of the state, for the length of one event or step."""

from collections.abc import Iterable, Iterator
from typing import Any

from whitecell.engine.dice import Purpose
from whitecell.engine.document import Steps
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import UMPIRE, Basis, Step, only
from whitecell.games.t2k.craft import Aspect, Kind
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.air_time import is_on_air
from whitecell.games.t2k.play.state import REFEREE, Radio, State, Track, Trouble, Unit, Work
from whitecell.games.t2k.rules.decoys import Flare
from whitecell.games.t2k.rules.detection import Quarry, Searcher, Sensor, detection
from whitecell.games.t2k.rules.ir_stealth import Shooting
from whitecell.games.t2k.rules.jamming import Jamming, eccm_of
from whitecell.games.t2k.rules.listening import Effort
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.games.t2k.rules.task import Task


def as_quarry(unit: Unit, aspect: Aspect, others: Iterable[Unit], now: int) -> Quarry:
    shooting = Shooting(unit.calibre) if now < unit.firing_until else None
    return Quarry(unit.craft, aspect, _jamming(unit, others), shooting, _flare(unit, now), now < unit.chaff_until)


def _jamming(unit: Unit, others: Iterable[Unit]) -> Jamming:
    escorts = tuple(each.craft.ecm or 0 for each in others if unit.id in each.covers and each.ecm_up and not each.lost)
    own = Jamming(unit.craft.ecm or 0, unit.craft.incidental) if unit.ecm_up else Jamming()
    return own._replace(escorts=escorts)


def _flare(unit: Unit, now: int) -> Flare | None:
    return Flare(unit.dropped_from) if now < unit.flares_until else None


class Scene:
    def __init__(self, state: State, rules: Rules) -> None:
        self._state, self.rules, self.now, self.clock, self.year = state, rules, state.now, state.clock, state.year
        self.parties = state.parties
        self.units = {unit.id: unit for unit in state.listed()}
        self.tracks = dict(sorted(state.tracks.items(), key=lambda item: (item[1].side, item[1].number)))
        self.locks, self.works = dict(sorted(state.locks.items())), dict(sorted(state.works.items()))
        self.failing: set[tuple[str, str]] = set()  # each unit and task whose last roll in this step failed
        self.has_news: set[str] = set()  # the sides to which something has happened
        self._notices: list[Notice] = []
        self._explained: set[tuple[str, Task]] = set()

    def change(self) -> Change[State]:
        self.settle()
        parts = {"now": self.now, "units": self.units, "tracks": self.tracks, "locks": self.locks, "works": self.works}
        return Change(self._state.model_copy(update=parts), tuple(self._notices))

    def set(self, unit: Unit, **fields: Any) -> Unit:
        changed = self.units[unit.id] = self.units[unit.id].model_copy(update=fields)
        return changed

    def set_track(self, track: Track, **fields: Any) -> Track:
        changed = self.tracks[track.id] = self.tracks[track.id].model_copy(update=fields)
        return changed

    def set_work(self, work: Work, **fields: Any) -> None:
        self.works[work.id] = work.model_copy(update=fields)

    def track(self, unit: Unit, number: int) -> Track:
        return self.tracks[f"{unit.side}/Contact {number}"]

    def track_of(self, unit: Unit, target: Unit) -> Track | None:
        return next((t for t in self.tracks.values() if (t.side, t.target) == (unit.side, target.id)), None)

    def open_track(self, unit: Unit, target: Unit) -> Track:
        """If the side already has a track of the target, that one is given."""
        number = sum(track.side == unit.side for track in self.tracks.values()) + 1
        track = self.track_of(unit, target) or Track(side=unit.side, number=number, target=target.id)
        return self.tracks.setdefault(track.id, track)

    def name_for(self, track: Track) -> str:
        return self.units[track.target].name if track.side == REFEREE else track.name

    def tell(self, unit: Unit, rule: str, text: str, basis: Basis = Basis.RULING, *, routine: bool = False) -> None:
        """News for the unit's own party. Its rule and basis must not depend on anything that they have not learned.

        The supplement has no clock or sequence of play, so most of what happens in a scene rests on a ruling.
        What is `routine` does not stop a step that goes on until something happens.
        """
        if not routine:
            self.has_news.add(unit.side)
        audience = UMPIRE if unit.side == REFEREE else only(unit.side)
        self.note(Notice(Step(rule, basis, f"{self.clock.stamp(self.now)}: {text}"), audience))

    def note(self, notice: Notice) -> None:
        self._notices.append(notice)

    def explain(self, what: str, task: Task) -> None:
        """Show the referee a number's working, once however often it is rolled."""
        if (what, task) not in self._explained:
            self._explained.add((what, task))
            self.note(Notice(Step("ST1", Basis.BASE, f"{what}: {task.summary}."), aids=(Steps("", task.working),)))

    def purpose(
        self, rule: str, unit: Unit, what: str, *, basis: Basis = Basis.RULING, hidden: bool = False
    ) -> Purpose:
        """Only the referee sees any roll. Its label says whether a player may be asked to throw the die."""
        who = "behind the screen" if hidden or unit.side == REFEREE else f"{unit.side} may roll"
        label = f"{unit.name}, {what}, {self.clock.stamp(self.now).lower()} ({who})"
        return Purpose(rule, basis, label, f"{unit.id}: {what}", f"phase {self.now}")

    def in_range(self, unit: Unit, sensor: Sensor | None = None) -> list[tuple[Unit, Aspect]]:
        return [(other, aspect) for other in self.units.values() if (aspect := other.aspect_to(unit, sensor))]

    def searcher(self, unit: Unit) -> Searcher:
        eccm = eccm_of(unit.craft, self.rules) if unit.eccm_up else 0
        armed, airborne = Seeker.HEAT in unit.missiles, unit.craft.what is Kind.AIRCRAFT
        return Searcher(unit.operator, unit.difficulty, eccm, unit.rating, armed, airborne)

    def jamming(self, unit: Unit) -> Jamming:
        return _jamming(unit, self.units.values())

    def quarry(self, unit: Unit, aspect: Aspect) -> Quarry:
        return as_quarry(unit, aspect, self.units.values(), self.now)

    def sighted(self, unit: Unit, sensor: Sensor, target: Unit, aspect: Aspect) -> Quarry:
        """The target as a sensor meets it: under the worst of the flares that burn in its range."""
        flares = [flare for other, _ in self.in_range(unit, sensor) if (flare := _flare(other, self.now))]
        lowest = min(flares, key=lambda flare: flare.altitude or 0, default=None)
        return self.quarry(target, aspect)._replace(flare=lowest, chaff=False)

    def to_detect(self, unit: Unit, sensor: Sensor, target: Unit, aspect: Aspect) -> Task:
        return detection(sensor, self.searcher(unit), self.sighted(unit, sensor, target, aspect), self.rules)

    def radiates(self, unit: Unit) -> bool:
        lock = self.locks.get(unit.id)
        sweeping = any(each.is_radar and (each in unit.duty.search or each in unit.done) for each in unit.sensors)
        return sweeping or bool(lock and lock.seeker is Seeker.RADAR)

    def transmits(self, unit: Unit) -> Radio | None:
        on_air = is_on_air(unit.on_air, unit.on_air_every, self.now // self.clock.phases_per_minute)
        return unit.radio if on_air and not (unit.duty.silent or unit.lost) else None

    def settle(self) -> None:
        """Drop the contacts, locks and work that cannot go on. Tell each unit of jamming that has begun or ended."""
        for track in list(self.tracks.values()):
            self._settle_track(track)
        for lock in list(self.locks.values()):
            unit = self.units[lock.unit]
            track = self.track(unit, lock.contact)
            if not self.units[track.target].aspect_to(unit):
                self.unlock(unit)
        for work in list(self.works.values()):
            if self.units[work.unit].lost:
                self.set_work(work, going=False, up=False)
        jammers = [unit for unit in self.units.values() if unit.radio_jammer_up]
        for unit in list(self.units.values()):
            troubles = tuple(sorted({trouble.value for trouble in self._troubles(unit, jammers)}))
            if troubles != unit.troubles and not unit.lost:
                over = [each.replace(" is ", " is no longer ") for each in unit.troubles if each not in troubles]
                for news in (*(each for each in troubles if each not in unit.troubles), *over):
                    self.tell(unit, "ST22", f"{unit.name}'s {news}.")
                self.set(unit, troubles=troubles)

    def unlock(self, unit: Unit) -> None:
        lock = self.locks.pop(unit.id)
        wasted = ", and its missile goes wide" if lock.flight else ""
        name = self.name_for(self.track(unit, lock.contact))
        self.tell(unit, "ST6", f"{unit.name} has lost its lock on {name}{wasted}.")

    def _settle_track(self, track: Track) -> None:
        # A listener finds out only at its next roll that an emitter has gone.
        target, kept = self.units[track.target], []
        for fix in track.fixes:
            unit = self.units[fix.unit]
            if target.aspect_to(unit, fix.sensor) if fix.sensor else unit.duty.listen and not unit.lost:
                kept.append(fix)
            elif fix.sensor and not unit.lost:
                self.tell(unit, "ST2", f"{unit.name} loses {self.name_for(track)} on {fix.sensor.word}.")
        if len(kept) < len(track.fixes):
            self.set_track(track, fixes=tuple(kept))

    def _troubles(self, unit: Unit, jammers: list[Unit]) -> Iterator[Trouble]:
        if unit.radio and any(jammer.jams_as_far_as(unit) for jammer in jammers):
            yield Trouble.RADIO
        for work in (work for work in self.works.values() if work.up and not unit.lost):
            worker = self.units[work.unit]
            aimed_at_it = work.contact and self.track(worker, work.contact).target == unit.id
            if work.effort is Effort.JAM_GPS and worker.jams_as_far_as(unit):
                yield Trouble.GPS
            elif aimed_at_it and work.effort is Effort.JAMMING:
                yield Trouble.RADIO
            elif aimed_at_it and work.effort in (Effort.JAM_UAV, Effort.TAKE_UAV):
                yield Trouble.CONTROL
