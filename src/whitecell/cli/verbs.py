"""A command for each verb, with flags that are made from its model."""

import inspect
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import typer
from pydantic.fields import FieldInfo

from whitecell.cli.arguments import Consenting, File, Side, sent, show_outcome
from whitecell.cli.fields import House, Options, options_from
from whitecell.files.model_fields import item_of, kinds_of
from whitecell.names import capitalised
from whitecell.umpire.rights import Who
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.verb import Bare, Flag, FromFiles, Verb, all_verbs, request_of, verb_from

# These take a game's own fields, or share one command, so their commands are written out in other files.
WRITTEN_OUT = {"orders", "resolve", "event", "override-roll", "override-state", "override-report"}
_ARGUMENTS = {"fields": "changes", "plays": "side"}  # what the help calls them, if not by the field's name
_FILES = {"options": Options, "house": House}


def add_commands(app: typer.Typer) -> None:
    for word, verb in all_verbs().items():
        if word not in WRITTEN_OUT:
            app.command(word, help=inspect.cleandoc(verb.__doc__ or ""))(_command(verb))


def _command(verb: type[Verb]) -> Callable[..., None]:
    def command(**typed: Any) -> None:
        file, acting = typed.pop("file"), typed.pop("acting", None)
        seat = Seat.at_file(file, None, acting or ()) if verb.who is Who.DECIDER else Seat.at_file(file, acting)
        fields = {name: _value(name, verb.model_fields[name], value) for name, value in typed.items()}
        request = request_of(verb, {name: value for name, value in fields.items() if value is not None})
        if verb.word == "rewind" and fields["fresh_dice"] and fields["to"] is None:  # which is to go no further back
            request = verb_from("fresh-dice", request.model_dump(include={"reason", "tell"}))
        before = seat.status()
        show_outcome(seat, sent(seat, request), before)

    command.__signature__ = inspect.Signature(list(_parameters(verb)))  # type: ignore[attr-defined]
    return command


def _parameters(verb: type[Verb]) -> Iterator[inspect.Parameter]:
    def parameter(name: str, annotation: Any, default: Any = inspect.Parameter.empty) -> inspect.Parameter:
        return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default)

    yield parameter("file", File)
    for name, field in verb.model_fields.items():
        if name not in Verb.model_fields:
            annotation = _FILES.get(name) or _annotation(name, field, kinds_of(verb)[name])
            required = field.is_required() or (_mark(field, Bare) or Bare()).takes_rest
            yield parameter(name, annotation) if required else parameter(name, annotation, None)
    if verb.who is not Who.UMPIRE:
        yield parameter("acting", Consenting if verb.who is Who.DECIDER else Side, None)


def _annotation(name: str, field: FieldInfo, kind: Any) -> Any:
    about = capitalised(field.description or "") + "."
    flag = _mark(field, Flag) or Flag(name.replace("_", "-"))
    typed: Any = kind if kind in (bool, int) else list[str] if item_of(kind) else str
    if bare := _mark(field, Bare):
        argument = typer.Argument(metavar=_ARGUMENTS.get(name, name).upper(), help=about)
        return Annotated[list[str] if bare.takes_rest else typed | None, argument]
    metavar = "NAME" if item_of(kind) else {bool: None, int: "N"}.get(kind, "TEXT")
    return Annotated[typed | None, typer.Option(f"--{flag.name}", metavar=metavar, help=about)]


def _value(name: str, field: FieldInfo, typed: Any) -> Any:
    if name == "options":
        return FromFiles(options_from(typed))
    if name in ("fields", "house"):
        return FromFiles(typed)
    if isinstance(field.default, bool):
        return not field.default if typed else None
    return " ".join(typed) if (_mark(field, Bare) or Bare()).takes_rest else typed


def _mark(field: FieldInfo, kind: type[Any]) -> Any:
    return next((each for each in field.metadata if isinstance(each, kind)), None)
