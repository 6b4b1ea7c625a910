"""Names as people type them: matching, suggesting and listing."""

import re
import unicodedata
from collections.abc import Iterable

from whitecell.refusal import FieldPath, Refusal

_IGNORED = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"", " -_\u2010\u2013\u2014")
_MOST_LISTED = 15
_MOST_QUOTED = 60


def fold(name: str) -> str:
    """The form in which names are compared: letter case, spaces, hyphens and the curl of quotes do not count."""
    return unicodedata.normalize("NFKC", name).casefold().strip().translate(_IGNORED)


def match(name: str, choices: Iterable[str]) -> str | None:
    wanted = fold(name)
    return next((choice for choice in choices if fold(choice) == wanted), None)


def find(name: str, choices: Iterable[str], what: str, *, rule: str = "", at: FieldPath = ()) -> str:
    """The choice that `name` means. `what` completes the sentence "'name' is not ..."."""
    known = list(choices)
    if (found := match(name, known)) is None:
        raise Refusal(f"{quoted(name)} is not {what}", suggest(name, known), rule=rule, at=at)
    return found


def near(name: str, choices: Iterable[str]) -> str | None:
    """The choice of which this looks like a misspelling."""
    from difflib import get_close_matches

    known = {fold(choice): choice for choice in choices}
    return next((known[each] for each in get_close_matches(fold(name), known, n=1, cutoff=0.7)), None)


def one_slip_apart(first: str, second: str) -> bool:
    """Whether one letter is added, changed or swapped with the next. Team A and Team B, or Red 1 and Red 2, are not."""
    stems = [re.sub(r"(\b\w|\d+)$", "", name) for name in (first, second)]
    if fold(stems[0]) == fold(stems[1]):
        return False
    first, second = fold(first), fold(second)
    start = next((at for at, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]), None)
    if start is None:
        return abs(len(first) - len(second)) == 1
    first, second = first[start:], second[start:]
    swapped = first[:2] == second[1::-1] and first[2:] == second[2:]
    return swapped or first[1:] in (second, second[1:]) or first == second[1:]


def suggest(name: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    known = {fold(choice): choice for choice in choices}
    wanted = fold(name[:_MOST_QUOTED])
    close = get_close_matches(wanted, known, n=3, cutoff=0.75) or get_close_matches(wanted, known, n=1, cutoff=0.6)
    close = close or [each for each in known if len(wanted) > 2 and each.startswith(wanted[:4])][:3]
    if close:
        return f"Did you mean {listed([known[each] for each in close], 'or')}?"
    if not known:
        return "There are none."
    names = list(known.values())
    more = ", ..." if len(names) > _MOST_LISTED else "."
    return f"Choose from: {', '.join(names[:_MOST_LISTED])}{more}"


def quoted(value: object) -> str:
    """A user's value as it is shown in a message: short, and with control characters spelt out."""
    text = str(value)
    return repr(text if len(text) <= _MOST_QUOTED else text[:_MOST_QUOTED] + "...")


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone, so that ECM stays in capitals."""
    return words[:1].upper() + words[1:]


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def numbered(name: str, taken: Iterable[str]) -> str:
    """The next in a series: "Drone 2" after "Drone", and "Drone 4" after "Drone 3"."""
    stem, number = _in_series(name)
    numbers = [its for other, its in map(_in_series, taken) if fold(other) == fold(stem)]
    return f"{stem} {max([number, *numbers]) + 1}"


def _in_series(name: str) -> tuple[str, int]:
    stem, _, last = name.rpartition(" ")
    return (stem, int(last)) if stem and last.isdecimal() else (name, 1)
