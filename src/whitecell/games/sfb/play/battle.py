"""A working copy of the state, which makes the rolls that are due and follows them up for loans and seeking weapons."""

from whitecell.engine.dice import Dice, Purpose
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import EVERYONE, Basis, Step, signed, total
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.pairs_table import Pair
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import State, Unit, pair_key
from whitecell.games.sfb.rules.lock_on import Attempt, foregone, lock_throw
from whitecell.games.sfb.rules.restrictions import RESTRICTIONS, Action, is_allowed
from whitecell.games.sfb.rules.rolls_due import Cover, Due, Lock

# By whether the firer had lock-on before its rolls, and whether it has after them.
_FATES = {(True, True): "keeps", (True, False): "loses", (False, True): "gains", (False, False): "has no"}


class Battle:
    """A state that is being moved on, with what everyone is to be told."""

    def __init__(self, state: State, rules: Rules, dice: Dice) -> None:
        self.state, self.rules, self._dice = state, rules, dice
        self._told: list[Step] = []

    @property
    def plot(self) -> Plot:
        return Plot(self.state, self.rules)

    def tell(self, *steps: Step) -> None:
        self._told += steps

    def put(self, *units: Unit, **changes: object) -> None:
        self.state = self.state.having(units, **changes)

    def change(self) -> Change[State]:
        return Change(self.state, tuple(Notice(step, EVERYONE) for step in self._told))

    def end_loans(self) -> None:
        plot, kept = self.plot, []
        for loan in self.state.loans:
            ends = [self.state.units[name] for name in (loan.lender, loan.receiver)]
            if is_allowed(Action.LEND_EW, bool(plot.in_cloud(*ends))) and not any(unit.removed for unit in ends):
                kept.append(loan)
            else:
                rule = RESTRICTIONS[Action.LEND_EW].step
                self.tell(Step(rule.rule, rule.basis, f"The loan from {loan.lender} to {loan.receiver} lapses."))
        self.put(loans=tuple(kept))

    def settle(self) -> None:
        """Roll all that is due. A weapon that this releases then rolls for itself."""
        self.end_loans()
        self._roll_pairs()
        while self._weapons_change():
            self.end_loans()
            self._roll_pairs()

    def release(self, weapon: Unit) -> None:
        """It starts with its guide's lock-on, which it must then retain."""
        assert weapon.seeking
        start = Lock(held=True, cover=Cover.NONE, number=0, turn=self.state.turn, released=True)
        locks = self.state.locks | {pair_key(weapon.name, weapon.seeking.target): start}
        self.put(weapon.but(seeking=weapon.seeking.model_copy(update={"guide": None})), locks=locks)

    def _roll_pairs(self) -> None:
        plot, locks = self.plot, {}
        for pair in plot.pairs():
            held = plot.locked(pair.firer, pair.target)
            if due := plot.due(pair):
                held = self._roll(pair, due, held)
            number, blind = total(pair.number(Attempt.RETAIN, self.rules)), self.state.units[pair.firer].cloaked
            lock = Lock(held=held, cover=pair.cover, number=number, turn=self.state.turn, blind=blind)
            locks[pair_key(pair.firer, pair.target)] = lock
        self.put(locks=locks)

    def _roll(self, pair: Pair, due: Due, held: bool) -> bool:
        routine = due.attempts == (Attempt.ORDINARY,) and due.why.rule == "D6.11"
        if routine and foregone(pair.sensor) and (held or not self.state.locks.get(pair_key(pair.firer, pair.target))):
            return True
        sums = []
        for attempt in due.attempts:
            number = pair.number(attempt, self.rules)
            locked = self._attempt(pair, attempt, total(number))
            if attempt is not Attempt.ORDINARY or not foregone(total(number)):
                sums.append(_sum(attempt, number))
            if not locked:
                break
        fate = _FATES[held, locked]
        text = " ".join([f"{pair.firer} {fate} lock-on to {pair.target}: {due.why.text}.", *sums])
        self.tell(Step(due.why.rule, due.why.basis, text))
        return locked

    def _attempt(self, pair: Pair, attempt: Attempt, needs: int) -> bool:
        if (result := foregone(needs)) is not None:
            return result
        key, state = pair_key(pair.firer, pair.target), self.state
        made, label = state.rolls.get(key, 0), f"{pair.firer} on {pair.target}, to {attempt.aim}"
        self.put(rolls=state.rolls | {key: made + 1})
        occasion = f"turn {state.turn} impulse {state.impulse}"
        return self._dice.roll(
            Purpose(attempt.rule, Basis.BASE, label, key, occasion, made, EVERYONE), lock_throw(needs)
        )

    def _weapons_change(self) -> bool:
        plot, before = self.plot, self.state
        for weapon in plot.units:
            if (seeking := weapon.seeking) is None or plot.locked(seeking.guide or weapon.name, seeking.target):
                continue
            if self.state.units[seeking.target].removed:
                self._remove(weapon, Step("D6.11", Basis.BASE, "its target is gone"))
            elif seeking.guide is None:
                self._remove(weapon, Step("G13.334", Basis.BASE, "it has lost its own lock-on"))
            elif seeking.self_guiding:
                self.tell(Step("IP5.25", Basis.PRINTED, f"{weapon.name} is released: {seeking.guide} has no lock-on."))
                self.release(weapon)
            else:
                self._remove(
                    weapon, Step("D6.11", Basis.BASE, f"{seeking.guide} has no lock-on, and it cannot guide itself")
                )
        return self.state is not before

    def _remove(self, weapon: Unit, why: Step) -> None:
        self.tell(Step(why.rule, why.basis, f"{weapon.name} is removed: {why.text}."))
        self.put(weapon.but(removed=True))


def _sum(attempt: Attempt, number: tuple[Step, ...]) -> str:
    """The number needed and what makes it up, in one sentence."""
    needs, aim = total(number), attempt.aim.removesuffix(" lock-on")
    labelled = zip(("sensor", "EW", "range", "speed", aim), number, strict=False)
    parts = ", ".join(f"{label} {signed(total([step]))}" for label, step in labelled)
    return f"It needs {needs} to {aim} ({parts}){'' if foregone(needs) is None else ', so no die is rolled'}."
