"""Whitecell as a player of Command at Sea: it briefs the strike, or plots the Area AA."""

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.cas.automatic.briefing import choose_briefing
from whitecell.games.cas.automatic.plot import choose_plot
from whitecell.games.cas.play.view import View


class Player(Automatic[View]):
    def orders(self, known: Knowledge[View], request: Request, /) -> Choice:
        return choose_plot(known) if request.kind == "plot" else choose_briefing(known)
