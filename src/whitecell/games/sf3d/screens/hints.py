"""Which fields each form has in view, and what they are called."""

from dataclasses import replace

from whitecell.engine.screens import Hints, shortest_names
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.unit_row import RATINGS
from whitecell.games.sf3d.play.view import View
from whitecell.games.sf3d.screens.declaring import Declarer, declarers

_SIDES = ("SDR", "Mercenaries")
_LABELS = {
    "ecm": "ECM",
    "base": "Number to hit",
    "countering": "Counter only",
    "count": "How many",
    "painted": "Paint bonus",
    "hexes": "Hex costs",
    "deep": "Deep water",
    "fired_by": "Side that fires",
    "total_for": "Side",
    "others": "Other aircraft",
    "by": "Destroyed by",
}
_USUAL = Hints(labels=_LABELS, starts={"base": 7}, suggestions={"side": _SIDES}, carried=["side"])
_ENEMY = {"ecm": "Enemy ECM", "jamming": "Enemy jamming"}
_QUESTIONS = {
    "shot": replace(_USUAL, first=("base", "ecm", "jamming", "painted", "automated"), labels=_LABELS | _ENEMY),
    "contest": replace(_USUAL, in_rows=("side", "ecm", "jamming", "countering")),
    "dogfight": replace(_USUAL, in_rows=("side", "rating", "ecm", "jamming", "automated")),
    "move": replace(_USUAL, labels=_LABELS | _ENEMY, notes={"hexes": "(such as 1, 1, 2)"}),
    "shock": replace(_USUAL, labels=_ENEMY | {"units": "Units jammed"}),
    "crash": replace(_USUAL, labels=_ENEMY),
}


def for_question(question: str, rules: Rules) -> Hints:
    return _for_advice(rules) if question == "best-split" else _QUESTIONS.get(question, _USUAL)


def for_forces(rules: Rules) -> Hints:
    types = {
        name: {field: getattr(kind, field) for field in (*RATINGS, "automated")}
        for name, kind in rules.tables.units.items()
    }
    return replace(
        _USUAL,
        first=["units"],
        in_rows=["type", "count", *RATINGS, "automated", "pod"],
        choices={"type": list(types), "pod": list(rules.tables.pods)},
        suggestions={"side": _SIDES},
        catalogues={"type": types, "name": types},
        notes={"type": "(for any other unit, give a name and ratings)"},
    )


def for_play(form: str, view: View, rules: Rules) -> Hints:
    sides = view.public.sides
    if form == "amend":
        forces = for_forces(rules)
        return replace(forces, choices={**forces.choices, "side": sides})
    if form == "look best-split":
        return _for_advice(rules)
    if form.startswith("orders"):
        return replace(_USUAL, rows={name: _fields_of(each) for name, each in declarers(view, rules).items()})
    names = shortest_names({own.unit.id: own.unit.name for own in view.pieces})
    living = [name for own, name in zip(view.pieces, names, strict=True) if not own.unit.lost]
    choices = {"unit": living, "firer": living, "fired_by": sides, "total_for": view.speaks_for}
    return replace(_USUAL, choices=choices, unwanted=[] if view.own else ["firer"])


def _for_advice(rules: Rules) -> Hints:
    return replace(
        for_forces(rules),
        first=("units", "enemy", "base"),
        in_rows=("count", "ecm", "jamming", "automated"),
        suggestions={"name": list(rules.tables.units)},
        labels=_LABELS | {"units": "Your units", "enemy": "Enemy units"},
    )


def _fields_of(declarer: Declarer) -> list[str]:
    fields = [*declarer.most, "countering"] if declarer.most else []
    return [*fields, "mission"] if declarer.missions else fields
