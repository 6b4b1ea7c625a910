"""Joining a game by its link, the host's list of games, and handing links out."""

from whitecell.pages.drawing import page
from whitecell.pages.exchange import NoSuchPage, Request, Response, redirect
from whitecell.pages.links import HOST, Link, not_valid
from whitecell.pages.routes import SEAT, route, without_folder
from whitecell.pages.site import Site
from whitecell.pages.visit import Visit
from whitecell.refusal import Refusal
from whitecell.umpire.rights import Who
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.message import Message


@route("GET", "/join/{token}")
def join(request: Request, site: Site, token: str) -> Response:
    """The front keeps the token from here on, so that it is in no later address."""
    link = site.links.need(token)
    return redirect(f"/seat/{link.id}/{'games' if link.id == HOST else ''}", joins=link)


@route("GET", f"{SEAT}games")
def games(request: Request, site: Site, link: str) -> Response:
    """The host's page, with the way into every game in the folder."""
    _host(request, site, link)
    found, faults = [], []
    for path in sorted(site.links.folder.glob("*.whitecell")):
        try:
            found.append((path.name, Seat.of_host(path).status(), site.links.of_game(path.name)[0]))
        except Refusal as refusal:
            faults.append(without_folder(site, refusal).explanation)
    return page("games", games=found, faults=faults)


@route("POST", f"{SEAT}games")
def revoke_host(request: Request, site: Site, link: str) -> Response:
    return redirect(request.path, joins=site.links.revoke(_host(request, site, link)))


@route("GET", "links", seated=True)
def links(request: Request, visit: Visit) -> Response:
    visit.rights.require(Who.HOST)
    if visit.site.on_device:
        advice = "Export the game, and open it on a computer that runs Whitecell."
        raise Refusal("A game on several phones needs a computer as its host", advice)
    return _links_page(request, visit)


@route("POST", "links", seated=True)
def revoke(request: Request, visit: Visit) -> Response:
    visit.rights.require(Who.HOST)
    links = visit.site.links
    link = next((each for each in links.of_game(visit.link.file) if each.id == request.values.get("link")), None)
    if link is None:
        raise NoSuchPage("There is no such link")
    if link.side is None:
        return redirect(request.path, joins=links.revoke(link))
    if _sealed_from(visit):
        told = Message(text="The shared phone has made a new private link for this side.")
        Visit(visit.site, visit.link, link.side).do(told)
    return visit.shown_next(_links_page(request, visit, links.revoke(link)))


def _host(request: Request, site: Site, link_id: str) -> Link:
    if (link := site.links.need(request.token, link_id)).id != HOST:
        raise not_valid()
    return link


def _sealed_from(visit: Visit) -> bool:
    """Both players hold a shared phone, so once there are secrets it gives a side's link only by replacing it."""
    return visit.rights.shared and (any(each.answered for each in visit.status.requests) or len(visit.seat.log()) > 1)


def _links_page(request: Request, visit: Visit, renewed: Link | None = None) -> Response:
    runner, *sides = visit.site.links.of_game(visit.link.file)
    addresses = visit.site.addresses
    picked = [each for each in addresses if each == request.values.get("at")]
    return page(
        "links",
        visit=visit,
        links=[*sides, runner],
        shown=[runner, *([renewed] if _sealed_from(visit) else sides)],
        renewed=renewed,
        address=next(iter([*picked, *addresses]), request.origin),
        addresses=addresses,
    )
