"""When to put out chaff and flares. The rules count neither, so Whitecell uses them only as a crew would."""

from collections.abc import Iterator

from whitecell.engine.automatic import Choice, Knowledge
from whitecell.games.t2k.automatic.missiles import is_seen, turns_to
from whitecell.games.t2k.craft import Kind
from whitecell.games.t2k.play.events import Chaff, Flares
from whitecell.games.t2k.play.state import Contact, Fix
from whitecell.games.t2k.play.view import View
from whitecell.names import counted

_PHASES = 3  # that a drop lasts, which outlasts a missile's usual flight. The supplement leaves it to the referee.
_CLOSE = 2  # turns of a missile's flight, within which an enemy may be firing already
_HEIGHT = 1000  # metres. It is not told its height, so it claims none low enough to dazzle eyes on the ground.


def decoys(known: Knowledge[View]) -> Iterator[Choice]:
    """A unit on the ground that only listens stays hidden, unless it is warned of a lock."""
    view = known.view
    warned = {each.unit: each.contact for each in view.warnings}
    close = [each for each in view.possible_enemies if _is_close(each, view)]
    for unit in (each for each in view.own if not each.lost):
        flies = unit.craft.what is Kind.AIRCRAFT
        threats = close if flies or unit.sensors or unit.missiles else []
        if unit.chaff_until <= view.now:
            chaff, by_elint = Chaff(unit=unit.name, phases=_PHASES), Fix(unit=unit.id)
            if unit.id in warned:
                yield Choice(chaff, f"Its receiver warns that Contact {warned[unit.id]} has a radar lock on it.")
            elif flies and (unheard := next((each for each in threats if by_elint not in each.fixes), None)):
                yield Choice(chaff, f"{_how_close(unheard, view)}, and {unit.name} could not hear its radar lock on.")
        if unit.flares_until <= view.now and threats:
            why = f"{_how_close(threats[0], view)}, and a heat seeker would give no warning."
            yield Choice(Flares(unit=unit.name, phases=_PHASES, dropped_from=_HEIGHT if flies else None), why)


def _is_close(contact: Contact, view: View) -> bool:
    """A signal can be heard from far off, so it is close only if the table says so."""
    return (is_seen(contact) or contact.number in view.turns_away) and 0 < turns_to(contact, view) <= _CLOSE


def _how_close(contact: Contact, view: View) -> str:
    return f"{contact.name} is only {counted(turns_to(contact, view), 'turn')} away for a missile"
