"""What Whitecell supposes of the enemy, from the scores and the shock that both sides have seen."""

from collections.abc import Sequence
from itertools import islice
from math import prod
from typing import NamedTuple

from whitecell.engine.automatic import Knowledge
from whitecell.games.sf3d.advice.turn import Turn
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.state import Phase
from whitecell.games.sf3d.play.view import DESTROYED, Public, View
from whitecell.games.sf3d.rules.contest import Arena, Emitter
from whitecell.games.sf3d.rules.control import jamming_played
from whitecell.games.sf3d.rules.power import pool_of

# The weight of each past turn, the latest first. Losses soon make an older score out of date.
TURN_WEIGHTS = (4, 2, 1)
# Until shock shows otherwise, the enemy is as likely to have none as to have a platoon of this many automated units.
AUTOMATED_PLATOON = 4
MOST_SPLITS = 6  # of the enemy's power units that are weighed, which is all of them for any printed unit


class Score(NamedTuple):
    ecm: int = 0
    jamming: int = 0


class Enemy(NamedTuple):
    """In one arena. `shown` are its latest scores, `habits` their chances, and `able` all that it seems able to do."""

    shown: list[Score]
    habits: list[tuple[Score, float]]
    able: list[Score]
    automated: int


def recent_turns(known: Knowledge[View]) -> list[Public]:
    """The latest turns as they stood once both sides had declared, the latest first."""
    declared = (view.public for view in known.earlier() if view.public.phase is Phase.ACTION)
    return list(islice(declared, len(TURN_WEIGHTS)))


def scores_shown(arena: Arena, side: str, turns: Sequence[Public]) -> list[Score]:
    """Those of the enemy of this side."""
    scores = []
    for turn in turns:
        enemy = next(each for each in turn.sides if each != side)
        fought = next((each.contests for each in turn.standings if each.arena is arena), ())
        scores.append(Score(*(contest.scores[enemy] for contest in fought)))
    return scores


def enemy_in(arena: Arena, known: Knowledge[View], turns: Sequence[Public]) -> Enemy:
    shown = scores_shown(arena, known.side, turns)
    able = _able(shown or [_strongest_printed(known.setup)], known.setup)
    weighed = list(zip(shown, TURN_WEIGHTS, strict=False)) or [(score, 1) for score in able]
    habits = [(score, weight / sum(each for _, each in weighed)) for score, weight in weighed]
    return Enemy(shown, habits, able, _automated(arena, known, turns))


def _strongest_printed(rules: Rules) -> Score:
    rated = max((Emitter("", each.ecm, each.jamming) for each in rules.tables.units.values()), default=None, key=_power)
    if rated is None:
        return Score()
    pool = pool_of(rated, rules)
    ecm, jamming = (rated.ecm, rated.jamming) if pool is None else (pool - pool // 2, pool // 2)
    return Score(ecm, jamming_played(jamming, rules.options))


def _power(emitting: Emitter | Score) -> int:
    return emitting.ecm + emitting.jamming


def _able(shown: Sequence[Score], rules: Rules) -> list[Score]:
    ecm, jamming = max(each.ecm for each in shown), max(each.jamming for each in shown)
    strongest = [Score(ecm, jamming)]
    if rules.options.power_units and ecm and jamming:
        pool = max(map(_power, shown))
        shares = sorted({pool * part // MOST_SPLITS for part in range(MOST_SPLITS + 1)})
        strongest = [Score(share, pool - share) for share in shares]
    return list(dict.fromkeys([Score(), Score(ecm, 0), Score(0, jamming), *shown, *strongest]))


def _automated(arena: Arena, known: Knowledge[View], turns: Sequence[Public]) -> int:
    """Those seen to be shocked or, with none, the number to expect after all the jamming that has shocked none."""
    conditions = [each for turn in (known.view.public, *turns) for each in turn.conditions if each.side != known.side]
    if seen := {each.name for each in conditions if each.text != DESTROYED}:
        return len(seen - {each.name for each in conditions if each.text == DESTROYED})
    fought = [each.contests for turn in turns for each in turn.standings if each.arena is arena]
    shocked = Turn((), (), None, known.setup).shocked
    all_steady = prod((1 - shocked(each.jamming.held_by(known.side))) ** AUTOMATED_PLATOON for each in fought)
    return round(AUTOMATED_PLATOON * all_steady / (1 + all_steady))
