"""A side's mail in each of its formats. Each is drawn from the packet alone, so it can hold nothing else."""

import hashlib
from email.message import EmailMessage
from email.policy import SMTP
from os import PathLike
from pathlib import Path

from whitecell.draw.png import png_of
from whitecell.files.writing import file_name, write_files
from whitecell.mail.packets import Packet
from whitecell.render.html import document
from whitecell.render.markdown import escaped, fenced, pieces, summary_markdown
from whitecell.render.reports import correction_in, foot_of, summary_text
from whitecell.render.text import joined, wrapped
from whitecell.umpire.log.stored import Summary

_RULE = "=" * 60


def packet_text(packet: Packet) -> str:
    form = joined(_RULE, "Your orders", wrapped(_how(packet)), "\n".join(packet.form)) if packet.form else ""
    return joined(summary_text(packet.summary), form) + "\n"


def packet_markdown(packet: Packet) -> str:
    form = "\n".join(["## Your orders", escaped(_how(packet)), fenced(packet.form)]) if packet.form else ""
    return joined(summary_markdown(packet.summary), form) + "\n"


def discord_pieces(packet: Packet) -> tuple[str, ...]:
    return pieces(packet_markdown(packet))


def packet_html(packet: Packet) -> str:
    return summary_html(packet.summary, _subject(packet), _how(packet), packet.form)


def summary_html(summary: Summary, title: str = "", how: str = "", form: tuple[str, ...] = ()) -> str:
    parts = {"summary": summary, "correction": correction_in(summary), "foot": foot_of(summary)}
    return document("packet", "whitecell.mail", title=title, how=how, form=form, **parts)


def packet_eml(packet: Packet) -> bytes:
    """A draft, which a mail program dates when it is sent."""
    mail, text = EmailMessage(SMTP), packet_text(packet)
    mail["X-Unsent"] = "1"
    if packet.sender:
        mail["From"] = packet.sender
    if packet.to:
        mail["To"] = ", ".join(packet.to)
    # The library decodes "=?...?=" in a header that it is given, and that could hold a line break.
    mail["Subject"] = _subject(packet).replace("=?", "= ?")
    mail.set_content(text, cte="quoted-printable")
    mail.add_attachment(packet_html(packet), "html", cte="base64", filename=f"{stem_of(packet)}.html")
    for name, png in packet_pictures(packet).items():
        mail.add_attachment(png, "image", "png", filename=name)
    mail.set_boundary(f"=_{hashlib.sha256(text.encode()).hexdigest()[:32]}")
    return bytes(mail)


def picture_name(packet: Packet, number: int) -> str:
    return f"{stem_of(packet)}-map-{number}.png"


def packet_pictures(packet: Packet) -> dict[str, bytes]:
    return {picture_name(packet, number): png_of(each.draw()) for number, each in enumerate(packet.figures, 1)}


def packet_files(packet: Packet) -> dict[str, bytes]:
    """Every format, by the name of its file. The draft comes first, and any pictures last."""
    stem, markdown = stem_of(packet), packet_markdown(packet)
    texts = {f"{stem}.txt": packet_text(packet), f"{stem}.html": packet_html(packet), f"{stem}.md": markdown}
    texts |= {f"{stem}-discord-{number:02}.md": piece for number, piece in enumerate(discord_pieces(packet), 1)}
    files = {f"{stem}.eml": packet_eml(packet), **{name: text.encode() for name, text in texts.items()}}
    return files | packet_pictures(packet)


def write_packet(packet: Packet, folder: str | PathLike[str]) -> list[Path]:
    """Each side has a folder of its own, so that the wrong side's file is not at hand to be attached."""
    return write_files(Path(folder, f"{packet.place}-{file_name(packet.side)}"), packet_files(packet))


def stem_of(packet: Packet) -> str:
    return file_name(f"{packet.side} {packet.mailing}")


def _subject(packet: Packet) -> str:
    return f"Correction: {packet.summary.title}" if packet.corrects else packet.summary.title


def _how(packet: Packet) -> str:
    how = "Copy this form to the top of your reply, with its first and last lines, and fill it in. A # starts a note."
    return f'{how} To repeat your last orders, reply with just the word "same".' if packet.repeats else how
