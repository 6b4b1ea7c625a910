"""The places that a team has reason to look at, and how much each matters, by its own reports."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.picture.symbols import side_in
from whitecell.games.thunder.play.campaign import changed
from whitecell.games.thunder.play.crisis.limits import open_brief
from whitecell.games.thunder.play.state import Told, Zone, zone_of
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.contacts import Contact, reading_of
from whitecell.games.thunder.rules.globe import miles
from whitecell.games.thunder.times import DAY, WEEK

_REPORTS_READ = 30  # about a month's, and few enough to read at every choice
_MOST_ZONES, _MOST_CONTACTS = 40, 200  # so that a huge world costs no more time than a large one
_UNSEEN = 3  # a place that has never been looked at is hoped to hold this many forces
_EMPTY = 0.5  # and one that was empty may have filled since
_WIDE = 2  # a wide search is the likelier to turn up what is not known
_FIXED = 0.25  # what cannot move has little more to show
_UNDER_WAY = 2  # what is moving is soonest lost
_STALE_AFTER = 4 * DAY  # by when a ship could be anywhere in the theatre
_SEARCH_MILES = 250  # about as far as a low camera sees to each side, and no slower to analyse than 31 miles
_FOLLOWED_MILES = 100  # a few hours' steaming, round a contact that was under way


class Target(NamedTuple):
    """`words` name it in a request. `forces` are the other sides' contacts in it, and `hidden` those lost on land.

    `age` is the minutes since a report last covered it, if one has.
    """

    words: str
    zone: Zone
    forces: int
    hidden: int
    interest: float
    age: int | None

    def need_after(self, minutes: int) -> float:
        return self.interest * (1 if self.age is None else min((self.age + minutes) / _STALE_AFTER, 1))


def targets_of(view: View, side: str, rules: Rules, *, listening: bool) -> list[Target]:
    """The neediest first. Pictures and listening are counted apart, since neither finds what the other does."""
    reports = view.reports(side, _REPORTS_READ)
    alike = [each for each in reports if _listened(each) == listening and not each.if_empty.startswith("No picture")]
    contacts = [each for each in view.contacts(side, None) if side_in(each.text, view.sides) != side][:_MOST_CONTACTS]
    found = []
    for words, zone in _zones(view, side, reports, contacts, rules):
        inside = [each for each in contacts if zone.holds(each.point)]
        held = [each for each in inside if not each.lost]
        looks = [each.searched.minute for each in alike if _covers(each, zone)]
        unknown = (_EMPTY if looks else _UNSEEN) * (_WIDE if zone.radius >= _SEARCH_MILES else 1)
        interest = sum(_weight(each, rules) for each in held) + unknown
        hidden = sum(each.lost and _could_lie_low(each, rules) and view.now - each.seen < 2 * WEEK for each in inside)
        found.append(Target(words, zone, len(held), hidden, interest, view.now - max(looks) if looks else None))
    return sorted(found, key=lambda each: (-each.need_after(DAY), -each.zone.radius, each.words))


def _zones(
    view: View, side: str, reports: Sequence[Told], contacts: Sequence[Contact], rules: Rules
) -> Iterator[tuple[str, Zone]]:
    """Its named places, any place of a contact or an earlier report outside those, and wide searches round them."""
    scopes, team = rules.tables.scopes, view.teams[side]
    brief = open_brief(view)
    names = [each.name for each in brief.places] if brief else list(view.places)
    zones = {name: zone_of(view.places[name], None, scopes.zoom_miles) for name in names[:_MOST_ZONES]}
    others = [(each.point, max(each.radius, scopes.zoom_miles)) for each in (*team.watch, *team.war_zones)]
    others += [
        (each.point, _FOLLOWED_MILES if reading_of(each).moving else scopes.zoom_miles)
        for each in contacts
        if not each.lost
    ]
    others += [(each.searched.centre, each.searched.radius) for each in reports]
    for point, radius in others:
        if len(zones) < _MOST_ZONES and not any(zone.holds(point) for zone in zones.values()):
            zones[str(point)] = Zone(name=str(point), point=point, radius=radius)
    yield from zones.items()
    searches: list[Zone] = []
    for words, zone in () if brief else zones.items():
        if zone.radius < _SEARCH_MILES and all(miles(zone.point, e.point) > _SEARCH_MILES / 2 for e in searches):
            searches.append(changed(zone, radius=_SEARCH_MILES))
            yield words, searches[-1]


def _listened(told: Told) -> bool:
    return any(", listening to " in line or ", by heat" in line for line in told.conditions)


def _covers(told: Told, zone: Zone) -> bool:
    """It takes in the zone's centre, and at least half of its radius."""
    return miles(told.searched.centre, zone.point) + zone.radius / 2 <= told.searched.radius


def _weight(contact: Contact, rules: Rules) -> float:
    if contact.kind and rules.tables.classes[contact.kind].fixed:
        return _FIXED
    return _UNDER_WAY if reading_of(contact).moving else 1


def _could_lie_low(contact: Contact, rules: Rules) -> bool:
    row = rules.tables.classes.get(contact.kind)
    return bool(row and not (row.sea or row.fixed))
