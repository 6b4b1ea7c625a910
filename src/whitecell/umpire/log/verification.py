"""Checking a game file: its chain, its state, its dice, its receipts and, by playing it again, its rules."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from whitecell.engine.keyed import commitment, keyed_faces
from whitecell.engine.played_dice import Origin
from whitecell.names import counted, fold, listed, quoted
from whitecell.record import game_file
from whitecell.record.store import Store
from whitecell.refusal import Damage, Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import act_from
from whitecell.umpire.log.entry import ENTRY, Entry, entry_from
from whitecell.umpire.log.recording import rehearse
from whitecell.umpire.log.rules_version import rules_version
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports.issuing import receipt_for
from whitecell.umpire.verbs.fresh_dice import UseFreshDice
from whitecell.umpire.verbs.phrase import Phrase


class Verdict(StrEnum):
    CONSISTENT = "consistent"
    RULE_CHANGED = "rule since changed"
    DAMAGED = "damaged"


@dataclass(frozen=True)
class Verification:
    verdict: Verdict
    findings: tuple[str, ...]
    remedies: tuple[Remedy, ...] = ()

    @property
    def ok(self) -> bool:
        return self.verdict is not Verdict.DAMAGED


def verify(path: str | PathLike[str], receipts: Sequence[str] = (), *, repair: bool = False) -> Verification:
    """Check a game, and that each receipt belongs to it. `repair` first rebuilds the state table from a sound log."""
    try:
        with game_file.opened(Path(path), write=repair) as store:
            if repair:
                store.rebuild()
            return _verified(store, receipts)
    except Damage as damage:
        return Verification(Verdict.DAMAGED, (damage.explanation,), damage.remedies)


def _verified(store: Store, receipts: Sequence[str]) -> Verification:
    texts = list(store.entries())
    entries = [entry_from(text, number) for number, text in enumerate(texts, 1)]
    if not entries:
        raise Damage("The log is empty")
    with game_file.scratch() as replay:
        changed = []
        for entry, text in zip(entries, texts, strict=True):
            if _check_entry(replay, entry, text) is Verdict.RULE_CHANGED:
                changed.append(entry.number)
        _check_state(store, replay)
    store.check_state()
    game = OpenGame(store)
    findings = [*_summary(game, entries), *_check_receipts(game, receipts)]
    if not changed:
        return Verification(Verdict.CONSISTENT, tuple(findings))
    where = listed(f"entry {number}" for number in changed) if game.unlocked else "some steps"
    note = f"This version of Whitecell would rule otherwise at {where}. The game keeps the rulings that it was given."
    return Verification(Verdict.RULE_CHANGED, (note, *findings))


def _check_entry(replay: Store, entry: Entry, text: str) -> Verdict:
    """Add one entry to the replay, and say whether today's rules would give another outcome. Damage is raised."""
    game = OpenGame(replay, entry.by, _when(entry))
    if entry.number != game.number:
        raise Damage(f"Entry {game.number} of the log is numbered {entry.number}")
    _check_dice(game, entry)
    again: Entry | None
    entry = _without_deadline(entry)
    try:
        again = _without_deadline(ENTRY.load(ENTRY.dump(rehearse(game, act_from(entry.act), entry.request))))
        outcome = None if again == entry else (_state_of_play(game), [roll.faces for roll in again.rolls])
    except (Refusal, ValidationError, LookupError):
        again = outcome = None
    replay.append(json.loads(text))
    if again == entry:
        return Verdict.CONSISTENT
    if entry.rules == rules_version(OpenGame(replay).supplement):
        raise Damage(f"Entry {entry.number} of the log is not what the rules give")
    logged = (_state_of_play(OpenGame(replay)), [roll.faces for roll in entry.rolls])
    return Verdict.CONSISTENT if outcome == logged else Verdict.RULE_CHANGED


def _without_deadline(entry: Entry) -> Entry:
    """A renewed deadline rests on the computer's table of time zones, which governments change."""
    return replace(
        entry, changes={name: cells for name, cells in entry.changes.items() if name != stored.DEADLINE.name}
    )


def _when(entry: Entry) -> datetime:
    try:
        return datetime.fromisoformat(entry.at).astimezone(UTC)
    except ValueError:
        raise Damage(f"Entry {entry.number} of the log has no real time") from None


def _check_dice(game: OpenGame, entry: Entry) -> None:
    """These checks hold whatever version made the entry."""
    for roll in entry.rolls:
        latest = game.ledger.get(stored.DRAWS, roll.key) or 0
        drawn = roll.draw == latest or (bool(entry.act.get("replaces")) and 0 <= roll.draw < latest)
        if roll.origin is Origin.KEYED and not (
            drawn and roll.faces == keyed_faces(game.secret, roll.key, roll.draw, roll.sides)
        ):
            raise Damage(f"Entry {entry.number} of the log has a roll that does not come from the seed")
    may_change = {
        stored.CHARTER.name: entry.number == 1,
        stored.PHRASES.name: entry.kind == Phrase.kind and not game.ledger.get(stored.MARKS, "phrases_closed"),
        stored.DRAWS.name: entry.kind == UseFreshDice.kind or entry.act.get("fresh_dice"),
    }
    if not all(allowed for shelf, allowed in may_change.items() if shelf in entry.changes):
        raise Damage(f"Entry {entry.number} of the log changes the dice")


def _state_of_play(game: OpenGame) -> object:
    """Where play stands as today's models read it, apart from the words that were used."""
    sent = game.ledger.all(stored.ORDERS)
    orders = {key: game.play.orders[each.request.kind].model_validate(each.orders) for key, each in sent.items()}
    return game.state.model_dump(), game.setup, orders


def _check_state(store: Store, replay: Store) -> None:
    kept, rebuilt = store.cells(), replay.cells()
    for shelf, key in sorted(kept.keys() | rebuilt.keys(), key=str):
        if kept.get((shelf, key)) != rebuilt.get((shelf, key)):
            fault = "is missing" if (shelf, key) not in kept else "does not match the log"
            row = f"{shelf} {quoted(key)}" if key and OpenGame(replay).unlocked else shelf
            remedy = Remedy("Rebuild the table", "verify", {"repair": True})
            raise Damage(f"The state table's row {row} {fault}", "The log is sound.", remedies=[remedy])


def _summary(game: OpenGame, entries: Sequence[Entry]) -> Iterable[str]:
    if not game.unlocked:
        yield "The log is whole, and the state and every roll follow from it."
        return
    yield f"The log is whole: {counted(len(entries), 'entry', 'entries')}, head {game.store.head().hash}"
    origins = Counter(roll.origin for entry in entries for roll in entry.rolls)
    yield (
        f"Rolls: {origins[Origin.KEYED]} derived again from the seed, {origins[Origin.TYPED]} typed in, "
        f"{origins[Origin.UMPIRE]} set by an override."
    )
    kinds = Counter(entry.kind.split()[0] for entry in entries)
    yield f"Overrides: {kinds['override']}. Amendments: {kinds['amend']}. Rewinds: {kinds['rewind']}."
    if fresh := game.ledger.all(stored.DRAWS):
        yield f"Fresh dice were called for on {counted(len(fresh), 'roll')}."
    if game.ended:
        yield f"The seed is {game.charter.seed}"
        yield f"Its hash, which every first report gave, is {commitment(game.charter.seed)}"


def _check_receipts(game: OpenGame, receipts: Sequence[str]) -> Iterable[str]:
    issued, last = {}, dict[str, str]()
    texts = game.store.shelf(stored.REPORTS.name).values()
    for report in sorted(map(json.loads, texts), key=lambda each: each["number"]):
        side, name = report["side"], f"Report {report['number']} for {report['side']}"
        if report["receipt"] != receipt_for(report, last.get(side, "")):
            raise Damage(f"{name} does not match its receipt")
        if report["commitment"] != commitment(game.charter.seed):
            raise Damage(f"{name} was committed to another seed")
        last[side], issued[fold(report["receipt"])] = report["receipt"], name
    for receipt in receipts:
        if fold(receipt) not in issued:
            advice = "If it is typed as it was issued, this file is another game, or an older copy, or was rewritten."
            raise Damage(f"The receipt {quoted(receipt)} is not in this game", advice)
        yield f"{issued[fold(receipt)]} has that receipt, so it and all that side's earlier reports are as issued."
