"""The umpire replaces all the objects, or changes a few."""

from collections.abc import Iterable, Iterator, Sequence

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.coordinates import point_in
from whitecell.games.thunder.objects import MOST_OBJECTS, Listed, Restated, restated, things_of
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Locator
from whitecell.games.thunder.play.campaign import Campaign
from whitecell.games.thunder.play.events import Event
from whitecell.games.thunder.play.movement import LEAST_KNOTS, MOST_KNOTS, RouteRow, guide_of, set_going
from whitecell.games.thunder.play.scenario import populate
from whitecell.games.thunder.play.view import View, locator_for
from whitecell.games.thunder.play.world import Register
from whitecell.games.thunder.rules.globe import miles
from whitecell.games.thunder.rules.routes import in_station
from whitecell.games.thunder.world_object import What, WorldObject
from whitecell.names import counted, fold, listed, near, quoted
from whitecell.refusal import FieldPath, Refusal

_MOST_NAMED = 20
_SAME_MILES = 0.1  # as far as rounding a position can move it


class World(Event):
    """Your spreadsheet takes the place of all the objects. Any that it does not list are removed."""

    button = "Replace the world"
    objects: tuple[Listed, ...] = Field(min_length=1, max_length=MOST_OBJECTS, description="everything that is there")

    def warning(self, view: View, rules: Rules) -> str:
        assert view.truth
        names = [row.name for row in self.objects]
        if not all(names):  # an object with no name is known by its class and position
            names = [thing.name for thing in things_of(self.objects, view.locate, rules)]
        keys = {key.partition("/")[2]: key for key in view.truth.objects}
        there, objects = list(keys), view.truth.objects
        gone = [name for name in _missing_from(names, there) if not _yet_to_appear(objects[keys[name]], view.now)]
        if not gone:
            return ""
        return (
            f"This takes the place of all the objects, and would remove {len(gone)} of the {len(there)}: "
            f"{_some_of(gone)}. To keep the rest, change only a few objects instead."
        )

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        now, things = campaign.state.now, things_of(self.objects, locator_for(campaign.state, None), campaign.rules)
        before = {fold(thing.name): thing for thing in campaign.state.objects.whole().values()}
        folded = [fold(thing.name) for thing in things]
        olds, names = [before.get(name) for name in folded], set(folded)
        things = [_carried_on(thing, old, now) for thing, old in zip(things, olds, strict=True)]
        kept = [(thing, old) for thing, old in zip(things, olds, strict=True) if old]
        changed = sum(not _alike(thing, old, now) for thing, old in kept)
        unlisted, new = [old for name, old in before.items() if name not in names], len(things) - len(kept)
        things += [old for old in unlisted if _yet_to_appear(old, now)]
        gone = sorted(old.name for old in unlisted if not _yet_to_appear(old, now))
        populate(campaign, things)
        _note_stopped(
            campaign, [thing.name for thing, old in kept if _has_further_to_go(old, now) and not thing.routes]
        )
        counts = f"{new} new, {changed} changed, {len(gone)} gone"
        text = f"The world has {counted(len(things), 'object')}: {counts}."
        campaign.note(Step("", Basis.UMPIRE, f"{text} Removed: {_some_of(gone)}." if gone else text))


class Put(Event):
    """Some objects are added, changed or removed, by name or by formation. Whatever is not given stays as it is."""

    button = "Change objects"
    objects: tuple[Restated, ...] = Field(
        (), max_length=MOST_OBJECTS, description='each by name, with the fields that change; "none" empties one'
    )
    remove: tuple[str, ...] = Field((), description="the names of those that are gone")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        if not (self.objects or self.remove) or not all(row.name for row in self.objects):
            advice = 'Start each with its name, as in "Kilo, position 26N 56E".'
            raise Refusal("Each object needs a name here", advice, at=("objects",))
        register, locate = Register(campaign.state), locator_for(campaign.state, None)
        removed = [thing for name in self.remove for thing in _meant(name, register, ("remove",))]
        for thing in removed:
            register.remove(thing)
        things, stopped, given = [], [], set()
        for index, row in enumerate(self.objects):
            if fold(row.name) in given:
                raise Refusal(f"{quoted(row.name)} is given twice", "Keep one.", at=("objects", index))
            given.add(fold(row.name))
            for old, thing in _put(row, register, locate, campaign, ("objects", index)):
                register.keep(thing)
                things.append(thing)
                if old and _has_further_to_go(old, campaign.state.now) and not thing.routes:
                    stopped.append(thing.name)
        campaign.state = register.state()
        if (population := campaign.state.population) > MOST_OBJECTS:
            raise Refusal(f"This is over the limit of {MOST_OBJECTS:,} objects", "Remove some.")
        text = f"{counted(len(things), 'object')} put in and {len(set(removed))} removed, of {population} now."
        campaign.note(Step("", Basis.UMPIRE, text))
        for thing in (each.as_at(campaign.state.now) for each in things[:_MOST_NAMED]):
            campaign.note(Step("", Basis.UMPIRE, f"{thing}, {thing.detail}." if thing.detail else f"{thing}."))
        _note_stopped(campaign, stopped)


class ImportMap(Event):
    """Points and lines from Google Earth or QGIS. Each point is put in as an object, and each line is a route."""

    button = "Import a map"
    objects: tuple[Restated, ...] = Field((), max_length=MOST_OBJECTS, description="each as for a change of objects")
    routes: tuple[RouteRow, ...] = Field(
        (), max_length=MOST_OBJECTS, description="each with the name of the force that follows it"
    )
    knots: float | None = Field(
        None, ge=LEAST_KNOTS, le=MOST_KNOTS, description="the speed on any route that gives none"
    )

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        if not (self.objects or self.routes):
            raise Refusal("There is nothing to import", "Give a KML, KMZ or GeoJSON file.")
        if self.objects:
            register = Register(campaign.state)
            Put(objects=tuple(_unless_unmoved(row, register, campaign) for row in self.objects)).carry_out(
                campaign, dice
            )
        rows = [
            row if row.knots or row.mph or row.kmh or row.arrive else row.model_copy(update={"knots": self.knots})
            for row in self.routes
        ]
        set_going(campaign, [(row, ("routes", index)) for index, row in enumerate(rows)])


def _unless_unmoved(row: Restated, register: Register, campaign: Campaign) -> Restated:
    """Every point of a map has a position. One that has not been moved must not end its object's route."""
    old, point = register.get(row.name), point_in(row.position)
    if old and point and miles(point, old.point_at(campaign.state.now)) <= _SAME_MILES:
        return row.model_copy(update={"position": ""})
    return row


def _meant(name: str, register: Register, at: FieldPath) -> list[WorldObject]:
    thing = register.get(name)
    return [thing] if thing else register.named(name, at)


def _put(
    row: Restated, register: Register, locate: Locator, campaign: Campaign, at: FieldPath
) -> Iterator[tuple[WorldObject | None, WorldObject]]:
    """Each object that a row changes, before and after. A formation that is put elsewhere keeps its shape."""
    now, rules = campaign.state.now, campaign.rules
    placed = bool(row.position or row.lat or row.latitude)
    if not register.get(row.name) and getattr(row, "class") and (placed or not register.members_of(row.name)):
        yield None, restated(row, None, locate, rules, at)
        return
    if not (register.get(row.name) or register.members_of(row.name)):
        meant = near(row.name, register.names())
        advice = f"Did you mean {meant}?" if meant else "To add it, give its class and its position."
        raise Refusal(f"{quoted(row.name)} is not an object", advice, at=at)
    olds = _meant(row.name, register, at)
    guide = guide_of(olds, now)
    for old in olds:
        present = old
        if row.traits is not None or row.bands is not None:  # these overrule the dated changes that are past
            changes = tuple(each for each in old.changes if each.at > now or each.of_presence)
            present = old.changed_by(now).having(changes=changes)
        thing = restated(row, present, locate, rules, at)
        if placed:
            thing = thing.having(point=in_station(old.point_at(now), guide, thing.point), routes=())
        yield old, thing


def _carried_on(thing: WorldObject, old: WorldObject | None, now: int) -> WorldObject:
    """An object keeps its orders. It keeps its routes too, if the sheet has it where it is or where it started."""
    if not (old and (old.routes or old.changes or old.lies_low)):
        return thing
    thing = thing.having(lies_low=old.lies_low, changes=tuple(each for each in old.changes if each.at > now))
    if old.routes and min(miles(thing.point, each) for each in (old.point, old.point_at(now))) <= _SAME_MILES:
        return thing.having(point=old.point, routes=old.routes)
    return thing


def _yet_to_appear(thing: WorldObject, now: int) -> bool:
    return any(each.at > now and each.what is What.APPEARS for each in thing.changes) and not thing.is_there(now)


def _has_further_to_go(thing: WorldObject, now: int) -> bool:
    return any(route.patrol or route.end > now for route in thing.routes)


def _note_stopped(campaign: Campaign, names: Sequence[str]) -> None:
    if names:
        campaign.note(
            Step("", Basis.UMPIRE, f"These have new positions, so their routes have ended: {_some_of(names)}.")
        )


def _alike(thing: WorldObject, old: WorldObject, now: int) -> bool:
    """Whichever column its bands are written in."""
    return thing == old or thing == old.changed_by(now).having(trait_bands=thing.trait_bands, changes=thing.changes)


def _missing_from(names: Iterable[str], there: Iterable[str]) -> list[str]:
    kept = set(map(fold, names))
    return sorted(name for name in there if fold(name) not in kept)


def _some_of(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMED:
        return listed(names)
    return listed([*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} more"])
