"""What is really there, as the umpire lists it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pydantic import Field, create_model

from whitecell.engine.model import Model
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Locator, Place, locator
from whitecell.games.thunder.rules.catalogue import band_named, class_named
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.sensors import Thing, Trait
from whitecell.names import find, fold, match, quoted
from whitecell.refusal import FieldPath, Refusal

MOST_OBJECTS = 200_000
_FILLERS = {"and", "at", "depth", "in", "on", "band", "emitting", "emits"}


class _Named(Model):
    name: str = Field("", max_length=60, description="its true name, which no team is told")
    side: str = Field("", max_length=60, description="whose it is, in any words")


# A class body cannot have a field called "class", and help and forms show a field's own name.
_CLASS: dict[str, Any] = {"class": (str, Field("", description="its row of the reporting table, such as large ship"))}
if TYPE_CHECKING:
    _Classed = _Named
else:
    _Classed = create_model("_Classed", __base__=_Named, **_CLASS)


class Listed(_Classed):
    """One object, or a group of like ones."""

    type: str = Field("", max_length=60, description="what it is identified as, such as T-72")
    count: int = Field(1, ge=1, le=1_000_000, description="how many")
    position: str = Field("", max_length=100, description="latitude and longitude, MGRS, a town or an area")
    lat: str = Field("", max_length=40, description="latitude, in place of position")
    lon: str = Field("", max_length=40, description="longitude, with lat")
    long: str = Field("", max_length=40, description="the same as lon")
    latitude: str = Field("", max_length=40, description="the same as lat")
    longitude: str = Field("", max_length=40, description="the same as lon")
    traits: tuple[str, ...] = Field((), description=f"any of {', '.join(Trait)}, or emitting BAND")
    bands: tuple[str, ...] = Field((), description="the bands that it emits in")
    detail: str = Field("", max_length=200, description="what the sharpest pictures also show")


def things_of(
    rows: Sequence[Listed], areas: Mapping[str, Place], rules: Rules, spot: Point | None = None
) -> list[Thing]:
    """An object with no position is at `spot`, if there is one."""
    things: dict[str, Thing] = {}
    unnamed: Counter[str] = Counter()
    locate = locator(areas)
    for index, row in enumerate(rows):
        at: FieldPath = ("objects", index)
        kind = class_named(getattr(row, "class"), rules, at)
        point, name = _point(row, locate, spot, at), row.name
        if not name:  # not its row's number, or adding a hidden object would change what is reported of the rest
            name = f"{row.type or kind} at {point}"
            unnamed[name] += 1
            name += f" ({unnamed[name]})" * (unnamed[name] > 1)
        if fold(name) in things:
            raise Refusal(f"Two objects are named {quoted(name)}", "Give each its own name, or none.", at=at)
        traits, bands = _traits(row, rules, at)
        things[fold(name)] = Thing(
            name=name,
            side=row.side,
            kind=kind,
            type=row.type,
            count=row.count,
            point=point,
            traits=traits,
            bands=bands,
            detail=row.detail,
        )
    return list(things.values())


def _point(row: Listed, locate: Locator, spot: Point | None, at: FieldPath) -> Point:
    parts = [part for part in (row.lat, row.latitude, row.lon, row.long, row.longitude) if part]
    if not (parts or row.position) and spot:
        return spot
    paired = len(parts) == 2 and (row.lat or row.latitude) and (row.lon or row.long or row.longitude)
    if parts if row.position else not paired:
        raise Refusal("This object needs one position", "Give either position, or both lat and lon.", at=at)
    return locate(row.position or "; ".join(part.replace(",", ".") for part in parts), at).point


def _traits(row: Listed, rules: Rules, at: FieldPath) -> tuple[tuple[Trait, ...], tuple[str, ...]]:
    known, traits = rules.tables.bands.names, set()
    bands = {band_named(band, rules, at) for band in row.bands}
    said = " ".join(row.traits).casefold()
    for text in row.traits:
        rest = re.sub(r"(?i)^emit\w* (in |on )?", "", text)
        for word in [rest] if match(rest, known) else re.findall(r"\w+", text.casefold()):
            if band := match(word, known):
                bands.add(band)
            elif word not in _FILLERS:
                traits.add(Trait(find(word, [*Trait, *known], "a trait or a band", at=at)))
    if "emit" in said and not bands:
        raise Refusal("This object emits, but in no band", f"Write it as `emitting {known[0]}`.", rule="GT3", at=at)
    return tuple(sorted(traits)), tuple(sorted(bands))
