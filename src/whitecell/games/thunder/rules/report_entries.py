"""What a report says of one object, truly or falsely: GT21 and GT23."""

from collections.abc import Sequence
from hashlib import sha256
from math import isqrt, sqrt
from typing import NamedTuple

from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.rules.coasts import inland
from whitecell.games.thunder.rules.globe import METRES_A_MILE, Point, bearing, miles, moved
from whitecell.games.thunder.rules.sensors import Thing, Trait, Viewing, bands_heard
from whitecell.games.thunder.tables import Sensor
from whitecell.names import fold, listed

FIX = "; fix within "
_DETECT, _RECOGNISE, _IDENTIFY, _DESCRIBE = range(1, 5)
_COASTAL, _COAST_MILES = {"port", "harbour", "naval", "coastal"}, 10


class Entry(Model):
    """All that a team is told. `kind` is empty unless the class is reported."""

    point: Point
    text: str
    kind: str = ""
    seen: int = 0


def is_signals_fix(entry: Entry) -> bool:
    """Whether a signals sensor alone found it. This goes by the words, which are all that a team has."""
    return FIX in entry.text


class Eye(NamedTuple):
    viewing: Viewing
    metres: float


def limit_step(kinds: Sequence[str], rules: Rules) -> Step:
    ours = any(rules.tables.classes[kind].basis is Basis.HOUSE for kind in kinds)
    return Step("GT21", Basis.HOUSE if ours else Basis.USER, "Resolution limits what each entry says")


def tracked(thing: Thing, eye: Eye) -> bool:
    return eye.viewing.payload.penetrates and Trait.MOVING in thing.traits


def detail_of(thing: Thing, eye: Eye, rules: Rules) -> int:
    """From 0, too small to see, to 4, described. A signals sensor always gives the class."""
    payload, row = eye.viewing.payload, rules.tables.classes[thing.kind]
    if payload.sensor is Sensor.SIGNALS:
        return _RECOGNISE
    detail = sum(eye.metres <= needed for needed in (row.detect, row.recognise, row.identify, row.describe))
    ship_under_rorsat = row.sea and payload.sea_only and payload.sensor is Sensor.RADAR
    return max(detail, _DETECT) if ship_under_rorsat or tracked(thing, eye) else detail


def entry_of(thing: Thing, eyes: Sequence[Eye], bands: tuple[str, ...], scatter: str, rules: Rules) -> Entry:
    """`eyes` are the sensors that found it. `scatter` is the mission's roll for signals fixes."""
    imaging = [eye for eye in eyes if eye.viewing.payload.sensor.images]
    listening = [eye for eye in eyes if not eye.viewing.payload.sensor.images]
    heard = {band for eye in listening for band in bands_heard(thing.bands, eye.viewing.payload, bands)}
    emitting = f"emitting {listed(band for band in thing.bands if band in heard)}" if heard else ""
    if not imaging:
        eye = min(listening, key=lambda each: each.metres)
        error = eye.metres * sqrt(_noise(scatter, thing.name, "distance")) / METRES_A_MILE
        point = moved(thing.point, 360 * _noise(scatter, thing.name, "bearing"), error)
        text = f"{thing.kind.capitalize()}, {emitting or 'giving off heat'}{FIX}{eye.metres:.0f} m"
        return Entry(point=as_printed(point), text=text, kind=thing.kind, seen=eye.viewing.minute)
    eye = max(imaging, key=lambda each: (detail_of(thing, each, rules), each.viewing.minute))
    detail = max(detail_of(thing, each, rules) for each in eyes)
    kind = thing.kind if detail >= _RECOGNISE else ""
    what = kind or "unidentified object"
    if detail >= _IDENTIFY:
        what = " ".join(filter(None, [thing.side, f"{thing.type} ({what})" if thing.type else what]))
    parts = [f"{thing.count} x {what}"]
    if Trait.MOVING in thing.traits and (detail >= _IDENTIFY or any(tracked(thing, each) for each in imaging)):
        parts.append("moving")
    if emitting:
        parts.append(emitting)
    if thing.detail and detail >= _DESCRIBE:
        parts.append(thing.detail)
    return Entry(point=as_printed(thing.point), text=", ".join(parts), kind=kind, seen=eye.viewing.minute)


def mistaken(thing: Thing, deviation: int, kinds: Sequence[str], sides: Sequence[str], rules: Rules) -> Thing:
    """What the analysts take it for. `kinds` are the classes that the same sensors could have reported in its place.

    The count is out. From 5 so is the type, from 7 the class, and at 10 the side.
    """
    classes, luck = rules.tables.classes, _noise(thing.name, str(thing.point), str(deviation))
    slip = max(1, round(thing.count * deviation / 10))
    changes: dict[str, object] = {"count": thing.count + (-slip if luck < 0.5 and slip < thing.count else slip)}
    kind, size = thing.kind, classes[thing.kind].size
    others = sorted(
        (abs(classes[each].size - size), each)
        for each in kinds
        if each != kind and (classes[each].sea, classes[each].fixed) == (classes[kind].sea, classes[kind].fixed)
    )
    if deviation >= 7 and others:
        kind = others[-1 if deviation >= 9 else 0][1]
    if classes[kind].size > size:  # 600 men may pass for 24 vehicles, but no one would believe in 600
        changes["count"] = isqrt(thing.count)
    if deviation >= 5:
        types = [
            each for each in classes[kind].types if fold(each) != fold(thing.type) and could_stand(each, thing.point)
        ] or [""]
        changes |= {"kind": kind, "type": types[-1 if deviation >= 9 else int(luck * len(types))], "detail": ""}
    if deviation >= 10 and (wrong := [side for side in sides if fold(side) != fold(thing.side)]):
        changes["side"] = wrong[int(luck * len(wrong))]
    return thing.model_copy(update=changes)


def could_stand(words: str, point: Point) -> bool:
    """Whether there could be a thing of this class or type there. A port, for one, needs a coast."""
    return not (_COASTAL.intersection(words.casefold().split()) and inland(point, _COAST_MILES))


def misplaced(thing: Thing, deviation: int, centre: Point, radius: float, *, neat: bool) -> Point:
    """Still within the area. If `neat`, as round a position as the true one, or it would stand out."""
    heading = bearing(thing.point, centre) + 90 * _noise(thing.name, "heading") - 45
    point = moved(thing.point, heading, min(deviation / 5, radius / 2))
    if neat:
        digits = next((n for n in range(3) if all(round(each, n) == each for each in thing.point)), 3)
        point = Point(round(point.lat, digits), round(point.lon, digits))
    return point if miles(centre, point) <= radius or miles(centre, thing.point) > radius else thing.point


def _noise(*words: str) -> float:
    """From 0 to 1. One roll thus scatters any number of fixes, each in its own way."""
    return int.from_bytes(sha256("\n".join(words).encode()).digest()[:4]) / 2**32


def as_printed(point: Point) -> Point:
    """As it is printed, so that a map or a sort holds no more than the words do."""
    return Point(round(point.lat, 3) + 0.0, round(point.lon, 3) + 0.0)
