"""What each unit does in every phase, and when it risks its radar.

Passive sensors, listening, ECM and ECCM give nothing away, so they are always on. A radar or a radio can be heard, and
a unit that is heard can be locked on to.
"""

from collections.abc import Iterator
from math import inf

from whitecell.engine.automatic import Choice, Knowledge
from whitecell.games.t2k.craft import Kind
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.attack_events import Search
from whitecell.games.t2k.play.duties import Duties, Row, open_to
from whitecell.games.t2k.play.state import Duty, Unit
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.play.work_event import Against, SetToWork
from whitecell.games.t2k.rules.stealth import stealth_row
from whitecell.names import listed

_PEEK = 0.15  # the chance in each phase of one sweep by a quiet radar: about two a minute, at times nobody can foresee
_MOST_EXPLAINED = 3  # units


def choose_duties(known: Knowledge[View]) -> Choice | None:
    view, rules = known.view, known.setup
    wanted = [(unit, _duty_for(unit, view, rules)) for unit in view.own if not unit.lost]
    changed = [(unit, duty) for unit, duty in wanted if duty != unit.duty]
    if not changed:
        return None
    reasons = dict.fromkeys(each for unit, duty in changed[:_MOST_EXPLAINED] for each in _reasons(unit, duty))
    why = "; ".join(reasons) or "these duties give nothing away, so there is no reason to leave any of them off"
    rows = tuple(Row(name=unit.name, **dict(duty)) for unit, duty in changed)
    return Choice(Duties(units=rows), f"It reasons that {why}.")


def _duty_for(unit: Unit, view: View, rules: Rules) -> Duty:
    """A radio stays on the air, as the scenario has it, until the side knows of an enemy."""
    able = set(open_to(unit, rules))
    sensors = unit.sensors if unit.asset is not None else ()
    return Duty(
        search=tuple(each for each in sensors if not each.is_radar or _needs_radar(unit, rules)),
        jam="jam" in able,
        counter_jam="counter_jam" in able,
        jam_radios="jam_radios" in able and (unit.duty.jam_radios or _is_fighting(view)),
        listen="listen" in able,
        silent=unit.duty.silent or ("silent" in able and bool(view.possible_enemies or unit.troubles)),
        break_codes="break_codes" in able,
    )


def _needs_radar(unit: Unit, rules: Rules) -> bool:
    """A stealth aircraft keeps its radar off. Any other unit uses radar if no passive sensor reaches as far."""
    if unit.craft.what is Kind.AIRCRAFT and stealth_row(unit.craft.stealth or 0, rules).true_stealth:
        return False
    if all(each.is_radar for each in unit.sensors):
        return True
    return (unit.radar_range or inf) > (unit.optical_range or inf)


def _is_fighting(view: View) -> bool:
    return bool(view.locks or view.warnings)


def _reasons(unit: Unit, duty: Duty) -> Iterator[str]:
    had, has = (any(sensor.is_radar for sensor in each.search) for each in (unit.duty, duty))
    passive = listed(sensor.word for sensor in duty.search if not sensor.is_radar)
    if has:
        yield f"{unit.name} has nothing that sees as far as its radar, so must risk being heard"
    if had and not has:
        instead = f"search by {passive} instead" if passive else "trust to its stealth"
        yield f"a radar can be heard and locked on to, so {unit.name} should {instead}"
    if duty.silent and not unit.duty.silent:
        yield f"with an enemy about, the radio of {unit.name} would only give it away"
    if duty.jam_radios and not unit.duty.jam_radios:
        yield f"surprise is over once a lock is made, so {unit.name} may as well jam radios"


def sweeps(known: Knowledge[View]) -> Iterator[Choice]:
    """One sweep by a radar that is otherwise kept quiet."""
    view, rules = known.view, known.setup
    for unit in (each for each in view.own if not each.lost and each.asset is not None):
        quiet = [each for each in unit.sensors if each.is_radar and each not in unit.done]
        if not quiet or _needs_radar(unit, rules) or any(lock.unit == unit.id for lock in view.locks):
            continue
        missed = [c.name for c in view.possible_enemies if c.fixes and all(fix.unit != unit.id for fix in c.fixes)]
        if missed and unit.missiles:
            why = f"Another unit holds {missed[0]}, but {unit.name} must find it for itself before it can fire."
        elif known.chance(f"peek by {unit.id}").random() < _PEEK:
            why = f"It sweeps in {_PEEK:.0%} of phases, at random, so that a listener seldom catches the radar on."
        else:
            continue
        yield Choice(Search(unit=unit.name, sensor=quiet[0]), why)


def radio_work(known: Knowledge[View]) -> Iterator[Choice]:
    """Jamming is obvious to its victim, so a post only listens until the fighting starts."""
    view = known.view
    if not _is_fighting(view):
        return
    jammed = {work.contact for work in view.works if work.effort}
    for contact in (each for each in view.possible_enemies if each.radio and each.number not in jammed):
        posts = (unit for unit in view.own if any(fix.unit == unit.id and not fix.sensor for fix in contact.fixes))
        for unit in posts:
            work = SetToWork(unit=unit.name, task=Against.JAMMING, contact=contact.name)
            if work.is_legal(view, known.setup):
                yield Choice(work, f"A lock has been made, so there is no surprise to keep by sparing {contact.name}.")
