"""Whitecell as an SF3D player. It makes the declarations and picks the missions, and leaves the rest to the table."""

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.sf3d.automatic.declaring import decide
from whitecell.games.sf3d.automatic.enemy import recent_turns
from whitecell.games.sf3d.automatic.reasons import reason_for
from whitecell.games.sf3d.play.declarations import Declarations, takes_orders
from whitecell.games.sf3d.play.view import View
from whitecell.games.sf3d.rules.contest import Arena


class Player(Automatic[View]):
    def orders(self, known: Knowledge[View], request: Request) -> Choice:
        able = [own.unit for own in known.view.own if takes_orders(own.unit) and not own.helpless]
        if not able:
            return Choice(Declarations(), "It had no unit in action with ECM or jamming, and no aircraft to fly.")
        turns = recent_turns(known)
        arenas = [arena for arena in (Arena.SURFACE, Arena.DEEP) if any(u.deep == (arena is Arena.DEEP) for u in able)]
        decisions = [decide(arena, known, turns) for arena in arenas]
        rows = tuple(row for decision in decisions for row in decision.rows)
        return Choice(Declarations(units=rows), " ".join(map(reason_for, decisions)))
