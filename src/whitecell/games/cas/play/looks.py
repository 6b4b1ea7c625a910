"""Questions about a battle in play, answered from the asker's view."""

from typing import ClassVar

from whitecell.engine.dice import Pickers, Purpose
from whitecell.engine.game import Ruling
from whitecell.engine.model import Model
from whitecell.engine.play import Look
from whitecell.engine.working import Basis
from whitecell.games.cas.options import Rules
from whitecell.games.cas.play.advice import Defence, Offence, best_briefing, best_plot
from whitecell.games.cas.play.report import sheets
from whitecell.games.cas.play.view import View, afloat, strike_on
from whitecell.games.cas.rules.area_defence import covers, plot_steps
from whitecell.games.cas.rules.placement import Group
from whitecell.games.cas.strike_answer import strike_ruling
from whitecell.games.cas.strike_sheet import attackers
from whitecell.names import counted
from whitecell.refusal import Refusal


class Formation(Model):
    """The strike sheet, and a picture of who covers whom and who attacks whom."""

    title: ClassVar[str] = "Formation"


def formation(view: View, asked: Formation, rules: Rules) -> Ruling:
    own, ships = afloat(view.own), view.ships
    _, placed = strike_on(ships, view, rules)

    def picture(outcome: None) -> str:
        from whitecell.games.cas.picture import formation

        return formation(ships, covers(own, rules), {ship: attackers(placed[ship]) for ship in placed})

    headline = f"Wave {view.wave}: {len(placed)} of {counted(len(ships), 'ship')} under attack"
    return Ruling(headline, {}, tuple(plot_steps(own, rules)), aids=tuple(sheets(view, rules)), picture=picture)


class Prospects(Model):
    """The odds for the planes that are placed. A side gets them only over its own ships, whose AA it knows."""

    title: ClassVar[str] = "Odds of the strike"


def odds(view: View, asked: Prospects, rules: Rules) -> Ruling:
    strike, placed = strike_on(afloat(view.own), view, rules)
    if not placed:
        whose = f"a ship of {view.side}" if view.side else "a ship"
        raise Refusal(
            f"No planes are placed beside {whose}",
            "The odds are given only for planes that are placed beside ships whose AA you know.",
        )
    settled = (Purpose("AA5", Basis.PRINTED, "Placed", "placed"),)
    groups = [
        Group(kind, count, Pickers(settled, (ship,))) for ship, planes in placed.items() for kind, count in planes
    ]
    return strike_ruling(strike, groups, ())


LOOKS = (
    Look("formation", Formation, formation),
    Look("odds", Prospects, odds),
    Look("best-plot", Defence, best_plot, advice=True),
    Look("best-briefing", Offence, best_briefing, advice=True),
)
