"""SF3D in a phone's browser. The figures are those of the supplement's example: ECM 2 against ECM 3 and jamming 3."""

import re

import pytest
from playwright.sync_api import expect

from tests.conftest import FORCES
from tests.table import declare, summary
from tests.web.browsing import accessible, at_most_taps, faults_of, follow, press, roll, settle

BATTLE = {"game": "sf3d", "units": [*FORCES, "Hornisse, side SDR, dogfight rating 1, pod ECM 2"]}


def row_of(page, unit):
    return page.locator(".declarer", has=page.locator(f"input[value='{unit}']"))


def step(scope, ability, by):
    for _ in range(abs(by)):
        scope.locator(f"[name$='{ability}'] ~ [data-by='{1 if by > 0 else -1}']").click()


def board_line(page, label):
    return page.locator("#arena-1 tr", has_text=label).locator("td")


def test_a_shot_with_one_modifier_is_five_taps_from_home_and_a_change_is_two(phone):
    page = phone("/")
    with at_most_taps(page, 5):
        follow(page.locator("#sf3d"), "Shot")
        step(page, "base", 2)
        step(page, "ecm", 1)
        expect(page.locator("#headline")).to_have_text("needs 7 or less on 2d6: 58%")
    with at_most_taps(page, 2):
        step(page, "ecm", 1)
        expect(page.locator("#headline")).to_have_text("needs 6 or less on 2d6: 42%")


def test_two_players_with_one_phone_play_from_the_home_page_to_the_end(phone):
    page = phone("/")
    follow(page.locator("#sf3d"), "Start a game")
    page.get_by_label("The players").check()
    page.get_by_label("We roll our own").check()
    rows = page.locator("#forces .row[data-name^=units]")
    rows.last.get_by_label("Nutrocker").check()
    press(rows.last, "SDR")
    press(page, "Add to units")
    rows.last.locator("[name$='.name']").fill("Fledermaus")  # which the supplement does not rate
    step(rows.last, "ecm", 2)
    press(page, "Add to units")
    rows.last.get_by_label("Janus").check()
    press(rows.last, "Mercenaries")
    press(page, "Start the game")

    follow(page, "I am SDR")
    step(page, "ecm", 3)  # it stops at 2
    press(page, "Seal, and pass the phone")
    follow(page, "I am Mercenaries")
    step(page, "ecm", 3)
    step(page, "jamming", 3)
    press(page, "Seal, and pass the phone")
    expect(board_line(page, "Active")).to_have_text(["- / -", "1 / 3"])
    with at_most_taps(page, 3):
        follow(page, "Shot")
        page.get_by_label("Automated").first.check()
        press(page, "8")
        expect(page.locator("#headline")).to_have_text("needs 5 or less on 2d6: 28%")
    press(page, "Roll the shot")
    expect(page.locator("#tray")).to_contain_text("add up to 5 or less")
    roll(page, 2, 3)
    expect(page.locator("#result")).to_contain_text("and hits")

    follow(page, "Overrun")
    follow(page, "I am Mercenaries")
    press(page, "It fires")
    expect(board_line(page, "Active")).to_have_text(["2 / -", "- / -"])
    press(page, "Undo")
    follow(page, "Loss")
    follow(page, "I am SDR")
    page.get_by_label("Fledermaus").check()
    press(page, "Destroyed in an overrun")
    expect(board_line(page, "Active")).to_have_text(["- / -", "3 / 3"])
    press(page, "End the turn")
    expect(page.locator("#tray")).to_contain_text("shocked on 3 or more")
    roll(page, 3)
    expect(page.locator("#on-the-table")).to_contain_text("Nutrocker is shocked")
    expect(page.locator("h1")).to_have_text("Turn 2, EW phase")
    follow(page, "More")
    follow(page, re.compile("End the game"))
    press(page, "End the game")
    page.locator(".fault button").click()
    expect(page.locator("h1")).to_have_text("The game has ended")


def test_last_turns_orders_with_one_change_take_three_taps_on_a_sides_own_phone(table):
    game, seat = table(BATTLE)
    declare(game, Mercs=["Janus, ecm 3 countering, jamming 3"])
    game.resolve()
    page = seat("Mercs")
    with at_most_taps(page, 3):
        step(row_of(page, "Janus"), "jamming", -1)
        press(page, "Seal the orders")
    expect(page.locator("#now")).to_contain_text("Sealed: Janus, ECM 3 countering, jamming 2; Racoon, no EW.")


def test_a_shared_phone_repeats_orders_in_three_taps_and_shows_them_neither_in_its_html_nor_behind_back(table):
    game, seat = table(BATTLE, referee=False)
    declare(game, SDR=["Konrad, ecm 2"], Mercs=["Racoon, ecm 1, jamming 2"])
    game.resolve(sides="all")
    page = seat()
    page.reload()
    with at_most_taps(page, 3):
        follow(page, "I am Mercs, and will go first")
        assert {each.input_value() for each in page.locator(".declarer :checked").all()} == {""}
        row_of(page, "Racoon").locator("[name$=jamming][value='1']").check()
        press(page, "Seal, and pass the phone")
    expect(page.locator("#pass")).to_contain_text("Sealed by Mercs")
    follow(page, "I am Mercs, and will declare again")
    follow(page, "Cancel")
    for go in (page.reload, page.go_back, page.go_forward):
        go()
        settle(page)
        assert not re.search("Racoon|Janus|Konrad", page.content())
    follow(page, "I am SDR")
    press(page, "Seal, and pass the phone")
    assert summary(game)["ECM / jamming"] == ("2 / 0", "1 / 1")


def test_the_order_form_keeps_to_the_power_units_and_to_an_aircrafts_mission(table):
    game, seat = table({**BATTLE, "options": {"power_units": True}})
    page = seat("Mercs")
    step(row_of(page, "Janus"), "ecm", 5)  # 75% of 6 is 4
    row_of(page, "Janus").get_by_label("counter only with ECM").check()
    step(row_of(page, "Janus"), "jamming", 1)
    press(page, "Seal the orders")
    assert game.status("Mercs").requests[-1].orders.startswith("Janus, ECM 3 countering, jamming 1")
    page = seat("SDR")
    aircraft = row_of(page, "Hornisse")
    aircraft.get_by_label("Dogfight").check()
    step(aircraft, "ecm", 2)
    aircraft.get_by_label("Observation").check()
    press(page, "Seal the orders")
    expect(page.locator("#now")).to_contain_text("Hornisse, observation, no EW")


def test_a_side_paints_a_target_and_its_shot_takes_the_bonus(table):
    game, seat = table(BATTLE)
    declare(game)
    page = seat("SDR")
    follow(page, "Paint")
    page.get_by_label("Target", exact=True).fill("the lead suit")
    press(page, "Paint a target")
    follow(page, "Shot")
    page.get_by_label("the lead suit").check()
    press(page, "8")
    expect(page.locator("#headline")).to_contain_text("needs 9 or less")  # 8, less ECM 1, and 3 less ECM 1
    press(page, "Roll the shot")
    expect(page.locator("#now")).to_contain_text(re.compile("fires at the lead suit, and (hits|misses)"))


@pytest.mark.parametrize(("scheme", "referee"), [("light", True), ("dark", False)])
def test_every_screen_is_fit_for_a_phone(table, scheme, referee):
    game, seat = table(BATTLE, referee=referee)
    page = seat(color_scheme=scheme, viewport={"width": 360, "height": 740})
    home = page.url

    def check(*addresses):
        for address in addresses:
            page.goto(home + address)
            accessible(page)
            assert not faults_of(page), address

    check("", "?as=SDR")
    declare(game)
    check("", "shot?firer=SDR: Automated&base=8", "lost?as=SDR")
