"""How strongly a unit may declare: EW2, and power units, EW20."""

from whitecell.engine.working import Step
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.rules.contest import Ability, Emitter
from whitecell.games.sf3d.tables import Power
from whitecell.refusal import FieldPath, Refusal


def power_units(ecm: int, jamming: int, table: Power) -> tuple[int, Step]:
    if not (ecm and jamming):
        return ecm + jamming, table.step("A unit with one ability keeps its whole rating")
    units = (ecm + jamming) * table.percent // 100
    return units, table.step(f"{table.percent}% of ECM {ecm} + jamming {jamming}, rounded down, is {units}")


def pool_of(rated: Emitter, rules: Rules) -> int | None:
    """The power units that a unit splits, or None if it goes by its ratings."""
    if rules.options.power_units and rated.ecm and rated.jamming:
        return power_units(rated.ecm, rated.jamming, rules.tables.power)[0]
    return None


def require_within_rating(unit: str, declared: Emitter, rated: Emitter, rules: Rules, at: FieldPath) -> None:
    pool = pool_of(rated, rules)
    if pool is not None and declared.ecm + declared.jamming > pool:
        cause = f"{unit} has {pool} power units, and this uses {declared.ecm + declared.jamming}"
        raise Refusal(cause, f"Split {pool} between ECM and jamming.", rule="EW20", at=at)
    for ability in Ability:
        strength, rating = declared.strength(ability), rated.strength(ability)
        if pool is None and strength > rating:
            cause = f"{unit} has {ability.word} {rating}, so cannot declare {strength}"
            raise Refusal(
                cause, f"Declare {rating} or less." if rating else "Leave it out.", rule="EW2", at=(*at, ability)
            )
