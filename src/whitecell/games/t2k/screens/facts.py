"""What the referee can correct about a unit."""

from collections.abc import Iterator

from whitecell.engine.screens import Fact
from whitecell.games.t2k.play.state import Radio, Unit
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.rules.catalogue import RATINGS

_WORDS = {
    "appears": "How it looks",
    "emitter": "Its emitter",
    "position": "Where ELINT places it",
    "traffic": "What its radio says",
}


def facts_of(unit: Unit, view: View) -> Iterator[Fact]:
    thing, path = f"{unit.name} ({unit.side})", f"units.{unit.id}"
    yield Fact(thing, "Asset", f"{path}.asset", "" if unit.asset is None else str(unit.asset))
    for field, label in RATINGS.items():
        rating = getattr(unit.craft, field)
        yield Fact(thing, label, f"{path}.craft.{field}", "" if rating is None else str(rating))
    yield Fact(thing, "Sensors", f"{path}.sensors", ", ".join(unit.sensors).replace("_", " "))
    yield Fact(thing, "Missiles", f"{path}.missiles", ", ".join(unit.missiles))
    radios = ("none", *(each.replace("_", " ") for each in Radio))
    yield Fact(thing, "Radio", f"{path}.radio", (unit.radio or "none").replace("_", " "), radios)
    switches = {"ecm_up": "ECM is up", "eccm_up": "ECCM is up", "neutral": "Neutral", "lost": "Destroyed"}
    for field, label in switches.items():
        yield Fact(thing, label, f"{path}.{field}", "yes" if getattr(unit, field) else "no", ("yes", "no"))
    for lock in (each for each in view.locks if each.unit == unit.id and each.flight):
        yield Fact(thing, "Turns that its missile has to go", f"locks.{unit.id}.flight", str(lock.flight))
    for field, label in _WORDS.items():
        yield Fact(thing, label, f"{path}.{field}", getattr(unit, field))
