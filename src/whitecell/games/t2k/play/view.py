"""What a party knows: its own units, and what their sensors have given it."""

from typing import NamedTuple

from whitecell.games.t2k.play.state import Clock, Contact, Facing, Lock, State, Unit, Work
from whitecell.names import fold, listed, quoted, suggest
from whitecell.refusal import FieldPath, Refusal


class View(NamedTuple):
    """`truth` is the referee's alone."""

    side: str | None
    now: int
    clock: Clock
    own: tuple[Unit, ...]
    contacts: tuple[Contact, ...]
    locks: tuple[Lock, ...]
    works: tuple[Work, ...]
    truth: State | None


# Who has a unit in range is the referee's knowledge, not the unit's.
_KNOWN = Unit.model_fields.keys() - {"facing", "shown", "appears", "emitter", "position", "traffic"}


def view_of(state: State, side: str | None) -> View:
    own = [unit for unit in state.listed() if side in (None, unit.side)]
    tracks = sorted((t for t in state.tracks.values() if side in (None, t.side)), key=lambda t: (t.side, t.number))
    works = sorted(state.works.values(), key=lambda work: work.id)
    return View(
        side,
        state.now,
        state.clock,
        tuple(map(_as_known, own) if side else own),
        tuple(Contact(**{field: getattr(track, field) for field in Contact.model_fields}) for track in tracks),
        tuple(state.locks[unit.id] for unit in own if unit.id in state.locks),
        tuple(work for unit in own for work in works if work.unit == unit.id and work.going),
        None if side else state,
    )


def _as_known(unit: Unit) -> Unit:
    return Unit(facing=Facing.AWAY, **{field: getattr(unit, field) for field in _KNOWN})


def own_named(view: View, name: str, at: FieldPath) -> Unit:
    """One of the reader's own units. The referee writes SIDE/NAME for a name that two sides use."""
    found = [unit for unit in view.own if fold(name) in (fold(unit.name), fold(unit.id))]
    if len(found) > 1:
        choices = listed((unit.id for unit in found), "or")
        raise Refusal(f"More than one side has a unit named {quoted(name)}", f"Write {choices}.", at=at)
    if not found:
        advice = suggest(name, (unit.name for unit in view.own))
        raise Refusal(f"{quoted(name)} is not a unit of {view.side or 'this scene'}", advice, at=at)
    if found[0].lost:
        raise Refusal(f"{found[0].name} has been destroyed", "If that was a mistake, the referee can rewind.", at=at)
    return found[0]


def contact_named(view: View, unit: Unit, name: str, at: FieldPath) -> Contact:
    """A contact of the unit's side, as "Contact 2" or "2". Only the referee may use its true name."""
    contacts = [contact for contact in view.contacts if contact.side == unit.side]
    found = [contact for contact in contacts if fold(name) in (fold(contact.name), str(contact.number))]
    if view.truth and not found:
        target = own_named(view, name, at)
        numbers = [t.number for t in view.truth.tracks.values() if (t.side, t.target) == (unit.side, target.id)]
        if not numbers:
            raise Refusal(f"{target.name} has not been found by {unit.name} or its side", "Search first.", at=at)
        found = [contact for contact in contacts if contact.number in numbers]
    if not found:
        advice = suggest(name, (contact.name for contact in contacts))
        raise Refusal(f"{quoted(name)} is not one of your contacts", advice, at=at)
    return found[0]
