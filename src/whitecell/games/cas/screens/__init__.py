"""Command at Sea at the web table: the plot, the briefing and the strike sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from whitecell.engine import screens
from whitecell.engine.play import AnySetup
from whitecell.engine.screens import Fact, Hints, Panel, Scene, SoloStart, Tab, Table, TableSheet
from whitecell.games.cas.play.state import Phase
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.screens import hints
from whitecell.games.cas.screens.own_tables import headed, table_sheets
from whitecell.games.cas.screens.wave import Wave


class Screens(screens.Screens[View]):
    featured = ("strike", "aa")
    solo_starts = (
        SoloStart(
            "carriers",
            "Japan",
            "Strike the carriers",
            "Brief four flights against a task force, whose AA and plot you must guess. Your book settles the damage.",
        ),
        SoloStart(
            "convoy",
            "Britain",
            "Defend the convoy",
            "Plot five escorts' AA over eight merchants, before you know where the Stukas will dive.",
        ),
    )

    def question_hints(self, question: str, setup: AnySetup) -> Hints:
        return hints.for_question(question)

    def scenario_hints(self, setup: AnySetup) -> Hints:
        return hints.FORCES

    def play_hints(self, form: str, view: View, setup: AnySetup) -> Hints:
        return hints.in_play(form, view)

    def standing_orders(self, view: View) -> dict[str, Any]:
        return {"flights": [{"name": flight.name} for flight in view.hearing]}

    def events(self, names: Iterable[str], scene: Scene[View]) -> list[str]:
        view = scene.view
        useful = {"target": bool(view.placed), "tape": any(ship.x is None for ship in view.ships)}
        return [name for name in names if useful.get(name, True)]

    def looks(self, names: Iterable[str], scene: Scene[View]) -> list[str]:
        view = scene.view
        useful = {"best-plot": bool(afloat(view.own)), "best-briefing": bool(view.ready)}
        useful["odds"] = not view.book and any(
            each.ship == ship.name for each in view.placed for ship in afloat(view.own)
        )
        return [name for name in names if useful.get(name, True)]

    def todo(self, table: Table) -> str | None:
        return Wave(table).todo if isinstance(table, Scene) else None

    def tabs(self, scene: Scene[View]) -> Sequence[Tab]:
        wave = Wave(scene)
        title = "Strike" if scene.view.phase is Phase.ATTACK else "Now"
        return (Tab("now", title, Panel("wave", wave, has_tray=True)), Tab("forces", "Forces", Panel("forces", wave)))

    def facts(self, scene: Scene[View]) -> Sequence[Fact]:
        return list(_facts(scene.view))

    def table_sheets(self, setup: AnySetup) -> Sequence[TableSheet]:
        return table_sheets(setup)

    def headed(self, sheet: TableSheet, cells: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
        return headed(cells) if "aa" in sheet.tables else cells


def _facts(view: View) -> Iterator[Fact]:
    for ship, bombs, torpedoes, sunk in view.own:
        figures = {
            "bomb_hits": ("Bomb hits", bombs),
            "torpedo_hits": ("Torpedo hits", torpedoes),
            "area_aa": ("Area AA", ship.area_aa),
            "light_aa": ("Light AA", ship.light_aa),
            "modifier": ("Modifier to attacks on it", ship.modifier),
        }
        for field, (label, value) in figures.items():
            yield Fact(ship.name, label, f"ships.{ship.name}.{field}", str(value))
        yield Fact(ship.name, "Sunk", f"ships.{ship.name}.sunk", "yes" if sunk else "no", ("yes", "no"))
    labels = {
        "planes": "Planes left",
        "lost": "Planes lost",
        "wave": "First wave",
        "modifier": "Modifier to its attacks",
    }
    for flight in view.flights:
        for field, label in labels.items():
            yield Fact(flight.name, label, f"flights.{flight.name}.{field}", str(getattr(flight, field)))
