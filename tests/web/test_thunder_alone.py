"""Global Thunder for one, in a real Chromium."""

from playwright.sync_api import expect

from tests.web.browsing import accessible, at_most_taps, faults_of, follow, press, settle
from tests.web.test_thunder_table import SOUND, drawn, tab
from whitecell.umpire.samples import sample_path


def test_the_campaign_starts_from_home_in_a_few_taps(phone, served):
    page = phone(served)
    page.goto("/")
    with at_most_taps(page, 5):
        follow(page, "Play alone")
        press(page, "Play Three weeks' warning")
        press(page, "Send Camera to Kethmouth")
        press(page, "Next turn")
    # The dice are not seeded here, so the satellite may have failed, and only the turn is certain.
    expect(page.locator("#just-in")).to_be_in_viewport()
    expect(page.locator("#heading")).not_to_contain_text("Day 1 of")
    tab(page, "Warn")
    page.get_by_label("Exercise").check()
    page.get_by_label("Day 18").check()
    press(page, "Give the warning")
    press(page, "Go ahead")
    with at_most_taps(page, 1):
        press(page, "Play again")
    expect(page.locator("#heading")).to_contain_text("Day 1 of")


def test_a_whole_crisis_to_its_verdict_and_review(table):
    game, seat = table([sample_path("thunder/warning"), {"tables": SOUND}], solo="Merrow")
    page = seat()
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Dismiss this hint")
    press(page, "Send Camera to Kethmouth")
    expect(page.locator(".hint")).to_be_hidden()
    expect(page.locator("#heading")).to_contain_text("Choose a place for Listener and Radar")
    press(page.locator('[data-craft="Radar"]'), "Shift its orbit")
    expect(page.locator('[data-craft="Radar"]')).to_contain_text("unexpected until day 8 begins. It has no fuel")
    press(page, "Let Whitecell choose where to look")
    expect(page.locator(".sent")).to_have_count(3)
    press(page, "Next turn")
    expect(page.locator("#just-in")).to_contain_text("6 x landing ship")
    accessible(page)
    assert not faults_of(page)
    page.reload()
    tab(page, "Warn")
    page.get_by_label("Exercise").check()
    page.get_by_label("Day 18").check()
    press(page, "Give the warning")
    assert not game.status().ended
    press(page, "Go ahead")
    expect(page.locator("#score")).to_be_in_viewport()
    *lines, score = (int(each) for each in page.locator("#score .value").all_inner_texts())
    assert sum(lines) == score
    tab(page, "Review")
    for report in page.locator("#hindsight > details > summary").all():
        report.click()
    press(page, "Show both on the map")
    drawn(page)
    settle(page)
    expect(page.locator(".timeline output")).to_contain_text("1 Mar 0")
    assert not faults_of(page)


def test_an_open_campaign_alone_has_its_own_clock(table):
    game, seat = table("thunder/tanker-war", solo="Blue")
    page = seat()
    tab(page, "Request")
    press(page, "Let Whitecell choose")
    tab(page, "Summary")
    press(page, "Wait three days")
    expect(page.locator("#reports")).to_contain_text("Mission ")
    assert game.status().time.startswith("9 Mar")
