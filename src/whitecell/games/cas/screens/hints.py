"""Which fields each form shows first, and a player's words for them."""

from dataclasses import replace

from whitecell.engine.screens import Hints
from whitecell.games.cas.forces import Book
from whitecell.games.cas.play.state import Phase
from whitecell.games.cas.play.view import View, afloat
from whitecell.names import listed

RANKS = ("biggest", "lead", "nearest")
_KINDS = ("carrier", "battleship", "cruiser", "destroyer", "merchant", "tanker")
_GUNS = ("20mm", "20mm+40mm", "25mm", "37mm", "2-pounder")
_AA = ("area_aa", "light_aa", "light_guns")
_LABELS = {
    "aa": "AA",
    "supports": "Covers",
    "within": "Ships in range",
    "by": "Who picks",
    "x": "Miles east",
    "y": "Miles north",
    "book": "Read from my book",
    "own_dice": "I roll the other dice too",
    "values": "What hits are worth",
    "plane_value": "What a plane is worth",
    "away_from": "Take them from",
    "sighting": "Stop at the sighting",
}

FORCES = Hints(
    first=("ships", "flights", "book"),
    in_rows=("name", "kind", *_AA, "planes", "attack"),
    suggestions={"kind": _KINDS, "seen_as": _KINDS, "light_guns": _GUNS, "targets": (*_KINDS, *RANKS)},
    carried=["side"],
    labels=_LABELS,
    starts={"planes": 6, "percent": 25},
)


def for_question(question: str) -> Hints:
    """Advice works out the plot or the briefing, so it does not ask for that first."""
    in_rows = {
        "aa": ("name", "area_aa", "supports"),
        "strike": (*FORCES.in_rows, "supports", "targets", "tactic"),
        "best-plot": (*FORCES.in_rows, "targets"),
        "best-briefing": (*FORCES.in_rows, "supports"),
    }
    return replace(FORCES, first=("ships", "flights", "book", "values", "plane_value"), in_rows=in_rows[question])


def in_play(form: str, view: View) -> Hints:
    plain = Hints(labels=_LABELS, starts=FORCES.starts)
    own, flights = [ship.name for ship in afloat(view.own)], [flight.name for flight in view.flights]
    enemy = afloat(view.enemy)
    targets = [*dict.fromkeys(ship.kind for ship in enemy if ship.kind), *(ship.name for ship in enemy)]
    fleets = [each.ship.side for each in (*view.own, *view.enemy)]
    sides = list(dict.fromkeys([*fleets, *(flight.side for flight in view.flights)]))
    if form == "amend":
        return replace(FORCES, in_rows=(*FORCES.in_rows, "side"), choices={"side": sides})
    if form == "look best-plot":
        return replace(plain, in_rows=("targets", "tactic"), suggestions={"targets": own})
    if form == "look best-briefing":
        return replace(plain, in_rows=_AA, choices={"name": targets}, suggestions={"light_guns": _GUNS})
    if form.startswith("orders plot"):
        notes = {ship.name: f"Area AA {ship.area_aa}" for ship in afloat(view.own)}
        return replace(plain, choices={"supports": own}, places={"supports": view.may_cover}, rows={}, notes=notes)
    if form == "resolve":
        return replace(
            plain,
            choices={"book": ["all", "none", *Book]},
            widened=["book"],
            notes={"book": f"(now {'all' if set(view.book) == set(Book) else listed(view.book) or 'none'})"},
            unwanted=["own_dice"] if may_stop_at_sighting(view) else ["own_dice", "sighting"],
        )
    if form.startswith("orders"):
        flights = [flight.name for flight in view.hearing]
    ships = [ship.name for ship in view.ships]
    names = [*flights, *view.enemy_flights, *ships] if form == "move" else flights
    choices = {
        "ship": ships,
        "away_from": ships,
        "within": ships,
        "flight": flights,
        "name": names,
        "grounded": flights,
        "fleet": sides,
    }
    suggestions = {"targets": [*targets, *RANKS], "seen_as": [*_KINDS, "none"], "kind": _KINDS, "light_guns": _GUNS}
    present = {ship.name: {"area_aa": ship.area_aa, "light_aa": ship.light_aa} for ship in afloat(view.own)}
    return replace(
        plain, in_rows=("targets", "tactic"), choices=choices, suggestions=suggestions, catalogues={"ship": present}
    )


def may_stop_at_sighting(view: View) -> bool:
    return view.phase is Phase.PLOTTING and any(flight.radio for flight in view.ready)
