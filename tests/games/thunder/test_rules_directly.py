"""Contacts, coasts, routes, hiding and weather, each on both sides of its limits. A degree is 69.1 miles."""

import pytest

from whitecell.engine.dice import Dice
from whitecell.games.thunder import GAME
from whitecell.games.thunder.rules import coasts, contacts, routes, sky, tracks
from whitecell.games.thunder.rules.accuracy import roll_accuracy
from whitecell.games.thunder.rules.analysis_time import Terms, Work, adjusted, hours_steps
from whitecell.games.thunder.rules.catalogue import class_in, classes_sought
from whitecell.games.thunder.rules.contacts import Contact, News, Searched, Trace
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.report_entries import Entry
from whitecell.games.thunder.rules.resolution import Blur, roll_blur, sharpness_of
from whitecell.games.thunder.rules.sensors import Thing, Viewing, bands_heard, hidden_by
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.rules.surroundings import amid, surroundings_in
from whitecell.games.thunder.times import DAY, HOUR
from whitecell.umpire.house_rules import shipped_setup

RULES = shipped_setup(GAME)
SHIP, PORT = "large ship", "port"
PAIR, TANKERS, VAGUE = "2 x Red destroyer (large ship)", "2 x Red tanker (large ship)", "2 x unidentified object"


class Always(Dice):
    def __init__(self, face):
        self.face = face

    def roll(self, purpose, throw):
        assert self.face <= throw.sides[0] <= 6
        return throw.means(self.face)

    def read(self, purpose, most):
        raise NotImplementedError


def north(distance):
    return Point(distance / 69.094, 0)


def entry(text=PAIR, at=0, kind=SHIP, seen=DAY):
    return Entry(point=north(at), text=text, kind=kind, seen=seen)


def contact(text=PAIR, at=0, kind=SHIP, number=1, seen=0, **more):
    return Contact(point=north(at), text=text, kind=kind, number=number, seen=seen, **more)


def search(sought=(SHIP, PORT), shown=(SHIP, PORT)):
    return Searched(centre=north(0), radius=60, minute=DAY, sought=sought, shown=shown, shown_miles=60)


def taken_for(entries, known):
    def within(radius):
        return [each for each in known if miles(north(0), each.point) <= radius]

    pairs = contacts.paired(entries, search(), within, RULES)
    return [pairs[index].number if index in pairs else None for index in range(len(entries))]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (f"{PAIR}, moving", (2, "reddestroyer(largeship)", True)),
        ("3 x large ship", (3, "", False)),
        (VAGUE, (2, "", False)),
        ("Some barges; at anchor", (None, "somebarges", False)),
    ],
)
def test_gt24_what_a_sightings_words_say(text, reading):
    assert contacts.reading_of(entry(text)) == reading


@pytest.mark.parametrize(
    ("new", "old", "same"),
    [
        (entry("3 x large ship"), contact(at=0.9), True),
        (entry("3 x large ship"), contact(at=-0.9), True),
        (entry("3 x large ship", at=0.5), contact(at=1.4), True),
        (entry("3 x large ship"), contact(at=1.1), False),
        (entry(TANKERS), contact(), False),
        (entry("2 x port", kind=PORT), contact(), False),
        (entry(VAGUE, kind=""), contact(), True),
        (entry(VAGUE, kind=""), contact("2 x vehicle", kind="vehicle"), False),
        (entry(), contact(VAGUE, kind="", sought=(SHIP,)), True),
        (entry(), contact(VAGUE, kind="", sought=(PORT,)), False),
        (entry(), contact(VAGUE, kind=""), True),
        (entry("1 x naval base", 59, PORT), contact("1 x harbour", 61.9, PORT), True),
        (entry("1 x port", 0, PORT), contact("1 x port", 3.1, PORT), False),
        (entry(), contact(at=39, seen=DAY - HOUR), True),
        (entry(), contact(at=41, seen=DAY - HOUR), False),
        (entry(), contact(at=70), False),
        (entry(), contact(at=99, lost=True), True),
        (entry(), contact(at=101, lost=True), False),
        (entry(), contact(f"{PAIR}, moving", at=599), True),
        (entry(), contact(f"{PAIR}, moving", at=601), False),
        (entry(), contact("2 x large ship, moving", at=70), False),
        (entry("2 x large ship"), contact("2 x large ship, moving", at=70), False),
    ],
)
def test_gt24_when_a_sighting_is_an_old_contact(new, old, same):
    assert taken_for([new], [old]) == [1 if same else None]


def test_gt24_each_contact_is_taken_once_by_the_sighting_that_is_most_like_it():
    assert taken_for([entry(), entry(at=0.2)], [contact(at=0.3)]) == [None, 1]
    for unlike in (contact("2 x large ship"), contact(PAIR.replace("2", "3")), contact(kind="", sought=(SHIP,))):
        assert taken_for([entry()], [unlike, contact(at=0.5, number=2)]) == [2]
    assert taken_for([entry(at=20), entry(at=40)], [contact(at=45), contact(at=10, number=2)]) == [2, 1]


def test_gt24_a_new_contact_could_be_only_one_that_was_identified_as_the_same():
    others = [contact(at=200), contact(TANKERS, 200, number=2), contact("2 x large ship", 200, number=3)]
    assert contacts.lookalikes([(7, entry()), (8, entry("2 x large ship"))], lambda: others, RULES) == {7: [1]}


def test_gt24_a_contact_has_moved_if_it_can_and_is_over_a_mile_off():
    later = [entry(at=0.9), entry(at=1.1), entry(at=2, kind=PORT), entry(at=5, seen=-1), entry(at=5, seen=0)]
    assert [contacts.news_of(contact(), each, RULES) is News.MOVED for each in later] == [
        False,
        True,
        False,
        False,
        True,
    ]


def test_gt24_a_contact_is_its_latest_sighting():
    trace = Trace(**dict(entry(TANKERS, 5, seen=0)), news=News.MOVED, source="", sought=(SHIP,))
    assert contacts.after(contact(), trace, 1) == contact(TANKERS, 5, sought=(SHIP,))
    assert contacts.after(contact(seen=1), trace, 1) == contact(seen=1)
    assert contacts.after(contact(), trace.model_copy(update={"news": News.LOST}), 1) == contact(lost=True)


@pytest.mark.parametrize(
    ("old", "missed"),
    [
        (contact(at=59), True),
        (contact(at=61), False),
        (contact(seen=DAY), False),
        (contact(kind="vehicle"), False),
        (contact(kind="", sought=(SHIP, PORT)), True),
        (contact(kind=""), False),
    ],
)
def test_gt24_a_contact_is_missed_only_where_it_should_have_shown(old, missed):
    assert contacts.is_missed(old, search(), RULES) == missed


def test_land_and_sea():
    land = [(48.9, 2.3), (24.7, 46.7), (-25, 134), (40, -100), (67, 179.9), (67, -179.9), (27.5, 56.2), (-6, -36)]
    sea = [(0, 0), (26.8, 52), (35, 18), (-40, 100), (72.5, 179.9), (62, -179.9), (25, 58), (-6, -34.5)]
    assert [coasts.on_land(Point(*each)) for each in (*land, *sea)] == [True] * len(land) + [False] * len(sea)
    # Paris is 90 miles from the Channel, which lies to its north-west.
    assert [coasts.inland(Point(48.9, 2.3), distance) for distance in (70, 130)] == [True, False]
    assert routes.first_land([Point(26, 52.5), Point(26, 55)]) is None
    assert routes.first_land([Point(25.3, 50.55), Point(25.3, 52.5)]).lon == pytest.approx(51, abs=0.2)  # Qatar


def test_a_route_has_its_own_pace_on_each_leg_and_a_patrol_comes_back():
    route = routes.Route(start=0, points=(Point(0, 0), Point(0, 1), Point(0, 3)), minutes=(0, 60, 120))
    assert [route.under_way(minute) for minute in (-1, 0, 119, 120)] == [False, True, True, False]
    patrol = route.model_copy(update={"patrol": True})
    assert [patrol.point_at(minute).lon for minute in (30, 90, 120, 150, 270)] == pytest.approx([0.5, 2, 3, 2, 0.5])


def looking(satellite, **more):
    return Viewing(name=satellite, payload=RULES.tables.satellites[satellite].payload, **more)


def test_gt15_only_radar_finds_what_lies_low_and_only_if_it_is_too_big_to_hide():
    things = [Thing(name="It", kind=kind, point=north(0)) for kind in (SHIP, PORT, "submarine", "vehicle")]
    radar, camera = (looking(name, lying_low=("It",)) for name in ("Lacrosse", "KH-12"))
    assert [hidden_by(each, radar, (), RULES) for each in things] == ["", "", "lying low", "lying low"]
    assert {hidden_by(each, camera, (), RULES) for each in things} == {"lying low"}


def test_gt3_a_prowler_hears_telemetry_only_when_it_listens_for_it():
    assert bands_heard(["telemetry"], looking("Prowler").payload, ["radar"]) == []


def test_gt18_backscatter_troubles_only_radar_and_masking_only_pictures():
    near = {"things": (Thing(name="It", kind=SHIP, point=north(0)),), "in_backscatter": ("It",), "masked": ("It",)}
    found = [surroundings_in(looking(name, **near), ())["It"] for name in ("Lacrosse", "KH-12", "Mercury")]
    assert [each[:2] for each in found] == [(True, True), (False, True), (False, False)]
    # A Lacrosse resolves 0.5 m, and one step worse is 1 m.
    assert sharpness_of(amid(looking("Lacrosse"), found[0]), Blur(), RULES).metres == 1
    assert roll_blur(Always(6), [looking("KH-12")], False, "") == (0, 0)


def test_gt22_tired_analysts_can_lose_accuracy_twice_by_our_ruling():
    share = roll_accuracy(Always(1), True, "")
    assert (share.percent, [each.basis for each in share.steps]) == (90, ["printed", "printed", "ruling"])


def test_gt9_fatigue_is_rounded_up_and_a_tactical_uav_needs_no_analysis():
    assert adjusted(101, 0, Terms(fatigue_percent=25)).tired == 26
    (step,) = hours_steps(adjusted(0, 0, Terms()), Work((), flown=True), RULES)
    assert (step.rule, step.value, step.unit) == ("GT29", 0, "h")


def test_gt28_a_weather_satellite_gives_daily_forecasts_and_weather_moves_by_the_table():
    assert [sky.forecast_for(has, RULES).every_days for has in (True, False)] == [1, 3]
    assert sky.forecast_error(Always(6), "", 0, sky.forecast_for(True, RULES), RULES) == -1
    rolls = [(Weather.PARTLY_CLOUDY, face) for face in range(1, 7)] + [(Weather.CLEAR, 1), (Weather.OVERCAST, 6)]
    skies = [sky.roll_weather(Always(face), "", today, 0, RULES).word for today, face in rolls]
    assert skies == ["clear", "hazy", "hazy", "partly cloudy", "mostly cloudy", "overcast", "clear", "overcast"]


def test_gt14_with_no_time_named_a_new_track_passes_at_half_past_ten_local_time():
    path = tracks.path_for(RULES.tables.satellites["KH-12"], Point(0, 45), None)
    assert path.minute == 7.5 * HOUR
    assert [str(tracks.delayed(path, each)) for each in (0, 1, -20)] == [
        "Own track",
        "Own track, 1 min late",
        "Own track, 20 min early",
    ]


def test_gt4_objectives_and_sightings_in_a_players_words():
    assert len(classes_sought(["any activity"], RULES)) == len(classes_sought(["activity"], RULES)) == 14
    assert classes_sought(["air defense"], RULES) == classes_sought(["air defences"], RULES)
    assert class_in("2 x Red helicopter (large ship)", RULES) == SHIP
    assert class_in("A submarine; no aircraft", RULES) == "submarine"
