"""Everything that a game file's state table holds. This is the file format: see docs/file-format.md."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from whitecell.engine.document import Blocks
from whitecell.engine.play import Request, Stage
from whitecell.engine.played_dice import Faces, Rolled, Wanted
from whitecell.umpire.log.ledger import Queue, Shelf
from whitecell.umpire.play.real_time import Deadline

Json = dict[str, Any]


@dataclass(frozen=True)
class Charter:
    """What is fixed when a game starts. A `solo` game names the one side that a person plays, and has no referee."""

    game: str
    title: str
    referee: bool
    real_dice: bool
    hold_reports: bool
    seed: str
    practice_seed: bool
    solo: str = ""


@dataclass(frozen=True)
class Sent:
    """A side's orders, sealed until the step that uses them. If Whitecell chose them, they say `why`."""

    request: Request
    orders: Json
    read_back: str
    repeated: bool = False
    why: str = ""


@dataclass(frozen=True)
class Run:
    """A step or, if it is named, an event, with all that is needed to run it again.

    After a correction, `kept` holds the numbers that were typed for rolls which it has not yet reached again.
    """

    fields: Json
    event: str = ""
    real_dice: bool = False
    typed: tuple[int, ...] = ()
    hold: bool = False
    kept: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class HalfDone:
    run: Run
    wanted: Wanted


@dataclass(frozen=True)
class LastRun:
    """The latest step or event, whose rolls can be overridden.

    `entry` is the entry that logged it, and it started from the state after entry `before`.
    """

    run: Run
    entry: int
    before: int
    rolls: tuple[Rolled, ...]


@dataclass(frozen=True)
class Issue:
    """What the umpire alone knows of a report. A `letter` is a message, which no rewind takes back.

    Its last `standing` blocks are the side's picture, and those before them are news.
    """

    entry: int
    letter: bool = False
    edited: bool = False
    withdrawn: bool = False
    standing: int = 0


@dataclass(frozen=True)
class Draft:
    issue: Issue
    time: str
    blocks: Blocks
    withdraws: tuple[int, ...] = ()


@dataclass(frozen=True)
class Report:
    """A released report. Its receipt covers every other field, and through the receipt before it, every earlier one."""

    title: str
    side: str
    number: int
    time: str
    blocks: Blocks
    sent: tuple[str, ...]
    withdraws: tuple[int, ...]
    commitment: str
    receipt: str


@dataclass(frozen=True)
class Mailbox:
    """A side's place in its chain of receipts. Format 1 also kept here what it had `sent` since its last report."""

    reports: int = 0
    sent: tuple[str, ...] = ()


@dataclass(frozen=True)
class Proposal:
    number: int
    text: str
    act: Json
    agreed: tuple[str, ...]


@dataclass(frozen=True)
class Waiting:
    """A side's orders or event, accepted while a hidden roll was awaited or its report was held.

    `step` is the step that the side knew to be open, or empty if that makes no difference.
    """

    side: str
    act: Json
    read_back: str
    step: str


@dataclass(frozen=True)
class Mailing:
    """The reports that went to a side in one mail."""

    first: int
    last: int

    def __str__(self) -> str:
        return f"report {self.last}" if self.first == self.last else f"reports {self.first} to {self.last}"


@dataclass(frozen=True)
class Contents:
    """All that a summary is made from, beside the `reports` that it names. `number` counts the side's summaries."""

    number: int
    mailing: Mailing
    reports: tuple[int, ...]
    asks: tuple[str, ...]


@dataclass(frozen=True)
class Summary:
    """One mail to a side, as far as its order form. Its `code` is a hash of all the rest.

    `corrects` are reports that had gone out, and that it withdraws. `commitment` is given only in the first.
    """

    title: str
    time: str
    corrects: tuple[int, ...]
    blocks: Blocks
    commitment: str
    receipts: tuple[str, ...]
    code: str = ""


@dataclass(frozen=True)
class Taken:
    """The orders, an event or the message of a reply by mail. Orders keep the reply's date, if it has one.

    `entry` is the one of the log that took it. `mail` tells its mail from any other, and `form` is that mail's form.
    """

    written: datetime | None
    read_back: str
    entry: int = 0
    mail: str = ""
    form: str = ""


@dataclass(frozen=True)
class PartlyTaken:
    """A reply of which some lines were left, in this `step`. It is `mended` once they have been sent or settled."""

    step: str
    mended: bool


def side_key(side: str, name: str | int) -> str:
    return f"{side}\t{name}"  # names never hold a tab


SETUP = Shelf("play.setup", Json)  # "options" and "tables"; a table that a later release adds comes as shipped
STATE = Shelf("play.state", Json)  # the game's own state; each of its dict fields has a shelf "play.state.FIELD"
STAGE = Shelf("play.stage", Stage)
ORDERS = Shelf("play.orders", Sent)  # by side and request id
LAST_ORDERS = Shelf("play.last_orders", Json)  # by side and kind of request, for "same as last turn"
READY = Shelf("play.ready", Json)  # by side: the fields of the step that it agrees to
HALF_DONE = Shelf("play.half_done", HalfDone)
LAST_RUN = Shelf("play.last_run", LastRun)  # the last step or event, while its rolls can be overridden
SETTLED = Shelf("play.settled", Faces)  # by roll key: faces fixed before their roll is made
ROLLED = Shelf("play.rolled", bool)  # by roll key, since no key may be used twice
TAKEN = Shelf("play.taken", Taken)  # orders that came by mail: by side, and their kind and hash

CHARTER = Shelf("record.charter", Charter)
AUTOMATIC = Shelf("record.automatic", bool)  # by each side that Whitecell plays
PHRASES = Shelf("record.phrases", str)  # by side
LATE_PHRASES = Shelf("record.late_phrases", str)  # by side: one that came after a secret roll, and is left out
MARKS = Shelf("record.marks", int)  # "phrases_closed", "ended": the entry that did it; "proposals": how many so far
DRAWS = Shelf("record.draws", int)  # by roll key, where fresh dice have been called for
MAILBOXES = Shelf("record.mailboxes", Mailbox)  # by side
SENT = Queue("record.sent", tuple[str, ...])  # what each side has sent since its last report
DRAFTS = Queue("record.drafts", tuple[Draft, ...])  # no rewind restores them, so none can undo an edit
REPORTS = Shelf("record.reports", Report)  # by side and number
ISSUES = Shelf("record.issues", Issue)  # by side and number
UNANSWERED = Queue("record.unanswered", tuple[str, ...])  # each side's messages since the umpire last wrote to it
HELD_SINCE = Shelf("record.held_since", int)  # by side with a draft: the last entry whose outcome it may know
WAITING = Shelf("record.waiting", Waiting)  # by the number of the entry that accepted it
REQUESTS = Shelf("record.requests", int)  # by sender and a hash of the request with its id: the entry that it made
REQUEST_COUNTS = Shelf("record.request_counts", int)  # by sender
PROPOSAL = Shelf("record.proposal", Proposal)
DEADLINE = Shelf("record.deadline", Deadline)
ADDRESSES = Shelf("record.addresses", tuple[str, ...])  # by side; the umpire's is under the empty key
TAKEN_LINES = Shelf("record.taken_lines", Taken)  # mailed events and messages: by side, hash of the line, and mail
PARTLY_TAKEN = Shelf("record.partly_taken", PartlyTaken)  # by side and mail
SUMMARIES = Shelf("record.summaries", Summary)  # by side, its last report and its code
MAILINGS = Shelf("record.mailings", Mailing)  # by side: its latest
