"""Random scenes and their twins, for the suite that tests every game."""

from random import Random

from whitecell.engine.play import Request
from whitecell.engine.trials import Input, Trials
from whitecell.games.t2k.options import ComputerRolls, Rules, TasksStart
from whitecell.games.t2k.play.state import Radio
from whitecell.games.t2k.play.view import View

_PARTIES = ("Blue", "Red")
_UNTIL_NEWS: Input = {"minutes": 2, "until_news": True, "openly": True}
_ASPECTS = ("front", "side", "rear", "top", "away")
# Every sequence of faces is played, so the long questions have rolls that nearly always end them.
_QUESTIONS: dict[str, list[Input]] = {
    "detect": [
        {"sensor": "radar", "target": "F-15", "asset": 9, "eccm": 1},
        {"sensor": "heat", "ir_stealth": 3, "aspect": "top", "asset": 4},
    ],
    "guide": [{"seeker": "radar", "asset": 12, "ecm": 4, "eccm": 4, "chaff": True}],
    "break-lock": [{"target": "F-22", "skill": "pilot", "asset": 9}],
    "engage": [{"seeker": "radar", "turns": 2, "stealth": 5, "asset": 1, "crew_asset": 30}],
    "observe": [{"sensor": "eye", "asset": 9, "dropped_from": 250}],
    "jam": [{"platform": "EA-6B", "asset": 9}],
    "counter-jam": [{"eccm": 2, "asset": 9, "unskilled": True}],
    "jam-radio": [{"ecm": 3, "asset": 9}],
    "elint": [{"task": "intrusion", "elint": 3, "asset": 9, "ecm": 2, "year": 1980}],
    "computer": [{"job": "simple_code", "elint": 3, "minutes": 20, "expert": 42}, {"job": "jam_uav", "elint": 4}],
    "listen": [{"minutes": 1, "elint": 3, "asset": 0, "keep_up": "jamming", "code": "hopping"}],
    "signature": [{"horsepower": 250, "asset": 9}],
    "catalogue": [{"search": "sr71"}],
}


def _scenario(random: Random) -> Input:
    units: list[Input] = []
    for side in _PARTIES:
        # From formidable, the twin's aircraft is beyond every sensor.
        crew = {"side": side, "asset": 30, "difficulty": "formidable", "aspect": random.choice(_ASPECTS[:-1])}
        jet = {"platform": random.choice(["F-15", "MiG-21", "EA-6B"]), "missiles": "heat", "search": "heat"}
        post = {"kind": "installation", "elint": 4, "eccm": 2, "missiles": "radar", "search": "radar", "listen": True}
        post |= {"radio": random.choice(list(Radio)), "lock": random.choice([None, "easy"]), "traffic": "Hold on."}
        post |= {"radar_range": 25, "break_codes": random.random() < 0.3, "on_air": random.choice([[], ["0 to 2"]])}
        units += [{"name": "Jet", **crew, **jet}, {"name": "Post", **crew, **post}]
    options = {"computer_rolls": random.choice(list(ComputerRolls)), "tasks_start": random.choice(list(TasksStart))}
    return {"game": "t2k", "options": options, "units": units}


def _orders(view: View, request: Request, rules: Rules, random: Random) -> Input:
    rows = [
        {"name": "Jet", "search": "heat", "jam": random.random() < 0.7},
        {"name": "Post", "search": "radar", "listen": random.random() < 0.8, "counter_jam": random.random() < 0.5},
    ]
    able = [unit.name for unit in view.own if not unit.lost]
    return {"units": [row for row in rows if row["name"] in able and random.random() < 0.6]}


def _event(view: View, random: Random) -> tuple[str, Input]:
    unit, contact = random.choice(view.own).id, random.randint(1, 4)
    task = random.choice(["code", "jamming", "meaconing", "take_uav"])
    events: list[tuple[str, Input]] = [
        ("aspect", {"unit": unit, "aspect": random.choice(_ASPECTS)}),
        ("search", {"unit": unit}),
        *[("lock", {"unit": unit, "contact": contact})] * 2,
        *[("launch", {"unit": lock.unit, "turns": random.randint(1, 3)}) for lock in view.locks] * 4,
        ("flares", {"unit": unit, "phases": 2, "dropped_from": 300}),
        ("chaff", {"unit": unit, "phases": 2}),
        ("fire", {"unit": unit, "calibre": 60}),
        *[("work", {"unit": unit, "task": task, "contact": contact})] * 2,
        ("duty", {"unit": unit, "silent": random.random() < 0.5}),
        *[("cover", {"unit": each.id}) for each in view.own if each.craft.dedicated],
        ("move", {"unit": unit, "x": random.randint(0, 30), "y": random.randint(0, 30)}),
        ("range", {"unit": unit, "turns": random.randint(0, 3)}),
        ("lost", {"unit": unit}),
    ]
    return random.choice(events)


def _twin_scenario(scenario: Input, side: str, word: str) -> Input:
    """The referee has one more aircraft, in everyone's range, which nobody can find."""
    ghost = {"name": word, "platform": "F-22", "aspect": "front", "asset": 9, "jam": True, "appears": word}
    return scenario | {"units": [ghost, *scenario["units"]]}


TRIALS = Trials(
    _QUESTIONS,
    _scenario,
    _orders,
    _event,
    _twin_scenario,
    twin_orders=lambda orders, word: {"units": orders["units"][::-1]},
    looks={"needs": [{"unit": "Post", "target": "Jet", "sensor": "radar"}], "signature": [{"unit": "Jet"}]},
    step=lambda random: random.choice([{}, {}, {"phases": 2}, {"minutes": 2}, _UNTIL_NEWS]),
)
