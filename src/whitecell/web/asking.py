"""The pages that need no game: the home page, the rules and the questions."""

import re
import secrets
from dataclasses import replace
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from whitecell.engine.game import Game
from whitecell.files.source import Source
from whitecell.refusal import Refusal
from whitecell.umpire.asking import question_named
from whitecell.umpire.registry import game_named, game_names
from whitecell.umpire.rulebook import rules_of
from whitecell.web.aids import aid_for
from whitecell.web.forms import Control, Hints, Values, controls, posted
from whitecell.web.pages import page
from whitecell.web.site import TheSite
from whitecell.web.workers import Asked

router = APIRouter(include_in_schema=False)
OPTION = "_option."


@router.get("/")
def home() -> HTMLResponse:
    games = [game_named(name) for name in game_names()]
    return page("home", games=games, aids={game.name: aid_for(game.name) for game in games})


@router.get("/rules/{name}")
def rules(name: str) -> HTMLResponse:
    game = game_named(name)
    return page("rules", game=game, rules=rules_of(game))


@router.get("/ask/{name}/{question_name}")
def ask(name: str, question_name: str, request: Request, site: TheSite) -> HTMLResponse:
    """The address holds the whole question. `_seed` rolls, and `_dice` are real ones."""
    game, values = game_named(name), request.query_params
    question = question_named(game, question_name)
    fields, options = posted(question.model, values), posted(game.options, values, OPTION)
    try:
        seed, dice = _numbers(values, "_seed"), _numbers(values, "_dice")
        how = {"options": Source(options), "seed": seed[0] if seed else None, "dice": dice}
        asked = site.workers.ask(game.name, question.name, Source(fields), **how)
    except Refusal as refusal:
        seed, dice, asked = None, None, Asked(refusal=str(refusal))
    kept = [(field, value) for field, value in values.multi_items() if value and field not in ("_seed", "_dice")]
    return page(
        "ask",
        game=game,
        question=question,
        asked=asked,
        begun=bool(fields),
        controls=controls(question.model, values, aid_for(game.name).question_hints(question.name)),
        options=option_controls(game, values),
        here=f"{request.url.path}?{urlencode(kept)}",
        kept=kept,
        seed=seed[0] if seed else None,
        dice=dice or [],
        next_seed=secrets.randbelow(10**9),
    )


def option_controls(game: Game, values: Values) -> list[Control]:
    """Each is a picker, so that one left alone stays as a scenario or a game in play has it."""
    shown = controls(game.options, values, Hints(first=list(game.options.model_fields)), OPTION)
    switch = [("off", "off"), ("on", "on")]
    return [
        replace(each, kind="pick", choices=switch, placeholder="off") if each.kind == "tick" else each for each in shown
    ]


def _numbers(values: Values, name: str) -> list[int] | None:
    if name not in values:
        return None
    text = ",".join(values.getlist(name))
    if not re.fullmatch(r"[0-9, ]{0,4000}", text) or re.search(r"[0-9]{12}", text):
        raise Refusal("Dice are whole numbers", "Type them again.")
    return [int(number) for number in re.findall(r"[0-9]+", text)]
