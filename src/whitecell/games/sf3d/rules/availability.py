"""How many EW vehicles a force usually has: EW19."""

from math import ceil

from whitecell.engine.working import Step
from whitecell.games.sf3d.tables import Availability
from whitecell.names import counted, listed


def usual_vehicles(platoons: int, suits: int, table: Availability) -> tuple[int, Step]:
    usual = platoons + ceil(suits / table.suits_per_vehicle)
    force = listed(counted(number, noun) for number, noun in ((platoons, "platoon"), (suits, "suit")) if number)
    rate = f"at one for each platoon or {table.suits_per_vehicle} suits"
    return usual, table.step(f"A force of {force or 'no units'} usually has {counted(usual, 'EW vehicle')}, {rate}")
