"""Turning an act into an entry of the log."""

import json

from whitecell.record.game_file import FORMAT
from whitecell.record.store import Store
from whitecell.umpire import shelves
from whitecell.umpire.acts.act import Act, Decision
from whitecell.umpire.acts.consent import Propose, Reply
from whitecell.umpire.acts.deadlines import SetDeadline, StandingOrders, keeping_deadline
from whitecell.umpire.acts.mail import Address, Mailed, Replied
from whitecell.umpire.acts.orders import Orders
from whitecell.umpire.acts.overrides import Amend, FixRoll, Patch, ReplaceRoll
from whitecell.umpire.acts.post import EditReport, Message, Release
from whitecell.umpire.acts.rewind import FreshDice, Rewind
from whitecell.umpire.acts.start_and_end import End, New, Phrase
from whitecell.umpire.acts.steps import Event, Ready, Resolve, TakeBack, TypeDice
from whitecell.umpire.dispatch import dispatch
from whitecell.umpire.entry import ENTRY, Entry, rules_version
from whitecell.umpire.shelves import Json
from whitecell.umpire.sitting import Sitting

_ALL: tuple[type[Act], ...] = (
    *(New, Phrase, End, Orders, Ready, Resolve, Event, TypeDice, TakeBack, Message, Release),
    *(FixRoll, ReplaceRoll, Patch, EditReport, Amend, Rewind, FreshDice, Propose, Reply),
    *(SetDeadline, StandingOrders, Address, Mailed, Replied),
)
ACTS = {act.kind: act for act in _ALL}


def written(act: Act) -> Json:
    return {"kind": act.kind, **act.model_dump(mode="json")}


def act_from(data: Json) -> Act:
    return ACTS[data["kind"]].model_validate({field: value for field, value in data.items() if field != "kind"})


def rehearse(sitting: Sitting, act: Act) -> Entry:
    """The entry that an act would make. The file is not touched."""
    with keeping_deadline(sitting):
        act.apply(sitting)
    if isinstance(act, Decision):
        sitting.ledger.remove(shelves.PROPOSAL)
    dispatch(sitting)
    return Entry(
        format=FORMAT,
        number=sitting.number,
        follows=sitting.follows,
        act=written(act),
        by=sitting.by,
        time=sitting.stage.time,
        at=sitting.at.isoformat(),
        rules=rules_version(sitting.game),
        rolls=sitting.rolls,
        notices=tuple(sitting.notices),
        changes=sitting.ledger.changes(),
    )


def perform(store: Store, act: Act, by: tuple[str, ...] = ()) -> Entry:
    entry = rehearse(Sitting(store, by), act)
    text = ENTRY.dump(entry)
    if ENTRY.dump(ENTRY.load(text)) != text:
        raise ValueError(f"this entry would not read back as it was written: {text}")
    store.append(json.loads(text))
    return entry
