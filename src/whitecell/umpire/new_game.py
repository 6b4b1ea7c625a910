"""Starting a game."""

from dataclasses import replace
from itertools import combinations

from whitecell.engine import keyed
from whitecell.engine.game import Game
from whitecell.engine.play import Scenario
from whitecell.engine.working import EVERYONE
from whitecell.files.reading import Input, is_roster, read
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.names import find, listed, match, one_slip_apart, quoted
from whitecell.refusal import Refusal, Remedy, Undecided
from whitecell.umpire.house_rules import differences, overlaid, read_house, shipped_setup, tables_beside
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import Act
from whitecell.umpire.log.stored import Charter, Json
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.registry import game_named, game_names

ANY_SIDE = "?"  # for someone who plays alone, and is to be asked which side


class New(Act):
    kind = "new"
    charter: Charter
    options: Json
    tables: Json
    scenario: Json
    automatic: tuple[str, ...] = ()

    def apply(self, game: OpenGame) -> None:
        charter = self.charter
        game.ledger.put(stored.CHARTER, charter)
        if game.play.needs_referee and not (charter.referee or charter.solo):
            raise Refusal(f"{game.supplement.title} needs a referee", "Start the game with a referee.", at=("referee",))
        if charter.hold_reports and not charter.referee:
            raise Refusal(
                "Only a referee can hold reports",
                "Start the game with a referee, or without holding reports.",
                at=("hold_reports",),
            )
        if charter.real_dice and not charter.referee and not game.play.open_dice:
            advice = "Start the game with a referee, or let Whitecell roll."
            raise Refusal("This game has secret rolls, so real dice need a referee", advice, at=("real_dice",))
        game.ledger.put(stored.SETUP, self.options, "options")
        game.ledger.put(stored.SETUP, self.tables, "tables")
        change = game.play.begin(game.play.scenario.model_validate(self.scenario), game.setup)
        defaults = game.supplement.options().model_dump(mode="json")
        dice = "Real dice are typed in." if charter.real_dice else "Whitecell rolls the dice."
        game.tell(f"A new game of {game.supplement.title}{_how_run(charter)}. {dice}", EVERYONE)
        if chosen := listed(f"{name} {value}".replace("_", " ") for name, value in differences(defaults, self.options)):
            game.tell(f"Options: {chosen}.", EVERYONE)
        if charter.practice_seed:
            game.tell("Its seed was typed in, so its dice can be foreseen: this is for practice only.", EVERYONE)
        self._seat_players(game, game.play.stage(change.state, game.setup).sides)
        game.adopt(change)
        warn_of_like_sides(game)

    def _seat_players(self, game: OpenGame, sides: tuple[str, ...]) -> None:
        automatic = [find(name, sides, "a side in this game", at=("automatic",)) for name in self.automatic]
        if self.charter.solo:
            solo = _solo_side(self.charter.solo, sides)
            if solo in automatic:
                raise Refusal(f"{solo} is both your side and an automatic one", "Choose one.", at=("automatic",))
            game.charter = replace(self.charter, solo=solo)
            game.ledger.put(stored.CHARTER, game.charter)
            automatic = [side for side in sides if side != solo]
        if automatic:
            game.supplement.automatic()  # which refuses a game that has no automatic player
            game.announce(f"Whitecell plays {listed(automatic)}.")
        for side in automatic:
            game.ledger.put(stored.AUTOMATIC, True, side)


def _how_run(charter: Charter) -> str:
    if charter.referee:
        return ""
    return ", played alone" if charter.solo else " with no referee"


def _solo_side(name: str, sides: tuple[str, ...]) -> str:
    if side := match(name, sides):
        return side
    remedies = [Remedy(f"Play {side}", fields={"solo": side}) for side in sides]
    if name == ANY_SIDE:
        raise Undecided("Choose the side that you will play", remedies=remedies)
    raise Refusal(f"{quoted(name)} is not a side in this game", remedies=remedies)


def warn_of_like_sides(game: OpenGame, known: tuple[str, ...] = ()) -> None:
    """A slip in a side's name makes a new side. It may be meant, as with Iran and Iraq, so it is not refused."""
    for first, second in combinations(game.stage.sides, 2):
        if not {first, second} <= set(known) and one_slip_apart(first, second):
            game.announce(
                f"Warning: {first} and {second} are two sides, though their names differ by only one letter. "
                "If that is a slip, correct it before you play on."
            )


def new_game(scenario: Input, settings: Source, house: Input, seed: int | None) -> tuple[New, Source]:
    """`settings` are fields that take the place of the scenario's own, and options to lay over its."""
    parts = [
        each if is_roster(each) else read(each) for each in (scenario if isinstance(scenario, list) else [scenario])
    ]
    game = game_of(read([*(each for each in parts if not is_roster(each)), settings.without("options")]))
    model = game.play().scenario
    given = read([*parts], model)
    fields, source = fit(model, given.under(settings.without("options")))
    setup = overlaid(game, shipped_setup(game), tables_beside(game, given), read_house(game, house), given, settings)
    charter = Charter(
        game.name,
        fields.title,
        fields.referee and not fields.solo,
        fields.real_dice,
        fields.hold_reports,
        keyed.new_seed(seed),
        seed is not None,
        fields.solo or "",
    )
    act = New(
        charter=charter,
        options=setup.options.model_dump(mode="json"),
        tables=setup.tables.model_dump(mode="json"),
        scenario=fields.model_dump(mode="json", exclude_unset=True, exclude=set(Scenario.model_fields)),
        automatic=fields.automatic,
    )
    return act, source


def game_of(scenario: Source) -> Game:
    named = scenario.part("game")
    if not named.data:
        advice, remedy = f'Add a line such as "game: {game_names()[0]}".', Remedy("Or name it", fields={"game": None})
        raise Refusal("The scenario does not say which game it is", advice, place=scenario.place(()), remedies=[remedy])
    try:
        return game_named(str(named.data))
    except Refusal as refusal:
        refusal.place = named.place(())
        raise
