"""The ways in which a team's craft can look at a target, and what a set of them would give."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from whitecell.engine.advice import PLACES, average
from whitecell.engine.dice import Dice
from whitecell.engine.solver.branches import Solver
from whitecell.games.thunder.odds.mission import measures_of, total_hours
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.campaign import changed
from whitecell.games.thunder.play.schedule import tired, work_of
from whitecell.games.thunder.play.state import Mission, Move, Satellite, Task, Uav
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.analysis_time import Work
from whitecell.games.thunder.rules.mission import Ruled, Tasking, blur_of, eyes_of
from whitecell.games.thunder.rules.report_entries import detail_of
from whitecell.games.thunder.rules.sensors import Thing, Trait, Viewing, hidden_by, require_bands
from whitecell.games.thunder.rules.sky import Light, Weather, light_at
from whitecell.games.thunder.rules.surroundings import listening_to
from whitecell.games.thunder.rules.tracks import HIGHEST
from whitecell.games.thunder.rules.uavs import Fitted, fittings, payload_of, radius_covered
from whitecell.games.thunder.times import DAY, HOUR
from whitecell.refusal import Refusal

_BUDGET = 10**9  # the callers limit how many taskings are weighed, and each is small


class Candidate(NamedTuple):
    """One craft's look. With a `move`, it is ordered first to pass over the target at that minute of the day."""

    task: Task
    viewing: Viewing
    move: Move | None = None
    over_at: int | None = None
    sensor: Fitted | None = None

    @property
    def minute(self) -> float:
        """On average, since a UAV's preparation is rolled."""
        return sum(self.task.window) / 2 if self.task.window else self.task.at


class Trade(NamedTuple):
    """`hours` are from now to the report, `fuel` is in points of a tank, and `detail` runs from 0 to 4."""

    candidates: tuple[Candidate, ...]
    hours: float
    fuel: int
    detail: float


class Survey:
    def __init__(
        self, view: View, mission: Mission, want: plans.Want, weather: Weather, traits: Sequence[Trait], rules: Rules
    ) -> None:
        self._view, self._mission, self._want, self._rules = view, mission, want, rules
        self._sky = {"weather": weather, "urban": want.target.town}
        self._things = [
            Thing(name=kind, kind=kind, point=want.target.point, traits=tuple(traits), bands=want.bands)
            for kind in want.kinds
        ]
        self._solver, self._hours, self._detail = Solver(_BUDGET), cache(self._hours_of), cache(self._detail_of)
        # For each kind of light, the first whole hour that has it.
        self._soonest: dict[Light, int] = {}
        for minute in range(view.now - view.now % HOUR + HOUR, view.now + DAY + 1, HOUR):
            self._soonest.setdefault(light_at(want.target.point, minute, rules), minute % DAY)

    def trade(self, candidates: Sequence[Candidate]) -> Trade:
        hours = (max(candidate.minute for candidate in candidates) - self._view.now) / HOUR + self._hours(
            _nameless(self.work(candidates))
        )
        detail = self._detail(tuple(changed(candidate.viewing, name="", minute=0) for candidate in candidates))
        fuel = plans.FUEL * sum(candidate.move is not None for candidate in candidates)
        return Trade(tuple(candidates), round(hours, PLACES), fuel, round(detail, PLACES))

    def work(self, candidates: Sequence[Candidate]) -> Work:
        mission = changed(
            self._mission, tasks=tuple(candidate.task for candidate in candidates), sensor=candidates[0].sensor
        )
        if candidates[0].task.window:
            radius, _ = radius_covered(candidates[0].task.type, self._want.target.radius, self._rules)
            mission = changed(mission, target=changed(self._want.target, radius=radius))
        fatigued = tired(
            self._view.teams[mission.side], mission, (), round(max(candidate.minute for candidate in candidates))
        )
        return work_of(changed(mission, fatigued=fatigued), self._rules)

    def tasking(self, viewings: Sequence[Viewing]) -> Tasking:
        target, want = self._want.target, self._want
        return Tasking(
            Work(()), tuple(viewings), target.point, target.radius, want.kinds, want.bands, (), False, False, Ruled()
        )

    def _hours_of(self, work: Work) -> float:
        return average(self._solver.weigh(total_hours(work, self._rules)))

    def _detail_of(self, viewings: tuple[Viewing, ...]) -> float:
        """The rolls for sightings and for sharpness are apart, so the average of their product is that of averages."""
        tasking, rules = self.tasking(viewings), self._rules

        def levels(dice: Dice) -> int:
            eyes = eyes_of(blur_of(dice, tasking), tasking, rules)[0]
            return sum(
                max(
                    (
                        detail_of(thing, eye, rules)
                        for eye in eyes
                        if not hidden_by(thing, eye.viewing, tasking.bands, rules)
                    ),
                    default=0,
                )
                for thing in self._things
            )

        sightings = next(each.alone for each in measures_of(tasking, rules) if each.name == "sightings_percent")
        assert sightings
        return average(self._solver.weigh(sightings)) / 100 * average(self._solver.weigh(levels)) / len(self._things)

    def by_satellite(self, satellite: Satellite) -> Iterator[Candidate]:
        """As it flies, and then straight over the target at each of the soonest hours, at its best level."""
        if candidate := self._candidate(satellite, None, None):
            yield candidate
        if plans.why_no_manoeuvre(satellite, self._rules) or not satellite.working(self._view.now):
            return
        sensor, level = self._rules.tables.satellites[satellite.type].sensor, satellite.orbit.level
        levels = sorted(range(1, HIGHEST + 1), key=lambda each: abs(each - level)) if sensor.images else [level]
        minutes = list(self._soonest.values())[: None if sensor.family == "photo" else 1]
        for minute in [None] if satellite.orbit.path.station else minutes:
            path = plans.over(satellite, self._want.target.point, minute, self._rules).path
            moves = [move for each in levels if (move := Move(path=path, level=each)) != satellite.orbit]
            if candidates := [candidate for move in moves if (candidate := self._candidate(satellite, move, minute))]:
                yield max(candidates, key=lambda candidate: self.trade([candidate]).detail)

    def _candidate(self, satellite: Satellite, move: Move | None, minute: int | None) -> Candidate | None:
        """It is planned with no fuel left, so that the plan asks for no further manoeuvre."""
        rules, now, moved = self._rules, self._view.now, changed(satellite, orbit=move or satellite.orbit, fuel=0)
        try:
            require_bands(satellite.name, rules.tables.satellites[satellite.type], self._want.bands)
            task = plans.task_for(moved, self._want, now, rules)
        except Refusal:
            return None
        viewing = plans.viewing_of(moved, task, self._want.target.point, rules)
        company = plans.company(satellite, self._view.satellites, now, rules)
        viewing = listening_to(changed(viewing, company=company, **self._sky), self._want.bands)
        return Candidate(task, viewing, move, minute)

    def by_uav(self, uav: Uav) -> Iterator[Candidate]:
        """With each of its sensors, for long enough to see all. Tactical UAVs are flown on the TacOps map."""
        rules, target, spec = self._rules, self._want.target, self._rules.tables.uavs[uav.type]
        hours = rules.tables.unprinted.full_hours
        try:
            task = plans.flight_for(self._view, uav, target, hours, rules)
        except Refusal:
            return
        for sensor in fittings(spec) if spec.strategic else ():
            payload, light = payload_of(uav.type, sensor, rules), light_at(target.point, task.at, rules)
            viewing = Viewing(name=uav.name, payload=payload, minute=task.at, hours=hours, light=light)
            yield Candidate(task, changed(viewing, **self._sky), sensor=sensor)


def _nameless(work: Work) -> Work:
    return work._replace(analyses=tuple(each._replace(name="") for each in work.analyses))
