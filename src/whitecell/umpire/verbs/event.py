"""Entering something that happens between steps."""

from dataclasses import replace

from pydantic import Field

from whitecell.files.reading import read
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.names import find
from whitecell.refusal import Refusal, Remedy
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.running import run_of
from whitecell.umpire.play.sides_acts import EnterEvent
from whitecell.umpire.rights import Rights, Who
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.override_report import item_edit
from whitecell.umpire.verbs.verb import Fields, Hold, RealDice, TypedFaces, Verb, fingerprint, input_of


class Event(Verb):
    """Enter something that has happened in mid-turn."""

    word = "event"
    button = "Enter it"
    who = Who.ANYONE
    name: str = Field(description="the kind of event")
    fields: Fields = Field(default_factory=dict)
    real_dice: RealDice = False
    dice: TypedFaces = None
    hold: Hold = False
    sure: bool = Field(True, description="if not, an event that may not be meant is handed back with a warning")

    def carry_out(self, transaction: Transaction) -> None:
        game, rights = transaction.game, transaction.rights
        name = self._kind(game)
        dice = () if self.real_dice and self.dice is None else self.dice
        if rights.referee and (dice is not None or self.hold):
            rights.require(Who.HOST)
        event, source = fit(game.play.events[name], read(input_of(self.fields), game.play.events[name]))
        if not (rights.side or rights.referee):
            remedy = Remedy("Say whose this is", fields={"side": None})
            raise Refusal("With no referee, each side enters its own events", remedies=[remedy])
        transaction.require_consent_to_dice(dice, (rights.side,) if rights.side else ())
        run = run_of(game, event.model_dump(mode="json", exclude_unset=True), dice, self.hold)
        act = EnterEvent(run=replace(run, event=name), sure=self.sure)
        with source.blamed():
            if rights.side:
                transaction.send(act, rights.side, timeless=name in game.play.timeless_events)
            else:
                transaction.log(item_edit(game, name, event) or act)

    def premise(self, known: OpenGame, rights: Rights) -> str:
        name = self._kind(known)
        if name in known.play.timeless_events:
            return ""
        given = input_of(self.fields)
        fields = given.fields if isinstance(given, Source) else {}
        own = None if rights.shared else known.play.premise(known.view(rights.side), name, fields)
        return known.stage.known_to(rights.side).id if own is None else fingerprint(own)

    def _kind(self, game: OpenGame) -> str:
        return find(self.name, game.play.events, f"an event of {game.supplement.name}")
