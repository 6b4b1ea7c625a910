"""Which function makes the page at each address."""

import hashlib
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from whitecell.pages.drawing import page
from whitecell.pages.exchange import Busy, NoSuchPage, Request, Response, as_json
from whitecell.pages.faults import Fault, fault_in
from whitecell.pages.site import Site
from whitecell.pages.visit import Visit
from whitecell.refusal import Forbidden, Refusal
from whitecell.umpire.verbs.verb import fingerprint

Page = TypeVar("Page", bound=Callable[..., Response])
SEAT = "/seat/{link}/"
ONCE = "_once"  # a form with a random value by this name is answered the same way however often it is sent
_MODULES = (
    *("home", "questions", "house_page", "dice_check", "new_game", "link_pages", "device_games", "static_files"),
    *("seat_page", "seat_reading", "verb_pages", "corrections", "mail_pages", "game_pages"),
)


class Route(NamedTuple):
    """The function is given the request, then the site or for a `seated` route the visit, then each part in braces."""

    method: str
    path: str
    function: Callable[..., Response]
    seated: bool


_ROUTES: list[Route] = []


def route(method: str, path: str, *, seated: bool = False) -> Callable[[Page], Page]:
    def register(function: Page) -> Page:
        _ROUTES.append(Route(method, SEAT + path if seated else path, function, seated))
        return function

    return register


@cache
def all_routes() -> list[Route]:
    """Those whose addresses are most nearly fixed come first."""
    for module in _MODULES:
        import_module(f"whitecell.pages.{module}")
    return sorted(_ROUTES, key=lambda each: [part.startswith("{") for part in each.path.split("/")])


def respond(site: Site, request: Request) -> Response:
    """The one way in for a front."""
    response = (
        _once(site, request) if request.method == "POST" and request.values.get(ONCE) else _respond(site, request)
    )
    if request.in_place and response.status == 303:
        return replace(
            as_json({"location": response.headers["Location"]}), joins=response.joins, remembers=response.remembers
        )
    return response


def refused(request: Request, refusal: Refusal, visit: Visit | None = None) -> Response:
    fault = fault_in(refusal, request.values)
    if request.in_place:
        return refused_in_place(fault, visit)
    return page("refused", status_of(refusal), fault=fault, visit=visit)


def refused_in_place(fault: Fault, visit: Visit | None, renewed: Mapping[str, str] | None = None) -> Response:
    """For the script that sent a form: what to show in it, and any of its hidden values that are now `renewed`."""
    shown = page("fault", fault=fault, visit=visit).body.decode()
    return as_json(
        {"at": fault.at, "text": fault.text, "html": shown, "renewed": renewed or {}}, status_of(fault.refusal)
    )


def tagged(request: Request, response: Response) -> Response:
    """With a hash of its bytes, so that it need not be sent to a browser that already has it."""
    tag = f'"{hashlib.sha256(response.body).hexdigest()[:32]}"'
    return replace(Response(status=304) if request.tag == tag else response, headers={"ETag": tag})


def status_of(refusal: Refusal) -> int:
    return {Forbidden: 403, NoSuchPage: 404, Busy: 503}.get(type(refusal), 422)


def without_folder(site: Site, refusal: Refusal) -> Refusal:
    """Where the host keeps its games is no concern of a player's."""
    folder = f"{site.links.folder}{os.sep}"
    refusal.place, refusal.advice = refusal.place.replace(folder, ""), refusal.advice.replace(folder, "")
    return refusal


def _respond(site: Site, request: Request) -> Response:
    visit = None
    try:
        for each in all_routes():
            if each.method == request.method and (found := _pattern(each.path).fullmatch(request.path)):
                parts = found.groupdict()
                if not each.seated:
                    return each.function(request, site, **parts)
                if site.on_device and request.token is None:
                    advice = "A game's address works only where the game is kept. Open its exported file here."
                    raise Forbidden("This game is not on this device", advice)
                visit = Visit(site, site.links.need(request.token, parts.pop("link")), request.values.get("as"))
                return each.function(request, visit, **parts)
        raise NoSuchPage
    except Refusal as refusal:
        return refused(request, without_folder(site, refusal), visit)


def _once(site: Site, request: Request) -> Response:
    key = fingerprint(request.path, request.values.pairs, request.uploads_hash)
    with site.turn_at(ONCE):
        response = site.answered.get(key) or _respond(site, request)
        if response.status == 303:
            site.answered.keep(key, response)
    return response


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(path)))
