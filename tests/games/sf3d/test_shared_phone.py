"""A shared phone shows a side's units only to someone who has tapped "I am" that side."""

import re
from html import unescape
from urllib.parse import parse_qsl

from tests.suite.fronts import Player

FORCES = ["Badger, side SDR, ecm 2, targeting 3", "Mole, side SDR, automated", "Otter, side Mercs, jamming 3"]
UNITS = re.compile("Badger|Mole|Otter")
LINK = re.compile(r'<a [^>]*href="/seat//([^"#]*)[^>]*>(.*?)</a>', re.DOTALL)


def pages_open_to_anyone(phone):
    """Every page that links lead to, without following one whose words begin "I am"."""
    pages, waiting = {}, [""]
    while waiting:
        address = waiting.pop()
        if address not in pages:
            path, _, query = unescape(address).partition("?")
            pages[address] = phone.page(path, parse_qsl(query))[1].decode()
            waiting += [to for to, words in LINK.findall(pages[address]) if not words.startswith("I am")]
    return pages


def test_no_link_but_i_am_leads_to_a_sides_units(battle):
    game = battle(FORCES, referee=False)
    phone = Player(game, None)
    assert UNITS.search(phone.page("", [("as", "SDR")])[1].decode())
    for side, order in (("SDR", "Badger, ecm 2"), ("Mercs", "Otter, jamming 3")):
        game.orders({"units": [order]}, side=side)
        pages = pages_open_to_anyone(phone)
        assert "do/override-state" in pages
        assert not [address for address, text in pages.items() if UNITS.search(text)]
    assert {"shot", "lost", "overrun"} <= pages.keys()


def test_a_side_that_changes_its_orders_is_not_told_to_pass_the_phone(battle):
    game = battle(referee=False)
    game.orders({}, side="SDR")
    assert b"SDR: change your orders, or go back." in Player(game, None).page("", [("as", "SDR")])[1]
