"""What is really there, as the umpire lists it."""

import re
from collections import Counter
from collections.abc import Sequence
from operator import not_
from typing import TYPE_CHECKING, Any

from pydantic import Field, create_model, field_validator

from whitecell.engine.model import Model
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Locator
from whitecell.games.thunder.rules.catalogue import band_named, class_named
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.sensors import Trait
from whitecell.games.thunder.world_object import WorldObject
from whitecell.names import find, fold, match, quoted
from whitecell.refusal import FieldPath, Refusal

MOST_OBJECTS, MOST_COUNT = 200_000, 1_000_000
_MOST_LISTED, _MOST_TRAIT_WORDS = 20, 30
_NONE = "none"
_TRAITS = f"any of {', '.join(Trait)}, or emitting BAND"
_BANDS = "the bands that it emits in"
_FILLERS = {"and", "at", "depth", "in", "on", "band", "emitting", "emits"}


class _Named(Model):
    """An empty field is left out of the log, which would otherwise hold it for each of many thousands of rows."""

    name: str = Field("", max_length=60, description="its true name, which no team is told")
    side: str = Field("", max_length=60, exclude_if=not_, description="whose it is, in any words")


# A class body cannot have a field called "class", and help and forms show a field's own name.
_CLASS: dict[str, Any] = {"class": (str, Field("", description="its row of the reporting table, such as large ship"))}
if TYPE_CHECKING:
    _Classed = _Named
else:
    _Classed = create_model("_Classed", __base__=_Named, **_CLASS)


class _Described(_Classed):
    type: str = Field("", max_length=60, exclude_if=not_, description="what it is identified as, such as T-72")
    count: int | None = Field(None, ge=1, le=MOST_COUNT, description="how many")
    position: str = Field("", max_length=100, description="latitude and longitude, MGRS, a town or an area")
    lat: str = Field("", max_length=40, exclude_if=not_, description="latitude, in place of position")
    lon: str = Field("", max_length=40, exclude_if=not_, description="longitude, with lat")
    long: str = Field("", max_length=40, exclude_if=not_, description="the same as lon")
    latitude: str = Field("", max_length=40, exclude_if=not_, description="the same as lat")
    longitude: str = Field("", max_length=40, exclude_if=not_, description="the same as lon")
    traits: tuple[str, ...] | None = Field(None, max_length=_MOST_LISTED, description=_TRAITS)
    bands: tuple[str, ...] | None = Field(None, max_length=_MOST_LISTED, description=_BANDS)
    detail: str = Field("", max_length=200, exclude_if=not_, description="what the sharpest pictures also show")
    formation: str = Field("", max_length=60, exclude_if=not_, description="the force that it moves and hides with")
    notes: str = Field("", max_length=1000, exclude_if=not_, description="your own, which no team is told")


class Listed(_Described):
    """One object, or a group of like ones."""

    count: int = Field(1, ge=1, le=MOST_COUNT, description="how many")
    traits: tuple[str, ...] = Field((), max_length=_MOST_LISTED, description=_TRAITS)
    bands: tuple[str, ...] = Field((), max_length=_MOST_LISTED, description=_BANDS)


class Restated(_Described):
    """An object that is new or, with only the fields that change, one that is there. "none" empties a field."""

    @field_validator("count", mode="before")
    @classmethod
    def _one_if_emptied(cls, count: object) -> object:
        return 1 if isinstance(count, str) and fold(count) == _NONE else count


def things_of(rows: Sequence[Listed], locate: Locator, rules: Rules, spot: Point | None = None) -> list[WorldObject]:
    """An object with no position is at `spot`, if there is one."""
    things: dict[str, WorldObject] = {}
    unnamed: Counter[str] = Counter()
    for index, row in enumerate(rows):
        at: FieldPath = ("objects", index)
        kind = class_named(getattr(row, "class"), rules, at)
        point, name = _point(row, locate, spot, at), row.name
        if not name:  # not its row's number, or adding a hidden object would change what is reported of the rest
            name = f"{row.type or kind} at {point}"
            unnamed[name] += 1
            if unnamed[name] > 1:
                name += f" ({unnamed[name]})"
        if (folded := fold(name)) in things:
            raise Refusal(f"Two objects are named {quoted(name)}", "Give each its own name, or none.", at=at)
        things[folded] = WorldObject(
            name=name,
            side=row.side,
            kind=kind,
            type=row.type,
            count=row.count,
            point=point,
            detail=row.detail,
            formation=row.formation,
            notes=row.notes,
            **_signs(row.traits, row.bands, None, rules, at),
        )
    return list(things.values())


def restated(row: Restated, old: WorldObject | None, locate: Locator, rules: Rules, at: FieldPath) -> WorldObject:
    """The object with what the row gives, and otherwise as it was."""
    kind = getattr(row, "class")
    if _NONE in (fold(kind), fold(row.position)):
        raise Refusal("An object cannot be without a class or a position", "Give it another, or remove it.", at=at)
    fields: dict[str, Any] = dict(old) if old else {"name": row.name}
    if kind or not old:
        fields["kind"] = class_named(kind, rules, at)
    fields["point"] = _point(row, locate, old.point if old else None, at)
    for field in ("side", "type", "detail", "formation", "notes"):
        if text := getattr(row, field):
            fields[field] = "" if fold(text) == _NONE else text
    if row.count is not None:
        fields["count"] = row.count
    return WorldObject(**fields | _signs(row.traits, row.bands, old, rules, at))


def row_of(thing: WorldObject) -> dict[str, object]:
    """As a sheet of the world lists it."""
    return {
        "name": thing.name[:60],
        "side": thing.side,
        "class": thing.kind,
        "type": thing.type,
        "count": thing.count,
        "position": exact_position(thing.point),
        "traits": [*thing.traits, *(f"emitting {band}" for band in thing.bands if band in thing.trait_bands)],
        "bands": [band for band in thing.bands if band not in thing.trait_bands],
        "detail": thing.detail,
        "formation": thing.formation,
        "notes": thing.notes,
    }


def exact_position(point: Point) -> str:
    lat, lon = point
    return f"{abs(lat):.6f}{'S' if lat < 0 else 'N'} {abs(lon):.6f}{'W' if lon < 0 else 'E'}"


def _point(row: _Described, locate: Locator, spot: Point | None, at: FieldPath) -> Point:
    parts = [part for part in (row.lat, row.latitude, row.lon, row.long, row.longitude) if part]
    if not (parts or row.position) and spot:
        return spot
    paired = len(parts) == 2 and (row.lat or row.latitude) and (row.lon or row.long or row.longitude)
    if parts if row.position else not paired:
        raise Refusal("This object needs one position", "Give either position, or both lat and lon.", at=at)
    return locate(row.position or "; ".join(part.replace(",", ".") for part in parts), at).point


def _signs(
    traits: Sequence[str] | None, bands: Sequence[str] | None, old: WorldObject | None, rules: Rules, at: FieldPath
) -> dict[str, Any]:
    """The fields of an object that come from its traits and its bands. Either that is None stays as it was."""
    if not (traits or bands or old):
        return {}
    kept, trait_bands, own_bands = set[Trait](), set[str](), set[str]()
    if old:
        kept, trait_bands = set(old.traits), set(old.trait_bands) & set(old.bands)
        own_bands = set(old.bands) - trait_bands
    if bands is not None:  # these are then all that it emits in, but for any among the traits beside them
        own_bands, trait_bands = {band_named(band, rules, at) for band in bands}, set()
    if traits is not None:
        kept, trait_bands = _traits(traits, rules, at)
        if "emit" in " ".join(traits).casefold() and not (own_bands or trait_bands):
            advice = f'Write it as "emitting {rules.tables.bands.names[0]}".'
            raise Refusal("This object emits, but in no band", advice, rule="GT3", at=at)
    return {
        "traits": tuple(sorted(kept)),
        "bands": tuple(sorted(own_bands | trait_bands)),
        "trait_bands": tuple(sorted(trait_bands - own_bands)),
    }


def _traits(texts: Sequence[str], rules: Rules, at: FieldPath) -> tuple[set[Trait], set[str]]:
    """The traits, and any bands that are written among them."""
    known, traits, bands = rules.tables.bands.names, set(), set()
    if len(re.findall(r"\w+", " ".join(texts))) > _MOST_TRAIT_WORDS:
        raise Refusal(f"This is over the limit of {_MOST_TRAIT_WORDS} words of traits", "Give each once.", at=at)
    for text in texts:
        rest = re.sub(r"(?i)^emit\w* (in |on )?", "", text)
        for word in [rest] if match(rest, known) else re.findall(r"\w+", text.casefold()):
            if band := match(word, known):
                bands.add(band)
            elif word not in _FILLERS:
                traits.add(Trait(find(word, [*Trait, *known], "a trait or a band", at=at)))
    return traits, bands
