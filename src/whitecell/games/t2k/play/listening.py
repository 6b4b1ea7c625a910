"""Listening in a scene: who is there to be heard, and what a party is told. The rolls are in `rules/listening.py`."""

from collections.abc import Mapping

from whitecell.engine.dice import Dice, Throw
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import Fix, Radio, Track, Unit, Work
from whitecell.games.t2k.play.sweeps import blind_roll
from whitecell.games.t2k.rules.computer import Job, Program, program
from whitecell.games.t2k.rules.elint import Aim, elint_task
from whitecell.games.t2k.rules.listening import (
    Effort,
    code_wait,
    contact_intervals,
    effort_intervals,
    hears_radios,
    try_code,
)
from whitecell.games.t2k.rules.task import DIE, Task

_BRUTE = (Effort.JAMMING, Effort.JAM_GPS, Effort.JAM_UAV)


def next_due(scene: Scene) -> int | None:
    listening = [unit.listens_at for unit in scene.units.values() if unit.duty.listen and not unit.lost]
    return min([*listening, *(work.due for work in scene.works.values() if work.going)], default=None)


def roll_due(scene: Scene, dice: Dice) -> None:
    for unit in list(scene.units.values()):
        if unit.duty.listen and not unit.lost and unit.listens_at <= scene.now:
            _listen(scene, unit, dice)
    for unit in scene.units.values():
        if unit.duty.break_codes and not unit.lost:
            _start_on_codes(scene, unit)
    for work in list(scene.works.values()):
        if work.going and work.due <= scene.now:
            unit = scene.units[work.unit]
            if work.effort:
                _keep_up(scene, unit, work, work.effort, dice)
            elif work.contact:
                _try_code(scene, unit, work, scene.track(unit, work.contact), dice)


def computer_of(scene: Scene, unit: Unit, job: Job) -> Program:
    return program(job, unit.craft.elint or 0, unit.expert, scene.rules)


def after(scene: Scene, minutes: int) -> int:
    return scene.now + minutes * scene.clock.phases_per_minute


def _task(scene: Scene, unit: Unit, aim: Aim, target: Unit) -> Task:
    eccm = scene.searcher(unit).eccm
    return elint_task(aim, unit.craft.elint or 0, unit.operator, scene.jamming(target), eccm, scene.rules)


def _hears_radios(scene: Scene, unit: Unit) -> bool:
    return hears_radios(unit.craft.elint or 0, scene.rules)


def _radio_heard(scene: Scene, unit: Unit, target: Unit) -> Radio | None:
    return scene.transmits(target) if _hears_radios(scene, unit) else None


def _try(scene: Scene, dice: Dice, unit: Unit, rule: str, what: str, tasks: Mapping[str, Task]) -> list[str]:
    """A step's tries after a failure are the referee's until one succeeds, so an empty band takes one die."""
    found = blind_roll(scene, dice, unit, rule, what, tasks, hidden=(unit.id, what) in scene.failing)
    if found:
        scene.failing.discard((unit.id, what))
    else:
        scene.failing.add((unit.id, what))
    return found


def _listen(scene: Scene, unit: Unit, dice: Dice) -> None:
    """An empty band counts as a failure, so that the time to the next roll tells nothing."""
    tasks = {
        target.id: _task(scene, unit, Aim.FIND_RADAR if scene.radiates(target) else Aim.FIND_TRANSMITTER, target)
        for target in scene.units.values()
        if unit.hears(target) and (scene.radiates(target) or _radio_heard(scene, unit, target))
    }
    found, fix = _try(scene, dice, unit, "ST21", "listening", tasks), Fix(unit=unit.id)
    scene.set(unit, listens_at=after(scene, contact_intervals(scene.rules).after(bool(found)).wait))
    for track in list(scene.tracks.values()):
        if fix in track.fixes and track.target not in found:
            scene.set_track(track, fixes=tuple(each for each in track.fixes if each != fix))
            scene.tell(unit, "ST21", f"{unit.name} loses the signal of {scene.name_for(track)}.")
    for target in (scene.units[each] for each in found):
        track, radio = scene.open_track(unit, target), _radio_heard(scene, unit, target)
        heard = _heard(scene, target, radio if _hears_radios(scene, unit) else track.radio)
        if fix not in track.fixes or heard != track.heard:
            news = "again" if heard == track.heard else f"({heard})"
            scene.tell(unit, "ST21", f"{unit.name} hears {scene.name_for(track)} {news}.")
        fixes = tuple(dict.fromkeys((*track.fixes, fix)))
        track = scene.set_track(track, fixes=fixes, heard=heard, radio=radio or track.radio)
        if radio and (radio is Radio.CLEAR or track.broken):
            _read(scene, unit, track)


def _heard(scene: Scene, target: Unit, radio: Radio | None) -> str:
    emitters = ["a radar"] if scene.radiates(target) else []
    if radio:
        emitters.append(f"a radio, {radio.word}")
    at_work = any(work.unit == target.id and work.up and work.effort in _BRUTE for work in scene.works.values())
    jamming = "jamming" if target.ecm_up or target.radio_jammer_up or at_work else "not jamming"
    return "; ".join(filter(None, [" and ".join(emitters), target.emitter, target.position, jamming]))


def _read(scene: Scene, unit: Unit, track: Track) -> None:
    traffic = scene.units[track.target].traffic
    if traffic and traffic != track.traffic:
        scene.set_track(track, traffic=traffic)
        scene.tell(unit, "ST24", f'{unit.name} reads {scene.name_for(track)}: "{traffic}"')


def _start_on_codes(scene: Scene, unit: Unit) -> None:
    """ST24: it takes up each unbroken code that its side has heard, but none that it was told to give up."""
    for track in scene.tracks.values():
        job = track.radio.job if track.radio else None
        if track.side != unit.side or job is None or track.broken:
            continue
        work = Work(unit=unit.id, contact=track.number, effort=None, due=scene.now)
        if work.id not in scene.works and (unit.craft.elint or 0) >= scene.rules.tables.jobs[job].elint:
            scene.set_work(work, due=after(scene, code_wait(computer_of(scene, unit, job), 0)))
            scene.tell(unit, "ST24", f"{unit.name} starts: {work.word}.", routine=True)


def _try_code(scene: Scene, unit: Unit, work: Work, track: Track, dice: Dice) -> None:
    if track.broken or not (track.radio and track.radio.job):
        scene.set_work(work, going=False)
        return
    code = computer_of(scene, unit, track.radio.job)
    broken, worked, wait = try_code(dice, scene.purpose("ST24", unit, work.word), code, work.worked)
    scene.set_work(work, worked=worked, going=not broken, due=after(scene, wait))
    if broken:
        scene.tell(unit, "ST24", f"{unit.name} breaks the code of {scene.name_for(track)}, after {worked} minutes.")
        track, target = scene.set_track(track, broken=True), scene.units[track.target]
        # Otherwise it is read when next heard, since what it says now may be newer than anything the post has.
        if Fix(unit=unit.id) in track.fixes and unit.hears(target) and scene.transmits(target):
            _read(scene, unit, track)


def _keep_up(scene: Scene, unit: Unit, work: Work, effort: Effort, dice: Dice) -> None:
    target = scene.units[scene.track(unit, work.contact).target] if work.contact else None
    near, what = target if target and unit.hears(target) else None, work.word
    if effort.job:
        job = computer_of(scene, unit, effort.job)
        open_to_it = effort is Effort.JAM_GPS or bool(near and near.craft.uav)
        futile = Throw((DIE,), lambda face: False, lambda face: f"{face}. No such UAV is in range", job.throw.needs)
        success = dice.roll(scene.purpose(effort.rule, unit, what), job.throw if open_to_it else futile)
    else:
        tasks = {near.id: _task(scene, unit, Aim(effort), near)} if near and near.radio else {}
        success = bool(_try(scene, dice, unit, effort.rule, what, tasks))
    up, wait = effort_intervals(effort, scene.rules).after(success)
    scene.set_work(work, up=up, due=after(scene, wait))
    if up != work.up:
        news = f"{work.word} by {unit.name} is {'up' if up else 'down'}."
        scene.tell(unit, effort.rule, news)
