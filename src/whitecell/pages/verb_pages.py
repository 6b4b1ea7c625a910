"""Sending a verb from a page. A form that is not taken comes back with all that was typed in it."""

from whitecell.files.form_values import Values
from whitecell.pages.controls import labels_in
from whitecell.pages.drawing import page
from whitecell.pages.exchange import Request, Response, redirect
from whitecell.pages.faults import fault_in
from whitecell.pages.routes import refused_in_place, route, without_folder
from whitecell.pages.verb_forms import has_been_changed, request_from, verb_for, verb_form
from whitecell.pages.visit import Visit
from whitecell.refusal import Damage, Forbidden, OutOfDate, Refusal, Remedy
from whitecell.umpire.verbs.orders import Orders
from whitecell.umpire.verbs.resolve import Resolve

_WITH_NO_FORM = ("dice", "take-back", "roll-rest", "correct", "agree", "release")
_RENEWED = ("id", "seen", "step", "request")
_CHOSEN_FROM_A_LIST = {"override-roll": ("roll", "rolls"), "override-state": ("path", "facts")}


@route("GET", "do/{word}", seated=True)
def form_page(request: Request, visit: Visit, word: str) -> Response:
    verb_for(visit, word)
    field, listing = _CHOSEN_FROM_A_LIST.get(word, ("", ""))
    if listing and field not in request.values:
        return redirect(visit.url(listing))
    return _form_page(request, visit, word)


@route("POST", "do/{word}", seated=True)
def do(request: Request, visit: Visit, word: str) -> Response:
    verb_for(visit, word)
    if "_more" in request.values:
        return _privately(visit, _form_page(request, visit, word))
    try:
        return _sent(request, visit, word)
    except (Damage, Forbidden):
        raise
    except Refusal as refusal:
        if word in _WITH_NO_FORM:
            raise
        try:
            return _handed_back(request, visit, word, without_folder(visit.site, refusal))
        except Refusal:  # there is no such form any more
            fault = fault_in(refusal, request.values)
            if request.in_place:
                return refused_in_place(fault, visit)
            return _privately(visit, page("refused", 422, fault=fault, visit=visit, typed=_typed(request.values)))


@route("GET", "shown/{key}", seated=True)
def shown(request: Request, visit: Visit, key: str) -> Response:
    """A shared phone shows a page that came of a form just once, since the next player may press Back or reload."""
    kept, name = visit.site.to_show, f"{visit.link.id}/{key}"
    return (kept.pop(name, None) if visit.rights.shared else kept.get(name)) or redirect(visit.url(plain=True))


def _sent(request: Request, visit: Visit, word: str) -> Response:
    values = request.values
    if request.uploads and values.get("id"):
        values = values.having({"id": f"{values['id']} {request.uploads_hash}"})
    if word == "orders" and values.get("same") == "yes" and has_been_changed(visit, values):
        remedy = Remedy("Drop my changes, and repeat last turn's orders", fields={"same": "true"})
        raise Refusal(
            "You have changed the figures, and also asked for last turn's orders",
            "Nothing is sealed yet.",
            remedies=[remedy],
        )
    with request.files() as files:
        verb = request_from(visit, word, values, files)
        if "_preview" in values and isinstance(verb, Resolve):
            with visit.site.turn_at(visit.link.file):
                preview = visit.seat.preview(verb)
            form = verb_form(visit, word, values.having({"seen": preview.seen}))
            return visit.shown_next(page("preview", visit=visit, preview=preview, form=form))
        outcome = visit.do(verb)
    if (then := values.get("_then", "")).startswith(visit.url(plain=True)):
        return redirect(then)
    told = {"again": "yes"} if outcome.repeated else {}
    sealing = isinstance(verb, Orders) and not verb.auto  # a person's own orders are shown with their form
    if outcome.read_back and not (visit.rights.shared or sealing):
        told["taken"] = verb.key(visit.rights).rpartition("\t")[2]
        if isinstance(verb, Orders):
            told["chosen"] = "yes"
    return redirect(visit.url(plain=visit.rights.shared or (sealing and visit.rights.runs_game), **told))


def _form_page(request: Request, visit: Visit, word: str) -> Response:
    return page("verb", visit=visit, form=verb_form(visit, word, request.values), fault=None, had_file=False)


def _handed_back(request: Request, visit: Visit, word: str, refusal: Refusal) -> Response:
    values = request.values
    if isinstance(refusal, OutOfDate):  # its sender has now been told, so it can be sent again as it stands
        wanted = [each.id for each in visit.status.requests if each.side == visit.rights.side]
        values = values.having({"seen": None, "step": visit.status.step if "step" in values else None})
        if word == "orders" and wanted and values.get("request") not in wanted:
            values = values.having({"request": wanted[0]})
    form = verb_form(visit, word, values)
    fault = fault_in(refusal, values, labels_in(form.controls))
    if request.in_place:
        return refused_in_place(fault, visit, {name: value for name, value in form.hidden if name in _RENEWED})
    return _privately(visit, page("verb", 422, visit=visit, form=form, fault=fault, had_file=bool(request.uploads)))


def _privately(visit: Visit, response: Response) -> Response:
    return visit.shown_next(response) if visit.rights.shared else response


def _typed(values: Values) -> list[str]:
    return [value for name, value in values.pairs if name.startswith("fields.") and value]
