"""What `--vary` and `whitecell study` share: their flags, their progress, and the forms of their output."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from whitecell.cli.terminal import named_as, show, show_json, write_text
from whitecell.names import listed
from whitecell.refusal import Refusal
from whitecell.render.charts import chart_text
from whitecell.render.text import block_text, joined, wide_grid_text, wrapped
from whitecell.study.comparison import Comparison
from whitecell.study.sweep import Progress

_MOST_OFFERED = 5


class Results(Protocol):
    def picture(self, show: Sequence[str]) -> str: ...

    def as_csv(self, show: Sequence[str]) -> str: ...

    def as_json(self) -> object: ...


class Output(NamedTuple):
    figures: list[str]
    as_csv: bool
    as_json: bool
    picture: Path | None

    @classmethod
    def checked(cls, figures: Sequence[str] | None, as_csv: bool, as_json: bool, picture: Path | None) -> "Output":
        """A slip is refused before the work is done, and not after."""
        if as_csv and as_json:
            raise Refusal("--csv and --json are two forms of output", "Use one.")
        if picture and not named_as(picture, ".svg").parent.is_dir():
            raise Refusal("There is no such folder", "Check the name.", place=str(picture.parent))
        names = [name.strip() for each in figures or () for name in each.split(",") if name.strip()]
        return cls(names, as_csv, as_json, picture)

    def give(self, results: Results, text: Callable[[], str]) -> None:
        """The output is made before the picture is written, so that a refusal leaves no file behind."""
        data, words = None, ""
        if self.as_json:
            data = results.as_json()
        elif self.as_csv:
            words = results.as_csv(self.figures).removesuffix("\n")
        else:
            words = text()
        if self.picture:
            write_text(self.picture, results.picture(self.figures))
        if self.as_json:
            show_json(data)
        else:
            show(joined(words, f"The chart is in {self.picture}" if self.picture and not self.as_csv else ""))


def varied(texts: Sequence[str]) -> dict[str, str | None]:
    found: dict[str, str | None] = {}
    for text in texts:
        name, _, values = map(str.strip, text.partition("="))
        if not name or name in found:
            cause = f"--vary {name} is given twice" if name else "--vary needs a name"
            raise Refusal(cause, "Write it once, as in --vary NAME=0..5.")
        found[name] = values or None
    return found


@contextmanager
def progress_bar(doing: str) -> Iterator[Progress | None]:
    """It is drawn on standard error if that is a terminal, and wiped at the end."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (doing, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, whole: bar.update(task, completed=done, total=whole)


def show_comparison(comparison: Comparison, output: Output, chart: bool) -> None:
    def text() -> str:
        figures = output.figures
        drawn = wide_grid_text if len(comparison.axes) < 3 else block_text
        parts = map(chart_text, comparison.charts(figures)) if chart else map(drawn, comparison.grids(figures))
        others = [name for name in comparison.names if name not in comparison.shown(figures)]
        offered = [*others[:_MOST_OFFERED], "more that --csv lists"] if len(others) > _MOST_OFFERED else others
        offer = [f"--show can also give {listed(offered)}."] if len(others) > 1 and not figures else []
        notes = "\n".join(map(wrapped, [*comparison.gaps, *comparison.sources, *offer]))
        return joined(wrapped(comparison.example), *parts, notes)

    output.give(comparison, text)
