"""Whitecell as a Twilight: 2000 party, against random play and the best fixed doctrine.

Run it as `python benchmarks/automatic_t2k.py`. The aircraft of a sample stand off beyond any missile for a few phases,
and then fly over the defences and away. A ground unit with no radar is in range only while they are close. A hit
destroys its target six times in ten. A side scores 10 for each enemy destroyed and loses 10 for each of its own. A
missile costs it 0.5, and a phase of chaff or flares 0.1, since the rules themselves count neither.
"""

import time
from collections.abc import Iterator
from itertools import product
from random import Random

from matches import Match, Timed, best_in_heats, gain_over, mean_of, shown

from whitecell.engine.automatic import Automatic, Choice, Knowledge
from whitecell.engine.play import Request
from whitecell.games.t2k.automatic import Player
from whitecell.games.t2k.craft import Kind
from whitecell.games.t2k.play.attack_events import Launch, LockOn
from whitecell.games.t2k.play.clock import Advance
from whitecell.games.t2k.play.duties import Duties, Row, open_to
from whitecell.games.t2k.play.events import Chaff, Flares
from whitecell.games.t2k.play.missiles import IS_HIT
from whitecell.games.t2k.play.state import REFEREE, Facing, Unit
from whitecell.games.t2k.play.table_events import Lost, MissileRange, Show
from whitecell.games.t2k.play.unit_event import UnitEvent
from whitecell.games.t2k.play.view import View
from whitecell.study.one_play import OnePlay
from whitecell.umpire.samples import sample_path

WHITECELL = Timed(Player())
PLAYS = range(120)
SEARCH = ((range(1000, 1016), 4), (range(1100, 1140), 1))  # plays, and the doctrines then kept
# Each leg of the run: what the aircraft show, the turns of a missile's flight, and its length in phases.
RUN = ((Facing.FRONT, 3, 2), (Facing.FRONT, 2, 2), (Facing.BOTTOM, 1, 1), (Facing.REAR, 2, 3))
KILLS, UNIT, MISSILE, DECOY = 0.6, 10, 0.5, 0.1


def raid(played: OnePlay, random: Random) -> None:
    fate = {(unit, phase): random.random() for unit in sorted(played.state.units) for phase in range(20)}
    for facing, turns, phases in ((Facing.FRONT, 0, random.randint(1, 4)), *RUN):
        players, played.players = played.players, {}  # so that nobody acts while the pieces are half moved
        for unit in (each for each in played.state.listed() if not each.lost and each.side != REFEREE):
            far_seen = any(each.is_radar for each in unit.sensors) or 0 < turns <= 2
            aspect = facing if unit.craft.what is Kind.AIRCRAFT else Facing.TOP if far_seen else Facing.AWAY
            if aspect is not unit.facing:
                played.event(Show(unit=unit.id, aspect=aspect))
            played.event(MissileRange(unit=unit.id, turns=turns))
        for _ in range(phases):
            played.players, seen = players, len(played.history)
            played.step(Advance())
            told = [each.step.text for moment in played.history[seen:] for each in moment.notices]
            for unit in (each for each in played.state.listed() if not each.lost):
                hits = sum(line.endswith(f": {unit.name} {IS_HIT}") for line in told)
                if fate[unit.id, played.state.now] < 1 - (1 - KILLS) ** hits:
                    played.event(Lost(unit=unit.id))


class Scored:
    def __init__(self, side: str) -> None:
        self.side = side

    def __call__(self, played: OnePlay, random: Random) -> float:
        raid(played, random)
        score = sum(-UNIT if each.side == self.side else UNIT for each in played.state.listed() if each.lost)
        for event in (moment.event for moment in played.history):
            if isinstance(event, Launch | Chaff | Flares) and event.unit.startswith(f"{self.side}/"):
                score -= MISSILE if isinstance(event, Launch) else DECOY * event.phases
        return score


def actions(unit: Unit, view: View) -> Iterator[UnitEvent]:
    """Locks and launches that the table allows, at the contact that was found first."""
    lock = next((each for each in view.locks if each.unit == unit.id), None)
    if lock and not lock.flight and (turns := view.turns_away.get(lock.contact)):
        yield Launch(unit=unit.name, turns=turns)
    held = [each for each in view.contacts if any(fix.unit == unit.id for fix in each.fixes)]
    for contact in sorted(held, key=lambda each: not any(fix.sensor for fix in each.fixes)):
        if unit.missiles and not lock and view.turns_away.get(contact.number):
            yield LockOn(unit=unit.name, contact=contact.name, seeker=unit.missiles[0])


class Doctrine(Automatic[View]):
    """Every duty but radar is always on, with radio silence, and each unit fires at whatever it holds.

    `radars` are the units that search by radar. Those `decoys` are kept out whenever a held contact is in range.
    """

    enters_events = True

    def __init__(self, radars: tuple[str, ...], decoys: tuple[type, ...]) -> None:
        self.radars, self.decoys = radars, decoys

    def __str__(self) -> str:
        decoys = " and ".join(each.__name__.lower() for each in self.decoys) or "no decoys"
        return f"radar for {' and '.join(self.radars) or 'nobody'}, {decoys}"

    def orders(self, known: Knowledge[View], request: Request) -> Choice | None:
        if known.view.now:
            return None
        rows = [
            Row(
                name=unit.name,
                search=tuple(each for each in unit.sensors if not each.is_radar or unit.name in self.radars),
                **dict.fromkeys(open_to(unit, known.setup), True),
            )
            for unit in known.view.own
        ]
        return Choice(Duties(units=tuple(rows)), "They are always the same.")

    def event(self, known: Knowledge[View]) -> Choice | None:
        view = known.view
        for unit in (each for each in view.own if not each.lost):
            events = list(actions(unit, view))
            if any(view.turns_away.values()) and (unit.sensors or unit.craft.what is Kind.AIRCRAFT):
                if Chaff in self.decoys and unit.chaff_until <= view.now:
                    events.append(Chaff(unit=unit.name, phases=3))
                if Flares in self.decoys and unit.flares_until <= view.now:
                    events.append(Flares(unit=unit.name, phases=3, dropped_from=1000))
            if event := next((each for each in events if each.is_legal(view, known.setup)), None):
                return Choice(event, "It is doctrine.")
        return None


class Haphazard(Automatic[View]):
    """In each phase every duty is on or off at even chances, and so is each lock and launch. Decoys are rarer."""

    enters_events = True

    def orders(self, known: Knowledge[View], request: Request) -> Choice:
        random = known.chance("duties")
        rows = [
            Row(
                name=unit.name,
                search=tuple(each for each in unit.sensors if random.random() < 0.5),
                **{duty: random.random() < 0.5 for duty in open_to(unit, known.setup)},
            )
            for unit in known.view.own
            if not unit.lost
        ]
        return Choice(Duties(units=tuple(rows)), "They are random.")

    def event(self, known: Knowledge[View]) -> Choice | None:
        view = known.view
        for unit in (each for each in view.own if not each.lost):
            random = known.chance(unit.id)
            wanted = {kind for kind in (Launch, LockOn) if random.random() < 0.5}
            events = [each for each in actions(unit, view) if type(each) in wanted]
            if random.random() < 0.1 and unit.chaff_until <= view.now:
                events.append(Chaff(unit=unit.name, phases=2))
            if random.random() < 0.1 and unit.flares_until <= view.now:
                events.append(Flares(unit=unit.name, phases=2, dropped_from=1000))
            if event := next((each for each in events if each.is_legal(view, known.setup)), None):
                return Choice(event, "It is random.")
        return None


def best_doctrine(match: Match, side: str, others: dict[str, Automatic]) -> Automatic:
    units = [unit for unit in match.start.state.listed() if unit.side == side]
    choices = [((), (unit.name,)) for unit in units if any(each.is_radar for each in unit.sensors)]
    decoys = ((), (Chaff,), (Flares,), (Chaff, Flares))
    tried = [Doctrine(sum(radars, ()), each) for radars in product(*choices) for each in decoys]
    return best_in_heats(tried, lambda player, plays: match.scores({**others, side: player}, plays), SEARCH)


def study(sample: str) -> None:
    sides = ("Raiders", "Defenders")
    matches = {side: Match(sample_path(f"t2k/{sample}"), Scored(side)) for side in sides}
    fixed = {side: best_doctrine(matches[side], side, {other: Haphazard()}) for side, other in (sides, sides[::-1])}
    for side, other in (sides, sides[::-1]):
        answer = best_doctrine(matches[side], side, {other: fixed[other]})
        for name, opponent, best in (("random", Haphazard(), fixed[side]), ("best fixed", fixed[other], answer)):
            ours, by_chance, unchanging = (
                matches[side].scores({other: opponent, side: player}, PLAYS)
                for player in (WHITECELL, Haphazard(), best)
            )
            gains = shown(gain_over(ours, by_chance)), shown(gain_over(ours, unchanging))
            print(f"{side:10} {name:11} {mean_of(ours).mean:6.2f}  {gains[0]:23} {gains[1]:23} {best}")


if __name__ == "__main__":
    print(f"{len(PLAYS)} raids for each figure, with 95% intervals")
    print(f"{'Side':10} {'Opponent':11} {'Score':>6}  {'Gain over random':23} {'Gain over best fixed':23} Which is")
    study("weasel")
    print(f"Slowest choice: {WHITECELL.slowest:.2f} s of CPU. In all: {time.process_time():.0f} s.")
