"""The errors that users meet."""

FieldPath = tuple[str | int, ...]


class Refusal(ValueError):
    """Input that cannot be used. Whatever raised it has changed nothing.

    `at` is the path of the field at fault. The code that read the input turns it into `place`, a file and line.
    A model's validator may raise one, and it is then given its field's place.
    """

    def __init__(self, cause: str, advice: str = "", *, rule: str = "", at: FieldPath = (), place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.advice = advice
        self.rule = rule
        self.at = at
        self.place = place

    def __str__(self) -> str:
        place = f"{self.place}: " if self.place else ""
        rule = f" ({self.rule})" if self.rule else ""
        return f"{place}{self.cause}{rule}. {self.advice}".rstrip()


class Damage(Refusal):
    """A game file that is not as Whitecell wrote it."""
