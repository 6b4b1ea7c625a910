"""Each side's mail, as it waits on the umpire's desk."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.mail.correspondence import Postbag
from whitecell.mail.formats import packet_markdown, packet_text
from whitecell.mail.packets import Packet
from whitecell.render.markdown import pieces
from whitecell.umpire.seat import Seat


class Outgoing(NamedTuple):
    packet: Packet
    new: bool

    @property
    def text(self) -> str:
        return packet_text(self.packet)

    @property
    def for_chat(self) -> dict[str, str]:
        markdown = packet_markdown(self.packet)
        return {"Markdown": markdown, **{f"Discord {n}": piece for n, piece in enumerate(pieces(markdown), 1)}}


def outbox_of(seat: Seat, sides: Sequence[str]) -> list[Outgoing]:
    """A side with nothing new has its last mail, in case that is wanted again."""
    bag = Postbag(seat)
    found = {each.side: Outgoing(each, new=True) for each in bag.packets()}
    if rest := [side for side in sides if side not in found]:
        found |= {each.side: Outgoing(each, new=False) for each in bag.packets(rest, again=True)}
    return [found[side] for side in sides if side in found]
