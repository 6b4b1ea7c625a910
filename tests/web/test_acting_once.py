"""What a player is told was taken is exactly what happens, once. These use the plain forms, which every game has."""

import re

import pytest
from playwright.sync_api import expect

from tests.conftest import FORCES
from tests.table import declare
from tests.web.browsing import follow, press, settle

BATTLE = {"game": "sf3d", "units": FORCES}
ECM = "[name='fields.units.0.ecm']"


def plain_form(page, word, query=""):
    page.goto(f"{page.url.partition('?')[0].partition('#')[0]}do/{word}?{query}")
    return page


def order_form(page, turn=1):
    return plain_form(page, "orders", f"request=declare-{turn}&fields.units.0.name=Konrad")


@pytest.mark.parametrize("script", [True, False])
def test_a_double_tap_a_reload_and_back_do_nothing_more(table, script):
    game, seat = table(BATTLE)
    page = plain_form(seat("SDR", java_script_enabled=script), "message")
    page.fill("[name=text]", "Hold the ford.")
    with page.expect_request("**/do/message") as sent:
        page.get_by_role("button", name="Send the message").dblclick()
    expect(page.locator("h1")).to_have_text("Turn 1, EW phase")
    page.reload()
    page.go_back()
    again = page.request.post(
        sent.value.url, data=sent.value.post_data, headers={"Content-Type": sent.value.headers["content-type"]}
    )
    assert "nothing more was done" in again.text()
    assert game.status().messages == ("SDR: Hold the ford.",)


def test_a_reload_after_revoking_a_link_leaves_the_new_one_working(table, phone):
    umpire = table(BATTLE)[1]()
    umpire.goto(f"{umpire.url}links")
    umpire.get_by_text("SDR", exact=True).click()
    with umpire.expect_request(lambda request: request.method == "POST") as sent:
        press(umpire, "Revoke, and make a new link")
    link = umpire.locator(".link a").first.get_attribute("href")
    umpire.reload()
    umpire.request.post(
        sent.value.url, data=sent.value.post_data, headers={"Content-Type": sent.value.headers["content-type"]}
    )
    expect(phone(link).locator(".role")).to_have_text("SDR")


def test_a_step_that_has_changed_since_its_preview_says_so_and_asks(table):
    game, seat = table(BATTLE)
    for side in ("SDR", "Mercs"):
        game.orders({}, side=side)
    page = plain_form(seat(), "resolve")
    press(page, "Preview")
    expect(page.locator("h1")).to_contain_text("Preview")
    game.orders({"units": ["Janus, jamming 3"]}, side="Mercs")
    press(page, "Run the step")
    expect(page.locator(".fault")).to_contain_text("Mercs sent revised orders")
    assert game.status().step == "declare-1"
    press(page, "Run the step")
    expect(page.locator("h1")).to_have_text("Turn 1, action")


@pytest.mark.parametrize("script", [True, False])
def test_an_event_form_from_last_turn_is_handed_back_with_its_contents(table, script):
    game, seat = table(BATTLE)
    declare(game)
    page = plain_form(seat("SDR", java_script_enabled=script), "event", "name=paint&fields.unit=Neuspotter")
    page.fill("[name='fields.target']", "The barn")
    game.resolve()
    declare(game, SDR=[])
    page.locator(".actions button").last.click()
    expect(page.locator(".fault")).to_contain_text("It is now Turn 2, action")
    expect(page.locator("[name='fields.target']")).to_have_value("The barn")
    assert "The barn" not in str(game.log())


def test_typed_figures_are_not_dropped_by_same_as_last_turn(table):
    game, seat = table(BATTLE)
    declare(game)
    game.resolve()
    page = order_form(seat("SDR"), turn=2)
    page.fill(ECM, "1")
    press(page, "Same as last turn")
    expect(page.locator(".fault")).to_contain_text("You have changed the figures")
    expect(page.locator(ECM)).to_have_value("1")
    assert "SDR" in game.status().awaited
    press(page, "Drop my changes, and repeat last turn's orders")
    expect(page.locator("main")).to_contain_text("Konrad, ECM 2")


def test_sending_one_form_leaves_the_others_on_the_page_as_they_were_filled_in(table):
    game, seat = table(BATTLE)
    page = seat()
    page.goto(f"{page.url}mail")
    first, second = page.locator("[name=addresses]").all()[:2]
    first.fill("ann@example.org")
    second.fill("bob@example.org")
    first.press("Enter")
    settle(page)
    assert game.status().post[0].to == ("ann@example.org",)
    expect(second).to_have_value("bob@example.org")


def test_a_draft_is_reworded_though_another_team_has_acted(table):
    game, seat = table("thunder")
    game.event("request", {"target": "Kessa", "using": "Lacrosse"}, side="Blue")
    game.resolve({"hours": 1})
    page = plain_form(seat(), "event", "name=word&fields.mission=Blue+1&fields.item=1")
    page.fill("[name='fields.text']", "A picnic")
    game.event("posture", {"defcon": 4}, side="Red")
    page.locator(".actions button").last.click()
    settle(page)
    assert "A picnic" in str(game.look("draft", {"mission": "Blue 1"}).aids)


def test_a_page_says_that_the_host_is_away_and_keeps_its_form(table):
    game, seat = table(BATTLE)
    watching, page = seat("Mercs"), order_form(seat("SDR"))
    for each in (watching, page):
        each.context.set_offline(True)
    page.fill(ECM, "2")
    press(page, "Seal the orders")
    for each in (watching, page):
        expect(each.locator("#away")).to_be_visible()
        each.context.set_offline(False)
    expect(page.locator(ECM)).to_have_value("2")
    press(page, "Seal the orders")
    assert game.status("SDR").requests[0].orders.startswith("Konrad, ECM 2")
    expect(watching.locator("#away")).to_be_hidden()


@pytest.mark.parametrize("script", [True, False])
def test_on_a_shared_phone_back_and_reload_do_not_show_a_refused_form(table, script):
    page = table(BATTLE, referee=False)[1](java_script_enabled=script)
    home = page.url
    page.goto(f"{home}do/orders?as=SDR&request=declare-1&fields.units.0.name=Konrad")
    page.fill(ECM, "7")
    press(page, "Seal the orders")
    expect(page.locator(".fault").first).to_be_visible()
    page.goto(home)
    for go in (page.go_back, page.reload, page.go_back, page.go_forward):
        go()
        settle(page)
        assert not page.locator(".fault").count()
        assert "7" not in [each.input_value() for each in page.locator(ECM).all()]


def test_news_arrives_beside_a_half_filled_form_and_leaves_its_focus_alone(table):
    game, seat = table("watch")
    page = seat(game.status().sides[0])
    box = page.locator("#now input[type=checkbox]").first
    box.check()
    game.message("Fresh news.", to="all")
    expect(page.locator("#news")).to_contain_text("Fresh news.")
    expect(box).to_be_checked()
    expect(box).to_be_focused()


def test_a_correction_starts_from_the_roll_or_the_fact(table):
    game, seat = table(BATTLE)
    declare(game)
    game.resolve()
    page = seat()
    page.goto(f"{page.url}rolls")
    page.locator("summary").first.click()
    page.locator("[name=dice]").first.fill("1")
    press(page, "Replace the roll")
    expect(page.locator("h1")).to_have_text("Turn 2, EW phase")
    assert "a roll of 1" in game.last_done().lines[0].step.text
    follow(page, "More")
    follow(page, re.compile("Correct a fact"))
    page.locator("summary", has_text="Konrad").click()
    page.locator("details[open] summary", has_text=re.compile("^ECM", re.IGNORECASE)).click()
    page.locator("details[open] details[open] [data-by='-1']").click()
    press(page, "Change it")
    expect(page.locator("h1")).to_have_text("Turn 2, EW phase")
    assert game.view("SDR").own[0].unit.ecm == 1
