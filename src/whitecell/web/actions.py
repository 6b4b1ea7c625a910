"""What can be done from a seat. The same models make the forms and the JSON API."""

from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import ConfigDict, Field

from whitecell.engine.model import Model
from whitecell.files.source import Source
from whitecell.refusal import Refusal
from whitecell.umpire.outcome import Outcome
from whitecell.web.seats import Seat

# A request's own input is always wrapped in a Source, since the library would take a bare string for a file's path.
Fields = dict[str, Any]
RealDice = Annotated[bool, Field(description="this time, roll them yourself")]


class Body(Model):
    model_config = ConfigDict(defer_build=False)  # FastAPI needs a request's model built


class Action(Body):
    button: ClassVar[str]

    @classmethod
    def allowed(cls, seat: Seat) -> bool:
        return seat.decides

    def perform(self, seat: Seat) -> Outcome:
        seat.require(self.allowed(seat))
        with seat.turn:
            return self._do(seat)

    @abstractmethod
    def _do(self, seat: Seat) -> Outcome: ...


class _Anyones(Action):
    @classmethod
    def allowed(cls, seat: Seat) -> bool:
        return True


class _Umpires(Action):
    @classmethod
    def allowed(cls, seat: Seat) -> bool:
        return seat.umpire


class Orders(_Anyones):
    """Seal or replace a side's orders."""

    button = "Seal orders"
    request: str = ""
    same: bool = False
    fields: Fields = Field(default_factory=dict)

    def _do(self, seat: Seat) -> Outcome:
        orders = None if self.same else Source(self.fields)
        outcome = seat.game.orders(orders, side=seat.own_side(), request=self.request, same=self.same)
        return replace(outcome, read_back="") if seat.shared and self.same else outcome


class Event(_Anyones):
    """Enter something that has happened."""

    button = "Enter"
    name: str
    real_dice: RealDice = False
    fields: Fields = Field(default_factory=dict)

    def _do(self, seat: Seat) -> Outcome:
        seat.require(seat.umpire or not self.real_dice)
        return seat.game.event(self.name, Source(self.fields), side=seat.side, dice=[] if self.real_dice else None)


class Message(_Anyones):
    """Send a message."""

    button = "Send"
    text: str = Field(description="the message")
    to: tuple[str, ...] = Field((), description="from the umpire: the sides that get it")

    def _do(self, seat: Seat) -> Outcome:
        if not (seat.side or self.to):
            raise Refusal("This message is for nobody", "Choose the sides that get it.")
        return seat.game.message(self.text, side=seat.side, to=self.to)


class Phrase(_Anyones):
    """Mix your own words into the dice, before the first roll."""

    button = "Mix in"
    text: str = Field(description="any words")

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.phrase(seat.own_side(), self.text)


class Resolve(Action):
    """Run the next step."""

    button = "Resolve"
    step: str
    real_dice: RealDice = False
    hold: bool = Field(False, description="keep the reports as drafts")
    fields: Fields = Field(default_factory=dict)

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.resolve(
            Source(self.fields), dice=[] if self.real_dice else None, sides=seat.consent, step=self.step, hold=self.hold
        )


class Dice(Action):
    """Type the number that a half-done step is waiting for."""

    button = "Enter"
    wanted: str = Field(description="the text of what is wanted, so that a second tap cannot answer the next")
    number: int

    def _do(self, seat: Seat) -> Outcome:
        wanted = seat.game.status().wanted
        if wanted is None or wanted.text != self.wanted:
            raise Refusal("That number is no longer the one wanted", "Look at what is asked now.")
        return seat.game.resolve(dice=[self.number])


class TakeBack(Action):
    """Take back the last number typed, or call the step off."""

    button = "Take back"

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.take_back()


class Release(_Umpires):
    """Release the reports that are held."""

    button = "Release"
    to: tuple[str, ...] = ()

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.release(self.to or "all")


class _Correction(Action):
    reason: str = Field(description="why, for the log")
    tell: tuple[str, ...] = Field((), description="the sides that hear of it")


class OverrideRoll(_Correction):
    """Replace a roll of the last step."""

    button = "Override"
    roll: str = Field(description="whose roll, or its place in the step")
    dice: tuple[int, ...] = Field(description="what it is to be")

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.override_roll(self.roll, self.dice, reason=self.reason, tell=self.tell, sides=seat.consent)


class OverrideState(_Correction):
    """Change one thing in the game."""

    button = "Override"
    path: str = Field(description="a name, a point and a field, as in NAME.FIELD")
    value: str = Field(description="what it is to be")

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.override_state({self.path: self.value}, reason=self.reason, tell=self.tell, sides=seat.consent)


class OverrideReport(_Correction, _Umpires):
    """Reword a side's draft, or correct its latest report."""

    button = "Reword"
    side: str = Field(description="whose report")
    old: str = Field(description="the words to take out")
    new: str = Field("", description="the words to put in")

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.override_report(self.side, self.new, old=self.old, reason=self.reason, tell=self.tell)


class Amend(_Correction):
    """Change options from now on, or add to the forces."""

    button = "Amend"
    fields: Fields = Field(default_factory=dict)
    options: Fields = Field(default_factory=dict)

    def _do(self, seat: Seat) -> Outcome:
        fields, options = Source(self.fields), Source(self.options)
        return seat.game.amend(fields, options=options, reason=self.reason, tell=self.tell, sides=seat.consent)


class Rewind(Action):
    """Go back. Nothing leaves the log, and the same dice come up again."""

    button = "Rewind"
    to: str | None = Field(None, description="a time in the game or an entry of the log; if empty, one move back")
    fresh_dice: bool = Field(False, description="new dice for the rolls that are set aside")
    reason: str | None = Field(None, description="why, for the log")
    tell: tuple[str, ...] = Field((), description="the sides that hear the reason")

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.rewind(
            self.to, fresh_dice=self.fresh_dice, reason=self.reason, tell=self.tell, sides=seat.consent
        )


class End(Action):
    """End the game for good, and publish its dice."""

    button = "End the game"
    sure: bool = Field(False, description="I know that it cannot be played on")

    def _do(self, seat: Seat) -> Outcome:
        if not self.sure:
            raise Refusal("Ending a game cannot be undone", "Tick the box if you are sure.")
        return seat.game.end(sides=seat.consent)


class Deadline(Action):
    """Set when this step's orders are due. After that, late sides get their standing orders when you resolve."""

    button = "Set"
    when: str = Field("", description="as 2031-03-09 18:00, or 3 days, or now; if empty, there is no deadline")
    each: str = Field("", description="the time for each later step, as 7 days")

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.deadline(self.when, each=self.each, sides=seat.consent)


class Agree(Action):
    """With no referee, answer a proposal."""

    button = "Agree"
    proposal: int
    agrees: bool = True

    def _do(self, seat: Seat) -> Outcome:
        return seat.game.agree(seat.consent, agrees=self.agrees, proposal=self.proposal)


CORRECTIONS: dict[str, type[Action]] = {
    "rewind": Rewind,
    "override-roll": OverrideRoll,
    "override-state": OverrideState,
    "override-report": OverrideReport,
    "amend": Amend,
    "end": End,
}
ACTIONS: dict[str, type[Action]] = CORRECTIONS | {
    "orders": Orders,
    "event": Event,
    "message": Message,
    "phrase": Phrase,
    "resolve": Resolve,
    "dice": Dice,
    "take-back": TakeBack,
    "release": Release,
    "agree": Agree,
    "deadline": Deadline,
}
