"""All that one side can get from a game, through every front: pages, the API, the terminal's text, and mail."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from pydantic_core import to_json

from whitecell import Postbag, Refusal
from whitecell.cli.progress import status_text
from whitecell.files.form_values import Values, values_of
from whitecell.mail.formats import packet_files
from whitecell.pages.exchange import Request
from whitecell.pages.links import Links
from whitecell.pages.routes import SEAT, all_routes, respond
from whitecell.pages.site import Site
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.verb import all_verbs


class Player:
    """A side's private link, or with no side that of whoever runs the game. The API gives what its seat gives."""

    def __init__(self, game, side, site=None):
        self.site = site or Site(Links(game.path.parent))
        (self.link,) = (each for each in self.site.links.of_game(game.path.name) if each.side == side)
        self.seat = Seat.of_side(game.path, side) if side else Seat.of_host(game.path)
        self.path, self.side, self.supplement = game.path, side, self.seat.supplement()

    def page(self, path="", pairs=(), method="GET"):
        """The status and bytes of a page, after any redirection."""
        request = Request(method, f"/seat/{self.link.id}/{path}", Values(pairs), token=self.link.token)
        response = respond(self.site, request)
        if response.status == 303:
            path, _, query = response.headers["Location"].partition(f"{self.link.id}/")[2].partition("?")
            return self.page(path, [tuple(each.split("=")) for each in query.split("&") if each])
        return response.status, response.body.replace(self.link.id.encode(), b"")

    def form(self, path="", pairs=(), word=""):
        """The hidden fields of the first form on a page that sends this verb."""
        text = self.page(path, pairs)[1].decode()
        form = re.search(rf'<form[^>]*action="[^"]*do/{word}.*?</form>', text, re.DOTALL)[0]
        return re.findall(r'<input type="hidden" name="(id|seen|name|request|step)" value="([^"]*)"', form)

    def now(self):
        """What a player has before him at each moment."""
        return [self.page(), to_json(self.seat.status()), status_text(self.seat.status())]

    def everything(self):
        """Every page that is found from the routes, so that none is missed, and everything else that can be read."""
        looks, play = self.supplement.trials().looks, self.supplement.play()
        fixed = [each.path.removeprefix(SEAT) for each in all_routes() if each.seated and each.method == "GET"]
        pages = [(path, ()) for path in fixed if "{" not in path]
        further = map(urlsplit, self.supplement.screens().seat_pages)
        pages += [(each.path, parse_qsl(each.query)) for each in further]
        pages += [(f"do/{word}", ()) for word in all_verbs()]
        pages += [("do/event", [("name", name)]) for name in play.events]
        pages += [
            (f"look/{name}{picture}", values_of(fields))
            for name, asked in looks.items()
            for fields in asked[:2]
            for picture in ("", "/picture.svg", "/saved.kml", "/saved.geojson")
        ]
        given = {f"{path}?{urlencode(pairs)}": self.page(path, pairs) for path, pairs in pages}
        for read in (self.seat.status, self.seat.reports, self.seat.template, self.seat.log, self.seat.typed):
            given[read.__name__] = answer_to(read)
        for packet in () if self.seat.status().solo else Postbag(self.path).packets(self.side, since=0):
            given |= packet_files(packet)
        return given


def answer_to(call, *args):
    try:
        return to_json(call(*args))
    except Refusal as refusal:
        return str(refusal), refusal.remedies
