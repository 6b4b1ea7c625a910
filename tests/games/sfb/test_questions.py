from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from whitecell import Refusal, ask
from whitecell.study.player_aid import player_aid

CLOUD = [{"centre": "1010", "radius": 6}]


def result(question, options=None, **fields):
    return ask("sfb", question, fields, options=options).result


@pytest.mark.parametrize(("points", "shift"), [(0, 0), (1, 1), (3, 1), (4, 2), (8, 2), (9, 3), (900, 30)])
def test_d6_34_the_shift_is_the_root_rounded_down(points, shift):
    assert result("fire", range=5, ecm=points)["shift"] == shift


def test_ip5_17_ip5_18_other_terrain_adds_and_eccm_stops_at_0():
    assert result("fire", range=5, count=3, terrain_ecm=2, ecm=1, eccm=2)["net_ecm"] == 4
    assert result("fire", range=5, count=3, eccm=6)["net_ecm"] == 0


def test_ip5_29_a_monster_ignores_everything_but_the_cloud():
    assert result("fire", range=5, count=3, terrain_ecm=2, ecm=6, eccm=1, ignores_ecm=True)["net_ecm"] == 2


@pytest.mark.parametrize(
    ("lock", "cloaked", "in_cloud", "cloak_five", "expected"),
    [
        (True, False, True, "always", 4),
        (False, False, True, "always", 8),
        (True, True, True, "lost_lock", 4),
        (True, True, True, "always", 9),
        (False, True, True, "lost_lock", 13),
        (True, True, False, "lost_lock", 9),
        (False, True, False, "lost_lock", 13),
    ],
)
def test_ip5_32_ip5_33_ip5_34_ip5_41_g13_302_the_range_that_weapons_use(lock, cloaked, in_cloud, cloak_five, expected):
    answer = result("fire", {"cloak_five": cloak_five}, range=4, count=2, lock=lock, cloaked=cloaked, in_cloud=in_cloud)
    assert (answer["effective_range"], answer["cloud_ecm"]) == (expected, 2)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"firer": "1010"}, "cannot tell where"),
        ({"firer": "1010", "target": "1012", "count": 2}, "cannot tell where"),
        ({"range": 4, "count": 2, "cloaked": True}, "whether the target is in a cloud"),
        ({"firer": "1010", "target": "1012", "clouds": [{"centre": "1010"}]}, "needs a centre and a radius"),
    ],
)
def test_an_unclear_line_is_refused(fields, message):
    with pytest.raises(Refusal, match=message):
        result("fire", **fields)


def test_g13_331_both_ends_of_every_band():
    ranges = {0: -1, 1: 0, 4: 0, 5: 1, 10: 1, 11: 2, 15: 2, 16: 3, 20: 3, 21: 4, 30: 4, 31: 5, 40: 5, 41: 6}
    speeds = {0: -2, 1: 0, 4: 0, 5: 1, 8: 1, 9: 2, 12: 2, 13: 3, 15: 3, 16: 4, 17: 4, 18: 5, 19: 6, 31: 6}
    assert {n: 2 - result("lock", attempt="retain", range=n, speed=1)["needs"] for n in ranges} == ranges
    assert {n: result("lock", attempt="retain", range=1, speed=n)["needs"] - 2 for n in speeds} == speeds


@pytest.mark.parametrize(("count", "eccm", "needs"), [(3, 0, 1), (4, 0, 0), (0, 3, 3), (0, 4, 4)])
def test_ip5_31_the_shift_keeps_its_sign_and_the_modifiers_add_up(count, eccm, needs):
    answer = ask("sfb", "lock", {"attempt": "retain", "range": 2, "speed": 4, "count": count, "eccm": eccm})
    assert answer.result["needs"] == needs == sum(step.value or 0 for step in answer.working)


def test_d6_11_an_ordinary_roll_needs_only_the_sensor():
    assert ask("sfb", "lock", {"attempt": "ordinary", "sensor": 4}).odds["locked"][True] == Fraction(2, 3)
    with pytest.raises(Refusal, match="speed is missing"):
        result("lock", attempt="retain", range=2)


@pytest.mark.parametrize(("die", "percent"), [(1, 100), (2, 100), (3, 50), (4, 50), (5, 25), (6, 25)])
def test_g13_37_the_chart(die, percent):
    assert ask("sfb", "damage", dice=[die]).result["percent"] == percent


def test_ip5_44_the_clouds_shift_is_added_only_for_a_target_in_it():
    inside = {"firer": "1007", "target": "1012", "clouds": CLOUD}
    assert ask("sfb", "damage", inside).odds["percent"] == dict.fromkeys((0, 25, 50), Fraction(1, 3))
    assert result("damage", **inside, eccm=3)["modifier"] == 1
    assert result("damage", **inside | {"target": "1020"})["modifier"] == 0


def test_ip5_233_a_cloud_alone_has_no_chart():
    answer = ask("sfb", "damage", {"count": 9, "in_cloud": True, "cloaked": False})
    assert (answer.result, answer.odds) == ({"percent": 100}, {})


@pytest.mark.parametrize(
    ("action", "units", "rule"),
    [
        ("web", 1, "IP5.13"),
        ("esg", 1, "IP5.52"),
        ("temporal elevator", 1, "IP5.52"),
        ("lend ew", 2, "IP5.54"),
        ("transfer", 3, "IP5.53"),
    ],
)
def test_ip5_13_ip5_52_ip5_53_ip5_54_any_one_hex_in_a_cloud_forbids_it(action, units, rule):
    clear = ["1017"] * units
    assert result("allowed", action=action, hexes=clear, clouds=CLOUD) == {"allowed": True, "rule": rule}
    for index in range(units):
        hexes = [*clear[:index], "1016", *clear[index + 1 :]]
        assert result("allowed", action=action, hexes=hexes, clouds=CLOUD) == {"allowed": False, "rule": rule}
    with pytest.raises(Refusal, match="depends on the hex"):
        result("allowed", action=action, hexes=clear[1:], clouds=CLOUD)


@pytest.mark.parametrize(
    ("action", "allowed", "rule"),
    [
        ("move cloud", False, "IP5.11"),
        ("harm cloud", False, "IP5.12"),
        ("base", True, "IP5.14"),
        ("fire control", True, "IP5.231"),
        ("eccm", True, "IP5.232"),
        ("release", True, "IP5.53"),
    ],
)
def test_ip5_11_ip5_12_ip5_14_ip5_231_ip5_232_some_answers_are_the_same_anywhere(action, allowed, rule):
    for in_cloud in (True, False):
        assert result("allowed", action=action, in_cloud=in_cloud) == {"allowed": allowed, "rule": rule}


def test_ip5_15_the_table_of_pairs():
    units = [
        "A, hex 1002, speed 8, side Blue, eccm 1",
        "B, hex 1006, speed 20, side Red, ecm 2",
        "C, hex 1001, speed 1, side blue, no lock B",
    ]
    rows = {
        (row.pop("firer"), row.pop("target")): list(row.values())
        for row in result("pairs", units=units, clouds=CLOUD)["pairs"]
    }
    # A keeps on 6 - 2 + 6 - 4. C would regain on 6 - 2 - 1 + 6 - 10.
    assert rows == {
        ("A", "B"): [4, 3, 4, 2, True, 4, "1"],
        ("B", "A"): [4, 3, 3, 1, True, 4, None],
        ("B", "C"): [5, 3, 3, 1, True, 5, None],
        ("C", "B"): [5, 3, 5, 2, False, 10, "0"],
    }


def test_a_cloud_kept_in_a_file_serves_any_question(whitecell):
    Path("cloud.yaml").write_text("clouds:\n- {centre: 1010, radius: 6}\n- hexes: [0214]\n")
    assert whitecell("sfb fire cloud.yaml --firer 0214 --target 0215").out.startswith("shift 1 at range 1")
    assert whitecell("sfb allowed cloud.yaml --action web --hexes 0214").out.startswith("not allowed")


def test_the_picture_marks_each_counted_hex_and_stays_small_on_a_huge_map():
    near = ElementTree.fromstring(ask("sfb", "fire", {"firer": "1010", "target": "0708", "clouds": CLOUD}).picture())
    marks = near.find("{*}path[@class='alert line']").get("d")
    assert marks.count("Z") == 6
    assert "0909" in [text.text for text in near.findall("{*}text")]
    far = {"firer": "500.10", "target": "500.990", "clouds": ["500.500, radius 450"], "shade": True}
    assert len(ask("sfb", "fire", far).picture()) < 150_000


@pytest.mark.parametrize(
    ("target", "said"), [("1012", "rolls on G13.37, at +1"), ("1002", "rolls on the damage chart")]
)
def test_ip5_44_fire_at_a_cloaked_unit_names_the_damage_roll(target, said):
    fields = {"firer": "1007", "target": target, "clouds": CLOUD, "eccm": 3}
    assert said in ask("sfb", "fire", fields | {"cloaked": True}).working[-1].text
    assert not any("each hit" in step.text for step in ask("sfb", "fire", fields).working)


def test_pairs_refuses_two_units_of_one_name():
    with pytest.raises(Refusal, match="Two units are named 'ajax'"):
        result("pairs", units=["Ajax, hex 1002, speed 8", "ajax, hex 1006, speed 8"])


def test_allowed_says_when_the_cloud_was_left_out():
    assert ask("sfb", "allowed", {"action": "web", "hexes": ["1010"]}).working[-1].text == "No cloud was given"


@pytest.mark.parametrize("cloud", ["whole_map", "whole map", "whole_map yes"])
def test_a_cloud_over_everything_is_one_word(cloud):
    assert result("fire", firer="0101", target="0104", clouds=[cloud])["cloud_ecm"] == 4


@pytest.mark.parametrize(("chart", "modifier", "mean"), [("shifted", 2, 25), ("plain", 0, Fraction(175, 3))])
def test_ip5_44_the_option_says_whether_the_cloud_shifts_the_damage_roll(chart, modifier, mean):
    answer = ask("sfb", "damage", {"count": 4, "in_cloud": True}, options={"cloak_chart": chart})
    assert answer.result["modifier"] == modifier
    assert sum(percent * chance for percent, chance in answer.odds["percent"].items()) == pytest.approx(mean)


@pytest.mark.parametrize(
    ("question", "fields", "words"),
    [
        (
            "lock",
            {"attempt": "retain", "range": 1, "speed": 20},
            "needs 8 or less on d6 to retain lock-on, so every roll",
        ),
        ("lock", {"attempt": "regain", "range": 1, "speed": 1}, "needs -4 or less on d6 to regain lock-on, so no roll"),
        ("lock", {"attempt": "retain", "range": 1, "speed": 1}, "needs 2 or less on d6 to retain lock-on: 33%"),
        ("damage", {"count": 36, "in_cloud": True}, "d6 at +6 for each weapon, so no roll does any damage"),
    ],
)
def test_a_number_past_either_end_of_the_die_says_so(question, fields, words):
    assert ask("sfb", question, fields).headline.startswith(words)


def test_d6_34_the_player_aid_has_no_open_last_row_for_the_shift():
    (table,) = (each for each in player_aid("sfb").tables if "from net ECM" in each.grid.heading)
    assert all(int(least) == int(shift) ** 2 for least, shift in table.grid.rows[1:])
    assert ("49", "7") in table.grid.rows


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"firer": "1010", "target": "1010", "clouds": CLOUD}, "both units share"),
        ({"firer": "1001", "target": "1020", "clouds": CLOUD}, "neither is in it"),
        ({"firer": "1001", "target": "1020", "clouds": ["1010, radius 1"]}, "which is allowed"),
        ({"firer": "1001", "target": "1020", "clouds": ["6060, radius 6"]}, "wholly off the standard map"),
    ],
)
def test_ip5_16_ip5_21_our_rulings_are_marked_as_ours(fields, words):
    assert [step.basis for step in ask("sfb", "fire", fields).working if words in step.text] == ["ruling"]


def test_lines_or_lists_too_long_to_count_are_refused_by_their_limits():
    units = [{"name": f"U{n}", "hex": f"{1 + 100 * n}.50", "speed": 8} for n in range(100)]
    with pytest.raises(Refusal, match="16,665,000 hexes, over the limit of 4,000,000"):
        result("pairs", units=units)
    with pytest.raises(Refusal, match="limit of 50,000 hexes"):
        result("fire", firer="0101", target="0102", clouds=[{"hexes": "0101 " * 25_001}] * 2)
