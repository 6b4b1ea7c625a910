"""Events that look for a target, or go after one."""

from typing import TypeVar

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.games.t2k.craft import Kind
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.duties import require_asset, require_sensor
from whitecell.games.t2k.play.missiles import LOCKING, lock_on
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import Unit
from whitecell.games.t2k.play.sweeps import found_nothing, sweep
from whitecell.games.t2k.play.unit_event import CONTACT, Legal, UnitEvent, contact_number
from whitecell.games.t2k.play.view import View, contact_named
from whitecell.games.t2k.rules.detection import Sensor
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.names import counted, listed
from whitecell.refusal import Refusal, Remedy

SensorOrSeeker = TypeVar("SensorOrSeeker", Sensor, Seeker)
_WAIT = "It can try again once the referee has moved the clock on."


def _chosen_or_only(chosen: SensorOrSeeker | None, has: tuple[SensorOrSeeker, ...], what: str) -> SensorOrSeeker:
    if not has:
        raise Refusal(f"It has no {what}", "The referee gives a unit its kit in the scenario.")
    if chosen is None and len(has) > 1:
        raise Refusal(f"It has {what} of more than one kind", f"Say which: {listed(has, 'or')}.")
    return chosen or has[0]


def _require_no_missile_flying(unit: Unit, view: View) -> None:
    if any(lock.unit == unit.id and lock.flight for lock in view.locks):
        raise Refusal("It is still guiding a missile", "Wait for that missile to arrive.", rule="ST6")


class Search(UnitEvent):
    """A unit sweeps now. That is one die, whatever is out there."""

    button = "Make a sweep"
    sensor: Sensor | None = Field(None, description="which sensor, if it has several")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        sensor = _chosen_or_only(self.sensor, unit.sensors, "sensors")
        require_sensor(unit, sensor)
        require_asset(unit)
        if sensor in unit.done:
            raise Refusal(f"It has swept by {sensor.word} in this phase", _WAIT, rule="ST2")
        return f"sweeps by {sensor.word}", {"sensor": sensor}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        sensor = _chosen_or_only(self.sensor, unit.sensors, "sensors")
        if not sweep(scene, unit, sensor, dice):
            found_nothing(scene, unit, sensor)


class LockOn(UnitEvent):
    """A unit locks on to a contact that it holds, in place of any other."""

    button = "Lock on to a contact"
    contact: str = Field(min_length=1, max_length=130, description=CONTACT)
    seeker: Seeker | None = Field(None, description="which missile, if it has several kinds")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        contact = contact_named(view, unit, self.contact, ("contact",))
        seeker = _chosen_or_only(self.seeker, unit.missiles, "missiles")
        require_asset(unit)
        if seeker not in unit.missiles:
            raise Refusal(f"It has no {seeker.missile}", f"Choose {listed(unit.missiles, 'or')}.")
        if not any(fix.unit == unit.id for fix in contact.fixes):
            search = Remedy("Search first", "event search", {"unit": unit.name})
            raise Refusal(f"It does not hold {contact.name} itself", rule="ST2", remedies=[search])
        _require_no_missile_flying(unit, view)
        if LOCKING in unit.done:
            raise Refusal("It has tried to lock on in this phase", _WAIT, rule="ST2")
        return f"tries to lock on to {contact.name}", {"contact": contact.name, "seeker": seeker}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        seeker = _chosen_or_only(self.seeker, unit.missiles, "missiles")
        lock_on(scene, unit, scene.track(unit, contact_number(self.contact)), seeker, dice)


class Launch(UnitEvent):
    """A unit launches a missile along its lock. Guidance is rolled when it arrives."""

    button = "Launch a missile"
    turns: int = Field(ge=1, le=100, description="the turns that it will be in flight")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        lock = next((lock for lock in view.locks if lock.unit == unit.id), None)
        if lock is None:
            locking = Remedy("Lock on first", "event lock", {"unit": unit.name, "contact": None})
            raise Refusal("It has no lock", rule="ST6", remedies=[locking])
        _require_no_missile_flying(unit, view)
        return f"launches at Contact {lock.contact}", {}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        lock = scene.locks[unit.id] = scene.locks[unit.id].model_copy(update={"flight": self.turns})
        if unit.craft.what is Kind.AIRCRAFT:
            scene.set(unit, firing_until=max(unit.firing_until, scene.now + 1))
        name = scene.name_for(scene.track(unit, lock.contact))
        scene.tell(unit, "ST4", f"{unit.name} launches at {name}, {counted(self.turns, 'turn')} away.")
