"""What every event shares: it is checked against the map, and the rolls that are due come before and after it."""

from abc import abstractmethod

from pydantic import Field

from whitecell.engine import events
from whitecell.engine.dice import Dice
from whitecell.engine.model import Name
from whitecell.engine.play import Change, Checked
from whitecell.games.sfb.options import Rules
from whitecell.games.sfb.play.battle import Battle
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import State, Unit
from whitecell.games.sfb.play.view import View
from whitecell.refusal import Refusal


class Event(events.Event):
    def checked(self, view: View, rules: Rules) -> Checked:
        if not view.plot.state.impulse:
            raise Refusal(
                "The turn's EW has not been allocated", "Every side must seal its orders first.", rule="D6.31"
            )
        return Checked(self, f"{self._legal(view.plot, view.limited_to)}.", self._doubt(view.plot))

    def _doubt(self, plot: Plot) -> str:
        """What a legal event would do that its sender may not mean."""
        return ""

    @abstractmethod
    def _legal(self, plot: Plot, side: str | None) -> str:
        """Refuse the event, or say what happens."""

    def happen(self, state: State, rules: Rules, dice: Dice) -> Change[State]:
        battle = Battle(state, rules, dice)
        self._do_between_rolls(battle)
        return battle.change()

    def _do_between_rolls(self, battle: Battle) -> None:
        battle.settle()
        self._legal(battle.plot, None)  # those rolls may have cost a lock-on or a weapon
        self._do(battle)
        battle.settle()

    @abstractmethod
    def _do(self, battle: Battle) -> None: ...


class UnitEvent(Event):
    unit: Name = Field(description="the unit's name")

    def actor(self, plot: Plot, side: str | None = None) -> Unit:
        return plot.unit_named(self.unit, ("unit",), side)


def require_fire_control(unit: Unit) -> None:
    if unit.seeking:
        raise Refusal(f"{unit.name} is a seeking weapon", "When it hits, remove it.", at=("unit",))
    if unit.cloaked:
        raise Refusal(f"{unit.name} is cloaked, so its fire control is off", "Uncloak it first.", rule="IP5.51")
