"""A verb is one request model. The terminal's command, the page's form and the API's route are all made from it.

To add one, add a file to this folder. `phrase.py` is the shortest example.
"""

import hashlib
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import ConfigDict, Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import to_json

from whitecell.engine.model import Model
from whitecell.files.model_fields import item_of, kinds_of
from whitecell.files.reading import Input
from whitecell.files.source import Source
from whitecell.files.validation import validated
from whitecell.names import find
from whitecell.refusal import FieldPath
from whitecell.umpire.log.act import Act, load_verbs
from whitecell.umpire.log.stored import Json
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.rights import Rights, Who
from whitecell.umpire.transaction import Transaction

V = TypeVar("V", bound="Verb")
_VERBS: dict[str, type["Verb"]] = {}


class FromFiles:
    """Input that may name files on this computer. Only a caller that already has the game's file can give it."""

    def __init__(self, input: Input) -> None:
        self.input = input


@dataclass(frozen=True)
class Bare:
    """Marks a field that is typed at a terminal without a flag. One that `takes_rest` needs no quotes either."""

    takes_rest: bool = False


@dataclass(frozen=True)
class Flag:
    """Marks a field whose flag is not its name. For a yes or no, the flag gives the opposite of the default."""

    name: str


Fields = dict[str, Any] | SkipJsonSchema[InstanceOf[FromFiles]]
RealDice = Annotated[bool, Field(description="this time, roll the dice yourself")]
Hold = Annotated[bool, Field(description="keep the reports as drafts until you release them")]
TypedFaces = Annotated[tuple[Annotated[int, Field(strict=True)], ...] | None, Field(description="real dice, in order")]


class Verb(Model):
    """The docstring of each verb is its help. `word` names it at the terminal and in addresses."""

    word: ClassVar[str]
    button: ClassVar[str]
    who: ClassVar[Who] = Who.DECIDER
    needs_company: ClassVar[bool] = False  # whether it means nothing to someone who plays alone

    id: str = Field("", max_length=100, description="any text; the same request with the same id acts only once")
    seen: str = Field("", max_length=100, description="the step of the status that the sender had seen")

    def __init_subclass__(cls, **settings: Any) -> None:
        super().__init_subclass__(**settings)
        if "word" in vars(cls):
            _VERBS[cls.word] = cls

    @abstractmethod
    def carry_out(self, transaction: Transaction) -> None: ...

    def premise(self, known: OpenGame, rights: Rights) -> str:
        """What a form for this request rests on, to be sent back as `seen`. If it is empty, the form never goes stale.

        It is asked of a request that has only the fields which the form is opened with.
        """
        return ""

    def what_has_changed(self, known: OpenGame, rights: Rights) -> str:
        """Why the request is out of date, or nothing if it is not."""
        premise = self.premise(known, rights)
        if not premise or self.seen in (premise, known.stage.known_to(rights.side).id):
            return ""
        return f"The game has changed since this was written. It is now {known.stage.known_to(rights.side).time}"

    def repeated(self, known: OpenGame, rights: Rights, read_back: str) -> None:
        """Asked when a request that was taken comes again. Refuse it if the earlier read-back is no longer true."""

    def key(self, rights: Rights) -> str:
        """The same id with other contents, as after the Back button, is another request."""
        if not self.id:
            return ""
        contents = {name: value for name, value in self if name not in ("seen", "sure")}
        return f"{rights.sender}\t{fingerprint(self.word, contents)}"


class LoggedVerb(Verb, Act):
    """A verb whose fields need nothing worked out, so that the log can keep it as it came."""

    model_config = ConfigDict(extra="forbid")

    def carry_out(self, transaction: Transaction) -> None:
        side = transaction.rights.side
        transaction.log(self, (side,) if side and self.who is not Who.DECIDER else ())

    def logged_fields(self) -> Json:
        return self.model_dump(mode="json", exclude=set(Verb.model_fields))


def all_verbs() -> dict[str, type[Verb]]:
    load_verbs()
    return dict(sorted(_VERBS.items()))


def verb_from(word: str, fields: Mapping[str, Any]) -> Verb:
    return request_of(all_verbs()[find(word, all_verbs(), "something that can be done to a game")], fields)


def request_of(verb: type[V], fields: Mapping[str, Any], places: Mapping[FieldPath, str] | None = None) -> V:
    """One name may stand for a list of names. Free text is kept just as it is, with its line breaks."""
    kinds = kinds_of(verb)
    data = {
        name: (value,) if isinstance(value, str) and item_of(kinds.get(name)) else value
        for name, value in fields.items()
    }
    return validated(verb, Source(data, places or {}))


def input_of(fields: Fields) -> Input:
    """A request's own fields are wrapped, since a bare string would be taken for the path of a file."""
    return fields.input if isinstance(fields, FromFiles) else Source(fields)


def fingerprint(*things: object) -> str:
    def data_of(files: FromFiles) -> object:
        """The files' own names are left out, since an upload is saved under a new one each time."""
        given = files.input if isinstance(files.input, list) else [files.input]
        return [
            each.data if isinstance(each, Source) else each for each in given if not isinstance(each, str | PathLike)
        ]

    return hashlib.sha256(to_json(things, fallback=data_of)).hexdigest()[:32]
