"""The working says what was done, and a refusal says what to give."""

import pytest

from tests.said import lines, refusal_of
from whitecell import ask
from whitecell.engine.played_dice import PlayedDice
from whitecell.engine.working import total
from whitecell.games.t2k.rules import computer, elint, jamming, listening, task, timeline
from whitecell.games.t2k.rules.computer import Job
from whitecell.games.t2k.rules.elint import Aim
from whitecell.games.t2k.rules.jamming import Jamming
from whitecell.games.t2k.rules.task import Operator
from whitecell.umpire.house_rules import set_up
from whitecell.umpire.registry import game_named

RULES = set_up(game_named("t2k"))
RADAR, HEAT = {"sensor": "radar", "aspect": "front"}, {"sensor": "heat", "aspect": "front"}


def t2k(question, dice=None, tables=None, **fields):
    return ask("t2k", question, fields, dice=dice, house=tables and {"tables": tables})


def worked(question, **fields):
    return lines(t2k(question, **fields).working)


def cited(steps, words):
    (step,) = (step for step in steps if words in step.text)
    return step.rule, step.basis


def test_the_listed_modifiers_add_up_to_the_points_and_the_number_used():
    for question, examples in game_named("t2k").trials().questions.items():
        for answer in (ask("t2k", question, fields) for fields in examples if question != "listen"):
            assert answer.result.get("points", total(answer.working)) == total(answer.working)
    answer = t2k("detect", **RADAR, stealth=2, ecm=3, eccm=1, modifier=1, asset=10)
    assert [step.value for step in answer.working if step.value] == [-3, -4, 2, 1]
    assert answer.result["needs"] == 10 * 2 - 3 - 4 + 2 + 1


@pytest.mark.parametrize(
    ("fields", "summary", "last"),
    [
        ({"asset": 5}, "Average, no points, needs 10 or under on d20", "Average is asset 5 x 2 = 10"),
        ({"asset": 1, "modifier": -1}, "Average, -1, needs 1 or under on d20", "2 and -1 make 1"),
        ({"asset": 1, "modifier": -2}, "Average, -2, needs 0, so on d20 only a 1 succeeds", "A 1 always succeeds"),
        ({"asset": 9, "modifier": 1}, "Average, +1, needs 19 or under on d20", "18 and +1 make 19"),
        ({"asset": 10}, "Average, no points, needs 20, so on d20 anything but a 20 succeeds", "A 20 always fails"),
        ({"asset": 7, "stealth": 6}, "Average becomes Formidable, no points, needs 3", "x 0.5 = 3, rounded down"),
        ({"asset": 8, "stealth": 6}, "Average becomes Formidable, no points, needs 4", "x 0.5 = 4"),
        ({}, "Average, no points, roll low on d20", "needs asset x 2, then the points. Give an asset for the number"),
        ({"stealth": 8, "unskilled": True}, "Average becomes beyond Impossible, so there is no roll", "no chance"),
    ],
)
def test_st1_st2_the_sum_is_written_out(fields, summary, last):
    answer = t2k("detect", **RADAR, **fields)
    assert answer.headline.startswith(summary)
    assert answer.working[-1].text.endswith(last)


@pytest.mark.parametrize(("face", "result"), [(2, "outstanding success"), (3, "success"), (13, "failure")])
def test_st1_a_roll_is_told_as_it_fell(face, result):
    assert worked("detect", dice=[face], **RADAR, asset=6)[-1].endswith(f"{face} against 12, {result}")


@pytest.mark.parametrize(
    ("skill", "said"),
    [
        ("electronics", "Difficult Electronics (or Impossible Pilot)"),
        ("pilot", "Impossible Pilot (or Difficult Electronics)"),
    ],
)
def test_st12_the_skill_that_is_used_comes_first(skill, said):
    assert jamming.bring_up("Jamming", Operator(5, task.Skill(skill)), RULES).working[0].text == f"Jamming is {said}"


def test_a_house_may_give_points_where_none_are_printed():
    tables = {"jamming": {"points": 2}, "miji": {"intrusion": {"points": -1}}}
    assert "+2 Jamming" in worked("jam", tables=tables, ecm=1)
    assert "-1 Intrusion" in worked("elint", tables=tables, task="intrusion", elint=2)


@pytest.mark.parametrize(
    ("question", "fields", "rule", "cause", "advice"),
    [
        (
            "detect",
            RADAR | {"stealth": 9},
            "ST3",
            "Stealth 9",
            "0, 1, 2, 3, 5, 6, 7 or 8, or define it in a house file, under tables and stealth.",
        ),
        (
            "detect",
            RADAR | {"ecm": 5},
            "ST13",
            "no ECM 5",
            "Use 0, 1, 2, 3 or 4, or define it in a house file, under tables and ecm.",
        ),
        ("detect", RADAR | {"eccm": 5}, "ST18", "no ECCM 5", "under tables and eccm."),
        ("detect", HEAT | {"ir_stealth": 5}, "ST8", "no IR stealth 5", "under tables and ir_aircraft."),
        ("detect", HEAT | {"ir_stealth": 3, "kind": "vehicle"}, "ST10", "no ground IR stealth 3", "and ir_ground."),
        ("detect", HEAT | {"ir_stealth": 2, "kind": "vehicle", "firing": True}, "ST11", "is missing", "millimetres"),
        ("detect", HEAT | {"unarmoured": True}, "ST10", "where its engine is", "front, centre or rear"),
        ("detect", HEAT | {"exhaust": "left", "aspect": "side"}, "ST10", "two sides differ", "left or right"),
        ("elint", {"task": "find_radar", "elint": 5}, "ST21", "no ELINT 5", "under tables and elint."),
        ("elint", {"task": "find_radar", "elint": 0}, "ST21", "Finding a radar needs ELINT 1", "has no ELINT rating"),
        ("elint", {"task": "meaconing", "elint": 2}, "ST22", "Meaconing needs ELINT 3", "only ELINT 2"),
        ("jam", {"ecm": 0}, "ST14", "no ECM to jam with", "guns or shaped"),
        ("jam-radio", {"ecm": 1}, "ST16", "ECM 1 cannot jam radios", "takes ECM 2 or better"),
        (
            "jam-radio",
            {"ecm": 2, "stealth": 5},
            "ST16",
            "stealth aircraft carries no radio jammer",
            "has a radio jammer",
        ),
        ("jam-radio", {"ecm": 2, "radio_jammer": False}, "ST16", "It carries no radio jammer", "has a radio jammer"),
    ],
)
def test_a_refusal_names_its_rule_and_the_way_out(question, fields, rule, cause, advice):
    refusal = refusal_of(t2k, question, **fields)
    assert refusal.rule == rule
    assert refusal.cause.endswith(cause)
    assert advice in refusal.advice


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        (RADAR | {"flares": True}, "ST19"),
        (RADAR | {"heat_seekers": True}, "ST7"),
        (RADAR | {"rating": 1}, "ST7"),
        (RADAR | {"eccm": 1}, "ST18"),
        (RADAR | {"incidental": "guns"}, "ST14"),
        (HEAT | {"ecm": 2, "kind": "aircraft"}, "ST13"),
    ],
)
def test_what_was_given_and_changes_nothing_is_said_to(fields, rule):
    plain, given = t2k("detect", sensor=fields["sensor"], aspect="front", kind="aircraft"), t2k("detect", **fields)
    assert given.result == plain.result
    assert [step.rule for step in given.working if step not in plain.working] == [rule]
    assert len(plain.working) == 4  # the aspect, the start, stealth and the sum


def test_a_typed_rating_is_said_to_replace_the_listed_one():
    said = worked("detect", **RADAR, target="B-1", stealth=3, ecm=1)
    assert said[:2] == ["B-1 is given Stealth 3, in place of 2", "B-1 is given ECM 1, as none is listed"]
    assert "B-52: Of its two pods, only one counts" in worked("detect", **RADAR, target="B-52")
    assert refusal_of(t2k, "detect", **RADAR, target="B-99").at == ("target",)


def test_a_platform_of_your_own_says_where_its_ratings_come_from():
    tables = {"platforms": {"Jeep": {"horsepower": 90, "also": ["Lancer"]}, "Raven": {"dedicated": True}}}
    answer = t2k("detect", tables=tables, **HEAT, target="Lancer")
    assert cited(answer.working, "Jeep has no IR stealth listed, but its build earns 1") == ("ST10", "user")
    said = worked("detect", tables=tables, **RADAR, platform="Raven", target="Raven")
    assert [line for line in said if "dedicated" in line] == ["Raven, a dedicated EW aircraft, has ECCM 3"]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"horsepower": 300}, ["+0 A vehicle with IR stealth 0 and 300 hp"]),
        ({"kind": "vehicle"}, ["+0 A vehicle with IR stealth 0"]),
        ({"kind": "vehicle", "ir_stealth": 1}, ["-1 IR stealth 1, all round"]),
        (
            {"nets": True, "exhaust": "rear"},
            ["-1 IR stealth 1 for fitted nets, all round", "Only the best of its features counts"],
        ),
    ],
)
def test_st10_the_feature_that_counts_is_named(fields, said):
    assert worked("detect", **HEAT, **fields)[2:-1] == said


def test_st10_a_level_is_better_than_any_points():
    tables = {"ir_ground": {"2": {"engine": "1L"}}}
    result = t2k("detect", tables=tables, **HEAT, ir_stealth=2, engine="front").result
    assert (result["difficulty"], result["points"]) == ("difficult", 0)


def test_st11_firing_spoils_ir_stealth_against_heat_seekers_too():
    seeking = {"seeker": "heat", "aspect": "front", "ir_stealth": 2}
    assert [t2k("guide", **seeking, firing=firing).result["points"] for firing in (False, True)] == [-4, -1]


@pytest.mark.parametrize(
    ("jam", "gun_radar", "rules"),
    [
        (Jamming(2), False, ["ST13"]),
        (Jamming(2), True, ["ST13", "ST15"]),
        (Jamming(2, pods=(1,)), False, ["ST17", "ST13"]),
        (Jamming(escorts=(3,)), False, ["ST17", "ST13"]),
        (Jamming(1, escorts=(3,)), False, ["ST17", "ST17", "ST13"]),
    ],
)
def test_st15_st17_the_source_of_the_jamming_is_explained(jam, gun_radar, rules):
    assert [step.rule for step in jamming.against_detection(jam, gun_radar, RULES)] == rules


@pytest.mark.parametrize(
    ("fields", "words", "basis"),
    [
        ({"ecm": 2, "eccm": 1}, "ECCM 1 cancels ECM", "printed"),
        ({"ecm": 1, "eccm": 1}, "ECCM 1 cancels the ECM, and no more", "ruling"),
        ({"ecm": 4, "eccm": 4}, "no better than with no ECM", "ruling"),
    ],
)
def test_st18_only_a_limit_on_eccm_is_a_ruling(fields, words, basis):
    assert cited(t2k("detect", **RADAR, **fields).working, words) == ("ST18", basis)


@pytest.mark.parametrize(
    ("fields", "needs", "words"),
    [
        ({"asset": 1, "difficulty": "difficult"}, 0, "cancels at least 4 points"),  # a level gives 2 - 5
        ({"asset": 4, "difficulty": "difficult"}, 3, "makes it easier"),  # as good as 4 - 1
        ({"asset": 5, "difficulty": "difficult"}, 5, "makes it easier"),  # as good as no ECM
        ({"asset": 6, "difficulty": "difficult"}, 6, "no better than with no ECM"),  # a level gives 12 - 5
        ({"difficulty": "easy"}, None, "cancels at least 4 points"),
        ({}, None, "at most 1 worse"),
    ],
)
def test_st18_eccm_4_against_five_points_of_ecm(fields, needs, words):
    answer = t2k("guide", seeker="radar", ecm=4, eccm=4, **fields)
    assert answer.result.get("needs") == needs
    assert cited(answer.working, words)[0] == "ST18"


@pytest.mark.parametrize(("ecm", "basis"), [(3, "printed"), (4, "ruling")])
def test_st16_nothing_is_printed_for_ecm_4(ecm, basis):
    assert cited(t2k("jam-radio", ecm=ecm).working, "against radios") == ("ST16", basis)


@pytest.mark.parametrize(
    ("aim", "start", "told"),
    [
        (Aim.FIND_RADAR, ("ST21", "printed"), "whether it is jamming"),
        (Aim.FIND_TRANSMITTER, ("ST22", "ruling"), "whether it is jamming"),
        (Aim.MEACONING, ("ST22", "ruling"), "The victim is not told"),
        (Aim.JAMMING, ("ST22", "ruling"), "The victim can tell"),
    ],
)
def test_st21_st22_each_aim_cites_its_rule(aim, start, told):
    first = elint.elint_task(aim, 3, Operator(5), Jamming(), 0, RULES).working[0]
    assert (first.rule, first.basis) == start
    assert elint.holding_steps(aim, RULES)[0].text.endswith(told)


def test_st28_ecm_against_elint_is_marked_as_our_stand_in():
    steps = elint.elint_task(Aim.FIND_RADAR, 2, Operator(5), Jamming(2), 0, RULES).working
    assert lines(steps)[1:-2] == ["-2 ECM 2 against ELINT, as against detection"]
    assert cited(steps, "against ELINT") == ("ST28", "house")
    assert not elint.too_early(1950, 0, (), RULES)


@pytest.mark.parametrize(
    ("job", "experts", "summary", "said"),
    [
        (
            Job.SIMPLE_CODE,
            [],
            "8, no points, needs 8 or over on d20",
            ["every 10 minutes", "after 120 minutes at the latest", "at or over it (computer_rolls is mixed)"],
        ),
        (
            Job.ENCRYPTION,
            [13],
            "10, +2, needs 8 or over on d20",
            ["roll of 10, every 10 minutes", "mixed)", "+2 An expert, with Electronics 13, helps by 1 for each 6"],
        ),
        (
            Job.SIMPLE_CODE,
            [6, 42],
            "8, +7, needs 1 or over, so on d20 every roll succeeds",
            [
                "minutes",
                "latest",
                "mixed)",
                "The best expert, with Electronics 42, helps by 1 for each 6",
                "no automatic 1 or 20",
            ],
        ),
        (Job.SIMPLE_CODE, [36], "8, +6, needs 2 or over on d20", ["minutes", "latest", "mixed)", "each 6"]),
        (
            Job.JAM_GPS,
            [30],
            "15, +5, needs 20 or under, so on d20 every roll succeeds",
            [
                "roll of 15",
                "again every 10 minutes to keep it",
                "at or under it (computer_rolls is mixed)",
                "of its own",
                "each 6",
                "no automatic 1 or 20",
            ],
        ),
    ],
)
def test_st24_st25_st26_a_computers_roll_is_explained(job, experts, summary, said):
    program = computer.program(job, 4, experts, RULES)
    assert program.summary == f"Computer roll of {summary}"
    assert all(line.endswith(end) for line, end in zip(lines(program.working), said, strict=True))


def test_st24_a_computers_roll_is_told_as_it_fell_and_a_code_falls_at_its_limit():
    program = computer.program(Job.SIMPLE_CODE, 3, [], RULES)
    assert [program.says(face) for face in (7, 8)] == ["7 against 8 or over, failure", "8 against 8 or over, success"]
    assert [worked + listening.code_wait(program, worked) for worked in (0, 9, 10, 119, 120)] == [10, 10, 20, 120, 121]


@pytest.mark.parametrize(
    ("fields", "dice", "rolls"),
    [
        (
            {"ecm": 1, "eccm": 1, "lock": "easy"},
            [1, 1, 1, 1, 20, 1],
            ["Jamming", "Counter-jamming", "Detection", "Locking on", "Turn 1, break by ECM", "Guidance"],
        ),
        ({"ecm": 1, "eccm": 1, "ecm_up": True, "eccm_up": True}, [20], ["Detection"]),
        ({"ecm": 1, "eccm": 1, "seeker": "heat", "sensor": "heat"}, [20], ["Detection"]),
        ({"ecm": 1, "seeker": "heat", "sensor": "radar"}, [1, 20], ["Jamming", "Detection"]),
        ({"ecm": 1, "sensor": "heat"}, [1, 20], ["Jamming", "Detection"]),
        ({"stealth": 5}, [1, 20, 1], ["Detection", "At the lock, break by stealth", "Guidance"]),
    ],
)
def test_a_missile_makes_just_the_rolls_that_bear_on_it(fields, dice, rolls):
    missile = {"seeker": "radar", "aspect": "side", "turns": 1, "asset": 10, "crew_asset": 10} | fields
    assert [roll.label for roll in t2k("engage", dice=dice, **missile).rolls] == rolls


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"stealth": 5}, ["-3 Stealth 5", "Stealth may try once for each lock"]),
        ({"stealth": 6}, ["Stealth may try as the lock is made, and in every turn that it lasts"]),
        ({"ecm": 1}, ["Its normal chances are those of jamming", "ECM may try once a phase"]),
    ],
)
def test_st6_st15_a_break_says_how_often_it_may_be_tried(fields, said):
    assert [
        line for line in worked("break-lock", **fields) if not line.startswith(("Breaking", "Difficult", "Average"))
    ] == said


@pytest.mark.parametrize(
    ("stealth", "seeker", "said"),
    [
        (0, "heat", []),
        (3, "heat", ["Stealth 3 does nothing to a heat-seeking missile"]),
        (3, "radio", ["Stealth 3 does nothing to a radio-homing missile"]),
        (3, "radar", ["-4 Stealth 3 against a radar-homing missile"]),
    ],
)
def test_st4_stealth_says_which_missiles_it_hinders(stealth, seeker, said):
    steps = t2k("guide", seeker=seeker, aspect="side", stealth=stealth).working
    assert lines(step for step in steps if step.rule == "ST4") == said


def test_st21_st26_a_post_rolls_at_its_own_minutes_and_not_at_the_end():
    finding = elint.elint_task(Aim.FIND_RADAR, 1, Operator(5), Jamming(), 0, RULES)
    contact = listening.RepeatedRoll(finding.throw, listening.contact_intervals(RULES))
    jam = listening.Effort.JAM_GPS
    throw = computer.program(Job.JAM_GPS, 4, [30], RULES).throw  # 20 or under
    gps = listening.RepeatedRoll(throw, listening.effort_intervals(jam, RULES))
    code = computer.program(Job.SIMPLE_CODE, 4, [], RULES)
    dice = PlayedDice(typed=[11, 20, 10, 19, 8])
    heard = timeline.listen(dice, timeline.Post(contact, code, jam, gps), 11)
    labels = ["0:00 Contact", "0:00 Jamming GPS", "0:01 Contact", "0:10 Jamming GPS", "0:11 Code"]
    assert [roll.label for roll in dice.finish()] == labels
    assert heard == timeline.Heard(((1, True),), ((0, True),), broken_at=11)
    assert [timeline.held_at(heard.contact_changes, end) for end in (1, 2)] == [False, True]


def test_st20_chaff_meets_the_missile_and_not_the_sensor():
    missile = {"seeker": "radar", "aspect": "side", "turns": 1, "asset": 5}
    plain, chaffed = (t2k("engage", **missile, chaff=chaff).odds for chaff in (False, True))
    assert (chaffed["detected"], plain["hit"][True], chaffed["hit"][True]) == (plain["detected"], 1 / 4, 1 / 8)
