"""What happens in an impulse. A move waits for the rest of the movement; everything else rolls at once."""

from enum import StrEnum

from pydantic import Field

from whitecell.engine.model import Name
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.play.battle import Battle
from whitecell.games.sfb.play.clock import impulse_of, make_moves
from whitecell.games.sfb.play.launches import Deploy, Launch, Release, Transfer
from whitecell.games.sfb.play.moves import Moved, moved, too_far
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import Loan, Unit
from whitecell.games.sfb.play.unit_event import Event, UnitEvent, require_fire_control
from whitecell.games.sfb.rules.ecm import require_within_loan, require_within_sensor
from whitecell.games.sfb.rules.restrictions import Action, require_allowed
from whitecell.games.sfb.tables import Points
from whitecell.names import listed
from whitecell.refusal import Refusal, Remedy


class Move(Event):
    """Units have moved or changed speed. The rolls wait until every side's moves are in and play goes on."""

    button = "Move ship"
    moves: tuple[Moved, ...] = Field(min_length=1, description="each unit whose hex or speed has changed")

    def _legal(self, plot: Plot, side: str | None) -> str:
        return listed(f"{unit.name} to {unit.hex} at speed {unit.speed}" for unit in moved(plot, self.moves, side))

    def _doubt(self, plot: Plot) -> str:
        state = plot.state
        doubts = (
            too_far(state.units[unit.name], unit, state.now, plot.rules) for unit in moved(plot, self.moves, None)
        )
        return " ".join(filter(None, doubts))

    def _do_between_rolls(self, battle: Battle) -> None:
        """A move makes no rolls, before or after."""
        self._do(battle)

    def _do(self, battle: Battle) -> None:
        make_moves(battle, self.moves, impulse_of(battle, self.moves))


class Fire(UnitEvent):
    """A unit uses direct fire, which exposes it for this impulse."""

    button = "Fire weapons"

    def _legal(self, plot: Plot, side: str | None) -> str:
        require_fire_control(unit := self.actor(plot, side))
        return f"{unit.name} fires"

    def _do(self, battle: Battle) -> None:
        unit = self.actor(battle.plot)
        effect = (
            "is exposed for this impulse, but keeps the cloud's ECM" if battle.plot.in_cloud(unit) else "is in the open"
        )
        battle.tell(Step("IP5.24", Basis.PRINTED, f"{unit.name} fires, and {effect}."))
        battle.put(unit.but(fired=True))


class Cloak(UnitEvent):
    """A unit's cloak takes effect, or ends."""

    button = "Switch the cloak"
    on: bool = Field(True, description="whether it is now cloaked")

    def _legal(self, plot: Plot, side: str | None) -> str:
        unit = self.actor(plot, side)
        if unit.seeking:
            raise Refusal(f"{unit.name} is a seeking weapon", "It has no cloak.", at=("unit",))
        if unit.cloaked and self.on:
            uncloak = Remedy("End its cloak", fields={"on": "no"})
            raise Refusal(f"{unit.name} is already cloaked", at=("unit",), remedies=[uncloak])
        if not (unit.cloaked or self.on):
            raise Refusal(f"{unit.name} is not cloaked", "There is no cloak to end.", at=("unit",))
        return f"{unit.name} {'cloaks' if self.on else 'uncloaks'}"

    def _do(self, battle: Battle) -> None:
        unit = self.actor(battle.plot)
        said = "cloaks, and gives up its own lock-ons" if self.on else "uncloaks"
        battle.tell(Step("IP5.51", Basis.RULING, f"{unit.name} {said}."))
        battle.put(unit.but(cloaked=self.on))


class Cause(StrEnum):
    WEB = "web"
    TRACTOR = "tractor"
    TERRAIN = "terrain"
    EXPLOSION = "explosion"
    ESG = "esg"
    OTHER = "other"


class Void(UnitEvent):
    """A unit's cloak, or its cover in a cloud, is voided for this impulse."""

    button = "Void the cloak"
    cause: Cause = Field(description="what voids it")
    lasts: bool = Field(False, description="the void lasts until you end it, as under a tractor beam")

    def _legal(self, plot: Plot, side: str | None) -> str:
        unit = self.actor(plot, side)
        if self.cause in (Cause.WEB, Cause.ESG):
            require_allowed(Action(self.cause), plot.in_cloud(unit))
        return f"{unit.name} is voided ({self.cause})"

    def _do(self, battle: Battle) -> None:
        unit, inside = self.actor(battle.plot), battle.plot.in_cloud(self.actor(battle.plot))
        length = "until further notice" if self.lasts else "for this impulse"
        battle.tell(Step("G13.4", Basis.BASE, f"{unit.name} is voided ({self.cause}), {length}."))
        if inside and unit.cloaked:
            battle.tell(Step("IP5.42", Basis.PRINTED, "That voids the cloud's effect on lock-on too."))
            battle.tell(Step("IP5.43", Basis.PRINTED, "It keeps the cloud's ECM."))
        elif inside:
            battle.tell(Step("IP5.23", Basis.PRINTED, "It can be locked on to, but keeps the cloud's ECM."))
        battle.put(unit.but(voided=True, void_lasts=self.lasts or unit.void_lasts))


class Unvoid(UnitEvent):
    """A lasting void is over."""

    button = "End the void"

    def _legal(self, plot: Plot, side: str | None) -> str:
        if not (unit := self.actor(plot, side)).void_lasts:
            raise Refusal(f"{unit.name} is under no lasting void", "A brief void ends by itself.", rule="G13.4")
        return f"{unit.name} is no longer voided"

    def _do(self, battle: Battle) -> None:
        battle.tell(Step("G13.4", Basis.BASE, f"{self._legal(battle.plot, None)}."))
        battle.put(self.actor(battle.plot).but(voided=False, void_lasts=False))


class Ew(UnitEvent):
    """A unit's own EW changes in mid-turn, as by reserve power."""

    button = "Change EW"
    ecm: Points | None = Field(None, description="its ECM from now on, if that changes")
    eccm: Points | None = Field(None, description="its ECCM from now on, if that changes")

    def _legal(self, plot: Plot, side: str | None) -> str:
        unit = self._changed(self.actor(plot, side))
        if unit.seeking:
            raise Refusal(f"{unit.name} is a seeking weapon", "It keeps the ECCM that it was launched with.")
        if self.ecm is None and self.eccm is None:
            raise Refusal(f"Nothing changes for {unit.name}", "Give its new ECM, its new ECCM or both.")
        require_within_sensor(unit.name, unit.ecm, unit.eccm, unit.sensor, ())
        return f"{unit.name} now has ECM {unit.ecm}, ECCM {unit.eccm}"

    def _changed(self, unit: Unit) -> Unit:
        return unit.but(**self.model_dump(exclude={"unit"}, exclude_none=True))

    def _do(self, battle: Battle) -> None:
        battle.tell(Step("D6.31", Basis.BASE, f"{self._legal(battle.plot, None)}."))
        battle.put(self._changed(self.actor(battle.plot)))


class Lend(UnitEvent):
    """A unit lends EW for the rest of the turn. A figure left out stays as it was. Give neither to end the loan."""

    button = "Lend EW"
    to: Name = Field(description="the friend that receives it")
    ecm: Points | None = Field(None, description="the ECM lent")
    eccm: Points | None = Field(None, description="the ECCM lent")

    def _legal(self, plot: Plot, side: str | None) -> str:
        lender = self.actor(plot, side)
        receiver = plot.unit_named(self.to, ("to",), lender.side)
        require_allowed(Action.LEND_EW, plot.in_cloud(lender, receiver))
        after = Plot(plot.state.having(loans=self._loans(plot)), plot.rules)
        require_within_loan(receiver.name, *after.lent(receiver), plot.rules)
        loan = self._loan(plot)
        return f"{lender.name} lends {receiver.name} {loan.ecm} ECM and {loan.eccm} ECCM"

    def _loan(self, plot: Plot) -> Loan:
        lender, receiver = self.actor(plot).name, plot.unit_named(self.to, ()).name
        nothing = Loan(lender=lender, receiver=receiver, ecm=0, eccm=0)
        last = next((each for each in plot.state.loans if (each.lender, each.receiver) == (lender, receiver)), nothing)
        given = self.model_dump(include={"ecm", "eccm"}, exclude_none=True)
        return last.model_copy(update=given) if given else nothing

    def _loans(self, plot: Plot) -> tuple[Loan, ...]:
        loan = self._loan(plot)
        others = (each for each in plot.state.loans if (each.lender, each.receiver) != (loan.lender, loan.receiver))
        return (*others, loan) if loan.ecm or loan.eccm else tuple(others)

    def _do(self, battle: Battle) -> None:
        battle.tell(Step("D6.31", Basis.BASE, f"{self._legal(battle.plot, None)}."))
        battle.put(loans=self._loans(battle.plot))


class Remove(UnitEvent):
    """A unit or weapon is destroyed, lands, hits or leaves the map."""

    button = "Remove unit"

    def _legal(self, plot: Plot, side: str | None) -> str:
        return f"{self.actor(plot, side).name} leaves the battle"

    def _do(self, battle: Battle) -> None:
        battle.tell(Step("D6.11", Basis.BASE, f"{self._legal(battle.plot, None)}, and every lock-on to it ends."))
        battle.put(self.actor(battle.plot).but(removed=True))


EVENTS: dict[str, type[Event]] = {
    "move": Move,
    "fire": Fire,
    "cloak": Cloak,
    "void": Void,
    "unvoid": Unvoid,
    "ew": Ew,
    "lend": Lend,
    "launch": Launch,
    "transfer": Transfer,
    "release": Release,
    "deploy": Deploy,
    "remove": Remove,
}
