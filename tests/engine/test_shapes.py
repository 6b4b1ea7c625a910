"""What the engine gives every game: advice, forms, prompts and loops."""

import hashlib
import hmac

import pytest
from pydantic import Field

from tests.engine.test_spreading import COIN, exact, purposes, tally
from tests.said import refusal_of
from whitecell.engine import keyed
from whitecell.engine.advice import Advice, Column, Plan, typable
from whitecell.engine.collection import Collection
from whitecell.engine.dice import Pickers, Throw
from whitecell.engine.document import Grid, Text
from whitecell.engine.model import Model
from whitecell.engine.play import Lag, Play, Request, Stage
from whitecell.engine.played_dice import Keys, PlayedDice
from whitecell.engine.solver.cheapest_choices import Option, cheapest

(ROLL,) = purposes("roll", 1)


def advice(count, proven):
    plans = [Plan(f"Plan {number}", {"hits": number / 3}, ["do it"] * proven) for number in range(count)]
    return Advice(
        "Most hits", ["No ECM"], [Column("hits", "Hits")], plans, "few", proven, "all were tried", []
    ).ruling()


def test_advice_gives_the_best_plan_the_runner_up_and_the_rest():
    ruling = advice(3, proven=True)
    best, second, third = ({"plan": f"Plan {n}", "hits": n / 3, "commands": ["do it"]} for n in range(3))
    assert ruling.headline == "Plan 0: few (proven best)"
    assert ruling.result == {
        "plan": "Plan 0",
        "hits": 0,
        "terms": {"objective": "Most hits", "assumptions": ["No ECM"]},
        "proven": True,
        "best": best,
        "runner_up": second,
        "others": [third],
    }
    assert ruling.aids == (
        Text("Objective", ("Most hits", "It is proven best: all were tried.")),
        Grid(
            "",
            (
                ("Rank", "Plan", "Hits"),
                ("Best", "Plan 0", "0.00"),
                ("Runner-up", "Plan 1", "0.33"),
                ("Other", "Plan 2", "0.67"),
            ),
        ),
        Text("In a saved game", ("do it",), "commands"),
        Text("Assumptions", ("No ECM",)),
    )


def test_advice_says_what_it_lacks():
    ruling = advice(1, proven=False)
    assert ruling.aids[0] == Text(
        "Objective", ("Most hits", "It is not proven best: all were tried.", "There is no runner-up.")
    )
    assert (ruling.result["runner_up"], advice(2, proven=False).result["runner_up"]["plan"]) == (None, "Plan 1")
    assert [typable([name]) for name in ("T-72", "-T", "A, B", "A\tB")] == [True, False, False, False]


class Orders(Model):
    hold_fire: bool = Field(False, description="stay silent")
    ships: tuple[str, ...] = Field((), description="who sails")


def test_a_game_gets_a_form_and_a_read_back_from_its_model_alone():
    play = type("Bare", (Play,), {"orders": {"sail": Orders}, **dict.fromkeys(Play.__abstractmethods__)})()
    request, orders = Request(id="1", side="Blue", kind="sail", text=""), Orders(hold_fire=True, ships=["Kröte"])
    assert play.template(None, request, None, None) == "hold_fire:  # stay silent\nships:  # who sails\n"
    assert (
        play.template(None, request, orders, None) == 'hold_fire: yes  # stay silent\nships: ["Kröte"]  # who sails\n'
    )
    assert tuple(play.check_orders(None, request, orders, None))[:2] == (orders, 'hold fire yes, ships ["Kröte"].')
    assert play.check_event(None, Orders(), None).read_back == "hold fire no, ships []."
    assert play.amend("state", None, None).state == "state"


def test_a_roll_is_the_hash_that_the_manual_gives():
    secret = hashlib.sha256(b'["seed",{"A":"x","B":"y"}]').digest()
    hashed = [hmac.digest(secret, f'["R1","roll","",0]|2|{die}|0'.encode(), "sha256") for die in range(2)]
    keys = Keys(keyed.secret("seed", {"B": "y", "A": "x"}), lambda key: 2 * (key == ROLL.key))
    dice = PlayedDice(keys=keys)
    assert dice.roll(ROLL, Throw((1000, 999), lambda *faces: faces, lambda *_: "")) == (
        int.from_bytes(hashed[0]) % 1000 + 1,
        int.from_bytes(hashed[1]) % 999 + 1,
    )
    assert (dice.finish()[0].draw, dice.by_hand, PlayedDice().by_hand) == (2, False, True)


def test_a_seed_is_256_fresh_bits():
    assert len(keyed.new_seed()) == 64
    assert keyed.new_seed() != keyed.new_seed()


@pytest.mark.parametrize(
    ("typed", "sides", "message"),
    [
        ([], (6,), "Another number is needed, for roll (d6) (R1). Add a number from 1 to 6 to the dice."),
        (
            [1],
            (6, 8),
            "Another number is needed, for roll (d8, die 2 of 2) (R1). Add a number from 1 to 8 to the dice.",
        ),
        ([7], (6,), "7 is not possible for roll (d6) (R1). Type a number from 1 to 6."),
        ([1, 2, 3, 4], (6, 6), "2 dice too many. This takes 2."),
    ],
)
def test_typed_dice_that_do_not_fit_are_explained(typed, sides, message):
    dice = PlayedDice(typed=typed)
    assert (
        str(refusal_of(lambda: (dice.roll(ROLL, Throw(sides, lambda *_: 0, lambda *_: "")), dice.finish()))) == message
    )


def test_dice_for_a_rule_that_rolls_none_are_explained():
    refusal = refusal_of(PlayedDice(typed=[1]).finish)
    assert str(refusal) == "1 die too many. Nothing is rolled here, so give no dice."


def tossed(dice, heads, number):
    head = dice.roll(ROLL._replace(repeat=number), COIN)
    return heads + head, (heads, head)


@pytest.mark.parametrize(
    "rule",
    [
        lambda dice: dice.fold(range(3), 5, tossed),
        lambda dice: dice.solve(tossed, 5, 0),
        lambda dice: dice.pick_some(ROLL, 2, "cab"),
        lambda dice: dice.pick_some(ROLL, 2, "ba"),
        lambda dice: dice.repeat(lambda _: 0, lambda *_: 1),
        lambda dice: len(dice.each("ab", lambda name: ROLL._replace(subject=name), Throw((2,), lambda _: False, str))),
        lambda dice: len(dice.each("ab", lambda name: ROLL._replace(subject=name), Throw((2,), lambda _: True, str))),
        lambda dice: dice.spread(
            [Pickers(purposes("p", 1), ("a", "b"))], "ab", lambda _, target, picked: (ord(target),)
        ),
    ],
)
def test_each_verb_means_the_same_in_play_and_in_odds(rule):
    assert exact(rule) == tally(rule)


def test_a_collection_holds_its_first_key_and_not_its_last():
    items = Collection({"": 0, "a": 1, "b": 2, "c": None})
    assert (items.between("a", "b"), items.whole(), len(items)) == ({"a": 1}, {"": 0, "a": 1, "b": 2}, 3)
    with pytest.raises(KeyError, match="c"):
        items["c"]


def test_a_small_die_takes_the_first_hash_whether_it_is_high_or_low():
    keys = [str(number) for number in range(40)]
    hashed = [int.from_bytes(hmac.digest(b"secret", f"{key}|0|0|0".encode(), "sha256")) for key in keys]
    assert [keyed.keyed_faces(b"secret", key, 0, (2,)) for key in keys] == [(each % 2 + 1,) for each in hashed]


def test_a_side_that_lags_knows_only_its_own_time():
    stage = Stage("9", "Day 9", "on", ("Blue", "Red"), lags=(Lag("Red", "4", "Day 4"),))
    known = [stage.known_to(side) for side in ("Red", "Blue", None)]
    assert [(each.id, each.time) for each in known] == [("4", "Day 4"), ("9", "Day 9"), ("9", "Day 9")]


def test_the_cheapest_choices_come_in_the_order_of_their_stages():
    first = [Option("a", 1, {0: 1}, fuss=1), Option("b", 1, {0: 1}), Option("c", 1, {0: 1}, fuss=2)]
    second = [Option("x", 3, {}), Option("y", 1, {}), Option("z", 2, {})]
    assert cheapest([first, second], 1, 1, lambda work: None) == [["b", "y"], ["b", "z"]]


def test_a_rule_that_meets_the_same_state_again_is_not_solved_again():
    runs = []

    def phase(dice, subject, start):
        runs.append(subject)
        return dice.roll(ROLL, COIN)

    assert len(exact(lambda dice: tuple(dice.phases((phase,), dict.fromkeys("abc", 0)).values()))) == 8
    assert runs == ["a", "a"]
