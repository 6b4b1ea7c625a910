"""A team's contacts and their histories, as its reports are filed and, if the umpire edits them, taken back."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from whitecell.games.thunder.bearings import way_from
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.position_index import key_of, near
from whitecell.games.thunder.play.state import State, Told
from whitecell.games.thunder.rules.contacts import (
    Contact,
    News,
    Trace,
    after,
    as_last_pictured,
    is_missed,
    lookalikes,
    news_of,
    paired,
    reading_of,
)
from whitecell.games.thunder.rules.report_entries import Entry, is_signals_fix
from whitecell.names import listed

_LOST, _MOVED, _BACK = "were not seen again", "have moved", "are seen again"
_DIFFER, _IDENTIFIED, _NEW = "differ in number", "are now identified", "are new"
_MOST_NEW, _MOST_OTHERS = 3, 6  # of one report's contacts that get a line each among its changes


class Stated(NamedTuple):
    """What a report's own words settle: some entries' contacts, by index, and which were not seen again."""

    numbers: Mapping[int, int]
    lost: Collection[int]


def report_key(side: str, number: int) -> str:
    return f"{side}\t{number:07}"


def history_of(state: State, side: str, number: int) -> list[Trace]:
    """In the order in which the team was told."""
    prefix = f"{side}\t{number:09}\t"
    return list(state.histories.between(prefix, f"{prefix}:").values())


def contact_numbered(state: State, side: str, number: int) -> Contact | None:
    contact = None
    for trace in history_of(state, side, number):
        contact = after(contact, trace, number)
    return contact


def with_numbers(state: State, side: str) -> State:
    """A picture from before contacts had numbers gets them, oldest first."""
    team = state.teams[side]
    if team.contacts or not team.sightings:
        return state
    held = state.sightings.between(f"{side}\t", f"{side}\t:")
    contacts, traces = {}, {}
    for number, key in enumerate(sorted(held, key=lambda key: (held[key].seen, -held[key].point.lat, key)), 1):
        contact = held[key].model_copy(update={"number": number})
        contacts[_key(side, contact)] = contact
        source = f"Mission {key.partition('/')[2].partition('-')[0]}"
        traces[_trace_key(side, number, 0)] = _trace(contact, News.NEW, source)
    return state.model_copy(
        update={
            "sightings": state.sightings.having({**dict.fromkeys(held), **contacts}),
            "histories": state.histories.having(traces),
            "teams": state.teams | {side: team.model_copy(update={"contacts": len(held)})},
        }
    )


def filed(state: State, side: str, told: Told, rules: Rules, stated: Stated | None = None) -> tuple[State, Told]:
    """The team believes one more report, which is given its contacts' numbers and its lines on what has changed."""
    state, searched = with_numbers(state, side), told.searched
    team = state.teams[side]

    @cache
    def within(radius: float) -> list[Contact]:
        return list(near(state.sightings, searched.centre, radius, f"{side}\t").values())

    given = stated.numbers if stated else {}
    pairs = paired(told.entries, searched, within, rules)
    pairs = {index: each for index, each in pairs.items() if index not in given and each.number not in given.values()}
    pairs |= {index: each for index, number in given.items() if (each := contact_numbered(state, side, number))}
    last, numbers = max([team.contacts, *given.values()]), []
    steps: list[tuple[int, Contact | None, Trace]] = []
    for index, entry in enumerate(told.entries):
        old = pairs.get(index)
        number = old.number if old else given.get(index, last + 1)
        last = max(last, number)
        numbers.append(number)
        steps.append((number, old, _trace(entry, news_of(old, entry, rules), told.source, searched.sought)))
    reported = set(numbers)
    unseen = sorted((each for each in within(searched.radius) if each.number not in reported), key=lambda c: c.number)
    lost = []
    for contact in unseen:
        pictured = as_last_pictured(contact, partial(history_of, state, side, contact.number))
        if contact.number in stated.lost if stated else pictured and is_missed(pictured, searched, rules):
            trace = _trace(pictured or contact, News.LOST, told.source).model_copy(update={"seen": searched.minute})
            steps.append((contact.number, contact, trace))
            lost.append(contact)
    far = searched.radius + rules.tables.contacts.under_way_miles
    new = [(index, entry) for index, entry in enumerate(told.entries) if index not in pairs]
    alike = lookalikes(new, lambda: [each for each in within(far) if each.number not in reported], rules)
    hints = {numbers[index]: sorted(others) for index, others in alike.items() if len(others) <= _MOST_NEW}
    told = told.model_copy(
        update={
            "numbers": tuple(numbers),
            "lost": tuple(each.number for each in lost),
            "counted": team.contacts,
            "changes": told.changes if stated else _changes(told.place, steps, hints),
        }
    )
    report = team.reports + 1
    state = state.model_copy(
        update={
            "histories": state.histories.having({_trace_key(side, number, report): t for number, _, t in steps}),
            "reports": state.reports.having({report_key(side, report): told}),
        }
    )
    swaps = [(old, after(old, trace, number)) for number, old, trace in steps]
    return _swapped(state, side, swaps, contacts=last, reports=report), told


def taken_back(state: State, side: str, kept: int) -> tuple[State, list[Told]]:
    """The picture as it was after the first `kept` reports, and the later ones in order."""
    later = state.reports.between(report_key(side, kept + 1), f"{side}\t:")
    if not later:
        return state, []
    tolds = list(later.values())
    traces = {
        _trace_key(side, number, report): None
        for report, told in enumerate(tolds, kept + 1)
        for number in (*told.numbers, *told.lost)
    }
    earlier = state.model_copy(
        update={"histories": state.histories.having(traces), "reports": state.reports.having(dict.fromkeys(later))}
    )
    numbers = sorted({number for told in tolds for number in (*told.numbers, *told.lost)})
    swaps = [(contact_numbered(state, side, number), contact_numbered(earlier, side, number)) for number in numbers]
    return _swapped(earlier, side, swaps, contacts=tolds[0].counted, reports=kept), tolds


def _swapped(state: State, side: str, swaps: Sequence[tuple[Contact | None, Contact | None]], **counts: int) -> State:
    """Each pair is a contact as it was and as it is."""
    olds, news = ([each for each in column if each] for column in ([a for a, _ in swaps], [b for _, b in swaps]))
    changes = {**{_key(side, each): None for each in olds}, **{_key(side, each): each for each in news}}
    team = state.teams[side]
    believed = team.sightings + sum(not each.lost for each in news) - sum(not each.lost for each in olds)
    team = team.model_copy(update={"sightings": believed, **counts})
    return state.model_copy(update={"sightings": state.sightings.having(changes), "teams": state.teams | {side: team}})


def _key(side: str, contact: Contact) -> str:
    return f"{side}\t{key_of(contact.point, str(contact.number))}"


def _trace_key(side: str, number: int, report: int) -> str:
    return f"{side}\t{number:09}\t{report:07}"


def _trace(entry: Entry, news: News, source: str, sought: tuple[str, ...] = ()) -> Trace:
    fields = {field: getattr(entry, field) for field in Entry.model_fields}
    return Trace(**fields, news=news, source=source, sought=() if entry.kind else sought)


def _changes(
    place: str, steps: Sequence[tuple[int, Contact | None, Trace]], hints: Mapping[int, list[int]]
) -> tuple[str, ...]:
    """Many of one kind share a line. `hints` gives the older contacts that a new one could be."""
    kinds: dict[str, dict[int, str]] = {plural: {} for plural in (_LOST, _MOVED, _BACK, _DIFFER, _IDENTIFIED, _NEW)}
    for number, old, trace in sorted(steps, key=lambda each: each[0]):
        if change := _change(old, trace):
            could_be = f", or could be contact {listed(map(str, hints[number]), 'or')}" if number in hints else ""
            kinds[change[0]][number] = f"{change[1]}{could_be}: {trace.text}"
    lines, place = [], f"Round {place}" if place.startswith("contact ") else place
    for plural, found in kinds.items():
        if plural == _NEW and len(found) > _MOST_NEW:
            lines.append(f"{place}: contacts {min(found)} to {max(found)} {plural}.")
        elif len(found) > _MOST_OTHERS:
            lines.append(f"{place}: contacts {listed(map(str, found))} {plural}.")
        else:
            lines += [f"{place}: contact {number} {words}." for number, words in found.items()]
    return tuple(lines)


def _change(old: Contact | None, trace: Trace) -> tuple[str, str] | None:
    """The words for several contacts that have changed so, and for this one."""
    if old is None:
        return _NEW, "is new"
    if trace.seen < old.seen:
        return None
    if trace.news is News.LOST:
        return _LOST, "was not seen again"
    if trace.news is News.MOVED:
        return _MOVED, f"has moved {way_from(old.point, trace.point)}".rstrip()
    if old.lost:
        return _BACK, "is found again by its signals" if is_signals_fix(trace) else "is seen again"
    was, now = reading_of(old), reading_of(trace)
    if was.number and now.number and was.number != now.number:
        return _DIFFER, f"numbered {was.number}, and is now"
    clearer = (now.label and not was.label) or (trace.kind and not (old.kind or was.label))
    return (_IDENTIFIED, "is now identified") if clearer and not is_signals_fix(trace) else None
