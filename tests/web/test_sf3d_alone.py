"""SF3D against Whitecell, in a phone's browser."""

import re

from playwright.sync_api import expect

from tests.web.browsing import accessible, faults_of, follow, press


def test_one_player_goes_from_the_home_page_to_whitecells_reasons(phone):
    page = phone("/")
    follow(page, "Play alone")
    press(page, "Play the SDR")
    expect(page.locator("#set-up")).to_contain_text("Janus ECM 3, jamming 3")
    press(page, "Let Whitecell choose")
    expect(page.locator("#arena-1 tr", has_text="Active").locator("td")).to_have_text(["- / -", "1 / 3"])
    press(page, "Does Janus fire?")
    expect(page.locator("#whitecells-units")).to_contain_text("Janus (Mercenaries) has no attack left")
    accessible(page)
    follow(page, "Loss")
    page.get_by_label("Janus").check()
    press(page, "Destroyed in an overrun")
    press(page, "End the turn")
    press(page, "Seal the orders")
    expect(page.locator("#heading")).to_contain_text("Turn 2, action")
    follow(page, "More")
    follow(page, re.compile("End the game"))
    press(page, "End the game")
    press(page, "Go ahead")
    follow(page, re.compile("See what Whitecell chose"))
    expect(page.locator(".choice-made").last).to_contain_text(re.compile("Mercenaries: Racoon, .*had shown ECM 2"))
    assert not faults_of(page)
