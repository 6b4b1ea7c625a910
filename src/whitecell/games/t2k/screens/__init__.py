"""Twilight: 2000 at the table: the referee's grid of searchers and targets, and each party's own page."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine import screens
from whitecell.engine.play import AnySetup
from whitecell.engine.screens import Fact, Hints, Pairs, Panel, Scene, Shown, SoloStart, Tab, Table
from whitecell.games.t2k.automatic.missiles import USUAL_TURNS
from whitecell.games.t2k.play.state import Unit
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.screens import hints
from whitecell.games.t2k.screens.facts import facts_of
from whitecell.games.t2k.screens.grid import Grid, grid_of
from whitecell.games.t2k.screens.pair_page import pair_page
from whitecell.games.t2k.screens.solo import MOST_PAIRS, Piece, news_of, pieces_of, solo_todo, table_comes_first
from whitecell.games.t2k.screens.units import Found, Locked, Post, Sheet, contacts_of, locks_of, posts_of, sheets_of


class Now(NamedTuple):
    """The referee has the `grid`, and a party has its `contacts`. The last fields are for a solo player."""

    grid: Grid | None
    contacts: list[Found]
    locks: list[Locked]
    posts: list[Post]
    sheets: list[Sheet]
    warnings: list[tuple[Unit, int]]
    pieces: list[Piece]
    table_first: bool
    news: list[str]
    usual_turns: int = USUAL_TURNS
    most_pairs: int = MOST_PAIRS


class Screens(screens.Screens[View]):
    featured = ("detect", "guide", "engage", "listen")
    repeats = False
    solo_starts = (
        SoloStart(
            "weasel",
            "Raiders",
            "Fly the Wild Weasels",
            "Take two aircraft against a missile battery, without knowing who hears you or has you on radar.",
        ),
        SoloStart(
            "weasel",
            "Defenders",
            "Defend the crossing",
            "Choose when to risk your radar, while two aircraft listen for it. You move them, and Whitecell fires.",
        ),
    )

    def question_hints(self, question: str, setup: AnySetup) -> Hints:
        return hints.for_question(question, setup)

    def scenario_hints(self, setup: AnySetup) -> Hints:
        return hints.for_forces(setup)

    def play_hints(self, form: str, view: View, setup: AnySetup) -> Hints:
        return hints.for_play(form, view, setup)

    def todo(self, table: Table) -> str:
        if table.solo and not table.ended and isinstance(table, Scene):
            return solo_todo(table)
        if not table.umpire:
            return "Act now, or change your duties."
        view: View | None = table.view if isinstance(table, Scene) else None
        if view and not any(each.aspect_to(other) or other.hears(each) for each in view.own for other in view.own):
            return "Tap a cell to put a target in range."
        return "Tap a cell, or move the clock on."

    def tabs(self, scene: Scene[View]) -> Sequence[Tab]:
        view, rules = scene.view, scene.setup
        sheets = sheets_of(view, rules)
        now = Now(
            grid=grid_of(view.truth, rules) if view.truth else None,
            contacts=[] if view.truth else contacts_of(view, rules),
            locks=locks_of(view),
            posts=posts_of(view, rules),
            sheets=sheets,
            warnings=[(unit, each.contact) for each in view.warnings for unit in view.own if unit.id == each.unit],
            pieces=pieces_of(view),
            table_first=bool(view.pieces) and table_comes_first(scene),
            news=news_of(scene) if view.pieces else [],
        )
        if scene.ended:
            return Tab("now", "Now", Panel("news")), Tab("forces", "Units")
        panel = "referee" if view.truth else "alone" if view.pieces else "party"
        return Tab("now", "Now", Panel(panel, now)), Tab("forces", "Units", Panel("units", now))

    def facts(self, scene: Scene[View]) -> Sequence[Fact]:
        return [fact for unit in scene.view.own for fact in facts_of(unit, scene.view)]

    def seat_page(self, name: str, values: Pairs, scene: Scene[View]) -> Shown | None:
        if name == "pair" and scene.view.truth and not scene.ended:
            return Shown("pair", pair_page(dict(values), scene.view, scene.view.truth, scene.setup))
        return None
