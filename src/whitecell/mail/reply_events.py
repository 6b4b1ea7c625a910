"""The events in a reply, entered line by line. None is ever undone, or a reply could try out their dice."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from whitecell.engine.model import Model
from whitecell.files.validation import fit
from whitecell.mail.form_parser import at_line, event_in, event_named
from whitecell.mail.repeats import Earlier, Repeats
from whitecell.mail.reply import Reply
from whitecell.names import fold, quoted
from whitecell.refusal import Damage, Refusal
from whitecell.umpire.dispatch import carry_out
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports.known import known_to
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.event import Event
from whitecell.umpire.verbs.verb import FromFiles, fingerprint


@dataclass
class EventLine:
    """One that cannot be understood has a `fault` and no `event`. `key` is a hash of what it asks for."""

    text: str
    name: str = ""
    event: Model | None = None
    key: str = ""
    fault: Refusal | None = None
    earlier: Earlier | None = None
    stands_alone: bool = False  # it goes by a number that had been given before this reply

    @property
    def numbered(self) -> bool:
        """Whether it names its subject by number, as in "urgent 3". A line above may be what gives that number."""
        first = next(iter(self.event), ("", ""))[1] if self.event else ""
        return str(first).casefold().removeprefix("mission").strip(" #").isdecimal()


@dataclass
class Entered:
    """`done` are the lines that were taken, now or before, and `left` are the rest."""

    read_back: list[str] = field(default_factory=list)
    faults: list[Refusal] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)


def event_lines(game: OpenGame, reply: Reply, repeats: Repeats) -> list[EventLine]:
    """A line that stands twice in one reply is two requests."""
    counts = Counter(_understood(text, game).key for text in reply.question.done)
    texts: Counter[str] = Counter()
    lines = [_understood(text, game) for text in reply.filled.events]
    for line in (each for each in lines if not each.fault):
        key, line.key = line.key, f"{line.key} {counts[line.key]:04}"
        line.earlier = repeats.earlier(line.key, reply.key("event", [line.text, f"#{texts[line.text]}"]))
        line.stands_alone = line.numbered and bool(game.play.timeless_events) and not _against_rules(game, reply, line)
        counts[key] += 1
        texts[line.text] += 1
    return lines


def _understood(text: str, game: OpenGame) -> EventLine:
    try:
        name, fields = event_in(text, game.play)
        event = fit(game.play.events[name], fields)[0]
    except Refusal as refusal:
        refusal.place = at_line(text)
        return EventLine(text, event_named(text, game.play) or "", fault=refusal)
    return EventLine(text, name, event, fingerprint(name, fold(event.model_dump_json(exclude_defaults=True))))


def doubts_on_events(lines: list[EventLine]) -> Iterator[Refusal]:
    for line in lines:
        if line.earlier and not line.earlier.certain:
            cause = "This line was taken before, and it is not clear whether you want it done again"
            yield Refusal(cause, "If you do, tell the umpire.", place=at_line(line.text))


def faults_in_events(transaction: Transaction, reply: Reply, lines: list[EventLine]) -> Iterator[Refusal]:
    """Those that can be known with nothing entered. The rules are not asked of a line that may rest on another."""
    for line in lines:
        if line.fault:
            yield line.fault
        elif line.name in transaction.game.play.timeless_events and not (line.numbered or line.earlier):
            known = known_to(transaction.game, reply.side, with_events=True)
            if fault := _against_rules(known, reply, line):
                yield fault


def _against_rules(known: OpenGame, reply: Reply, line: EventLine) -> Refusal | None:
    try:
        known.play.check_event(known.view(reply.side), line.event, known.setup)
    except Refusal as refusal:
        refusal.place = at_line(line.text)
        return refusal
    return None


def enter_events(transaction: Transaction, reply: Reply, lines: list[EventLine], repeats: Repeats) -> Entered:
    """A faulty line is passed over. If any line below depends on it, all below it wait, to keep their order."""
    entered = Entered()
    for place, line in enumerate(lines):
        below = lines[place + 1 :]
        if not line.fault and below and _runs_on(below[0], transaction.game):
            line.fault = Refusal("This was not tried, since the next line may be part of it", place=at_line(line.text))
        if not line.fault:
            _enter(transaction, line, repeats, entered)
        if not line.fault:
            continue
        entered.faults.append(line.fault)
        entered.left.append(line.text)
        if any(_depends_on(line, each, transaction.game) for each in below):
            cause = "The lines from here on were not tried, since they may depend on the faulty line"
            entered.faults.append(Refusal(cause, place=at_line(below[0].text)))
            entered.faults += faults_in_events(transaction, reply, below)
            entered.left += [each.text for each in below]
            break
    return entered


def _enter(transaction: Transaction, line: EventLine, repeats: Repeats, entered: Entered) -> None:
    if line.earlier and line.earlier.certain:
        read_back, entry = line.earlier.taken.read_back, line.earlier.taken.entry
        entered.notes.append(f"{quoted(line.text)} was entered before, and has not been entered again.")
    else:
        try:
            name, fields = event_in(line.text, transaction.game.play)
            carry_out(transaction, Event(name=name, fields=FromFiles(fields)))
        except Damage:
            raise
        except Refusal as refusal:
            refusal.place, line.fault = at_line(line.text), refusal
            return
        read_back, entry = transaction.entries[-1].read_back, transaction.entries[-1].number
    repeats.keep(line.key, read_back, entry)
    entered.read_back.append(read_back)
    entered.done.append(line.text)


def _runs_on(line: EventLine, game: OpenGame) -> bool:
    """Whether a line starts with the name of a field, as "using KH-12" does, and not with that of an event."""
    fields = {fold(name) for model in game.play.events.values() for name in model.model_fields}
    words = line.text.replace(",", " ").split()
    starts = {fold("".join(words[:count])) for count in (1, 2)}
    return bool(line.fault and (starts & fields) and (not line.name or len(words) == 1))


def _depends_on(faulty: EventLine, later: EventLine, game: OpenGame) -> bool:
    """Most events depend on all before them. Those that stand whenever they are entered, such as requests, do not,
    unless they go by a new number, or name what a faulty line of another kind names, such as the craft that it moves.
    """
    timeless = game.play.timeless_events
    if later.event is None or later.stands_alone:
        return False
    if later.name not in timeless or later.numbered:
        return True
    names = (value for _, given in later.event for value in (given if isinstance(given, tuple) else (given,)))
    shared = any(type(name) is str and len(name) > 2 and fold(name) in fold(faulty.text) for name in names)
    return shared and later.name != faulty.name
