"""Whitecell as a party in Twilight: 2000. It sets its units' duties, and acts on what they find."""

from itertools import chain

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.t2k.automatic.decoys import decoys
from whitecell.games.t2k.automatic.duties import choose_duties, radio_work, sweeps
from whitecell.games.t2k.automatic.missiles import launches, locks
from whitecell.games.t2k.play.view import View


class Player(Automatic[View]):
    enters_events = True

    def orders(self, known: Knowledge[View], request: Request, /) -> Choice | None:
        return choose_duties(known)

    def event(self, known: Knowledge[View], /) -> Choice | None:
        return next(chain(launches(known), locks(known), sweeps(known), decoys(known), radio_work(known)), None)
