"""What can be corrected about a unit."""

from collections.abc import Iterator

from whitecell.engine.screens import Fact, Scene
from whitecell.games.sf3d.play.state import Phase, Unit
from whitecell.games.sf3d.play.view import View
from whitecell.games.sf3d.rules.contest import Ability, Loss


def facts_of(unit: Unit, scene: Scene[View]) -> Iterator[Fact]:
    thing, path = unit.name if unit.side == scene.side else f"{unit.name} ({unit.side})", f"units.{unit.id}"
    numbers = {"ecm": "ECM rating", "jamming": "Jamming rating", "spotting": "Spotting", "targeting": "Targeting"}
    numbers["attacks"] = "Attacks"
    switches = {"automated": "Automated"}
    if unit.aircraft:
        numbers["dogfight_rating"] = "Dogfight rating"
    if unit.automated:
        switches["shocked"] = "Shocked"
    for field, label in numbers.items():
        yield Fact(thing, label, f"{path}.{field}", str(getattr(unit, field)))
    for field, label in switches.items():
        yield Fact(thing, label, f"{path}.{field}", "yes" if getattr(unit, field) else "no", ("yes", "no"))
    ways = ("none", *(each.replace("_", " ") for each in Loss))
    yield Fact(thing, "Destroyed by", f"{path}.lost", (unit.lost or "none").replace("_", " "), ways)
    may_know = scene.side in (None, unit.side) and not scene.shared  # the other player may be holding a shared phone
    if scene.view.public.phase is Phase.ACTION and may_know:
        for ability in (each for each in Ability if unit.rated.strength(each)):
            yield Fact(thing, f"Declared {ability.word}", f"{path}.turn.{ability}", str(getattr(unit.turn, ability)))
