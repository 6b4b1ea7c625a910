"""A game as one side knows it. All that a side reads, and every check on what it sends, starts here.

While the referee's dice are awaited, or a report is held, the game runs ahead of what a side has been told. If its
page or a refusal changed then, the side would learn that something is afoot.
"""

from contextlib import suppress
from itertools import takewhile

from whitecell.refusal import Refusal
from whitecell.umpire.log import stored
from whitecell.umpire.log.act import act_from
from whitecell.umpire.log.entry import line_of_play
from whitecell.umpire.log.stored import Json
from whitecell.umpire.open_game import OpenGame
from whitecell.umpire.reports import issuing


def must_wait(game: OpenGame, side: str) -> bool:
    """Whether what the side sends cannot be carried out yet, for a reason that it must not learn."""
    return game.charter.referee and (game.holds_report_for(side) or game.half_done is not None)


def has_begun_for(game: OpenGame, side: str) -> bool:
    """Whether the side has had its first report of play."""
    if not game.holds_report_for(side):
        return True
    number = issuing.last_entry_known(game, side)
    return number > 0 and side in game_after(game, number).stage.sides


def game_after(game: OpenGame, number: int) -> OpenGame:
    """Play as it stood after an entry. Nothing that is done to it is saved."""
    then = OpenGame(game.store, at=game.at)
    then.go_back(number, stored.DEADLINE)
    return then


def known_to(game: OpenGame, side: str, *, with_events: bool = False) -> OpenGame:
    """A copy, which is never saved, with the side's waiting orders in it.

    Events whose results it awaits are left out of what it reads. To check a further request they are put in, if they
    need no dice.
    """
    if not must_wait(game, side):
        return game
    if not has_begun_for(game, side):
        raise Refusal(f"{side} has not had its first report yet", "Play begins when the umpire sends that report.")
    known = _before_held_reports(game, side) if game.holds_report_for(side) else OpenGame(game.store, at=game.at)
    known.by = (side,)
    sent = [each.act for each in game.ledger.all(stored.WAITING).values() if each.side == side]
    if with_events:
        sent = [_without_dice(act) for act in (*_events_in_held_reports(game, side), *sent)]
    for act in sent:
        known.ledger.remove(stored.HALF_DONE)
        if with_events or "run" not in act:
            with suppress(Refusal):
                act_from(act).apply(known)
    known.ledger.remove(stored.HALF_DONE)
    return known


def _events_in_held_reports(game: OpenGame, side: str) -> list[Json]:
    """The side's own, which it knows that it has sent."""
    number = issuing.last_entry_known(game, side)
    later = takewhile(lambda entry: entry.number > number, line_of_play(game.store))
    return [entry.act for entry in later if entry.by == (side,) and "run" in entry.act][::-1]


def _without_dice(act: Json) -> Json:
    """An event that needs a die then stops before it has done anything."""
    return act | {"run": act["run"] | {"real_dice": True, "typed": []}} if "run" in act else act


def _before_held_reports(game: OpenGame, side: str) -> OpenGame:
    """Within the step that the side knows of, other sides' ready marks and the deadline go on changing as ever."""
    known = game_after(game, issuing.last_entry_known(game, side))
    if known.stage.id == game.stage.id:
        for key, sent in game.ledger.all(stored.ORDERS).items():
            if sent.request.side != side:
                known.ledger.put(stored.ORDERS, sent, key)
        known.ledger.remove(stored.DEADLINE)
        if deadline := game.ledger.get(stored.DEADLINE):
            known.ledger.put(stored.DEADLINE, deadline)
    return known
