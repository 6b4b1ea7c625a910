"""Random battles and their twins, for the suite that tests every game."""

from random import Random

from whitecell.engine.play import Request
from whitecell.engine.trials import Input, Trials
from whitecell.games.cas.forces import Attack, By, Tactic
from whitecell.games.cas.options import Rules, TwoPounder
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.rules.area_defence import out_of_range

_SIDES = ("Japan", "US")
_LAST_WAVE = 99  # a flight that waits for it is never seen
_QUESTIONS: dict[str, list[Input]] = {
    "aa": [{"ships": ["Ajax, area aa 1.6, supports Ohio", "Ohio"]}],
    "best-plot": [{"ships": ["Ajax, area aa 4", "Ohio"], "flights": ["planes 2, dive, targets Ohio"]}],
    "best-briefing": [{"ships": ["Ohio, light aa 8"], "flights": ["planes 2, dive"], "plane_value": 1}],
    "strike": [
        {"ships": ["Ohio, light aa 8, light guns 2-pounder"], "flights": ["planes 1, dive"]},
        {"ships": ["Ohio, area aa 4", "Dorset"], "flights": ["planes 1, torpedo, early release"]},
    ],
}


def _scenario(random: Random) -> Input:
    ships: list[Input] = []
    flights: list[Input] = []
    for side in _SIDES:
        for number, kind in enumerate(["carrier", "cruiser", "destroyer"], 1):
            guns = {"light_aa": random.choice([0, 2, 4]), "light_guns": random.choice(["20mm", "40mm", "2pdr"])}
            ship = {"name": f"{side} {number}", "side": side, "kind": kind, "size": 4 - number}
            ships.append(ship | guns | {"area_aa": random.choice([0, 1.6, 4])})
        for number in (1, 2):
            flight = {"name": f"{side} air {number}", "side": side, "planes": random.randint(3, 5), "wave": number}
            flights.append(flight | {"attack": random.choice([Attack.DIVE, Attack.TORPEDO]), "radio": number == 1})
    options = {"two_pounder": random.choice(list(TwoPounder))}
    return {"game": "cas", "options": options, "ships": ships, "flights": flights, "visibility": "poor"}


def _orders(view: View, request: Request, rules: Rules, random: Random) -> Input:
    if request.kind == "plot":
        donor, other = random.sample(afloat(view.own), 2)
        return {"ships": [{"name": donor.name, "supports": [] if out_of_range(donor, other, rules) else [other.name]}]}
    flight = random.choice([each for each in view.ready if each.radio or request.kind == "brief"])
    detached = {"name": flight.name, "planes": 1, "targets": "biggest", "tactic": random.choice(list(Tactic))}
    targets = random.choice([[], ["carrier"], ["cruiser", "destroyer"], ["Zanzi"]])
    return {"targets": targets, "by": random.choice(list(By)), "flights": [detached]}


def _event(view: View, random: Random) -> tuple[str, Input] | None:
    if view.side:
        return None
    ship, side = random.choice(view.own).ship.name, random.choice(_SIDES)
    events: list[tuple[str, Input]] = [
        ("target", {"flight": random.choice(view.flights).name, "ship": ship}),
        ("sink", {"ship": f"{side} 3"}),
        ("damage", {"ship": ship, "area_aa": 1}),
        ("knock-out", {"ship": ship, "percent": 25}),
        ("mark", {"ship": ship, "seen_as": "carrier", "unseen": random.random() < 0.3}),
        ("reveal", {"fleet": side, "kind": "destroyer"}),  # which leaves a twin's carrier unseen
        ("tape", {"ship": f"{side} 3", "within": [f"{side} 1"]}),
        ("move", {"name": ship, "x": random.randint(0, 2), "y": random.randint(0, 2)}),
    ]
    return random.choice(events)


def _twin_scenario(scenario: Input, side: str, word: str) -> Input:
    """The enemy has one more ship, unseen and first in the list, and a flight in reserve."""
    enemy = next(each for each in _SIDES if each != side)
    ship = {"name": word, "side": enemy, "kind": "carrier", "size": 9, "unseen": True}
    flight = {"name": word, "side": enemy, "planes": 9, "attack": Attack.DIVE, "wave": _LAST_WAVE}
    return scenario | {"ships": [ship, *scenario["ships"]], "flights": [*scenario["flights"], flight]}


def _twin_orders(orders: Input, word: str) -> Input:
    """That ship, which has no AA, gives cover. Or a briefing adds a target that fits nothing in sight."""
    if "ships" in orders:
        side = orders["ships"][0]["name"].split()[0]
        return {"ships": [{"name": word, "supports": f"{side} 1"}, *orders["ships"]]}
    return orders | {"flights": [order | {"targets": [order["targets"], word]} for order in orders["flights"]]}


TRIALS = Trials(
    _QUESTIONS,
    _scenario,
    _orders,
    _event,
    _twin_scenario,
    _twin_orders,
    looks={
        "formation": [{}],
        "odds": [{}],
        "best-plot": [{"flights": ["planes 2, dive"]}],
        "best-briefing": [{"ships": ["carrier, light aa 1"]}],
    },
)
