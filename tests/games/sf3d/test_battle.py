import pytest

from tests.conftest import FORCES
from tests.table import declare, faces, latest, said, summary
from whitecell import Refusal
from whitecell.umpire.demo import play_sample

BOTH = {"SDR": ["Konrad, ecm 2"], "Mercs": ["Janus, ecm 3, jamming 3", "Racoon, ecm 1, jamming 2"]}
DRONE = ["Drone, side SDR, automated, aircraft", "Janus, side Mercs", "Pod, side Mercs, pod jamming 2"]


def refused(match, call, *args, **named):
    with pytest.raises(Refusal, match=match):
        call(*args, **named)


def test_ew1_nothing_happens_before_the_ew_phase_is_over(battle):
    refused("EW1", battle().event, "dogfight", side="SDR")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Konrad, ecm 3", r"Konrad has ECM 2, so cannot declare 3 \(EW2\)"),
        ("Konrad, jamming 1", "Konrad has jamming 0"),
        ("Konrad, countering ecm", "counters with no ECM"),
        ("Konrad, dogfight", "not an aircraft"),
        ("Conrad, ecm 1", "Did you mean Konrad"),
    ],
)
def test_ew2_illegal_declarations_are_refused(battle, row, cause):
    refused(cause, battle().orders, {"units": [row]}, side="SDR")


def test_ew2_there_are_no_late_declarations_and_none_outlasts_its_turn(battle):
    game = battle()
    declare(game, SDR=["Konrad, ecm 1"])
    refused("No orders are wanted", game.orders, {"units": ["Konrad, ecm 2"]}, side="SDR")
    assert summary(game)["Active"] == ("1 / -", "- / -")
    game.resolve()
    declare(game, SDR=[])
    assert summary(game)["Active"] == ("- / -", "- / -")


def test_ew3_ew8_the_summary_of_the_printed_example(battle):
    game = battle()
    assert "whole map" in said(declare(game))
    assert summary(game) == {
        "ECM / jamming": ("2 / 0", "3 / 3"),
        "Active": ("- / -", "1 / 3"),
        "To hit, crewed": ("-1", "0"),
        "To hit, automated": ("-3", "0"),
        "Painted at +3, add": ("+2", "+3"),
        "Each hex, automated": ("+3", "0"),
        "Shock on d6": ("3+", "-"),
    }


def test_ew5_a_backup_that_counters_pays_too(battle):
    game = battle(["Konrad, side SDR, ecm 2", "Janus, side Mercs", "Racoon, side Mercs, ecm 1, attacks 3"])
    declare(game, Mercs=["Janus, ecm 3, jamming 3", "Racoon, ecm 1, countering ecm"])
    assert "Janus ECM 3, jamming 3 0 Racoon ECM 1 (countering, backup) 2" in latest(game, "Mercs")


@pytest.mark.parametrize(("fires", "scores"), [(True, "1 / 2"), (False, "3 / 3")])
def test_ew6_firing_in_an_overrun_stops_ew_for_that_turn(battle, fires, scores):
    game = battle()
    declare(game, **BOTH)
    game.event("overrun", {"unit": "Janus", "fires": fires})
    assert summary(game)["ECM / jamming"][1] == scores
    game.resolve()
    declare(game, **BOTH)
    assert summary(game)["ECM / jamming"][1] == "3 / 3"


def test_ew7_a_declared_backup_takes_over_in_private(battle):
    game = battle()
    declare(game, **BOTH)
    game.event("lost", {"unit": "Janus", "by": "opportunity fire"})
    assert summary(game)["Active"] == ("1 / -", "- / 2")
    assert "Racoon takes over jamming" in latest(game, "Mercs")
    assert "Racoon" not in str(game.reports("SDR"))


def test_ew7_an_undeclared_unit_does_not_take_over(battle):
    game = battle()
    declare(game)
    game.event("lost", {"unit": "Janus", "by": "overrun"})
    assert summary(game)["Active"] == ("2 / -", "- / -")
    assert faces(game.resolve()) == []


def test_ew7_any_other_kill_jams_to_the_turns_end_and_no_longer(battle):
    game = battle()
    declare(game)
    game.event("lost", {"unit": "Janus", "by": "other"})
    assert "3 + jamming 3 = 6, shocked" in said(game.resolve(dice=[3, 1, 1]))
    refused("has been destroyed", game.orders, {"units": ["Janus, ecm 1"]}, side="Mercs")
    assert game.orders(side="Mercs", same=True).read_back == "Racoon, no EW."


def test_ew12_shock_uses_the_jamming_at_the_turns_end_and_spares_the_dead(battle):
    game = battle()
    declare(game, **BOTH)
    game.event("lost", {"unit": "Janus", "by": "overrun"})
    game.event("lost", {"unit": "Neuspotter", "by": "other"})
    game.resolve(dice=[3, 4])
    assert "SDR: Nutrocker 2 is shocked" in latest(game, "Mercs")


def test_ew12_shock_lasts_one_turn_without_jamming_and_stops_ew(battle):
    game = battle(["Robot, side SDR, automated, ecm 1, targeting 2", "Janus, side Mercs"])
    declare(game, SDR=["Robot, ecm 1"], Mercs=["Janus, jamming 1"])
    game.resolve(dice=[5])
    refused("EW12", game.orders, {"units": ["Robot, ecm 1"]}, side="SDR")
    declare(game, SDR=[])
    refused("EW12", game.event, "paint", {"unit": "Robot", "target": "Janus"})
    refused("EW12", game.event, "overrun", {"unit": "Robot", "fires": True})
    assert "Robot (SDR) recovers" in said(game.resolve())


def test_ew12_a_shocked_unit_rolls_again_if_it_is_still_jammed(battle):
    game = battle()
    declare(game)
    game.resolve(dice=[1, 6, 6])
    declare(game)
    game.resolve(dice=[1, 2, 3])
    assert "On the table - SDR: Nutrocker 2 is shocked" in latest(game, "SDR")


def test_ew12_same_as_last_turn_resumes_when_a_unit_recovers(battle):
    game = battle(["Robot, side SDR, automated, ecm 2", "Janus, side Mercs"])
    declare(game, SDR=["Robot, ecm 2"], Mercs=["Janus, jamming 1"])
    for die, read_back in ((6, "Robot, out of action."), (1, "Robot, ECM 2.")):
        game.resolve(dice=[die])
        assert game.orders(side="SDR", same=True).read_back == read_back
        game.orders(side="Mercs", same=True)
        game.resolve()


@pytest.mark.parametrize(
    "row",
    [
        "ECM 3 countering, jamming 2 countering",
        "ecm 3, jamming 2, countering both",
        "ecm 3, jamming 2, countering ecm and jamming",
        "ecm 3, jamming 2, countering ECM, jamming",
        "countering=jamming+ecm, ecm 3, jamming 2",
    ],
)
def test_ew4_countering_as_people_type_it(battle, row):
    read_back = battle().check_orders({"units": [f"Janus, {row}"]}, side="Mercs")
    assert read_back == "Janus, ECM 3 countering, jamming 2 countering; Racoon, no EW."


@pytest.mark.parametrize("name", ["Bob: the #1, ours", "ECM truck", "no", "Mission 7", "Kröte 1.5"])
def test_any_name_comes_back_from_its_form(battle, tmp_path, name):
    game = battle([{"name": name, "side": "SDR", "ecm": 2}, "Janus, side Mercs"])
    game.orders({"units": [{"name": name, "ecm": 1}]}, side="SDR")
    (tmp_path / "form").write_text(game.template("SDR"), encoding="utf-8")
    assert game.orders(tmp_path / "form").read_back == f"{name}, ECM 1."


def test_ew14_a_friend_or_a_wreck_cannot_be_painted(battle):
    game = battle()
    declare(game)
    game.event("lost", {"unit": "Janus", "by": "other"})
    for target, cause in (("konrad", "is a unit of SDR"), ("Janus", "has been destroyed")):
        refused(cause, game.event, "paint", {"unit": "Neuspotter", "target": target})


def test_ew14_the_summary_does_not_give_away_a_painter(battle):
    games = battle(), battle([*FORCES, "Scout, side Mercs, targeting 5"])
    for game in games:
        declare(game)
    assert games[0].reports("SDR") == games[1].reports("SDR")


@pytest.mark.parametrize("name", ["Nutroker 1", "Nutcracker", "Yanus"])
def test_a_misspelt_type_is_not_taken_for_a_plain_unit(battle, name):
    refused("Did you mean (Nutrocker|Janus)", battle, [f"{name}, side SDR", "Janus, side Mercs"])


def test_ew13_a_spotter_spots_up_to_its_rating_as_one_action(battle):
    game = battle(["Neuspotter, side SDR, attacks 2", "Janus, side Mercs"])
    declare(game, SDR=[])
    for target in ("a suit", "a truck", "A Suit"):
        game.event("spot", {"unit": "Neuspotter", "targets": [target]})
    refused(r"would make 3 \(EW13\)", game.event, "spot", {"unit": "Neuspotter", "targets": ["Janus"]})
    refused("EW13", game.event, "spot", {"unit": "Janus", "targets": ["a suit"]})
    assert "Neuspotter spotting 1" in latest(game, "SDR")


def test_ew14_one_paint_a_turn_and_only_the_best_counts(battle):
    game = battle([*FORCES, "Scout, side SDR, targeting 2"])
    declare(game)
    for unit in ("Neuspotter", "Scout"):
        game.event("paint", {"unit": unit, "target": "a suit"})
    refused("EW14", game.event, "paint", {"unit": "Scout", "target": "a truck"})
    assert latest(game, "SDR").count("a suit is painted by SDR, for +2") == 1
    assert "is spotted" not in latest(game, "SDR")
    game.event("lost", {"unit": "Neuspotter", "by": "overrun"})
    game.event("lost", {"unit": "Janus", "by": "overrun"})
    assert "a suit is painted by SDR, for +3" in latest(game, "SDR")
    game.resolve()
    assert "painted" not in latest(game, "SDR")


@pytest.mark.parametrize("mission", ["observation", "not flying"])
def test_ew15_a_pod_emits_only_on_ground_attack_or_in_a_dogfight(battle, mission):
    refused("EW15", battle(DRONE).orders, {"units": [f"Pod, jamming 2, {mission}"]}, side="Mercs")


def test_ew15_a_pod_cannot_paint_from_a_dogfight(battle):
    game = battle(["Eye, side SDR, pod targeting +3", "Janus, side Mercs"])
    declare(game, SDR=["Eye, dogfight"])
    refused("EW15", game.event, "paint", {"unit": "Eye", "target": "Janus"})


@pytest.mark.parametrize("row", ["Eye, side SDR, pod ECM 4", "Eye, side SDR, aircraft, ecm 2"])
def test_ew15_only_the_printed_pods_exist(battle, row):
    refused("EW15", battle, [row, "Janus, side Mercs"])


def test_ew16_the_printed_dogfight(battle):
    game = battle(["Pod, side SDR, pod ECM 2, dogfight rating 1", "Falke, side Mercs, dogfight rating 3"])
    declare(game, SDR=["Pod, dogfight, ecm 2"], Mercs=["Falke, dogfight"])
    game.event("dogfight", {"others": 2}, side="SDR")
    assert "total of 4" in latest(game, "SDR")
    assert "total of 3" in said(game.event("dogfight", {"total_for": "Mercs"}))
    assert summary(game, "Dogfight")["Dogfight total"] == ("+2", "0")
    assert summary(game)["To hit, crewed"] == ("0", "0")
    assert "Pod" not in str(game.reports("Mercs"))


@pytest.mark.parametrize(
    ("crash", "second_turn", "dice", "crashes"),
    [
        ("on_reroll", ["Pod, dogfight, jamming 2"], [], True),
        ("on_reroll", ["Janus, jamming 3"], [], False),
        ("on_second_shock", ["Pod, dogfight, jamming 2"], [4], True),
        ("on_second_shock", ["Pod, dogfight, jamming 2"], [3], False),
    ],
)
def test_ew17_a_shocked_aircraft_stays_aloft_and_may_crash(battle, crash, second_turn, dice, crashes):
    game = battle(DRONE, options={"crash": crash})
    declare(game, SDR=["Drone, dogfight"], Mercs=["Pod, dogfight, jamming 2"])
    game.resolve(dice=[4])
    declare(game, Mercs=second_turn)
    assert ("crashes" if crashes else "recovers") in said(game.resolve(dice=dice))
    assert ("Drone is destroyed" in latest(game, "Mercs")) == crashes


@pytest.mark.parametrize(
    ("mission", "rolls"), [("ground attack", 1), ("observation", 1), ("dogfight", 0), ("not flying", 0)]
)
def test_ew18_ground_jamming_reaches_only_aircraft_over_the_surface(battle, mission, rolls):
    game = battle(DRONE)
    declare(game, SDR=[f"Drone, {mission}"], Mercs=["Janus, jamming 3"])
    assert len(faces(game.resolve())) == rolls


@pytest.mark.parametrize(("mission", "bonus"), [("observation", "+2"), ("ground attack", "0")])
def test_ew18_a_pods_ecm_does_not_reach_observation_aircraft(battle, mission, bonus):
    game = battle(["Eye, side SDR, pod targeting", "Pod, side Mercs, pod ECM 3", "Janus, side Mercs"])
    declare(game, SDR=[f"Eye, {mission}"], Mercs=["Pod, ground attack, ecm 3", "Janus, ecm 1"])
    assert f"friends add {bonus} " in said(game.event("paint", {"unit": "Eye", "target": "Janus"}))
    assert summary(game)["To hit, crewed"][0] == "-3"


def test_ew18_a_submarine_takes_its_ew_out_of_deep_water(battle):
    game = battle(["Nutrocker, side SDR", "Boat, side Mercs, jamming 2, deep"])
    declare(game, Mercs=["Boat, jamming 2"])
    assert (summary(game)["Shock on d6"][0], summary(game, "Deep water")["Shock on d6"][0]) == ("-", "4+")
    game.event("depth", {"unit": "Boat", "deep": False})
    assert summary(game)["Shock on d6"][0] == "4+"


def test_ew19_too_many_vehicles_get_a_private_notice(battle):
    game = battle(sides=["SDR, suits 12", "Mercs, platoons 1"])
    assert "Mercs has 2 EW vehicles, which is allowed" in latest(game, "Mercs")
    assert "EW19" not in latest(game, "SDR")  # its Neuspotter is not counted


def test_ew20_power_units_are_split_freely_within_the_pool(battle):
    game = battle(options={"power_units": "on"})
    refused(r"has 4 power units, and this uses 5 \(EW20\)", declare, game, Mercs=["Janus, ecm 3, jamming 2"])
    refused("EW2", declare, game, SDR=["Konrad, ecm 1, jamming 1"])
    declare(game, SDR=["Konrad, ecm 2"], Mercs=["Janus, jamming 4"])
    assert summary(game)["Active"] == ("2 / -", "- / 4")


CONTROLLED = [
    "Konrad, side SDR, ecm 2",
    "Nutrocker, side SDR, controller konrad, reduced defence 5",
    "Janus, side Mercs",
]


@pytest.mark.parametrize(("jamming", "suffered"), [(0, 2), (3, 3)])
def test_ew21_jamming_variant_losing_the_controller_jams_for_good(battle, jamming, suffered):
    game = battle(CONTROLLED, permanent_jamming=2)
    declare(game, SDR=[])
    assert "jammed for good at 2" in said(game.event("lost", {"unit": "Konrad", "by": "other"}))
    assert "Nutrocker is at -2 to hit and +2 a hex, and is shocked on 4+" in latest(game, "SDR")
    game.resolve(dice=[1])
    declare(game, Mercs=[f"Janus, jamming {jamming}"])
    assert f"1 + jamming {suffered}" in said(game.resolve(dice=[1]))


def test_ew21_control_variant_has_no_jamming(battle):
    game = battle(CONTROLLED, options={"control": "control"})
    refused("EW21", declare, game)
    declare(game, Mercs=["Janus, ecm 3"])
    assert "SF3D II's rules" in said(game.event("lost", {"unit": "Konrad", "by": "other"}))
    assert faces(game.resolve()) == []


def test_ew21_combined_variant_puts_units_out_of_control(battle):
    game = battle(CONTROLLED, options={"control": "combined"})
    declare(game)
    assert "out of control, at defence 5" in said(game.resolve(dice=[3]))
    declare(game)
    assert "recovers" in said(game.resolve(dice=[2]))
    declare(game)
    game.event("lost", {"unit": "Konrad", "by": "other"})
    assert faces(game.resolve()) == []
    assert "out of control for good, at defence 5" in latest(game, "Mercs")


def test_ew21_figures_that_are_not_printed_are_asked_for(battle):
    refused("permanent jamming", battle, CONTROLLED)
    refused("reduced defence", battle, options={"control": "combined"})
    refused("reduced defence", battle().amend, options={"control": "combined"}, reason="SF3D II")


@pytest.mark.parametrize("name", ["Racoon", "PKA Konrad", "Krachenvogel 2"])
def test_unprinted_ratings_are_asked_for(battle, name):
    refused("prints no ratings", battle, [f"{name}, side SDR", "Janus, side Mercs"])


@pytest.mark.parametrize("row", ["HAFS Janus", "HEWS janus 2", "Old Smoky, type Janus"])
def test_a_printed_type_brings_its_ratings(battle, row):
    assert "ECM 3, jamming 3" in latest(battle(["Nutrocker, side SDR", f"{row}, side Mercs"]), "Mercs")


def test_naming_an_enemy_unit_is_refused_just_as_a_made_up_one_is(battle):
    messages = []
    for game in (battle(), battle(FORCES[:-1])):
        with pytest.raises(Refusal) as orders:
            game.orders({"units": ["Racoon, ecm 1"]}, side="SDR")
        declare(game)
        with pytest.raises(Refusal) as event:
            game.event("lost", {"unit": "Mercs/Racoon", "by": "other"}, side="SDR")
        messages.append((str(orders.value), str(event.value)))
    assert messages[0] == messages[1]


def test_the_umpire_must_say_whose_unit_a_shared_name_is(battle):
    game = battle(["Janus, side SDR", "Janus, side Mercs"])
    declare(game, SDR=["Janus, ecm 1"], Mercs=["Janus, ecm 3"])
    refused("SDR/Janus or Mercs/Janus", game.event, "lost", {"unit": "Janus", "by": "overrun"})
    game.event("lost", {"unit": "mercs/janus", "by": "overrun"})
    assert summary(game)["Active"] == ("1 / -", "- / -")


def test_the_sample_tells_its_story(tmp_path):
    story = " ".join(said(entry) for entry in play_sample("sf3d", tmp_path / "a").log())
    for scene in (
        "SDR 2 against Mercenaries 3",
        "Janus (Mercenaries) is destroyed in an overrun",
        "Racoon takes over",
        "SDR has a dogfight total of 4",
        "Nutrocker 1 (SDR) is shocked",
        "Turn 4 is over",
    ):
        assert scene in story


def test_reinforcements_are_numbered_on_from_their_namesakes(battle):
    game = battle(permanent_jamming=2)
    refused("two units named", game.amend, {"units": ["Konrad, side SDR, ecm 1"]}, reason="a slip")
    declare(game)
    game.event("lost", {"unit": "Konrad", "by": "other"})
    more = ["Nutrocker, side SDR, count 2, controller Konrad", "Konrad, side SDR, ecm 1"]
    assert "adds Nutrocker 3 and Nutrocker 4" in said(game.amend({"units": more}, reason="a second wave"))
    added = [(own.unit.name, own.unit.controller) for own in game.view("SDR").own[-3:]]
    assert added == [("Nutrocker 3", "Konrad 2"), ("Nutrocker 4", "Konrad 2"), ("Konrad 2", None)]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("Konrad.side", "Mercs", "cannot be changed"),
        ("sides", "SDR, SDR", "cannot be changed"),
        ("Konrad.place", "1", "a place of its own"),
        ("Konrad.reduced_defence", "-1", "from 0 to 200"),
        ("Konrad.turn.mission", "dogfight", "not an aircraft"),
        ("Konrad.turn.ecm", "9", "more than its ratings"),
        ("Konrad.turn.spotted", "Janus", "spots 0 units"),
    ],
)
def test_an_override_cannot_make_a_battle_that_play_never_could(battle, path, value, cause):
    declare(game := battle())
    refused(cause, game.override_state, {path: value}, reason="a test")


def test_ew12_that_a_shocked_unit_does_no_ew_is_our_ruling(battle):
    declare(game := battle())
    told = [line.step for line in game.resolve(dice=[6, 1, 1]).lines if "no move, fire or EW" in line.step.text]
    assert [step.basis for step in told] == ["ruling"]


def test_a_side_is_given_its_own_units_whole_and_no_enemy_unit(battle):
    """Before a unit gains a field that its owner must not know, the view must list what it gives."""
    declare(game := battle())
    view = game.view("SDR")
    assert "Janus" not in repr(view)
    assert " ".join(dict(view.own[0].unit)) == (
        "name side place automated aircraft deep plentiful ecm jamming spotting targeting attacks dogfight_rating "
        "controller reduced_defence shocked lost turn"
    )


def test_ew20_a_janus_may_use_all_four_power_units_between_its_abilities_and_no_more(battle):
    game = battle(options={"power_units": True})
    assert "ECM 1, jamming 3" in game.orders({"units": ["Janus, ecm 1, jamming 3"]}, side="Mercs").read_back
    refused("this uses 5", game.orders, {"units": ["Janus, ecm 2, jamming 3"]}, side="Mercs")
