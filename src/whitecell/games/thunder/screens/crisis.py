"""A team's desk in a crisis."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Place
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.crisis.limits import free_satellites, standing_task_of
from whitecell.games.thunder.play.crisis.records import Brief, Situation
from whitecell.games.thunder.play.state import Docket, Satellite
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.sensors import only_listens
from whitecell.games.thunder.rules.warning_score import plan_words
from whitecell.games.thunder.screens.digests import Digest, digests_of
from whitecell.names import counted

_LISTENED_TO = "radio"


class Target(NamedTuple):
    """`requests` are the fields that would send each free satellite, by its name. The latest report comes first.

    `watchers` are the satellites that are on the place now, and `last_here` those whose latest report was of it.
    """

    name: str
    about: str
    reports: Sequence[Digest]
    watchers: Sequence[str]
    last_here: Sequence[str]
    requests: dict[str, dict[str, object]]


class Asset(NamedTuple):
    """A satellite and any mission that it has. `shift` has the fields of the manoeuvre that it could make.

    `call_off` is the number that would cancel its mission or its standing task.
    """

    name: str
    state: str
    target: str = ""
    docket: Docket | None = None
    call_off: int = 0
    shift: dict[str, object] | None = None


class Desk(NamedTuple):
    brief: Brief
    day: int
    sky: str
    news: Sequence[Digest]
    targets: dict[str, Target]
    assets: Sequence[Asset]
    plans: Sequence[str]
    days: Sequence[int]


def desk_of(view: View, rules: Rules) -> Desk:
    assert view.side
    assert view.crisis
    known, brief = view.crisis, view.crisis.brief
    digests, day = digests_of(view, brief), brief.day_at(view.now)
    free = [each for each in free_satellites(view) if each.working(view.now)]
    assets = [_asset(each, view, brief, rules) for each in view.satellites]
    offered = [view.places[each.name] for each in brief.places]
    last_place = {craft: digest.place for digest in digests for craft in digest.crafts}
    targets = {
        each.name: Target(
            name=each.name,
            about=each.about,
            reports=[digest for digest in reversed(digests) if digest.place == each.name],
            watchers=[asset.name for asset in assets if asset.target == each.name],
            last_here=[craft for craft, place in last_place.items() if place == each.name],
            requests=dict(_requests(view.places[each.name], offered, free, brief, rules)),
        )
        for each in brief.places
    }
    unread = view.teams[view.side].reports - known.read
    news = digests[-unread:] if unread > 0 else []
    return Desk(
        brief=brief,
        day=day,
        sky=_sky(known, day),
        news=sorted(news, key=lambda each: (not (each.new or each.gone), bool(each.same_since))),
        targets=targets,
        assets=assets,
        plans=[plan_words(*each) for each in brief.choices],
        days=range(max(brief.earliest, day + 1), brief.latest + 1),
    )


def _requests(
    place: Place, offered: Sequence[Place], free: Sequence[Satellite], brief: Brief, rules: Rules
) -> Iterator[tuple[str, dict[str, object]]]:
    """Pictures are offered for a place that fits in one, and listening for any that does not.

    A satellite that has only one place to listen to keeps listening, since sending it again would be no decision.
    """
    bands = rules.tables.bands.names
    for satellite in free:
        spec = rules.tables.satellites[satellite.type]
        if spec.sensor.images != _fits_a_picture(place, brief):
            continue
        fields: dict[str, object] = {"target": place.name, "using": [satellite.name]}
        if only_listens(spec):
            fields["bands"] = [_LISTENED_TO if _LISTENED_TO in bands else bands[0]]
        if not spec.sensor.images and sum(not _fits_a_picture(each, brief) for each in offered) == 1:
            fields["every"] = counted(brief.turn_days, "day")
        yield satellite.name, fields


def _fits_a_picture(place: Place, brief: Brief) -> bool:
    return (place.radius or 0) <= brief.picture_miles


def _sky(known: Situation, day: int) -> str:
    today = [each for each in known.outlook if known.brief.day_at(each.minute) == day]
    return "; ".join(each.weather.word if len(today) == 1 else f"{each.area} {each.weather.word}" for each in today)


def _asset(satellite: Satellite, view: View, brief: Brief, rules: Rules) -> Asset:
    if satellite.gone:
        return Asset(satellite.name, f"It is {satellite.gone}.")
    spec, working, notes = rules.tables.satellites[satellite.type], satellite.working(view.now), []
    docket = next((each for each in view.dockets if satellite.name in each.crafts), None)
    standing, target, call_off = standing_task_of(satellite, view), "", 0
    if not working:
        notes.append(f"Out of action until day {brief.day_at(satellite.out_until or 0)}.")
    if standing:
        target, call_off = standing.request["target"], standing.missions[0]
        notes.append(f"On {target} until you call it off.")
    elif docket and docket.target:
        target, call_off = docket.target.name, docket.number
        notes.append(f"On {target}.")
    elif working:
        notes.append("Free.")
    if docket:
        notes.append(_when_due(docket, brief))
    if satellite.wear:
        notes.append("A failure has blurred its pictures.")
    if satellite.stale_until:
        notes.append(f"Its passes are unexpected until day {brief.day_at(satellite.stale_until)} begins.")
    if spec.revolutions and spec.manoeuvres:
        notes.append(_fuel_in_shifts(satellite.fuel // plans.FUEL))
    can_shift = spec.revolutions and working and not plans.why_no_manoeuvre(satellite, rules)
    shift = {"satellite": satellite.name, "slow": True} if can_shift else None
    return Asset(satellite.name, " ".join(notes), target, docket, call_off, shift)


def _when_due(docket: Docket, brief: Brief) -> str:
    first, last = map(brief.day_at, docket.due)
    days = f"on day {first}" if first == last else f"between day {first} and day {last}"
    return f"Its {'urgent ' if 'urgent' in docket.status else ''}report is due {days}."


def _fuel_in_shifts(shifts: int) -> str:
    if not shifts:
        return "It has no fuel for a shift."
    return f"It has fuel for {'one shift' if shifts == 1 else f'{shifts} shifts'}."
