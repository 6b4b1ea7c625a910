"""The question about one roll for lock-on."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from whitecell.engine.dice import Purpose
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.odds import percent
from whitecell.engine.working import Basis, Step, total
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.questions.line_of_fire import Aimed, aside
from whitecell.games.sfb.rules.ecm import ecm_balance
from whitecell.games.sfb.rules.lock_on import Attempt, foregone, lock_number, lock_throw
from whitecell.games.sfb.tables import Sensor, Speed
from whitecell.refusal import Refusal


class LockOn(Aimed):
    """The roll to retain or regain lock-on."""

    title: ClassVar[str] = "Lock-on"
    attempt: Attempt = Field(description="which roll it is")
    speed: Speed | None = Field(None, description="the target's speed, which an ordinary roll does not need")
    sensor: Sensor = Field(6, description="the firer's sensor rating")
    weapon: bool = Field(False, description="the firer is a released self-guiding weapon, with its own ECCM")


@dataclass(frozen=True)
class Outcome:
    locked: bool


def lock(asked: LockOn, rules: Rules) -> Ruling:
    attempt, weapon = asked.attempt, rules.tables.weapon_sensor
    if asked.weapon and attempt is Attempt.REGAIN:
        raise Refusal("A weapon that loses lock-on is removed", "It can only retain.", rule="G13.334", at=("attempt",))
    sensor = weapon.value if asked.weapon else asked.sensor
    if attempt is Attempt.ORDINARY:
        before, number, draw = [], lock_number(attempt, sensor, 0, 0, 0, rules), None
    elif asked.speed is None:
        raise Refusal("The target's speed is missing", "The roll depends on it.", rule="G13.331")
    else:
        sight, found, draw = asked.measured(rules, place_matters=False)
        balance = ecm_balance(sight.cloud_hexes, asked.warfare, rules)
        before = [*found, *map(aside, balance)]
        if sight.line and not (sight.target_in_cloud or asked.cloaked):
            before.append(
                Step("IP5.22", Basis.RULING, "The target is in the open, so unless it is cloaked no roll is due")
            )
        number = lock_number(attempt, sensor, total(balance), sight.range, asked.speed, rules)
    after = []
    if attempt is Attempt.REGAIN:
        after.append(Step("G13.333", Basis.BASE, "If this succeeds, roll to retain"))
    if asked.weapon:
        after.append(weapon.step("If this fails, the weapon is removed"))
    needs, purpose = total(number), Purpose(attempt.rule, Basis.BASE, f"To {attempt.aim}", "lock-on")
    chance = Chance(
        lambda dice: Outcome(dice.roll(purpose, lock_throw(needs))),
        measures=("locked",),
        says_odds=lambda odds: percent(odds.chance("locked")),
        says_outcome=lambda outcome: "locked on" if outcome.locked else "no lock-on",
    )
    headline = f"needs {needs} or less on d6 to {attempt.aim}"
    if (result := foregone(needs)) is not None:
        headline += ", so every roll succeeds" if result else ", so no roll succeeds"
    picture = (lambda _: draw(f"{headline.capitalize()}.")) if draw else None
    return Ruling(headline, {"needs": needs}, (*before, *number, *after), chance, picture=picture)
