"""Which sightings a team's analysts take for one contact: GT24. They go by its reports alone."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from whitecell.engine.model import Model
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.report_entries import Entry, is_signals_fix
from whitecell.games.thunder.times import HOUR
from whitecell.names import fold

_MILES_A_DEGREE = 69
_MISPLACED_MILES = 3  # as far as two reports of something that cannot move may differ
_MOST_PAIRS = 40_000  # among more that are alike, no one could tell which is which


class News(StrEnum):
    NEW = "new"
    SEEN = "seen again"
    MOVED = "moved"
    LOST = "not seen again"


class Contact(Entry):
    """Its latest sighting. One that has no class is known only to be among the `sought`.

    A game from before contacts had numbers has them all as 0.
    """

    number: int = 0
    lost: bool = False
    sought: tuple[str, ...] = ()


class Trace(Entry):
    """One line of a contact's history. `source` names the report."""

    news: News
    source: str
    sought: tuple[str, ...] = ()


class Searched(Model):
    """What a mission looked for. It would have shown the classes `shown`, within `shown_miles` of the centre."""

    centre: Point
    radius: float
    minute: int
    sought: tuple[str, ...]
    shown: tuple[str, ...] = ()
    shown_miles: float = 0


class Reading(NamedTuple):
    """What a sighting's words say. `label` is its side and type, if it is identified."""

    number: int | None
    label: str
    moving: bool


def reading_of(entry: Entry) -> Reading:
    head, *notes = re.split(r"[,;] ", entry.text)
    read = re.fullmatch(r"(\d{1,9}) (?:x )?(.*)", head)
    label = fold(read[2] if read else head)
    vague = label in (fold(entry.kind), "unidentifiedobject")
    return Reading(int(read[1]) if read else None, "" if vague else label, "moving" in notes)


def after(contact: Contact | None, trace: Trace, number: int) -> Contact:
    """A report that is older than what is known, as a shared one may be, changes nothing."""
    if contact and trace.seen < contact.seen:
        return contact
    if contact and trace.news is News.LOST:
        return contact.model_copy(update={"lost": True})
    return Contact(
        point=trace.point, text=trace.text, kind=trace.kind, seen=trace.seen, number=number, sought=trace.sought
    )


def news_of(contact: Contact | None, entry: Entry, rules: Rules) -> News:
    if contact is None:
        return News.NEW
    still = _is_fixed(entry, rules) or miles(contact.point, entry.point) <= rules.tables.contacts.same_miles
    return News.SEEN if still or entry.seen < contact.seen else News.MOVED


def as_last_pictured(contact: Contact, history: Callable[[], Sequence[Trace]]) -> Contact | None:
    """What a picture could be said to have missed. There is nothing, if the contact is known only by its signals."""
    if not is_signals_fix(contact):
        return contact
    pictured = [each for each in history() if not is_signals_fix(each)]
    if not pictured or pictured[-1].news is News.LOST:
        return None
    return contact.model_copy(update={"text": pictured[-1].text})


def is_missed(contact: Contact, searched: Searched, rules: Rules) -> bool:
    """Whether a mission that did not report the contact should have. Only a clear picture can miss one."""
    kinds = [contact.kind] if contact.kind else contact.sought or rules.tables.classes
    covered = set(kinds) <= set(searched.sought) and bool(set(kinds) & set(searched.shown))
    inside = miles(searched.centre, contact.point) <= searched.shown_miles
    return covered and inside and not contact.lost and contact.seen < searched.minute


def paired(
    entries: Sequence[Entry], searched: Searched, within: Callable[[float], list[Contact]], rules: Rules
) -> dict[int, Contact]:
    """The contact that each entry is taken for, by the entry's index. `within` gives those so near to the centre.

    First come those that have stayed, then those that have moved within the area, and last those from outside it.
    """
    table, pairs = rules.tables.contacts, dict[int, Contact]()
    known = within(searched.radius + _MISPLACED_MILES)

    def pair(options: Iterable[tuple[int, Contact]]) -> None:
        taken = {contact.number for contact in pairs.values()}
        fitting = (each for each in options if _could_be(entries[each[0]], each[1], searched, rules))
        for index, contact in sorted(fitting, key=lambda each: _doubt(entries[each[0]], each[1])):
            if index not in pairs and contact.number not in taken:
                pairs[index] = contact
                taken.add(contact.number)

    def left() -> list[tuple[int, Entry]]:
        return [(index, entry) for index, entry in enumerate(entries) if index not in pairs]

    def free(contacts: Iterable[Contact]) -> list[Contact]:
        taken = {contact.number for contact in pairs.values()}
        return [each for each in contacts if each.number not in taken]

    pair(_close_by(left(), known, table.same_miles))
    pair(_close_by([each for each in left() if _is_fixed(each[1], rules)], free(known), _MISPLACED_MILES))
    inside = free(each for each in known if miles(searched.centre, each.point) <= searched.radius)
    pair(_able_to_reach(left(), inside, rules))
    if named := [each for each in left() if reading_of(each[1]).label and not _is_fixed(each[1], rules)]:
        far = free(within(searched.radius + max(table.under_way_miles, table.lost_miles)))
        options = _able_to_reach(named, [each for each in far if each.lost or reading_of(each).moving], rules)
        pair(each for each in options if _is_followed(entries[each[0]], each[1], rules))
    return pairs


def lookalikes(
    entries: Sequence[tuple[int, Entry]], others: Callable[[], Sequence[Contact]], rules: Rules
) -> dict[int, list[int]]:
    """For each new entry, any contacts that were identified as just the same, and could have got there."""
    named = {index: each for index, each in entries if reading_of(each).label and not _is_fixed(each, rules)}
    found = defaultdict(list)
    for index, contact in _able_to_reach(list(named.items()), others() if named else (), rules):
        if reading_of(contact).label == reading_of(named[index]).label:
            found[index].append(contact.number)
    return found


def _is_fixed(entry: Entry, rules: Rules) -> bool:
    return bool(entry.kind) and rules.tables.classes[entry.kind].fixed


def _could_be(entry: Entry, contact: Contact, searched: Searched, rules: Rules) -> bool:
    """Their classes agree as far as they are known, and so do their types."""
    now = {entry.kind} if entry.kind else set(searched.sought)
    then = {contact.kind} if contact.kind else set(contact.sought) or now
    labels = {reading_of(entry).label, reading_of(contact).label} - {""}
    return bool(now & then) and (len(labels) < 2 or _is_fixed(entry, rules))


def _doubt(entry: Entry, contact: Contact) -> tuple[object, ...]:
    now, then = reading_of(entry), reading_of(contact)
    differences = now.label != then.label, now.number != then.number, entry.kind != contact.kind
    return *differences, contact.lost, miles(entry.point, contact.point), contact.number


def _close_by(
    entries: Sequence[tuple[int, Entry]], contacts: Sequence[Contact], distance: float
) -> Iterator[tuple[int, Contact]]:
    width, bands = max(distance, 0.1) / _MILES_A_DEGREE, defaultdict(list)
    for contact in contacts:
        bands[contact.point.lat // width].append(contact)
    for index, entry in entries:
        for contact in (each for step in (-1, 0, 1) for each in bands[entry.point.lat // width + step]):
            if miles(entry.point, contact.point) <= distance:
                yield index, contact


def _able_to_reach(
    entries: Sequence[tuple[int, Entry]], contacts: Sequence[Contact], rules: Rules
) -> Iterator[tuple[int, Contact]]:
    """Pairs of the same number of things, where the one has had time to get to the other."""
    by_number, mobile = defaultdict(list), [each for each in entries if not _is_fixed(each[1], rules)]
    for contact in (each for each in contacts if not _is_fixed(each, rules)):
        by_number[reading_of(contact).number].append(contact)
    for index, entry in mobile:
        alike = by_number[reading_of(entry).number]
        for contact in alike if len(alike) * len(mobile) <= _MOST_PAIRS else ():
            if miles(entry.point, contact.point) <= rules.tables.contacts.mph * abs(entry.seen - contact.seen) / HOUR:
                yield index, contact


def _is_followed(entry: Entry, contact: Contact, rules: Rules) -> bool:
    """From outside the area, only one that was identified as just the same."""
    table, then = rules.tables.contacts, reading_of(contact)
    most = table.under_way_miles if then.moving else table.lost_miles
    return reading_of(entry).label == then.label and miles(entry.point, contact.point) <= most
