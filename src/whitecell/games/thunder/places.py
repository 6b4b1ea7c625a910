"""Places as people type them: a named area, latitude and longitude, MGRS, or a town."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from typing import NamedTuple

from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.towns import Town, towns_named
from whitecell.names import fold, near, quoted
from whitecell.refusal import FieldPath, Refusal

_MOST_CANDIDATES = 8
_FORMS = "Give latitude and longitude (33.3N 44.4E), MGRS (38SMB4484), a named area, or a town of 15,000 or more."
_MGRS = re.compile(r"(\d{1,2}[C-X]|[ABYZ])[A-Z]{2}\d+")
_MARKS = str.maketrans(dict.fromkeys("°º'\"\u2032\u2033\u2019\u201d:", " ") | {"\u2212": "-"})
_ANGLE = r"[-+]?\d{1,3}(?:\.\d+)?(?: \d{1,2}(?:\.\d+)?){0,2}"
_LETTERED = [
    re.compile(rf"(?P<a>{_ANGLE}) ?(?P<x>[NSEW])[ ,;/]*(?P<b>{_ANGLE}) ?(?P<y>[NSEW])"),
    re.compile(rf"(?P<x>[NSEW]) ?(?P<a>{_ANGLE})[ ,;/]*(?P<y>[NSEW]) ?(?P<b>{_ANGLE})"),
]
_SIGNED = [re.compile(rf"({_ANGLE}) ?[,;/] ?({_ANGLE})"), re.compile(r"([-+]?[\d.]+) ([-+]?[\d.]+)")]
_PACKED = re.compile(r"(\d\d)(\d\d)(\d\d)?([NS]) ?(\d{3})(\d\d)(\d\d)?([EW])")


class Place(NamedTuple):
    name: str
    point: Point
    radius: float | None = None
    town: bool = False

    def __str__(self) -> str:
        return self.name if self.name == str(self.point) else f"{self.name} ({self.point})"


Locator = Callable[[str, FieldPath], Place]


def place_of(text: str, areas: Mapping[str, Place], at: FieldPath) -> Place:
    """`areas` are those that the asker knows of."""
    return locator(areas)(text, at)


def is_place(text: str, areas: Mapping[str, Place]) -> bool:
    try:
        place_of(text, areas, ())
    except Refusal:
        return False
    return True


def locator(areas: Mapping[str, Place]) -> Locator:
    """`place_of`, for many places among the same areas."""
    by_name = {fold(name): area for name, area in reversed(list(areas.items()))}

    def locate(text: str, at: FieldPath) -> Place:
        if area := by_name.get(fold(text)):
            return area
        try:
            point = _coordinates(text) or _grid_reference(text)
            return Place(str(point), point) if point else _town(text, areas)
        except Refusal as refusal:
            refusal.at = at
            raise

    return locate


def _coordinates(text: str) -> Point | None:
    # Brackets may go round a pair. Round one number they are a spreadsheet's minus sign, and must not be dropped.
    bare = re.sub(r"^\(([^()]*)\)$", r"\1", text)
    tidy = " ".join(unicodedata.normalize("NFKC", bare.translate(_MARKS)).upper().split())
    if "." not in tidy and len(re.findall(r"\d,\d", tidy)) + bool(re.search("[NSEW;]", tidy)) > 1:
        tidy = re.sub(r"(?<=\d),(?=\d)", ".", tidy)  # decimal commas
    if packed := _PACKED.fullmatch(tidy):
        tidy = " ".join(filter(None, packed.groups()))
    for read in filter(None, (form.fullmatch(tidy) for form in _LETTERED)):
        angles = {read["x"]: read["a"], read["y"]: read["b"]}
        north, east = (
            [
                _degrees(angles[letter], text) * sign
                for letter, sign in zip(pair, (1, -1), strict=True)
                if letter in angles
            ]
            for pair in ("NS", "EW")
        )
        if not (north and east) or "-" in tidy:
            raise Refusal(f"{quoted(text)} is not a position", "Give one of N or S, one of E or W, and no minus sign.")
        return _checked(north[0], east[0], text)
    for read in filter(None, (form.fullmatch(tidy) for form in _SIGNED)):
        return _checked(_degrees(read[1], text), _degrees(read[2], text), text)
    return None


def _degrees(angle: str, text: str) -> float:
    parts = [abs(float(part)) for part in angle.split()] if re.fullmatch(_ANGLE, angle) else []
    if not parts or any(part >= 60 for part in parts[1:]) or any(part % 1 for part in parts[:-1]):
        raise Refusal(f"{quoted(text)} is not a position", "Give degrees, then any minutes and seconds under 60.")
    return sum(part / 60.0**place for place, part in enumerate(parts)) * (-1 if angle.startswith("-") else 1)


def _checked(latitude: float, longitude: float, text: str) -> Point:
    if abs(latitude) > 90 or abs(longitude) > 180:
        raise Refusal(f"{quoted(text)} is off the globe", "Latitude comes first, up to 90. Longitude is up to 180.")
    return Point(latitude, longitude)


def _grid_reference(text: str) -> Point | None:
    reference = "".join(text.upper().split())
    if not _MGRS.fullmatch(reference):
        return None
    from mgrs import MGRS  # type: ignore[import-untyped]
    from mgrs.core import MGRSError  # type: ignore[import-untyped]

    # The library only warns when the square is not in the latitude band, which means that a letter is mistyped.
    with warnings.catch_warnings(action="error"):
        try:
            return Point(*MGRS().toLatLon(reference))
        except (MGRSError, RuntimeWarning):
            advice = "Check its letters, and that it has an even number of digits."
            raise Refusal(f"{quoted(text)} is not a square of the MGRS grid", advice) from None


def _town(text: str, areas: Mapping[str, Place]) -> Place:
    towns = towns_named(text)
    if not towns:
        area = near(text, areas)
        raise Refusal(f"{quoted(text)} is not a known place", f"Did you mean {area}?" if area else _FORMS)
    if len(towns) > 1:
        more = f"; and {len(towns) - _MOST_CANDIDATES} smaller" * (len(towns) > _MOST_CANDIDATES)
        names = "; ".join(str(_place(town)) for town in towns[:_MOST_CANDIDATES])
        told_apart = len({_place(town).name for town in towns}) > 1
        advice = "Add the country after a comma, or give the position." if told_apart else "Give its position instead."
        raise Refusal(f"{quoted(text)} could be {names}{more}", advice)
    return _place(towns[0])


def _place(town: Town) -> Place:
    name = ", ".join([town.name, *[town.region] * (town.code == "US"), town.country])
    return Place(name, Point(float(town.latitude), float(town.longitude)), town=True)
