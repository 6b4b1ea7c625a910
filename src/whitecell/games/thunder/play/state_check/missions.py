"""Checks of missions, in hand or delivered."""

from whitecell.engine.dice import Dice, Purpose, T, Throw
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.drafts import tasking_of
from whitecell.games.thunder.play.state import (
    Mission,
    State,
    Task,
)
from whitecell.games.thunder.play.state_check.crafts import check_orbit
from whitecell.games.thunder.play.state_check.objects import check_thing
from whitecell.games.thunder.play.state_check.reports import check_entry
from whitecell.games.thunder.play.state_check.values import (
    MOST_HOURS,
    MOST_MISSIONS,
    check_zone,
    require_between,
    require_one_of,
    require_same,
    require_times,
)
from whitecell.games.thunder.rules.catalogue import classes_sought
from whitecell.games.thunder.rules.findings import assess
from whitecell.games.thunder.rules.sensors import Viewing
from whitecell.games.thunder.rules.tracks import HIGHEST
from whitecell.games.thunder.rules.uavs import payload_of
from whitecell.games.thunder.times import DAY, HOUR
from whitecell.refusal import Refusal


def check_mission(key: str, mission: Mission, state: State, rules: Rules) -> None:
    require_same("A mission's side and number", key, mission.id)
    require_between(
        f"The number of {mission.side}'s missions", state.teams[mission.side].missions, mission.number, MOST_MISSIONS
    )
    if not bool(mission.target) == bool(mission.tasks) == bool(mission.objectives):
        raise Refusal(f"{key} must have a target, objectives and craft, or as other work none of them")
    if mission.target:
        check_zone(mission.target)
    classes_sought(mission.objectives, rules)
    require_between(f"The hours of {key}", mission.hours, 0, MOST_HOURS)
    require_between(f"The hours saved on {key}", mission.saved, 0, MOST_HOURS)
    require_between(f"The minutes worked on {key}", mission.worked, 0, MOST_HOURS * HOUR)
    require_between(
        f"The report of {key}", mission.report, 0, 0 if key in state.missions else state.teams[mission.side].reports
    )
    require_between(f"The plans made for {key}", mission.asked, 0, MOST_MISSIONS)
    require_between(f"The minute of the day for {key}", mission.over_at or 0, 0, DAY - 1)
    require_between(f"The place of {key} in the urgent queue", mission.place, int(mission.holds), MOST_MISSIONS)
    for task in mission.tasks:
        _check_task(task, mission, state, rules)
    rows = list(mission.edits.values())
    if findings := mission.findings:
        require_between(f"The hours of analysis of {key}", findings.hours, 0, MOST_HOURS)
        require_between(f"The pS of {key}", findings.sightings_percent, 0, 100)
        require_between(f"The accuracy of {key}", findings.accuracy_percent, 0, 100)
        require_between(f"The resolution of {key}", findings.metres, 0, 10**7)
        rows += findings.rows
    for entry in (row.entry for row in rows if row.entry):
        check_entry(entry, rules)


def _check_task(task: Task, mission: Mission, state: State, rules: Rules) -> None:
    crafts = state.uavs if task.window else state.satellites
    require_one_of(f"{mission.side}/{task.craft}", crafts, f"a craft that could fly {mission.id}")
    require_times(f"A look of {mission.id}", task.at, *task.window or ())
    require_between(f"The miles from {task.craft} to its target", task.offset, 0, 13_000)
    if task.window:
        require_one_of(task.type, rules.tables.uavs, "a type of UAV")
        payload_of(task.type, mission.sensor, rules)
    else:
        require_one_of(task.type, rules.tables.satellites, "a type of satellite")
    if task.move:
        check_orbit(task.craft, task.type, task.move, rules)
    if task.viewing:
        _check_viewing(task.viewing, rules)


def _check_viewing(viewing: Viewing, rules: Rules) -> None:
    require_times(f"The look of {viewing.name}", viewing.minute)
    require_between(f"The level of {viewing.name}", viewing.level, 1, HIGHEST)
    require_between(f"The share of its constellation that {viewing.name} has", viewing.company, 0.01, 1)
    for thing in viewing.things:
        check_thing(thing, rules)


def check_progress(mission: Mission, state: State, rules: Rules) -> None:
    """A mission in hand has a draft only after its last look, and its rolls must be able to make that draft again."""
    for band in mission.bands:
        require_one_of(band, rules.tables.bands.names, "a band")
    if not mission.findings:
        return
    if mission.waiting or not (mission.tasks and all(task.viewing for task in mission.tasks)):
        raise Refusal(f"{mission.id} cannot have a draft before all its looks are made")
    assess(_KeptFaces(mission), tasking_of(mission, state, rules), rules)


class _KeptFaces(Dice):
    """A mission's rolls so far. It refuses one that its dice could not give, and takes a new one as all ones."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission

    def roll(self, purpose: Purpose, throw: Throw[T]) -> T:
        faces = self._mission.faces.get(purpose.key, tuple(1 for _ in throw.sides))
        if len(faces) != len(throw.sides):
            raise Refusal(f"The roll for {purpose.label} must have one number for each die")
        for face, sides in zip(faces, throw.sides, strict=True):
            require_between(f"The roll for {purpose.label}", face, 1, sides)
        return throw.means(*faces)

    def read(self, purpose: Purpose, most: int) -> int:
        raise NotImplementedError("No rule of a mission reads a result from a book")
