"""The facts of the table. The referee enters them, or a solo player for every piece."""

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.play import Checked, Notice
from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.duties import MOST_UNITS
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import Facing, Kilometres, Shown, Turns, Unit
from whitecell.games.t2k.play.state_checks import require_sound
from whitecell.games.t2k.play.unit_event import Legal, UnitEvent
from whitecell.games.t2k.play.view import View, own_named
from whitecell.names import counted, listed
from whitecell.refusal import Refusal


class _TableEvent(UnitEvent):
    def checked(self, view: View, rules: Rules) -> Checked:
        return super().checked(view._replace(side=None, own=view.pieces) if view.pieces else view, rules)


class Show(_TableEvent):
    """The referee says what aspect a unit shows, which puts it in range, or that it is away."""

    button = "Set the aspect"
    aspect: Facing = Field(description="what it shows")
    to: tuple[str, ...] = Field((), max_length=MOST_UNITS, description="to these units only; otherwise to everyone")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        require_sound(unit.model_copy(update={"facing": self.aspect}), rules, ("aspect",))
        return f"shows {self.aspect}", {"to": tuple(own_named(view, name, ("to",)).id for name in self.to)}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        if self.to:
            others = [each for each in unit.shown if each.to not in self.to]
            scene.set(unit, shown=(*others, *(Shown(to=to, facing=self.aspect) for to in dict.fromkeys(self.to))))
        else:
            masked = self.aspect is Facing.AWAY and unit.x is not None
            scene.set(unit, facing=self.aspect, shown=(), masked=masked)
        whom = listed(scene.units[each].name for each in self.to) or "everyone"
        shows = f"is out of range of {whom}" if self.aspect is Facing.AWAY else f"is in range of {whom}: {self.aspect}"
        if unit.x is not None and self.aspect is not Facing.AWAY:
            shows += ", except where a distance puts it out of range"
        scene.note(Notice(Step("ST12", Basis.UMPIRE, f"{unit.name} {shows}.")))


class Move(_TableEvent):
    """The referee says where a unit is. Whether it is in range then follows, for any sensor that has a range."""

    button = "Move unit"
    x: Kilometres = Field(description="kilometres east")
    y: Kilometres = Field(description="kilometres north")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        return f"is at {self._where}", {}

    @property
    def _where(self) -> str:
        return f"{self.x:.10g} km east, {self.y:.10g} km north"

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        scene.set(unit, x=self.x, y=self.y)
        scene.tell(unit, "ST12", f"{unit.name} is at {self._where}.", Basis.UMPIRE)


class MissileRange(_TableEvent):
    """The referee says how far a unit is from its enemies, in turns of a missile's flight. Whitecell fires by it."""

    button = "Set the missile range"
    turns: Turns = Field(description="the turns that a missile takes to reach it, or 0 if none can")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        return self._where, {}

    @property
    def _where(self) -> str:
        return f"is {counted(self.turns, 'turn')} away for a missile" if self.turns else "is beyond any missile"

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        scene.set(unit, turns_away=self.turns)
        scene.note(Notice(Step("ST12", Basis.UMPIRE, f"{unit.name} {self._where}.")))


class Cover(_TableEvent):
    """The referee says which friends are in an EW aircraft's arc, in place of any that were."""

    button = "Cover friends"
    friends: tuple[str, ...] = Field((), max_length=MOST_UNITS, description="the units in its arc")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        friends = [own_named(view, name, ("friends",)) for name in self.friends]
        if not unit.craft.dedicated:
            raise Refusal(
                "It is not a dedicated EW aircraft", "Only a dedicated EW aircraft can cover others.", rule="ST17"
            )
        if any(friend.side != unit.side or friend.id == unit.id for friend in friends):
            raise Refusal("It covers only other units of its own side", "Leave the rest out.", rule="ST17")
        return "covers friends", {"friends": tuple(dict.fromkeys(friend.id for friend in friends))}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        scene.set(unit, covers=self.friends)
        whom = listed(scene.units[each].name for each in self.friends) or "nobody"
        scene.tell(unit, "ST17", f"{unit.name} covers {whom} whenever its ECM is up.", Basis.PRINTED)


class Lost(_TableEvent):
    """The referee says that a unit is destroyed. To others, it has only gone from their sensors."""

    button = "Record a loss"

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        return "is destroyed", {}

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        scene.set(unit, lost=True)
        scene.tell(unit, "ST4", f"{unit.name} is destroyed.", Basis.UMPIRE)
