"""What a seat's units hold, and what each can do now. All of it comes from the seat's own view."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from whitecell.games.t2k.automatic.missiles import USUAL_TURNS
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.duties import open_to
from whitecell.games.t2k.play.events import EVENTS
from whitecell.games.t2k.play.report import doing, holders_of, kit_of
from whitecell.games.t2k.play.state import Contact, Unit, Work
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.play.work_event import Against
from whitecell.games.t2k.rules.detection import Sensor
from whitecell.names import counted

DUTIES = {
    "jam": "Jam radars",
    "counter_jam": "Counter-jam",
    "jam_radios": "Jam radios",
    "listen": "Listen",
    "break_codes": "Break codes",
    "silent": "Radio silence",
}
WORK = {
    Against.CODE: "Break the code",
    Against.INTRUSION: "Intrude",
    Against.INTERFERENCE: "Interfere",
    Against.MEACONING: "Meacon",
    Against.JAMMING: "Jam its radio",
    Against.JAM_GPS: "Jam GPS",
    Against.JAM_UAV: "Jam its control link",
    Against.TAKE_UAV: "Take it over",
}


class Offer(NamedTuple):
    """An event that takes one tap."""

    words: str
    event: str
    fields: dict[str, Any]


class Sheet(NamedTuple):
    """`sensors` are those that it can search with, and `duties` the words for each other duty that it can have."""

    unit: Unit
    has: str
    doing: str
    sensors: list[Sensor]
    duties: dict[str, str]
    sweeps: list[Offer]


class Found(NamedTuple):
    """A contact, who holds it, and the locks that each unit could try, by its name."""

    contact: Contact
    holders: list[str]
    offers: dict[str, list[Offer]]
    turns_away: int | None
    neutral: bool


class Locked(NamedTuple):
    unit: Unit
    number: int
    target: str
    missile: str
    flight: int | None
    turns_away: int | None


class Signal(NamedTuple):
    """A contact that a post's side has heard, and the work that the post could start on it."""

    name: str
    contact: Contact
    held: bool
    offers: list[Offer]


class Post(NamedTuple):
    """`works` are how each stands, with the event that stops it."""

    unit: Unit
    standing: str
    signals: list[Signal]
    works: list[tuple[str, Offer]]
    offers: list[Offer]


def sheets_of(view: View, rules: Rules) -> list[Sheet]:
    return [
        Sheet(
            unit=unit,
            has=kit_of(unit, rules),
            doing=doing(view, unit),
            sensors=[] if unit.asset is None else list(unit.sensors),
            duties={duty: DUTIES[duty] for duty in open_to(unit, rules)},
            sweeps=sweep_offers(unit, unit.sensors, view, rules),
        )
        for unit in view.own
    ]


def contacts_of(view: View, rules: Rules) -> list[Found]:
    own, found = {unit.id: unit for unit in view.own}, []
    for contact in view.contacts:
        holders = holders_of(contact, own)
        offers = {own[fix.unit].name: lock_offers(own[fix.unit], contact, view, rules) for fix in contact.fixes}
        number = contact.number
        found.append(Found(contact, holders, offers, view.turns_away.get(number), number in view.neutrals))
    return found


def locks_of(view: View) -> list[Locked]:
    own = {unit.id: unit for unit in view.own}
    return [
        Locked(
            own[lock.unit],
            lock.contact,
            _name(view, own[lock.unit], lock.contact),
            lock.seeker.missile,
            lock.flight,
            view.turns_away.get(lock.contact, USUAL_TURNS if view.pieces else None),
        )
        for lock in view.locks
    ]


def posts_of(view: View, rules: Rules) -> list[Post]:
    posts = (_post(unit, view, rules) for unit in view.own if unit.craft.elint and not unit.lost)
    return [post for post in posts if post.unit.duty.listen or post.works or post.offers or post.signals]


def sweep_offers(unit: Unit, sensors: Iterable[Sensor], view: View, rules: Rules) -> list[Offer]:
    offers = (Offer(f"Sweep by {each.word}", "search", {"unit": unit.id, "sensor": each}) for each in sensors)
    return _legal(offers, view, rules)


def lock_offers(unit: Unit, contact: Contact, view: View, rules: Rules) -> list[Offer]:
    held = [lock.seeker for lock in view.locks if (lock.unit, lock.contact) == (unit.id, contact.number)]
    offers = (
        Offer(f"Lock on by {each}", "lock", {"unit": unit.id, "contact": contact.name, "seeker": each})
        for each in unit.missiles
        if each not in held
    )
    return _legal(offers, view, rules)


def _legal(offers: Iterable[Offer], view: View, rules: Rules) -> list[Offer]:
    return [each for each in offers if EVENTS[each.event].model_validate(each.fields).is_legal(view, rules)]


def _name(view: View, unit: Unit, number: int) -> str:
    """What the unit's side calls a contact. The referee is given its true name too."""
    name = f"Contact {number}"
    if view.truth is None:
        return name
    return f"{view.truth.units[view.truth.tracks[f'{unit.side}/{name}'].target].name} ({name})"


def _post(unit: Unit, view: View, rules: Rules) -> Post:
    def offers(tasks: Iterable[Against], **fields: str) -> list[Offer]:
        return _legal(
            (Offer(WORK[each], "work", {"unit": unit.id, "task": each, **fields}) for each in tasks), view, rules
        )

    signals = []
    for contact in (each for each in view.contacts if each.side == unit.side):
        held = any(fix.unit == unit.id and fix.sensor is None for fix in contact.fixes)
        work = offers((each for each in Against if each is not Against.JAM_GPS), contact=contact.name)
        if held or work or (contact.heard and unit.duty.listen):
            signals.append(Signal(_name(view, unit, contact.number), contact, held, work))
    standing = f"listening; next roll {_when(view, unit.listens_at)}" if unit.duty.listen else "not listening"
    works = [(_progress(view, work), _stop(work)) for work in view.works if work.unit == unit.id]
    return Post(unit, standing, signals, works, offers([Against.JAM_GPS]))


def _progress(view: View, work: Work) -> str:
    so_far = ("working" if work.up else "not working yet") if work.effort else f"{counted(work.worked, 'minute')} done"
    return f"{work.word}: {so_far}; next roll {_when(view, work.due)}."


def _stop(work: Work) -> Offer:
    contact = str(work.contact) if work.contact else None
    return Offer(
        "Stop", "work", {"unit": work.unit, "task": work.effort or Against.CODE, "contact": contact, "stop": True}
    )


def _when(view: View, phase: int) -> str:
    return "this phase" if phase <= view.now else f"at {view.clock.stamp(phase).lower()}"
