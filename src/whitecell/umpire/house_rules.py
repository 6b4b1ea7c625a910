"""The options and tables in force: a game's own, under the user's house rules."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from whitecell.engine.game import Game, Setup
from whitecell.engine.model import Cited, Model
from whitecell.engine.working import Basis
from whitecell.files.reading import Input, is_roster, read, read_sheets, read_shipped
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.names import find, match, quoted
from whitecell.refusal import FieldPath, Refusal

_PARTS = ("game", "options", "tables", "rules")


@cache
def shipped_setup(game: Game) -> Setup[Any, Any]:
    tables, _ = fit(game.tables, read_shipped(game.folder / "data" / "tables.yaml"))
    return Setup(game.options(), tables)


def read_house(game: Game, house: Input) -> Source:
    if is_roster(house) and game.sheets_at:
        return Source({"tables": game.tables_in(read_sheets(house))}, {(): str(house), ("tables",): str(house)})
    source = read(house)
    if source.data is None and source.place(()):
        raise Refusal("This house file is empty", "Check that the file was saved.", place=source.place(()))
    with source.blamed():
        for part in source.fields:
            find(str(part), _PARTS, "a part of a house file", at=(part,))
    return source


def tables_beside(game: Game, given: Source) -> Source:
    """The tables on a workbook's other sheets, as a layer of house rules. It goes under any house file."""
    if not given.other_sheets:
        return Source(None)
    from whitecell.files.roster import is_named_for_tables

    sheets = [sheet for sheet in given.other_sheets if is_named_for_tables(sheet) or game.holds_tables(sheet)]
    sheets = [(place, rows) for place, rows in sheets if any(map(any, rows))]
    if not sheets:
        return Source(None)
    place = sheets[0][0]
    if not game.sheets_at:
        advice = "Put them in a house file. If the sheet is only for your own use, name it Notes."
        raise Refusal(f"Tables for {game.title} are not read from a sheet", advice, place=place)
    return Source({"tables": game.tables_in(sheets)}, {(): place, ("tables",): place})


def set_up(game: Game, house: Input = None, options: Input = None, given: Source | None = None) -> Setup[Any, Any]:
    """`given` is a question's input, whose workbook may have a sheet of tables."""
    beside = tables_beside(game, given or Source(None))
    return overlaid(game, shipped_setup(game), beside, read_house(game, house), read(options).named("options"))


def overlaid(game: Game, setup: Setup[Any, Any], *layers: Source) -> Setup[Any, Any]:
    """The setup with each layer's `options` and `tables` laid over it in turn."""
    for layer in layers:
        named = layer.part("game")
        if named.data and not match(str(named.data), [game.name]):
            cause = f"This is for {quoted(named.data)}, not {game.name}"
            raise Refusal(cause, f"Use a file that was written for {game.name}.", place=named.place(()))
        options, tables = setup.options, setup.tables
        if layer.part("options").fields:
            options = _laid_over(options, layer.part("options"))
        if layer.part("tables").fields:
            changed = _laid_over(tables, layer.part("tables")).model_dump(mode="json")
            _check_changed(tables, layer.part("tables"))
            tables = game.tables.model_validate(_credited(tables.model_dump(mode="json"), changed))
        setup = Setup(options, tables)
    return setup


def house_template(game: Game) -> str:
    """A house file that changes nothing until it is edited."""
    options = [
        f"  {name}: {option_text(field.default)}  # {field.description or name}"
        for name, field in game.options.model_fields.items()
    ]
    tables = (game.folder / "data" / "tables.yaml").read_text(encoding="utf-8").splitlines()
    intro = "# House rules. Change what you like and delete the rest. Pass this file with --house."
    return "\n".join(
        [intro, f"game: {game.name}", "options:", *options, "tables:", *(f"  {x}".rstrip() for x in tables)]
    )


def differences(old: object, new: object, path: str = "") -> Iterator[tuple[str, str]]:
    """The path and new value of everything that differs between two dumps of options or tables."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(new.keys() - {"basis"}):
            yield from differences(old.get(key), new[key], f"{path}.{key}" if path else key)
    elif old != new:
        yield path, spelt(new)


def spelt(value: object) -> str:
    if isinstance(value, dict):
        fields = sorted(value.items(), key=lambda field: (field[0] != "name", field[0]))
        return "(" + ", ".join(f"{key} {spelt(item)}" for key, item in fields if item) + ")"
    return ", ".join(map(spelt, value)) if isinstance(value, list) else option_text(value)


def option_text(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _check_changed(tables: Model, layer: Source) -> None:
    for name, table in tables:
        given = layer.part(name)
        if isinstance(table, Cited) and isinstance(given.data, Mapping):
            fields = [field for field in type(table).model_fields if given.part(field).data not in (None, "")]
            try:
                table.check_changed(fields)
            except Refusal as refusal:
                refusal.place = given.place(()) or layer.place(())
                raise


def _laid_over(model: Model, layer: Source) -> Model:
    places: dict[FieldPath, str] = {}

    def merged(old: Any, new: Any, was: FieldPath, now: FieldPath) -> Any:
        places[now] = layer.place(was)
        if not isinstance(new, Mapping):
            return old if new is None else new
        fields = dict(old) if isinstance(old, Mapping) else {}
        for key, value in new.items():
            name = match(str(key), fields) or str(key)
            fields[name] = merged(fields.get(name), value, (*was, key), (*now, name))
        return fields

    return fit(type(model), Source(merged(model.model_dump(mode="json"), layer.fields, (), ()), places))[0]


def _credited(old: Any, new: Any) -> Any:
    """Whatever the user changed is labelled as theirs, and whatever they left keeps its label."""
    if not isinstance(new, dict):
        return new
    old = old if isinstance(old, dict) else {}
    if "basis" not in new:
        return {key: _credited(old.get(key), value) for key, value in new.items()}
    return old if {**new, "basis": old.get("basis")} == old else {**new, "basis": Basis.USER}
