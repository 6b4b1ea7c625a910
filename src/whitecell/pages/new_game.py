"""Starting a game, and keeping its forces for next time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whitecell.engine.game import Game
from whitecell.engine.play import Scenario
from whitecell.engine.screens import Hints
from whitecell.files.form_values import OPTION, Values, posted, posted_source, values_of
from whitecell.files.model_fields import rosters_of
from whitecell.files.reading import OneInput, read
from whitecell.files.source import Source
from whitecell.files.validation import tidy
from whitecell.files.writing import csv_text, file_name, yaml_text
from whitecell.names import capitalised, find
from whitecell.pages.controls import controls, labels_in, option_controls
from whitecell.pages.drawing import page
from whitecell.pages.exchange import NoSuchPage, Request, Response, as_json, attachment, redirect
from whitecell.pages.faults import fault_in
from whitecell.pages.own_rules import house_for, own_rules, setup_for
from whitecell.pages.routes import refused_in_place, route, without_folder
from whitecell.pages.site import Site
from whitecell.refusal import Refusal
from whitecell.umpire.new_game import ANY_SIDE
from whitecell.umpire.registry import game_named
from whitecell.umpire.samples import sample_names, sample_path

_SETTINGS = ("title", "referee", "real_dice", "hold_reports", "solo", "automatic")
_MOST_KEPT_VALUES = 5000


class Columns(NamedTuple):
    """What a spreadsheet of one of the scenario's lists must have, and may have."""

    roster: str
    label: str
    needed: list[str]
    optional: list[str]


@route("GET", "/new/{name}")
def new_form(request: Request, site: Site, name: str) -> Response:
    site.require_may_start(request.token)
    return _new_page(request, site, game_named(name))


@route("POST", "/new/{name}")
def new(request: Request, site: Site, name: str) -> Response:
    site.require_may_start(request.token)
    game, form = game_named(name), request.values
    if "_more" in form:
        return _new_page(request, site, game)
    model, sample = game.play().scenario, form.get("_sample")
    try:
        with request.files() as files:
            scenario = [*sample_of(game, sample), *files, posted_source(model, form)]
            if "_alone" in form and not form.get("solo"):
                scenario.append(Source({"solo": ANY_SIDE}))
            options = posted_source(game.options, form, OPTION)
            runner, *sides = site.start_game(game, scenario, options, house_for(request, site, game))
    except Refusal as refusal:
        return _new_page(request, site, game, without_folder(site, refusal))
    one_device = site.on_device or form.get("_devices") == "one" or not sides
    return redirect(f"/seat/{runner.id}/{'' if one_device else 'links'}", joins=runner)


@route("POST", "/forces/{name}")
def forces(request: Request, site: Site, name: str) -> Response:
    """The forces in a start page's rows and files, as the values of its rows, for a browser to keep."""
    model = game_named(name).play().scenario
    with request.files() as files:
        given = tidy(model, read([*files, posted_source(model, request.values)], model))
    pairs = values_of({field: value for field, value in given.fields.items() if field not in Scenario.model_fields})
    if len(pairs) > _MOST_KEPT_VALUES:
        raise Refusal(
            "These forces are too many for a browser to keep", "Keep them in a file, and upload the file each time."
        )
    return as_json({"pairs": pairs})


@route("POST", "/forces/{name}/file")
def forces_file(request: Request, site: Site, name: str) -> Response:
    game = game_named(name)
    scenario = {"game": game.name, **posted(game.play().scenario, request.values)}
    return attachment(f"{file_name(request.values.get('title', '')) or game.name}.yaml", yaml_text(scenario).encode())


@route("GET", "/forces/{name}/{file}")
def blank_sheet(request: Request, site: Site, name: str, file: str) -> Response:
    game = game_named(name)
    for roster, _, needed, optional in _columns(game, game.screens().scenario_hints(site.houses.setup(game))):
        if file == f"{roster}.csv":
            return attachment(f"{game.name}-{file}", csv_text([[*needed, *optional]]).encode("utf-8-sig"))
    raise NoSuchPage


def sample_of(game: Game, name: str | None) -> list[OneInput]:
    return [sample_path(find(name, [game.name, *sample_names(game)], f"a sample of {game.name}"))] if name else []


def _columns(game: Game, hints: Hints) -> Sequence[Columns]:
    """Headed as they are read, which is by their fields' own names."""
    columns = []
    for roster, row in rosters_of(game.play().scenario).items():
        shown = controls(row, Values(), replace(hints, first=(), labels={}))
        needed = [each.label for each in shown if row.model_fields[each.name].is_required()]
        optional = [each.label for each in shown if each.label not in needed and not each.rows]
        label = hints.labels.get(roster) or capitalised(roster.replace("_", " "))
        columns.append(Columns(roster, label, needed, optional))
    return columns


def _new_page(request: Request, site: Site, game: Game, refusal: Refusal | None = None) -> Response:
    play, setup, values = game.play(), setup_for(request, site, game), request.values
    hints = game.screens().scenario_hints(setup)
    shown = controls(play.scenario, values, hints, skip=["game", *_SETTINGS])
    fault = refusal and fault_in(refusal, values, labels_in(shown))
    if fault and request.in_place:
        return refused_in_place(fault, None)
    return page(
        "new",
        422 if refusal else 200,
        game=game,
        values=values,
        on_device=site.on_device,
        needs_referee=play.needs_referee,
        alone="_alone" in values,
        open_dice=play.open_dice,
        had_file=bool(request.uploads),
        samples=sample_names(game),
        fault=fault,
        controls=shown,
        columns=_columns(game, hints),
        options=option_controls(setup, values),
        own_rules=bool(own_rules(request, game)),
    )
