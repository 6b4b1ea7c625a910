"""Which fields each form has in view, and what they are called."""

from collections.abc import Iterable
from dataclasses import replace

from whitecell.engine.screens import Hints, shortest_names
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play import Play
from whitecell.games.t2k.play.duties import open_to
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.rules.catalogue import RATINGS, craft_of
from whitecell.games.t2k.rules.ir_stealth import ir_rating
from whitecell.games.t2k.rules.jamming import eccm_of
from whitecell.games.t2k.screens.units import DUTIES

_FIRST = {
    "detect": ("sensor", "target", "asset", "aspect", "stealth", "ecm", "ir_stealth", "eccm", "flares"),
    "guide": ("seeker", "target", "asset", "aspect", "stealth", "ecm", "ir_stealth", "eccm", "flares", "chaff"),
    "engage": ("seeker", "target", "turns", "aspect", "asset", "crew_asset", "stealth", "ecm", "ir_stealth", "eccm"),
    "break-lock": ("target", "asset", "skill", "stealth", "ecm", "seeker"),
    "observe": ("sensor", "asset", "dropped_from", "airborne"),
    "jam": ("platform", "asset", "skill", "ecm"),
    "counter-jam": ("platform", "asset", "skill", "eccm"),
    "jam-radio": ("platform", "asset", "skill", "ecm"),
    "elint": ("task", "elint", "asset", "skill", "ecm", "eccm"),
    "computer": ("job", "elint", "minutes", "expert"),
    "listen": ("hours", "elint", "asset", "expert", "code", "keep_up"),
    "signature": ("target", "asset", "stealth", "ir_stealth", "ecm"),
}
_JAMMERS = ("jam", "jam-radio")  # the questions in which the roller's own platform gives the ECM
_LABELS = {
    **RATINGS,
    "flir": "FLIR",
    "ir": "IR",
    "jam_gps": "jam GPS",
    "jam_uav": "jam a UAV",
    "take_uav": "take over a UAV",
    "uav": "UAV",
    "crew_asset": "Target's asset",
    "crew_skill": "Target's skill",
    "turns": "Turns in flight",
    "rating": "Heat sensor rating",
    "dropped_from": "Height of the flares",
    "expert": "Expert's asset",
    "x": "Km east",
    "y": "Km north",
    "until_news": "Stop at a party's news",
    "until_news_of": "Stop only at the news of",
    "until_any_news": "Stop at any news",
    "openly": "Let the others see the stop",
}
_USUAL = Hints(labels=_LABELS, starts=dict.fromkeys(("asset", "crew_asset", "missile_asset"), 10), digits=["expert"])


def for_question(question: str, rules: Rules) -> Hints:
    if question in _JAMMERS:
        catalogues = {"platform": _listed(RATINGS, rules)}
    else:
        catalogues = {
            "target": _listed(("stealth", "ir_stealth", "ecm"), rules),
            "platform": _listed(("eccm", "elint"), rules),
        }
    return replace(
        _USUAL,
        first=_FIRST.get(question, ()),
        choices={picker: list(platforms) for picker, platforms in catalogues.items()},
        catalogues=catalogues,
        starts={**_USUAL.starts, "minutes": 10, "elint": 3 if question in ("computer", "listen") else 1},
    )


def for_forces(rules: Rules) -> Hints:
    platforms = _listed(RATINGS, rules)
    return replace(
        _USUAL,
        first=["units"],
        in_rows=("side", "platform", "kind", "asset", "sensors", "missiles"),
        choices={"platform": list(platforms)},
        catalogues={"platform": platforms},
        labels=_LABELS | DUTIES,
    )


def for_play(form: str, view: View, rules: Rules) -> Hints:
    living = [unit for unit in view.own if not unit.lost]
    if form == "amend":
        return replace(for_forces(rules), suggestions={"side": view.truth.parties if view.truth else ()})
    if form.startswith("orders"):
        rows = {unit.name: ["search", *open_to(unit, rules)] for unit in living}
        return replace(_USUAL, rows=rows, labels=_LABELS | DUTIES)
    if form == "resolve":
        unwanted = ["until_any_news", "until_news_of", "openly"] if view.pieces else []
        return replace(_USUAL, choices={"until_news_of": view.truth.parties if view.truth else ()}, unwanted=unwanted)
    if view.pieces and form in Play.table_events:
        living = [unit for unit in view.pieces if not unit.lost]
    names = shortest_names({unit.id: unit.name for unit in living})
    contacts = list(dict.fromkeys(contact.name for contact in view.contacts))
    choices = dict.fromkeys(("unit", "target", "to", "friends"), names) | {"contact": contacts}
    labels = {"turns": "Turns for a missile to reach it"} if form == "range" else {}
    return replace(_USUAL, choices=choices, labels=_LABELS | DUTIES | labels)


def _listed(ratings: Iterable[str], rules: Rules) -> dict[str, dict[str, int]]:
    """These ratings of each platform, as a ruling takes them."""
    listed = {}
    for name in sorted(rules.tables.platforms, key=str.casefold):
        craft, _ = craft_of(name, {}, (), rules, ())
        figures = dict(craft) | {"ir_stealth": ir_rating(craft, rules), "eccm": eccm_of(craft, rules)}
        listed[name] = {rating: figures[rating] or 0 for rating in ratings}
    return listed
