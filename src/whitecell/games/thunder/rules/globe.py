"""Distances on the sphere of GT12, in statute miles."""

from math import asin, atan2, cos, degrees, radians, sin, sqrt
from typing import NamedTuple

RADIUS = 3958.8
METRES_A_MILE = 1609.344


class Point(NamedTuple):
    lat: float
    lon: float

    def __str__(self) -> str:
        lat, lon = round(self.lat, 3), round(self.lon, 3)
        return f"{abs(lat):.3f}{'NS'[lat < 0]} {abs(lon):.3f}{'EW'[lon < 0]}"


def wrapped(longitude: float) -> float:
    return (longitude + 180) % 360 - 180


def miles(a: Point, b: Point) -> float:
    north, east = sin(radians(b.lat - a.lat) / 2), sin(radians(b.lon - a.lon) / 2)
    return 2 * RADIUS * asin(min(1.0, sqrt(north**2 + cos(radians(a.lat)) * cos(radians(b.lat)) * east**2)))


def bearing(a: Point, b: Point) -> float:
    start, end, east = radians(a.lat), radians(b.lat), radians(b.lon - a.lon)
    return degrees(atan2(sin(east) * cos(end), cos(start) * sin(end) - sin(start) * cos(end) * cos(east)))


def moved(start: Point, heading: float, distance: float) -> Point:
    lat, way, arc = radians(start.lat), radians(heading), distance / RADIUS
    up = sin(lat) * cos(arc) + cos(lat) * sin(arc) * cos(way)
    out, east = cos(lat) * cos(arc) - sin(lat) * sin(arc) * cos(way), sin(arc) * sin(way)
    return Point(degrees(atan2(up, sqrt(out**2 + east**2))), wrapped(start.lon + degrees(atan2(east, out))))
