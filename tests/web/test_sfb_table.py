"""Star Fleet Battles in a phone's browser."""

import json
from math import sqrt

import pytest
from playwright.sync_api import expect

from tests.web.browsing import accessible, at_most_taps, faults_of, follow, press, roll, settle

DUEL = {
    "game": "sfb",
    "clouds": ["1010, radius 5"],
    "units": ["Ajax, side Blue, hex 1003, speed 32", "Talon, side Red, hex 1203, speed 32"],
}
# By hand: 1010 to 0708 is range 4, and enters 1010, 0910, 0909, 0809, 0808 and 0708.
THROUGH_SIX = "shift 2 at range 4 (cloud ECM 6, net ECM 6)"


def camera(page):
    return json.loads(page.locator("#map canvas").get_attribute("data-camera"))


def point_of(page, number):
    page.locator("#map canvas[data-camera]").evaluate("(canvas) => canvas.scrollIntoView({block: 'nearest'})")
    column, row, seen, box = int(number[:2]), int(number[2:]), camera(page), page.locator("#map canvas").bounding_box()
    x, y = 1.5 * column - seen["x"], sqrt(3) * (row + (1 - column % 2) / 2) - seen["y"]
    return box["x"] + x * seen["side"], box["y"] + y * seen["side"]


def tap(page, *numbers):
    for number in numbers:
        page.mouse.click(*point_of(page, number))


def hexes(game):
    return {unit.name: unit.hex for unit in game.seat("Blue").view()[0].plot.units}


def moves_made(game):
    return sum(entry.kind == "event" for entry in game.log())


def begun(table, **settings):
    game, seat = table(DUEL, **settings)
    for side in ("Blue", "Red"):
        game.orders({}, side=side)
    if settings.get("referee", True):
        game.resolve()
    return game, seat


@pytest.mark.parametrize(("side", "referee"), [(None, True), ("Blue", True), (None, False)])
def test_a_move_and_a_line_of_fire_take_two_taps_each(table, side, referee):
    game, seat = begun(table, referee=referee)
    page = seat(side)
    with at_most_taps(page, 2):
        tap(page, "1003", "1004")
        settle(page)
    assert hexes(game)["Ajax"] == "1004"
    with at_most_taps(page, 2):
        tap(page, "1004", "1203")
        expect(page.locator("#map-said")).to_contain_text("Shift 0 Ajax to Talon Range 2")


def test_the_map_pans_and_pinches_and_stays_where_it_was_left(table):
    _, seat = begun(table)
    page = seat(has_touch=True)
    opening, touch = camera(page), page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 40), ("touchMove", 50), ("touchMove", 60), ("touchEnd", 0)):
        fingers = [{"x": 200 + way * spread, "y": 250, "id": way + 1} for way in (-1, 1) if spread]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.mouse.move(200, 300)
    page.mouse.down()
    page.mouse.move(180, 340)
    page.mouse.up()
    left = camera(page)
    assert left["side"] == pytest.approx(opening["side"] * 1.5)
    tap(page, "1003", "1004")
    press(page, "Go to impulse 2")
    page.reload()
    expect(page.locator("h1")).to_have_text("Turn 1, impulse 2")
    assert camera(page) == left


def test_moves_made_before_the_last_is_answered_arrive_in_order_and_the_line_waits_for_them(table):
    game, seat = begun(table)
    page, held = seat(), []
    page.route("**/do/event", lambda route: held.append(route))
    tap(page, "1003", "1004", "1203", "1303", "1004", "0904", "0904", "1303")
    expect(page.locator(".counter.unsent")).to_have_count(2)
    expect(page.locator("#map-said")).to_contain_text("counting")
    for sent in range(3):
        while len(held) <= sent:
            page.wait_for_timeout(10)
        held[sent].continue_()
    expect(page.locator("#map-said")).to_contain_text("Range 4")
    assert hexes(game) == {"Ajax": "0904", "Talon": "1303"}


def test_a_lost_request_or_answer_loses_no_move_and_doubles_none(table):
    game, seat = begun(table)
    page, fates = seat(), iter(["request lost", "answer lost"])

    def network(route):
        if (fate := next(fates, "")) == "answer lost":
            route.fetch()
        route.abort() if fate else route.continue_()

    page.route("**/do/event", network)
    tap(page, "1003", "1004", "1203", "1303")
    settle(page)
    assert (hexes(game), moves_made(game)) == ({"Ajax": "1004", "Talon": "1303"}, 2)
    press(page, "Undo")
    expect(page.get_by_role("button", name="Talon at 1203")).to_be_visible()


def test_a_move_that_is_too_far_is_asked_about(table):
    game, seat = begun(table)
    page = seat()
    tap(page, "1003", "1015")
    expect(page.locator(".fault")).to_contain_text("too far")
    assert hexes(game)["Ajax"] == "1003"
    press(page, "Move it anyway")
    assert hexes(game)["Ajax"] == "1015"


def test_two_phones_with_no_referee_each_enter_their_own_moves_and_both_are_kept(table):
    game, seat = begun(table, referee=False)
    blue, red = seat("Blue"), seat("Red")
    for page, move in ((blue, ("1003", "1004")), (red, ("1203", "1303"))):
        tap(page, *move)
        settle(page)
    for page in (blue, red):
        press(page, "Go to impulse 2")
    assert (hexes(game), game.status().time) == ({"Ajax": "1004", "Talon": "1303"}, "Turn 1, impulse 2")
    for page in (blue, red):  # and the same with the step's own form, opened on both before either is sent
        page.reload()
        follow(page, "More")
        page.get_by_role("link", name="Run the step").click()
    for page, name, number in ((blue, "Ajax", "0904"), (red, "Talon", "1403")):
        page.locator(".row", has_text=name).get_by_label("Hex").fill(number)
        press(page, "Ready to go on")
    assert hexes(game) == {"Ajax": "0904", "Talon": "1403"}


def test_the_eraser_clears_a_hex_inside_a_disc_and_undo_puts_it_back(phone):
    page = phone("/map/sfb?firer=1010&target=0708")
    press(page, "Disc")
    tap(page, "1010")
    expect(page.locator("#headline")).to_have_text(THROUGH_SIX)
    opening = camera(page)
    press(page, "Eraser")
    tap(page, "0909")
    expect(page.locator("#headline")).to_contain_text("cloud ECM 5")
    assert len(page.locator("[name='clouds.0.hexes']").input_value().split()) == 90  # a disc of radius 5 has 91
    assert "cloud ECM 5" in phone(page.url).locator("#headline").inner_text()
    press(page, "Undo")
    expect(page.locator("#headline")).to_have_text(THROUGH_SIX)
    assert camera(page) == opening


def test_over_a_bad_network_the_fields_follow_each_tap_and_no_old_answer_is_shown(phone):
    page, held = phone("/map/sfb?firer=1010&target=0708&clouds.0.centre=1010&clouds.0.radius=5"), []
    page.route("**/map/sfb?*", lambda route: held.append(route))

    def request(number):
        while len(held) <= number:
            page.wait_for_timeout(10)
        return held[number]

    press(page, "Eraser")
    tap(page, "0909")
    request(0)
    tap(page, "0809")
    page.get_by_label("Target's hex").fill("1012")
    expect(page.get_by_role("button", name="Target at 1012")).to_be_visible()
    page.wait_for_timeout(200)  # for the pause in typing
    request(0).abort()
    request(1).continue_()
    request(2)
    expect(page.locator("#headline")).to_be_hidden()
    request(2).continue_()
    expect(page.locator("#headline")).to_have_text("shift 1 at range 2 (cloud ECM 3, net ECM 3)")
    assert not {"0909", "0809"} & set(page.locator("[name='clouds.0.hexes']").input_value().split())


def test_the_map_page_answers_its_fields_with_no_script(phone):
    page = phone("/map/sfb?clouds.0.centre=1010&clouds.0.radius=5&firer=1010&target=0708", java_script_enabled=False)
    expect(page.locator("#headline")).to_have_text(THROUGH_SIX)
    expect(page.locator("figure svg")).to_be_visible()


@pytest.mark.parametrize("dice", ["Whitecell rolls", "We roll our own"])
def test_a_battle_is_played_on_one_phone_from_the_home_page_to_its_end(phone, dice):
    page = phone("/")
    follow(page.locator("#sfb"), "Start a game")
    for choice in ("The players", dice):
        page.get_by_label(choice).check()
    tap(page, "2012", "2010")
    press(page, "Brush")
    page.mouse.move(*point_of(page, "2013"))
    page.mouse.down()
    page.mouse.move(*point_of(page, "2016"))
    page.mouse.up()
    expect(page.locator("[name='clouds.0.hexes']")).to_have_value("2013 2014 2015 2016")
    for row, (name, side) in enumerate([("Ajax", "Blue"), ("Talon", "Red")]):
        for field, value in {"name": name, "side": side, "speed": "12"}.items():
            page.fill(f"[name='units.{row}.{field}']", value)
    press(page, "Start the game")
    for side in ("Blue", "Red"):
        follow(page, f"I am {side}")
        press(page, "Seal the orders")
    press(page, "Go to impulse 3")
    expect(page.locator("#heading")).to_contain_text("Move Ajax and Talon.")
    tap(page, "2012", "2013")
    press(page, "Make the rolls")
    if dice == "We roll our own":  # sensor 6, less shift 1, range factor 0, plus speed factor 2, less 4
        expect(page.locator("#tray")).to_contain_text("It needs 3 or less.")
        roll(page, 5)
        tap(page, "2010", "2013")
        expect(page.locator("#map-said")).to_contain_text("Range 3, counted as 6")
    press(page, "End turn")
    expect(page.locator("h1")).to_have_text("Turn 2, allocation")
    follow(page, "More")
    page.get_by_role("link", name="End the game").click()
    press(page, "End the game")
    page.locator(".fault button").click()
    expect(page.locator("h1")).to_have_text("The game has ended")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_screens_are_fit_for_a_phone(table, phone, scheme):
    how = {"color_scheme": scheme, "viewport": {"width": 360, "height": 700}}
    _, seat = begun(table)
    battle = seat(**how)
    tap(battle, "1003", "1203")
    settle(battle)
    for page in (battle, phone("/map/sfb?firer=1010&target=0708&shade=yes", **how), phone("/new/sfb", **how)):
        accessible(page)
        assert not faults_of(page)


def test_a_cloud_is_added_in_mid_game_on_the_map_of_the_battle(table):
    game, seat = begun(table)
    page = seat()
    page.goto(f"{page.url}do/amend")
    expect(page.get_by_role("button", name="Talon at 1203")).to_be_visible()
    press(page, "Brush")
    tap(page, "1203")
    page.get_by_label("Reason").fill("left out")
    press(page, "Change the rules or add units")
    assert game.look("fire", {"firer": "1202", "target": "1203"}).result["cloud_ecm"] == 1


def test_a_notice_takes_its_room_from_the_map_and_not_from_the_card(table):
    game, seat = table(DUEL, referee=False, automatic=["Red"])
    game.orders({}, side="Blue")
    page = seat()
    expect(page.locator("#notices")).to_contain_text("Whitecell plays Red.")
    card, buttons = (page.locator(each).bounding_box() for each in ("#map-card", "#go-on"))
    assert card["y"] + card["height"] <= buttons["y"]
