"""What a study found, as tables, charts, CSV and JSON."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby
from math import ceil, floor
from typing import Any, NamedTuple

from whitecell.draw.chart import Chart, Mark, charts_picture
from whitecell.engine.document import Grid
from whitecell.engine.odds import Value, percent
from whitecell.engine.working import Step, borrowings
from whitecell.files.writing import csv_text
from whitecell.names import capitalised, fold, listed, quoted, suggest, yes_or_no
from whitecell.refusal import Refusal
from whitecell.study.charting import chart_over
from whitecell.study.design import Cases
from whitecell.study.estimates import Estimate, estimated_chance, estimated_mean
from whitecell.study.tally import Tally

_MOST_SHOWN = 6
_MOST_BARS = 10
_SAME = "none"
_ALWAYS = "in every play"


class Finding(NamedTuple):
    """One measure in one case. `change` is from its baseline, and is taken play by play."""

    estimate: Estimate
    change: Estimate | None
    counts: Mapping[Value, int]

    @property
    def is_chance(self) -> bool:
        return _is_yes_or_no(self.counts)

    def words(self, number: float, sign: str = "") -> str:
        number = round(number, 3 if self.is_chance else 2) + 0  # so that no zero is negative
        return f"{number:{sign}.1%}" if self.is_chance else f"{number:{sign}.2f}"

    def cells(self) -> tuple[str, str, str]:
        """Its mean, its interval and its change, as a table shows them."""
        mean, interval, _ = self.estimate
        spread = " to ".join(map(self.words, interval)) if interval else "-"
        spread = _ALWAYS if interval and interval[0] == interval[1] else spread
        if not (self.change and self.change.interval):
            change = ""
        elif self.change.interval == (0, 0):
            change = _SAME
        else:
            low, high = (self.words(end, "+") for end in self.change.interval)
            change = f"{self.words(self.change.mean, '+')} ({low} to {high})"
        return self.words(mean), spread, change


@dataclass(frozen=True)
class Findings:
    """Where a call takes `show`, it names measures: "hits" for every side's, or "hits: Japan" for one's."""

    cases: Cases
    tallies: tuple[Tally, ...]
    plays: int
    seed: int
    sample: bool

    @cached_property
    def measures(self) -> dict[str, list[Finding | None]]:
        """Each measure in every case, in the game's own order."""
        order = list(self.cases.play.measures)
        names = dict.fromkeys(name for tally in self.tallies for name in tally.values)
        return {
            name: [_finding(name, tally) for tally in self.tallies]
            for name in sorted(names, key=lambda name: order.index(_stem(name)))
        }

    @property
    def heading(self) -> str:
        each = f" of each of {len(self.tallies)} cases" if len(self.tallies) > 1 else ""
        return f"{self.cases.title}: {self.plays:,} plays{each}, with seed {self.seed}"

    def shown(self, show: Sequence[str] = ()) -> list[str]:
        """With none named, the first few that are not the same in every play of every case."""
        if not show:
            changing = [name for name in self.measures if name not in self._constant] or list(self.measures)
            stems = [list(group) for _, group in groupby(changing, _stem)]
            room = [count <= _MOST_SHOWN for count in accumulate(map(len, stems))]
            return [name for group in stems[: max(sum(room), 1)] for name in group][:_MOST_SHOWN]
        names: list[str] = []
        for wanted in show:
            if not (found := [name for name in self.measures if fold(wanted) in (fold(name), fold(_stem(name)))]):
                known = [*dict.fromkeys(map(_stem, self.measures)), *self.measures]
                raise Refusal(f"{quoted(wanted)} is not a measure of this study", suggest(wanted, known))
            names += found
        return list(dict.fromkeys(names))

    def grids(self, show: Sequence[str] = ()) -> list[Grid]:
        """A table for each measure, with a row for each case. With one case, one table of them all."""
        axes, names = self.cases.axes, self.shown(show)
        if len(self.tallies) == 1:
            rows = [(_spoken(name), *_cells(self.measures[name][0])[:2]) for name in names]
            return [Grid("", (("measure", "mean", "95% interval"), *rows))]
        labels = [[axis.label(value) for axis, value in case.choice] for case in self.cases.each]
        compared = len(axes[-1].values) > 1
        header = (*(axis.title for axis in axes), "mean", "95% interval", f"change from {labels[0][-1]}")
        grids = []
        for name in names:
            table = [
                header,
                *((*label, *_cells(each)) for label, each in zip(labels, self.measures[name], strict=True)),
            ]
            grids.append(Grid(capitalised(_spoken(name)), tuple(row if compared else row[:-1] for row in table)))
        return grids

    def meanings(self, show: Sequence[str] = ()) -> list[str]:
        stems = dict.fromkeys(map(_stem, self.shown(show)))
        return [f"{capitalised(_spoken(stem))}: {self.cases.play.measures[stem]}." for stem in stems]

    def charts(self, show: Sequence[str] = ()) -> list[Chart]:
        """Each measure over the cases. With one case, how often each of its values came up."""
        charts = []
        for name in self.shown(show):
            found, title = self.measures[name], capitalised(_spoken(name))
            if len(found) == 1 and found[0]:
                charts.append(_spread(f"{title}, as a share of the plays", found[0].counts))
            else:
                marks = [each and Mark(each.estimate.mean, each.cells()[0], each.estimate.interval) for each in found]
                charts.append(chart_over(self.cases.axes, title, marks, any(each.is_chance for each in found if each)))
        return charts

    def picture(self, show: Sequence[str] = ()) -> str:
        return charts_picture(self.charts(show), [f"{self.heading}.", *self.sources])

    def left_out(self, offer: str = "The study also measures") -> list[str]:
        """Says which measures the tables leave out, unless they are asked for."""
        shown, fixed, others = self.shown(), [], []
        for stem, group in groupby(self.measures, _stem):
            names = list(group)
            values = {self._constant.get(name) for name in names}
            if len(values) == 1 and None not in values:
                if names[0] not in shown:
                    fixed.append(f"{_spoken(stem)} ({_said(self._constant[names[0]])})")
            elif any(name not in shown and name not in self._constant for name in names):
                others.append(stem)
        lines = (("The same in every play: {}.", fixed), (offer + " {}.", others))
        return [words.format(listed(names)) for words, names in lines if names]

    @property
    def sources(self) -> list[str]:
        """What the figures rest on, besides the published rules."""
        cited = sorted({each for tally in self.tallies for each in tally.cited}, key=lambda each: (len(each[0]), each))
        chancy = dict.fromkeys(turn.line.title for case in self.cases.each for turn in case.turns if turn.chances)
        guessed = listed(title.removeprefix("Move ") for title in chancy)
        lines = []
        if self.sample:
            lines.append("This sample's forces are made up, and any figures that are not printed are our stand-ins.")
        if chancy:
            lines.append(f"This rests on the chances written for {'moves' if len(chancy) > 1 else 'move'} {guessed}.")
        return [*lines, *borrowings(Step(rule, basis, "") for rule, basis in cited if rule)]

    @property
    def notes(self) -> list[str]:
        notes = [*self._skips(), *self.sources]
        same = "Every case meets the same dice. A change is taken play by play, and has its own 95% interval."
        return [same, *notes] if len(self.tallies) > 1 else notes

    def as_csv(self, show: Sequence[str] = ()) -> str:
        """A row for each measure in each case. A chance runs from 0 to 1."""
        ends = ("mean", "low", "high", "plays", "change", "change low", "change high")
        rows: list[Sequence[object]] = [(*(axis.name for axis in self.cases.axes), "measure", *ends, "note")]
        for name in self.shown(show) if show else self.measures:
            for case, found in zip(self.cases.each, self.measures[name], strict=True):
                figures = (*_mean_and_ends(found and found.estimate), found.estimate.plays if found else 0)
                values = (value for _, value in case.choice)
                rows.append((*values, name, *figures, *_mean_and_ends(found and found.change), " ".join(self.sources)))
        return csv_text(rows)

    def as_json(self) -> dict[str, Any]:
        cases = [
            {
                "vary": {axis.name: axis.typed(value) for axis, value in case.choice},
                "measures": {name: _json(found) for name, each in self.measures.items() if (found := each[index])},
                "skipped": {title: tally.skipped[title] for title in sorted(tally.skipped)},
            }
            for index, (case, tally) in enumerate(zip(self.cases.each, self.tallies, strict=True))
        ]
        about = {"title": self.cases.title, "plays": self.plays, "seed": self.seed}
        return about | {"meanings": dict(self.cases.play.measures), "cases": cases, "notes": self.notes}

    def _skips(self) -> Iterator[str]:
        for title in dict.fromkeys(turn.line.title for case in self.cases.each for turn in case.turns):
            shares = sorted(tally.skipped[title] / self.plays for tally in self.tallies)
            if shares[-1]:
                why = next(tally.reasons[title] for tally in self.tallies if title in tally.reasons)
                often = " to ".join(dict.fromkeys(map(percent, (shares[0], shares[-1]))))
                yield f"{title} was ruled out at least once in {often} of plays, as when: {why.cause}."

    @cached_property
    def _constant(self) -> dict[str, Value]:
        seen = {
            name: {value for each in found if each for value in each.counts} for name, found in self.measures.items()
        }
        return {name: values.pop() for name, values in seen.items() if len(values) == 1}


def _finding(name: str, tally: Tally) -> Finding | None:
    if not (counts := tally.values.get(name)):
        return None
    estimate = estimated_chance(counts[True], counts.total()) if _is_yes_or_no(counts) else estimated_mean(counts)
    if estimate.interval and min(counts) >= 0:  # the mean of a rare count cannot be below zero
        estimate = estimate._replace(interval=(max(estimate.interval[0], 0), estimate.interval[1]))
    change = estimated_mean(tally.changes[name]) if name in tally.changes else None
    return Finding(estimate, change, dict(sorted(counts.items())))


def _is_yes_or_no(counts: Mapping[Value, int]) -> bool:
    return all(isinstance(value, bool) for value in counts)


def _cells(found: Finding | None) -> tuple[str, str, str]:
    return found.cells() if found else ("-", "-", "")


def _mean_and_ends(estimate: Estimate | None) -> tuple[float | None, ...]:
    return (estimate.mean, *(estimate.interval or (None, None))) if estimate else (None, None, None)


def _json(found: Finding) -> dict[str, Any]:
    def plain(estimate: Estimate) -> dict[str, Any]:
        return {"mean": estimate.mean, "interval": estimate.interval and [*estimate.interval], "plays": estimate.plays}

    counts = {str(value).lower(): count for value, count in found.counts.items()}
    return plain(found.estimate) | {"change": found.change and plain(found.change), "counts": counts}


def _spread(title: str, counts: Mapping[Value, int]) -> Chart:
    """Many values are put into bands of equal width."""
    if _is_yes_or_no(counts):
        bars = {"no": counts.get(False, 0), "yes": counts.get(True, 0)}
    elif len(counts) <= _MOST_BARS:
        bars = {_said(value): count for value, count in counts.items()}
    else:
        whole, least = all(isinstance(value, int) for value in counts), floor(min(counts))
        width = ceil((floor(max(counts)) + 1 - least) / _MOST_BARS)
        bands = Counter[int]()
        for value, count in counts.items():
            bands[least + int((value - least) // width) * width] += count
        starts = range(least, max(bands) + 1, width)
        reach = width - 1 if whole else width  # bands of whole numbers do not share their ends
        bars = {f"{start} to {start + reach}": bands[start] for start in starts}
    shares = [estimated_chance(count, sum(counts.values())) for count in bars.values()]
    marks = [Mark(share.mean, percent(share.mean), share.interval) for share in shares]
    return Chart(title, "", list(bars), (), "", {"": marks}, chances=True)


def _said(value: Value) -> str:
    return yes_or_no(value) if isinstance(value, bool) else f"{value:.6g}"


def _stem(name: str) -> str:
    return name.partition(":")[0]


def _spoken(name: str) -> str:
    return _stem(name).replace("_", " ") + name[len(_stem(name)) :]
