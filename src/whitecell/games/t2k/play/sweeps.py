"""Searching and jamming, phase by phase."""

from collections.abc import Mapping
from typing import NamedTuple

from whitecell.engine.dice import Dice, Throw
from whitecell.engine.working import Basis
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import REFEREE, Fix, Unit
from whitecell.games.t2k.rules.detection import Sensor
from whitecell.games.t2k.rules.jamming import bring_up, radio_jamming
from whitecell.games.t2k.rules.task import DIE, Task


def blind_roll(
    scene: Scene, dice: Dice, unit: Unit, rule: str, what: str, tasks: Mapping[str, Task], *, hidden: bool = False
) -> list[str]:
    """The targets against which one die succeeds.

    It is thrown even if there is no target or no chance, so that being asked for it tells a player nothing. A `hidden`
    one is the referee's, and so is thrown only where it could succeed.
    """
    if hidden and all(task.beyond for task in tasks.values()):
        return []

    def says(face: int) -> str:
        fates = [
            f"{scene.units[target].name} {'is beyond it' if task.beyond else f'needs {task.needs}'}, "
            + task.verdict(face)
            for target, task in tasks.items()
        ]
        return f"{face}. {'; '.join(fates) or 'There is no target to try for'}"

    needs = _needs(scene, tasks) if hidden or unit.side == REFEREE else "Low is good."
    face = dice.roll(scene.purpose(rule, unit, what, hidden=hidden), Throw((DIE,), int, says, needs))
    for target, task in tasks.items():
        scene.explain(f"{unit.name}, {what}, against {scene.units[target].name}", task)
    return [target for target, task in tasks.items() if task.result(face)]


def _needs(scene: Scene, tasks: Mapping[str, Task]) -> str:
    """For a die behind the screen. The prompt for one that a player may throw must be the same whatever is there."""
    chances = [
        f"Against {scene.units[each].name} it {task.roll_needed}." for each, task in tasks.items() if not task.beyond
    ]
    return " ".join(chances) or "No roll can succeed."


def unfound(scene: Scene, unit: Unit, sensor: Sensor) -> dict[str, Task]:
    """The task against each target in range that this sensor does not hold."""
    fix, tasks = Fix(unit=unit.id, sensor=sensor), {}
    for target, aspect in scene.in_range(unit, sensor):
        if not ((track := scene.track_of(unit, target)) and fix in track.fixes):
            tasks[target.id] = scene.to_detect(unit, sensor, target, aspect)
    return tasks


def sweep(scene: Scene, unit: Unit, sensor: Sensor, dice: Dice, *, hidden: bool = False) -> bool:
    """Whether it finds anything new."""
    unit, fix = scene.set(unit, done=(*scene.units[unit.id].done, sensor)), Fix(unit=unit.id, sensor=sensor)
    found = blind_roll(scene, dice, unit, "ST2", f"{sensor.word} sweep", unfound(scene, unit, sensor), hidden=hidden)
    for target in (scene.units[each] for each in found):
        track = scene.open_track(unit, target)
        seen = ", ".join(filter(None, [target.craft.what, target.appears]))
        scene.set_track(track, fixes=(*track.fixes, fix), seen=seen)
        scene.tell(unit, "ST2", f"{unit.name} has {scene.name_for(track)} on {sensor.word}: {seen}.")
    return bool(found)


def found_nothing(scene: Scene, unit: Unit, sensor: Sensor) -> None:
    scene.tell(unit, "ST2", f"{unit.name} finds nothing new by {sensor.word}.", routine=True)


class Gear(NamedTuple):
    field: str
    name: str
    task: Task


def still_down(unit: Unit, rules: Rules, *, lasting_only: bool) -> list[Gear]:
    """The gear that a unit has yet to bring up.

    `lasting_only` leaves out ECM 0, which never stays up (ST14), and any gear whose roll cannot succeed.
    """
    duty, gear = unit.duty, []
    ecm_wanted = not unit.ecm_up if unit.craft.ecm else not lasting_only
    if duty.jam and ecm_wanted:
        gear.append(Gear("ecm_up", "ECM", bring_up("Jamming", unit.operator, rules)))
    if duty.counter_jam and not unit.eccm_up:
        gear.append(Gear("eccm_up", "ECCM", bring_up("Counter-jamming", unit.operator, rules)))
    if duty.jam_radios and not unit.radio_jammer_up:
        gear.append(Gear("radio_jammer_up", "radio jamming", radio_jamming(unit.craft, unit.operator, rules)))
    return [each for each in gear if not (lasting_only and each.task.beyond)]


def warm_up(scene: Scene, unit: Unit, dice: Dice, *, lasting_only: bool = False) -> None:
    for field, name, task in still_down(unit, scene.rules, lasting_only=lasting_only):
        up = task.passes(dice, scene.purpose("ST12", unit, name, basis=Basis.PRINTED))
        scene.explain(f"{unit.name}, {name}", task)
        scene.set(unit, **{field: up})
        scene.tell(unit, "ST12", f"{unit.name} {'has' if up else 'fails to bring'} its {name} up.", routine=True)
