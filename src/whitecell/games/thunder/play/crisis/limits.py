"""What a team in a crisis cannot do, so that it must choose where to look: GT32."""

from collections.abc import Sequence

from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.crisis.records import Brief
from whitecell.games.thunder.play.state import Satellite, Standing, Task, Zone
from whitecell.games.thunder.play.view import View
from whitecell.names import match
from whitecell.refusal import Refusal


def open_brief(view: View) -> Brief | None:
    """The team's brief, while it has a warning to give."""
    return view.crisis.brief if view.side and view.crisis and not view.crisis.verdict else None


def standing_task_of(satellite: Satellite, view: View) -> Standing | None:
    tasks = view.teams[satellite.side].standing
    return next((each for each in tasks if match(satellite.name, each.request.get("using", ()))), None)


def free_satellites(view: View) -> tuple[Satellite, ...]:
    if not open_brief(view):
        return view.satellites
    busy = {name for docket in view.dockets for name in docket.crafts}
    return tuple(each for each in view.satellites if each.name not in busy and not standing_task_of(each, view))


def require_within_limits(view: View, tasks: Sequence[Task], target: Zone, rules: Rules) -> None:
    if not (brief := open_brief(view)):
        return
    for task in tasks:
        if docket := next((each for each in view.dockets if task.craft in each.crafts), None):
            cause = f"{task.craft} is busy with mission {docket.number}, and takes one at a time in a crisis"
            raise Refusal(cause, "Wait for that report, or cancel that mission.", rule="GT32", at=("using",))
        if rules.tables.satellites[task.type].sensor.images and target.radius > brief.picture_miles:
            cause = f"In a crisis, a picture covers at most {brief.picture_miles:g} miles round its target"
            raise Refusal(cause, "Give a smaller radius, or listen instead.", rule="GT32", at=("radius",))


def require_no_crisis(view: View, what: str) -> None:
    if open_brief(view):
        raise Refusal(f"An agency cannot {what} during a crisis", "Make do with what you have.", rule="GT32")
