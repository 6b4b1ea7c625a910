"""Events for seeking weapons and small craft."""

from pydantic import Field

from whitecell.engine.model import Name
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.play.battle import Battle
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.scenario import added, next_name
from whitecell.games.sfb.play.state import Kind, Seeking, Unit
from whitecell.games.sfb.play.state_checks import require_measurable_battle
from whitecell.games.sfb.play.unit_event import UnitEvent, require_fire_control
from whitecell.games.sfb.rules.restrictions import Action, require_allowed
from whitecell.games.sfb.tables import Points, Sensor, Speed
from whitecell.names import match
from whitecell.refusal import Refusal


class Launch(UnitEvent):
    """A unit launches a seeking weapon. That does not expose it."""

    button = "Launch a weapon"
    target: Name = Field(description="the enemy that it seeks")
    name: Name = Field(description="the weapon's name, which is numbered if it has been used")
    speed: Speed = Field(description="its speed")
    self_guiding: bool = Field(False, description="it can seek its own lock-on")
    eccm: Points = Field(0, description="its own ECCM")

    def _legal(self, plot: Plot, side: str | None) -> str:
        require_fire_control(guide := self.actor(plot, side))
        target = plot.unit_named(self.target, ("target",))
        if target.side == guide.side:
            raise Refusal(f"{target.name} is a unit of {guide.side}", "Name an enemy.", at=("target",))
        _require_lock(plot, guide, target)
        _require_room_for(weapon := self._weapon(plot), plot)
        return f"{guide.name} launches {weapon.name} at {target.name}"

    def _weapon(self, plot: Plot) -> Unit:
        guide, sensor = self.actor(plot), plot.rules.tables.weapon_sensor.value
        seeking = Seeking(
            target=plot.unit_named(self.target, ()).name, guide=guide.name, self_guiding=self.self_guiding
        )
        return _from(guide, _name_for(self.name, plot), None, self.speed, sensor).but(eccm=self.eccm, seeking=seeking)

    def _do(self, battle: Battle) -> None:
        battle.tell(Step("IP5.24", Basis.RULING, f"{self._legal(battle.plot, None)}, and is not exposed by it."))
        battle.state = added(battle.state, self._weapon(battle.plot), ())


class Deploy(UnitEvent):
    """A unit launches a shuttle or a fighter."""

    button = "Launch a shuttle or fighter"
    name: Name = Field(description="the craft's name, which is numbered if it has been used")
    speed: Speed = Field(description="its speed")
    fighter: bool = Field(False, description="it is a fighter")
    sensor: Sensor = Field(6, description="its sensor rating")

    def _legal(self, plot: Plot, side: str | None) -> str:
        carrier = self.actor(plot, side)
        _require_room_for(craft := self._craft(plot), plot)
        return f"{carrier.name} launches {craft.name}"

    def _craft(self, plot: Plot) -> Unit:
        kind = Kind.FIGHTER if self.fighter else Kind.SHUTTLE
        return _from(self.actor(plot), _name_for(self.name, plot), kind, self.speed, self.sensor)

    def _do(self, battle: Battle) -> None:
        battle.tell(Step("IP5.26", Basis.PRINTED, f"{self._legal(battle.plot, None)}."))
        battle.state = added(battle.state, self._craft(battle.plot), ())


class Transfer(UnitEvent):
    """Control of a seeking weapon passes to another unit."""

    button = "Transfer control"
    to: Name = Field(description="the friend that takes control")

    def _legal(self, plot: Plot, side: str | None) -> str:
        weapon, seeking, guide = _guided(self.actor(plot, side), plot)
        require_fire_control(receiver := plot.unit_named(self.to, ("to",), weapon.side))
        require_allowed(Action.TRANSFER, plot.in_cloud(guide, receiver, weapon))
        _require_lock(plot, receiver, plot.state.units[seeking.target])
        return f"{receiver.name} takes control of {weapon.name}"

    def _do(self, battle: Battle) -> None:
        plot = battle.plot
        weapon, seeking, _ = _guided(self.actor(plot), plot)
        battle.tell(Step("IP5.53", Basis.RULING, f"{self._legal(plot, None)}."))
        battle.put(weapon.but(seeking=seeking.model_copy(update={"guide": plot.unit_named(self.to, ()).name})))


class Release(UnitEvent):
    """A self-guiding weapon is left to itself."""

    button = "Release the weapon"

    def _legal(self, plot: Plot, side: str | None) -> str:
        weapon, seeking, _ = _guided(self.actor(plot, side), plot)
        if not seeking.self_guiding:
            raise Refusal(f"{weapon.name} cannot guide itself", "Keep control of it, or remove it.", rule="IP5.53")
        return f"{weapon.name} is released"

    def _do(self, battle: Battle) -> None:
        battle.tell(Step("IP5.53", Basis.PRINTED, f"{self._legal(battle.plot, None)}."))
        battle.release(self.actor(battle.plot))


def _require_room_for(unit: Unit, plot: Plot) -> None:
    require_measurable_battle(added(plot.state, unit, ("name",)), ())


def _name_for(name: str, plot: Plot) -> str:
    """A second "Drone" is "Drone 2". The name of a ship, base or monster is left, to be refused as a slip."""
    units = plot.state.units
    namesake = match(name, units)
    if namesake and units[namesake].kind in (None, Kind.SHUTTLE, Kind.FIGHTER):
        return next_name(name, plot.state, ("name",))
    return name


def _from(parent: Unit, name: str, kind: Kind | None, speed: int, sensor: int) -> Unit:
    return Unit(name=name, side=parent.side, place=0, kind=kind, hex=parent.hex, speed=speed, sensor=sensor)


def _guided(weapon: Unit, plot: Plot) -> tuple[Unit, Seeking, Unit]:
    if weapon.seeking is None or weapon.seeking.guide is None:
        raise Refusal(f"{weapon.name} is not a weapon that a unit is guiding", "Name the weapon first.", at=("unit",))
    return weapon, weapon.seeking, plot.state.units[weapon.seeking.guide]


def _require_lock(plot: Plot, guide: Unit, target: Unit) -> None:
    plot.require_rolled(plot.pair(guide, target))
    if not plot.locked(guide.name, target.name):
        raise Refusal(f"{guide.name} has no lock-on to {target.name}", "A seeking weapon needs one.", rule="D6.11")
