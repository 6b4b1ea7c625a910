"""With the umpire's consent, a team launches a satellite on a track over a place: GT27."""

from itertools import count

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.play import Checked
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.play.campaign import Campaign
from whitecell.games.thunder.play.crisis.limits import require_no_crisis
from whitecell.games.thunder.play.events import Event, ForTeam, TeamEvent
from whitecell.games.thunder.play.forces import put_in_orbit, require_new
from whitecell.games.thunder.play.report import booster_text, pass_table
from whitecell.games.thunder.play.state import Booster, Move, Team, zone_of
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.catalogue import satellite_named
from whitecell.games.thunder.rules.tracks import Level, level_of, path_for
from whitecell.games.thunder.times import minute_of_day
from whitecell.names import find, listed, match, quoted
from whitecell.refusal import Refusal

_MOST_WAITING = 20


class _LaunchSatellite(Model):
    type: str = Field(max_length=50, description="its type, such as Yantar")
    over: str = Field(max_length=100, description="the place for its track or station to be over")
    elevation: Level | None = Field(None, description="1 to 5, for a photo or radar satellite")
    at: str = Field("", max_length=20, description="the time of day, UTC, to pass over it; else mid-morning there")
    name: str = Field("", max_length=60, description="its name; else its type and a number")


class LaunchSatellite(ForTeam, _LaunchSatellite, TeamEvent):
    """A team asks to launch a satellite over a place. It goes up when the umpire allows it."""

    button = "Ask to launch a satellite"

    def named(self, view: View) -> Checked:
        require_no_crisis(view, "launch a satellite")
        if view.alone:
            cause = "A launch needs an umpire's consent, which Whitecell does not give in a game for one"
            raise Refusal(cause, "Use the satellites that you have.", rule="GT27")
        return super().named(view)

    def read_back(self) -> str:
        return f"launch of a {self.type} over {self.over}."

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        team, kind = campaign.state.teams[self.team], satellite_named(self.type, campaign.rules, ("type",))
        spec = campaign.rules.tables.satellites[kind]
        if len(team.boosters) >= _MOST_WAITING:
            raise Refusal(f"This is over the limit of {_MOST_WAITING} launches that await the umpire", rule="GT27")
        if self.at and not spec.revolutions:
            raise Refusal(f"A {kind} is stationary, so it has no pass to time", "Leave out the time.", at=("at",))
        taken = [*_craft_of(campaign, team), *(each.name for each in team.boosters)]
        name = self.name or next(each for number in count(1) if not match(each := f"{kind} {number}", taken))
        require_new(name, taken, ("name",))
        booster = Booster(
            name=name,
            type=kind,
            over=zone_of(campaign.locate(self.over, ("over",), self.team), None, 1),
            minute=minute_of_day(self.at, ("at",)) if self.at else None,
            level=level_of(name, spec, self.elevation, ("elevation",)),
        )
        campaign.keep(team, boosters=(*team.boosters, booster))
        campaign.tell(self.team, Step("GT27", Basis.RULING, booster_text(team, booster)))


class AllowLaunch(Event):
    """You let a team launch the satellite that it asked for, or refuse. It is in orbit at once."""

    button = "Allow a launch"
    satellite: str = Field(max_length=130, description="its name, or TEAM/NAME")
    refuse: bool = Field(False, description="it is not launched")

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        team, booster = self._asked(campaign)
        campaign.keep(team, boosters=tuple(each for each in team.boosters if each != booster))
        if self.refuse:
            campaign.tell(team.name, Step("GT27", Basis.UMPIRE, f"The launch of {booster.name} is refused."))
            return
        require_new(booster.name, _craft_of(campaign, team), ("satellite",))
        spec, point = campaign.rules.tables.satellites[booster.type], booster.over.point
        orbit = Move(path=path_for(spec, point, booster.minute), level=booster.level)
        put_in_orbit(campaign, booster.name, team.name, booster.type, orbit)
        craft = [(booster.name, booster.type, orbit)]
        passes = pass_table(f"Its passes over {booster.over.name}", craft, point, campaign.state.now, campaign.rules)
        campaign.tell(team.name, Step("GT27", Basis.RULING, f"{booster.name} is launched."), [passes])

    def _asked(self, campaign: Campaign) -> tuple[Team, Booster]:
        waiting = {
            f"{team.name}/{each.name}": (team, each) for team in campaign.state.teams.values() for each in team.boosters
        }
        keys = [key for key, (_, each) in waiting.items() if match(self.satellite, [key, each.name])]
        if len(keys) > 1:
            raise Refusal(f"{quoted(self.satellite)} could be {listed(keys, 'or')}", "Write the one that you mean.")
        return waiting[keys[0] if keys else find(self.satellite, waiting, "a launch that a team has asked for")]


def _craft_of(campaign: Campaign, team: Team) -> list[str]:
    crafts = (*campaign.state.satellites.values(), *campaign.state.uavs.values())
    return [each.name for each in crafts if each.side == team.name]
