"""A crisis, on a small made-up one. Each score is worked out by hand from the table `warning`."""

from copy import deepcopy

import pytest

from tests.games.thunder.conftest import SOUND
from tests.suite.fronts import Player
from tests.suite.random_play import peek
from whitecell import Refusal, SavedGame, report_text, verify
from whitecell.engine.working import total
from whitecell.games.thunder import GAME
from whitecell.games.thunder.rules.warning_score import Call, alarm_lines, warning_lines
from whitecell.refusal import Unconfirmed
from whitecell.umpire.house_rules import shipped_setup

RAID = {
    "what": "raid",
    "where": "Cove",
    "story": "The boats crept out.",
    "danger": ["Boats"],
    "routes": [{"name": "Boats", "to": ["Hideout"], "start": "D-3", "knots": 20}],
}
SCENARIO = {
    "game": "thunder",
    "tables": SOUND,
    "sides": ["Blue", "Red, intelligence yes"],
    "areas": ["Harbour, position 0N 0E, radius 5", "Cove, position 0.5N 0E, radius 5"],
    "satellites": ["Lacrosse, side Blue, over Harbour, at 01:00, elevation 1"],
    "objects": ["Boats, side Red, class small ship, count 3, position Harbour"],
    "crisis": {
        "side": "Blue",
        "earliest": 8,
        "latest": 8,
        "briefing": [{"heading": "The crisis", "text": "Red may raid the cove."}],
        "places": [{"name": "Harbour"}, {"name": "Cove"}],
        "plans": [RAID, {"what": "bluff"}],
        "variations": [{"name": "The hideout", "one_of": [{"places": {"Hideout": "1 mile N of Cove"}}]}],
    },
}
DEALS = {"raid": 1, "bluff": 2}  # a seed that deals each


@pytest.fixture
def crisis(tmp_path):
    def start(plan="raid", scenario=SCENARIO, **settings):
        return SavedGame.new(tmp_path / f"g{len(list(tmp_path.iterdir()))}", scenario, seed=DEALS[plan], **settings)

    return start


def verdict(game):
    return peek(game, lambda now: now.state.crisis.known.verdict)


def points(game):
    return [line.value for line in verdict(game).lines]


@pytest.mark.parametrize(
    ("what", "where", "day", "given_on", "score"),
    [
        ("raid", "Cove", 20, 17, 30 + 20 + 25 + 15),
        ("raid", "Cove", 20, 2, 30 + 20 + 25 + 25),
        ("raid", "Cove", 19, 18, 30 + 20 + 15 + 10),
        ("raid", "Cove", 22, 2, 30 + 20),
        ("raid", "Cape", 20, 2, 30 + 25),
        ("bluff", "Cove", 20, 2, 0),
    ],
)
def test_gt32_a_warning_scores_for_what_where_when_and_notice(what, where, day, given_on, score):
    truth = Call(what="raid", where="Cove", day=20)
    assert (
        total(list(warning_lines(Call(what=what, where=where, day=day), given_on, truth, shipped_setup(GAME)))) == score
    )


def test_gt8_each_urgent_mission_that_found_no_danger_costs_ten():
    assert [line.value for line in alarm_lines([1, 4, 6], [4], shipped_setup(GAME))] == [-10, 0, -10]


def test_the_plan_plays_out_and_a_warning_asks_first_and_ends_a_solo_game(crisis):
    game = crisis(solo="Blue")
    game.resolve({"days": 5})
    game.event("request", {"target": "Cove"})
    game.resolve({"hours": 42})
    assert "3 x Red small ship" in report_text(game.report("Blue"))
    with pytest.raises(Unconfirmed, match=r"final.*raid at Cove on day 8"):
        game.do("event", name="warn", fields={"what": "a raid", "day": 8}, sure=False)
    assert not game.status().ended
    game.event("warn", {"what": "a raid", "day": 8})
    assert game.status().ended
    assert points(game) == [30, 20, 25, 5, 0]
    assert verdict(game).won
    assert "The boats crept out." in "".join(map(report_text, game.reports("Blue")))
    assert verify(game.path).verdict == "consistent"


def test_turns_are_two_days_and_the_clock_stops_at_the_blow(crisis):
    game, days = crisis(solo="Blue"), []
    while not game.status().ended:
        game.resolve()
        days.append(game.status().time[:5])
    assert days == ["3 Jan", "5 Jan", "7 Jan", "8 Jan"]
    assert verdict(game).headline.startswith("Too late, with 0 points")
    late = crisis(solo="Blue")
    late.resolve({"weeks": 9})
    assert late.status().time.startswith("8 Jan")


@pytest.mark.parametrize(
    ("plan", "target", "cost"), [("raid", "Harbour", 0), ("raid", "Cove", -10), ("bluff", "Harbour", -10)]
)
def test_an_urgent_report_cuts_the_turn_short_and_is_judged_by_what_it_found(crisis, plan, target, cost):
    game = crisis(plan, solo="Blue")
    game.event("request", {"target": target, "urgent": True})
    game.resolve()
    assert game.status().time.startswith("2 Jan")
    game.event("warn", {"what": plan, "day": 8})
    assert points(game) == [30, 20, 25, 25, cost]


def test_under_an_umpire_only_he_is_told_the_deal_and_his_own_scoring_is_used(crisis):
    game = crisis(scenario=SCENARIO | {"tables": SOUND | {"warning": {"what": 1, "to_win": 200}}})
    game.resolve()
    assert "The boats crept out" in str(game.truth())
    assert "crept" not in str([game.reports(side) for side in ("Blue", "Red")])
    with pytest.raises(Refusal, match="no crisis for you"):
        game.event("warn", {"what": "raid", "day": 8}, side="Red")
    game.event("warn", {"what": "raid", "where": "cove", "day": 8}, side="Blue")
    assert "You lose, with 71 points. It takes 200 to win." in report_text(game.report("Blue"))
    with pytest.raises(Refusal, match="The crisis is over"):
        game.event("warn", {"what": "bluff", "day": 8}, side="Blue")
    game.resolve({"days": 9})
    assert game.status().time.startswith("12 Jan")


def test_an_override_cannot_move_the_blow_out_of_the_days_that_were_briefed(crisis):
    game = crisis()
    game.resolve()
    with pytest.raises(Refusal, match="The day of the blow"):
        game.override_state({"crisis.deal.truth.day": 30}, reason="a slip")


def test_a_team_in_a_crisis_must_choose_where_to_look(crisis):
    game = crisis(solo="Blue")
    for event, fields, cause in (
        ("request", {"target": "Harbour", "radius": 26}, "at most 25 miles"),
        ("posture", {"defcon": 2}, "cannot change its posture"),
        ("launch-satellite", {"type": "Yantar", "over": "Cove", "elevation": 1}, "cannot launch"),
        ("warn", {"what": "raid", "day": 7}, "cannot fall on day 7"),
        ("warn", {"what": "invasion", "day": 8}, "not one of the plans"),
    ):
        with pytest.raises(Refusal, match=cause):
            game.event(event, fields)
    game.event("request", {"target": "Harbour", "radius": 25})
    with pytest.raises(Refusal, match="Lacrosse is busy with mission 1"):
        game.event("request", {"target": "Cove"})


def route(**fields):
    return {"plans": [RAID | {"routes": [RAID["routes"][0] | fields]}, {"what": "bluff"}]}


def varied(*alternatives):
    return {"variations": [*SCENARIO["crisis"]["variations"], {"name": "More", "one_of": list(alternatives)}]}


DUMMY = "Dummy, class small ship, position Cove"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"side": "Green"}, "'Green' is not a team"),
        ({"latest": 7}, "latest day is before the earliest"),
        ({"plans": [RAID, RAID]}, "Two plans are both 'raid at Cove'"),
        ({"plans": [RAID, {"what": "Raid"}]}, "Only some of the plans for 'raid' say where"),
        ({"plans": [RAID, {"what": "bluff", "where": "Paris"}]}, "'Paris' is not one of the areas"),
        (route(start="Tuesday"), "'Tuesday' is not a time in a plan"),
        (route(start=""), "This needs a time"),
        (route(start="about D-7"), "before the crisis begins"),
        (route(name="Boots"), "'Boots' is not an object or a formation"),
        (route(to=["Xanadu"]), "'Xanadu' is not a known place"),
        (route(knots=None), "needs one speed"),
        (route(knots=None, arrive="day 2"), "would arrive before it sets out"),
        (varied({"only": ["blough"]}), "'blough' is not a plan"),
        (varied({"places": {"Here": "Cove"}}, {}), "has a place called Here"),
        (varied({}, {"objects": ["Dummy, class unicorn, position Cove"]}), "'unicorn' is not a class"),
        (varied({"objects": [DUMMY]}, {"lie_low": ["Dummy"]}), "'Dummy' is not an object or a formation"),
        (varied({"objects": [DUMMY]}) | {"objects": [DUMMY]}, "could be dealt together are named 'Dummy'"),
    ],
)
def test_a_badly_written_crisis_is_refused_at_the_start(crisis, fields, cause):
    scenario = deepcopy(SCENARIO)
    scenario["crisis"] |= fields
    with pytest.raises(Refusal, match=cause):
        crisis(scenario=scenario)


def test_a_solo_player_who_gives_up_is_shown_the_plan(crisis):
    game = crisis(solo="Blue")
    game.resolve()
    assert b"The boats crept out." not in Player(game, None).page()[1]
    game.end()
    assert b"The boats crept out." in Player(game, None).page()[1]
