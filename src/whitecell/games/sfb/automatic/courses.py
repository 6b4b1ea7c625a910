"""Where two enemies may go in the coming turn. Movement is on the table, so these are only guesses."""

from collections.abc import Sequence

from whitecell.games.sfb.automatic.past_turns import PastTurn
from whitecell.games.sfb.play.plot import Plot
from whitecell.games.sfb.play.state import Unit
from whitecell.games.sfb.rules.hexes import Hex, hex_at, line_of_fire, range_between

SHARES = (0, 1 / 3, 2 / 3)  # of a turn's movement, at which a volley is tried
CLOSEST = 4  # the range at which a unit stops closing
MOST_CLOUD_HEXES = 30  # of those that are listed singly, that are tried as a refuge, to keep the choice quick

Course = list[tuple[Unit, Unit]]  # the two units at moments across the turn, starting as they now stand


def likely_courses(own: Unit, enemy: Unit, plot: Plot, past: Sequence[PastTurn]) -> list[Course]:
    """They go straight for each other, or do as they did in a past turn. With no such turn, one runs for a cloud."""
    closing = [_closing(own, enemy, share) for share in SHARES]
    return [closing, *(_courses_seen(own, enemy, past) or _chases(own, enemy, plot))]


def _chases(own: Unit, enemy: Unit, plot: Plot) -> list[Course]:
    """The one that is nearer to a cloud runs into it, and the other gives chase."""
    courses = []
    if hearts := _hearts_of_clouds(plot):
        ours, theirs = (min((range_between(hex_at(unit.hex), each), each) for each in hearts) for unit in (own, enemy))
        if ours[0] <= theirs[0]:
            courses.append([_chase(own, enemy, ours[1], share) for share in SHARES])
        if theirs[0] <= ours[0]:
            courses.append([_chase(enemy, own, theirs[1], share)[::-1] for share in SHARES])
    return courses


def _courses_seen(own: Unit, enemy: Unit, past: Sequence[PastTurn]) -> list[Course]:
    """Each past turn again, with its ranges, speeds, cloud and cloaks."""
    turns = ([units for units in turn if own.name in units and enemy.name in units] for turn in past)
    return [[(own, enemy), *((units[own.name], units[enemy.name]) for units in turn)] for turn in turns if turn]


def _hearts_of_clouds(plot: Plot) -> list[Hex]:
    shapes = plot.sky.shapes
    middles = (Hex((first.column + last.column) // 2, (first.row + last.row) // 2) for first, last in shapes.boxes)
    hexes = sorted(shapes.hexes)[:: 1 + len(shapes.hexes) // MOST_CLOUD_HEXES]
    return [*(disc.centre for disc in shapes.discs), *middles, *hexes]


def _closing(own: Unit, enemy: Unit, share: float) -> tuple[Unit, Unit]:
    gap = range_between(hex_at(own.hex), hex_at(enemy.hex)) - CLOSEST
    share = min(share, gap / max(own.speed + enemy.speed, 1))
    return _moved(own, hex_at(enemy.hex), own.speed * share), _moved(enemy, hex_at(own.hex), enemy.speed * share)


def _chase(runner: Unit, chaser: Unit, heart: Hex, share: float) -> tuple[Unit, Unit]:
    runner = _moved(runner, heart, runner.speed * share)
    gap = range_between(hex_at(runner.hex), hex_at(chaser.hex)) - CLOSEST
    return runner, _moved(chaser, hex_at(runner.hex), min(chaser.speed * share, gap))


def _moved(unit: Unit, goal: Hex, hexes: float) -> Unit:
    """A line along the map's rim also touches hexes that are off it."""
    if hexes < 1:
        return unit
    start = hex_at(unit.hex)
    line = (place for crossing in line_of_fire(start, goal) for place in crossing if min(place) >= 1)
    return unit.but(hex=str(next((place for place in line if range_between(start, place) >= int(hexes)), goal)))
