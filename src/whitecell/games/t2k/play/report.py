"""A view, laid out for reading."""

from collections.abc import Iterator

from whitecell.engine.document import Block, Grid, Text
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.play.duties import described
from whitecell.games.t2k.play.state import REFEREE, Contact, Facing, State, Unit
from whitecell.games.t2k.play.view import View
from whitecell.games.t2k.rules.catalogue import RATINGS
from whitecell.games.t2k.rules.ir_stealth import ir_rating
from whitecell.games.t2k.rules.jamming import eccm_of
from whitecell.names import counted, listed


def report(view: View, rules: Rules) -> tuple[Block, ...]:
    sides = (*view.truth.parties, REFEREE) if view.truth else (view.side or "",)
    blocks = [block for side in sides for block in _side(view, side, rules)]
    return (*blocks, _ranges(view.truth)) if view.truth else tuple(blocks)


def _side(view: View, side: str, rules: Rules) -> Iterator[Block]:
    own = {unit.id: unit for unit in view.own if unit.side == side}
    if not own:
        return
    whose = "Your" if view.side else "The referee's" if side == REFEREE else f"{side}:"
    contacts = tuple(_contact(view, each, own) for each in view.contacts if each.side == side)
    yield Text(f"{whose} contacts", contacts or ("None.",))
    yield Text(f"{whose} units", tuple(f"{u.name} ({kit_of(u, rules)}): {doing(view, u)}." for u in own.values()))
    if due := tuple(_due(view, own)):
        yield Text(f"{whose} rolls that are due", due)


def _contact(view: View, contact: Contact, own: dict[str, Unit]) -> str:
    holders = holders_of(contact, own)
    truly = f" ({view.truth.tracks[f'{contact.side}/{contact.name}'].target})" if view.truth else ""
    parts = [f"{contact.name}{truly}: {f'held by {listed(holders)}' if holders else 'lost'}."]
    if contact.number in view.neutrals:
        parts.append("It is neutral.")
    if contact.seen:
        parts.append(f"Seen: {contact.seen}.")
    if contact.heard:
        parts.append(f"Heard: {contact.heard}.")
    if contact.broken:
        parts.append("Its code is broken.")
    if contact.traffic:
        parts.append(f'It says: "{contact.traffic}"')
    return " ".join(parts)


def holders_of(contact: Contact, own: dict[str, Unit]) -> list[str]:
    return [f"{own[fix.unit].name} ({fix.sensor.word if fix.sensor else 'ELINT'})" for fix in contact.fixes]


def kit_of(unit: Unit, rules: Rules) -> str:
    craft = unit.craft
    ratings = dict(craft) | {"ir_stealth": ir_rating(craft, rules), "eccm": eccm_of(craft, rules)}
    parts = [
        craft.what,
        *(f"{word} {ratings[rating]}" for rating, word in RATINGS.items() if ratings[rating]),
        *(f"{seeker.missile}s" for seeker in unit.missiles),
    ]
    if unit.asset is not None:
        parts.append(f"{unit.skill.title()} {unit.asset}")
    return ", ".join(parts)


def doing(view: View, unit: Unit) -> str:
    if unit.lost:
        return "destroyed"
    ups = {"ECM": unit.ecm_up, "ECCM": unit.eccm_up, "radio jamming": unit.radio_jammer_up}
    lasting = {"flares burning": unit.flares_until, "chaff out": unit.chaff_until, "firing": unit.firing_until}
    parts = [
        described(unit.duty),
        *_whereabouts(unit),
        *(f"{what} up" for what, up in ups.items() if up),
        *(f"covering {each.partition('/')[2]}" for each in unit.covers),
        *(f"{what} for {counted(end - view.now, 'phase')}" for what, end in lasting.items() if end > view.now),
        *(f"locked on to Contact {lock.contact}" for lock in view.locks if lock.unit == unit.id),
        *(f"its {trouble}" for trouble in unit.troubles),
    ]
    return "; ".join(parts)


def _whereabouts(unit: Unit) -> Iterator[str]:
    if unit.x is not None:
        yield f"at {unit.x:.10g} km east, {unit.y:.10g} km north"
    if unit.on_air:
        again = f", and again every {unit.on_air_every} minutes" if unit.on_air_every else ""
        yield f"on the air from minute {listed(unit.on_air)}{again}"


def _due(view: View, own: dict[str, Unit]) -> Iterator[str]:
    due = []
    for unit in (unit for unit in own.values() if not unit.lost):
        duty = unit.duty
        waiting = {
            "ECM": duty.jam and not (unit.ecm_up and unit.craft.ecm),
            "ECCM": duty.counter_jam and not unit.eccm_up,
            "radio jamming": duty.jam_radios and not unit.radio_jammer_up,
        }
        due += [(view.now, f"{unit.name}, {what}") for what, wanted in waiting.items() if wanted]
        for sensor in duty.search:
            due.append((view.now + 1 if sensor in unit.done else view.now, f"{unit.name}, {sensor.word} sweep"))
        if duty.listen:
            due.append((unit.listens_at, f"{unit.name}, listening"))
    for lock in view.locks:
        if lock.unit in own and lock.flight:
            due.append((view.now + lock.flight - 1, f"{own[lock.unit].name}, guidance"))
    for work in (work for work in view.works if work.unit in own):
        so_far = ("up" if work.up else "down") if work.effort else f"{work.worked} minutes done"
        due.append((work.due, f"{own[work.unit].name}, {work.word}, {so_far}"))
    for when, what in sorted(due, key=lambda each: max(each[0], view.now)):
        yield f"{'This phase' if when <= view.now else view.clock.stamp(when)}: {what}."


def _ranges(state: State) -> Block:
    def shows(unit: Unit) -> str:
        others = [f"{each.facing} to {state.units[each.to].name}" for each in unit.shown if each.to in state.units]
        usual = "out of range" if unit.facing is Facing.AWAY else unit.facing.value
        if unit.x is not None and not unit.masked:
            usual = f"{unit.facing.aspect or Facing.OBLIQUE} within a sensor's range, and {usual} where none is given"
        return ", ".join([*others, f"otherwise {usual}"]) if others else usual

    rows = [(unit.name, unit.side, shows(unit)) for unit in state.listed() if not unit.lost]
    return Grid("Aspects", (("Unit", "Side", "Shows"), *rows))
