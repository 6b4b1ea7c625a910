"""The umpire's pages for play by mail, and a game's exports."""

import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from whitecell.draw.png import png_of
from whitecell.files.writing import file_name
from whitecell.mail.correspondence import Postbag
from whitecell.mail.formats import packet_eml, packet_html, packet_markdown, packet_text, picture_name, stem_of
from whitecell.mail.letters import in_order_written, pasted_letter, read_letter
from whitecell.mail.packets import Packet
from whitecell.pages.drawing import page
from whitecell.pages.exchange import NoSuchPage, Request, Response, attachment, redirect
from whitecell.pages.routes import route
from whitecell.pages.visit import Visit
from whitecell.refusal import Refusal
from whitecell.render.exports import exported, review_html
from whitecell.umpire.rights import Who

_AS_TEXT = {"txt": packet_text, "html": packet_html, "md": packet_markdown}


@route("GET", "mail", seated=True)
def mail(request: Request, visit: Visit) -> Response:
    visit.rights.require(Who.UMPIRE)
    return page("mail", visit=visit, status=visit.status)


def _back(request: Request, visit: Visit) -> Response:
    """To the page that the form was on."""
    then = request.values.get("_then", "")
    return redirect(then if then.startswith(visit.url(plain=True)) else visit.url("mail"))


def _packet(request: Request, visit: Visit) -> Packet:
    if not (packets := Postbag(visit.seat).packets(request.values.get("side", ""), since=request.number("since"))):
        raise NoSuchPage("There are no such reports")
    return packets[0]


@route("GET", "mail/file", seated=True)
def mail_file(request: Request, visit: Visit) -> Response:
    packet, kind = _packet(request, visit), request.values.get("kind", "")
    if kind != "eml" and kind not in _AS_TEXT:
        raise NoSuchPage("There is no such format")
    data = packet_eml(packet) if kind == "eml" else _AS_TEXT[kind](packet).encode()
    return attachment(f"{stem_of(packet)}.{kind}", data)


@route("GET", "mail/map.png", seated=True)
def mail_picture(request: Request, visit: Visit) -> Response:
    packet, number = _packet(request, visit), request.number("number")
    if not 0 < number <= len(packet.figures):
        raise NoSuchPage("There is no such picture")
    png = png_of(packet.figures[number - 1].draw())
    if "save" in request.values:
        return attachment(picture_name(packet, number), png)
    return Response(png, media_type="image/png")


@route("POST", "mail/sent", seated=True)
def mail_sent(request: Request, visit: Visit) -> Response:
    with visit.site.turn_at(visit.link.file):
        if (packet := _packet(request, visit)).mailing.last != request.number("last"):
            raise Refusal(f"{packet.side} has had another report since that page was drawn", "Send the new mail.")
        Postbag(visit.seat).mark_sent([packet])
    return _back(request, visit)


@route("POST", "mail/address", seated=True)
def mail_address(request: Request, visit: Visit) -> Response:
    with visit.site.turn_at(visit.link.file):
        Postbag(visit.seat).address(request.values.get("addresses", ""), request.values.get("side"))
    return _back(request, visit)


@route("POST", "mail/reply", seated=True)
def mail_reply(request: Request, visit: Visit) -> Response:
    bag, pasted = Postbag(visit.seat), request.values.get("text", "")
    with request.files() as files:
        letters = [
            read_letter(file)._replace(name=sent.name) for file, sent in zip(files, request.uploads, strict=True)
        ]
    if pasted.strip() or not letters:
        letters.append(pasted_letter(pasted, "The pasted reply"))
    letters = in_order_written(letters)  # so that each is paired with what comes of it
    with visit.site.turn_at(visit.link.file):
        visit.inbox.add(letters, bag.take(letters, side=request.values.get("side")))
    return _back(request, visit)


@route("POST", "mail/settle", seated=True)
def mail_settle(request: Request, visit: Visit) -> Response:
    bag, key = Postbag(visit.seat), request.values.get("reply", "")
    with visit.site.turn_at(visit.link.file):
        if not (reply := visit.inbox.replies.get(key)):
            raise Refusal(
                "That reply is no longer in the inbox",
                "Paste or upload the reply again. Nothing in it will be taken twice.",
            )
        if question := reply.received.question:
            visit.inbox.settle(
                key, bag.settle(question, request.values.get("text", ""), side=request.values.get("side"))
            )
    return _back(request, visit)


@route("POST", "mail/put-away", seated=True)
def mail_put_away(request: Request, visit: Visit) -> Response:
    with visit.site.turn_at(visit.link.file):
        visit.inbox.put_away(request.values.get("reply", ""))
    return _back(request, visit)


@route("GET", "export", seated=True)
def export(request: Request, visit: Visit) -> Response:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as files:
        for name, data in exported(visit.seat).items():
            files.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    whose = file_name(f"{visit.status.title} {visit.rights.side or 'umpire'}")
    return attachment(f"{whose}.zip", archive.getvalue())


@route("GET", "review", seated=True)
def review(request: Request, visit: Visit) -> Response:
    return attachment(f"{file_name(f'{visit.status.title} review')}.html", review_html(visit.seat).encode())
