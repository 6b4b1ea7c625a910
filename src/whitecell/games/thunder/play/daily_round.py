"""What happens to a fleet with no one asking: GT15, GT25, GT27 and GT28."""

from whitecell.engine.dice import Dice
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.crisis.records import Outlook
from whitecell.games.thunder.play.observations import weather_at
from whitecell.games.thunder.play.plan_changes import replan
from whitecell.games.thunder.play.report import pass_table
from whitecell.games.thunder.play.state import Satellite, Team
from whitecell.games.thunder.play.view import foreign_to
from whitecell.games.thunder.rules.failures_and_launches import Aloft, roll_week
from whitecell.games.thunder.rules.sky import as_forecast, forecast_error, forecast_for, roll_weather
from whitecell.games.thunder.rules.tracks import tracks_step
from whitecell.games.thunder.tables import Severity
from whitecell.games.thunder.times import DAY, dated


def daily_round(campaign: Campaign, dice: Dice) -> bool:
    """True if a satellite failed."""
    day, failed = campaign.state.days, False
    campaign.set(days=day + 1)
    for side in campaign.state.sides if day % 7 == 0 else ():
        fleet = [
            Aloft(each.id, campaign.rules.tables.satellites[each.type])
            for each in campaign.state.fleet_of(side)
            if not each.gone
        ]
        for key, severity in roll_week(dice, side, fleet, day // 7 + 1, campaign.rules).items():
            _fail(campaign, campaign.state.satellites[key], severity)
            failed = True
    _change_weather(campaign, day, dice)
    for team in (campaign.state.teams[side] for side in campaign.state.sides):
        _forecast(campaign, team, day, dice)
        if day % 7 == 0:
            _enemy_passes(campaign, team)
    return failed


def _change_weather(campaign: Campaign, day: int, dice: Dice) -> None:
    """An area's is rolled a day ahead, for the forecasts. It is not rolled for a day in which the umpire has set it."""
    now, then, rules = campaign.state.now, campaign.state.now + DAY, campaign.rules
    if campaign.state.changeable and day:
        campaign.set(weather=roll_weather(dice, "The world", campaign.state.weather, now, rules))
    for name, area in sorted(campaign.state.areas.items()):
        later = [(start, sky) for start, sky in area.skies if start > now]
        if area.changeable and not any(start <= then for start, _ in later):
            today = area.weather(now) or weather_at(campaign.state, area.point, now)
            tomorrow = roll_weather(dice, f"Area {name}", today, then, rules)
            campaign.keep(area, skies=((now, today), (then, tomorrow), *later), rolled_for=then)


def _fail(campaign: Campaign, satellite: Satellite, severity: Severity) -> None:
    table, spec = campaign.rules.tables.breakdowns, campaign.rules.tables.satellites[satellite.type]
    if severity is Severity.OUT:
        until = campaign.state.now + table.out_days * DAY
        what, satellite = f"is out of action until {dated(until)}", campaign.keep(satellite, out_until=until)
    elif severity is Severity.LOST:
        what, satellite = "is lost", campaign.keep(satellite, gone="lost")
    elif severity is Severity.LEAK and spec.manoeuvres and satellite.fuel:
        satellite = campaign.keep(satellite, fuel=max(satellite.fuel - table.leak_percent, 0))
        what = f"has leaked fuel, and has {satellite.fuel}% left"
    elif spec.sensor.images:
        what, satellite = (
            "is permanently one step worse in resolution",
            campaign.keep(satellite, wear=satellite.wear + 1),
        )
    else:
        what = "still works, since signals sensors do not degrade"
    campaign.tell(satellite.side, table.step(f"{satellite.name} has had a failure. It {what}."))
    replan(campaign, satellite.side, {satellite.name})


def age_fleets(campaign: Campaign) -> bool:
    """Film craft expire, and new paths become known. True if a craft's life ended."""
    now, ended = campaign.state.now, False
    for _, satellite in sorted(campaign.state.satellites.items()):
        if satellite.stale_until is not None and satellite.stale_until <= now:
            satellite = campaign.keep(satellite, known=None, stale_until=None)
        if not satellite.gone and (
            satellite.capsules == 0 or (satellite.expires is not None and satellite.expires <= now)
        ):
            campaign.keep(satellite, gone="spent")
            why = "has used its last capsule" if satellite.capsules == 0 else "has reached the end of its life"
            campaign.tell(satellite.side, Step("GT27", Basis.RULING, f"{satellite.name} {why}."))
            replan(campaign, satellite.side, {satellite.name})
            ended = True
    return ended


def _forecast(campaign: Campaign, team: Team, day: int, dice: Dice) -> None:
    state, forecast = campaign.state, forecast_for(team.weather_satellite, campaign.rules)
    areas = [area for _, area in sorted(state.areas.items()) if area.skies and not area.secret]
    if areas and day % forecast.every_days == 0:
        error, then = forecast_error(dice, team.name, state.now, forecast, campaign.rules), state.now + DAY
        skies = [
            Outlook(minute=then, area=area.name, weather=as_forecast(sky, error))
            for area in areas
            for sky in [area.weather(then) or weather_at(state, area.point, then)]
        ]
        words = "; ".join(f"{each.area} {each.weather.word}" for each in skies)
        campaign.tell(team.name, campaign.rules.tables.forecasts.step(f"Forecast for tomorrow: {words}."))
        if (crisis := state.crisis) and crisis.known.brief.side == team.name:
            outlook = (*(each for each in crisis.known.outlook if each.minute >= state.now), *skies)
            campaign.set(crisis=changed(crisis, known=changed(crisis.known, outlook=outlook)))


def _enemy_passes(campaign: Campaign, team: Team) -> None:
    if team.intelligence and team.watch:
        known = [(each.name, each.type, each.orbit) for each in foreign_to(campaign.state, team.name, campaign.rules)]
        tables = [
            pass_table(f"Foreign passes over {zone.name}", known, zone.point, campaign.state.now, campaign.rules)
            for zone in team.watch
        ]
        campaign.tell(
            team.name,
            Step(
                "GT15",
                tracks_step(campaign.rules).basis,
                "This week's foreign passes are worked out. They repeat daily.",
            ),
            tables,
        )
