"""The errors that users meet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

FieldPath = tuple[str | int, ...]


class Remedy(NamedTuple):
    """A way out of a refusal. The terminal words it as a command or as flags, and a page as a button.

    `label` is an order to the user, such as "Release the report". `verb` is what to do, such as "release", "event put"
    or "look map". With no verb, the refused request is sent again. A field whose value is None is the user's to fill.
    """

    label: str
    verb: str = ""
    fields: Mapping[str, object] = {}


class Refusal(ValueError):
    """Input that cannot be used. Whatever raised it has changed nothing.

    Its words suit any front, so they name no flag or command: those come from its `remedies`.
    `at` is the path of the field at fault. The code that read the input turns it into `place`, a file and line.
    A model's validator may raise one, and it is then given its field's place.
    """

    def __init__(
        self,
        cause: str,
        advice: str = "",
        *,
        rule: str = "",
        at: FieldPath = (),
        place: str = "",
        remedies: Sequence[Remedy] = (),
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.advice = advice
        self.rule = rule
        self.at = at
        self.place = place
        self.remedies = tuple(remedies)

    @property
    def explanation(self) -> str:
        """The refusal without its remedies, for a front that shows them in its own way."""
        place = f"{self.place}: " if self.place else ""
        rule = f" ({self.rule})" if self.rule else ""
        return f"{place}{self.cause}{rule}. {self.advice}".rstrip()

    def __str__(self) -> str:
        return " ".join([self.explanation, *(f"{remedy.label}." for remedy in self.remedies)])


class Damage(Refusal):
    """A game file that is not as Whitecell wrote it."""


class Forbidden(Refusal):
    """Something that this seat may not read or do."""


class OutOfDate(Refusal):
    """A request that was written for the game as it no longer is. A front hands it back whole."""


class Undecided(Refusal):
    """A choice that is still to be made among the remedies. Nothing is at fault, so a page puts it as a question."""


class Unconfirmed(Refusal):
    """A request that may not be meant. A front asks, and sends it again with `sure`."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(cause, advice, remedies=[Remedy("Go ahead", fields={"sure": True})])
