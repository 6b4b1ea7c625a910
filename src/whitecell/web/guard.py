"""What every request must pass, and what every response carries."""

import base64
import hashlib
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whitecell.draw.svg import STYLE

_PICTURE_STYLE = base64.b64encode(hashlib.sha256(STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_PICTURE_STYLE}'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # with no-referrer, browsers would send a form's Origin as null
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Refuses a form that another site has posted. Nothing but the static files may be cached."""

    def __init__(self, app: ASGIApp, public_hosts: Collection[str]) -> None:
        self._app = app
        self._public_hosts = public_hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Cache-Control"] = "no-cache" if scope["path"].startswith("/static/") else "no-store"
            await send(message)

        app = self._app
        if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD") and self._foreign(Headers(scope=scope)):
            app = PlainTextResponse("This form was sent from another site.", 403)
        await app(scope, receive, with_headers)

    def _foreign(self, headers: Headers) -> bool:
        if "origin" not in headers:
            return headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        try:
            return urlsplit(headers["origin"]).netloc not in (headers.get("host"), *self._public_hosts)
        except ValueError:
            return True
