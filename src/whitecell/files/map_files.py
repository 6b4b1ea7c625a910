"""Reading KML, KMZ and GeoJSON, as Google Earth and QGIS save them. A point is a row with a position, and a line one
with places to go to.
"""

import json
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from pydantic import BaseModel

from whitecell.files.limits import MOST_BYTES, too_many
from whitecell.files.model_fields import field_named, most_of, rosters_of
from whitecell.files.reading import decoded, read_bytes
from whitecell.files.source import Source
from whitecell.names import quoted, yes_or_no
from whitecell.refusal import FieldPath, Refusal

DRAWN_ONLY = "drawn_only"  # a property of what we write only to be looked at, such as a satellite's track
_POSITION, _TO, _NOTES = "position", "to", "notes"
_FROM_THE_SHAPE = {_POSITION, _TO, "lat", "lon", "long", "latitude", "longitude"}
_DEGREES = "Save it in latitude and longitude (WGS 84, or EPSG:4326)."


class _Feature(NamedTuple):
    """Each of its `parts` is a list of longitudes and latitudes. An area has none."""

    properties: Mapping[str, str]
    parts: Sequence[Sequence[tuple[float, float]]]


def rosters_on_map(path: str, model: type[BaseModel] | None) -> Source:
    rosters = rosters_of(model) if model else {}
    # Of two lists that have positions, such as areas and objects, the later is taken.
    takes = {key: name for key in (_POSITION, _TO) for name, row in rosters.items() if key in row.model_fields}
    if not (model and takes):
        raise Refusal("A map cannot be used here", "Give a spreadsheet, YAML or JSON.", place=path)
    found: dict[str, list[dict[str, Any]]] = {}
    places: dict[FieldPath, str] = {(): path}
    for number, feature in enumerate(_features(path), 1):
        if not feature.parts or feature.properties.get(DRAWN_ONLY):
            continue
        name = next((value for key, value in feature.properties.items() if key.casefold() == "name"), "")
        place = f"{path}, {quoted(name) if name else f'feature {number}'}"
        is_point = all(len(part) == 1 for part in feature.parts)
        if not (roster := takes.get(_POSITION if is_point else _TO)):
            continue
        points = [_position(*point, place) for part in feature.parts for point in part]
        if is_point and len(points) > 1:
            raise Refusal("This has several points", "Make each a feature of its own.", place=place)
        rows = found.setdefault(roster, [])
        if len(rows) == most_of(model, roster):
            raise too_many(roster, len(rows), place)
        places[roster, len(rows)] = place
        rows.append(
            _cells(feature.properties, rosters[roster]) | ({_POSITION: points[0]} if is_point else {_TO: points})
        )
    if not found:
        wanted = " or ".join("points" if key == _POSITION else "lines" for key in takes)
        raise Refusal(f"This map has no {wanted} to take", "Save the folder or the layer that holds them.", place=path)
    return Source(found, places)


def _cells(properties: Mapping[str, str], row: type[BaseModel]) -> dict[str, Any]:
    """Mapping programs add properties of their own, which are passed over.

    Google Earth lets its user type only a description, so a line of that such as "class: port" gives a field too.
    """
    cells, remarks = {}, []
    description = next((value for key, value in properties.items() if key.casefold() == "description"), "")
    text = unescape(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)<br\s*/?>|</(?:p|div|tr)>", "\n", description)))
    for line in filter(None, map(str.strip, text.splitlines())):
        said = re.fullmatch(r"(\w+)\s*[:=]\s*(.+)", line)
        if said and (field := field_named(said[1], row)):
            cells[field] = said[2]
        else:
            remarks.append(line)
    given = {field: value for key, value in properties.items() if value.strip() and (field := field_named(key, row))}
    if remarks and _NOTES in row.model_fields:
        given[_NOTES] = " ".join([given.get(_NOTES, ""), *remarks]).strip()
    return {field: value for field, value in (given | cells).items() if field not in _FROM_THE_SHAPE}


def _position(lon: float, lat: float, place: str) -> str:
    if not (abs(lat) <= 90 and abs(lon) <= 360):
        raise Refusal("This is not a place on the globe", _DEGREES, place=place)
    lon = lon if abs(lon) <= 180 else (lon + 180) % 360 - 180
    return f"{abs(lat):.6f}{'S' if lat < 0 else 'N'} {abs(lon):.6f}{'W' if lon < 0 else 'E'}"


def _features(path: str) -> list[_Feature]:
    data, ending = read_bytes(path), Path(path).suffix.lower()
    try:
        if ending == ".geojson":
            return list(_in_geojson(json.loads(decoded(data, path)), path))
        return list(_in_kml(_unzipped(data, path) if ending == ".kmz" else data))
    except Refusal:
        raise
    except (json.JSONDecodeError, ElementTree.ParseError) as error:
        kind = "GeoJSON" if ending == ".geojson" else "KML"
        raise Refusal(f"This cannot be read as {kind}: {error}", "Save it again.", place=path) from None
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RuntimeError, EOFError):
        cause = "This is not a map of features, each with a longitude and a latitude"
        raise Refusal(cause, "Save it again.", place=path) from None


def _unzipped(data: bytes, path: str) -> bytes:
    try:
        with ZipFile(BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if name.lower().endswith(".kml")]
            with archive.open(min(names, key=lambda name: name.count("/"))) as file:
                kml = file.read(MOST_BYTES + 1)
    except (BadZipFile, zlib.error, OSError):
        raise Refusal("This cannot be read as KMZ", "Save it again, as KML.", place=path) from None
    if len(kml) > MOST_BYTES:
        cause = f"Unpacked, this is over the limit of {MOST_BYTES // 10**6} MB"
        raise Refusal(cause, "Make the file smaller.", place=path)
    return kml


def _in_kml(data: bytes) -> Iterator[_Feature]:
    for mark in ElementTree.fromstring(data).iterfind(".//{*}Placemark"):
        properties = {each.get("name", ""): each.findtext("{*}value", "") for each in mark.iterfind(".//{*}Data")}
        properties |= {each.get("name", ""): each.text or "" for each in mark.iterfind(".//{*}SimpleData")}
        properties |= {tag: text for tag in ("name", "description") if (text := mark.findtext(f"{{*}}{tag}"))}
        shapes = [*mark.iterfind(".//{*}LineString")] or [*mark.iterfind(".//{*}Point")]
        texts = (re.sub(r"\s*,\s*", ",", shape.findtext("{*}coordinates", "")) for shape in shapes)
        parts = [[_pair(point.split(",")) for point in text.split()] for text in texts]
        yield _Feature(properties, [part for part in parts if part])


def _in_geojson(whole: Any, path: str) -> Iterator[_Feature]:
    if whole.get("crs") and not re.search(r"CRS84|\b4326\b", json.dumps(whole["crs"])):
        raise Refusal("This map is in a projection of its own", _DEGREES, place=path)
    for feature in [whole] if whole["type"] == "Feature" else whole["features"]:
        given, shape = feature.get("properties") or {}, feature.get("geometry") or {}
        points: Any = shape.get("coordinates") or []
        parts = {
            "Point": [[points]],
            "MultiPoint": [[point] for point in points],
            "LineString": [points],
            "MultiLineString": points,
        }.get(shape.get("type", "") if points else "", [])
        properties = {key: _text(value) for key, value in given.items() if value is not None}
        yield _Feature(properties, [list(map(_pair, part)) for part in parts])


def _pair(numbers: Sequence[Any]) -> tuple[float, float]:
    return float(numbers[0]), float(numbers[1])


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    if isinstance(value, bool):
        return yes_or_no(value)
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
