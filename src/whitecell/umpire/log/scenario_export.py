"""A saved game as a scenario that starts another."""

from typing import Any

from pydantic_core import to_jsonable_python

from whitecell.engine.game import Setup
from whitecell.files.model_fields import rosters_of
from whitecell.umpire.house_rules import shipped_setup
from whitecell.umpire.log.act import act_from
from whitecell.umpire.log.entry import entry_at
from whitecell.umpire.log.stored import Json
from whitecell.umpire.new_game import New
from whitecell.umpire.open_game import OpenGame


def scenario_at_start(game: OpenGame) -> Json:
    new = act_from(entry_at(game.store, 1).act)
    assert isinstance(new, New)
    return _whole(game, new.options, new.tables, new.scenario)


def scenario_now(game: OpenGame) -> Json | None:
    setup: Setup[Any, Any] = game.setup
    if (fields := game.play.as_scenario(game.state, setup)) is None:
        return None
    return _whole(game, setup.options.model_dump(mode="json"), setup.tables.model_dump(mode="json"), fields)


def _whole(game: OpenGame, options: Json, tables: Json, fields: Any) -> Json:
    """The seed is left out, and so is every table that is as shipped."""
    charter, shipped = game.charter, shipped_setup(game.supplement).tables.model_dump(mode="json")
    settings = {name: getattr(charter, name) for name in ("game", "title", "referee", "real_dice", "hold_reports")}
    if charter.solo:
        settings["solo"] = charter.solo
    elif game.automatic:
        settings["automatic"] = list(game.automatic)
    own = {name: table for name, table in tables.items() if table != shipped.get(name)}
    fields = to_jsonable_python(fields)
    for name, record in rosters_of(game.play.scenario).items():
        # A bare name would be read back as a row of fields, and so be split at any comma.
        first = next(iter(record.model_fields))
        fields[name] = [{first: row} if isinstance(row, str) else row for row in fields.get(name, ())]
    return settings | {"options": options, **_tidy(fields)} | ({"tables": own} if own else {})


def _tidy(value: Any) -> Any:
    """Names first, and no empty fields."""
    if isinstance(value, dict):
        ordered = sorted(value.items(), key=lambda field: field[0] != "name")
        return {key: _tidy(each) for key, each in ordered if each not in (None, "", [])}
    return list(map(_tidy, value)) if isinstance(value, list) else value
