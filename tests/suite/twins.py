"""Two games that differ only in what one side has not learned."""

from dataclasses import replace
from random import Random

from pydantic_core import to_json

from tests.suite.random_play import calls, is_shipped, send_empty_orders
from whitecell import SavedGame
from whitecell.cli.progress import outcome_text

WORD = "Zanzibar"


def shown(outcome):
    return (
        outcome
        if isinstance(outcome, str)
        else (outcome_text(outcome), to_json(replace(outcome, read_back="", replaced=False)))
    )


def hides_from(game, side, seed):
    """Whether the scenario holds a secret from this side. In another package's game, one side may know it all."""
    trials = game.trials()
    if is_shipped(game) or not trials.twin_scenario:
        return bool(trials.twin_scenario)
    scenario = trials.scenario(Random(seed))
    return trials.twin_scenario(scenario, side, WORD) != scenario


def twins(game, folder, seed, referee, steps=8, prefix=""):
    """Play both games, and give them with the side that is in the dark whenever it might look."""
    trials = game.trials()
    assert set(trials.looks) == {look.name for look in game.play().looks}
    scenario = trials.scenario(Random(seed)) | {"referee": referee}
    first = SavedGame.new(folder / f"{prefix}a.whitecell", scenario, seed=seed)
    sides = sorted(first.status().sides, key=lambda each: not hides_from(game, each, seed))  # those in the dark first
    side = sides[seed % len(sides)]
    hidden = trials.twin_scenario(scenario, side, WORD) if trials.twin_scenario else scenario
    twin = SavedGame.new(folder / f"{prefix}b.whitecell", hidden, seed=seed)
    for call in calls(first, seed, steps):
        sender, other = call.named.get("side"), call
        if call.method == "orders" and sender != side:
            other = replace(call, args=(trials.twin_orders(call.args[0], WORD),)) if trials.twin_orders else call
            if referee or len(twin.status().awaited) > 1:
                # For a while the twin holds other orders, which are then revised.
                call.on(first)
                if trials.twin_orders:
                    call.on(twin)
                else:
                    send_empty_orders(twin, sender, call.named["request"], seed)
                yield first, twin, side
            if referee:
                twin.message(WORD, side=sender)
                twin.message(WORD, to=sender)
        outcomes = call.on(first), other.on(twin)
        if sender == side or not (referee or isinstance(outcomes[0], str)):
            assert shown(outcomes[0]) == shown(outcomes[1])
        yield first, twin, side
    if referee:
        twin.override_report(next(each for each in first.status().sides if each != side), WORD, reason=WORD)
    for each in (first, twin):
        each.rewind(first.report(side, 1).time, reason="a slip", tell="all", sides=() if referee else "all")
    yield first, twin, side
