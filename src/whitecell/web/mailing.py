"""The umpire's pages for play by mail, and a game's exports."""

import io
from collections.abc import Sequence
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from whitecell.files.letters import pasted_letter, read_letter
from whitecell.files.writing import file_name
from whitecell.refusal import Refusal
from whitecell.reports.exports import exported, review_html
from whitecell.reports.mail import packet_files, packet_markdown, packet_text, received_text, stem_of
from whitecell.reports.markdown import pieces
from whitecell.umpire.postbag import Packet, Postbag
from whitecell.umpire.replies import Received
from whitecell.web.forms import Values
from whitecell.web.pages import attachment, page
from whitecell.web.seats import Seat
from whitecell.web.site import PageSeat
from whitecell.web.starting import Form, uploads

router = APIRouter(prefix="/seat/{seat_id}", include_in_schema=False)


def _postbag(seat: Seat) -> Postbag:
    seat.require(seat.umpire)
    return Postbag(seat.game.path)


@router.get("/mail")
def mail(seat: PageSeat) -> HTMLResponse:
    return _mail_page(seat)


def _mail_page(seat: Seat, taken: Sequence[Received] = (), pasted: str = "") -> HTMLResponse:
    """A side with nothing new is shown its last mail, in case that is wanted again."""
    bag = _postbag(seat)
    new = {each.side: each for each in bag.packets()}
    packets = {each.side: each for each in bag.packets(again=True)} | new
    return page(
        "mail",
        seat=seat,
        status=seat.game.status(),
        packets=[(packets[side], side in new, _texts(packets[side])) for side in seat.status.sides if side in packets],
        answers=[(each, received_text(each)) for each in taken],
        pasted=pasted,
    )


def _texts(packet: Packet) -> dict[str, str]:
    markdown = packet_markdown(packet)
    parts = {f"Discord {number}": piece for number, piece in enumerate(pieces(markdown), 1)}
    return {"Text": packet_text(packet), "Markdown": markdown, **parts}


def _packet(seat: Seat, side: str, since: int) -> Packet:
    if not (packets := _postbag(seat).packets(side, since=since)):
        raise HTTPException(404, "There are no such reports.")
    return packets[0]


@router.get("/mail/file")
def mail_file(seat: PageSeat, side: str = "", kind: str = "", since: int = 0) -> Response:
    packet = _packet(seat, side, since)
    if (data := packet_files(packet).get(name := f"{stem_of(packet)}.{kind}")) is None:
        raise HTTPException(404, "There is no such format.")
    return attachment(name, data)


@router.post("/mail/sent")
def mail_sent(seat: PageSeat, side: str = "", since: int = 0, last: int = 0) -> Response:
    with seat.turn:
        if (packet := _packet(seat, side, since)).mailing.last != last:
            raise Refusal(f"{packet.side} has had another report since that page was drawn", "Send the new mail.")
        _postbag(seat).mark_sent([packet])
    return RedirectResponse(seat.url("mail"), 303)


@router.post("/mail/address")
def mail_address(seat: PageSeat, sent: Form) -> Response:
    with seat.turn:
        _postbag(seat).address(str(sent.get("addresses", "")), str(sent.get("side", "")))
    return RedirectResponse(seat.url("mail"), 303)


@router.post("/mail/reply")
def mail_reply(seat: PageSeat, sent: Form) -> HTMLResponse:
    bag, pasted = _postbag(seat), str(sent.get("text", ""))
    with uploads(Values(sent.multi_items())) as files:
        letters = [read_letter(str(file))._replace(name=f"File {number}") for number, file in enumerate(files, 1)]
    letters += [pasted_letter(pasted, "The pasted reply")] if pasted.strip() or not letters else []
    with seat.turn:
        taken = bag.take(letters, side=str(sent.get("side", "")), anyway="anyway" in sent)
    return _mail_page(seat, taken, pasted if any(each.refusal or not each.read_back for each in taken) else "")


@router.get("/export")
def export(seat: PageSeat) -> Response:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as files:
        for name, data in exported(seat.game, seat.reader()).items():
            files.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    whose = file_name(f"{seat.status.title} {seat.side or 'umpire'}")
    return attachment(f"{whose}.zip", archive.getvalue())


@router.get("/review")
def review(seat: PageSeat) -> Response:
    return attachment(f"{file_name(f'{seat.status.title} review')}.html", review_html(seat.game).encode())
