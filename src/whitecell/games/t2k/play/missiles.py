"""Locks, and the missiles that ride them."""

from whitecell.engine.dice import Dice
from whitecell.games.t2k.craft import Aspect
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import Lock, Track, Unit
from whitecell.games.t2k.play.sweeps import blind_roll
from whitecell.games.t2k.rules.detection import Sensor, detection, guidance
from whitecell.games.t2k.rules.locks import Break, Means, breaks, tries
from whitecell.games.t2k.rules.stealth import Seeker

LOCKING = "lock"
IS_HIT = "is hit by a missile. The referee rules on the damage."


def lock_on(scene: Scene, unit: Unit, track: Track, seeker: Seeker, dice: Dice) -> None:
    """The target's first try at breaking it waits for the phase's end. An extra die here would betray its stealth."""
    unit, target = scene.set(unit, done=(*unit.done, LOCKING)), scene.units[track.target]
    aspect = target.aspect_to(unit)
    locked = aspect is not None
    if unit.lock:
        sensor = Sensor.HEAT if seeker is Seeker.HEAT else Sensor.RADAR
        locker, tasks = scene.searcher(unit)._replace(difficulty=unit.lock), {}
        if aspect:
            tasks[target.id] = detection(
                sensor, locker, scene.sighted(unit, sensor, target, aspect), scene.rules, "Locking on"
            )
        locked = bool(blind_roll(scene, dice, unit, "ST2", "lock", tasks))
    if not locked:
        scene.tell(unit, "ST2", f"{unit.name} fails to lock on to {scene.name_for(track)}.")
        return
    scene.locks[unit.id] = Lock(unit=unit.id, contact=track.number, seeker=seeker)
    scene.tell(unit, "ST2", f"{unit.name} locks a {seeker.missile} on to {scene.name_for(track)}.")
    heard = scene.track_of(target, unit)
    if seeker is Seeker.RADAR and heard and any(fix.unit == target.id and not fix.sensor for fix in heard.fixes):
        scene.tell(target, "ST21", f"{target.name} is warned: {scene.name_for(heard)} has locked on.")


def undecided(scene: Scene, lock: Lock) -> bool:
    """Whether the next turn can change a lock: it has a missile in flight, or its target may yet break it."""
    target = scene.units[scene.track(scene.units[lock.unit], lock.contact).target]
    ways = _ways(scene, lock, target, scene.jamming(target).own)
    return bool(lock.flight) or any(not way.task.beyond for way in tries(ways, 1))


def fly(scene: Scene, dice: Dice) -> None:
    """One turn of each lock, and of its missile if it has one.

    A target's one try by ECM goes against the missile that is nearest.
    """
    jammed: set[str] = set()
    for lock in sorted(scene.locks.values(), key=lambda lock: (lock.flight is None, lock.flight, lock.unit)):
        unit = scene.units[lock.unit]
        target = scene.units[scene.track(unit, lock.contact).target]
        aspect = target.aspect_to(unit)
        if aspect is None or _broken(scene, lock, target, jammed, dice):
            scene.unlock(unit)
        elif lock.flight == 1:
            _arrive(scene, lock, target, aspect, dice)
        else:
            scene.locks[unit.id] = lock.model_copy(update={"fresh": False, "flight": lock.flight and lock.flight - 1})


def _ways(scene: Scene, lock: Lock, target: Unit, ecm: int) -> list[Break]:
    if target.asset is None:
        return []
    return breaks(target.craft.stealth or 0, ecm, lock.seeker, target.operator, scene.rules)


def _broken(scene: Scene, lock: Lock, target: Unit, jammed: set[str], dice: Dice) -> bool:
    ways = _ways(scene, lock, target, 0 if target.id in jammed else scene.jamming(target).own)
    firer = scene.units[lock.unit]
    for turn in (0, 1) if lock.fresh else (1,):
        for way in tries(ways, turn):
            what = f"{way.means.word} against {'the' if turn else 'the new'} lock of {firer.id}"
            scene.explain(f"{target.name}, breaking a lock by {way.means.word}", way.task)
            if way.means is Means.ECM:
                jammed.add(target.id)
            if way.task.passes(dice, scene.purpose(way.when.rule, target, what, basis=way.basis, hidden=True)):
                return True
    return False


def _arrive(scene: Scene, lock: Lock, target: Unit, aspect: Aspect, dice: Dice) -> None:
    unit = scene.units[lock.unit]
    firer = unit.missile_operator
    gunner = scene.searcher(unit)._replace(operator=firer, difficulty=unit.guidance)
    task = guidance(lock.seeker, gunner, scene.quarry(target, aspect), scene.rules)
    hit = blind_roll(scene, dice, unit, "ST4", "guidance", {target.id: task})
    del scene.locks[unit.id]
    name = scene.name_for(scene.track(unit, lock.contact))
    scene.tell(unit, "ST4", f"The missile from {unit.name} {'hits' if hit else 'misses'} {name}.")
    if hit:
        scene.tell(target, "ST4", f"{target.name} {IS_HIT}")
