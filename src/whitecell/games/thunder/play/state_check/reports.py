"""Checks of the teams' reports and contacts."""

from collections import Counter

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.position_index import key_of
from whitecell.games.thunder.play.running_picture import contact_numbered
from whitecell.games.thunder.play.state import (
    State,
    Team,
    Told,
    Zone,
)
from whitecell.games.thunder.play.state_check.values import (
    check_point,
    check_zone,
    require_between,
    require_one_of,
    require_same,
    require_times,
)
from whitecell.games.thunder.rules.report_entries import Entry
from whitecell.refusal import Refusal


def check_entry(entry: Entry, rules: Rules) -> None:
    check_point("a sighting", entry.point)
    require_times("The time of a sighting", entry.seen)
    if entry.kind:
        require_one_of(entry.kind, rules.tables.classes, "a class of object")


def check_sightings(state: State, rules: Rules) -> None:
    held: Counter[str] = Counter()
    for key, entry in state.sightings.whole().items():
        side, _, filed = key.partition("\t")
        held[side] += not entry.lost
        if entry.number and entry != contact_numbered(state, side, entry.number):
            raise Refusal("A contact must agree with its history", "Edit the report that it came from instead.")
        if bool(entry.number) != bool(state.teams[side].contacts):
            raise Refusal("The numbers of contacts cannot be changed by an override")
        check_entry(entry, rules)
        require_between("The time of a sighting, in minutes since 1970 began,", entry.seen, state.start, state.now)
        if filed != key_of(entry.point, filed.partition("/")[2]):
            raise Refusal("A sighting cannot be moved out of its square degree by an override")
    for side, team in state.teams.items():
        require_same(f"The number of {side}'s sightings", held[side], team.sightings)
        tolds = state.reports.between(f"{side}\t", f"{side}\t:").values()
        require_same(f"The number of {side}'s reports", len(tolds), team.reports)
        traces = state.histories.between(f"{side}\t", f"{side}\t:")
        require_same(
            f"{side}'s last contact", max((int(key.split("\t")[1]) for key in traces), default=0), team.contacts
        )
        for trace in traces.values():
            check_entry(trace, rules)
        for told in tolds:
            _check_told(told, team, rules)


def _check_told(told: Told, team: Team, rules: Rules) -> None:
    require_same("The number of a report's entries", len(told.numbers), len(told.entries))
    for number in (*told.numbers, *told.lost, told.counted):
        require_between("A contact's number", number, 0, team.contacts)
    check_zone(Zone(name=told.source, point=told.searched.centre, radius=told.searched.radius))
    require_times("The time of a report", told.searched.minute)
    for entry in told.entries:
        check_entry(entry, rules)
