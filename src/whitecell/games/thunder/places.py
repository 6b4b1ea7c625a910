"""Places as people type them: a named area, a position, a town, a sea or the like. None is ever guessed."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from whitecell.games.thunder import gazetteer
from whitecell.games.thunder.bearings import offset_in
from whitecell.games.thunder.coordinates import point_in
from whitecell.games.thunder.gazetteer import Feature, Kind
from whitecell.games.thunder.rules.globe import Point, miles, moved
from whitecell.games.thunder.towns import Town, regions, spelling, towns_spelt
from whitecell.names import fold, near, quoted
from whitecell.refusal import FieldPath, Refusal

_MOST_CANDIDATES = 8
_BY_FAR = 10  # times the population of any namesake
_SMALL_MILES = 5  # the radius of a small island
_NEAR_MILES = 250  # from the edge of a place that the asker knows
_LARGE = 100_000  # people, for a town to be well known
_RIVAL = 1 / 3  # of the people of the town whose own name it is, for one that has it as another name to count
_ROUNDABOUT = re.compile(
    r"(?i)(?:off|near|a?round|at|in|over|the|(?:waters|area|vicinity|coast) (?:off|of|around|near)) (.+)|(.+) area"
)
_SAME_MILES = 25  # between two features of one name, for them to be one place
_FORMS = (
    "Give latitude and longitude (33.3N 44.4E), MGRS (38SMB4484), a named area, a contact, a town of 15,000 or more, "
    "a sea, strait, island, country, port or airfield, or a distance from any of these (50 nm SE of Jask)."
)


class Place(NamedTuple):
    name: str
    point: Point
    radius: float | None = None
    town: bool = False

    def __str__(self) -> str:
        return self.name if self.name == str(self.point) else f"{self.name} ({self.point})"


Locator = Callable[[str, FieldPath], Place]


def locator(
    areas: Mapping[str, Place],
    landmarks: Callable[[], Iterable[Place]] = tuple,
    contact: Callable[[int], Place] | None = None,
) -> Locator:
    """It reads places for an asker who knows these areas by name, and any contacts by number.

    `landmarks` gives the other places that the asker knows, and is called only to choose among namesakes.
    """
    by_name = {fold(name): area for name, area in reversed(list(areas.items()))}
    known = cache(lambda: list({*areas.values(), *landmarks()}))

    @cache
    def named(text: str) -> Place:
        if contact and (number := re.fullmatch(r"(?i)contact (?:no\.? ?|number |#)?(\d{1,9})", text.strip())):
            return contact(int(number[1]))
        if offset := offset_in(text):
            origin = read(offset.origin)
            return Place(f"{offset.words} {origin.name}", moved(origin.point, offset.heading, offset.miles))
        try:
            return _on_the_map(text, areas, known)
        except Refusal:
            if bare := _ROUNDABOUT.fullmatch(text.strip()):
                return read(bare[1] or bare[2])
            raise

    def read(text: str) -> Place:
        if area := by_name.get(fold(text)):
            return area
        point = point_in(text)
        return Place(str(point), point) if point else named(text)

    def locate(text: str, at: FieldPath) -> Place:
        try:
            return read(text)
        except Refusal as refusal:
            refusal.at = at
            raise

    return locate


def place_of(text: str, areas: Mapping[str, Place], at: FieldPath) -> Place:
    return locator(areas)(text, at)


def is_place(text: str, locate: Locator) -> bool:
    try:
        locate(text, ())
    except Refusal:
        return False
    return True


def places_in(pieces: Sequence[str], locate: Locator, at: FieldPath) -> list[Place]:
    """A list is parted at its commas, so the halves of "26.5, 56.2" and of "Tripoli, Libya" are put together again."""
    texts: list[str] = []
    for piece in pieces:
        # A place that is whole can go on only with a country, which has no figures in it.
        whole = texts and re.search(r"\d", piece) and is_place(texts[-1], locate)
        if texts and not whole and is_place(f"{texts[-1]}, {piece}", locate):
            texts[-1] += f", {piece}"
        else:
            texts.append(piece)
    return [locate(text, at) for text in texts]


def _on_the_map(text: str, areas: Iterable[str], known: Callable[[], Sequence[Place]]) -> Place:
    """A country or a US state may follow a comma.

    A sea, island or country comes before any town but a large one of that very name, and a town before its port.
    """
    written, *within = (part.strip() for part in text.split(","))
    name, within = spelling(written), [region for region in within if spelling(region)]
    towns, features = _towns_called(written, within), _features_called(written, within)
    if within and not features:  # an island is listed with no state, but a town on it that has its name is
        on_land = list(map(_place, towns))
        features = [each for each in _features_called(written, ()) if _has_any(each, on_land)]
    wide = [each for each in features if Kind(each.kind).wide]
    if not within and name in regions():  # Kuwait may mean its city, but Lebanon is not a town in Tennessee
        advice = f"For a town of that name, write {_place(towns[0]).name}." if towns else _FORMS
        if not (towns := [town for town in towns if town.lies_in(name)]) and not wide:
            raise Refusal(f"{quoted(text)} is a country or a state, and has no one position", advice)
    own = [town for town in towns if town.own_spelling == name]
    if wide and not any(town.people >= _LARGE or town.lies_in(name) for town in own):
        return _unrivalled(text, _only(text, wide, known), own, known)
    coded = written.isupper() and not own
    if towns and not (features and (coded or all(town.people < _LARGE and not town.is_called(name) for town in towns))):
        return _town_or_nearby(text, name, towns, features, bool(within), known)
    if features:
        return _only(text, [each for each in features if each.kind == features[0].kind], known)
    if towns := _towns_called(bare := gazetteer.without_port(written), within):
        return _place(_chosen(text, spelling(bare), towns, bool(within), known))
    if not within and (
        seas := gazetteer.features_called(f"{written} Sea") or gazetteer.features_called(f"{written} Ocean")
    ):
        return _only(text, seas, known)
    meant = near(text, areas) or near(
        text, (each for each in gazetteer.wide_names() if fold(each)[:4] == fold(text)[:4])
    )
    raise Refusal(f"{quoted(text)} is not a known place", f"Did you mean {meant}? {_FORMS}" if meant else _FORMS)


def _town_or_nearby(
    text: str,
    name: str,
    towns: Sequence[Town],
    features: Sequence[Feature],
    narrowed: bool,
    known: Callable[[], Sequence[Place]],
) -> Place:
    """An airfield that is near a known place comes before several towns that are all far away."""
    try:
        return _place(_chosen(text, name, towns, narrowed, known))
    except Refusal:
        nearby = [each for each in (*map(_feature, features), *map(_place, towns)) if _is_near(each.point, known())]
        if len(nearby) != 1 or nearby[0].town:
            raise
        return nearby[0]


def _has_any(feature: Feature, towns: Sequence[Place]) -> bool:
    place = _feature(feature)
    return feature.kind == Kind.ISLAND and any(miles(place.point, town.point) <= (place.radius or 0) for town in towns)


def _towns_called(name: str, within: Sequence[str]) -> list[Town]:
    return [
        town
        for town in towns_spelt(spelling(name))
        if all(town.lies_in(spelling(region)) or town.code in gazetteer.country_codes(region) for region in within)
    ]


def _features_called(name: str, within: Sequence[str]) -> list[Feature]:
    """One that is listed with no country is taken to lie in any that it is near."""

    def lies_in(feature: Feature, region: str) -> bool:
        if feature.code:
            return feature.code in (region.upper(), *gazetteer.country_codes(region))
        wide = [_feature(each) for each in gazetteer.features_called(region) if Kind(each.kind).wide]
        return _is_near(_feature(feature).point, wide)

    return [each for each in gazetteer.features_called(name) if all(lies_in(each, region) for region in within)]


def _only(text: str, features: Sequence[Feature], known: Callable[[], Sequence[Place]]) -> Place:
    """The only one with that very name, or of those that it could be, or of those near a known place."""
    wanted = gazetteer.airfield_key(text.partition(",")[0])
    exact = [each for each in features if gazetteer.airfield_key(each.name) == wanted]
    places = [_feature(each) for each in exact or features]
    reach = max(places[0].radius or 0, _SAME_MILES if features[0].kind != Kind.AIRFIELD else 1)
    if all(miles(places[0].point, each.point) <= reach for each in places):
        return places[0]
    if len(nearby := [each for each in places if _is_near(each.point, known())]) == 1:
        return nearby[0]
    names = "; ".join(map(str, places[:_MOST_CANDIDATES]))
    raise Refusal(
        f"{quoted(text)} could be {names}", "Give its whole name, its country after a comma, or its position."
    )


def _unrivalled(text: str, wide: Place, towns: Sequence[Town], known: Callable[[], Sequence[Place]]) -> Place:
    """A small island, or one that is named without the word Island, does not come before a town that is far from it."""
    far = [place for place in map(_place, towns) if not _is_near(place.point, [wide])]
    if not far or not (wide.name.endswith(("Island", "Islands")) or (wide.radius or 0) <= _SMALL_MILES):
        return wide
    if len(nearby := [each for each in (wide, *far) if _is_near(each.point, known())]) == 1:
        return nearby[0]
    names = "; ".join(map(str, [wide, *far][:_MOST_CANDIDATES]))
    raise Refusal(f"{quoted(text)} could be {names}", "Add the word Island, or the town's country after a comma.")


def _feature(feature: Feature) -> Place:
    point = Point(float(feature.latitude), float(feature.longitude))
    return Place(feature.name, point, float(feature.radius) if feature.radius else None)


def _chosen(text: str, name: str, towns: Sequence[Town], narrowed: bool, known: Callable[[], Sequence[Place]]) -> Town:
    """The only town of that name, the best known by far, or the only one near a known place. `towns` are largest first.

    They have been `narrowed` if the asker gave a country.
    """
    largest = next((town.people for town in towns if town.own_spelling == name), 0)
    towns = [town for town in towns if town.own_spelling == name or town.people >= _RIVAL * largest]
    # A town whose old name or nickname this is counts only if it is larger than all whose present name it is.
    called = [town for town in towns if town.is_called(name)]
    towns = [town for town in towns if not called or town in called or town.people > called[0].people]
    eligible = called or [town for town in towns if narrowed or town.people >= _LARGE]
    best = towns[0]
    if towns == eligible == [best]:
        return best
    nearby = [town for town in towns if _is_near(_place(town).point, known())]
    if best in eligible and best.people >= max(_LARGE, _BY_FAR * towns[1].people):
        if best in nearby or not nearby:
            return best
    elif len(nearby) == 1 and (nearby[0] in called or not called):
        return nearby[0]
    raise _choices(text, sorted(towns, key=lambda town: town not in called))


def _is_near(point: Point, known: Iterable[Place]) -> bool:
    return any(miles(point, place.point) <= (place.radius or 0) + _NEAR_MILES for place in known)


def _choices(text: str, towns: Sequence[Town]) -> Refusal:
    places = [_place(town) for town in towns]
    names = "; ".join(map(str, places[:_MOST_CANDIDATES]))
    if len(places) > _MOST_CANDIDATES:
        names += f"; and {len(places) - _MOST_CANDIDATES} smaller"
    told_apart = len(places) == 1 or len({place.name for place in places}) > 1
    advice = "Add the country after a comma, or give the position." if told_apart else "Give its position instead."
    return Refusal(f"{quoted(text)} could be {names}", advice)


def _place(town: Town) -> Place:
    name = ", ".join(filter(None, [town.name, town.state_code, town.country]))
    return Place(name, Point(float(town.latitude), float(town.longitude)), town=True)
