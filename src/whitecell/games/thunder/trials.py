"""Random campaigns and their twins, for the suite that tests every game."""

from random import Random

from whitecell.engine.play import Request
from whitecell.engine.trials import Input, Trials
from whitecell.games.thunder.options import Failures, Rules
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.sky import Weather

_SIDES = ("Blue", "Red")
_PLACES = ("Gulf", "0, 7.5", "52, 179.9")
_QUESTIONS: dict[str, list[Input]] = {
    "mission": [
        {"satellites": ["Lacrosse, elevation 2"]},
        {"uav": "Outrider", "hours": 2, "rush": True, "objects": ["class vehicle, count 4", "class troops"]},
    ],
    "cover": [{"satellite": "8X", "elevation": 3, "orbit": 2, "target": "26N 56E"}],
    "time": [{"tasks": ["Yantar, wide", "Mercury, bands 2"], "wartime": True}],
    "resolution": [{"satellite": "KH-13", "elevation": 2, "weather": "hazy", "urban": True, "rush": True}],
    "accuracy": [{"satellites": ["KH-12", "Lacrosse"]}],
    "uav": [{"uav": "Pioneer", "sensor": "ir", "hours": 1, "light": "dawn"}],
    "failures": [{"satellites": ["US-A"]}],
    "launch": [{"watchers": 1}],
    "best-tasking": [{"satellites": ["KH-12, orbit 1, elevation 3"], "now": "2000-03-06", "target": "26N 56E"}],
}
_SHARE_IN_CRISIS = 0.15
_CRISIS: Input = {
    "side": "Blue",
    "earliest": 60,
    "latest": 62,
    "picture_miles": 100,
    "briefing": [{"heading": "The crisis", "text": "Red may raid the Gulf."}],
    "places": [{"name": "Gulf"}],
    "plans": [{"what": "raid", "objects": ["Raider, class small ship, position Gulf"]}, {"what": "bluff"}],
}
_LOOKS: dict[str, list[Input]] = {
    "options": [{"target": "0, 7.5"}],
    "best-tasking": [{"target": "0, 7.5", "objectives": "ships"}],
    "passes": [{"place": "Gulf"}],
    "picture": [{}],
    "map": [{"satellites": "none"}],
    "contact": [{"number": 1}],
    "briefing": [{}],
    "objects": [{}],
    "draft": [{"mission": "Red 1"}],
}


def _objects(random: Random) -> list[Input]:
    return [
        {
            "name": f"{kind} {number}",
            "side": random.choice(_SIDES),
            "formation": f"Force {number}",
            "class": kind,
            "count": random.randint(1, 9),
            "position": place,
            "traits": random.choice(["hot", "decoy", "emitting radar"]),
        }
        for number, place in enumerate(_PLACES)
        for kind in ("large ship", "aircraft", "vehicle")
    ]


def _scenario(random: Random) -> Input:
    satellites = [
        {"name": name, "side": side, "orbit": random.randint(1, 2), "elevation": random.randint(1, 3)}
        for side in _SIDES
        for name in (random.choice(["KH-12", "Orlets"]), "Lacrosse")
    ]
    return {
        "game": "thunder",
        "options": {"failures": random.choice(list(Failures))},
        "sides": [{"name": side, "intelligence": True, "watch": ["Gulf"]} for side in _SIDES],
        "areas": [{"name": "Gulf", "position": "26N 56E", "radius": 40, "weather": "hazy", "changeable": True}],
        "satellites": [*satellites, *({"name": "Prowler", "side": side, "station": "Gulf"} for side in _SIDES)],
        "uavs": [{"name": "Outrider", "side": side} for side in _SIDES],
        "objects": _objects(random),
    } | ({"crisis": _CRISIS} if random.random() < _SHARE_IN_CRISIS else {})


def _orders(view: View, request: Request, rules: Rules, random: Random) -> Input:
    return {"authorise": random.random() < 0.7}


def _event(view: View, random: Random) -> tuple[str, Input]:
    """The events that are seldom possible are likely whenever they are."""
    return random.choice(_teams_events(view, random) if view.side else _umpires_events(view, random))


def _teams_events(view: View, random: Random) -> list[tuple[str, Input]]:
    using = random.choice([[], ["photo"], ["photo", "radar", "signals"], ["Outrider"]])
    request = {"target": random.choice(_PLACES), "using": using, "bands": ["radar"] if "signals" in using else []}
    between_tracks = {"target": f"0, {7.5 + 15 * random.randint(-9, 9)}", "using": ["photo"], "urgent": True}
    events: list[tuple[str, Input]] = [
        *[("request", request | {"urgent": random.random() < 0.3})] * 6,
        ("manoeuvre", {"satellite": "Lacrosse", "over": random.choice(_PLACES)}),
        ("manoeuvre", {"satellite": "Lacrosse", "elevation": random.randint(1, 5), "slow": random.random() < 0.5}),
        ("launch-satellite", {"type": "Yantar", "over": random.choice(_PLACES), "elevation": 2}),
        ("posture", {"defcon": random.randint(2, 3)}),
        *[("request", between_tracks)] * 6,
        ("request", request | {"every": "day"}),
        ("request", {"target": "contact 1"}),
        ("name-place", {"name": "Box", "place": "9 nm N of Gulf"}),
        ("work", {"what": "Translation", "days": 1}),
    ]
    if view.crisis and not view.crisis.verdict:
        events += [("warn", {"what": "raid", "day": 61})] * 6
    if view.dockets:
        mission = {"mission": random.choice(view.dockets).number}
        events += [("urgent", mission), ("cancel", mission)] * 2
    if view.side and (count := view.teams[view.side].missions) and view.teams[view.side].reports:
        ally = next(each for each in _SIDES if each != view.side)
        done = [number for number in range(1, count + 1) if all(each.number != number for each in view.dockets)]
        events += [("share", {"mission": number, "to": ally}) for number in done[:2]] * 3
    for docket in (each for each in view.dockets if each.plan):
        events += [("authorise", {"mission": docket.number, "decline": random.random() < 0.3})] * 20
    return events


def _umpires_events(view: View, random: Random) -> list[tuple[str, Input]]:
    assert view.truth
    route = {"name": "Force 0", "to": [f"{random.randint(2, 9)} nm N of Gulf"], "knots": 3, "patrol": True}
    change = {
        "name": f"Force {random.randrange(3)}",
        "what": random.choice(["goes", "appears", "silent", "camouflaged"]),
    }
    events: list[tuple[str, Input]] = [
        ("weather", {"weather": random.choice(list(Weather)), "area": "Gulf"}),
        ("launch", {"place": "Gulf"}),
        ("put", {"objects": [f"Ghost ship, class large ship, position {random.choice(['Gulf', '0N 7.5E'])}"]}),
        ("world", {"objects": _objects(random)}),
        ("move", route),
        ("routes", {"routes": [route, {"name": "Force 1", "to": ["0N 7.45E"], "mph": 1}]}),
        ("import-map", {"objects": ["Pin, class port, position 26N 56.1E"], "routes": [route]}),
        ("change", change),
        ("changes", {"changes": [change]}),
        ("lie-low", {"name": f"Force {random.randrange(3)}"}),
        ("stage", {"stage": random.randint(1, 2)}),
        ("refit", {"craft": f"{random.choice(_SIDES)}/Outrider", "count": random.randint(1, 3)}),
    ]
    for team in view.teams.values():
        for booster in team.boosters[:1]:
            events += [
                ("allow-launch", {"satellite": f"{team.name}/{booster.name}", "refuse": random.random() < 0.3})
            ] * 6
        for number in team.urgent[-1:]:
            events += [("danger", {"mission": f"{team.name} {number}"})] * 2
    if drafted := sorted(key for key, each in view.truth.missions.items() if each.findings):
        mission = {"mission": random.choice(drafted)}
        events += [
            ("assess", mission | {"accuracy": 60}),
            ("word", mission | {"item": 1, "text": "a wreck"}),
            ("word", mission | {"text": "a tanker", "position": "Gulf"}),
            ("accept", mission),
            ("rush", mission | {"hours": 6}),
        ] * 3
    return events


def _twin_scenario(scenario: Input, side: str, word: str) -> Input:
    """The enemy has a stealth satellite that never works, a secret area, and objects that no sensor finds.

    Those have a formation, a route and a dated change, and every object has a note.
    """
    enemy = next(each for each in _SIDES if each != side)
    deep = {"class": "submarine", "traits": "deep", "formation": f"{word} pack"}
    hidden = [deep | {"name": f"{word} {number}", "position": place} for number, place in enumerate(_PLACES)]
    satellite = {
        "name": f"{word} 1",
        "type": "KH-13",
        "side": enemy,
        "orbit": 1,
        "elevation": 1,
        "expires": "1999-01-01",
    }
    return scenario | {
        "areas": [
            *scenario["areas"],
            {"name": word, "position": "6S 39E", "radius": 9, "changeable": True, "secret": True},
        ],
        "satellites": [satellite, *scenario["satellites"]],
        "objects": [each | {"notes": word} for each in (*scenario["objects"], *hidden)],
        "routes": [{"name": f"{word} pack", "to": ["26.1N 56.1E"], "knots": 2, "patrol": True}],
        "changes": [{"name": f"{word} 1", "what": "appears", "at": "2000-01-03"}],
    }


def _twin_orders(orders: Input, word: str) -> Input:
    return orders | {"note": word}


TRIALS = Trials(
    _QUESTIONS,
    _scenario,
    _orders,
    _event,
    _twin_scenario,
    _twin_orders,
    _LOOKS,
    lambda random: {"hours": random.randint(4, 40)},
)
