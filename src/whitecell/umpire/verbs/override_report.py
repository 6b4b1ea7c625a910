"""The umpire's hand in a side's report, and so in what the side believes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import Field, ValidationError

from whitecell.engine.document import Block, Blocks, Text
from whitecell.engine.model import Model
from whitecell.engine.play import Change, Edit, Notice, Passages
from whitecell.engine.working import Basis, Step
from whitecell.files.validation import free_text, plain
from whitecell.names import quoted
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Decision
from whitecell.umpire.log.stored import Draft, Json, side_key
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports import issuing
from whitecell.umpire.reports.known import game_after
from whitecell.umpire.rights import Who
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import Reasoned, decide


class OverrideReport(Reasoned):
    """Reword a side's held reports or, if it has none, correct its latest one."""

    word = "override-report"
    button = "Reword a report"
    who = Who.UMPIRE
    side: str = Field(description="whose report")
    old: str = Field("", description="the words to take out; if there are none, the whole text is replaced")
    new: str = Field("", description="the words to put in")

    def carry_out(self, transaction: Transaction) -> None:
        game = transaction.game
        side, new = game.side_named(self.side), plain(self.new) if self.old else free_text(self.new, "report")
        first = _to_edit(game, side)[0].issue.entry
        decide(transaction, EditReport(side=side, old=plain(self.old), new=new, first=first), self)


class EditReport(Decision):
    """With no `old`, `new` is the whole text. `first` is the entry that wrote the first report to be edited."""

    kind = "override report"
    side: str
    old: str
    new: str
    first: int | None = None
    event: str = ""  # with its `fields`, an event that edits one item, in place of old and new
    fields: Json = Field(default_factory=dict)

    def describe(self, game: OpenGame) -> str:
        if self.event:
            return f"edit an item of the report for {self.side}"
        change = f'to say "{self.new}" in place of "{self.old}"' if self.old else "with new text"
        return f"edit the report for {self.side} {change}"

    def apply(self, game: OpenGame) -> None:
        game.require_playing()
        if self.event:
            self._edit_item(game)
            return
        edited = self._edited(_to_edit(game, self.side))
        if self.old and self.first is not None:
            before, edit = game_after(game, max(self.first - 1, 1)).state, Edit(self.side, self.old, self.new)
            edited = self._with_passages(edited, game.play.knock_on(game.state, before, edit, game.setup))
        if game.holds_report_for(self.side):
            game.ledger.requeue(stored.DRAFTS, self.side, edited)
        else:
            issuing.post(game, self.side, edited[0])
        # The log entry quotes the words that were taken out, so it is the umpire's alone. Others hear only the reason.
        game.tell(f"Override: {self.describe(game)}. Reason: {self.reason}")
        if self.audience.everyone or self.audience.sides:
            self.announce(game, f"The umpire has edited a report for {self.side}")
        self.change_beliefs(game)
        game.notices.append(self._still_seen(game))

    def _item_event(self, game: OpenGame) -> Model | None:
        return game.play.events[self.event].model_validate(self.fields) if self.event else None

    def _with_passages(self, unedited: tuple[Draft, ...], passages: Passages) -> tuple[Draft, ...]:
        drafts = list(unedited)
        for old, new in passages:
            index, at = self._place_of(old, drafts)
            draft = drafts[index]
            blocks = (*draft.blocks[:at], *new, *draft.blocks[at + len(old) :])
            drafts[index] = replace(draft, blocks=blocks, issue=replace(draft.issue, edited=True))
        return tuple(drafts)

    def _place_of(self, passage: Blocks, drafts: list[Draft]) -> tuple[int, int]:
        """Which draft has the passage, and the block at which it starts."""
        for index, draft in enumerate(drafts):
            for at in range(len(draft.blocks)):
                if draft.blocks[at : at + len(passage)] == passage:
                    return index, at
        remedy = Remedy("Replace the report's whole text", "override-report", {"side": self.side})
        raise Refusal("That report has gone out, or its text has been replaced", remedies=[remedy])

    def _edit_item(self, game: OpenGame) -> None:
        rewrite = game.play.rewrite(game.state, self._item_event(game), game.setup)
        assert rewrite
        drafts = self._with_passages(game.ledger.queued(stored.DRAFTS, self.side), rewrite.passages)
        game.ledger.requeue(stored.DRAFTS, self.side, drafts)
        self.change_beliefs(game)
        step = Step("", Basis.UMPIRE, f"The held report for {self.side} has been changed.")
        game.notices.append(Notice(step, aids=rewrite.passages[0][1]))

    def change_beliefs(self, game: OpenGame) -> None:
        """What a side believes comes from what it was told."""
        if self.first is None:
            return
        before, last_run = game_after(game, max(self.first - 1, 1)).state, game.ledger.get(stored.LAST_RUN)
        edit = Edit(self.side, self.old, self.new, self._item_event(game))
        told = game.play.as_told(game.state, before, edit, game.setup)
        if told is not game.state:
            game.adopt(Change(told))
            if last_run:
                game.ledger.put(stored.LAST_RUN, last_run)

    def _still_seen(self, game: OpenGame) -> Notice:
        """Free text changes no fact, so the umpire is shown whatever the side can still find out for itself."""
        picture = issuing.picture(game, self.side)
        if not self.old:
            text = f"Whatever its report says, {self.side} can still see this on its page and in later reports."
            return Notice(Step("", Basis.UMPIRE, text), aids=picture)
        shown = tuple(
            block for block in (*picture, *_looked_up(game, self.side)) if self._reworded((block,)) != (block,)
        )
        if shown:
            text = f'Warning: {self.side} can still see "{self.old}" here, since that is the state of the game.'
            return Notice(Step("", Basis.UMPIRE, text), aids=shown)
        return Notice(Step("", Basis.UMPIRE, f'"{self.old}" is now nowhere in the picture that {self.side} has.'))

    def _edited(self, drafts: tuple[Draft, ...]) -> tuple[Draft, ...]:
        if not self.old:
            withdraws = tuple(sorted({number for draft in drafts for number in draft.withdraws}))
            text, last = Text("", tuple(self.new.splitlines()), "verbatim"), drafts[-1]
            return (Draft(replace(last.issue, edited=True, standing=0), last.time, (text,), withdraws),)
        edited = tuple(replace(draft, blocks=self._reworded(draft.blocks)) for draft in drafts)
        if edited == drafts:
            advice = "Copy the words exactly, from one line or one cell, or replace the whole text."
            raise Refusal(f"{quoted(self.old)} is not in the report for {self.side}", advice, at=("old",))
        return tuple(replace(draft, issue=replace(draft.issue, edited=True)) for draft in edited)

    def _reworded(self, blocks: Blocks) -> Blocks:
        def reword(value: Any) -> Any:
            if isinstance(value, str):
                return value.replace(self.old, self.new)
            if isinstance(value, tuple):
                return tuple(map(reword, value))
            worded = {"heading", "lines", "steps", "rows", "text"} & vars(value).keys()
            return replace(value, **{field: reword(getattr(value, field)) for field in worded})

        return tuple(map(reword, blocks))


def item_edit(game: OpenGame, name: str, event: Model) -> EditReport | None:
    """An umpire's event as an edit of a held report, if that is what it is. A rewind then treats it as any other."""
    rewrite = game.play.rewrite(game.state, event, game.setup)
    if not (rewrite and game.holds_report_for(rewrite.side)):
        return None
    first, fields = _to_edit(game, rewrite.side)[0].issue.entry, event.model_dump(mode="json")
    return EditReport(side=rewrite.side, old="", new="", first=first, event=name, fields=fields)


def _to_edit(game: OpenGame, side: str) -> tuple[Draft, ...]:
    """The side's drafts or, if it has none, its latest report as the draft of a correction."""
    if drafts := game.ledger.queued(stored.DRAFTS, side):
        return drafts
    released = issuing.numbered(game, side, None)
    issue = game.ledger.need(stored.ISSUES, side_key(side, released.number))
    return (Draft(issue, released.time, released.blocks, (released.number,)),)


def _looked_up(game: OpenGame, side: str) -> Iterator[Block]:
    """What the side gets from each look that needs nothing filled in."""
    for look in (each for each in game.play.looks if not (each.umpires or each.advice)):
        with suppress(Refusal, ValidationError):
            yield from look.rule(game.view(side), look.model(), game.setup).aids
