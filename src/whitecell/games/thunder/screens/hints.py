"""Which fields of each form are in view, in what words, and what can be picked for them."""

from dataclasses import replace

from whitecell.engine.screens import Hints
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.sensors import Trait

ON_A_MISSION_IN_HAND = ("authorise", "urgent", "cancel", "rush", "assess", "word", "accept")
OBJECTIVES = ("ships", "submarines", "aircraft", "air defence", "ground forces", "installations")
_AIM = ("target", "objectives", "within", "fuel", "weather")
_FIRST_IN_QUESTIONS = {
    "mission": ("satellites", "objects", "weather", "light"),
    "cover": ("satellite", "target", "orbit", "elevation"),
    "time": ("tasks", "objectives", "urgent"),
    "resolution": ("satellite", "elevation", "offset_miles", "weather"),
    "uav": ("uav", "hours", "sensor", "weather"),
    "best-tasking": ("satellites", "now", *_AIM),
}
_FIRST_IN_PLAY = {
    "request": ("target", "objectives", "using", "radius", "urgent"),
    "look options": ("target", "objectives"),
    "look best-tasking": _AIM,
    "assess": ("mission", "weather", "light", "hindrances"),
    "move": ("name", "to", "knots", "patrol"),
    "import-map": ("knots",),
    "resolve": ("days", "hours"),
}
_UNWANTED = ("crisis", "lie_low", "lat", "lon", "long", "latitude", "longitude", "track", "coast")
_PLACES = ("target", "place", "centre", "near", "over", "area", "war_zone", "position")
_IN_ROWS = (
    *(
        f"satellites.{field}"
        for field in ("satellite", "type", "side", "orbit", "elevation", "offset_miles", "station")
    ),
    *(f"objects.{field}" for field in ("name", "side", "class", "type", "count", "position")),
    *(f"uavs.{field}" for field in ("name", "side", "base")),
    *(f"areas.{field}" for field in ("name", "position", "radius")),
    *("sides.name", "sides.intelligence", "tasks.satellite", "tasks.scope", "tasks.bands"),
)
_LABELS = {
    "offset_miles": "Miles off its track",
    "distance_miles": "Miles from base",
    "radius": "Radius in miles",
    "objectives": "Look for",
    "tasks": "Satellites",
    "urban": "Near a city",
    "rush": "Rushed",
    "fatigued": "Tired analysts",
    "saved": "Hours saved",
    "watchers": "Prowlers watching",
    "within": "Hours you can wait",
    "now": "Date and time",
    "sides": "Teams",
    "uavs": "UAVs",
    "satellites.side": "Team",
    "uavs.side": "Team",
}


def _catalogued(rules: Rules) -> Hints:
    tables = rules.tables
    satellites, uavs = list(tables.satellites), list(tables.uavs)
    choices = {"satellite": satellites, "satellites.type": satellites, "uav": uavs, "uavs.type": uavs}
    choices |= {"class": list(tables.classes), "orbit": [str(each) for each in sorted(tables.orbits)]}
    return Hints(
        in_rows=_IN_ROWS,
        unwanted=_UNWANTED,
        labels=_LABELS,
        choices=choices,
        suggestions={"uavs.name": uavs, "objectives": OBJECTIVES, "traits": list(Trait), "bands": tables.bands.names},
        carried=("side",),
    )


def for_question(question: str, rules: Rules) -> Hints:
    hints = replace(_catalogued(rules), first=_FIRST_IN_QUESTIONS.get(question, ()))
    if question == "time":
        return replace(hints, labels=_LABELS | {"objectives": "Things looked for"})
    if question in ("accuracy", "failures"):
        places = {"satellites": 16 if question == "failures" else 6}
        return replace(hints, choices={"satellites": hints.choices["satellite"]}, places=places)
    unsaid = ("objects.name", "objects.position", "satellites.side")  # which one ruling can do without
    return replace(hints, in_rows=[each for each in _IN_ROWS if each not in unsaid])


def for_scenario(rules: Rules) -> Hints:
    notes = {
        "satellites": "Each team needs one. You can put forces on the map once the game has begun.",
        "start": "such as 6 March 2000",
    }
    return replace(_catalogued(rules), first=("start", "satellites"), notes=notes)


def for_play(form: str, view: View, rules: Rules) -> Hints:
    hints = _catalogued(rules)
    crafts = [each.name for each in (*view.satellites, *view.uavs)]
    missions = [str(each.number) if view.side else f"{each.side} {each.number}" for each in view.dockets]
    if form == "cancel":
        tasks = ((team.name, task.missions[0]) for team in view.teams.values() for task in team.standing)
        missions = list(dict.fromkeys([*missions, *(str(n) if view.side else f"{side} {n}" for side, n in tasks)]))
    offered = {field: list(view.places) for field in _PLACES}
    offered |= {"using": crafts, "satellite": crafts, "craft": crafts, "mission": missions, "side": list(view.sides)}
    choices = {field: values for field, values in hints.choices.items() if field != "satellite"}
    choices["team"] = list(view.teams)
    if form in ON_A_MISSION_IN_HAND and form != "word":
        choices["mission"] = missions
    if form == "launch-satellite":
        choices["type"] = list(rules.tables.satellites)
    if form == "share":
        choices["to"] = [side for side in view.sides if side != view.side]
    first, unwanted = list(_FIRST_IN_PLAY.get(form, ())), list(_UNWANTED)
    if view.side:
        unwanted.append("team")
    elif first and form != "move":
        first.append("team")
    return replace(hints, first=first, unwanted=unwanted, choices=choices, suggestions={**hints.suggestions, **offered})
