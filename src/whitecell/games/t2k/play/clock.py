"""Moving the clock, and making the rolls that fall due."""

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model, Name
from whitecell.engine.play import Notice
from whitecell.engine.working import EVERYONE, Basis, Step
from whitecell.games.t2k.play.listening import next_due, roll_due
from whitecell.games.t2k.play.missiles import fly, undecided
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import REFEREE, Unit
from whitecell.games.t2k.play.sweeps import found_nothing, still_down, sweep, unfound, warm_up
from whitecell.games.t2k.rules.detection import Sensor
from whitecell.games.t2k.rules.jamming import bring_up
from whitecell.names import counted, find, listed
from whitecell.refusal import Refusal, Remedy

MOST_MINUTES = 1440


class Advance(Model):
    phases: int = Field(0, ge=0, le=120, description="phases to play in full; with no time given, one is played")
    minutes: int = Field(
        0, ge=0, le=MOST_MINUTES, description="minutes to pass, with repeated rolls left to the referee"
    )
    until_news: bool = Field(False, description="stop when a party has news; with no time given, wait up to a day")
    until_any_news: bool = Field(False, description="stop when a party or one of the referee's own units has news")
    until_news_of: Name | None = Field(None, description="stop when this party has news")
    openly: bool = Field(False, description="stop even though a party with no news will see that the clock stopped")


def advance(scene: Scene, step: Advance, dice: Dice) -> None:
    watched = _watched(scene, step)
    if not step.openly:
        _require_no_onlooker(scene, watched)
    minutes = MOST_MINUTES if watched and not (step.phases or step.minutes) else step.minutes
    phases = step.phases if step.phases or minutes else 1
    start = scene.now
    quiet_from, end = scene.now + max(phases, 1), scene.now + phases + minutes * scene.clock.phases_per_minute
    swept: dict[tuple[str, Sensor], bool] = {}
    while scene.now < end:
        if scene.now < quiet_from:
            _duties(scene, swept, dice)
        else:
            for unit in _warming(scene):
                warm_up(scene, unit, dice, lasting_only=True)
            _sweep_unseen(scene, swept, dice)
        if scene.now == end - 1 and not minutes:
            _report_blanks(scene, swept)
        roll_due(scene, dice)
        fly(scene, dice)
        scene.settle()
        for unit in [unit for unit in scene.units.values() if unit.done]:
            scene.set(unit, done=())
        if scene.has_news & watched:
            scene.now += 1
            break
        scene.now = _next_phase_to_play(scene, quiet_from, end)
    if minutes or scene.now < end:
        _report_blanks(scene, swept)
    roll_due(scene, dice)
    if scene.now < end:
        minutes, phases = divmod(scene.now - start, scene.clock.phases_per_minute)
    passed = [counted(number, noun) for number, noun in ((minutes, "minute"), (phases, "phase")) if number]
    scene.note(Notice(Step("ST6", Basis.RULING, f"The clock has moved on by {listed(passed)}."), EVERYONE))


def _next_phase_to_play(scene: Scene, quiet_from: int, end: int) -> int:
    """Once time is only passing, the phases in which nothing could change are skipped."""
    if scene.now + 1 < quiet_from or _unsettled(scene):
        return scene.now + 1
    due = next_due(scene)
    return end if due is None else min(end, max(due, scene.now + 1))


def _watched(scene: Scene, step: Advance) -> set[str]:
    """The sides whose news stops the clock."""
    if step.until_any_news:
        return {*scene.parties, REFEREE}
    if step.until_news_of:
        return {find(step.until_news_of, scene.parties, "one of the parties", at=("until_news_of",))}
    return set(scene.parties) if step.until_news else set()


def _require_no_onlooker(scene: Scene, watched: set[str]) -> None:
    """Every party sees the clock, so a stop for another side's news would tell it that there had been some."""
    if onlookers := [party for party in scene.parties if watched - {party}]:
        raise Refusal(
            f"If the clock stopped early, {listed(onlookers)} could tell that another side had news",
            "Let a set time pass instead.",
            remedies=[Remedy("Stop for news anyway", fields={"openly": True})],
        )


def _duties(scene: Scene, swept: dict[tuple[str, Sensor], bool], dice: Dice) -> None:
    able = [unit.id for unit in scene.units.values() if not unit.lost]
    for unit_id in able:
        warm_up(scene, scene.units[unit_id], dice)
    for unit in (scene.units[unit_id] for unit_id in able):
        for sensor in (sensor for sensor in unit.duty.search if sensor not in unit.done):
            swept[unit.id, sensor] = sweep(scene, unit, sensor, dice) or swept.get((unit.id, sensor), False)


def _searches(scene: Scene) -> list[tuple[Unit, Sensor]]:
    return [(unit, sensor) for unit in scene.units.values() if not unit.lost for sensor in unit.duty.search]


def _sweep_unseen(scene: Scene, swept: dict[tuple[str, Sensor], bool], dice: Dice) -> None:
    """One phase of passing time, behind the screen.

    ECM 0 is rolled afresh (ST14) only when a radar is seeking its unit. The unit's party must not learn of the radar,
    so the ECM is then put back as it was.
    """
    sought = {target for unit, sensor in _searches(scene) if sensor.is_radar for target in unfound(scene, unit, sensor)}
    with_ecm_0 = [unit for unit in scene.units.values() if unit.id in sought and unit.duty.jam and not unit.craft.ecm]
    for unit in with_ecm_0:
        task = bring_up("Jamming", unit.operator, scene.rules)
        scene.set(unit, ecm_up=task.passes(dice, scene.purpose("ST12", unit, "ECM", basis=Basis.PRINTED, hidden=True)))
    for unit, sensor in _searches(scene):
        swept[unit.id, sensor] = sweep(scene, unit, sensor, dice, hidden=True) or swept.get((unit.id, sensor), False)
    for unit in with_ecm_0:
        scene.set(unit, ecm_up=unit.ecm_up)


def _unsettled(scene: Scene) -> bool:
    """Whether the next phase could change anything, apart from the rolls that have a time of their own."""
    tasks = (task for unit, sensor in _searches(scene) for task in unfound(scene, unit, sensor).values())
    dazzled = any(unit.flares_until > scene.now for unit in scene.units.values())
    findable = any(dazzled or not task.beyond for task in tasks)
    return findable or bool(_warming(scene)) or any(undecided(scene, lock) for lock in scene.locks.values())


def _report_blanks(scene: Scene, swept: dict[tuple[str, Sensor], bool]) -> None:
    for (unit_id, sensor), found in swept.items():
        if not found:
            found_nothing(scene, scene.units[unit_id], sensor)


def _warming(scene: Scene) -> list[Unit]:
    return [unit for unit in scene.units.values() if not unit.lost and still_down(unit, scene.rules, lasting_only=True)]
