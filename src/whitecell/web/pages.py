"""Drawing a page. Everything is escaped, apart from SVG that our own code has built."""

import re
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

import segno
from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment
from markupsafe import Markup

from whitecell.engine.odds import percent
from whitecell.reports import html
from whitecell.reports.answers import borrowed, histogram_rows, method_note
from whitecell.study.player_aid import PlayerAid
from whitecell.web.forms import label_for


@cache
def _environment() -> Environment:
    environment = html.environment("whitecell.web")
    environment.filters.update(percent=percent, qr=_qr, svg=Markup, label=label_for, unflagged=_unflagged)
    environment.globals.update(histogram_rows=histogram_rows, borrowed=borrowed, method_note=method_note)
    return environment


def page(template: str, code: int = 200, /, **context: Any) -> HTMLResponse:
    return HTMLResponse(_environment().get_template(f"{template}.html").render(context), code)


def player_aid_file(aid: PlayerAid) -> str:
    """A page that needs no server."""
    style = Markup(files("whitecell.web").joinpath("static/player_aid.css").read_text(encoding="utf-8"))
    return _environment().get_template("player_aid_file.html").render(aid=aid, style=style)


def attachment(name: str, data: bytes) -> Response:
    named = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(data, media_type="application/octet-stream", headers=named)


def _unflagged(text: str) -> str:
    """Advice that was written for the command line, with each flag named as its field is."""
    return re.sub(r"(?<![\w'-])--([a-z][a-z-]*)", lambda flag: label_for(flag[1], ""), text).replace("`", "")


def _qr(address: str) -> Markup:
    return Markup(segno.make(address).svg_inline(scale=4, light="#fff", title="QR code for this link"))
