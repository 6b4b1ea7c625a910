"""Which fields each form shows first, and a player's words for them."""

from dataclasses import replace

from whitecell.engine.screens import Hints
from whitecell.games.sfb.play.allocations import own_units
from whitecell.games.sfb.play.view import View

_MOST_ROWS = 8
_LABELS = {
    "ecm": "ECM",
    "eccm": "ECCM",
    "terrain_ecm": "Terrain ECM",
    "ignores_ecm": "Ignores ECM",
    "last_hex": "Last hex of the map",
    "next_move": "Go to the next move",
    "end_turn": "End the turn",
    "no_lock": "No lock-on to",
    "self_guiding": "Self-guiding",
    "esg": "ESG",
    "lend_ew": "lend EW",
}
_OF_A_LINE = {
    "firer": "Firer's hex",
    "target": "Target's hex",
    "count": "Cloud hexes",
    "in_cloud": "Target in a cloud",
    "ecm": "Target's ECM",
    "eccm": "Firer's ECCM",
    "cloaked": "Target cloaked",
    "lock": "Lock-on",
    "attempt": "Roll to",
    "speed": "Target's speed",
    "sensor": "Sensor rating",
    "weapon": "Released weapon",
    "shade": "Show every shift",
}
_ACTIONS = {
    "action": "May I",
    "web": "lay or cast web",
    "esg": "use an ESG",
    "temporal_elevator": "use a temporal elevator",
    "transfer": "hand over a seeking weapon",
    "release": "release a seeking weapon",
    "fire_control": "keep fire control on",
    "eccm": "use ECCM",
    "base": "put a base there",
    "move_cloud": "move the cloud",
    "harm_cloud": "damage the cloud",
    "in_cloud": "Is any of them in a cloud?",
}
_FIRST = {
    "fire": ("range", "count", "ecm", "eccm", "lock", "cloaked", "in_cloud"),
    "lock": ("attempt", "speed", "range", "count", "ecm", "eccm"),
    "damage": ("weapons", "count", "in_cloud", "eccm"),
    "allowed": ("action", "in_cloud"),
    "pairs": ("units", "clouds"),
}
_OF_EVENTS = ("unit", "target", "to", "name", "speed", "self_guiding", "fighter", "ecm", "eccm", "cause", "lasts", "on")

FORCES = Hints(
    first=("units", "clouds"),
    in_rows=("name", "side", "hex", "speed", "centre", "radius", "hexes"),
    carried=["side"],
    digits=("firer", "target", "hex", "centre", "last_hex"),
    labels=_LABELS,
    starts={"speed": 12, "radius": 5},
)
ON_THE_MAP = replace(
    FORCES,
    first=("firer", "target", "ecm", "eccm", "lock", "cloaked", "clouds"),
    unwanted=("range", "count", "in_cloud"),
    labels=_LABELS | _OF_A_LINE,
)


def for_question(question: str) -> Hints:
    own = {"pairs": {}, "allowed": _ACTIONS}.get(question, _OF_A_LINE)
    return replace(FORCES, first=_FIRST[question], labels=_LABELS | own, starts={**FORCES.starts, "range": 5})


def in_play(form: str, view: View) -> Hints:
    units, plain = view.plot.units, Hints(labels=_LABELS, digits=["hex"])
    everyone = [unit.name for unit in units]
    own = [unit.name for unit in units if view.limited_to in (None, unit.side)]
    speeds = {"name": {unit.name: {"speed": unit.speed} for unit in units}}
    if form.startswith("orders"):
        allocating = own_units(view)
        most = max((unit.sensor for unit in allocating), default=0)
        notes = {unit.name: f"{unit.sensor} points to share" for unit in allocating}
        return replace(plain, rows={}, notes=notes, most={"ecm": most, "eccm": most}, catalogues=speeds)
    if form == "resolve" and len(units) <= _MOST_ROWS:
        return replace(
            plain,
            first=("moves", "impulse", "next_move", "end_turn"),
            rows=dict.fromkeys(everyone, ("hex", "speed")),
            all_rows=True,
            notes={unit.name: f"at {unit.hex}" for unit in units},
            starts={"impulse": view.plot.state.impulse + 1},
            catalogues=speeds,
        )
    if form in ("resolve", "move"):
        return replace(plain, choices={"name": own if form == "move" else everyone}, catalogues=speeds)
    if form.startswith("look"):
        choices = dict.fromkeys(("unit", "shade"), everyone)
        offered = dict.fromkeys(("firer", "target", "involved"), everyone)
        return replace(plain, labels=_LABELS | _ACTIONS, choices=choices, suggestions=offered)
    targets = [unit.name for unit in units if unit.side != view.limited_to]
    present = {"unit": {unit.name: {"ecm": unit.ecm, "eccm": unit.eccm} for unit in units}} if form == "ew" else {}
    return replace(
        plain,
        first=_OF_EVENTS,
        choices={"unit": own, "to": own, "target": targets},
        suggestions={"name": ("Drone", "Plasma") if form == "launch" else ("Shuttle", "Fighter")},
        starts={"speed": 20 if form == "launch" else 6},
        catalogues=present,
    )
