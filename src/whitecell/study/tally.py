"""Playing some of a study's plays, and counting what comes of them.

Counts add up to the same however the plays are shared out, so the number of workers cannot change a result.
"""

from collections import Counter
from dataclasses import dataclass, field

from whitecell.engine import keyed
from whitecell.engine.odds import Value
from whitecell.engine.working import Basis
from whitecell.refusal import Refusal
from whitecell.study.design import Cases, Design, cases_of
from whitecell.study.one_play import OnePlay
from whitecell.umpire.registry import game_named

MOST_PLAYS = 1_000_000
Counts = dict[str, Counter[Value]]  # for each measure, how many plays gave each value


@dataclass
class Tally:
    """Of one case. `changes` are against its baseline, play by play. `skipped` counts plays, by a move's title."""

    values: Counts = field(default_factory=dict)
    changes: Counts = field(default_factory=dict)
    made: set[str] = field(default_factory=set)
    skipped: Counter[str] = field(default_factory=Counter)
    reasons: dict[str, Refusal] = field(default_factory=dict)
    cited: set[tuple[str, Basis]] = field(default_factory=set)

    def add(self, later: "Tally") -> None:
        for ours, theirs in ((self.values, later.values), (self.changes, later.changes)):
            for name, counts in theirs.items():
                ours.setdefault(name, Counter()).update(counts)
        self.made |= later.made
        self.skipped.update(later.skipped)
        self.reasons = later.reasons | self.reasons
        self.cited |= later.cited


def baseline_of(index: int, cases: Cases) -> int:
    """The case that differs from this one only in having the first value of the last thing varied."""
    return index - index % len(cases.axes[-1].values) if cases.axes else index


def dice_seed(seed: int, play: int) -> int:
    """A saved game that is started with this seed rolls the same dice."""
    return seed * MOST_PLAYS + play


def tally_plays(design: Design, seed: int, plays: range) -> list[Tally]:
    """Every case meets the same dice in one play. A roll's key is what it is for, so they stay in step."""
    cases = cases_of(design)
    tallies = [Tally() for _ in cases.each]
    for number in plays:
        secret, outcomes = keyed.secret(keyed.new_seed(dice_seed(seed, number)), {}), []
        for index, (case, tally) in enumerate(zip(cases.each, tallies, strict=True)):
            played = OnePlay(game_named(design.game), case.setup, case.start, secret)
            try:
                played.run(case.turns)
            except Refusal as refusal:
                refusal.cause = f"{case.within}{refusal.cause}"
                raise
            values, working = cases.play.measure(played.history, case.setup)
            outcomes.append(values)
            base = outcomes[baseline_of(index, cases)] if baseline_of(index, cases) != index else {}
            counts = {name: Counter([value]) for name, value in values.items()}
            changes: Counts = {name: Counter([value - base[name]]) for name, value in values.items() if name in base}
            cited = {(step.rule, step.basis) for steps in (played.working(), working) for step in steps}
            reasons = {title: refusal.with_traceback(None) for title, refusal in played.refused.items()}
            tally.add(Tally(counts, changes, played.made, Counter(list(reasons)), reasons, cited))
    return tallies
