"""The page for a shot in play: who fires, what it needs before EW, and the answer."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from whitecell.engine.game import Ruling
from whitecell.engine.screens import Scene
from whitecell.games.sf3d.play.view import View
from whitecell.games.sf3d.rules.contest import Arena
from whitecell.refusal import Refusal


class Firer(NamedTuple):
    """`fields` describe it to the look and to the event."""

    side: str
    words: str
    fields: dict[str, Any]

    @property
    def key(self) -> str:
        return f"{self.side}: {self.words}"


class ShotPage(NamedTuple):
    """`targets` are those that are painted. `fields` are the shot as it has been picked."""

    firers: list[Firer]
    targets: list[str]
    firer: Firer | None
    fields: dict[str, Any]
    answer: Ruling | None = None
    fault: str = ""


def shot_page(values: Mapping[str, str], scene: Scene[View]) -> ShotPage:
    sides = sorted(scene.view.public.sides, key=lambda side: side != scene.side)
    firers = [firer for side in sides for firer in _firers(side, scene.view)]
    usual = firers[0] if scene.side else None
    firer = next((each for each in firers if each.key == values.get("firer")), usual)
    targets = list(dict.fromkeys(mark.target for mark in scene.view.public.marks if mark.bonus is not None))
    fields = {name: values[name] for name in ("base", "target") if values.get(name, "").strip()}
    if not (firer and "base" in fields):
        return ShotPage(firers, targets, firer, fields)
    fields |= firer.fields
    try:
        return ShotPage(firers, targets, firer, fields, scene.look("shot", fields))
    except Refusal as refusal:
        return ShotPage(firers, targets, firer, fields, fault=refusal.cause)


def _firers(side: str, view: View) -> Iterator[Firer]:
    """A unit is named only where its shot differs from others of its kind: it is adrift, or has painted."""
    yield Firer(side, "Crewed", {"fired_by": side})
    yield Firer(side, "Automated", {"fired_by": side, "automated": True})
    if any(standing.arena is Arena.DEEP for standing in view.public.standings):
        yield Firer(side, "Crewed, deep", {"fired_by": side, "deep": True})
        yield Firer(side, "Automated, deep", {"fired_by": side, "automated": True, "deep": True})
    adrift = [each.name for each in view.public.adrift if each.side == side]
    painters = [own.unit.name for own in view.pieces if own.unit.side == side and own.unit.turn.painted]
    for name in dict.fromkeys([*adrift, *painters]):
        yield Firer(side, name, {"fired_by": side, "firer": name})
