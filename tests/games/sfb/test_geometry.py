from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whitecell import Refusal, ask

places = st.tuples(st.integers(1, 9), st.integers(1, 9))
options = st.sampled_from(["both", "either"])
clouds = st.sets(places, min_size=15, max_size=60)


def count(firer, target, cloud, hexside):
    firer, target, *cloud = (f"{column}.{row}" for column, row in (firer, target, *cloud))
    fields = {"firer": firer, "target": target, "clouds": [{"hexes": cloud}]}
    result = ask("sfb", "fire", fields, options={"hexside": hexside}).result
    return result["range"], result["cloud_ecm"]


def axial(place):
    column, row = place
    return column, row - (column + 1) // 2


def numbered(q, r):
    return q, r + (q + 1) // 2


def moved(move):
    """A symmetry of the grid, then a shift that keeps every hex on the map."""

    def apply(place):
        q, r = move(*axial(place))
        return numbered(q + 40, r + 40)

    return apply


SYMMETRIES = {
    "shifted by an odd column": moved(lambda q, r: (q + 1, r)),
    "mirrored left to right": moved(lambda q, r: (-q, q + r)),
    "mirrored top to bottom": moved(lambda q, r: (q, -q - r)),
    "rotated 60 degrees": moved(lambda q, r: (-r, q + r)),
    "rotated 120 degrees": moved(lambda q, r: (-q - r, q)),
}


@given(places, places, clouds, options)
def test_ip5_21_the_count_is_the_same_reversed_shifted_mirrored_and_rotated(firer, target, cloud, hexside):
    expected = count(firer, target, cloud, hexside)
    assert count(target, firer, cloud, hexside) == expected
    for name, move in SYMMETRIES.items():
        assert count(move(firer), move(target), map(move, cloud), hexside) == expected, name


def centre(place):
    column, row = place
    return Fraction(3, 2) * column, row + Fraction(1 - column % 2, 2)


def clipped(start, end, place):
    """The stretch of the line that lies in the hex, and whether it runs along a side."""
    (x, y), half = centre(place), Fraction(1, 2)
    corners = [(x + a, y + b) for a, b in ((1, 0), (half, half), (-half, half), (-1, 0), (-half, -half), (half, -half))]
    low, high, on_side = Fraction(0), Fraction(1), False
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True):
        first, last = ((bx - ax) * (py - ay) - (by - ay) * (px - ax) for px, py in (start, end))
        if first == last:
            on_side |= first == 0
            high = high if first >= 0 else Fraction(-1)
        elif last > first:
            low = max(low, first / (first - last))
        else:
            high = min(high, first / (first - last))
    return ((low, high), on_side) if low < high else (None, False)


@given(places, places, clouds, options)
def test_ip5_21_the_count_equals_a_slow_polygon_check(firer, target, cloud, hexside):
    met = [clipped(centre(firer), centre(target), place) for place in cloud]
    sides = [stretch for stretch, on_side in met if on_side]
    along = sum(sides.count(stretch) == 2 or hexside == "either" for stretch in set(sides))
    inside = sum(stretch is not None and not on_side for stretch, on_side in met)
    assert count(firer, target, cloud, hexside)[1] == inside + along


@given(places, places)
def test_the_range_is_the_fewest_steps(firer, target):
    (q, r), (end_q, end_r) = axial(firer), axial(target)
    steps = max(abs(q - end_q), abs(r - end_r), abs(q + r - end_q - end_r))
    assert count(firer, target, [(99, 99)], "both") == (steps, 0)


@pytest.mark.parametrize("cloud", [{"whole_map": True}, {"centre": "0301", "radius": 5}])
def test_ip5_16_a_shape_runs_on_past_the_maps_rim(cloud):
    assert ask("sfb", "fire", {"firer": "0101", "target": "0501", "clouds": [cloud]}).result["cloud_ecm"] == 5


def test_ip5_16_shapes_mix_and_a_small_cloud_gets_a_notice():
    fields = {"firer": "1001", "target": "1020"}
    mixed = ask("sfb", "fire", fields | {"clouds": ["corners 1205 0803", "hexes 1005 1006", "1015, radius 1"]})
    small = ask("sfb", "fire", fields | {"clouds": ["1015, radius 4"]})
    assert (mixed.result["cloud_ecm"], small.result["cloud_ecm"]) == (7, 9)
    assert ["IP5.16" in [step.rule for step in each.working] for each in (mixed, small)] == [False, True]


@pytest.mark.parametrize("number", ["0812", "812", 812, "8.12", "008.012", "8/12"])
def test_a_hex_as_people_type_it(number):
    assert ask("sfb", "fire", {"firer": number, "target": "0815"}).result["range"] == 3


@pytest.mark.parametrize("number", ["12", "08122", "0800", "10000.5", "A5", "-1.5", "9" * 5000])
def test_what_is_not_a_hex_is_refused(number):
    with pytest.raises(Refusal, match=r"not a hex|off any map"):
        ask("sfb", "fire", {"firer": number, "target": "0815"})
