"""A game written out for other programs, and for looking back on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from whitecell.engine.document import Block, Grid, Steps
from whitecell.files.writing import csv_text, file_name, write_files, yaml_text
from whitecell.names import listed
from whitecell.render.html import document
from whitecell.render.reports import abridged
from whitecell.umpire.log.after_action_review import Chapter
from whitecell.umpire.log.history import Logged
from whitecell.umpire.log.stored import Report
from whitecell.umpire.seat import Seat

Rows = Iterator[Sequence[object]]
REPORT_COLUMNS = ("Side", "Report", "Game time", "Section", "Text")


def export_game(path: str | PathLike[str], folder: str | PathLike[str], side: str | None = None) -> list[Path]:
    """A side's files go in a folder of their own, apart from the umpire's."""
    seat = Seat.at_file(path, side)
    files, name = exported(seat), seat.rights.side
    whose = f"{seat.status().sides.index(name) + 1}-{file_name(name)}" if name else "umpire"
    return write_files(Path(folder, whose), files)


def exported(seat: Seat) -> dict[str, bytes]:
    """The files by name. A side's are drawn from its standing reports alone until the game has ended."""
    status = seat.status()
    if seat.rights.reader():
        reports = seat.reports(standing=True)
        tables = next((each.blocks for each in reversed(reports) if any(b.kind == "grid" for b in each.blocks)), ())
        files = {"reports.csv": _sheet(report_rows(reports))}
    else:
        tables = seat.truth()
        reports = tuple(each for side in status.sides for each in replace(seat, acting_for=side).reports())
        files = {"log.csv": _sheet(_log_rows(seat.log())), "reports.csv": _sheet(report_rows(reports))}
        files |= _scenario_files(seat)
    for number, grid in enumerate((each for each in tables if isinstance(each, Grid)), 1):
        files[f"table-{number}-{file_name(grid.heading or grid.rows[0][0])}.csv"] = _sheet(iter(grid.rows))
    if status.ended:
        files["review.html"] = review_html(seat).encode()
    return files


def review_html(seat: Seat) -> str:
    chapters = list(_changes(seat.review()))
    title = f"{seat.status().title}: after-action review"
    return document("review", title=title, chapters=chapters, choices=seat.automatic_choices())


def _sheet(rows: Rows) -> bytes:
    """Without the mark at the start, Excel does not read UTF-8."""
    return csv_text(rows).encode("utf-8-sig")


def _scenario_files(seat: Seat) -> dict[str, bytes]:
    def text(note: str, fields: Mapping[str, object]) -> bytes:
        return f"# {note} Edit it, and start a new game from it.\n{yaml_text(fields)}".encode()

    files = {"scenario-at-start.yaml": text("The game as it began.", seat.first_scenario())}
    if now := seat.scenario():
        note = "The forces as they now stand. What each side has found out or has in hand is left out.\n#"
        files["scenario.yaml"] = text(note, now)
    return files


def _log_rows(log: Sequence[Logged]) -> Rows:
    yield (
        "Entry",
        "Game time",
        "Real time",
        "Kind",
        "By",
        "Set aside",
        "Told to",
        "Dice",
        "Rule",
        "Basis",
        "Value",
        "Text",
    )
    for entry in log:
        head = entry.number, entry.time, entry.at, entry.kind, listed(entry.by), "yes" if entry.set_aside else ""
        for line in entry.lines:
            told = "everyone" if line.audience.everyone else listed(line.audience.sides)
            yield *head, told, line.origin, line.step.rule, line.step.basis, line.step.value, line.step.text


def report_rows(reports: Sequence[Report]) -> Rows:
    """A table's row runs on into as many columns as it needs."""
    yield REPORT_COLUMNS
    for report in reports:
        rows = [(block.heading, *cells) for block in report.blocks for cells in _cells(block)]
        rows += [*(("Received from you", each) for each in report.sent), ("Receipt", report.receipt)]
        yield from ((report.side, report.number, report.time, *row) for row in rows)


def _cells(block: Block) -> Sequence[Sequence[str]]:
    if isinstance(block, Grid):
        return block.rows
    return [(step.text,) for step in block.steps] if isinstance(block, Steps) else [(line,) for line in block.lines]


def _changes(chapters: Sequence[Chapter]) -> Iterator[Chapter]:
    """Each column leaves out the tables that it showed last time, so that a long game's review stays readable."""
    last: dict[str | None, Sequence[Block]] = {}

    def new(reader: str | None, blocks: Sequence[Block], standing: int) -> tuple[Block, ...]:
        seen, last[reader] = last.get(reader, ()), blocks
        return abridged(blocks, standing, seen, "As before")

    for chapter in chapters:
        told = {
            side: tuple(
                replace(each, blocks=new(side, each.blocks, chapter.standing[each.receipt])) for each in reports
            )
            for side, reports in chapter.told.items()
        }
        yield replace(chapter, truth=new(None, chapter.truth, len(chapter.truth)), told=told)
