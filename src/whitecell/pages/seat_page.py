"""A seat's own page: what to do now, and its tabs."""

from collections.abc import Sequence
from functools import partial

from whitecell.engine.screens import Tab
from whitecell.files.form_values import Values, values_of
from whitecell.names import listed
from whitecell.pages.drawing import page
from whitecell.pages.exchange import Request, Response
from whitecell.pages.export_record import export_is_due
from whitecell.pages.routes import route, tagged
from whitecell.pages.tray import Tray
from whitecell.pages.verb_forms import FIELDS, VerbForm, order_values, verb_form
from whitecell.pages.visit import Visit
from whitecell.umpire.verbs.verb import Verb, all_verbs, fingerprint

_RECENT = 3
_MOST_WANTED = ("rewind", "override-state", "override-roll", "amend")
# These have a place of their own on the page. Every other verb that a seat may use is listed under More.
_PLACED = {"orders", "event", "dice", "take-back", "roll-rest", "correct", "agree", "release", "address"}


@route("GET", "", seated=True)
def seat_page(request: Request, visit: Visit) -> Response:
    """The page asks for itself again to stay live. Its tag is a hash of its own bytes, and so tells nothing more."""
    seat, rights, status, scene, screens = visit.seat, visit.rights, visit.status, visit.scene, visit.screens
    enters = not (status.wanted or status.ended) and bool(rights.side or rights.umpire)
    allowed = [name for name in visit.play.events if _may_enter(visit, name)]
    reports = seat.reports(-_RECENT)[::-1] if rights.side and not rights.shared else ()
    last = seat.last_done() if rights.decides and not (rights.side and rights.shared) else None
    own = [each for each in status.requests if each.side == rights.side and screens.takes_orders]
    response = page(
        "seat",
        visit=visit,
        status=status,
        scene=scene,
        todo=_todo(visit),
        tabs=_tabs(visit),
        taken=seat.taken(request.values.get("taken", "")),
        chosen="chosen" in request.values,
        again="again" in request.values,
        tray=Tray(status.wanted, seat.typed()) if rights.decides and not status.ended else None,
        events=screens.events(allowed, scene) if scene and enters else (),
        looks=screens.looks(_allowed_looks(visit), scene) if scene else (),
        reports=reports,
        last=last,
        seen=fingerprint(status, reports[:1], last),
        own_requests=own,
        order_form=lambda request_id: verb_form(visit, "orders", order_values(visit, request_id)),
        order_values=order_values,
        may_step=_may_step(visit),
        step_form=partial(_step_form, visit),
        form_for=lambda word, **values: verb_form(visit, word, Values(values_of(values))),
        verbs=_other_verbs(visit),
        export_due=visit.site.on_device and not rights.stands_in and export_is_due(seat.path, ended=status.ended),
    )
    return tagged(request, response)


def _may_enter(visit: Visit, event: str) -> bool:
    rights, play = visit.rights, visit.play
    return rights.umpire or event not in play.umpires_events or (rights.solo and event in play.table_events)


def _allowed_looks(visit: Visit) -> list[str]:
    rights, looks = visit.rights, visit.play.looks
    if rights.shared and not visit.play.open_table:
        return [look.name for look in looks if look.public]
    return [look.name for look in looks if not (look.umpires if rights.side else look.advice)]


def _other_verbs(visit: Visit) -> dict[str, type[Verb]]:
    """Those that are most often wanted come first, and the end of the game last."""
    words = dict.fromkeys([*_MOST_WANTED, *sorted(all_verbs(), key=lambda word: word == "end")])
    if not visit.game.automatic_at:
        del words["automatic"]
    return {word: all_verbs()[word] for word in words if word not in _PLACED and visit.seat.may(all_verbs()[word])}


def _tabs(visit: Visit) -> Sequence[Tab]:
    own = visit.screens.tabs(visit.scene) if visit.scene else [Tab("now", "Now")]
    waiting = len(visit.status.drafts) + len(visit.status.messages)
    usual = [Tab("reports", "Reports", waiting=waiting), Tab("more", "More")]
    if visit.status.solo and visit.status.ended:
        usual = usual[1:]
    elif any(tab.name == "send" for tab in own):
        mail = {"inbox": visit.inbox.unsettled + len(visit.status.messages), "send": sum(e.new for e in visit.outbox)}
        own, usual = [tab._replace(waiting=tab.waiting + mail.get(tab.name, 0)) for tab in own], usual[1:]
    return [*own, *(tab for tab in usual if tab.name not in [each.name for each in own])]


def _todo(visit: Visit) -> str:
    status, rights = visit.status, visit.rights
    if status.ended:
        return "The game has ended."
    if status.wanted:
        return "Roll, and tap what comes up." if status.wanted.least else "Tap the result from your book."
    if status.proposal and (rights.shared or rights.side in status.proposal.awaited):
        return "Agree to the proposal, or decline it."
    if status.drafts:
        return f"Check the held reports for {listed(status.drafts)}, and release them."
    return (status.step and visit.screens.todo(visit.scene or visit.table)) or _usual_todo(visit)


def _usual_todo(visit: Visit) -> str:
    status, rights = visit.status, visit.rights
    owed = [each for each in status.requests if each.needed and not each.answered]
    if own := [each for each in owed if each.side == rights.side]:
        return f"{rights.side}: {own[0].text}"
    if rights.shared and any(each.side == rights.side and each.answered for each in status.requests):
        return f"{rights.side}: change your orders, or go back."
    if owed and rights.shared:
        return f"Pass the phone to {owed[0].side}."
    if owed and not (status.overdue and rights.decides):
        return f"Waiting for orders from {listed(dict.fromkeys(each.side for each in owed))}."
    return (status.step and visit.screens.next_words(status.step, bool(status.requests))) or status.next


def _may_step(visit: Visit) -> bool:
    status, rights = visit.status, visit.rights
    waiting = not status.overdue and any(request.needed and not request.answered for request in status.requests)
    return rights.decides and not (status.ended or status.wanted or waiting or (rights.shared and rights.side))


def _step_form(visit: Visit) -> VerbForm:
    return verb_form(visit, "resolve", Values([("step", visit.status.step), *values_of(visit.status.agreed, FIELDS)]))
