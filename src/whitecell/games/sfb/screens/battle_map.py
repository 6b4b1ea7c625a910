"""What the map of a battle shows, and what it offers to do."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from whitecell.engine.game import Ruling
from whitecell.engine.screens import Scene
from whitecell.games.sfb.play.state import Unit
from whitecell.games.sfb.play.view import View
from whitecell.games.sfb.rules.clouds import Sight
from whitecell.games.sfb.rules.hexes import hex_at
from whitecell.names import counted, listed
from whitecell.refusal import Refusal

_MOST_NAMED = 2


class Line(NamedTuple):
    """A line of fire, or why there is none to show."""

    firer: str
    target: str
    ruling: Ruling | None = None
    drawn: Mapping[str, object] = {}
    locked: bool | None = None  # unknown for a line to an empty hex
    refused: str = ""


class BattleMap:
    def __init__(self, scene: Scene[View]) -> None:
        self.scene, self.view, self.plot = scene, scene.view, scene.view.plot
        self.playing = bool(self.plot.state.impulse) and not (scene.ended or scene.wanted)
        self.to_move = [each for each in self.view.movers if not each.placed]

    @cached_property
    def rolls_due(self) -> bool:
        return bool(self.plot.state.impulse) and any(map(self.plot.due, self.plot.pairs()))

    @property
    def todo(self) -> str:
        scene = self.scene
        moving = [each.name for each in self.to_move if self.view.limited_to in (None, each.side)]
        if scene.solo and len({unit.side for unit in self.plot.units}) < 2:
            return "The battle is over. End the game, under More."
        if scene.side and scene.decides and scene.awaited and scene.side not in scene.awaited:
            return f"Waiting for {listed(scene.awaited)}."
        if moving:
            return f"Move {listed(moving) if len(moving) <= _MOST_NAMED else counted(len(moving), 'unit')}."
        if self.to_move:
            return f"Waiting for {listed(dict.fromkeys(each.side for each in self.to_move))} to move."
        if self.rolls_due:
            return "Roll for lock-on." if scene.decides else "The referee rolls for lock-on."
        if scene.solo:
            return "Fire for either side, or go on."
        return "Fire, or go on." if scene.decides else "Fire, or wait for the referee."

    @property
    def usual_step(self) -> dict[str, Any]:
        """The fields of the step that the main button runs."""
        if self.rolls_due:
            return {}
        return {"next_move": True} if self.view.next_move else {"end_turn": True}

    def words_for(self, step: Mapping[str, Any]) -> str:
        impulse = step.get("impulse") or (step.get("next_move") and self.view.next_move)
        if step.get("end_turn") or (step.get("next_move") and not impulse):
            return "End the turn"
        if impulse:
            return f"Go to impulse {impulse}"
        return "Make these moves" if step.get("moves") else "Make the rolls"

    def commands(self, unit: Unit) -> bool:
        return self.playing and self.view.limited_to in (None, unit.side)

    def events_for(self, unit: Unit) -> Iterator[str]:
        """Those with a form of their own that could apply to this unit."""
        if unit.seeking:
            if unit.seeking.guide:
                yield "transfer"
            return
        if not unit.cloaked:
            yield "launch"
        yield from ("deploy", "ew")
        if any(each.side == unit.side and each is not unit for each in self.plot.units):
            yield "lend"
        if unit.cloaked or self.plot.in_cloud(unit):
            yield "void"

    @property
    def chart(self) -> dict[str, object]:
        """For the script that draws the map."""
        state, moving = self.plot.state, {each.name for each in self.to_move}
        units = [
            {
                "name": unit.name,
                "hex": unit.hex,
                "side": unit.side,
                "colour": state.sides.index(unit.side),
                "seeking": bool(unit.seeking),
                "cloaked": unit.cloaked,
                "due": self.playing and unit.name in moving,
                "movable": self.commands(unit),
            }
            for unit in self.plot.units
        ]
        return {"last": state.last_hex, "clouds": state.clouds, "units": units}


def line_between(firer: str, target: str, scene: Scene[View]) -> Line:
    """Each end is a unit's name or a hex."""
    plot = scene.view.plot
    hexes = {unit.name: unit.hex for unit in plot.units}
    try:
        ruling = scene.look("fire", {"firer": firer, "target": target})
        sight = plot.sky.sight(hex_at(hexes.get(firer, firer)), hex_at(hexes.get(target, target)))
    except Refusal as refusal:
        return Line(firer, target, refused=refusal.explanation)
    locked = plot.locked(firer, target) if firer in hexes and target in hexes else None
    return Line(firer, target, ruling, as_drawn(sight), locked)


def as_drawn(sight: Sight) -> dict[str, object]:
    return {"ends": [sight.line[0][0], sight.line[-1][0]], "counted": sight.counted}
