"""The forces at the start, and any that join them."""

from collections import Counter
from collections.abc import Sequence

from pydantic import Field

from whitecell.engine import play
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import EVERYONE, Basis, Step, only
from whitecell.games.cas.forces import (
    MOST_FLIGHTS,
    MOST_SHIPS,
    Book,
    Flight,
    Ship,
    Visibility,
    require_distinct,
    require_readable_guns,
    require_within_limits,
)
from whitecell.games.cas.options import Rules
from whitecell.games.cas.play.state import Phase, Placed, Squadron, State, Vessel
from whitecell.games.cas.rules.area_defence import checked_plot, out_of_range, plotted
from whitecell.games.cas.rules.briefing import tactic_of, telltale_name
from whitecell.games.cas.rules.planes import Kind
from whitecell.names import find, listed, match
from whitecell.refusal import Refusal


class Amendment(play.Amendment):
    ships: tuple[Ship, ...] = Field((), max_length=MOST_SHIPS, description="ships that join the battle")
    flights: tuple[Flight, ...] = Field((), max_length=MOST_FLIGHTS, description="flights that join the battle")


class Scenario(play.Scenario):
    ships: tuple[Ship, ...] = Field(min_length=1, max_length=MOST_SHIPS, description="the ships or ground targets")
    flights: tuple[Flight, ...] = Field(min_length=1, max_length=MOST_FLIGHTS, description="the attacking flights")
    visibility: Visibility | None = Field(None, description="use our stand-in for mistaking a ship's kind")
    book: tuple[Book, ...] = Field((), description="the tables that you read from your own book (or all)")


def begin(scenario: Scenario, rules: Rules) -> Change[State]:
    sides: list[str] = []
    for side in (*(flight.side for flight in scenario.flights), *(ship.side for ship in scenario.ships)):
        if not match(side, sides):
            sides.append(side)
    if len(sides) != 2:
        advice = "Give every ship and flight one of two sides, or leave all the sides out."
        raise Refusal(f"A battle has two sides, and this has {listed(sides)}", advice, at=("ships",))
    empty = State(
        wave=1,
        phase=Phase.PLOTTING,
        sides=tuple(sides),
        book=scenario.book,
        visibility=scenario.visibility,
        ships={},
        flights={},
    )
    sealed = Step("AA1", Basis.RULING, "Briefings and AA plots are sealed. Targets are shown when planes are placed.")
    state = _joined(empty, scenario.ships, scenario.flights, rules)
    return Change(state, (Notice(sealed, EVERYONE), *_telltales(scenario.ships)))


def amend(state: State, amendment: Amendment, rules: Rules) -> Change[State]:
    state = state.having(*(_respelt(ship, state) for ship in state.fleet() if ship.supports))
    change = settled(_joined(state, amendment.ships, amendment.flights, rules), rules)
    for ship in (each for each in change.state.afloat() if each.supports):
        plotted(ship, ship.supports, change.state.afloat(), rules, ())
    return Change(change.state, (*change.notices, *_telltales(amendment.ships)))


def _telltales(ships: Sequence[Ship]) -> list[Notice]:
    return [Notice(Step("AA3", Basis.RULING, words)) for ship in ships if (words := telltale_name(ship))]


def _respelt(ship: Vessel, state: State) -> Vessel:
    names = tuple(find(name, state.ships, "a ship", rule="AA8") for name in ship.supports)
    return ship.model_copy(update={"supports": names})


def _joined(state: State, ships: Sequence[Ship], flights: Sequence[Flight], rules: Rules) -> State:
    require_within_limits([*state.fleet(), *ships], [*state.air(), *flights])
    require_readable_guns(ships)
    names = [flight.name or f"Flight {number}" for number, flight in enumerate(flights, len(state.flights) + 1)]
    require_distinct([ship.name for ship in ships], "ships", list(state.ships))
    require_distinct(names, "flights", list(state.flights))

    def fields(unit: Ship | Flight, field: str, index: int, before: int) -> dict[str, object]:
        side = find(unit.side, state.sides, "a side in this game", at=(field, index, "side"))
        return unit.model_dump() | {"side": side, "place": before + index}

    vessels = [Vessel.model_validate(fields(each, "ships", at, len(state.ships))) for at, each in enumerate(ships)]
    squadrons = [
        Squadron.model_validate(fields(each, "flights", at, len(state.flights)) | {"name": names[at]})
        for at, each in enumerate(flights)
    ]
    for index, squadron in enumerate(squadrons):
        tactic_of(squadron, ("flights", index))
    return state.having(*checked_plot(vessels, rules, state.afloat()), *squadrons)


def settled(state: State, rules: Rules) -> Change[State]:
    """After ships sink, move or vanish from sight, drop the cover and the targets that can no longer stand."""
    notices = []
    for ship in state.fleet():
        others = [state.ships[name] for name in ship.supports if not ship.sunk]
        kept = tuple(each.name for each in others if not each.sunk and not out_of_range(ship, each, rules))
        if kept != ship.supports:
            state = state.having(ship.model_copy(update={"supports": kept}))
            gone = listed(name for name in ship.supports if name not in kept)
            itself = "" if kept or ship.sunk else ", and defends itself again"
            notices.append(
                Notice(Step("AA8", Basis.RULING, f"{ship.name} no longer covers {gone}{itself}."), only(ship.side))
            )
    targets = {ship.name for ship in state.afloat() if not ship.unseen}
    for name in dict.fromkeys(each.ship for each in state.placed if each.ship and each.ship not in targets):
        notices.append(Notice(Step("AA5", Basis.RULING, f"The planes beside {name} have lost their target."), EVERYONE))
    beside: Counter[tuple[Kind, str | None]] = Counter()
    for each in state.placed:
        beside[each.kind, each.ship if each.ship in targets else None] += each.planes
    placed = [Placed(kind=kind, ship=name, planes=planes) for (kind, name), planes in beside.items() if planes]
    aloft: Counter[str] = Counter()
    for name, planes in [*((e.kind.flight, e.planes) for e in placed), *((e.called, e.planes) for e in state.sorties)]:
        aloft[name] += planes
        if name not in state.flights or aloft[name] > state.flights[name].planes:
            raise Refusal(
                f"{name} would have fewer planes than it has in the air", "Change its number of planes between waves."
            )
    return Change(state.model_copy(update={"placed": tuple(placed)}), tuple(notices))
