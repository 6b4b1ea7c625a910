"""The events that change what pilots see: AA3."""

from decimal import Decimal

from pydantic import Field

from whitecell.engine.model import Name
from whitecell.engine.play import Change, Notice
from whitecell.engine.working import UMPIRE, Audience, Basis, Step, only
from whitecell.games.cas.forces import Ship
from whitecell.games.cas.play.base_events import Event, ShipEvent, referees_word, ship_named
from whitecell.games.cas.play.state import State
from whitecell.games.cas.play.view import View, afloat
from whitecell.games.cas.rules.briefing import telltale_name
from whitecell.names import find, fold, listed
from whitecell.refusal import Refusal

_MARKS = {
    "unseen": ("unseen", "in sight"),
    "seen_as": ("seen as: {}", "seen for what it is"),
    "lead": ("the lead ship", "not the lead ship"),
    "nearest": ("the nearest", "not the nearest"),
    "size": ("of size {}", ""),
}


class Mark(ShipEvent):
    """Say how the enemy's pilots see a ship."""

    button = "Set what pilots see"
    unseen: bool | None = Field(None, description="the pilots cannot see it")
    seen_as: Name | None = Field(None, description="the kind that the pilots take it for, or none")
    lead: bool | None = Field(None, description="it leads, in place of any other")
    nearest: bool | None = Field(None, description="it is the nearest, in place of any other")
    size: Decimal | None = Field(None, gt=0, le=10**7, description="its size, for orders to attack the biggest")

    @property
    def _ends_mistake(self) -> bool:
        return fold(self.seen_as or "") == "none"

    def _names(self, view: View) -> dict[str, object]:
        name = ship_named(self.ship, view)
        if self.seen_as and any(ship.name == name for ship in afloat(view.enemy)):
            cause = f"What {name} really is stays secret until the game ends"
            raise Refusal(cause, "Leave its kind as your pilots see it.", rule="AA3", at=("seen_as",))
        return {"ship": name}

    def _change(self, state: State) -> Change[State]:
        given, was = self._given(), state.ships[self.ship]
        if self._ends_mistake:
            given["seen_as"] = None
        ship, said = was.model_copy(update=given), listed(_marking(*each) for each in given.items())
        passed = {mark: False for mark in ("lead", "nearest") if given.get(mark)}
        others = [each.model_copy(update=passed) for each in state.fleet() if each.side == ship.side]
        notices = [referees_word(f"{ship.name} is now {said}.", UMPIRE)]
        if (news := _sighting(ship)) != _sighting(was):
            notices.append(Notice(Step("AA3", Basis.PRINTED, news), _enemy_of(ship, state)))
        return Change(state.having(*others, ship), tuple(notices))

    def read_back(self) -> str:
        return f"What pilots see of {self.ship} is changed."

    def warning(self, view: View) -> str:
        if self.unseen and any(ship.name == self.ship for ship in afloat(view.enemy)):
            return f"{self.ship} will leave your picture until you bring every ship into sight."
        ship = next((each for each in afloat(view.own) if each.name == self.ship), None)
        if ship is None or self._ends_mistake:
            return ""
        return telltale_name(ship.model_copy(update={"seen_as": self.seen_as}))


class Reveal(Event):
    """Every ship that the pilots could not see comes into sight. Nobody need know whether there is one."""

    button = "Bring every ship into sight"
    fleet: Name | None = Field(None, description="only the ships of this side")
    kind: Name | None = Field(None, description="only the ships that look like this kind, such as carrier")

    def _names(self, view: View) -> dict[str, object]:
        return {}

    def _change(self, state: State) -> Change[State]:
        sides = [find(self.fleet, state.sides, "a side in this game", at=("fleet",))] if self.fleet else state.sides
        hidden = [ship for ship in state.afloat() if ship.unseen and ship.side in sides]
        if self.kind:
            hidden = [ship for ship in hidden if fold(ship.seen_as or ship.kind or "") == fold(self.kind)]
        found = [ship.model_copy(update={"unseen": False}) for ship in hidden]
        sightings = (Notice(Step("AA3", Basis.PRINTED, _sighting(ship)), _enemy_of(ship, state)) for ship in found)
        return Change(state.having(*found), (referees_word(self.read_back(), UMPIRE), *sightings))

    def read_back(self) -> str:
        whose = f" of {self.fleet}" if self.fleet else ""
        return f"Every {self.kind or 'ship'}{whose} is in sight."


def _enemy_of(ship: Ship, state: State) -> Audience:
    return only(*(side for side in state.sides if side != ship.side))


def _marking(field: str, value: object) -> str:
    yes, no = _MARKS[field]
    return yes.format(value) if value else no


def _sighting(ship: Ship) -> str:
    if ship.unseen:
        return f"{ship.name} is out of sight."
    kind = ship.seen_as or ship.kind
    return f"In sight: {ship.name} ({kind})." if kind else f"In sight: {ship.name}."
