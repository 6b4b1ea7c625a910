"""The steps of a wave: taking off, placing the planes, and the attack."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.model import Model
from whitecell.engine.play import Change, Given, Notice
from whitecell.engine.working import EVERYONE, Basis, Step, only
from whitecell.games.cas.forces import Attack, Book, Flight
from whitecell.games.cas.options import Rules
from whitecell.games.cas.play import briefing
from whitecell.games.cas.play.plot import Plot
from whitecell.games.cas.play.state import Phase, Placed, State
from whitecell.games.cas.play.view import strike_on, view_of
from whitecell.games.cas.rules.briefing import tactic_of
from whitecell.games.cas.rules.placement import approaches, place
from whitecell.games.cas.rules.planes import Kind
from whitecell.games.cas.rules.strike_working import may_roll, stand_ins_used, strike_steps
from whitecell.games.cas.strike_sheet import results, results_by_ship, strike_sheet, summary
from whitecell.names import counted
from whitecell.refusal import Refusal, Remedy


class Advance(Model):
    sighting: bool = Field(False, description="stop when the enemy is sighted, for orders by radio")
    book: tuple[Book, ...] | None = Field(None, description="the tables that you read from your own book from now on")
    own_dice: bool = Field(False, description="beside the results from your book, you also type any other dice")


def advance(state: State, given: Sequence[Given], step: Advance, rules: Rules, dice: Dice) -> Change[State]:
    if step.sighting and state.phase is not Phase.PLOTTING:
        raise Refusal("The enemy has already been sighted", "Go on without that stop.", rule="AA1", at=("sighting",))
    if step.book is not None:
        state = state.model_copy(update={"book": step.book})
    if state.phase is Phase.ATTACK:
        return _attack(state, step, rules, dice)
    state = _ordered(state, given, rules)
    if not step.sighting:
        return _place(state, rules, dice)
    sighted = Step("AA1", Basis.PRINTED, "The enemy is sighted. Flights with radio can be given new orders.")
    return Change(state.model_copy(update={"phase": Phase.SIGHTING}), (Notice(sighted, EVERYONE),))


def _ordered(state: State, given: Sequence[Given], rules: Rules) -> State:
    for request, orders in given:
        if isinstance(orders, Plot):
            if orders.ships is None:
                continue
            covering = {row.name: row.supports for row in orders.ships}
            own = (ship for ship in state.afloat() if ship.side == request.side)
            state = state.having(*(ship.model_copy(update={"supports": covering.get(ship.name, ())}) for ship in own))
        else:
            view = view_of(state, request.side, rules)
            told = {flight.name for flight in briefing.addressed(view, orders)}
            sorties = [*(each for each in state.sorties if each.name not in told), *briefing.sorties(view, orders)]
            places = {name: flight.place for name, flight in state.flights.items()}
            state = state.model_copy(update={"sorties": tuple(sorted(sorties, key=lambda each: places[each.called]))})
    return state


def _place(state: State, rules: Rules, dice: Dice) -> Change[State]:
    flights = [_where_it_is(sortie, state) for sortie in state.sorties]
    alike = [Kind(each.attack, tactic_of(each), each.modifier, each.called, each.side) for each in flights]
    kinds, ships = list(dict.fromkeys(alike)), state.afloat()
    try:
        coming = list(approaches(dict(enumerate(flights)), alike, ships, state.visibility, state.occasion, rules))
    except Refusal as refusal:
        refusal.remedies = (
            Remedy("Mark a ship", "event mark", {"ship": None}),
            Remedy("Give a position", "event move", {"name": None, "x": None, "y": None}),
        )
        raise
    placement = place(dice, [group for each in coming for group in each.groups], [ship.name for ship in ships])
    placed = [
        Placed(kind=kind, ship=ship, planes=count)
        for kind in kinds
        for ship, planes in placement.items()
        if (count := planes.number_of(kind))
    ]
    for kind in kinds:
        flying = sum(flight.planes for flight, its in zip(flights, alike, strict=True) if its == kind)
        if spare := flying - sum(each.planes for each in placed if each.kind == kind):
            placed.append(Placed(kind=kind, ship=None, planes=spare))
    update = {"phase": Phase.ATTACK, "sorties": (), "placed": tuple(placed), "by_hand": dice.by_hand}
    state = state.model_copy(update=update)
    told = [
        Notice(step, only(flight.side)) for flight, each in zip(flights, coming, strict=True) for step in each.steps
    ]
    planes = counted(sum(each.total for each in placement.values()), "plane")
    attacked = counted(len(placement), "ship")
    news = Step("AA5", Basis.PRINTED, f"Placed beside {attacked}: {planes}. There is no AA on the way in.")
    return Change(state, (*told, Notice(news, EVERYONE), *sheet_notices(state, rules)))


def _where_it_is(sortie: Flight, state: State) -> Flight:
    """The referee may have moved its flight since it took off."""
    return sortie.model_copy(update=state.flights[sortie.called].model_dump(include={"x", "y", "speed"}))


def sheet_notices(state: State, rules: Rules, *, working: bool = True) -> Iterator[Notice]:
    """The whole strike sheet, for the referee. Each side's part of it is in its report."""
    strike, placement = strike_on(state.afloat(), view_of(state, None, rules), rules)
    if placement:
        yield from map(Notice, strike_steps(strike, placement) if working else ())
        ready = Step("AA6", Basis.PRINTED, "These ships fire, in this order.")
        yield Notice(ready, aids=(strike_sheet(strike, placement),))


def _attack(state: State, step: Advance, rules: Rules, dice: Dice) -> Change[State]:
    strike, placement = strike_on(state.afloat(), view_of(state, None, rules), rules)
    if state.book and dice.by_hand and not (state.by_hand or step.own_dice) and may_roll(strike, placement):
        raise Refusal(
            "This attack may need dice between the results from your book, and those results could be taken for dice",
            "Start it with no numbers, and then type only the results.",
            rule="AA7",
            remedies=[Remedy("Start the attack", "resolve"), Remedy("Type the dice too", fields={"own_dice": True})],
        )
    struck = strike.resolve(dice, placement)
    for name, planes in placement.items():
        for kind, came in planes:
            ship, flight = state.ships[name], state.flights[kind.flight]
            hits, lost = struck.hits[name].get(kind, 0), came - struck.left[name].number_of(kind)
            tally = "torpedo_hits" if kind.attack is Attack.TORPEDO else "bomb_hits"
            after = {"planes": flight.planes - lost, "lost": flight.lost + lost, "hits": flight.hits + hits}
            state = state.having(
                ship.model_copy(update={tally: getattr(ship, tally) + hits}), flight.model_copy(update=after)
            )
    over = Step("AA6", Basis.PRINTED, f"Wave {state.wave} is over: {summary(struck)}.")
    notices = [Notice(step, EVERYONE) for step in stand_ins_used(strike, struck)]
    notices.append(Notice(over, EVERYONE, (results_by_ship(struck), results(struck)) if placement else ()))
    next_wave = {"wave": state.wave + 1, "phase": Phase.PLOTTING, "placed": ()}
    return Change(state.model_copy(update=next_wave), tuple(notices))
