"""Global Thunder: the umpire's desk and a team's pages, with the map beside them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from whitecell.engine import screens
from whitecell.engine.play import AnySetup
from whitecell.engine.screens import Data, Hints, Pairs, Panel, Scene, Shown, SoloStart, Tab, Table
from whitecell.games.thunder.play.crisis.limits import free_satellites, open_brief
from whitecell.games.thunder.play.crisis.wording import briefing_of
from whitecell.games.thunder.play.view import AWAITS, View
from whitecell.games.thunder.screens import cards, crisis, crisis_review, hints, map_data, map_files
from whitecell.games.thunder.screens.desk import coming_of, drafts_of, unknown_places
from whitecell.games.thunder.screens.team import choices_for, latest_reports, still_current
from whitecell.names import listed

_WARNING = SoloStart(
    "warning",
    "Merrow",
    "Play Three weeks' warning",
    "You have three satellites, little fuel and three weeks. Is your neighbour planning an exercise, "
    "a blockade or a landing? Each game is dealt afresh, and takes about twenty minutes. "
    "The campaign is Whitecell's own, and not the supplement's.",
    showpiece=True,
)


class Screens(screens.Screens[View]):
    featured = ("mission", "cover", "best-tasking")
    repeats = False
    takes_orders = False
    seat_pages = (
        *("ground.json", "ground.json?hours=-30", "sky.json?hours=5", "spot?at=0.1N 0.1E", "found?words=e"),
        *("contact?number=1", "object?name=Zanzibar", "draft?mission=Blue 1"),
    )
    solo_starts = (
        _WARNING,
        SoloStart(
            "tanker-war",
            "Blue",
            "Watch the Gulf as Blue",
            "An open month with moving fleets and no score. End it when you like, and see what was really there.",
        ),
    )
    libraries: ClassVar = {name: partial(map_files.leaflet, name) for name in ("leaflet.js", "leaflet.css")}
    made_files: ClassVar = {
        "world.json": partial(map_files.basemap, close=False),
        "close.json": partial(map_files.basemap, close=True),
    }

    def question_hints(self, question: str, setup: AnySetup) -> Hints:
        return hints.for_question(question, setup)

    def scenario_hints(self, setup: AnySetup) -> Hints:
        return hints.for_scenario(setup)

    def play_hints(self, form: str, view: View, setup: AnySetup) -> Hints:
        return hints.for_play(form, view, setup)

    def events(self, names: Iterable[str], scene: Scene[View]) -> list[str]:
        view = scene.view
        missions = view.truth.missions.values() if view.truth else ()
        useful = dict.fromkeys(hints.ON_A_MISSION_IN_HAND, bool(view.dockets))
        useful |= dict.fromkeys(("assess", "word", "accept"), any(each.findings for each in missions))
        useful["word"] |= any(team.reports for team in view.teams.values())  # one of which may be held
        useful["authorise"] = any(each.status == AWAITS for each in view.dockets)
        useful["allow-launch"] = any(team.boosters for team in view.teams.values())
        useful["cancel"] = bool(view.dockets) or any(team.standing for team in view.teams.values())
        useful["share"] = len(view.sides) > 1 and any(team.reports for team in view.teams.values())
        useful["danger"] = any(team.urgent for team in view.teams.values())
        useful["warn"] = bool(view.crisis and not view.crisis.verdict)
        useful["posture"] = not open_brief(view)
        useful["launch-satellite"] = not (open_brief(view) or view.alone)
        return [name for name in names if useful.get(name, True)]

    def looks(self, names: Iterable[str], scene: Scene[View]) -> list[str]:
        return [name for name in names if name != "briefing" or scene.view.crisis]

    def todo(self, table: Table) -> str | None:
        if not isinstance(table, Scene):
            return None
        view: View = table.view
        if not view.truth:
            waiting = [each.number for each in view.dockets if each.plan]
            if waiting:
                return f"Decide on mission {waiting[0]}."
            if view.crisis:
                return _todo_in_a_crisis(view, table)
            return (
                "Tap the map to request a look, and then let time pass."
                if table.solo
                else "Tap the map to request a look."
            )
        if any(each.findings and not each.accepted for each in view.truth.missions.values()):
            return "Read the drafts before they go out."
        if not view.truth.population:
            return "Put things on the map, under World."
        if not (view.truth.days or view.dockets):
            return "Check the world, and then send each team its first mail."
        return "Take replies, advance, and send."

    def tabs(self, scene: Scene[View]) -> Sequence[Tab]:
        view, rules = scene.view, scene.setup
        if view.crisis and (scene.solo or not view.truth):
            return _tabs_of_a_crisis(scene)
        if not view.truth:
            decisions = sum(bool(each.plan) for each in view.dockets)
            return (
                Tab("reports", "Summary", Panel("summary", (scene.read(latest_reports), still_current)), decisions),
                Tab("map", "Map", Panel("atlas")),
                Tab("request", "Request", Panel("request", choices_for(view, rules))),
                Tab("missions", "Missions", Panel("missions")),
            )
        if scene.solo:  # the game has ended, and its player has the umpire's view
            return Tab("reports", "The end", Panel("ended_alone")), Tab("world", "The truth", Panel("world"))
        drafts, coming = drafts_of(scene), coming_of(view)
        launches = sum(len(team.boosters) for team in view.teams.values())
        return (
            Tab("inbox", "Inbox", Panel("inbox", unknown_places), launches),
            Tab("world", "World", Panel("world")),
            Tab("advance", "Advance", Panel("advance", coming), len(coming)),
            Tab("review", "Drafts", Panel("drafts", drafts), sum(not each.accepted for each in drafts)),
            Tab("send", "Send", Panel("send")),
        )

    def seat_page(self, name: str, values: Pairs, scene: Scene[View]) -> Shown | Data | None:
        asked = dict(values)
        if name == "ground.json":
            return Data(map_data.ground(scene, map_data.minute_asked(asked, scene.view)))
        if name == "sky.json":
            return Data(map_data.sky(scene.view, map_data.minute_asked(asked, scene.view), scene.setup))
        if name == "draft" and scene.view.truth:
            return Shown("draft", [each for each in drafts_of(scene) if each.mission == asked.get("mission")])
        return cards.card(name, asked, scene)


def _todo_in_a_crisis(view: View, table: Table) -> str:
    if not (brief := open_brief(view)):
        return "The crisis is over."
    today = f"Day {brief.day_at(view.now)} of {brief.latest}."
    if brief.day_at(view.now) + brief.turn_days >= brief.earliest:
        today += " The blow could fall this turn."
    if free := [each.name for each in free_satellites(view) if each.working(view.now)]:
        return f"{today} Choose a place for {listed(free)}."
    return f"{today} {'Go on to the next turn' if table.solo else 'Wait for the umpire'}, or give your warning."


def _tabs_of_a_crisis(scene: Scene[View]) -> Sequence[Tab]:
    view, rules = scene.view, scene.setup
    assert view.crisis
    if view.truth:
        return (
            Tab("reports", "Verdict", Panel("crisis/verdict", _WARNING)),
            Tab("hindsight", "Review", Panel("crisis/hindsight", scene.read(crisis_review.hindsight_of))),
            Tab("map", "Map", Panel("atlas", crisis_review.timeline_of(view))),
        )
    briefing = Tab("briefing", "Briefing", Panel("crisis/briefing", list(briefing_of(view.crisis.brief, rules))))
    if view.crisis.verdict:
        return Tab("reports", "Verdict", Panel("crisis/verdict")), briefing, Tab("map", "Map", Panel("atlas"))
    desk = scene.read(partial(crisis.desk_of, rules=rules))
    return (
        Tab("reports", "Desk", Panel("crisis/desk", desk), sum(bool(each.plan) for each in view.dockets)),
        briefing,
        Tab("map", "Map", Panel("atlas")),
        Tab("warn", "Warn", Panel("crisis/warn", desk)),
    )
