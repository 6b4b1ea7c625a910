"""Star Fleet Battles at the web table, where the map is the screen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from whitecell.engine import screens
from whitecell.engine.play import AnySetup
from whitecell.engine.screens import Fact, Hints, Pairs, Panel, Scene, Shown, SoloStart, Tab, Table
from whitecell.files.form_values import Values
from whitecell.games.sfb.play.view import View
from whitecell.games.sfb.screens import hints
from whitecell.games.sfb.screens.battle_map import BattleMap, line_between
from whitecell.games.sfb.screens.free_map import free_map

_YES_OR_NO = ("yes", "no")


class Screens(screens.Screens[View]):
    pages: ClassVar = {"map": "Hex map"}
    featured = ("fire", "lock")
    start_template = "start_map"
    solo_starts = (
        SoloStart("hunt", "Federation", "Hunt the Romulan", "Keep your cruiser's lock-on as it runs for the cloud."),
        SoloStart("hunt", "Romulans", "Hide in the cloud", "Shake off a cruiser's lock-on, and strike from cover."),
    )

    def question_hints(self, question: str, setup: AnySetup) -> Hints:
        return hints.for_question(question)

    def scenario_hints(self, setup: AnySetup) -> Hints:
        return hints.FORCES

    def play_hints(self, form: str, view: View, setup: AnySetup) -> Hints:
        if form == "amend":
            return replace(hints.FORCES, suggestions={"side": view.plot.state.sides})
        return hints.in_play(form, view)

    def above_form(self, verb: str, scene: Scene[View]) -> Panel | None:
        return Panel("additions_map", BattleMap(scene)) if verb == "amend" else None

    def events(self, names: Iterable[str], scene: Scene[View]) -> list[str]:
        return [] if scene.requests else list(names)

    def todo(self, table: Table) -> str | None:
        if not isinstance(table, Scene):
            return None
        if table.requests and table.side in table.awaited:
            return f"{table.side}, allocate your EW."
        if table.requests:
            return None if table.awaited else "Every side has allocated its EW."
        return BattleMap(table).todo

    def tabs(self, scene: Scene[View]) -> Sequence[Tab]:
        return (
            Tab("now", "Map", Panel("battle", BattleMap(scene), has_tray=True)),
            Tab("forces", "Ships", Panel("ships")),
        )

    def facts(self, scene: Scene[View]) -> Sequence[Fact]:
        return list(_facts(scene.view))

    def page(self, name: str, values: Pairs, setup: AnySetup) -> Shown | None:
        return free_map(Values(values), setup) if name == "map" else None

    def seat_page(self, name: str, values: Pairs, scene: Scene[View]) -> Shown | None:
        if name != "line":
            return None
        ends = Values(values)
        return Shown("line", line_between(ends.get("firer", ""), ends.get("target", ""), scene))


def _facts(view: View) -> Iterator[Fact]:
    figures = {"hex": "Hex", "speed": "Speed", "ecm": "ECM", "eccm": "ECCM", "sensor": "Sensor rating"}
    for unit in view.plot.units:
        path = f"units.{unit.name}"
        for field, label in figures.items():
            yield Fact(unit.name, label, f"{path}.{field}", str(getattr(unit, field)))
        if not unit.seeking:
            yield Fact(unit.name, "Cloaked", f"{path}.cloaked", "yes" if unit.cloaked else "no", _YES_OR_NO)
        for key, lock in view.plot.state.locks.items():
            firer, _, target = key.partition(">")
            if firer == unit.name:
                held = "yes" if lock.held else "no"
                yield Fact(unit.name, f"Lock-on to {target}", f"locks.{key}.held", held, _YES_OR_NO)
