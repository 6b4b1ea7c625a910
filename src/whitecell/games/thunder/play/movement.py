"""The umpire sets objects and formations going, dates their changes, and has them lie low."""

from collections.abc import Sequence

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.bearings import MILES_A_KILOMETRE, MILES_A_NAUTICAL_MILE
from whitecell.games.thunder.objects import MOST_OBJECTS
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Locator, places_in
from whitecell.games.thunder.play.campaign import Campaign
from whitecell.games.thunder.play.events import Event
from whitecell.games.thunder.play.view import View, locator_for
from whitecell.games.thunder.play.world import Register
from whitecell.games.thunder.rules.catalogue import band_named
from whitecell.games.thunder.rules.globe import Point, miles
from whitecell.games.thunder.rules.routes import Route, first_land, in_station, miles_along
from whitecell.games.thunder.times import HOUR, LATEST, dated, minute_of
from whitecell.games.thunder.world_object import DatedChange, What, WorldObject
from whitecell.names import counted, fold, listed
from whitecell.refusal import FieldPath, Refusal

LEAST_KNOTS, MOST_KNOTS = 0.01, 20_000
LEAST_MILES = 0.01  # of a route
_MOST_NOTED = 20
_NAME = "an object or a formation"


class RouteRow(Model):
    name: str = Field(max_length=60, description=_NAME)
    to: tuple[str, ...] = Field((), max_length=200, description="each place that it goes to, in order")
    knots: float | None = Field(None, ge=LEAST_KNOTS, le=MOST_KNOTS, description="its speed")
    mph: float | None = Field(None, ge=0.01, le=20_000, description="its speed in miles an hour")
    kmh: float | None = Field(None, ge=0.01, le=40_000, description="its speed in kilometres an hour")
    arrive: str = Field("", max_length=60, description="when it reaches the last place, in place of a speed")
    start: str = Field("", max_length=60, description="when it sets out; else now")
    patrol: bool = Field(False, description="it goes back and forth until it is given another route")
    stop: bool = Field(False, description="it stops where it is, in place of a route")


class ChangeRow(Model):
    name: str = Field(max_length=60, description=_NAME)
    what: What = Field(description="what it does or becomes")
    at: str = Field("", max_length=60, description="the date and time; else now")
    bands: tuple[str, ...] = Field((), max_length=20, description="the bands that it then emits in")


class Move(RouteRow, Event):
    """An object or a formation follows a route. This takes the place of any that it has from then on."""

    button = "Move a force"

    def warning(self, view: View, rules: Rules) -> str:
        assert view.truth
        things = Register(view.truth).named(self.name, ("name",))
        start = _when(self.start, view.now, ("start",))
        return _aground(self.name, _route(self, guide_of(things, start), start, view.locate, ()), things, rules)

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        set_going(campaign, [(self, ())])


class Routes(Event):
    """Routes from a spreadsheet, a row for each. A further row for one name starts when the last ends."""

    button = "Import routes"
    routes: tuple[RouteRow, ...] = Field(min_length=1, max_length=MOST_OBJECTS, description="each as for a move")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        set_going(campaign, [(row, ("routes", index)) for index, row in enumerate(self.routes)])


class Change(ChangeRow, Event):
    """From a date, an object or a formation appears, goes, emits, is silent, is camouflaged or is uncovered."""

    button = "Date a change"

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        date_changes(campaign, [(self, ())])


class Changes(Event):
    """Dated changes from a spreadsheet, a row for each."""

    button = "Import dated changes"
    changes: tuple[ChangeRow, ...] = Field(min_length=1, max_length=MOST_OBJECTS, description="each as for a change")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        date_changes(campaign, [(row, ("changes", index)) for index, row in enumerate(self.changes)])


class LieLow(Event):
    """A formation or an object hides during each pass that its side knows of."""

    button = "Have a force lie low"
    name: str = Field(max_length=60, description=_NAME)
    stop: bool = Field(False, description="it no longer does so")

    def warning(self, view: View, rules: Rules) -> str:
        assert view.truth
        knowing = {fold(team.name) for team in view.teams.values() if team.intelligence}
        things = Register(view.truth).named(self.name, ("name",))
        if self.stop or all(fold(thing.side) in knowing for thing in things):
            return ""
        return f"Some or all of {self.name} will never hide, since only a team with intelligence knows of passes."

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        set_lying_low(campaign, [self.name], ("name",), lies_low=not self.stop)
        does = "no longer lies low" if self.stop else "lies low during the passes that its side knows of"
        campaign.note(Step("GT15", Basis.HOUSE, f"{self.name} {does}."))


def set_lying_low(campaign: Campaign, names: Sequence[str], at: FieldPath, *, lies_low: bool = True) -> None:
    register = Register(campaign.state)
    for thing in (thing for name in names for thing in register.named(name, at)):
        register.keep(thing.having(lies_low=lies_low))
    campaign.state = register.state()


def set_going(campaign: Campaign, rows: Sequence[tuple[RouteRow, FieldPath]]) -> None:
    register, locate, now = Register(campaign.state), locator_for(campaign.state, None), campaign.state.now
    ends: dict[str, int] = {}
    notes, warnings = [], []
    for row, at in rows:
        things = register.named(row.name, (*at, "name"))
        start = _when(row.start, now, (*at, "start")) if row.start else ends.get(fold(row.name), now)
        guide = guide_of(things, start)
        route = _route(row, guide, start, locate, at)
        for thing in things:
            point = thing.point_at(start)
            points = (point, *(in_station(point, guide, each) for each in route.points[1:]))
            earlier = (each for each in thing.routes if each.start < start)
            register.keep(thing.having(routes=(*earlier, route.model_copy(update={"points": points}))))
        ends[fold(row.name)] = route.end
        whose = f"{row.name} ({counted(len(things), 'object')})" if len(things) > 1 else things[0].name
        notes.append(f"{whose} {route_text(route)}.")
        if warning := _aground(row.name, route, things, campaign.rules):
            warnings.append(f"Warning: {warning}")
    campaign.state = register.state()
    _note(campaign, notes, "more route")
    _note(campaign, warnings, "more warning")


def date_changes(campaign: Campaign, rows: Sequence[tuple[ChangeRow, FieldPath]]) -> None:
    register, notes = Register(campaign.state), []
    for row, at in rows:
        if bool(row.bands) != (row.what is What.EMITS):
            advice = f'Give bands, such as {campaign.rules.tables.bands.names[0]}, with "emits" and no other change.'
            raise Refusal("The bands do not fit this change", advice, rule="GT3", at=(*at, "bands"))
        bands = tuple(sorted({band_named(band, campaign.rules, (*at, "bands")) for band in row.bands}))
        change = DatedChange(at=_when(row.at, campaign.state.now, (*at, "at")), what=row.what, bands=bands)
        for thing in register.named(row.name, (*at, "name")):
            others = (each for each in thing.changes if each != change)
            register.keep(thing.having(changes=tuple(sorted((*others, change), key=lambda each: each.at))))
        notes.append(f"{row.name} {change_text(change)}.")
    campaign.state = register.state()
    _note(campaign, notes, "more change")


def route_text(route: Route) -> str:
    if len(route.points) == 1:
        return f"stops at {route.points[0]} on {dated(route.start)}"
    length = miles_along(route.points)[-1]
    knots = length / MILES_A_NAUTICAL_MILE / (route.minutes[-1] / HOUR)
    text = (
        f"leaves {route.points[0]} on {dated(route.start)}, and reaches {route.points[-1]} on {dated(route.end)}: "
        f"{length:.0f} miles at {knots:.1f} knots"
    )
    return f"{text}, and then back and forth" if route.patrol else text


def change_text(change: DatedChange) -> str:
    if change.of_presence:
        return f"{change.what} on {dated(change.at)}"
    does = f"emits {listed(change.bands)}" if change.bands else f"is {change.what}"
    return f"{does} from {dated(change.at)}"


def _when(text: str, now: int, at: FieldPath) -> int:
    if (minute := minute_of(text, at, now) if text else now) < now:
        raise Refusal(f"It is already {dated(now, year=True)}", "Give a later date, or none for now.", at=at)
    return minute


def guide_of(things: Sequence[WorldObject], minute: int) -> Point:
    """The member that is nearest to the middle follows the route itself, and the others keep station on it."""
    points = [thing.point_at(minute) for thing in things]
    sample = points[:: len(points) // 50 + 1]
    return min(sample, key=lambda point: round(sum(miles(point, other) for other in sample), 3))


def _route(row: RouteRow, origin: Point, start: int, locate: Locator, at: FieldPath) -> Route:
    scales = ((row.knots, MILES_A_NAUTICAL_MILE), (row.mph, 1), (row.kmh, MILES_A_KILOMETRE))
    speeds = [speed * scale for speed, scale in scales if speed]
    if row.stop == bool(row.to) or (row.stop and (speeds or row.arrive or row.patrol)):
        raise Refusal("It is not clear where this goes", "Give either a route or a stop, and not both.", at=(*at, "to"))
    if row.stop:
        return Route(start=start, points=(origin,))
    if len(speeds) + bool(row.arrive) != 1:
        advice = "Give one of knots, mph, kmh and a time to arrive."
        raise Refusal("This route needs one speed", advice, at=(*at, "knots"))
    points = (origin, *(place.point for place in places_in(row.to, locate, (*at, "to"))))
    along = miles_along(points)
    if along[-1] < LEAST_MILES:
        raise Refusal(f"{row.name} is already there", "Give another place, or stop it.", at=(*at, "to"))
    whole = along[-1] / speeds[0] * HOUR if speeds else minute_of(row.arrive, (*at, "arrive"), start) - start
    if whole <= 0:
        raise Refusal(f"It sets out on {dated(start, year=True)}", "Give a later time to arrive.", at=(*at, "arrive"))
    if start + whole > LATEST:
        raise Refusal("It would never arrive", "Give a higher speed.", at=(*at, "knots"))
    minutes = tuple(round(whole * each / along[-1], 6) for each in along)
    return Route(start=start, points=points, minutes=minutes, patrol=row.patrol)


def _aground(name: str, route: Route, things: Sequence[WorldObject], rules: Rules) -> str:
    if any(rules.tables.classes[thing.kind].sea for thing in things) and (land := first_land(route.points)):
        return f"The route of {name} crosses land at {land}. Give more places to take it round."
    return ""


def _note(campaign: Campaign, lines: Sequence[str], more: str) -> None:
    for line in lines[:_MOST_NOTED]:
        campaign.note(Step("", Basis.UMPIRE, line))
    if len(lines) > _MOST_NOTED:
        campaign.note(Step("", Basis.UMPIRE, f"And {counted(len(lines) - _MOST_NOTED, more)}."))
