"""What a team may know, built by adding."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.places import Locator, Place, locator
from whitecell.games.thunder.play.consent import effects_of, moves_of, question_of
from whitecell.games.thunder.play.crisis.records import Situation
from whitecell.games.thunder.play.position_index import near
from whitecell.games.thunder.play.running_picture import contact_numbered, history_of, report_key, with_numbers
from whitecell.games.thunder.play.schedule import estimates
from whitecell.games.thunder.play.state import Docket, Foreign, Known, Mission, Satellite, State, Team, Told, Uav, Zone
from whitecell.games.thunder.rules.contacts import Contact, Trace
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.times import between
from whitecell.names import find, listed
from whitecell.refusal import Refusal, Remedy

AWAITS = "awaits authorisation"


@dataclass(frozen=True)
class View:
    """`truth` is the umpire's alone. `contacts` reads those of one of these teams, within a zone or everywhere.

    `history` reads one contact's, and `reports` a team's latest few.
    `places` are the named areas, and `locate` reads any place that is typed.
    """

    side: str | None
    now: int
    stage: int
    sides: tuple[str, ...]
    places: dict[str, Place]
    locate: Locator
    teams: dict[str, Team]
    satellites: tuple[Satellite, ...]
    uavs: tuple[Uav, ...]
    dockets: tuple[Docket, ...]
    foreign: tuple[Foreign, ...]
    contacts: Callable[[str, Zone | None], list[Contact]]
    history: Callable[[str, int], list[Trace]]
    reports: Callable[[str, int], list[Told]]
    truth: State | None
    crisis: Situation | None
    islands: tuple[tuple[Point, ...], ...] = ()  # the coasts of made-up ones
    alone: bool = False  # whether its team plays with no umpire but Whitecell

    def sightings(self, team: str, zone: Zone | None) -> list[Contact]:
        """Its contacts, but for those that were not seen again."""
        return [each for each in self.contacts(team, zone) if not each.lost]

    @property
    def invented(self) -> bool:
        """Whether its places are made up, so that its maps must leave out real names."""
        return bool(self.crisis and self.crisis.brief.invented)

    def team_named(self, name: str) -> str:
        if not (name or self.side):
            advice, remedy = f"It could be {listed(self.sides, 'or')}.", Remedy("Say which", fields={"team": None})
            raise Refusal("It is not clear which team this is for", advice, at=("team",), remedies=[remedy])
        return find(name or self.side or "", self.teams, "your team" if self.side else "a team", at=("team",))


def view_of(state: State, side: str | None, rules: Rules) -> View:
    teams = {name: state.teams[name] for name in state.sides if side in (None, name)}

    @cache
    def numbered(name: str) -> State:
        return with_numbers(state, teams[name].name)

    def contacts(name: str, zone: Zone | None) -> list[Contact]:
        prefix, held = f"{name}\t", numbered(name).sightings
        found = near(held, zone.point, zone.radius, prefix) if zone else held.between(prefix, f"{prefix}:")
        return sorted(found.values(), key=lambda each: (-each.seen, -each.point.lat, each.point.lon, each.text))

    def reports(name: str, most: int) -> list[Told]:
        first = max(teams[name].reports - most, 0) + 1
        return list(state.reports.between(report_key(name, first), f"{name}\t:").values())[::-1]

    known = [(state.lagging.get(name) if side else None) or known_now(state, name, rules) for name in teams]
    return View(
        side=side,
        now=known[0].now,
        stage=state.stage,
        sides=state.sides,
        places=_areas_known(state, side),
        locate=locator_for(state, side),
        teams=teams,
        satellites=tuple(each for team in known for each in team.satellites),
        uavs=tuple(each for name in teams for _, each in sorted(state.uavs.items()) if each.side == name),
        dockets=tuple(each for team in known for each in team.dockets),
        foreign=known[0].foreign if side else (),
        contacts=contacts,
        history=lambda name, number: history_of(numbered(name), name, number),
        reports=reports,
        truth=None if side else state,
        crisis=state.crisis.known if state.crisis and side in (None, state.crisis.known.brief.side) else None,
        islands=tuple(
            area.coast for _, area in sorted(state.areas.items()) if area.coast and not (side and area.secret)
        ),
    )


def known_now(state: State, side: str, rules: Rules) -> Known:
    dockets = dockets_of(state.teams[side], state.missions_of(side), state.now, rules)
    return Known(
        now=state.now,
        satellites=tuple(state.fleet_of(side)),
        dockets=tuple(_with_question(each, state, rules) for each in dockets),
        foreign=foreign_to(state, side, rules),
    )


def _with_question(docket: Docket, state: State, rules: Rules) -> Docket:
    mission = state.missions[f"{docket.side} {docket.number}"]
    if not mission.waiting:
        return docket
    effects = effects_of(state, mission.side, moves_of(mission), rules, mission.number)
    return docket._replace(plan=mission.asked + 1, asks=question_of(state, mission, rules), effects=effects)


def locator_for(state: State, side: str | None) -> Locator:
    """It reads places by what this team knows, or for None by what the umpire does."""
    teams = [side] if side else state.sides

    def landmarks() -> Iterator[Place]:
        for team in (state.teams[name] for name in teams if name in state.teams):
            yield from (zone.place for zone in (*team.watch, *team.war_zones))
            delivered = state.delivered.between(f"{team.name} 0", f"{team.name} :").values()
            missions = (each for each in (*state.missions.values(), *delivered) if each.side == team.name)
            yield from (each.target.place for each in missions if each.target)

    def contact(number: int) -> Place:
        if not side or side not in state.teams:
            raise Refusal("Each team has its own contacts", "Give the position, or enter this for a team.")
        numbered = with_numbers(state, side)
        if not (found := contact_numbered(numbered, side, number)):
            last = numbered.teams[side].contacts
            raise Refusal(f"{side} has no contact {number}", f"Its contacts run to {last}." if last else "It has none.")
        return Place(f"contact {number}", found.point)

    return locator(_areas_known(state, side), landmarks, contact)


def _areas_known(state: State, side: str | None) -> dict[str, Place]:
    areas = {name: area.place for name, area in sorted(state.areas.items()) if not (side and area.secret)}
    own = state.teams[side].places if side and side in state.teams else ()
    return {zone.name: zone.place for zone in own} | areas


def foreign_to(state: State, side: str, rules: Rules) -> tuple[Foreign, ...]:
    if not state.teams[side].intelligence:
        return ()
    found = (
        Foreign(each.side, each.type, each.known or each.orbit)
        for each in state.satellites.values()
        if each.side != side and _passing(each, state.now) and not rules.tables.satellites[each.type].stealth
    )
    return tuple(sorted(found, key=lambda each: (each.name, repr(each.orbit))))


def _passing(satellite: Satellite, now: int) -> bool:
    """Running out of capsules follows from its team's orders, so no one else can tell."""
    unexpired = satellite.expires is None or now < satellite.expires
    return not satellite.gone or (satellite.capsules == 0 and satellite.gone != "lost" and unexpired)


def dockets_of(team: Team, missions: list[Mission], now: int, rules: Rules) -> list[Docket]:
    ranges = estimates(team, missions, now, rules)
    first = min((each.place for each in missions if each.holds and not each.waiting), default=0)
    return [
        Docket(
            each.side,
            each.number,
            each.title,
            each.target,
            tuple(task.craft for task in each.tasks),
            _status(each, first),
            between(*ranges[each.id]),
            due=ranges[each.id],
        )
        for each in missions
    ]


def _status(mission: Mission, first: int) -> str:
    if mission.waiting:
        return AWAITS
    doing = "in analysis" if mission.findings else "collecting" if mission.tasks else "in hand"
    if mission.holds:
        return f"urgent, {doing if mission.place == first else 'queued'}"
    return "on hold" if first else doing
