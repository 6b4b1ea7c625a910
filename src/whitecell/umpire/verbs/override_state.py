"""The umpire's last word on the state."""

from pydantic import Field

from whitecell.files.validation import plain
from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.umpire.log.act import Decision
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.play.state_paths import patched, path_in_words
from whitecell.umpire.transaction import Transaction
from whitecell.umpire.verbs.decision import Reasoned, changing_play, decide


class OverrideState(Reasoned):
    """Change something that is wrong, such as a unit's rating."""

    word = "override-state"
    button = "Correct a fact"
    path: str = Field("", description="what to change, written as NAME.FIELD")
    value: str = Field("", description="the new value; none empties the field")
    values: dict[str, str] = Field(default_factory=dict, description="more changes to make with it, by path")

    def carry_out(self, transaction: Transaction) -> None:
        values = self.values | ({self.path: self.value} if self.path else {})
        if not all(map(str.strip, values.values())):
            raise Refusal("The new value is missing", "To empty a field, write none.", at=("value",))
        decide(transaction, Patch(values={plain(path): plain(value) for path, value in sorted(values.items())}), self)


class Patch(Decision):
    kind = "override state"
    moves_play = True
    values: dict[str, str]

    def describe(self, game: OpenGame) -> str:
        if not self.values:
            raise Refusal("This override sets nothing", "Give a path and a value.")
        return "set " + listed(f"{path_in_words(path)} to {value}" for path, value in self.values.items())

    def apply(self, game: OpenGame) -> None:
        with changing_play(game):
            state = patched(game.state, self.values, hints=game.unlocked)
            game.play.check_state(state, game.setup)
            change = game.play.amend(state, game.play.amendment(), game.setup)
            if game.play.stage(change.state, game.setup).sides != game.stage.sides:
                raise Refusal("An override cannot change the sides", "Their reports, links and dice go by their names.")
            self.announce(game, f"Override: {self.describe(game)}")
            game.adopt(change)
