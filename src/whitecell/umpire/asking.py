"""One ruling, with nothing set up."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from whitecell.engine import keyed
from whitecell.engine.document import Block
from whitecell.engine.game import Game, Question, Ruling
from whitecell.engine.odds import BUDGET, SAMPLES, Method, Odds, Spread, Value, as_measures, interval, odds_of
from whitecell.engine.played_dice import Keys, PlayedDice, Rolled
from whitecell.engine.working import Step
from whitecell.files.reading import Input, read
from whitecell.files.validation import fit
from whitecell.names import find, listed
from whitecell.refusal import Refusal
from whitecell.umpire.house_rules import set_up
from whitecell.umpire.registry import game_named


class Answer(NamedTuple):
    """Without dice, `result` holds what is certain. With dice it holds the outcome too.

    `odds` are always those from before the roll.
    """

    headline: str
    result: Mapping[str, Any]
    odds: Mapping[str, Spread]
    method: Method
    working: tuple[Step, ...]
    rolls: tuple[Rolled, ...]
    aids: tuple[Block, ...]
    minor: frozenset[str] = frozenset()  # the measures that get no histogram
    picture: Callable[[], str] | None = None
    files: Mapping[str, Callable[[], bytes]] = {}

    @property
    def picture_endings(self) -> tuple[str, ...]:
        return (".svg", ".png", *self.files) if self.picture else ()

    def picture_file(self, ending: str) -> bytes:
        """The picture as a file that has one of the `picture_endings`."""
        from whitecell.draw.png import png_of

        if not self.picture:
            raise Refusal("There is no picture of this")
        if ending not in self.picture_endings:
            advice = f"Give a name that ends in {listed(self.picture_endings, 'or')}."
            raise Refusal("The picture cannot be written as that kind of file", advice)
        if ending in self.files:
            return self.files[ending]()
        return png_of(self.picture()) if ending == ".png" else self.picture().encode()

    def as_json(self) -> dict[str, Any]:
        answer: dict[str, Any] = {
            "headline": self.headline,
            "result": self.result,
            "odds": {name: {_key(value): str(p) for value, p in odds.items()} for name, odds in self.odds.items()},
            "method": self.method,
            "working": self.working,
            "aids": self.aids,
            "rolls": [{"label": roll.label, "sides": roll.sides, "faces": roll.faces} for roll in self.rolls],
        }
        if self.method is Method.SAMPLED:
            answer["samples"] = SAMPLES
            answer["intervals"] = {
                name: {_key(value): interval(p) for value, p in odds.items()} for name, odds in self.odds.items()
            }
        return dict(to_jsonable_python(answer))


def _key(value: Value) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def question_named(game: Game, name: str) -> Question:
    questions = {question.name: question for question in game.questions}
    return questions[find(name, questions, f"a question of {game.name}")]


def ask(
    game: str,
    question: str,
    input: Input = None,
    *,
    options: Input = None,
    house: Input = None,
    roll: bool = False,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
) -> Answer:
    """Answer a question from a mapping of fields, or from the path of a file of them.

    Nothing is rolled unless `roll`, `seed` or `dice` is given. If `dice` run out, `OutOfDice` says what is wanted next.
    Beside `roll` or `seed`, `dice` are only the results that are read from a book.
    """
    return answer_with(ruling_on(game, question, input, options=options, house=house), roll=roll, seed=seed, dice=dice)


def ruling_on(game: str, question: str, input: Input, *, options: Input = None, house: Input = None) -> Ruling:
    known = game_named(game)
    asked = question_named(known, question)
    given = read(input, asked.model)
    setup = set_up(known, house, options, given)
    fields, source = fit(asked.model, given)
    with source.blamed():
        return asked.rule(fields, setup)


def answer_with(ruling: Ruling, *, roll: bool, seed: int | None, dice: Sequence[int] | None) -> Answer:
    if roll or seed is not None:
        return answer_after(ruling, PlayedDice(keys=Keys(keyed.secret(keyed.new_seed(seed), {})), typed=dice or ()))
    return answer_to(ruling) if dice is None else answer_after(ruling, PlayedDice(typed=dice))


def answer_to(ruling: Ruling, *, brief: bool = False) -> Answer:
    """The ruling with its odds, and nothing rolled. A `brief` one goes without odds that would take long."""
    chance, headline, odds, aids = ruling.chance, ruling.headline, Odds(Method.EXACT, {}), ruling.aids
    if chance:
        budget = BUDGET // 10 if brief else BUDGET
        odds = odds_of(chance.roll, chance.measures, budget, sample=not brief, sampler=chance.sampler)
        if odds.measures:
            headline, aids = f"{headline}: {chance.says_odds(odds)}", (*aids, *chance.odds_aids(odds))
    minor = frozenset(each.name for each in as_measures(chance.measures if chance else ()) if each.minor)
    result, picture = to_jsonable_python(ruling.result), ruling.picture and partial(ruling.picture, None)
    return Answer(headline, result, odds.measures, odds.method, ruling.working, (), aids, minor, picture, ruling.files)


def answer_after(ruling: Ruling, dice: PlayedDice) -> Answer:
    """The ruling, and what comes of it with these dice."""
    if (chance := ruling.chance) is None:
        return answer_to(ruling)._replace(rolls=dice.finish())
    outcome = chance.roll(dice)
    rolls, answer = dice.finish(), answer_to(ruling, brief=True)
    measured = {each.name: each.of(outcome) for each in as_measures(chance.measures)}
    return answer._replace(
        headline=f"{chance.says_outcome(outcome)} ({answer.headline})",
        result={**answer.result, **to_jsonable_python(outcome), **measured},
        working=(*answer.working, *(roll.step for roll in rolls)),
        rolls=rolls,
        aids=(*ruling.aids, *chance.aids(outcome)),
        picture=ruling.picture and partial(ruling.picture, outcome),
    )
