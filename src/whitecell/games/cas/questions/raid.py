"""The question about a whole strike."""

from pydantic import Field

from whitecell.engine.game import Ruling
from whitecell.engine.working import Basis, Step
from whitecell.games.cas.forces import MOST_FLIGHTS, Book, Flight, Visibility, require_within_limits
from whitecell.games.cas.options import Rules
from whitecell.games.cas.questions.defence import Formation
from whitecell.names import counted
from whitecell.refusal import Refusal


class Raid(Formation):
    """The strike sheet, and the odds or the result of an air strike."""

    flights: tuple[Flight, ...] = Field(
        min_length=1, max_length=MOST_FLIGHTS, description="each flight, division or plane that has its own orders"
    )
    visibility: Visibility | None = Field(None, description="use our stand-in for mistaking a ship's kind")
    book: tuple[Book, ...] = Field((), description="the tables that you read from your own book (or all)")
    wave: int = Field(1, ge=1, le=99, description="only the flights of this wave attack")


def strike(asked: Raid, rules: Rules) -> Ruling:
    # Imported here, so that the AA plot alone does not pay for them.
    from whitecell.games.cas.rules.attack import Kind
    from whitecell.games.cas.rules.briefing import sighting_steps, tactic_of
    from whitecell.games.cas.rules.placement import approaches
    from whitecell.games.cas.rules.strike import Strike
    from whitecell.games.cas.ruling import strike_ruling

    require_within_limits(asked.ships, asked.flights)
    ships = asked.plotted(rules)
    flights: dict[int, Flight] = {}
    alike: list[Kind] = []
    for index, flight in enumerate(asked.flights):
        flight = flight.model_copy(update={"name": flight.name or f"Flight {index + 1}"})
        tactic = tactic_of(flight, ("flights", index))
        if flight.wave == asked.wave:
            flights[index] = flight
            alike.append(Kind(flight.attack, tactic, flight.modifier))
    if not flights:
        raise Refusal(f"No flight is in wave {asked.wave}", "Choose another with --wave.", at=("flights",))
    kinds = list(dict.fromkeys(alike))
    coming = list(approaches(flights, list(map(kinds.index, alike)), ships, asked.visibility, "", rules))
    groups = [group for each in coming for group in each.groups]
    steps = [*sighting_steps(ships), *(step for each in coming for step in each.steps)]
    if others := len(asked.flights) - len(flights):
        steps.append(
            Step("AA1", Basis.PRINTED, f"This is wave {asked.wave}, which leaves out {counted(others, 'flight')}")
        )
    return strike_ruling(Strike(kinds, ships, asked.book, "", rules), groups, steps)
