"""What pilots make of their orders: AA1 to AA4."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import cos, radians, sin
from typing import NamedTuple

from whitecell.engine.working import Basis, Step
from whitecell.games.cas.forces import Attack, By, Flight, Ship, Tactic, squared_miles
from whitecell.names import counted, fold, listed, near, quoted
from whitecell.refusal import FieldPath, Refusal

_RANKED = re.compile(r"(?:the )?(biggest|largest|lead|leading|nearest|closest)(?: (.+))?")
_ANY = ("ship", "target", "one")
_MOST_NAMED = 8
_MOST_HINTS = 2  # for one flight, since each is a search of all the names


class Understood(NamedTuple):
    """The ships among which a flight picks, and who picks."""

    pool: tuple[str, ...]
    by: By
    by_kind: bool
    steps: tuple[Step, ...]


def sighted(ships: Sequence[Ship], side: str) -> list[Ship]:
    """The enemy's ships, with only what this side's pilots can tell about them."""
    plain = {"name", "side", "size", "x", "y", "course", "lead", "nearest", "modifier"}
    return [
        Ship(**ship.model_dump(include=plain), kind=ship.seen_as or ship.kind)
        for ship in ships
        if not ship.unseen and fold(ship.side) != fold(side)
    ]


def sighting_steps(ships: Sequence[Ship]) -> Iterator[Step]:
    if unseen := [ship.name for ship in ships if ship.unseen]:
        yield Step("AA3", Basis.PRINTED, f"The pilots do not see {listed(unseen)}")
    for ship in (each for each in ships if each.seen_as and not each.unseen):
        yield Step("AA3", Basis.PRINTED, f"The pilots see {ship.name} as: {ship.seen_as}")


def telltale_name(ship: Ship) -> str:
    """Words for the referee if a mistaken ship is named after its true kind, as "Tanker 2" is."""
    kind = fold(ship.kind or "")
    if not (kind and ship.seen_as and kind in fold(ship.name)) or kind in fold(ship.seen_as):
        return ""
    return f"Both sides see the name {ship.name}, so the attacker can tell that this ship is no {ship.seen_as}."


def tactic_of(flight: Flight, at: FieldPath = ()) -> Tactic:
    tactic = flight.tactic or Tactic(flight.doctrine or Tactic.NORMAL)
    if tactic is Tactic.EARLY_RELEASE and flight.attack is Attack.LEVEL:
        advice = "Only dive, glide and torpedo attacks can. Give it another tactic."
        raise Refusal(f"{flight.called} bombs from level flight, so cannot release early", advice, rule="AA12", at=at)
    return tactic


def tactic_steps(flight: Flight) -> Iterator[Step]:
    if (tactic := tactic_of(flight)) is not Tactic.NORMAL:
        yield Step(
            "AA4", Basis.PRINTED, f"{flight.called}: {tactic.word}, by {'order' if flight.tactic else 'doctrine'}"
        )


class _InSight:
    """The ships that pilots see, by the words that an order may use for them."""

    def __init__(self, ships: Sequence[Ship]) -> None:
        self.ships = ships
        self.words = [word for ship in ships for word in (ship.name, ship.kind) if word]
        self._by_name = {fold(ship.name): ship for ship in ships}
        self._by_kind: dict[str, list[Ship]] = {}
        for ship in ships:
            if ship.kind:
                self._by_kind.setdefault(fold(ship.kind), []).append(ship)

    def named(self, word: str) -> list[Ship]:
        ship = self._by_name.get(fold(word))
        return [ship] if ship else []

    def of_kind(self, word: str) -> list[Ship]:
        """The word may be singular or plural."""
        kind = fold(word.casefold().removeprefix("the "))
        forms = [kind, f"{kind}s", kind.removesuffix("s"), kind.removesuffix("es"), re.sub("ies$", "y", kind)]
        return [ship for form in dict.fromkeys(forms) for ship in self._by_kind.get(form, ())]


def understood(flight: Flight, seen: Sequence[Ship], at: FieldPath = ()) -> Understood:
    steps: list[Step] = []
    wanted, by_kind, in_sight = set(), False, _InSight(seen)
    for order in {order.casefold(): order for order in flight.targets}.values():
        ships, of_a_kind = _meant(order, flight, in_sight, at)
        wanted |= {ship.name for ship in ships}
        by_kind |= of_a_kind
        if not ships:
            like = near(order, in_sight.words) if len(steps) < _MOST_HINTS else None
            hint = f" (did you mean {like}?)" if like else ""
            steps.append(Step("AA1", Basis.RULING, f"{flight.called}: nothing in sight fits {quoted(order)}{hint}"))
    pool = tuple(ship.name for ship in seen if ship.name in wanted or not wanted)
    if wanted:
        by = flight.by or By.FLIGHT
    elif flight.targets:  # AA2: nothing in sight fits its orders
        by = By.SECTION
    else:
        by = flight.by or By.SECTION
    who = f"{flight.called} ({counted(flight.planes, 'plane')})"
    picker = {By.PLANE: "each plane", By.SECTION: f"each section of {flight.section}", By.FLIGHT: "the flight"}[by]
    if not pool:
        steps.append(Step("AA3", Basis.PRINTED, f"{who} sees nothing to attack"))
    elif not wanted:
        steps.append(Step("AA2", Basis.RULING, f"{who} has no target, so {picker} picks at random among all in sight"))
    elif len(pool) == 1:
        steps.append(Step("AA1", Basis.PRINTED, f"{who} goes for {pool[0]}"))
    else:
        among = listed(pool) if len(pool) <= _MOST_NAMED else f"{len(pool)} targets ({', '.join(flight.targets)})"
        steps.append(Step("AA1", Basis.RULING, f"{who}: {picker} picks at random among {among}"))
    return Understood(pool, by, by_kind, tuple(steps))


def _meant(order: str, flight: Flight, in_sight: _InSight, at: FieldPath) -> tuple[list[Ship], bool]:
    """The ships that fit an order, and whether pilots must tell their kind."""
    named, alike = in_sight.named(order), in_sight.of_kind(order)
    if named or alike or not (ranked := _RANKED.fullmatch(order.casefold())):
        return named + alike, bool(alike)
    kind = None if ranked[2] in _ANY else ranked[2]
    ships = in_sight.of_kind(kind) if kind else list(in_sight.ships)
    if len(ships) > 1:
        scores = _scores(ranked[1], flight, ships, in_sight.ships, at)
        best = max(scores)
        ships = [ship for ship, score in zip(ships, scores, strict=True) if score == best]
    return ships, bool(kind and ships)


def _scores(word: str, flight: Flight, ships: Sequence[Ship], seen: Sequence[Ship], at: FieldPath) -> list[Decimal]:
    """The highest is the one meant. The referee's mark comes before positions."""
    if word in ("biggest", "largest"):
        scores, needs = [ship.size or Decimal(0) for ship in ships], "Give the larger ships a size"
        if any(scores):
            return scores
    else:
        leading = word.startswith("lead")
        if any(marks := [ship.lead if leading else ship.nearest for ship in ships]):
            return list(map(Decimal, marks))
        course = next((ship.course for ship in seen if ship.course is not None), None)
        measured = [_ahead(ship, course) if leading else squared_miles(flight, ship) for ship in ships]
        if None not in measured:
            return [score if leading else -score for score in measured if score is not None]
        if leading:
            needs = "Mark a ship as lead, or give positions and a course"
        else:
            needs = "Mark a ship as nearest, or give positions to the flight and the ships"
    raise Refusal(f"{flight.called} cannot tell which is the {word}", f"{needs}.", rule="AA1", at=at)


def _ahead(ship: Ship, course: float | None) -> Decimal | None:
    if course is None or ship.x is None or ship.y is None:
        return None
    miles = float(ship.x) * sin(radians(course)) + float(ship.y) * cos(radians(course))
    return round(Decimal(miles), 6)  # so that ships abreast are tied
