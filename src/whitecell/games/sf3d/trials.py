"""Random battles and their twins, for the suite that tests every game."""

from random import Random
from typing import Any

from whitecell.engine.play import Request
from whitecell.engine.trials import Input, Trials
from whitecell.games.sf3d.options import Control, Crash, Edition, PaintedEcm, Rules
from whitecell.games.sf3d.play.state import Unit
from whitecell.games.sf3d.play.view import View
from whitecell.games.sf3d.rules.actions import Action, Mission
from whitecell.games.sf3d.rules.contest import Ability, Loss
from whitecell.games.sf3d.rules.control import jamming_played
from whitecell.games.sf3d.rules.power import pool_of

_SIDES = ("SDR", "Mercs")
_REAR = "Rear"  # nothing ever happens to this unit, so a backup behind it stays secret
_QUESTIONS: dict[str, list[Input]] = {
    "contest": [
        {"units": ["A, side SDR, ecm 2, fired in overrun", "B, side Mercs, jamming 3, countering jamming, deep"]},
        {"units": ["A, side SDR, ecm 2, lost other"]},
    ],
    "shot": [{"base": 8, "ecm": 1, "painted": 3}, {"attack": 14, "defence": 5, "jamming": 2, "automated": True}],
    "move": [{"hexes": [1, 2], "jamming": 2, "automated": True}],
    "shock": [{"jamming": 2, "units": 3}, {"jamming": 0, "units": 2}, {"jamming": 7}],
    "crash": [{"jamming": 2}, {"jamming": 1, "turns": 3}],
    "dogfight": [{"aircraft": ["side SDR, rating 2, jamming 1", "side Mercs, rating 3, automated"]}],
    "attacks": [{"attacks": 1, "uses": ["ecm", "jamming"]}],
    "power": [{"ecm": 3, "jamming": 2}],
    "best-split": [{"units": ["Janus", "Nutrocker"], "enemy": ["Nutrocker"], "base": 8}],
    "availability": [{"platoons": 1, "suits": 13}],
}
_LOOKS: dict[str, list[Input]] = {
    "best-split": [{"enemy": ["Nutrocker"], "base": 8}],
    "shot": [{"base": 8, "fired_by": "SDR", "automated": True, "target": "a suit"}],
}


def _scenario(random: Random) -> Input:
    units: list[Input] = []
    for side in _SIDES:
        automated = {"side": side, "automated": True, "reduced_defence": 4}
        pod = random.choice(["spotting", "targeting", "ECM 2", "jamming 3"])
        units += [
            {"name": f"{side} lead", "side": side, "ecm": random.randint(1, 3), "jamming": random.randint(1, 3)},
            {
                "name": "Backup",
                "side": side,
                "jamming": random.randint(1, 2),
                "attacks": 2,
                "deep": random.random() < 0.3,
            },
            {"name": _REAR, "side": side, "ecm": 1},
            {"name": "Neuspotter", **automated},
            {"name": f"{side} tank", "count": 2, "controller": f"{side} lead", **automated},
            {"name": f"{side} drone", "pod": pod, "dogfight_rating": random.randint(1, 3), **automated},
        ]
    options = {
        "painted_ecm": random.choice(list(PaintedEcm)),
        "crash": random.choice(list(Crash)),
        "power_units": random.random() < 0.5,
        "control": random.choice([Control.JAMMING, *Control]),
        "edition": random.choice(list(Edition)),
    }
    return {"game": "sf3d", "options": options, "sides": _SIDES, "permanent_jamming": 2, "units": units}


def _orders(view: View, request: Request, rules: Rules, random: Random) -> Input:
    able = [own.unit for own in view.own if not own.unit.lost and not own.helpless]
    return {"units": [_declaration(unit, rules, random) for unit in able]}


def _declaration(unit: Unit, rules: Rules, random: Random) -> Input:
    mission = random.choice(list(Mission)) if unit.aircraft else Mission.NOT_FLYING
    if unit.aircraft and Action.ECM not in mission.allows:
        return {"name": unit.name, "mission": mission}
    pool = pool_of(unit.rated, rules)
    ecm = random.randint(0, unit.ecm if pool is None else pool)
    jamming = jamming_played(random.randint(0, unit.jamming if pool is None else pool - ecm), rules.options)
    countering = [each for each, used in zip(Ability, (ecm, jamming), strict=True) if used and random.random() < 0.2]
    return {"name": unit.name, "mission": mission, "ecm": ecm, "jamming": jamming, "countering": countering}


def _event(view: View, random: Random) -> tuple[str, Input]:
    unit = random.choice([own.unit.name for own in view.own if own.unit.name != _REAR])
    spotter = random.choice([own.unit.name for own in view.own if own.unit.spotting or own.unit.targeting])
    events: list[tuple[str, Input]] = [
        ("lost", {"unit": unit, "by": random.choice(list(Loss))}),
        ("overrun", {"unit": unit, "fires": random.random() < 0.5}),
        ("depth", {"unit": unit, "deep": random.random() < 0.5}),
        ("paint", {"unit": spotter, "target": "a suit"}),
        ("spot", {"unit": spotter, "targets": ["a suit", "a truck"]}),
        ("shot", {"base": random.randint(4, 10), "firer": random.choice([unit, None]), "target": "a suit"}),
        ("attacks", {"unit": unit}),
        ("dogfight", {"others": random.randint(0, 4)}),
    ]
    return random.choice(events)


def _twin_scenario(scenario: Input, side: str, word: str) -> Input:
    """The enemy has one more EW vehicle, first in its list."""
    enemy = next(each for each in _SIDES if each != side)
    return scenario | {"units": [{"name": word, "side": enemy, "ecm": 9}, *scenario["units"]]}


def _twin_orders(orders: Input, word: str) -> Input:
    """That vehicle is a backup that makes no difference: it counters behind a unit that is as strong."""
    rows: list[Any] = orders["units"]
    covered = any(row.get("ecm") and row["name"] == _REAR for row in rows)
    return {"units": [*([{"name": word, "ecm": 1, "countering": ["ecm"]}] if covered else []), *rows]}


TRIALS = Trials(_QUESTIONS, _scenario, _orders, _event, _twin_scenario, _twin_orders, _LOOKS)
