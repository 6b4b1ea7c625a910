"""What units do between steps. Each event takes effect at once."""

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.working import Basis
from whitecell.games.t2k.craft import Kind
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.attack_events import Launch, LockOn, Search
from whitecell.games.t2k.play.duties import Tasked, assign, described, described_change, require_able
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import Duty, Unit
from whitecell.games.t2k.play.table_events import Cover, Lost, MissileRange, Move, Show
from whitecell.games.t2k.play.unit_event import Legal, UnitEvent
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.play.work_event import SetToWork
from whitecell.games.t2k.questions.fields import Altitude, Calibre
from whitecell.games.t2k.rules.detection import Sensor
from whitecell.names import counted
from whitecell.refusal import Refusal


class Assign(UnitEvent):
    """A unit's standing duties change. Those that are left out go on. With none given, it stands down."""

    button = "Change duties"
    search: tuple[Sensor, ...] | None = Field(None, description="the sensors that it sweeps with, or none")
    jam: bool | None = Field(None, description="it brings its ECM up")
    counter_jam: bool | None = Field(None, description="it brings its ECCM up")
    jam_radios: bool | None = Field(None, description="it jams radios with its ECM")
    listen: bool | None = Field(None, description="it listens with its ELINT")
    silent: bool | None = Field(None, description="it keeps radio silence")
    break_codes: bool | None = Field(None, description="it works at every code that its side hears")

    def applied_to(self, duty: Duty) -> Duty:
        given = self.model_dump(exclude={"unit"}, exclude_none=True)
        return Tasked(**(dict(duty) | given)).duty if given else Duty()

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        duty = self.applied_to(unit.duty)
        require_able(unit, duty, rules, ())
        return f"is {described_change(unit.duty, duty)}", {}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        duty = self.applied_to(unit.duty)
        assign(scene, unit, duty)
        scene.tell(unit, "ST12", f"{unit.name} is now {described(duty)}.")


class Flares(UnitEvent):
    """A unit puts out flares."""

    button = "Drop flares"
    phases: int = Field(ge=1, le=1000, description="how long they burn, counting this phase")
    dropped_from: Altitude | None = Field(None, description="an aircraft's height, in metres")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        if unit.craft.what is Kind.AIRCRAFT and self.dropped_from is None:
            raise Refusal(
                "An aircraft's flares need its height",
                "Say how many metres they were dropped from.",
                rule="ST19",
                at=("dropped_from",),
            )
        return f"puts out flares for {counted(self.phases, 'phase')}", {}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        until = max(unit.flares_until, scene.now + self.phases)
        scene.set(unit, flares_until=until, dropped_from=self.dropped_from)
        scene.tell(unit, "ST19", f"{unit.name} has flares burning for {counted(until - scene.now, 'phase')}.")


class Chaff(UnitEvent):
    """A unit puts out chaff."""

    button = "Drop chaff"
    phases: int = Field(ge=1, le=1000, description="how long it lasts, counting this phase")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        return f"puts out chaff for {counted(self.phases, 'phase')}", {}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        until = max(unit.chaff_until, scene.now + self.phases)
        scene.set(unit, chaff_until=until)
        scene.tell(unit, "ST20", f"{unit.name} has chaff out for {counted(until - scene.now, 'phase')}.", Basis.HOUSE)


class Fire(UnitEvent):
    """A unit fires a weapon, which may spoil its IR stealth. For an aircraft, a launch does that by itself."""

    button = "Fire a weapon"
    calibre: Calibre | None = Field(None, description="on the ground, the weapon's size in millimetres")
    phases: int = Field(1, ge=1, le=1000, description="how long it fires, counting this phase")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        if unit.craft.what is not Kind.AIRCRAFT and self.calibre is None:
            raise Refusal("The weapon's calibre is missing", "Give it, in millimetres.", rule="ST11", at=("calibre",))
        return f"fires for {counted(self.phases, 'phase')}", {}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        still = unit.calibre if scene.now < unit.firing_until else None
        biggest = max(filter(None, (still, self.calibre)), default=None)
        scene.set(unit, firing_until=max(unit.firing_until, scene.now + self.phases), calibre=biggest)
        scene.tell(unit, "ST11", f"{unit.name} fires for {counted(self.phases, 'phase')}.")


EVENTS: dict[str, type[UnitEvent]] = {
    "aspect": Show,
    "search": Search,
    "lock": LockOn,
    "launch": Launch,
    "flares": Flares,
    "chaff": Chaff,
    "fire": Fire,
    "duty": Assign,
    "work": SetToWork,
    "move": Move,
    "range": MissileRange,
    "cover": Cover,
    "lost": Lost,
}
