"""Random legal play of any registered game."""

from dataclasses import dataclass
from random import Random

from whitecell import Refusal, SavedGame
from whitecell.record import game_file
from whitecell.umpire.log.ledger import REWOUND
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.registry import game_named


@dataclass
class Call:
    """One call on a saved game, which can be made on any copy or twin of it."""

    method: str
    args: tuple
    named: dict

    def on(self, game):
        try:
            return getattr(game, self.method)(*self.args, **self.named)
        except Refusal as refusal:
            if self.method != "event":
                raise
            return str(refusal)


def is_shipped(game):
    return game.play_at.startswith("whitecell.")


def start(name, path, seed, **settings):
    scenario = game_named(name).trials().scenario(Random(seed))
    return SavedGame.new(path, scenario | settings, seed=seed)


def calls(game, seed, steps=8):
    """Each call must be made before the next is drawn."""
    random, status = Random(seed), game.status()
    trials = game_named(status.game).trials()
    for _ in range(steps):
        for side in random.choices([*status.sides, *[None] * status.referee], k=random.randint(0, 3)):
            if event := trials.event(peek(game, lambda sitting, side=side: sitting.view(side)), random):
                yield Call("event", event, {"side": side})
        stage = peek(game, lambda sitting: sitting.stage)
        for request in random.sample(stage.requests, len(stage.requests)):
            view, setup = peek(game, lambda sitting, side=request.side: (sitting.view(side), sitting.setup))
            orders = trials.orders(view, request, setup, random)
            yield Call("orders", (orders,), {"side": request.side, "request": request.id})
        if game.status().step == stage.id:
            yield Call("resolve", (trials.step(random),), {} if status.referee else {"sides": "all"})


def send_empty_orders(game, side, request, seed):
    """Another package's game may refuse empty orders, and is then sent random ones."""
    try:
        game.orders({}, side=side, request=request)
    except Refusal:
        rules = game_named(game.status().game)
        if is_shipped(rules):
            raise
        view, setup, stage = peek(game, lambda now: (now.view(side), now.setup, now.stage))
        asked = next(each for each in stage.requests if (each.side, each.id) == (side, request))
        game.orders(rules.trials().orders(view, asked, setup, Random(seed)), side=side, request=request)


def peek(game, look):
    with game_file.opened(game.path) as store:
        return look(OpenGame(store))


def play_cells(game):
    """All that a rewind puts back."""
    cells = peek(game, lambda sitting: sitting.store.cells())
    return {cell: value for cell, value in cells.items() if cell[0].startswith(REWOUND)}


def entries(game):
    return peek(game, lambda sitting: sitting.store.head().entries)
