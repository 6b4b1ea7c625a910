"""Command at Sea played alone, in a phone's browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import accessible, faults_of, follow, press
from tests.web.test_cas_table import tick, unfold


def test_a_solo_attacker_strikes_settles_the_damage_and_then_reads_the_plot(table):
    game, seat = table("cas", solo="Japan")
    page = seat()
    expect(page.locator("#heading")).to_contain_text("Brief your strike.")
    unfold(page, "The whole strike")
    tick(page, "Lexington")
    press(page, "Seal the briefing")
    expect(page.locator("#sheet")).to_contain_text("12 x Zuikaku Vals")
    expect(page.locator("#sheet")).not_to_contain_text("Area AA")
    press(page, "Roll the attack")
    expect(page.locator("#heading")).to_contain_text("Settle the damage")
    unfold(page.locator("#damaged"), "Lexington")
    accessible(page)
    press(page, "Knock out half of its AA")
    expect(page.locator("#taken")).to_contain_text("Lexington loses 50% of its AA.")
    press(page, "Let Whitecell choose")
    press(page, "Roll the attack")
    follow(page, "End the battle, and see Whitecell's plans")
    press(page, "End the game")
    press(page, "Go ahead")
    assert game.seat().view()[0].own[0].ship.light_aa == 4
    follow(page, re.compile("See what Whitecell chose"))
    expect(page.locator("main")).to_contain_text("The last strike sent 21 planes for Lexington")
    assert not faults_of(page)


@pytest.mark.parametrize(
    ("side", "secrets"),
    [
        ("Attacker", {"ships": ["Ohio, kind oiler, seen as tanker, light aa 9", "Ajax, area aa 8", "Sims, unseen"]}),
        ("Defender", {"flights": ["Stukas, planes 3, dive", "Kates, planes 9, torpedo, wave 2"]}),
    ],
)
def test_a_solo_players_page_does_not_change_with_whitecells_secrets(table, side, secrets):
    raid = {"game": "cas", "ships": ["Ohio, kind tanker", "Ajax, area aa 4"], "flights": ["Stukas, planes 3, dive"]}
    shown = []
    for scenario in (raid, raid | secrets):
        game, seat = table(scenario, solo=side)
        game.event("knock-out", {"ship": "Ajax", "percent": 50})
        game.orders({"targets": ["Ohio"]} if side == "Attacker" else {})
        shown.append(seat().locator("main").text_content())
    assert "Roll the attack" in shown[0]
    assert shown[0] == shown[1]
