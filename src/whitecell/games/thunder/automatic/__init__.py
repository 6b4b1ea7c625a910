"""Whitecell as a team's agency. It decides what to look at, and when a manoeuvre is worth its fuel."""

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.thunder.automatic.fuel import answer_for
from whitecell.games.thunder.automatic.tasking import next_order
from whitecell.games.thunder.play.view import View


class Player(Automatic[View]):
    enters_events = True

    def orders(self, known: Knowledge[View], request: Request) -> None:
        """It answers for a manoeuvre at once, by an event."""

    def event(self, known: Knowledge[View]) -> Choice | None:
        if docket := next((each for each in known.view.dockets if each.plan), None):
            return answer_for(docket, known.view)
        return next_order(known)
