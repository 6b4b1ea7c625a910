"""SF3D at the table: each side declares in secret, and then one board stays in view for the turn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whitecell.engine import screens
from whitecell.engine.play import AnySetup
from whitecell.engine.screens import Fact, Hints, Pairs, Panel, Scene, Shown, SoloStart, Tab, Table
from whitecell.games.sf3d.play.report import on_the_table, ratings_of
from whitecell.games.sf3d.play.state import Phase, Unit
from whitecell.games.sf3d.play.view import View
from whitecell.games.sf3d.screens import hints
from whitecell.games.sf3d.screens.declaring import Declarer, declarers
from whitecell.games.sf3d.screens.facts import facts_of
from whitecell.games.sf3d.screens.happenings import (
    HAPPENINGS,
    happening,
    may_be_emitting,
    whitecells_units,
    worth_offering,
)
from whitecell.games.sf3d.screens.shot_page import shot_page
from whitecell.games.sf3d.turn_summary import TITLES, Line, summary_lines
from whitecell.names import listed


class Turn(NamedTuple):
    """`arenas` has the summary of each, by its title. `notes` tell of losses, shock and paint.

    The last three are for whoever moves Whitecell's units: all of them, its aircraft, and those that may be emitting.
    """

    number: int
    declaring: bool
    declarers: dict[str, Declarer]
    arenas: dict[str, list[Line]]
    notes: list[str]
    happenings: list[str]
    counters: dict[str, str]
    aircraft: list[Unit]
    to_ask: list[Unit]


class Screens(screens.Screens[View]):
    featured = ("shot", "contest", "shock")
    usually_refereed = False
    solo_starts = (
        SoloStart("ridge", "SDR", "Play the SDR", "Get your Nutrockers up the ridge road, through a Janus's jamming."),
        SoloStart("ridge", "Mercenaries", "Play the Mercenaries", "Hold the ridge road with a Janus and a Racoon."),
    )

    def question_hints(self, question: str, setup: AnySetup) -> Hints:
        return hints.for_question(question, setup)

    def scenario_hints(self, setup: AnySetup) -> Hints:
        return hints.for_forces(setup)

    def play_hints(self, form: str, view: View, setup: AnySetup) -> Hints:
        return hints.for_play(form, view, setup)

    def events(self, names: Iterable[str], scene: Scene[View]) -> list[str]:
        return list(names) if scene.view.public.phase is Phase.ACTION else []

    def next_words(self, step: str, ordering: bool) -> str:
        return "Both sides have sealed. Reveal the EW." if ordering else "Play the turn on the table."

    def todo(self, table: Table) -> str | None:
        if table.solo and not table.requests:
            return "Play both sides on the table, and then end the turn."
        if table.requests:
            return f"{table.side}, declare your EW." if table.side in table.awaited else None
        if table.side and table.decides and table.awaited and table.side not in table.awaited:
            return f"Waiting for {listed(table.awaited)} to end the turn."
        return None if table.decides else "Play on the table. The referee ends the turn."

    def tabs(self, scene: Scene[View]) -> Sequence[Tab]:
        # While one player has a shared phone, the last step's dice are not put before his orders.
        no_tray = bool(scene.shared and scene.side and not scene.wanted)
        now = Tab("now", "Now", Panel("now", _turn(scene), has_tray=no_tray))
        return [now] if scene.shared else [now, Tab("forces", "Forces")]

    def facts(self, scene: Scene[View]) -> Sequence[Fact]:
        return [fact for own in scene.view.pieces for fact in facts_of(own.unit, scene)]

    def seat_page(self, name: str, values: Pairs, scene: Scene[View]) -> Shown | None:
        if name == "shot":
            return Shown("shot", shot_page(dict(values), scene))
        return Shown("happening", happening(name, scene)) if name in HAPPENINGS else None


def _turn(scene: Scene[View]) -> Turn:
    public, rules = scene.view.public, scene.setup
    return Turn(
        number=public.turn,
        declaring=public.phase is Phase.EW,
        declarers=declarers(scene.view, rules) if scene.side else {},
        arenas={TITLES[each.arena]: list(summary_lines(each, public.sides, rules)) for each in public.standings},
        notes=list(on_the_table(public, rules)),
        happenings=worth_offering(scene),
        counters={each.unit.name: ratings_of(each.unit, rules) for each in scene.view.handled},
        aircraft=[unit for unit in whitecells_units(scene) if unit.aircraft and public.phase is Phase.ACTION],
        to_ask=may_be_emitting(scene),
    )
