"""Twilight: 2000 in a phone's browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import accessible, at_most_taps, faults_of, follow, press, roll


def cell(page, words):
    return page.get_by_role("link", name=re.compile(words))


def duties(game, side):
    return {unit.name: unit.duty.model_dump(exclude_defaults=True) for unit in game.view(side).own}


def test_a_ruling_is_seven_taps_from_home_and_a_stepper_starts_from_the_catalogue(phone):
    page = phone("/", viewport={"width": 360, "height": 740})
    with at_most_taps(page, 7):
        follow(page, "Detection")
        page.get_by_label("radar", exact=True).check()
        page.select_option("[name=target]", "F-22")
        page.get_by_label("front", exact=True).first.check()
        page.fill("[name=asset]", "16")
        expect(page.locator("#headline")).to_contain_text("Average becomes Impossible, -4, needs 0")
    assert page.locator("figure").evaluate("frame => frame.scrollWidth <= frame.clientWidth")
    with at_most_taps(page, 2):
        page.get_by_label("top", exact=True).check()
        expect(page.locator("#headline")).to_contain_text("Average becomes Difficult, -4, needs 12")
    page.locator("[name=ecm] ~ [data-by='1']").click()
    expect(page.locator("[name=ecm]")).to_have_value("5")


def test_a_referee_plays_from_the_home_page_to_the_end(phone):
    page = phone("/")
    follow(page.locator("#t2k"), "Start a game")
    page.get_by_label("We roll our own").check()
    rows = page.locator("#forces .row[data-name^=units]")
    rows.last.locator("[name$='.platform']").select_option("Hawk")
    rows.last.locator("[name$='.side']").fill("Team")
    rows.last.locator("[name$='.asset']").fill("15")
    for field in ("sensors", "missiles"):
        rows.last.locator(f"[name$='.{field}'][value=radar]").check()
    press(page, "Add to units")
    rows.last.locator("[name$='.name']").fill("Bandit")
    assert rows.last.bounding_box()["height"] < 700
    rows.last.get_by_text("All fields").click()
    rows.last.locator("[name$='.stealth']").fill("7")
    press(page, "Start the game")

    expect(page.locator("#heading")).to_contain_text("put a target in range")
    follow(page, re.compile("Hawk by radar against Bandit"))
    expect(page.get_by_role("button", name="Front")).to_contain_text("7")  # Formidable: half of 15
    press(page, re.compile("^Side"))
    expect(page.locator("#headline")).to_contain_text("needs 15 or under")
    press(page, "Search by radar in every phase")
    follow(page, "Back")
    press(page, "Until something happens")
    expect(page.locator("#tray")).to_contain_text(re.compile("Team may roll.*Low is good"))
    roll(page, 16)
    expect(page.locator("#tray")).to_contain_text(re.compile("behind the screen.*Against Bandit it needs 15"))
    roll(page, 15)
    expect(cell(page, "Hawk by radar against Bandit")).to_contain_text(re.compile(r"15\s+found"))
    follow(page, re.compile("Hawk by radar against Bandit"))
    press(page, "Lock on by radar")
    page.locator("#locks [data-by='1']").click()
    press(page, "Launch")
    expect(page.locator("#locks")).to_contain_text("2 turns to go")
    press(page, "Undo")
    expect(cell(page, "Hawk by radar against Bandit")).to_contain_text("locked")
    press(page, "Launch")
    press(page, "Next phase")
    roll(page, 9, 1)  # the standing sweep, and then the missile
    expect(page.locator("#news")).to_contain_text("from Hawk hits")
    follow(page, "Units")
    page.locator(".unit > summary", has_text="Bandit").click()
    press(page, "It is destroyed")
    follow(page, "More")
    follow(page, re.compile("End the game"))
    press(page, "End the game")
    page.locator(".fault button").click()
    expect(page.locator("h1")).to_have_text("The game has ended")


def test_the_order_form_shows_duties_as_they_stand_and_undoes_no_later_change(table):
    game, seat = table("t2k")
    page = seat("Raiders")
    ghost, post = (page.locator("#duties").get_by_role("group", name=name) for name in ("Ghost", "Post"))
    game.event("duty", {"unit": "Ghost", "jam": True})
    game.amend({"units": ["Scout, side Raiders, asset 8, sensors flir"]}, reason="it arrives")
    expect(ghost.get_by_label("Jam radars")).to_be_checked()
    page.get_by_role("group", name="Scout").get_by_label("Search by FLIR").check()
    post.get_by_label("Break codes").check()

    game.event("duty", {"unit": "Ghost", "listen": False})  # while the form is half filled in
    press(page, "Seal the duties")
    expect(page.locator("#duties .fault")).to_be_visible()
    press(page, "Seal the duties")
    expect(page.locator("#duties .notice")).to_contain_text("Post: listening, breaking codes")
    game.event("duty", {"unit": "Post", "listen": False})  # after its line is sealed
    expect(post.get_by_label("Listen")).not_to_be_checked()
    game.resolve()
    assert duties(game, "Raiders") == {
        "Ghost": {"jam": True},
        "Post": {"break_codes": True},
        "Scout": {"search": ("flir",)},
    }


def test_a_party_works_on_its_contact_and_is_shown_no_name_or_number(table):
    game, seat = table("t2k")
    game.resolve(dice=[1] * 4)  # the battery's ECCM and sweep, and the two listeners
    page = seat("Raiders")
    press(page, "Break the code")
    expect(page.locator("#posts")).to_contain_text("Code-breaking (Contact 1): 0 minutes done; next roll at minute 10")
    assert not re.search("Battery|Picket|needs [0-9]", page.content())
    press(page, "Stop")
    assert not game.view("Raiders").works
    assert page.request.get(f"{page.url.partition('?')[0]}pair?unit=Post&target=Battery").status == 404


def test_a_cell_goes_by_the_range_of_its_own_sensor(table):
    battery = "Battery, side Blue, asset 5, sensors radar, sensors heat, x 0, y 0, radar range 50, optical range 10"
    page = table({"game": "t2k", "units": [battery, "Jet"]})[1]()
    follow(page, "Units")
    page.locator(".unit > summary", has_text="Jet").click()
    page.get_by_text("Position").last.click()
    page.get_by_label("Km east").last.fill("30")
    page.get_by_label("Km north").last.fill("40")
    press(page, "Move unit")
    follow(page, "Now")
    expect(cell(page, "by radar against Jet")).to_contain_text(re.compile(r"10\s+oblique"))
    expect(cell(page, "by heat against Jet")).to_contain_text("away")


def test_a_scene_too_large_for_the_grid_shows_each_sides_first_units_and_can_open_any_pair(table):
    units = [
        f"{side} {number}, side {side}, asset 5, sensors radar" for side in ("Red", "Blue") for number in range(21)
    ]
    page = table({"game": "t2k", "units": units})[1]()
    expect(cell(page, "Red 0 by radar against Blue 0:")).to_have_count(1)
    page.select_option("#grid [name=target]", "Blue/Blue 20")
    press(page, "Open the pair")
    expect(page.locator("h1")).to_contain_text("Red 0 against Blue 20")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_fit_for_a_phone(table, scheme):
    game, seat = table("t2k")
    game.event("aspect", {"unit": "Ghost", "aspect": "bottom"})
    game.resolve(dice=[1] * 4)
    game.event("lock", {"unit": "Battery", "contact": "1"})
    page = seat(color_scheme=scheme, viewport={"width": 360, "height": 740})
    home = page.url
    for address in ("", "?as=Raiders", "pair?unit=Battery&target=Ghost&sensor=radar", "look/signature?unit=Ghost"):
        page.goto(home + address)
        assert not faults_of(page), address
        accessible(page)


def test_with_two_parties_the_referees_quick_button_lets_a_set_time_pass(table):
    game, seat = table("t2k")
    press(seat(), "Let 10 minutes pass")
    assert game.status().time == "Minute 10, phase 1"
