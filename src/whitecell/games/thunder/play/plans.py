"""Which craft can look at a target, and when: GT11, GT13, GT14 and GT29. It uses only what the team knows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.state import Mission, Move, Satellite, Task, Uav, Zone
from whitecell.games.thunder.rules.catalogue import classes_sought, satellite_names
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.report_entries import Eye, detail_of
from whitecell.games.thunder.rules.resolution import Blur, sharpness_of
from whitecell.games.thunder.rules.sensors import TELEMETRY, Thing, Viewing, bands_heard, only_listens, require_bands
from whitecell.games.thunder.rules.sky import Light, light_at
from whitecell.games.thunder.rules.tracks import HIGHEST, approaches, climbing_delay, delayed, path_for, reach
from whitecell.games.thunder.rules.uavs import preparation, transit
from whitecell.games.thunder.tables import SatelliteType, Sensor
from whitecell.games.thunder.times import DAY, HOUR, between, dated
from whitecell.names import fold, match, quoted, suggest
from whitecell.refusal import Refusal, Remedy

if TYPE_CHECKING:
    from whitecell.games.thunder.play.view import View

FUEL = 10
_IDENTIFIED = 3  # the most detail that is worth a longer wait
FAMILIES = ("photo", "radar", "signals")

# A plan is tried at each level, and made again after each change, but the nearest approaches stay the same.
approaches_to = lru_cache(maxsize=4096)(approaches)


class Pass(NamedTuple):
    minute: int
    miles: float


class Want(NamedTuple):
    """`over_at` is the minute of the day at which a new track would pass over the target."""

    target: Zone
    kinds: tuple[str, ...]
    bands: tuple[str, ...] = ()
    over_at: int | None = None
    daylight: bool = False


def want_of(mission: Mission, rules: Rules) -> Want:
    assert mission.target
    kinds = classes_sought(mission.objectives, rules)
    return Want(mission.target, kinds, mission.bands, mission.over_at, mission.daylight)


def passes(spec: SatelliteType, orbit: Move, target: Point, start: int) -> list[Pass]:
    """Those of the day from `start`, in order."""
    nearest = approaches_to(orbit.path, spec.revolutions, target)
    seen = [each for each in nearest if each.miles <= reach(spec, orbit.level)]
    if not spec.revolutions:
        return [Pass(start, each.miles) for each in seen]
    return sorted(Pass(start + (each.minute - start) % DAY, each.miles) for each in seen)


def dwell(satellite: Satellite, rules: Rules) -> int:
    return rules.tables.satellites[satellite.type].dwell_hours + satellite.slowed


def why_no_manoeuvre(satellite: Satellite, rules: Rules) -> str:
    """Why it cannot manoeuvre, or nothing if it can."""
    if not rules.tables.satellites[satellite.type].manoeuvres:
        return "cannot manoeuvre"
    return "has too little fuel to manoeuvre" if satellite.fuel < FUEL else ""


def over(satellite: Satellite, target: Point, minute: int | None, rules: Rules) -> Move:
    return Move(path=path_for(rules.tables.satellites[satellite.type], target, minute), level=satellite.orbit.level)


def at_level(orbit: Move, level: int, rules: Rules) -> Move:
    return Move(path=delayed(orbit.path, climbing_delay(orbit.level, level, rules)), level=level)


def task_for(satellite: Satellite, want: Want, now: int, rules: Rules) -> Task:
    """Its best pass as it flies, or else after the least manoeuvre. Refused, with the reason, if there is none."""
    spec, target, name = rules.tables.satellites[satellite.type], want.target.point, satellite.name
    if satellite.gone:
        raise Refusal(f"{name} is {satellite.gone}", rule="GT25")
    if spec.sea_only and not any(rules.tables.classes[kind].sea for kind in want.kinds):
        raise Refusal(f"{name} watches only the sea", rule="GT3")
    if spec.warning and want.bands and not bands_heard(want.bands, spec, want.bands):
        raise Refusal(f"{name} hears only {TELEMETRY}", rule="GT3")
    needs_light = spec.sensor.needs_light or (want.daylight and spec.sensor.family == "photo")
    start = max(now, satellite.out_until or now)
    lead = dwell(satellite, rules) * HOUR if satellite.real_time else 0
    for orbit in _orbits(satellite, want, rules):
        options = [Pass(max(each.minute, start), each.miles) for each in passes(spec, orbit, target, start - lead)]
        ranked = sorted((_gloom(spec.sensor, light_at(target, each.minute, rules)), each) for each in options)
        # No one would climb for a pass that shows only what is hot.
        dark_will_do = not needs_light and orbit.level == satellite.orbit.level
        if usable := [each for gloom, each in ranked if gloom < 2 or dark_will_do]:
            if satellite.expires is not None and usable[0].minute >= satellite.expires:
                raise Refusal(f"{name} expires before its next pass", rule="GT27")
            move = None if orbit == satellite.orbit else orbit
            return Task(
                craft=name,
                type=satellite.type,
                at=usable[0].minute,
                offset=usable[0].miles,
                live=satellite.real_time,
                move=move,
            )
    lit = " in daylight" if needs_light else ""
    cause = (
        f"{name} has no pass over the target{lit}, and {why_no_manoeuvre(satellite, rules) or 'no manoeuvre gives one'}"
    )
    launch = Remedy("Ask to launch another over it", "event launch-satellite", {"type": satellite.type, "over": None})
    raise Refusal(cause, rule="GT13", remedies=[launch] if spec.months else [])


def _gloom(sensor: Sensor, light: Light) -> int:
    """0 for good light, 1 for dawn or dusk, and 2 for night. Only a camera minds."""
    if sensor.family != "photo" or light is Light.DAY:
        return 0
    return 1 if light.twilight else 2


def _orbits(satellite: Satellite, want: Want, rules: Rules) -> Iterator[Move]:
    yield satellite.orbit
    if not why_no_manoeuvre(satellite, rules):
        for level in range(satellite.orbit.level + 1, HIGHEST + 1):
            yield at_level(satellite.orbit, level, rules)
        yield over(satellite, want.target.point, want.over_at, rules)


def viewing_of(satellite: Satellite, task: Task, target: Point, rules: Rules) -> Viewing:
    """As much of a look as is known beforehand."""
    spec, level = rules.tables.satellites[satellite.type], (task.move or satellite.orbit).level
    return Viewing(
        name=satellite.name,
        payload=spec.payload,
        minute=task.at,
        level=level,
        offset=task.offset / (reach(spec, level) or 1),
        wear=satellite.wear,
        light=light_at(target, task.at, rules),
    )


def best_metres(satellite: Satellite, task: Task, target: Point, rules: Rules) -> float:
    return sharpness_of(viewing_of(satellite, task, target, rules), Blur(), rules).metres


def company(satellite: Satellite, fleet: Sequence[Satellite], now: int, rules: Rules) -> float:
    """The share of its constellation that is working."""
    working = sum(each.working(now) for each in fleet if each.type == satellite.type)
    return min(1, working / rules.tables.satellites[satellite.type].constellation)


def chosen(view: "View", using: Sequence[str], want: Want, rules: Rules) -> list[Task]:
    """Each word is a satellite's name, or a type or a family of which the best is taken."""
    tasks: list[Task] = []
    for word in using or [""]:
        free = [each for each in _meant(view, word, want, rules) if each.name not in (task.craft for task in tasks)]
        able, reasons = [], []
        for satellite in free:
            try:
                require_bands(satellite.name, rules.tables.satellites[satellite.type], want.bands)
                task = task_for(satellite, want, view.now, rules)
                able.append((_merit(satellite, task, want, rules), task))
            except Refusal as refusal:
                if len(free) == 1:
                    raise
                reasons.append(refusal.cause)
        if not able:
            cause = "; ".join(reasons) or f"There is no {'further ' if tasks else ''}{word or 'suitable'} satellite"
            raise Refusal(cause, "Ask for other craft, or for another place.", rule="GT13", at=("using",))
        tasks.append(min(able, key=lambda each: each[0])[1])
    return tasks


def _meant(view: "View", word: str, want: Want, rules: Rules) -> list[Satellite]:
    types, fleet = rules.tables.satellites, view.satellites
    if not word:
        return [each for each in fleet if types[each.type].sensor.images != bool(want.bands)]
    found = _called(fleet, word, rules)
    if not found and not match(word, FAMILIES):
        names = [*(each.name for each in (*fleet, *view.uavs)), *FAMILIES]
        raise Refusal(f"{quoted(word)} is not one of {view.side}'s craft", suggest(word, names), at=("using",))
    return found


def _called(fleet: Sequence[Satellite], word: str, rules: Rules) -> list[Satellite]:
    aliases = satellite_names(rules)
    return (
        [each for each in fleet if fold(each.name) == fold(word)]
        or [each for each in fleet if each.type == aliases.get(match(word, aliases) or "")]
        or [each for each in fleet if rules.tables.satellites[each.type].sensor.family == fold(word)]
    )


def needs_band(fleet: Sequence[Satellite], using: Sequence[str], rules: Rules) -> bool:
    """Whether any of these words means only satellites that can do nothing without one."""
    meant = (_called(fleet, word, rules) for word in using)
    return any(found and all(only_listens(rules.tables.satellites[each.type]) for each in found) for found in meant)


def _merit(satellite: Satellite, task: Task, want: Want, rules: Rules) -> tuple[object, ...]:
    """Lower is better: it can detect what is sought, with no manoeuvre, in good light, in the most detail, soonest."""
    viewing = viewing_of(satellite, task, want.target.point, rules)
    eye, payload = Eye(viewing, sharpness_of(viewing, Blur(), rules).metres), viewing.payload
    kinds = [kind for kind in want.kinds if rules.tables.classes[kind].sea or not payload.sea_only]
    things = (Thing(name=kind, kind=kind, point=want.target.point) for kind in kinds)
    detail = sum(min(detail_of(thing, eye, rules), _IDENTIFIED) for thing in things)
    return not detail, bool(task.move), _gloom(payload.sensor, viewing.light), -detail, task.at, satellite.name


def flight_for(view: "View", uav: Uav, target: Zone, hours: float, rules: Rules) -> Task:
    """Its `at` is the end of its time on station, after the shortest preparation."""
    spec = rules.tables.uavs[uav.type]
    out, _ = transit(uav.type, miles(uav.base or target.point, target.point), hours, rules)
    if sum(uav.name in each.crafts for each in view.dockets) >= uav.count:
        raise Refusal(f"{uav.name} has no aircraft free", "Wait for a report, or cancel a mission.", rule="GT29")
    first, last = (view.now + days * DAY + out + round(hours * HOUR) for days in preparation(spec))
    return Task(craft=uav.name, type=uav.type, at=first, live=not spec.strategic, window=(first, last))


def uav_meant(view: "View", using: Sequence[str], target: Point) -> Uav | None:
    """By name, or the nearest of a type."""
    found = [each for each in view.uavs if match(each.name, using)] or [
        each for each in view.uavs if match(each.type, using)
    ]
    if found and len(using) > 1:
        raise Refusal("A UAV flies its mission alone", "Make a request for each.", rule="GT29", at=("using",))
    return min(found, key=lambda each: miles(each.base or target, target), default=None)


def move_text(satellite: Satellite, move: Move, target: Zone) -> str:
    if move.level != satellite.orbit.level:
        return f"raise {satellite.name} to E{move.level}"
    return f"move {satellite.name} to a {'station' if move.path.station else 'track'} over {target.name}"


def task_text(task: Task, satellite: Satellite | None, target: Zone, rules: Rules) -> str:
    if task.window or satellite is None:
        return f"{task.craft} finishes its time on station {between(*task.window or (task.at, task.at))}"
    viewing, spec = viewing_of(satellite, task, target.point, rules), rules.tables.satellites[task.type]
    craft = f"{task.craft}, after a manoeuvre," if task.move else task.craft
    parts = [f"{craft} {'passes' if spec.revolutions else 'listens from'} {dated(task.at)}"]
    if spec.sensor is Sensor.EO_IR and viewing.light is Light.NIGHT:
        parts.append("at night (hot objects only, unless you ask for daylight)")
    elif spec.sensor.images:
        parts.append("by day" if viewing.light is Light.DAY else f"at {viewing.light}")
    parts += [f"{task.offset:.0f} miles off", f"{best_metres(satellite, task, target.point, rules):g} m at best"]
    if task.live and not spec.revolutions:
        parts.append("live at any time")
    elif task.live:
        hours = dwell(satellite, rules)
        parts.append(f"live for {hours} h of dwell" if hours else "live as it passes")
    return ", ".join(parts)
