"""The pieces that a solo player moves. He knows where each stands, and nothing of what it carries or does."""

from whitecell.games.t2k.craft import Craft, Exhaust, Kind
from whitecell.games.t2k.play.state import Duty, State, Unit

_SET_ON_THE_TABLE = ("name", "side", "facing", "masked", "x", "y", "turns_away", "lost")


def pieces_for(state: State, side: str) -> tuple[Unit, ...]:
    """His own come first. An enemy's listening post is left off the table until his side has found it."""
    found = {track.target for track in state.tracks.values() if track.side == side}
    units = [unit for unit in state.listed() if unit.side == side or unit.id in found or not _only_listens(unit)]
    known = {unit.id for unit in units}
    return tuple(_as_piece(unit, known) for unit in sorted(units, key=lambda unit: unit.side != side))


def _only_listens(unit: Unit) -> bool:
    return bool(unit.craft.elint) and unit.craft.what is not Kind.AIRCRAFT and not (unit.sensors or unit.missiles)


def _as_piece(unit: Unit, known: set[str]) -> Unit:
    """Its model shows what aspects it has, and whether it has an arc in which to cover others."""
    craft = unit.craft
    exhaust = craft.exhaust if craft.exhaust in (Exhaust.LEFT, Exhaust.RIGHT) else None
    return Unit(
        place=0,
        craft=Craft(kind=craft.what, exhaust=exhaust, dedicated=bool(craft.dedicated)),
        duty=Duty(),
        shown=tuple(each for each in unit.shown if each.to in known),
        covers=tuple(each for each in unit.covers if each in known),
        **{field: getattr(unit, field) for field in _SET_ON_THE_TABLE},
    )
