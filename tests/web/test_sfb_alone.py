"""Star Fleet Battles against Whitecell, in a phone's browser."""

import re

from playwright.sync_api import expect

from tests.web.browsing import faults_of, follow, press, settle
from tests.web.test_sfb_table import tap


def test_one_player_moves_both_ships_and_then_reads_whitecells_reasons(phone):
    page = phone("/alone")
    press(page, "Hunt the Romulan")
    press(page, "Let Whitecell choose")
    expect(page.locator("#map-news")).to_contain_text("Romulans allocated to Talon")
    tap(page, "1316", "1416")
    settle(page)
    expect(page.locator("#map-news")).to_contain_text("Talon is at 1416, speed 12, and enters a cloud")
    press(page, "End turn")
    press(page, "Seal the orders")
    tap(page, "1416")
    page.locator(".unit-card[data-unit=Talon] summary").click()
    press(page, "Remove unit")
    expect(page.locator("#heading")).to_contain_text("The battle is over")
    follow(page, "More")
    follow(page, re.compile("End the game"))
    press(page, "End the game")
    press(page, "Go ahead")
    follow(page, re.compile("See what Whitecell chose"))
    expect(page.locator(".choice-made").last).to_contain_text("Talon faced Resolute at range 3, through 1 cloud hex")
    assert not faults_of(page)
