"""What a team's desk says in a crisis, and the review afterwards."""

import pytest

from tests.games.thunder.conftest import SOUND
from tests.mail.programs import sent_to
from tests.suite.random_play import peek
from whitecell import Postbag, SavedGame
from whitecell.games.thunder import GAME
from whitecell.games.thunder.play.view import view_of
from whitecell.games.thunder.screens.crisis import desk_of
from whitecell.games.thunder.screens.crisis_review import hindsight_of
from whitecell.umpire.house_rules import shipped_setup
from whitecell.umpire.samples import sample_path

RULES = shipped_setup(GAME)
CRISIS = {
    "game": "thunder",
    "tables": SOUND,
    "sides": [{"name": "Blue"}, {"name": "Red", "intelligence": True}],
    "areas": [
        "Harbour, position 0N 0E, radius 5",
        "Cove, position 0.5N 0E, radius 5",
        "Coast, position 0N 0E, radius 99",
    ],
    "satellites": [
        "Camera, type KH-12, side Blue, over Harbour, elevation 1, fuel 10",
        "Radar, type Lacrosse, side Blue, over Harbour, elevation 1, fuel 25",
        "Listener, type Mercury, side Blue, station 0N 0E",
    ],
    "objects": [
        "Boats, side Red, class small ship, type trawler, count 3, position Harbour",
        "Van, side Red, class vehicle, type tank, position 2 miles N of Harbour, bands radio",
    ],
    "crisis": {
        "side": "Blue",
        "earliest": 30,
        "latest": 30,
        "briefing": [{"heading": "The crisis", "text": "Red may raid."}],
        "places": [{"name": "Harbour"}, {"name": "Cove"}, {"name": "Coast"}],
        "plans": [{"what": "raid"}, {"what": "bluff"}],
    },
}


@pytest.fixture
def game(tmp_path):
    return SavedGame.new(tmp_path / "g", CRISIS, seed=1)


def desk(game):
    return peek(game, lambda now: desk_of(view_of(now.state, "Blue", RULES), RULES))


def turn(game, **places):
    for craft, place in places.items():
        game.event("request", desk(game).targets[place].requests[craft], side="Blue")
    game.resolve()
    return desk(game).news


def test_news_is_what_has_changed_and_comes_first(game):
    (first,) = turn(game, Camera="Harbour")
    assert (first.lines, first.new, first.same_since) == (["1 x tank", "3 x trawler"], [], 0)
    assert desk(game).targets["Harbour"].last_here == ["Camera"]
    assert [turn(game, Camera="Harbour")[0].same_since for _ in range(2)] == [1, 1]
    (other_words,) = turn(game, Radar="Harbour")
    assert (other_words.lines, other_words.new, other_words.gone) == (["3 x trawler", "1 x vehicle"], [], [])
    game.event("put", {"objects": ["Sub, class submarine, type Kilo, position Harbour"], "remove": "Boats"})
    harbour, cove = turn(game, Camera="Cove", Radar="Harbour")
    assert (harbour.new, harbour.gone) == (["1 x Kilo"], ["No longer seen: 3 x trawler"])
    assert cove.lines == ["We had a picture of the area, and it showed nothing."]


def test_no_picture_is_never_called_no_change(game):
    game.event("weather", {"weather": "overcast"})
    assert [turn(game, Camera="Cove")[0].same_since for _ in range(2)] == [0, 0]


def test_the_listener_keeps_listening_until_it_is_called_off(game):
    (first,) = turn(game, Listener="Coast")
    assert (first.how, first.lines) == ("Listener", ["Harbour: a vehicle is on the air"])
    game.event("put", {"objects": ["Van, position Cove"]})
    later = [report for _ in range(3) for report in turn(game)]
    moved = next(each for each in later if each.new)
    assert moved.new == ["Cove: a vehicle is on the air"]
    assert moved.gone == ["Harbour: a vehicle is no longer on the air"]
    assert "misses a turn" not in sent_to(game, "Blue")
    assert not desk(game).targets["Coast"].requests
    game.event("cancel", {"mission": str(desk(game).assets[1].call_off)}, side="Blue")
    assert not turn(game)
    assert list(desk(game).targets["Coast"].requests) == ["Listener"]


def test_a_satellite_gives_its_fuel_in_shifts_and_its_report_in_days(game):
    game.event("request", desk(game).targets["Cove"].requests["Camera"], side="Blue")
    camera, _, radar = desk(game).assets
    # The pass is in mid-morning, and analysis takes 6 to 36 hours.
    assert camera.state == "On Cove. Its report is due between day 1 and day 2. It has fuel for one shift."
    assert radar.state == "Free. It has fuel for 2 shifts."


def test_the_review_has_only_what_misled(game):
    turn(game, Camera="Harbour")
    game.event("put", {"objects": ["Boats, traits decoy"]})
    game.event("lie-low", {"name": "Van"})
    turn(game, Camera="Harbour")
    right, misled = peek(game, lambda now: hindsight_of(view_of(now.state, None, RULES)))
    assert (right.tricks, right.slips) == ([], [])
    assert misled.tricks == ["Decoys: Boats", "In hiding: Van"]


def test_the_maps_in_a_mail_name_only_invented_places(tmp_path):
    game = SavedGame.new(tmp_path / "g", [sample_path("thunder/warning"), {"tables": SOUND}], seed=1)
    game.event("request", {"target": "The Sound", "using": ["Listener"], "bands": ["radio"]}, side="Merrow")
    game.resolve()
    (figure,) = Postbag(game.path).packets("Merrow")[0].figures
    assert ("Kethmouth" in figure.draw(), "Melbourne" in figure.draw()) == (True, False)


def test_another_satellites_agreement_is_shown_in_full(game):
    game.event("put", {"remove": "Van"})
    turn(game, Radar="Harbour")
    (second,) = turn(game, Camera="Harbour")
    assert (second.lines, second.same_since) == (["3 x trawler"], 0)
