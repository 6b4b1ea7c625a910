"""One play of a study: the game's own rules, run in memory, with no record and no reports."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from whitecell.engine.automatic import MOST_ROUNDS, Automatic, Knowledge, chance_for, events_chosen
from whitecell.engine.dice import Dice, Purpose, T, Throw
from whitecell.engine.document import Steps
from whitecell.engine.game import Game
from whitecell.engine.keyed import keyed_faces
from whitecell.engine.model import Model
from whitecell.engine.play import AnySetup, Change, Given, Moment, Request
from whitecell.engine.working import Step
from whitecell.names import match, quoted, suggest
from whitecell.refusal import Refusal
from whitecell.study.plan import Line, Turn

_CHANCE_DIE = 1_000_000


class Unplayable(Refusal):
    """A fault in the study, which no dice could mend."""


class OnePlay:
    """`made` holds the moves that were made as written at least once, and `refused` the first refusal of each.

    `players` holds who plays each automatic side. A program may fill it in, and call `event` and `step` itself.
    """

    def __init__(self, game: Game, setup: AnySetup, start: Change[Any], secret: bytes) -> None:
        self._game, self._play, self._setup, self._secret = game, game.play(), setup, secret
        self.players: dict[str, Automatic[Any]] = {}
        self.history = [Moment(start.state, start.notices)]
        self.made: set[str] = set()
        self.refused: dict[str, Refusal] = {}
        self._rolled: dict[str, Purpose] = {}
        self._fresh: dict[tuple[str, str], Line] = {}  # by side and kind of request
        self._standing: dict[tuple[str, str], Model] = {}
        self._sides = self._play.stage(start.state, setup).sides

    def run(self, turns: Sequence[Turn]) -> None:
        for line, chances in turns:
            if all(self._comes_up(key, chance) for key, chance in chances):
                try:
                    self._make(line)
                except Unplayable as fault:
                    fault.place = fault.place or line.place
                    raise
                except Refusal as refusal:
                    self.refused.setdefault(line.title, refusal)
        for line in (each for each in self._fresh.values() if not each.optional):
            self.refused.setdefault(line.title, Refusal("No step asks for these orders", "Put a step after them."))

    def working(self) -> Iterator[Step]:
        """Every step that was shown, and one for each roll."""
        for notice in (notice for moment in self.history for notice in moment.notices):
            yield notice.step
            yield from (step for aid in notice.aids if isinstance(aid, Steps) for step in aid.steps)
        for rule, basis in {(each.rule, each.basis) for each in self._rolled.values()}:
            yield Step(rule, basis, "")

    @property
    def state(self) -> Any:
        return self.history[-1].state

    def _comes_up(self, key: str, percent: float) -> bool:
        return keyed_faces(self._secret, f"study {key}", 0, (_CHANCE_DIE,))[0] <= percent * (_CHANCE_DIE // 100)

    def event(self, event: Model, side: str | None = None) -> None:
        """Enter an event, and let the automatic sides answer it."""
        self._enter(event, side)
        self._answer()

    def step(self, step: Model) -> None:
        self._answer()
        dice = _Dice(self._secret, self._rolled)
        self._keep(self._play.resolve(self.state, list(self._given()), step, self._setup, dice), dice, None)
        self._answer()

    def _make(self, line: Line) -> None:
        side = line.side and match(line.side, self._sides)
        if line.side and not side:
            raise Unplayable(f"{quoted(line.side)} is not a side in this game", suggest(line.side, self._sides))
        if side and line.orders:
            asked = (each.kind for each in self._play.stage(self.state, self._setup).requests if each.side == side)
            kind = next((kind for kind in asked if kind in line.orders), next(iter(line.orders)))
            self._fresh[side, kind] = line
            self.players.pop(side, None)
            return
        if side and line.auto:
            self.players[side] = self._game.automatic()
        elif line.fields and line.event:
            self.event(line.fields, side)
        elif line.fields:
            self.step(line.fields)
        self.made.add(line.title)

    def _enter(self, event: Model, side: str | None) -> None:
        play, setup, dice = self._play, self._setup, _Dice(self._secret, self._rolled)
        event = play.check_event(play.view(self.state, side, setup), event, setup).value
        self._keep(play.happen(self.state, event, setup, dice), dice, event)

    def _keep(self, change: Change[Any], dice: "_Dice", event: Model | None) -> None:
        self._rolled |= dice.rolled
        self.history.append(Moment(change.state, change.notices, event))

    def _answer(self) -> None:
        for _ in range(MOST_ROUNDS):
            moments = len(self.history)
            for side in (each for each in self._sides if each in self.players):
                with suppress(Refusal):  # as in a saved game, it stops at an event that is refused
                    for choice in events_chosen(self.players[side], partial(self._knowledge, side)):
                        self._enter(choice.value, side)
            if len(self.history) == moments:
                return

    def _knowledge(self, side: str) -> Knowledge[Any]:
        play, setup = self._play, self._setup

        def earlier() -> Iterator[Any]:
            return (play.view(each.state, side, setup) for each in self.history[:0:-1] if each.event is None)

        chance = chance_for(self._secret, side, play.stage(self.state, setup).known_to(side).id)
        return Knowledge(side, play.view(self.state, side, setup), setup, earlier, chance)

    def _given(self) -> Iterator[Given]:
        """Each side's new orders if it has any, and otherwise its last ones, as far as they can be carried out."""
        play, setup = self._play, self._setup
        stage = play.stage(self.state, setup)
        for request in stage.requests:
            key = (request.side, request.kind)
            if player := self.players.get(request.side):
                if choice := player.orders(known := self._knowledge(request.side), request):
                    yield Given(request, play.check_orders(known.view, request, choice.value, setup).value)
                continue
            if key not in self._fresh and key not in self._standing:
                if request.needed:
                    advice = f"Put a move such as {{side: {request.side}, orders: {{}}}} before this step."
                    raise Unplayable(f"{stage.time}: {request.side} has no orders. {request.text.rstrip('.')}", advice)
                continue
            view = play.view(self.state, request.side, setup)
            if not (key in self._fresh and (orders := self._adopted(self._fresh.pop(key), view, request))):
                orders = self._repeated(view, request)
            yield Given(request, orders)

    def _adopted(self, line: Line, view: Any, request: Request) -> Model | None:
        """New orders stand even if they cannot be carried out in full just now."""
        play, setup, key, orders = self._play, self._setup, (request.side, request.kind), line.orders[request.kind]
        try:
            self._standing[key] = play.check_orders(view, request, orders, setup).value
        except Refusal as refusal:
            self.refused.setdefault(line.title, refusal)
            with suppress(Refusal):  # repeating them needs names as the game spells them, which the start can give
                opening = play.view(self.history[0].state, request.side, setup)
                orders = play.check_orders(opening, request, orders, setup).value
            self._standing[key] = orders
            return None
        self.made.add(line.title)
        return self._standing[key]

    def _repeated(self, view: Any, request: Request) -> Model:
        orders = self._play.repeat(view, self._standing[request.side, request.kind])
        try:
            return self._play.check_orders(view, request, orders, self._setup).value
        except Refusal as refusal:
            cause = f"The standing orders of {request.side} cannot be carried out: {refusal.cause}"
            raise Unplayable(cause, refusal.advice, rule=refusal.rule) from None


class _Dice(Dice):
    """They give the faces that a saved game with this secret would, and keep no words."""

    def __init__(self, secret: bytes, before: dict[str, Purpose]) -> None:
        self._secret, self._before = secret, before
        self.rolled: dict[str, Purpose] = {}

    def roll(self, purpose: Purpose, throw: Throw[T]) -> T:
        key = purpose.key
        if key in self._before or key in self.rolled:
            raise Refusal(f"{purpose.label} has been rolled for this time before", rule=purpose.rule)
        self.rolled[key] = purpose
        return throw.means(*keyed_faces(self._secret, key, 0, throw.sides))

    def read(self, purpose: Purpose, most: int) -> int:
        advice = "Type the table into a house file, and leave the book out."
        raise Unplayable(f"A study cannot read your book for {purpose.label}", advice, rule=purpose.rule)
