"""The form for each verb, and the request that a posted form means."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from whitecell.engine.play import Amendment
from whitecell.engine.screens import Hints
from whitecell.files.form_values import OPTION, Values, posted, posted_source, values_of
from whitecell.files.model_fields import rosters_of
from whitecell.files.source import Source
from whitecell.files.validation import fit, tidy
from whitecell.files.yaml_text import parse_yaml
from whitecell.names import find
from whitecell.pages.controls import Control, controls, option_controls, title_of
from whitecell.pages.exchange import NoSuchPage
from whitecell.pages.faults import spoken
from whitecell.pages.visit import Visit
from whitecell.umpire.house_rules import shipped_setup
from whitecell.umpire.verbs.verb import FromFiles, Verb, all_verbs, request_of

FIELDS = "fields."
_HIDDEN = ("name", "request", "step", "wanted", "proposal", "roll", "path")
_NEVER_SHOWN = ("id", "seen", "sure", "same", "changes", "auto", "fields", "options", "house", "coming")
_LABELS = {
    "old": "Take out",
    "new": "Put in",
    "hold": "Hold the reports",
    "real_dice": "Use my dice",
    "each": "Later steps",
    "plays": "Side",
    "stop": "Take it back",
}
_FREE_TEXT = ("text", "new")


@dataclass(frozen=True)
class VerbForm:
    word: str
    title: str
    about: str
    button: str
    hidden: Sequence[tuple[str, str]]
    controls: Sequence[Control]
    takes_files: bool
    repeats: bool


def verb_for(visit: Visit, word: str) -> type[Verb]:
    if word not in all_verbs():
        raise NoSuchPage
    visit.rights.require(all_verbs()[word].who)
    return all_verbs()[word]


def verb_form(visit: Visit, word: str, values: Values) -> VerbForm:
    """It says what its sender has seen as of now, unless the values have a `seen` of their own."""
    verb, inner = verb_for(visit, word), _inner_model(visit, word, values)
    fields: list[Control] = []
    if inner:
        skip = Amendment.model_fields if word == "amend" else ()
        fields = controls(inner, values, _hints(visit, word, values), FIELDS, skip)
    if word == "amend":
        fields = [
            *(replace(each, placeholder="") for each in option_controls(shipped_setup(visit.game), values)),
            *fields,
        ]
    hidden = {field: values[field] for field in _HIDDEN if field in values}
    about = {**hidden, "fields": posted(inner, values, FIELDS) if inner else {}}
    seen = values.get("seen") or visit.seat.premise(verb, **about)
    described = inner if word in ("event", "orders") and inner else verb
    button = title_of(inner, values["name"]) if inner and word == "event" else verb.button
    return VerbForm(
        word=word,
        title=button,
        about=spoken(" ".join((described.__doc__ or "").split())),
        button=button,
        hidden=[
            *hidden.items(),
            *(pair for pair in values.pairs if pair[0] == "_then"),
            ("id", visit.form_id),
            ("seen", seen),
        ],
        controls=[*fields, *_own_controls(visit, verb, values)],
        repeats=word == "orders" and visit.screens.repeats and visit.seat.has_earlier_orders(hidden.get("request", "")),
        takes_files=bool(inner and word in ("event", "amend") and rosters_of(inner)),
    )


def order_values(visit: Visit, request: str) -> Values:
    """An order form, filled in as the side's own template is."""
    model, form = visit.seat.orders_model(request), parse_yaml(visit.seat.template(request), "form")
    form, scene = form.without("side", "request"), visit.scene
    filled = visit.screens.standing_orders(scene.view) if scene else {}
    if any(form.fields.values()):  # a form that is all blanks is not yet a legal order
        filled = fit(model, form)[0].model_dump(mode="json", exclude_defaults=True)
    return Values([("request", request), *values_of(filled, FIELDS)])


def has_been_changed(visit: Visit, values: Values) -> bool:
    """Whether a posted order form differs from the one that is handed out."""
    model = visit.seat.orders_model(request := values.get("request", ""))

    def given(form: Values) -> object:
        return set(values_of(tidy(model, Source(posted(model, _without_blank_rows(form), FIELDS))).fields))

    return given(values) != given(order_values(visit, request))


def request_from(visit: Visit, word: str, values: Values, files: Sequence[str]) -> Verb:
    """A page always asks before doing what may not be meant."""
    verb = verb_for(visit, word)
    data = {
        name: value
        for name, value in posted(verb, values).items()
        if name not in ("fields", "options", "house", "coming")
    }
    free = {name: data[name] for name in _FREE_TEXT if name in data}  # which keeps its line breaks
    own = tidy(verb, Source(data | dict.fromkeys(free, "-"), posted_source(verb, values).places))
    data = {**own.fields, **free}
    if data.get("auto"):
        data.pop("changes", None)
    if "sure" in verb.model_fields:
        data.setdefault("sure", False)
    if "dice" in data:
        data["dice"] = [int(each) if each.isdecimal() and len(each) < 10 else each for each in map(str, data["dice"])]
    if not data.get("auto") and (inner := _inner_model(visit, word, values)) and not data.get("same"):
        if word == "resolve" and _hints(visit, word, values).all_rows:
            values = _without_blank_rows(values)
        typed = posted_source(inner, values, FIELDS)
        data["fields"] = FromFiles([*files, typed] if files else typed)
    if word == "amend":
        data["options"] = FromFiles(posted_source(visit.game.options, values, OPTION))
    return request_of(verb, data, own.places)


def _own_controls(visit: Visit, verb: type[Verb], values: Values) -> list[Control]:
    rights, unwanted = visit.rights, {*_HIDDEN, *_NEVER_SHOWN}
    if not rights.umpire:
        unwanted |= {"tell", "hold", "real_dice"}
    if "real_dice" in verb.model_fields:
        unwanted.add("dice")
    if verb.word == "message" and rights.side:
        unwanted.add("to")
    sides = dict.fromkeys(("tell", "side", "to", "plays"), visit.status.sides)
    if verb.word == "rewind":
        del sides["to"]
        if not values.get("to", "").isdecimal():
            sides["to"] = tuple(dict.fromkeys(each.time for each in reversed(visit.seat.log()) if not each.set_aside))
    own = controls(verb, values, Hints(first=list(verb.model_fields), choices=sides, labels=_LABELS), skip=unwanted)
    own = [replace(each, kind="words") if each.name == "text" else each for each in own]
    own = [replace(each, folded=True) if each.name in ("real_dice", "hold") else each for each in own]
    return sorted(own, key=lambda each: each.name in ("reason", "tell"))


def _inner_model(visit: Visit, word: str, values: Values) -> type[BaseModel] | None:
    """The game's own model, for a verb that carries one."""
    play = visit.play
    if word == "event":
        return play.events[find(values.get("name", ""), play.events, "an event of this game")]
    if word == "orders":
        return visit.seat.orders_model(values.get("request", ""))
    return {"resolve": play.step, "amend": play.amendment}.get(word)


def _hints(visit: Visit, word: str, values: Values) -> Hints:
    form = values.get("name", f"orders {values.get('request', '')}" if word == "orders" else word)
    return visit.screens.play_hints(form, visit.scene.view, visit.scene.setup) if visit.scene else Hints()


def _without_blank_rows(values: Values) -> Values:
    """A fixed row sends its name even when nothing is put in it."""
    filled = [name.rpartition(".")[0] for name, value in values.pairs if value.strip()]
    rows = Counter(row for row in filled if row.rpartition(".")[2].isdecimal())
    return Values(pair for pair in values.pairs if rows.get(pair[0].rpartition(".")[0]) != 1)
