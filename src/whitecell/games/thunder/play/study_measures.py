"""What a study of a campaign reports."""

from collections.abc import Sequence
from statistics import fmean

from whitecell.engine.play import Measured, Moment
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.crisis.wording import score_of
from whitecell.games.thunder.play.state import State

MEASURES = {
    "reports": "reports that a team has been given",
    "sightings": "entries in those reports",
    "false_entries": "how many of those entries are false",
    "analysis_hours": "the hours of analysis for one of its reports, in plays where it has any",
    "satellites_down": "its satellites that are lost, expired or out of action when play stops",
    "fuel": "the percentage left in an average tank of its satellites that can manoeuvre",
    "warning_score": "its score in a crisis, in plays where that has ended",
}


def measured(history: Sequence[Moment], rules: Rules) -> Measured:
    state: State = history[-1].state
    delivered = [(each.side, each.findings) for each in state.delivered.whole().values() if each.findings]
    values: dict[str, int | float] = {}
    for side in state.sides:
        reports, fleet = [findings for whose, findings in delivered if whose == side], state.fleet_of(side)
        entries = [row for findings in reports for row in findings.rows if row.entry]
        values[f"reports: {side}"], values[f"sightings: {side}"] = len(reports), len(entries)
        values[f"false_entries: {side}"] = sum(row.note.startswith("FALSE") for row in entries)
        if reports:
            values[f"analysis_hours: {side}"] = fmean(findings.hours for findings in reports)
        if fleet:
            values[f"satellites_down: {side}"] = sum(not each.working(state.now) for each in fleet)
        if tanks := [each.fuel for each in fleet if rules.tables.satellites[each.type].manoeuvres]:
            values[f"fuel: {side}"] = fmean(tanks)
    verdict = state.crisis.known.verdict if state.crisis else None
    if state.crisis and verdict:
        values[f"warning_score: {state.crisis.known.brief.side}"] = score_of(verdict)
    # The tracking map decides every pass, though no notice cites it.
    orbits = [orbit.step("The tracking map") for orbit in rules.tables.orbits.values()] if delivered else []
    scoring = verdict.lines if verdict else ()
    return Measured(values, [*orbits, *scoring, *(step for _, findings in delivered for step in findings.working)])
