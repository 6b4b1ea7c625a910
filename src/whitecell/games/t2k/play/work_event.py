"""The event that sets a listening post to work."""

from enum import StrEnum

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.play import Notice
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.duties import require_asset
from whitecell.games.t2k.play.listening import after, computer_of
from whitecell.games.t2k.play.scene import Scene
from whitecell.games.t2k.play.state import Contact, Radio, Unit, Work
from whitecell.games.t2k.play.unit_event import CONTACT, Legal, UnitEvent, contact_number
from whitecell.games.t2k.play.view import View, contact_named
from whitecell.games.t2k.rules.computer import program
from whitecell.games.t2k.rules.elint import Aim, least_elint, require_elint, too_early
from whitecell.games.t2k.rules.listening import Effort, code_wait
from whitecell.refusal import Refusal


class Against(StrEnum):
    CODE = "code"
    INTRUSION = "intrusion"
    INTERFERENCE = "interference"
    MEACONING = "meaconing"
    JAMMING = "jamming"
    JAM_GPS = "jam_gps"
    JAM_UAV = "jam_uav"
    TAKE_UAV = "take_uav"

    @property
    def effort(self) -> Effort | None:
        return None if self is Against.CODE else Effort(self.value)


class SetToWork(UnitEvent):
    """A listening post sets to work, or stops. Its rolls are made as the clock moves."""

    button = "Break a code or jam"
    task: Against = Field(description="what it works at")
    contact: str | None = Field(None, min_length=1, max_length=130, description=CONTACT)
    stop: bool = Field(False, description="it stops this work")

    def _legal(self, unit: Unit, view: View, rules: Rules) -> Legal:
        if (self.contact is None) != (self.task is Against.JAM_GPS):
            raise Refusal(
                "Every task but jamming GPS is against one contact",
                "Name no contact when jamming GPS, and one for any other task.",
            )
        contact = contact_named(view, unit, self.contact, ("contact",)) if self.contact else None
        work = Work(unit=unit.id, contact=contact.number if contact else None, effort=self.task.effort, due=0)
        if self.stop != any(each.id == work.id for each in view.works):
            raise Refusal(
                f"{work.word} is {'not' if self.stop else 'already'} under way",
                "The side's report lists the work that is under way.",
            )
        if not self.stop:
            self._require_means(unit, contact, rules)
        return f"{'stops' if self.stop else 'starts'}: {work.word}", {"contact": contact and contact.name}

    def _require_means(self, unit: Unit, contact: Contact | None, rules: Rules) -> None:
        effort = self.task.effort
        if effort is None or effort.needs_transmitter:
            if not (contact and contact.radio):
                raise Refusal("No radio of that contact has been heard", "Listen for it first.", rule="ST22")
            if not effort and (contact.broken or not contact.radio.job):
                raise Refusal(f"{contact.name} can be read already", "There is no code to break.", rule="ST24")
        require_equipped(unit, effort, contact.radio if contact else None, rules)

    def _do(self, scene: Scene, unit: Unit, dice: Dice) -> None:
        number = contact_number(self.contact) if self.contact else None
        work = Work(unit=unit.id, contact=number, effort=self.task.effort, due=scene.now)
        work = scene.works.get(work.id, work)
        due, radio = max(work.due, scene.now), scene.track(unit, number).radio if number else None
        if not work.effort and radio and radio.job:
            due = after(scene, code_wait(computer_of(scene, unit, radio.job), work.worked))
        scene.set_work(work, going=not self.stop, up=False, due=due)
        scene.tell(unit, "ST22", f"{unit.name} {'stops' if self.stop else 'starts'}: {work.word}.")
        for step in too_early(scene.year, 0, () if self.stop else (self.task,), scene.rules):
            scene.note(Notice(step))


def require_equipped(unit: Unit, effort: Effort | None, radio: Radio | None, rules: Rules) -> None:
    """With no effort, the work is breaking the code of this radio."""
    elint = unit.craft.elint or 0
    if effort and effort.job:
        program(effort.job, elint, (), rules)
    elif effort:
        require_elint(elint, least_elint(Aim(effort), rules), effort.word, "ST22", rules)
        require_asset(unit)
    elif radio and radio.job:
        program(radio.job, elint, (), rules)
    if effort is Effort.JAM_GPS and not unit.gps_jammer:
        raise Refusal("Jamming GPS takes a computer and emitter of its own", "It has no GPS jammer.", rule="ST26")
