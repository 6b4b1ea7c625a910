"""Orbit 1 passes over 0, 0 at 10:30 by day. Steps take typed dice where a roll matters."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.games.thunder.conftest import FLEET, SOUND, WORLD
from tests.suite.random_play import peek
from tests.suite.test_twins import everything_for
from tests.table import latest, said
from whitecell import Refusal, SavedGame, report_text, verify
from whitecell.games.thunder.picture.projections import CloseUp, World, area
from whitecell.games.thunder.rules.globe import Point, moved
from whitecell.render.answers import answer_text

EXACT = {"exact": True}


def news_of(game, event, fields, side):
    """The news in the report that a team's event brings it."""
    before = game.report(side).number
    game.event(event, fields, side=side)
    blocks = [block for report in game.reports(side, before) for block in report.blocks]
    return " ".join(step.text for block in blocks if block.kind == "steps" for step in block.steps)


def request(game, target="0, 0", side="Blue", **more):
    return news_of(game, "request", {"target": target, **more}, side)


def looked(game, name, side=None, **fields):
    return " ".join(answer_text(game.look(name, fields, side=side)).split())


def state(game):
    return peek(game, lambda sitting: sitting.state.model_dump())


def test_the_first_report_takes_four_commands(whitecell):
    page = (Path(__file__).parents[3] / "docs" / "reference" / "thunder.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", page.partition("## An evening")[0], re.MULTILINE | re.DOTALL))
    Path("fleets.yaml").write_text(blocks["yaml"], encoding="utf-8")
    Path("world.csv").write_text(blocks["csv"], encoding="utf-8")
    lines = blocks["sh"].replace("world.csv", "world.csv --seed 1").splitlines()
    *_, report = (whitecell(line.removeprefix("whitecell ")).out for line in lines)
    assert len(lines) == 4
    assert re.search(r"27.140N 56.210E +2 x .*large ship", report)


def test_gt24_a_report_shows_the_world_as_it_was_and_comes_when_due(campaign):
    game = campaign()
    assert "Expect it 1 Jan 16:30 to 2 Jan 22:30" in request(game)
    assert game.resolve(EXACT, dice=[3, 6]).status.time == "1 Jan 2000 10:30 UTC"
    game.event("put", {"remove": "secret name"})
    game.resolve({"hours": 17})
    assert "cruiser" not in latest(game, "Blue")
    assert game.resolve(EXACT).status.time == "2 Jan 2000 04:30 UTC"
    assert "1 0.010N 0.010E 2 x Red cruiser (large ship)" in latest(game, "Blue")
    assert "Secret name" not in latest(game, "Blue")
    assert "18 hours 2 x Red cruiser" in looked(game, "picture", "Blue")


def test_gt24_the_next_thing_due_is_rounded_up_to_a_watch_with_the_draft_still_in_hand(campaign):
    game = campaign()
    request(game)
    assert game.resolve(dice=[1, 6]).status.time == "1 Jan 2000 12:00 UTC"  # the pass is at 10:30
    game.event("word", {"mission": "Blue 1", "item": 1, "text": "Two big ships"})
    assert game.resolve().status.time == "1 Jan 2000 18:00 UTC"
    assert "1 Jan 16:30: The report of mission 1 is in" in latest(game, "Blue")


def test_gt24_a_live_look_stops_the_clock_before_it_is_sent(campaign):
    game = campaign(uavs=["Pioneer, side Blue"])
    request(game, using="Pioneer", sensor="ir")
    assert game.resolve().status.time == "1 Jan 2000 04:00 UTC"
    assert "report of mission 1" not in latest(game, "Blue")


def test_gt24_no_report_shows_when_the_clock_stopped_for_another_team(campaign):
    more = {"sides": ["Blue, weather satellite", "Red"], "areas": ["Sea, position 0N 0E, radius 9, weather hazy"]}
    games, stops = [campaign(**more) for _ in "ab"], []
    request(games[1], "40N 2W", side="Red", radius=90)
    request(games[1], "90N 0E", side="Red")
    for game in games:
        request(game)
        stops.append([])
        while "6 Jan 2000 00:00 UTC" not in stops[-1]:
            assert len(stops[-1]) < 20
            stops[-1].append(game.resolve().status.time)
    assert stops[0] != stops[1]
    assert games[0].reports("Blue") == games[1].reports("Blue")


@pytest.mark.parametrize("step", [{}, EXACT])
def test_gt24_a_team_with_no_news_cannot_see_where_the_clock_stopped(campaign, step):
    games = [campaign(uavs=["Pioneer, side Red"]) for _ in "ab"]
    request(games[0], side="Red", using="Arkon")
    request(games[1], side="Red", using="Pioneer", sensor="ir")
    before = everything_for(games[0], "Blue")
    assert len({game.resolve(step).status.time for game in games}) == 2
    for game in games:
        game.override_state({"Secret name.count": 7}, reason="reinforced")
        assert everything_for(game, "Blue") == before
        game.message("Hello.", to="Blue")
        assert game.report("Blue").time == "1 Jan 2000 01:00 UTC"


def test_gt24_a_team_learns_the_time_by_acting_or_from_a_stated_advance(campaign):
    game = campaign()
    request(game, side="Red", using="Arkon")
    game.resolve()
    assert [game.status(side).time[11:16] for side in ("Blue", "Red", None)] == ["01:00", "01:00", "12:00"]
    request(game)
    assert [game.status(side).time[11:16] for side in ("Blue", "Red")] == ["12:00", "01:00"]
    game.resolve({"hours": 1})
    assert game.status("Red").time[11:16] == "13:00"


def test_gt24_a_month_at_once_is_thirty_days(campaign):
    more = {"tables": {}, "areas": ["Sea, position 0N 0E, radius 9, weather hazy"]}
    fleet = [*FLEET, "Yantar, side Red, orbit 1, elevation 5, expires 2000-01-20"]
    games = [
        campaign([*fleet, *(f"US-A {n}, side Blue, orbit 2, elevation 1" for n in range(9))], **more) for _ in "ab"
    ]
    for game in games:
        request(game, using="KH-12")
        request(game, radius=90, urgent=True)
        request(game, "0, 7.5", side="Red", using="Arkon")
        game.event("work", {"what": "Cables", "days": 9}, side="Blue")
    month, days = [games[0].resolve({"days": 30})], [games[1].resolve({"days": 1}) for _ in range(30)]
    notices = [[line for outcome in each for line in outcome.lines if not line.origin] for each in (month, days)]
    assert state(games[0]) == state(games[1])
    assert notices[0] == notices[1]
    assert "has had a failure" in said(month[0])


def test_gt8_gt9_an_urgent_mission_holds_the_rest_and_tires_the_analysts(campaign):
    game = campaign()
    game.event("work", {"what": "Cables", "days": 1}, side="Blue")
    request(game, radius=90)
    game.resolve(EXACT, dice=[4, 6])  # 48 hours from 10:30, by when the cables have had 9.5 of their 24
    game.event("urgent", {"mission": 2}, side="Blue", dice=[1])
    assert "Cables: on hold" in latest(game, "Blue")
    assert [game.resolve(EXACT).status.time for _ in "ab"] == ["2 Jan 2000 10:30 UTC", "3 Jan 2000 01:00 UTC"]
    assert "Expect it 3 Jan 18:30 to 5 Jan 07:30" in request(game)  # 8 to 45 hours
    assert "accuracy 90%" in said(game.resolve(EXACT, dice=[1, 1, 1, 1, 1, 100]))
    game.event("danger", {"mission": "Blue 2"})
    assert "1 urgent mission, of which 1 found danger" in str(game.truth())


def test_gt8_urgent_missions_queue(campaign):
    game = campaign()
    request(game, urgent=True)
    request(game, urgent=True)
    game.resolve(EXACT, dice=[1, 1, 6, 1, 1, 6, 6])
    assert [game.resolve(EXACT).status.time[-9:] for _ in "ab"] == ["16:30 UTC", "22:30 UTC"]


def test_gt8_going_urgent_or_previewing_rolls_nothing_again(campaign):
    rolls = []
    for when in ("at once", "after the estimate", "after the pass"):
        game = campaign()
        request(game, radius=90, urgent=when == "at once")
        game.preview({"days": 9})
        if when == "after the pass":
            game.resolve(EXACT)
        if when != "at once":
            game.event("urgent", {"mission": 1}, side="Blue")
        game.resolve({"days": 5})
        rolls.append(sorted(line.step.text for entry in game.log() for line in entry.lines if line.origin))
    assert rolls[0] == rolls[1] == rolls[2]
    assert sum("analysis of" in text or "days gained" in text for text in rolls[0]) == 2


@pytest.mark.parametrize(
    ("posture", "fast"),
    [
        ({"defcon": 2}, True),
        ({"defcon": 3}, False),
        ({"war_zone": "1, 0", "radius": 70}, True),
        ({"war_zone": "1, 0", "radius": 69}, False),
    ],
)
def test_gt10_a_war_footing_needs_no_hold(campaign, posture, fast):
    game = campaign()
    game.event("posture", posture, side="Blue")
    game.event("work", {"what": "Cables", "days": 1}, side="Blue")
    request(game, urgent=True)
    assert ("on hold" not in latest(game, "Blue")) is fast


def test_gt10_gt14_real_time_lasts_for_the_dwell(campaign):
    game = campaign(["8X, side Blue, orbit 1, elevation 1"])
    with pytest.raises(Refusal, match="Stage III"):
        game.event("refit", {"craft": "8X", "real_time": True})
    game.event("stage", {"stage": 3})
    game.event("refit", {"craft": "8X", "real_time": True})
    game.resolve({"to": "2000-01-01 13:00"})
    assert "Expect it 2 Jan 10:30." in request(game)
    game.event("manoeuvre", {"satellite": "8X", "slow": True}, side="Blue")
    assert "Expected 1 Jan 13:00." in latest(game, "Blue")
    game.event("refit", {"craft": "8X", "refuel": True})
    assert state(game)["satellites"]["Blue/8X"]["fuel"] == 100


@pytest.mark.parametrize(
    ("target", "asks", "hour"), [("0, 4", "raise KH-12 to E3", 11), ("0, 7.5", "move KH-12 to a track over", 10)]
)
def test_gt13_a_higher_level_then_another_track_and_no_fuel_unasked(campaign, target, asks, hour):
    game = campaign()
    assert asks in request(game, target)
    game.resolve({"days": 3})
    assert state(game)["satellites"]["Blue/KH-12"]["fuel"] == 100
    assert game.status("Red").requests == ()
    game.orders({"authorise": True}, side="Blue")
    assert f"4 Jan {hour}:" in said(game.resolve({"days": 3}))
    assert "The report of mission 1 is in" in latest(game, "Blue")
    assert state(game)["satellites"]["Blue/KH-12"]["fuel"] == 90


def test_gt13_declining_scrubs_it_and_a_fixed_craft_is_refused(campaign):
    game = campaign([*FLEET, "Yantar, side Blue, orbit 1, elevation 1"])
    request(game, "0, 7.5")
    assert "scrubbed" in news_of(game, "authorise", {"mission": 1, "decline": True}, "Blue")
    with pytest.raises(Refusal, match=r"Yantar has no pass .* cannot manoeuvre"):
        request(game, "0, 7.5", using="Yantar")


def test_gt13_a_team_can_insist_on_daylight(campaign):
    game = campaign()  # going south, Orbit 1 is over 30 N 167.5 E at 11:20, which is night there
    request(game, "30N 167.5E")
    assert "passes 1 Jan 11:20, at night (hot objects only" in latest(game, "Blue")
    assert "waits for your word to move KH-12" in request(game, "30N 167.5E", daylight=True)


def test_gt11_a_wide_area_is_seen_only_within_the_swath(campaign):
    game = campaign(objects=["class port, position 0N 2.8E", "class bridge, position 0N 3E"])
    request(game, radius=300)
    game.resolve(EXACT, dice=[1, 6])
    assert "Item 1: 1 x port" in looked(game, "draft", mission="Blue 1")
    assert "(outside the swath) Really: 1 x bridge" in looked(game, "draft", mission="Blue 1")


def test_gt15_the_enemy_believes_the_old_times_for_a_week(campaign):
    game = campaign([*FLEET, "KH-13, side Blue, orbit 1, elevation 1"], sides=["Blue", "Red, intelligence"])
    before = looked(game, "passes", "Red", place="0, 0")
    game.event("manoeuvre", {"satellite": "KH-12", "over": "0, 0", "at": "14:00"}, side="Blue")
    assert looked(game, "passes", "Red", place="0, 0") == before
    assert "10:30 Blue KH-12" in before
    assert "KH-13" not in before
    game.resolve({"days": 7})
    assert "14:00 Blue KH-12" in looked(game, "passes", "Red", place="0, 0")
    assert "Arkon" not in looked(game, "passes", "Blue", place="0, 0")


@pytest.mark.parametrize(
    ("severity", "news"), [(3, "out of action until 8 Jan"), (4, "one step worse"), (5, "80% left"), (6, "is lost")]
)
def test_gt25_severity(campaign, severity, news):
    game = campaign(begun=False, tables={})
    request(game)
    game.resolve({"hours": 1}, dice=[98, severity, 97])
    assert news in latest(game, "Blue")
    assert ("scrubbed" in latest(game, "Blue")) is (severity == 6)
    assert "failure" not in latest(game, "Red")


def test_gt26_only_a_prowler_in_range_rolls(campaign):
    game = campaign(["Prowler, side Blue, station 0N 10E", "Prowler, side Red, station 0N 11E"])
    game.event("launch", {"place": "0, 0", "missiles": 2}, dice=[95, 96])
    assert "1 missile from 0.000N 0.000E" in latest(game, "Blue")
    assert "missile" not in latest(game, "Red")


def test_gt27_film_runs_out(campaign):
    fleet = [f"{name}, side Blue, orbit 1, elevation 1" for name in ("Yantar", "Orlets")]
    game = campaign(fleet, tables=SOUND | {"satellites": {"Orlets": {"capsules": 1}}})
    request(game, using="Orlets")
    request(game, using="Orlets")
    news = said(game.resolve({"days": 70}))
    assert "1 Jan 10:30: Orlets has used its last capsule" in news
    assert "Mission 2 is scrubbed" in news
    assert "1 Mar 00:00: Yantar has reached the end of its life" in news


def test_gt15_the_enemy_cannot_tell_that_the_capsules_are_used(campaign):
    fleet = ["Orlets, side Blue, orbit 1, elevation 1, expires 2000-01-09", FLEET[1]]
    tables = SOUND | {"satellites": {"Orlets": {"capsules": 1}}}
    game = campaign(fleet, sides=["Blue", "Red, intelligence"], tables=tables)
    request(game)
    assert "last capsule" in said(game.resolve({"days": 1}))
    assert "Blue Orlets" in looked(game, "passes", "Red", place="0, 0")
    game.resolve({"days": 7})
    assert "Blue Orlets" not in looked(game, "passes", "Red", place="0, 0")


def test_gt28_forecasts(campaign):
    game = campaign(
        begun=False, sides=["Blue, weather satellite", "Red"], areas=["Sea, position 0N 0E, radius 9, weather clear"]
    )
    game.event("weather", {"weather": "overcast", "area": "Sea", "starting": "2 Jan 2000"})
    game.resolve({"days": 2}, dice=[1, 1, 5, 4, 6, 1])
    skies = [re.findall(r"tomorrow: Sea ([a-z ]+)", latest(game, side)) for side in ("Blue", "Red")]
    assert skies == [["overcast", "mostly cloudy", "overcast"], ["mostly cloudy"]]


def test_gt29_preparation_stock_and_who_may_have_them(campaign):
    game = campaign(uavs=["Global Hawk, side Blue, base 0N 0E, count 1"])
    flight = {"target": "0, 0", "using": "Global Hawk", "sensor": "radar"}
    game.event("request", flight, side="Blue", dice=[2])
    assert "Expect it 6 Jan 10:00 to 12 Jan 16:00" in latest(game, "Blue")
    with pytest.raises(Refusal, match="no aircraft free"):
        request(game, **flight)
    assert game.resolve(EXACT).status.time == "7 Jan 2000 04:00 UTC"
    with pytest.raises(Refusal, match="Only one team"):
        game.amend({"uavs": ["Predator, side Red, base 0N 0E"]}, reason="test")
    stocks = state(campaign(["KH-12, side BLUFOR, orbit 1, elevation 1"]))["uavs"].values()
    assert sorted((each["type"], each["count"]) for each in stocks) == [
        ("Global Hawk", 1),
        ("Global Hawk", 2),
        ("Predator", 4),
        ("Predator", 4),
    ]


def test_the_umpire_changes_any_step_or_word_and_sees_what_the_team_gets(campaign):
    game = campaign(objects=[*WORLD, "class port, position 0.02N 0E", "class troops, position 0.03N 0E"])
    request(game)
    game.resolve(EXACT, dice=[1, 6])
    game.event("assess", {"mission": "Blue 1", "sightings": 60, "hours": 1})
    game.event("word", {"mission": "Blue 1", "item": 2, "text": "Two big ships"})
    game.event("word", {"mission": "Blue 1", "item": 1, "strike": True})
    game.event("word", {"mission": "Blue 1", "text": "A wreck", "position": "0.04N 0E"})
    promised = game.look("draft", {"mission": "Blue 1"}).aids[-3:]
    assert game.resolve(EXACT).status.time == "1 Jan 2000 11:30 UTC"
    assert game.report("Blue").blocks[1:4] == promised
    assert promised[2].rows[1:] == (
        ("1", "1", "0.040N 0.000E", "A wreck"),
        ("2", "2", "0.010N 0.010E", "Two big ships"),
    )
    assert "ship'" not in str(game.look("picture", side="Blue").as_json())  # the true class goes with the true words
    assert verify(game.path).verdict == "consistent"


def test_a_report_with_a_false_entry_and_omissions_is_that_of_a_world_where_it_is_true(campaign):
    fogged = campaign(
        objects=["class port, count 1, position 0N 0E", "class troops, position 0N 0E"], weather="partly cloudy"
    )
    honest = campaign(objects=["class port, count 2, position 0N 0E"], weather="partly cloudy")
    for game, dice in ((fogged, [1, 1, 1, 1, 1]), (honest, [1, 6])):
        request(game)
        game.resolve({"days": 1}, dice=dice)
    assert "2 x port" in latest(honest, "Blue")
    assert fogged.reports("Blue") == honest.reports("Blue")


def test_twins_that_differ_in_unseen_objects_and_all_the_enemys_orders(campaign):
    world = ["class radar site, position 0N 0E, bands radar", *WORLD]
    more = {"satellites": [*FLEET, "Mercury, side Blue, station 0N 0E"], "sides": ["Blue, intelligence", "Red"]}
    unseen = ["class bunker, side Zanzibar, position 0N 0E, traits deep", "class port, position 9N 9E"]
    first, twin = campaign(objects=world, **more), campaign(objects=[*unseen, *world], **more)
    request(twin, "0, 7.5", side="Red", urgent=True)
    twin.event("authorise", {"mission": 1}, side="Red")
    twin.event("posture", {"defcon": 1}, side="Red")
    given = []
    for game in (first, twin):
        request(game, using="Mercury", bands="radar")
        request(game)
        game.resolve({"days": 6})
        maps = [game.look("map", fields, side="Blue").picture() for fields in ({}, {"centre": "0, 0"})]
        given.append([*map(report_text, game.reports("Blue")), *maps, looked(game, "picture", "Blue")])
    assert given[0] == given[1]
    assert "Radar site, emitting radar" in str(given[0])


@pytest.mark.parametrize(
    ("name", "fields"), [("world", {"objects": WORLD}), ("assess", {"mission": 1}), ("launch", {"place": "0, 0"})]
)
def test_a_team_cannot_enter_the_umpires_events(campaign, name, fields):
    with pytest.raises(Refusal, match="Only the referee can enter that"):
        campaign().event(name, fields, side="Blue")


def test_a_map_has_a_text_form_with_only_what_its_reader_knows(campaign):
    game = campaign()
    request(game)
    assert looked(game, "map", "Blue").endswith("Satellites: KH-12. - Mission 1: target at 0.000N 0.000E.")
    assert looked(game, "map", "Red").endswith("Satellites: Arkon.")
    assert looked(game, "map").endswith("Blue 1: target at 0.000N 0.000E. - True object at 0.010N 0.010E: Secret name.")
    game.resolve({"days": 3})
    assert looked(game, "map", "Blue").endswith("2 x Red cruiser (large ship), as Blue saw it 2 days ago.")


@pytest.mark.parametrize(("target", "there"), [("52N 179.9E", "52N 179.9W"), ("89.9N 0E", "89.9N 180E")])
def test_an_area_runs_over_the_date_line_and_the_pole(campaign, target, there):
    game = campaign(["Lacrosse, side Blue, orbit 2, elevation 3"], [f"class port, position {there}"])
    request(game, target, radius=15)
    game.resolve({"days": 4})
    assert "1 x port" in looked(game, "picture", "Blue", near=target, radius=15)
    drawn = game.look("map", {"centre": target, "radius": 32}, side="Blue").picture()
    (symbol,) = ElementTree.fromstring(drawn).iterfind(".//{*}g[@transform]")
    x, y = map(float, re.findall(r"[\d.]+", symbol.get("transform")))
    assert (x, y) == pytest.approx((565, 320) if "52" in target else (480, 182), abs=1)  # 10 pixels a mile


def test_a_footprint_holds_the_pole_and_both_sides_of_the_date_line():
    def circle(centre, radius):
        return [moved(centre, heading, radius) for heading in range(1, 360, 2)]

    assert len(list(World().rings(circle(Point(0, 179.9), 500)))) == 2
    assert all(min(y for _, y in ring) == 0 for ring in World().rings(circle(Point(88, 20), 500)))
    # A region on the far side of the globe leaves the page bare: the page, less a hole that is as large.
    (ring,) = CloseUp(Point(0, 0), 500).rings(circle(Point(0, 180), 1000))
    assert abs(area(ring)) < 1


def test_importing_again_and_seeing_again_replace_the_old(campaign, tmp_path):
    game, sheet = campaign(), tmp_path / "world.csv"
    request(game)
    game.resolve({"days": 2})
    sheet.write_text("Name;Class;Count;Lat;Lon\nSecret name;large ships;3;0,012;0,01\n", encoding="utf-8")
    assert "0 new, 1 changed, 0 gone" in said(game.event("world", sheet))
    request(game)
    game.resolve({"days": 2})
    assert "1 sighting Contact Position Age Sighting" in looked(game, "picture", "Blue")
    assert "3 x large ship" in looked(game, "picture", "Blue")


def test_a_sheet_in_an_umpires_own_words(campaign, tmp_path, whitecell):
    game, sheet = campaign(), tmp_path / "world.csv"
    sheet.write_text("Class,Lat,Long\nFixed-wing aircraft,1,2\nSAM site,3,4\n", encoding="utf-8")
    game.event("world", sheet)
    things = peek(game, lambda sitting: list(sitting.state.objects.whole().values()))
    assert sorted((each.kind, each.point) for each in things) == [("aircraft", (1, 2)), ("missile site", (3, 4))]
    assert re.search(r"^ +class +its row", whitecell("thunder mission --help").out, re.MULTILINE)


def test_a_towns_weather_can_be_changed_again_by_its_name(campaign):
    game = campaign()
    game.event("weather", {"weather": "overcast", "area": "Murmansk", "radius": 50})
    assert "Murmansk, Russia is hazy" in said(game.event("weather", {"weather": "hazy", "area": "Murmansk"}))
    with pytest.raises(Refusal, match="radius of 50 miles"):
        game.event("weather", {"weather": "clear", "area": "Murmansk", "radius": 90})


def test_an_advance_of_nothing_leaves_the_clock_alone(campaign):
    assert campaign().resolve({"days": 0}).status.time == "1 Jan 2000 01:00 UTC"


def test_an_override_reaches_an_object(campaign):
    game = campaign()
    game.override_state({"Secret name.count": 7}, reason="reinforced")
    request(game)
    game.resolve({"days": 2})
    assert "7 x Red cruiser" in latest(game, "Blue")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"days": 3654}, "10 years"),
        ({"to": "01/02/2000"}, "could be 2 January 2000 or 1 February 2000"),
        ({"to": "1999-01-01"}, "already"),
    ],
)
def test_an_advance_that_is_refused(campaign, step, cause):
    with pytest.raises(Refusal, match=cause):
        campaign().resolve(step)


def test_the_kept_half_done_game_goes_on(tmp_path):
    game = SavedGame(shutil.copy(Path(__file__).parents[2] / "formats" / "1" / "thunder.whitecell", tmp_path))
    assert game.status().wanted.text == "Blue 2, accuracy (d6)"
    game.resolve(dice=[6])
    game.resolve()
    assert "2 x Red cruiser" in latest(game, "Blue")
