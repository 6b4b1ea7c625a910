"""What to lock on to, with which missile, and when to launch. The odds are those of the played engagement."""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine.automatic import Choice, Knowledge
from whitecell.engine.odds import odds_of
from whitecell.games.t2k.craft import Aspect, Kind, Signature
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.attack_events import Launch, LockOn
from whitecell.games.t2k.play.missiles import LOCKING
from whitecell.games.t2k.play.state import Contact, Unit
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.rules.detection import Quarry, Searcher, Sensor
from whitecell.games.t2k.rules.engagement import Engagement
from whitecell.games.t2k.rules.jamming import Jamming, eccm_of
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.games.t2k.rules.task import Operator
from whitecell.games.t2k.tables import Difficulty
from whitecell.names import counted

USUAL_TURNS = 2  # of a missile's flight, until the table says: long enough for the target to answer
_USUAL_ECM = 2  # of a target that has not been heard to be without it: the middle of the printed ratings
_USUAL_CREW = Operator(10)
_LEAST_CHANCE = 0.04  # of a hit that is worth a missile: anything that a natural 1 could still give
_MOST_WEIGHED = 4  # contacts, for each unit
_LONGEST_WEIGHED = 10  # turns. The odds of a longer flight differ little.


class _Shot(NamedTuple):
    contact: Contact
    seeker: Seeker
    turns: int
    chance: float
    ecm: int


def launches(known: Knowledge[View]) -> Iterator[Choice]:
    view = known.view
    units, contacts = {unit.id: unit for unit in view.own}, {each.number: each for each in view.possible_enemies}
    waiting = (each for each in view.locks if not each.flight and each.contact in contacts)
    for lock in (each for each in waiting if turns_to(contacts[each.contact], view)):
        unit = units[lock.unit]
        shot = _shot(unit, contacts[lock.contact], lock.seeker, view, known.setup)
        if shot.chance >= _LEAST_CHANCE:
            target = f"a target that has ECM {shot.ecm}" if shot.ecm else "a target that is not jamming"
            flight = f"{counted(shot.turns, 'turn')} of flight"
            why = f"Over {flight}, the missile has {shot.chance:.0%} against {target} and has no stealth or decoys."
            yield Choice(Launch(unit=unit.name, turns=shot.turns), why)


def locks(known: Knowledge[View]) -> Iterator[Choice]:
    """It does not lock on before it can fire, since a radar lock may warn the target."""
    view = known.view
    reachable = [each for each in view.possible_enemies if each.fixes and turns_to(each, view)]
    busy = {lock.unit for lock in view.locks if lock.flight or lock.contact in [each.number for each in reachable]}
    for unit in (each for each in view.own if each.missiles and each.asset is not None and not each.lost):
        if unit.id in busy or LOCKING in unit.done:
            continue
        targets = _in_order([each for each in reachable if any(fix.unit == unit.id for fix in each.fixes)], unit, known)
        shots = (
            max((_shot(unit, each, seeker, view, known.setup) for seeker in unit.missiles), key=_preference)
            for each in targets[:_MOST_WEIGHED]
        )
        if shot := next((each for each in shots if each.chance >= _LEAST_CHANCE), None):
            event = LockOn(unit=unit.name, contact=shot.contact.name, seeker=shot.seeker)
            yield Choice(event, _why_lock(unit, shot, view))


def _in_order(contacts: list[Contact], unit: Unit, known: Knowledge[View]) -> list[Contact]:
    """A contact that is only heard may have gone or been destroyed since, so those that are seen come first."""
    view = known.view
    threats, engaged = {each.contact for each in view.warnings}, {each.contact for each in view.locks}
    known.chance(f"target of {unit.id}").shuffle(contacts)
    return sorted(
        contacts,
        key=lambda each: (
            not is_seen(each),
            each.number in engaged,
            each.number not in threats,
            turns_to(each, view),
        ),
    )


def is_seen(contact: Contact) -> bool:
    return any(fix.sensor for fix in contact.fixes)


def _preference(shot: _Shot) -> tuple[float, bool]:
    """Of equal chances, a missile that does not home on radar is better, since its lock gives no warning."""
    return shot.chance, shot.seeker is not Seeker.RADAR


def turns_to(contact: Contact, view: View) -> int:
    return view.turns_away.get(contact.number, USUAL_TURNS)


def _shot(unit: Unit, contact: Contact, seeker: Seeker, view: View, rules: Rules) -> _Shot:
    """A side is never told a contact's ratings, so this is against a usual one, seen from the side."""
    kind = next((each for each in Kind if contact.seen.startswith(each)), Kind.AIRCRAFT)
    turns, ecm = turns_to(contact, view), 0 if contact.heard.endswith("not jamming") else _USUAL_ECM
    firer = unit.missile_operator
    engagement = Engagement(
        sensor=Sensor.EYE,
        seeker=seeker,
        searcher=Searcher(firer, Difficulty.EASY, eccm_of(unit.craft, rules) if unit.eccm_up else 0),
        gunner=Searcher(firer, unit.guidance),
        lock=None,
        quarry=Quarry(Signature(kind=kind), Aspect.SIDE, Jamming(ecm)),
        crew=_USUAL_CREW,
        turns=min(turns, _LONGEST_WEIGHED),
        ecm_up=True,
        eccm_up=True,
        rules=rules,
    )
    odds = odds_of(engagement.play, ["locked", "hit"])
    locked = odds.chance("locked")
    return _Shot(contact, seeker, turns, float(odds.chance("hit") / locked) if locked else 0.0, ecm)


def _why_lock(unit: Unit, shot: _Shot, view: View) -> str:
    name = shot.contact.name
    if any(each.contact == shot.contact.number for each in view.warnings):
        reason = f"{name} has a radar lock on one of its units"
    elif is_seen(shot.contact):
        reason = f"{name} is in sight, and {counted(shot.turns, 'turn')} away for a missile"
    else:
        reason = f"{name} gave itself away by transmitting, and ELINT is enough to aim by"
    best = f" The {shot.seeker.missile} has the best chance, at {shot.chance:.0%}." if len(unit.missiles) > 1 else ""
    return f"{reason}.{best}"
