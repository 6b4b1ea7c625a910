"""A question's page. Its address holds the whole question."""

import re
import secrets
from urllib.parse import urlencode

from whitecell.engine.game import Game, Question
from whitecell.files.form_values import Values, posted, posted_source
from whitecell.files.source import Source
from whitecell.pages.answers import Asked, Throws, answer_question, work_out
from whitecell.pages.comparison import SHOW, Compared, axes_posted, axis_controls, compared
from whitecell.pages.controls import controls, labels_in, option_controls
from whitecell.pages.drawing import page
from whitecell.pages.exchange import Busy, NoSuchPage, Request, Response, attachment
from whitecell.pages.faults import fault_in
from whitecell.pages.own_rules import own_rules, rules_posted, setup_for
from whitecell.pages.routes import route
from whitecell.pages.site import Site
from whitecell.pages.tray import Tray
from whitecell.refusal import Refusal
from whitecell.umpire.asking import question_named
from whitecell.umpire.registry import game_named

_OF_THE_DICE = ("_seed", "_dice", "_typed", "_undo", "_afresh", "_more")


@route("GET", "/ask/{name}/{question_name}")
def ask(request: Request, site: Site, name: str, question_name: str) -> Response:
    """`_seed` rolls, `_dice` are real ones, `_typed` are those that came before, and `_vary` compares."""
    game, values = game_named(name), _without_removed_row(request.values)
    question, setup = question_named(game, question_name), setup_for(request, site, game)
    fields, asked, throws = posted_source(question.model, values), Asked(), Throws()
    found = None
    comparing = True  # which stands if the axes themselves are refused
    try:
        if comparing := bool(axes_posted(values)):
            found = _compared(request, site, game, question)
        else:
            throws = _throws(values)
            asked = answer_question(
                request.work, game.name, question.name, fields, throws, **rules_posted(request, site, game)
            )
    except Busy:
        raise
    except Refusal as refusal:
        asked = Asked(refusal=refusal)
    shown = controls(question.model, values, game.screens().question_hints(question.name, setup))
    pairs = [(field, value) for field, value in values.pairs if value and field not in _OF_THE_DICE]
    return page(
        "ask",
        game=game,
        question=question,
        house_rules=site.houses.has(game) or bool(own_rules(request, game)),
        asked=asked,
        fault=asked.refusal and fault_in(asked.refusal, values, labels_in(shown)),
        compared=found,
        begun=bool(fields.data) or comparing,
        controls=shown,
        options=option_controls(setup, values),
        axes=axis_controls(game, question, values, dict(labels_in(shown))),
        show=values.getlist(SHOW),
        path=request.path,
        query=urlencode(pairs),
        pairs=pairs,
        throws=throws,
        numbers={each.die: each.number for each in asked.typed} | dict(asked.kept) if asked.answer else throws.kept,
        tray=Tray(asked.wanted, asked.typed, asked.bad_die),
        next_seed=secrets.randbelow(10**9),
    )


@route("GET", "/ask/{name}/{question_name}/{file}")
def download(request: Request, site: Site, name: str, question_name: str, file: str) -> Response:
    if file not in ("table.csv", "chart.svg"):
        raise NoSuchPage
    game = game_named(name)
    question = question_named(game, question_name)
    found = _compared(request, site, game, question)
    # Excel reads a CSV file as UTF-8 only if it starts with this mark.
    text = f"\ufeff{found.csv}" if file == "table.csv" else found.picture
    if not text:
        raise Refusal("A chart needs numbers, and this figure has none", "Show another figure.")
    return attachment(f"{game.name}-{question.name}-{file}", text.encode())


def _compared(request: Request, site: Site, game: Game, question: Question) -> Compared:
    values = request.values
    fields = Source(posted(question.model, values))
    how = {"vary": axes_posted(values), **rules_posted(request, site, game)}
    return work_out(request.work, compared, game.name, question.name, fields, values.getlist(SHOW), **how)


def _without_removed_row(values: Values) -> Values:
    row = values.get("_more", "")
    return Values(pair for pair in values.pairs if not (row.startswith("-") and pair[0].startswith(f"{row[1:]}.")))


def _throws(values: Values) -> Throws:
    """`_afresh` starts again: with a seed if it is one, or else with real dice. `_undo` is a die to forget."""
    if values.get("_afresh") == "dice":
        return Throws(dice=())
    if "_afresh" in values:
        return Throws(_seed(values["_afresh"]))
    typed = (each.partition(" ") for each in values.getlist("_typed"))
    kept = {die: number for text, _, die in typed for number in _numbers([text]) if die != values.get("_undo")}
    dice = _numbers(values.getlist("_dice")) if "_dice" in values else None
    return Throws(_seed(values.get("_seed", "")), dice, kept)


def _seed(text: str) -> int | None:
    numbers = _numbers([text])
    return numbers[0] if numbers else None


def _numbers(texts: list[str]) -> list[int]:
    text = ",".join(texts)
    if not re.fullmatch(r"[0-9, ]{0,4000}", text) or re.search(r"[0-9]{12}", text):
        raise Refusal("Dice are whole numbers", "Type them again.")
    return [int(number) for number in re.findall(r"[0-9]+", text)]
