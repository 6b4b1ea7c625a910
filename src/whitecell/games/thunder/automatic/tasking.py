"""What to look at next."""

from whitecell.engine.automatic import Choice, Knowledge
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.requests import Request
from whitecell.games.thunder.play.view import View
from whitecell.refusal import Refusal


def next_look(known: Knowledge[View]) -> Choice | None:
    view, busy = known.view, {name for each in known.view.dockets for name in each.crafts}
    watched = {each.target.name for each in view.dockets if each.target}
    looked = {told.place: told.searched.minute for told in reversed(view.reports(known.side, 100))}
    widest = view.crisis.brief.picture_miles if view.crisis else float("inf")
    places = [name for name, place in view.places.items() if name not in watched and (place.radius or 0) <= widest]
    for satellite in (each for each in view.satellites if each.name not in busy):
        for name in sorted(places, key=lambda each: looked.get(each, view.now - 10**9)):
            request = Request(target=name, using=(satellite.name,))
            try:
                (task,) = plans.chosen(view, request.using, request.want(view, known.setup), known.setup)
            except Refusal:
                continue
            if not task.move:
                return Choice(request, f"Of the places that {satellite.name} passes over, {name} has waited longest.")
    return None
