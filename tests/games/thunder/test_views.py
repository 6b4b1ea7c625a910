"""What a view holds and leaves out. No game is saved, so that these are quick."""

import pytest

from whitecell import Refusal
from whitecell.games.thunder import GAME
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.running_picture import filed
from whitecell.games.thunder.play.scenario import Scenario, begin
from whitecell.games.thunder.play.state import Mission, Task, Told, Zone
from whitecell.games.thunder.play.view import known_now, view_of
from whitecell.games.thunder.rules.contacts import Searched
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.mission import Findings
from whitecell.games.thunder.rules.report_entries import Entry
from whitecell.umpire.house_rules import shipped_setup

RULES = shipped_setup(GAME)
HERE = Zone(name="Here", point=Point(0, 0), radius=5)
FLEETS = {"Blue": ["KH-12"], "Red": ["Orlets", "Arkon", "KH-13"]}
SCENARIO = {
    "game": "thunder",
    "sides": [{"name": "Blue", "intelligence": True}, {"name": "Red"}],
    "areas": [
        {"name": "Bay", "position": "0N 0E", "radius": 9},
        {"name": "Lair", "position": "1N 0E", "radius": 9, "secret": True},
    ],
    "satellites": [
        {"name": name, "side": side, "orbit": "1", "elevation": 1} for side, names in FLEETS.items() for name in names
    ],
    "uavs": [{"name": "Pioneer", "side": "Red"}],
}
START = begin(Scenario.model_validate(SCENARIO), RULES).state


@pytest.fixture
def game():
    return Campaign(START, RULES)


def view(game, side):
    return view_of(game.state, side, RULES)


def mission(game, number, side="Blue", **fields):
    task = Task(craft="KH-12", type="KH-12", at=START.now + 600, move=fields.pop("move", None))
    usual = {"target": HERE, "objectives": ("ships",), "tasks": (task,)}
    return game.keep(Mission(side=side, number=number, title="A look", **usual | fields))


def report(game, source, minute, *points):
    entries = tuple(Entry(point=Point(*each), text="1 x port", kind="port", seen=minute) for each in points)
    searched = Searched(centre=Point(0, 0), radius=5, minute=minute, sought=("port",))
    words = {"title": "", "place": "", "conditions": (), "open_conditions": (), "if_empty": ""}
    game.state, _ = filed(game.state, "Blue", Told(source=source, searched=searched, entries=entries, **words), RULES)


def test_only_the_umpire_has_the_truth_and_the_secret_areas(game):
    game.keep(game.state.teams["Blue"], places=(HERE,))
    blue, red, umpire = (view(game, side) for side in ("Blue", "Red", None))
    assert (blue.truth, umpire.truth) == (None, game.state)
    assert [list(each.places) for each in (blue, red, umpire)] == [["Here", "Bay"], ["Bay"], ["Bay", "Lair"]]
    assert [[uav.name for uav in each.uavs] for each in (blue, red)] == [[], ["Pioneer"]]
    assert umpire.locate("Lair", ()).point == (1, 0)
    with pytest.raises(Refusal):
        blue.locate("Lair", ())
    with pytest.raises(Refusal, match=r"which team this is for\. It could be Blue or Red"):
        umpire.team_named("")
    with pytest.raises(Refusal, match="your team"):
        blue.team_named("Red")


def test_a_namesake_is_chosen_only_by_the_teams_own_targets(game):
    mission(game, 1, target=Zone(name="Beirut", point=Point(33.9, 35.5), radius=5))
    assert view(game, "Blue").locate("Tripoli", ()).name == "Tripoli, Lebanon"
    with pytest.raises(Refusal, match="could be"):
        view(game, "Red").locate("Tripoli", ())


def test_a_team_that_has_had_no_news_stays_at_its_own_time(game):
    game.set(lagging={"Blue": known_now(START, "Blue", RULES)}, now=START.now + 360)
    assert [view(game, side).now - START.now for side in ("Blue", "Red", None)] == [0, 360, 360]


def test_intelligence_shows_foreign_satellites_on_their_last_known_paths(game):
    arkon = game.state.satellites["Red/Arkon"]
    game.keep(arkon, known=arkon.orbit, orbit=changed(arkon.orbit, level=3))
    assert [(each.name, each.orbit.level) for each in view(game, "Blue").foreign] == [
        ("Red Arkon", 1),
        ("Red Orlets", 1),
    ]
    assert view(game, "Red").foreign == view(game, None).foreign == ()


@pytest.mark.parametrize(
    ("gone", "capsules", "life", "listed"),
    [("spent", 0, 1, True), ("spent", 0, 0, False), ("spent", 1, 1, False), ("lost", 0, 1, False)],
)
def test_no_one_else_can_tell_that_a_satellite_is_out_of_capsules(game, gone, capsules, life, listed):
    game.keep(game.state.satellites["Red/Orlets"], gone=gone, capsules=capsules, expires=START.now + life)
    assert ("Red Orlets" in [each.name for each in view(game, "Blue").foreign]) == listed


def test_a_missions_status_follows_its_progress_and_the_urgent_queue(game):
    def statuses():
        return [each.status for each in view(game, "Blue").dockets]

    mission(game, 1)
    mission(
        game, 2, findings=Findings(hours=6, sightings_percent=100, metres=1, accuracy_percent=100, working=(), rows=())
    )
    mission(game, 3, target=None, objectives=(), tasks=(), hours=24)
    mission(game, 4, urgent=True, place=1, move=changed(game.state.satellites["Blue/KH-12"].orbit, level=2))
    assert statuses() == ["collecting", "in analysis", "in hand", "awaits authorisation"]
    first, *_, waiting = view(game, "Blue").dockets
    assert (first.target, first.plan, waiting.plan) == (HERE, 0, 1)
    assert "raise KH-12 to E2 (fuel 100% to 90%)" in waiting.asks
    assert waiting.effects.startswith("coarsens mission 1 from 0.15 m to 0.3 m")
    mission(game, 5, urgent=True, place=2)
    mission(game, 6, urgent=True, place=3)
    assert statuses() == [*["on hold"] * 3, "awaits authorisation", "urgent, collecting", "urgent, queued"]
    assert view(game, "Red").dockets == ()


def test_contacts_come_newest_first_and_then_from_the_north(game):
    report(game, "First", 10, (0, 0), (3, 0))
    report(game, "Second", 20, (-1, 0))
    report(game, "Third", 30)
    blue = view(game, "Blue")
    assert [each.number for each in blue.sightings("Blue", None)] == [3, 2, 1]
    assert [each.number for each in blue.sightings("Blue", HERE)] == [1]
    assert [each.source for each in blue.history("Blue", 3)] == ["Second"]
    assert [each.source for each in blue.reports("Blue", 2)] == ["Third", "Second"]
    with pytest.raises(Refusal, match="Its contacts run to 3"):
        blue.locate("contact 4", ())
    with pytest.raises(Refusal, match="It has none"):
        view(game, "Red").locate("contact 1", ())


def test_a_secret_island_is_on_the_umpires_map_alone():
    def island(name, north, **more):
        coast = [f"{north}N 0E", f"{north}.1N 0E", f"{north}N 0.1E"]
        return {"name": name, "position": coast[0], "radius": 9, "coast": coast, **more}

    areas = [island("Bay", 0), island("Lair", 1, secret=True)]
    state = begin(Scenario.model_validate(SCENARIO | {"areas": areas}), RULES).state
    assert [[coast[0].lat for coast in view_of(state, side, RULES).islands] for side in ("Blue", None)] == [[0], [0, 1]]
