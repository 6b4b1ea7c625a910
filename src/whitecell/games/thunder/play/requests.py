"""What a team asks of its agency."""

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import place_of
from whitecell.games.thunder.play import planning, tasking
from whitecell.games.thunder.play.desk import Desk, changed
from whitecell.games.thunder.play.events import Event, ForTeam, MissionEvent, TeamEvent, craft_named
from whitecell.games.thunder.play.observing import redraft
from whitecell.games.thunder.play.planning import Want
from whitecell.games.thunder.play.scenario import MOST_MILES, zone_of
from whitecell.games.thunder.play.state import Mission, Move
from whitecell.games.thunder.play.view import View, places_in, view_of
from whitecell.games.thunder.rules.catalogue import EVERYTHING, band_named, classes_sought
from whitecell.games.thunder.rules.flights import Fitted, payload_of, preparation, roll_preparation
from whitecell.games.thunder.rules.tracks import Level
from whitecell.games.thunder.times import DAY, minute_of_day
from whitecell.names import find, listed
from whitecell.refusal import Refusal


class Sought(Model):
    target: str = Field(max_length=100, description="latitude and longitude, MGRS, a town or a named area")
    objectives: tuple[str, ...] = Field((), max_length=20, description="what to look for; else everything")
    radius: float | None = Field(None, gt=0, le=MOST_MILES, description="in miles; else a named area's, or a spot")
    bands: tuple[str, ...] = Field((), max_length=20, description="the bands for a signals satellite to listen to")


class Wanted(Sought):
    at: str = Field("", max_length=20, description="the time of day, UTC, at which a new track should pass over")
    daylight: bool = Field(False, description="an EO-IR satellite must have light, even if it takes a manoeuvre")

    @property
    def sought(self) -> tuple[str, ...]:
        return self.objectives or (EVERYTHING,)

    def want(self, view: View, rules: Rules) -> Want:
        return Want(
            zone_of(place_of(self.target, view.places, ("target",)), self.radius, rules.tables.scopes.spot_miles),
            classes_sought(self.sought, rules),
            tuple(sorted({band_named(band, rules, ("bands",)) for band in self.bands})),
            minute_of_day(self.at, ("at",)) if self.at else None,
            self.daylight,
        )


class _Request(Wanted):
    using: tuple[str, ...] = Field(
        (), max_length=20, description="craft by name or type, or photo, radar or signals; else the best satellite"
    )
    urgent: bool = Field(False, description="it is urgent")
    hours: float | None = Field(None, gt=0, le=1000, description="a UAV's hours on station; else enough to see all")
    sensor: Fitted | None = Field(None, description="a UAV's sensor")
    tactical: bool = Field(False, description="a UAV flies in tactical combat, as it always does in Stage III")


class Request(ForTeam, _Request, TeamEvent):
    """A team asks for a target to be looked at, and is given an estimate."""

    def read_back(self) -> str:
        return f"{'urgent ' * self.urgent}request for {listed(self.sought)} at {self.target}."

    def happen(self, desk: Desk, dice: Dice) -> None:
        desk.catch_up([self.team])
        rules, view = desk.rules, view_of(desk.state, self.team, desk.rules)
        want = self.want(view, rules)
        mission = _next(desk, self.team, f"{listed(self.sought)} at {want.target.name}")
        mission = changed(
            mission,
            target=want.target,
            objectives=self.sought,
            bands=want.bands,
            over_at=want.over_at,
            daylight=want.daylight,
        )
        if uav := planning.uav_meant(view, self.using, want.target.point):
            payload_of(uav.type, self.sensor, rules)
            spec, hours = rules.tables.uavs[uav.type], self.hours or rules.tables.unprinted.full_hours
            task = planning.flight_for(view, uav, want.target, hours, rules)
            task = changed(task, at=task.at + (roll_preparation(dice, spec, mission.id) - preparation(spec)[0]) * DAY)
            mission = changed(
                mission, tasks=(task,), hours=hours, sensor=self.sensor, tactical=self.tactical or view.stage == 3
            )
        elif self.hours or self.sensor or self.tactical:
            raise Refusal("hours, sensor and tactical are for a UAV", "Name one with --using, or leave them out.")
        else:
            mission = changed(mission, tasks=tuple(planning.chosen(view, self.using, want, rules)))
        _open(desk, mission, self.urgent)


class _Work(Model):
    what: str = Field(max_length=100, description="what the work is")
    days: float = Field(gt=0, le=3653, description="how many days it takes")


class Work(ForTeam, _Work, TeamEvent):
    """The agency takes on other work, which an urgent mission holds up too."""

    def read_back(self) -> str:
        return f"other work: {self.what}."

    def happen(self, desk: Desk, dice: Dice) -> None:
        _open(desk, changed(_next(desk, self.team, self.what), hours=self.days * 24), urgent=False)


def _next(desk: Desk, side: str, title: str) -> Mission:
    return Mission(side=side, number=desk.state.teams[side].missions + 1, title=title)


def _open(desk: Desk, mission: Mission, urgent: bool) -> None:
    with tasking.moving_dates(desk, mission.side):
        desk.keep(desk.state.teams[mission.side], missions=mission.number)
        mission = tasking.on_present_terms(desk.state, mission)
        mission = desk.keep(tasking.made_urgent(desk, mission) if urgent else mission)
        tasking.announce(
            desk,
            mission,
            "is opened"
            + " as urgent" * mission.holds
            + ", on a war footing" * (mission.war_footing and bool(mission.tasks)),
        )


class _Answer(MissionEvent):
    def checked(self, view: View) -> Checked:
        event = self.in_hand(view)
        return Checked(event, f"mission {event.mission.split()[-1]}, {self.word()}.")

    def word(self) -> str:
        return type(self).__name__.lower()


class Urgent(_Answer):
    """A team makes a mission urgent. No roll is made again."""

    def happen(self, desk: Desk, dice: Dice) -> None:
        mission = desk.state.missions[self.mission]
        if mission.urgent or mission.war_footing or not mission.tasks:
            cause = "already has urgent speed" if mission.tasks else "is not reconnaissance"
            raise Refusal(f"Mission {mission.number} {cause}", rule="GT8")
        with tasking.moving_dates(desk, mission.side):
            mission = desk.keep(tasking.made_urgent(desk, mission))
            desk.tell(
                mission.side,
                Step("GT8", Basis.PRINTED, f"Mission {mission.number} is urgent. Other work waits for it."),
            )
            if mission.findings:
                redraft(desk, mission, dice)


class Consent(Model):
    """The answer to a request for a manoeuvre."""

    authorise: bool = Field(description="yes to spend the fuel, or no")
    note: str = Field("", max_length=500, description="any words for the umpire")


class Authorise(_Answer):
    """A team authorises the manoeuvre that a mission waits for, or declines it."""

    decline: bool = Field(False, description="go on without that satellite")

    def word(self) -> str:
        return f"manoeuvre {'declined' if self.decline else 'authorised'}"

    def happen(self, desk: Desk, dice: Dice) -> None:
        mission = desk.state.missions[self.mission]
        if not mission.waiting:
            raise Refusal(f"Mission {mission.number} needs no manoeuvre", rule="GT13")
        tasking.authorise(desk, mission, not self.decline)


class Cancel(_Answer):
    """A team calls off a mission."""

    def happen(self, desk: Desk, dice: Dice) -> None:
        mission = desk.state.missions[self.mission]
        with tasking.moving_dates(desk, mission.side):
            desk.close(mission)
            desk.tell(mission.side, Step("GT4", Basis.PRINTED, f"Mission {mission.number} is cancelled."))


class Manoeuvre(Event):
    """A team spends a tenth of a satellite's fuel. One order may change level, track and speed together."""

    satellite: str = Field(max_length=130, description="its name")
    elevation: Level | None = Field(None, description="its new level, 1 to 5")
    over: str = Field("", max_length=100, description="a place for its new track or station to be over")
    at: str = Field("", max_length=20, description="the time of day, UTC, to pass over it; else mid-morning there")
    slow: bool = Field(False, description="slow it, for one more hour of dwell")

    def checked(self, view: View) -> Checked:
        key = craft_named(
            view.satellites, self.satellite, "one of the team's satellites" if view.side else "a satellite"
        )
        return Checked(changed(self, satellite=key), f"manoeuvre by {key.partition('/')[2]}.")

    def happen(self, desk: Desk, dice: Dice) -> None:
        satellite = desk.state.satellites[self.satellite]
        reason = planning.fixed(satellite, desk.rules) if satellite.working(desk.state.now) else "is out of action"
        if reason:
            raise Refusal(f"{satellite.name} {reason}", rule="GT14")
        if (self.slow or self.at) and (satellite.orbit.path.station or not (self.over or self.slow)):
            raise Refusal("at and slow are for a satellite with a track, and at goes with over", rule="GT14")
        path = satellite.orbit.path
        if self.over:
            target = place_of(self.over, places_in(desk.state, satellite.side), ("over",)).point
            path = planning.over(satellite, target, minute_of_day(self.at, ("at",)) if self.at else None).path
        images = desk.rules.tables.satellites[satellite.type].sensor.images
        orbit = Move(path=path, level=(images and self.elevation) or satellite.orbit.level)
        if orbit == satellite.orbit and not self.slow:
            raise Refusal(
                f"That would change nothing for {satellite.name}", "Give a new --elevation, --over or --slow."
            )
        tasking.manoeuvre(desk, satellite, orbit, self.slow)
        tasking.replan(desk, satellite.side, {satellite.name})


class _Posture(Model):
    defcon: int | None = Field(None, ge=1, le=5, description="its new DEFCON")
    war_zone: str = Field("", max_length=100, description="a place to declare a war zone round")
    radius: float | None = Field(None, gt=0, le=MOST_MILES, description="the zone's radius in miles")
    lift: str = Field("", max_length=100, description="a war zone to end")


class Posture(ForTeam, _Posture, TeamEvent):
    """A team changes its DEFCON, or declares or lifts a war zone. Other teams are not told."""

    def read_back(self) -> str:
        parts = [
            f"DEFCON {self.defcon}" * bool(self.defcon),
            f"war zone at {self.war_zone}" * bool(self.war_zone),
            f"{self.lift} lifted" * bool(self.lift),
        ]
        if not any(parts):
            raise Refusal("This changes nothing", "Give --defcon, --war-zone or --lift.")
        return f"{listed(filter(None, parts))}."

    def happen(self, desk: Desk, dice: Dice) -> None:
        team = desk.state.teams[self.team]
        zones = {zone.name: zone for zone in team.war_zones}
        if self.lift:
            del zones[find(self.lift, zones, "one of the team's war zones", at=("lift",))]
        if self.war_zone:
            place = place_of(self.war_zone, places_in(desk.state, self.team), ("war_zone",))
            if not (self.radius or place.radius):
                raise Refusal("The war zone's radius is missing", "Give it in miles with --radius.", rule="GT10")
            zones[place.name] = zone_of(place, self.radius, 0)
        with tasking.moving_dates(desk, self.team):
            desk.keep(team, defcon=self.defcon or team.defcon, war_zones=tuple(zones.values()))
            desk.tell(self.team, Step("GT10", Basis.PRINTED, f"Your posture is changed: {self.read_back()}"))
            tasking.posture_changed(desk, self.team)
