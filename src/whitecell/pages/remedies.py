"""A refusal's remedies as a page offers them."""

from typing import TYPE_CHECKING, NamedTuple

from whitecell.files.form_values import values_of
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.verbs.verb import all_verbs

if TYPE_CHECKING:
    from whitecell.pages.visit import Visit

_ONLY_AT_A_TERMINAL = {"template", "none", "next", "game", "side"}
_ON_THE_SEATS_PAGE = ("orders", "dice", "agree", "correct")  # any other verb has a form on a page of its own


class Offer(NamedTuple):
    """A link to another page, or a button that sends the same form with one more value, or else just advice."""

    label: str
    address: str = ""
    sends: tuple[str, str] | None = None


def offered(refusal: Refusal, visit: "Visit | None") -> list[Offer]:
    return list(filter(None, (_offer(remedy, visit) for remedy in refusal.remedies)))


def _offer(remedy: Remedy, visit: "Visit | None") -> Offer | None:
    given = {name: value for name, value in remedy.fields.items() if value is not None}
    if not remedy.verb:
        if remedy.fields.keys() & _ONLY_AT_A_TERMINAL:
            return None
        return Offer(remedy.label, sends=next(iter(values_of(given)), None))
    word, _, kind = remedy.verb.partition(" ")
    side = given.pop("side", None)
    acting = {"as": str(side)} if side and visit and visit.rights.runs_game and not visit.rights.solo else {}
    if visit and word == "look":
        return Offer(remedy.label, visit.url(f"look/{kind}", plain=False, **dict(values_of(given)), **acting))
    if not (visit and word in all_verbs() and visit.seat.may(all_verbs()[word])):
        return None
    if word in _ON_THE_SEATS_PAGE:
        return Offer(remedy.label, visit.url("", plain=False, **acting))
    values = dict([("name", kind), *values_of(given, "fields.")] if kind else values_of(given))
    return Offer(remedy.label, visit.url(f"do/{word}", plain=False, **values, **acting))
