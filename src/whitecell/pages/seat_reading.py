"""The pages on which a seat reads: looks, reports, the log and the truth."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from whitecell.engine.play import Look
from whitecell.engine.screens import Hints
from whitecell.files.form_values import posted, posted_source
from whitecell.files.writing import file_name
from whitecell.names import find
from whitecell.pages.answers import Asked, answer_look, look_as_file
from whitecell.pages.controls import controls, labels_in
from whitecell.pages.drawing import page
from whitecell.pages.exchange import NoSuchPage, Request, Response, attachment, picture
from whitecell.pages.faults import fault_in
from whitecell.pages.routes import route
from whitecell.pages.visit import Visit
from whitecell.render.reports import report_text
from whitecell.umpire.rights import Who

_REPORTS_A_PAGE = 20


@route("GET", "look/{name}", seated=True)
def look(request: Request, visit: Visit, name: str) -> Response:
    found, asked = _looked(request, visit, name)
    scene = visit.scene
    hints = visit.screens.play_hints(f"look {found.name}", scene.view, scene.setup) if scene else Hints()
    begun, shown = bool(posted(found.model, request.values)), controls(found.model, request.values, hints)
    fault = asked.refusal and fault_in(asked.refusal, request.values, labels_in(shown))
    return page(
        "look", visit=visit, look=found, asked=asked, fault=fault, begun=begun, controls=shown, values=request.values
    )


@route("GET", "look/{name}/picture.svg", seated=True)
def look_picture(request: Request, visit: Visit, name: str) -> Response:
    _, asked = _looked(request, visit, name)
    if not asked.picture:
        raise NoSuchPage(asked.refusal.cause if asked.refusal else "There is no picture of this")
    return picture(asked.picture)


@route("GET", "look/{name}/saved.{ending}", seated=True)
def look_file(request: Request, visit: Visit, name: str, ending: str) -> Response:
    found = _look_named(visit, name)
    data = look_as_file(request.work, visit.seat, found.name, posted_source(found.model, request.values), f".{ending}")
    stem = file_name(f"{visit.rights.side or 'umpire'} {found.name} {visit.status.time}")
    return attachment(f"{stem}.{ending}", data)


def _look_named(visit: Visit, name: str) -> Look:
    looks = {look.name: look for look in visit.play.looks}
    return looks[find(name, looks, "something to look at in this game")]


def _looked(request: Request, visit: Visit, name: str) -> tuple[Look, Asked]:
    found = _look_named(visit, name)
    return found, answer_look(request.work, visit.seat, found.name, posted_source(found.model, request.values))


@route("GET", "reports", seated=True)
def reports(request: Request, visit: Visit) -> Response:
    newest, before = visit.seat.report().number, request.number("before")
    last = min(before - 1, newest) if before > 0 else newest
    shown = [visit.seat.report(number) for number in range(last, max(last - _REPORTS_A_PAGE, 0), -1)]
    return page("reports", visit=visit, reports=shown)


@route("GET", "report", seated=True)
def one_report(request: Request, visit: Visit) -> Response:
    """A side's latest report, or its held ones, with nothing else on the page, for the umpire to show or copy."""
    visit.rights.require(Who.UMPIRE)
    side = request.values.get("side", "")
    drafts = visit.seat.drafts(side)
    shown = drafts or (replace(visit.seat, acting_for=side).report(),)
    return page("report", visit=visit, reports=shown, held=bool(drafts), text="\n\n".join(map(report_text, shown)))


@route("GET", "log", seated=True)
def log(request: Request, visit: Visit) -> Response:
    return page("log", visit=visit, log=visit.seat.log())


@route("GET", "choices", seated=True)
def choices(request: Request, visit: Visit) -> Response:
    times = [(time, list(own)) for time, own in groupby(visit.seat.automatic_choices(), lambda each: each.time)]
    return page("choices", visit=visit, times=times)


@route("GET", "truth", seated=True)
def truth(request: Request, visit: Visit) -> Response:
    return page("truth", visit=visit, blocks=visit.seat.truth())


@route("GET", "download", seated=True)
def download(request: Request, visit: Visit) -> Response:
    with TemporaryDirectory() as folder:
        visit.seat.copy_to(copy := Path(folder, "copy"))
        return attachment(f"{visit.status.game}.whitecell", copy.read_bytes())
