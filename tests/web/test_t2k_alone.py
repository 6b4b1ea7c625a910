"""Twilight: 2000 played alone, in a phone's browser."""

import re

from playwright.sync_api import expect

from tests.games.t2k.test_automatic import ARMED, EAR, JET, SAM
from tests.web.browsing import accessible, faults_of, follow, press


def tap_piece(page, name):
    page.locator("#pieces summary", has_text=name).first.click()


def test_a_solo_pilot_flies_into_range_is_warned_and_hit_and_then_reads_why(table):
    jet = JET | {"aspect": "away", "elint": 1, "listen": True}
    _, seat = table({"game": "t2k", "units": [jet, ARMED, EAR]}, solo="Blue")
    page = seat()
    heading = page.locator("#heading")
    expect(heading).to_contain_text("Bring a piece of each side into range")
    tap_piece(page, "Jet")
    accessible(page)
    press(page, "1")
    tap_piece(page, "Jet")
    press(page, "Front")
    press(page, "Next phase")
    expect(page.locator("#warnings")).to_contain_text("Contact 1 has a radar lock on Jet")
    press(page, "Drop chaff for 3 phases")
    press(page, "Next phase")
    expect(heading).to_contain_text("Settle the hit on Jet.")
    expect(heading).to_be_in_viewport()
    tap_piece(page, "Jet")
    press(page, "Jet is destroyed")
    expect(page.locator("main")).not_to_contain_text("Ear")
    follow(page, "End the scene, and see Whitecell's plans")
    press(page, "End the game")
    press(page, "Go ahead")
    follow(page, re.compile("See what Whitecell chose"))
    expect(page.locator("main")).to_contain_text("Sam launches at Contact 1.")
    assert not faults_of(page)


def test_a_solo_players_page_does_not_change_with_whitecells_duties_locks_or_posts(table):
    """In the second game Whitecell finds the jet, listens to it, locks on and launches. That post cannot jam."""
    jet, shown = JET | {"radio": "simple_code"}, []
    for red in ([SAM], [EAR | {"elint": 2}, SAM | {"search": ["heat"], "missiles": ["heat"], "eccm": 2}]):
        game, seat = table({"game": "t2k", "units": [jet, *red]}, solo="Blue")
        game.event("range", {"unit": "Jet", "turns": 6})
        game.resolve()
        page = seat()
        stamps = page.locator("[name=seen]").evaluate_all("all => all.map((each) => each.value)")
        shown.append((page.locator("main").text_content(), stamps, repr(game.log()), repr(game.reports("Blue"))))
    assert shown[0] == shown[1]
    game.end()
    assert game.seat().view()[0].locks[0].flight == 6
