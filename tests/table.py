"""Short ways to play SF3D in a test, and to read what players see."""

from whitecell import report_text
from whitecell.engine.document import Grid

EXAMPLE = {"SDR": ["Konrad, ecm 2"], "Mercs": ["Janus, ecm 3, jamming 3"]}


def declare(game, **orders):
    """Both sides declare, by default as in the supplement's example, and the contests are settled."""
    for side in game.status().sides:
        outcome = game.orders({"units": (orders or EXAMPLE).get(side, [])}, side=side)
    return game.resolve() if outcome.status.referee else outcome


def summary(game, arena="Surface"):
    """The turn summary's rows, by their names without the rule."""
    (grid,) = (block for block in game.status().board if isinstance(block, Grid) and block.rows[0][0] == arena)
    return {name.partition(" (")[0]: tuple(cells) for name, *cells in grid.rows[1:]}


def said(outcome):
    return " ".join(line.step.text for line in outcome.lines)


def latest(game, side):
    return " ".join(report_text(game.report(side)).split())


def faces(outcome):
    return [int(line.step.text.split(": ")[1].split()[0]) for line in outcome.lines if line.origin]
