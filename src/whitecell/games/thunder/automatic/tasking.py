"""What to look at next. Each satellite has one mission at a time, and no mission is made urgent."""

from collections.abc import Sequence
from functools import cache

from whitecell.engine.automatic import Choice, Knowledge
from whitecell.games.thunder.advice.candidates import Trade
from whitecell.games.thunder.automatic.fuel import better_track, surprise
from whitecell.games.thunder.automatic.prospects import Prospects
from whitecell.games.thunder.automatic.targets import Target, targets_of
from whitecell.games.thunder.play.crisis.limits import free_satellites, open_brief
from whitecell.games.thunder.play.requests import Request
from whitecell.games.thunder.play.state import Satellite
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.sensors import only_listens
from whitecell.games.thunder.times import HOUR, age
from whitecell.names import counted

_MOST_IN_HAND = 6  # missions, since an umpire may have to read the draft of each
_MOST_SATELLITES, _MOST_TARGETS = 8, 6  # that are weighed for one choice, so that it stays quick
_SECOND_LOOK = 0.5  # another family's look at a target finds about half as much that is new
_BANDS = ("radio", "radar")  # the two in which most forces give themselves away


def next_order(known: Knowledge[View]) -> Choice | None:
    view, rules = known.view, known.setup
    if len(view.dockets) >= _MOST_IN_HAND:
        return None
    prospects = Prospects(view, known.side, rules)
    targets_for = cache(lambda listening: targets_of(view, known.side, rules, listening=listening))
    for satellite in _free(known):
        spec = rules.tables.satellites[satellite.type]
        targets = _allowed(targets_for(not spec.sensor.images), view, pictures=spec.sensor.images)
        bands = _bands(known, satellite) if only_listens(spec) else ()
        foremost = sorted(targets, key=lambda each: (-each.interest, each.words))[:_MOST_TARGETS]
        if manoeuvre := better_track(satellite, foremost, bands, prospects, rules):
            return manoeuvre
        if best := _best_look(satellite, targets, bands, prospects, known):
            return surprise(satellite, best[0], rules) or _request(satellite, *best, bands, view)
    return None


def _free(known: Knowledge[View]) -> list[Satellite]:
    """The sharpest choose first. Of a large fleet a few are drawn afresh at each step, so that all get their turn."""
    view, types = known.view, known.setup.tables.satellites
    busy = {name for docket in view.dockets for name in docket.crafts}
    fleet = [each for each in free_satellites(view) if each.working(view.now) and not types[each.type].warning]
    if len(fleet) > _MOST_SATELLITES:
        fleet = known.chance("satellites").sample(fleet, _MOST_SATELLITES)
    return sorted((each for each in fleet if each.name not in busy), key=lambda e: (types[e.type].metres, e.name))


def _allowed(targets: Sequence[Target], view: View, *, pictures: bool) -> list[Target]:
    brief = open_brief(view)
    return [each for each in targets if not brief or (each.zone.radius <= brief.picture_miles) == pictures]


def _bands(known: Knowledge[View], satellite: Satellite) -> tuple[str, ...]:
    """One at a time, since each band adds to the analysis. A crisis is followed by radio, as on its desk."""
    names = known.setup.tables.bands.names
    usual = [band for band in _BANDS if band in names] or names
    return (usual[0] if open_brief(known.view) else known.chance(f"band for {satellite.name}").choice(usual),)


def _best_look(
    satellite: Satellite,
    targets: Sequence[Target],
    bands: tuple[str, ...],
    prospects: Prospects,
    known: Knowledge[View],
) -> tuple[Target, Trade] | None:
    """The most need times detail for the wait. A satellite is left idle only if it can see no target."""
    types, view = known.setup.tables.satellites, known.view
    family = types[satellite.type].sensor.family
    alike = {each.name for each in view.satellites if types[each.type].sensor.family == family}
    in_hand = [(each.target, bool(alike & set(each.crafts))) for each in view.dockets if each.target]
    looks = []
    for target in targets:
        over = [(zone, same) for zone, same in in_hand if zone.holds(target.zone.point)]
        covering = [same for zone, same in over if zone.radius >= target.zone.radius]
        if trade := prospects.as_it_flies(satellite, target, bands):
            worth = (
                target.need_after(round(trade.hours * HOUR) // 2)
                * trade.detail
                * _SECOND_LOOK ** (len(covering) + sum(covering))
            )
            looks.append((worth / max(trade.hours, 1), target, trade))
        if len(looks) == _MOST_TARGETS:
            break
    return max(looks, key=lambda each: each[0])[1:] if looks else None


def _request(satellite: Satellite, target: Target, trade: Trade, bands: tuple[str, ...], view: View) -> Choice:
    named = target.words in view.places and view.places[target.words].radius == target.zone.radius
    place = target.words if named else f"The area within {target.zone.radius:g} miles of {target.words}"
    request = Request(
        target=target.words, using=(satellite.name,), bands=bands, radius=None if named else target.zone.radius
    )
    how = "listened to" if trade.candidates[0].viewing.payload.sensor.family == "signals" else "pictured"
    last = f"has not been {how} lately" if target.age is None else f"was last {how} {age(target.age)} ago"
    holds = f", and holds {counted(target.forces, 'contact')}" if target.forces else ""
    return Choice(
        request,
        f"{place} {last}{holds}. {satellite.name} should report in about {trade.hours:.0f} hours, "
        f"with detail {trade.detail:.1f} of 4 and no fuel spent.",
    )
