"""The battle as it lies on the map: who can see whom, through what."""

from collections.abc import Iterator
from string import digits

from whitecell.engine.working import total
from whitecell.games.sfb.odds.quick_sky import QuickSky
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.pairs_table import Pair, Row, row_of
from whitecell.games.sfb.play.state import State, Unit, pair_key
from whitecell.games.sfb.rules.ecm import Warfare
from whitecell.games.sfb.rules.hexes import hex_at
from whitecell.games.sfb.rules.lock_on import Attempt
from whitecell.games.sfb.rules.rolls_due import Due, cover_of, rolls_due
from whitecell.names import find, fold, listed
from whitecell.refusal import FieldPath, Refusal, Remedy


class Plot:
    def __init__(self, state: State, rules: Rules) -> None:
        self.state, self.rules = state, rules
        self.sky = QuickSky(state.clouds, rules)
        self.units = state.listed()

    def unit_named(self, name: str, at: FieldPath, side: str | None = None) -> Unit:
        unit = self.state.units[find(name, self.state.units, "a unit in this battle", at=at)]
        if unit.removed:
            later = [each.name for each in self.units if fold(each.name).rstrip(digits) == fold(name).rstrip(digits)]
            advice = f"Did you mean {listed(later, 'or')}?" if later else "If that was a mistake, rewind."
            raise Refusal(f"{unit.name} has left the battle", advice, at=at)
        if side not in (None, unit.side):
            raise Refusal(f"{unit.name} is a unit of {unit.side}", "A side speaks only for its own units.", at=at)
        return unit

    def in_cloud(self, *units: Unit) -> list[str]:
        return [unit.name for unit in units if self.sky.holds(hex_at(unit.hex))]

    def lent(self, unit: Unit) -> tuple[int, int]:
        loans = [loan for loan in self.state.loans if loan.receiver == unit.name]
        return sum(loan.ecm for loan in loans), sum(loan.eccm for loan in loans)

    def pair(self, firer: Unit, target: Unit) -> Pair:
        sight = self.sky.measure(hex_at(firer.hex), hex_at(target.hex))
        ecm, eccm = target.ecm + self.lent(target)[0], firer.eccm + self.lent(firer)[1]
        cover = cover_of(sight.target_in_cloud, target.cloaked, target.fired, target.voided)
        warfare = Warfare(ecm, eccm, target.terrain_ecm, firer.ignores_ecm)
        return Pair(firer.name, target.name, sight, warfare, firer.sensor, target.speed, target.cloaked, cover)

    def pairs(self) -> Iterator[Pair]:
        """Each unit against each enemy, and each released weapon against its target."""
        for firer in self.units:
            for target in self.units:
                seeking = firer.seeking
                if (seeking.target == target.name and not seeking.guide) if seeking else firer.side != target.side:
                    yield self.pair(firer, target)

    def locked(self, firer: str, target: str) -> bool:
        lock = self.state.locks.get(pair_key(firer, target))
        return lock is not None and lock.held and not self.state.units[firer].cloaked

    def due(self, pair: Pair) -> Due | None:
        if self.state.units[pair.firer].cloaked:
            return None
        was = self.state.locks.get(pair_key(pair.firer, pair.target))
        return rolls_due(was, pair.cover, total(pair.number(Attempt.RETAIN, self.rules)), self.state.turn)

    def require_rolled(self, pair: Pair) -> None:
        if self.due(pair):
            cause = f"{pair.firer} must first roll for lock-on to {pair.target}"
            raise Refusal(cause, rule="IP5.15", remedies=[Remedy("Make the rolls that are due", "resolve")])

    def row(self, pair: Pair) -> Row:
        blind = self.state.units[pair.firer].cloaked
        return row_of(pair, self.locked(pair.firer, pair.target), self.rules, can_roll=not blind)
