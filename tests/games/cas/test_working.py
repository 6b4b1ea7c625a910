"""Each step of a strike by itself: its figures, by hand, what it says, and who is told."""

import math
from decimal import Decimal

import pytest

from tests.games.cas.conftest import MADE_UP_TABLES
from tests.said import lines, refusal_of
from whitecell.engine.played_dice import PlayedDice
from whitecell.engine.working import EVERYONE, only
from whitecell.games.cas.forces import Attack, Book, Flight, Ship, Tactic, Visibility
from whitecell.games.cas.rules import aa_table, area_defence, attack, briefing, light_aa, placement
from whitecell.games.cas.rules.planes import Kind, Planes
from whitecell.games.cas.rules.strike import Strike
from whitecell.games.cas.rules.strike_working import bites, may_roll, strike_steps
from whitecell.umpire.house_rules import set_up
from whitecell.umpire.registry import game_named

RULES = set_up(game_named("cas"), MADE_UP_TABLES)
DIVE, PRESSING, EARLY = (Kind(Attack.DIVE, tactic, side="Japan") for tactic in Tactic)
FLEET = [
    Ship(name="Ohio", kind="tanker", size=9, x=0, y=0, course=90),
    Ship(name="Rose", kind="ferry", size=2, x=1, y=-5),
    Ship(name="Ajax", kind="cruiser", size=7, x=-1, y=2),
]


def beside(planes):
    return {"S": Planes.of(planes)}


def flight(**fields):
    return Flight(**{"name": "Vals", "planes": 7, "attack": "dive"} | fields)


def test_aa13_a_roll_names_its_row():
    table = RULES.tables.aa
    assert aa_table.aa_throw(table.rows[aa_table.row_for(Decimal(7), table)], table).says(8) == "8 on row 4 gives 2"


def test_aa8_the_plot_is_read_back():
    donors = [Ship(name="A", area_aa="1.6", supports=["B"]), Ship(name="B", area_aa=4, supports=["A", "C"])]
    assert lines(area_defence.plot_steps(donors, RULES)) == [
        "A gives 0.4 (25% of 1.6) to B, and keeps none",
        "B gives 1 (25% of 4) to each of A and C, and keeps none",
        "A ship that gives cover can also get it, but passes none on: A and B",
    ]


@pytest.mark.parametrize(
    ("fields", "cause", "advice"),
    [
        ({"supports": ["Ohio", "Rose", "Ajax"]}, "D cannot cover 3 ships", "Name at most 2."),
        ({"supports": ["Oslo"]}, "'Oslo' is not a ship that D can cover", "Choose from: Ohio, Rose, Ajax, D."),
        ({"supports": ["D"]}, "D cannot cover itself", "To defend itself, it covers nobody."),
        ({"supports": ["Ohio", "ohio"]}, "D cannot cover Ohio twice", "Name it once."),
        (
            {"supports": ["Ohio"], "x": 3, "y": "0.01"},
            "D cannot cover Ohio, which is 3.01 miles away",
            "Choose a ship within 3 miles.",
        ),
        (
            {"supports": ["Ohio"], "x": 6, "y": 8},
            "D cannot cover Ohio, which is 10 miles away",
            "Choose a ship within 3 miles.",
        ),
        (
            {"supports": ["Ohio"], "within": ["Rose"]},
            "D cannot cover Ohio, which is not listed as within 3 miles",
            "Choose a ship within 3 miles.",
        ),
        ({"within": ["Oslo"]}, "'Oslo' is not a ship", "Choose from: Ohio, Rose, Ajax, D."),
    ],
)
def test_aa8_an_illegal_plot_is_refused_at_its_ship(fields, cause, advice):
    refusal = refusal_of(area_defence.checked_plot, [Ship(name="D", **fields)], RULES, FLEET)
    assert (refusal.rule, refusal.cause, refusal.advice) == ("AA8", cause, advice)
    assert refusal.at == ("ships", 0, "supports" if "supports" in fields else "within")


def test_aa8_either_ship_may_list_the_other_as_near():
    assert not area_defence.out_of_range(Ship(name="A", within=["C"]), Ship(name="B", within=["a"]), RULES)


@pytest.mark.parametrize(
    ("kind", "book", "modifier", "said"),
    [
        (DIVE, [], "+1", ["Dive: each plane hits if d10 + modifier makes 8 or more, or on a natural 10"]),
        (
            PRESSING._replace(modifier=-2, flight="vals"),
            [],
            "+1",
            ["Vals dive press home: +2 for pressing home", "Vals dive press home: -2 for the flight's own modifier"],
        ),
        (EARLY._replace(modifier=2), [], "-1", ["Dive early release (+2): -4 for early release"]),
        (DIVE, [Book.DIVE], "+1", ["Dive: hits are read from your book"]),
        (
            PRESSING,
            [Book.DIVE],
            "bonus+1",
            ["Dive: hits are read from your book", "Mod 'bonus': add your book's bonus for pressing home"],
        ),
    ],
)
def test_aa9_aa12_aa14_the_listed_modifiers_add_up_to_the_one_used(kind, book, modifier, said):
    assert lines(attack.attack_steps([kind], book, RULES))[: len(said)] == said
    assert attack.modifier_text(kind, 1, book, RULES) == modifier
    if not book:
        strike = Strike([Ship(name="S", modifier=1)], book, "wave 1", RULES)
        hits = [
            strike.resolve(PlayedDice(typed=[8 - int(modifier) + more]), beside({kind: 1})).hits["S"]
            for more in (-1, 0)
        ]
        assert hits == [{kind: 0}, {kind: 1}]


def test_aa14_an_attack_roll_is_told_as_it_fell():
    over = attack.attack_throw(RULES.tables.dive, -2)
    assert [over.says(face) for face in (9, 10)] == ["9, needing 10 or more, miss", "10, needing 10 or more, hit"]
    assert attack.attack_throw(RULES.tables.dive, -3).says(10) == "10, needing 11 or more, a natural hit"
    rules = set_up(game_named("cas"), {"tables": {"dive": {"dice": "2d6", "needs": 4, "roll_under": True}}})
    assert [attack.attack_throw(rules.tables.dive, modifier).says(1, 1) for modifier in (-2, -3)] == [
        "2, needing 2 or less, hit",
        "2, needing 1 or less, a natural hit",
    ]
    assert lines(attack.attack_steps([DIVE], [], rules)) == [
        "Dive: each plane hits if 2d6 is at most 4 + modifier, or on a natural 2"
    ]
    assert attack.modifier_text(PRESSING, 0, [Book.DIVE], RULES) == "bonus"


@pytest.mark.parametrize(
    ("order", "pool", "by_kind"),
    [
        *(
            (order, ("Ohio",), False)
            for order in ("OHIO", "The Largest", "biggest one", "biggest ship", "biggest target")
        ),
        *((order, ("Rose",), True) for order in ("ferry", "The ferries", "biggest ferry")),
        ("leading ship", ("Rose",), False),
        ("closest", ("Ajax",), False),
        ("biggest barge", ("Ohio", "Rose", "Ajax"), False),
    ],
)
def test_aa1_orders_as_they_are_given(order, pool, by_kind):
    orders = briefing.understood(flight(targets=[order], x=-9, y=9, speed=200), FLEET)
    assert (orders.pool, orders.by_kind) == (pool, by_kind)


@pytest.mark.parametrize(
    ("fields", "seen", "said"),
    [
        ({"targets": ["Ohio"]}, FLEET, ["Vals (7 planes) goes for Ohio"]),
        ({"targets": ["tanker", "Ajax"]}, FLEET, ["Vals (7 planes): the flight picks at random among Ohio and Ajax"]),
        ({"by": "plane"}, FLEET, ["Vals (7 planes) has no target, so each plane picks at random among all in sight"]),
        ({}, [], ["Vals (7 planes) sees nothing to attack"]),
        (
            {"targets": ["cruser", "dam"], "by": "plane", "section": 4},
            FLEET,
            [
                *("Vals: nothing in sight fits 'cruser' (did you mean cruiser?)", "Vals: nothing in sight fits 'dam'"),
                "Vals (7 planes) has no target, so each section of 4 picks at random among all in sight",
            ],
        ),
    ],
)
def test_aa1_aa2_what_the_pilots_make_of_their_orders(fields, seen, said):
    assert lines(briefing.understood(flight(**fields), seen).steps) == said


def test_aa1_a_long_list_of_targets_is_counted():
    ships = [Ship(name=name, kind="bus") for name in "abcdefghi"]
    said = [briefing.understood(flight(targets=["a", "buses"]), ships[:count]).steps[0].text for count in (8, 9)]
    assert [text.split("among ")[1] for text in said] == ["a, b, c, d, e, f, g and h", "9 targets (a, buses)"]


@pytest.mark.parametrize(
    ("order", "advice"),
    [
        ("biggest", "Give the larger ships a size."),
        ("lead", "Mark a ship as lead, or give positions and a course."),
        ("nearest", "Mark a ship as nearest, or give positions to the flight and the ships."),
    ],
)
def test_aa1_an_order_that_cannot_be_settled_says_what_is_missing(order, advice):
    ships = [Ship(name="A", x=0, y=0), Ship(name="B", x=1, y=1)]
    refusal = refusal_of(list, placement.approaches({4: flight(targets=[order])}, [DIVE], ships, None, "wave 1", RULES))
    assert (refusal.rule, refusal.advice, refusal.at) == ("AA1", advice, ("flights", 4, "targets"))


def test_aa3_pilots_know_only_what_can_be_seen():
    true = FLEET[0].model_copy(
        update={"area_aa": 4, "seen_as": "carrier", "lead": True, "nearest": True, "modifier": 1, "side": "US"}
    )
    ships = [true, Ship(name="Sims", unseen=True, seen_as="whale"), Ship(name="Own", side="JAPAN")]
    assert briefing.sighted(ships, "Japan") == [
        true.model_copy(update={"area_aa": 0, "seen_as": None, "kind": "carrier"})
    ]
    assert lines(briefing.sighting_steps(ships)) == ["The pilots do not see Sims", "The pilots see Ohio as: carrier"]


def test_aa4_aa12_a_tactic_says_where_it_came_from():
    flights = flight(), flight(doctrine="press home"), flight(doctrine="press home", tactic="early_release")
    assert [lines(briefing.tactic_steps(each)) for each in flights] == [
        [],
        ["Vals: press home, by doctrine"],
        ["Vals: early release, by order"],
    ]
    refusal = refusal_of(briefing.tactic_of, flight(attack="level", tactic="early_release"), ("flights", 0))
    assert (refusal.rule, refusal.at) == ("AA12", ("flights", 0))


def test_aa2_aa3_aa5_each_section_rolls_by_name_and_what_is_out_of_reach_is_said():
    flights = {
        0: flight(targets=["tanker"], by="section", x=0, y=0, speed=100),
        1: flight(planes=1, targets=["Ohio", "Ajax"]),
    }
    first, second = placement.approaches(flights, [DIVE, EARLY], FLEET, Visibility.POOR, "wave 1", RULES)
    assert lines(first.steps)[1:] == [
        "Vals: on 3 or less on d10, a pick is among all the ships in sight",
        "Vals flies 5 miles in three minutes, so cannot yet be placed by Rose",
    ]
    groups, names = [*first.groups, *second.groups], [ship.name for ship in FLEET]
    dice = PlayedDice(typed=[4, 3, 2, 1, 3, 2])
    assert placement.place(dice, groups, names) == {"Ohio": ((DIVE, 3),), "Ajax": ((DIVE, 1), (EARLY, 1))}
    assert [(roll.step.text, roll.key) for roll in dice.finish()] == [
        ("Vals section 1, recognition: 4, as briefed", '["AA3","Vals/1/1/recognition","wave 1",0]'),
        ("Vals section 2, recognition: 3, astray", '["AA3","Vals/1/2/recognition","wave 1",0]'),
        ("Vals section 2, target: 2, Rose", '["AA1","Vals/1/2/target","wave 1",0]'),
        ("Vals section 3, recognition: 1, astray", '["AA3","Vals/1/3/recognition","wave 1",0]'),
        ("Vals section 3, target: 3, Ajax", '["AA1","Vals/1/3/target","wave 1",0]'),
        ("Vals (part 2), target: 2, Ajax", '["AA1","Vals/2/1/target","wave 1",0]'),
    ]
    assert placement.most_placed(groups, names) == dict.fromkeys(["Ohio", "Ajax"], ((DIVE, 7), (EARLY, 1)))
    assert not placement.is_certain(groups)


def test_aa7_aa9_aa10_each_roll_is_named_and_told_only_to_those_who_may_know():
    ship = Ship(name="S", side="US", area_aa=1, light_aa=16, light_guns=["40mm"])
    strike, dice = Strike([ship], [], "wave 1", RULES), PlayedDice(typed=[8, 5, 4, 8, 10])
    struck = strike.resolve(dice, beside({DIVE: 2, PRESSING: 1, EARLY: 2}))
    assert [dict(each) for each in (struck.past_area_aa["S"], struck.attacking["S"].planes, struck.left["S"])] == [
        {DIVE: 2, PRESSING: 1, EARLY: 1},
        {DIVE: 1, EARLY: 1},
        {EARLY: 1},
    ]
    assert [(roll.label, roll.key, roll.audience) for roll in dice.finish()] == [
        ("S, losses to Area AA 1 against 5 planes", '["AA13","S/Area","wave 1",0]', only("US")),
        ("S, which plane falls to Area AA", '["AA7","S/Area AA","wave 1",0]', EVERYONE),
        ("S, losses to Light AA 16 against 3 planes", '["AA13","S/Light","wave 1",0]', only("US")),
        ("S, dive attack 1 of 1", '["AA14","S/dive","wave 1",1]', only("Japan")),
        ("S, dive early release attack 1 of 1", '["AA14","S/dive early release","wave 1",1]', only("Japan")),
    ]


def test_aa14_hits_from_the_book_are_public_and_no_more_than_the_planes():
    strike, dice = Strike([Ship(name="S")], list(Book), "wave 1", RULES), PlayedDice(typed=[2])
    kind = DIVE._replace(flight="7")
    assert strike.resolve(dice, beside({kind: 2})).hits == {"S": {kind: 2}}
    (roll,) = dice.finish()
    assert (roll.label, roll.key, roll.audience) == (
        "S, hits by 2 x 7 dive (modifier 0)",
        '["AA14","S/7 dive","wave 1",0]',
        EVERYONE,
    )
    assert "from 0 to 2" in refusal_of(strike.resolve, PlayedDice(typed=[3]), beside({kind: 2})).advice


@pytest.mark.parametrize(
    ("book", "guns", "planes", "rolls"),
    [
        ([Book.AA], {}, (1, 0), True),
        ([Book.DIVE], {}, (1, 1), False),
        ([Book.DIVE], {"area_aa": 1}, (1, 0), True),
        ([Book.DIVE, Book.AA], {"light_aa": 1}, (1, 0), False),
        ([Book.DIVE, Book.AA], {"light_aa": 1}, (1, 1), True),
    ],
)
def test_aa7_dice_are_needed_only_for_our_tables_or_a_loss_among_mixed_planes(book, guns, planes, rolls):
    placed = beside(dict(zip((DIVE, EARLY), planes, strict=True)))
    assert may_roll(Strike([Ship(name="S", **guns)], book, "", RULES), placed) is rolls


def test_aa6_aa11_the_working_covers_only_what_is_in_the_strike():
    ships = [Ship(name="S", light_aa=1, light_guns=["2-pounder"], modifier=-1), Ship(name="T", modifier=2)]
    strike = Strike(ships, [], "", RULES)
    steps = list(strike_steps(strike, beside({DIVE: 1})))
    assert [step.rule for step in steps] == ["AA6", "AA7", "AA11", "AA10", "AA13", "AA14", "AA14"]
    assert lines(steps)[-3::2] == [
        "AA rolls d10 on the highest row that it reaches, and not at all under 0.1",
        "Attacks on S take its own modifier of -1",
    ]
    assert lines(strike_steps(strike, {})) == ["No ship is attacked, so none fires"]
    assert bites(strike.targets["T"], Planes.of({DIVE: 1, PRESSING: 1})) == []


def test_aa7_aa9_our_rulings_on_pressing_home_are_cited_where_they_bear():
    strike = Strike([Ship(name="S", light_aa=1, light_guns=["40mm"])], [], "", RULES)
    steps = strike_steps(strike, beside({DIVE: 1, PRESSING: 1}))
    assert [step.rule for step in steps if step.basis == "ruling"] == ["AA7", "AA9", "AA7"]


@pytest.mark.parametrize(("heavy", "shares"), [(False, (2, 0, 3)), (True, (2, 2, 1))])
def test_aa9_aa10_aa11_five_losses_with_two_planes_pressing_home(heavy, shares):
    assert light_aa.shared_out(5, 2, heavy) == shares


def test_aa3_one_order_by_kind_among_several_can_go_astray():
    assert briefing.understood(flight(targets=["tanker", "Ajax"]), FLEET).by_kind


@pytest.mark.parametrize("nudge", [-1e-15, 0, 1e-15])
def test_aa1_ships_abreast_both_lead_whatever_the_maths_library(monkeypatch, nudge):
    monkeypatch.setattr(briefing, "sin", lambda angle: math.sin(angle) + nudge)
    ships = [Ship(name="A", x=0, y=3, course=45), Ship(name="B", x=3, y=0), Ship(name="C", x=0, y=0)]
    assert briefing.understood(flight(targets=["lead"]), ships).pool == ("A", "B")
