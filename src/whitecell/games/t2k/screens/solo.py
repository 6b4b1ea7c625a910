"""What a solo player's page has beside a party's: the pieces on the table, and what to do now."""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine.screens import Scene
from whitecell.games.t2k.automatic.missiles import USUAL_TURNS
from whitecell.games.t2k.play.missiles import IS_HIT
from whitecell.games.t2k.play.state import Facing, Unit
from whitecell.games.t2k.play.view import View
from whitecell.names import counted, listed

MOST_PAIRS = 8  # other pieces, beyond which a piece's aspect to each one is set on a form of its own


class Piece(NamedTuple):
    """`contact` is what the player's side calls it, if that side has found it."""

    unit: Unit
    standing: str
    contact: str


def pieces_of(view: View) -> list[Piece]:
    return [Piece(unit, " ".join(_standing(unit, view)), view.contact_names.get(unit.id, "")) for unit in view.pieces]


def _standing(unit: Unit, view: View) -> Iterator[str]:
    if unit.lost:
        yield "Destroyed."
        return
    if unit.x is not None:
        yield f"At {unit.x:.10g} km east, {unit.y:.10g} km north."
    if unit.facing is not Facing.AWAY:
        yield f"Shows its {unit.facing}."
    elif unit.x is None or unit.masked:
        yield "Out of range."
    for each in unit.shown:
        whom = each.to.partition("/")[2]
        yield f"Out of range of {whom}." if each.facing is Facing.AWAY else f"Shows its {each.facing} to {whom}."
    if _is_in_play(unit):
        turns = USUAL_TURNS if unit.turns_away is None else unit.turns_away
        yield f"Missiles take {counted(turns, 'turn')}." if turns else "Too far for missiles."


def _is_in_play(unit: Unit) -> bool:
    facings = {unit.facing, *(each.facing for each in unit.shown)}
    return not unit.lost and (facings != {Facing.AWAY} or (unit.x is not None and not unit.masked))


def _any_in_range(view: View) -> bool:
    """Whether the scene has been set: a piece of the player's and one of an enemy's are both in range."""
    return len({unit.side == view.side for unit in view.pieces if _is_in_play(unit)}) == 2


def news_of(scene: Scene[View]) -> list[str]:
    """What the player's side was last told. A hit is his to rule on, as there is no other referee at the table."""
    lines = (each.step.text for each in scene.last() if not each.aids)
    return [line.replace(IS_HIT, "is hit by a missile.") for line in lines]


def _just_hit(scene: Scene[View]) -> list[str]:
    """The pieces that the latest news says were hit. The state keeps no hits, since damage stays on the table."""
    view, news = scene.view, [each.step.text for each in scene.last()]
    hit = [unit.name for unit in view.own if any(line.endswith(f": {unit.name} {IS_HIT}") for line in news)]
    named = {unit.name: view.contact_names[unit.id] for unit in view.pieces if unit.id in view.contact_names}
    return hit + [name for name, each in named.items() if any(line.endswith(f" hits {each}.") for line in news)]


def table_comes_first(scene: Scene[View]) -> bool:
    return not (scene.view.now and _any_in_range(scene.view)) or bool(_just_hit(scene))


def solo_todo(scene: Scene[View]) -> str:
    view = scene.view
    if hit := _just_hit(scene):
        return f"Settle the hit on {listed(hit)}. Tap any piece that is destroyed."
    if len({unit.side == view.side for unit in view.pieces if not unit.lost}) < 2:
        return "One side has no pieces left on the table. End the scene when you are ready."
    if view.warnings:
        return "A radar has locked on to you. Act, and go on to the next phase."
    if not _any_in_range(view):
        return "Bring a piece of each side into range, or let time pass."
    return "Move the pieces and act. Then go on to the next phase."
