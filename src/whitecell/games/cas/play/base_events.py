"""What all the events share."""

from abc import abstractmethod

from pydantic import Field

from whitecell.engine import events
from whitecell.engine.dice import Dice
from whitecell.engine.model import Name
from whitecell.engine.play import Change, Checked, Notice
from whitecell.engine.working import EVERYONE, Audience, Basis, Step, only
from whitecell.games.cas.forces import Ship
from whitecell.games.cas.options import Rules
from whitecell.games.cas.play.scenario import settled
from whitecell.games.cas.play.state import State
from whitecell.games.cas.play.view import View
from whitecell.games.cas.play.wave_steps import sheet_notices
from whitecell.names import find
from whitecell.refusal import Refusal


class Event(events.Event):
    def checked(self, view: View, rules: Rules) -> Checked:
        named = self.model_copy(update=self._names(view))
        return Checked(named, named.read_back(), named.warning(view))

    def read_back(self) -> str:
        """For a solo player, who is not sent the enemy's news. It says only what he entered."""
        return ""

    def warning(self, view: View) -> str:
        return ""

    def happen(self, state: State, rules: Rules, dice: Dice) -> Change[State]:
        changed = self._change(state)
        after = settled(changed.state, rules)
        sheet = sheet_notices(after.state, rules, working=False)
        return Change(after.state, (*changed.notices, *after.notices, *sheet))

    @abstractmethod
    def _names(self, view: View) -> dict[str, object]:
        """Refuse the event, or give its names as the game spells them."""

    @abstractmethod
    def _change(self, state: State) -> Change[State]: ...


def ship_named(name: str, view: View, field: str = "ship") -> str:
    return find(name, (ship.name for ship in view.ships), "a ship that is afloat", at=(field,))


def referees_word(text: str, audience: Audience) -> Notice:
    return Notice(Step("", Basis.UMPIRE, text), audience)


def who_sees(ship: Ship) -> Audience:
    return only(ship.side) if ship.unseen else EVERYONE


class ShipEvent(Event):
    ship: Name = Field(description="the ship's name")

    def _names(self, view: View) -> dict[str, object]:
        return {"ship": ship_named(self.ship, view)}

    def _given(self) -> dict[str, object]:
        given = {field: value for field, value in self if field != "ship" and value is not None}
        if not given:
            fields = (field.replace("_", " ") for field in type(self).model_fields if field != "ship")
            raise Refusal(f"Nothing about {self.ship} is changed", f"Fill in one of: {', '.join(fields)}.")
        return given
