"""The page for each thing that can happen to a unit in mid-turn. It offers only the units to which it can."""

from typing import Any, NamedTuple

from whitecell.engine.screens import Scene
from whitecell.games.sf3d.play.events import EVENTS
from whitecell.games.sf3d.play.state import Phase, Unit
from whitecell.games.sf3d.play.view import View

_ANY_TARGET = "any enemy in sight"
# Each event's other fields, with which it is tried on every unit.
_TRIED_WITH: dict[str, dict[str, Any]] = {
    "overrun": {"fires": False},
    "lost": {"by": "other"},
    "paint": {"target": _ANY_TARGET},
    "spot": {"targets": [_ANY_TARGET]},
    "depth": {"deep": True},
    "attacks": {},
}
HAPPENINGS = ("overrun", "lost", "paint", "spot", "depth", "dogfight")


class Happening(NamedTuple):
    """`units` are by side, as an id and a name."""

    event: str
    in_play: bool
    units: dict[str, list[tuple[str, str]]]


def happening(event: str, scene: Scene[View]) -> Happening:
    units: dict[str, list[tuple[str, str]]] = {}
    for own in scene.view.pieces:
        if event in _TRIED_WITH and _can(own.unit, event, scene):
            units.setdefault(own.unit.side, []).append((own.unit.id, own.unit.name))
    return Happening(event, scene.view.public.phase is Phase.ACTION and not scene.ended, units)


def worth_offering(scene: Scene[View]) -> list[str]:
    """Of the less common events. A shared phone knows of no units, so it offers them all."""
    sensing = ["paint", "spot"]
    if not scene.shared:
        sensing = [event for event in sensing if any(_can(own.unit, event, scene) for own in scene.view.pieces)]
    return [*sensing, "dogfight", "depth"]


def whitecells_units(scene: Scene[View]) -> list[Unit]:
    return [each.unit for each in scene.view.pieces if each.unit.side in scene.automatic and not each.unit.lost]


def may_be_emitting(scene: Scene[View]) -> list[Unit]:
    """Whitecell's units of which whoever moves them must ask whether they can still attack."""
    return [unit for unit in whitecells_units(scene) if (unit.ecm or unit.jamming) and _can(unit, "attacks", scene)]


def _can(unit: Unit, event: str, scene: Scene[View]) -> bool:
    # An overrun costs a unit only its ECM and jamming (EW6). One that is silent is offered too, to keep that secret.
    matters = {"overrun": unit.ecm or unit.jamming, "paint": unit.targeting, "spot": unit.spotting}.get(event, True)
    tried = {"unit": unit.id, **_TRIED_WITH[event]}
    return bool(matters) and EVENTS[event].model_validate(tried).is_legal(scene.view, scene.setup)
