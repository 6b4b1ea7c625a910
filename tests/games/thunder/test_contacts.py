"""The running picture, standing tasks, sharing, and the mail that tells of them."""

import re
from random import Random

import pytest

from tests.games.thunder.conftest import FLEET, SOUND
from tests.games.thunder.test_campaign import looked, news_of, request
from tests.mail.programs import form_in, sent_to, take, top_posted
from tests.suite.test_twins import everything_for
from tests.table import latest
from whitecell import Postbag, Refusal, SavedGame
from whitecell.engine.document import Text
from whitecell.engine.play import Bulletin
from whitecell.games.thunder.play.mail_summary import summary
from whitecell.games.thunder.trials import TRIALS
from whitecell.mail.formats import packet_text
from whitecell.umpire.demo import moves_of
from whitecell.umpire.samples import sample_path

PAIR = "Pair, side Red, class large ship, type destroyer, count 2, position 0N 0E"


def look_again(game, target="0, 0", **more):
    """Two days are enough, and the report has no errors."""
    request(game, target, **{"radius": 30} | more)
    mission = f"Blue {game.view().teams['Blue'].missions}"
    game.resolve({"hours": 10})
    game.event("assess", {"mission": mission, "accuracy": 100, "hours": 6})
    game.resolve({"hours": 14})
    return latest(game, "Blue")


def picture(game, side="Blue"):
    return sorted((each["number"], each["text"]) for each in game.look("picture", side=side).result["sightings"])


def test_a_force_that_moves_is_one_contact_with_a_history_and_one_that_leaves_is_dropped(campaign):
    game = campaign(objects=[PAIR])
    assert "contact 1 is new" in look_again(game)
    game.event("put", {"objects": ["Pair, position 0N 0.2E"]})
    assert "contact 1 has moved 14 miles E" in look_again(game)
    assert picture(game) == [(1, "2 x Red destroyer (large ship)")]
    game.event("put", {"objects": ["Pair, position 9N 9E"]})
    assert "contact 1 was not seen again" in look_again(game, "contact 1")
    assert picture(game) == []
    history = game.look("contact", {"number": 1}, side="Blue").result["history"]
    assert [each["news"] for each in history] == ["new", "moved", "not seen again"]
    with pytest.raises(Refusal, match="Red has no contact 1"):
        request(game, "contact 1", side="Red")


def test_two_that_are_close_together_stay_two(campaign):
    game = campaign(objects=[PAIR, PAIR.replace("Pair", "Other").replace("0N 0E", "0.005N 0E")])
    look_again(game)
    game.event("put", {"objects": ["Other, traits camouflaged"]})
    assert "contact 1 was not seen again" in look_again(game)
    game.event("put", {"objects": ["Other, traits none"]})
    look_again(game)
    assert [number for number, _ in picture(game)] == [1, 2]


def test_contacts_go_by_the_reports_and_not_by_who_is_really_there(campaign):
    games = [campaign(objects=[PAIR]) for _ in range(2)]
    for game, name in zip(games, ("Pair", "Impostor"), strict=True):
        look_again(game)
        game.event("world", {"objects": [PAIR.replace("Pair", name).replace("0N 0E", "0N 0.2E")]})
        look_again(game)
    assert everything_for(games[0], "Blue") == everything_for(games[1], "Blue")


@pytest.mark.parametrize(
    ("weather", "objectives", "words", "kept"),
    [
        ("clear", "ships", "We had a picture of the area, and it showed nothing", False),
        ("overcast", "ships", "No picture. The target was under cloud.", True),
        ("mostly cloudy", "ships", "We had only a poor view", True),
        ("clear", "aircraft", "We had a picture of the area, and it showed nothing", True),
    ],
)
def test_could_not_see_is_not_saw_nothing(campaign, weather, objectives, words, kept):
    game = campaign(objects=[PAIR])
    look_again(game)
    game.event("put", {"remove": "Pair"})
    game.event("weather", {"weather": weather})
    assert words in look_again(game, objectives=objectives)
    assert bool(picture(game)) == kept


@pytest.mark.parametrize(
    "line",
    [
        "request 0N 0E, warships, every three days until cancelled",
        "request 0N 0E, objectives warships, every 72 hours",
        "request 0N 0E, warships every third day",
    ],
)
def test_gt4_a_standing_task_goes_on_until_it_is_cancelled(campaign, line):
    game = campaign()
    sent = sent_to(game, "Blue")
    taken = take(game, top_posted(form_in(sent).replace("events:", f"events:\n- {line}"), sent))
    assert taken.read_back == ("Event: request for warships at 0N 0E, every 3 days until cancelled.",)
    game.resolve({"days": 8})
    assert game.view("Blue").teams["Blue"].missions == 3
    assert "Standing task 1 is cancelled" in news_of(game, "cancel", {"mission": 1}, "Blue")
    game.resolve({"days": 8})
    assert game.view("Blue").teams["Blue"].missions == 3


def test_gt4_the_umpire_can_add_an_objective_and_a_refusal_lists_the_choices(campaign):
    game = campaign(tables={"objectives": {"dhows": {"classes": ["small ship"]}}})
    request(game, objectives="armed dhows, TELs")
    assert "To be reported, within 5 miles: missile site, small ship and vehicle." in latest(game, "Blue")
    with pytest.raises(Refusal, match="Choose from: everything, aircraft"):
        request(game, objectives="unicorns")


def test_a_name_for_a_place_is_its_teams_alone(campaign):
    game = campaign()
    game.event("name-place", {"name": "Point Able", "place": "60 nm N of 0N 0E", "radius": 12}, side="Blue")
    assert "everything at 5 miles E of Point Able" in request(game, "5 miles east of point able")
    with pytest.raises(Refusal, match="not a known place"):
        request(game, "Point Able", side="Red")


def test_a_shared_report_reaches_only_the_ally_and_names_no_craft(campaign):
    fleet = ["KH-13, side Blue, orbit 1, elevation 1", FLEET[1], "Ofeq, side Green, orbit 1, elevation 1"]
    game = campaign(fleet, [PAIR])
    look_again(game)
    before = everything_for(game, "Red")
    game.event("share", {"mission": 1, "to": "green"}, side="Blue")
    assert picture(game, "Green") == picture(game)
    assert "Blue's mission 1" in looked(game, "contact", "Green", number=1)
    assert "KH-13" not in str(game.reports("Green"))
    assert everything_for(game, "Red") == before
    with pytest.raises(Refusal, match="already has"):
        game.event("share", {"mission": 1, "to": "Green"}, side="Blue")


def test_each_weeks_mail_of_the_sample_is_short_and_has_its_news_first(tmp_path):
    game = SavedGame.new(tmp_path / "g", sample_path("thunder/tanker-war"), seed=1)
    bag, mails = Postbag(game.path), []
    bag.mark_sent(bag.packets())
    for move in moves_of("thunder/tanker-war"):
        move.make(game)
        if not move.event:
            bag.mark_sent(packets := bag.packets("Blue"))
            mails.append(packet_text(packets[0]))
    assert max(len(re.findall(r"^Mission \d+: ", mail, re.MULTILINE)) for mail in mails) >= 3
    for number, mail in enumerate(mails, 2):
        lines = mail.splitlines()
        assert lines[0] == f"The tanker war: Blue intelligence summary {number}"
        assert len(lines) < 110
        assert "What has changed" in lines[:12]
        assert not re.search(r"GT\d|Expect it", mail)
        assert mail.count("for the next day") == 1
    assert mails[2].index("Your decision") < mails[2].index("What has changed") < mails[2].index("Your satellites")


def test_twins_with_routes_notes_formations_contacts_and_a_shared_report(tmp_path):
    """Random play seldom does all of these in one game. Red's report is all that Blue may learn of Red's doings."""
    scenario = TRIALS.scenario(Random(0)) | {"tables": SOUND}
    twin = TRIALS.twin_scenario(scenario, "Blue", "Zanzibar")
    games = [SavedGame.new(tmp_path / name, each, seed=1) for name, each in (("a", scenario), ("b", twin))]
    games[1].event("name-place", {"name": "Zanzibar Box", "place": "Gulf"}, side="Red")
    for game in games:
        game.event("move", {"name": "Force 0", "to": "20 nm N of Gulf", "knots": 1, "patrol": True})
        game.event("lie-low", {"name": "Force 1"})
        for side in ("Blue", "Red"):
            game.event("manoeuvre", {"satellite": "Lacrosse", "over": "Gulf"}, side=side)
            request(game, "Gulf", side=side, using="Lacrosse", every="2 days")
        game.resolve({"days": 7})
        game.event("share", {"mission": 1, "to": "Blue"}, side="Red")
    first, second = (everything_for(game, "Blue") for game in games)
    assert first == second
    assert "has moved" in str(games[1].reports("Blue"))
    assert "Red's mission 1" in latest(games[1], "Blue")
    assert not re.search("Zanzibar|Force 0", str(second))


def test_where_a_contact_changes_twice_in_one_mail_each_change_has_its_time():
    def seen(number, when, change):
        mission = Text(f"Mission {number}: ships within 5 miles of Jask", (f"KH-12, {when}, daylight, clear.",))
        return Bulletin("", (Text("What has changed", (change,)), mission), ())

    first = seen(1, "6 Mar 06:45", "Jask: contact 2 is new.")
    assert summary((), [first])[0].lines == ("Jask: contact 2 is new.",)
    assert summary((), [first, seen(2, "8 Mar 06:45", "Jask: contact 2 was not seen again.")])[0].lines == (
        "6 Mar 06:45, Jask: contact 2 is new.",
        "8 Mar 06:45, Jask: contact 2 was not seen again.",
    )


def test_a_force_that_is_missed_at_one_place_and_found_at_another_has_one_line_in_a_summary():
    lines = (
        "Kessa: contact 3 was not seen again: 2 x Red destroyer.",
        "Kessa: contact 4 was not seen again: 1 x Red Kilo.",
        "Jask: contact 9 is new, or could be contact 3: 2 x Red destroyer.",
    )
    (changes,) = summary((), [Bulletin("1 Jan", (Text("What has changed", lines),), ())])
    joined = "Jask: contact 9 is new, or could be contact 3, which was not seen again at Kessa: 2 x Red destroyer."
    assert changes.lines == (lines[1], joined)


def test_a_request_blames_the_word_that_is_not_known(campaign):
    game = campaign()
    with pytest.raises(Refusal, match="'unicorns' is neither an objective nor a country"):
        request(game, "Bushehr, unicorns, ships")
    with pytest.raises(Refusal, match="'Bushehr, Peru' is not a known place"):
        request(game, "Bushehr, Peru")


VAN = "Van, side Red, class vehicle, type radio van, count 4, position 0N 0E, bands radio"


def listen(game):
    request(game, "0, 0", radius=30, using=["Mercury"], bands=["radio"])
    game.resolve({"days": 4})


def test_a_picture_does_not_lose_a_contact_that_was_only_heard_and_listening_loses_none(campaign):
    game = campaign([FLEET[0], "Mercury, side Blue, station 0N 0E"], [f"{VAN}, traits camouflaged", PAIR])
    listen(game)
    assert "not seen again" not in look_again(game, using=["KH-12"])
    listen(game)
    assert "not seen again" not in sent_to(game, "Blue")
    assert [text[:7] for _, text in picture(game)] == ["Vehicle", "2 x Red"]


def test_a_contact_that_was_seen_and_then_heard_is_missed_once_in_the_words_of_its_picture(campaign):
    game = campaign([FLEET[0], "Mercury, side Blue, station 0N 0E"], [VAN])
    look_again(game, using=["KH-12"])
    game.event("put", {"objects": ["Van, traits camouflaged"]})
    listen(game)
    assert "contact 1 was not seen again: 4 x Red radio van" in look_again(game, using=["KH-12"])
    listen(game)
    assert "not seen again" not in look_again(game, using=["KH-12"])
    assert len(picture(game)) == 1


@pytest.mark.parametrize(("objectives", "words"), [([], "nothing."), (["ships"], "nothing that you asked for.")])
def test_an_empty_picture_speaks_of_what_was_asked_for_only_if_something_was(campaign, objectives, words):
    assert f"a picture of the area, and it showed {words}" in look_again(campaign(objects=[]), objectives=objectives)


def test_a_contact_that_is_at_last_identified_is_among_the_changes(campaign):
    game = campaign(objects=["Pair, class large ship, count 2, position 0N 0E"])
    look_again(game)
    game.event("put", {"objects": [PAIR]})
    assert "contact 1 is now identified: 2 x Red destroyer (large ship)." in look_again(game)
    assert "identified" not in look_again(game)
