"""SF3D has two sides, under whatever names the players use."""

from collections.abc import Sequence

from whitecell.names import fold, listed, match, quoted
from whitecell.refusal import Refusal


def sides_of(names: Sequence[str], field: str, known: Sequence[str] = ()) -> tuple[str, ...]:
    """The sides that a list's rows name, each spelt as it first was."""
    sides = list(known)
    for index, name in enumerate(names):
        if not match(name, sides):
            if len(sides) == 2:
                cause = f"{quoted(name)} would be a third side"
                raise Refusal(cause, f"Use {listed(sides, 'or')}.", at=(field, index, "side"))
            if slip := next((side for side in sides if fold(side).rstrip("s.") == fold(name).rstrip("s.")), None):
                raise Refusal(
                    f"{quoted(name)} and {quoted(slip)} look like one side",
                    "Spell it one way.",
                    at=(field, index, "side"),
                )
            sides.append(name)
    return tuple(sides)
