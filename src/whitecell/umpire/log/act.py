"""What an entry of the log records: a request, once its names and files have been understood."""

from abc import abstractmethod
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, ClassVar

from pydantic import ConfigDict

from whitecell.engine.model import Model
from whitecell.engine.working import UMPIRE, Audience
from whitecell.umpire import verbs
from whitecell.umpire.log.stored import Json
from whitecell.umpire.open_game import OpenGame

_KINDS: dict[str, type["Act"]] = {}


class Act(Model):
    """An act holds all its input as plain data, so that it does the same whenever it meets the same game."""

    model_config = ConfigDict(extra="ignore")  # an earlier release may have logged more

    kind: ClassVar[str]
    moves_play: ClassVar[bool] = False  # whether a rewind with no point goes back to just before it

    def __init_subclass__(cls, **settings: Any) -> None:
        super().__init_subclass__(**settings)
        if "kind" in vars(cls):
            _KINDS[cls.kind] = cls

    @abstractmethod
    def apply(self, game: OpenGame) -> None: ...

    def logged_fields(self) -> Json:
        return self.model_dump(mode="json")


class SidesAct(Act):
    """Orders or an event. If Whitecell chose them, they say `why`. It chooses `unasked` for an automatic side."""

    why: str = ""
    unasked: bool = False

    def logged_fields(self) -> Json:
        return self.model_dump(mode="json", exclude=None if self.why else set(SidesAct.model_fields))


class Decision(Act):
    """The umpire's to make, or with no referee all the sides' together."""

    reason: str = ""
    audience: Audience = UMPIRE

    @abstractmethod
    def describe(self, game: OpenGame) -> str:
        """What is to be done, in words that every side may read if there is no referee."""

    def announce(self, game: OpenGame, text: str) -> None:
        game.announce(f"{text}. Reason: {self.reason}" if self.reason else f"{text}.", self.audience)


def written(act: Act) -> Json:
    return {"kind": act.kind, **act.logged_fields()}


def act_from(data: Json) -> Act:
    return kind_of_act(data["kind"]).model_validate({name: value for name, value in data.items() if name != "kind"})


def kind_of_act(name: str) -> type[Act]:
    load_verbs()
    return _KINDS[name]


@cache
def load_verbs() -> None:
    """Each file of the folder declares its verb, and the acts that it logs, just by being imported."""
    for module in iter_modules(verbs.__path__):
        import_module(f"{verbs.__name__}.{module.name}")
    import_module("whitecell.umpire.log.mail_acts")
