"""What the umpire says has changed in the world."""

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.working import EVERYONE, Basis, Step
from whitecell.games.thunder.play import plan_changes
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.events import Event, craft_named
from whitecell.games.thunder.play.plans import passes
from whitecell.games.thunder.play.report import STAGES
from whitecell.games.thunder.play.state import MOST_MILES, Area
from whitecell.games.thunder.rules.failures_and_launches import roll_detection
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.tables import Sensor
from whitecell.games.thunder.times import dated, minute_of
from whitecell.names import counted, listed
from whitecell.refusal import Refusal, Remedy


def _done(campaign: Campaign, text: str) -> None:
    campaign.note(Step("", Basis.UMPIRE, text))


class Sky(Event):
    """The weather changes, now or from a later date that forecasts will foretell."""

    button = "Set the weather"
    weather: Weather = Field(description="the new sky")
    area: str = Field("", max_length=100, description="a named area or any place; else everywhere that has none")
    radius: float | None = Field(None, gt=0, le=MOST_MILES, description="in miles, round a place that is not an area")
    starting: str = Field("", max_length=60, description="the date that it comes to the area")
    changeable: bool | None = Field(None, description="whether it goes on to change by itself; else as before")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        state = campaign.state
        if not self.area:
            if self.starting or self.radius:
                raise Refusal("A starting date and a radius go with an area", "Name the area.", at=("area",))
            campaign.set(
                weather=self.weather, changeable=state.changeable if self.changeable is None else self.changeable
            )
            _done(campaign, f"The sky is {self.weather.word}, except in areas with their own weather.")
            return
        place = campaign.locate(self.area, ("area",))
        known = state.areas.get(place.name)  # a town that was given weather before is an area by now
        if known and self.radius not in (None, known.radius):
            raise Refusal(
                f"{known.name} is an area with a radius of {known.radius:g} miles",
                "Leave out the radius.",
                at=("radius",),
            )
        if not (known or self.radius):
            raise Refusal(f"{place.name} is not a named area", "Give the weather's extent in miles.", at=("radius",))
        area = known or Area(name=place.name, point=place.point, radius=self.radius or 0, secret=True)
        start = max(minute_of(self.starting, ("starting",), state.now), state.now) if self.starting else state.now
        present = {state.now: sky} if (sky := area.weather(state.now)) else {}
        later = {when: each for when, each in area.skies if when > state.now}
        if area.rolled_for is not None and start <= area.rolled_for:  # the umpire's word overrules the die's
            later.pop(area.rolled_for, None)
            area = changed(area, rolled_for=None)
        changeable = area.changeable if self.changeable is None else self.changeable
        campaign.keep(
            area, skies=tuple(sorted((present | later | {start: self.weather}).items())), changeable=changeable
        )
        _done(campaign, f"{area.name} is {self.weather.word} from {dated(start)}.")


class Stage(Event):
    """The campaign enters another stage. Every team is told."""

    button = "Change the stage"
    stage: int = Field(ge=1, le=3, description="1 for peace, 2 for war, 3 for tactical combat")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        campaign.tell(EVERYONE, Step("GT10", Basis.PRINTED, f"It is now {STAGES[self.stage]}."))
        campaign.set(stage=self.stage)
        for side in campaign.state.sides:
            with plan_changes.moving_dates(campaign, side):
                live = [
                    campaign.keep(each, real_time=False)
                    for each in campaign.state.fleet_of(side)
                    if each.real_time and self.stage < 3
                ]
                plan_changes.posture_changed(campaign, side)
                plan_changes.replan(campaign, side, {each.name for each in live})


class Refit(Event):
    """A satellite is refuelled, made real-time or destroyed, or a UAV unit moves or changes strength."""

    button = "Refit a craft"
    craft: str = Field(max_length=130, description="its name, or TEAM/NAME")
    refuel: bool = Field(False, description="fill an 8X's tank")
    real_time: bool | None = Field(None, description="in Stage III, it reports as it looks")
    lost: bool = Field(False, description="the satellite is destroyed")
    base: str = Field("", max_length=100, description="a UAV unit's new base")
    count: int | None = Field(None, ge=0, le=1000, description="a UAV unit's aircraft")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        state = campaign.state
        key = craft_named((*state.satellites.values(), *state.uavs.values()), self.craft, "a satellite or a UAV unit")
        aloft, grounded = (
            self.refuel or self.lost or self.real_time is not None,
            bool(self.base) or self.count is not None,
        )
        if (aloft, grounded) != (key in state.satellites, key in state.uavs):
            raise Refusal(
                "That change does not apply to this kind of craft",
                "A satellite can be refuelled, made real-time or lost. A UAV unit has a base and a count.",
            )
        if aloft:
            self._satellite(campaign, key)
            return
        uav = state.uavs[key]
        base = campaign.locate(self.base, ("base",)).point if self.base else uav.base
        where = f" at {base}" if base else ""
        uav = campaign.keep(uav, base=base, count=uav.count if self.count is None else self.count)
        campaign.tell(uav.side, Step("GT29", Basis.UMPIRE, f"{uav.name} has {uav.count} aircraft{where}."))

    def _satellite(self, campaign: Campaign, key: str) -> None:
        satellite = campaign.state.satellites[key]
        spec = campaign.rules.tables.satellites[satellite.type]
        if self.refuel and not spec.refuels:
            overrule = Remedy("Overrule that", "override-state", {"path": f"{satellite.id}.fuel", "value": 100})
            raise Refusal(f"A {satellite.type} cannot be refuelled", rule="GT14", remedies=[overrule])
        if self.real_time and (campaign.state.stage < 3 or spec.sensor is Sensor.PHOTO_OPTIC):
            raise Refusal("Real time is only for Stage III, and never for film", rule="GT10")
        campaign.keep(
            satellite,
            fuel=100 if self.refuel else satellite.fuel,
            real_time=satellite.real_time if self.real_time is None else self.real_time,
            gone="lost" if self.lost else satellite.gone,
        )
        what = []
        if self.refuel:
            what.append("refuelled")
        if self.real_time is not None:
            what.append("now real-time" if self.real_time else "no longer real-time")
        if self.lost:
            what.append("lost")
        campaign.tell(satellite.side, Step("", Basis.UMPIRE, f"{satellite.name} is {listed(what)}."))
        plan_changes.replan(campaign, satellite.side, {satellite.name})


class Launch(Event):
    """Ballistic missiles are launched. Each Prowler that has the place in its area rolls for each."""

    button = "Launch missiles"
    place: str = Field(max_length=100, description="where from")
    missiles: int = Field(1, ge=1, le=200, description="how many; give all of one place and time at once")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        state, types = campaign.state, campaign.rules.tables.satellites
        point, told = campaign.locate(self.place, ("place",)).point, []
        for side in state.sides:
            able = (each for each in state.fleet_of(side) if types[each.type].warning and each.working(state.now))
            watchers = [each.id for each in able if passes(types[each.type], each.orbit, point, state.now)]
            seen = sum(
                bool(roll_detection(dice, watchers, f"{state.now} {point} {number}")) for number in range(self.missiles)
            )
            if seen:
                campaign.tell(
                    side, Step("GT26", Basis.PRINTED, f"Launch warning: {counted(seen, 'missile')} from {point}.")
                )
                told.append(side)
        _done(campaign, f"The launch from {point} is detected by {listed(told) or 'no one'}.")
