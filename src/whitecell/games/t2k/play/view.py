"""What a party knows: its own units, and what their sensors have given it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from whitecell.engine.units import unit_named
from whitecell.games.t2k.play.pieces import pieces_for
from whitecell.games.t2k.play.state import Clock, Contact, Facing, Fix, Lock, State, Track, Unit, Work
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.names import fold, quoted, suggest
from whitecell.refusal import FieldPath, Refusal


class Warned(NamedTuple):
    """ST21: a unit holds by ELINT a radar that is locked on to it."""

    unit: str
    contact: int


class View(NamedTuple):
    """`truth` is the referee's alone. `pieces` and `contact_names` are for a solo player, who moves every piece."""

    side: str | None
    now: int
    clock: Clock
    own: tuple[Unit, ...]
    contacts: tuple[Contact, ...]
    locks: tuple[Lock, ...]
    works: tuple[Work, ...]
    truth: State | None
    warnings: tuple[Warned, ...] = ()
    turns_away: Mapping[int, int] = {}  # for a missile, by the number of each held contact of which it has been said
    neutrals: frozenset[int] = frozenset()  # the numbers of those contacts that are plainly neutral
    pieces: tuple[Unit, ...] = ()
    contact_names: Mapping[str, str] = {}  # by the id of each piece that his side has found

    @property
    def possible_enemies(self) -> list[Contact]:
        return [contact for contact in self.contacts if contact.number not in self.neutrals]


# What a party knows of its own unit. Any other field is the referee's, such as who has the unit in range.
_KNOWN_OF_A_UNIT = (
    *("name", "side", "place", "craft", "duty", "covers", "lost", "done", "troubles", "listens_at"),
    *("asset", "skill", "unskilled", "missile_asset", "expert", "difficulty", "lock", "guidance"),
    *("sensors", "rating", "missiles", "gps_jammer", "radio", "ecm_up", "eccm_up", "radio_jammer_up"),
    *("on_air", "on_air_every", "x", "y", "radar_range", "optical_range", "elint_range", "jam_range"),
    *("flares_until", "dropped_from", "chaff_until", "firing_until", "calibre"),
)


def view_of(state: State, side: str | None) -> View:
    own = [unit for unit in state.listed() if side in (None, unit.side)]
    tracks = sorted((t for t in state.tracks.values() if side in (None, t.side)), key=lambda t: (t.side, t.number))
    works = sorted(state.works.values(), key=lambda work: work.id)
    return View(
        side,
        state.now,
        state.clock,
        tuple(map(_unit_as_known, own) if side else own),
        tuple(map(_contact_as_known, tracks)),
        tuple(_lock_as_known(state.locks[unit.id]) for unit in own if unit.id in state.locks),
        tuple(_work_as_known(work) for unit in own for work in works if work.unit == unit.id and work.going),
        None if side else state,
        tuple(_warnings(state, tracks)) if side else (),
        _turns_away(state, tracks) if side else {},
        frozenset(track.number for track in tracks if side and state.units[track.target].neutral),
    )


def solo_view_of(state: State, side: str) -> View:
    names = {track.target: track.name for track in state.tracks.values() if track.side == side}
    return view_of(state, side)._replace(pieces=pieces_for(state, side), contact_names=names)


def _warnings(state: State, tracks: list[Track]) -> Iterator[Warned]:
    for track in tracks:
        if (lock := state.locks.get(track.target)) and lock.seeker is Seeker.RADAR:
            victim = state.tracks[f"{state.units[track.target].side}/Contact {lock.contact}"].target
            if Fix(unit=victim) in track.fixes:
                yield Warned(victim, track.number)


def _turns_away(state: State, tracks: list[Track]) -> dict[int, int]:
    said = {track.number: state.units[track.target].turns_away for track in tracks if track.fixes}
    return {number: turns for number, turns in said.items() if turns is not None}


def _unit_as_known(unit: Unit) -> Unit:
    return Unit(facing=Facing.AWAY, **{field: getattr(unit, field) for field in _KNOWN_OF_A_UNIT})


def _contact_as_known(track: Track) -> Contact:
    return Contact(
        side=track.side,
        number=track.number,
        fixes=track.fixes,
        seen=track.seen,
        heard=track.heard,
        radio=track.radio,
        broken=track.broken,
        traffic=track.traffic,
    )


def _lock_as_known(lock: Lock) -> Lock:
    return Lock(unit=lock.unit, contact=lock.contact, seeker=lock.seeker, flight=lock.flight)


def _work_as_known(work: Work) -> Work:
    return Work(unit=work.unit, contact=work.contact, effort=work.effort, due=work.due, up=work.up, worked=work.worked)


def own_named(view: View, name: str, at: FieldPath) -> Unit:
    """One of the reader's own units. The referee writes SIDE/NAME for a name that two sides use."""
    unit = unit_named(name, view.own, f"a unit of {view.side or 'this scene'}", at)
    if unit.lost:
        raise Refusal(f"{unit.name} has been destroyed", "If that was a mistake, the referee can rewind.", at=at)
    return unit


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
