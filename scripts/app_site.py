"""Write the app as a static site, which works from any folder of any static host."""

import argparse
import base64
import hashlib
import io
import json
import shutil
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import resvg_py

from scripts.app_packages import ROOT, Files, runtime, wheels
from whitecell.app.bridge import under
from whitecell.pages.exchange import Request
from whitecell.pages.links import Links
from whitecell.pages.routes import respond
from whitecell.pages.site import Site
from whitecell.umpire.registry import game_named, game_names

PACKAGE = ROOT / "src" / "whitecell"
_NOT_IN_THE_APP = ("cli/", "web/", "app/static/", "__main__.py")
_LATE_BYTES = 200_000  # a game's data file of this size is loaded after the rest
_SERVICE_WORKER = "service_worker.js"


def build(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / _SERVICE_WORKER).exists():
        raise SystemExit(f"{folder} holds something else. Give a new or empty folder.")
    archives, late_games = _archives()
    files = runtime() | archives | _files_in(PACKAGE / "app" / "static") | _pages() | _icons()
    hashes = sorted((name, _hash(data)) for name, data in files.items())
    version = hashlib.sha256(repr(hashes).encode()).hexdigest()[:16]
    # The name of the cache has the site's own address, since one host may have several copies of the app.
    cache = f'`whitecell ${{new URL(".", location).pathname}} {version}`'
    files["build.js"] = f"export const CACHE = {cache};\nexport const LATE_GAMES = {json.dumps(late_games)};\n".encode()
    worker = files.pop(_SERVICE_WORKER)
    listed = {name: {"size": len(data), "hash": _hash(data)} for name, data in sorted(files.items())}
    head = f"const CACHE = {cache};\nconst FILES = {json.dumps(listed)};\n"
    files[_SERVICE_WORKER] = head.encode() + worker
    for old in ("page", "runtime"):
        shutil.rmtree(folder / old, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _archives() -> tuple[Files, list[str]]:
    """Libraries are imported straight from an archive, unless they need real files. Also the games with late data."""
    own = {
        f"whitecell/{name}": data for name, data in _files_in(PACKAGE).items() if not name.startswith(_NOT_IN_THE_APP)
    }
    late = {name: data for name, data in own.items() if "/games/" in name and len(data) > _LATE_BYTES}
    unpacked, zipped = {name: data for name, data in own.items() if name not in late}, {}
    installed = distribution("whitecell")
    for name in ("METADATA", "entry_points.txt"):
        unpacked[f"whitecell-{installed.version}.dist-info/{name}"] = installed.read_text(name).encode()
    for name, files in wheels():
        only_code = all(path.endswith((".py", "py.typed")) or ".dist-info/" in path for path in files)
        (zipped if only_code or name in ("pygeodesy", "pyyaml", "tzdata") else unpacked).update(files)
    archives = {"whitecell.zip": _zip(unpacked), "libraries.zip": _zip(zipped), "late.zip": _zip(late)}
    return archives, sorted({name.split("/")[2] for name in late})


def _pages() -> Files:
    """The home page and the pages' styles and scripts are plain files, so that they need not wait for Python."""
    with TemporaryDirectory() as folder:
        home = respond(Site(Links(Path(folder)), on_device=True), Request("GET", "/")).body.decode()
    files = {"page/index.html": under("./", home).encode()} | _files_in(PACKAGE / "pages" / "static", "page/static/")
    for static in PACKAGE.glob("games/*/screens/static"):
        files |= _files_in(static, f"page/static/{static.parents[1].name}/")
    for game in game_names():
        files |= {f"page/static/{game}/{name}": read() for name, read in game_named(game).screens().libraries.items()}
    return files


def _icons() -> Files:
    """With a margin, since a phone cuts an icon to a shape of its own."""
    svg = (PACKAGE / "pages" / "static" / "icon.svg").read_text("utf-8").replace("0 0 32 32", "-8 -8 48 48")
    draw = partial(resvg_py.svg_to_bytes, svg_string=svg, background="#1c5fa8", skip_system_fonts=True)
    return {f"icon-{size}.png": bytes(draw(width=size, height=size)) for size in (192, 512)}


def _files_in(folder: Path, prefix: str = "") -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _zip(files: Files) -> bytes:
    """The same files always give the same bytes, so that a site that is built again is not an update."""
    with ZipFile(made := io.BytesIO(), "w") as packed:
        for name, data in sorted(files.items()):
            packed.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return made.getvalue()


def _hash(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


class StaticHost(SimpleHTTPRequestHandler):
    # Windows can have these registered as plain text.
    extensions_map: ClassVar = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build_app", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer")
    parser.add_argument("--port", type=int, default=8643)
    given = parser.parse_args()
    build(given.folder)
    print(f"The app is in {given.folder}")
    if given.serve:
        with ThreadingHTTPServer(("127.0.0.1", given.port), partial(StaticHost, directory=given.folder)) as server:
            print(f"Open http://localhost:{server.server_port}/ and press Ctrl+C here to stop.", flush=True)
            with suppress(KeyboardInterrupt):
                server.serve_forever()


if __name__ == "__main__":
    main()
