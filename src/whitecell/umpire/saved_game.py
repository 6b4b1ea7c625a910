"""A saved game, for programs. Each call takes a seat at the file, and sends one verb or reads one thing."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from whitecell.engine.document import Block
from whitecell.files.reading import Input, read
from whitecell.files.source import Source
from whitecell.record import game_file
from whitecell.umpire.asking import Answer
from whitecell.umpire.log.after_action_review import Chapter
from whitecell.umpire.log.history import Logged
from whitecell.umpire.log.recording import record
from whitecell.umpire.log.stored import Json, Report
from whitecell.umpire.new_game import new_game
from whitecell.umpire.outcome import Outcome, Preview
from whitecell.umpire.seat import Seat
from whitecell.umpire.status import Status
from whitecell.umpire.verbs.orders import Orders
from whitecell.umpire.verbs.resolve import Resolve
from whitecell.umpire.verbs.verb import FromFiles, request_of, verb_from

Sides = str | Sequence[str]


class SavedGame:
    """Where a call takes `sides`, they are those that consent in a game with no referee. `tell` is the audience."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)

    @classmethod
    def new(
        cls,
        path: str | PathLike[str],
        scenario: Input,
        *,
        game: str | None = None,
        referee: bool | None = None,
        real_dice: bool | None = None,
        options: Input = None,
        house: Input = None,
        seed: int | None = None,
        solo: str | None = None,
        automatic: Sides | None = None,
    ) -> "SavedGame":
        """Start a game in a new file. The settings and options that are given take the place of the scenario's."""
        automatic = automatic if isinstance(automatic, str | None) else list(automatic)
        settings = {"game": game, "referee": referee, "real_dice": real_dice, "solo": solo, "automatic": automatic}
        given = Source({field: value for field, value in settings.items() if value is not None})
        act, source = new_game(scenario, given.under(read(options).named("options")), house, seed)
        with game_file.created(Path(path)) as store, source.blamed():
            record(store, act)
        return cls(path)

    def seat(self, side: str | None = None, sides: Sides = ()) -> Seat:
        return Seat.at_file(self.path, side, sides)

    def do(self, verb: str, /, *, side: str | None = None, sides: Sides = (), **fields: Any) -> Outcome:
        """Send any verb, with the fields that the JSON API takes."""
        return self.seat(side, sides).do(verb_from(verb, fields))

    # Reading

    def status(self, side: str | None = None) -> Status:
        return self.seat(side).status()

    def report(self, side: str, number: int | None = None) -> Report:
        return self.seat(side).report(number)

    def reports(self, side: str, since: int = 0) -> tuple[Report, ...]:
        return self.seat(side).reports(since)

    def drafts(self, side: str) -> tuple[Report, ...]:
        return self.seat().drafts(side)

    def truth(self) -> tuple[Block, ...]:
        return self.seat().truth()

    def log(self) -> tuple[Logged, ...]:
        return self.seat().log()

    def last_done(self) -> Logged | None:
        return self.seat().last_done()

    def template(self, side: str, request: str = "", *, blank: bool = False) -> str:
        return self.seat(side).template(request, blank=blank)

    def preview(self, fields: Input = None, *, dice: Sequence[int] | None = None) -> Preview:
        return self.seat().preview(request_of(Resolve, {"fields": FromFiles(fields), "dice": dice}))

    def look(self, name: str, fields: Input = None, *, side: str | None = None) -> Answer:
        return self.seat(side).look(name, fields)

    def view(self, side: str | None = None) -> Any:
        """What a side may know, or else the umpire, as the game's own type. It may change between releases."""
        return self.seat(side).view()[0]

    def first_scenario(self) -> Json:
        return self.seat().first_scenario()

    def scenario(self) -> Json | None:
        return self.seat().scenario()

    def review(self) -> tuple[Chapter, ...]:
        return self.seat().review()

    def id(self) -> str:
        return self.seat().game_id()

    def copy_to(self, path: str | PathLike[str]) -> None:
        self.seat().copy_to(Path(path))

    def check_orders(self, orders: Input, *, side: str | None = None, request: str = "") -> str:
        return self.seat(side).check_orders(Orders(fields=FromFiles(orders), request=request))

    # The verbs that have calls of their own. Each is explained in its file in verbs/.

    def orders(
        self,
        orders: Input = None,
        *,
        side: str | None = None,
        request: str = "",
        same: bool = False,
        auto: bool = False,
    ) -> Outcome:
        return self.do("orders", side=side, fields=FromFiles(orders), request=request, same=same, auto=auto)

    def resolve(
        self,
        fields: Input = None,
        *,
        dice: Sequence[int] | None = None,
        sides: Sides = (),
        step: str | None = None,
        hold: bool = False,
    ) -> Outcome:
        return self.do("resolve", sides=sides, fields=FromFiles(fields), dice=dice, step=step, hold=hold)

    def take_back(self) -> Outcome:
        return self.do("take-back")

    def event(
        self,
        name: str,
        fields: Input = None,
        *,
        side: str | None = None,
        dice: Sequence[int] | None = None,
        hold: bool = False,
    ) -> Outcome:
        return self.do("event", side=side, name=name, fields=FromFiles(fields), dice=dice, hold=hold)

    def phrase(self, side: str, text: str) -> Outcome:
        return self.do("phrase", side=side, text=text)

    def message(self, text: str, *, side: str | None = None, to: Sides = ()) -> Outcome:
        return self.do("message", side=side, text=text, to=to)

    def release(self, to: Sides = "all") -> Outcome:
        return self.do("release", to=to)

    def override_roll(
        self, roll: str, dice: Sequence[int], *, reason: str, coming: Input = None, tell: Sides = (), sides: Sides = ()
    ) -> Outcome:
        step = None if coming is None else FromFiles(coming)
        return self.do("override-roll", sides=sides, roll=roll, dice=dice, coming=step, reason=reason, tell=tell)

    def override_state(
        self, values: Mapping[str, object], *, reason: str, tell: Sides = (), sides: Sides = ()
    ) -> Outcome:
        typed = {path: str(value) for path, value in values.items()}
        return self.do("override-state", sides=sides, values=typed, reason=reason, tell=tell)

    def override_report(self, side: str, new: str, *, old: str = "", reason: str, tell: Sides = ()) -> Outcome:
        fields = {"side": side, "old": old, "new": new, "reason": reason, "tell": tell}
        return self.seat().do(verb_from("override-report", fields))

    def amend(
        self,
        amendment: Input = None,
        *,
        options: Input = None,
        house: Input = None,
        reason: str,
        tell: Sides = (),
        sides: Sides = (),
    ) -> Outcome:
        given = {"fields": FromFiles(amendment), "options": FromFiles(options), "house": FromFiles(house)}
        return self.seat(None, sides).do(verb_from("amend", {**given, "reason": reason, "tell": tell}))

    def rewind(
        self,
        to: int | str | None = None,
        *,
        reason: str | None = None,
        fresh_dice: bool = False,
        tell: Sides = (),
        sides: Sides = (),
    ) -> Outcome:
        point = None if to is None else str(to)
        return self.do("rewind", sides=sides, to=point, fresh_dice=fresh_dice, reason=reason, tell=tell)

    def fresh_dice(self, *, reason: str | None = None, tell: Sides = (), sides: Sides = ()) -> Outcome:
        return self.do("fresh-dice", sides=sides, reason=reason, tell=tell)

    def deadline(self, when: str | None, *, each: str = "", sides: Sides = ()) -> Outcome:
        return self.do("deadline", sides=sides, when=when or "", each=each)

    def end(self, *, sides: Sides = ()) -> Outcome:
        return self.do("end", sides=sides, sure=True)

    def agree(self, sides: Sides, *, agrees: bool = True, proposal: int | None = None) -> Outcome:
        return self.do("agree", sides=sides, agrees=agrees, proposal=proposal)
