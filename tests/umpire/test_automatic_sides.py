"""Who may do and read what, once Whitecell plays a side. The made-up game keeps this apart from any real one."""

import pytest
import watch

from tests.said import refusal_of
from tests.suite.random_play import play_cells
from whitecell import Postbag, Refusal, SavedGame, simulate
from whitecell.engine.automatic import Choice
from whitecell.umpire.log.verification import verify

SHIPS = ["Ajax, side Blue", "Sub Zanzibar, side Red", "Boris, side Red", "Gull, side Green"]


@pytest.fixture
def coast(tmp_path):
    def start(name="coast.whitecell", **settings):
        return SavedGame.new(tmp_path / name, {"game": "watch", "ships": SHIPS, **settings}, seed=1)

    return start


@pytest.fixture
def raider(monkeypatch):
    """An automatic side that answers each ship that it sights with a raid. The view does not record that it has."""

    def event(self, known):
        return Choice(watch.Raid(planes=len(known.view)), "It raids what it sees.") if known.side == "Red" else None

    monkeypatch.setattr(watch.Lookout, "enters_events", True)
    monkeypatch.setattr(watch.Lookout, "event", event)


def chosen(game):
    return [(each.time, each.side) for each in game.seat().automatic_choices()]


def test_a_side_that_is_left_to_whitecell_once_is_told_what_was_chosen_and_why(coast):
    game = coast()
    told = game.orders(side="Blue", auto=True).read_back
    assert told.endswith(" It keeps watch on most days.")
    assert game.status("Blue").requests[0].orders == told
    game.resolve()
    game.resolve()
    assert chosen(game) == [("Day 0", "Blue")]


def test_orders_cannot_be_both_given_and_left_to_whitecell(coast):
    assert "both" in refusal_of(coast().orders, {"watching": True}, side="Blue", auto=True).cause


def test_an_umpire_hands_over_a_side_whose_player_has_dropped_out_and_takes_it_back(coast):
    game = coast()
    game.resolve()
    game.do("automatic", plays="red")
    game.resolve()
    assert (game.status().automatic, game.status("Red").automatic, game.status("Blue").automatic) == (
        ("Red",),
        ("Red",),
        (),
    )
    assert "already plays" in refusal_of(game.do, "automatic", plays="Red").cause
    game.do("automatic", plays="Red", stop=True)
    game.resolve()
    assert chosen(game) == [("Day 1", "Red")]


def test_a_side_cannot_hand_another_over(coast):
    assert "referee" in refusal_of(coast().do, "automatic", side="Blue", plays="Red").cause


def test_orders_that_the_umpire_gives_for_an_automatic_side_stand(coast):
    game = coast(automatic=["Red"])
    game.orders({"watching": False}, side="Red")
    game.resolve()
    assert chosen(game) == []


def test_an_automatic_side_does_not_act_on_a_report_that_is_held(coast):
    game = coast(automatic=["Red"], hold_reports=True)
    game.resolve()
    assert chosen(game) == []
    game.release()
    game.resolve()
    assert chosen(game) == [("Day 1", "Red")]


def test_with_no_referee_an_automatic_side_agrees_to_everything(coast):
    game = coast(referee=False, automatic=["Red"])
    game.resolve(sides="Blue")
    assert game.status().awaited == ("Green",)
    assert game.resolve(sides="Green").status.time == "Day 1"
    assert game.rewind(sides="Blue").status.proposal.awaited == ("Green",)
    assert game.agree("Green").status.time == "Day 0"


def test_with_no_referee_one_side_cannot_hand_another_over(coast):
    game = coast(referee=False)
    assert game.do("automatic", sides="Blue", plays="Red").status.automatic == ()
    assert game.agree(["Red", "Green"]).status.automatic == ("Red",)


def test_orders_that_cannot_be_chosen_do_not_stop_a_solo_game(coast, monkeypatch):
    def refuse(self, known, request):
        raise Refusal("Sub Zanzibar is too far away")

    monkeypatch.setattr(watch.Lookout, "orders", refuse)
    game = coast(solo="Blue")
    outcome = game.resolve()
    assert outcome.status.time == "Day 1"
    assert "Zanzibar" not in repr(outcome)
    game.end()
    assert "could not choose: Sub Zanzibar is too far away." in game.seat().automatic_choices()[0].why


@pytest.mark.parametrize("settings", [{"solo": "Blue"}, {"automatic": ["Red"]}])
def test_undo_takes_back_a_persons_move_together_with_whitecells_answer(coast, monkeypatch, settings):
    def event(self, known):
        answered = known.side != "Red" or not list(known.earlier()) or raids
        return None if answered else raids.append(1) or Choice(watch.Raid(planes=1), "It raids.")

    raids = []
    monkeypatch.setattr(watch.Lookout, "enters_events", True)
    monkeypatch.setattr(watch.Lookout, "event", event)
    game = coast(**settings)
    state = play_cells(game)["play.state", ""]
    game.resolve()
    assert raids
    assert game.rewind().status.time == "Day 0"
    assert play_cells(game)["play.state", ""] == state
    assert verify(game.path).verdict == "consistent"


@pytest.mark.usefixtures("raider")
def test_a_senders_read_back_is_its_own_though_whitecell_answers_it(coast):
    game = coast(automatic=["Red"])
    assert game.event("raid", {"planes": 7}, side="Blue").read_back.startswith("Event: planes 7,")
    assert ("Day 0", "Red") in chosen(game)
    assert game.last_done().by == ("Blue",)


@pytest.mark.parametrize(
    "command",
    [
        "report FILE --side Red",
        "report FILE --side Red --draft",
        "status FILE --side Red",
        "look FILE chart --side Red",
        "orders FILE --side Red --template",
        "orders FILE --side Red --auto",
        "event FILE raid --side Red",
        "mail FILE",
        "mail FILE --side Red",
        "export FILE --side Red",
        "resolve FILE --preview",
        "resolve FILE --dice 1",
        "automatic FILE Red --stop",
        "rewind FILE --to 1",
    ],
)
def test_a_solo_player_has_no_other_seat_at_the_terminal(coast, whitecell, command):
    coast(solo="blue").resolve()
    ran = whitecell(command.replace("FILE", "coast.whitecell"))
    assert ran.status == 2
    assert "No such" not in ran.err
    assert "Zanzibar" not in ran.out + ran.err


def test_a_solo_player_need_not_name_his_side_and_reads_only_its_news(coast, whitecell, tmp_path):
    coast(solo="Blue")
    lines = ["orders FILE --watching", "resolve FILE --days 30", "report FILE", "look FILE chart", "status FILE"]
    lines += ["log FILE --json", "export FILE", "verify FILE"]
    ran = [whitecell(line.replace("FILE", "coast.whitecell")) for line in lines]
    assert [each.status for each in ran] == [0] * len(lines)
    assert "Boris is sighted" in ran[1].out
    exported = "".join(path.read_text("utf-8") for path in tmp_path.glob("*.export/*/*"))
    assert "Boris is sighted" in exported
    for secret in ("Zanzibar", "Ajax is sighted", "It keeps watch"):
        assert secret not in exported + "".join(each.out for each in ran)


def test_a_solo_game_that_has_finished_ends_itself(coast, monkeypatch):
    monkeypatch.setattr(watch.Coast, "has_finished", lambda self, state: state.day >= 2)
    game = coast(solo="Blue")
    assert not game.resolve().status.ended
    assert game.resolve().status.ended
    assert "Sub Zanzibar" in game.truth()[0].lines
    assert game.first_scenario()["solo"] == "Blue"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"solo": "Bleu"}, "not a side"),
        ({"automatic": ["Rad"]}, "not a side"),
        ({"solo": "Blue", "automatic": ["Blue"]}, "both your side and an automatic one"),
        ({"solo": "Blue", "real_dice": True}, "secret rolls"),
    ],
)
def test_a_start_that_cannot_be_played_is_refused(coast, settings, cause):
    assert cause in refusal_of(coast, **settings).cause


def test_a_study_can_hand_a_side_to_whitecell(monkeypatch):
    def measure(self, history, setup):
        return {"sighted": "Red" in history[-1].state.ships["Ajax"].seen_by}, ()

    monkeypatch.setattr(watch.Coast, "measures", {"sighted": "Red finds Ajax"})
    monkeypatch.setattr(watch.Coast, "measure", measure)
    moves = [{"side": "Red", "auto": True}, {"plan": "idle", "side": "Red", "orders": {}}, {"times": 40}]
    moves[0]["plan"] = ["whitecell", "idle"]
    found = simulate({"game": "watch", "ships": SHIPS, "moves": moves}, plays=10)
    assert [dict(each.values["sighted"]) for each in found.tallies] == [{True: 10}, {False: 10}]


def test_a_coming_roll_that_rests_on_an_automatic_sides_orders_can_be_fixed(coast, monkeypatch):
    monkeypatch.setattr(watch.Lookout, "orders", lambda *_: Choice(watch.Watch(watching=True), "It always watches."))
    game = coast(automatic=["Blue"])
    game.override_roll("1", [1], coming={}, reason="for the story")
    game.resolve()
    first = game.seat().last_rolls()[0]
    assert (first.faces, first.origin) == ((1,), "umpire")
    assert verify(game.path).verdict == "consistent"


def test_a_side_that_whitecell_plays_gets_no_mail_until_it_is_given_back(coast):
    game = coast(automatic=["Red"])
    assert [each.side for each in Postbag(game.path).packets()] == ["Blue", "Green"]
    game.do("automatic", plays="Red", stop=True)
    assert [each.side for each in Postbag(game.path).packets()] == ["Blue", "Red", "Green"]
