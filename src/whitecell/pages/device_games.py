"""The games that are kept on this device, where there is no host: listing, exporting, opening and deleting them."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from whitecell.files.writing import file_name
from whitecell.pages.drawing import page
from whitecell.pages.exchange import NoSuchPage, Request, Response, attachment, redirect
from whitecell.pages.export_record import arrival_words, export_words, is_exported, note_export, note_start
from whitecell.pages.inbox import inbox_file
from whitecell.pages.routes import route, without_folder
from whitecell.pages.site import Site
from whitecell.refusal import Refusal
from whitecell.umpire.seat import Seat


class Kept(NamedTuple):
    """A game that cannot be opened has no `seat`, and can still be exported."""

    file: str
    title: str
    about: str
    seat: str
    exported: bool
    export_words: str


@route("GET", "/games")
def games(request: Request, site: Site) -> Response:
    return page("device_games", games=[_kept(site, path) for path in _files(site)])


@route("GET", "/games/export")
def export(request: Request, site: Site) -> Response:
    path = _named(request, site)
    note_export(path)
    return attachment(f"{file_name(_kept(site, path).title) or path.stem}.whitecell", path.read_bytes())


@route("POST", "/games/open")
def open_file(request: Request, site: Site) -> Response:
    """An uploaded game never replaces one that is on the device, even an earlier copy of the same game."""
    files = _files(site)
    if len(request.uploads) != 1:
        raise Refusal("Choose one game file", "Its name ends in .whitecell.")
    (upload,) = request.uploads
    if not (path := next((each for each in files if each.read_bytes() == upload.data), None)):
        with TemporaryDirectory() as folder:
            (trial := Path(folder, "game")).write_bytes(upload.data)
            try:
                game = Seat.of_host(trial).status().game
            except Refusal as refusal:
                raise Refusal(refusal.cause, "Choose a file that Whitecell made.", place=upload.name) from None
        path = site.new_file(game)
        path.write_bytes(upload.data)
        note_start(path)
    note_export(path)
    return redirect(f"/seat/{site.links.of_game(path.name)[0].id}/")


@route("POST", "/games/delete")
def delete(request: Request, site: Site) -> Response:
    path = _named(request, site)
    path.unlink()
    inbox_file(path).unlink(missing_ok=True)
    return redirect("/games")


def _files(site: Site) -> list[Path]:
    if not site.on_device:
        raise NoSuchPage
    return sorted(site.links.folder.glob("*.whitecell"))


def _named(request: Request, site: Site) -> Path:
    for path in _files(site):
        if path.name == request.values.get("file"):
            return path
    raise NoSuchPage("That game is not on this device")


def _kept(site: Site, path: Path) -> Kept:
    try:
        status, seat = Seat.of_host(path).status(), f"/seat/{site.links.of_game(path.name)[0].id}/"
        title, about = status.title, "Ended" if status.ended else status.time
    except Refusal as refusal:
        title, about, seat = path.stem, without_folder(site, refusal).cause, ""
    return Kept(path.name, title, f"{about}. {arrival_words(path)}", seat, is_exported(path), export_words(path))
