"""`whitecell serve`."""

import gc
import socket
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from whitecell.cli.terminal import at_terminal, show
from whitecell.files.reading import is_roster, read
from whitecell.files.source import Source
from whitecell.names import match, quoted
from whitecell.refusal import Refusal
from whitecell.umpire.house_rules import read_house
from whitecell.umpire.registry import game_named, game_names

# The loop that uvicorn picks on Windows stops listening for good when a phone drops off while it is connecting.
_LOOP = "asyncio:SelectorEventLoop"


def add_commands(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A game, or the folder to keep games in.")] = Path(),
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port to listen on. 0 takes any free port.")
    ] = 8642,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on your network.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, behind an HTTPS proxy.")
    ] = None,
    house: Annotated[
        list[str] | None, typer.Option(metavar="[GAME=]FILE", help="House rules for one game's pages and new games.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the browser.")] = True,
) -> None:
    """Run the web table, for phones and browsers."""
    import segno
    import uvicorn

    from whitecell.cli.network import network_addresses
    from whitecell.pages.house_files import Houses
    from whitecell.web.app import create_app

    gc.enable()  # this command runs for hours
    if not path.exists():
        raise Refusal("There is no such game or folder", "Check the name.", place=str(path))
    if public_url and not (
        urlsplit(public_url).scheme in ("http", "https") and not urlsplit(public_url).path.strip("/")
    ):
        raise Refusal(f"{quoted(public_url)} is not a site's address", "Write it as in https://games.example.org")
    houses = Houses(_house_files(house or []))
    with _listening("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        addresses = [public_url.rstrip("/")] if public_url else []
        if lan:
            addresses += [f"http://{each}:{port}" for each in network_addresses()]
        if lan and not addresses:
            show("This computer is on no network, so phones cannot join. Join their Wi-Fi, and start again.")
        folder = (path if path.is_dir() else path.parent).resolve()
        app = create_app(folder, addresses, houses, public=bool(public_url))
        links = app.state.site.links
        own = f"http://127.0.0.1:{port}/join/{(links.host if path.is_dir() else links.of_game(path.name)[0]).token}"
        if addresses:
            segno.make(addresses[0]).terminal(compact=True)
            show(f"Players can ask questions{'' if public_url else ' and start games'} at {' or '.join(addresses)}")
        if public_url:
            show(f"To start games from another device, keep this to yourself: {addresses[0]}/join/{links.host.token}")
        show(f"Your own private link is {own}\nPress Ctrl+C to stop.")
        if browser and at_terminal():
            webbrowser.open(own)
        # No access log is kept, since it would hold the tokens of links.
        with suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(app, loop=_LOOP, access_log=False, log_level="warning")).run([listener])


def _house_files(given: list[str]) -> dict[str, Source]:
    """By game. A spreadsheet cannot name its own, so it is given as GAME=FILE."""
    files: dict[str, Source] = {}
    for text in given:
        name, _, path = text.partition("=")
        if not (path and match(name, game_names())):
            path, name = text, "" if is_roster(text) else str(read(text).part("game").data or "")
        if not name:
            raise Refusal("This does not say which game it is for", f"Give it as --house GAME={path}.", place=path)
        game = game_named(name)
        if game.name in files:
            raise Refusal(f"There are two house files for {game.name}", "Keep one.", place=path)
        files[game.name] = read_house(game, path)
    return files


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), backlog=256)
    except OSError as error:
        raise Refusal(f"Port {port} cannot be used: {error.strerror}", "Choose another with --port.") from None
