"""Pages that are made for one game. This is the only part of the web table that knows any."""

from whitecell.web.aids.aid import Aid
from whitecell.web.aids.cas import Cas
from whitecell.web.aids.sf3d import Sf3d
from whitecell.web.aids.sfb import Sfb
from whitecell.web.aids.t2k import T2k
from whitecell.web.aids.thunder import Thunder

AIDS: dict[str, Aid] = {"cas": Cas(), "sf3d": Sf3d(), "sfb": Sfb(), "t2k": T2k(), "thunder": Thunder()}


def aid_for(game: str) -> Aid:
    return AIDS.get(game, Aid())
